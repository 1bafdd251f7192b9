// SEED fixes the players' choices and the faults. The bot's dice and the timing still vary.
import { RESTJSONErrorCodes as Code } from 'discord.js';
import { expect, onTestFinished, test, vi } from 'vitest';
import { startDiscord } from '../support/tavern.ts';
import { BOARD_FEATURES } from './boards.ts';
import { BotProcess } from './bot-process.ts';
import { CHALLENGE_FEATURES } from './challenges.ts';
import { clientsFor } from './client.ts';
import { injectHostFaults } from './host-faults.ts';
import { injectNetworkFaults } from './network-faults.ts';
import { playAsParty, playThroughCorruption, seatParty } from './parties.ts';
import { newRun } from './run.ts';
import { SOLO_FEATURES } from './solo.ts';
import { TABLE_FEATURES } from './table.ts';

const SEED = process.env.SEED ?? 'tavern';
const CLICKS = Number(process.env.CLICKS ?? 4000);
const KILLS = Number(process.env.KILLS ?? 4);
const IS_LONG = CLICKS > 20_000;
const PARTIES = IS_LONG ? 48 : 8;
/** Play goes on for up to this many more clicks while chance has left something out. */
const SPARE_CLICKS = 20_000;

const MUST_HAPPEN = [
  ...BOARD_FEATURES,
  ...SOLO_FEATURES,
  ...CHALLENGE_FEATURES,
  ...TABLE_FEATURES,
  ...['reordered', 'repeated at once', 'repeated later'],
  ...['429', '5xx', 'answered despite a refusal', 'outage'],
  ...['short lock', 'long lock', 'busy error', 'slow commit', 'full disk error'],
  ...['told to try again', 'corrupt record', 'unreadable error'],
  ...(KILLS > 0 ? ['unanswered: killed', 'repeated after a restart'] : []),
];
const EXPECTED_REFUSALS = {
  [Code.InteractionHasAlreadyBeenAcknowledged]: 'refused as a repeat',
  [Code.UnknownInteraction]: 'refused as late',
};

function checkRefusals(run) {
  for (const refusal of run.discord.refusals.splice(0)) {
    if (refusal.code in EXPECTED_REFUSALS) run.count(EXPECTED_REFUSALS[refusal.code]);
    else run.fail(`Discord refused ${JSON.stringify(refusal)}`);
  }
}

test(
  `${CLICKS} random clicks through ${KILLS} kills and every other fault count once each (seed ${SEED})`,
  async ({ annotate }) => {
    const discord = await startDiscord({
      validate: !IS_LONG,
      remainingLogins: 1000 + KILLS,
      // Today's card is edited for the whole run.
      keepMessages: Number.POSITIVE_INFINITY,
    });
    const run = newRun(discord, SEED);
    const bot = new BotProcess(run);
    const newClient = clientsFor(run, bot, injectNetworkFaults(run));
    const checking = setInterval(checkRefusals, 100, run);
    onTestFinished(() => clearInterval(checking));

    let parties = 0;
    let faultsDone = false;
    const newParty = () => seatParty(run, newClient, parties++);
    const missing = () => MUST_HAPPEN.filter((event) => !run.seen(event));
    const isClosingTime = () =>
      faultsDone && run.seen('click') >= CLICKS + (missing().length > 0 ? SPARE_CLICKS : 0);

    async function keepPartiesComing() {
      while (!isClosingTime()) await playAsParty(newParty(), isClosingTime);
    }
    async function breakThings() {
      await injectHostFaults(run, bot, { clicks: CLICKS, kills: KILLS });
      faultsDone = true;
    }
    async function play() {
      await bot.ready;
      await vi.waitFor(() => expect(discord.emojis).toHaveLength(12), 20_000);
      const [checkCorruption] = await Promise.all([
        playThroughCorruption(run, newParty()),
        breakThings(),
        ...Array.from({ length: PARTIES }, keepPartiesComing),
      ]);
      await checkCorruption();
      checkRefusals(run);
    }

    try {
      await Promise.race([run.failure, play()]);
    } finally {
      const counts = Object.entries({ ...run.counts, players: parties * 3 }).sort();
      await annotate(counts.map(([event, times]) => `${event}: ${times}`).join(', '));
    }
    expect(missing()).toEqual([]);
    expect(run.seen('kill')).toBe(KILLS);
    expect(run.seen('unanswered: test frozen')).toBeLessThan(run.seen('click') / 20);
  },
  180_000 + CLICKS * 3 + KILLS * 5000,
);
