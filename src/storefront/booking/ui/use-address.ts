import { useSyncExternalStore } from 'react';

// The public page's whole router: the choices so far live in the address, so that Back and a reload work.

function subscribe(onChange: () => void): () => void {
  window.addEventListener('popstate', onChange);
  return () => window.removeEventListener('popstate', onChange);
}

export function useAddress(): URL {
  return new URL(useSyncExternalStore(subscribe, () => location.href));
}

export function goTo(address: URL | string, { replace = false } = {}): void {
  history[replace ? 'replaceState' : 'pushState'](null, '', address);
  window.dispatchEvent(new PopStateEvent('popstate'));
  window.scrollTo(0, 0);
}

/** The present address with some choices made or taken back. */
export function withChoices(choices: Record<string, string | null>): URL {
  const address = new URL(location.href);
  for (const [name, value] of Object.entries(choices)) {
    if (value === null) address.searchParams.delete(name);
    else address.searchParams.set(name, value);
  }
  return address;
}

/** A link that the server wrote, on whichever host this page is served from. */
export function pathOf(url: string): string {
  return new URL(url).pathname;
}

/** Where to sign in, and then come back to the present address. */
export function signInAddress(slug: string): string {
  return `/book/${slug}/account?next=${encodeURIComponent(location.pathname + location.search)}`;
}
