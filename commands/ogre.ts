import { SlashCommandBuilder } from 'discord.js';
import type { Command } from '../src/context.ts';
import { challengePlayer } from '../src/modes/challenge/issuing.ts';
import { openSolo } from '../src/modes/solo/clicks.ts';
import { choiceOption, OPPONENT_OPTION, variantsOf } from '../src/ui/options.ts';

export const ogre: Command = {
  data: new SlashCommandBuilder()
    .setName('ogre')
    .setDescription('Fight the ogre at the tavern door')
    .addStringOption(choiceOption('mode', 'Pure luck, or a fight with choices', variantsOf('ogre')))
    .addUserOption(OPPONENT_OPTION),
  help: 'The ogre has 10 hit points and you have 6. Trade blows until one of you falls, or flee. In `mode:tactics` it shows its next move, and you spend stamina on heavy blows and dodges.',
  run: (context, { mode, opponent }) =>
    opponent
      ? challengePlayer(context, 'ogre', mode ?? 'tactics', opponent)
      : openSolo(context, 'ogre', mode),
};
