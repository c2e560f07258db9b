#!/usr/bin/env node
import { Command } from 'commander';
import { messageOf } from '#core/log';
import { VERSION } from '#core/site/package';
import { adminCommand } from './commands/admin';
import { backupCommand } from './commands/backup';
import { demoCommand } from './commands/demo';
import { doctorCommand } from './commands/doctor';
import { importCommand } from './commands/import';
import { restoreCommand } from './commands/restore';
import { seasonCommand } from './commands/season';
import { startCommand } from './commands/start';

const program = new Command('starport')
  .description('The Discord bot and web portal of a space-combat game')
  .version(VERSION)
  .addCommand(startCommand(), { isDefault: true })
  .addCommand(demoCommand())
  .addCommand(adminCommand())
  .addCommand(doctorCommand())
  .addCommand(importCommand())
  .addCommand(backupCommand())
  .addCommand(restoreCommand())
  .addCommand(seasonCommand());

try {
  await program.parseAsync();
} catch (error) {
  process.stderr.write(
    `${messageOf(error)
      .trim()
      .replaceAll(/\s*\n\s*/g, ' ')}\n`,
  );
  process.exit(1);
}
