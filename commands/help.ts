import { SlashCommandBuilder } from 'discord.js';
import type { Command } from '../src/context.ts';
import { BRAND_COLOUR, card, DIVIDER, text } from '../src/ui/components.ts';
import { whisper } from '../src/ui/reply.ts';

export const helpFor = (commands: readonly Command[]): Command => ({
  data: new SlashCommandBuilder().setName('help').setDescription('How to play each game'),
  run: ({ services: { privacyUrl } }) =>
    whisper(
      card(
        BRAND_COLOUR,
        text('### 🍺 Welcome to the Tavern'),
        ...commands.map(({ data, help }) => text(`**/${data.name}**`, help)),
        DIVIDER,
        text(
          '**Good or lucky?** I know perfect play. **Hint** shows the best move, and **Review** shows what your choices cost.',
          '**With friends?** Add `opponent:` to any game to challenge them to the same luck.',
        ),
        text(
          '-# Games never time out. Type the same command again to pick one up anywhere.',
          privacyUrl && `-# [Privacy policy](<${privacyUrl}>)`,
        ),
      ),
    ),
});
