import { heldBy } from './rules.ts';

export const MISTAKE_KINDS = {
  keep: 'which dice to keep',
  box: 'which box to take',
  stop: 'whether to roll again or score',
} as const;

export function kindOfMistake(best: string, played: string): keyof typeof MISTAKE_KINDS {
  const [shouldRoll, rolled] = [heldBy(best) !== undefined, heldBy(played) !== undefined];
  if (shouldRoll !== rolled) return 'stop';
  return rolled ? 'keep' : 'box';
}
