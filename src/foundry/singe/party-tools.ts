import { conform, flag, group, land, number, total, type Change } from "../../rules/core/index.ts";
import { addCondition, careChanges, conditionShape, DAY_SECONDS, elapsedChanges } from "../../rules/singe/index.ts";
import { canAct, newGameChanges, sceneChanges, WHOLE, woundChanges, type Figure } from "../../rules/singe/index.ts";
import type { PartyTool } from "../shared/party/party-tool.ts";
import { icon } from "../shared/system.ts";
import { t } from "../shared/text.ts";
import { beingOf, figureOf } from "./models.ts";
import { settings } from "./settings.ts";

function needsCare({ profile }: Figure): boolean {
  return !profile.statuses.has("dead") && (!canAct(profile) || profile.tracks.phys.value < profile.tracks.phys.max);
}

function admitted(figure: Figure): Figure {
  const { being, profile } = figure;
  const conditions = { hospital: conform(conditionShape, { kind: "hospital" }), ...being.system.conditions };
  const statuses = new Set([...profile.statuses, "hospital"].filter((status) => status !== "bleeding"));
  return { ...figure, being: { ...being, system: { ...being.system, conditions } }, profile: { ...profile, statuses } };
}

/** What so many seconds will do to someone, in words. */
function outlookOf(actor: Actor.Implementation, seconds: number, figure = figureOf(actor)): string[] {
  const model = beingOf(actor);
  const { landed } = land(model, elapsedChanges(figure, settings(), 0, seconds));
  return landed.flatMap((change) => model.describe(change, { known: true, landed: false }) ?? []);
}

const restShape = group({ days: number(0, WHOLE), care: flag(true) });

/** The card only admits them to care. Healing follows from the time that it passes, so the notes foretell it. */
const rest: PartyTool<typeof restShape> = {
  id: "singeRest",
  img: icon("bed"),
  icon: "bed",
  shape: restShape,
  appliesAtOnce: true,
  controls: ({ days }) => (days ? ["days", "care"] : ["days"]),
  summary: ({ days }) => t(`XRPG.Tool.singeRest.${days ? "days" : "scene"}`, { days }),
  seconds: ({ days }) => days * DAY_SECONDS,
  meanwhile: outlookOf,
  fate(actor, { days, care }) {
    const figure = figureOf(actor);
    if (!days) return { notes: [], changes: sceneChanges(figure, settings()) };
    const isAdmitted = care && needsCare(figure);
    return {
      notes: outlookOf(actor, days * DAY_SECONDS, isAdmitted ? admitted(figure) : figure),
      changes: isAdmitted ? careChanges(actor.uuid, "hospital") : [],
    };
  },
};

const harmShape = group({ damage: number(5, WHOLE), armour: flag(true), surprised: flag() });

const harm: PartyTool<typeof harmShape> = {
  id: "singeHarm",
  img: icon("bright-explosion"),
  icon: "burst",
  shape: harmShape,
  summary: ({ damage, surprised }) =>
    t(`XRPG.Tool.singeHarm.${surprised && !damage ? "ambush" : "summary"}`, { damage }),
  fate(actor, { damage, armour, surprised }) {
    const stopped = armour ? Math.max(0, total(beingOf(actor).profile.stats.armv)) : 0;
    const surprise: Change[] = surprised ? [addCondition(actor.uuid, "surprised", { kind: "surprised" })] : [];
    const notes = stopped && damage ? [t("XRPG.Singe.Card.impact", { dealt: damage, armv: stopped })] : [];
    return { notes, changes: [...woundChanges(actor.uuid, damage - stopped), ...surprise] };
  },
};

const newGame: PartyTool = {
  id: "singeNewGame",
  img: icon("clapperboard"),
  icon: "clapperboard",
  shape: group({}),
  appliesAtOnce: true,
  summary: () => t("XRPG.Tool.singeNewGame.summary"),
  fate: (actor) => ({ notes: [], changes: newGameChanges(figureOf(actor)) }),
};

export const partyTools = [rest, harm, newGame];
