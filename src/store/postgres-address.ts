// Reads an address as psql does, and says what to change when a connection fails.
import { messageOf } from '../base/errors.ts';

const MALFORMED =
  'The address is malformed, most likely by a special character in its password. In a password, write # as %23, / as %2F, ? as %3F, @ as %40 and % as %25.';

const FIXES: readonly (readonly [cause: RegExp, fix: string])[] = [
  [
    /self.signed certificate|unable to (verify|get)|certificate's (altnames|CN)/,
    "To verify the server, use the host name in its certificate, and add sslrootcert=FILE with your provider's CA certificate. To encrypt without verifying, make sslmode=require the only TLS option in the address.",
  ],
  [/no encryption|SSL off|(SSL|TLS).* required/, 'If it needs TLS, add ?sslmode=require.'],
  [/does not support SSL/, 'Turn TLS on there, or use sslmode=disable on a network you trust.'],
  [
    /permission denied for schema|no schema has been selected|unsupported startup parameter.*(options|search_path)/,
    'The role needs the CREATE right on its schema, at the first start and again for a release that has a new commit function. Name that schema with `ALTER ROLE role SET search_path = schema`, not in the address.',
  ],
];

/** The address for pg, which by itself takes every sslmode for verify-full. */
export function connectionString(url: string): string {
  // pg would take a piece of such a password for the host or the database, and errors would show it.
  if (/\/\/.*[/?].*@/.test(url.replace(/(?<=[?&](user|password)=)[^&]*/g, '')))
    throw new Error(MALFORMED);

  const options = new URLSearchParams(/\?.*/.exec(url)?.[0]);
  // pg cannot fall back to plain text, so to prefer TLS is to require it.
  const mode = options.get('sslmode')?.replace('prefer', 'require') ?? '';
  if (!/^(require|verify-ca|verify-full)$/.test(mode)) return url;
  // Of two options with one name, the later wins.
  const asPsql = `${url}&uselibpqcompat=true&sslmode=${mode}`;
  const authority = options.get('sslrootcert') ?? process.env.PGSSLROOTCERT;
  if (authority === 'system') return `${asPsql}&sslrootcert=&sslmode=verify-full`;
  if (authority) return `${asPsql}&sslrootcert=${encodeURI(authority)}`;
  // pg cannot insist on channel binding, so the certificate has to prove who the server is.
  if (options.get('channel_binding') === 'require') return `${asPsql}&sslmode=verify-full`;
  return asPsql;
}

export function explainFailure(error: unknown): string {
  const message = messageOf(error);
  if (/^(Invalid URL|URI malformed)/.test(message)) return MALFORMED;
  const fix = FIXES.find(([cause]) => cause.test(message))?.[1];
  return fix ? `${message}. ${fix}` : message;
}
