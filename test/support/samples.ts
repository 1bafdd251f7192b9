// The samples are what each release really stored and drew. They are never regenerated.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { expect } from 'vitest';
import { restore } from '../../src/store/backup.ts';
import { KEY } from './busy-evening.ts';
import { scratchFolder } from './folder.ts';
import { componentsOf, textOf } from './messages.ts';
import { ALICE, BOB, seat } from './seat.ts';
import { openTavern } from './tavern.ts';

/** In each sample, he has just deleted his data after beginning the daily. */
export const DAVE = { id: '200000000000000004', name: 'Dave' };

export const FORMS = [
  ['plain', 'database'],
  ['plain', 'backup'],
  ['encrypted', 'database'],
  ['encrypted', 'backup'],
];

const sample = (release, name) => join(import.meta.dirname, '..', 'samples', release, name);
const unzipped = (release, name) => gunzipSync(readFileSync(sample(release, name)));
const envFor = (name) => ({ DATA_KEY: name === 'encrypted' ? KEY : '' });

export const drawnBy = (release, name) =>
  JSON.parse(unzipped(release, `${name}.messages.json.gz`).toString());

/** A SQLite file that holds the sample, and that no bot has opened. */
export async function fileHolding(release, name, form) {
  const file = join(scratchFolder(), 'tavern.sqlite');
  const backup = sample(release, `${name}.backup`);
  if (form === 'database') writeFileSync(file, unzipped(release, `${name}.sqlite.gz`));
  else await restore(`sqlite://${file}`, envFor(name), backup, () => undefined);
  return file;
}

export async function tavernHolding(release, name, form) {
  const file = await fileHolding(release, name, form);
  const tavern = await openTavern({ file, env: envFor(name) });
  return Object.assign(tavern, { drawn: drawnBy(release, name) });
}

/** The numbers in a text, apart from the ids in its mentions. */
export const figuresIn = (text) => text.match(/(?<![@\d])\d+(\.\d+)?/g) ?? [];

export const oldButton = (message, label) =>
  componentsOf(message).find((each) => each.label === label);

/** Does what an old release's component did, on a message that the stand-in knows. */
export const clickOld = async (player, { custom_id, options }, carrier = 'help') =>
  player.send(
    await player.command(carrier),
    custom_id.replace(/^(tavern\.)?/, 'tavern.'),
    options && [options[0].value],
  );

export const controlsOf = (message) => componentsOf(message).filter(({ custom_id }) => custom_id);

/** Clicks each as its owner would. It must work, or say how to get back to the game. */
export async function expectAnswers({ discord, logged }, controls) {
  // Another program could have made an id like that, so it is left alone.
  for (const { custom_id, options } of controls.filter(
    (each) => !/^stats:\d+$/.test(each.custom_id),
  )) {
    const user = custom_id.includes(BOB.id) ? { ...BOB, manager: true } : ALICE;
    const on = await seat(discord, user).command('help');
    const answer = await discord.click(user, on, custom_id, options && [options[0].value]);
    const said = answer.modal ? 'a modal' : textOf(answer.message);
    expect(said, custom_id).not.toMatch(/not something I can do|went wrong|untouched|damaged/);
  }
  // This stand-in never had the messages that the samples name.
  const refusals = discord.refusals.filter(({ detail }) => detail !== 'Unknown Message');
  expect([logged, refusals]).toEqual([[], []]);
}

/** Lines of the old cards whose figures come from a rule that may change, and not from a record. */
const UNSETTLED = /^(Fewest guesses|-# (Last \d|Ranked by|It counts on)|One try at)/;

/** The figures drawn then are all shown now, in their order. A card may have gained others. */
export function expectFigures(now, then) {
  const lines = textOf(then).split('\n');
  const wanted = figuresIn(lines.filter((line) => !UNSETTLED.test(line)).join('\n'));
  const found = [];
  for (const figure of figuresIn(textOf(now)))
    if (figure === wanted[found.length]) found.push(figure);
  expect(found, textOf(now)).toEqual(wanted);
  expect(found).not.toEqual([]);
}
