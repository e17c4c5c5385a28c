import { DAY } from "../../../rules/xrpg/harm/conditions.ts";
import { restChanges, restShape, sleepMissed, sleepNeeded } from "../../../rules/xrpg/harm/rest.ts";
import { icon } from "../../shared/adapter/system.ts";
import { t } from "../../shared/adapter/text.ts";
import type { PartyTool } from "../../shared/features/party/party-tool.ts";
import { prepareActor } from "../models/prepared-actors.ts";
import { outlookLines } from "../sheet/harm/outlook.ts";

export const restTool: PartyTool<typeof restShape> = {
  id: "xrpgRest",
  img: icon("campfire"),
  icon: "bed",
  shape: restShape,
  appliesAtOnce: true,
  seconds: ({ days }) => days * DAY,
  summary: ({ days, sleep, idle, care }) =>
    [
      t(days === 1 ? "XRPG.Rest.oneDay" : "XRPG.Rest.days", { days, sleep }),
      t(idle ? "XRPG.Rest.idle" : "XRPG.Rest.busy"),
      ...(care ? [t("XRPG.Rest.care")] : []),
    ].join(" "),
  meanwhile: (actor, seconds) => outlookLines(actor, [], seconds),
  fate(actor, rest, _, cause) {
    const prepared = prepareActor(actor);
    const changes = restChanges(prepared, rest, cause);
    const hours = Math.ceil(Math.min(8, sleepNeeded(prepared.derived)) * 10) / 10;
    const missed = prepared.derived.statuses.has("dead") ? 0 : sleepMissed(prepared.derived, rest);
    const notes = [
      ...outlookLines(actor, changes, rest.days * DAY),
      ...(missed ? [t("XRPG.Rest.needs", { hours, missed })] : []),
    ];
    return { changes, notes };
  },
};
