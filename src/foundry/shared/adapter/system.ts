export const SYSTEM_ID = "xrpg";

/** The path of a picture from game-icons.net. The build ships each one that is named in such a call. */
export function icon(name: string): string {
  return `systems/${SYSTEM_ID}/icons/${name}.svg`;
}

export function templatePath(name: string): string {
  return `systems/${SYSTEM_ID}/templates/${name}.hbs`;
}
