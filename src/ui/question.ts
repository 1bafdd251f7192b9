import { type Button, button, type Card, card, row, text } from './components.ts';

export interface Question {
  readonly colour: number;
  readonly ask: string;
  readonly consequence: string;
  readonly smallPrint?: string;
  readonly confirm: { readonly label: string; readonly id: string };
  readonly cancel: Button;
}

/**
 * Asks before something is thrown away. The button that asked is always in the last row of a
 * taller card, so a second tap lands on the way back or on nothing, however the chat scrolls.
 */
export const questionCard = (question: Question): Card =>
  card(
    question.colour,
    text(`### ${question.ask}`, question.consequence),
    row(button(question.confirm.label, question.confirm.id, { style: 'danger' })),
    text(`-# ${question.smallPrint ?? 'That cannot be undone. Or go back:'}`),
    row(question.cancel),
  );
