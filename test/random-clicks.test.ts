import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { GAMES } from '../src/games/index.ts';
import { customId, parseCustomId } from '../src/ui/custom-id.ts';
import { buttonsOf, componentsOf, monospaceLinesOf, textOf } from './support/messages.ts';
import { BOB } from './support/seat.ts';
import { openTavern } from './support/tavern.ts';

const JUNK = [
  '',
  '0',
  '-1',
  '9',
  '99999999999999999999',
  '__proto__',
  'constructor',
  'quit',
  'r31',
  '+5',
  '💥',
];

const gesture = fc.record({
  kind: fc.constantFrom(...Array(8).fill('click'), 'old', 'stranger', 'forged', 'command'),
  pick: fc.nat(),
  junk: fc.constantFrom(...JUNK),
});

const among = (list, pick) => list[pick % list.length];

function forge(id, pick, junk) {
  const parts = id.replace('tavern.', '').split(':');
  return `tavern.${parts.with(pick % parts.length, junk).join(':')}`;
}

test.each(GAMES)('random legal and illegal clicks on $id are all answered well', async (game) => {
  const { discord, logged } = await openTavern({ overrides: { framePauseMs: 600_000 } });
  const option = discord.commands
    .find(({ name }) => name === game.command)
    .options?.find(({ choices }) => choices?.some(({ value }) => value === game.variant));
  const options = option ? { [option.name]: game.variant } : {};
  let players = 0n;
  let endings = 0;

  async function perform(user, seen, { kind, pick, junk }) {
    const message = kind === 'old' ? among(seen, pick) : seen.at(-1);
    const target =
      message &&
      among(
        componentsOf(message).filter((each) => each.custom_id),
        pick >> 4,
      );
    if (kind === 'command' || !target) return discord.command(user, game.command, options);
    const id = kind === 'forged' ? forge(target.custom_id, pick, junk) : target.custom_id;
    const values = target.options && [kind === 'forged' ? junk : among(target.options, pick).value];
    const answer = await discord.click(kind === 'stranger' ? BOB : user, message, id, values);
    if (!answer.modal) return answer;
    return discord.submit(user, answer.modal, { move: pick % 3 ? `${pick % 110}` : junk });
  }

  const property = fc.property(fc.array(gesture, { minLength: 80 }), async (gestures) => {
    const user = { id: `${210000000000000000n + players++}`, name: 'Random' };
    const seen = [];
    for (const each of gestures) {
      const { message } = await perform(user, seen, each);
      expect(textOf(message)).not.toMatch(/undefined|NaN|null|\[object/);
      expect(JSON.stringify(message)).not.toContain('test-seed');
      expect(monospaceLinesOf(message).filter((line) => line.length > 27)).toEqual([]);
      expect(buttonsOf(message).filter(({ label }) => !label)).toEqual([]);
      if (!message.visibleTo) seen.push(message);
      if (buttonsOf(message).some(({ label }) => label === 'Play again')) endings++;
    }
  });
  await fc.assert(property, { seed: 1, numRuns: 6 });
  expect(endings).toBeGreaterThan(0);
  expect(discord.refusals).toEqual([]);
  expect(logged.filter((line) => !line.includes('has no record of'))).toEqual([]);
});

test('a custom id is parsed back to its parts, or not at all', async () => {
  const parts = fc.array(
    fc.oneof(fc.string({ unit: 'binary' }), fc.constantFrom('move', '12', ...JUNK)),
  );
  let parsed = 0;
  await fc.assert(
    fc.property(fc.constantFrom('tavern.', 'tavern.move:1:'), parts, (start, rest) => {
      const raw = start + rest.join(':');
      const id = parseCustomId(raw);
      if (!id) return;
      parsed++;
      expect(customId(id.action, id.owner, ...id.args)).toBe(raw);
      expect(raw).toMatch(/^tavern\.[\w:-]+$/);
    }),
    { seed: 1, numRuns: 5000 },
  );
  expect(parsed).toBeGreaterThan(100);
});
