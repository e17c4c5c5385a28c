export interface Release {
  version: string;
  zipName: string;
  /** The changelog's section for this version. */
  notes: string;
  /** What the manifest gains. */
  links: Record<"url" | "bugs" | "manifest" | "download", string>;
}

interface Request {
  repository: string;
  tag?: string;
  version: string;
  changelog: string;
}

const REPOSITORY = /^(https:\/\/github\.com\/[a-z\d][a-z\d-]*\/(?!\.)[\w.-]+?)(?:\.git)?\/?$/i;

function textUnder(heading: string, changelog: string): string | undefined {
  const sections = changelog.split(/^## /m).slice(1);
  const section = sections.find((text) => text.split(/\s/, 1)[0] === heading);
  return section?.replace(/.*/, "").trim();
}

/** Such changes would ship under a version whose notes leave them out. */
export function refuseUnreleased(changelog: string): void {
  if (!textUnder("Unreleased", changelog)) return;
  throw new Error('CHANGELOG.md has changes under "## Unreleased". Move them under the version to release.');
}

function notesFor(version: string, changelog: string): string {
  const notes = textUnder(version, changelog);
  if (!notes) throw new Error(`CHANGELOG.md says nothing under "## ${version}".`);
  return `${notes}\n`;
}

/** Checks a request and works out its names, before anything is built. */
export function planRelease({ repository, version, tag = `v${version}`, changelog }: Request): Release {
  const url = REPOSITORY.exec(repository)?.[1];
  // The address is not repeated, since a clone address can hold a token.
  if (!url) throw new Error("The repository's address must have the form https://github.com/OWNER/NAME.");
  // Every release becomes the latest, which all installs follow, so there are no pre-releases.
  if (!/^\d+\.\d+\.\d+$/.test(version)) throw new Error(`The version ${version} must be three numbers, as in 1.2.3.`);
  if (tag !== `v${version}`) throw new Error(`The tag ${tag} disagrees with package.json, which asks for v${version}.`);
  const zipName = `xrpg-${version}.zip`;
  const links = {
    url,
    bugs: `${url}/issues`,
    manifest: `${url}/releases/latest/download/system.json`,
    download: `${url}/releases/download/${tag}/${zipName}`,
  };
  return { version, zipName, links, notes: notesFor(version, changelog) };
}
