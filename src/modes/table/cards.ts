import { describeVerdict } from '../../games/commentary.ts';
import { diceControls } from '../../games/yahtzee/controls.ts';
import { DICE_GAMES } from '../../games/yahtzee/index.ts';
import { RULE_SETS } from '../../games/yahtzee/rule-sets.ts';
import { pairScorecard, sharedScorecard } from '../../games/yahtzee/scorecard.ts';
import { turnName, turnPicture } from '../../games/yahtzee/view.ts';
import { turnInWords } from '../../games/yahtzee/words.ts';
import { linksFrom } from '../../play/board.ts';
import type { Services } from '../../play/context.ts';
import { rulesButton } from '../../play/rules-card.ts';
import { type CardExtras, sharedCard } from '../../play/shared-card.ts';
import { turningLine } from '../../play/turning-line.ts';
import { analysisOf, isOver, resume } from '../../players/session.ts';
import type { Say, Under } from '../../text/say.ts';
import type { Text } from '../../ui/components.ts';
import {
  type Block,
  type Button,
  type ButtonLook,
  button,
  type Card,
  card,
  type Line,
  row,
  section,
  select,
  text,
} from '../../ui/components.ts';
import { ANYONE, customId } from '../../ui/custom-id.ts';
import type { Named } from '../../ui/names.ts';
import { namesAmong, plainName, tagsOf } from '../../ui/names.ts';
import type { MessagePlace } from '../../ui/reply.ts';
import { linkTo } from '../../ui/reply.ts';
import { COMPUTERS } from './computers.ts';
import { hasLeft, hostOf, isPresent, MOST_SEATS, type Seat, type Table } from './record.ts';
import { isEmptyWin } from './saving.ts';
import { compareSeats, diceAt, seatUp, winnersOf } from './turns.ts';

export const tableId = ({ id, revision }: Table, action: string, arg = ''): string =>
  customId(`table-${action}`, ANYONE, id, revision, arg);

/** A line on the board, which is worded once it is known who will read it. */
export type Note = (say: Say) => string;

/** A board is in the language of whoever is up. */
export const readerOf = (table: Table): Pick<Table, 'locale'> => ({
  locale: seatUp(table)?.locale ?? table.locale,
});

/** A computer's name is a word of the catalog's. */
const namedSeats = (say: Say, { seats }: Table): Named[] =>
  seats.map((seat) => (seat.computer ? { ...seat, name: say(`computer.${seat.computer}`) } : seat));

export function seatNames(say: Say, table: Table): (seat: Seat) => string {
  const named = namedSeats(say, table);
  const nameOf = namesAmong(say, named);
  return (seat) => nameOf(named[table.seats.indexOf(seat)] ?? seat);
}

/** What the parts of one card share. */
interface Drawing {
  readonly say: Say;
  readonly table: Table;
  nameOf(seat: Seat): string;
}

const tableButton = (
  { say, table }: Drawing,
  action: Under<'tableButton'>,
  look?: ButtonLook,
): Button => button(say(`tableButton.${action}`), tableId(table, action), look);

const seatName = ({ nameOf }: Drawing, seat: Seat): string =>
  `${seat.computer ? '🤖 ' : ''}${nameOf(seat)}`;

function lobby(drawing: Drawing): Block[] {
  const { say, table } = drawing;
  const host = hostOf(table);
  if (!host) return [text(say('table.deserted'))];
  const hasRoom = table.seats.length < MOST_SEATS;
  const computers = COMPUTERS.map((name) => ({
    label: say(`computer.${name}`),
    value: name,
    description: say(`computerStyle.${name}`),
  }));
  const named = namedSeats(say, table);
  const guests = table.seats.flatMap((seat, at) =>
    seat === host
      ? []
      : { label: `${at + 1} · ${plainName(say, named[at]?.name ?? '')}`, value: seat.session.id },
  );
  return [
    text(
      ...table.seats.map((seat, at) => `**${at + 1}** · ${seatName(drawing, seat)}`),
      `-# ${say('table.lobby', { seats: MOST_SEATS })}`,
    ),
    row(
      tableButton(drawing, 'join', { style: 'primary', disabled: !hasRoom }),
      tableButton(drawing, 'leave', { emoji: '🚪' }),
      tableButton(drawing, 'start', { style: 'success', disabled: table.seats.length < 2 }),
    ),
    ...(hasRoom
      ? [row(select(say('table.seatComputer'), tableId(table, 'computer'), computers))]
      : []),
    ...(guests.length > 0
      ? [row(select(say('table.freeSeat'), tableId(table, 'free'), guests))]
      : []),
  ];
}

