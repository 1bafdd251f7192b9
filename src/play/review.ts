import { messageOf } from '../base/errors.ts';
import { chanceFrom } from '../games/chance.ts';
import { type Decision, isPerfect } from '../games/coach.ts';
import {
  describeCost,
  describeFigures,
  describeReason,
  describeValue,
} from '../games/commentary.ts';
import type { Game } from '../games/game.ts';
import { titleOf } from '../games/game.ts';
import { mistakesIn, playPerfectly, weighMistakes } from '../games/ranking.ts';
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
  DIVIDER,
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

const reviewId = (action: string, { user }: Context, { session }: Play, at = 0): string =>
  customId(action, user, session.id, session.occasion, at);

/** What features offer to do with a reviewed game's mistakes. */
const offers = (context: Context, play: Play, mistake: Decision | undefined): Button[] =>
  context.services.features.flatMap(
    (each) => (mistake && each.offerOnReview?.(context, play, mistake)) ?? [],
  );

function pictureInWords(say: Say, play: Play): string {
  const { game } = play;
  const analysis = analysisOf(play);
  const { outlook, cost } = analysis;
  const shown = (value = 0): string => describeValue(say, game, value);
  return say('review.picture', {
    what: say(game.commentary.outlook),
    start: shown(outlook[0]),
    low: shown(Math.min(...outlook)),
    high: shown(Math.max(...outlook)),
    end: shown(outlook.at(-1)),
    mistakes: mistakesIn(analysis).length,
    way: game.rules.lowerIsBetter ? 'up' : 'down',
    cost: describeCost(say, game, cost),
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
    numbered: serious.length,
    lowerIsBetter: play.game.rules.lowerIsBetter,
    label: (value) => describeValue(say, play.game, value),
  });
}

/** Sums up the mistakes that a review does not step through. */
function slightLine(say: Say, game: Game, slight: readonly Decision[]): Line {
  const total = slight.reduce((sum, { cost }) => sum + cost, 0);
  const cost = describeCost(say, game, total);
  return slight.length > 0 && say('review.slight', { slips: slight.length, cost });
}

const legend = (say: Say, play: Play): Block =>
  text(
    `-# ${say('review.legend', { what: say(play.game.commentary.outlook), mistakes: mistakesIn(analysisOf(play)).length })}`,
  );

function choices(context: Context, play: Play): Block[] {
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
      say('review.decisions', {
        decisions: decisions.length,
        perfect: decisions.filter(isPerfect).length,
      }),
      slightLine(say, play.game, slight),
    ),
    ...(serious.length > 0 ? rows([stepThrough, ...offers(context, play, serious[0])]) : []),
  ];
}

/** Left out after a perfect game, in which an equally good line would only seem to do better. */
function perfectLine(say: Say, play: Play): Line {
  const { game, session } = play;
  const { result, cost } = analysisOf(play);
  if (result === null || cost === 0) return false;
  const perfect = playPerfectly(game, chanceFrom(session.seed)).result;
  const didBetter = game.rules.lowerIsBetter ? result < perfect : result > perfect;
  const said = game.commentary.perfect(say, perfect);
  return didBetter ? `${said} ${say('review.luckier')}` : said;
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
      text(title, describeFigures(say, game, analysis), perfectLine(say, play)),
      ...(data ? [picture(PICTURE_NAME, pictureInWords(say, play)), legend(say, play)] : []),
      ...choices(context, play),
    ),
  );
  return data ? { ...reply, files: [{ name: PICTURE_NAME, data }] } : reply;
}

function mistakeCard(context: Context, play: Play, at: number, show: Show): Reply {
  const { say } = context;
  const { game } = play;
  const { serious: mistakes, slight } = weighMistakes(game, analysisOf(play));
  const mistake = mistakes[at];
  if (!mistake) return privately(say('review.outdated'));
  const rest = at === mistakes.length - 1 && slightLine(say, game, slight);
  const turn = (label: string, to: number): Button =>
    button(label, reviewId('mistake', context, play, to), { disabled: !mistakes[to] });
  return show(
    card(
      game.colour,
      text(
        `### 🔍 ${say('review.mistake', { number: at + 1, mistakes: mistakes.length })}`,
        `-# ${game.commentary.position(say, mistake.state)}`,
      ),
      ...positionOf(context, { ...play, state: mistake.state }),
      DIVIDER,
      text(
        say('review.played', { played: game.commentary.move(say, mistake.state, mistake.played) }),
        describeReason(say, game, mistake),
      ),
      ...(rest ? [text(`-# ${rest}`)] : []),
      ...rows([
        turn(say('review.previous'), at - 1),
        turn(say('review.next'), at + 1),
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
