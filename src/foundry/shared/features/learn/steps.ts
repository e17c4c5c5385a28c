import type { Practice } from "./practice.ts";

/** Its texts are under `XRPG.Learn.Step.<id>`. */
export interface TourStep {
  id: string;
  /** Sets the stage. It may run again, when the user steps back. */
  enter(practice: Practice): unknown;
  /** What the step points at. With nothing, its text shows alone. */
  target(practice: Practice): Element | null | undefined;
}

type Tab = "chat" | "actors" | "combat" | "compendium";

function showTab(tab: Tab): void {
  ui[tab]?.activate();
}

function onSheet(id: string, target: TourStep["target"]): TourStep {
  const enter = (practice: Practice): Promise<void> => {
    practice.closeDialog();
    return practice.showSheet();
  };
  return { id, enter, target };
}

function inSidebar(tab: Tab, selector = ""): TourStep {
  const enter = (practice: Practice): Promise<void> => {
    showTab(tab);
    return practice.hideSheet();
  };
  return { id: tab, enter, target: () => document.querySelector(`#${tab} ${selector}`) };
}

const IN_PLAY: TourStep[] = [
  onSheet("header", (practice) => practice.inSheet(".xrpg-header")),
  onSheet("vitals", (practice) => practice.inSheet(".xrpg-side")),
  onSheet("roll", (practice) => practice.rollButton),
  { id: "dialog", enter: (practice) => practice.showDialog(), target: (practice) => practice.dialog },
  {
    id: "card",
    async enter(practice) {
      showTab("chat");
      await practice.roll();
      await practice.hideSheet();
    },
    target: (practice) => practice.card,
  },
];

const FOR_GM = [inSidebar("actors", ".xrpg-tool-bar"), inSidebar("combat"), inSidebar("compendium", ".xrpg-tool-bar")];
const HELP = onSheet("help", (practice) => practice.inSheet("[data-action=openManual]"));

/** Every game draws the same parts, so one set of steps serves them all. */
export function tourSteps(isGM: boolean): TourStep[] {
  return [...IN_PLAY, ...(isGM ? FOR_GM : []), HELP];
}
