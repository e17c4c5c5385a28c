import { icon, type Era } from "../../core/generator/index.ts";

/** Every list is of keys. A weapon and an armour are drawn from theirs; `-` is none. */
export interface Role {
  img: string;
  best: string;
  good: string;
  /** What the role cannot do without, then what it buys as points allow. */
  needs: string;
  likes: string;
  /** It has no training with its weapon, and usually fewer points. */
  isOrdinary?: true;
  kits: Record<Era, { weapons: string; armour: string; gear: string }>;
}

const POCKET_GUNS = "handgun-22 handgun-32 handgun-38";
const SIDEARMS = "handgun-9mm handgun-357 handgun-40 handgun-45";

function lightKits(ancient: string, modern = ancient): Role["kits"] {
  return {
    ancient: { weapons: "dagger bo", armour: "-", gear: `pouch ${ancient}` },
    modern: { weapons: `dagger ${POCKET_GUNS}`, armour: "-", gear: `backpack ${modern}` },
  };
}

/** The roles are ours. */
export const ROLES: Record<string, Role> = {
  warrior: {
    img: icon("visored-helm"),
    best: "ps pp",
    good: "pd pi pe",
    needs: "tactics",
    likes: "painless stable survival climbing animals",
    kits: {
      ancient: {
        weapons: "long-sword battle-axe mace spear flail",
        armour: "leather chain-mail scale-mail",
        gear: "waterskin rations",
      },
      modern: {
        weapons: "rifle-223 rifle-30 shotgun-buckshot",
        armour: "class-3 class-4",
        gear: "dagger first-aid-kit",
      },
    },
  },
  marksman: {
    img: icon("archer"),
    best: "ps md",
    good: "pd pp pe",
    needs: "stealth tracking",
    likes: "survival traps navigation climbing intuition",
    kits: {
      ancient: { weapons: "long-bow short-bow medium-crossbow sling", armour: "leather -", gear: "dagger quiver" },
      modern: { weapons: "rifle-7mm rifle-30 rifle-8mm", armour: "class-2 -", gear: "dagger compass" },
    },
  },
  thief: {
    img: icon("hood"),
    best: "pd md",
    good: "ps ms ss",
    needs: "stealth locks",
    likes: "pickpocket sleight climbing acrobatics escape streetwise appraisal",
    kits: {
      ancient: { weapons: "dagger fencing-blade", armour: "leather -", gear: "lockpicks rope" },
      modern: { weapons: `dagger ${POCKET_GUNS}`, armour: "class-1 -", gear: "lockpicks flashlight" },
    },
  },
  leader: {
    img: icon("crown"),
    best: "ss sp",
    good: "ms ps si",
    needs: "tactics law",
    likes: "iron-mind acting trade detective intuition",
    kits: {
      ancient: { weapons: "long-sword fencing-blade mace", armour: "chain-mail plate-mail", gear: "pouch" },
      modern: { weapons: SIDEARMS, armour: "class-1 class-2", gear: "flashlight" },
    },
  },
  mage: {
    img: icon("fire-spell-cast"),
    best: "sp mp",
    good: "sd ss ms",
    needs: "fire-expulsion",
    likes: "ward mystic-shield teleport astronomy",
    kits: lightKits("lantern", "flashlight"),
  },
  healer: {
    img: icon("healing"),
    best: "sp ms",
    good: "ss si se",
    needs: "medicine heal",
    likes: "biology exorcise spirit-armour animals",
    kits: lightKits("first-aid-kit"),
  },
  psychic: {
    img: icon("psychic-waves"),
    best: "mp ms",
    good: "md mi me",
    needs: "psychic-attack",
    likes: "telepathy iron-mind detect control",
    kits: lightKits("rations"),
  },
  commoner: {
    img: icon("farmer"),
    best: "pe",
    good: "pp ss me",
    needs: "trade",
    likes: "animals mechanics appraisal streetwise survival music art",
    isOrdinary: true,
    kits: lightKits("tool-kit"),
  },
};
