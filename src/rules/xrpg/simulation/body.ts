// The rules of play carry their reasons, which makes them slow. So each answer is asked for once and kept: a fighter
// walks from one `Body` to the next, and bodies whose ratings are the same share a `Form`.
import { each, total, type Change, type Modifier } from "../../core/index.ts";
import type { Fate } from "../../core/simulation/index.ts";
import type { Being, BeingData, Condition } from "../data/index.ts";
import { styleIn } from "../feat/options.ts";
import type { Figure } from "../fighter.ts";
import { canAct, profileOf } from "../profile.ts";
import { TRACKS, type Stat } from "../stats.ts";
import { valueOf } from "../units.ts";
import type { Plan } from "./matchup.ts";
import type { Rules } from "./options.ts";

/** Where the rules address changes to a fighter, and to its target. */
export const [USER, TARGET] = ["user", "target"];

export interface Form {
  /** Counts from 0 among one actor's forms. */
  id: number;
  bodies: Bodies;
  figure: Figure;
  dexterity: number;
  /** In metres a second, by its fastest way of moving. */
  speed: number;
  /** Its plans at close quarters, while it has all its ammunition: by the foe's troop, then the foe's form. */
  habits: Plan[][];
}

export interface Body {
  figure: Figure;
  form: Form;
  fate: Fate;
  /** What blows have been found to do, by their kind of harm and then their damage. */
  wounds: Wounded[][];
}

export interface Wounded {
  body: Body;
  stuns: boolean;
}

/** Stuns are kept by the fighter, and these others change nothing within a fight. */
const LEFT_OUT = ["stunned", "injury", "disorder"];

/** All the bodies that one actor has had. */
export class Bodies {
  readonly first: Body;
  readonly #bodies = new Map<string, Body>();
  readonly #harms: unknown[] = [];
  readonly #forms = new Map<string, Form>();

  constructor(
    private readonly being: Being,
    private readonly rules: Rules,
  ) {
    const { health, conditions } = being.system;
    const kept = Object.entries(conditions).filter(([, { kind }]) => kind !== "stunned");
    this.first = this.#bodyOf(health, Object.fromEntries(kept));
  }

  /** The body once the changes to `TARGET` have landed. */
  after({ figure }: Body, changes: readonly Change[]): Wounded {
    const health = each(TRACKS, (track) => ({ value: figure.profile.tracks[track].value }));
    const conditions = { ...figure.being.system.conditions };
    let stuns = false;
    for (const change of changes.filter(({ target }) => target === TARGET)) {
      const track = TRACKS.find((key) => change.path === `health.${key}.value`);
      if (track && "delta" in change) health[track].value += change.delta;
      if (!("add" in change)) continue;
      const condition = change.add as Condition;
      const { kind } = condition;
      stuns ||= kind === "stunned";
      if (!LEFT_OUT.includes(kind))
        conditions[`${Object.keys(conditions).length}-${kind}-${condition.track}`] = condition;
    }
    return { body: this.#bodyOf(health, conditions), stuns };
  }

  /** Counts from 0 the kinds of harm that this actor has faced. */
  numberOf(harm: unknown): number {
    if (!this.#harms.includes(harm)) this.#harms.push(harm);
    return this.#harms.indexOf(harm);
  }

  #bodyOf(health: BeingData["health"], conditions: BeingData["conditions"]): Body {
    const afflicted = Object.keys(conditions).join();
    const key = `${TRACKS.map((track) => health[track].value).join()} ${afflicted}`;
    let body = this.#bodies.get(key);
    if (body) return body;
    const figure = this.#figureOf(health, conditions);
    const { profile } = figure;
    const fate = profile.statuses.has("dead") ? "dead" : canAct(profile) ? "up" : "down";
    const formKey = `${Object.values(profile.penalties).join()} ${fate} ${afflicted}`;
    const form = this.#forms.get(formKey) ?? {
      id: this.#forms.size,
      bodies: this,
      habits: [],
      figure,
      dexterity: total(profile.stats.pd),
      speed: Math.max(0, ...profile.speeds.map((speed) => valueOf(total(profile.stats[speed])))),
    };
    this.#forms.set(formKey, form);
    this.#bodies.set(key, (body = { figure, form, fate, wounds: [] }));
    return body;
  }

  #figureOf(health: BeingData["health"], conditions: BeingData["conditions"]): Figure {
    const { name, img, system } = this.being;
    const defence = system.defence === "ask" ? "best" : system.defence;
    const being = { ...this.being, system: { ...system, health, conditions, defence } };
    const effects = (stat: Stat): Modifier[] =>
      system.bonuses[stat] ? [{ id: "effects", value: system.bonuses[stat] }] : [];
    const profile = profileOf(being, effects);
    return { who: { uuid: TARGET, name, img, style: styleIn(this.rules, profile) }, being, profile };
  }
}
