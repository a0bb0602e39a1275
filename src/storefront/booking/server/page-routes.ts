import type { FastifyInstance, FastifyReply } from 'fastify';
import { toPlainText } from '#core/rich-text.ts';
import { escapeHtml } from '#core/text.ts';
import { readCompany } from '#organisation/company/server/read-company.ts';
import { sendPage } from '#platform/http/pages.ts';
import { guest, inCompany, type Scope } from '#platform/operations/scope.ts';
import type { Runtime } from '#platform/runtime.ts';
import { readPageSettings } from '#storefront/page-settings/server/page-settings.ts';
import { findPublicCompany } from './public-operation.ts';

// Runs on the company's own site. It follows only the frames that the embed code made.
const embedScript = `(() => {
  const frames = () => [...document.querySelectorAll('iframe[data-daybook]')];
  addEventListener('message', ({ source, data }) => {
    const frame = frames().find(({ contentWindow }) => contentWindow === source);
    if (!frame) return;
    if (data?.daybook === 'height') frame.style.height = Number(data.height) + 'px';
    if (data?.daybook === 'moved' && frame.getBoundingClientRect().top < 0) frame.scrollIntoView();
  });
  for (const frame of frames()) frame.contentWindow?.postMessage({ daybook: 'measure' }, '*');
})();
`;

export function registerPublicPage(server: FastifyInstance, runtime: Runtime): void {
  server.get('/embed.js', (_request, reply) =>
    reply
      .header('cache-control', 'public, max-age=3600')
      .header('cross-origin-resource-policy', 'cross-origin')
      .type('text/javascript')
      .send(embedScript),
  );
  for (const path of ['/book/:slug', '/book/:slug/*']) {
    server.get<{ Params: { slug: string; '*'?: string } }>(path, async (request, reply) => {
      allowFraming(reply);
      const company = await findPublicCompany(runtime, request.params.slug);
      if (!company) return sendPage(reply.status(404), 'public');
      if (company.slug !== request.params.slug)
        return reply.redirect(request.url.replace(/^\/[^/]+\/[^/?]+/, `/book/${company.slug}`));
      // An address with a second part holds a private token.
      if (company.hidden || request.params['*']?.includes('/'))
        reply.header('x-robots-tag', 'noindex');
      const head = await inCompany(runtime, company.id, guest, writeHead);
      return sendPage(reply, 'public', (html) => html.replace(/<title>.*<\/title>/, () => head));
    });
  }
}

/** Every other answer keeps the headers that forbid it. */
function allowFraming(reply: FastifyReply): void {
  const policy = String(reply.raw.getHeader('content-security-policy'));
  reply.raw.removeHeader('x-frame-options');
  reply.raw.setHeader('content-security-policy', policy.replace(/;?frame-ancestors[^;]*/, ''));
  reply.raw.setHeader('cross-origin-resource-policy', 'cross-origin');
}

/** The title and the link preview, for programs that run no script. */
async function writeHead(scope: Scope): Promise<string> {
  const { name, description, logoId, bookingUrl } = await readCompany(scope);
  const { headline, welcome, color } = await readPageSettings(scope);
  const title = [name, headline].filter(Boolean).join(' · ');
  const about = toPlainText(description ?? welcome ?? '')
    .replaceAll(/\s+/g, ' ')
    .slice(0, 300);
  const tags = {
    description: about,
    'theme-color': color,
    'og:type': 'website',
    'og:title': title,
    'og:description': about,
    'og:url': bookingUrl,
    'og:image': logoId && `${scope.settings.publicUrl}/images/${logoId}`,
  };
  const lines = Object.entries(tags).map(([key, value]) =>
    value
      ? `<meta ${key.startsWith('og:') ? 'property' : 'name'}="${key}" content="${escapeHtml(value)}" />`
      : '',
  );
  return `<title>${escapeHtml(title)}</title>${lines.join('')}`;
}
