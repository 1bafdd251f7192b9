import { RESTJSONErrorCodes as Code } from 'discord.js';

/** An error that is answered with Discord's status, code and body. */
export class Refusal extends Error {
  readonly status: number;
  readonly code: number;
  readonly body: object;

  constructor(status: number, code: number, detail: string, body?: object) {
    super(detail);
    this.status = status;
    this.code = code;
    this.body = { code, message: detail, ...body };
  }
}

/** Refuses one field of a body. `path` is dotted, and `errors` nests along it as on Discord. */
export function invalidField(path: string, code: string, message: string): Refusal {
  const errors = path
    .split('.')
    .filter(Boolean)
    .reduceRight<object>((inner, key) => ({ [key]: inner }), { _errors: [{ code, message }] });
  return new Refusal(400, Code.InvalidFormBodyOrContentType, `${path || 'body'}: ${message}`, {
    message: 'Invalid Form Body',
    errors,
  });
}

/** Refuses the first value that occurs twice. Undefined values are not compared. */
export function checkUnique<Item>(
  items: readonly Item[],
  valueIn: (item: Item) => string | number | undefined,
  pathOf: (item: Item, index: number) => string,
): void {
  const seen = new Set<unknown>();
  for (const [index, item] of items.entries()) {
    const value = valueIn(item);
    if (value !== undefined && seen.has(value)) {
      throw invalidField(pathOf(item, index), 'DUPLICATED', `"${value}" is used twice`);
    }
    seen.add(value);
  }
}
