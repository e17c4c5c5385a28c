// A mock of the Dice So Nice module, after its versions 5 and 6. Where they differ, it takes the less forgiving way.
import type { Page } from "playwright-core";

const MOCK = `(() => {
  const MODELLED = [2, 3, 4, 5, 6, 7, 8, 10, 12, 14, 16, 20, 24, 30, 100];
  const PLUS = { class: "OperatorTerm", operator: "+" };
  const rolling = [];
  const dice3d = (game.dice3d = {
    shown: [],
    isBroken: false,
    messageHookDisabled: false,
    stop: () => rolling.splice(0).forEach((stop) => stop(true)),
    showForRoll(roll, user, synchronize, users, blind, messageId = null) {
      if (game.messages.get(messageId)?.isContentVisible === false) roll.ghost = true;
      const context = { roll, user, users, blind };
      Hooks.callAll("diceSoNiceRollStart", messageId, context);
      const { dice, ghost } = context.dsnRoll || context.roll;
      const faces = dice
        .filter((die) => MODELLED.includes(die.faces))
        .flatMap((die) => die.results.map(({ result }) => "d" + die.faces + ":" + (ghost ? "?" : result)));
      if (dice3d.isBroken) return Promise.reject(new Error("The 3D dice failed."));
      if (!faces.length || blind) return Promise.resolve(false);
      dice3d.shown.push(...faces);
      return new Promise((stop) => rolling.push(stop));
    },
    // It listens from now on, whether or not the message's dice are rolling.
    waitFor3DAnimationByMessageID: (id) =>
      new Promise((resolve) => Hooks.on("diceSoNiceRollComplete", (stopped) => stopped === id && resolve(true))),
  });
  Hooks.on("createChatMessage", (message) => {
    if (game.dice3d !== dice3d || dice3d.messageHookDisabled || !message.rolls[0]?.dice.length) return;
    message._dice3danimating = true;
    const terms = message.rolls.flatMap(({ dice }) => dice.flatMap((die) => [PLUS, die.toJSON()])).slice(1);
    const roll = Roll.fromData({ class: "Roll", formula: "0", terms, evaluated: true });
    dice3d.showForRoll(roll, message.author, false, null, false, message.id).then(
      () => {
        delete message._dice3danimating;
        Hooks.callAll("diceSoNiceRollComplete", message.id);
      },
      () => {},
    );
  });
})()`;

/** Dice roll until `stop`. `shown` lists them as "d10:7", or "d10:?" for one whose numbers are hidden. */
export async function installDiceSoNice(page: Page) {
  await page.evaluate(MOCK);
  return {
    shown: () => page.evaluate<string[]>("game.dice3d.shown"),
    stop: () => page.evaluate("game.dice3d.stop()"),
    set: (state: object) => page.evaluate(`void Object.assign(game.dice3d, ${JSON.stringify(state)})`),
    remove: () => page.evaluate("game.dice3d.stop(), (game.dice3d = undefined)"),
  };
}
