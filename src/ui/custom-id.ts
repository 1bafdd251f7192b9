/** The owner of a component that everyone may use. */
export const ANYONE = '';

export interface CustomId {
  readonly action: string;
  readonly owner: string;
  readonly args: readonly string[];
}

/** Tells Tavern's components from those of a bot that it is part of. */
const PREFIX = 'tavern.';

export const isOwnCustomId = (raw: string): boolean => raw.startsWith(PREFIX);

/** Only shapes that another program's ids are unlikely to have. */
const UNPREFIXED = [
  /^[a-z-]+:(\d{17,20})?:(hilo|dice-|ogre-)/,
  /^(challenge|table|leaderboard)-[a-z-]+::\w/,
  /^(review|mistakes?|games-open|practice-\w+):\d{17,20}:[\w-]{8}(:|$)/,
  /^(daily-(open|play|share|back)|data-(ask|export|keep|delete)|games-page|server-preview):/,
];

/** The first releases had no prefix. Their buttons are recognised only to say that they are old. */
export const isUnprefixedId = (raw: string): boolean => UNPREFIXED.some((shape) => shape.test(raw));

/** Anyone who sees a message can read its custom ids, so they carry nothing secret. */
export const customId = (action: string, owner: string, ...args: (string | number)[]): string =>
  [PREFIX + action, owner, ...args].join(':');

const SHAPE = /^[a-z-]{1,24}:\d{0,20}(?::[\w-]{0,24}){0,6}$/;

/** Undefined for anything that `customId` could not have made. */
export function parseCustomId(raw: string): CustomId | undefined {
  const bare = raw.slice(PREFIX.length);
  if (!isOwnCustomId(raw) || !SHAPE.test(bare)) return undefined;
  const [action = '', owner = ANYONE, ...args] = bare.split(':');
  return { action, owner, args };
}
