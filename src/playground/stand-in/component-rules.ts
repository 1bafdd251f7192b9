// What Discord demands of components, in messages and modals alike, beyond its schema.
import {
  type APIButtonComponent,
  type APIMessageComponentEmoji,
  type APIStringSelectComponent,
  ButtonStyle,
  ComponentType,
} from 'discord.js';
import type { Located } from './components.ts';
import { checkUnique, invalidField } from './refusal.ts';
import type { Emoji } from './types.ts';

const ONE_EMOJI = /^\p{RGI_Emoji}$/v;

export function checkComponents(all: Located[], emojis: readonly Emoji[]): void {
  checkUnique(
    all,
    ({ component }) => ('custom_id' in component && component.custom_id) || undefined,
    ({ path }) => `${path}.custom_id`,
  );
  checkUnique(
    all,
    ({ component }) => component.id || undefined,
    ({ path }) => `${path}.id`,
  );
  for (const { component, path } of all) {
    if (component.type === ComponentType.Button) checkButton(component, path, emojis);
    if (component.type === ComponentType.StringSelect) checkSelect(component, path, emojis);
    if (
      component.type === ComponentType.ActionRow &&
      component.components.length > 1 &&
      component.components.some(({ type }) => type !== ComponentType.Button)
    ) {
      throw invalidField(path, 'COMPONENT_LAYOUT_WIDTH_EXCEEDED', 'a select needs a row to itself');
    }
  }
}

function targetOf(style: ButtonStyle): string {
  if (style === ButtonStyle.Link) return 'url';
  return style === ButtonStyle.Premium ? 'sku_id' : 'custom_id';
}

function checkButton(button: APIButtonComponent, path: string, emojis: readonly Emoji[]): void {
  const fields: Record<string, unknown> = { ...button };
  for (const key of ['custom_id', 'url', 'sku_id']) {
    const needed = key === targetOf(button.style);
    if (needed !== Boolean(fields[key])) {
      const verdict = needed ? 'is required' : 'is not allowed';
      throw invalidField(`${path}.${key}`, 'BUTTON_INVALID', `${verdict} in style ${button.style}`);
    }
  }
  if (button.style === ButtonStyle.Premium) return;
  if (!button.label && !button.emoji) {
    throw invalidField(`${path}.label`, 'BASE_TYPE_REQUIRED', 'a button needs a label or an emoji');
  }
  checkEmoji(button.emoji, path, emojis);
}

function checkSelect(
  select: APIStringSelectComponent,
  path: string,
  emojis: readonly Emoji[],
): void {
  const { options } = select;
  const most = select.max_values ?? 1;
  checkUnique(
    options,
    ({ value }) => value,
    (_option, index) => `${path}.options.${index}.value`,
  );
  if (most > options.length) {
    throw invalidField(`${path}.max_values`, 'SELECT_INVALID', 'exceeds the number of options');
  }
  if ((select.min_values ?? 1) > most) {
    throw invalidField(`${path}.min_values`, 'SELECT_INVALID', 'exceeds max_values');
  }
  if (options.filter((option) => option.default).length > most) {
    throw invalidField(`${path}.options`, 'SELECT_INVALID', 'has more defaults than max_values');
  }
  for (const [index, { emoji }] of options.entries()) {
    checkEmoji(emoji, `${path}.options.${index}`, emojis);
  }
}

function checkEmoji(
  emoji: APIMessageComponentEmoji | undefined,
  path: string,
  emojis: readonly Emoji[],
): void {
  if (!emoji) return;
  if (emoji.id ? emojis.some(({ id }) => id === emoji.id) : ONE_EMOJI.test(emoji.name ?? ''))
    return;
  const key = emoji.id ? 'id' : 'name';
  throw invalidField(`${path}.emoji.${key}`, 'COMPONENT_INVALID_EMOJI', 'Invalid emoji');
}
