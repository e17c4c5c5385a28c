import { Refusal, total, type Change, type PlainDocument, type Wording } from "../core/index.ts";
import { aptitudeOf } from "./aptitude.ts";
import { budgetsOf, skillCost } from "./costs.ts";
import { itemsOf, TIERS, type ActorData, type Settings, type Skill } from "./data/index.ts";
import { answersTo, branchesOf, isPrimary, skillKey, type Branch } from "./skills.ts";

export * from "./costs.ts";

export interface Problem {
  /** A translation key. */
  key: string;
  data: Wording;
  /** `approval` is legal if the GM agrees. */
  severity: "illegal" | "approval";
  /** The id of the item at fault. */
  item?: string;
}

const NEEDS_APPROVAL = 6;
const BLACK_BELT = 7;

/** The skill trees as bought, with no passing effect counted. */
export function boughtBranches(actorData: ActorData): Map<string, Branch> {
  return branchesOf(actorData, (key) => actorData.system.attributes[key]);
}

/** The level that a skill has for nothing: the Aptitude for a Primary. */
function freeLevel(actorData: ActorData, { item, attribute }: Branch): number {
  return isPrimary(item.system) ? aptitudeOf(actorData.system.attributes[attribute]) : 0;
}

function isBought(actorData: ActorData, branch: Branch): boolean {
  return branch.item.system.level > freeLevel(actorData, branch);
}

/** C-PRIMARY, C-SECONDARY, C-TERTIARY: the highest level allowed; 0 under a parent that is not bought. */
export function capOf(actorData: ActorData, { item, parent, attribute }: Branch): number {
  if (isPrimary(item.system)) return actorData.system.attributes[attribute];
  return parent && isBought(actorData, parent) ? Math.max(1, Math.floor(parent.item.system.level / 2)) : 0;
}

/** The next level of a skill and the SP that it takes beyond what is already paid. */
export function nextLevel(actorData: ActorData, branch: Branch): { level: number; cost: number } {
  const { system, name } = branch.item;
  const level = Math.max(system.level, freeLevel(actorData, branch)) + 1;
  const limit = capOf(actorData, branch);
  if (level > limit) throw new Refusal(`XRPG.Corps.Problem.${capProblem(branch, limit)}`, { name, limit });
  const attribute = actorData.system.attributes[branch.attribute];
  return { level, cost: skillCost({ ...system, level }, attribute) - skillCost(system, attribute) };
}

function capProblem({ item }: Branch, limit: number): string {
  return limit || isPrimary(item.system) ? "cap" : "needsParent";
}

/** C-TRACK: raises a skill with its own experience first, then with unspent SP. `uuids` say where changes go. */
export function raiseChanges(
  actorData: ActorData,
  branch: Branch,
  settings: Settings,
  uuids: { actor: string; skill: string },
): Change[] {
  const { system, name } = branch.item;
  const { level, cost } = nextLevel(actorData, branch);
  const trained = Math.min(cost, system.experience);
  const short = cost - trained - Math.max(0, budgetsOf(actorData, settings).sp.left);
  if (short > 0) throw new Refusal("XRPG.Corps.Refusal.tooDear", { name, points: short });
  return [
    { target: uuids.skill, path: "level", delta: level - system.level },
    { target: uuids.skill, path: "experience", delta: -trained },
    { target: uuids.actor, path: "earned.sp", delta: trained },
  ].filter(({ delta }) => delta);
}

/** The skills above one, nearest first, as far as they are among `known`. */
export function ancestorsOf({ tier, under }: Skill, known: readonly PlainDocument<Skill>[]): PlainDocument<Skill>[] {
  const wanted = TIERS[TIERS.indexOf(tier) - 1];
  const above = known.find((skill) => skill.system.tier === wanted && answersTo(skill, under));
  return above ? [above, ...ancestorsOf(above.system, known)] : [];
}

/** Those of `offers` that an actor needs before it can have a skill, widest first. */
export function missingAbove(
  actorData: ActorData,
  skill: Skill,
  offers: readonly PlainDocument<Skill>[],
): PlainDocument<Skill>[] {
  const owned = itemsOf(actorData, "corpsSkill");
  const above = isPrimary(skill) ? [] : ancestorsOf(skill, [...owned, ...offers]);
  return above.filter((one) => !owned.includes(one)).reverse();
}

function anyAbove(branch: Branch | undefined, mark: "combat" | "martial"): boolean {
  return Boolean(branch && (branch.item.system[mark] || anyAbove(branch.parent, mark)));
}

function skillProblems(actorData: ActorData, branch: Branch): [Problem["severity"], string, Wording?][] {
  const { system } = branch.item;
  const found: ReturnType<typeof skillProblems> = [];
  const limit = capOf(actorData, branch);
  if (system.level > limit) found.push(["illegal", capProblem(branch, limit), { limit }]);
  if (system.familiar && !isPrimary(system)) found.push(["illegal", "familiar"]);
  if (system.promoted && system.tier !== "primary") {
    found.push(system.promotable ? ["approval", "promoted"] : ["illegal", "notPromotable"]);
  }
  // C-APPROVAL
  const level = total(branch.rating);
  const exempt = anyAbove(branch, "martial") && level <= BLACK_BELT;
  if (anyAbove(branch, "combat") && isBought(actorData, branch) && level >= NEEDS_APPROVAL && !exempt) {
    found.push(["approval", "combat", { level }]);
  }
  return found;
}

/** Everything that breaks a rule or needs the GM's word. */
export function problemsOf(actorData: ActorData, settings: Settings): Problem[] {
  const problems: Problem[] = [];
  const note = (severity: Problem["severity"], key: string, data: Wording = {}, item?: string): void => {
    problems.push({ severity, key: `XRPG.Corps.Problem.${key}`, data, item });
  };
  if (actorData.type === "corpsCharacter") {
    for (const [kind, { left }] of Object.entries(budgetsOf(actorData, settings))) {
      if (left < 0) note("illegal", kind, { points: -left });
    }
  }
  // C-POW
  if (!settings.psychics && actorData.system.attributes.pow !== 1) note("illegal", "pow");
  if (itemsOf(actorData, "corpsCampaign").length > 1) note("illegal", "campaigns");
  const seen = new Set<string>();
  for (const branch of boughtBranches(actorData).values()) {
    const { id, name } = branch.item;
    if (seen.has(skillKey(branch.item))) note("illegal", "twice", { name }, id);
    seen.add(skillKey(branch.item));
    for (const [severity, key, data] of skillProblems(actorData, branch)) note(severity, key, { name, ...data }, id);
  }
  return problems;
}
