import { escapeHtml } from '#core/text.ts';

/** For a company's own site. Without its script, the frame keeps this height and scrolls. */
export function embedCode(bookingUrl: string, title: string): string {
  return [
    `<iframe data-daybook src="${bookingUrl}" title="${escapeHtml(title)}" style="width:100%;height:720px;border:0"></iframe>`,
    `<script async src="${new URL('/embed.js', bookingUrl).href}"></script>`,
  ].join('\n');
}
