import type { Command } from '../src/chat/context.ts';
import { choiceOption, variantsOf } from '../src/chat/options.ts';
import { openSolo } from '../src/chat/solo.ts';

export const yahtzee: Command = {
  definition: {
    name: 'yahtzee',
    description: 'Roll five dice and fill your scorecard',
    options: [choiceOption('rules', 'Which scorecard to play', variantsOf('yahtzee'))],
  },
  help: 'Roll five dice up to three times, holding any you like, then score them in an open box. Each box is used once.',
  run: (context, { rules }) => openSolo(context, 'yahtzee', rules),
};
