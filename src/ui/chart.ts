import { monospace, PHONE_COLUMNS } from './components.ts';

const ROWS = 4;
const EIGHTHS = ' ▁▂▃▄▅▆▇█';

/** A column chart of `values` from first to last, between labels for the highest and lowest. */
export function chart(values: readonly number[], label: (value: number) => string): string {
  const [low, high] = [Math.min(...values), Math.max(...values)];
  const margin = Math.max(label(low).length, label(high).length);
  const width = PHONE_COLUMNS - margin - 2;

  // With more values than columns, the first and last are kept and the rest sampled evenly.
  const at = (column: number): number =>
    values.length > width
      ? Math.round((column * (values.length - 1)) / (width - 1))
      : Math.floor((column * values.length) / width);
  const heights = Array.from({ length: width }, (_, column) => {
    const share = ((values[at(column)] ?? low) - low) / (high - low || 1);
    return 1 + Math.round(share * (ROWS * 8 - 1));
  });

  const labels = [label(high), ...Array.from({ length: ROWS - 2 }, () => ''), label(low)];
  const lines = labels.map((name, row) => {
    const floor = (ROWS - 1 - row) * 8;
    const cells = heights.map((height) => EIGHTHS[Math.max(0, Math.min(8, height - floor))]);
    return `${name.padStart(margin)} │${cells.join('')}`.trimEnd();
  });
  return monospace([...lines, `${' '.repeat(margin + 2)}start${'end'.padStart(width - 5)}`]);
}
