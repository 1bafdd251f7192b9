import type { Listing } from '../store/lists.ts';

/** The list of the records of one kind that name a user. */
export const aboutList = (kind: string, user: string): string => `about:${kind}:${user}`;

export const about = (kind: string, user: string): Listing => ({
  list: aboutList(kind, user),
  score: 0,
});
