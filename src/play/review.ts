import type { Action } from '../context.ts';
import { type Decision, describeCost, figure, isPerfect, verdictOf } from '../games/coach.ts';
import type { Game } from '../games/game.ts';
import { asPlayer } from '../players/as-player.ts';
import { FINISHED_GAMES_KEPT } from '../players/history.ts';
import { chart } from '../ui/chart.ts';
import { type Block, type Card, card, DIVIDER, text } from '../ui/components.ts';
import { whisper } from '../ui/reply.ts';
import { count } from '../ui/words.ts';
import { analysisOf, isOver, type Play, resume, type Session } from './session.ts';

const DECISIONS_REVIEWED = 3;

const mistake = ({ coach }: Game, { state, played, best, cost }: Decision): Block =>
  text(
    `**${coach.describePosition(state)}**`,
    `You played: ${coach.describeMove(state, played)}`,
    `Best was: ${coach.describeMove(state, best)}`,
    `Cost: ${describeCost(coach, cost)}`,
  );

export function reviewCard(play: Play): Card {
  const [game, analysis] = [play.game, analysisOf(play)];
  const { coach } = game;
  const { outlook, decisions } = analysis;
  const costliest = decisions
    .filter(({ cost }) => cost > 0)
    .toSorted((a, b) => b.cost - a.cost)
    .slice(0, DECISIONS_REVIEWED);
  const perfect = decisions.filter(isPerfect).length;
  const summary =
    decisions.length === 0
      ? 'There were no decisions to review.'
      : `**${perfect} of ${count(decisions.length, 'decision')} perfect.**`;

  const outlookChart = text(
    `**${coach.measure.outlook}**`,
    chart(outlook, (value) => figure(coach, value)),
    game.hasChoices &&
      "-# A cost is how much worse a choice does than the best one, on average. The chart starts at perfect play's average; luck and choices move it from there.",
  );

  return card(
    game.colour,
    text(`### 🔍 Review · ${game.title}`, verdictOf(game.rules, coach, analysis)),
    DIVIDER,
    text(summary, costliest.length > 0 && 'These cost you the most:'),
    ...costliest.map((decision) => mistake(game, decision)),
    ...(new Set(outlook).size > 1 ? [DIVIDER, outlookChart] : []),
  );
}

export const review: Action = (context, [sessionId = '', occasion = '']) =>
  asPlayer(context, async (player, tx) => {
    const keptByModes = (): Promise<(Session | undefined)[]> =>
      Promise.all(context.services.modes.map((mode) => mode.recall?.(tx, player.id, occasion)));
    const isAsked = (session: Session | undefined): boolean => session?.id === sessionId;
    const session = (await player.findSession(isAsked)) ?? (await keptByModes()).find(isAsked);
    if (!session)
      return whisper(
        `That game is too old to review: only your last ${FINISHED_GAMES_KEPT} are kept.`,
      );
    const play = resume(session);
    if (!isOver(play)) return whisper('The review opens when the game ends.');
    return whisper(reviewCard(play));
  });
