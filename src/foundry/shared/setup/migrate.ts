import { group } from "../../../rules/core/index.ts";
import { migrate, type Report } from "../../../rules/core/migrations/runner.ts";
import { reasonFor } from "../adapter/reason.ts";
import { defineRequest } from "../adapter/requests/socket.ts";
import { attempt, escapeHtml, notify, t } from "../adapter/text.ts";
import { worldEntries } from "../documents/migration/entries.ts";
import { isNewerWorld, progress } from "../documents/migration/index.ts";
import { ensureHistory } from "../history/requests.ts";

const FAILURES_SHOWN = 10;

function announce({ saved, failures }: Report): void {
  if (saved) notify("info", "XRPG.Migration.saved", { count: saved });
  if (!failures.length) return;
  const lines = failures.map(({ name, error }) => t("XRPG.Migration.failure", { name, reason: reasonFor(error) }));
  console.warn(lines.join("\n"));
  const shown = [t("XRPG.Migration.failed", { count: lines.length }), ...lines.slice(0, FAILURES_SHOWN)];
  if (lines.length > FAILURES_SHOWN) shown.push(t("XRPG.Migration.more"));
  ui.notifications.error(shown.map(escapeHtml).join("<br>"), { permanent: true, console: false });
}

/** As a request it runs on one tab of one GM, and no card lands until it is done. */
const requestMigration = defineRequest("migrate", group({}), async (_, { sender }) => {
  if (!sender.isGM) return;
  // It goes by when old cards last changed, which saving them would move.
  await ensureHistory();
  announce(await migrate({ progress: progress.get(), record: progress.set, entries: worldEntries }));
});

function run(): void {
  if (game.user.isActiveGM) void attempt(() => requestMigration({}));
}

export function start(): void {
  if (isNewerWorld()) {
    ui.notifications.error(escapeHtml(t("XRPG.Migration.newerWorld")), { permanent: true, console: false });
    return;
  }
  // An imported scene may bring old tokens.
  Hooks.on("createScene", run);
  run();
}
