import type { Calendar } from '../calendar.ts';
import type { Store } from '../store/store.ts';
import { CHALLENGE, DUE_CHALLENGES } from './challenge.ts';
import { currentChallenge } from './results.ts';

const LANE = 'housekeeping';
const BATCH = 50;

/** Closes overdue challenges that nobody has clicked, and deletes old ones. Safe in any process. */
export async function keepHouse(store: Store, calendar: Calendar): Promise<void> {
  for (;;) {
    const due = await store.update(LANE, (tx) =>
      tx.top(CHALLENGE, DUE_CHALLENGES, BATCH, calendar.now()),
    );
    const challenges = due.flatMap(({ value }) => value ?? []);
    if (challenges.length === 0) return;
    for (const { id, closed } of challenges) {
      await store.update(LANE, async (tx) => {
        if (closed) (await tx.open(CHALLENGE, id)).set(undefined);
        else await currentChallenge(tx, id, calendar);
      });
    }
  }
}
