import { parseNumber, Refusal, shapeAt, valueAt } from "../../../rules/core/index.ts";
import { inTurn } from "../documents/queue.ts";
import type { ActorOrItem } from "../documents/stored.ts";
import { modelOf, sourceOf, writeField } from "../documents/write.ts";
import { nudge } from "../history/nudge.ts";
import { readControl, type FormControl } from "../windows/controls.ts";

/** The owned item whose row holds an element. */
export function itemAround(element: HTMLElement, document: ActorOrItem): Item.Implementation | undefined {
  const id = element.closest<HTMLElement>("[data-item-id]")?.dataset.itemId;
  return id && document instanceof Actor.implementation ? document.items.get(id) : undefined;
}

type SecretBlock = HTMLElement & { toggleRevealed(content: string): string };

function isSecretBlock(element: HTMLElement): element is SecretBlock {
  return element.matches("[data-prose] secret-block");
}

/** Answers the Reveal button that Foundry puts on a secret passage. */
function toggleSecret(block: SecretBlock, document: ActorOrItem): Promise<unknown> {
  const path = block.closest<HTMLElement>("[data-prose]")?.dataset.prose?.replace(/^system\./, "") ?? "";
  return writeField(document, path, block.toggleRevealed(String(valueAt(sourceOf(document), path))));
}

/**
 * Saves the one control that changed. Sending no other field means that no effect's bonus is ever saved as a base,
 * and no edit by someone else is overwritten.
 */
export function saveControl(control: FormControl, sheetDocument: ActorOrItem): Promise<unknown> | undefined {
  const document = itemAround(control, sheetDocument) ?? sheetDocument;
  if (isSecretBlock(control)) return toggleSecret(control, document);
  if (control.name === "name") {
    if (!control.value.trim()) throw new Refusal("XRPG.Invalid.name");
    const name = control.value.trim();
    return inTurn<unknown>(document, () => document.update({ name }));
  }
  const path = control.name?.replace(/^system\./, "");
  const model = modelOf(document);
  const shape = path && path !== control.name ? shapeAt(model.definition.shape, path) : undefined;
  if (!shape) return undefined;
  const label = control.getAttribute("aria-label") ?? path;
  if (shape.kind !== "number" || !("relative" in control.dataset)) {
    return writeField(document, path, readControl(shape, control, label));
  }
  // As on a token's bar: a sign means "by this much", and "=" means "exactly".
  const typed = control.value.trim();
  const amount = parseNumber({ ...shape, nullable: false, min: undefined }, typed.replace(/^=/, ""), label) ?? 0;
  return inTurn(document, () => (/^[+−-]/.test(typed) ? nudge : writeField)(document, path, amount));
}
