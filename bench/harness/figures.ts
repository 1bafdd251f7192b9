import { availableParallelism, cpus, machine, totalmem, type } from 'node:os';

export const median = (values: readonly number[]): number =>
  values.toSorted((a, b) => a - b)[Math.ceil(values.length / 2) - 1] ?? Number.NaN;

export const medianOf = <Key extends string>(
  results: readonly Record<NoInfer<Key>, number>[] | undefined,
  key: Key,
): number => median(results?.map((result) => result[key]) ?? []);

/** A dash where there is nothing to show, such as a ratio to a bot that did not run. */
export const figure = (value: number, digits = 0): string =>
  Number.isFinite(value) ? value.toFixed(digits) : '-';

export const megabytes = (bytes: number): string => figure(bytes / 2 ** 20, 1);

export function printTable(title: string, headings: string[], rows: string[][]): void {
  const lines = [headings, ...rows];
  const widths = headings.map((_, at) => Math.max(...lines.map((line) => line[at]?.length ?? 0)));
  const align = (cell: string, at: number): string =>
    at === 0 ? cell.padEnd(widths[at] ?? 0) : cell.padStart(widths[at] ?? 0);
  console.log(['', title, ...lines.map((line) => line.map(align).join('  '))].join('\n'));
}

export const hardware = (): string =>
  `${availableParallelism()} cores (${machine()}, ${cpus()[0]?.model}), ` +
  `${figure(totalmem() / 2 ** 30)} GB, ${type()}, Node ${process.version}`;
