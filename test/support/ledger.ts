// What happened to every game, read from its moves and seats. It never looks at a stored count.
import { expect } from 'vitest';
import { addDays } from '../../src/base/calendar.ts';
import { findGame } from '../../src/games/index.ts';
import { CHALLENGE } from '../../src/modes/challenge/record.ts';
import { TABLE } from '../../src/modes/table/record.ts';
import { analysisOf, resume } from '../../src/players/session.ts';
import { decode, NO_CIPHER } from '../../src/store/codec.ts';

const stateOf = (session) => resume(session).state;
const outcomeOf = (session) => findGame(session.game).rules.outcome(stateOf(session));
const hasMoved = ({ moves, notOwn = [] }) => moves.length > notOwn.length;
const hasLeft = (seat) => seat.leftAfter !== undefined;
const count = (list, wanted) => list.filter(wanted).length;

export class Ledger {
  kindsSeen = new Set();
  #tavern;
  /** By session: its user, game and mode, and once it is over how it ended. */
  #games = new Map();
  #wins = [];
  /** A winner and a loser, or two who drew. */
  #meetings = [];
  #noted = new Set();
  #openChallenges = [];

  constructor(tavern) {
    this.#tavern = tavern;
  }

  async #rows(kind) {
    const sql = 'SELECT key, value FROM tavern_keyv WHERE key LIKE $1';
    return this.#tavern.bot.store.database.query(sql, `${kind}:%`);
  }

  async #records(kind) {
    return (await this.#rows(kind.name)).map(({ key, value }) =>
      decode(NO_CIPHER, kind, key, value),
    );
  }

  #isNew(fact) {
    return !this.#noted.has(fact) && this.#noted.add(fact);
  }

  #end(user, session, ending) {
    if (!this.#isNew(session.id)) return;
    this.#games.set(session.id, { user, session, ending, score: outcomeOf(session)?.result });
    this.kindsSeen.add(`${session.mode} ${ending}`);
  }

  /** Lets the chores do what has fallen due. */
  async passTime() {
    const tavern = this.#tavern;
    const due = () =>
      tavern.bot.store.database.query(
        "SELECT 1 FROM tavern_lists WHERE list IN ('due:table', 'due:challenge') AND score <= $1",
        tavern.clock.now,
      );
    if ((await due()).length === 0) return;
    await tavern.restart();
    await expect.poll(due, { interval: 5 }).toEqual([]);
    await this.watch();
  }

  /** `actor` has just pressed something. */
  async watch(actor?) {
    const challenges = await this.#records(CHALLENGE);
    const data = (value) => JSON.parse(value).value.data;
    for (const { key, value } of [
      ...(await this.#rows('history')),
      ...(await this.#rows('player')),
    ])
      for (const session of data(value).finished ?? data(value))
        if (session.mode !== 'table' && !this.#noted.has(session.id))
          this.#watchOwn(key.split(':')[1], session, actor, challenges);
    const today = new Date(this.#tavern.clock.now).toISOString().slice(0, 10);
    for (const { key, value } of await this.#rows('games'))
      for (const session of data(value).open)
        if (session.mode === 'daily' && session.occasion < addDays(today, -1) && hasMoved(session))
          this.#end(key.split(':')[1], session, 'early');
    for (const challenge of challenges)
      if (challenge.closed && this.#isNew(challenge.id)) this.#watchResults(challenge);
    for (const table of await this.#records(TABLE)) this.#watchTable(table);
    this.#openChallenges = challenges.filter(({ closed }) => !closed);
  }

  #watchOwn(user, session, actor, challenges) {
    const outcome = outcomeOf(session);
    if (outcome) return this.#end(user, session, outcome.quit ? 'early' : 'whole');
    const challenge = [...challenges, ...this.#openChallenges].find(
      ({ id }) => id === session.occasion,
    );
    const isOverdue = !challenge || challenge.deadline <= this.#tavern.clock.now;
    const hadRivals =
      challenge &&
      count(challenge.seats, ({ status }) => /playing|finished|forfeited/.test(status)) > 1;
    const counts = isOverdue ? hasMoved(session) || hadRivals : hasMoved(session) && actor === user;
    this.#end(user, session, counts ? 'early' : 'nothing');
  }

  #watchResults({ game, seats }) {
    const sign = findGame(game).rules.lowerIsBetter ? 1 : -1;
    const rank = ({ finish }) =>
      !finish
        ? [2]
        : finish.quit
          ? [1]
          : [
              0,
              sign * finish.result,
              Number(finish.cost.toFixed(findGame(game).coach.measure.digits)),
            ];
    const ranked = seats.filter(({ status }) => /finished|forfeited/.test(status));
    for (const [at, first] of ranked.entries())
      for (const second of ranked.slice(at + 1)) {
        const [a, b] = [rank(first), rank(second)];
        if (a[0] > 0 && a[0] === b[0]) continue;
        const order = a.map((each, place) => each - b[place]).find(Boolean) ?? 0;
        this.#meetings.push({
          isDraw: order === 0,
          users: order > 0 ? [second.user, first.user] : [first.user, second.user],
        });
      }
  }

  #watchTable({ id, seats, stage, rules }) {
    const boxes = { ten: 10, classic: 13, yatzy: 15, yacht: 12 }[rules];
    const matters = (seat) =>
      !hasLeft(seat) || Object.keys(stateOf(seat.session).scores).length >= boxes / 2;
    const points = (seat) => (hasLeft(seat) ? -1 : stateOf(seat.session).total);
    const people = seats.filter(({ computer }) => !computer);
    for (const seat of people) {
      const { user, session } = seat;
      if (!(hasLeft(seat) || stage === 'over') || this.#noted.has(session.id)) continue;
      const unfinished = hasLeft(seat) ? 'early' : 'walkover';
      this.#end(
        user,
        session,
        outcomeOf(session) ? 'whole' : hasMoved(session) ? unfinished : 'nothing',
      );
      const faced = seats.filter((other) => other !== seat && matters(other) && hasMoved(session));
      for (const [opponent, those] of Map.groupBy(faced, ({ computer }) => computer ?? 'people'))
        this.#wins.push({
          user,
          opponent,
          won: those.every((other) => points(seat) > points(other)),
        });
    }
    if (stage !== 'over' || !this.#isNew(id)) return;
    const rivals = people.filter(matters);
    const best = rivals.filter(
      (seat) => !hasLeft(seat) && rivals.every((other) => points(seat) >= points(other)),
    );
    for (const [at, { user }] of best.entries())
      for (const other of best.length > 1
        ? best.slice(at + 1)
        : rivals.filter((each) => each.user !== user))
        this.#meetings.push({ isDraw: best.length > 1, users: [user, other.user] });
  }

  #counted(user, game) {
    return [...this.#games.values()].filter(
      (each) =>
        each.user === user &&
        each.session.game === game &&
        each.session.mode !== 'daily' &&
        /whole|early/.test(each.ending),
    );
  }

  tallyOf(user, game) {
    const counted = this.#counted(user, game);
    const whole = counted.filter(({ ending }) => ending === 'whole');
    const costs = whole.map(({ session }) => analysisOf(resume(session)).cost);
    const mean =
      Math.round((whole.reduce((sum, { score }) => sum + score, 0) * 10) / counted.length) / 10;
    return {
      played: counted.length,
      early: counted.length - whole.length,
      average: mean.toFixed(1),
      cost: costs.reduce((sum, cost) => sum + cost, 0) / costs.length,
    };
  }

  gradedOf(user, game) {
    return count(this.#counted(user, game), ({ session }) => session.mode !== 'table');
  }

  winsOf(user, opponent) {
    const tables = this.#wins.filter((each) => each.user === user && each.opponent === opponent);
    return { won: count(tables, ({ won }) => won), of: tables.length };
  }

  rivalryOf(user, other) {
    const met = (first, second, draw) =>
      count(
        this.#meetings,
        ({ isDraw, users }) => isDraw === draw && users.join() === `${first},${second}`,
      );
    return [
      met(user, other, false),
      met(other, user, false),
      met(user, other, true) + met(other, user, true),
    ];
  }

  /** A game in a challenge that is still open has its line among the open ones. */
  listedOf(user) {
    return count(
      [...this.#games.values()],
      (each) =>
        each.user === user &&
        each.ending !== 'nothing' &&
        !this.#openChallenges.some(({ id }) => id === each.session.occasion),
    );
  }
}
