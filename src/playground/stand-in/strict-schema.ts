// Discord's OpenAPI schema, corrected where it is wrong and closed to unknown keys.
import { z } from 'zod';
import published from './openapi-subset.json' with { type: 'json' };

const boolean = { type: 'boolean' };
const sentByDiscordJs = { tts: boolean, enforce_nonce: boolean };

/** Keys that Discord accepts although its schema omits or mistypes them. */
const CORRECTED_PROPERTIES: Record<string, object> = {
  IncomingWebhookInteractionRequest: sentByDiscordJs,
  IncomingWebhookRequestPartial: sentByDiscordJs,
  IncomingWebhookUpdateRequestPartial: sentByDiscordJs,
  IncomingWebhookUpdateForInteractionCallbackRequestPartial: sentByDiscordJs,
  ComponentEmojiForRequest: { animated: boolean },
  ApplicationCommandUpdateRequest: {
    default_member_permissions: { type: ['string', 'integer', 'null'], pattern: '^\\d+$' },
    nsfw: boolean,
  },
};

const Definitions = z.record(
  z.string(),
  z.looseObject({ properties: z.looseObject({}).optional() }),
);
const Nullable = z.object({ oneOf: z.tuple([z.object({ type: z.literal('null') }), z.unknown()]) });
const References = z.array(z.object({ $ref: z.string() }));
const Union = z.union([
  z.object({ oneOf: References }).transform(({ oneOf }) => oneOf),
  z.object({ anyOf: References }).transform(({ anyOf }) => anyOf),
]);
const Tagged = z.object({
  properties: z.object({ type: z.object({ enum: z.array(z.unknown()) }) }),
});

export function strictSchema(): object {
  const definitions = Definitions.parse(published.$defs);
  for (const [name, definition] of Object.entries(definitions)) {
    if (!definition.properties) continue;
    Object.assign(definition.properties, CORRECTED_PROPERTIES[name]);
    definition.additionalProperties = false;
    // An id is enough without a name; the component rules ask for one of the two.
    if (name === 'ComponentEmojiForRequest') definition.required = [];
  }
  return JSON.parse(JSON.stringify({ $defs: definitions }), (_key, node: unknown) =>
    typeof node === 'object' && node !== null && ('oneOf' in node || 'anyOf' in node)
      ? branchOnType(node, definitions)
      : node,
  );
}

/** A failed union blames every branch. Picking the branch first makes the error name the mistake. */
function branchOnType(union: object, definitions: Record<string, unknown>): object {
  const nullable = Nullable.safeParse(union).data;
  if (nullable) return { if: { type: 'null' }, else: nullable.oneOf[1] };

  const branches = (Union.safeParse(union).data ?? []).map((reference) => ({
    reference,
    tags: Tagged.safeParse(definitions[reference.$ref.replace('#/$defs/', '')]).data?.properties
      .type.enum,
  }));
  if (branches.length === 0 || branches.some(({ tags }) => !tags)) return union;
  return {
    type: 'object',
    allOf: [
      { required: ['type'], properties: { type: { enum: branches.flatMap(({ tags }) => tags) } } },
      ...branches.map(({ reference, tags }) => ({
        if: { properties: { type: { not: { enum: tags } } } },
        else: reference,
      })),
    ],
  };
}
