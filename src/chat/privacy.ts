import { ComponentType } from 'discord-api-types/v10';
import { deleteData, exportData } from '../social/personal-data.ts';
import { type Block, BRAND_COLOUR, button, card, row, text } from '../ui/components.ts';
import { customId } from '../ui/custom-id.ts';
import type { Action } from './context.ts';
import { privateBody, redraw, whisper } from './reply.ts';

const EXPORT_NAME = 'tavern-data.json';

export const privacyButtons = (user: string): Block =>
  row(
    button('Export my data', customId('data-export', user)),
    button('Delete my data', customId('data-ask', user)),
  );

const exportAction: Action = async ({ services, user }) => {
  const data = await services.store.update(user, (tx) => exportData(tx, user));
  const download: Block = {
    type: ComponentType.File,
    file: { url: `attachment://${EXPORT_NAME}` },
  };
  return {
    ...whisper(
      'Here is everything that I store about you, apart from the secret seeds of your games.',
    ),
    followUps: [
      { ...privateBody(card(BRAND_COLOUR, download)), file: { name: EXPORT_NAME, data } },
    ],
  };
};

const ask: Action = ({ user }) =>
  whisper(
    card(
      BRAND_COLOUR,
      text(
        '### Delete your data for good?',
        'Your open games, statistics, streaks, leaderboard places and challenges go, in every server. This cannot be undone.',
        "-# If you began today's daily, a hashed marker stays until the day ends, so that it is still one try a day. Messages already in Discord stay there.",
      ),
      row(
        button('Keep my data', customId('data-keep', user), { style: 'primary' }),
        button('Delete everything', customId('data-delete', user), { style: 'danger' }),
      ),
    ),
  );

export const PRIVACY_ACTIONS: Readonly<Record<string, Action>> = {
  'data-export': exportAction,
  'data-ask': ask,
  'data-keep': () => redraw(card(BRAND_COLOUR, text('Nothing was deleted.'))),
  async 'data-delete'({ services: { store, calendar, dailySecret }, user }) {
    await deleteData(store, user, calendar, dailySecret);
    return redraw(
      card(BRAND_COLOUR, text('Your data has been deleted. You are welcome back any time.')),
    );
  },
};
