import { challengePlayer } from '../src/modes/challenge/issuing.ts';
import { openSolo } from '../src/modes/solo/clicks.ts';
import type { Command } from '../src/play/context.ts';
import { choiceOption, OPPONENT_OPTION, variantsOf } from './options.ts';

export const ogre: Command = {
  name: 'ogre',
  description: 'command.ogre',
  options: [choiceOption('mode', 'option.ogre.mode', variantsOf('ogre')), OPPONENT_OPTION],
  help: 'help.ogre',
  run: (context, { mode, opponent }) =>
    opponent
      ? challengePlayer(context, 'ogre', mode ?? 'brawl', opponent)
      : openSolo(context, 'ogre', mode),
};
