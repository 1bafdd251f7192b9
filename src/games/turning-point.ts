// The rolls and choices that moved a contest, by how much.

import type { Analysis, Decision } from './coach.ts';
import { isSlight } from './coach.ts';
import type { Game } from './game.ts';

/** One player's whole game. */
export interface Course {
  readonly analysis: Analysis;
  /** Each position, from the first to the last. */
  readonly states: readonly unknown[];
  /** The moves that a computer made for the player. */
  readonly notOwn?: readonly number[];
}

/** What chance did between two positions. The first of a game has none before it. */
export interface Draw<State> {
  readonly before: State | undefined;
  readonly after: State;
}

export interface Swing {
  /** Which of the courses it is in. */
  readonly player: number;
  readonly event: { readonly choice: Decision } | { readonly draw: Draw<unknown> };
  /** In the player's favour when positive. */
  readonly gain: number;
  readonly turn: number;
}

export function swingsIn({ rules, coach }: Game, course: Course, player: number): Swing[] {
  const { analysis, states, notOwn = [] } = course;
  const choices = analysis.decisions.map((choice) => ({
    player,
    event: { choice },
    gain: -choice.cost,
    turn: coach.turnOf(choice.state),
  }));
  const draws = states.flatMap((after, at) => {
    if (notOwn.includes(at - 1) || notOwn.includes(at)) return [];
    const change = (analysis.outlook[at + 1] ?? 0) - (analysis.outlook[at] ?? 0);
    const cost = analysis.decisions.find(({ index }) => index === at - 1)?.cost ?? 0;
    const gain = (rules.lowerIsBetter ? -change : change) + cost;
    const event = { draw: { before: states[at - 1], after } };
    return { player, event, gain, turn: coach.turnOf(after) };
  });
  return [...choices, ...draws];
}

export interface Contest {
  readonly courses: readonly Course[];
  /** What both then gained or lost in the same turn moved nothing between them. */
  readonly isSameLuck: boolean;
  /** The results were equal, so luck decided nothing. */
  readonly isByChoices: boolean;
}

/** Largest first, and none that made only a slight difference. */
export function swingsOf(game: Game, { courses, isSameLuck, isByChoices }: Contest): Swing[] {
  const swings = courses
    .flatMap((course, player) => swingsIn(game, course, player))
    .filter(({ event }) => !isByChoices || 'choice' in event);
  function sizeOf({ player, event, gain, turn }: Swing): number {
    if (!isSameLuck) return Math.abs(gain);
    const lead = swings
      .filter((each) => each.turn === turn && 'choice' in each.event === 'choice' in event)
      .reduce((sum, each) => sum + (each.player === player ? each.gain : -each.gain), 0);
    return Math.min(Math.abs(gain), lead * Math.sign(gain));
  }
  return swings
    .map((swing) => ({ swing, size: sizeOf(swing) }))
    .filter(({ size }) => !isSlight(game.coach, size))
    .sort((a, b) => b.size - a.size)
    .map(({ swing }) => swing);
}
