import { expect, test } from 'vitest';
import { listOf } from '../src/ui/words.ts';

test.each([
  [[], ''],
  [['A'], 'A'],
  [['A', 'B'], 'A and B'],
  [['A', 'B', 'C'], 'A, B and C'],
])('%j is listed as %j', (items, list) => expect(listOf(items)).toBe(list));
