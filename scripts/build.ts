// Builds the command and the two browser apps into dist.
import { createHash } from 'node:crypto';
import {
  copyFileSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { brotliCompressSync, constants, gzipSync } from 'node:zlib';
import { build as bundle } from 'esbuild';
import { build, type Rolldown } from 'vite';
import { publicRouter, router } from '#app/server/router.ts';
import { languages } from '#core/languages.ts';
import { browserConfig } from './browser-config.ts';

// Left to itself, the bundler makes a file of each shared icon and helper: 150 requests for one screen.
const staffChunks: Rolldown.CodeSplittingGroup[] = [
  // The entry awaits its words, so neither may share a file with what the other imports.
  { name: 'words', test: /core\/messages\/en/, priority: 1 },
  { name: 'app', test: (id) => !/(main\.tsx|\.html)$/.test(id), tags: ['$initial'] },
  // With all that it imports, so that the first screen does not wait for forms and tables.
  { name: 'home', test: /insights\/home\/ui\/.*\.tsx$/ },
  { name: 'icons', test: /@tabler/ },
  { name: 'shared', minShareCount: 12 },
];

rmSync('dist', { recursive: true, force: true });

await bundle({
  entryPoints: {
    cli: 'src/app/cli.ts',
    'workbook-process': 'src/lifecycle/imports/server/files/workbook-process.ts',
  },
  outdir: 'dist',
  bundle: true,
  platform: 'node',
  format: 'esm',
  target: 'node20',
  packages: 'external',
});

// Built apart, so that the public page can share no chunk with the staff app.
for (const [name, routes] of Object.entries({ staff: router, public: publicRouter })) {
  await build({
    ...browserConfig(routes),
    build: {
      emptyOutDir: false,
      assetsDir: `assets/${name}`,
      // The content security policy allows no inline font.
      assetsInlineLimit: (file) => file.endsWith('.svg'),
      reportCompressedSize: false,
      chunkSizeWarningLimit: 1200,
      rolldownOptions: {
        input: `src/app/${name}/index.html`,
        checks: { pluginTimings: false },
        output: { codeSplitting: { groups: name === 'staff' ? staffChunks : [] } },
      },
    },
  });
  renameSync(`dist/src/app/${name}/index.html`, `dist/${name}.html`);
}
rmSync('dist/src', { recursive: true });
copyFileSync('src/app/icon.svg', 'dist/assets/icon.svg');

const staffFiles = readdirSync('dist/assets/staff')
  .filter((name) => !/^inter-(?!latin)/.test(name))
  .map((name) => `/assets/staff/${name}`);
const languageOf = (file: string): string | undefined =>
  languages.find((language) => file.startsWith(`/assets/staff/${language.slice(0, 2)}-`));
const filesIn = (language?: string): string[] =>
  staffFiles.filter((file) => languageOf(file) === language);
await bundle({
  entryPoints: ['src/app/staff/offline/service-worker.js'],
  outdir: 'dist',
  define: {
    FILES: JSON.stringify(filesIn()),
    WORDS: JSON.stringify(
      Object.fromEntries(languages.map((language) => [language, filesIn(language)])),
    ),
    VERSION: JSON.stringify(
      createHash('sha256').update(staffFiles.join()).digest('hex').slice(0, 12),
    ),
  },
});

for (const name of readdirSync('dist/assets', { recursive: true, encoding: 'utf8' })) {
  if (!/\.(js|css)$/.test(name)) continue;
  const file = `dist/assets/${name}`;
  const content = readFileSync(file);
  writeFileSync(`${file}.gz`, gzipSync(content, { level: 9 }));
  writeFileSync(
    `${file}.br`,
    brotliCompressSync(content, { params: { [constants.BROTLI_PARAM_QUALITY]: 9 } }),
  );
}
