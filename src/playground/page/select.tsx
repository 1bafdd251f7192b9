import type { APISelectMenuOption, APIStringSelectComponent } from 'discord-api-types/v10';
import type { VNode } from 'preact';
import { useId, useState } from 'preact/hooks';
import type { Click } from './act.ts';
import { ComponentEmoji } from './emoji.tsx';
import { Listbox, optionId, stepActive } from './listbox.tsx';
import { usePending } from './use-pending.ts';

interface Props {
  select: APIStringSelectComponent;
  click: Click;
}

export function Select({ select, click }: Props): VNode {
  const listboxId = useId();
  const [pending, track] = usePending();
  const [opens, setOpens] = useState<'up' | 'down' | undefined>(undefined);
  const [active, setActive] = useState(0);
  const placeholder = select.placeholder ?? 'Make a selection';
  const chosen = select.options.find((option) => option.default);

  function open(trigger: Element): void {
    if (select.disabled) return;
    setActive(chosen ? select.options.indexOf(chosen) : 0);
    setOpens(trigger.getBoundingClientRect().top > innerHeight / 2 ? 'up' : 'down');
  }

  function pick(option: APISelectMenuOption | undefined): void {
    setOpens(undefined);
    if (option) track(click(select.custom_id, [option.value]));
  }

  function onKeyDown(event: KeyboardEvent, trigger: Element): void {
    const next = stepActive(event.key, active, select.options.length);
    const confirms = event.key === 'Enter' || event.key === ' ';
    if (event.key === 'Escape') setOpens(undefined);
    if (next === undefined && !confirms) return;
    event.preventDefault();
    if (!opens) open(trigger);
    else if (next === undefined) pick(select.options[active]);
    else setActive(next);
  }

  return (
    <div class="select" data-opens={opens}>
      <div
        class="control"
        role="combobox"
        tabIndex={select.disabled ? -1 : 0}
        aria-label={placeholder}
        aria-controls={listboxId}
        aria-expanded={opens !== undefined}
        aria-activedescendant={opens && optionId(listboxId, active)}
        aria-disabled={select.disabled}
        aria-busy={pending}
        onClick={(event) => (opens ? setOpens(undefined) : open(event.currentTarget))}
        onKeyDown={(event) => onKeyDown(event, event.currentTarget)}
        onBlur={() => setOpens(undefined)}
      >
        <ComponentEmoji emoji={chosen?.emoji} decorative />
        <span class={chosen ? 'label' : 'label placeholder'}>{chosen?.label ?? placeholder}</span>
      </div>
      {opens && (
        <Listbox
          id={listboxId}
          label={placeholder}
          options={select.options.map((option) => ({
            ...option,
            icon: <ComponentEmoji emoji={option.emoji} decorative />,
            pick: () => pick(option),
          }))}
          active={active}
        />
      )}
    </div>
  );
}
