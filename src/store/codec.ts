// The one place where records become stored text, and names become stored names.
import { createCipheriv, createDecipheriv, createHmac, hkdfSync, randomBytes } from 'node:crypto';
import type QuickLRU from 'quick-lru';
import { z } from 'zod';
import { parseJson } from '../base/json.ts';
import type { Listing } from './lists.ts';

/** A kind of record. */
export interface Kind<Value> {
  readonly name: string;
  readonly version: number;
  readonly schema: z.ZodType<Value>;
  /** For each earlier version that was released, a schema that turns it into the current one. */
  readonly upgrades?: Readonly<Record<number, z.ZodType>>;
  /** Spares a busy record its parsing. An entry is used only if its text is what the database holds. */
  readonly parsed?: QuickLRU<string, { readonly text: string; readonly value: Value }>;
  /** Many players write one record of this kind at the same moment. */
  readonly isCrowded?: boolean;
  /** It is seldom written, so its text shows whether a commit landed whose answer was lost. */
  readonly provesCommit?: boolean;
  /** The lists that a record belongs in. */
  listings?(value: Value): readonly Listing[];
}

export class UnreadableRecordError extends Error {
  constructor(kind: string, reason: string) {
    super(`A ${kind} record was left untouched because ${reason}`);
  }
}

export interface Cipher {
  /** The stored form of a record's key or a list's name. */
  name(plain: string): string;
  /** The keys that a name is hashed with, in turn. Each change of DATA_KEY adds one. */
  readonly nameKeys: readonly string[];
  seal(key: string, text: string): string;
  /** Undefined if the text was not sealed by this cipher under this key. */
  unseal(key: string, text: string): string | undefined;
}

export const NO_CIPHER: Cipher = {
  name: (plain) => plain,
  nameKeys: [],
  seal: (_, text) => text,
  unseal: (_, text) => text,
};

const ALGORITHM = 'aes-256-gcm';
const SALT_BYTES = 16;
const NONCE_BYTES = 12;
const TAG_BYTES = 16;

// Both forms are in keyv's own wrapping, so that plain keyv can read the table.
const sealedSchema = z.object({ value: z.string() });
const plainSchema = z.object({
  value: z.object({ version: z.int().positive(), data: z.unknown() }),
});

const hashName = (name: string, key: Buffer): string =>
  `${name.split(':')[0]}:${createHmac('sha256', key).update(name).digest('base64url').slice(0, 22)}`;

/** A hashed name cannot be read back, so a new key hashes what the `earlier` name keys made of it. */
export function cipherFor(dataKey: string | undefined, earlier: readonly string[] = []): Cipher {
  if (!dataKey) return NO_CIPHER;
  const derive = (purpose: string): Buffer =>
    Buffer.from(hkdfSync('sha256', Buffer.from(dataKey, 'hex'), '', purpose, 32));
  const [forNames, forValues] = [derive('tavern names'), derive('tavern values')];
  const chain = [...earlier.map((key) => Buffer.from(key, 'hex')), forNames];
  // One key is safe for 2^32 random nonces, which a busy bot can reach. So each write has its own.
  const keyFor = (salt: Buffer): Buffer => createHmac('sha256', forValues).update(salt).digest();

  return {
    name: (plain) => chain.reduce(hashName, plain),
    nameKeys: chain.map((key) => key.toString('hex')),

    seal(key, text) {
      const head = randomBytes(SALT_BYTES + NONCE_BYTES);
      const cipher = createCipheriv(
        ALGORITHM,
        keyFor(head.subarray(0, SALT_BYTES)),
        head.subarray(SALT_BYTES),
      );
      // Bound to its key, a value cannot be moved to another player.
      cipher.setAAD(Buffer.from(key));
      const sealed = Buffer.concat([
        head,
        cipher.update(text),
        cipher.final(),
        cipher.getAuthTag(),
      ]);
      return `{"value":"${sealed.toString('base64')}"}`;
    },

    unseal(key, text) {
      const sealed = Buffer.from(
        sealedSchema.safeParse(parseJson(text)).data?.value ?? '',
        'base64',
      );
      const bodyAt = SALT_BYTES + NONCE_BYTES;
      try {
        const nonce = sealed.subarray(SALT_BYTES, bodyAt);
        const decipher = createDecipheriv(
          ALGORITHM,
          keyFor(sealed.subarray(0, SALT_BYTES)),
          nonce,
          { authTagLength: TAG_BYTES },
        );
        decipher.setAAD(Buffer.from(key)).setAuthTag(sealed.subarray(-TAG_BYTES));
        return Buffer.concat([
          decipher.update(sealed.subarray(bodyAt, -TAG_BYTES)),
          decipher.final(),
        ]).toString();
      } catch {
        return undefined;
      }
    },
  };
}

export function encode<Value>(
  cipher: Cipher,
  kind: Kind<Value>,
  key: string,
  value: Value | undefined,
): string | undefined {
  if (value === undefined) return void kind.parsed?.delete(key);
  const text = cipher.seal(key, JSON.stringify({ value: { version: kind.version, data: value } }));
  kind.parsed?.set(key, { text, value });
  return text;
}

export function decode<Value>(cipher: Cipher, kind: Kind<Value>, key: string, text: string): Value {
  const known = kind.parsed?.get(key);
  if (known?.text === text) return known.value;
  const stored = plainSchema.safeParse(parseJson(cipher.unseal(key, text) ?? '')).data?.value;
  if (stored && stored.version > kind.version) {
    throw new UnreadableRecordError(kind.name, 'a newer release wrote it');
  }
  const data =
    stored?.version === kind.version
      ? stored.data
      : stored && kind.upgrades?.[stored.version]?.safeParse(stored.data).data;
  const parsed = kind.schema.safeParse(data);
  if (!parsed.success) throw new UnreadableRecordError(kind.name, 'it is damaged');
  return parsed.data;
}
