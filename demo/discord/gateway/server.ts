import type { Server } from 'node:http';
import { GatewayCloseCodes } from 'discord.js';
import { WebSocketServer } from 'ws';
import type { State } from '../state';
import { serveConnection } from './connection';

interface Gateway {
  drop: (code?: number) => void;
  refuseNext: (times: number) => void;
  connectionCount: () => number;
  close: () => void;
}

export function serveGateway(state: State, server: Server): Gateway {
  let refusalsLeft = 0;
  const sockets = new WebSocketServer({
    server,
    verifyClient: (_request, accept) => accept(!state.down && refusalsLeft-- <= 0, 503),
  });
  sockets.on('connection', (socket) => serveConnection(state, socket));
  return {
    drop(code = GatewayCloseCodes.UnknownError) {
      for (const socket of sockets.clients) socket.close(code);
    },
    refuseNext: (times) => void (refusalsLeft = times),
    connectionCount: () => sockets.clients.size,
    close() {
      for (const socket of sockets.clients) socket.terminate();
      sockets.close();
    },
  };
}
