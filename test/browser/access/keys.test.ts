import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "@jest/globals";
import { schemaFor } from "../../../src/cli/entries.ts";
import { valueAt } from "../../../src/rules/core/index.ts";
import { filesIn, inProject } from "./support.ts";

const read = (folder: string, ending: string) =>
  filesIn(inProject(folder), ending).map((file) => readFileSync(join(inProject(folder), file), "utf8"));

const LANGUAGE = read("lang", ".json").map((text): object => JSON.parse(text));
/** A quoted key, or the start of one that is finished at run time. */
const KEY = /["'`]((?:XRPG|TYPES)\.[\w.-]*)(\$\{|\{\{)?/g;

/** A key may name a group of strings, such as the labels of a choice. */
function missingKeys(source: string) {
  const named = [...source.matchAll(KEY)].map(([, key = "", isOpen]) => (isOpen ? key.replace(/\.[^.]*$/, "") : key));
  return [...new Set(named)].filter((key) => LANGUAGE.every((strings) => !valueAt(strings, key.replace(/\.$/, ""))));
}

test("every translation key that code or a template names is in the language file", () => {
  const sources = [...read("src/foundry", ".ts"), ...read("src/rules", ".ts"), ...read("templates", ".hbs")];
  expect(missingKeys(sources.join("\n"))).toEqual([]);
});

test("every stored field has a name for the browser's columns and an import's preview", () => {
  const unnamed = [...schemaFor("xrpg")].flatMap(([type, { columns }]) =>
    columns
      .flatMap(({ name }) => name.replace(/^(attributes|ratings|system)\.|\.value\b/g, "").split("."))
      .filter(
        (key) => ![`Fields.${type}`, "Field", "Column", "Stat"].some((at) => valueAt(LANGUAGE[0], `XRPG.${at}.${key}`)),
      ),
  );
  expect([...new Set(unnamed)]).toEqual([]);
});

test("a missing key or group is found", () => {
  const source = 't("XRPG.Sheet.edit") {{localize "XRPG.Sheet.nope"}} t(`XRPG.Nope.${id}`) t(`XRPG.Plural.${id}`)';
  expect(missingKeys(source)).toEqual(["XRPG.Sheet.nope", "XRPG.Nope"]);
});
