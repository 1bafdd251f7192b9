import { describeCost, describeKind, describeReason } from '../../games/commentary.ts';
import { titleOf } from '../../games/game.ts';
import { effectOf, rankMoves } from '../../games/ranking.ts';
import { linksFrom, positionOf, sceneFor } from '../../play/board.ts';
import type { Context } from '../../play/context.ts';
import type { Play } from '../../players/session.ts';
import type { PlainKey, Say } from '../../text/say.ts';
import { type Block, button, type Card, card, DIVIDER, row, text } from '../../ui/components.ts';
import { customId } from '../../ui/custom-id.ts';
import { isWellAnswered } from './positions.ts';
import { type PracticeQuestion, playAt } from './record.ts';

const MOVES_RANKED = 4;

export const practiceId = (
  { user }: Context,
  { id }: PracticeQuestion,
  action: string,
  arg = '',
): string => customId(`practice-${action}`, user, id, arg);

function marking(say: Say, { game, state }: Play, answer: string): Block[] {
  const ranked = rankMoves(game, state);
  const place = ranked.findIndex(
    ({ move }) => effectOf(game, state, move) === effectOf(game, state, answer),
  );
  const [best, alike] = [ranked[0], ranked[place]];
  // Several answers can come to the same thing, and the player reads their own.
  const own = alike && { ...alike, move: answer };
  if (!best || !own) return [];
  const beside = place === 0 ? (ranked[1] ?? best) : own;
  const lines = ranked.map(({ move, cost }, at) => {
    if (at !== place && at >= MOVES_RANKED) return false;
    const price =
      cost === 0
        ? say('practice.best')
        : say('practice.costs', { cost: describeCost(say, game, cost) });
    const line = `${game.commentary.move(say, state, at === place ? answer : move)} · ${price}`;
    const number = `**#${1 + ranked.findIndex((other) => other.cost === cost)}**`;
    return at === place ? `${number} **${line}** ← ${say('practice.yours')}` : `${number} ${line}`;
  });
  const verdict = isWellAnswered(game, own.cost)
    ? `✅ ${say(own.cost === 0 ? 'practice.perfect' : 'practice.close')}`
    : `❌ ${say('practice.worse')}`;
  return [
    text(`### ${verdict}`, ...lines),
    text(
      describeReason(say, game, { state, best: best.move, played: beside.move, cost: beside.cost }),
    ),
  ];
}

export function practiceCard(context: Context, question: PracticeQuestion, note?: PlainKey): Card {
  const { say } = context;
  const play = playAt(question);
  const { game, state } = play;
  const id = (action: string, arg?: string): string => practiceId(context, question, action, arg);
  const scene = { ...sceneFor(context, play), links: linksFrom(id) };
  const { kind } = question.wish;
  const source = say(question.isOwn ? 'practice.own' : 'practice.fresh');
  return card(
    game.colour,
    text(
      `### 🎓 ${say('practice.title')} · ${titleOf(say, game)}`,
      note && `> ${say(note)}`,
      kind && say('practice.habit', { habit: describeKind(say, game, kind) }),
      `-# ${source} ${question.answer ? game.commentary.position(say, state) : say('practice.ask')}`,
    ),
    ...positionOf(context, play),
    ...(question.answer === undefined
      ? game.view.controls(state, scene, [button(say('practice.skip'), id('next'))])
      : [
          DIVIDER,
          ...marking(say, play, question.answer),
          row(button(say('review.next'), id('next'), { style: 'primary' })),
        ]),
  );
}
