// Files sent with a message. Only text files survive, as bodies are read as text.
import { ComponentType } from 'discord.js';
import { flatten } from './components.ts';
import { invalidField } from './refusal.ts';
import type { Message } from './types.ts';

/** Data URIs, by file name. */
export type Uploads = ReadonlyMap<string, string>;

export async function splitMultipart(
  body: string,
  contentType: string,
): Promise<{ text: string; uploads: Uploads }> {
  const form = await new Response(body, { headers: { 'content-type': contentType } }).formData();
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

/** Points each file component at its upload, in place. */
export function attach(components: Message['components'], uploads: Uploads | undefined): void {
  for (const { component, path } of flatten(components)) {
    if (component.type !== ComponentType.File) continue;
    component.name = component.file.url.replace('attachment://', '');
    const url = uploads?.get(component.name);
    if (!url)
      throw invalidField(`${path}.file.url`, 'ATTACHMENT_NOT_FOUND', 'names no uploaded file');
    component.file = { url };
  }
}
