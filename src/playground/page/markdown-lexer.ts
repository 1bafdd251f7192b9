import { Marked, type Token, Tokenizer, type TokenizerExtension } from 'marked';

const TAG = /<(?:(?:@!?|#)\d+|a?:\w+:\d+|t:-?\d+(?::[a-zA-Z])?|\/[^:<>\n]+:\d+)>/;

/** Discord's `<…>` forms: mentions, application emojis, timestamps and command links. */
const tag: TokenizerExtension = {
  name: 'tag',
  level: 'inline',
  start: (source) => TAG.exec(source)?.index,
  tokenizer(source) {
    const match = TAG.exec(source);
    return match?.index === 0 ? { type: 'tag', raw: match[0] } : undefined;
  },
};

const subtext: TokenizerExtension = {
  name: 'subtext',
  level: 'block',
  start: (source) => /\n-# /.exec(source)?.index,
  tokenizer(source) {
    const [raw, text] = /^-# +(.+)/.exec(source) ?? [];
    return raw && text ? { type: 'subtext', raw, tokens: this.lexer.inline(text) } : undefined;
  },
};

const BOLD = /^\*\*((?:\\.|[^\\])+?)\*\*(?!\*)/s;
const ITALIC = /^\*(?=\S)((?:\\.|\*\*|[^\\*])+?)(?<!\s)\*(?!\*)/s;

const never = (): undefined => undefined;

const discordMarkdown = new Marked({
  breaks: true,
  extensions: [tag, subtext],
  tokenizer: {
    // Discord has none of these, so their source stays text.
    code: never,
    def: never,
    hr: never,
    html: never,
    lheading: never,
    table: never,
    tag: never,
    // CommonMark's asterisks fail between a letter and punctuation, as in an escaped name.
    emStrong(source) {
      const bold = BOLD.exec(source);
      const [raw, text] = bold ?? ITALIC.exec(source) ?? [];
      if (!raw || !text) return false;
      return { type: bold ? 'strong' : 'em', raw, text, tokens: this.lexer.inlineTokens(text) };
    },
    // Discord ends a quote or a list at the first unmarked line; CommonMark would carry on.
    blockquote(source) {
      const lines = /^(?:> .*\n?)+/.exec(source)?.[0];
      return lines ? Tokenizer.prototype.blockquote.call(this, lines) : undefined;
    },
    list(source) {
      const lines = /^(?:(?:[-*] |\d+\. | +\S).*\n?)+/.exec(source)?.[0];
      return lines ? Tokenizer.prototype.list.call(this, lines) : undefined;
    },
  },
});

export function lexMarkdown(text: string): Token[] {
  return discordMarkdown.lexer(text);
}
