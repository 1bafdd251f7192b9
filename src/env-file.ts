import {
  existsSync,
  readdirSync,
  readFileSync,
  realpathSync,
  renameSync,
  writeFileSync,
} from 'node:fs';
import { resolve } from 'node:path';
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

/** Lines that would quietly name another database than the one meant. */
const MISREAD: readonly (readonly [RegExp, string])[] = [
  [
    /^\s*(export\s+)?DATABASE_URL\s*=\s*([^\s"'`#]+|"[^"]*|'[^']*)#/i,
    'has a # in it: in a password, write # as %23, and use a path without one',
  ],
  [/^\s*(export\s+)?DATABASE_URL\s+[^\s=:]/i, 'has no = after its name'],
];

/** The settings in `.env`, by upper-case name. Read by line, so that an empty repeat hides nothing. */
export function readEnvFile(): Record<string, string> {
  const lines = readText().split('\n');
  const [, fault] = MISREAD.find(([pattern]) => lines.some((line) => pattern.test(line))) ?? [];
  if (fault) throw new HostError(`DATABASE_URL in ${FILE} ${fault}.`);
  const entries = lines.flatMap((line) => Object.entries(parse(line)));
  return Object.fromEntries(
    entries.filter(([, value]) => value.trim()).map(([name, value]) => [name.toUpperCase(), value]),
  );
}

/** Where settings were looked for, and the names that were found, never their values. */
export function describeEnvFile(): string {
  const names = Object.keys(readEnvFile()).filter((name) => /^[A-Z_]\w{0,30}$/.test(name));
  const found = existsSync(FILE) ? `sets ${names.join(', ') || 'nothing'}` : 'does not exist';
  const lookalikes = readdirSync('.').filter(
    (name) => name !== FILE && /^\.?env(\.txt)?$|\.env$/i.test(name),
  );
  const hint =
    lookalikes.length > 0 ? ` Only that name is read, not ${lookalikes.join(' or ')}.` : '';
  return `Tavern looked for ${resolve(FILE)}, which ${found}.${hint}`;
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
