// Reads a message as a player does: its text, and its components by their labels.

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
export const selectOf = (message) => componentsOf(message).find(({ type }) => type === 3);

export function buttonOf(message, label) {
  const found = buttonsOf(message).find((button) =>
    label instanceof RegExp ? label.test(button.label) : button.label === label,
  );
  if (!found) throw new Error(`No button ${label} in [${labelsOf(message)}]: ${textOf(message)}`);
  return found;
}

export const isPrivate = (message) => message.visibleTo !== undefined;

/** The faces on a dice board's first five buttons. */
export const diceOf = (message) =>
  labelsOf(message)
    .slice(0, 5)
    .map((label) => Number(label.at(-1)));

export const monospaceLinesOf = (message) =>
  [...textOf(message).matchAll(/```\n(.*?)\n```/gs)].flatMap(([, block]) => block.split('\n'));
