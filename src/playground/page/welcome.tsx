import type { VNode } from 'preact';
import type { Act } from './act.ts';
import { Avatar } from './avatar.tsx';
import { useChannel } from './use-channel.ts';

export function Welcome({ act }: { act: Act }): VNode {
  const { bot, commands } = useChannel();
  const readyToSend = commands.filter(({ options }) => !options?.some(({ required }) => required));
  return (
    <section class="welcome">
      <Avatar user={bot} />
      <h2>Welcome to #playground!</h2>
      <p>
        Pick a command, or type <kbd>/</kbd> below to see them all with their options.
      </p>
      <div class="chips">
        {readyToSend.map(({ name, description }) => (
          <button
            key={name}
            type="button"
            onClick={() => act({ kind: 'command', name, options: {} })}
          >
            <strong>/{name}</strong> <span>{description}</span>
          </button>
        ))}
      </div>
    </section>
  );
}
