import { pool, type Dice } from "../../core/index.ts";
import type { Field } from "../../core/simulation/index.ts";
import { approach, attack, rollDexterity } from "./actions.ts";
import { planNow, type Combatant, type Fighter } from "./combatant.ts";
import { TurnQueue } from "./queue.ts";

/** Settles who acts first when time totals and initiative are both the same. */
const LOT = pool(1, 1024);

/** X-DEFEND: a defence lasts as long as the blow that it answers. */
function endBlow({ fighter }: Fighter): void {
  if (fighter.pressing !== undefined) fighter.pressing.defending--;
  fighter.pressing = undefined;
}

/** What the fights on one field share. */
interface Ground {
  queue: TurnQueue;
  endBlowAt(seat: number): void;
}

const grounds = new WeakMap<Field<Combatant>, Ground>();

function groundOf(field: Field<Combatant>): Ground {
  const { units } = field;
  const ground: Ground = {
    queue: new TurnQueue(units.length),
    endBlowAt: (seat) => endBlow(units[seat] as Fighter),
  };
  grounds.set(field, ground);
  return ground;
}

/** X-MOMENT: everyone who stands takes their place, and first acts when their initiative's time is up. */
function lineUp(field: Field<Combatant>, dice: Dice, queue: TurnQueue): void {
  const { units } = field;
  for (let seat = 0; seat < units.length; seat++) {
    const unit = units[seat] as Fighter;
    const { fighter } = unit;
    if (fighter.body.fate !== "up") {
      field.fall(unit, fighter.body.fate);
      queue.place(seat, Infinity, 0);
      continue;
    }
    const initiative = rollDexterity(fighter, dice);
    const start = fighter.kit.starts.at(initiative);
    fighter.troop = unit.troop;
    fighter.allies = field.armies[unit.side].units.length - 1;
    fighter.position = unit.side * field.distance;
    queue.place(seat, start, initiative * LOT.faces + dice.roll(LOT, "field.lot"));
  }
  queue.start();
}

/** X-MOMENT: whoever has the lowest time total acts. */
export function fight(field: Field<Combatant>, dice: Dice): void {
  const { queue, endBlowAt } = grounds.get(field) ?? groundOf(field);
  lineUp(field, dice, queue);
  // When the blows of all who are due, and not only of those who have had their turn, were last ended.
  let ended = 0;
  while (field.goesOn()) {
    let unit = field.units[queue.first] as Fighter;
    for (endBlow(unit); unit.fate !== "up"; endBlow(unit)) {
      queue.delayFirst(Infinity);
      unit = field.units[queue.first] as Fighter;
    }
    const { fighter } = unit;
    field.time = queue.now;
    const foe = field.targetOf(unit);
    if (foe.fighter.defending > 0 && field.time > ended) {
      queue.eachTied(endBlowAt);
      ended = field.time;
    }
    const plan = planNow(fighter, foe.fighter);
    queue.delayFirst(plan === undefined ? approach(field, unit, foe) : attack(field, unit, foe, plan, dice));
  }
}
