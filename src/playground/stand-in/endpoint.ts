import { generateKeyPairSync, sign } from 'node:crypto';
import { Agent, type IncomingMessage, request } from 'node:http';
import { checkJsonType, readBody } from './http.ts';

const ED25519_KEY_BYTES = 32;
// With a timeout set, Node also heeds the server's keep-alive hint and never reuses a dying socket.
const IDLE_TIMEOUT_MS = 60_000;

/** Discord's side of HTTP mode: signed POSTs to the bot's interactions endpoint. */
export class EndpointClient {
  readonly #keys = generateKeyPairSync('ed25519');
  readonly #agent = new Agent({ keepAlive: true, timeout: IDLE_TIMEOUT_MS });
  readonly publicKey: string = this.#keys.publicKey
    .export({ type: 'spki', format: 'der' })
    .subarray(-ED25519_KEY_BYTES)
    .toString('hex');

  sign(body: string, timestamp: number = Math.floor(Date.now() / 1000)): Record<string, string> {
    const signature = sign(null, Buffer.from(timestamp + body), this.#keys.privateKey);
    return {
      'x-signature-ed25519': signature.toString('hex'),
      'x-signature-timestamp': String(timestamp),
    };
  }

  /** Gives the inline reply, or nothing if the bot will use the callback route instead. */
  async post(url: string, body: string): Promise<string | undefined> {
    const headers = { 'content-type': 'application/json', ...this.sign(body) };
    const response = await new Promise<IncomingMessage>((resolve, reject) => {
      request(url, { method: 'POST', agent: this.#agent, headers }, resolve)
        .on('error', reject)
        .end(body);
    });
    const text = await readBody(response);
    if (response.statusCode === 202) return undefined;
    if (response.statusCode !== 200) throw new Error(`The endpoint gave ${response.statusCode}`);
    checkJsonType(response);
    return `${text}`;
  }

  close(): void {
    this.#agent.destroy();
  }
}
