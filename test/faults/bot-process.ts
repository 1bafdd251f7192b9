import { fork } from 'node:child_process';
import { once } from 'node:events';
import { dirname } from 'node:path';
import { createInterface } from 'node:readline';
import { onTestFinished } from 'vitest';
import { environmentFor } from '../support/tavern.ts';

const MAIN = new URL('../../dist/src/main.js', import.meta.url);
const PRELOAD = new URL('./disk-preload.ts', import.meta.url);
const ERROR_LEVEL = /"level":50/;
const INJECTED_ERRORS = [
  [/disk is full/, 'full disk error'],
  [/did not answer in time/, 'busy error'],
  [/player record was left untouched/, 'unreadable error'],
];

/** Where it is about noon, so that no daily turns over during the run. */
function noonTimeZone() {
  const hoursPastNoon = new Date().getUTCHours() - 12;
  return `Etc/GMT${hoursPastNoon < 0 ? '' : '+'}${hoursPastNoon}`;
}

/** The built bot, through all of its lives. It keeps counts from the log, but not the log. */
export class BotProcess {
  /** Settles with the present life once that is ready for clicks. */
  ready;
  #life;
  #run;
  #env;

  constructor(run) {
    this.#run = run;
    this.#env = { ...environmentFor(run.discord, run.file), DAILY_TIMEZONE: noonTimeZone() };
    this.ready = this.#launch();
    onTestFinished(() => this.#kill());
  }

  setDisk(state) {
    this.#life.child.send(state);
  }

  killAndRestart() {
    this.ready = this.#kill().then(() => this.#launch());
    return this.ready;
  }

  async #kill() {
    const life = this.#life;
    life.killed = true;
    life.child.kill('SIGKILL');
    await life.closed;
    for (const giveUp of life.waiting) giveUp();
  }

  #launch() {
    const run = this.#run;
    const { promise, resolve } = Promise.withResolvers();
    if (run.over) return promise;
    const child = fork(MAIN, ['start'], {
      cwd: dirname(run.file),
      env: this.#env,
      execArgv: ['--import', PRELOAD.href],
      silent: true,
    });
    const life = { child, killed: false, waiting: new Set(), closed: once(child, 'close') };
    this.#life = life;
    let stderr = '';
    child.stderr.on('data', (text) => {
      stderr = (stderr + text).slice(-2000);
    });
    child.on('message', (event) => run.count(event));
    child.on('close', () => life.killed || run.fail(`The bot stopped by itself: ${stderr}`));
    createInterface(child.stdout).on('line', (line) => {
      if (line.includes('is ready')) resolve(life);
      if (life.killed || !ERROR_LEVEL.test(line)) return;
      const injected = INJECTED_ERRORS.find(([pattern]) => pattern.test(line));
      if (injected) run.count(injected[1]);
      else run.fail(`The bot logged an error that no fault explains: ${line}`);
    });
    return promise;
  }
}
