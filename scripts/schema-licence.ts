// The compiler copies Discord's schema into dist, and its licence has to go wherever it goes.
import { copyFileSync } from 'node:fs';

const LICENCE = 'src/playground/stand-in/LICENSE-openapi';

copyFileSync(LICENCE, `dist/${LICENCE}`);
