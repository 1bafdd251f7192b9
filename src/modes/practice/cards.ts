import type { Context } from '../../context.ts';
import { describeCost } from '../../games/coach.ts';
import { effectOf, rankMoves, reasonFor } from '../../games/teaching.ts';
import { linksFrom, positionOf, sceneFor } from '../../play/board.ts';
import type { Play } from '../../play/session.ts';
import { type Block, button, type Card, card, DIVIDER, row, text } from '../../ui/components.ts';
import { customId } from '../../ui/custom-id.ts';
import { isWellAnswered } from './positions.ts';
import { playAt, type Question } from './record.ts';

const MOVES_RANKED = 4;

export const practiceId = ({ user }: Context, { id }: Question, action: string, arg = ''): string =>
  customId(`practice-${action}`, user, id, arg);

function marking({ game, state }: Play, answer: string): Block[] {
  const { coach } = game;
  const ranked = rankMoves(game, state);
  const place = ranked.findIndex(
    ({ move }) => effectOf(game, state, move) === effectOf(game, state, answer),
  );
  const [best, own] = [ranked[0], ranked[place]];
  if (!best || !own) return [];
  const beside = own === best ? (ranked[1] ?? best) : own;
  const lines = ranked.map(({ move, cost }, at) => {
    const line = `${coach.describeMove(state, move)} · ${cost === 0 ? 'best' : `costs ${describeCost(coach, cost)}`}`;
    const number = `**#${1 + ranked.findIndex((other) => other.cost === cost)}**`;
    return at === place
      ? `${number} **${line}** ← yours`
      : at < MOVES_RANKED && `${number} ${line}`;
  });
  const [perfect, close] = [own.cost === 0, isWellAnswered(game, own.cost)];
  return [
    text(
      `### ${perfect ? '✅ Perfect' : close ? '✅ As good as perfect' : '❌ There was better'}`,
      ...lines,
    ),
    text(reasonFor(game, { state, best: best.move, played: beside.move, cost: beside.cost })),
  ];
}

export function practiceCard(context: Context, question: Question): Card {
  const play = playAt(question);
  const { game, state } = play;
  const id = (action: string, arg?: string): string => practiceId(context, question, action, arg);
  const scene = { ...sceneFor(context, play), links: linksFrom(id) };
  return card(
    game.colour,
    text(
      `### 🎓 Practice · ${game.title}`,
      `-# ${question.isOwn ? 'From one of your games' : 'A fresh position'}. ${question.answer ? game.coach.describePosition(state) : 'What is the best move?'}`,
    ),
    ...positionOf(context, play),
    ...(question.answer === undefined
      ? game.view.controls(state, scene, [button('Skip', id('next'))])
      : [
          DIVIDER,
          ...marking(play, question.answer),
          row(button('Next', id('next'), { style: 'primary' })),
        ]),
  );
}
