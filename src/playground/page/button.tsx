import { type APIButtonComponent, ButtonStyle } from 'discord-api-types/v10';
import type { VNode } from 'preact';
import { useContext } from 'preact/hooks';
import type { Click } from './act.ts';
import { ComponentEmoji } from './emoji.tsx';
import { LockContext } from './use-lock.ts';
import { usePending } from './use-pending.ts';

export function Button({ button, click }: { button: APIButtonComponent; click: Click }): VNode {
  const [pending, track] = usePending();
  const locked = useContext(LockContext);
  const face =
    button.style === ButtonStyle.Premium ? (
      'Premium'
    ) : (
      <>
        <ComponentEmoji emoji={button.emoji} decorative={Boolean(button.label)} />
        {button.label && <span class="label">{button.label}</span>}
      </>
    );

  if (button.style === ButtonStyle.Link && !button.disabled) {
    return (
      <a class="control button link" href={button.url} target="_blank" rel="noreferrer">
        {face}
      </a>
    );
  }

  // aria-disabled, because a button that becomes `disabled` throws the focus away.
  const customId = 'custom_id' in button && !button.disabled ? button.custom_id : undefined;
  return (
    <button
      type="button"
      class={`control button ${ButtonStyle[button.style].toLowerCase()}`}
      aria-disabled={!customId || locked}
      aria-busy={pending}
      tabIndex={customId ? 0 : -1}
      onClick={() => customId && !locked && track(click(customId))}
    >
      {face}
    </button>
  );
}
