// Enforces a file's limits from a thread beside the file's own, so it runs even while that loops.
import { workerData } from 'node:worker_threads';
import { MEMORY_MB, OUT_OF_MEMORY, report, type Watch, when } from './protocol.ts';

const CHECKS_PER_SECOND = 20;
/** On average, this many games must fit in the time that a single one may take. */
const GAMES_PER_LIMIT = 50;

const { tournamentPid, timeLimit, playing }: Watch = workerData;
const pace = timeLimit / GAMES_PER_LIMIT;
// Time is counted in checks, so that a suspended tournament fails nobody.
const checks = { thisGame: 0, allGames: 0 };
let game = 0;

function brokenLimit(): string | undefined {
  // Unlike the heap's limit, this counts typed arrays too.
  if (process.memoryUsage.rss() > MEMORY_MB * 2 ** 20) return OUT_OF_MEMORY;
  if (checks.thisGame > timeLimit * CHECKS_PER_SECOND) {
    return `it ran for more than ${timeLimit} s, so it may loop for ever`;
  }
  if (checks.allGames - checks.thisGame > (timeLimit + game * pace) * CHECKS_PER_SECOND) {
    return `it took more than ${pace} s a game on average (see --time-limit)`;
  }
  return undefined;
}

setInterval(() => {
  const now = Atomics.load(playing, 0);
  checks.thisGame = now === game ? checks.thisGame + 1 : 0;
  if (now > 0) checks.allGames++;
  game = now;

  if (process.ppid === tournamentPid) {
    const cause = brokenLimit();
    if (!cause) return;
    report({ failure: `${when(game)}, ${cause}` });
  }
  process.kill(process.pid, 'SIGKILL');
}, 1000 / CHECKS_PER_SECOND);
