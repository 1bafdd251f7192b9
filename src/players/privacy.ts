import { setTimeout as sleep } from 'node:timers/promises';
import type { Action } from '../context.ts';
import { OpenGames } from '../play/open-games.ts';
import { type Transaction, unlessUnreadable } from '../store/transaction.ts';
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
import { questionCard } from '../ui/question.ts';
import { messageBody, privateFile, redraw, UNREADABLE, whisper } from '../ui/reply.ts';
import { ERASURE, exportData, finishErasure, promiseErasure } from './personal-data.ts';

const EXPORT_NAME = 'tavern-data.json';
/** How long a deletion may take before the reply says that it is under way. */
const REPLY_PATIENCE_MS = 1500;

const notice = (said: string): Card => card(BRAND_COLOUR, text(said));
const DELETED = notice('Your data has been deleted. You are welcome back any time.');
const TOO_LATE = notice('Too late: you confirmed in another message, and that data was deleted.');
const UNDER_WAY = notice(
  'Your data is being deleted, which takes a few minutes at most. Anything that you play before then goes with it.',
);

const deleteButton = (user: string): Button => button('Delete my data', customId('data-ask', user));

export const unreadableCard = (user: string): Card =>
  card(BRAND_COLOUR, text(UNREADABLE), row(deleteButton(user)));

export const privacyButtons = (user: string): Block =>
  row(button('Export my data', customId('data-export', user)), deleteButton(user));

const exportAction: Action = async ({ services, user }) => {
  const data = await services.store.update(user, (tx) => exportData(tx, services, user));
  return {
    ...whisper(
      'Here is everything that I store about you, apart from the secret seeds of your games.',
    ),
    followUps: [privateFile({ name: EXPORT_NAME, data, contentType: 'application/json' })],
  };
};

const question = (user: string, recordId: string): Card =>
  questionCard({
    colour: BRAND_COLOUR,
    ask: 'Delete your data for good?',
    consequence:
      'Your name, games, statistics, streaks, leaderboard places and challenges go, in every server. This cannot be undone.',
    smallPrint:
      'Hashed markers stay for up to three days, so that deleting gives no second try and no way to pester anyone. A removal by a manager stays too. Results that others share stay without your name, and messages already in Discord stay there.',
    confirm: { label: 'Delete everything', id: customId('data-delete', user, recordId) },
    cancel: button('Keep my data', customId('data-keep', user, recordId), { style: 'primary' }),
  });

const recordIdOf = async (tx: Transaction, user: string): Promise<string | undefined> =>
  (await unlessUnreadable(OpenGames.open(tx, user)))?.record?.recordId;

const ask: Action = ({ services, user }) =>
  services.store.update(user, async (tx) =>
    whisper(question(user, (await recordIdOf(tx, user)) ?? '')),
  );

/** The question may be open twice, and the other may have been answered first. */
const keep: Action = ({ services, user }, [askedAbout]) =>
  services.store.update(user, async (tx) => {
    const [recordId, erasure] = await Promise.all([recordIdOf(tx, user), tx.open(ERASURE, user)]);
    if (erasure.value) return redraw(UNDER_WAY);
    if (!askedAbout) return redraw(notice('This question is closed, and it deleted nothing.'));
    return redraw(askedAbout === recordId ? notice('Nothing was deleted.') : TOO_LATE);
  });

const confirm: Action = async ({ services, user }, [askedAbout]) => {
  const patience = sleep(REPLY_PATIENCE_MS, undefined, { ref: false });
  // A repeat of this click must not delete the games played since, so it asks again instead.
  const newer = await services.store.update(user, async (tx) => {
    const [recordId] = await Promise.all([recordIdOf(tx, user), tx.open(ERASURE, user)]);
    if (recordId !== undefined && recordId !== askedAbout) return recordId;
    await promiseErasure(tx, services, user);
    return undefined;
  });
  if (newer) return redraw(question(user, newer));

  // If this fails, the promise is stored, and housekeeping keeps it or logs why it cannot.
  const outcome = finishErasure(services, user).then(
    () => messageBody(DELETED),
    () => undefined,
  );
  const isDone = await Promise.race([outcome, patience]);
  return isDone ? redraw(DELETED) : { ...redraw(UNDER_WAY), outcome };
};

export const PRIVACY_ACTIONS: Readonly<Record<string, Action>> = {
  'data-export': exportAction,
  'data-ask': ask,
  'data-keep': keep,
  'data-delete': confirm,
};
