import websocket from '@fastify/websocket';
import type { FastifyInstance } from 'fastify';
import type { WebSocket } from 'ws';
import { clientMessageSchema, parseJson } from '#core/live-messages.ts';
import { isCrossSite, sessionToken } from '#platform/http/credentials.ts';
import type { Runtime } from '#platform/runtime.ts';
import { endSession, type Member, openRooms, type Rooms, send } from './rooms.ts';

const handshakeMilliseconds = 10_000;
const heartbeatMilliseconds = 30_000;
const recheckMilliseconds = 3_600_000;
const tryLaterCode = 1013;

export async function registerSocket(server: FastifyInstance, runtime: Runtime): Promise<void> {
  const rooms = await openRooms(runtime);
  const recheck = setInterval(rooms.recheckAll, recheckMilliseconds).unref();
  server.addHook('onClose', async () => clearInterval(recheck));

  await server.register(websocket, { options: { maxPayload: 4096 } });
  server.get('/ws', { websocket: true }, (socket, request) => {
    keepAlive(socket);
    // Browsers send cookies with a socket from any site, so another site's is not trusted.
    converse(
      runtime,
      rooms,
      socket,
      isCrossSite(request, runtime.settings) ? undefined : sessionToken(request),
    );
  });
}

/** `AUTH` puts the socket in its session's room. `JOIN_ROOM` only confirms which that is. */
function converse(
  runtime: Runtime,
  rooms: Rooms,
  socket: WebSocket,
  cookieToken: string | undefined,
): void {
  let member: Member | undefined;
  const deadline = setTimeout(() => socket.close(tryLaterCode), handshakeMilliseconds);
  socket.once('close', () => clearTimeout(deadline));

  async function authenticate(token: string | undefined): Promise<void> {
    const staff = token ? await runtime.identify(runtime, token) : null;
    if (!staff || !token) return endSession(socket);
    if (socket.readyState !== socket.OPEN) return;
    clearTimeout(deadline);
    member = { socket, token, staff };
    rooms.join(member);
  }

  async function answer(text: string): Promise<void> {
    if (socket.readyState !== socket.OPEN) return;
    const message = clientMessageSchema.safeParse(parseJson(text)).data;
    if (message?.type === 'AUTH') {
      if (!member) await authenticate(message.token ?? cookieToken);
      if (member) send(socket, { type: 'AUTH_SUCCESS' });
    } else if (!member) {
      endSession(socket);
    } else if (message?.type === 'JOIN_ROOM') {
      send(socket, { type: 'ROOM_JOINED', companyId: member.staff.companyId });
    } else if (message?.type === 'PING') {
      send(socket, { type: 'PONG' });
    } else {
      send(socket, { type: 'ERROR', message: 'A client may send AUTH, JOIN_ROOM and PING.' });
    }
  }

  let pending = Promise.resolve();
  socket.on('message', (data) => {
    pending = pending
      .then(() => answer(Buffer.isBuffer(data) ? data.toString() : ''))
      .catch((error: unknown) => {
        runtime.logger.warn({ err: error }, 'socket message failed');
        socket.close(tryLaterCode);
      });
  });
}

/** Keeps proxies from dropping a quiet socket, and drops one whose peer has gone. */
function keepAlive(socket: WebSocket): void {
  let hasAnswered = true;
  const heartbeat = setInterval(() => {
    if (!hasAnswered) return socket.terminate();
    hasAnswered = false;
    socket.ping();
  }, heartbeatMilliseconds);
  socket.on('pong', () => {
    hasAnswered = true;
  });
  socket.once('close', () => clearInterval(heartbeat));
}
