import { SlashCommandBuilder } from 'discord.js';
import { DAY_MS, HOUR_MS } from '../src/calendar.ts';
import type { Command } from '../src/context.ts';
import { GAMES } from '../src/games/index.ts';
import { challengeEveryone } from '../src/modes/challenge/issuing.ts';
import { choiceOption } from '../src/ui/options.ts';
import { NOT_UNDERSTOOD } from '../src/ui/reply.ts';

const CONTESTS = GAMES.filter(({ hasChoices }) => hasChoices);
const LENGTHS = new Map([
  ['15 minutes', HOUR_MS / 4],
  ['an hour', HOUR_MS],
  ['a day', DAY_MS],
  ['two days', 2 * DAY_MS],
]);

export const challenge: Command = {
  data: new SlashCommandBuilder()
    .setName('challenge')
    .setDescription('Challenge everyone here to the same luck')
    .addStringOption(
      choiceOption(
        'game',
        'What to play',
        CONTESTS.map(({ id }) => id),
      ).setRequired(true),
    )
    .addStringOption(choiceOption('lasts', 'How long it stays open', [...LENGTHS.keys()])),
  help: 'A game night: up to 25 players get the same luck, and play in their own time.',
  run(context, { game: gameId, lasts = 'two days' }) {
    const [game, lengthMs] = [CONTESTS.find(({ id }) => id === gameId), LENGTHS.get(lasts)];
    return game && lengthMs ? challengeEveryone(context, game, lengthMs) : NOT_UNDERSTOOD;
  },
};
