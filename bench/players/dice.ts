// Plays Tavern's dice and the guide-style bot's alike, so that both get the same mix of clicks.
import type { Message } from '../../src/playground/stand-in/types.ts';
import { type Button, controlsOf, type NewPlayer, textOf } from './seat.ts';

const DICE = 5;

/** The note that Tavern puts on a board when a click changed nothing. */
const IGNORED_CLICK = /changed nothing|too late/;

export type Choice = readonly [customId: string, values?: string[]];

const faceOf = ({ label }: Button): string | undefined => label?.at(-1);
const isHeld = ({ label }: Button): boolean => label?.startsWith('✓') ?? false;
const pointsOf = ({ label }: { label: string }): number => Number(label.match(/: (\d+)/)?.[1]);

/** Holds the commonest face, rolls while it can, and takes the box worth most. */
export function chooseInDice(board: Message): Choice | undefined {
  const { buttons, menu } = controlsOf(board);
  if (!menu) {
    const again = buttons.find(({ label }) => label === 'Play again');
    return again && [again.custom_id];
  }

  const dice = buttons.slice(0, DICE);
  const [keep = []] = [...Map.groupBy(dice, faceOf).values()].sort((a, b) => b.length - a.length);
  const roll = buttons.find(({ label, disabled }) => label?.startsWith('Roll') && !disabled);
  if (roll && keep.length < DICE) {
    return [(dice.find((die) => isHeld(die) !== keep.includes(die)) ?? roll).custom_id];
  }
  const best = menu.options.reduce((a, b) => (pointsOf(b) > pointsOf(a) ? b : a));
  return [menu.custom_id, [best.value]];
}

export const dicePlayer =
  (command: string): NewPlayer =>
  async (seat) => {
    let board: Message;
    let choice: Choice;

    function read(answer: Message): void {
      const next = chooseInDice(answer);
      const said = textOf(answer);
      if (!next || IGNORED_CLICK.test(said)) throw seat.failure(`answered: ${said}`);
      board = answer;
      choice = next;
    }

    read(await seat.command(command));
    return async () => read(await seat.click(board, ...choice));
  };
