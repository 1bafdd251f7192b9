declare module 'discord-gamecord' {
  import type { ChatInputCommandInteraction } from 'discord.js';

  interface FloodOptions {
    message: ChatInputCommandInteraction;
    isSlashGame: boolean;
    timeoutTime: number;
  }

  const gamecord: { Flood: new (options: FloodOptions) => { startGame(): Promise<void> } };
  export default gamecord;
}
