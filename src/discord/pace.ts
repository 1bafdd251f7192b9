const WINDOW_MS = 1000;

/** Returns a test of whether a player is within `perSecond`. It remembers one second at most. */
export function paceKeeper(perSecond: number): (user: string) => boolean {
  const clicks = new Map<string, number>();
  let windowEnd = 0;
  return (user) => {
    const now = performance.now();
    if (now >= windowEnd) {
      clicks.clear();
      windowEnd = now + WINDOW_MS;
    }
    const sofar = (clicks.get(user) ?? 0) + 1;
    clicks.set(user, sofar);
    return sofar <= perSecond;
  };
}
