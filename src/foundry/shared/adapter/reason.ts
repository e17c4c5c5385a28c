import { Refusal } from "../../../rules/core/index.ts";
import { t } from "./text.ts";

/** What was thrown, in words for a user. */
export function reasonFor(error: unknown): string {
  if (error instanceof Refusal) return t(error.key, error.data);
  return error instanceof Error ? error.message : String(error);
}
