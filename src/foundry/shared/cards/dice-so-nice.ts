/** What we use of the Dice So Nice module. It animates a new message's rolls by itself, but not later ones. */
interface DiceSoNice {
  showForRoll(roll: Roll, user: User.Stored, shared: boolean, viewers: unknown, blind: boolean): Promise<unknown>;
  waitFor3DAnimationByMessageID(id: string): Promise<unknown>;
}

/** A throw that the module is about to show. It shows `dsnRoll` in place of `roll`, if there is one. */
export interface Showing {
  roll: Roll.Any & { ghost?: boolean; secret?: boolean };
  dsnRoll?: Showing["roll"];
}

/** The module leaves out dice of any other size, even if they have a preset. */
const MODELLED_FACES = [2, 3, 4, 5, 6, 7, 8, 10, 12, 14, 16, 20, 24, 30, 100];
/** In milliseconds. A throw never ends if it fails, or while its tab is in the background. */
const LONGEST_THROW = 10_000;

function throwsOf(dice3d: DiceSoNice, message: ChatMessage.Implementation, added?: Roll[]): Promise<unknown>[] {
  const viewers = message.whisper.length ? message.whisper : null;
  if (added) return added.map(async (roll) => dice3d.showForRoll(roll, game.user, true, viewers, message.blind));
  // The module skips many messages, and its wait for one of those never ends.
  return Reflect.get(message, "_dice3danimating") ? [dice3d.waitFor3DAnimationByMessageID(message.id ?? "")] : [];
}

export function hasDiceSoNice(): boolean {
  return Boolean((game as { dice3d?: DiceSoNice }).dice3d);
}

/** Waits for a new message's 3D dice to stop, or throws the rolls `added` to it and waits for those. It never fails. */
export async function untilDiceStop(message: ChatMessage.Implementation, added?: Roll[]): Promise<void> {
  const { dice3d } = game as { dice3d?: DiceSoNice };
  const throws = dice3d ? throwsOf(dice3d, message, added) : [];
  if (!throws.length) return;
  await Promise.race([Promise.allSettled(throws), new Promise((resolve) => setTimeout(resolve, LONGEST_THROW))]);
}

function modelledFaces({ faces = 0 }: foundry.dice.terms.DiceTerm): number {
  return MODELLED_FACES.find((modelled) => modelled >= faces) ?? faces;
}

/** Shows a die that has no model, such as a d9, as the next larger die with the same number up. */
export function showOddDice(_messageId: string | null, showing: Showing): void {
  const roll = showing.dsnRoll ?? showing.roll;
  if (roll.dice.every((die) => die.faces === modelledFaces(die))) return;
  const copy = Roll.fromJSON(JSON.stringify(roll));
  for (const die of copy.dice) die.faces = modelledFaces(die);
  // These two hide a private roll's numbers.
  showing.dsnRoll = Object.assign(copy, { ghost: roll.ghost, secret: roll.secret });
}
