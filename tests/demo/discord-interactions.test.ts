import {
  ActionRowBuilder,
  ButtonBuilder,
  ButtonStyle,
  ContextMenuCommandBuilder,
  EmbedBuilder,
  Events,
  InteractionResponseType,
  LabelBuilder,
  MessageFlags,
  ModalBuilder,
  SlashCommandBuilder,
  StringSelectMenuBuilder,
  TextInputBuilder,
  TextInputStyle,
} from 'discord.js';
import { expect, test } from 'vitest';
import { textOf } from '#demo/discord/text';
import { logIn, openDiscord } from './discord-rig';

const { Ephemeral } = MessageFlags;

const commands = [
  new SlashCommandBuilder().setName('ping').setDescription('Ping'),
  new SlashCommandBuilder()
    .setName('clan')
    .setDescription('Clans')
    .addSubcommandGroup((group) =>
      group
        .setName('diplomacy')
        .setDescription('Relations')
        .addSubcommand((command) =>
          command
            .setName('propose')
            .setDescription('Propose')
            .addStringOption((one) =>
              one.setName('clan').setDescription('Clan').setRequired(true).setAutocomplete(true),
            )
            .addIntegerOption((one) => one.setName('days').setDescription('Days'))
            .addUserOption((one) => one.setName('envoy').setDescription('Envoy'))
            .addAttachmentOption((one) => one.setName('terms').setDescription('Terms')),
        ),
    ),
  new ContextMenuCommandBuilder().setName('Pilot card').setType(2),
];

const controls = [
  new ActionRowBuilder().addComponents(
    new ButtonBuilder()
      .setCustomId('page:0')
      .setLabel('Back')
      .setStyle(ButtonStyle.Secondary)
      .setDisabled(),
    new ButtonBuilder()
      .setCustomId('page:2')
      .setLabel('Next')
      .setEmoji('▶️')
      .setStyle(ButtonStyle.Primary),
    new ButtonBuilder().setURL('http://127.0.0.1/').setLabel('Portal').setStyle(ButtonStyle.Link),
  ),
  new ActionRowBuilder().addComponents(
    new StringSelectMenuBuilder()
      .setCustomId('board')
      .setPlaceholder('Board')
      .addOptions({ label: 'Honor', value: 'honor' }),
  ),
];

const input = (id) => new TextInputBuilder().setCustomId(id).setStyle(TextInputStyle.Short);
const form = new ModalBuilder()
  .setCustomId('found')
  .setTitle('Found a clan')
  .addComponents(new ActionRowBuilder().addComponents(input('name').setLabel('Name')))
  .addLabelComponents(
    new LabelBuilder().setLabel('Tag').setTextInputComponent(input('tag').setValue('NOVA')),
  );

/** Runs a bot whose handlers take one interaction each, in turn. */
async function runBot(handlers, settings = {}) {
  const { discord, rest } = await openDiscord({ ackMs: 15_000, ...settings });
  const client = await logIn(discord);
  await client.application!.commands.set(commands, discord.guildId);
  const outcomes: Promise<unknown>[] = [];
  client.on(Events.InteractionCreate, (interaction) => {
    outcomes.push(
      handlers
        .shift()(interaction, rest)
        .catch((error) => error),
    );
  });
  return { discord, outcomes };
}

const showControls = (interaction) =>
  interaction.reply({ content: 'Page 1', components: controls });

