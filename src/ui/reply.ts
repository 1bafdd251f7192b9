import {
  type APIInteractionResponse,
  type APIInteractionResponseCallbackData,
  InteractionResponseType,
  MessageFlags,
  messageLink,
  type RawFile,
} from 'discord.js';
import type { Say } from '../text/say.ts';
import { BRAND_COLOUR, type Card, card, text } from './components.ts';
import { mentionsOf } from './names.ts';

export type MessageBody = APIInteractionResponseCallbackData;

export type FollowUp = MessageBody & { readonly files?: RawFile[] };

/** Edits of a response, to be shown one by one. They show only what is already saved. */
export interface Animation {
  readonly frames: readonly MessageBody[];
  /** Asked before each frame. Once it is false, only the last frame is shown. */
  isWanted(): Promise<boolean>;
}

/** Where a public message is. */
export interface MessagePlace {
  readonly server: string | undefined;
  readonly channel: string;
  readonly message: string;
}

/** Undefined for a record that has not yet learnt its message's id. */
export const placeOf = ({
  server,
  channel,
  message,
}: Partial<MessagePlace>): MessagePlace | undefined =>
  channel && message ? { server, channel, message } : undefined;

/**
 * What can be done with messages once Discord has the response. Discord can make any reply private,
 * as under slowmode, and the id of such a message is undefined.
 */
export interface Messages {
  /** Sends a follow-up, and gives its id. */
  send(body: FollowUp): Promise<string | undefined>;
  responseId(): Promise<string | undefined>;
  editResponse(body: MessageBody): Promise<unknown>;
  /** False where Tavern may not edit it, so a tap on that message must have the same effect. */
  edit(place: MessagePlace, body: MessageBody): Promise<boolean>;
  /** This interaction's. For a quarter of an hour it can edit its follow-ups, with no permission. */
  readonly token: string;
  /** For a follow-up of the interaction that had this token. False if Discord refuses. */
  editFollowUp(token: string, message: string, body: MessageBody): Promise<boolean>;
  /** Does nothing where Tavern may not. */
  remove(channel: string, message: string): Promise<unknown>;
}

export interface Reply {
  readonly response: APIInteractionResponse;
  /** Sent with the response. */
  readonly files?: RawFile[];
  readonly animation?: Animation;
  /** Replaces the response, when work that outlasted it is done. Undefined leaves it. */
  readonly outcome?: Promise<MessageBody | undefined>;
  /** New messages to send after the response. */
  readonly followUps?: readonly FollowUp[];
  /** Work that needs messages' ids, done before the follow-ups. It may never run. */
  readonly afterwards?: (messages: Messages) => Promise<unknown>;
  /** Runs if Discord showed a public follow-up to the asker alone. */
  readonly ifUnseen?: () => Promise<unknown>;
}

const NO_PINGS = { parse: [] };

export const messageBody = (shown: Card, flags = 0): MessageBody => ({
  flags: MessageFlags.IsComponentsV2 | flags,
  components: [shown],
  allowed_mentions: NO_PINGS,
});

export const isPrivate = ({ flags = 0 }: { readonly flags?: number }): boolean =>
  (flags & MessageFlags.Ephemeral) !== 0;

const newMessage = (data: MessageBody): Reply => ({
  response: { type: InteractionResponseType.ChannelMessageWithSource, data },
});

/** A new message for the whole channel. */
export const post = (shown: Card): Reply => newMessage(messageBody(shown));

/** Calls people. It is plain text, as a phone shows nothing of a card in its notification. */
export const notice = (
  calls: readonly { readonly users: readonly string[]; readonly said: string }[],
): MessageBody => ({
  content: calls.map(({ users, said }) => `${mentionsOf(users)} ${said}`).join('\n'),
  flags: MessageFlags.SuppressEmbeds,
  allowed_mentions: { parse: [], users: calls.flatMap(({ users }) => users) },
});

export const linkTo = ({ server, channel, message }: MessagePlace): string =>
  server ? messageLink(channel, message, server) : messageLink(channel, message);

export const privateBody = (shown: Card | string): MessageBody =>
  messageBody(
    typeof shown === 'string' ? card(BRAND_COLOUR, text(shown)) : shown,
    MessageFlags.Ephemeral,
  );

/** A plain message, as Discord's pages disagree on whether a follow-up with a card may have files. */
export const privateFile = (content: string, file: RawFile): FollowUp => ({
  content,
  flags: MessageFlags.Ephemeral,
  files: [file],
});

/** A new message that only the asker sees. */
export const privately = (shown: Card | string): Reply => newMessage(privateBody(shown));

/** Replaces the message that was clicked. */
export const redraw = (shown: Card): Reply => ({
  response: { type: InteractionResponseType.UpdateMessage, data: messageBody(shown) },
});

export const followedBy = (reply: Reply, more: readonly FollowUp[]): Reply => ({
  ...reply,
  followUps: [...(reply.followUps ?? []), ...more],
});

export type Show = (shown: Card) => Reply;

export const notUnderstood = (say: Say): Reply => privately(say('refusal.notUnderstood'));

export const oldButton = (say: Say): Reply => privately(say('refusal.oldButton'));

export const alreadyCounted = (say: Say): Reply => privately(say('refusal.repeated'));

/**
 * A menu shows its last choice, and will not send it again, until its message is updated. So a
 * private reply to a menu follows an update that changes nothing.
 */
export function freeingMenu(reply: Reply): Reply | false {
  const { response, files, followUps = [] } = reply;
  if (response.type !== InteractionResponseType.ChannelMessageWithSource) return false;
  if (files || !isPrivate(response.data)) return false;
  return {
    ...reply,
    response: { type: InteractionResponseType.UpdateMessage },
    followUps: [response.data, ...followUps],
  };
}
