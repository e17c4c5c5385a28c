import type { Ability, ModifierData, UseKind } from "../../../../rules/xrpg/index.ts";
import { storedDocument, type ActorOrItem } from "../../../shared/documents/stored.ts";
import { fieldsPanel, type FieldGroup } from "../../../shared/sheets/panels/fields.ts";

const within = (parent: string, ...keys: string[]): string[] => keys.map((key) => `${parent}.${key}`);
const origin: FieldGroup = { legend: "origin", paths: ["key", "ours"] };

const CHAIN = ["track", "touch", "radius", "bonuses"];
/** The fields of `use` that each kind reads. */
const USE_FIELDS: Record<UseKind, string[]> = {
  none: [],
  feat: ["bonuses", "readings", "mishaps"],
  attack: [...CHAIN, "wounds", "transference"],
  afflict: [...CHAIN, "condition", "grants"],
  chain: CHAIN,
  heal: ["track", "target", "transference", "bonuses"],
  revive: ["track", "bonuses"],
  absorb: ["track", "upToPower", "bonuses"],
  harm: ["track", "target"],
  bestow: ["target", "time", "condition", "track", "pickStat", "reversible", "spreads", "grants", "offers"],
  fuse: [],
  rejoin: [],
};

/** What the owner chooses. */
function ownersFields(document: ActorOrItem): FieldGroup[] {
  const { ranks, rank, category, sharing } = storedDocument<Ability>(document).system;
  const rated = ranks.min !== ranks.max || rank !== ranks.min;
  const paths = [...(rated ? ["rank"] : []), ...(category === "sense" ? ["price.bands"] : []), "subject", "notes"];
  return [
    { legend: "ability", paths },
    { legend: "shares", paths: sharing === "none" ? [] : within("shares", "dexterity", "skill", "penetration") },
    { legend: "difficulties", paths: ["difficulties"] },
  ];
}

function automationFields(document: ActorOrItem): FieldGroup[] {
  const { kind } = storedDocument<Ability>(document).system.use;
  return [
    { legend: "price", paths: ["category", ...within("price", "class", "base", "factor"), "ranks.min", "ranks.max"] },
    { legend: "rolling", paths: ["attribute", "strength", "sharing", "ownRating", "tags"] },
    { legend: "use", paths: within("use", "kind", ...USE_FIELDS[kind], ...(kind === "none" ? [] : ["faith"])) },
    { legend: "grants", paths: ["switchable", "byDoubling", "grants"] },
    { legend: "resists", paths: ["resists"] },
    { legend: "measures", paths: ["measures"] },
    origin,
  ];
}

function modifierFields(document: ActorOrItem): FieldGroup[] {
  const { kind } = storedDocument<ModifierData>(document).system;
  if (kind !== "ability") {
    const adds = kind === "material" ? ["integrity", "mass"] : ["power", "penetration"];
    const basics = { legend: "modifier", paths: kind === "material" ? ["kind"] : ["kind", "maxLayers"] };
    return [basics, { legend: "adds", paths: within("adds", ...adds) }, origin];
  }
  const makes = within("makes", "nonLethal", "transference", "lingering", "faith", "overload");
  return [
    { legend: "modifier", paths: ["kind", "percent", "maxLayers"] },
    { legend: "adds", paths: within("adds", "skill", "magnitude", "power", "penetration", "moment", "radius") },
    { legend: "makes", paths: ["reach", ...makes] },
    { legend: "grants", paths: ["grants"] },
    origin,
  ];
}

export const formPanels = [
  fieldsPanel({ on: ["xrpgAbility"], place: "main" }, ownersFields),
  fieldsPanel({ on: ["xrpgAbility"], place: "details" }, automationFields),
  fieldsPanel({ on: ["xrpgModifier"], place: "main" }, modifierFields),
  fieldsPanel({ on: ["xrpgProficiency"], place: "main" }, [
    { legend: "proficiency", paths: ["tier", "rank", "narrows", "covers", "notes"] },
    { legend: "portion", paths: within("shares", "dexterity", "power") },
    origin,
  ]),
];
