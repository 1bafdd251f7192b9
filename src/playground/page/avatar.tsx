import type { VNode } from 'preact';
import type { User } from '../stand-in/types.ts';

const COLOURS = ['#5865f2', '#c8387f', '#1f8350', '#2a72c8'];

export function Avatar({ user }: { user: User }): VNode {
  if (user.bot) {
    return (
      <svg class="avatar bot" viewBox="0 0 40 40" aria-hidden="true">
        <path d="M25 17h3a3 3 0 0 1 3 3v3a3 3 0 0 1-3 3h-3" class="handle" />
        <path d="M11 15h15v13a3 3 0 0 1-3 3h-9a3 3 0 0 1-3-3z" class="tankard" />
        <path d="M12 17a3.5 3.5 0 1 1 2-6.4 5 5 0 0 1 8.5 0A3.6 3.6 0 1 1 25 17z" class="foam" />
      </svg>
    );
  }
  const background = COLOURS[Number(BigInt(user.id) % BigInt(COLOURS.length))];
  return (
    <span class="avatar" style={{ background }} data-initial={user.name[0]} aria-hidden="true" />
  );
}
