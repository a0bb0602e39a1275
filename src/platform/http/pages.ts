import { readFile } from 'node:fs/promises';
import staticFiles from '@fastify/static';
import type { FastifyInstance, FastifyReply } from 'fastify';
import { packageFile } from '#platform/package-files.ts';

/** Built files have a hash in their name and a compressed twin, so they are cached for good. */
export async function registerAssets(server: FastifyInstance): Promise<void> {
  await server.register(staticFiles, {
    root: packageFile('dist', 'assets'),
    prefix: '/assets/',
    preCompressed: true,
    immutable: true,
    maxAge: '1y',
    index: false,
  });
  // It must stand at the root to serve every page, and must never be cached.
  server.get('/service-worker.js', async (_request, reply) =>
    reply
      .header('cache-control', 'no-cache')
      .type('text/javascript')
      .send(await readFile(packageFile('dist', 'service-worker.js'))),
  );
}

export async function sendPage(
  reply: FastifyReply,
  name: string,
  fill = (html: string): string => html,
): Promise<FastifyReply> {
  const html = await readFile(packageFile('dist', `${name}.html`), 'utf8');
  return reply
    .header('cache-control', 'no-cache')
    .type('text/html; charset=utf-8')
    .send(fill(html));
}
