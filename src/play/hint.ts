import type { Priced } from '../games/ranking.ts';
import { rankMoves } from '../games/ranking.ts';
import { describeReason } from '../games/reason.ts';
import type { Play } from '../players/session.ts';
import { type Card, card, text } from '../ui/components.ts';
import { privateBody, privately, type Reply } from '../ui/reply.ts';
import { askOnBoard, mayHint, redrawBoard, sceneFor } from './board.ts';
import { type BoardClick, onBoard } from './click.ts';
import type { Action, Context } from './context.ts';

const EQUALS_NAMED = 3;

/** It repeats the position, as on a phone it pushes the board out of view. */
function hintCard(context: Context, play: Play): Card {
  const [{ say }, { game, state }] = [context, play];
  const { commentary } = game;
  const offered = game.coach.offered?.(state);
  const ranked = rankMoves(game, state).filter(({ move }) => offered?.includes(move) ?? true);
  const [best, ...asGood] = ranked.filter(({ cost }) => cost === 0);
  const next = ranked.find(({ cost }) => cost > 0);
  if (!best) throw new Error('An open game has no move');
  const nameOf = ({ move }: Priced): string => commentary.name(say, state, move);
  return card(
    game.colour,
    text(`### 💡 ${say('hint.best', { move: nameOf(best) })}`),
    game.view.glance(state, { ...sceneFor(context, play), isStudy: true }),
    text(
      asGood.length > 0 &&
        say('hint.asGood', { moves: say.list(asGood.slice(0, EQUALS_NAMED).map(nameOf)) }),
      next
        ? describeReason(
            say,
            game,
            { state, best: best.move, played: next.move, cost: next.cost },
            'next',
          )
        : asGood.length === 0 && say('coach.only', { best: nameOf(best) }),
    ),
  );
}

const whereHintsHelp = (act: (click: BoardClick) => Reply): Action =>
  onBoard((click) => {
    const { game, state } = click.play;
    if (!mayHint(click.context, click.play)) return privately(click.context.say('hint.none'));
    if (game.rules.moves(state).length > 1) return act(click);
    return privately(click.context.say('hint.forced'));
  });

export const hint: Action = whereHintsHelp(({ context, play }) =>
  play.session.assisted
    ? privately(hintCard(context, play))
    : askOnBoard(context, play, {
        label: 'hint.take',
        action: 'take-hint',
        consequence: 'hint.warning',
      }),
);

export const takeHint: Action = whereHintsHelp(({ context, games, play }) => {
  if (play.session.assisted) return redrawBoard(context, play);
  const assisted = { ...play, session: { ...play.session, assisted: true } };
  games.put(assisted);
  return {
    ...redrawBoard(context, assisted),
    followUps: [privateBody(hintCard(context, play))],
  };
});
