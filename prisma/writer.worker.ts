// The program of the writing thread: for each port that it is sent, it opens a connection and does
// what comes through that port.
import { parentPort, type MessagePort } from 'node:worker_threads';
import { PrismaBetterSqlite3 } from '@prisma/adapter-better-sqlite3';
import type { SqlDriverAdapter } from '@prisma/driver-adapter-utils';

export type Driver = Pick<
  SqlDriverAdapter,
  'queryRaw' | 'executeRaw' | 'executeScript' | 'dispose'
>;

export type DriverOptions = ConstructorParameters<typeof PrismaBetterSqlite3>;

export type Outcome = { result: unknown } | { failure: object };

interface Call {
  method: keyof Driver;
  input: never;
}

function serve({ port, options }: { port: MessagePort; options: DriverOptions }): void {
  let driver: Driver | undefined;

  async function outcomeOf({ method, input }: Call): Promise<Outcome> {
    try {
      // A connection that could not be opened has nothing to close.
      if (method === 'dispose') return { result: await driver?.dispose() };
      driver ??= await new PrismaBetterSqlite3(...options).connect();
      return { result: await driver[method](input) };
    } catch (error) {
      // Sent whole, an error would lose the name and code by which it is known.
      const { name, message, stack, code, cause } = error as NodeJS.ErrnoException;
      return { failure: { name, message, stack, code, cause } };
    }
  }

  port.on('message', (call: Call) => {
    void outcomeOf(call).then((outcome) => port.postMessage(outcome));
  });
}

parentPort?.on('message', serve);
