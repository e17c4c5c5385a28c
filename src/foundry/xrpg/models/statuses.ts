import { icon } from "../../shared/adapter/system.ts";
import { statusesFor } from "../../shared/documents/statuses.ts";

const ICONS = {
  wounded: icon("bleeding-wound"),
  stunned: icon("knocked-out-stars"),
  held: icon("grab"),
  mounted: icon("hand-grip"),
  feinted: icon("shield-disabled"),
  paralysed: icon("frozen-body"),
  blinded: icon("blindfold"),
  deafened: icon("hearing-disabled"),
  lingering: icon("burning-embers"),
  doomed: icon("sacrificial-dagger"),
  modifier: icon("aura"),
  bleeding: icon("blood"),
  diseased: icon("virus"),
  irradiated: icon("radioactive"),
  deprived: icon("desert-skull"),
  exposed: icon("thermometer-hot"),
  gravity: icon("weight"),
  shaken: icon("surprised"),
  broken: icon("screaming"),
  disorder: icon("spiral-thrust"),
  exerting: icon("sprint"),
  fatigued: icon("tired-eye"),
  sleepy: icon("sleepy"),
  sore: icon("knee-bandage"),
  tended: icon("first-aid-kit"),
  resting: icon("bed"),
  nursed: icon("medical-drip"),
  reviving: icon("raise-zombie"),
  injury: icon("broken-bone"),
  unconscious: icon("knockout"),
  dying: icon("heart-drop"),
  dead: icon("death-skull"),
};

export const statuses = statusesFor("XRPG.Condition", ICONS);
