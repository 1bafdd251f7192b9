import type { Command } from '../src/chat/context.ts';
import { helpFor } from './help.ts';
import { hilo } from './hilo.ts';
import { ogre } from './ogre.ts';
import { stats } from './stats.ts';
import { yahtzee } from './yahtzee.ts';

const EXPLAINED = [hilo, yahtzee, ogre, stats];

export const COMMANDS: readonly Command[] = [...EXPLAINED, helpFor(EXPLAINED)];
