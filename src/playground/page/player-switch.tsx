import type { VNode } from 'preact';
import { Avatar } from './avatar.tsx';
import { useChannel } from './use-channel.ts';

export function PlayerSwitch({ onSwitch }: { onSwitch(playerId: string): void }): VNode {
  const { players, player: current } = useChannel();
  return (
    <fieldset class="players">
      <legend>Play as</legend>
      {players.map((player) => (
        <button
          key={player.id}
          type="button"
          aria-pressed={player.id === current.id}
          onClick={() => onSwitch(player.id)}
        >
          <Avatar user={player} />
          <span class="player-name">{player.name}</span>
        </button>
      ))}
    </fieldset>
  );
}
