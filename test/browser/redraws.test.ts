import { expect, jest, test } from "@jest/globals";
import { Redraws } from "../../src/foundry/shared/adapter/redraws.ts";
import { debounce } from "../../src/standin/common/misc.ts";

test("a burst of changes draws a view first and last, and not again if it was drawn meanwhile", () => {
  jest.useFakeTimers();
  Object.assign(globalThis, { foundry: { utils: { debounce } } });
  const drawn = [];
  const redraws = new Redraws((view: string) => drawn.push(view));
  redraws.ask("lone");
  for (let change = 0; change < 50; change++) {
    for (const view of ["blast", "rewritten"]) redraws.ask(view);
    jest.advanceTimersByTime(10);
  }
  redraws.drawn("rewritten");
  expect(drawn).toEqual(["lone", "blast", "rewritten"]);
  jest.runAllTimers();
  redraws.ask("lone");
  expect(drawn.slice(3)).toEqual(["blast", "lone"]);
  jest.useRealTimers();
});
