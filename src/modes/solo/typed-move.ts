// A move typed as a command's option goes to what the player last looked at, in any mode.

import type { Game } from '../../games/game.ts';
import { findGame } from '../../games/index.ts';
import { QUIT } from '../../games/rules.ts';
import { asPlayer } from '../../play/as-player.ts';
import { board } from '../../play/board.ts';
import { save } from '../../play/click.ts';
import type { Context } from '../../play/context.ts';
import { modeOf } from '../../play/mode.ts';
import { askQuit, tryMove } from '../../play/moves.ts';
import type { Player } from '../../players/player.ts';
import { gameOf, type Play, resume } from '../../players/session.ts';
import type { Transaction } from '../../store/transaction.ts';
import { alreadyCounted, notUnderstood, post, privately, type Reply } from '../../ui/reply.ts';
import { noteVariant, openGame, playable, SOLO, start } from './clicks.ts';

interface Typed {
  readonly command: string;
  readonly variant: string | undefined;
  readonly input: string;
}

/** Other modes' cards that have no open game, and that a typed move may be meant for. */
interface OtherCards {
  /** Answers the card in view. */
  answer(context: Context, tx: Transaction, player: Player, input: string): Promise<Reply>;
  /** Runs before a game is started. A reply takes its place. */
  beforeStart(
    context: Context,
    tx: Transaction,
    player: Player,
    command: string,
  ): Promise<Reply | undefined>;
}

interface Target {
  readonly game: Game;
  readonly open?: Play;
  readonly isOtherCard?: boolean;
}

/** What is in view, unless another variant is named. Then it is the player's own game of that. */
function targetOf(
  context: Context,
  player: Player,
  { command, variant }: Typed,
): Target | undefined {
  const named = player.choose(command, variant);
  if (!named) return undefined;
  const own = (game: Game): Target => ({ game, open: openGame(player, game) });
  const card = player.games.record?.inView;
  const isCardMeant = card && findGame(card.game)?.command === command;
  const session = isCardMeant ? undefined : playable(context, player, command).at(-1);
  const seen = isCardMeant ? card : session;
  if (!seen || (variant !== undefined && seen.game !== named.id)) return own(named);
  const game = gameOf(seen);
  if (session) return { game, open: resume(session) };
  return seen.mode === SOLO ? own(game) : { game, isOtherCard: true };
}

/** A board's title names its game, which is enough unless the move could have gone elsewhere. */
function whereItWent(
  context: Context,
  player: Player,
  { game, session, contest }: Play,
): string | false {
  const { services, say } = context;
  const place =
    contest?.caption ?? modeOf(services, session).caption?.(say, session) ?? say('solo.ownRound');
  return (
    playable(context, player, game.command).some(({ id }) => id !== session.id) &&
    say('solo.wentTo', { place })
  );
}

/** It starts a game if none is open. */
export function typeMove(context: Context, typed: Typed, others: OtherCards): Promise<Reply> {
  const { services, say } = context;
  return asPlayer(context, async (player, tx) => {
    const target = targetOf(context, player, typed);
    if (!target) return notUnderstood(say);
    if (target.isOtherCard) return others.answer(context, tx, player, typed.input);
    const { game, open } = target;
    const mode = modeOf(services, open?.session ?? { mode: SOLO });
    const play = open
      ? await (mode.beforeMove?.(tx, context, open, privately) ?? open)
      : start(context, player, game);
    if ('response' in play) return play;
    const { next, move, refusal } = tryMove(say, play, typed.input);
    if (refusal) return refusal;
    if (!open && move === QUIT) return privately(say('solo.nothingToEnd'));
    if (!player.games.claim(context.interactionId)) return alreadyCounted(say);
    const instead = !open && (await others.beforeStart(context, tx, player, typed.command));
    if (instead) return instead;

    const show = mode.isPrivate ? privately : post;
    // Only a mode with more at stake than the game itself has a warning of its own.
    if (move === QUIT && mode.quitWarning) return askQuit(context, play, show);
    if (!open) noteVariant(player, game);
    player.games.lookAway(game);
    const note = whereItWent(context, player, next);
    return save(tx, context, next, (saved) => show(board(context, saved, { note })));
  });
}
