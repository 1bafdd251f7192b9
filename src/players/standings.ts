import { z } from 'zod';
import type { Storage } from '../store/chores.ts';
import type { Kind } from '../store/codec.ts';
import { LEVEL, type Listing } from '../store/lists.ts';
import type { Handle, Transaction } from '../store/transaction.ts';
import type { Named } from '../ui/names.ts';
import { about } from './about.ts';
import {
  type Average,
  averageSchema,
  neededFor,
  type Result,
  type Season,
  tenthsOf,
  withResult,
} from './averages.ts';
import { openMarker } from './markers.ts';
import { STANDING_2 } from './upgrades.ts';

/** Lifts everyone with enough games above everyone without. */
const QUALIFIED = 100_000;
const FOR_EVER = Number.MAX_SAFE_INTEGER;

const standingSchema = z.object({
  user: z.string(),
  /** The display name, as last seen in this server. */
  name: z.string().optional(),
  server: z.string(),
  averages: z.array(averageSchema),
  /** A manager took the player off this server's leaderboards. */
  removed: z.boolean().optional(),
  /** Upgraded, and not yet entered in this release's lists. */
  unlisted: z.boolean().optional(),
});

type Standing = z.infer<typeof standingSchema>;

const listOf = (server: string, { ranking, span, since }: Season): string =>
  `board:${server}:${ranking}:${span}:${since}`;

const isQualified = (average: Average): boolean => average.games >= neededFor(average);
const levelOf = (average: Average): number =>
  tenthsOf(average) + (isQualified(average) ? QUALIFIED : 0);

const listing = (server: string, average: Average): Listing => ({
  list: listOf(server, average),
  score: levelOf(average) * LEVEL + Math.min(average.games, LEVEL - 1),
  ranked: true,
});

const shownAverages = ({ averages, removed, unlisted }: Standing): Average[] =>
  removed || unlisted ? [] : averages.filter(({ games }) => games > 0);

/** One player's averages in one server. */
export const STANDING: Kind<Standing> = {
  name: 'standing',
  version: 3,
  schema: standingSchema,
  upgrades: { 2: STANDING_2 },
  listings: (standing) => [
    about('standing', standing.user),
    ...shownAverages(standing).map((average) => listing(standing.server, average)),
  ],
};

export interface OpenStanding {
  readonly handle: Handle<Standing>;
  /** Set while the player is off this server's leaderboards. It outlasts their standing. */
  readonly removal: Handle<number>;
  /** Makes the standing, if there is none. */
  change(fields: Partial<Standing>): void;
}

export async function openStanding(
  tx: Transaction,
  { secret }: Pick<Storage, 'secret'>,
  server: string,
  user: string,
): Promise<OpenStanding> {
  const [handle, removal] = await Promise.all([
    tx.open(STANDING, server, user),
    openMarker(tx, secret, `${server} removed ${user}`),
  ]);
  function change(fields: Partial<Standing>): void {
    if (!handle.value) removal.expectUnchanged();
    const removed = removal.value !== undefined || undefined;
    handle.set({
      user,
      server,
      averages: [],
      ...handle.value,
      unlisted: undefined,
      removed,
      ...fields,
    });
  }
  return { handle, removal, change };
}

/** False if the player was that way already. */
export function setRemoved({ handle, removal, change }: OpenStanding, isRemoved: boolean): boolean {
  if (isRemoved === (removal.value !== undefined)) return false;
  removal.set(isRemoved ? FOR_EVER : undefined);
  if (handle.value) change({});
  else handle.expectUnchanged();
  return true;
}

export interface Credit extends Result {
  readonly user: string;
  /** For a player whose name the server may not have learned yet. */
  readonly name?: string;
  /** Undefined outside a server, where nothing is ranked. */
  readonly server: string | undefined;
}

export async function addCredit(
  tx: Transaction,
  services: Pick<Storage, 'secret' | 'calendar'>,
  credit: Credit,
): Promise<void> {
  if (credit.server === undefined) return;
  const { handle, change } = await openStanding(tx, services, credit.server, credit.user);
  change({
    name: credit.name ?? handle.value?.name,
    averages: withResult(handle.value?.averages ?? [], credit, services.calendar.today().day),
  });
}

export interface Placed extends Named {
  /** Equal figures share a place. Undefined for a player who needs more games. */
  readonly place: number | undefined;
  readonly figure: number;
  readonly games: number;
}

const averageIn = (
  standing: Standing | undefined,
  { ranking, span, since }: Season,
): Average | undefined =>
  standing &&
  shownAverages(standing).find(
    (each) => each.ranking === ranking && each.span === span && each.since === since,
  );

const placeOf = ({ user, name }: Standing, average: Average, above: number): Placed => ({
  user,
  name,
  place: isQualified(average) ? above + 1 : undefined,
  figure: tenthsOf(average) / 10,
  games: average.games,
});

export async function readLeaders(
  tx: Transaction,
  server: string,
  season: Season,
  limit: number,
): Promise<Placed[]> {
  const leaders = (await tx.top(STANDING, listOf(server, season), limit))
    .flatMap(({ value: standing }) => {
      const average = averageIn(standing, season);
      return standing && average ? [{ standing, average, level: levelOf(average) }] : [];
    })
    // A standing may have changed since the list was read.
    .sort((a, b) => b.level - a.level || b.average.games - a.average.games);
  return leaders.map(({ standing, average, level }) =>
    placeOf(
      standing,
      average,
      leaders.findIndex((other) => other.level === level),
    ),
  );
}

export async function readOwnPlace(
  tx: Transaction,
  server: string,
  season: Season,
  user: string,
): Promise<Placed | undefined> {
  const { value: standing } = await tx.open(STANDING, server, user);
  const average = averageIn(standing, season);
  if (!standing || !average) return undefined;
  return placeOf(standing, average, await tx.countAbove(listOf(server, season), levelOf(average)));
}

export const countPlayers = (tx: Transaction, server: string, season: Season): Promise<number> =>
  tx.countAbove(listOf(server, season), -1);