/** The scorecard, and under it each seat's total with a small line of its own. */
function scores(drawing: Drawing, detail: (seat: Seat) => Line): Text {
  const { say, table } = drawing;
  const people = tagsOf(table.seats.filter(({ computer }) => !computer));
  const tags = table.seats.map(({ computer }, at) => (computer ? `#${at + 1}` : people.shift()));
  const games = table.seats.map((seat, at) => ({ tag: tags[at] ?? '', state: diceAt(seat) }));
  const totals = table.seats.map((seat, at) => {
    const name = seatName(drawing, seat);
    return `\`${tags[at]}\` ${hasLeft(seat) ? say('table.leaver', { name }) : name} · **${diceAt(seat).total}**`;
  });
  const details = table.seats.map((seat) => !hasLeft(seat) && detail(seat));
  const isPair = games.length === 2;
  // Every line counts where the controls must fit on a phone too.
  const lines =
    isPair && details.includes(false)
      ? [totals.join('\u2003'), ...details]
      : totals.flatMap((total, at) => [total, details[at] ?? false]);
  return text(
    (isPair ? pairScorecard : sharedScorecard)(say, RULE_SETS[table.rules], games),
    ...lines,
  );
}

function lastTurnOf({ say, table }: Drawing, seat: Seat): Line {
  const { lastTurn } = diceAt(seat);
  if (!lastTurn) return false;
  const turn = turnInWords(say, RULE_SETS[table.rules], lastTurn);
  const [first, second = first] = seat.kept ?? [];
  if (!first || !second) return `-# ${turn}`;
  return `-# ${second === first ? say('table.keptOnce', { first, turn }) : say('table.keptTwice', { first, second, turn })}`;
}

function turn(drawing: Drawing, { emojis }: Services, up: Seat): Block[] {
  const { say, table, nameOf } = drawing;
  const set = RULE_SETS[table.rules];
  const hasCompany = table.seats.filter(isPresent).length > 1;
  const hurry = tableButton(drawing, table.nudged === undefined ? 'nudge' : 'play-for-them');
  const links = linksFrom((action, arg) => tableId(table, action, arg));
  return [
    // As one text, since every gap counts where the controls must fit on a phone too.
    text(
      scores(drawing, (seat) => (seat !== up || Boolean(seat.missed)) && lastTurnOf(drawing, seat))
        .content,

      turnPicture(set, diceAt(up), { say, emojis }, say('table.up', { name: nameOf(up) })).content,
    ),

    ...diceControls(set, diceAt(up), { say, links }),
    row(
      ...(hasCompany ? [hurry] : []),
      rulesButton(say, DICE_GAMES[table.rules]),
      tableButton(drawing, 'leave', { emoji: '🚪' }),
    ),
  ];
}

function skillAndLuck(say: Say, { session }: Seat): Line {
  const play = resume(session);
  if (session.notOwn) return `-# ${say('table.helped')}`;
  return isOver(play) && `-# ${describeVerdict(say, play.game, analysisOf(play))}`;
}

export function winnersLine(say: Say, table: Table): string {
  const drawing = { say, table, nameOf: seatNames(say, table) };
  const names = winnersOf(table).map((seat) => seatName(drawing, seat));
  return say('table.winners', { winners: names.length, names: say.list(names) });
}

export const emptyWinNote = (say: Say, table: Table): string | false =>
  winnersOf(table).some((seat) => !seat.computer && isEmptyWin(table, seat)) &&
  `-# ${say('table.emptyWin')}`;

function turningPointOf({ say, table, nameOf }: Drawing): Line {
  const rivals = table.seats
    .filter((seat) => !hasLeft(seat) && diceAt(seat).end)
    .sort((a, b) => compareSeats(a, b) ?? 0)
    .map((seat) => ({
      name: nameOf(seat),
      play: resume(seat.session),
      place: -diceAt(seat).total,
    }));
  return turningLine(say, rivals);
}

function ending(drawing: Drawing): Block[] {
  const { say, table } = drawing;
  return [
    scores(drawing, (seat) => skillAndLuck(say, seat)),
    text(`### ${winnersLine(say, table)}`, emptyWinNote(say, table), turningPointOf(drawing)),
    row(tableButton(drawing, 'rematch', { style: 'primary' }), tableButton(drawing, 'review')),
  ];
}

export function tableCard(
  say: Say,
  services: Services,
  table: Table,
  extras: CardExtras = {},
): Card {
  const drawing = { say, table, nameOf: seatNames(say, table) };
  const up = seatUp(table);
  const blocks = up
    ? turn(drawing, services, up)
    : table.stage === 'lobby'
      ? lobby(drawing)
      : ending(drawing);
  const kind = up ? turnName(say, RULE_SETS[table.rules], diceAt(up)) : say('table.kind');
  return sharedCard(say, DICE_GAMES[table.rules], kind, extras, ...blocks);
}

/**
 * What is left of a message that is no longer live. Without a place, the new one is not there yet.
 * Unless Tavern will remove it when the board moves again, a button finds the board as it is then.
 */
export function movedCard(
  say: Say,
  table: Table,
  place: MessagePlace | undefined,
  willGo: boolean,
): Card {
  const said = `-# ${place ? say('table.movedTo', { link: linkTo(place) }) : say('table.moving')}`;
  const show = button(say('tableButton.open'), tableId(table, 'show'));
  return card(DICE_GAMES[table.rules].colour, willGo ? text(said) : section(show, said));
}
