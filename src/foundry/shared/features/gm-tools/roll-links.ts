import { conform, parseNumber, Refusal, shapeAt } from "../../../../rules/core/index.ts";
import { attempt, escapeHtml, t } from "../../adapter/text.ts";
import { rollClassFor } from "../../cards/start-roll.ts";
import { termsOf } from "./request-card.ts";
import { cardTypeOf, labelOf, rollNamed, type NamedRoll } from "./rolling.ts";

function choiceFrom(card: string, word: string): [string, unknown] {
  const [path = "", typed = "true"] = word.split("=");
  const shape = shapeAt(rollClassFor(card).card.action.choices, path);
  if (!shape || !("initial" in shape) || path.includes(".")) throw new Refusal("XRPG.Tools.noChoice", { name: path });
  if (shape.kind === "number") return [path, parseNumber(shape, typed, path)];
  return [path, conform(shape, shape.kind === "flag" ? typed !== "false" : typed, path)];
}

/** Reads `feat pp difficulty=7`. */
function parse(words: string): NamedRoll {
  const [type = "", ref = "", ...rest] = words.trim().split(/\s+/);
  const card = cardTypeOf(type);
  return { card, ref, choices: Object.fromEntries(rest.map((word) => choiceFrom(card, word))) };
}

export async function openRequest(roll?: NamedRoll): Promise<unknown> {
  const { RequestWindow } = await import("./request-window.ts");
  return new RequestWindow(roll).render({ force: true });
}

/** Draws links, as Foundry disables the buttons of a sheet that its user cannot edit. */
async function enricher([whole, words = "", label]: RegExpMatchArray): Promise<HTMLElement> {
  const link = Object.assign(document.createElement("span"), { className: "xrpg-roll-link" });
  try {
    const roll = parse(words);
    const text = escapeHtml(label ?? [await labelOf(roll), termsOf(roll)].filter(Boolean).join(" · "));
    const ask = `aria-label="${t("XRPG.Tools.ask")}" data-tooltip="XRPG.Tools.ask"`;
    link.dataset.words = words;
    link.innerHTML = `<a role="button" tabindex="0"><i class="fa-solid fa-dice" inert></i>${text}</a>`;
    if (game.user.isGM) {
      link.innerHTML += `<a role="button" tabindex="0" data-ask ${ask}><i class="fa-solid fa-bullhorn" inert></i></a>`;
    }
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    link.classList.add("is-broken");
    link.textContent = `${whole} (${t(error.key, error.data)})`;
  }
  return link;
}

function follow(event: MouseEvent): unknown {
  const button = (event.target as HTMLElement).closest("a");
  const words = button?.parentElement?.dataset.words;
  if (!words) return undefined;
  const roll = parse(words);
  if (button.hasAttribute("data-ask")) return openRequest(roll);
  return rollNamed(roll.card, null, roll.ref, { choices: roll.choices, event });
}

/** Handlers are assigned, not added: this runs again whenever the element is moved. */
function listen(element: HTMLElement): void {
  element.onclick = (event): void => void attempt(() => follow(event));
  element.onkeydown = (event): void => {
    if (event.key !== "Enter" && event.key !== " ") return;
    event.preventDefault();
    event.stopPropagation();
    (event.target as HTMLElement).click();
  };
}

export function registerRollLinks(): void {
  const config = {
    id: "xrpg-roll",
    pattern: /@Roll\[([^\]]+)\](?:\{([^}]+)\})?/g,
    enricher,
    onRender: listen,
  };
  CONFIG.TextEditor.enrichers.push(config);
}
