import { RESTJSONErrorCodes as Code } from 'discord.js';
import { invalidField, Refusal } from './refusal.ts';
import type { Emoji } from './types.ts';

const IMAGE = /^data:image\/(?<format>png|jpeg|gif|webp|avif);base64,(?<data>[A-Za-z0-9+/]+=*)$/;
const MAX_EMOJIS = 2000;
const MAX_BYTES = 256 * 1024;
const MAX_PIXELS = 128;
const PNG_WIDTH_AT = 16;
const PNG_HEIGHT_AT = 20;

export function checkUpload({ name, image }: Omit<Emoji, 'id'>, existing: readonly Emoji[]): void {
  if (existing.length >= MAX_EMOJIS) {
    throw new Refusal(400, Code.MaximumNumberOfEmojisReached, 'Too many emojis');
  }
  if (!/^\w+$/.test(name)) {
    throw invalidField('name', 'STRING_TYPE_REGEX', 'takes letters, digits and _');
  }
  if (existing.some((emoji) => emoji.name === name)) {
    throw invalidField('name', 'APPLICATION_EMOJI_NAME_ALREADY_TAKEN', 'is already taken');
  }
  const { format, data } = IMAGE.exec(image)?.groups ?? {};
  if (!data) throw invalidField('image', 'IMAGE_INVALID', 'is not the data URI of an image');
  const bytes = Buffer.from(data, 'base64');
  if (bytes.length > MAX_BYTES) {
    throw invalidField('image', 'BINARY_TYPE_MAX_SIZE', `at most ${MAX_BYTES} bytes`);
  }
  if (format === 'png' && !isSmallPng(bytes)) {
    throw invalidField('image', 'IMAGE_INVALID', `is not a PNG within ${MAX_PIXELS} pixels square`);
  }
}

function isSmallPng(bytes: Buffer): boolean {
  return (
    bytes.toString('latin1', 1, 4) === 'PNG' &&
    [PNG_WIDTH_AT, PNG_HEIGHT_AT].every(
      (offset) => offset + 4 <= bytes.length && bytes.readUInt32BE(offset) <= MAX_PIXELS,
    )
  );
}
