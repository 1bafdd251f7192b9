import { setTimeout as sleep } from 'node:timers/promises';
import { expect, onTestFinished, test, vi } from 'vitest';
import { chanceFrom } from '../../src/games/chance.ts';
import { Player } from '../../src/players/player.ts';
import { openDatabase, Store } from '../../src/store/store.ts';
import { buttonsOf, isPrivate, selectOf, textOf } from '../support/messages.ts';
import { spawnBot } from '../support/process.ts';
import { environmentFor, startDiscord } from '../support/tavern.ts';
import { startPostgres } from './server.ts';

const CLICKS = Number(process.env.CLICKS ?? 3000);
const PLAYERS = 24;

const postgres = await startPostgres();
const roll = chanceFrom('cluster')('choices');
const among = (list) => list[roll(list.length) - 1];

/** Each move on a dice board: what to send, what is stored for it, and what its answer shows. */
function movesOn(board) {
  const { custom_id, options } = selectOf(board);
  const boxes = options.map(({ value }) => ({
    id: custom_id,
    values: [value],
    stored: value,
    shows: `category = ${value}`,
  }));
  const reroll = buttonsOf(board).find(
    ({ label, disabled }) => label.startsWith('Roll') && !disabled,
  );
  return reroll && roll(2) === 1
    ? [{ id: reroll.custom_id, stored: 'r0', shows: 'Turn' }, among(boxes)]
    : [among(boxes), among(boxes)];
}

test(
  `three replicas take ${CLICKS} clicks through a kill and a database crash, each answered move once`,
  async ({ annotate }) => {
    const discord = await startDiscord();
    const url = await postgres.newDatabase();
    const env = { ...environmentFor(discord, ''), DATABASE_URL: url, PORT: '0' };
    async function launch() {
      const run = await spawnBot(env, 'serve');
      return { run, port: (await run.printed(/on port (\d+)/))[1] };
    }
    const replicas = await Promise.all([launch(), launch(), launch()]);
    await vi.waitFor(() => expect(discord.emojis).toHaveLength(12), 20_000);
    discord.endpoint = () => `http://127.0.0.1:${among(replicas).port}/interactions`;
    discord.intercept = (_, send) => {
      send();
      if (roll(5) === 1) send();
    };
    const store = new Store(await openDatabase(url));
    onTestFinished(() => store.close());
    const saved = (user) =>
      vi.waitFor(() => store.update(user.id, (tx) => Player.open(tx, user.id)), 30_000);
    const seen = { clicks: 0, answeredMoves: 0, failures: 0, games: 0 };

    async function untilAnswered(ask) {
      for (;;) {
        const { message } = await ask();
        if (message && /Ten-box/.test(textOf(message))) return message;
        seen.failures++;
        await sleep(50);
      }
    }

    async function playGame(user) {
      let board = await untilAnswered(() => discord.command(user, 'yahtzee'));
      const sessionId = selectOf(board).custom_id.split(':')[3];
      const answered = [];
      while (selectOf(board)) {
        const clicked = board;
        const revision = Number(selectOf(board).custom_id.split(':')[4]);
        const racing = movesOn(board).slice(0, roll(4) === 1 ? 2 : 1);
        const answers = await Promise.all(
          racing.map(async ({ id, values, stored, shows }) => {
            seen.clicks++;
            const answer = await untilAnswered(() => discord.click(user, clicked, id, values));
            const text = textOf(answer);
            if (text.includes(shows) && !text.includes('changed nothing'))
              answered.push([revision, stored]);
            return answer;
          }),
        );
        expect(answers.some(isPrivate)).toBe(false);
        [board] = answers;
      }
      const { session, state } = (await saved(user)).find(sessionId);
      expect(answered.map(([revision]) => [revision, session.moves[revision]])).toEqual(answered);
      expect(textOf(board)).toContain(`TOTAL = ${state.total}`);
      seen.answeredMoves += answered.length;
      return state.total;
    }

    async function keepPlaying(user) {
      const expected = { played: 0, total: 0 };
      while (seen.clicks < CLICKS) {
        expected.total += await playGame(user);
        expected.played++;
        seen.games++;
      }
      expect((await saved(user)).record.tallies['dice-ten']).toMatchObject(expected);
    }

    async function breakThings() {
      const reach = async (share) => {
        while (seen.clicks < CLICKS * share) await sleep(10);
      };
      await reach(0.3);
      await replicas[0].run.stop('SIGKILL');
      replicas[0] = await launch();
      await reach(0.6);
      await postgres.crash();
      await postgres.start();
    }

    const users = Array.from({ length: PLAYERS }, (_, at) => ({
      id: `2000000000000001${10 + at}`,
      name: 'Racer',
    }));
    await Promise.all([breakThings(), ...users.map(keepPlaying)]);
    await annotate(JSON.stringify(seen));
    expect(seen.answeredMoves).toBeGreaterThan(CLICKS / 2);
    expect(seen.failures).toBeGreaterThan(0);
    expect(
      discord.refusals.filter(({ route, code }) => code !== 40060 && !route.includes('emojis')),
    ).toEqual([]);
  },
  120_000 + CLICKS * 20,
);
