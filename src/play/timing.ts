import { SnowflakeUtil } from 'discord.js';

/**
 * Now, unless Discord made this id later. A record that seems to be from the future may only show
 * that this host's clock is behind.
 */
export const notBefore = (id: string, now: number): number =>
  Math.max(now, SnowflakeUtil.timestampFrom(id));
