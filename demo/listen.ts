import { once } from 'node:events';
import { createServer, type Server } from 'node:http';

const HOST = '127.0.0.1';

export interface Listener {
  server: Server;
  url: string;
  close: () => Promise<void>;
}

export async function listenOnLoopback(port: number): Promise<Listener> {
  // Clients close idle connections first, so that no request meets a socket that is just closing.
  const server = createServer({ keepAliveTimeout: 120_000 }).listen(port, HOST);
  await once(server, 'listening');
  const address = server.address();
  if (!address || typeof address === 'string') throw new Error('The server has no port');
  return {
    server,
    url: `http://${HOST}:${address.port}`,
    close: () =>
      new Promise((resolve) => {
        server.close(() => resolve());
        server.closeAllConnections();
      }),
  };
}
