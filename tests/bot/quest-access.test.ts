import { expect, test } from 'vitest';
import type { OptionValues } from '#demo/discord/acting/options';
import { textOf } from '#demo/discord/text';
import { startBotWorld } from '#tests/support/bot';
import { questForm } from '#tests/support/quests';

const world = await startBotWorld();
const { discord } = world;
const boss = await world.member('Boss', { role: 'admin' });
const nova = await world.member('Nova');
const quest: string = (await boss.post('/admin/quests', questForm())).body.data._id;

const DENIED = 'Access Denied. Admins only.';
const reward = { reward: 'honor', value: 1 };

const SUBCOMMANDS: Record<string, OptionValues> = {
  list: {},
  view: { quest },
  create: { title: 'A', overview: 'B', description: 'C', condition: 'Avoid Death', ...reward },
  edit: { quest },
  'add-condition': { quest, condition: 'Avoid Death' },
  'remove-condition': { quest, number: '1.1' },
  'add-reward': { quest, ...reward },
  'remove-reward': { quest, number: 1 },
  enable: { quest },
  disable: { quest },
  duplicate: { quest },
  delete: { quest },
  restore: { quest },
  export: {},
  import: { file: { name: 'quest.json', content: JSON.stringify(questForm({ title: 'Mine' })) } },
};

const allQuests = () => world.db.quest.findMany();

test('every subcommand refuses a non-admin and a stranger, in a channel and in direct messages', async () => {
  const registered = [...discord.commands.values()].flat().find(({ name }) => name === 'quest')!;
  expect(registered.options!.map(({ name }) => name)).toEqual(Object.keys(SUBCOMMANDS));
  const before = await allQuests();
  const callers = [
    [{ user: nova.user }, DENIED],
    [{ user: nova.user, channel: discord.dmWith(nova.user) }, DENIED],
    [{ user: discord.addUser('stranger') }, 'Link your pilot first'],
  ] as const;

  for (const [where, refusal] of callers) {
    for (const [name, values] of Object.entries(SUBCOMMANDS)) {
      expect(textOf((await discord.slash(`quest ${name}`, values, where)).message!)).toContain(
        refusal,
      );
    }
  }
  expect(await allQuests()).toEqual(before);
});

test('autocomplete tells a non-admin nothing', async () => {
  const values = { quest, condition: 'Kill NPC' };
  for (const option of ['quest', 'target', 'under']) {
    expect(
      await discord.autocomplete('quest add-condition', option, { ...values, [option]: '' }, boss),
    ).not.toEqual([]);
    expect(
      await discord.autocomplete('quest add-condition', option, { ...values, [option]: '' }, nova),
    ).toEqual([]);
  }
});

test('buttons and forms stop working for an admin who has lost the role', async () => {
  const former = await world.member('Former', { role: 'admin' });
  const run = (name: string, id = quest) => discord.slash(`quest ${name}`, { quest: id }, former);
  const spare = (await boss.post(`/admin/quests/${quest}/duplicate`)).body.data._id;
  const [view, question, form] = [await run('view'), await run('delete'), await run('edit')];
  const deleted = await discord.button((await run('delete', spare)).message!, 'Delete');
  await world.change(former.id, { role: 'user' });
  const before = await allQuests();

  const buttons = [
    [view, 'Edit texts'],
    [view, 'Disable'],
    [view, 'Delete'],
    [question, 'Delete'],
    [question, 'Cancel'],
    [deleted, 'Restore'],
  ] as const;
  for (const [{ message }, label] of buttons) {
    expect(textOf((await discord.button(message!, label)).message!)).toBe(DENIED);
  }
  expect(textOf((await discord.modal(form, { title: 'Mine' })).message!)).toContain(DENIED);
  expect(await allQuests()).toEqual(before);
});
