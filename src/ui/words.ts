export const mention = (userId: string): string => `<@${userId}>`;

/** Lines wider than 27 columns wrap on a phone. */
export const monospace = (lines: readonly string[]): string =>
  `\`\`\`\n${lines.join('\n')}\n\`\`\``;

export const count = (amount: number, one: string, many = `${one}s`): string =>
  `${amount} ${amount === 1 ? one : many}`;

export const bar = (filled: number, length: number): string =>
  '■'.repeat(filled) + '·'.repeat(length - filled);

export const percent = (share: number): string => `${Math.round(share * 100)}%`;

/** Lines up a table: its first column to the left, the others to the right. */
export function columns(table: readonly (readonly string[])[]): string[] {
  const width = (column: number): number =>
    Math.max(...table.map((row) => row[column]?.length ?? 0));
  return table.map((row) =>
    row
      .map((cell, at) => (at === 0 ? cell.padEnd(width(at)) : cell.padStart(width(at))))
      .join('  '),
  );
}

/** Discord shows it in the reader's language, and keeps it current. */
export const relativeTime = (time: number): string => `<t:${Math.floor(time / 1000)}:R>`;

export const listOf = (items: readonly string[]): string =>
  items.length < 2 ? items.join('') : `${items.slice(0, -1).join(', ')} and ${items.at(-1)}`;
