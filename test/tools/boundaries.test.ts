import { expect, test } from "@jest/globals";
import { ESLint } from "eslint";

const eslint = new ESLint();

async function brokenRules(filePath: string, code: string) {
  const results = await eslint.lintText(code, { filePath });
  return results.flatMap(({ messages }) => messages.map(({ ruleId }) => ruleId));
}

test.each([
  ["rules/core/a.ts", "../xrpg/b.ts"],
  ["rules/xrpg/deep/a.ts", "../../corps/b.ts"],
  ["rules/xrpg/a.ts", "../index.ts"],
  ["rules/xrpg/a.ts", "../../foundry/shared/b.ts"],
  ["rules/xrpg/a.ts", "node:fs"],
  ["foundry/shared/setup/a.ts", "../../xrpg/b.ts"],
  ["foundry/shared/setup/a.ts", "../../../rules/ite/b.ts"],
  ["foundry/shared/history/a.ts", "../cards/b.ts"],
  ["foundry/shared/rulesets/a.ts", "../documents/b.ts"],
  ["foundry/d4/cards/a.ts", "../../singe/b.ts"],
  ["foundry/index.ts", "../standin/client/main.ts"],
  ["standin/client/a.ts", "../../rules/core/b.ts"],
  ["cli/a.ts", "../standin/client/b.ts"],
  ["cli/a.ts", "../../tools/b.ts"],
])("src/%s may not import %s in any form", async (file, target) => {
  const forms = [`import "${target}";`, `export * from "${target}";`, `void import("${target}");`];
  const code = [...forms, `export type B = import("${target}").B;`].join("\n");
  expect(await brokenRules(`src/${file}`, code)).toEqual(Array(4).fill("project/boundaries"));
});

test.each([
  ["rules/xrpg/a.ts", "../core/b.ts"],
  ["foundry/xrpg/settings.ts", "../../rules/xrpg/b.ts"],
  ["foundry/xrpg/cards/a.ts", "../../shared/sheets/b.ts"],
  ["foundry/shared/cards/a.ts", "../history/b.ts"],
  ["foundry/index.ts", "./xrpg/b.ts"],
  ["cli/a.ts", "../standin/server/index.ts"],
])("src/%s may import %s", async (file, target) => {
  expect(await brokenRules(`src/${file}`, `import "${target}";`)).toEqual([]);
});

test.each(["foundry/shared/a.ts", "foundry/shared/attic/a.ts", "foundry/d4/a.ts"])(
  "src/%s has no place",
  async (file) => {
    expect(await brokenRules(`src/${file}`, "export const a = 1;")).toEqual(["project/boundaries"]);
  },
);

test("the list of what a game brings may name a higher layer's types, and run none of its code", async () => {
  const file = "src/foundry/shared/rulesets/ruleset.ts";
  expect(await brokenRules(file, 'import type { B } from "../cards/b.ts";\nexport type A = B;')).toEqual([]);
  expect(await brokenRules(file, 'import "../cards/b.ts";')).toEqual(["project/boundaries"]);
});

test.each(['import { revise } from "./revise.ts";\nvoid revise;', 'void import("./revise.ts");\nexport {};'])(
  "a circle of imports is refused: %s",
  async (code) => {
    expect(await brokenRules("src/foundry/shared/history/store.ts", code)).toContain("import-x/no-cycle");
  },
  60_000,
);

test.each(["document", "window", "game", "foundry", "CONFIG", "globalThis"])(
  "the rules cannot see %s",
  async (name) => {
    expect(await brokenRules("src/rules/core/a.ts", `export const leak = ${name};`)).toHaveLength(1);
  },
);

test.each([
  ["void (game as unknown as Date);", "no-restricted-syntax"],
  ["void (game as never);", "no-restricted-syntax"],
  ["void (game as never[]);", "no-restricted-syntax"],
  ["// @ts-expect-error -- the types are behind\nvoid game;", "@typescript-eslint/ban-ts-comment"],
])("Foundry code may not silence the compiler with %s", async (code, rule) => {
  expect(await brokenRules("src/foundry/shared/setup/a.ts", code)).toEqual([rule]);
});
