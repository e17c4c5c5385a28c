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
  ["foundry/shared/a.ts", "../xrpg/b.ts"],
  ["foundry/shared/a.ts", "../../rules/ite/b.ts"],
  ["foundry/d4/a.ts", "../singe/b.ts"],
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
  ["foundry/xrpg/a.ts", "../../rules/xrpg/b.ts"],
  ["foundry/xrpg/a.ts", "../shared/b.ts"],
  ["foundry/index.ts", "./xrpg/b.ts"],
  ["cli/a.ts", "../standin/server/index.ts"],
])("src/%s may import %s", async (file, target) => {
  expect(await brokenRules(`src/${file}`, `import "${target}";`)).toEqual([]);
});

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
  expect(await brokenRules("src/foundry/shared/a.ts", code)).toEqual([rule]);
});
