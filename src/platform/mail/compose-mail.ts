import { toPlainText } from '#core/rich-text.ts';
import { escapeHtml, labelled } from '#core/text.ts';

/** A message as plain text in parts, so that no caller writes HTML. */
export type MailContent = {
  language: string;
  heading: string;
  paragraphs: string[];
  facts?: Array<{ label: string; value: string }>;
  action?: { label: string; url: string };
};

type Body = { text: string; html: string };
type Frame = Pick<MailContent, 'language' | 'action'>;

export function composeMail({ heading, paragraphs, facts = [], ...frame }: MailContent): Body {
  const text = [
    heading,
    ...paragraphs,
    facts.map(({ label, value }) => labelled(label, value, frame.language)).join('\n'),
  ];
  const rows = facts.map(
    ({ label, value }) =>
      `<tr><td style="padding:4px 16px 4px 0;color:#636b74;vertical-align:top">${escapeHtml(label)}</td><td style="padding:4px 0">${escapeHtml(value)}</td></tr>`,
  );
  const html = [
    `<h1 style="margin:0 0 12px;font-size:20px">${escapeHtml(heading)}</h1>`,
    ...paragraphs.map((paragraph) => `<p>${escapeHtml(paragraph)}</p>`),
    rows.length > 0 && `<table role="presentation">${rows.join('')}</table>`,
  ];
  return inFrame(frame, {
    text: text.filter(Boolean).join('\n\n'),
    html: html.filter(Boolean).join('\n'),
  });
}

/** `html` is rich text that has been through `cleanRichText`. */
export function composeRichMail({ html, ...frame }: Frame & { html: string }): Body {
  return inFrame(frame, { html, text: toPlainText(html) });
}

function inFrame({ language, action }: Frame, body: Body): Body {
  const text = [body.text, action && labelled(action.label, action.url, language)];
  const html = [
    `<!doctype html><html lang="${escapeHtml(language)}"><body style="margin:0;padding:24px;background:#f7f6f4;font:15px/1.5 system-ui,sans-serif;color:#1f1d1b">`,
    '<div style="max-width:520px;margin:auto;padding:28px;background:#fff;border:1px solid #e7e4df;border-radius:12px">',
    body.html,
    action &&
      `<p style="margin:24px 0 0"><a href="${escapeHtml(action.url)}" style="display:inline-block;padding:10px 18px;border-radius:8px;background:#0f6b5c;color:#fff;text-decoration:none">${escapeHtml(action.label)}</a></p>`,
    '</div></body></html>',
  ];
  return { text: `${text.filter(Boolean).join('\n\n')}\n`, html: html.filter(Boolean).join('\n') };
}
