import type { PlainKey, Say } from '../../text/say.ts';
import type { Text } from '../../ui/components.ts';
import { row, text } from '../../ui/components.ts';
import { COMMON_REFUSALS, type Scene, type View } from '../game.ts';
import { diceControls, interpret } from './controls.ts';
import { DICE, hasAlike } from './dice.ts';
import type { RuleSet } from './rule-sets.ts';
import { JOKER_BONUS } from './rule-sets.ts';
import { type DiceGame, type Reason, ROLLS_PER_TURN } from './rules.ts';
import { scorecard, sharedScorecard, totalsLine } from './scorecard.ts';
import { isJoker } from './scoring.ts';
import { drawDice, lastRoll, turnInWords } from './words.ts';

const hasJustEarnedBonus = ({ end, lastTurn, rollsLeft }: DiceGame): boolean =>
  lastTurn !== null &&
  lastTurn.bonus % JOKER_BONUS > 0 &&
  (end !== null || rollsLeft === ROLLS_PER_TURN - 1);

export const turnName = (say: Say, set: RuleSet, { turn }: DiceGame): string =>
  say('dice.turn', { turn, turns: set.boxes.length });

/** The turn in progress. */
export const turnPicture = (
  set: RuleSet,
  game: DiceGame,
  { say, emojis, isStudy }: Pick<Scene, 'say' | 'emojis' | 'isStudy'>,
  heading = turnName(say, set, game),
): Text =>
  text(
    `**${heading}** · ${say('dice.rollsLeft', { rolls: game.rollsLeft })}`,
    drawDice(game, emojis),
    `-# ${lastRoll(say, game)}`,
    !isStudy && hasAlike(game.dice, DICE) && say('dice.cheer.fiveAlike'),
    isJoker(set, game.sheet, game.dice) && say('dice.joker'),
  );

export const diceView = (set: RuleSet): View<DiceGame> => ({
  picture(game, scene) {
    const { say } = scene;
    const { end, turn, lastTurn } = game;
    const sheet = text(
      scorecard(say, set, game),
      totalsLine(say, set, game),
      lastTurn && !scene.isStudy
        ? `-# ${say('dice.lastTurn', { turn: turnInWords(say, set, lastTurn) })}`
        : false,
      !scene.isStudy && hasJustEarnedBonus(game) && say('dice.cheer.bonus'),
    );
    if (!end) return [sheet, turnPicture(set, game, scene)];
    const early = end === 'quit' && say('dice.endedEarly', { turn, turns: set.boxes.length });
    return [sheet, text(`## ${say('dice.total', { total: game.total })}`, early)];
  },

  glance: (game, scene) => turnPicture(set, game, scene),

  controls: (game, scene, shared) => [...diceControls(set, game, scene), row(...shared)],

  sideBySide: (say, games) => sharedScorecard(say, set, games),

  interpret,

  howTo: 'howTo.dice',

  rules: ['rules.dice', `rules.dice-${set.name}`],

  refusals: {
    ...COMMON_REFUSALS,
    'no-rolls-left': 'dice.noRolls',
    'box-unavailable': 'dice.badBox',
  } satisfies Record<Reason, PlainKey>,

  quit: {
    label: 'dice.quit',
    warning: 'dice.quit.warning',
  },
});
