import { expect, test } from 'vitest';
import { z } from 'zod';

const COUNTER = { name: 'counter', version: 1, schema: z.int() };

const add = (store, ...ids) =>
  store.update(ids[0], async (tx) => {
    for (const id of ids) {
      const slot = await tx.open(COUNTER, id);
      slot.set((slot.value ?? 0) + 1);
    }
  });

const read = (store, id) => store.update(id, async (tx) => (await tx.open(COUNTER, id)).value);

/** `setUp` gives two stores on one new database, and a plain keyv on it. */
export function storeContract(setUp) {
  test('a missing record is undefined, and a written one is read back by plain keyv too', async () => {
    const { first, second, keyv } = await setUp();
    expect(await read(first, 'a')).toBeUndefined();
    await add(first, 'a');
    expect(await read(second, 'a')).toBe(1);
    expect(await keyv.get('counter:a')).toEqual({ version: 1, data: 1 });
  });

  test('two stores that race for a record lose no update', async () => {
    const { first, second } = await setUp();
    await Promise.all(Array.from({ length: 60 }, (_, at) => add(at % 2 ? first : second, 'a')));
    expect(await read(first, 'a')).toBe(60);
  });

  test('records written together change together, in whatever order they were opened', async () => {
    const { first, second } = await setUp();
    const racing = Array.from({ length: 15 }, () => [
      add(first, 'a', 'b'),
      add(second, 'b', 'a'),
      add(second, 'c', 'b'),
    ]);
    await Promise.all(racing.flat());
    expect(await Promise.all(['a', 'b', 'c'].map((id) => read(first, id)))).toEqual([30, 45, 15]);
  });

  test('a decision that throws writes nothing, and does not block its lane', async () => {
    const { first } = await setUp();
    const failing = first.update('a', async (tx) => {
      (await tx.open(COUNTER, 'a')).set(99);
      throw new Error('changed my mind');
    });
    await Promise.all([expect(failing).rejects.toThrow('changed my mind'), add(first, 'a')]);
    expect(await read(first, 'a')).toBe(1);
  });
}
