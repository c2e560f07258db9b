import { Command, InvalidArgumentError } from 'commander';

const DEFAULT_PILOTS = 1200;
const MAX_PILOTS = 1_000_000;

function parsePilotCount(text: string): number {
  if (/^[1-9]\d*$/.test(text) && Number(text) <= MAX_PILOTS) return Number(text);
  throw new InvalidArgumentError('It must be a whole number from 1 to 1000000.');
}

export function demoCommand(): Command {
  return new Command('demo')
    .description(
      'run a populated galaxy with a simulated game and Discord, on a database of its own',
    )
    .option('--pilots <count>', 'how many pilots it has', parsePilotCount, DEFAULT_PILOTS)
    .action(async ({ pilots }: { pilots: number }) => {
      // Nothing of the demo is loaded unless it is asked for.
      const { runDemo } = await import('../run-demo');
      await runDemo(pilots);
    });
}
