import type { FastifyInstance } from 'fastify';
import { pickLanguage } from '#core/languages.ts';
import { escapeHtml } from '#core/text.ts';
import type { Runtime } from '#platform/runtime.ts';
import { createTranslator } from '#platform/translate.ts';
import { smsMessages } from '../messages/all.ts';
import { pairingPagePath, phoneApiPath } from './devices.ts';

const translator = createTranslator(smsMessages);

// Plain http has no clipboard interface, so it copies the selection.
const script = `document.getElementById('token').value = location.hash.slice(1);
for (const button of document.querySelectorAll('button')) {
  button.addEventListener('click', () => {
    button.previousElementSibling.select();
    if (document.execCommand('copy')) button.textContent = button.dataset.done;
  });
}`;

const style = `body{max-width:30rem;margin:auto;padding:1rem;font:16px/1.5 system-ui,sans-serif}
li{margin:.5rem 0}label{font-weight:600}div{display:flex;gap:.5rem;margin-bottom:1rem}
input,button{min-height:44px;padding:0 .75rem;border:1px solid #888;border-radius:8px;font:inherit}
input{flex:1;min-width:0}button{border:0;background:#0f6b5c;color:#fff}`;

/** The app cannot scan a code, so the code opens this page, which has the two values to copy. */
export function registerPairingPage(server: FastifyInstance, { settings }: Runtime): void {
  server.get(`${pairingPagePath}.js`, (_request, reply) =>
    reply.type('text/javascript').send(script),
  );
  server.get<{ Querystring: { language?: string | string[] } }>(
    pairingPagePath,
    (request, reply) => {
      const language = pickLanguage([request.query.language].flat());
      const translate = translator(language);
      const t = (key: Parameters<typeof translate>[0]): string => escapeHtml(translate(key));
      const field = (id: string, label: string, value: string): string =>
        `<label for="${id}">${label}</label><div><input id="${id}" readonly value="${escapeHtml(value)}"><button type="button" data-done="${t('pairing.copied')}">${t('pairing.copy')}</button></div>`;
      return reply.type('text/html; charset=utf-8').send(`<!doctype html><html lang="${language}">
<meta name="viewport" content="width=device-width, initial-scale=1"><meta name="color-scheme" content="light dark">
<link rel="icon" href="/assets/icon.svg"><title>${t('pairing.title')}</title><style>${style}</style>
<main><h1>${t('pairing.title')}</h1>
<ol><li>${t('pairing.install')}</li><li>${t('pairing.enter')}</li><li>${t('pairing.start')}</li></ol>
${field('url', 'API URL', `${settings.publicUrl}${phoneApiPath}`)}${field('token', 'Private Token', '')}</main>
<script src="${pairingPagePath}.js"></script></html>`);
    },
  );
}
