import type { VNode } from 'preact';
import { ApplicationEmoji } from './emoji.tsx';
import { Timestamp } from './timestamp.tsx';
import { useChannel } from './use-channel.ts';

/** One of Discord's `<…>` forms, which the lexer has already recognised. */
export function Tag({ source }: { source: string }): VNode {
  const channel = useChannel();
  const { players, bot } = channel;
  const [head = '', first = '', second = ''] = source.slice(1, -1).split(':');

  if (head.startsWith('@')) {
    const user = [...players, bot].find(({ id }) => id === head.replace(/^@!?/, ''));
    return <span class="mention">@{user?.name ?? 'unknown-user'}</span>;
  }
  if (head.startsWith('#'))
    return <span class="mention">#{head === `#${channel.id}` ? channel.name : 'unknown'}</span>;
  if (head.startsWith('/')) return <span class="mention">{head}</span>;
  if (head === 't') return <Timestamp date={new Date(Number(first) * 1000)} format={second} />;
  return <ApplicationEmoji name={first} id={second} />;
}
