import { formulaOf, poolRange } from "../../../rules/core/index.ts";
import { withField } from "../../../rules/core/ledger-edits.ts";
import { fixedPool, lesserCap, LEVELS, maxStatOf, poolDice, rolledPool } from "../../../rules/xrpg/points/campaign.ts";
import { isInPlay, type CharacterData } from "../../../rules/xrpg/points/character.ts";
import { SYSTEM_ID } from "../../shared/adapter/system.ts";
import { t } from "../../shared/adapter/text.ts";
import type { BuilderStep } from "../../shared/features/builder/builder.ts";
import { options, readyMade } from "../../shared/features/builder/options.ts";
import { campaign } from "./points/campaign.ts";
import { levelName, pointsText } from "./points/wording.ts";

const levels = options<CharacterData>("XRPG.Points.level", (draft) => {
  const rules = campaign();
  const current = maxStatOf(draft.build, rules);
  const offered = game.user.isGM ? [...new Set([...LEVELS, rules.maxStat, current])] : [current];
  return offered.map((level) => ({
    name: levelName(level),
    text: t("XRPG.Points.caps", { max: level, lesser: lesserCap(level) }),
    chosen: level === current,
    choose: () =>
      level !== current && draft.save(withField(draft.build, "points.maxStat", level === rules.maxStat ? null : level)),
  }));
});

const pools = options<CharacterData>("XRPG.Points.pool", (draft) => {
  const rules = campaign();
  const level = maxStatOf(draft.build, rules);
  const { pool } = draft.build.system.points;
  const dice = poolDice(level);
  const { min, max } = poolRange(dice);
  const formula = t("XRPG.Points.formula", { fixed: rolledPool(level, 0), dice: formulaOf(dice) });
  const settled = pool !== null || isInPlay(draft.build) ? t("XRPG.Points.poolSettled") : undefined;
  const fixed = {
    name: t("XRPG.Points.fixedPool"),
    amount: pointsText(fixedPool(level)),
    chosen: pool === null,
    barred: pool === null ? undefined : settled,
    choose: () => undefined,
  };
  const rolled = {
    name: t(pool === null ? "XRPG.Points.rollPool" : "XRPG.Points.ownPool"),
    amount: pool === null ? formula : pointsText(pool),
    text: pool === null ? t("XRPG.Points.rollOnce", { min: rolledPool(level, min), max: rolledPool(level, max) }) : "",
    chosen: pool !== null,
    barred: pool === null ? settled : undefined,
    choose: () =>
      pool === null &&
      draft.roll(t("XRPG.Points.poolFlavor", { formula }), (thrown) => ({
        "points.pool": rolledPool(level, thrown.roll(dice, "actor.pool")),
      })),
  };
  return [
    ...(rules.poolMethod === "rolled" ? [] : [fixed]),
    ...(rules.poolMethod === "fixed" && pool === null ? [] : [rolled]),
  ];
});

const archetypes = readyMade<CharacterData>({
  pack: `${SYSTEM_ID}.xrpg-archetypes`,
  paths: ["attributes", "speeds"],
  replaces: ["xrpgRace", "xrpgAbility", "xrpgProficiency"],
  worn: ["xrpgArmour"],
});

export const campaignStep: BuilderStep<CharacterData> = { id: "campaign", blocks: [levels, pools, archetypes] };
