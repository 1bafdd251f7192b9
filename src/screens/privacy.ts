import { setTimeout as sleep } from 'node:timers/promises';
import { isOneOf } from '../base/typed-words.ts';
import { EXPORTS, openAllowance } from '../play/allowances.ts';
import type { Action, Context } from '../play/context.ts';
import type { Feature } from '../play/feature.ts';
import { MARKER_CHORES } from '../players/markers.ts';
import { OpenGames } from '../players/open-games.ts';
import { SCRUB_FILE } from '../store/scrubbing.ts';
import { type Transaction, unlessUnreadable } from '../store/transaction.ts';
import { english } from '../text/say.ts';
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
import { modal } from '../ui/questions.ts';
import { messageBody, privateFile, privately, type Reply } from '../ui/reply.ts';
import {
  ERASURE,
  ERASURE_CHORES,
  exportData,
  finishErasure,
  promiseErasure,
} from './personal-data.ts';

/** How long a deletion may take before the reply says that it is under way. */
const REPLY_PATIENCE_MS = 1500;

const notice = (said: string): Card => card(BRAND_COLOUR, text(said));

const deleteButton = ({ user, say }: Context): Button =>
  button(say('deletion.button'), customId('data-ask', user));

export const unreadableCard = (context: Context): Card =>
  card(BRAND_COLOUR, text(context.say('refusal.unreadable')), row(deleteButton(context)));

export const privacyButtons = (context: Context): Block =>
  row(
    button(context.say('export.button'), customId('data-export', context.user)),
    deleteButton(context),
  );

const exportAction: Action = (context, [asked = '']) => {
  const { services, user, say } = context;
  const part = /^\d{1,4}$/.test(asked) ? Number(asked) : 0;
  return services.store.update(user, async (tx) => {
    const allowance = await openAllowance(tx, context, EXPORTS);
    if (allowance.refusal) return allowance.refusal;
    allowance.spend();
    const { json, hasMore } = await exportData(tx, services, user, part);
    const isWhole = part === 0 && !hasMore;
    const name = isWhole ? 'tavern-data.json' : `tavern-data-${part + 1}.json`;
    const next = button(say('export.next'), customId('data-export', user, part + 1));
    const said = text(
      isWhole
        ? say('export.whole')
        : hasMore
          ? say('export.part', { part: part + 1 })
          : say('export.last'),
    );
    return {
      ...privately(card(BRAND_COLOUR, said, ...(hasMore ? [row(next)] : []))),
      followUps: [
        privateFile(say('export.file'), { name, data: json, contentType: 'application/json' }),
      ],
    };
  });
};

/** A modal, as no stray tap can submit one. */
const question = ({ user, say }: Context, recordId: string): Reply =>
  modal(customId('data-erase', user, recordId), {
    title: say('deletion.ask'),
    explanation: say('deletion.consequence'),
    label: say('deletion.label', { word: say('deletion.word') }),
    field: 'confirm',
  });

const recordIdOf = async (tx: Transaction, user: string): Promise<string | undefined> =>
  (await unlessUnreadable(OpenGames.open(tx, user)))?.record?.recordId;

const ask: Action = (context) =>
  context.services.store.update(context.user, async (tx) =>
    question(context, (await recordIdOf(tx, context.user)) ?? ''),
  );

const confirm: Action = async ({ services, user, say }, [askedAbout], typed = '') => {
  const word = say('deletion.word');
  if (!isOneOf(typed, [word, english('deletion.word')]))
    return privately(say('deletion.unconfirmed', { word }));
  const patience = sleep(REPLY_PATIENCE_MS, undefined, { ref: false });
  const isPromised = await services.store.update(user, async (tx) => {
    const [recordId] = await Promise.all([recordIdOf(tx, user), tx.open(ERASURE, user)]);
    // A repeated delivery must not delete the games played since.
    if (recordId !== undefined && recordId !== askedAbout) return false;
    await promiseErasure(tx, services, user);
    return true;
  });
  if (!isPromised) return privately(say('deletion.outdated'));

  const deleted = notice(say('deletion.done'));
  // If this fails, the promise is stored, and housekeeping keeps it or logs why it cannot.
  const outcome = finishErasure(services, user).then(
    () => messageBody(deleted),
    () => undefined,
  );
  const isDone = await Promise.race([outcome, patience]);
  return isDone ? privately(deleted) : { ...privately(say('deletion.underWay')), outcome };
};

export const privacy: Feature = {
  actions: {
    'data-export': exportAction,
    'data-ask': ask,
    'data-erase': confirm,
  },
  chores: [...ERASURE_CHORES, ...MARKER_CHORES, SCRUB_FILE],
};
