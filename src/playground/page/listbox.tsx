import type { ComponentChild, VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';

interface Option {
  label: string;
  description?: string;
  icon?: ComponentChild;
  /** Set on every option of a list that takes several. */
  ticked?: boolean;
  disabled?: boolean;
  pick(): void;
}

interface Props {
  id: string;
  label: string;
  options: Option[];
  active: number;
}

export function optionId(listboxId: string, index: number): string {
  return `${listboxId}-${index}`;
}

/** The option that a key moves to, wrapping at both ends; none if the key is not an arrow. */
export function stepActive(key: string, active: number, count: number): number | undefined {
  if (key === 'ArrowDown') return (active + 1) % count;
  if (key === 'ArrowUp') return (active <= 0 ? count : active) - 1;
  return undefined;
}

/** The list under a combobox, which keeps the focus and handles the keys. */
export function Listbox({ id, label, options, active }: Props): VNode {
  useLayoutEffect(() => {
    document.getElementById(optionId(id, active))?.scrollIntoView({ block: 'nearest' });
  }, [id, active]);

  return (
    <div
      id={id}
      class="listbox"
      role="listbox"
      aria-label={label}
      aria-multiselectable={options.some(({ ticked }) => ticked !== undefined)}
      tabIndex={-1}
      onMouseDown={(event) => event.preventDefault()}
    >
      {options.map((option, index) => (
        <button
          key={optionId(id, index)}
          id={optionId(id, index)}
          type="button"
          role="option"
          tabIndex={-1}
          aria-selected={option.ticked ?? index === active}
          aria-disabled={option.disabled}
          data-active={index === active}
          onClick={option.pick}
        >
          {option.icon}
          <span class="option-text">
            <span>{option.label}</span> {option.description && <small>{option.description}</small>}
          </span>
        </button>
      ))}
    </div>
  );
}
