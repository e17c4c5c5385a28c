import { levelUpChanges } from "../../rules/advanced/builder.ts";
import { METHODS, percentOf, purchaseCost, READING_HOURS, study } from "../../rules/advanced/downtime.ts";
import { countShape, deltas, itemsOf, refuse, upTo, type Skill } from "../../rules/advanced/play.ts";
import {
  choice,
  conform,
  group,
  number,
  Refusal,
  shapeAt,
  text,
  total,
  valueAt,
  type Entity,
} from "../../rules/core/index.ts";
import { offersOf } from "../shared/builder/catalogue.ts";
import { controlFor, fieldLabel, readControl, type FormControl } from "../shared/sheets/controls.ts";
import { SystemWindow } from "../shared/sheets/window.ts";
import { icon } from "../shared/system.ts";
import { byName, t } from "../shared/text.ts";
import { postDeed } from "./deed.ts";
import { beingOf, figureOf, say } from "./models.ts";
import { settings } from "./settings.ts";
import { skillText } from "./sheet/views.ts";

const SCOPE = "advancedDowntime";
const FIELDS = { teacher: ["days"], book: ["days", "hours"], trial: ["days"], points: ["gain"] };

const formShape = group({
  skill: text(),
  method: choice("XRPG.Advanced.Method", [...METHODS, "points"]),
  days: upTo(1e6, 7, 1),
  hours: number(READING_HOURS, { min: 0, max: 24 }),
  gain: upTo(1000, 1, 1),
  next: countShape,
});

interface Lesson {
  percent: number;
  cost: number;
  text: string;
  /** The skill after each day. */
  days: number[];
}

/** Where a character learns skills, spends points and gains levels. Each posts a card that can be undone. */
export class DowntimeWindow extends SystemWindow {
  static override DEFAULT_OPTIONS = { classes: ["xrpg-downtime"], position: { width: 520 } };
  static override template = "advanced/downtime";

  protected override readonly redrawOn = ["updateActor"] as const;

  readonly #values = conform(formShape);
  /** The requirement that `next` was offered for. */
  #requirement?: number;

  constructor(readonly actor: Actor.Implementation) {
    super();
    if (!settings().options.learning) this.#values.method = "points";
  }

  override get title(): string {
    return say("Downtime.title", { name: this.actor.name });
  }

  /** The character's own skills, then those that it could take up. */
  async #skills(): Promise<Entity<Skill>[]> {
    const own = itemsOf(beingOf(this.actor).being, "advancedSkill").sort(byName);
    const names = new Set(own.map(({ name }) => name));
    const offers = settings().options.learning ? await offersOf<Skill>(["advancedSkill"], this) : [];
    const fresh = offers.map(({ item }) => ({ ...item, system: { ...item.system, percent: 0, begun: 0 } }));
    return [...own, ...fresh.filter(({ name }) => !names.has(name))];
  }

  #chosen(skills: Entity<Skill>[]): Entity<Skill> {
    return (
      skills.find(({ id }) => id === this.#values.skill) ?? skills[0] ?? refuse("noSkill", { name: this.actor.name })
    );
  }

  #lesson({ name, system }: Entity<Skill>): Lesson {
    const { method, days, hours, gain } = this.#values;
    const from = percentOf(system);
    if (method === "points") {
      const [percent, limit] = [(from ?? 0) + gain, settings().skillCap];
      if (percent > limit) throw new Refusal("XRPG.Advanced.Problem.cap", { name, limit });
      const cost = purchaseCost(from, percent, beingOf(this.actor).skillPoints, settings());
      return { percent, cost, days: [], text: say("Downtime.bought", { name, percent, cost }) };
    }
    const progress = study({ byTrial: system.byTrial, percent: from }, { method, days, hours }, settings());
    const percent = progress.at(-1) ?? refuse("learnedAll", { name });
    const wording = { name, percent, days: progress.length, method: say(`Method.${method}`) };
    return { percent, cost: 0, days: progress, text: say("Downtime.studied", wording) };
  }

  #control(name: keyof typeof formShape.fields): ReturnType<typeof controlFor> {
    return controlFor(formShape.fields[name], name, this.#values[name], SCOPE);
  }

  protected override async view(): Promise<object> {
    const skills = await this.#skills();
    const { level, experience, skillPoints, profile, requirement } = beingOf(this.actor);
    if (requirement !== this.#requirement) this.#values.next = Math.min(1e9, 2 * requirement);
    this.#requirement = requirement;
    const options = skills.map(({ id, name, system }) => ({
      value: id,
      label: `${name} (${skillText(system)})`,
      selected: id === this.#values.skill,
    }));
    const names = [...(settings().options.learning ? ["method"] : []), ...FIELDS[this.#values.method]];
    const view = {
      controls: [
        { ...this.#control("skill"), kind: "choice", options },
        ...names.map((name) => this.#control(name as "days")),
      ],
      next: this.#control("next"),
      canLevel: experience >= total(profile.requirement),
      standing: say("Downtime.standing", { level, experience, needed: total(profile.requirement) }),
      requirement: profile.requirement,
      skillPoints,
    };
    try {
      const { text: summary, days } = this.#lesson(this.#chosen(skills));
      return { ...view, summary, days: days.map((percent, index) => ({ percent, day: index + 1 })) };
    } catch (error) {
      if (error instanceof Refusal) return { ...view, summary: t(error.key, error.data), isBarred: true };
      throw error;
    }
  }

  protected override changed(control: FormControl): void {
    const shape = shapeAt(formShape, control.name);
    if (shape)
      Object.assign(this.#values, { [control.name]: readControl(shape, control, fieldLabel(control.name, SCOPE)) });
  }

  async #learn(): Promise<unknown> {
    const skill = this.#chosen(await this.#skills());
    const { percent, cost, text: summary } = this.#lesson(skill);
    const owned = this.actor.items.get(skill.id);
    const [item] = owned
      ? [owned]
      : ((await this.actor.createEmbeddedDocuments("Item", [{ ...skill, system: { ...skill.system } }])) ?? []);
    if (!item) return undefined;
    this.#values.skill = item.id ?? "";
    const changes = [
      ...deltas(item.uuid, { percent: percent - Number(valueAt(item.system, "percent")), begun: 1 }),
      ...deltas(this.actor.uuid, { skillPoints: -cost }),
    ];
    return postDeed({ actor: figureOf(this.actor).who, title: skill.name, img: skill.img, text: summary, changes });
  }

  async #levelUp(): Promise<void> {
    const figure = figureOf(this.actor);
    const changes = levelUpChanges(figure, this.#values.next);
    const summary = say("Sheet.level", { level: figure.being.system.level + 1 });
    await postDeed({
      actor: figure.who,
      title: say("Downtime.newLevel"),
      img: icon("upgrade"),
      text: summary,
      changes,
    });
  }

  protected override async clicked(action: string): Promise<void> {
    await this.unlessBusy(() => (action === "levelUp" ? this.#levelUp() : this.#learn()));
  }
}
