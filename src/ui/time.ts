import { TimestampStyles, time } from 'discord.js';

/** Discord draws it as "in 2 hours" or "a day ago", and keeps it current. */
export const fromNow = (instant: number): string =>
  time(new Date(instant), TimestampStyles.RelativeTime);
