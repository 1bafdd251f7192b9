import { createPublicKey, verify } from 'node:crypto';
import type { IncomingHttpHeaders } from 'node:http';

/** Allows for a wrong clock, while a captured request soon becomes useless. */
const LARGEST_SKEW_SECONDS = 300;

/** Returns a test of whether Discord signed a body, and did so recently. */
export function signatureCheck(
  publicKeyHex: string,
): (headers: IncomingHttpHeaders, body: Buffer) => boolean {
  const x = Buffer.from(publicKeyHex, 'hex').toString('base64url');
  const key = createPublicKey({ format: 'jwk', key: { kty: 'OKP', crv: 'Ed25519', x } });

  return ({ 'x-signature-ed25519': signature, 'x-signature-timestamp': timestamp }, body) =>
    typeof signature === 'string' &&
    typeof timestamp === 'string' &&
    /^[0-9a-f]{128}$/i.test(signature) &&
    Math.abs(Date.now() / 1000 - Number(timestamp)) <= LARGEST_SKEW_SECONDS &&
    verify(null, Buffer.concat([Buffer.from(timestamp), body]), key, Buffer.from(signature, 'hex'));
}
