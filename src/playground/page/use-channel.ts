import { createContext } from 'preact';
import { useContext, useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Action, ChannelView, Outcome } from '../protocol.ts';
import type { Message } from '../stand-in/types.ts';
import { Connection } from './connection.ts';

// Kept per tab, so that two tabs can be two players.
const PLAYER_KEY = 'tavern-player';

interface LiveChannel {
  channel: ChannelView | undefined;
  offline: boolean;
  send(action: Action): Promise<Outcome>;
  switchPlayer(playerId: string): void;
}

export function useLiveChannel(): LiveChannel {
  const [playerId, setPlayerId] = useState(() => sessionStorage.getItem(PLAYER_KEY) ?? '');
  const [channel, setChannel] = useState<ChannelView | undefined>(undefined);
  const [offline, setOffline] = useState(false);
  const connection = useRef<Connection | null>(null);

  useLayoutEffect(() => {
    sessionStorage.setItem(PLAYER_KEY, playerId);
    const opened = new Connection(playerId, {
      onChannel(view) {
        setChannel(view);
        setOffline(false);
      },
      onMessage: (message) => setChannel((view) => view && withMessage(view, message)),
      onOffline: () => setOffline(true),
    });
    connection.current = opened;
    return () => opened.close();
  }, [playerId]);

  return {
    channel,
    offline,
    send: async (action) => connection.current?.send(action) ?? {},
    switchPlayer: setPlayerId,
  };
}

function withMessage(channel: ChannelView, message: Message): ChannelView {
  const { messages } = channel;
  const index = messages.findIndex(({ id }) => id === message.id);
  return {
    ...channel,
    messages: index < 0 ? [...messages, message] : messages.with(index, message),
  };
}

export const ChannelContext = createContext<ChannelView | undefined>(undefined);

export function useChannel(): ChannelView {
  const channel = useContext(ChannelContext);
  if (!channel) throw new Error('Drawn outside a channel');
  return channel;
}
