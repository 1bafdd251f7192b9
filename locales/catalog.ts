import type { en } from './en.ts';

/** A sentence that a catalog lacks is said in English. */
export type Catalog = Readonly<Partial<Record<keyof typeof en, string>>>;
