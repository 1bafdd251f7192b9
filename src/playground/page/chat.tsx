import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Action, OpenModal, Outcome } from '../protocol.ts';
import { Composer } from './composer.tsx';
import { MessageView } from './message.tsx';
import { ModalDialog } from './modal.tsx';
import { useBoardFocus } from './use-board-focus.ts';
import { useChannel } from './use-channel.ts';
import { useKeptPlace } from './use-kept-place.ts';
import { Welcome } from './welcome.tsx';

interface Props {
  offline: boolean;
  send(action: Action): Promise<Outcome>;
}

/** The messages, the command box, and whatever the player's last action brought up. */
export function Chat({ offline, send }: Props): VNode {
  const { messages } = useChannel();
  const [unanswered, setUnanswered] = useState(0);
  const [modal, setModal] = useState<OpenModal | undefined>(undefined);
  const [failure, setFailure] = useState<{ text: string; messageId?: string } | null>(null);
  const scroller = useRef<HTMLDivElement | null>(null);
  const place = useKeptPlace(scroller);
  useBoardFocus();

  useLayoutEffect(() => {
    if (!offline) setFailure(null);
  }, [offline]);

  async function act(action: Action): Promise<Outcome> {
    setFailure(null);
    setUnanswered((count) => count + 1);
    const outcome = await send(action);
    setUnanswered((count) => count - 1);
    if (outcome.modal) setModal(outcome.modal);
    if (outcome.failure) {
      const messageId = 'messageId' in action ? action.messageId : undefined;
      setFailure({ text: outcome.failure, messageId });
    }
    return outcome;
  }

  return (
    <main class="chat">
      <div class="scroller" ref={scroller} onScroll={place.onScroll} onFocusIn={place.onFocusIn}>
        <div class="messages" role="log" aria-label="Messages" aria-busy={unanswered > 0}>
          <Welcome act={act} />
          {messages.map((message) => (
            <MessageView
              key={message.id}
              message={message}
              failure={failure?.messageId === message.id ? failure.text : undefined}
              act={act}
            />
          ))}
        </div>
      </div>
      {place.unseen && (
        <div class="unseen">
          <button type="button" onClick={place.showNewest}>
            New messages <span aria-hidden="true">↓</span>
          </button>
        </div>
      )}
      {offline && (
        <p class="notice" role="status">
          The playground has stopped. This page reconnects when it is back.
        </p>
      )}
      {failure && !failure.messageId && (
        <p class="notice failure" role="alert">
          {failure.text}
        </p>
      )}
      <Composer act={act} ask={send} />
      {modal && (
        <ModalDialog key={modal.id} modal={modal} act={act} onClose={() => setModal(undefined)} />
      )}
    </main>
  );
}
