import type { Format } from "../../../../rules/core/transfer/read.ts";

const FILES: Record<Format, { type: string; extension: string }> = {
  csv: { type: "text/csv", extension: "csv" },
  json: { type: "application/json", extension: "json" },
  block: { type: "text/plain", extension: "txt" },
};

export function download(text: string, format: Format, title: string): void {
  const { type, extension } = FILES[format];
  const words = title.toLowerCase().match(/[\p{L}\d]+/gu) ?? ["export"];
  foundry.utils.saveDataToFile(text, type, `${words.join("-").slice(0, 80)}.${extension}`);
}
