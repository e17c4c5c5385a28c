import { conform, Refusal, type Data, type GroupShape } from "../../../../rules/core/index.ts";
import { byName, t } from "../../adapter/text.ts";
import { ActorModel } from "../../documents/models/actor-model.ts";
import { participantOf } from "../../history/participants.ts";
import { activeRuleset } from "../../rulesets/active-ruleset.ts";
import { controlFor, fieldLabel, readControl, type FormControl } from "../../windows/controls.ts";
import { SystemWindow } from "../../windows/window.ts";
import { postFates, previewOf, type Member, type PartyTool } from "./party-tool.ts";

function isHero(actor: Actor.Implementation): boolean {
  return actor.hasPlayerOwner || (actor.system instanceof ActorModel && actor.system.traits.hero);
}

/** The world's heroes, then whoever else is on the scene in view. */
function candidates(): Member[] {
  const heroes = game.actors.contents.filter(isHero).map((actor) => ({ actor, who: participantOf(actor) }));
  const onScene = (canvas?.scene?.tokens.contents ?? []).flatMap((token) =>
    token.actor ? [{ actor: token.actor, who: participantOf(token.actor, token) }] : [],
  );
  const sorted = [heroes, onScene].flatMap((members) => members.toSorted((a, b) => byName(a.who, b.who)));
  const members = new Map(sorted.map((member) => [member.who.uuid, member]));
  return [...members.values()].filter(({ actor }) => actor.type in activeRuleset().actors);
}

/** The selected tokens; or else the players' actors; or else every hero. */
function firstChoice(): string[] {
  const selected = (canvas?.tokens?.controlled ?? []).flatMap(({ actor }) => actor ?? []);
  const heroes = candidates().flatMap(({ actor }) => (isHero(actor) ? [actor] : []));
  const played = heroes.filter(({ hasPlayerOwner }) => hasPlayerOwner);
  return ([selected, played].find(({ length }) => length) ?? heroes).map(({ uuid }) => uuid);
}

/** Lets a GM fill in a tool, choose actors, and see what it will do to each of them. */
export class PartyWindow extends SystemWindow {
  static override DEFAULT_OPTIONS = {
    classes: ["xrpg-party"],
    position: { width: 560 },
    window: { resizable: true },
  };
  static override template = "shared/party";
  protected override readonly redrawOn = ["updateActor"] as const;

  static readonly #opened = new Map<string, PartyWindow>();

  readonly #values: Data<GroupShape>;
  #chosen = new Set(firstChoice());

  private constructor(readonly tool: PartyTool) {
    super();
    this.#values = conform(tool.shape);
  }

  /** A tool has one window, which keeps what was typed in it. */
  static open(tool: PartyTool): Promise<unknown> {
    if (!game.user.isGM) throw new Refusal("XRPG.Party.onlyGM");
    const window = this.#opened.get(tool.id) ?? new this(tool);
    this.#opened.set(tool.id, window);
    if (!window.rendered) window.#chosen = new Set(firstChoice());
    return window.render({ force: true });
  }

  override get title(): string {
    return t(`XRPG.Tool.${this.tool.id}.title`);
  }

  get #party(): Member[] {
    return candidates().filter(({ who }) => this.#chosen.has(who.uuid));
  }

  protected override view(): object {
    const { tool } = this;
    const values = this.#values;
    const party = this.#party;
    const seconds = tool.seconds?.(values, party) ?? 0;
    const offered = tool.controls?.(values);
    const fields = Object.entries(tool.shape.fields).filter(([name]) => offered?.includes(name) ?? true);
    return {
      controls: fields
        .map(([name, shape]) => controlFor(shape, name, values[name], tool.id))
        .map((control) => tool.dress?.(control, party) ?? control),
      summary: tool.summary(values, party),
      members: candidates().map((member) => {
        const isChosen = this.#chosen.has(member.who.uuid);
        const anyway = (!isChosen && seconds > 0 && tool.meanwhile?.(member.actor, seconds)) || [];
        const lists = isChosen ? previewOf(tool, values, member, party) : anyway.length ? [anyway] : [];
        const labels = lists.length > 1 ? ["XRPG.Party.low", "XRPG.Party.high"] : [];
        return { ...member.who, isChosen, previews: lists.map((lines, index) => ({ lines, label: labels[index] })) };
      }),
      confirm: t(`XRPG.Tool.${tool.id}.confirm`),
    };
  }

  protected override changed(control: FormControl): void {
    const { member } = control.dataset;
    const shape = this.tool.shape.fields[control.name];
    if (shape) this.#values[control.name] = readControl(shape, control, fieldLabel(control.name, this.tool.id));
    else if (member && !this.#chosen.delete(member)) this.#chosen.add(member);
  }

  protected override clicked(action: string): void {
    if (action === "chooseAll") this.#chosen = new Set(candidates().map(({ who }) => who.uuid));
    if (action === "chooseNone") this.#chosen.clear();
  }

  protected override async submitted(): Promise<void> {
    await postFates(this.tool, this.#values, this.#party);
    await this.close({ animate: false });
  }
}
