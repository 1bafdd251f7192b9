// Reads a message as a player does: its text, and its components by their labels.

import { RULE_SETS } from '../../src/games/yahtzee/rule-sets.ts';

const EVERY_BOX = new Set(Object.values(RULE_SETS).flatMap(({ boxes }) => boxes));

export const componentsOf = (node) => [
  node,
  ...[...(node.components ?? []), ...(node.accessory ? [node.accessory] : [])].flatMap(
    componentsOf,
  ),
];

export const textOf = (message) =>
  componentsOf(message)
    .flatMap(({ content }) => content || [])
    .join('\n');

export const buttonsOf = (message) => componentsOf(message).filter(({ type }) => type === 2);
export const labelsOf = (message) => buttonsOf(message).map(({ label }) => label);
export const selectOf = (message, start = '') =>
  componentsOf(message).find(
    ({ type, placeholder }) => type === 3 && placeholder.startsWith(start),
  );

export function buttonOf(message, label) {
  const found = buttonsOf(message).find((button) =>
    label instanceof RegExp ? label.test(button.label) : button.label === label,
  );
  if (!found) throw new Error(`No button ${label} in [${labelsOf(message)}]: ${textOf(message)}`);
  return found;
}

export const isPrivate = (message) => message.visibleTo !== undefined;

/** What the bot has posted unasked. */
export const postsIn = ({ messages }) =>
  [...messages.values()].filter(({ origin }) => origin.user.bot);

/** The faces in a dice board's menu of dice. */
export const diceOf = (message) =>
  selectOf(message, 'Keep').options.map(({ label }) => Number(label));

/** The boxes that a dice board offers, by button or by menu, in scorecard order. */
export function boxesOf(message) {
  const menu = componentsOf(message).find(({ options }) => EVERY_BOX.has(options?.[0].value));
  const offered = [
    ...buttonsOf(message).map(({ custom_id: id, label }) => ({
      id,
      label,
      box: id.split(':').at(-1),
    })),
    ...(menu?.options ?? []).map(({ value, label }) => ({
      id: menu.custom_id,
      label,
      box: value,
      values: [value],
    })),
  ];
  return [...EVERY_BOX].flatMap((name) => offered.find(({ box }) => box === name) ?? []);
}

/** Wider monospace lines wrap on a phone. */
export const PHONE_COLUMNS = 27;

export const monospaceLinesOf = (message) =>
  [...textOf(message).matchAll(/```\n(.*?)\n```/gs)].flatMap(([, block]) => block.split('\n'));
