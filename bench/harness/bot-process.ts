import { type ChildProcess, fork } from 'node:child_process';
import { once } from 'node:events';
import { pathToFileURL } from 'node:url';
import { z } from 'zod';
import { compiled } from './scripts.ts';

const STOP_PATIENCE_MS = 30_000;
const OUTPUT_KEPT = 4000;

const usageSchema = z.object({
  cpuMs: z.number(),
  rss: z.number(),
  heapUsed: z.number(),
  longestHoldMs: z.number(),
});

export type Usage = z.infer<typeof usageSchema>;

export interface Launch {
  readonly script: string;
  readonly args: readonly string[];
  readonly cwd: string;
  readonly env: Readonly<Record<string, string | undefined>>;
  readonly nodeOptions: readonly string[];
}

/** A bot in a process of its own, with the probe loaded and no settings but `env`. */
export class BotProcess implements AsyncDisposable {
  readonly startedAt: number;
  output = '';
  readonly #child: ChildProcess;
  readonly #exited = new AbortController();

  constructor({ script, args, cwd, env, nodeOptions }: Launch) {
    const execArgv = ['--import', pathToFileURL(compiled('probe')).href, ...nodeOptions];
    this.startedAt = performance.now();
    this.#child = fork(script, args, { cwd, env, execArgv, silent: true });
    for (const stream of [this.#child.stdout, this.#child.stderr]) {
      stream?.setEncoding('utf8').on('data', (text: string) => {
        this.output = (this.output + text).slice(-OUTPUT_KEPT);
      });
    }
    this.#child.on('close', () => this.#exited.abort(new Error(`The bot ended: ${this.output}`)));
  }

  checkAlive(): void {
    this.#exited.signal.throwIfAborted();
  }

  /** After `watch-holds`, the next reading has the longest hold between the two. */
  async usage(request: 'read' | 'watch-holds' = 'read'): Promise<Usage> {
    this.checkAlive();
    this.#child.send(request);
    const [reply] = await once(this.#child, 'message', { signal: this.#exited.signal });
    return usageSchema.parse(reply);
  }

  /** SIGTERM first, so that a profile gets written. */
  async [Symbol.asyncDispose](): Promise<void> {
    if (this.#exited.signal.aborted) return;
    const timer = setTimeout(() => this.#child.kill('SIGKILL'), STOP_PATIENCE_MS);
    this.#child.kill('SIGTERM');
    await once(this.#child, 'close');
    clearTimeout(timer);
  }
}
