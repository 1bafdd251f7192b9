// Preloaded into every bot, so that all of them are measured alike and none knows of it.
import type { Usage } from '../harness/bot-process.ts';

let ticker: NodeJS.Timeout | undefined;
let lastTick = 0;
let longestHoldMs = 0;

function tick(): void {
  const now = performance.now();
  longestHoldMs = Math.max(longestHoldMs, now - lastTick);
  lastTick = now;
}

process.on('message', (request) => {
  if (ticker) tick();
  clearInterval(ticker);
  const { user, system } = process.cpuUsage();
  const { rss, heapUsed } = process.memoryUsage();
  const usage: Usage = { cpuMs: (user + system) / 1000, rss, heapUsed, longestHoldMs };
  process.send?.(usage);

  longestHoldMs = 0;
  lastTick = performance.now();
  // Ticking costs CPU, so it runs only when asked for.
  ticker = request === 'watch-holds' ? setInterval(tick, 1).unref() : undefined;
});
process.on('disconnect', () => process.exit(1));
process.channel?.unref();
