import { describeKind, describeValue } from '../../games/commentary.ts';
import { titleOf } from '../../games/game.ts';
import { effectOf, rankMoves } from '../../games/ranking.ts';
import { describeReason } from '../../games/reason.ts';
import { linksFrom, positionOf, sceneFor } from '../../play/board.ts';
import type { Context } from '../../play/context.ts';
import type { Play } from '../../players/session.ts';
import type { PlainKey, Say } from '../../text/say.ts';
import { type Block, button, type Card, card, row, section, text } from '../../ui/components.ts';
import { customId } from '../../ui/custom-id.ts';
import { isWellAnswered } from './positions.ts';
import { type PracticeQuestion, playAt } from './record.ts';

const MOVES_RANKED = 3;

export const practiceId = (
  { user }: Context,
  { id }: PracticeQuestion,
  action: string,
  arg = '',
): string => customId(`practice-${action}`, user, id, arg);

/** The verdict, and under the position the ranking and the reason. */
function marking(
  say: Say,
  { game, state }: Play,
  answer: string,
): { verdict: string; lines: Block } {
  const ranked = rankMoves(game, state);
  const place = ranked.findIndex(
    ({ move }) => effectOf(game, state, move) === effectOf(game, state, answer),
  );
  const [best, own] = [ranked[0], ranked[place]];
  if (!best || !own) throw new RangeError('An answer is one of the moves');
  // Several answers can come to the same thing, and the player reads their own.
  const beside = place === 0 ? (ranked[1] ?? best) : { ...own, move: answer };
  const ranking = ranked.slice(0, MOVES_RANKED).map(({ move, cost }, at) => {
    const name = `${at + 1}\\. ${game.commentary.name(say, state, at === place ? answer : move)}`;
    return cost === 0 ? name : `${name} (−${describeValue(say, game, cost)})`;
  });
  const decision = { state, best: best.move, played: beside.move, cost: beside.cost };
  return {
    verdict: isWellAnswered(game, own.cost)
      ? `✅ ${say(own.cost === 0 ? 'practice.perfect' : 'practice.close')}`
      : `❌ ${say('practice.worse')}`,
    lines: text(
      describeReason(say, game, decision, place === 0 ? 'next' : 'yours'),
      `-# ${ranking.join(' · ')}`,
    ),
  };
}

export function practiceCard(context: Context, question: PracticeQuestion, note?: PlainKey): Card {
  const { say } = context;
  const play = playAt(question);
  const { game, state } = play;
  const id = (action: string, arg?: string): string => practiceId(context, question, action, arg);
  const noted = note && `> ${say(note)}`;
  if (question.answer !== undefined) {
    const { verdict, lines } = marking(say, play, question.answer);
    const next = button(say('review.next'), id('next'), { style: 'primary' });
    return card(
      game.colour,
      text(`### ${verdict}`, noted),
      ...positionOf(context, play),
      lines,
      row(next),
    );
  }
  const scene = { ...sceneFor(context, play), links: linksFrom(id), isStudy: true };
  return card(
    game.colour,
    section(
      button(say('practice.skip'), id('next')),
      `### 🎓 ${say('practice.title')} · ${titleOf(say, game)}`,
      noted,
      `-# ${say(question.isOwn ? 'practice.own' : 'practice.fresh')} ${say('practice.ask')}`,
    ),
    ...(question.wish.kind
      ? [
          text(
            `-# ${say('practice.habit', { habit: describeKind(say, game, question.wish.kind) })}`,
          ),
        ]
      : []),
    ...positionOf(context, play),
    ...game.view
      .controls(state, scene, [])
      .filter((block) => !('components' in block) || block.components.length > 0),
  );
}
