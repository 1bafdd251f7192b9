import { useState } from 'preact/hooks';

/** Whether any of the tracked requests is still unanswered. */
export function usePending(): [boolean, (request: Promise<unknown>) => void] {
  const [count, setCount] = useState(0);

  function track(request: Promise<unknown>): void {
    setCount((open) => open + 1);
    void request.finally(() => setCount((open) => open - 1));
  }

  return [count > 0, track];
}
