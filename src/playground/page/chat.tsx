import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Action, OpenModal, Outcome } from '../protocol.ts';
import { Composer } from './composer.tsx';
import { MessageView } from './message.tsx';
import { ModalDialog } from './modal.tsx';
import { useChannel } from './use-channel.ts';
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
  const [newReplyId, setNewReplyId] = useState<string | undefined>(undefined);
  const scroller = useRef<HTMLDivElement | null>(null);

  // The scroller runs bottom-up, so it stays on the newest message until the player scrolls
  // away; only a reply to their own action brings them back.
  useLayoutEffect(() => {
    if (newReplyId) scroller.current?.scrollTo({ top: 0 });
  }, [newReplyId]);

  async function act(action: Action): Promise<void> {
    setFailure(null);
    setUnanswered((count) => count + 1);
    const outcome = await send(action);
    setUnanswered((count) => count - 1);
    if (outcome.modal) setModal(outcome.modal);
    if (outcome.failure) {
      const messageId = 'messageId' in action ? action.messageId : undefined;
      setFailure({ text: outcome.failure, messageId });
    }
    if (outcome.messageId && !messages.some(({ id }) => id === outcome.messageId)) {
      setNewReplyId(outcome.messageId);
    }
  }

  return (
    <main class="chat">
      <div class="scroller" ref={scroller}>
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
      <Composer act={act} />
      {modal && (
        <ModalDialog key={modal.id} modal={modal} act={act} onClose={() => setModal(undefined)} />
      )}
    </main>
  );
}
