import { once } from 'node:events';
import { connect, createServer, type AddressInfo, type Socket } from 'node:net';
import { onTestFinished } from 'vitest';

/** Stands between Starport and the tests' MariaDB, to show what is sent and to cut it off. */
export async function startRelay(targetPort: number) {
  const sockets = new Set<Socket>();
  const relay = {
    port: 0,
    isDown: false,
    statements: [] as string[],
    writes: (): string[] => relay.statements.filter((sql) => /^(INSERT|UPDATE|DELETE)/.test(sql)),
    /** Runs before a statement goes on. With `false`, it is lost with its connection. */
    onStatement: undefined as ((sql: string) => unknown) | undefined,
  };

  const server = createServer({ allowHalfOpen: true, noDelay: true }, (client) => {
    if (relay.isDown) return void client.resetAndDestroy();
    const database = connect({ host: '127.0.0.1', port: targetPort, noDelay: true });
    let sent: Promise<unknown> = Promise.resolve();
    async function pass(bytes: Buffer) {
      const sql = bytes.toString('utf8', 5).trim();
      relay.statements.push(sql);
      if ((await relay.onStatement?.(sql)) === false) database.destroy();
      else database.write(bytes);
    }
    client.on('data', (bytes: Buffer) => {
      sent = sent.then(() => pass(bytes));
    });
    client.on('end', () => void sent.then(() => database.end()));
    client.on('close', () => void sent.then(() => database.end()));
    database.on('data', (bytes) => client.write(bytes)).on('close', () => client.destroy());
    for (const socket of [client, database]) sockets.add(socket.on('error', () => undefined));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => {
    server.close();
    for (const socket of sockets) socket.destroy();
  });
  return Object.assign(relay, { port: (server.address() as AddressInfo).port });
}
