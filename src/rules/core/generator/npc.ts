import { leftOf, type Budget } from "../ledger.ts";
import type { PlainActor } from "../plain-document.ts";
import { Refusal } from "../refusal.ts";
import { choice, group, number, type Data, type GroupShape, type NumberShape, type Shape } from "../shape.ts";
import type { Made, Recipe, Workshop } from "./model.ts";
import { nameIn, type Era } from "./names.ts";
import { isOverspent, type Judge } from "./spend.ts";

/** Where prices come in large steps, one draft can miss a budget that the next one meets. */
const DRAFTS = 40;

/** The most points that an NPC may leave unspent: a twentieth, or 2. */
export function slackOf({ total }: Budget): number {
  return Math.max(2, total / 20);
}

export function pointsUpTo(max: number, usual: number, min = 1): NumberShape<false> {
  return number(Math.min(usual, max), { min, max, integer: true });
}

/** What one game tells the NPC recipe. A role's name is `XRPG.Generator.Role.<key>`. */
interface NpcRules<Build, Role, Rules, Fields extends Record<string, Shape>> {
  types: { foe: string; character: string };
  roles: Record<string, Role>;
  /** Its budgets, and whatever else the GM picks. A mixed group has no role. */
  fields(rules: Rules, role?: Role): Fields;
  era(options: Data<GroupShape<Fields>>): Era;
  judge(options: Data<GroupShape<Fields>>, rules: Rules): Judge<Build>;
  /** One try at a character. It need not be legal. */
  draft(role: Role, options: Data<GroupShape<Fields>>, workshop: Workshop<Rules>, judge: Judge<Build>): Build;
}

function closestLegal<Build>(draft: () => Build, judge: Judge<Build>, { say }: Workshop<unknown>, role: string): Build {
  let nearest = { miss: Infinity, refusal: new Refusal("XRPG.Generator.illegal") };
  for (let tries = 0; tries < DRAFTS; tries++) {
    const build = draft();
    const budgets = judge.budgets(build);
    const missed = budgets.find((one) => leftOf(one) < 0) ?? budgets.find((one) => leftOf(one) > slackOf(one));
    const [problem] = judge.problems(build);
    if (!missed && !problem) return build;
    const about = missed ?? budgets[0];
    const miss = missed ? Math.abs(leftOf(missed)) : Number.MAX_VALUE;
    if (!about || miss >= nearest.miss) continue;
    const why = isOverspent(budgets) ? "tooFew" : leftOf(about) > 0 ? "tooMany" : "illegal";
    const reason = problem ? say(problem.key, problem.data) : "";
    const wording = { role, total: about.total, spent: about.spent, points: say(about.label), reason };
    nearest = { miss, refusal: new Refusal(`XRPG.Generator.${why}`, wording) };
  }
  throw nearest.refusal;
}

/** The recipe for a legal NPC. It is judged as a player's character would be, whichever sheet it gets. */
export function npcRecipe<
  Build extends PlainActor,
  Role extends { img: string },
  Rules,
  Fields extends Record<string, Shape>,
>(game: NpcRules<Build, Role, Rules, Fields>): Recipe<Rules> {
  const keys = Object.keys(game.roles);
  return {
    options: (rules, role) =>
      group({
        role: choice("XRPG.Generator.Role", ["mixed", ...keys]),
        ...game.fields(rules, game.roles[String(role)]),
        sheet: choice("XRPG.Generator.Sheet", ["foe", "character"]),
      }),
    make(given, workshop): Made {
      const { dice, seed, index, rules, say } = workshop;
      const options = given as Data<GroupShape<Fields>>;
      const key = given.role === "mixed" ? String(keys[(seed + index) % keys.length]) : String(given.role);
      const role = game.roles[key] as Role;
      const label = `XRPG.Generator.Role.${key}`;
      const judge = game.judge(options, rules);
      const build = closestLegal(() => game.draft(role, options, workshop, judge), judge, workshop, say(label));
      return {
        actor: { ...build, img: role.img, type: game.types[given.sheet === "foe" ? "foe" : "character"] },
        label,
        drawName: () => nameIn(game.era(options), dice),
        budgets: judge.budgets(build),
      };
    },
  };
}

/** An actor that has nothing yet. */
export function newcomer<System>(type: string, system: System, items: PlainActor["items"] = []): PlainActor<System> {
  return { id: "", name: "", img: "", type, system, items };
}
