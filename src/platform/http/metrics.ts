import type { FastifyInstance, FastifyRequest } from 'fastify';
import { sql } from 'kysely';
import { AppError, notFound } from '#core/errors.ts';
import { systemScope } from '#platform/database/system-scope.ts';
import type { Runtime } from '#platform/runtime.ts';
import { isSameSecret } from '#platform/secrets.ts';
import { apiPrefix } from './api-route.ts';
import { bearerToken } from './credentials.ts';

/** Call it before the other routes. Each process counts its own requests and sockets. */
export async function registerMetrics(server: FastifyInstance, runtime: Runtime): Promise<void> {
  const token = runtime.settings.DAYBOOK_METRICS_TOKEN;
  if (!token) return void server.get('/metrics', () => Promise.reject(notFound()));

  const { collectDefaultMetrics, Gauge, Histogram, Registry } = await import('prom-client');
  const registry = new Registry();
  const registers = [registry];
  collectDefaultMetrics({ register: registry });
  const requests = new Histogram({
    name: 'daybook_request_seconds',
    help: 'Time to answer a request.',
    labelNames: ['method', 'area', 'status'],
    registers,
  });
  const sockets = new Gauge({ name: 'daybook_sockets', help: 'Open sockets.', registers });
  const jobs = new Gauge({
    name: 'daybook_jobs',
    help: 'Jobs of all processes that are due, to be tried again, or given up.',
    labelNames: ['job', 'state'],
    registers,
  });
  const isUp = new Gauge({
    name: 'daybook_database_up',
    help: 'Whether the database answers.',
    registers,
  });

  server.addHook('onResponse', async (request, { statusCode: status, elapsedTime }) => {
    requests.observe(
      { method: request.method, area: areaOf(request, status), status },
      elapsedTime / 1000,
    );
  });
  server.get('/metrics', async (request, reply) => {
    if (!isSameSecret(bearerToken(request) ?? '', token)) throw new AppError('UNAUTHORIZED');
    const counts = await countJobs(runtime).catch(() => undefined);
    isUp.set(Number(counts !== undefined));
    jobs.reset();
    for (const { count, ...labels } of counts ?? []) jobs.set(labels, count);
    sockets.set(server.websocketServer.clients.size);
    return reply.type(registry.contentType).send(await registry.metrics());
  });
}

/** A caller can make up any address, and must not make up labels. */
function areaOf({ url, routeOptions }: FastifyRequest, status: number): string {
  const isAnswered = status < 400 || status === 409 || status >= 500;
  const segment =
    url.startsWith(apiPrefix) && isAnswered
      ? /^\/[a-z-]+/.exec(url.slice(apiPrefix.length))?.[0]
      : undefined;
  return segment ?? routeOptions.url ?? 'page';
}

async function countJobs(
  runtime: Runtime,
): Promise<Array<{ job: string; state: string; count: number }>> {
  const { rows } = await sql<{ job: string; state: string; count: number }>`
    select name as job, case state when 'created' then 'due' else state::text end as state, count(*) from pgboss.job
    where state in ('retry', 'failed') or state = 'created' and start_after <= now() group by 1, 2`.execute(
    systemScope(runtime.database),
  );
  return rows;
}
