// A thread beside the file's own, so that it runs even while the file loops.
import { workerData as tournamentPid } from 'node:worker_threads';
import { MEMORY_MB, OUT_OF_MEMORY, report } from './protocol.ts';

const CHECK_MS = 50;

setInterval(() => {
  if (process.ppid === tournamentPid) {
    // Unlike the heap's limit, this counts typed arrays too.
    if (process.memoryUsage.rss() <= MEMORY_MB * 2 ** 20) return;
    report({ failure: OUT_OF_MEMORY });
  }
  process.kill(process.pid, 'SIGKILL');
}, CHECK_MS);
