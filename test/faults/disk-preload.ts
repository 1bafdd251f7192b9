// Loaded into the bot's process with --import, so that the product needs no hooks.
import { DatabaseSync, StatementSync } from 'node:sqlite';

const SLOW_COMMIT_MS = 120;
const NO_PAGE_LIMIT = 2 ** 30;

const connections = new Set();
let disk = 'sound';

const { prepare } = DatabaseSync.prototype;
DatabaseSync.prototype.prepare = function (...args) {
  connections.add(this);
  return prepare.apply(this, args);
};

const { run } = StatementSync.prototype;
StatementSync.prototype.run = function (...args) {
  if (disk === 'slow' && this.sourceSQL === 'COMMIT') {
    // Blocks the thread, as a slow sync to disk does.
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, SLOW_COMMIT_MS);
    process.send('slow commit');
  }
  return run.apply(this, args);
};

process.on('message', (next) => {
  disk = next;
  // SQLite raises a limit of 1 to the present size, so whatever needs a new page fails.
  const pages = disk === 'full' ? 1 : NO_PAGE_LIMIT;
  for (const connection of connections) connection.exec(`PRAGMA max_page_count = ${pages}`);
});
process.on('disconnect', () => process.exit());
