import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { readSettings } from '#core/settings/settings';
import { variablesSchema } from '#core/settings/variables';

const NAMES = Object.keys(variablesSchema.shape);

test('every setting is optional, and an empty value counts as unset', () => {
  const defaults = readSettings({});
  expect(defaults).toMatchObject({
    port: 3000,
    host: '127.0.0.1',
    publicUrl: 'http://localhost:3000',
    passwordMinLength: 8,
  });
  expect(readSettings(Object.fromEntries(NAMES.map((name) => [name, ' '])))).toEqual(defaults);
});

test.for([
  ['PORT', 'http'],
  ['PORT', '70000'],
  ['PUBLIC_URL', 'localhost:3000'],
  ['PUBLIC_URL', 'nonsense'],
  ['PUBLIC_URL', 'https://example.test/portal'],
  ['TRUST_PROXY', 'true'],
  ['TRUST_PROXY', '127.0.0.1/99'],
  ['GAME_URL', 'javascript:void(0)'],
  ['SMTP_URL', 'http://user:hunter2@127.0.0.1'],
  ['DISCORD_GUILD_ID', 'My Server'],
  ['CLAN_MAX_MEMBERS', '-5'],
] as const)(
  '%s=%s is refused in one line that names the setting and not the value',
  ([name, value]) => {
    const read = () => readSettings({ [name]: value });
    expect(read).toThrow(new RegExp(`^${name} must .+$`));
    expect(read).not.toThrow(value);
  },
);

test('.env.example explains every setting', () => {
  const example = readFileSync('.env.example', 'utf8');
  expect(NAMES.filter((name) => !new RegExp(`^${name}=`, 'm').test(example))).toEqual([]);
});
