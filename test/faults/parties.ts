// Players come in threes, play a few rounds, are audited and leave, which bounds the models.
import { expect } from 'vitest';
import { textOf } from '../support/messages.ts';
import { countResults, finishSeat, playChallenge, sitDown } from './challenges.ts';
import { intrude } from './host-faults.ts';
import { luckOf } from './luck.ts';
import { GAMES, Model } from './model.ts';
import { audit, deleteData, exportData, playDaily, playSolo } from './solo.ts';
import { playTable } from './table.ts';

const ROUNDS_A_PARTY = 12;
const SERVERS = 3;
const PASTIMES = [playSolo, playSolo, playSolo, playSolo, playDaily, playDaily, exportData];

export function seatParty(run, newClient, party) {
  const server = `13000000000000000${party % SERVERS}`;
  return [0, 1, 2].map((chair) => {
    const id = `${200_000_000_000_000_000n + BigInt(party * 3 + chair)}`;
    return {
      ...newClient(
        { id, name: `Patron${party}x${chair}` },
        { guildId: `${server}0`, channelId: `${server}1` },
      ),
      luck: luckOf(run.seed, id),
      model: new Model(),
      count: run.count,
    };
  });
}

const rivalsOf = (player, players) => players.filter((other) => other !== player);
const auditAll = (players) =>
  Promise.all(players.map((player) => audit(player, rivalsOf(player, players))));

export async function playAsParty(players, isClosingTime) {
  const { luck } = players[0];
  for (let round = 0; round < ROUNDS_A_PARTY && !isClosingTime(); round++) {
    if (luck.oneIn(3)) await playChallenge(luck.shuffled(players));
    else if (luck.oneIn(8)) await playTable(luck.shuffled(players));
    else await Promise.all(players.map((player) => player.luck.among(PASTIMES)(player)));
    const player = luck.among(players);
    if (luck.oneIn(10)) await deleteData(player, rivalsOf(player, players));
    else if (luck.oneIn(3)) await audit(player, rivalsOf(player, players));
  }
  await auditAll(players);
}

/** Corrupts a player's record in mid-challenge. Returns a check to make again at the end. */
export async function playThroughCorruption(run, [victim, rival, bystander]) {
  const intruder = intrude(run);
  const [hilo] = GAMES;
  await playSolo(victim, hilo);
  const card = await rival.command('hilo', { mode: 'classic', opponent: victim.user });
  const seat = await sitDown(rival, card);
  const victimsGame = await finishSeat(await sitDown(victim, card));
  const damaged = await intruder.corrupt(victim.user);
  expect(damaged, "the victim's record").toBeDefined();
  run.count('corrupt record');
  await countResults(hilo, card, [await finishSeat(seat), victimsGame]);

  async function check() {
    for (const { command, options } of GAMES) await victim.command(command, options);
    expect(textOf(await victim.command('stats'))).toContain('left it untouched');
    expect(intruder.recordOf(victim.user), 'the corrupt record').toEqual(damaged);
    await auditAll([rival, bystander]);
  }
  await check();
  return check;
}
