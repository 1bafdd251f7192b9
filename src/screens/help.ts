// A line for each command, and a menu that opens a page on any one of them.

import { ApplicationCommandOptionType } from 'discord.js';
import type { CommandOption, Context } from '../play/context.ts';
import type { Feature } from '../play/feature.ts';
import type { Say } from '../text/say.ts';
import type { Block, Card } from '../ui/components.ts';
import { BRAND_COLOUR, card, row, select, text } from '../ui/components.ts';
import { customId } from '../ui/custom-id.ts';
import { redraw } from '../ui/reply.ts';

/** No command can have this name. */
const OVERVIEW = '*';

/** From the command's own definition, so that no option can be left out. */
function optionLine(say: Say, option: CommandOption): string {
  const { type, name, description, choices, options = [] } = option;
  const isSubcommand = type === ApplicationCommandOptionType.Subcommand;
  return [
    `\`${name}${isSubcommand ? '' : ':'}\` ${say(description)}`,
    ...(choices ? [choices.map((choice) => say(`choice.${choice}`)).join(' · ')] : []),
    ...options.map((each) => optionLine(say, each)),
  ].join('\n-# ');
}

function overview({ say, services: { commands, privacyUrl } }: Context): Block[] {
  const lines = [...commands].map(
    ([name, { help, description }]) => help && `**/${name}** ${say(description)}`,
  );
  return [
    text(`### 🍺 ${say('help.title')}`, ...lines),
    text(
      `-# ${say('help.coach')} ${say('help.resuming')}`,
      privacyUrl && `-# [${say('help.privacy')}](<${privacyUrl}>)`,
    ),
  ];
}

export function helpCard(context: Context, page = OVERVIEW): Card {
  const { say, user, services } = context;
  const { help, options = [] } = services.commands.get(page) ?? {};
  const pages = [...services.commands].flatMap(([name, command]) =>
    command.help && name !== page ? { label: `/${name}`, value: name } : [],
  );
  const menu = [...(help ? [{ label: say('help.overview'), value: OVERVIEW }] : []), ...pages];
  return card(
    BRAND_COLOUR,
    ...(help
      ? [text(`### 🍺 /${page}`, say(help)), ...options.map((each) => text(optionLine(say, each)))]
      : overview(context)),
    ...(menu.length > 0 ? [row(select(say('help.more'), customId('help', user), menu))] : []),
  );
}

export const helpPages: Feature = {
  actions: { help: (context, _args, page) => redraw(helpCard(context, page)) },
};
