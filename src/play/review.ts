import type { Action, Context } from '../context.ts';
import { chanceFrom } from '../games/chance.ts';
import { type Decision, describeCost, figure, isPerfect, verdictOf } from '../games/coach.ts';
import type { Game } from '../games/game.ts';
import { mistakesIn, playPerfectly, reasonFor } from '../games/teaching.ts';
import { asPlayer } from '../players/as-player.ts';
import { FINISHED_GAMES_KEPT } from '../players/history.ts';
import {
  type Block,
  type Button,
  button,
  card,
  DIVIDER,
  picture,
  rows,
  text,
} from '../ui/components.ts';
import { customId } from '../ui/custom-id.ts';
import { NOT_UNDERSTOOD, type Reply, redraw, type Show, whisper } from '../ui/reply.ts';
import { count } from '../ui/words.ts';
import { positionOf } from './board.ts';
import { analysisOf, isOver, type Play, resume, type Session } from './session.ts';

const PICTURE_NAME = 'review.png';

const reviewId = (action: string, { user }: Context, { session }: Play, at = 0): string =>
  customId(action, user, session.id, session.occasion, at);

/** What other modes offer to do with a reviewed game's mistakes. */
const offers = (context: Context, play: Play): Button[] =>
  context.services.modes.flatMap((mode) => mode.offerOnReview?.(context.user, play) ?? []);

function explained(game: Game, mistake: Decision): Block[] {
  const { coach } = game;
  const { state, played, best } = mistake;
  return [
    text(
      `You played: **${coach.describeMove(state, played)}**`,
      `Best was: **${coach.describeMove(state, best)}**`,
    ),
    text(reasonFor(game, mistake)),
  ];
}

function pictureInWords(play: Play): string {
  const { coach } = play.game;
  const analysis = analysisOf(play);
  const { outlook, cost } = analysis;
  const [start, low, high, end] = [
    outlook[0],
    Math.min(...outlook),
    Math.max(...outlook),
    outlook.at(-1),
  ].map((value = 0) => figure(coach, value));
  const mistakes = mistakesIn(analysis).length;
  const lost =
    mistakes > 0
      ? ` The line drops straight down at ${count(mistakes, 'mistake')}, by ${describeCost(coach, cost)} in all.`
      : '';
  return `${coach.measure.outlook}: ${start} at the start, between ${low} and ${high} on the way, and ${end} at the end.${lost}`;
}

async function drawPicture(play: Play): Promise<Buffer> {
  const analysis = analysisOf(play);
  // The drawing library takes 25 MB, which a bot that is never asked for a review has no need of.
  const { drawOutlook } = await import('../ui/outlook-picture.ts');
  return drawOutlook({
    values: analysis.outlook,
    mistakes: mistakesIn(analysis).map(({ index, cost }) => ({ at: index + 1, cost })),
    lowerIsBetter: play.game.rules.lowerIsBetter,
    label: (value) => figure(play.game.coach, value),
  });
}

function worstMistake(context: Context, play: Play, mistakes: readonly Decision[]): Block[] {
  const [worst] = mistakes.toSorted((a, b) => b.cost - a.cost);
  if (!worst) return [];
  return [
    DIVIDER,
    text(
      `**The costliest was mistake ${mistakes.indexOf(worst) + 1}**`,
      `-# ${play.game.coach.describePosition(worst.state)}`,
    ),
    ...explained(play.game, worst),
    ...rows([
      button('See every mistake', reviewId('mistakes', context, play), { style: 'primary' }),
      ...offers(context, play),
    ]),
  ];
}

async function summary(context: Context, play: Play): Promise<Reply> {
  const { game, session } = play;
  const analysis = analysisOf(play);
  const { decisions, outlook, result } = analysis;
  const perfect =
    game.hasChoices && result !== null && playPerfectly(game, chanceFrom(session.seed));
  const hasPicture = new Set(outlook).size > 1;
  const described = pictureInWords(play);
  const reply = whisper(
    card(
      game.colour,
      text(`### 🔍 Review · ${game.title}`, verdictOf(game.rules, game.coach, analysis)),
      text(
        decisions.length === 0
          ? 'There were no decisions to review.'
          : `**${decisions.filter(isPerfect).length} of ${count(decisions.length, 'decision')} perfect.**`,
        perfect &&
          `Perfect play on the same luck: **${game.coach.describeResult(perfect.result)}**\n-# It is best on average, and not in every game.`,
      ),
      ...(hasPicture ? [picture(PICTURE_NAME, described), text(`-# ${described}`)] : []),
      ...worstMistake(context, play, mistakesIn(analysis)),
    ),
  );
  return hasPicture
    ? { ...reply, files: [{ name: PICTURE_NAME, data: await drawPicture(play) }] }
    : reply;
}

function mistakeCard(context: Context, play: Play, at: number, show: Show): Reply {
  const { game } = play;
  const mistakes = mistakesIn(analysisOf(play));
  const mistake = mistakes[at];
  if (!mistake) return NOT_UNDERSTOOD;
  const turn = (label: string, to: number): Button =>
    button(label, reviewId('mistake', context, play, to), { disabled: !mistakes[to] });
  return show(
    card(
      game.colour,
      text(
        `### 🔍 Mistake ${at + 1} of ${mistakes.length}`,
        `-# ${game.coach.describePosition(mistake.state)}`,
      ),
      ...positionOf(context, { ...play, state: mistake.state }),
      DIVIDER,
      ...explained(game, mistake),
      ...rows([turn('Previous', at - 1), turn('Next', at + 1), ...offers(context, play)]),
    ),
  );
}

/** The picture is drawn outside the transaction, so that the player's next move does not wait for it. */
const onFinished =
  (act: (context: Context, play: Play, at: number) => Promise<Reply> | Reply): Action =>
  async (context, [sessionId = '', occasion = '', at]) => {
    const session = await asPlayer(context, async (player, tx) => {
      const keptByModes = (): Promise<(Session | undefined)[]> =>
        Promise.all(context.services.modes.map((mode) => mode.recall?.(tx, player.id, occasion)));
      const isAsked = (each: Session | undefined): boolean => each?.id === sessionId;
      return (await player.findSession(isAsked)) ?? (await keptByModes()).find(isAsked);
    });
    if (!session)
      return whisper(
        `That game is no longer on record. Your last ${FINISHED_GAMES_KEPT} are kept.`,
      );
    const play = resume(session);
    return isOver(play)
      ? act(context, play, Number(at))
      : whisper('The review opens when the game ends.');
  };

export const review: Action = onFinished(summary);

export const REVIEW_ACTIONS: Readonly<Record<string, Action>> = {
  review,
  // A new message, as editing a picture out of one and back in is not reliable.
  mistakes: onFinished((context, play, at) => mistakeCard(context, play, at, whisper)),
  mistake: onFinished((context, play, at) => mistakeCard(context, play, at, redraw)),
};
