import js from "@eslint/js";
import { defineConfig, globalIgnores } from "eslint/config";
import { createNodeResolver, importX } from "eslint-plugin-import-x";
import typescript from "typescript-eslint";
import { boundaries } from "./tools/lint/boundaries.js";

const BLIND = "TSUnknownKeyword, TSNeverKeyword";

export default defineConfig(
  globalIgnores(["dist", "lib", ".cache"]),
  js.configs.recommended,
  typescript.configs.strict,
  {
    plugins: { project: { rules: { boundaries } } },
    rules: {
      eqeqeq: ["error", "smart"],
      "@typescript-eslint/no-unused-vars": ["error", { argsIgnorePattern: "^_", ignoreRestSiblings: true }],
    },
  },
  { files: ["**/*.js"], languageOptions: { globals: { URL: "readonly" } } },
  {
    files: ["src/**/*.ts", "tools/**/*.ts"],
    rules: { "@typescript-eslint/explicit-function-return-type": ["error", { allowExpressions: true }] },
  },
  { files: ["test/**"], rules: { "@typescript-eslint/no-non-null-assertion": "off" } },
  {
    files: ["src/**/*.ts"],
    plugins: { "import-x": importX },
    settings: {
      "import-x/extensions": [".ts"],
      "import-x/parsers": { "@typescript-eslint/parser": [".ts"] },
      "import-x/resolver-next": [createNodeResolver()],
    },
    rules: { "project/boundaries": "error", "import-x/no-cycle": ["error", { ignoreExternal: true }] },
  },
  {
    // What the types leave out of Foundry's API is declared, never cast away.
    files: ["src/foundry/**/*.ts"],
    rules: {
      "@typescript-eslint/ban-ts-comment": ["error", { "ts-expect-error": true }],
      "no-restricted-syntax": [
        "error",
        {
          selector: `TSAsExpression > :matches(${BLIND}, TSArrayType:has(> :matches(${BLIND}))).typeAnnotation`,
          message:
            "This cast switches the compiler off. Narrow the value, or declare the member in foundry-types.d.ts.",
        },
      ],
    },
  },
  {
    // The rules see the language's own globals and no others: no DOM, no Foundry, no Node.
    files: ["src/rules/**/*.ts"],
    languageOptions: { globals: { structuredClone: "readonly", TextDecoder: "readonly", atob: "readonly", btoa: "readonly" } },
    rules: { "no-undef": ["error", { typeof: true }], "no-restricted-globals": ["error", "globalThis"] },
  },
);
