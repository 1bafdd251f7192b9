import { useEffect, useState } from 'preact/hooks';
import type { Outcome } from '../protocol.ts';
import type { Act } from './act.ts';
import type { Question } from './suggestions.ts';

/** The bot's suggestions for what is being typed. An answer to an earlier question is never shown. */
export function useAutocomplete(question: Question | undefined, ask: Act): Outcome['choices'] {
  const [answer, setAnswer] = useState<{ key: string; outcome: Outcome } | undefined>(undefined);
  const key = JSON.stringify(question ?? null);
  useEffect(() => {
    let isLatest = true;
    if (question) void ask(question).then((outcome) => isLatest && setAnswer({ key, outcome }));
    return () => {
      isLatest = false;
    };
  }, [key]);
  return answer?.key === key ? answer.outcome.choices : undefined;
}
