// The playground's page imports these too, so nothing here may depend on Node.
import type {
  APIApplicationCommandOptionChoice,
  APIEmbed,
  APIInteraction,
  APIMessageTopLevelComponent,
  APIModalInteractionResponseCallbackData,
  Locale,
} from 'discord-api-types/v10';

export interface User {
  id: string;
  name: string;
  /** What they are called in every server. */
  nick?: string;
  /** One of Discord's locales. The default is en-US. */
  locale?: Locale;
  bot?: boolean;
  /** Has Manage Server. */
  manager?: boolean;
}

export interface Place {
  channelId: string;
  /** Absent in a DM. */
  guildId?: string;
  /** The app is installed on the user only, so the bot is not in the channel. */
  userInstall?: boolean;
  /** False withholds Use External Apps, which turns a user install's replies ephemeral. */
  externalApps?: boolean;
  /** Every reply comes out private, as slowmode or AutoMod can make it, and nothing says so before. */
  forcesPrivate?: boolean;
  /** The bot is not a member of a private one. */
  thread?: boolean | 'private';
  /** The bot has Manage Threads, which it otherwise lacks. */
  managesThreads?: boolean;
  /** Permissions that the bot lacks in this channel. */
  denied?: ('ViewChannel' | 'SendMessages' | 'SendMessagesInThreads')[];
}

/** A snapshot: an edit makes a new object, so an outdated copy can still be clicked. */
export interface Message {
  id: string;
  place: Place;
  flags: number;
  content: string;
  components: APIMessageTopLevelComponent[];
  embeds?: APIEmbed[];
  /** Plain attachments, as data URIs. */
  files?: { name: string; url: string }[];
  /** The one user who sees it, if it is ephemeral. */
  visibleTo?: string;
  /** The mentions that `allowed_mentions` lets through: ids, or "everyone". */
  pinged: string[];
  /** `repliesTo` is the message whose click led to this one. The user of a post is the bot. */
  origin: { user: User; command?: string; repliesTo?: string };
  createdAt: number;
  edited: boolean;
}

export interface Modal {
  data: APIModalInteractionResponseCallbackData;
  place: Place;
  /** The message whose component opened it. */
  message?: Message;
}

export interface Answer {
  interaction: APIInteraction;
  /** The callback's type; undefined if no valid one came in time. */
  type?: number;
  /** The message that the callback created or updated, or that follows an empty update. */
  message?: Message;
  modal?: Modal;
  /** What autocomplete suggested. */
  choices?: APIApplicationCommandOptionChoice[];
}

export type OptionValues = Record<string, string | number | boolean | User | Place>;

export interface Emoji {
  id: string;
  name: string;
  /** A data URI. */
  image: string;
}

export interface RefusedRequest {
  route: string;
  status: number;
  code: number;
  detail: string;
}

export interface Reply {
  status: number;
  body?: unknown;
  headers?: Record<string, string>;
}

export interface StandInOptions {
  /** False skips the schema and the payload rules, for timing. Default true. */
  validate?: boolean;
  /** Whether the application has user install switched on. Default true. */
  userInstall?: boolean;
  /** Whether it has Activities on, and so an Entry Point command. Default false. */
  activities?: boolean;
  /** The shard count to recommend. Default 1. */
  shards?: number;
  /** Default 1000. */
  remainingLogins?: number;
  /** Older messages are forgotten. Default 1000. */
  keepMessages?: number;
}
