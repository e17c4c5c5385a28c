import { Refusal } from "../../../rules/core/index.ts";
import { floatingShape, mishapChanges, type Hero } from "../../../rules/ite/index.ts";
import { icon } from "../../shared/adapter/system.ts";
import { t } from "../../shared/adapter/text.ts";
import { readControl, type FormControl } from "../../shared/windows/controls.ts";
import { SystemWindow } from "../../shared/windows/window.ts";
import { announce } from "../cards/announce.ts";
import type { EventFacts } from "../cards/event-card.ts";
import { worldHeroes } from "../models.ts";
import { iteLog } from "./log.ts";

function decree(kind: EventFacts["kind"], others: Hero[], more: Partial<EventFacts> = {}): Promise<unknown> {
  const actor = { uuid: "", name: t("XRPG.Ite.Event.director"), img: icon("clover") };
  return announce({ kind, actor, others, ...more });
}

/** Every hero's Ité, with awards, mishaps, the end of the game and the log. */
export class DirectorWindow extends SystemWindow {
  static override DEFAULT_OPTIONS = {
    id: "xrpg-ite-director",
    classes: ["xrpg-ite-window"],
    window: { title: "XRPG.Ite.Director.title" },
    position: { width: 520 },
  };
  static override template = "ite/director";
  protected override readonly redrawOn = [
    "updateActor",
    "createActor",
    "deleteActor",
    "updateChatMessage",
    "deleteChatMessage",
  ] as const;

  readonly #award = { name: "", use: "", points: 1 };
  readonly #unticked = new Set<string>();

  protected override view(): object {
    return {
      award: this.#award,
      log: iteLog(),
      heroes: worldHeroes().map(({ uuid, name, purse }) => ({
        ...purse,
        uuid,
        name,
        checked: !this.#unticked.has(uuid),
        floating: purse.floating.reduce((sum, { value }) => sum + value, 0),
      })),
    };
  }

  protected override changed(control: FormControl): void {
    const { name, value } = control;
    if (name === "points") {
      const shape = { ...floatingShape.fields.points, min: 1 };
      this.#award.points = Number(readControl(shape, control, t("XRPG.Ite.Panel.points")));
    } else if (name !== "hero") Object.assign(this.#award, { [name]: value.trim() });
    else if (!this.#unticked.delete(value)) this.#unticked.add(value);
  }

  protected override clicked(action: string, { dataset }: HTMLElement): unknown {
    if (action === "undo")
      return iteLog()
        .find(({ key }) => key === dataset.line)
        ?.undo();
    if (action === "endGame") return decree(action, worldHeroes());
    const unlucky = worldHeroes().filter((hero) => hero.uuid === dataset.hero && mishapChanges(hero).length > 0);
    return decree("mishap", unlucky);
  }

  protected override submitted(): unknown {
    const heroes = worldHeroes().filter(({ uuid }) => !this.#unticked.has(uuid));
    if (!heroes.length) throw new Refusal("XRPG.Ite.Refusal.noHeroes");
    return decree("award", heroes, {
      award: { ...this.#award, name: this.#award.name || t("XRPG.Ite.Director.award") },
    });
  }
}

let director: DirectorWindow | undefined;

export function openDirector(): Promise<unknown> {
  director ??= new DirectorWindow();
  return director.render({ force: true });
}
