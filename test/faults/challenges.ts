// What random players do together.
import { expect } from 'vitest';
import { textOf } from '../support/messages.ts';
import { isOpen, playOut } from './boards.ts';
import { RANKED_GAMES } from './model.ts';

export const CHALLENGE_FEATURES = ['Accept', 'Decline', 'Join', 'Rematch', 'challenge off'];

export async function sitDown(player, card, label) {
  const board = await player.pressForAside(card, label, isOpen);
  player.count(label);
  return { player, board };
}

export const finishSeat = async ({ player, board }) => ({
  player,
  ending: await playOut(player, board),
});

/** Returns the card with the results, from which the models learn who beat whom. */
export async function countResults(game, card, finished) {
  const results = await finished[0].player.press(card, 'Refresh');
  const text = textOf(results);
  expect(text).toContain('challenge over');
  const placeOf = ({ user }) => Number(new RegExp(`#(\\d)\\*\\* ${user.name}`).exec(text)[1]);
  for (const { player, ending } of finished) {
    player.model.countGame(game, ending);
    for (const { player: rival } of finished) {
      if (rival !== player) player.model.countMeeting(rival.user, placeOf(player) - placeOf(rival));
    }
  }
  return results;
}

/** All play at once, so that their last moves race to close the challenge. */
const playSeats = async (game, card, seats) =>
  countResults(game, card, await Promise.all(seats.map(finishSeat)));

export async function playChallenge([host, guest, bystander]) {
  const { luck } = host;
  const game = luck.among(RANKED_GAMES);
  const card = await host.command(game.command, { ...game.options, opponent: guest.user });
  const [joins, accepts] = [luck.oneIn(2), luck.oneIn(2)];
  const seats = await Promise.all([
    sitDown(host, card, 'Play'),
    ...(joins ? [sitDown(bystander, card, 'Join')] : []),
    ...(accepts ? [sitDown(guest, card, 'Accept')] : []),
  ]);
  if (!accepts) {
    const declined = await guest.press(card, 'Decline');
    guest.count('Decline');
    if (!joins) {
      expect(textOf(declined)).toContain('so it is off');
      return host.count('challenge off');
    }
  }
  const results = await playSeats(game, card, seats);
  if (!luck.oneIn(3)) return undefined;

  const rematch = await host.press(results, 'Rematch');
  const again = seats.map(({ player }) =>
    sitDown(player, rematch, player === host ? 'Play' : 'Accept'),
  );
  await playSeats(game, rematch, await Promise.all(again));
  return host.count('Rematch');
}