test('a slash command carries its subcommands, values, users and files to the bot', async () => {
  const { discord } = await runBot([
    async (interaction) => {
      const { options } = interaction;
      const terms = await (await fetch(options.getAttachment('terms').url)).text();
      const parts = [
        options.getSubcommandGroup(),
        options.getSubcommand(),
        options.getString('clan'),
        options.getInteger('days'),
        options.getMember('envoy').displayName,
        terms,
      ];
      await interaction.reply({ content: parts.join(' '), flags: Ephemeral, withResponse: true });
    },
  ]);
  const terms = { name: 'our terms.txt', content: 'peace' };
  const reply = await discord.slash('clan diplomacy propose', {
    clan: 'Nova',
    days: 3,
    envoy: discord.admin,
    terms,
  });
  expect(reply).toMatchObject({
    type: InteractionResponseType.ChannelMessageWithSource,
    ephemeral: true,
    ackMs: expect.any(Number),
  });
  expect(reply.message).toMatchObject({
    content: 'diplomacy propose Nova 3 admin peace',
    visibleTo: discord.player.id,
    cause: { command: 'clan diplomacy propose', userId: discord.player.id },
  });
  expect(discord.unhandled).toEqual([]);
});

test('a command that no client could send is refused before the bot hears of it', async () => {
  const { discord, outcomes } = await runBot([]);
  await expect(discord.slash('pong')).rejects.toThrow('not registered');
  await expect(discord.slash('clan diplomacy')).rejects.toThrow('needs a subcommand');
  await expect(discord.slash('clan diplomacy propose')).rejects.toThrow('needs the option "clan"');
  await expect(discord.slash('clan diplomacy propose', { clan: 'x', days: 1.5 })).rejects.toThrow(
    'Integer',
  );
  await expect(discord.slash('ping', { loud: true })).rejects.toThrow('has no "loud"');
  expect(outcomes).toEqual([]);
});

test('autocomplete returns the choices, and refuses more than 25', async () => {
  const choice = { name: 'Nova', value: 'nova' };
  const { discord } = await runBot([
    (interaction) =>
      interaction
        .respond(Array(26).fill(choice))
        .catch((error) =>
          interaction.respond([
            { name: interaction.options.getFocused(), value: String(error.code) },
          ]),
        ),
  ]);
  expect(await discord.autocomplete('clan diplomacy propose', 'clan', { clan: 'no' })).toEqual([
    { name: 'no', value: '50035' },
  ]);
});

test('a user command names its target, in a channel or a direct message', async () => {
  const answer = (interaction) =>
    interaction.reply(`${interaction.targetUser.username} ${interaction.inGuild()}`);
  const { discord } = await runBot([answer, answer]);
  expect((await discord.userCommand('Pilot card', discord.admin)).message!.content).toBe(
    'admin true',
  );
  expect(
    (await discord.userCommand('Pilot card', discord.admin, { dm: true })).message!.content,
  ).toBe('admin false');
});

test('a deferred reply is done once filled in, and keeps the visibility of the defer', async () => {
  const { discord } = await runBot([
    async (interaction) => {
      await interaction.deferReply();
      await interaction.followUp({ content: 'Secret', flags: Ephemeral });
    },
  ]);
  expect(await discord.slash('ping')).toMatchObject({
    ephemeral: false,
    message: { content: 'Secret', flags: 0 },
    followUps: [],
  });
});

test('a deferred reply that is deleted is answered by the follow-up that replaces it', async () => {
  const { discord } = await runBot([
    async (interaction) => {
      await interaction.deferReply();
      await interaction.deleteReply();
      await interaction.followUp({ content: 'No such pilot', flags: Ephemeral });
    },
  ]);
  const reply = await discord.slash('ping');
  expect(reply).toMatchObject({ ephemeral: true, message: { content: 'No such pilot' } });
  expect(discord.botMessages(discord.general)).toEqual([reply.message]);
});

test('a deferred update is done after an edit or a follow-up', async () => {
  const { discord } = await runBot([
    showControls,
    (interaction) =>
      interaction.deferUpdate().then(() => interaction.editReply(interaction.customId)),
    (interaction) =>
      interaction
        .deferUpdate()
        .then(() => interaction.followUp({ content: 'Not yours', flags: Ephemeral })),
  ]);
  const message = (await discord.slash('ping')).message!;
  expect((await discord.button(message, 'Next')).message).toMatchObject({
    id: message.id,
    content: 'page:2',
  });
  const refused = await discord.button(message, 'page:2', { user: discord.admin });
  expect(refused.message).toMatchObject({ content: 'Not yours', visibleTo: discord.admin.id });
  expect(message.content).toBe('page:2');
});

