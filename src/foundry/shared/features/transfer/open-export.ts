/** Offers these documents or, with none, a choice of the world's and the packs'. */
export async function openExport(uuids?: string[]): Promise<unknown> {
  const { ExportWindow } = await import("./export-window.ts");
  return new ExportWindow(uuids).render({ force: true });
}
