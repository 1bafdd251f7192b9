// The order of the folders is stated once, as the first table in docs/architecture.md.
import { globSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';

const ROOT = join(import.meta.dirname, '..');
const read = (file) => readFileSync(join(ROOT, file), 'utf8');

const [, table] = read('docs/architecture.md').match(/^\| Folder .*?\n(.*?)\n\n/ms);
const ROWS = table
  .split('\n')
  .map((row) => [...row.split('|')[1].matchAll(/`(.+?)`/g)].map(([, folder]) => folder));

const folderOf = (file) => ROWS.flat().find((folder) => file.startsWith(folder));
const rowOf = (file) => ROWS.findIndex((row) => row.includes(folderOf(file)));

test('each folder is in the table, and imports only from itself and the rows below its own', () => {
  const files = globSync('{src/*,commands,locales}/**/*.{ts,tsx}', { cwd: ROOT });
  expect(files.length).toBeGreaterThan(100);
  const wrong = files.flatMap((file) =>
    [...read(file).matchAll(/(?:from |import\(?) ?'(\.[^']+)'/g)]
      .map(([, path]) => join(dirname(file), path))
      .filter(
        (used) =>
          !folderOf(file) || (folderOf(used) !== folderOf(file) && rowOf(used) <= rowOf(file)),
      )
      .map((used) => `${file} imports ${used}`),
  );
  expect(wrong).toEqual([]);
});
