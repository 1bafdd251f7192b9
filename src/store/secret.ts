import { z } from 'zod';
import { randomSeed } from '../base/random.ts';
import type { Kind } from './codec.ts';
import type { Store } from './store.ts';

const SECRET: Kind<string> = { name: 'secret', version: 1, schema: z.string().min(1) };
const STORED_AS = 'daily';

/** Made once per database, so that shared seeds and hashes cannot be worked out from the source. */
export const loadSecret = (store: Store): Promise<string> =>
  store.update(SECRET.name, async (tx) => {
    const handle = await tx.open(SECRET, STORED_AS);
    const secret = handle.value ?? randomSeed();
    if (handle.value === undefined) handle.set(secret);
    return secret;
  });
