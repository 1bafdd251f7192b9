// A backup is gzipped JSON lines: a header, a line for each row of each table, and the row count.
import { createReadStream, createWriteStream } from 'node:fs';
import { rename, rm } from 'node:fs/promises';
import { pipeline } from 'node:stream/promises';
import { createGunzip, createGzip } from 'node:zlib';
import split from 'split2';
import { z } from 'zod';
import { HostError, messageOf } from '../base/errors.ts';
import { parseJson } from '../base/json.ts';

const FORMAT = 1;
const LONGEST_LINE = 1024 * 1024;

const headerSchema = z.object({ tavernBackup: z.int(), keyCheck: z.string().optional() });
const trailerSchema = z.object({ rows: z.int() });
const rowSchema = z.union([
  z.tuple([z.literal('keyv'), z.string(), z.string()]),
  z.tuple([z.literal('tavern_lists'), z.string(), z.string(), z.int()]),
  z.tuple([z.literal('tavern_counts'), z.string(), z.int(), z.int()]),
]);

export type BackupRow = z.infer<typeof rowSchema>;
export const parseRow = (row: unknown): BackupRow => rowSchema.parse(row);

export interface Summary {
  readonly rows: number;
  /** Present if the rows are encrypted. */
  readonly keyCheck: string | undefined;
}

/** The file appears only once it is whole and on disk. */
export async function writeBackup(
  file: string,
  keyCheck: string | undefined,
  pages: AsyncIterable<BackupRow[]>,
): Promise<number> {
  const line = (value: unknown): string => `${JSON.stringify(value)}\n`;
  let rows = 0;
  async function* lines(): AsyncGenerator<string> {
    yield line({ tavernBackup: FORMAT, keyCheck });
    for await (const page of pages) {
      rows += page.length;
      yield page.map(line).join('');
    }
    yield line({ rows });
  }

  const partial = `${file}.${process.pid}.partial`;
  try {
    await pipeline(
      lines,
      createGzip(),
      createWriteStream(partial, { flags: 'wx', mode: 0o600, flush: true }),
    );
    await rename(partial, file);
    return rows;
  } finally {
    await rm(partial, { force: true });
  }
}

async function* linesOf(file: string): AsyncGenerator<unknown> {
  const lines = split({ maxLength: LONGEST_LINE });
  // A failure in any stage also destroys `lines`, and is reported from there.
  pipeline(createReadStream(file), createGunzip(), lines).catch(() => undefined);
  try {
    for await (const line of lines) yield parseJson(String(line));
  } catch (error) {
    const unopened = error instanceof Error && 'syscall' in error;
    throw new HostError(
      unopened
        ? `Cannot read ${file}: ${messageOf(error)}`
        : `${file} is not a whole Tavern backup: ${messageOf(error)}.`,
    );
  }
}

/** Gives each row to `use`, and throws unless the whole file is sound. */
export async function readBackup(
  file: string,
  use: (row: BackupRow) => Promise<void> | void,
): Promise<Summary> {
  const refusal = (reason: string): HostError =>
    new HostError(`${file} is not a whole Tavern backup: ${reason}.`);
  let header: z.infer<typeof headerSchema> | undefined;
  let rows = 0;
  let ended = false;

  for await (const line of linesOf(file)) {
    if (!header) {
      header = headerSchema.safeParse(line).data;
      if (!header) throw refusal('it does not begin like one');
      if (header.tavernBackup !== FORMAT)
        throw new HostError(`${file} was made by a newer release of Tavern.`);
      continue;
    }
    const row = rowSchema.safeParse(line).data;
    if (ended || (!row && trailerSchema.safeParse(line).data?.rows !== rows))
      throw refusal(`line ${rows + 2} is damaged`);
    ended = !row;
    if (!row) continue;
    rows++;
    await use(row);
  }
  if (!ended) throw refusal('it is cut short');
  return { rows, keyCheck: header?.keyCheck };
}
