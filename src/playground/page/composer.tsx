import type { VNode } from 'preact';
import { useId, useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Act } from './act.ts';
import { parseCommand } from './command-text.ts';
import { Listbox, optionId, stepActive } from './listbox.tsx';
import { questionIn, suggest } from './suggestions.ts';
import { useAutocomplete } from './use-autocomplete.ts';
import { useChannel } from './use-channel.ts';

const MAX_COMMAND_LENGTH = 6000;

export function Composer({ act, ask }: { act: Act; ask: Act }): VNode {
  const channel = useChannel();
  const listboxId = useId();
  const input = useRef<HTMLInputElement | null>(null);
  const [text, setText] = useState('');
  const [suggesting, setSuggesting] = useState(false);
  const [arrowedTo, setArrowedTo] = useState<number | undefined>(undefined);
  const [mistake, setMistake] = useState('');

  // As on Discord, a slash typed anywhere starts a command.
  useLayoutEffect(() => {
    const focusOnSlash = ({ key }: KeyboardEvent): void => {
      if (key === '/') input.current?.focus();
    };
    addEventListener('keydown', focusOnSlash);
    return () => removeEventListener('keydown', focusOnSlash);
  }, []);

  const parsed = parseCommand(text, channel);
  const fromBot = useAutocomplete(questionIn(text, channel), ask);
  const suggestions = suggesting ? suggest(text, channel, fromBot) : undefined;
  const items = suggestions?.items ?? [];
  // Enter sends a finished command, and completes an unfinished one.
  const active = arrowedTo ?? (parsed instanceof Error ? 0 : -1);
  const activeItem = items[active];

  function edit(edited: string): void {
    setText(edited);
    setSuggesting(true);
    setArrowedTo(undefined);
    setMistake('');
  }

  async function submit(event: Event): Promise<void> {
    event.preventDefault();
    if (parsed instanceof Error) {
      setSuggesting(false);
      setMistake(parsed.message);
    } else {
      edit('');
      const { failure } = await act(parsed);
      if (!failure) return;
      setText((typedSince) => typedSince || text);
      // The suggestions would cover the reason.
      setSuggesting(false);
    }
  }

  function onKeyDown(event: KeyboardEvent): void {
    if (event.key === 'Escape') setSuggesting(false);
    if (items.length === 0 || event.isComposing) return;
    const next = stepActive(event.key, active, items.length);
    const completes = event.key === 'Enter' || (event.key === 'Tab' && !event.shiftKey);
    if (next !== undefined) setArrowedTo(next);
    else if (completes && activeItem) edit(activeItem.completed);
    else return;
    event.preventDefault();
  }

  return (
    <form class="composer" onSubmit={submit}>
      {suggestions && (
        <div class="suggestions">
          <p>{suggestions.title}</p>
          {items.length > 0 && (
            <Listbox
              id={listboxId}
              label={suggestions.title}
              options={items.map((item) => ({ ...item, pick: () => edit(item.completed) }))}
              active={active}
            />
          )}
        </div>
      )}
      {mistake && (
        <p class="failure" role="alert">
          {mistake}
        </p>
      )}
      <div class="composer-box">
        <input
          ref={input}
          type="text"
          role="combobox"
          aria-label="Command"
          aria-autocomplete="list"
          aria-controls={listboxId}
          aria-expanded={items.length > 0}
          aria-activedescendant={activeItem && optionId(listboxId, active)}
          placeholder={`Type / to play as ${channel.player.name}`}
          autocomplete="off"
          autocapitalize="none"
          spellcheck={false}
          maxLength={MAX_COMMAND_LENGTH}
          enterkeyhint="send"
          value={text}
          onInput={(event) => edit(event.currentTarget.value)}
          onKeyDown={onKeyDown}
          onFocus={() => setSuggesting(true)}
          onBlur={() => setSuggesting(false)}
        />
        <button type="submit" aria-label="Send" disabled={text.trim() === ''}>
          <svg viewBox="0 0 20 20" aria-hidden="true">
            <path d="M2 2l17 8-17 8 2.5-7L12 10 4.5 9z" />
          </svg>
        </button>
      </div>
    </form>
  );
}
