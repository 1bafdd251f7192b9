import { expect, test, vi } from 'vitest';
import { openTavern } from '../support/tavern.ts';

// A known fault: drop `.fails` once a deletion recognises its own repeat.
test.fails('a deletion that is delivered again spares what was played since', async () => {
  const { alice, discord } = await openTavern();
  const asked = await alice.press(await alice.command('stats'), 'Delete my data');
  const { interaction } = await discord.click(alice.user, asked, `data-delete:${alice.user.id}`);
  await alice.press(await alice.command('ogre'), 'Flee');

  discord.deliver(interaction);
  await vi.waitFor(() => expect(discord.refusals).toHaveLength(1), 5000);
  expect(await alice.stats()).toContain('Fights fled: 1');
});
