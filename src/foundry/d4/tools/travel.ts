import { group, text, type Data } from "../../../rules/core/index.ts";
import { dailyKm, journeyChanges, journeyShape, planJourney, type Leg } from "../../../rules/d4/travel.ts";
import { icon } from "../../shared/adapter/system.ts";
import { t } from "../../shared/adapter/text.ts";
import type { Member, PartyTool } from "../../shared/features/party/party-tool.ts";
import { luckName } from "../cards/present.ts";
import { prepareActor } from "../models.ts";

const travelShape = group({ ...journeyShape.fields, leader: text() });
type Values = Data<typeof travelShape>;

interface March {
  leader: Leg;
  legs: Leg[];
  /** Of this day's march. */
  km: number;
}

/** The window asks about each member in turn, with the same list. */
const planned = new WeakMap<Member[], March | undefined>();

/** One day's march, since a night's rest comes before the next. The slowest who can move leads unless one is named. */
function plan({ leader: named, ...journey }: Values, party: Member[]): March | undefined {
  const actors = party.map(({ actor }) => prepareActor(actor));
  const able = actors.filter(dailyKm).sort((a, b) => dailyKm(a) - dailyKm(b));
  const first = able.find(({ who }) => who.uuid === named) ?? able[0];
  if (!first) return undefined;
  const km = Math.min(journey.km, dailyKm(first));
  const legs = planJourney([first, ...actors.filter((one) => one !== first)], { ...journey, km });
  return legs[0] && { leader: legs[0], legs, km };
}

function marchOf(values: Values, party: Member[]): March | undefined {
  if (!planned.has(party)) planned.set(party, plan(values, party));
  return planned.get(party);
}

const tenths = (value: number): number => Math.round(value * 10) / 10;

function notesOf({ km, pace, lags, hours, luck }: Leg, leader: Leg): string[] {
  if (hours === null) return [t("XRPG.Tool.d4Travel.stuck")];
  return [
    t("XRPG.Tool.d4Travel.leg", { km, pace: t(`XRPG.D4.Pace.${pace}`) }),
    ...(lags ? [t("XRPG.Tool.d4Travel.lags", { hours: tenths(hours - (leader.hours ?? 0)) })] : []),
    ...(luck ? [t("XRPG.Tool.d4Travel.watch", { luck: luckName(luck) })] : []),
  ];
}

export const travelTool: PartyTool<typeof travelShape> = {
  id: "d4Travel",
  img: icon("hiking"),
  icon: "route",
  shape: travelShape,
  dress(control, party) {
    if (control.name !== "leader") return control;
    const members = [{ uuid: "", name: t("XRPG.Tool.d4Travel.slowest") }, ...party.map(({ who }) => who)];
    const options = members.map(({ uuid, name }) => ({ value: uuid, label: name, selected: uuid === control.value }));
    return { ...control, kind: "choice", options };
  },
  summary(values, party) {
    const march = marchOf(values, party);
    if (!march) return t("XRPG.D4.Refusal.noLeader");
    const { km, leader } = march;
    const wording = {
      km,
      hours: tenths(leader.hours ?? 0),
      left: values.km - km,
      days: Math.ceil(values.km / leader.km),
    };
    return t(`XRPG.Tool.d4Travel.${wording.left ? "partway" : "arrives"}`, wording);
  },
  seconds: (values, party) => Math.round(3600 * (marchOf(values, party)?.leader.hours ?? 0)),
  fate(actor, values, _, __, party) {
    const march = marchOf(values, party);
    const leg = march?.legs.find(({ uuid }) => uuid === actor.uuid);
    if (!march || !leg) return { notes: [t("XRPG.Tool.d4Travel.stuck")], changes: [] };
    return { notes: notesOf(leg, march.leader), changes: journeyChanges([leg]) };
  },
};
