import type { OpenAPI } from '@orpc/openapi';
import { groupBy, isRecord } from '#core/collections.ts';
import { escapeHtml } from '#core/text.ts';
import { operationsOf } from './openapi.ts';

const style = `
:root{color-scheme:light dark}body{background:Canvas;color:CanvasText;font:15px/1.5 system-ui,sans-serif;max-width:60rem;margin:2rem auto;padding:0 1rem}
details{border-top:1px solid #8884;padding:.6rem 0}summary{cursor:pointer}h3{font-size:.9rem;margin:.8rem 0 .2rem}
code,pre{font:13px/1.5 ui-monospace,monospace}pre{background:#8881;padding:.75rem;border-radius:6px;margin:0;white-space:pre-wrap}
b{display:inline-block;width:4rem}nav a{margin-right:.75rem;display:inline-block;padding:.2rem 0}`;

/** The OpenAPI document as one page with no script and no outside asset. */
export function renderApiDocs(document: OpenAPI.Document): string {
  const groups = [
    ...groupBy(operationsOf(document), ({ operation }) => escapeHtml(operation.tags?.[0] ?? '')),
  ];
  const links = groups.map(([tag]) => `<a href="#${tag}">${tag}</a>`);
  const sections = groups.map(
    ([tag, operations]) =>
      `<h2 id="${tag}">${tag}</h2>${operations.map(({ method, path, operation }) => renderOperation(method, path, operation)).join('')}`,
  );
  return `<!doctype html><html lang="en"><meta charset="utf-8"><meta name="viewport" content="width=device-width">
<title>Daybook API</title><style>${style}</style><main><h1>Daybook API</h1>
<p>${escapeHtml(document.info.description ?? '')} The base is <code>/api/v1</code>, and <a href="/api/v1/openapi.json">openapi.json</a> has every detail.</p>
<nav>${links.join(' ')}</nav>${sections.join('')}</main></html>`;
}

function renderOperation(method: string, path: string, operation: OpenAPI.OperationObject): string {
  const parameters = (operation.parameters ?? []).flatMap((parameter) =>
    'name' in parameter
      ? [
          `${parameter.name}${parameter.required ? '' : '?'} (${parameter.in}): ${outline(parameter.schema, '')}`,
        ]
      : [],
  );
  const [status, response] = Object.entries(operation.responses ?? {})[0] ?? [];
  const parts = [
    ['Parameters', parameters.join('\n')],
    ['Body', bodyOutline(operation.requestBody)],
    [`Response ${status}`, bodyOutline(response)],
  ].map(([title, text]) => (text ? `<h3>${title}</h3><pre>${escapeHtml(text)}</pre>` : ''));
  return `<details><summary><code><b>${method.toUpperCase()}</b>${escapeHtml(path)}</code> ${escapeHtml(operation.summary ?? '')}</summary>
<p>${escapeHtml(operation.description ?? '')}</p>${parts.join('')}</details>`;
}

function bodyOutline(body: unknown): string {
  const [media] = isRecord(body) && isRecord(body.content) ? Object.values(body.content) : [];
  return isRecord(media) ? outline(media.schema, '') : '';
}

/** A JSON schema in the shorthand of TypeScript. */
function outline(schema: unknown, indent: string): string {
  if (!isRecord(schema)) return 'any';
  if (Array.isArray(schema.anyOf))
    return schema.anyOf.map((option) => outline(option, indent)).join(' | ');
  if (Array.isArray(schema.enum))
    return schema.enum.map((value) => JSON.stringify(value)).join(' | ');
  if ('const' in schema) return JSON.stringify(schema.const);
  if (schema.type === 'array') return `[${outline(schema.items, indent)}]`;
  if (isRecord(schema.properties)) {
    const required: unknown[] = Array.isArray(schema.required) ? schema.required : [];
    const lines = Object.entries(schema.properties).map(([name, field]) => {
      const note =
        isRecord(field) && typeof field.description === 'string' ? `  // ${field.description}` : '';
      return `${indent}  ${name}${required.includes(name) ? '' : '?'}: ${outline(field, `${indent}  `)}${note}\n`;
    });
    return `{\n${lines.join('')}${indent}}`;
  }
  const name = schema.format ?? schema.type;
  return typeof name === 'string' ? name : 'any';
}
