import { ApplicationCommandOptionType, SlashCommandBuilder } from 'discord.js';
import type { Command } from '../src/context.ts';
import { BRAND_COLOUR, card, DIVIDER, text } from '../src/ui/components.ts';
import { whisper } from '../src/ui/reply.ts';

/** From the command's own definition, so that no option can be left out. */
function optionLines({ data }: Command): string[] {
  return (data.toJSON().options ?? []).map((option) => {
    const isSubcommand = option.type === ApplicationCommandOptionType.Subcommand;
    const choices = ('choices' in option && option.choices?.map(({ name }) => name)) || [];
    const values = choices.length > 0 ? `: ${choices.join(', ')}` : '';
    return `-# \`${option.name}${isSubcommand ? '' : ':'}\` ${option.description}${values}`;
  });
}

export function helpFor(commands: readonly Command[]): Command {
  const entries = commands.map((command) =>
    text(`**/${command.data.name}**`, command.help, ...optionLines(command)),
  );
  return {
    data: new SlashCommandBuilder().setName('help').setDescription('How to play each game'),
    run: ({ services: { privacyUrl } }) =>
      whisper(
        card(
          BRAND_COLOUR,
          text('### 🍺 Welcome to the Tavern'),
          ...entries,
          DIVIDER,
          text(
            '**Good or lucky?** I know perfect play. **Hint** shows the best move, and **Review** shows what your choices cost.',
          ),
          text(
            '-# Games never time out. Type the same command again to pick one up anywhere.',
            privacyUrl && `-# [Privacy policy](<${privacyUrl}>)`,
          ),
        ),
      ),
  };
}
