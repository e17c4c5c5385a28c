import { DAY } from "../../../rules/xrpg/harm/conditions.ts";
import { restChanges, restShape, sleepMissed, sleepNeeded } from "../../../rules/xrpg/harm/rest.ts";
import type { PartyTool } from "../../shared/party/party-tool.ts";
import { icon } from "../../shared/system.ts";
import { t } from "../../shared/text.ts";
import { figureOf } from "../figures.ts";
import { outlookLines } from "./outlook.ts";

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
    const figure = figureOf(actor);
    const changes = restChanges(figure, rest, cause);
    const hours = Math.ceil(Math.min(8, sleepNeeded(figure.profile)) * 10) / 10;
    const missed = figure.profile.statuses.has("dead") ? 0 : sleepMissed(figure.profile, rest);
    const notes = [
      ...outlookLines(actor, changes, rest.days * DAY),
      ...(missed ? [t("XRPG.Rest.needs", { hours, missed })] : []),
    ];
    return { changes, notes };
  },
};
