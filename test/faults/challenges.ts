// What random players do together on the same luck.
import { expect } from 'vitest';
import { buttonsOf, textOf } from '../support/messages.ts';
import { playOut } from './boards.ts';
import { RANKED_GAMES } from './model.ts';

export const CHALLENGE_FEATURES = ['duel', 'open challenge', 'Decline', 'Rematch'];

export const sitDown = async (player, card) => ({
  player,
  board: await player.press(card, 'Play'),
});

export const finishSeat = async ({ player, board }) => ({
  player,
  ending: await playOut(player, board),
});

/** The models learn from the retired invitation who beat whom. */
export async function countResults(game, card, finished) {
  const results = await finished[0].player.press(card, 'Progress');
  const text = textOf(results);
  expect(text).toMatch(/(duel|challenge) over/);
  const lineOf = ({ user }) => new RegExp(`#(\\d)\\*\\* ${user.name} · (ended early)?`).exec(text);
  for (const { player, ending } of finished) {
    player.model.countGame(game, ending);
    for (const { player: rival } of finished) {
      const [[, own, quit], [, theirs, theyQuit]] = [lineOf(player), lineOf(rival)];
      if (rival !== player && !(quit && theyQuit))
        player.model.countMeeting(rival.user, own - theirs);
    }
  }
}

/** All play at once, so that their last moves race each other. */
async function playSeats(players, card) {
  const seats = await Promise.all(players.map((player) => sitDown(player, card)));
  return Promise.all(seats.map(finishSeat));
}

async function playOpenChallenge(game, players) {
  const [host] = players;
  const card = await host.commandOnce('challenge', { game: game.id });
  // Typing it again would make a second one. If it was made, it must not take a place for ever.
  if (!card) return cancelStray(host);
  const finished = await playSeats(players, card);
  await host.press(card, 'Close');
  await countResults(game, card, finished);
  return host.count('open challenge');
}

const openChallenge = (player, list) =>
  player.send(
    list,
    buttonsOf(list).find(({ custom_id }) => custom_id.includes('challenge-open')).custom_id,
  );

async function cancelStray(host) {
  const list = await host.command('games');
  if (/closes/.test(textOf(list))) await host.press(await openChallenge(host, list), 'Cancel');
}

export async function playChallenge(players) {
  const [host, guest] = players;
  const { luck } = host;
  const game = luck.among(RANKED_GAMES);
  if (luck.oneIn(3)) return playOpenChallenge(game, players);
  const card = await host.command(game.command, { ...game.options, opponent: guest.user });
  if (luck.oneIn(4)) {
    // A press whose answer was lost is made again, and by then the record may be gone.
    expect(textOf(await guest.press(card, 'Decline'))).toMatch(/so it is off|was called off/);
    return guest.count('Decline');
  }
  await countResults(game, card, await playSeats([host, guest], card));
  host.count('duel');
  if (!luck.oneIn(3)) return undefined;

  await host.press(await host.press(await host.command('games'), 'Results'), 'Rematch');
  const rematch = await openChallenge(host, await host.command('games'));
  await countResults(game, rematch, await playSeats([host, guest], rematch));
  return host.count('Rematch');
}
