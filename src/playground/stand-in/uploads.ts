// Files sent with a message.
import { ComponentType } from 'discord.js';
import type { MessageBody } from './bodies.ts';
import { flatten } from './components.ts';
import { invalidField } from './refusal.ts';

/** Data URIs, by file name. */
export type Uploads = ReadonlyMap<string, string>;

export async function splitMultipart(
  body: Buffer,
  contentType: string,
): Promise<{ text: string; uploads: Uploads }> {
  const form = await new Response(new Uint8Array(body), {
    headers: { 'content-type': contentType },
  }).formData();
  const uploads = new Map<string, string>();
  for (const part of form.values()) {
    if (typeof part === 'string') continue;
    uploads.set(
      part.name,
      `data:${part.type};base64,${Buffer.from(await part.bytes()).toString('base64')}`,
    );
  }
  return { text: String(form.get('payload_json')), uploads };
}

/** Points each picture at its upload, in place, and gives the body the files that are left. */
export function attach(body: MessageBody, uploads: Uploads = new Map()): void {
  const unused = new Map(uploads);
  for (const { component, path } of flatten(body.components ?? [])) {
    for (const item of component.type === ComponentType.MediaGallery ? component.items : []) {
      const name = item.media.url.replace('attachment://', '');
      const url = uploads.get(name);
      if (!url)
        throw invalidField(`${path}.items`, 'ATTACHMENT_NOT_FOUND', 'names no uploaded file');
      item.media = { url };
      unused.delete(name);
    }
  }
  if (unused.size > 0) body.files = [...unused].map(([name, url]) => ({ name, url }));
}
