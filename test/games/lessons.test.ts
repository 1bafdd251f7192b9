// Each kind of sentence that a reason can say, checked against the position that it is said of.
// The checks use the rules and the solvers' values, and none of the code that picks a lesson.

import { describe, expect, test } from 'vitest';
import { en } from '../../locales/en.ts';
import { OGRES } from '../../src/games/brawl/ogres.ts';
import { brawlReason } from '../../src/games/brawl/reasons.ts';
import { guessReason } from '../../src/games/hilo/reasons.ts';
import { findGame } from '../../src/games/index.ts';
import { fightLesson } from '../../src/games/ogre/reasons.ts';
import { FightSolver, roundOdds } from '../../src/games/ogre/solver.ts';
import { TACTICS } from '../../src/games/ogre/variants.ts';
import { describeReason } from '../../src/games/reason.ts';
import { chanceOfAim } from '../../src/games/yahtzee/reasons/aims.ts';
import { diceReason } from '../../src/games/yahtzee/reasons/lessons.ts';
import { laterOn } from '../../src/games/yahtzee/reasons/prospects.ts';
import { RULE_SETS } from '../../src/games/yahtzee/rule-sets.ts';
import { fill, pointsByPlace } from '../../src/games/yahtzee/scoring.ts';
import { english } from '../../src/text/say.ts';
import { faces, scripted } from '../support/chance.ts';
import { humanMistakes } from '../support/mistakes.ts';

const kindsIn = (prefix) =>
  Object.keys(en).flatMap((key) => (key.startsWith(`${prefix}.`) ? [key.split('.')[1]] : []));

/** The snapshot holds one whole reason of each kind, so that a swapped name or column shows. */
function checkEach(kinds, cases, claims) {
  const byKind = Map.groupBy(cases, ({ kind }) => kind);
  test.each(kinds)('%s is said, and only where it is true', (kind) => {
    expect(byKind.has(kind)).toBe(true);
    expect(byKind.get(kind).find((each) => !claims[kind](each))).toBeUndefined();
    const [{ game, mistake }] = byKind.get(kind);
    const position = game.view.picture(mistake.state, {
      say: english,
      emojis: new Map(),
      isStudy: true,
    });
    expect(
      [
        ...position.map(({ content }) => content),
        describeReason(english, game, mistake, 'yours'),
      ].join('\n'),
    ).toMatchSnapshot();
  });
}

