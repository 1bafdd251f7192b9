import { type APIAllowedMentions, AllowedMentionsTypes as Kind } from 'discord.js';
import { textsIn } from './components.ts';
import type { Message } from './types.ts';

const MENTION = /<@!?(?<user>\d+)>|<@&(?<role>\d+)>|@(?:everyone|here)/g;
const INTERACTION_DEFAULT: APIAllowedMentions = { parse: [Kind.User] };

export function pingedBy(
  { content, components }: Pick<Message, 'content' | 'components'>,
  allowed: APIAllowedMentions | null | undefined,
): string[] {
  const { parse, users, roles } = allowed ?? INTERACTION_DEFAULT;
  if (!parse?.length && !users?.length && !roles?.length) return [];

  const pinged = new Set<string>();
  for (const { groups } of [content, ...textsIn(components)].join('\n').matchAll(MENTION)) {
    const { user, role } = groups ?? {};
    if (user && (parse?.includes(Kind.User) || users?.includes(user))) pinged.add(user);
    if (role && (parse?.includes(Kind.Role) || roles?.includes(role))) pinged.add(role);
    if (!user && !role && parse?.includes(Kind.Everyone)) pinged.add('everyone');
  }
  return [...pinged];
}
