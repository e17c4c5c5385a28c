import { Refusal } from "../../../rules/core/index.ts";
import { LIFETIME, pay, pointsIn, sourcesOf, type Hero } from "../../../rules/ite/index.ts";
import { t } from "../../shared/adapter/text.ts";
import { knows } from "../../shared/history/participants.ts";
import type { FormControl } from "../../shared/windows/controls.ts";
import { SystemWindow } from "../../shared/windows/window.ts";
import { announce } from "../cards/announce.ts";
import { cureChanges, curesAt, type EventFacts } from "../cards/event-card.ts";
import { heroAt, sourceName, worldHeroes } from "../models.ts";

/** Spends a hero's Ité on healing, a condition or a coincidence. */
export class SpendWindow extends SystemWindow {
  static override DEFAULT_OPTIONS = { classes: ["xrpg-ite-window"], position: { width: 420 } };
  static override template = "ite/spend";

  readonly #form = { source: "", patient: "", wish: "" };
  readonly #ticked = new Set<string>();

  constructor(private readonly uuid: string) {
    super();
    this.#form.patient = uuid;
    this.#form.source = sourcesOf(this.#hero.purse)[0] ?? LIFETIME;
  }

  get #hero(): Hero {
    const hero = heroAt(this.uuid);
    if (!hero) throw new Refusal("XRPG.Card.targetGone");
    return hero;
  }

  override get title(): string {
    return t("XRPG.Ite.Spend.title", { name: this.#hero.name });
  }

  protected override view(): object {
    const hero = this.#hero;
    const { source, patient, wish } = this.#form;
    const sources = [...hero.purse.floating.map(({ key }) => key), LIFETIME];
    const friends = worldHeroes().filter((friend) => friend.uuid !== hero.uuid && knows(friend));
    return {
      wish,
      sources: sources
        .filter((value) => value === source || pointsIn(hero.purse, value))
        .map((value) => ({ value, label: sourceName(hero.purse, value), selected: value === source })),
      patients: [hero, ...friends].map(({ uuid, name }) => ({ value: uuid, label: name, selected: uuid === patient })),
      cures: curesAt(patient).map(({ id, use, name = "" }) => ({
        id,
        label: t(`XRPG.Ite.Spend.${use === "heal" ? use : "lift"}`, { name }),
        checked: this.#ticked.has(id),
      })),
    };
  }

  protected override changed({ name, value }: FormControl): void {
    if (name === "patient") this.#ticked.clear();
    if (name !== "cure") Object.assign(this.#form, { [name]: value });
    else if (!this.#ticked.delete(value)) this.#ticked.add(value);
  }

  protected override async clicked(): Promise<void> {
    const { source, patient } = this.#form;
    const others = [heroAt(patient) ?? []].flat();
    const facts: EventFacts = { kind: "cure", actor: this.#hero, others, source, cures: [...this.#ticked] };
    if (!cureChanges(facts).length) throw new Refusal("XRPG.Ite.Refusal.nothingPicked");
    await this.close({ animate: false });
    await announce(facts);
  }

  protected override async submitted(): Promise<void> {
    const { source, wish } = this.#form;
    if (!wish.trim()) throw new Refusal("XRPG.Ite.Refusal.noWish");
    pay({ spends: [] }, this.#hero, "happen", source);
    await this.close({ animate: false });
    await announce({ kind: "happen", actor: this.#hero, others: [], source, note: wish.trim() });
  }
}
