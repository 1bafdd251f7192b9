// The one roll or choice that moved a contest most.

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
  /** Equal for the same moment of two games. */
  readonly moment: string;
}

function swingsIn({ rules, coach }: Game, course: Course, player: number): Swing[] {
  const { analysis, states, notOwn = [] } = course;
  const turns = states.map(coach.turnOf);
  const momentAt = (at: number): string => `${turns[at]} ${at - turns.indexOf(turns[at] ?? 0)}`;
  const choices = analysis.decisions.map((choice) => ({
    player,
    event: { choice },
    gain: -choice.cost,
    moment: `choice ${momentAt(choice.index)}`,
  }));
  const draws = states.flatMap((after, at) => {
    if (notOwn.includes(at - 1) || notOwn.includes(at)) return [];
    const change = (analysis.outlook[at + 1] ?? 0) - (analysis.outlook[at] ?? 0);
    const cost = analysis.decisions.find(({ index }) => index === at - 1)?.cost ?? 0;
    const gain = (rules.lowerIsBetter ? -change : change) + cost;
    const event = { draw: { before: states[at - 1], after } };
    return { player, event, gain, moment: `draw ${momentAt(at)}` };
  });
  return [...choices, ...draws];
}

export interface Contest {
  readonly courses: readonly Course[];
  /** What both then met at the same moment moved nothing between them. */
  readonly isSameLuck: boolean;
  /** The results were equal, so luck decided nothing. */
  readonly isByChoices: boolean;
}

/** Undefined if nothing made more than a slight difference. */
export function turningPoint(game: Game, contest: Contest): Swing | undefined {
  const { courses, isSameLuck, isByChoices } = contest;
  const swings = courses
    .flatMap((course, player) => swingsIn(game, course, player))
    .filter(({ event }) => !isByChoices || 'choice' in event);
  function sizeOf({ player, gain, moment }: Swing): number {
    const twin =
      isSameLuck && swings.find((each) => each.player !== player && each.moment === moment);
    return Math.abs(gain) - (twin && twin.gain * gain > 0 ? Math.abs(twin.gain) : 0);
  }
  const [largest] = swings
    .map((swing) => ({ swing, size: sizeOf(swing) }))
    .sort((a, b) => b.size - a.size);
  return largest && !isSlight(game.coach, largest.size) ? largest.swing : undefined;
}
