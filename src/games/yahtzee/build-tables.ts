// Run by the build, so that nobody ever waits for a solve.
import { mkdirSync, writeFileSync } from 'node:fs';
import { assetPath } from '../../assets.ts';
import { tableName } from './perfect-play.ts';
import { RULE_SETS } from './scoring.ts';
import { solve } from './solver.ts';

mkdirSync(assetPath(''), { recursive: true });
for (const set of Object.values(RULE_SETS)) writeFileSync(assetPath(tableName(set)), solve(set));
