import { ChannelType, ApplicationCommandOptionType as Type } from 'discord.js';
import { asManager, setRecap } from '../src/modes/daily/recap-settings.ts';
import { LAST_HOUR, suggestHours } from '../src/modes/daily/recap-time.ts';
import { showCardSwitch } from '../src/modes/daily/today-switch.ts';
import { suggestTimeZones } from '../src/modes/daily/zone-suggestions.ts';
import type { Command, CommandOption } from '../src/play/context.ts';
import { setRemoval } from '../src/screens/removal.ts';
import type { PlainKey } from '../src/text/say.ts';
import { notUnderstood } from '../src/ui/reply.ts';
import { userOption } from './options.ts';

const { GuildText, GuildAnnouncement, PublicThread, PrivateThread, AnnouncementThread } =
  ChannelType;

const subcommand = (
  name: string,
  description: PlainKey,
  ...options: CommandOption[]
): CommandOption => ({
  type: Type.Subcommand,
  name,
  description,
  options,
});

const PLAYER = { ...userOption('player', 'option.server.player'), required: true };

const CHANNEL: CommandOption = {
  type: Type.Channel,
  name: 'channel',
  description: 'option.server.channel',
  channel_types: [GuildText, GuildAnnouncement, PublicThread, PrivateThread, AnnouncementThread],
};

const HOUR: CommandOption = {
  type: Type.Integer,
  name: 'hour',
  description: 'option.server.hour',
  min_value: 0,
  max_value: LAST_HOUR,
  suggest: suggestHours,
};

const TIME_ZONE: CommandOption = {
  type: Type.String,
  name: 'timezone',
  description: 'option.server.timezone',
  max_length: 100,
  suggest: suggestTimeZones,
};

export const server: Command = {
  name: 'server',
  description: 'command.server',
  isForManagers: true,
  options: [
    subcommand('recap', 'option.server.recap', CHANNEL, HOUR, TIME_ZONE),
    subcommand('card', 'option.server.card'),
    subcommand('remove', 'option.server.remove', PLAYER),
    subcommand('restore', 'option.server.restore', PLAYER),
  ],
  help: 'help.server',
  run: (context, { subcommand: asked, player, ...options }) =>
    asManager(context, (id) => {
      if (asked === 'recap') return setRecap(context, id, options);
      if (asked === 'card') return showCardSwitch(context, id);
      return player
        ? setRemoval(context, id, player, asked === 'remove')
        : notUnderstood(context.say);
    }),
};
