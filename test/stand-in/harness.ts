import { onTestFinished } from 'vitest';
import { StandIn } from '../../src/playground/stand-in/stand-in.ts';

export const ADA = { id: '101', name: 'Ada' };
export const BEN = { id: '102', name: 'Ben' };
export const V2 = 32768;
export const EPHEMERAL = 64;

export const PLAY = {
  name: 'play',
  description: 'Play a game',
  options: [
    { type: 3, name: 'mode', description: 'Mode' },
    { type: 4, name: 'rounds', description: 'Rounds' },
    { type: 5, name: 'quiet', description: 'Quiet' },
    { type: 6, name: 'rival', description: 'Rival' },
    { type: 10, name: 'odds', description: 'Odds' },
  ],
};

export const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));
export const text = (content = 'Hello') => ({ type: 10, content });
export const row = (...components) => ({ type: 1, components });
export const button = (more = {}) => ({ type: 2, style: 1, label: 'Go', custom_id: 'go', ...more });
export const option = (value, more = {}) => ({ label: value, value, ...more });
export const select = (more = {}) => ({
  type: 3,
  custom_id: 'pick',
  options: [option('a')],
  ...more,
});
export const input = (more = {}) => ({ type: 4, custom_id: 'guess', style: 1, ...more });
export const label = (component) => ({ type: 18, label: 'Guess', component });
export const modal = (...components) => ({ custom_id: 'form', title: 'Form', components });
export const v2 = (...components) => ({ flags: V2, components });

/** A stand-in with /play registered, and the means to act as a bot by hand. */
export async function start(options?) {
  const discord = await StandIn.start(options);
  onTestFinished(() => discord.close());
  const app = `/applications/${discord.applicationId}`;

  async function call(method, path, body?, headers = {}) {
    const response = await fetch(`${discord.apiUrl}/v10${path}`, {
      method,
      headers: {
        authorization: `Bot ${discord.token}`,
        'content-type': 'application/json',
        ...headers,
      },
      body: typeof body === 'string' ? body : JSON.stringify(body),
    });
    const json = response.status === 204 ? undefined : await response.json();
    return { status: response.status, code: json?.code, body: json, headers: response.headers };
  }

  /** Catches the interaction that `act` causes. */
  function receive(act = () => discord.command(ADA, 'play')) {
    const caught = [];
    discord.intercept = (interaction) => caught.push(interaction);
    const answer = act();
    discord.intercept = undefined;
    const [interaction] = caught;
    const webhook = `/webhooks/${discord.applicationId}/${interaction.token}`;
    return {
      interaction,
      answer,
      reply: (type, data?) =>
        call('POST', `/interactions/${interaction.id}/${interaction.token}/callback`, {
          type,
          data,
        }),
      followUp: (body) => call('POST', webhook, body),
      edit: (body) => call('PATCH', `${webhook}/messages/%40original`, body),
    };
  }

  /** Runs /play and answers it with a message. */
  async function post(data = v2(text(), row(button())), place?) {
    const exchange = receive(() => discord.command(ADA, 'play', {}, place));
    await exchange.reply(4, data);
    return { ...exchange, message: (await exchange.answer).message };
  }

  await call('PUT', `${app}/commands`, [PLAY]);
  return { discord, app, call, receive, post };
}
