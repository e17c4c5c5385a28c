import { formulaOf, pool, poolRange, showsFace, type Dice, type Pool } from "../../core/index.ts";
import type { FeatStyle } from "./style.ts";
import type { LuckDraw } from "../luck.ts";
import { nearest } from "../units.ts";

export * from "./style.ts";

/** By rating. The odds ask once for each path, and an array answers faster than a Map. */
const pools: Pool[] = [];
const NUMBER_CARDS = 10;
const FACE_CARDS = 3;

function relativePool(whole: number): Pool {
  return whole <= 1 ? pool(1, 1, whole - 1) : pool(1, Math.floor(whole / 2) + 1, Math.ceil(whole / 2) - 1);
}

/** Flat from half the rating, rounded up, to the whole of it. Round first; 1 or less is itself. */
function plainPool(rating: number): Pool {
  const whole = (rating | 0) === rating ? rating | 0 : nearest(rating);
  return whole < 0 ? relativePool(whole) : (pools[whole] ??= relativePool(whole));
}

/** Drawing until a card is at most the rating is the same as one die over those cards. */
function unchargedPool(whole: number, { method, randomness = 4, faceStep = 1 }: FeatStyle): Pool {
  if (method === "variable") return pool(1, randomness, whole - randomness);
  if (whole <= 1 || (method !== "fantasy" && method !== "cards")) return plainPool(whole);
  if (method === "fantasy" || whole <= NUMBER_CARDS) return pool(1, whole);
  return pool(1, NUMBER_CARDS + Math.min(FACE_CARDS, Math.floor((whole - NUMBER_CARDS) / faceStep)));
}

/** X-FEAT: the die that is thrown. X-CHARGE: time narrows its spread and leaves its top. */
export function featPool(rating: number, style?: FeatStyle): Pool {
  if (!style) return plainPool(rating);
  const { faces, add } = unchargedPool(nearest(rating), style);
  const narrowed = Math.floor((faces - 1) / (style.charge ?? 1)) + 1;
  return pool(1, narrowed, add + faces - narrowed);
}

/** What a total of the die is worth. Our ruling: a rating above the king adds the rest to every card. */
function worth(thrown: number, whole: number, { method, faceStep = 1 }: FeatStyle): number {
  if (method !== "cards") return thrown;
  const card = thrown + Math.max(0, thrown - NUMBER_CARDS) * (faceStep - 1);
  return card + Math.max(0, whole - NUMBER_CARDS - FACE_CARDS * faceStep);
}

/** The lowest and highest results, short of luck, limit breaks and faux pas. */
export function featRange(rating: number, style: FeatStyle = {}): { min: number; max: number } {
  const { min, max } = poolRange(featPool(rating, style));
  return { min: worth(min, nearest(rating), style), max: worth(max, nearest(rating), style) };
}

/** The dice in dice notation, with the results that they stand for where cards make those differ. */
export function featDice(rating: number, style?: FeatStyle): string {
  const die = featPool(rating, style);
  const { min, max } = featRange(rating, style);
  return formulaOf(die) + (max === poolRange(die).max ? "" : ` → ${min}–${max}`);
}

export type FeatEvent = "limitBreak" | "fauxPas" | "jinx" | "dumbLuck";

export interface FeatThrow {
  roll: number;
  event?: FeatEvent;
  luck?: LuckDraw[];
}

/** X-BREAK, X-LUCK. Our ruling: a faux pas rolls 0, or less if the die could show that. */
function styledThrow(whole: number, dice: Dice, id: string, style: FeatStyle): FeatThrow {
  const die = featPool(whole, style);
  const face = dice.roll(die, id) - die.add;
  const at = (shown: number): number => worth(shown + die.add, whole, style);
  const isTop = face === die.faces;
  if (die.faces === 1 || (face > 1 && !isTop)) return { roll: at(face) };

  const { limitBreak = 0, fauxPas, dumbLuck = 0, jinx } = style;
  const uncharged = unchargedPool(whole, style);
  const failed = Math.min(0, uncharged.add);
  if (isTop && jinx) return { roll: failed, event: "jinx", luck: [jinx] };
  const repeats = (count: number): boolean =>
    showsFace(dice, uncharged.faces, isTop ? uncharged.faces : 1, `${id}.again${count}`);
  const isHigh = dumbLuck ? dumbLuck > 0 : isTop;
  const plain: FeatThrow = { roll: at(isHigh ? die.faces : 1), ...(isHigh !== isTop && { event: "dumbLuck" }) };
  if (!isHigh) return (fauxPas || (isTop && limitBreak > 0)) && repeats(1) ? { roll: failed, event: "fauxPas" } : plain;
  let breaks = 0;
  while (limitBreak > 0 && repeats(breaks + 1)) breaks++;
  return breaks ? { roll: plain.roll + breaks * limitBreak, event: "limitBreak" } : plain;
}

export function luckOn(id: string, { luck = [] }: FeatStyle): LuckDraw[] {
  return luck.filter(({ roll }) => roll === id);
}

export function boostOf(luck: LuckDraw[]): number {
  return luck.reduce((sum, { bonus }) => sum + bonus, 0);
}

/** Our ruling: luck adds to the result, and does not save a botch. */
function luckyThrow(rating: number, dice: Dice, id: string, style: FeatStyle): FeatThrow {
  const thrown = styledThrow(nearest(rating), dice, id, style);
  const luck = luckOn(id, style);
  if (!luck.length) return thrown;
  const bonus = isBotched(thrown.roll, rating, style) ? 0 : boostOf(luck);
  return { ...thrown, roll: thrown.roll + bonus, luck: [...(thrown.luck ?? []), ...luck] };
}

export function rollFeat(rating: number, dice: Dice, id: string, style?: FeatStyle): number {
  return style ? luckyThrow(rating, dice, id, style).roll : dice.roll(plainPool(rating), id);
}

/** `rollFeat`, with the dice and any event, for a card to show. */
export function throwFeat(rating: number, dice: Dice, id: string, style?: FeatStyle): FeatThrow & { formula: string } {
  return { ...luckyThrow(rating, dice, id, style ?? {}), formula: featDice(rating, style) };
}

/** Whether a roll was a faux pas or bad luck, which fails whatever it is up against. */
export function isBotched(roll: number, rating: number, style?: FeatStyle): boolean {
  return style !== undefined && roll <= unchargedPool(nearest(rating), style).add;
}

/** A tied roll goes to the higher rating, then to the defender. */
export function beats(roll: number, rating: number, againstRoll: number, againstRating: number): boolean {
  return roll === againstRoll ? rating > againstRating : roll > againstRoll;
}
