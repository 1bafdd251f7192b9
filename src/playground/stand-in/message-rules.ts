// What Discord demands of a message beyond its schema. `prefix` locates it in the request's body.
import { RESTJSONErrorCodes as Code, ComponentType, MessageFlags } from 'discord.js';
import type { MessageBody } from './bodies.ts';
import { checkComponents } from './component-rules.ts';
import { flatten, textsIn } from './components.ts';
import { invalidField, Refusal } from './refusal.ts';
import type { Emoji, Message } from './types.ts';

const { Ephemeral, IsComponentsV2, SuppressEmbeds, SuppressNotifications } = MessageFlags;
const FIXED_AT_CREATION = Ephemeral | SuppressNotifications;
const EDITABLE = SuppressEmbeds | IsComponentsV2;

const MAX_ROWS = 5;
const MAX_COMPONENTS = 40;
const MAX_CHARACTERS = 4000;
const MAX_BYTES = 10_000;

interface Change {
  body: MessageBody;
  prefix: string;
  /** Absent for a new message. */
  before?: Message;
  after: Message;
}

export function checkMessage(change: Change, emojis: readonly Emoji[]): void {
  const { body, prefix, after } = change;
  checkFlags(change);
  checkAllowedMentions(change);
  if (after.flags & IsComponentsV2) checkV2Layout(change);
  else checkClassicLayout(change);
  checkComponents(flatten(body.components ?? [], prefix), emojis);
  if (!after.content.trim() && !after.components.length && !after.embeds?.length && !body.poll) {
    throw new Refusal(400, Code.CannotSendAnEmptyMessage, 'Cannot send an empty message');
  }
}

export function checkDeferral({ flags, content, components, embeds }: MessageBody): void {
  if ((flags ?? 0) & ~Ephemeral || content || components?.length || embeds?.length) {
    throw invalidField('data', 'DEFERRAL_INVALID', 'a deferral takes only the ephemeral flag');
  }
}

function checkFlags({ body, prefix, before }: Change): void {
  const flags = body.flags ?? 0;
  const illegal = flags & ~(EDITABLE | (FIXED_AT_CREATION & (before?.flags ?? FIXED_AT_CREATION)));
  if (illegal) {
    throw invalidField(`${prefix}flags`, 'FLAGS_INVALID', `${illegal} cannot be set here`);
  }
  if (before && before.flags & IsComponentsV2 && !(flags & IsComponentsV2)) {
    throw invalidField(`${prefix}flags`, 'FLAGS_INVALID', 'the V2 flag cannot be removed');
  }
}

function checkAllowedMentions({ body: { allowed_mentions: allowed }, prefix }: Change): void {
  for (const kind of allowed?.parse ?? []) {
    if (
      (kind === 'users' && allowed?.users?.length) ||
      (kind === 'roles' && allowed?.roles?.length)
    ) {
      throw invalidField(
        `${prefix}allowed_mentions`,
        'MESSAGE_ALLOWED_MENTIONS_PARSE_EXCLUSIVE',
        `${kind} cannot be both parsed and listed`,
      );
    }
  }
}

function checkV2Layout({ body, prefix, after }: Change): void {
  const classic = { content: after.content, embeds: after.embeds?.length, poll: body.poll };
  for (const [key, present] of Object.entries(classic)) {
    if (present) throw invalidField(prefix + key, 'LEGACY_FIELD', 'cannot go with the V2 flag');
  }
  const path = `${prefix}components`;
  if (flatten(after.components).length > MAX_COMPONENTS) {
    throw invalidField(path, 'TOO_MANY_COMPONENTS', `at most ${MAX_COMPONENTS}, counting nested`);
  }
  const text = textsIn(after.components).join('');
  if ([...text].length > MAX_CHARACTERS) {
    throw invalidField(path, 'TEXT_SIZE_EXCEEDED', `at most ${MAX_CHARACTERS} characters in all`);
  }
  // Discord has no error for this one: it just fails.
  if (Buffer.byteLength(text) > MAX_BYTES) {
    throw new Refusal(500, Code.GeneralError, `${path}: over ${MAX_BYTES} bytes of text`);
  }
}

function checkClassicLayout({ prefix, after: { components } }: Change): void {
  if (components.length > MAX_ROWS) {
    throw invalidField(`${prefix}components`, 'BASE_TYPE_MAX_LENGTH', `at most ${MAX_ROWS} rows`);
  }
  const index = components.findIndex(({ type }) => type !== ComponentType.ActionRow);
  if (index >= 0) {
    throw invalidField(`${prefix}components.${index}.type`, 'TYPE_INVALID', 'needs the V2 flag');
  }
}
