import { existsSync, readFileSync, realpathSync, renameSync, writeFileSync } from 'node:fs';
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { parse } from 'dotenv';
import { HostError, messageOf } from './errors.ts';

const FILE = '.env';

function readText(): string {
  try {
    // It heeds a byte order mark, as in the UTF-16 that PowerShell writes.
    return existsSync(FILE) ? legacyHookDecode(readFileSync(FILE), 'utf-8') : '';
  } catch (error) {
    throw new HostError(`Cannot read ${FILE}: ${messageOf(error)}`);
  }
}

/** The settings in `.env`, by upper-case name. Read by line, so that an empty repeat hides nothing. */
export function readEnvFile(): Record<string, string> {
  const entries = readText()
    .split('\n')
    .flatMap((line) => Object.entries(parse(line)));
  return Object.fromEntries(
    entries.filter(([, value]) => value.trim()).map(([name, value]) => [name.toUpperCase(), value]),
  );
}

/** Sets these names and keeps every other line. Only the owner can read the result. */
export function writeEnvFile(values: Readonly<Record<string, string>>): void {
  let text = readText();
  const newline = text.includes('\r\n') ? '\r\n' : '\n';
  for (const [name, value] of Object.entries(values)) {
    const line = new RegExp(`^([ \\t]*(?:export[ \\t]+)?)${name}[ \\t]*[=:].*`, 'gim');
    if (line.test(text)) text = text.replace(line, (_, prefix) => `${prefix}${name}=${value}`);
    else text += `${/[^\n]$/.test(text) ? newline : ''}${name}=${value}${newline}`;
  }
  // Replaced in one step, as half a file could lose DATA_KEY.
  const target = existsSync(FILE) ? realpathSync(FILE) : FILE;
  const draft = `${target}.${process.pid}`;
  writeFileSync(draft, text, { flag: 'wx', mode: 0o600, flush: true });
  renameSync(draft, target);
}
