import { luckOf } from './luck.ts';

const LONGEST_DELAY_MS = 30;
const MOST_CLICKS_BEFORE_A_REPEAT = 3;
const CALLBACK = /^\/interactions\/(\d+)\//;

const RATE_LIMITED = {
  status: 429,
  headers: { 'retry-after': '0.05', 'x-ratelimit-scope': 'shared' },
  body: { message: 'You are being rate limited.', retry_after: 0.05, global: false },
};

/** Delays, repeats and reorders deliveries, and refuses callbacks. */
export function injectNetworkFaults(run) {
  const { discord, count } = run;
  const { roll, oneIn, among } = luckOf(run.seed, 'network');
  const refusalsLeft = new Map();
  let latest = {};

  function planRefusals({ id }) {
    if (!oneIn(40)) return false;
    // An outage outlasts every retry, so a saved move goes unanswered.
    refusalsLeft.set(id, oneIn(40) || !run.seen('outage') ? Number.POSITIVE_INFINITY : roll(2));
    if (refusalsLeft.get(id) > 2) count('outage');
    return true;
  }

  discord.fault = ({ path }) => {
    const id = CALLBACK.exec(path)?.[1];
    const left = refusalsLeft.get(id);
    if (!left) return undefined;
    refusalsLeft.set(id, left - 1);
    const limited = Number.isFinite(left) && oneIn(2);
    count(limited ? '429' : '5xx');
    return limited ? RATE_LIMITED : { status: among([500, 502, 503]), body: { message: 'Down' } };
  };

  discord.intercept = (interaction, send) => {
    const { life, sender } = latest;
    latest.interaction = interaction;
    latest.faulted = planRefusals(interaction);
    const number = ++sender.sent;
    function deliver() {
      if (life.killed) return;
      if (number < sender.delivered) count('reordered');
      sender.delivered = Math.max(sender.delivered, number);
      send();
      if (!oneIn(15)) return;
      count('repeated at once');
      send();
    }
    if (oneIn(8)) setTimeout(deliver, roll(LONGEST_DELAY_MS));
    else deliver();
  };

  /** One player's connection. */
  return function connect() {
    const sender = { sent: 0, delivered: 0 };
    let repeats = [];

    function deliverDueRepeats(life) {
      for (const repeat of repeats) {
        if (--repeat.clicksLeft > 0) continue;
        count(repeat.life === life ? 'repeated later' : 'repeated after a restart');
        discord.deliver(repeat.interaction);
      }
      repeats = repeats.filter(({ clicksLeft }) => clicksLeft > 0);
    }

    return {
      /** `ask` must make one interaction, which the stand-in hands to `intercept` at once. */
      send(life, ask) {
        deliverDueRepeats(life);
        latest = { life, sender };
        return Object.assign(latest, { answer: ask() });
      },
      settle({ interaction, life }, counted) {
        refusalsLeft.delete(interaction.id);
        if (counted && oneIn(5))
          repeats.push({ interaction, life, clicksLeft: roll(MOST_CLICKS_BEFORE_A_REPEAT) });
      },
    };
  };
}
