// The part of Discord's REST API that the stand-in answers.
import type { IncomingMessage } from 'node:http';
import { RESTJSONErrorCodes as Code, MessageFlags } from 'discord.js';
import type { Application } from './application.ts';
import { readEdit } from './bodies.ts';
import type { Channels } from './channels.ts';
import type { Exchanges } from './exchanges.ts';
import { type Gateway, gatewayUrl } from './gateway.ts';
import { checkJsonType } from './http.ts';
import type { MessageStore } from './message-store.ts';
import { Refusal } from './refusal.ts';
import { apiEmoji, apiMessage, apiUser } from './resources.ts';
import type { Answer, Reply } from './types.ts';
import type { Uploads } from './uploads.ts';
import { APPLICATION_ID, BOT } from './world.ts';

export const DAILY_LOGINS = 1000;
const LOGIN_RESET_MS = 24 * 60 * 60 * 1000;
// Generous, because discord.js waits five seconds between shards that share a slot.
const CONCURRENT_LOGINS = 16;

export interface Backend {
  token: string;
  publicKey: string;
  shards: number;
  application: Application;
  messages: MessageStore;
  channels: Channels;
  exchanges: Exchanges;
  gateway: Gateway;
  endpointUrl: () => string | undefined;
  announceCommands: () => void;
  announceDeletion: () => void;
}

export interface Call {
  request: IncomingMessage;
  /** Without the API's prefix and the query. */
  path: string;
  text: string;
  uploads?: Uploads;
}

interface Route {
  pattern: RegExp;
  /** The interaction's token in the path takes the place of the bot's. */
  byInteractionToken?: boolean;
  methods: Record<string, (backend: Backend, call: Call, ...captured: string[]) => Reply>;
}

const ok = (body: unknown): Reply => ({ status: 200, body });
const at = (path: string): RegExp => new RegExp(`^${path.replaceAll('*', '([^/]+)')}$`);

const ROUTES: Route[] = [
  {
    pattern: at('/interactions/*/*/callback'),
    byInteractionToken: true,
    methods: {
      POST: ({ exchanges }, { request, text, uploads }, id, token) => {
        const answer = exchanges.callback(id, token, text, uploads);
        return request.url?.includes('with_response=true') ? ok(receipt(answer)) : { status: 204 };
      },
    },
  },
  {
    pattern: at(`/webhooks/${APPLICATION_ID}/*`),
    byInteractionToken: true,
    methods: {
      POST: ({ exchanges }, { text, uploads }, token) =>
        ok(apiMessage(exchanges.followUp(token, text, uploads))),
    },
  },
  {
    pattern: at(`/webhooks/${APPLICATION_ID}/*/messages/@original`),
    byInteractionToken: true,
    methods: {
      GET: ({ exchanges }, _call, token) => ok(apiMessage(exchanges.original(token))),
      PATCH: ({ exchanges }, { text }, token) =>
        ok(apiMessage(exchanges.editOriginal(token, text))),
    },
  },
  {
    pattern: at(`/webhooks/${APPLICATION_ID}/*/messages/*`),
    byInteractionToken: true,
    methods: {
      PATCH: ({ exchanges }, { text }, token, id) =>
        ok(apiMessage(exchanges.editFollowUp(token, id, text))),
    },
  },
  {
    pattern: at('/channels/*/messages'),
    methods: { POST: ({ channels }, { text }, id) => ok(apiMessage(channels.post(id, text))) },
  },
  {
    pattern: at('/channels/*/messages/*'),
    methods: {
      PATCH: ({ application, messages }, { text }, channel, id) =>
        ok(
          apiMessage(
            messages.edit(messages.inChannel(channel, id), readEdit(text, application.validate)),
          ),
        ),
      DELETE: ({ messages, announceDeletion }, _call, channel, id) => {
        messages.delete(messages.inChannel(channel, id).id);
        announceDeletion();
        return { status: 204 };
      },
    },
  },
  { pattern: at('/gateway/bot'), methods: { GET: describeGateway } },
  { pattern: at('/users/@me'), methods: { GET: () => ok(apiUser(BOT)) } },
  { pattern: at('/applications/@me'), methods: { GET: describeApplication } },
  {
    pattern: at(`/applications/${APPLICATION_ID}/commands`),
    methods: {
      GET: ({ application }) => ok(application.commands),
      PUT: ({ application, announceCommands }, { text }) => {
        const commands = application.replaceCommands(text);
        announceCommands();
        return ok(commands);
      },
    },
  },
  {
    pattern: at(`/applications/${APPLICATION_ID}/emojis`),
    methods: {
      GET: ({ application }) => ok({ items: application.emojis.map(apiEmoji) }),
      POST: ({ application }, { text }) => ({
        status: 201,
        body: apiEmoji(application.addEmoji(text)),
      }),
    },
  },
];

export function pathOf({ url = '' }: IncomingMessage): string {
  return url.replace(/^\/api\/v10|\?.*/g, '').replace('%40', '@');
}

export function route(backend: Backend, call: Call): Reply {
  const { method = 'GET', headers } = call.request;
  for (const { pattern, byInteractionToken, methods } of ROUTES) {
    const match = pattern.exec(call.path);
    if (!match) continue;
    const handle = methods[method];
    if (!handle) throw new Refusal(405, Code.GeneralError, '405: Method Not Allowed');
    if (!byInteractionToken && headers.authorization !== `Bot ${backend.token}`) {
      throw new Refusal(401, Code.GeneralError, '401: Unauthorized');
    }
    if (method !== 'GET' && method !== 'DELETE' && !call.uploads) checkJsonType(call.request);
    return handle(backend, call, ...match.slice(1));
  }
  throw new Refusal(404, Code.GeneralError, '404: Not Found');
}

function receipt({ interaction, type, message }: Answer): object {
  return {
    interaction: {
      id: interaction.id,
      type: interaction.type,
      response_message_id: message?.id,
      response_message_loading: message && Boolean(message.flags & MessageFlags.Loading),
      response_message_ephemeral: message && message.visibleTo !== undefined,
    },
    resource: { type, message: message && apiMessage(message) },
  };
}

function describeGateway({ gateway, shards }: Backend, { request }: Call): Reply {
  return ok({
    url: gatewayUrl(request),
    shards,
    session_start_limit: {
      total: DAILY_LOGINS,
      remaining: gateway.remainingLogins,
      reset_after: LOGIN_RESET_MS,
      max_concurrency: CONCURRENT_LOGINS,
    },
  });
}

function describeApplication({ application, publicKey, endpointUrl }: Backend): Reply {
  return ok({
    id: APPLICATION_ID,
    name: BOT.name,
    bot: apiUser(BOT),
    verify_key: publicKey,
    integration_types_config: Object.fromEntries(
      application.integrationTypes.map((type) => [type, {}]),
    ),
    interactions_endpoint_url: endpointUrl() ?? null,
  });
}