describe('dice', () => {
  // The ten-box game has no button for a run, so nobody is tempted to keep one.
  const runInTen = {
    state: findGame('dice-ten').rules.start(scripted(faces('34566'))),
    best: 'r24',
    played: 'r15',
    cost: 5,
  };
  const classic = findGame('dice-classic');
  const fives = scripted(faces('5'.repeat(10)));
  const joker = classic.rules.apply(classic.rules.start(fives), '5-of-a-kind', fives).state;
  const planted = { ten: [runInTen], classic: [{ state: joker, best: 'fives', played: 'r15' }] };
  const cases = Object.values(RULE_SETS).flatMap((set) =>
    [...humanMistakes(findGame(`dice-${set.name}`), 1000), ...(planted[set.name] ?? [])].map(
      (mistake) => {
        const [{ state }, game] = [mistake, findGame(`dice-${set.name}`)];
        const { best, other, lesson } = diceReason(set, state, mistake);
        const open = set.boxes.filter((box) => state.scores[box] === undefined);
        return {
          ...lesson,
          game,
          mistake,
          set,
          state,
          best,
          other,
          open,
          face: set.boxes.indexOf(lesson.box) + 1,
        };
      },
    ),
  );
  const rolls = (kept) =>
    kept.length === 5 ? [kept] : [1, 2, 3, 4, 5, 6].flatMap((face) => rolls([...kept, face]));
  const atWorst = ({ set, face }, kept) =>
    Math.min(...rolls(kept).map((dice) => pointsByPlace(set, dice)[face - 1]));
  const share = ({ endings }, holds) =>
    endings.reduce((sum, ending) => sum + (holds(ending) ? ending.odds : 0), 0);
  const endsIn = (side, box) => share(side, ({ placing }) => placing.box === box);
  const keeps = (side, dice) => `${side.kept}` === `${dice}`;
  const writes = ({ scored }, { box, points }) => scored.box === box && scored.points === points;
  const upper = ({ set, state }, unscored) =>
    set.boxes
      .slice(0, 6)
      .reduce((sum, box, at) => sum + (state.scores[box] ?? unscored(at + 1)), 0);
  const scoresMore = ({ best, other }) => best.now > other.now;
  const helpsBonus = ({ best, other }) => best.bonusChance > other.bonusChance;
  const helpsLater = ({ best, other }) => best.later > other.later;
  const isRun = ({ other, dice }) => keeps(other, dice) && new Set(dice).size === dice.length;
  const isSpent = ({ other, open, box, face, dice }) =>
    keeps(other, dice) && !open.includes(box) && dice.every((die) => die === face);
  const goesFor = (c) =>
    keeps(c.best, c.dice) && endsIn(c.best, c.box) > 0 && (c.face > 6 || c.dice.includes(c.face));
  const isWorthMore = ({ set, state, box, otherBox, best, other }) => {
    const without = (used) => {
      const place = set.boxes.indexOf(used);
      const sheet = fill(set, state.sheet, place, place < 6 ? 3 * (place + 1) : 0);
      return laterOn(set, sheet);
    };
    return (
      endsIn(best, box) < endsIn(other, box) &&
      endsIn(best, otherBox) > endsIn(other, otherBox) &&
      without(otherBox) > without(box)
    );
  };

  checkEach(kindsIn('diceLesson'), cases, {
    freeRoll: (c) =>
      c.other.scored.box === c.box &&
      keeps(c.best, c.dice) &&
      atWorst(c, c.dice) >= c.other.scored.points,
    made: (c) => writes(c.best, c) && c.points > 0 && atWorst(c, c.other.kept) === 0,
    lastBox: ({ open, box }) => `${open}` === box,
    faceFilled: (c) =>
      isSpent(c) &&
      c.open.includes(c.otherBox) &&
      c.best.kept.includes(c.set.boxes.indexOf(c.otherBox) + 1),
    faceSpent: (c) => isSpent(c) && !c.best.kept?.includes(c.face),
    straightsFilled: (c) => isRun(c) && c.set.name !== 'ten' && !/straight/.test(c.open),
    noStraights: (c) => isRun(c) && c.set.name === 'ten',
    thrownAway: (c) => c.other.kept.length === 0 && goesFor(c),
    safe: (c) =>
      keeps(c.best, c.dice) &&
      c.open.includes(c.box) &&
      c.points > 0 &&
      atWorst(c, c.dice) === c.points,
    morePoints: ({ best, other, box }) =>
      box === best.scored.box &&
      best.scored.points + best.scored.bonus > other.scored.points + other.scored.bonus,
    takePoints: (c) => c.points === c.best.now && c.other.kept && c.other.now < c.points,
    rollOn: (c) => c.points === c.other.now && c.best.kept && c.best.now > c.points,
    higher: (c) => Math.min(...c.best.kept) > Math.max(...c.other.kept) && scoresMore(c),
    likelier: (c) =>
      goesFor(c) &&
      scoresMore(c) &&
      chanceOfAim(c.set, c.best.aim, c.best) > (chanceOfAim(c.set, c.best.aim, c.other) ?? 0),
    tooMany: (c) => keeps(c.other, c.dice) && c.dice.length > c.best.kept.length && scoresMore(c),
    now: scoresMore,
    bonusWon: (c) =>
      writes(c.best, c) && upper(c, () => 0) < 63 && upper(c, () => 0) + c.points >= 63,
    bonusLost: (c) =>
      writes(c.other, c) &&
      upper(c, (face) => 5 * face) >= 63 &&
      upper(c, (face) => (face === c.face ? c.points : 5 * face)) < 63,
    onPace: (c) => writes(c.best, c) && c.par === 3 * c.face && c.points >= c.par && helpsBonus(c),
    offPace: (c) => writes(c.other, c) && c.par === 3 * c.face && c.points < c.par && helpsBonus(c),
    bothOffPace: (c) =>
      c.best.scored.box === c.box &&
      c.other.scored.box === c.otherBox &&
      c.best.scored.points < 3 * c.face &&
      helpsBonus(c),
    behind: (c) => writes(c.other, c) && upper(c, (face) => 3 * face) < 63 && helpsBonus(c),
    bonusAim: (c) => goesFor(c) && c.face <= 6 && helpsBonus(c),
    bonus: helpsBonus,
    saveBox: (c) =>
      c.other.scored.box === c.box && c.best.scored.box === c.otherBox && helpsLater(c),
    spendsBox: (c) => isWorthMore(c) && helpsLater(c),
    later: helpsLater,
  });
});

