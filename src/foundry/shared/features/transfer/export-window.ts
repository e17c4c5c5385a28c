import { valueAt } from "../../../../rules/core/index.ts";
import { writeJson } from "../../../../rules/core/transfer/json.ts";
import { FORMATS, type Format } from "../../../../rules/core/transfer/read.ts";
import type { Stored } from "../../../../rules/core/transfer/schema.ts";
import { setAt } from "../../../../rules/core/transfer/values.ts";
import { writeCsv } from "../../../../rules/core/transfer/write-csv.ts";
import { t } from "../../adapter/text.ts";
import { REMOVED_ENTRIES, withoutRemovedEntries } from "../../documents/models/removed-entries.ts";
import type { FormControl } from "../../windows/controls.ts";
import { SystemWindow } from "../../windows/window.ts";
import { download } from "./download.ts";
import {
  allInPack,
  contextWithLibrary,
  documentsAt,
  notation,
  observable,
  openPacks,
  typeName,
  worldSchema,
} from "./sources.ts";
import type { Live } from "./sources.ts";

interface Source {
  name: string;
  load(): Live[] | Promise<Live[]>;
}

/** An unlinked token's actor has the id and name of its base actor, which an import would then overwrite. */
function exported(document: Live): Stored {
  const token = document instanceof Actor && document.isToken ? document.token : null;
  if (!token?.id) return document._source;
  const stored = document.toObject();
  const system = { ...withoutRemovedEntries(stored.system, stored) };
  if (valueAt(stored, REMOVED_ENTRIES)) setAt(stored, REMOVED_ENTRIES, {});
  const name = t("XRPG.Transfer.tokenName", { name: token.name, id: token.id.slice(0, 4) });
  return { ...stored, _id: token.id, name, system };
}

async function written(documents: Stored[], format: Format): Promise<string> {
  if (format === "json") return writeJson(documents);
  if (format === "csv") return writeCsv(documents, worldSchema());
  return (await notation())?.write(documents, await contextWithLibrary()) ?? "";
}

export class ExportWindow extends SystemWindow {
  static override DEFAULT_OPTIONS = {
    classes: ["xrpg-transfer"],
    window: { title: "XRPG.Transfer.export" },
    position: { width: 560 },
  };
  static override template = "shared/export";

  readonly #sources: Source[];
  readonly #picked = { source: "0", type: "" };

  constructor(uuids?: string[]) {
    super();
    this.#sources = uuids
      ? [{ name: "", load: () => documentsAt(uuids) }]
      : [
          { name: t("XRPG.Transfer.worldActors"), load: () => observable("Actor") },
          { name: t("XRPG.Transfer.worldItems"), load: () => observable("Item") },
          ...openPacks().map((pack) => ({ name: pack.title, load: () => allInPack(pack) })),
        ];
  }

  async #load(): Promise<{ documents: Stored[]; types: string[]; title: string }> {
    const { source, type } = this.#picked;
    const from = this.#sources[Number(source)];
    const all = ((await from?.load()) ?? []).map(exported).filter((one) => worldSchema().has(one.type));
    const documents = all.filter((one) => !type || one.type === type);
    const title = (documents.length === 1 && documents[0]?.name) || (type && typeName(type)) || from?.name || "";
    return { documents, types: [...new Set(all.map((one) => one.type))], title };
  }

  protected override async view(): Promise<object> {
    const { documents, types, title } = await this.#load();
    const { source, type } = this.#picked;
    const areActors = documents.every((one) => worldSchema().get(one.type)?.kind === "Actor");
    const hasBlocks = areActors && (await notation());
    return {
      sources:
        this.#sources.length > 1 && this.#sources.map(({ name }, id) => ({ id, name, selected: `${id}` === source })),
      types: types.length > 1 && types.map((id) => ({ id, name: typeName(id), selected: id === type })),
      summary: documents.length === 1 ? title : t("XRPG.Transfer.count", { count: documents.length }),
      block: hasBlocks && documents.length === 1 && (await written(documents, "block")),
      formats: FORMATS.filter((id) => id !== "block" || hasBlocks).map((id) => ({
        id,
        name: t(`XRPG.Transfer.As.${id}`),
        disabled: !documents.length,
      })),
    };
  }

  protected override changed({ name, value }: FormControl): void {
    Object.assign(this.#picked, { type: "", [name]: value });
  }

  protected override async clicked(action: string): Promise<void> {
    const format = FORMATS.find((id) => id === action) ?? "json";
    const { documents, title } = await this.#load();
    download(await written(documents, format), format, title);
  }
}
