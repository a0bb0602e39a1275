import { type AnyContractRouter, minifyContractRouter } from '@orpc/contract';
import react from '@vitejs/plugin-react';
import type { InlineConfig } from 'vite';

/** What the build and the development server share. */
export function browserConfig(router: AnyContractRouter): InlineConfig {
  const routes = JSON.stringify(minifyContractRouter(router), (key, value: unknown) => {
    if (key === 'meta') return {};
    // An operation may be called `summary` too.
    const isProse =
      key === 'summary' ? typeof value === 'string' : key === 'tags' && Array.isArray(value);
    return isProse ? undefined : value;
  });
  return {
    configFile: false,
    logLevel: 'warn',
    publicDir: false,
    plugins: [react()],
    define: { API_ROUTES: routes },
  };
}
