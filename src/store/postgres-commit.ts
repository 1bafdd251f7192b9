// The server runs a batch of commits by itself, so no row stays locked while the network is crossed.
import { createHash } from 'node:crypto';
import type { RecordsTable } from './records-table.ts';
import { stepsOn } from './steps.ts';

/** Two batches may lock rows in opposite orders, so each waits briefly, and only once. */
const LOCK_PATIENCE_MS = 25;

const casesOn = (table: RecordsTable): string[] =>
  Object.entries(stepsOn(table)).map(
    ([name, { sql, mustChange }]) =>
      `WHEN '${name}' THEN ${sql.replaceAll(/\$(\d)/g, '(step->>$1)')};
    ${mustChange ? 'IF NOT FOUND THEN RAISE no_data_found; END IF;' : ''}`,
  );

const definitionOn = (
  table: RecordsTable,
): string => `(commits jsonb, patience_ms integer) RETURNS boolean[] LANGUAGE plpgsql AS $$
  DECLARE steps jsonb; step jsonb; applied boolean[];
  BEGIN
    PERFORM set_config('lock_timeout', '${LOCK_PATIENCE_MS}', true);
    FOR steps IN SELECT jsonb_array_elements(commits) LOOP
      BEGIN
        FOR step IN SELECT jsonb_array_elements(steps) LOOP
          CASE step->>0 ${casesOn(table).join('\n')} END CASE;
        END LOOP;
        applied := array_append(applied, true);
      EXCEPTION
        WHEN no_data_found THEN applied := array_append(applied, false);
        WHEN lock_not_available OR deadlock_detected THEN
          applied := array_append(applied, NULL);
          PERFORM set_config('lock_timeout', '1', true);
      END;
      -- A move that was answered with "try again" must not land later.
      IF clock_timestamp() > statement_timestamp() + patience_ms * interval '1 ms' THEN
        RAISE 'The commit took too long';
      END IF;
    END LOOP;
    RETURN applied;
  END $$`;

/** Named after its text, so that a release never calls one that another release defined. */
export function commitFunction(table: RecordsTable): { name: string; create: string } {
  const definition = definitionOn(table);
  const name = `tavern_commit_${createHash('sha256').update(definition).digest('hex').slice(0, 8)}`;
  return { name, create: `CREATE FUNCTION ${name} ${definition}` };
}
