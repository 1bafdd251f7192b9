// The guide-style bot's game: five dice, three rolls a turn, and a box for each face.
import {
  ActionRowBuilder,
  type BaseMessageOptions,
  ButtonBuilder,
  ButtonStyle,
  EmbedBuilder,
  StringSelectMenuBuilder,
  StringSelectMenuOptionBuilder,
} from 'discord.js';

const BOXES = ['ones', 'twos', 'threes', 'fours', 'fives', 'sixes'];

export interface Game {
  dice: { face: number; held: boolean }[];
  rollsLeft: number;
  scores: Record<string, number>;
}

const rollDie = (): Game['dice'][number] => ({
  face: 1 + Math.floor(Math.random() * 6),
  held: false,
});

export const newTurn = (scores: Game['scores'] = {}): Game => ({
  dice: Array.from({ length: 5 }, rollDie),
  rollsLeft: 2,
  scores,
});

export const toggle = (game: Game, index: number): Game => ({
  ...game,
  dice: game.dice.map((die, at) => (at === index ? { ...die, held: !die.held } : die)),
});

export const roll = (game: Game): Game => ({
  ...game,
  dice: game.dice.map((die) => (die.held ? die : rollDie())),
  rollsLeft: game.rollsLeft - 1,
});

function pointsIn(box: string, { dice }: Game): number {
  const wanted = BOXES.indexOf(box) + 1;
  return wanted * dice.filter(({ face }) => face === wanted).length;
}

export const score = (game: Game, box: string): Game =>
  newTurn({ ...game.scores, [box]: pointsIn(box, game) });

const button = (id: string, label: string, style = ButtonStyle.Primary): ButtonBuilder =>
  new ButtonBuilder().setCustomId(id).setLabel(label).setStyle(style);

const row = (...buttons: ButtonBuilder[]): ActionRowBuilder<ButtonBuilder> =>
  new ActionRowBuilder<ButtonBuilder>().addComponents(buttons);

export function draw(game: Game): BaseMessageOptions {
  const { dice, rollsLeft, scores } = game;
  const embed = new EmbedBuilder()
    .setTitle('Dice')
    .setDescription(BOXES.map((box) => `${box}: ${scores[box] ?? '-'}`).join('\n'));
  const open = BOXES.filter((box) => !(box in scores));
  if (open.length === 0) {
    return { embeds: [embed], components: [row(button('again', 'Play again'))] };
  }

  const dieButtons = dice.map(({ face, held }, at) =>
    button(`hold:${at}`, held ? `✓ ${face}` : `${face}`, ButtonStyle.Secondary),
  );
  const boxes = open.map((box) =>
    new StringSelectMenuOptionBuilder()
      .setLabel(`${box}: ${pointsIn(box, game)} points`)
      .setValue(box),
  );
  return {
    embeds: [embed],
    components: [
      row(...dieButtons),
      row(button('roll', `Roll (${rollsLeft} left)`).setDisabled(rollsLeft === 0)),
      new ActionRowBuilder<StringSelectMenuBuilder>().addComponents(
        new StringSelectMenuBuilder().setCustomId('score').addOptions(boxes),
      ),
    ],
  };
}
