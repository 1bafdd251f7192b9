import type { Action } from '../context.ts';
import { bestOf, describeCost, type Option, rounded, shortfall } from '../games/coach.ts';
import { type Block, type Card, card, text } from '../ui/components.ts';
import { privateBody, type Reply, whisper } from '../ui/reply.ts';
import { askOnBoard, mayHint, redrawBoard } from './board.ts';
import { type Click, onBoard } from './click.ts';
import type { Play } from './session.ts';

function hintCard({ game, state }: Play): Card {
  const { rules, coach } = game;
  const name = ({ move }: Option): string => coach.describeMove(state, move);
  const effect = ({ move }: Option): string => rules.canonical?.(state, move) ?? move;
  const options = coach.appraise(state);
  const best = bestOf(rules, options);
  const others = options.filter((option) => effect(option) !== effect(best));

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
  );
}

const whereHintsHelp = (act: (click: Click) => Reply): Action =>
  onBoard((click) => {
    const { game, state } = click.play;
    if (!mayHint(click.context, click.play)) return whisper('There are no hints in this game.');
    if (game.rules.moves(state).length > 1) return act(click);
    return whisper('You have only one move, so there is nothing to hint at.');
  });

export const hint: Action = whereHintsHelp(({ context, play }) =>
  play.session.assisted
    ? whisper(hintCard(play))
    : askOnBoard(context, play, {
        label: 'Take a hint',
        action: 'take-hint',
        consequence:
          'The game would count as assisted: it could not set a record or raise a ranking.',
      }),
);

export const takeHint: Action = whereHintsHelp(({ context, games, play }) => {
  if (play.session.assisted) return redrawBoard(context, play);
  const assisted = { ...play, session: { ...play.session, assisted: true } };
  games.put(assisted);
  return { ...redrawBoard(context, assisted), followUps: [privateBody(hintCard(play))] };
});
