import { modified, type Change, type Modifier, type Rating } from "../../core/index.ts";
import { LIMBS, type ActorSystem, type Coverage, type Limb } from "../data/index.ts";
import type { DerivedData } from "../derived-data.ts";
import type { Defender } from "../fighter.ts";
import { trackStatus, type TrackStatus } from "../health.ts";
import type { Part } from "./choices.ts";
import { reason } from "./range.ts";

/** X-SIZE: in units. The book gives the head's; the rest are ours. */
export function sizeOfPart(part: Part): number {
  return part === "body" ? 0 : part === "heart" ? -2 : -1;
}

/** Our ruling: a vital part counts as that much better struck. */
export function vitalityOf(part: Part): number {
  return part === "heart" ? 4 : part === "head" ? 2 : 0;
}

export function isLimb(part: Part): part is Limb {
  return LIMBS.some((limb) => limb === part);
}

const COVERS: Record<Coverage, readonly Part[]> = {
  suit: ["heart", ...LIMBS],
  halfSuit: ["heart", "mainArm", "offArm"],
  vest: ["heart"],
  concealed: ["heart"],
  helm: ["head"],
  shield: ["heart", "offArm"],
};

const HELM = "helm";

/** X-ARMOUR: the protection that is lost where a blow finds a bare or thinner place than the best that is worn. */
export function gapAt({ worn = [] }: Defender, part: Part, penetrates: boolean): Modifier {
  const best = (pieces: typeof worn): number =>
    Math.max(0, ...pieces.map(({ blunt, piercing }) => (penetrates ? piercing : blunt)));
  const covering = worn.filter(({ coverage }) =>
    part === "body" ? coverage !== HELM : COVERS[coverage].includes(part),
  );
  return reason(part === "body" ? HELM : "gap", best(covering) - best(worn));
}

/** X-ARMOUR: the resistance that a called shot meets, given the body's. */
export function resistanceAt(body: Rating, target: Defender, part: Part, penetrates: boolean): Rating {
  if (part === "body") return body;
  const modifiers = body.modifiers.filter(({ id }) => id !== HELM);
  return modified({ ...body, modifiers }, gapAt(target, part, penetrates));
}

/** X-LIMB: each has a track of its own, as long as the body's PI. */
export function limbStatus(
  { limbs }: Pick<ActorSystem, "limbs">,
  { tracks: { pi } }: DerivedData,
  limb: Limb,
): TrackStatus {
  return trackStatus(pi.max - limbs[limb], pi.max, pi);
}

/** X-LIMB: a limb can be destroyed, but takes no more than that. */
export function limbChange(target: string, limb: Limb, { value, max }: TrackStatus, damage: number): Change {
  return { target, path: `limbs.${limb}`, delta: Math.max(0, Math.min(damage, value + max)) };
}