test('menus can be used, but disabled, link and absent buttons cannot', async () => {
  const { discord } = await runBot([
    showControls,
    (interaction) => interaction.update(interaction.values[0]),
  ]);
  const message = (await discord.slash('ping')).message!;
  await expect(discord.button(message, 'Back')).rejects.toThrow('disabled');
  await expect(discord.button(message, 'Portal')).rejects.toThrow('link');
  await expect(discord.button(message, 'Last')).rejects.toThrow('"Back", "Next", "Portal"');
  await discord.select(message, 'Board', ['honor']);
  expect(textOf(message)).toBe('honor\nBack\nNext\nPortal\nBoard\nHonor');
});

test('a modal submits typed and pre-filled values as the user who opened it', async () => {
  const { discord } = await runBot([
    (interaction) => interaction.showModal(form),
    (interaction) => {
      const values = ['name', 'tag'].map((id) => interaction.fields.getTextInputValue(id));
      return interaction.reply(`${interaction.user.username}: ${values.join(' ')}`);
    },
  ]);
  const opened = await discord.slash('ping', {}, { user: discord.admin });
  await expect(discord.modal(opened, { motto: 'x' })).rejects.toThrow('no input "motto"');
  expect((await discord.modal(opened, { name: 'Nova' })).message!.content).toBe('admin: Nova NOVA');
});

test('a modal cannot follow a defer', async () => {
  const { discord, outcomes } = await runBot([
    async (interaction, rest) => {
      await interaction.deferReply();
      const body = { type: InteractionResponseType.Modal, data: form.toJSON() };
      await rest.post(`/interactions/${interaction.id}/${interaction.token}/callback`, { body });
    },
  ]);
  const reply = await discord.slash('ping', {}, { until: 'ack' });
  expect(await outcomes[0]).toMatchObject({ code: 40060 });
  expect(reply.modal).toBeUndefined();
});

test('a late acknowledgement is refused, and the time-out says so', async () => {
  const { discord } = await runBot([(interaction) => interaction.reply('Late')], { ackMs: 0 });
  await discord.slash('ping', {}, { until: 'sent' });
  await discord.waitFor(() => discord.calls.some((call) => call.status === 404));
  await expect(discord.waitFor(() => false, 'the moon', 1)).rejects.toThrow(
    /1 ms for the moon.*10062/s,
  );
  expect(discord.botMessages(discord.general)).toEqual([]);
});

test('an expired token cannot edit the reply', async () => {
  const { discord, outcomes } = await runBot(
    [(interaction) => interaction.reply('One').then(() => interaction.editReply('Two'))],
    { tokenMs: 0 },
  );
  const reply = await discord.slash('ping');
  expect(await outcomes[0]).toMatchObject({ code: 50027 });
  expect(reply.message!.content).toBe('One');
});

test('an upload keeps its alt text and bytes, shows in its embed, and is replaced by the next', async () => {
  const card = (bytes) => ({
    embeds: [new EmbedBuilder().setTitle('Card').setImage('attachment://card.png')],
    files: [{ name: 'card.png', description: 'A pilot card', attachment: Buffer.from(bytes) }],
    components: controls,
  });
  const { discord } = await runBot([
    (interaction) => interaction.reply(card([1])),
    (interaction) => interaction.update(card([255, 0])),
  ]);
  const message = (await discord.slash('ping')).message!;
  await discord.button(message, 'Next');
  const url = message.embeds[0].image!.url;
  const bytes = Buffer.from([255, 0]);
  expect(discord.filesOf(message)).toMatchObject([
    { name: 'card.png', description: 'A pilot card', contentType: 'image/png', url, bytes },
  ]);
  expect(Buffer.from(await (await fetch(url)).arrayBuffer())).toEqual(bytes);
});
