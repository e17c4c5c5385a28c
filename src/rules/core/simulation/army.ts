import type { Fresh, SideIndex } from "./model.ts";
import type { CommonTactics } from "./scenario.ts";

export type Fate = "up" | "down" | "dead";

/** One body on the field. */
export interface Unit<Fighter> {
  readonly name: string;
  readonly side: SideIndex;
  /** Which of its side's troops it belongs to. */
  readonly troop: number;
  fighter: Fighter;
  fate: Fate;
  /** Whom it last chose to fight. */
  foe: Unit<Fighter> | undefined;
  /** Where it is among those who stand. */
  place: number;
  readonly targets: CommonTactics["targets"];
  /** In all the fights on this field. Those who die also fall. */
  falls: number;
  deaths: number;
  /** Makes its fighter for the next fight. */
  readonly fresh: Fresh<Fighter>;
}

/** Who is on a side, and how they fight. */
export interface Roster<Fighter> extends CommonTactics {
  members: { name: string; troop: number; fresh: Fresh<Fighter> }[];
  /** Where each troop starts among the members. */
  starts: number[];
}

/** One side. During a fight, nothing here scans its ranks. */
export class Army<Fighter> {
  readonly units: Unit<Fighter>[];
  /** In no order. */
  readonly standing: Unit<Fighter>[] = [];
  /** For each troop, the first of `units` that may still stand. */
  #fronts: number[] | undefined;
  /** It gives up with this few left. */
  #breaksAt = 0;
  /** The place of the next one to be paired with a foe; below 0 until the first is. */
  next = -1;

  constructor(
    readonly roster: Roster<Fighter>,
    side: SideIndex,
  ) {
    this.units = roster.members.map(({ name, troop, fresh }, place) => {
      const { targets } = roster;
      const fighter = fresh();
      return { name, side, troop, fighter, fate: "up", foe: undefined, place, targets, falls: 0, deaths: 0, fresh };
    });
  }

  /** Readies everyone for another fight, as good as new. */
  standUp(): void {
    const { units, standing } = this;
    for (let place = 0; place < units.length; place++) {
      const unit = units[place] as Unit<Fighter>;
      unit.fighter = unit.fresh(unit.fighter);
      unit.fate = "up";
      unit.foe = undefined;
      unit.place = place;
      standing[place] = unit;
    }
    this.#fronts = undefined;
    this.#breaksAt = 0;
    this.next = -1;
  }

  get isBeaten(): boolean {
    return this.standing.length <= this.#breaksAt;
  }

  /** Counts losses from now on, so that those who were down before the fight do not break its morale. */
  rally(): void {
    const { morale } = this.roster;
    const { length } = this.standing;
    this.#breaksAt = morale === "half" ? Math.floor(length / 2) : morale === "first" ? Math.max(0, length - 1) : 0;
  }

  remove({ place }: Unit<Fighter>): void {
    const last = this.standing.pop();
    if (!last || place === this.standing.length) return;
    this.standing[place] = last;
    last.place = place;
  }

  /** Looks at one who stands in each troop, in the order listed. */
  firstThat(test: (unit: Unit<Fighter>) => boolean): Unit<Fighter> | undefined {
    const fronts = (this.#fronts ??= this.roster.starts.slice());
    for (let troop = 0; troop < fronts.length; troop++) {
      let at = fronts[troop] ?? 0;
      let unit = this.units[at];
      while (unit?.troop === troop && unit.fate !== "up") unit = this.units[++at];
      fronts[troop] = at;
      if (unit?.troop === troop && test(unit)) return unit;
    }
    return undefined;
  }
}
