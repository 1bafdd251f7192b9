import { createRequire } from 'node:module';

// Not an import: the compiler would copy package.json into dist, where it would hide the real one.
export const VERSION = String(createRequire(import.meta.url)('#package').version);
