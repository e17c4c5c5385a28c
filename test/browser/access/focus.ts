import { expect } from "@jest/globals";
import type { Locator } from "playwright-core";
import { textOf } from "../../support/play.ts";
import { eventually } from "../../support/table.ts";

const MOST_PRESSES = 250;

export const button = (scope: Locator, name: string | RegExp) =>
  scope.getByRole("button", { name, exact: true }).first();
export const hasFocus = (part: Locator) => part.evaluate((element) => element.matches(":focus"));
export const focusReaches = (part: Locator) => eventually(async () => expect(await hasFocus(part)).toBe(true));
export const shows = (part: Locator, text: RegExp) => eventually(async () => expect(await textOf(part)).toMatch(text));

export async function tabTo(part: Locator, key = "Tab") {
  for (let presses = 0; !(await hasFocus(part)); presses++) {
    if (presses > MOST_PRESSES) throw new Error(`${key} never reaches ${part}.`);
    await part.page().keyboard.press(key);
  }
}
