// Plain objects, not builders: builders validate on every click what the types already promise.
import type {
  APIActionRowComponent,
  APIButtonComponentWithCustomId,
  APIComponentInContainer,
  APIComponentInMessageActionRow,
  APIContainerComponent,
  APISectionComponent,
  APISelectMenuOption,
  APISeparatorComponent,
  APIStringSelectComponent,
  APITextDisplayComponent,
} from 'discord.js';
import { ButtonStyle, ComponentType, codeBlock } from 'discord.js';

export type Block = APIComponentInContainer;
export type Button = APIButtonComponentWithCustomId;
export type Card = APIContainerComponent;
type Row = APIActionRowComponent<APIComponentInMessageActionRow>;

/** A line that is false or undefined is left out. */
export type Line = string | false | undefined;

export const BRAND_COLOUR = 0xe0a23a;
const BUTTONS_PER_ROW = 5;

const STYLES = {
  primary: ButtonStyle.Primary,
  plain: ButtonStyle.Secondary,
  success: ButtonStyle.Success,
  danger: ButtonStyle.Danger,
} as const;

export interface ButtonLook {
  readonly style?: keyof typeof STYLES;
  readonly emoji?: string;
  readonly disabled?: boolean;
}

export function button(label: string, customId: string, look: ButtonLook = {}): Button {
  const made: Button = {
    type: ComponentType.Button,
    style: STYLES[look.style ?? 'plain'],
    label,
    custom_id: customId,
  };
  if (look.emoji) made.emoji = { name: look.emoji };
  if (look.disabled) made.disabled = true;
  return made;
}

export const row = (...components: APIComponentInMessageActionRow[]): Row => ({
  type: ComponentType.ActionRow,
  components,
});

export const rows = (buttons: readonly Button[]): Row[] =>
  Array.from({ length: Math.ceil(buttons.length / BUTTONS_PER_ROW) }, (_, index) =>
    row(...buttons.slice(index * BUTTONS_PER_ROW, (index + 1) * BUTTONS_PER_ROW)),
  );

export const select = (
  placeholder: string,
  customId: string,
  options: APISelectMenuOption[],
): APIStringSelectComponent => ({
  type: ComponentType.StringSelect,
  custom_id: customId,
  placeholder,
  options,
});

export const text = (...lines: Line[]): APITextDisplayComponent => ({
  type: ComponentType.TextDisplay,
  content: lines.filter((line) => typeof line === 'string').join('\n'),
});

/** Wider monospace lines wrap on a phone. */
export const PHONE_COLUMNS = 27;

export const monospace = (lines: readonly string[]): string => codeBlock(lines.join('\n'));

export const section = (accessory: Button, ...lines: Line[]): APISectionComponent => ({
  type: ComponentType.Section,
  components: [text(...lines)],
  accessory,
});

export const DIVIDER: APISeparatorComponent = { type: ComponentType.Separator };

export const card = (colour: number, ...components: Block[]): Card => ({
  type: ComponentType.Container,
  accent_color: colour,
  components,
});
