// Makes what no player or host should wait for: the solved dice tables, the dice pictures and a font.
import { copyFileSync, mkdirSync, writeFileSync } from 'node:fs';
import { assetPath } from '../src/base/assets.ts';
import { DICE_EMOJIS } from '../src/games/yahtzee/pips.ts';
import { dieImage } from './dice-images.ts';
import { solveTables } from './dice-tables.ts';

mkdirSync(assetPath(''), { recursive: true });
await solveTables();
for (const { name, face, held } of DICE_EMOJIS)
  writeFileSync(assetPath(`${name}.png`), dieImage(face, held));

// A host may have no fonts at all.
const inter = (file: string): URL => new URL(file, import.meta.resolve('@fontsource/inter'));
copyFileSync(inter('files/inter-latin-600-normal.woff2'), assetPath('font.woff2'));
copyFileSync(inter('LICENSE'), assetPath('LICENSE-font'));
