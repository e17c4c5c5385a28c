import { total, valueAt } from "../../../rules/core/index.ts";
import { isWeighedDown, loadOf } from "../../../rules/xrpg/body/load.ts";
import { CLASSES, GRID, itemsOf, SPEEDS, type Track, type TrackStatus } from "../../../rules/xrpg/index.ts";
import { sourceOf } from "../../shared/documents/write.ts";
import type { Panel } from "../../shared/sheets/panel.ts";
import { t } from "../../shared/text.ts";
import { beingOf, BEINGS } from "../figures.ts";
import { measureUnits } from "../measures.ts";

function trackRow(key: Track, status: TrackStatus): object {
  const { value, max, state } = status;
  const fill = Math.round(Math.min(1, Math.abs(value) / max) * 100);
  const stateName = value <= 0 && t(`XRPG.Health.${state}`);
  return {
    key,
    ...status,
    fill,
    steps: max > 20 ? 3 : max,
    stateName,
    short: t(`XRPG.Short.${key}`),
    label: t(`XRPG.Stat.${key}`),
  };
}

const health: Panel = {
  on: BEINGS,
  place: "side",
  template: "xrpg/health",
  context({ document }) {
    const { tracks, penalties } = beingOf(document).profile;
    return {
      classes: CLASSES.map((name) => ({
        name,
        label: t(`XRPG.Class.${name}`),
        penalty: -penalties[name],
        tracks: [GRID[name].integrity, GRID[name].endurance].map((key) => trackRow(key, tracks[key])),
      })),
    };
  },
};

const movement: Panel = {
  on: BEINGS,
  place: "side",
  order: 20,
  template: "xrpg/movement",
  context({ document, edit }) {
    const { being, profile } = beingOf(document);
    const { stats, speeds } = profile;
    return {
      isWeighedDown: isWeighedDown(loadOf(being).burden, stats),
      speeds: (edit ? SPEEDS : speeds).map((key) => ({
        key,
        label: t(`XRPG.Stat.${key}`),
        rating: stats[key],
        stored: valueAt(sourceOf(document), `speeds.${key}`),
        meaning: speeds.includes(key) && measureUnits("speed", total(stats[key])),
      })),
    };
  },
};

const summary: Panel = {
  on: BEINGS,
  place: "header",
  template: "xrpg/summary",
  context({ document }) {
    const { being, profile } = beingOf(document);
    const [race] = itemsOf(being, "xrpgRace");
    const { size, mass, armour } = profile.stats;
    return {
      race: race && { id: race.id, name: race.name },
      wantsRace: document.type === "xrpgCharacter",
      stored: sourceOf(document),
      size,
      mass,
      weight: measureUnits("mass", total(mass)),
      armour: total(armour) ? armour : undefined,
    };
  },
};

export const vitalPanels = [summary, health, movement];
