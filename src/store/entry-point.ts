/** What differs with who opens the database. */
export interface EntryPoint {
  /** What the user calls the address and the key, for messages. */
  readonly addressName: string;
  readonly keyName: string;
  /** Another program's SQLite driver may be in this process, where it would not see Tavern's locks. */
  readonly needsOwnFile: boolean;
}

export const STANDALONE: EntryPoint = {
  addressName: 'DATABASE_URL',
  keyName: 'DATA_KEY',
  needsOwnFile: false,
};

export const LIBRARY: EntryPoint = {
  addressName: 'the `database` option',
  keyName: '`dataKey`',
  needsOwnFile: true,
};
