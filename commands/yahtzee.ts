import { SlashCommandBuilder } from 'discord.js';
import { BUILT_IN, findBuiltIn } from '../src/autoplay/built-in.ts';
import { autoplayCard, tournamentCard } from '../src/autoplay/cards.ts';
import type { Command, Context } from '../src/context.ts';
import { RULE_SETS } from '../src/games/yahtzee/scoring.ts';
import { challengePlayer } from '../src/modes/challenge/issuing.ts';
import { openSolo } from '../src/modes/solo/clicks.ts';
import { playTavern } from '../src/modes/table/opening.ts';
import { asPlayer } from '../src/players/as-player.ts';
import { choiceOption, DICE_RULES_OPTION, OPPONENT_OPTION } from '../src/ui/options.ts';
import { NOT_UNDERSTOOD, post, type Reply, whisper } from '../src/ui/reply.ts';

const TOURNAMENT = 'tournament';
const WATCHABLE = [...BUILT_IN.map(({ name }) => name), TOURNAMENT];

async function watch(context: Context, name: string, rules: string | undefined): Promise<Reply> {
  const game = await asPlayer(context, (player) => player.choose('yahtzee', rules));
  const set = Object.values(RULE_SETS).find((each) => each.name === game?.variant);
  if (!set) return NOT_UNDERSTOOD;
  const seed = context.services.newSeed();
  if (name === TOURNAMENT) return post(await tournamentCard(set, seed));
  const strategy = findBuiltIn(name);
  return strategy ? post(autoplayCard(strategy, set, seed)) : NOT_UNDERSTOOD;
}

export const yahtzee: Command = {
  data: new SlashCommandBuilder()
    .setName('yahtzee')
    .setDescription('Roll five dice and fill your scorecard')
    .addStringOption(DICE_RULES_OPTION)
    .addStringOption(choiceOption('autoplay', 'Watch the bot play instead', WATCHABLE))
    .addUserOption(OPPONENT_OPTION),
  help: 'Roll five dice up to three times, keeping any you like, then score them in an open box. Each box is used once. Name Tavern as your opponent to face perfect play.',
  run(context, { rules, autoplay, opponent }) {
    if (autoplay && opponent) return whisper('Pick either `autoplay` or `opponent`, not both.');
    if (opponent && context.mentioned(opponent).isTavern) return playTavern(context, rules);
    if (opponent) return challengePlayer(context, 'yahtzee', rules, opponent);
    return autoplay ? watch(context, autoplay, rules) : openSolo(context, 'yahtzee', rules);
  },
};
