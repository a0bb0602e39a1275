// The API on port 3001, behind Vite on 3000. tsx restarts both when server code changes.
import { existsSync, mkdirSync } from 'node:fs';
import { createServer } from 'vite';
import { router } from '#app/server/router.ts';
import { serve } from '#app/server/serve.ts';
import { browserConfig } from './browser-config.ts';

const host = '127.0.0.1';
const api = `http://${host}:3001`;

if (existsSync('.env')) process.loadEnvFile('.env');
process.env.PUBLIC_URL ??= `http://${host}:3000`;
mkdirSync('dist/assets', { recursive: true });
await serve({ host, port: 3001, dataFolder: 'data', demo: process.argv.includes('--demo') });

const config = browserConfig(router);
const vite = await createServer({
  ...config,
  server: {
    host,
    port: 3000,
    strictPort: true,
    watch: { ignored: ['**/data/**'] },
    fs: { deny: ['.env', '**/data/**', '**/.git/**'] },
    proxy: {
      '/api': { target: api },
      '/healthz': { target: api },
      '/images': { target: api },
      '/ws': { target: api, ws: true },
    },
  },
  optimizeDeps: { entries: ['src/app/*/index.html'] },
  plugins: [
    config.plugins,
    {
      name: 'pages',
      configureServer(server): void {
        server.middlewares.use((request, _response, next) => {
          if (request.headers.accept?.includes('text/html') && !request.url?.startsWith('/api/')) {
            request.url = `/src/app/${request.url?.startsWith('/book/') ? 'public' : 'staff'}/index.html`;
          }
          next();
        });
      },
    },
  ],
});
await vite.listen();
console.log(`Open ${process.env.PUBLIC_URL} for hot reload.`);
