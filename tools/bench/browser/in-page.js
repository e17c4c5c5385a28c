/* global game, ui, Handlebars, foundry, document, performance, window */
// Runs inside the page, where the benchmarks time the built system.

/** The best time, in milliseconds, for one run of each job. They take turns, so a busy machine slows all alike. */
async function bestTimes(jobs, repeats, rounds = 7) {
  const best = jobs.map(() => Infinity);
  for (let round = 0; round < rounds; round++) {
    for (const [index, job] of jobs.entries()) {
      const start = performance.now();
      for (let run = 0; run < repeats; run++) await job(run);
      best[index] = Math.min(best[index], (performance.now() - start) / repeats);
    }
  }
  return best;
}

/** A redraw after one edit, and the same markup from the same context by Handlebars and `innerHTML` alone. */
async function redraw(name) {
  const actor = game.actors.getName(name);
  const { sheet } = actor;
  const template = await foundry.applications.handlebars.getTemplate(sheet.constructor.PARTS.sheet.template);
  const context = await sheet._prepareContext({});
  const frame = document.body.appendChild(sheet.element.cloneNode(true));
  const content = frame.querySelector(".window-content");
  const layOut = (element) => element.offsetHeight;
  const states = [3, 4].map((value) => ({ "system.health.pi.value": value }));
  const edit = (run) => actor.updateSource(states[run % 2]);
  const ours = async (run) => {
    edit(run);
    await sheet.render();
    layOut(sheet.element);
  };
  const access = { allowProtoMethodsByDefault: true, allowProtoPropertiesByDefault: true };
  const drawn = (panel) => ({ key: panel.key, html: Handlebars.partials[panel.template](panel.context, access) });
  const bare = () => {
    const [header, side, body] = [context.header, context.side, context.body].map((panels) => panels.map(drawn));
    content.innerHTML = template({ ...context, header, side, body }, access);
    layOut(frame);
  };
  const [edited, baseline, editOnly] = await bestTimes([ours, bare, edit], 4);
  frame.remove();
  return { ours: edited - editOnly, baseline };
}

async function prepare(name) {
  const actor = game.actors.getName(name);
  const [time] = await bestTimes([() => actor.prepareData()], 40);
  return time;
}

async function tracker() {
  await game.combat.startCombat();
  const redraw = async () => {
    await ui.combat.render();
    return ui.combat.element.offsetHeight;
  };
  return bestTimes([redraw, () => game.combat.nextTurn().then(redraw)], 4);
}

window.bench = { tracker, redraw, prepare };
