import { conform, Refusal, type Entity } from "../../core/index.ts";
import { powerAttackFacts } from "../abilities/power-attack.ts";
import { attackFacts, UNARMED, type AttackFacts } from "../attack.ts";
import type { ActionLimits } from "../clock.ts";
import { attackChoices, isRanged, isShot, manoeuvresOf, roundsToLoad, type AttackChoices } from "../combat/index.ts";
import { itemsOf, type Ability, type Being, type Weapon } from "../data/index.ts";
import { isReady, type Figure } from "../fighter.ts";
import { needsFaith } from "../abilities/index.ts";
import { USER, type Form } from "./body.ts";
import type { Tactics } from "./options.ts";
import type { Timings } from "./timings.ts";

/** One way to attack: a weapon or a power, used in one manner. */
export interface Move {
  /** Empty for bare hands. */
  name: string;
  choices: AttackChoices;
  isShot: boolean;
  weapon?: Entity<Weapon>;
  /** Its place among the fighter's stocks, or -1 if it never runs out. */
  stock: number;
  factsOf(figure: Figure): AttackFacts;
  /** By form: its facts, and whether it has the strength to load. */
  facts: AttackFacts[];
  loads: boolean[];
  limits: ActionLimits;
  /** Its plans share them. */
  timings: Timings | undefined;
}

/** Rounds for one weapon, or how many there are of one that is thrown. */
export interface Stock {
  loaded: number;
  spare: number;
}

const PLAIN = conform(attackChoices);
const SKILLED = ["overpower", "flail"] as const;

/** Nothing, where the rules refuse. */
function unlessRefused<Result>(work: () => Result): Result | undefined {
  try {
    return work();
  } catch (error) {
    if (error instanceof Refusal) return undefined;
    throw error;
  }
}

/** A power that wounds, and asks for no faith first. */
export function isAttackPower({ system }: Entity<Ability>): boolean {
  return system.use.kind === "attack" && !needsFaith(system);
}

/** What is in hand; and fists, for those with no natural weapon. */
function weaponsOf(being: Being): Entity<Weapon>[] {
  const ready = itemsOf(being, "xrpgWeapon").filter(isReady);
  const fists = { id: UNARMED.key, type: "xrpgWeapon", name: "", img: "", system: UNARMED };
  return ready.some(({ system }) => system.kind === "natural") ? ready : [...ready, fists];
}

/** Every move open to a fighter, and the ammunition that it starts with. */
export function movesOf(figure: Figure, tactics: Tactics, limits: ActionLimits): { moves: Move[]; stocks: Stock[] } {
  const moves: Move[] = [];
  const stocks: Stock[] = [];
  const add = (name: string, facts: Move["factsOf"], thrown: boolean, stock = -1, weapon?: Entity<Weapon>): void => {
    const factsOf = (user: Figure): AttackFacts => facts({ ...user, who: { ...user.who, uuid: USER } });
    const first = unlessRefused(() => factsOf(figure));
    if (!first) return;
    const plain = { ...PLAIN, thrown };
    const open = tactics.manoeuvres ? manoeuvresOf(first, plain) : [];
    for (const manoeuvre of ["plain", ...SKILLED.filter((one) => open.includes(one))] as const) {
      const choices = { ...plain, manoeuvre };
      moves.push({
        name,
        choices,
        isShot: isShot(first, choices),
        weapon,
        stock,
        factsOf,
        facts: [],
        loads: [],
        limits,
        timings: undefined,
      });
    }
  };
  for (const weapon of weaponsOf(figure.being)) {
    const { name, system } = weapon;
    const { capacity, spent, spare, quantity } = system;
    const isThrown = system.throw !== null && (isRanged(system) || system.tags.includes("thrown"));
    const loaded = isThrown ? quantity : capacity === null ? null : Math.max(0, capacity - spent);
    const stock = loaded === null ? -1 : stocks.push({ loaded, spare: isThrown ? 0 : (spare ?? Infinity) }) - 1;
    const facts = (user: Figure): AttackFacts => attackFacts(user, { ...weapon, system: { ...system, spent: 0 } }, []);
    add(name, facts, false, stock, weapon);
    if (isThrown && !isRanged(system)) add(name, facts, true, stock, weapon);
  }
  for (const power of itemsOf(figure.being, "xrpgAbility").filter(isAttackPower)) {
    add(power.name, (user) => powerAttackFacts(user, power, [], 0), false);
  }
  return { moves, stocks };
}

export function canLoad({ weapon, loads }: Move, { id, figure }: Form): boolean {
  if (!weapon) return false;
  const { system } = weapon;
  return (loads[id] ??=
    unlessRefused(() => roundsToLoad(figure, { ...weapon, system: { ...system, spent: system.capacity ?? 0 } })) !==
    undefined);
}
