// The fullest cards, in every language. The stand-in refuses one that passes a limit of Discord's.
import { describe, expect, test } from 'vitest';
import { DAY_MS } from '../src/base/calendar.ts';
import { spokenLocales } from '../src/playground/languages.ts';
import { SERVER } from '../src/playground/stand-in/world.ts';
import { languagesWith } from '../src/text/languages.ts';
import { widthOf } from '../src/ui/components.ts';
import {
  componentsOf,
  monospaceLinesOf,
  PHONE_COLUMNS,
  selectOf,
  textOf,
} from './support/messages.ts';
import { playAtRandom } from './support/random-play.ts';
import { crowdOf, nextPost, seat } from './support/seat.ts';
import { openTavern, seedHiding } from './support/tavern.ts';

/** Escaping doubles the first in characters, and the second has four bytes to a character. */
const LONGEST_NAMES = { characters: `${'*'.repeat(31)}あ`, bytes: '𠮷'.repeat(32) };

const controlOf = (card, id) =>
  componentsOf(card).find(({ custom_id, disabled }) => id.test(custom_id) && !disabled);

function use(player, card, id, value?) {
  const { custom_id, options } = controlOf(card, id);
  return player.send(card, custom_id, options && [value ?? options[0].value]);
}

/** Rolls as often as it can, so that a table says what was kept. */
async function playOut(playerUp, opened) {
  let card = opened;
  while (controlOf(card, /move:/)) card = await use(playerUp(card), card, /move:/);
  return card;
}

async function watchedTavern(options?) {
  const tavern = await openTavern(options);
  const flaws = new Set();
  function check(shown) {
    for (const line of monospaceLinesOf(shown)) if (widthOf(line) > PHONE_COLUMNS) flaws.add(line);
    for (const flaw of JSON.stringify(shown)
      .replace(/data:[^"]*/g, '')
      .match(/undefined|NaN|\[object/g) ?? [])
      flaws.add(flaw);
  }
  tavern.discord.on('message', check);
  const faults = () => [
    ...flaws,
    ...tavern.discord.refusals,
    ...tavern.logged.filter((line) => !line.includes('no record')),
  ];
  return Object.assign(tavern, { check, faults });
}

describe.each(spokenLocales())('%s', (locale) => {
  const crowd = ({ discord }, size, name) =>
    crowdOf(discord, size, () => name).map(({ user }) =>
      seat(discord, { ...user, locale, manager: true }),
    );

  test('25 players and six seats, with the longest names', async () => {
    const name = LONGEST_NAMES[['ja', 'ko'].includes(locale) ? 'bytes' : 'characters'];
    const tavern = await watchedTavern({ seeds: [seedHiding(100)] });
    const players = crowd(tavern, 25, name);
    const [host] = players;

    for (const game of ['hilo-tolls', 'dice-yatzy']) {
      const invitation = await host.command('challenge', { game });
      const isDice = game.startsWith('dice');
      for (const [at, player] of players.entries()) {
        const board = await use(player, invitation, /-play:/);
        // The first ten have a line on their mistakes, and the rest would only take time.
        if (isDice && at >= 10)
          await use(
            player,
            await use(player, await use(player, board, /move:/), /ask-quit/),
            /\.quit/,
          );
        else await playOut(() => player, board);
      }
      await use(host, invitation, /-progress:/);
      const results = nextPost(tavern.discord, /\*\*#1\*\*/);
      await use(host, invitation, /-close:/);
      expect(textOf(await results).match(/^\*\*#\d+/gm)).toHaveLength(25);
      await host.command('leaderboard', { game });
    }

    for (const people of [6, 1]) {
      let table = await host.command('table', { rules: 'yatzy' });
      for (const guest of players.slice(1, people)) table = await use(guest, table, /-join:/);
      for (let seats = people; seats < 6; seats++)
        table = await use(host, table, /-computer:/, 'medium');
      const playerUp = (board) =>
        players[people === 1 ? 0 : textOf(board).match(/^\*\*.*\\\((\d)\\\).*\n#+ /m)[1] - 1];
      const end = await playOut(playerUp, await use(host, table, /-start:/));
      expect(controlOf(end, /-rematch:/).label).toBe(
        languagesWith({})(locale)('tableButton.rematch'),
      );
    }

    await host.command('server recap', { channel: SERVER });
    for (const player of players.slice(0, 5))
      for (const event of [/hilo-tolls$/, /dice-ten$/, /ogre-brawl$/])
        await playOut(() => player, await use(player, await player.command('daily'), event));
    const recap = nextPost(tavern.discord, /🌅/);
    tavern.clock.now += DAY_MS;
    await tavern.restart();
    await recap;

    await host.command('games');
    await host.command('yahtzee', { rules: 'yatzy', autoplay: 'optimal' });
    for (const card of [
      await players[1].command('stats', { player: host.user }),
      await players[1].command('help'),
    ])
      for (const { value } of selectOf(card).options)
        await players[1].send(card, selectOf(card).custom_id, [value]);
    expect(tavern.faults()).toEqual([]);
  });

  test('random play in every mode', async () => {
    const tavern = await watchedTavern();
    const users = crowd(tavern, 3, LONGEST_NAMES.bytes).map(({ user }) => user);
    await playAtRandom(tavern, users, 2, tavern.check);
    expect(tavern.faults()).toEqual([]);
  });
});
