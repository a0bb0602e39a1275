import { randomUUID } from 'node:crypto';
import type { FastifyInstance, FastifyReply } from 'fastify';
import { minutesAfter } from '#core/time/dates.ts';
import type { Scope } from '#platform/operations/scope.ts';
import { announce } from '#platform/realtime/announcements.ts';
import type { Runtime } from '#platform/runtime.ts';
import { deviceSubject, phoneChannel } from './devices.ts';
import { asPhone, updatePhone } from './phone-protocol.ts';

type Stream = {
  companyId: string;
  send: (text: string) => Promise<void>;
  end: () => Promise<void>;
};

const keepAliveMilliseconds = 15_000;
/** A killed process cannot say that its phones are gone, so being online has to be renewed. */
const onlineMinutes = 1;
const wakeUp = 'event: MessageEnqueued\ndata: {}\n\n';

/** Returns the handler that holds a phone's event stream open, to wake it for each message. */
export async function openPhoneStreams(
  server: FastifyInstance,
  runtime: Runtime,
): Promise<(token: string, reply: FastifyReply) => Promise<void>> {
  const streams = new Set<Stream>();
  const send = (text: string, companyId?: string): void => {
    for (const stream of streams)
      if (!companyId || stream.companyId === companyId) void stream.send(text);
  };
  await runtime.database.listen(
    phoneChannel,
    (companyId) => send(wakeUp, companyId),
    () => send(wakeUp),
  );
  const keepAlive = setInterval(() => send(':keepalive\n\n'), keepAliveMilliseconds).unref();
  server.addHook('preClose', async () => {
    clearInterval(keepAlive);
    await Promise.all(Array.from(streams, (stream) => stream.end()));
  });

  return async (token, reply) => {
    const connectionId = randomUUID();
    const companyId = await asPhone(runtime, token, async (scope, { id }) => {
      await updatePhone(scope, id, {
        connectionId,
        lastConnectedAt: scope.now.toISOString(),
        onlineUntil: minutesAfter(scope.now, onlineMinutes),
      });
      await announceStatus(scope, id);
      return scope.companyId;
    });
    /** False once the phone is deactivated, or has opened a newer stream. */
    const setOnline = (isOnline: boolean): Promise<boolean> =>
      asPhone(runtime, token, async (scope, device) => {
        if (device.connectionId !== connectionId) return false;
        await updatePhone(
          scope,
          device.id,
          isOnline
            ? { onlineUntil: minutesAfter(scope.now, onlineMinutes) }
            : { onlineUntil: null, connectionId: null },
        );
        if (!isOnline) await announceStatus(scope, device.id);
        return true;
      }).catch(() => false);

    const { raw } = reply.hijack();
    const stream: Stream = {
      companyId,
      async send(text) {
        if (!(await setOnline(true))) return stream.end();
        if (streams.has(stream)) raw.write(text);
      },
      async end() {
        if (!streams.delete(stream)) return;
        raw.end();
        await setOnline(false);
      },
    };
    streams.add(stream);
    raw.on('close', () => void stream.end());
    if (raw.destroyed) return stream.end();
    raw.writeHead(200, {
      'content-type': 'text/event-stream',
      'cache-control': 'no-store',
      connection: 'close',
      'x-accel-buffering': 'no',
    });
    raw.write(':connected\n\n');
  };
}

function announceStatus(scope: Scope, id: string): Promise<void> {
  return announce(scope, {
    message: { type: `${deviceSubject.message}_UPDATE`, ids: [id] },
    audience: deviceSubject.audience,
  });
}
