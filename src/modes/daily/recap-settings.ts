import { channelMention, TimestampStyles, time } from 'discord.js';
import { withDay } from '../../base/day-runs.ts';
import { findTimeZone } from '../../base/time-zones.ts';
import type { Action, Context, Obstacle, Options } from '../../play/context.ts';
import type { Say } from '../../text/say.ts';
import { BRAND_COLOUR, button, type Card, card, fromNow, row, text } from '../../ui/components.ts';
import { customId } from '../../ui/custom-id.ts';
import { privately, type Reply, redraw } from '../../ui/reply.ts';
import { OPEN_DAILY } from './cards.ts';
import { leaderboardsCloseAt } from './log.ts';
import { recapCard, relistForRecap } from './recap.ts';
import { clockTime, daysDue, findHour, hourOf, LAST_HOUR, nextRecapAt } from './recap-time.ts';
import { openServer, type Server } from './server.ts';
import { switchCard } from './today-switch.ts';

/** A server's settings can show the command to anyone, so the permission is checked here too. */
export const asManager = (
  context: Context,
  act: (server: string) => Promise<Reply> | Reply,
): Promise<Reply> | Reply =>
  context.server && context.managesServer
    ? act(context.server)
    : privately(context.say('refusal.managersOnly'));

function describeObstacle(say: Say, channel: string, obstacle: Obstacle): string {
  if (obstacle === 'absent') return say('recap.absent', { channel });
  const permissions = say.list(obstacle.map((name) => `**${say(`permission.${name}`)}**`));
  return say('recap.barred', { channel, permissions });
}

function settingsCard({ services: { calendar }, user, say }: Context, server: Server): Card {
  const { recap, timeZone, stoppedBecause } = server;
  const at = say(timeZone ? 'recap.timeInZone' : 'recap.time', {
    time: clockTime(hourOf(server)),
    zone: `\`${timeZone}\``,
  });
  const preview = button(say('recap.preview'), customId('server-preview', user));
  if (!recap) {
    const reason = stoppedBecause && say(`recapStop.${stoppedBecause}`);
    return card(
      BRAND_COLOUR,
      text(say('recap.off'), reason, `-# ${say('recap.switchOn', { at })}`),
      row(preview),
    );
  }
  const { day } = calendar.today();
  const closing = time(new Date(leaderboardsCloseAt(calendar, day)), TimestampStyles.ShortTime);
  return card(
    BRAND_COLOUR,
    text(
      say('recap.on', {
        channel: channelMention(recap.channel),
        at,
        when: fromNow(nextRecapAt(calendar, server)),
      }),
      `-# ${say('recap.covers', { closing })}`,
    ),
    row(preview, button(say('recap.switchOff'), customId('server-recap-off', user))),
  );
}

/** Changes what the options give, keeps the rest, and shows the setting. */
export function setRecap(context: Context, id: string, options: Options): Promise<Reply> | Reply {
  const { services, user, say, locale } = context;
  const { channel } = options;
  const obstacle = channel && context.obstacleToPosting(channel);
  if (channel && obstacle)
    return privately(describeObstacle(say, channelMention(channel), obstacle));
  const hour = options.hour === undefined ? undefined : findHour(options.hour);
  if (options.hour !== undefined && hour === undefined)
    return privately(say('recap.badHour', { last: LAST_HOUR }));
  const timeZone = options.timezone === undefined ? undefined : findTimeZone(options.timezone);
  if (options.timezone !== undefined && !timeZone) return privately(say('recap.badTimeZone'));

  function changed(old: Server): Server {
    const timed = { ...old, hour: hour ?? old.hour, timeZone: timeZone ?? old.timeZone };
    const to = channel ?? old.recap?.channel;
    if (!to) return timed;
    // It falls due at once, in case the new time has passed. A new recap owes no earlier day.
    const recap = { channel: to, due: services.calendar.now(), locale };
    const settled = old.recap ? [] : daysDue(services.calendar, timed);
    return {
      ...timed,
      recap,
      recapped: settled.reduce(withDay, old.recapped),
      stoppedBecause: undefined,
    };
  }

  return services.store.update(user, async (tx) => {
    const { handle, server } = await openServer(tx, id);
    if (channel || hour !== undefined || timeZone) handle.set(changed(server));
    return privately(settingsCard(context, handle.value ?? server));
  });
}

const switchRecapOff = (context: Context, id: string): Promise<Reply> =>
  context.services.store.update(context.user, async (tx) => {
    const { handle, server } = await openServer(tx, id);
    const off = { ...server, recap: undefined };
    if (server.recap) handle.set(off);
    return redraw(settingsCard(context, off));
  });

/** The recap of today, as it stands so far. */
async function previewRecap({ services, user, say }: Context, id: string): Promise<Reply> {
  const { day } = services.calendar.today();
  await relistForRecap(services, id, day);
  return services.store.update(user, async (tx) => {
    const { server } = await openServer(tx, id);
    const shown = await recapCard(say, tx, server, day);
    return privately(
      shown
        ? card(BRAND_COLOUR, text(`-# ${say('recap.previewNote')}`), ...shown.components)
        : card(
            BRAND_COLOUR,
            text(say('recap.silent')),
            row(button(say('board.play'), OPEN_DAILY, { style: 'primary' })),
          ),
    );
  });
}

export const SERVER_ACTIONS: Record<string, Action> = {
  'server-card': (context, [to]) =>
    asManager(context, (id) => switchCard(context, id, to === 'off')),
  'server-recap-here': (context) =>
    asManager(context, (id) => setRecap(context, id, { channel: context.channel })),
  'server-preview': (context) => asManager(context, (id) => previewRecap(context, id)),
  'server-recap-off': (context) => asManager(context, (id) => switchRecapOff(context, id)),
};
