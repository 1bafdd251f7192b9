import { ComponentType } from 'discord-api-types/v10';
import { OpenGames } from '../sessions/open-games.ts';
import { deleteData, exportData } from '../social/personal-data.ts';
import { unlessUnreadable } from '../store/transaction.ts';
import {
  type Block,
  BRAND_COLOUR,
  type Button,
  button,
  type Card,
  card,
  row,
  text,
} from '../ui/components.ts';
import { customId } from '../ui/custom-id.ts';
import type { Action, Context } from './context.ts';
import { privateBody, redraw, UNREADABLE, whisper } from './reply.ts';

const EXPORT_NAME = 'tavern-data.json';

const deleteButton = (user: string): Button => button('Delete my data', customId('data-ask', user));

export const unreadableCard = (user: string): Card =>
  card(BRAND_COLOUR, text(UNREADABLE), row(deleteButton(user)));

export const privacyButtons = (user: string): Block =>
  row(button('Export my data', customId('data-export', user)), deleteButton(user));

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

const question = (user: string, life: string): Card =>
  card(
    BRAND_COLOUR,
    text(
      '### Delete your data for good?',
      'Your open games, statistics, streaks, leaderboard places and challenges go, in every server. This cannot be undone.',
      "-# If you began today's daily, a hashed marker stays until the day ends, so that it is still one try a day. Messages already in Discord stay there.",
    ),
    row(
      button('Keep my data', customId('data-keep', user), { style: 'primary' }),
      button('Delete everything', customId('data-delete', user, life), { style: 'danger' }),
    ),
  );

const currentLife = ({ services, user }: Context): Promise<string | undefined> =>
  services.store.update(
    user,
    async (tx) => (await unlessUnreadable(OpenGames.open(tx, user)))?.record?.life,
  );

/** A repeat of this click must not delete the games played since, so it asks again instead. */
const confirm: Action = async (context, [askedAbout]) => {
  const { services, user } = context;
  const life = await currentLife(context);
  if (life !== undefined && life !== askedAbout) return redraw(question(user, life));
  await deleteData(services.store, user, services.calendar, services.dailySecret);
  return redraw(
    card(BRAND_COLOUR, text('Your data has been deleted. You are welcome back any time.')),
  );
};

export const PRIVACY_ACTIONS: Readonly<Record<string, Action>> = {
  'data-export': exportAction,
  'data-ask': async (context) =>
    whisper(question(context.user, (await currentLife(context)) ?? '')),
  'data-keep': () => redraw(card(BRAND_COLOUR, text('Nothing was deleted.'))),
  'data-delete': confirm,
};
