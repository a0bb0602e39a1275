/** In a frame, tells the embed script how tall the page is, and when another screen has opened. */
export function reportToEmbedder(): void {
  if (window.parent === window) return;
  const measure = (): void =>
    tell({ daybook: 'height', height: Math.ceil(document.body.getBoundingClientRect().height) });
  new ResizeObserver(measure).observe(document.body);
  // The script may load after this page, and then asks.
  window.addEventListener('message', ({ source }) => {
    if (source === window.parent) measure();
  });
  window.addEventListener('popstate', () => tell({ daybook: 'moved' }));
}

/** Any site may embed the page, and hears nothing but this. */
function tell(message: { daybook: string; height?: number }): void {
  window.parent.postMessage(message, '*');
}
