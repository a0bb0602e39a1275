import { spawnSync } from 'node:child_process';
import { cpSync, mkdirSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { environmentSchema } from '#platform/settings.ts';
import { newFolder } from '#test/support/folder-setup.ts';

function areaImports() {
  const imports = new Map();
  for (const file of readdirSync('src', { recursive: true }).map((name) =>
    name.replaceAll('\\', '/'),
  )) {
    if (!/\.tsx?$/.test(file) || /\.test\.|^(app|kit|platform|core)\//.test(file)) continue;
    const area = file.split('/', 2).join('/');
    const targets = Array.from(
      readFileSync(`src/${file}`, 'utf8').matchAll(/(?:from |import\()'#([\w-]+\/[\w-]+)\//g),
      (match) => match[1],
    );
    imports.set(
      area,
      new Set([...(imports.get(area) ?? []), ...targets.filter((target) => target !== area)]),
    );
  }
  return imports;
}

function findCircle(imports, trail = []) {
  for (const area of trail.length > 0 ? (imports.get(trail.at(-1)) ?? []) : imports.keys()) {
    // Floors only import downwards, so a circle stays on one.
    if (trail.length > 0 && area.split('/')[0] !== trail[0].split('/')[0]) continue;
    const circle = trail.includes(area) ? [...trail, area] : findCircle(imports, [...trail, area]);
    if (circle) return circle;
  }
  return undefined;
}

test('areas never import each other in a circle', () => {
  const imports = areaImports();
  expect(findCircle(imports)).toBeUndefined();
  imports.get('organisation/company').add('organisation/auth');
  expect(findCircle(imports)).toContain('organisation/company');
});

test('each import rule of the linter fires on a planted violation', () => {
  const folder = newFolder();
  const planted = {
    'core/upward.ts': [
      "export { lower } from '#catalogue/things/server/lower.ts';",
      'daybook(floors)',
    ],
    'catalogue/things/ui/page.ts': [
      "export { lower } from '../server/lower.ts';",
      'daybook(sides)',
    ],
    'catalogue/things/server/peek.ts': [
      "export { systemScope } from '#platform/database/system-scope.ts';",
      'daybook(system-scope)',
    ],
    'catalogue/things/server/lower.ts': [
      "import { upper } from './upper.ts';\nexport const lower = [upper];",
      'import(no-cycle)',
    ],
    'catalogue/things/server/upper.ts': [
      "import { lower } from './lower.ts';\nexport const upper = [lower];",
      'import(no-cycle)',
    ],
    'core/cast.ts': [
      'export const cast = JSON.parse("1") as number;',
      'consistent-type-assertions',
    ],
    'core/bare.ts': ['export function bare() { return 1; }', 'explicit-function-return-type'],
  };
  for (const [file, [source]] of Object.entries(planted)) {
    mkdirSync(path.dirname(path.join(folder, 'src', file)), { recursive: true });
    writeFileSync(path.join(folder, 'src', file), source);
  }
  for (const file of ['.oxlintrc.json', 'package.json', 'scripts/lint-plugin.js'])
    cpSync(file, path.join(folder, file));
  symlinkSync(path.resolve('node_modules'), path.join(folder, 'node_modules'));

  const { stdout } = spawnSync(path.resolve('node_modules/.bin/oxlint'), ['--format=json', 'src'], {
    cwd: folder,
    encoding: 'utf8',
  });
  const found = JSON.parse(stdout).diagnostics;
  const silent = Object.entries(planted).filter(
    ([file, [, rule]]) =>
      !found.some(({ filename, code }) => filename === `src/${file}` && code.includes(rule)),
  );
  expect(silent).toEqual([]);
});

test('.env.example lists exactly the settings', () => {
  const listed = Array.from(
    readFileSync('.env.example', 'utf8').matchAll(/^#? ?([A-Z_]+)=/gm),
    (match) => match[1],
  );
  expect(new Set(listed)).toEqual(new Set(Object.keys(environmentSchema.shape)));
});
