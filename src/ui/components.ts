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
import { ButtonStyle, ComponentType, codeBlock, TimestampStyles, time } from 'discord.js';

export type Block = APIComponentInContainer;
export type Button = APIButtonComponentWithCustomId;
export type Card = APIContainerComponent;
type Row = APIActionRowComponent<APIComponentInMessageActionRow>;

/** A line that is false or undefined is left out. */
export type Line = string | false | undefined;

export const BRAND_COLOUR = 0xe0a23a;
/** Discord allows five, but five do not fit on a phone. */
const BUTTONS_PER_ROW = 4;
/** In characters of a label. */
const [ROW_WIDTH, BUTTON_PADDING] = [37, 4];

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

const WIDE = /[\p{sc=Han}\p{scx=Hiragana}\p{scx=Katakana}\p{sc=Hangul}]/gu;

/** In columns, of which a Japanese or Korean character takes two. */
export const widthOf = (words: string): number => words.length + (words.match(WIDE)?.length ?? 0);

/** As many buttons to a row as a phone shows side by side. */
export function rows(buttons: readonly Button[]): Row[] {
  const made: Row[] = [];
  let room = 0;
  for (const next of buttons) {
    const width = widthOf(next.label ?? '') + BUTTON_PADDING;
    const last = made.at(-1)?.components;
    if (last && width <= room && last.length < BUTTONS_PER_ROW) last.push(next);
    else {
      made.push(row(next));
      room = ROW_WIDTH;
    }
    room -= width;
  }
  return made;
}

export const select = (
  placeholder: string,
  customId: string,
  options: APISelectMenuOption[],
  mostChosen?: number,
): APIStringSelectComponent => ({
  type: ComponentType.StringSelect,
  custom_id: customId,
  placeholder,
  options,
  max_values: mostChosen,
});

export type Text = APITextDisplayComponent;

export const text = (...lines: Line[]): Text => ({
  type: ComponentType.TextDisplay,
  content: lines.filter((line) => typeof line === 'string').join('\n'),
});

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

/** Shows a file that is sent with the message. */
export const picture = (name: string, description: string): Block => ({
  type: ComponentType.MediaGallery,
  items: [{ media: { url: `attachment://${name}` }, description }],
});

/** Discord draws it as "in 2 hours" or "a day ago", and keeps it current. */
export const fromNow = (instant: number): string =>
  time(new Date(instant), TimestampStyles.RelativeTime);
