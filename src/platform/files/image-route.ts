import type { FastifyInstance } from 'fastify';
import { notFound } from '#core/errors.ts';
import { idSchema } from '#core/schemas.ts';
import { systemScope } from '#platform/database/system-scope.ts';
import type { Runtime } from '#platform/runtime.ts';

/** Logos and staff photos are on the public page too, so their unguessable id is all that it takes. */
export function registerImages(server: FastifyInstance, runtime: Runtime): void {
  server.get<{ Params: { id: string } }>('/images/:id', async (request, reply) => {
    const id = idSchema.safeParse(request.params.id).data;
    if (!id) throw notFound();
    const file = await systemScope(runtime.database)
      .selectFrom('files')
      .select(['content', 'contentType'])
      .where('id', '=', id)
      .where('isPublic', '=', true)
      .executeTakeFirstOrThrow(notFound);
    return reply
      .header('cache-control', 'public, max-age=31536000, immutable')
      .header('cross-origin-resource-policy', 'cross-origin')
      .type(file.contentType)
      .send(file.content);
  });
}
