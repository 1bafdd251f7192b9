import { challengePlayer } from '../src/chat/challenges.ts';
import type { Command } from '../src/chat/context.ts';
import { choiceOption, OPPONENT_OPTION, variantsOf } from '../src/chat/options.ts';
import { openSolo } from '../src/chat/solo.ts';

export const ogre: Command = {
  definition: {
    name: 'ogre',
    description: 'Fight the ogre at the tavern door',
    options: [
      choiceOption('mode', 'Pure luck, or a fight with choices', variantsOf('ogre')),
      OPPONENT_OPTION,
    ],
  },
  help: 'The ogre has 10 hit points and you have 6. Trade blows until one of you falls, or flee. In `mode:tactics` it shows its next move, and you spend stamina on heavy blows and dodges.',
  run: (context, { mode, opponent }) =>
    opponent
      ? challengePlayer(context, 'ogre', mode ?? 'tactics', opponent)
      : openSolo(context, 'ogre', mode),
};
