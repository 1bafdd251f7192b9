import type { DiscordAPIError } from 'discord.js';
import { z } from 'zod';

const branchSchema = z.record(z.string(), z.unknown());
const leafSchema = z.array(z.object({ code: z.string() }));
const bodySchema = z.object({ code: z.int(), message: z.string(), errors: z.unknown().optional() });

/** Discord's sentence about each field is left out, as it may quote the value. */
function faultyFields(errors: unknown, path: readonly string[]): string[] {
  return Object.entries(branchSchema.safeParse(errors).data ?? {}).flatMap(([key, inner]) =>
    key === '_errors'
      ? (leafSchema.safeParse(inner).data ?? []).map(
          ({ code }) => `${path.join('.') || 'body'}: ${code}`,
        )
      : faultyFields(inner, [...path, key]),
  );
}

/** One line, such as "Invalid Form Body (code 50035, data.content: BASE_TYPE_MAX_LENGTH)". */
export function describeRefusal({ rawError, status }: DiscordAPIError): string {
  const body = bodySchema.safeParse(rawError).data;
  if (!body) return `HTTP ${status}`;
  return `${body.message} (${[`code ${body.code}`, ...faultyFields(body.errors, [])].join(', ')})`;
}
