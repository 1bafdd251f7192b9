import { DICE_GAMES } from '../../games/yahtzee/index.ts';
import { findRuleSet } from '../../games/yahtzee/rule-sets.ts';
import { OPENINGS, openAllowance } from '../../play/allowances.ts';
import { asPlayer } from '../../play/as-player.ts';
import type { Context } from '../../play/context.ts';
import type { Player } from '../../players/player.ts';
import { startPlay } from '../../players/session.ts';
import type { Transaction } from '../../store/transaction.ts';
import { NOBODY } from '../../ui/names.ts';
import { alreadyCounted, notUnderstood, privately, type Reply } from '../../ui/reply.ts';
import type { Computer } from './computers.ts';
import { bringHere, postTable } from './live.ts';
import {
  expiryOf,
  MOST_OPEN_TABLES,
  openTablesOf,
  type Seat,
  TABLE,
  type Table,
} from './record.ts';
import { saveTable } from './saving.ts';

const TAVERN_PLAYS: Computer = 'hard';

export const atTheLimit = ({ say }: Context): Reply =>
  privately(say('table.limit', { most: MOST_OPEN_TABLES }));

export async function tablesOf(tx: Transaction, { id }: Player, now: number): Promise<Table[]> {
  const handles = await tx.top(TABLE, openTablesOf(id), 2 * MOST_OPEN_TABLES);
  return handles.flatMap(({ value }) => (value && expiryOf(value) > now ? [value] : []));
}

type NewSeat = Pick<Seat, 'user' | 'name' | 'locale' | 'computer'>;

/** Each seat has dice of its own. */
export function seated(
  { services }: Context,
  table: Table,
  { user, name, locale, computer }: NewSeat,
): Table {
  const setting = { mode: TABLE.name, occasion: table.id };
  const { session } = startPlay(DICE_GAMES[table.rules], services.newSeed(), setting);
  return {
    ...table,
    seats: [
      ...table.seats,
      { user, name, locale, computer, session, pressed: services.calendar.now() },
    ],
  };
}

interface NewTable extends Pick<Table, 'rules' | 'barred'> {
  readonly computers: readonly Computer[];
  readonly stage: 'lobby' | 'playing';
}

/** The table takes its interaction's id, so a repeated delivery finds it already made. A reply is a refusal. */
export async function createTable(
  context: Context,
  tx: Transaction,
  player: Player,
  { computers, ...plan }: NewTable,
): Promise<Table | Reply> {
  const { interactionId: id, server, channel, locale, services } = context;
  const [open, allowance] = await Promise.all([
    tablesOf(tx, player, services.calendar.settledNow()),
    openAllowance(tx, context, OPENINGS),
    tx.open(TABLE, id),
  ]);
  const made = open.find((table) => table.id === id);
  if (made) return made;
  if (open.length >= MOST_OPEN_TABLES) return atTheLimit(context);
  if (allowance.refusal) return allowance.refusal;
  if (!player.games.claim(id)) return alreadyCounted(context.say);
  allowance.spend();
  const bare: Table = {
    id,
    server,
    channel,
    locale,
    mayPost: context.obstacleToPosting() === undefined,
    ...plan,
    seats: [],
    revision: 0,
    changed: 0,
  };
  const sitters = [context, ...computers.map((computer) => ({ user: NOBODY, computer }))];
  return saveTable(
    tx,
    services,
    sitters.reduce((sofar, sitter) => seated(context, sofar, sitter), bare),
  );
}

const WHY_NOBODY_JOINS = { 'bot-dm': 'table.inDm', 'no-external-apps': 'table.unseen' } as const;

async function openTable(
  context: Context,
  tx: Transaction,
  player: Player,
  plan: NewTable,
): Promise<Reply> {
  const { hidden } = context;
  const made = await createTable(context, tx, player, plan);
  if ('response' in made) return made;
  return postTable(context, made, {
    note: hidden && made.stage === 'lobby' ? (say) => say(WHY_NOBODY_JOINS[hidden]) : undefined,
  });
}

const rulesFor = (player: Player, variant: string | undefined): Table['rules'] | undefined =>
  findRuleSet(player.choose('yahtzee', variant)?.variant)?.name;

export const openLobby = (context: Context, variant: string | undefined): Promise<Reply> =>
  asPlayer(context, (player, tx) => {
    const rules = rulesFor(player, variant);
    return rules
      ? openTable(context, tx, player, { rules, computers: [], stage: 'lobby' })
      : notUnderstood(context.say);
  });

/** Starts a table against perfect play, or resumes the one that is open. */
export const playTavern = (context: Context, variant: string | undefined): Promise<Reply> =>
  asPlayer(context, async (player, tx) => {
    const { services } = context;
    const rules = rulesFor(player, variant);
    if (!rules) return notUnderstood(context.say);
    const open = await tablesOf(tx, player, services.calendar.settledNow());
    const begun = open.find(
      ({ seats, stage, ...table }) =>
        stage === 'playing' &&
        table.rules === (variant ?? table.rules) &&
        seats.length === 2 &&
        seats[1]?.computer === TAVERN_PLAYS,
    );
    if (begun) return bringHere(context, begun, (say) => say('table.resumed'));
    return openTable(context, tx, player, {
      rules,
      computers: [TAVERN_PLAYS],
      stage: 'playing',
    });
  });
