import type { FastifyInstance } from 'fastify';
import { z } from 'zod';
import { AppError } from '#core/errors.ts';
import { idSchema } from '#core/schemas.ts';
import { escapeHtml } from '#core/text.ts';
import { readCompany } from '#organisation/company/server/read-company.ts';
import { requestLanguage } from '#platform/http/error-body.ts';
import { guest, inCompany } from '#platform/operations/scope.ts';
import type { Runtime } from '#platform/runtime.ts';
import {
  findSubscriber,
  testToken,
  translator,
  unsubscribe,
  unsubscribePath,
} from './unsubscribe.ts';

const paramsSchema = z.object({ companyId: idSchema, token: z.string() });
const style = `body{max-width:28rem;margin:15vh auto;padding:1rem;font:16px/1.5 system-ui,sans-serif}
h1{font-size:1.4rem}button{min-height:44px;padding:0 1.25rem;border:0;border-radius:8px;background:#0f6b5c;color:#fff;font:inherit;cursor:pointer}`;

type View = { name: 'ask' | 'done' | 'test' | 'unknown'; company?: string };

/** RFC 8058: a POST unsubscribes, with no cookie and no redirect. A GET only asks, because scanners follow links. */
export async function registerUnsubscribe(
  parent: FastifyInstance,
  runtime: Runtime,
): Promise<void> {
  await parent.register(async (server) => {
    server.removeAllContentTypeParsers();
    server.addContentTypeParser('*', { parseAs: 'buffer' }, (_request, _body, done) => done(null));
    server.route({
      method: ['GET', 'POST'],
      url: `${unsubscribePath}/:companyId/:token`,
      async handler(request, reply) {
        const { name, company = '' } = await answer(
          runtime,
          request.params,
          request.method === 'POST',
        );
        const language = requestLanguage(request);
        const translate = translator(language);
        const t = (key: Parameters<typeof translate>[0]): string =>
          escapeHtml(translate(key, { company }));
        const form = `<form method="post"><button>${t('footer.leave')}</button></form>`;
        return reply
          .status(name === 'unknown' ? 404 : 200)
          .header('cache-control', 'no-store')
          .type('text/html; charset=utf-8').send(`<!doctype html><html lang="${language}">
<meta name="viewport" content="width=device-width, initial-scale=1"><meta name="color-scheme" content="light dark">
<meta name="robots" content="noindex"><link rel="icon" href="/assets/icon.svg">
<title>${t(`page.${name}.title`)}</title><style>${style}</style>
<main><h1>${t(`page.${name}.title`)}</h1><p>${t(`page.${name}.text`)}</p>${name === 'ask' ? form : ''}</main></html>`);
      },
    });
  });
}

async function answer(runtime: Runtime, params: unknown, isConfirmed: boolean): Promise<View> {
  const link = paramsSchema.safeParse(params).data;
  if (!link) return { name: 'unknown' };
  if (link.token === testToken) return { name: 'test' };
  try {
    return await inCompany(runtime, link.companyId, guest, async (scope) => {
      const subscriber = await findSubscriber(scope, link.token);
      if (isConfirmed) await unsubscribe(scope, subscriber);
      return { name: isConfirmed ? 'done' : 'ask', company: (await readCompany(scope)).name };
    });
  } catch (error) {
    if (error instanceof AppError && error.code === 'NOT_FOUND') return { name: 'unknown' };
    throw error;
  }
}
