import type { Server } from 'node:http';
import { GatewayCloseCodes } from 'discord.js';
import { WebSocketServer } from 'ws';
import type { State } from '../state';
import { serveConnection } from './connection';

interface Gateway {
  drop: (code?: number) => void;
  close: () => void;
}

export function serveGateway(state: State, server: Server): Gateway {
  const sockets = new WebSocketServer({
    server,
    verifyClient: (_request, accept) => accept(!state.down, 503),
  });
  sockets.on('connection', (socket) => serveConnection(state, socket));
  return {
    drop(code = GatewayCloseCodes.UnknownError) {
      for (const socket of sockets.clients) socket.close(code);
    },
    close() {
      for (const socket of sockets.clients) socket.terminate();
      sockets.close();
    },
  };
}
