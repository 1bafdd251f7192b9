// A commit is a list of steps. keyv has no compare-and-swap and no ranked lists, so these are SQL,
// written once for both databases.

import type { RecordsTable } from './records-table.ts';

interface StepDefinition {
  readonly sql: string;
  /** The whole commit is called off unless this step changes a row. */
  readonly mustChange?: true;
}

type StepName = 'insert' | 'update' | 'clear' | 'delete' | 'enter' | 'leave' | 'count' | 'tidy';
export type StepDefinitions = Readonly<Record<StepName, StepDefinition>>;

export const stepsOn = (table: RecordsTable): StepDefinitions => ({
  insert: {
    sql: `INSERT INTO ${table} (key, value) VALUES ($1, $2) ON CONFLICT DO NOTHING`,
    mustChange: true,
  },
  update: { sql: `UPDATE ${table} SET value = $3 WHERE key = $1 AND value = $2`, mustChange: true },
  clear: { sql: `DELETE FROM ${table} WHERE key = $1` },
  delete: {
    sql: `DELETE FROM ${table} WHERE key = $1 AND COALESCE(value, '') = $2`,
    mustChange: true,
  },
  enter: {
    sql: `INSERT INTO tavern_lists (list, member, score) VALUES ($1, $2, CAST($3 AS BIGINT))
      ON CONFLICT (list, member) DO UPDATE SET score = excluded.score`,
  },
  leave: { sql: 'DELETE FROM tavern_lists WHERE list = $1 AND member = $2' },
  count: {
    sql: `INSERT INTO tavern_counts (list, score, members)
      VALUES ($1, CAST($2 AS BIGINT), CAST($3 AS BIGINT))
      ON CONFLICT (list, score) DO UPDATE SET members = tavern_counts.members + excluded.members`,
  },
  tidy: {
    sql: 'DELETE FROM tavern_counts WHERE list = $1 AND score = CAST($2 AS BIGINT) AND members = 0',
  },
});

export type SqlValue = string | number;
export type CommitStep = readonly [name: StepName, ...values: SqlValue[]];

/** Replaces a record's text, provided that it is still `before`. Undefined is no record. */
export function swap(
  key: string,
  before: string | undefined,
  after: string | undefined,
): CommitStep[] {
  if (before !== undefined)
    return [after === undefined ? ['delete', key, before] : ['update', key, before, after]];
  if (after !== undefined) return [['insert', key, after]];
  // To check that a record is still absent, insert it and delete it again.
  return [...swap(key, undefined, ''), ...swap(key, '', undefined)];
}

/** By key, the new text of each record that these steps change. */
export const textsWritten = (steps: readonly CommitStep[]): Map<string, string> =>
  new Map(
    steps.flatMap(([name, key, first, second]) => {
      const text = name === 'insert' ? first : name === 'update' && second !== first && second;
      return text ? [[`${key}`, `${text}`] as const] : [];
    }),
  );
