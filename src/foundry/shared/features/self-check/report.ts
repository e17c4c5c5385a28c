import { reasonFor } from "../../adapter/reason.ts";
import { t } from "../../adapter/text.ts";
import { activeRuleset, isInPlay } from "../../rulesets/active-ruleset.ts";
import { addOns } from "../../rulesets/ruleset.ts";
import { stepName, type Result } from "./run.ts";

const FRAMES_SHOWN = 4;
const HIDDEN = "…";

/** Leaves only the file's name of each address, and takes out the names of this world and what is in it. */
function anonymous(text: string): string {
  const named: Iterable<{ name?: string | null }>[] = [game.users, game.actors, game.items, game.scenes, game.journal];
  const tokens = game.scenes.contents.flatMap((scene) => scene.tokens.contents);
  const names = [...named, tokens].flatMap((all) => [...all].map(({ name }) => name ?? ""));
  const secrets = [...new Set([...names, game.world.id, game.world.title, location.host, location.hostname])];
  const pattern = secrets
    .filter((secret) => secret && text.includes(secret))
    .sort((a, b) => b.length - a.length)
    .map((secret) => secret.replace(/[$()*+.?[\\\]^{|}]/g, "\\$&"));
  const short = text.replace(/\b[a-z]+:\/\/[^\s)]*/gi, (address) => {
    const [path = ""] = address.split(/[?#]/);
    return /\/((?:modules|systems)\/.*|[^/]*\.m?js[:\d]*)$/.exec(path)?.[1] ?? HIDDEN;
  });
  if (!pattern.length) return short;
  return short.replace(new RegExp(`(?<![\\p{L}\\d])(?:${pattern.join("|")})(?![\\p{L}\\d])`, "gu"), HIDDEN);
}

export function problemOf({ state, error }: Result): string {
  return state === "failed" ? anonymous(reasonFor(error)) : "";
}

function framesOf({ error }: Result): string[] {
  const lines = (error instanceof Error && error.stack?.split("\n")) || [];
  const frames = lines.filter((line) => /:\d+:\d+\)?$/.test(line)).slice(0, FRAMES_SHOWN);
  return frames.map((frame) => anonymous(frame.trim()));
}

export function verdictOf(results: Result[]): string {
  const failed = results.filter(({ state }) => state === "failed").map(({ step }) => stepName(step));
  return failed.length ? t("XRPG.SelfCheck.someFailed", { steps: failed.join("; ") }) : t("XRPG.SelfCheck.allPassed");
}

/** Plain text to paste into a bug report. */
export function reportOf(results: Result[]): string {
  const modules = game.modules.filter(({ active }) => active).map(({ id, version }) => `${id} ${version}`);
  const facts = {
    system: `${game.system.id} ${game.system.version}`,
    foundry: game.version,
    game: [activeRuleset(), ...addOns()].flatMap(({ id }) => (isInPlay(id) ? id : [])).join(" + "),
    browser: navigator.userAgent,
    modules: modules.join(", ") || t("XRPG.SelfCheck.noModules"),
  };
  const steps = results.flatMap((result) => [
    `[${t(`XRPG.SelfCheck.State.${result.state}`)}] ${stepName(result.step)}`,
    ...[problemOf(result), ...framesOf(result)].filter(Boolean).map((line) => `    ${line}`),
  ]);
  const head = Object.entries(facts).map(([key, value]) => t(`XRPG.SelfCheck.Report.${key}`, { value }));
  return [verdictOf(results), ...head, "", ...steps].join("\n");
}
