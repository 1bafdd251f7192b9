import type { Action, Outcome } from '../protocol.ts';

/** Sends an action, and resolves once it is answered or has failed. */
export type Act = (action: Action) => Promise<Outcome>;

/** The same for a button or a select, whose message is already known. */
export type Click = (customId: string, values?: string[]) => Promise<Outcome>;
