// A world in format 1 has no history: each card holds what it landed, and a setting holds what time did. This makes
// steps of those, so that they can still be undone.
import { differences, Draft, type Writes } from "../../../rules/core/history/index.ts";
import { inverse, tidy, type Change } from "../../../rules/core/index.ts";
import type { StepAction } from "../history/action.ts";
import { timeFraction, timeLog } from "../history/format-1.ts";
import { finished } from "../history/revise.ts";
import { BLANK_TIME, TIME } from "../history/states.ts";
import { storeRevision, type CardStatus } from "../history/store.ts";
import { TableWorld } from "../history/world.ts";
import { CardModel, digestOf } from "./card-model.ts";

/** Of the cards' changes as JSON. It leaves the history room to grow. */
const MOST_CHARACTERS = 400_000;
/** What a card's status takes besides. */
const STATUS_CHARACTERS = 200;

interface OldStep {
  action: StepAction;
  changes: Change[];
  follows: Change[];
}

/** The latest cards, in the order in which they last changed. */
function oldCards(): CardModel[] {
  const models: unknown[] = game.messages.contents.map(({ system }) => system);
  const cards = models
    .filter((model) => model instanceof CardModel)
    .filter(({ oldLanded }) => oldLanded)
    .sort((a, b) => (a.parent._stats.modifiedTime ?? 0) - (b.parent._stats.modifiedTime ?? 0));
  let size = 0;
  return cards.slice(
    1 + cards.findLastIndex(({ oldLanded }) => (size += oldLanded.length + STATUS_CHARACTERS) > MOST_CHARACTERS),
  );
}

/** The order of cards and time was not recorded, so time goes as late as the cards that passed some allow. */
function oldSteps(cards: CardModel[]): OldStep[] {
  let { stretches } = timeLog.get();
  const changesUntil = (time: number): Change[] => {
    const due = stretches.filter(({ to }) => to <= time);
    stretches = stretches.filter(({ to }) => to > time);
    return due.flatMap(({ landed }): Change[] => JSON.parse(landed));
  };
  const timeUntil = (time: number): OldStep[] => {
    const follows = changesUntil(time);
    return follows.length ? [{ action: { kind: "time", isRecorded: true }, changes: [], follows }] : [];
  };
  const steps = cards
    .filter(({ stage }) => stage === "paid" || stage === "applied")
    .flatMap(({ parent, oldLanded }): OldStep[] => {
      const landed: Change[] = JSON.parse(oldLanded);
      const action = { kind: "card", card: parent.id ?? "", part: "costs", isRecorded: true };
      const changes = landed.filter(({ target }) => target);
      // This change had no target, and its path was the time from which it ran.
      const wait = landed.find(({ target }) => !target);
      if (!wait || !("delta" in wait)) return [{ action, changes, follows: [] }];
      const before = timeUntil(Number(wait.path));
      const follows = [...changesUntil(tidy(Number(wait.path) + wait.delta)), { ...wait, target: TIME, path: "now" }];
      return [...before, { action: { ...action, seconds: wait.delta }, changes, follows }];
    });
  return [...steps, ...timeUntil(Infinity)];
}

function statusOf(model: CardModel): [string, CardStatus][] {
  const { stage, appliedBy: by, parent } = model;
  return stage === "posted" || stage === "refused" ? [] : [[parent.id ?? "", { stage, by, digest: digestOf(model) }]];
}

/** Writes the first revision: where the world stood before its old cards, and then those cards. It changes no document. */
export async function beginHistory(worldTime: number): Promise<void> {
  const now = timeLog.get().at ?? tidy(worldTime + timeFraction.get());
  const behind = timeLog.get().behind.flatMap(({ uuid, seconds }) => {
    const owner = uuid.replace(/\.Combatant\..*/, "");
    return [[owner, tidy(now - seconds)]];
  });
  const start: Writes = { [TIME]: differences(BLANK_TIME, { now, behind }) };
  const [cards, empty] = [oldCards(), { start, steps: [], lastId: 0 }];
  const old = oldSteps(cards);
  const world = new TableWorld(empty);
  const { timeline } = new Draft(world, empty);
  const [back = {}] = timeline.record(() => {
    for (const change of inverse(old.flatMap(({ changes, follows }) => [...changes, ...follows])))
      timeline.applyChanges([change]);
  });
  timeline.push({ id: 0, writes: back });
  const targets = new Set([
    TIME,
    ...old.flatMap(({ changes, follows }) => [...changes, ...follows].map(({ target }) => target)),
  ]);
  const first = [...targets].map((target) => [target, differences(world.blank(target), timeline.state(target))]);
  const steps = old.map(({ action, changes, follows }, index) => {
    const [writes = {}, later] = timeline.record(
      () => timeline.applyChanges(changes),
      () => timeline.applyChanges(follows),
    );
    const step = { id: index + 2, action, writes, follows: later };
    timeline.push(step);
    return step;
  });
  await storeRevision({
    number: 1,
    request: "",
    lastId: steps.length + 1,
    steps: [{ id: 1, writes: Object.fromEntries(first) }, ...steps],
    net: {},
    cards: Object.fromEntries(cards.flatMap(statusOf)),
  });
  finished.revision = 1;
}
