import { join } from 'node:path';
import type { User } from '../../src/playground/stand-in/types.ts';
import { type Arena, openArena, scratchFolder } from '../harness/arena.ts';
import { tavern } from '../harness/contenders.ts';
import { figure, medianOf, printTable } from '../harness/figures.ts';
import type { Options } from '../harness/options.ts';
import { MOST_CHALLENGERS } from '../interactions/challenge.ts';
import { stopwatch, type Timing } from '../interactions/stopwatch.ts';
import { fillStore, playHistories } from '../interactions/stores.ts';
import { tour, tournament } from '../interactions/tour.ts';
import { Seat, userNumbered } from '../players/seat.ts';

type Asker = 'newcomer' | 'veteran';

/** Tavern on one size of store, and what was timed there. */
interface Venue {
  readonly arena: Arena;
  readonly timings: Record<Asker | 'warmUp', Timing[]>;
}

const longestHold = (timings: readonly Timing[]): number =>
  Math.max(...timings.map(({ holdMs }) => holdMs));

function printTimings(title: string, small: Timing[], large: Timing[]): void {
  const names = [...new Set([...small, ...large].map(({ name }) => name))].sort();
  printTable(
    title,
    [
      'interaction',
      'times',
      'small',
      'large',
      'large ÷ small',
      'usual hold',
      'longest: small',
      'large',
    ],
    names.map((name) => {
      const inSmall = small.filter((timing) => timing.name === name);
      const inLarge = large.filter((timing) => timing.name === name);
      return [
        name,
        figure(inSmall.length + inLarge.length),
        figure(medianOf(inSmall, 'answerMs'), 2),
        figure(medianOf(inLarge, 'answerMs'), 2),
        figure(medianOf(inLarge, 'answerMs') / medianOf(inSmall, 'answerMs'), 2),
        figure(medianOf([...inSmall, ...inLarge], 'holdMs'), 1),
        figure(longestHold(inSmall), 1),
        figure(longestHold(inLarge), 1),
      ];
    }),
  );
}

function visit({ arena, timings }: Venue, as: Asker | 'warmUp', users: User[]): Promise<void> {
  const [asker, ...rivals] = users.map((user) => new Seat(arena, user));
  if (!asker) throw new Error('A tour needs a player');
  return tour(asker, stopwatch(arena.bot, timings[as]), rivals);
}

export async function interactions(options: Options): Promise<void> {
  const { samples, smallStore, largeStore, veteranGames, profile } = options;
  const challengers = Math.max(2, Math.min(options.players, MOST_CHALLENGERS));
  await using stack = new AsyncDisposableStack();
  const folder = await scratchFolder(stack);
  const urlOf = (name: string): string => `sqlite://${join(folder, `${name}.sqlite`)}`;
  let usersTaken = Math.max(smallStore, largeStore);
  const newUser = (): User => userNumbered(usersTaken++);
  const newUsers = (length: number): User[] => Array.from({ length }, newUser);
  const veterans = newUsers(samples + challengers);
  const histories = await playHistories(urlOf('histories'), veteranGames);
  // Before any bot starts, as filling would hold up the stand-in's heartbeats.
  await fillStore(urlOf('small'), histories, smallStore, veterans);
  await fillStore(urlOf('large'), histories, largeStore, veterans);

  async function openVenue(size: string): Promise<Venue> {
    const contender = { ...tavern, name: `tavern-${size}`, databaseUrl: urlOf(size) };
    const arena = await openArena(stack, contender, { profile, part: 'interactions' });
    const venue = { arena, timings: { warmUp: [], newcomer: [], veteran: [] } };
    await visit(venue, 'warmUp', newUsers(challengers));
    return venue;
  }

  const small = await openVenue('small');
  const large = await openVenue('large');
  for (let sample = 0; sample < samples; sample++) {
    for (const venue of [small, large]) {
      await visit(venue, 'newcomer', newUsers(challengers));
      await visit(venue, 'veteran', veterans.slice(sample, sample + challengers));
    }
  }
  for (const { arena, timings } of [small, large]) {
    await tournament(new Seat(arena, newUser()), stopwatch(arena.bot, timings.newcomer), 'ten');
    for (const veteran of veterans.slice(0, 1)) {
      await tournament(new Seat(arena, veteran), stopwatch(arena.bot, timings.veteran), 'classic');
    }
  }

  const sizes = `median ms to answer with ${smallStore} (small) and ${largeStore} (large) stored`;
  printTimings(`A new player: ${sizes}`, small.timings.newcomer, large.timings.newcomer);
  printTimings(
    `After ${veteranGames} games: ${sizes}`,
    small.timings.veteran,
    large.timings.veteran,
  );
  const cold = [...small.timings.warmUp, ...large.timings.warmUp];
  const worst = cold.reduce((a, b) => (b.holdMs > a.holdMs ? b : a));
  console.log('\nA hold is the longest gap, in ms, between the ticks of a 1 ms timer in the bot.');
  console.log(`The longest during the warm-up was ${figure(worst.holdMs, 1)} (${worst.name}).`);
}
