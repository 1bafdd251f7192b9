// Nothing else in the cluster test knows what a dice board looks like.
import { buttonsOf, selectOf, textOf } from '../../support/messages.ts';
import { among, oneIn } from './choices.ts';

/** Two moves on an open board: what to send, what is stored for it, and what its answer shows. */
export function movesOn(board) {
  const { custom_id, options } = selectOf(board);
  const boxes = options.map(({ value }) => ({
    id: custom_id,
    values: [value],
    stored: value,
    shows: `category = ${value}`,
    isLast: options.length === 1,
  }));
  const reroll = buttonsOf(board).find(
    ({ label, disabled }) => label.startsWith('Roll') && !disabled,
  );
  return reroll && oneIn(2)
    ? [{ id: reroll.custom_id, stored: 'r0', shows: 'Turn' }, among(boxes)]
    : [among(boxes), among(boxes)];
}

export const totalOn = (board) => Number(textOf(board).match(/TOTAL = (\d+)/)[1]);
