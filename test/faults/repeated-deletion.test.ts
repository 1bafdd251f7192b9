import { expect, test, vi } from 'vitest';
import { buttonOf } from '../support/messages.ts';
import { openTavern } from '../support/tavern.ts';

test('a deletion that is delivered again spares what was played since', async () => {
  const { alice, discord } = await openTavern();
  await alice.command('yahtzee');
  const asked = await alice.press(await alice.command('stats'), 'Delete my data');
  const { interaction } = await discord.click(
    alice.user,
    asked,
    buttonOf(asked, 'Delete everything').custom_id,
  );
  await alice.endEarly(await alice.command('ogre'));

  discord.deliver(interaction);
  await vi.waitFor(() => expect(discord.refusals).toHaveLength(1), 5000);
  expect(await alice.stats()).toContain('Fights fled: 1');
});
