import { randomInt } from 'node:crypto';
import type { Calendar } from '../../src/base/calendar.ts';
import { randomSeed } from '../../src/base/random.ts';
import { bestOf } from '../../src/games/coach.ts';
import { GAMES } from '../../src/games/index.ts';
import { SOLO } from '../../src/modes/solo/clicks.ts';
import { openPages } from '../../src/players/history.ts';
import { Player } from '../../src/players/player.ts';
import type { PlayerRecord } from '../../src/players/record.ts';
import { countGame } from '../../src/players/results.ts';
import { isOver, makeMove, type Play, type Session, startPlay } from '../../src/players/session.ts';
import { GUILD_ID } from '../../src/playground/stand-in/world.ts';
import type { Store } from '../../src/store/store.ts';

const GAMES_PER_COMMIT = 50;
const MOVES_PER_WHIM = 5;

/** Mostly the coach's move, so that reviews have a few mistakes to find. */
function playOut(opening: Play): Play {
  const { rules, coach } = opening.game;
  let play = opening;
  while (!isOver(play)) {
    const options = coach.appraise(play.state);
    const whim = randomInt(MOVES_PER_WHIM) === 0 && options[randomInt(options.length)];
    const next = makeMove(play, (whim || bestOf(rules, options)).move).play;
    if (!next) throw new Error('The coach offered an illegal move');
    play = next;
  }
  return play;
}

export interface Career {
  readonly record: PlayerRecord;
  /** Of older games, oldest first. */
  readonly pages: readonly (readonly Session[])[];
}

/** Really plays each kind of game in turn, and gives the records that this leaves. */
export async function playCareer(
  store: Store,
  calendar: Calendar,
  user: string,
  games: number,
): Promise<Career> {
  const schedule = Array.from({ length: games }, (_, at) => GAMES[at % GAMES.length] ?? []).flat();
  for (let from = 0; from < games; from += GAMES_PER_COMMIT) {
    await store.update(user, async (tx) => {
      for (const game of schedule.slice(from, from + GAMES_PER_COMMIT)) {
        const player = await Player.open(tx, user);
        const play = playOut(startPlay(game, randomSeed(), { mode: SOLO, server: GUILD_ID }));
        player.finish(play.session, calendar.now());
        await countGame(tx, { calendar, secret: 'bench' }, player, play, 'grades');
      }
    });
  }
  return store.update(user, async (tx) => {
    const { record } = await Player.open(tx, user);
    const pages = await openPages(tx, user, record.pages);
    return { record, pages: pages.map(({ value }) => value ?? []) };
  });
}
