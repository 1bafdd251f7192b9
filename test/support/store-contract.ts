import { expect, test } from 'vitest';
import { z } from 'zod';
import { justAbove, LEVEL } from '../../src/store/lists.ts';

const COUNTER = {
  name: 'counter',
  version: 1,
  schema: z.int(),
  listings: (score) => [{ list: 'counters', score: score * LEVEL, ranked: true }],
};

const add = (store, ...ids) =>
  store.update(ids[0], async (tx) => {
    for (const id of ids) {
      const handle = await tx.open(COUNTER, id);
      handle.set((handle.value ?? 0) + 1);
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

  test('lists follow their records through racing changes and deletion', async () => {
    const { first, second } = await setUp();
    const racing = ['a', 'b', 'b', 'c', 'c', 'c', 'd', 'd', 'd', 'd'];
    await Promise.all(racing.map((id, at) => add(at % 2 ? first : second, id)));
    await first.update('c', async (tx) => (await tx.open(COUNTER, 'c')).set(undefined));
    await second.update('reader', async (tx) => {
      expect((await tx.top(COUNTER, 'counters', 2)).map(({ value }) => value)).toEqual([4, 2]);
      expect(
        (await tx.entries('counters', 9, { from: justAbove(3 * LEVEL) })).map(
          ({ score }) => score / LEVEL,
        ),
      ).toEqual([2, 1]);
      expect([await tx.countAbove('counters', 1), await tx.countAbove('counters', 4)]).toEqual([
        2, 0,
      ]);
    });
  });

  test('a write between two openings of a record is not overwritten', async () => {
    const { first, second } = await setUp();
    let attempts = 0;
    await first.update('a', async (tx) => {
      const { value = 0 } = await tx.open(COUNTER, 'a');
      if (attempts++ === 0) await add(second, 'a');
      (await tx.open(COUNTER, 'a')).set(value + 1);
    });
    expect(await read(first, 'a')).toBe(2);
  });

  test('a record opened twice is one handle, so neither change is lost', async () => {
    const { first } = await setUp();
    await first.update('a', async (tx) => {
      const handles = await Promise.all([tx.open(COUNTER, 'a'), tx.open(COUNTER, 'a')]);
      for (const handle of handles) handle.set((handle.value ?? 0) + 1);
    });
    expect(await read(first, 'a')).toBe(2);
  });

  test.each([0, 1])('a copy of a count of %i is made again if the count changes', async (count) => {
    const { first, second } = await setUp();
    if (count > 0) await add(first, 'a');
    const copy = (meanwhile) =>
      first.update('b', async (tx) => {
        const original = await tx.open(COUNTER, 'a');
        original.expectUnchanged();
        await meanwhile.shift()?.();
        (await tx.open(COUNTER, 'b')).set(original.value ?? 0);
      });
    await copy([]);
    expect(await read(first, 'a')).toBe(count || undefined);
    await copy([() => add(second, 'a')]);
    expect(await read(first, 'b')).toBe(count + 1);
  });

  test('a row that has lost its value is unreadable, and can be erased', async () => {
    const { first } = await setUp();
    await add(first, 'a');
    await first.database.query('UPDATE tavern_keyv SET value = NULL');
    await expect(read(first, 'a')).rejects.toThrow('damaged');
    await first.update('a', (tx) => tx.erase(COUNTER, 'a'));
    expect(await read(first, 'a')).toBeUndefined();
    expect(await first.update('a', (tx) => tx.countAbove('counters', 0))).toBe(0);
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
