import { type APIModalInteractionResponseCallbackData, ComponentType } from 'discord.js';
import { checkComponents } from './component-rules.ts';
import { flatten } from './components.ts';
import { invalidField } from './refusal.ts';
import type { Emoji } from './types.ts';

const MAX_FIELDS = 5;

export function checkModal(
  modal: APIModalInteractionResponseCallbackData,
  emojis: readonly Emoji[],
): void {
  if (modal.components.length > MAX_FIELDS) {
    throw invalidField('data.components', 'BASE_TYPE_BAD_LENGTH', `at most ${MAX_FIELDS} fields`);
  }
  const all = flatten(modal.components, 'data.');
  for (const { component, path } of all) {
    if (component.type === ComponentType.ActionRow) {
      throw invalidField(`${path}.type`, 'MODAL_INVALID', 'rows are deprecated: use a label');
    }
    if ('disabled' in component && component.disabled) {
      throw invalidField(`${path}.disabled`, 'MODAL_INVALID', 'nothing in a modal can be disabled');
    }
    if (component.type !== ComponentType.TextInput) continue;
    if (component.label) {
      throw invalidField(`${path}.label`, 'MODAL_INVALID', 'the input already has a label');
    }
    if ((component.min_length ?? 0) > (component.max_length ?? Number.POSITIVE_INFINITY)) {
      throw invalidField(`${path}.min_length`, 'MODAL_INVALID', 'exceeds max_length');
    }
  }
  checkComponents(all, emojis);
}
