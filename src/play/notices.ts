import type { Say } from '../text/say.ts';
import { type MessageBody, notice } from '../ui/reply.ts';
import type { Services } from './context.ts';

/** Discord may allow a click only five follow-ups. Further languages share these messages. */
export const MOST_NOTICES = 3;

export interface Called {
  readonly user: string;
  /** As last seen. */
  readonly locale?: string;
}

/** Calls each person in their own language, or in the opener's where that is unknown. */
export function noticesTo(
  { sayIn }: Services,
  opened: { readonly locale?: string },
  people: readonly Called[],
  word: (say: Say) => string,
): MessageBody[] {
  const groups = [...Map.groupBy(people, ({ locale = opened.locale }) => sayIn(locale))];
  const calls = groups.map(([say, called]) => ({
    users: called.map(({ user }) => user),
    said: word(say),
  }));
  return [...Map.groupBy(calls, (_, at) => at % MOST_NOTICES).values()].map(notice);
}
