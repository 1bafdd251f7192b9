export const mention = (userId: string): string => `<@${userId}>`;

/** Lines wider than 27 columns wrap on a phone. */
export const monospace = (lines: readonly string[]): string =>
  `\`\`\`\n${lines.join('\n')}\n\`\`\``;

export const count = (amount: number, one: string, many = `${one}s`): string =>
  `${amount} ${amount === 1 ? one : many}`;

export const bar = (filled: number, length: number): string =>
  '■'.repeat(filled) + '·'.repeat(length - filled);
