import { setImmediate as nextTurn } from 'node:timers/promises';
import type { Day } from '../../base/calendar.ts';
import { randomId } from '../../base/random.ts';
import { QUIT } from '../../games/rules.ts';
import { asPlayer } from '../../play/as-player.ts';
import type { Action, Context } from '../../play/context.ts';
import { promptFor, tryMove } from '../../play/moves.ts';
import type { Player } from '../../players/player.ts';
import { gameOf, resume, type Session, unlessDamaged } from '../../players/session.ts';
import type { Handle, Transaction } from '../../store/transaction.ts';
import type { PlainKey } from '../../text/say.ts';
import {
  alreadyCounted,
  notUnderstood,
  privately,
  type Reply,
  redraw,
  type Show,
} from '../../ui/reply.ts';
import { practiceCard, practiceId } from './cards.ts';
import { freshPosition } from './fresh.ts';
import {
  afterAnswer,
  costOf,
  dueMistake,
  isWellAnswered,
  keepWorst,
  mistakesToPractise,
  oneEach,
  PRACTICE_GAMES,
} from './positions.ts';
import {
  type Mistake,
  NO_PRACTICE,
  PRACTICE,
  PRACTICE_TALLY,
  type Practice,
  type PracticeQuestion,
  playAt,
  type Wish,
} from './record.ts';

async function mistakesOf(session: Session): Promise<Mistake[]> {
  // Many reviews in one go would hold up other people's clicks.
  await nextTurn();
  return mistakesToPractise(resume(session));
}

/** Collected here and not when a game ends, so that only those who practise pay for it. */
async function withNewMistakes(
  player: Player,
  practice: Practice,
  wish: Wish,
  today: Day,
): Promise<Practice> {
  const finished = (await player.history()).filter(({ stopped }) => !stopped);
  const mistakes = [...practice.mistakes];
  for (const session of finished.filter(
    ({ id }) => id === wish.source || !practice.collected.includes(id),
  )) {
    mistakes.push(...((await unlessDamaged(mistakesOf(session))) ?? []));
  }
  return {
    mistakes: keepWorst(oneEach(mistakes, wish, today), wish),
    collected: finished.map(({ id }) => id),
  };
}

interface PracticeContext {
  readonly context: Context;
  readonly player: Player;
  readonly handle: Handle<Practice>;
  readonly show: Show;
}

function ask(
  { context, player, handle, show }: PracticeContext,
  practice: Practice,
  wish: Wish,
  note?: PlainKey,
): Reply {
  const { calendar, newSeed } = context.services;
  const id = randomId();
  const own = dueMistake(practice.mistakes, wish, calendar.today().day);
  const { source, game, seed, moves } = own ?? freshPosition(id, newSeed(), wish);
  const question = { id, source, game, seed, moves, isOwn: own !== undefined, wish };
  handle.set({ ...practice, question });
  player.games.lookAt(PRACTICE.name, gameOf({ game }));
  return show(practiceCard(context, question, note));
}

export const openPractice = (context: Context, wish: Wish): Promise<Reply> =>
  asPlayer(context, async (player, tx) => {
    const handle = await tx.open(PRACTICE, player.id);
    const practice = handle.value ?? NO_PRACTICE;
    if (!player.games.claim(context.interactionId) && practice.question)
      return privately(practiceCard(context, practice.question));
    const practising = { context, player, handle, show: privately };
    return ask(
      practising,
      await withNewMistakes(player, practice, wish, context.services.calendar.today().day),
      wish,
    );
  });

interface PracticeClick extends PracticeContext {
  readonly practice: Practice;
  readonly question: PracticeQuestion;
  readonly input: string;
}

/** A click on an earlier question only shows the present one, under `outdated`. */
const onQuestion =
  (act: (click: PracticeClick) => Reply, outdated?: PlainKey): Action =>
  (context, [id, arg = ''], value) =>
    asPlayer(context, async (player, tx) => {
      const handle = await tx.open(PRACTICE, player.id);
      const { value: practice } = handle;
      const question = practice?.question;
      if (!question) return privately(context.say('practice.gone'));
      if (question.id !== id) return redraw(practiceCard(context, question, outdated));
      return act({
        context,
        player,
        handle,
        practice,
        question,
        input: value ?? arg,
        show: redraw,
      });
    });

function moveOn(click: PracticeClick, note?: PlainKey): Reply {
  const { context, practice, question } = click;
  const { day } = context.services.calendar.today();
  const mistakes = afterAnswer(practice.mistakes, question, false, day);
  return ask(click, { ...practice, mistakes }, question.wish, note);
}

function answer(click: PracticeClick): Reply {
  const { context, player, handle, practice, question, input, show } = click;
  const play = playAt(question);
  const { game, state } = play;
  const { move, refusal } = tryMove(context.say, play, input);
  if (refusal) return refusal;
  if (move === QUIT) return moveOn(click, 'practice.quit');
  if (question.answer !== undefined) {
    const note = move === question.answer ? undefined : 'practice.answered';
    return show(practiceCard(context, question, note));
  }
  const cost = costOf(game, state, move);
  if (cost === undefined) return privately(context.say('practice.noMove'));

  const isWell = isWellAnswered(game, cost);
  const { answered, well } = player.notes(PRACTICE_TALLY);
  player.note(PRACTICE_TALLY, { answered: answered + 1, well: well + Number(isWell) });
  const marked = { ...question, answer: move };
  const mistakes = afterAnswer(
    practice.mistakes,
    question,
    isWell,
    context.services.calendar.today().day,
  );
  handle.set({ ...practice, mistakes, question: marked });
  return show(practiceCard(context, marked));
}

/** An answer typed as a command's option. */
export async function answerTyped(
  context: Context,
  tx: Transaction,
  player: Player,
  input: string,
): Promise<Reply> {
  const handle = await tx.open(PRACTICE, player.id);
  const { value: practice } = handle;
  const question = practice?.question;
  if (!question) return privately(context.say('practice.gone'));
  if (!player.games.claim(context.interactionId)) return alreadyCounted(context.say);
  if (question.answer !== undefined)
    return privately(practiceCard(context, question, 'practice.typedAgain'));
  return answer({ context, player, handle, practice, question, input, show: privately });
}

export const PRACTICE_ACTIONS: Readonly<Record<string, Action>> = {
  'practice-game': (context, [game, source, kind]) =>
    PRACTICE_GAMES.some(({ id }) => id === game)
      ? openPractice(context, { game, source, kind })
      : notUnderstood(context.say),
  'practice-move': onQuestion(answer, 'practice.outdated'),
  'practice-next': onQuestion(moveOn),
  'practice-prompt': onQuestion(
    ({ context, question }) =>
      promptFor(context.say, gameOf(question), practiceId(context, question, 'move')),
    'practice.outdated',
  ),
};
