const lettersOf = (typed: string): string =>
  typed
    .normalize('NFKD')
    .replaceAll(/(?<=\p{Script=Latin})\p{M}+|[\p{P}\s]/gu, '')
    .toLowerCase();

/** Whether someone typed one of these words, whatever the case, accents, spaces or punctuation. */
export const isOneOf = (typed: string, words: readonly string[]): boolean =>
  words.map(lettersOf).includes(lettersOf(typed));
