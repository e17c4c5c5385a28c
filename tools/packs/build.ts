import { resolve } from "node:path";
import { buildPacks } from "./index.ts";

try {
  await buildPacks(resolve("dist"));
} catch (error) {
  console.error(error instanceof Error ? error.message : String(error));
  process.exitCode = 1;
}
