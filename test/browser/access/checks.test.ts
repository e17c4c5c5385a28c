import { afterAll, expect, test } from "@jest/globals";
import { openTable } from "../../support/table.ts";
import { addChecks, LAPTOP, pseudoSystem } from "./support.ts";

const system = pseudoSystem();
afterAll(system.remove);

test("the checks find each kind of fault", async () => {
  const table = await openTable({ generation: 13, systemDir: system.folder });
  const page = await table.join("Gamemaster", { viewport: LAPTOP });
  await addChecks(page);
  const html = `<div class="application xrpg" style="left: 1200px; top: 0; width: 300px">
      <div id="faulty" style="flex: none; height: 150px; overflow: hidden; background: var(--xrpg-page)">
        <p style="color: #222">Hello</p><p style="color: #eee">XRPG.Sheet.edit</p>
        <input placeholder="Type here"><button data-tooltip-html="<b>Hint</b>"></button>
        <div style="width: 900px; height: 300px"></div><button class="xrpg-primary">Go</button>
      </div></div>`;
  await page.evaluate(`document.body.insertAdjacentHTML("beforeend", ${JSON.stringify(html)})`);
  const faults = (await page.evaluate<string[]>(`checks.faultsOf(document.querySelector("#faulty"))`)).join("\n");
  const kinds = [/off screen/, /overflows sideways/, /out of reach: Go/, /button-name/, /raw key: XRPG.Sheet.edit/];
  const words = [/untranslated: Hello/, /untranslated: Type here/, /untranslated: Hint/];
  for (const fault of [...kinds, ...words, /contrast.*light/, /contrast.*dark/]) expect(faults).toMatch(fault);
  await table.close();
});
