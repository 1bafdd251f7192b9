import { setTimeout as sleep } from 'node:timers/promises';
import { type Click, Seat, userNumbered } from '../players/seat.ts';
import type { Arena } from './arena.ts';

export interface Load {
  readonly seconds?: number;
  readonly clicks?: number;
  /** Over all players. Without it, each clicks again as soon as the board changes. */
  readonly perSecond?: number;
  /** The players' first clicks are spread over this long. */
  readonly staggerMs?: number;
}

export interface Round {
  readonly clicks: number;
  readonly perSecond: number;
  readonly cpuMsPerClick: number;
  readonly requestsPerClick: number;
  readonly latenciesMs: readonly number[];
}

/** Keeps every player clicking until the load is done, and gives how long each click took. */
export async function keepClicking(players: readonly Click[], load: Load): Promise<number[]> {
  const { seconds = Infinity, clicks = Infinity, perSecond, staggerMs = 0 } = load;
  const start = performance.now();
  const end = start + seconds * 1000;
  const latenciesMs: number[] = [];
  let begun = 0;

  async function play(click: Click, index: number): Promise<void> {
    if (staggerMs) await sleep((staggerMs * index) / players.length);
    while (begun < clicks && performance.now() < end) {
      const due = perSecond ? start + (begun * 1000) / perSecond : start;
      if (due >= end) return;
      begun++;
      const wait = due - performance.now();
      if (wait > 0) await sleep(wait);
      const sentAt = performance.now();
      await click();
      latenciesMs.push(performance.now() - sentAt);
    }
  }

  await Promise.all(players.map(play));
  return latenciesMs;
}

/** The players of one arena. Their games carry on from round to round. */
export class Crowd {
  readonly arena: Arena;
  readonly #players: Click[];

  static async gather(arena: Arena, size: number): Promise<Crowd> {
    const { firstPlayer = 0, newPlayer } = arena.contender;
    const seats = Array.from(
      { length: size },
      (_, at) => new Seat(arena, userNumbered(firstPlayer + at)),
    );
    return new Crowd(arena, await Promise.all(seats.map(newPlayer)));
  }

  private constructor(arena: Arena, players: Click[]) {
    this.arena = arena;
    this.#players = players;
  }

  async play(load: Load): Promise<Round> {
    const { bot, discord, contender } = this.arena;
    const before = await bot.usage();
    const requestsBefore = discord.requestCount;
    const start = performance.now();
    const latenciesMs = await keepClicking(this.#players, load);
    const seconds = (performance.now() - start) / 1000;
    const after = await bot.usage();
    const [refusal] = discord.refusals;
    if (refusal) throw new Error(`${contender.name} was refused: ${JSON.stringify(refusal)}`);

    const clicks = latenciesMs.length;
    return {
      clicks,
      perSecond: clicks / seconds,
      cpuMsPerClick: (after.cpuMs - before.cpuMs) / clicks,
      requestsPerClick: (discord.requestCount - requestsBefore) / clicks,
      latenciesMs,
    };
  }
}

/** One round each, over and over, so that a busy spell on the host hits every bot alike. */
export async function interleave<Entrant, Result>(
  entrants: readonly Entrant[],
  rounds: number,
  measure: (entrant: Entrant) => Promise<Result>,
): Promise<Map<Entrant, Result[]>> {
  const results = new Map(entrants.map((entrant): [Entrant, Result[]] => [entrant, []]));
  for (let round = 0; round < rounds; round++) {
    for (const [entrant, own] of results) own.push(await measure(entrant));
  }
  return results;
}
