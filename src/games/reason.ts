// Why one move beats another: one sentence, and a small table of exact figures.
import type { Say } from '../text/say.ts';
import { monospace, widthOf } from '../ui/components.ts';
import type { Decision } from './coach.ts';
import { describeCost } from './commentary.ts';
import type { Game } from './game.ts';
import { NO_FIGURE } from './game.ts';
import { QUIT } from './rules.ts';

export interface Row {
  readonly label: string;
  readonly best: string;
  readonly other: string;
}

export interface Explanation {
  /** Finishes the sentence that names the two moves. */
  readonly lesson: string;
  readonly rows: readonly (Row | false | undefined)[];
}

const COLUMN = 5;

export const figureRow = (
  say: Say,
  label: string,
  best: number,
  other: number,
  digits = 0,
): Row => ({
  label,
  best: say.number(best, digits),
  other: say.number(other, digits),
});

/** Only what is certain or impossible is shown so. Undefined is a move that has no part in it. */
export function chanceRow(
  say: Say,
  label: string,
  best: number | undefined,
  other: number | undefined,
): Row {
  const shown = (share: number | undefined): string => {
    if (share === undefined) return NO_FIGURE;
    if (share > 1e-6 && share < 0.005) return `<${say.percent(0.01)}`;
    return share < 1 - 1e-6 && share >= 0.995 ? `>${say.percent(0.99)}` : say.percent(share);
  };
  return { label, best: shown(best), other: shown(other) };
}

/** `whose` says whether the other move is the player's, or only the next best. */
export function describeReason(
  say: Say,
  game: Game,
  decision: Omit<Decision, 'index'>,
  whose: 'yours' | 'next',
): string {
  const { state, cost, played } = decision;
  const best = game.commentary.name(say, state, decision.best);
  if (played === decision.best) return say('coach.only', { best });
  if (played === QUIT) return say('coach.quit', { cost: describeCost(say, game, cost) });
  const other = game.commentary.name(say, state, played);
  if (cost === 0) return say('coach.equal', { best, other });

  const { lesson, rows } = game.commentary.reason(say, state, decision);
  const shown = rows.filter((row) => !!row).filter((row) => row.best !== row.other);
  const heading = { best: say('column.best'), other: say(`column.${whose}`), label: '' };
  const padded = (cell: string): string => ' '.repeat(Math.max(0, COLUMN - widthOf(cell))) + cell;
  const lines = [heading, ...shown].map((row) =>
    `${padded(row.best)} ${padded(row.other)} ${row.label}`.trimEnd(),
  );
  const sentence = say('coach.better', { best, lesson, cost: describeCost(say, game, cost) });
  const table = shown.length > 0 ? [monospace(lines)] : [];
  return [say(`coach.${whose}`, { other }), sentence, ...table].join('\n');
}
