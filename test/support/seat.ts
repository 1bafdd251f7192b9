import { expect } from 'vitest';
import { boxesOf, buttonOf, buttonsOf, labelsOf, selectOf, textOf } from './messages.ts';
import { allStats } from './stats.ts';

export const ALICE = { id: '200000000000000001', name: 'Alice' };
export const BOB = { id: '200000000000000002', name: 'Bob' };
export const CAROL = { id: '200000000000000003', name: 'Carol' };

export const QUIT = /^(End round|End game|Flee)$/;

export function nextMessage(discord, wanted) {
  return new Promise((resolve) => {
    discord.on('message', function check(message) {
      if (!wanted(message)) return;
      discord.off('message', check);
      resolve(message);
    });
  });
}

/** One player in front of the stand-in. Each action returns the message that answers it. */
export function seat(discord, user, place?) {
  const answered = async (pending) => {
    const answer = await pending;
    if (!answer.message) throw new Error(`No answer: ${JSON.stringify(discord.refusals)}`);
    return answer.message;
  };
  const send = (message, customId, values?) =>
    answered(discord.click(user, message, customId, values));
  const press = (message, label) => send(message, buttonOf(message, label).custom_id);
  const score = (board, { id, values }) => send(board, id, values);
  const openModal = async (message, label = 'Type a guess') =>
    (await discord.click(user, message, buttonOf(message, label).custom_id)).modal;
  const askToDelete = async () => openModal(await command('stats'), 'Delete my data');
  const submit = (modal, text) => answered(discord.submit(user, modal, { move: text }));

  /** One plain move: the middle number, the first box, or the first button. Nothing once it is over. */
  function step(board) {
    const labels = labelsOf(board);
    if (boxesOf(board).length > 0) return score(board, boxesOf(board)[0]);
    if (!labels.includes('Type a guess')) {
      const first = buttonsOf(board).find(
        ({ custom_id, disabled }) => /^tavern\.(practice-)?move:/.test(custom_id) && !disabled,
      );
      return first && send(board, first.custom_id);
    }
    const numbers = labels.filter((label) => /^\d+$/.test(label));
    return press(board, numbers[Math.ceil(numbers.length / 2) - 1]);
  }

  const command = (name, options?) => answered(discord.command(user, name, options, place));
  return {
    user,
    command,
    send,
    press,
    score,
    openModal,
    submit,
    step,
    /** Presses a button the private message that follows. */
    async pressForAside(card, label) {
      const aside = nextMessage(
        discord,
        ({ visibleTo, edited }) => visibleTo === user.id && !edited,
      );
      await press(card, label);
      return aside;
    },
    async endEarly(board) {
      return press(await press(board, QUIT), QUIT);
    },
    /** Takes a game's first hint, and returns it. */
    async takeHint(board) {
      return this.pressForAside(await press(board, 'Hint'), 'Take a hint');
    },
    askToDelete,
    deleteData: async (confirm = 'delete') =>
      answered(discord.submit(user, await askToDelete(), { confirm })),
    type: async (message, text) => submit(await openModal(message), text),
    keep: (board, ...dice) => send(board, selectOf(board, 'Keep').custom_id, dice.map(String)),
    /** Types each guess as a command, and returns the last answer. */
    async guess(...guesses) {
      const answers = [];
      for (const guess of guesses) answers.push(await command('hilo', { guess: `${guess}` }));
      return answers.at(-1);
    },
    stats: async (options?) => allStats(await command('stats', options), send),
    async finish(board) {
      let current = board;
      for (let next = await step(current); next; next = await step(current)) current = next;
      buttonOf(current, 'Review');
      return current;
    },
  };
}

export const crowdOf = (discord, size, name = (at) => `Guest${at}`) =>
  Array.from({ length: size }, (_, at) =>
    seat(discord, { id: `${200_000_000_000_000_100n + BigInt(at)}`, name: name(at) }),
  );

/** The next new message whose text matches. */
export const nextPost = (discord, pattern) =>
  nextMessage(discord, (message) => !message.edited && pattern.test(textOf(message)));

/** The next new message that everyone sees and that has this button. */
export const nextBoard = (discord, label) =>
  nextMessage(
    discord,
    (message) => !message.edited && !message.visibleTo && labelsOf(message).includes(label),
  );

/** Waits until a table has noted the message that it was posted in, which it does after answering. */
export const noted = ({ bot }, message) =>
  expect
    .poll(async () =>
      JSON.stringify(
        await bot.store.database.query(`SELECT value FROM ${bot.store.database.table}`),
      ),
    )
    .toContain(message.id);