describe('HiLo', () => {
  const cases = ['hilo', 'hilo-tolls'].flatMap((id) =>
    humanMistakes(findGame(id), 300).map((mistake) => ({
      kind: guessReason(mistake.state, mistake).lesson,
      game: findGame(id),
      mistake,
      ...mistake.state,
      best: Number(mistake.best),
      other: Number(mistake.played),
    })),
  );
  const offCentre = ({ low, high }, guess) => Math.abs(guess - (low + high) / 2);
  const isBolder = ({ prices, best, other }) => other > best === prices.high > prices.low;

  test.each([
    [{ low: 37, high: 37 }, 'only 37 was left'],
    [{ low: 37, high: 40 }, 'known to be from 37 to 40'],
  ])('a guess outside %j is told what was known', (range, said) => {
    const [{ game, mistake }] = cases;
    expect(
      describeReason(
        english,
        game,
        { state: { ...mistake.state, ...range }, best: '37', played: '50', cost: 1 },
        'yours',
      ),
    ).toContain(said);
  });

  checkEach(['even', 'risky', 'timid'], cases, {
    even: (c) => offCentre(c, c.best) < offCentre(c, c.other),
    risky: isBolder,
    timid: (c) => !isBolder(c) && offCentre(c, c.best) < offCentre(c, c.other),
  });
});

describe('tactics', () => {
  const solver = new FightSolver(TACTICS);
  const game = findGame('ogre-tactics');
  const cases = humanMistakes(game, 2000).map((mistake) => {
    const { state, best, played } = mistake;
    const tactics = [best, played].map((move) =>
      TACTICS.tactics.find((each) => each.move === move),
    );
    const [own, rival] = tactics.map((each) => ({
      ...each,
      ...roundOdds(state, state.intent, each),
    }));
    return {
      kind: fightLesson(solver, state, ...tactics),
      game,
      mistake,
      intent: state.intent.id,
      own,
      rival,
    };
  });

  checkEach(kindsIn('fightLesson'), cases, {
    nothingToDodge: ({ intent, rival }) => intent === 'winded' && rival.move === 'dodge',
    winded: ({ intent, own }) => intent === 'winded' && own.move === 'heavy',
    finish: ({ own, rival }) => own.win > rival.win,
    harder: ({ own, rival }) => own.dealt > rival.dealt && own.taken > 0,
    opens: ({ intent, own, rival }) =>
      intent !== 'winded' && rival.move === 'heavy' && own.taken < rival.taken,
    danger: ({ own, rival }) => own.die < rival.die,
    safer: ({ own, rival }) => own.taken < rival.taken,
    save: ({ own, rival }) => own.stamina < rival.stamina,
    bearable: ({ own, rival }) => rival.move === 'dodge' && own.stamina === 0 && own.die === 0,
    strike: ({ intent, rival }) => intent !== 'winded' && rival.move === 'dodge',
  });
});

describe('the brawl', () => {
  const game = findGame('ogre-brawl');
  const cases = humanMistakes(game, 2000).map((mistake) => {
    const { state } = mistake;
    const [own, rival] = [mistake.best, mistake.played].map((move) => {
      const { ogre, you, dice, last } = game.rules.apply(state, move, scripted(1, 1)).state;
      return { ...last, ogre, you, kept: dice[0] };
    });
    return { kind: brawlReason(state, mistake).lesson, game, mistake, own, rival };
  });

  checkEach(kindsIn('brawlLesson'), cases, {
    finish: ({ own, rival }) => own.ogre === 0 && rival.ogre > 0,
    finishByRule: ({ own, rival }) => own.ogre === 0 && rival.ogre > 0 && own.dealt > own.strike,
    slain: ({ own, rival }) =>
      own.you > 0 && rival.you === 0 && own.block > rival.block && rival.healed === 0,
    rule: ({ own, rival }) => own.dealt > own.strike && own.ogre < rival.ogre,
    rage: ({ own, rival }) => rival.strike > own.strike && rival.blow > own.blow,
    heal: ({ own, rival }) =>
      rival.healed > own.healed && rival.you < own.you && rival.ogre > own.ogre,
    wasted: ({ own, rival }) =>
      rival.block > rival.blow &&
      own.block < rival.block &&
      own.you >= rival.you &&
      own.ogre < rival.ogre,
    harder: ({ own, rival }) => own.ogre < rival.ogre && own.you >= rival.you,
    race: ({ own, rival }) => own.ogre < rival.ogre && own.you < rival.you,
    safer: ({ own, rival }) => own.block > rival.block && own.you > rival.you,
    guard: ({ own, rival, mistake: { state } }) =>
      own.kept > rival.kept && OGRES[state.foe].blows[state.round % 4] >= own.kept,
    keepForRule: ({ own, rival, mistake: { state } }) =>
      own.kept < rival.kept &&
      ['twins', 'shaman', 'berserker', 'fencer'].includes(OGRES[state.foe].name),
    keep: ({ own, rival }) => own.kept > rival.kept,
  });
});
