import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { z } from 'zod';
import { BUILT_IN } from '../autoplay/built-in.ts';
import type { Strategy } from '../autoplay/strategy.ts';
import { HostError, messageOf } from '../errors.ts';

const strategySchema = z.object({
  name: z.string().regex(/^\P{Cc}{1,40}$/u),
  description: z.string(),
  play: z.function(),
});

const isStrategy = (value: unknown): value is Strategy => strategySchema.safeParse(value).success;

/** Runs the user's file, so only the command line may call it. */
export async function loadStrategy(file: string): Promise<Strategy> {
  if (!existsSync(file)) {
    const names = BUILT_IN.map(({ name }) => name).join(', ');
    throw new HostError(`There is no file ${resolve(file)}. The built-in strategies are ${names}.`);
  }
  const { createJiti } = await import('jiti');
  const exported = await createJiti(import.meta.url, { fsCache: false })
    .import(resolve(file), { default: true })
    .catch((error: unknown) => {
      throw new HostError(`Cannot load ${file}: ${messageOf(error)}`);
    });
  if (isStrategy(exported)) return exported;
  throw new HostError(
    `${file} must export, as its default, { name, description, play }: a name of 1 to 40 characters, some text and a function.`,
  );
}
