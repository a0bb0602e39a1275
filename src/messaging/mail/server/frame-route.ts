import type { FastifyInstance } from 'fastify';
import { z } from 'zod';
import { AppError, notFound } from '#core/errors.ts';
import { byIdSchema } from '#core/schemas.ts';
import { sessionToken } from '#platform/http/credentials.ts';
import { inCompany, requireRight, type Scope } from '#platform/operations/scope.ts';
import type { Runtime } from '#platform/runtime.ts';
import { paragraphsOf } from '../rules/answers.ts';
import { mailFramePath } from '../schemas.ts';
import { cleanForeignHtml } from './foreign-html.ts';
import { loadMail } from './stored-mail.ts';

const querySchema = z.object({ images: z.literal('remote') });
const style = `body{margin:16px;background:#fff;color:#1f1d1b;font:15px/1.5 system-ui,sans-serif;overflow-wrap:break-word}
img{max-width:100%}pre{white-space:pre-wrap}blockquote{margin:0;padding-left:12px;border-left:3px solid #ddd}`;
/** One picture named a thousand times must not make a page of gigabytes. */
const mostPictureCharacters = 40_000_000;

/** A page of its own, because a frame filled by the app would inherit the app's policy on images. */
export function registerMailFrame(server: FastifyInstance, runtime: Runtime): void {
  server.get(`${mailFramePath}/:id`, async (request, reply) => {
    const remoteImages = querySchema.safeParse(request.query).success;
    const policy = [
      "default-src 'none'",
      "style-src 'unsafe-inline'",
      `img-src data:${remoteImages ? ' https: http:' : ''}`,
      "base-uri 'none'",
      "form-action 'none'",
      "frame-ancestors 'self'",
      'sandbox allow-popups allow-popups-to-escape-sandbox',
    ];
    // It does not apply to a sandboxed page, and Chromium warns of it.
    reply.raw.removeHeader('origin-agent-cluster');
    // First, so that a refusal may be framed too.
    reply.headers({
      'content-security-policy': policy.join('; '),
      'x-frame-options': 'SAMEORIGIN',
      'referrer-policy': 'no-referrer',
      'cache-control': 'no-store',
    });

    const token = sessionToken(request);
    const staff = token ? await runtime.identify(runtime, token) : null;
    if (!staff) throw new AppError('UNAUTHORIZED');
    requireRight(staff, 'email.view');
    const id = byIdSchema.safeParse(request.params).data?.id;
    if (!id) throw notFound();
    const body = await inCompany(runtime, staff.companyId, staff, (scope) =>
      bodyOf(scope, id, remoteImages),
    );
    return reply
      .type('text/html; charset=utf-8')
      .send(`<!doctype html><style>${style}</style>${body}`);
  });
}

async function bodyOf(scope: Scope, id: string, remoteImages: boolean): Promise<string> {
  const { html, text } = await loadMail(scope, id);
  const pictures = await scope.db
    .selectFrom('mailAttachments')
    .select(['contentId', 'contentType', 'content'])
    .where('mailId', '=', id)
    .where('contentId', 'is not', null)
    .execute();
  let room = mostPictureCharacters;
  function pictureOf(contentId: string): string | undefined {
    const picture = pictures.find((candidate) => candidate.contentId === contentId);
    if (!picture || room <= 0) return undefined;
    const address = `data:${picture.contentType};base64,${Buffer.from(picture.content).toString('base64')}`;
    room -= address.length;
    return address;
  }
  return html === null ? paragraphsOf(text) : cleanForeignHtml(html, { remoteImages, pictureOf });
}
