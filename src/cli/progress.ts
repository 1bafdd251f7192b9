const REDRAW_MS = { terminal: 100, file: 2000 };

/** Reports progress on standard error: in place on a terminal, or else a line now and then. */
export class Progress {
  readonly #terminal = process.stderr.isTTY;
  #nextAt = 0;

  show(describe: () => string): void {
    if (performance.now() < this.#nextAt) return;
    this.#nextAt = performance.now() + REDRAW_MS[this.#terminal ? 'terminal' : 'file'];
    process.stderr.write(this.#terminal ? `\r${describe()}` : `${describe()}\n`);
  }

  clear(): void {
    if (this.#terminal) process.stderr.write('\r\x1b[K');
  }
}
