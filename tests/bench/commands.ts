import { percentile, repeat, report, show, timeMs } from './figures';
import type { Subject } from './subject';

const COMMANDS = ['leaderboard', 'rank', 'titles list', 'clan info', 'help'];
const SAMPLE_COUNT = 1000;

export async function measureCommands(subject: Subject) {
  let turn = 0;
  const nextCommand = () =>
    timeMs(() =>
      subject.discord.slash(COMMANDS[turn++ % COMMANDS.length]!, {}, { user: subject.member }),
    );

  await repeat(50, nextCommand);
  const quietMs = await repeat(SAMPLE_COUNT, nextCommand);

  const busyMs: number[] = [];
  while (busyMs.length < SAMPLE_COUNT) {
    await subject.send(subject.reports(0.1));
    const run = { isOver: false };
    const ranking = subject.rank().finally(() => (run.isOver = true));
    while (!run.isOver) busyMs.push(await nextCommand());
    await ranking;
  }

  const [quiet, busy] = [percentile(quietMs, 0.99), percentile(busyMs, 0.99)];
  report(
    'A slash command, p99',
    `${show(quiet)} ms; ${show(busy)} ms during a ranking`,
    'Under 100 ms',
    Math.max(quiet, busy) < 100,
  );
}
