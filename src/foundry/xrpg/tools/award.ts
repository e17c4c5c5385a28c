import { conform, group, Refusal, shapeAt } from "../../../rules/core/index.ts";
import { levelAt, meansOf } from "../../../rules/xrpg/points/campaign.ts";
import { GRID_STEPS, gridXp, XP_GRIDS } from "../../../rules/xrpg/points/experience.ts";
import { awardFields } from "../../../rules/xrpg/points/shapes.ts";
import { byName, notify, t } from "../../shared/adapter/text.ts";
import { storedBuild } from "../../shared/documents/stored.ts";
import { requireSaved } from "../../shared/documents/write.ts";
import { controlFor, fieldLabel, readControl, type FormControl } from "../../shared/windows/controls.ts";
import { SystemWindow } from "../../shared/windows/window.ts";
import { campaign } from "../builder/points/campaign.ts";
import { CHARACTER, logged } from "../builder/points/guard.ts";

const awardShape = group(awardFields);
const SCOPE = "xrpgAward";

/** X-XP: gives experience and points to several characters at once. */
export class AwardWindow extends SystemWindow {
  static override DEFAULT_OPTIONS = {
    classes: ["xrpg-award"],
    position: { width: 860 },
    window: { title: "XRPG.Points.award" },
  };
  static override template = "xrpg/points/award";

  readonly #extra = conform(awardShape);
  /** The chosen cell of each grid, as `<row><column>`. */
  readonly #cells = new Map<string, string>();
  readonly #chosen: Set<Actor.Implementation>;
  #isGiving = false;

  private constructor(
    readonly actors: Actor.Implementation[],
    chosen: Actor.Implementation[],
  ) {
    super();
    this.#chosen = new Set(chosen);
  }

  /** With one actor chosen, or else every player's. */
  static open(only?: Actor.Implementation): Promise<unknown> {
    const characters = game.actors.filter(({ type }) => type === CHARACTER);
    const actors = [...new Set(only ? [only, ...characters] : characters)].sort(byName);
    const chosen = only ? [only] : actors.filter(({ hasPlayerOwner }) => hasPlayerOwner);
    return new this(actors, chosen).render({ force: true });
  }

  get #xp(): number {
    return [...this.#cells.values()].reduce(
      (sum, cell) => sum + gridXp(Number(cell[0]), Number(cell[1])),
      this.#extra.xp,
    );
  }

  #grid(id: string): object {
    const name = (part: string): string => t(`XRPG.Points.Grid.${id}.${part}`);
    return {
      id,
      name: name("name"),
      columns: GRID_STEPS.map((column) => name(`column${column}`)),
      rows: GRID_STEPS.map((row) => ({
        name: name(`row${row}`),
        cells: GRID_STEPS.map((column) => ({
          at: `${row}${column}`,
          xp: gridXp(row, column),
          label: `${name(`row${row}`)}, ${name(`column${column}`)}`,
          on: this.#cells.get(id) === `${row}${column}`,
        })),
      })),
    };
  }

  protected override view(): object {
    const rules = campaign();
    return {
      grids: XP_GRIDS.map((id) => this.#grid(id)),
      controls: Object.entries(this.#extra).flatMap(([key, value]) => {
        const shape = shapeAt(awardShape, key);
        return shape ? [controlFor(shape, key, value, SCOPE)] : [];
      }),
      xp: this.#xp,
      characters: this.actors.map((actor, index) => {
        const { xp, level } = meansOf(storedBuild(actor), rules);
        const on = this.#chosen.has(actor);
        const reached = levelAt(xp + this.#xp).level;
        return { index, name: actor.name, img: actor.img, on, xp, level, reached: on && reached > level && reached };
      }),
    };
  }

  protected override changed(control: FormControl): void {
    const actor = this.actors[Number(control.dataset.index)];
    const shape = shapeAt(awardShape, control.name);
    if (actor && !this.#chosen.delete(actor)) this.#chosen.add(actor);
    if (shape)
      Object.assign(this.#extra, { [control.name]: readControl(shape, control, fieldLabel(control.name, SCOPE)) });
  }

  protected override async clicked(action: string, { dataset: { grid = "", at = "" } }: HTMLElement): Promise<void> {
    if (action === "give") await this.#give();
    else if (this.#cells.get(grid) === at) this.#cells.delete(grid);
    else this.#cells.set(grid, at);
  }

  async #give(): Promise<void> {
    const award = { ...this.#extra, xp: this.#xp, kind: "award" } as const;
    if (this.#chosen.size === 0) throw new Refusal("XRPG.Points.awardNoOne");
    if (!award.xp && !award.points) throw new Refusal("XRPG.Points.awardNothing");
    if (this.#isGiving) return;
    this.#isGiving = true;
    const names = [...this.#chosen].map(({ name }) => name).join(", ");
    try {
      // Each leaves the list as it is paid, so that another try after a failure pays no one twice.
      for (const actor of this.#chosen) {
        requireSaved(await actor.update({ system: { points: { log: logged([award]) } } }));
        this.#chosen.delete(actor);
      }
    } finally {
      this.#isGiving = false;
    }
    await this.close({ animate: false });
    notify("info", "XRPG.Points.awarded", { ...award, names });
  }
}
