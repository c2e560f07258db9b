// Prints the table of docs/performance.md. `npm run bench -- quick` leaves out the million pilots.
import { availableParallelism, cpus } from 'node:os';
import { measureCommands } from './commands';
import { measureCompetitions, startCompetitions } from './competitions';
import { measureDemo } from './demo';
import { measurePolls } from './emulator';
import { measureLanding } from './landing';
import { measureBusyRanking, measureRanking, measureScale, reportMemory } from './ranking';
import { measureDepth, measureThroughput } from './reads';
import { reportStalls, watchFirstRoleSync, watchGiftToAll, watchHeavyPages } from './stalls';
import { withSubject } from './subject';
import { measureImport, watchUpkeep } from './writes';

const PILOT_COUNT = 100_000;

process.stdout.write(
  `Node.js ${process.version}, ${availableParallelism()} cores of ${cpus()[0]?.model}\n\n`,
);
process.stdout.write('| Work | Measured | Target | Result |\n| --- | --- | --- | --- |\n');

await measurePolls(PILOT_COUNT);

const runs = await withSubject(PILOT_COUNT, { rolesInPlace: true }, async (subject) => {
  await startCompetitions(subject);
  await measureThroughput(subject);
  await measureDepth(subject);
  await measureCommands(subject);
  const quiet = await measureRanking(subject);
  reportMemory(quiet, await measureBusyRanking(subject));
  await watchHeavyPages(subject);
  await watchUpkeep(subject);
  await measureImport(subject);
  await measureLanding(subject.url);
  return quiet;
});

await withSubject(PILOT_COUNT, { rolesInPlace: false }, async (subject) => {
  await measureCompetitions(subject);
  await watchGiftToAll(subject);
  await watchFirstRoleSync(subject);
});
reportStalls();
await measureDemo();

if (!process.argv.includes('quick'))
  await withSubject(10 * PILOT_COUNT, { rolesInPlace: true }, async (subject) => {
    await startCompetitions(subject);
    await measureScale(subject, runs);
  });
