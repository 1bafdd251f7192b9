import type { Mode } from '../play/mode.ts';
import { challenge } from './challenge/index.ts';
import { daily } from './daily/index.ts';
import { practice } from './practice/index.ts';
import { solo } from './solo/index.ts';
import { table } from './table/index.ts';

export const MODES: readonly Mode[] = [solo, daily, challenge, table, practice];
