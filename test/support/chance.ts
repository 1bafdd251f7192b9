/** Chance that gives these rolls in order, whatever the label. Then it gives ones. */
export function scripted(...rolls) {
  const left = rolls.flat();
  return () => () => left.shift() ?? 1;
}

export const faces = (digits) => [...digits.replaceAll(' ', '')].map(Number);

/** The environment that fixes the luck of a process. */
export const SEEDED = { NODE_OPTIONS: `--import=${new URL('seeded-luck.js', import.meta.url)}` };
