// SQLite makes whatever file it is given, so a name that was not meant would be a new, empty database.
import { sep } from 'node:path';

export const sqliteFileOf = (url: string): string | undefined =>
  /^sqlite:\/\/(.+)/is.exec(url)?.[1];

/** Each finishes the sentence "DATABASE_URL must be …". */
const NOT_MEANT: readonly (readonly [RegExp, string])[] = [
  [/:memory:/i, 'a file, as a database in memory would lose every game'],
  [/\s(;|\/\/)/, 'a path with no comment but one after a space and a #'],
  [/\?/, 'a plain path, with no ?options'],
  [/^\/?~|\$[{(a-z]|%\w+%/i, 'written out in full, as ~ and variables are not expanded'],
  [/%[0-9a-f]{2}/i, 'a plain path, with spaces in place of %20 and the like'],
  [/^\s|^\/?(file|sqlite):/i, 'a path that follows sqlite:// directly'],
  [/^["'`“‘]|["'`”’;,]$/, 'a path with no stray quote, comma or semicolon'],
  ...(sep === '/' ? [[/\\/, 'a path with / between its folders'] as const] : []),
];

export const USUAL_ADDRESS = 'sqlite://data/tavern.sqlite';
export const ANY_ADDRESS = 'sqlite://FILE or postgres://USER:PASSWORD@HOST/DATABASE';

export function faultIn(url: string): string | undefined {
  if (/[#\r\n]/.test(url)) return 'one line with no # in it: in a password, write # as %23';
  const file = sqliteFileOf(url);
  if (file) return NOT_MEANT.find(([pattern]) => pattern.test(file))?.[1];
  return /^postgres(ql)?:\/\/./i.test(url) ? undefined : ANY_ADDRESS;
}
