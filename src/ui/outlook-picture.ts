// The expected result over a game, as a picture. It has its own background, so it suits either theme,
// and no words, so it suits any language.

import { createCanvas, GlobalFonts, type SKRSContext2D } from '@napi-rs/canvas';
import { assetPath } from '../base/assets.ts';
import { Lanes } from '../base/lanes.ts';

export interface Outlook {
  /** Before the game, and after each thing that happened in it. */
  readonly values: readonly number[];
  /** Each makes the value worse by `cost` at its place in `values`, before luck moves it on. */
  readonly mistakes: readonly { readonly at: number; readonly cost: number }[];
  /** Letters for the first few mistakes. */
  readonly marks: readonly string[];
  readonly lowerIsBetter: boolean;
  label(value: number): string;
}

const [WIDTH, HEIGHT] = [720, 400];
const PLOT = { left: 112, right: WIDTH - 112, top: 56, bottom: HEIGHT - 56 };
const MARKER = 19;
const COLOURS = {
  paper: '#1e1f24',
  ink: '#f2f3f5',
  faint: '#9aa0ab',
  luck: '#62b6ff',
  mistake: '#ff9142',
};

type Point = readonly [x: number, y: number];

GlobalFonts.registerFromPath(assetPath('font.woff2'), 'Tavern');

const STROKES = {
  luck: { colour: COLOURS.luck, width: 4, dash: [] },
  mistake: { colour: COLOURS.mistake, width: 9, dash: [] },
  pointer: { colour: COLOURS.mistake, width: 2, dash: [] },
  average: { colour: COLOURS.faint, width: 2, dash: [9, 9] },
};

function stroke(pen: SKRSContext2D, kind: keyof typeof STROKES, from: Point, to: Point): void {
  const { colour, width, dash } = STROKES[kind];
  Object.assign(pen, { strokeStyle: colour, lineWidth: width, lineCap: 'round' });
  pen.setLineDash(dash);
  pen.beginPath();
  pen.moveTo(...from);
  pen.lineTo(...to);
  pen.stroke();
}

function write(
  pen: SKRSContext2D,
  figure: string,
  at: Point,
  align: 'left' | 'center' | 'right',
  colour = COLOURS.ink,
): void {
  Object.assign(pen, {
    fillStyle: colour,
    textAlign: align,
    textBaseline: 'middle',
    font: '28px Tavern',
  });
  pen.fillText(figure, ...at);
}

/** Each letter stands beside its place, and moves aside if an earlier one is in the way. */
function drawMarks(
  pen: SKRSContext2D,
  marks: readonly string[],
  places: readonly Point[],
  side: number,
): void {
  const taken: Point[] = [];
  for (const [index, place] of places.entries()) {
    const step = place[0] < WIDTH / 2 ? 4 : -4;
    let at: Point = [place[0], place[1] + side * (MARKER + 12)];
    while (taken.some(([x, y]) => Math.hypot(x - at[0], y - at[1]) < 2.2 * MARKER))
      at = [at[0] + step, at[1]];
    taken.push(at);
    stroke(pen, 'pointer', place, at);
    pen.fillStyle = COLOURS.mistake;
    pen.beginPath();
    pen.arc(...at, MARKER, 0, 2 * Math.PI);
    pen.fill();
    write(pen, marks[index] ?? '', at, 'center', COLOURS.paper);
  }
}

function paint(
  pen: SKRSContext2D,
  { values, mistakes, marks, lowerIsBetter, label }: Outlook,
): void {
  const sign = lowerIsBetter ? -1 : 1;
  const afterChoice = values.map(
    (value, at) => value - sign * (mistakes.find((each) => each.at === at)?.cost ?? 0),
  );
  const [average = 0] = values;
  const all = [...values, ...afterChoice];
  const [low, high] = [Math.min(...all), Math.max(...all)];
  const x = (at: number): number =>
    PLOT.left + ((PLOT.right - PLOT.left) * at) / (values.length - 1);
  const y = (value = 0): number =>
    PLOT.bottom - ((PLOT.bottom - PLOT.top) * (value - low)) / (high - low);

  pen.clearRect(0, 0, WIDTH, HEIGHT);
  pen.fillStyle = COLOURS.paper;
  pen.fillRect(0, 0, WIDTH, HEIGHT);
  stroke(pen, 'average', [PLOT.left, y(average)], [PLOT.right, y(average)]);
  const ends = [high, low].filter((value) => Math.abs(y(value) - y(average)) > 30);
  for (const value of [average, ...ends])
    write(pen, label(value), [PLOT.left - 14, y(value)], 'right');

  for (let at = 1; at < values.length; at++)
    stroke(pen, 'luck', [x(at - 1), y(afterChoice[at - 1])], [x(at), y(values[at])]);
  for (const { at } of mistakes)
    stroke(pen, 'mistake', [x(at), y(values[at])], [x(at), y(afterChoice[at])]);
  const last = values.at(-1) ?? 0;
  write(pen, label(last), [PLOT.right + 14, y(last)], 'left', COLOURS.luck);
  drawMarks(
    pen,
    marks,
    mistakes.slice(0, marks.length).map(({ at }) => [x(at), y(afterChoice[at])]),
    sign,
  );
}

// Pictures take turns on one canvas, as the collector is slow to free a canvas's memory.
const canvas = createCanvas(WIDTH, HEIGHT);
const turns = new Lanes();

/** A PNG. The encoding, which is most of the work, is off the main thread. */
export const drawOutlook = (outlook: Outlook): Promise<Buffer> =>
  turns.run('canvas', async () => {
    paint(canvas.getContext('2d'), outlook);
    return canvas.encode('png');
  });
