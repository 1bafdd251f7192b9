import { HOUR_MS } from '../../base/calendar.ts';
import type { Context } from '../../play/context.ts';
import type { Feature, OpenItem } from '../../play/feature.ts';
import type { Mode } from '../../play/mode.ts';
import { notBefore } from '../../play/timing.ts';
import { eraseAbout } from '../../players/about.ts';
import { analysisOf, gameOf, type WITHDRAWN } from '../../players/session.ts';
import { bringBack, whenDue } from '../../store/chores.ts';
import type { PlainKey } from '../../text/say.ts';
import { button, fromNow, section } from '../../ui/components.ts';
import { ANYONE, customId } from '../../ui/custom-id.ts';
import { news, RESULTS, tellIfAllFinished, withAnnouncement } from './announcing.ts';
import { cardId } from './card.ts';
import { CHALLENGE_ACTIONS } from './clicks.ts';
import { saveChallenge } from './closing.ts';
import { challengesAt, partsOf } from './issuing.ts';
import { openPlayedMarker } from './markers.ts';
import { captionFor, endingFor, inChallenge, resultOf } from './outcome.ts';
import {
  CHALLENGE,
  CHALLENGE_KEPT_MS,
  type Challenge,
  type Closing,
  DEADLINES,
  DUE_CHALLENGES,
  DUEL_MS,
  hasJoined,
  hasResults,
  isDuel,
  isNamed,
  seatOf,
  withoutUser,
  withSeat,
} from './record.ts';
import { resultsCard, retiredCard } from './results.ts';

function openItem(context: Context, challenge: Challenge): OpenItem {
  const { user, say } = context;
  const [game, seat] = [gameOf(challenge), seatOf(challenge, user)];
  const toDo = seat?.finish
    ? `${resultOf(say, game, seat)} · ${say('challenge.status.waiting')}`
    : say(seat?.status === 'invited' ? 'challenge.status.invited' : 'games.yourMove');
  return {
    game,
    caption: captionFor(context, challenge),
    status: say('challenge.closes', { status: toDo, when: fromNow(challenge.deadline) }),
    openId: cardId(challenge, 'open'),
    occasion: challenge.id,
  };
}

const mode: Mode = {
  name: CHALLENGE.name,
  allowsHints: false,
  countsIn: 'grades',
  isPrivate: true,
  keepsSecrets: true,
  quitWarning: 'challenge.quit.warning',
  caption: (say) => say('challenge.caption'),
  stops: {
    deadline: 'stopped.deadline',
    withdrawn: 'stopped.withdrawn',
    early: 'stopped.early',
    declined: 'stopped.declined',
    cancelled: 'stopped.cancelled',
    deserted: 'stopped.deserted',
    unanswered: 'stopped.unanswered',
    left: 'stopped.left',
  } satisfies Record<Exclude<Closing, 'finished'> | 'left' | typeof WITHDRAWN, PlainKey>,

  async beforeMove(tx, context, play, show) {
    const { value } = await tx.open(CHALLENGE, play.session.occasion);
    const current = value && (await saveChallenge(tx, context.services, value));
    if (!current?.closed) return current ? inChallenge(context, current, play) : play;
    const note = context.say('challenge.closedFirst');
    return current === value
      ? show(resultsCard(context.say, current, { note, reader: context.user }))
      : withAnnouncement(tx, context, current, show(retiredCard(context.say, current, { note })));
  },

  async finish(tx, context, play, show) {
    const { user, name, locale, services } = context;
    const { session } = play;
    const { value } = await tx.open(CHALLENGE, session.occasion);
    if (!value || value.closed) return show(play);
    const { result, quit, cost } = analysisOf(play);
    const finish = { session, result, quit, cost };
    const saved = await saveChallenge(
      tx,
      services,
      withSeat(value, { user, name, locale, status: 'finished', finish }),
    );
    return (saved.closed ? withAnnouncement : tellIfAllFinished)(
      tx,
      context,
      saved,
      show(inChallenge(context, saved, play)),
    );
  },

  async withContest(tx, context, play) {
    const { value } = await tx.open(CHALLENGE, play.session.occasion);
    return value ? inChallenge(context, value, play) : play;
  },

  afterwards: ({ say }, { session }) =>
    session.stopped
      ? []
      : [
          section(
            button(say('games.view'), customId('challenge-open', ANYONE, session.occasion)),
            `-# ${say('challenge.seeOthers')}`,
          ),
        ],
};

const begunAt = (challenge: Challenge, now: number): Challenge => ({
  ...challenge,
  deadline: notBefore(challenge.id, now) + (challenge.openForMs ?? DUEL_MS),
});

/** Friends play the same luck, privately. A session's occasion is its challenge's id. */
export const challenge: Feature = {
  mode,
  actions: CHALLENGE_ACTIONS,
  async recall(tx, user, id) {
    const { value } = await tx.open(CHALLENGE, id);
    return value && seatOf(value, user)?.finish?.session;
  },

  listOpen: async (tx, player, context) =>
    (await challengesAt(tx, await partsOf(tx, player))).map((each) => openItem(context, each)),

  async sharedEnding(tx, context, { occasion }) {
    const { value } = await tx.open(CHALLENGE, occasion);
    return value && hasResults(value) ? endingFor(context, value) : undefined;
  },

  news,
  postKinds: [RESULTS],

  chores: [
    whenDue(CHALLENGE, DUE_CHALLENGES, async ({ tx, services, handle, value }) => {
      if (value.closed) handle.set(undefined);
      else await saveChallenge(tx, services, value);
      return !value.closed;
    }),
    bringBack(CHALLENGE, DEADLINES, DUEL_MS + HOUR_MS, begunAt),
    bringBack(CHALLENGE, DUE_CHALLENGES, CHALLENGE_KEPT_MS + DUEL_MS + HOUR_MS, begunAt),
  ],

  exportData: async (_tx, user, recordsOf) => ({
    challenges: (await recordsOf(CHALLENGE)).map((each) => ({
      ...each,
      seats: [seatOf(each, user)],
    })),
  }),

  eraseSome: (tx, services, user) =>
    eraseAbout(tx, CHALLENGE, user, async (handle, value) => {
      const seat = seatOf(value, user);
      const rest = seat ? withoutUser(value, seat) : value;
      if (!rest.seats.some(isNamed)) return handle.set(undefined);
      if (seat && hasJoined(seat) && !value.closed && !isDuel(value))
        (await openPlayedMarker(tx, services, value.id, user)).set(value.deadline);
      return saveChallenge(tx, services, rest);
    }),
};
