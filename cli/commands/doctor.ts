import { Command } from 'commander';
import { closeContext, type Context } from '#core/context';
import { checkGameAddress, checkGameReports } from '#core/game/checkup';
import { messageOf } from '#core/log';
import { formatCount } from '#core/model/format';
import { conflict } from '#core/refusal';
import { readSettings } from '#core/settings/settings';
import { checkAddress, checkBackups, checkDatabase, RESTORE_ADVICE } from '#core/site/checkup';
import type { Finding } from '#core/site/finding';
import { readEnvironment } from '../environment';
import { openContext } from '../open-context';
import { print } from '../print';

async function* examine(): AsyncGenerator<Finding> {
  const settings = readSettings({ ...readEnvironment(), LOG_LEVEL: 'silent' });
  yield checkAddress(settings);

  let ctx: Context;
  try {
    ctx = await openContext(settings);
  } catch (error) {
    const remedy = `Check DATA_DIR and its owner. If the file is damaged, ${RESTORE_ADVICE}`;
    yield { subject: 'Database', level: 'fault', text: messageOf(error), remedy };
    return;
  }

  try {
    const [{ checkMail }, { checkDiscord }] = await Promise.all([
      import('#core/mail/checkup'),
      import('#bot/checkup'),
    ]);
    for (const check of [
      checkDatabase,
      checkBackups,
      checkMail,
      checkGameAddress,
      checkGameReports,
    ])
      yield await check(ctx);
    yield* await checkDiscord(ctx);
  } finally {
    await closeContext(ctx);
  }
}

export function doctorCommand(): Command {
  return new Command('doctor')
    .description('check the installation, and say how to mend each fault')
    .action(async () => {
      let faults = 0;
      for await (const { level, subject, text, remedy } of examine()) {
        print(`${level.padEnd(8)}${subject}: ${text}`, ...(remedy ? [`        -> ${remedy}`] : []));
        if (level === 'fault') faults += 1;
      }
      if (faults > 0) throw conflict(`Found ${formatCount(faults, 'fault')}.`);
    });
}
