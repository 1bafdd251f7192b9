import type { Place, User } from './types.ts';

export const BOT: User = { id: '1200000000000000001', name: 'Tavern', bot: true };

/** Discord gives an application and its bot user the same id. */
export const APPLICATION_ID: string = BOT.id;

export const GUILD_ID = '1200000000000000002';

/** The channel that everything happens in unless another place is named. */
export const SERVER: Place = { channelId: '1200000000000000003', guildId: GUILD_ID };
