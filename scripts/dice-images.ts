import { encode } from 'fast-png';
import { hasPip } from '../src/games/yahtzee/pips.ts';

const SIZE = 128;
const HALF_SIDE = 60;
const CORNER = 24;
const PIP_RADIUS = 12;
const PIP_SPACING = 31;
const RIM = 9;

type Colour = readonly [red: number, green: number, blue: number];
const IVORY: Colour = [250, 246, 236];
const INK: Colour = [38, 35, 44];
const GREEN: Colour = [28, 128, 72];

/** How much of a pixel lies inside an edge that is `distance` pixels away. */
const coverage = (distance: number): number => Math.min(1, Math.max(0, 0.5 - distance));

/** A PNG. A held die is rimmed and inverted, so it differs by more than colour. */
export function dieImage(face: number, held: boolean): Uint8Array {
  const [body, pips] = held ? [GREEN, IVORY] : [IVORY, INK];
  const data = new Uint8Array(SIZE * SIZE * 4);
  const nearest = (at: number): number => Math.max(-1, Math.min(1, Math.round(at / PIP_SPACING)));
  const pastStraight = (at: number): number => Math.max(0, Math.abs(at) - HALF_SIDE + CORNER);

  for (let pixel = 0; pixel < SIZE * SIZE; pixel++) {
    const x = (pixel % SIZE) - (SIZE - 1) / 2;
    const y = Math.floor(pixel / SIZE) - (SIZE - 1) / 2;
    const toEdge = Math.hypot(pastStraight(x), pastStraight(y)) - CORNER;
    const [column, row] = [nearest(x), nearest(y)];
    const toPip = Math.hypot(x - column * PIP_SPACING, y - row * PIP_SPACING) - PIP_RADIUS;
    const ink = Math.max(
      hasPip(face, row + 1, column + 1) ? coverage(toPip) : 0,
      held ? coverage(-toEdge - RIM / 2) : 0,
    );
    const colour = body.map((level, channel) => level + ((pips[channel] ?? 0) - level) * ink);
    data.set([...colour, 255 * coverage(toEdge)], pixel * 4);
  }
  return encode({ width: SIZE, height: SIZE, data });
}
