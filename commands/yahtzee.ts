import { BUILT_IN, findBuiltIn } from '../src/autoplay/built-in.ts';
import { autoplayCard, tournamentCard } from '../src/chat/autoplay-cards.ts';
import { challengePlayer } from '../src/chat/challenges.ts';
import { asPlayer, type Command, type Context } from '../src/chat/context.ts';
import { choiceOption, OPPONENT_OPTION, variantsOf } from '../src/chat/options.ts';
import { NOT_UNDERSTOOD, post, type Reply, whisper } from '../src/chat/reply.ts';
import { openSolo } from '../src/chat/solo.ts';
import { RULE_SETS } from '../src/games/yahtzee/scoring.ts';

const TOURNAMENT = 'tournament';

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
  definition: {
    name: 'yahtzee',
    description: 'Roll five dice and fill your scorecard',
    options: [
      choiceOption('rules', 'Ten boxes, or thirteen with bonuses', variantsOf('yahtzee')),
      choiceOption('autoplay', 'Watch the bot play instead', [
        ...BUILT_IN.map(({ name }) => name),
        TOURNAMENT,
      ]),
      OPPONENT_OPTION,
    ],
  },
  help: 'Roll five dice up to three times, holding any you like, then score them in an open box. Each box is used once. `rules:classic` adds straights and bonuses; `autoplay` has the bot play.',
  run(context, { rules, autoplay, opponent }) {
    if (autoplay && opponent) return whisper('Pick either `autoplay` or `opponent`, not both.');
    if (opponent) return challengePlayer(context, 'yahtzee', rules, opponent);
    return autoplay ? watch(context, autoplay, rules) : openSolo(context, 'yahtzee', rules);
  },
};
