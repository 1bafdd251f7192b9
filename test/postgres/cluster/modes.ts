// Each of these has a pair play one game of dice each, and gives their two results.
import { buttonOf, buttonsOf, labelsOf, textOf } from '../../support/messages.ts';
import { isOpen, playOut } from './game.ts';

export function solo(cluster, pair) {
  const { discord, insist } = cluster;
  const open = (user) => insist(() => discord.command(user, 'yahtzee'), isOpen);
  return Promise.all(pair.map(async (user) => playOut(cluster, user, await open(user))));
}

export function daily(cluster, pair) {
  const { discord, insist } = cluster;
  // The card is asked for anew each time, in case the day has ended.
  async function tryToOpen(user) {
    const { message } = await discord.command(user, 'daily');
    const event = buttonsOf(message ?? {}).find(({ custom_id }) => custom_id.endsWith(':dice-ten'));
    return event ? discord.click(user, message, event.custom_id) : {};
  }
  const open = (user) => insist(() => tryToOpen(user), isOpen);
  return Promise.all(pair.map(async (user) => playOut(cluster, user, await open(user))));
}

export async function challenge(cluster, pair) {
  const { discord, insist } = cluster;
  const [host, guest] = pair;
  const card = await insist(
    () => discord.command(host, 'yahtzee', { opponent: guest }),
    (message) => labelsOf(message).includes('Decline'),
  );
  // The two last moves are sent together, so that they race to close the challenge.
  const arrivals = pair.map(() => Promise.withResolvers());
  const results = await Promise.all(
    pair.map(async (user, at) => {
      const board = await insist(
        () => discord.click(user, card, buttonOf(card, 'Play').custom_id),
        isOpen,
      );
      return playOut(cluster, user, board, () => {
        arrivals[at].resolve();
        return Promise.all(arrivals.map(({ promise }) => promise));
      });
    }),
  );
  await insist(
    () => discord.click(host, card, buttonOf(card, 'Progress').custom_id),
    (message) => textOf(message).includes('duel over'),
  );
  return results;
}
