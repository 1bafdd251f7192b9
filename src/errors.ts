/** A problem that the host can put right. The command line prints the message and nothing else. */
export class HostError extends Error {}

export const messageOf = (error: unknown): string =>
  error instanceof Error ? error.message : String(error);
