import type { APIMessageComponentEmoji } from 'discord-api-types/v10';
import type { VNode } from 'preact';
import { useChannel } from './use-channel.ts';

export function ApplicationEmoji({ id, name }: { id: string; name?: string }): VNode {
  const uploaded = useChannel().emojis.find((emoji) => emoji.id === id);
  if (!uploaded) return <>:{name}:</>;
  return <img class="emoji" src={uploaded.image} alt={uploaded.name} draggable={false} />;
}

interface Props {
  emoji: APIMessageComponentEmoji | undefined;
  decorative: boolean;
}

export function ComponentEmoji({ emoji, decorative }: Props): VNode | null {
  if (!emoji) return null;
  return (
    <span class="component-emoji" aria-hidden={decorative}>
      {emoji.id ? <ApplicationEmoji id={emoji.id} name={emoji.name} /> : emoji.name}
    </span>
  );
}
