/** The owner of a component that everyone may use. */
export const ANYONE = '';

export interface CustomId {
  readonly action: string;
  readonly owner: string;
  readonly args: readonly string[];
}

/** Anyone who sees a message can read its custom ids, so they carry nothing secret. */
export const customId = (action: string, owner: string, ...args: (string | number)[]): string =>
  [action, owner, ...args].join(':');

const SHAPE = /^[a-z-]{1,24}:\d{0,20}(?::[\w-]{0,24}){0,6}$/;

/** Undefined for anything that `customId` could not have made. */
export function parseCustomId(raw: string): CustomId | undefined {
  if (!SHAPE.test(raw)) return undefined;
  const [action = '', owner = ANYONE, ...args] = raw.split(':');
  return { action, owner, args };
}
