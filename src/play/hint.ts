import type { Action } from '../context.ts';
import { rankMoves, reasonFor } from '../games/teaching.ts';
import { type Card, card, text } from '../ui/components.ts';
import { privateBody, type Reply, whisper } from '../ui/reply.ts';
import { askOnBoard, mayHint, redrawBoard } from './board.ts';
import { type Click, onBoard } from './click.ts';
import type { Play } from './session.ts';

function hintCard({ game, state }: Play): Card {
  const { coach } = game;
  const [best, next = best] = rankMoves(game, state);
  if (!best || !next) throw new Error('An open game has no move');
  return card(
    game.colour,
    text('### 💡 Hint', `-# ${coach.describePosition(state)}`),
    text(
      `**Best: ${coach.describeMove(state, best.move)}**`,
      next !== best && `Next best: ${coach.describeMove(state, next.move)}`,
    ),
    text(
      reasonFor(game, { state, best: best.move, played: next.move, cost: next.cost }),
      `-# With perfect play from here, the best move ${coach.describeWorth(best.worth)}.`,
    ),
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
