import { messageOf } from '../base/errors.ts';
import { type Decision, isPerfect } from '../games/coach.ts';
import { describeFigures, describeKind, describeValue } from '../games/commentary.ts';
import { titleOf } from '../games/game.ts';
import { kindOf, weighMistakes } from '../games/ranking.ts';
import { describeReason } from '../games/reason.ts';
import { FINISHED_GAMES_KEPT } from '../players/history.ts';
import {
  analysisOf,
  asCounted,
  isOver,
  type Play,
  resume,
  type Session,
} from '../players/session.ts';
import type { Say } from '../text/say.ts';
import {
  type Block,
  type Button,
  button,
  card,
  type Line,
  picture,
  rows,
  text,
} from '../ui/components.ts';
import { customId } from '../ui/custom-id.ts';
import { privately, type Reply, redraw, type Show } from '../ui/reply.ts';
import { asPlayer } from './as-player.ts';
import { positionOf } from './board.ts';
import type { Action, Context } from './context.ts';
import { inReviewQueue, isQueueShort } from './review-queue.ts';

const PICTURE_NAME = 'review.png';
/** For the worst mistakes. Numbers would read like turns. */
const MARKS = ['A', 'B', 'C'];

const reviewId = (action: string, { user }: Context, { session }: Play, at = 0): string =>
  customId(action, user, session.id, session.occasion, at);

/** What features offer to do with a reviewed game's mistakes. */
const offers = (context: Context, play: Play, mistake: Decision | undefined): Button[] =>
  context.services.features.flatMap(
    (each) => (mistake && each.offerOnReview?.(context, play, mistake)) ?? [],
  );

function pictureInWords(say: Say, play: Play): string {
  const { outlook } = analysisOf(play);
  const shown = (value = 0): string => describeValue(say, play.game, value);
  return say('review.picture', {
    what: say(play.game.commentary.outlook),
    start: shown(outlook[0]),
    low: shown(Math.min(...outlook)),
    high: shown(Math.max(...outlook)),
    end: shown(outlook.at(-1)),
  });
}

/** Undefined on a host that cannot load the drawing library. */
async function drawPicture({ say, services }: Context, play: Play): Promise<Buffer | undefined> {
  const analysis = analysisOf(play);
  // The drawing library takes 25 MB, which a bot that is never asked for a review has no need of.
  const drawing = await import('../ui/outlook-picture.ts').catch(
    (error) =>
      void services.warn(
        `Reviews have no picture, as @napi-rs/canvas cannot load: ${messageOf(error)}`,
      ),
  );
  const { serious, slight } = weighMistakes(play.game, analysis);
  return drawing?.drawOutlook({
    values: analysis.outlook,
    mistakes: [...serious, ...slight].map(({ index, cost }) => ({ at: index + 1, cost })),
    marks: MARKS.slice(0, serious.length),
    lowerIsBetter: play.game.rules.lowerIsBetter,
    label: (value) => describeValue(say, play.game, value),
  });
}

function costliestHabit(say: Say, { game }: Play, mistakes: readonly Decision[]): Line {
  const costOf = (some: readonly Decision[]): number =>
    some.reduce((sum, { cost }) => sum + cost, 0);
  const [worst] = [...Map.groupBy(mistakes, (each) => kindOf(game, each))].sort(
    (a, b) => costOf(b[1]) - costOf(a[1]),
  );
  return worst && say('review.habit', { habit: describeKind(say, game, worst[0]) });
}

function choices(context: Context, play: Play, hasPicture: boolean): Block[] {
  const { say } = context;
  const analysis = analysisOf(play);
  const { decisions } = analysis;
  const { serious, slight } = weighMistakes(play.game, analysis);
  const stepThrough = button(
    say('review.all', { mistakes: serious.length }),
    reviewId('mistakes', context, play),
    { style: 'primary' },
  );
  return [
    text(
      hasPicture &&
        `-# ${say('review.legend', { what: say(play.game.commentary.outlook), mistakes: serious.length })}`,
      costliestHabit(say, play, serious),
      `-# ${say('review.decisions', { decisions: decisions.length, perfect: decisions.filter(isPerfect).length })}${slight.length > 0 ? ` ${say('review.slight', { slips: slight.length })}` : ''}`,
    ),
    ...(serious.length > 0 ? rows([stepThrough, ...offers(context, play, serious[0])]) : []),
  ];
}

async function summary(context: Context, play: Play): Promise<Reply> {
  const { say } = context;
  const { game, state } = play;
  const title = `### 🔍 ${say('board.review')} · ${titleOf(say, game)}`;
  if (!game.hasChoices)
    return privately(
      card(game.colour, text(title, say('verdict.allLuck'), game.view.story?.(state, say))),
    );
  const analysis = analysisOf(play);
  const data =
    new Set(analysis.outlook).size > 1 && isQueueShort() && (await drawPicture(context, play));
  const reply = privately(
    card(
      game.colour,
      text(title, describeFigures(say, game, analysis)),
      ...(data ? [picture(PICTURE_NAME, pictureInWords(say, play))] : []),
      ...choices(context, play, Boolean(data)),
    ),
  );
  return data ? { ...reply, files: [{ name: PICTURE_NAME, data }] } : reply;
}

function mistakeCard(context: Context, play: Play, at: number, show: Show): Reply {
  const { say } = context;
  const { game } = play;
  const { serious: mistakes } = weighMistakes(game, analysisOf(play));
  const mistake = mistakes[at];
  if (!mistake) return privately(say('review.outdated'));
  const turn = (label: string, to: number): Button =>
    button(label, reviewId('mistake', context, play, to));
  return show(
    card(
      game.colour,
      text(
        `### 🔍 ${say('review.mistake', { number: at + 1, mistakes: mistakes.length })}${MARKS[at] ? ` (${MARKS[at]})` : ''}`,
      ),
      ...positionOf(context, { ...play, state: mistake.state }),
      text(describeReason(say, game, mistake, 'yours')),
      ...rows([
        ...(at > 0 ? [turn(say('review.previous'), at - 1)] : []),
        ...(mistakes[at + 1] ? [turn(say('review.next'), at + 1)] : []),
        ...offers(context, play, mistake),
      ]),
    ),
  );
}

/** The picture is drawn outside the transaction, so that the player's next move does not wait for it. */
const onFinished =
  (act: (context: Context, play: Play, at: number) => Promise<Reply> | Reply): Action =>
  async (context, [sessionId = '', occasion = '', at]) => {
    const session = await asPlayer(context, async (player, tx) => {
      const keptByFeatures = (): Promise<(Session | undefined)[]> =>
        Promise.all(
          context.services.features.map((each) => each.recall?.(tx, player.id, occasion)),
        );
      const isAsked = (each: Session | undefined): boolean => each?.id === sessionId;
      return (await player.findSession(isAsked)) ?? (await keptByFeatures()).find(isAsked);
    });
    if (!session) return privately(context.say('review.gone', { games: FINISHED_GAMES_KEPT }));
    const play = asCounted(resume(session));
    return isOver(play) || session.stopped
      ? act(context, play, Number(at))
      : privately(context.say('review.notYet'));
  };

export const review: Action = (context, args, value) =>
  inReviewQueue(context, async () => onFinished(summary)(context, args, value));

export const REVIEW_ACTIONS: Readonly<Record<string, Action>> = {
  review,
  // A new message, as editing a picture out of one and back in is not reliable.
  mistakes: onFinished((context, play, at) => mistakeCard(context, play, at, privately)),
  mistake: onFinished((context, play, at) => mistakeCard(context, play, at, redraw)),
};
