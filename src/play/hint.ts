import type { Action } from '../context.ts';
import { bestOf, describeCost, type Option, rounded, shortfall } from '../games/coach.ts';
import { type Block, type Card, card, text } from '../ui/components.ts';
import { whisper } from '../ui/reply.ts';
import { mayHint } from './board.ts';
import { onBoard } from './click.ts';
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
    text('-# This game now counts as assisted: it cannot set a record or raise your ranking.'),
  );
}

export const hint: Action = onBoard(({ context, games, play }) => {
  if (!mayHint(context, play)) return whisper('There are no hints in this game.');
  if (play.game.rules.moves(play.state).length === 1) {
    return whisper('You have only one move, so there is nothing to hint at.');
  }
  if (!play.session.assisted) games.put({ ...play, session: { ...play.session, assisted: true } });
  return whisper(hintCard(play));
});
