import {
  type Analysis,
  bestOf,
  type Decision,
  describeCost,
  figure,
  isPerfect,
  type Option,
  rounded,
  shortfall,
  verdictOf,
} from '../games/coach.ts';
import type { Game } from '../games/game.ts';
import { analysisOf, isOver, type Play, resume } from '../sessions/session.ts';
import { CHALLENGE, seatOf } from '../social/challenge.ts';
import { chart } from '../ui/chart.ts';
import { type Block, type Card, card, DIVIDER, text } from '../ui/components.ts';
import { count } from '../ui/words.ts';
import { mayHint } from './board.ts';
import { type Action, asPlayer } from './context.ts';
import { onBoard } from './moves.ts';
import { whisper } from './reply.ts';

const DECISIONS_REVIEWED = 3;

function hintCard({ game, state }: Play): Card {
  const { rules, coach } = game;
  const name = ({ move }: Option): string => coach.describeMove(state, move);
  const options = coach.appraise(state);
  const best = bestOf(rules, options);
  const key = ({ move }: Option): string => rules.canonical?.(state, move) ?? move;
  const others = options.filter((option) => key(option) !== key(best));

  function runnerUp(next: Option): Block {
    const cost = shortfall(rules, best.worth, next.worth);
    // From the rounded worths, so that the numbers shown add up.
    const shown = Math.abs(rounded(coach, best.worth) - rounded(coach, next.worth));
    const gap =
      cost === 0
        ? 'just as good'
        : `${describeCost(coach, shown / coach.measure.scale || Number.MIN_VALUE)} worse`;
    return text(`**Next best: ${name(next)}**`, `That ${coach.describeWorth(next.worth)}: ${gap}.`);
  }

  return card(
    game.colour,
    text('### 💡 Hint', `-# ${coach.describePosition(state)}`),
    text(`**Best: ${name(best)}**`, `With perfect play, that ${coach.describeWorth(best.worth)}.`),
    others.length > 0 ? runnerUp(bestOf(rules, others)) : text('Every move comes to the same.'),
    text('-# This game now counts as assisted: it cannot set a record or raise your ranking.'),
  );
}

const mistake = ({ coach }: Game, { state, played, best, cost }: Decision): Block =>
  text(
    `**${coach.describePosition(state)}**`,
    `You played: ${coach.describeMove(state, played)}`,
    `Best was: ${coach.describeMove(state, best)}`,
    `Cost: ${describeCost(coach, cost)}`,
  );

function reviewCard(game: Game, analysis: Analysis): Card {
  const { coach } = game;
  const { outlook, result } = analysis;
  // Without a result, ending early has no cost to show.
  const decisions = result === null ? analysis.decisions.slice(0, -1) : analysis.decisions;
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

const hint = onBoard(({ games, play }) => {
  if (!mayHint(play)) return whisper('There are no hints in this game.');
  if (play.game.rules.moves(play.state).length === 1) {
    return whisper('You have only one move, so there is nothing to hint at.');
  }
  if (!play.session.assisted) games.put({ ...play, session: { ...play.session, assisted: true } });
  return whisper(hintCard(play));
});

const review: Action = (context, [sessionId = '', challengeId]) =>
  asPlayer(context, async (player, tx) => {
    const challenge = challengeId ? (await tx.open(CHALLENGE, challengeId)).value : undefined;
    const finish = challenge && seatOf(challenge, player.id)?.finish;
    const play = finish ? resume(finish.session) : player.find(sessionId);
    if (!play) return whisper('That game is too old to review: only your last few are kept.');
    if (!isOver(play)) return whisper('The review opens when the game ends.');
    return whisper(reviewCard(play.game, analysisOf(play)));
  });

export const COACH_ACTIONS: Readonly<Record<string, Action>> = { hint, review };
