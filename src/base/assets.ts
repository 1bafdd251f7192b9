import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';

const require = createRequire(import.meta.url);

// Not an import: the compiler would copy package.json into dist, where it would hide the real one.
export const VERSION = String(require('#package').version);

/** Found from the package, so it is the same whether this code runs from its source or from there. */
const DIST = join(dirname(require.resolve('#package')), 'dist');

/** Where the build puts a file. */
export const assetPath = (name: string): string => join(DIST, 'assets', name);
