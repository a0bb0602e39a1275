import ReconnectingSocket from 'partysocket/ws';
import {
  parseJson,
  type ServerMessage,
  serverMessageSchema,
  sessionEndedCode,
} from '#core/live-messages.ts';

export type ConnectionState = 'connecting' | 'connected' | 'disconnected' | 'reconnecting';

type Listeners = {
  onState: (state: ConnectionState) => void;
  onMessage: (message: ServerMessage) => void;
  /** Changes may have happened unheard, so whatever is shown must be read again. */
  onJoined: () => void;
  onSessionEnded: () => void;
};

const reconnectMilliseconds = 5000;
const pingMilliseconds = 25_000;

/** Keeps the socket open, and returns the function that closes it for good. */
export function connect(companyId: string, listeners: Listeners): () => void {
  const socket = new ReconnectingSocket(`${location.origin.replace('http', 'ws')}/ws`, [], {
    minReconnectionDelay: reconnectMilliseconds,
    maxReconnectionDelay: reconnectMilliseconds,
    // A queued message would be sent before AUTH.
    maxEnqueuedMessages: 0,
  });
  const send = (message: object): void => void socket.send(JSON.stringify(message));
  let isClosed = false;
  let awaitsAnswer = false;

  listeners.onState('connecting');
  socket.addEventListener('open', () => send({ type: 'AUTH' }));
  socket.addEventListener('message', (event) => {
    awaitsAnswer = false;
    const message = serverMessageSchema.safeParse(parseJson(String(event.data))).data;
    if (!message || message.type === 'PONG' || message.type === 'AUTH_ERROR') return;
    if (message.type === 'AUTH_SUCCESS') return send({ type: 'JOIN_ROOM', companyId });
    if (message.type === 'ERROR')
      return console.warn('The server refused a socket message:', message);
    if (message.type !== 'ROOM_JOINED') return listeners.onMessage(message);
    listeners.onState('connected');
    listeners.onJoined();
  });
  socket.addEventListener('close', (event) => {
    if (isClosed) return;
    awaitsAnswer = false;
    listeners.onState(
      event.code === sessionEndedCode || !navigator.onLine ? 'disconnected' : 'reconnecting',
    );
    if (event.code === sessionEndedCode) listeners.onSessionEnded();
  });

  // A sleeping laptop or a changed network leaves a socket that looks open and hears nothing.
  const heartbeat = setInterval(() => {
    if (socket.readyState !== socket.OPEN) return;
    if (awaitsAnswer) return socket.reconnect();
    awaitsAnswer = true;
    send({ type: 'PING' });
  }, pingMilliseconds);
  const onNetworkChange = (): void => socket.reconnect();
  for (const name of ['online', 'offline']) window.addEventListener(name, onNetworkChange);

  return () => {
    isClosed = true;
    clearInterval(heartbeat);
    for (const name of ['online', 'offline']) window.removeEventListener(name, onNetworkChange);
    socket.close();
  };
}
