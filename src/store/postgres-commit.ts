// The server runs a whole commit by itself, so no row stays locked while the network is crossed.
import { createHash } from 'node:crypto';
import { STEPS } from './steps.ts';

const cases = Object.entries(STEPS).map(
  ([name, { sql, mustChange }]) =>
    `WHEN '${name}' THEN ${sql.replaceAll(/\$(\d)/g, '(step->>$1)')};
    ${mustChange ? 'IF NOT FOUND THEN RAISE no_data_found; END IF;' : ''}`,
);

const DEFINITION = `(steps json, patience_ms integer) RETURNS boolean LANGUAGE plpgsql AS $$
  DECLARE step json;
  BEGIN
    PERFORM set_config('lock_timeout', patience_ms::text, true);
    FOR step IN SELECT json_array_elements(steps) LOOP
      CASE step->>0 ${cases.join('\n')} END CASE;
    END LOOP;
    -- A move that was answered with "try again" must not land later.
    IF clock_timestamp() > statement_timestamp() + patience_ms * interval '1 ms' THEN
      RAISE 'The commit took too long';
    END IF;
    RETURN true;
  EXCEPTION WHEN no_data_found THEN RETURN false;
  END $$`;

/** Named after its text, so that two releases can share a database during an upgrade. */
export const COMMIT_FUNCTION = `tavern_commit_${createHash('sha256').update(DEFINITION).digest('hex').slice(0, 8)}`;

export const CREATE_COMMIT_FUNCTION = `CREATE FUNCTION ${COMMIT_FUNCTION} ${DEFINITION}`;
