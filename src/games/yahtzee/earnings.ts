// About what each open box will earn by the end of a perfectly played game. To keep the table
// small, it goes only by which boxes are filled and by whether the upper bonus is still in doubt,
// and it leaves jokers out. Every index is in range by construction.

import { EMPTY_HAND, FIRST_ROLL, HANDS, rollAgain, rollFrom } from './hands.ts';
import { BONUS_TARGET, type RuleSet } from './rule-sets.ts';
import { packSheet, parOn, pointsByPlace, type Sheet } from './scoring.ts';
import { chooseBoxes, type Future, newTurn, solveTurn } from './solver.ts';

/** It stands for all sheets with these boxes filled. While in doubt, it just keeps pace. */
function typicalSheet(set: RuleSet, filled: number, isInDoubt: boolean): Sheet {
  return packSheet(
    set,
    filled,
    false,
    set.upperBonus && (isInDoubt ? parOn(filled) : BONUS_TARGET),
  );
}

/** At `filled * boxes + place`. */
export function solveEarnings(set: RuleSet, future: Future, isInDoubt: boolean): Float32Array {
  const boxes = set.boxes.length;
  const earnings = new Float32Array(2 ** boxes * boxes);
  const points = HANDS.map((dice) => pointsByPlace(set, dice));
  const [turn, firstRoll] = [newTurn(), rollFrom(EMPTY_HAND)];

  for (let filled = 2 ** boxes - 2; filled >= 0; filled--) {
    const sheet = typicalSheet(set, filled, isInDoubt);
    solveTurn(set, future, sheet, [], turn);
    const odds = rollAgain(rollAgain(firstRoll, turn[1]), turn[0]);
    const chosen = chooseBoxes(set, future, sheet, turn[0]);
    const used = new Float64Array(boxes);
    for (let hand = FIRST_ROLL; hand < HANDS.length; hand++) {
      const place = chosen[hand]!;
      used[place]! += odds[hand]!;
      earnings[filled * boxes + place]! += odds[hand]! * points[hand]![place]!;
    }
    for (let next = 0; next < boxes; next++)
      for (let place = 0; used[next] && place < boxes; place++)
        earnings[filled * boxes + place]! +=
          used[next]! * earnings[(filled | (1 << next)) * boxes + place]!;
  }
  return earnings;
}
