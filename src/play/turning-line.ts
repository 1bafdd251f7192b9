import { chanceFrom } from '../games/chance.ts';
import { describeCost } from '../games/commentary.ts';
import type { Game } from '../games/game.ts';
import { replay } from '../games/rules.ts';
import { type Course, type Swing, swingsIn, swingsOf } from '../games/turning-point.ts';
import { analysisOf, type Play } from '../players/session.ts';
import type { Say } from '../text/say.ts';
import type { Line } from '../ui/components.ts';

export interface Rival {
  /** As Markdown. */
  readonly name: string;
  /** Played to its end. */
  readonly play: Play;
  /** Lower is better, and a tie is equal. */
  readonly place: number;
}

function courseOf(play: Play): Course {
  const { moves, seed, notOwn } = play.session;
  const { before, state } = replay(play.game.rules, moves, chanceFrom(seed));
  return {
    analysis: analysisOf(play),
    states: [...before.map((each) => each.state), state],
    notOwn,
  };
}

function describeEvent(
  say: Say,
  { coach, commentary }: Game,
  { event }: Swing,
  name: string,
): string {
  if ('draw' in event) return commentary.luck(say, event.draw, name);
  const { state, played, best } = event.choice;
  return say('turning.choice', {
    name,
    played: commentary.name(say, state, played),
    best: commentary.name(say, state, best),
    when: say(commentary.when, { turn: coach.turnOf(state) }),
  });
}

/** `rivals` come best first. Only a swing that went the winner's way is called the turning point. */
export function turningLine(say: Say, rivals: readonly Rival[]): Line {
  const [first, second] = rivals;
  if (!first || !second) return false;
  const { game, session } = first.play;
  const isSameLuck = session.seed === second.play.session.seed;
  const isByChoices =
    isSameLuck && analysisOf(first.play).result === analysisOf(second.play).result;
  const courses = rivals.map(({ play }) => courseOf(play));
  /** The line must not say of one player what is just as true of the other. */
  const isShared = (one: Swing): boolean =>
    courses
      .flatMap((course, player) => (player === one.player ? [] : swingsIn(game, course, player)))
      .filter(({ turn }) => turn === one.turn)
      .some((other) => describeEvent(say, game, other, '') === describeEvent(say, game, one, ''));
  const swing = swingsOf(game, { courses, isSameLuck, isByChoices }).find(
    (each) => !isSameLuck || !isShared(each),
  );
  const rival = swing && rivals[swing.player];
  if (!rival) return false;
  const helpedWinner = rival === (swing.gain > 0 ? first : second) && first.place < second.place;
  const what = describeEvent(say, game, swing, rival.name);
  const effect = say('turning.effect', {
    kind: 'choice' in swing.event ? 'mistake' : swing.gain > 0 ? 'good' : 'bad',
    cost: describeCost(say, game, Math.abs(swing.gain)),
  });
  return `⚡ ${say(helpedWinner ? 'turning.point' : 'turning.swing', { what, effect })}`;
}
