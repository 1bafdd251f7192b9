import type { RefObject } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { useChannel } from './use-channel.ts';

const BOARD = 'article:has(.control)';

interface Place {
  /** Whether someone else has posted below what the player can see. */
  unseen: boolean;
  showNewest(): void;
  onScroll(): void;
  onFocusIn(event: FocusEvent): void;
}

/** The scroller runs bottom-up, so it is at zero on the newest message. */
const isAtNewest = (scroller: Element): boolean => scroller.scrollTop > -1;

const heightAbove = (scroller: Element, board: Element): number =>
  scroller.getBoundingClientRect().bottom - board.getBoundingClientRect().bottom;

/** The board that the player last touched, or else their newest, if it is on the screen. */
function boardInUse(scroller: Element, touched: Element | null): Element | undefined {
  const own = [...scroller.querySelectorAll(`${BOARD}[data-own]`)];
  const board = touched?.isConnected ? touched : own.at(-1);
  const frame = scroller.getBoundingClientRect();
  const box = board?.getBoundingClientRect();
  return box && box.top < frame.bottom && box.bottom > frame.top ? board : undefined;
}

/** Holds the board in use still while messages come and change, until one answers the player. */
export function useKeptPlace(ref: RefObject<HTMLElement | null>): Place {
  const { messages, player } = useChannel();
  const [unseen, setUnseen] = useState(false);
  const touched = useRef<Element | null>(null);
  const drawn = useRef(messages);
  const showNewest = (): void => ref.current?.scrollTo({ top: 0 });

  // Read while rendering, because afterwards the board has moved.
  const scroller = ref.current;
  const board = scroller && boardInUse(scroller, touched.current);
  const height = board ? heightAbove(scroller, board) : 0;

  useLayoutEffect(() => {
    const drawnIds = new Set(drawn.current.map(({ id }) => id));
    const posted = messages.filter(({ id }) => !drawnIds.has(id));
    drawn.current = messages;
    if (!scroller) return;
    if (posted.some(({ origin }) => origin.user.id === player.id)) {
      touched.current = null;
      showNewest();
    } else if (board?.isConnected) {
      scroller.scrollTop += height - heightAbove(scroller, board);
    }
    if (posted.length > 0) setUnseen(!isAtNewest(scroller));
  }, [messages]);

  return {
    unseen,
    showNewest,
    onScroll() {
      if (ref.current && isAtNewest(ref.current)) setUnseen(false);
    },
    onFocusIn({ target }) {
      if (target instanceof Element) touched.current = target.closest(BOARD);
    },
  };
}
