import { execFileSync } from 'node:child_process';
import { mkdirSync, readFileSync, symlinkSync } from 'node:fs';
import path from 'node:path';
import { newFolder } from './folder-setup.ts';

/** Unpacks what `npm pack` makes, beside only its own dependencies, and returns the path of its command. */
export function installPackage() {
  const folder = newFolder();
  const archive = execFileSync(
    'npm',
    ['pack', '--ignore-scripts', '--offline', '--silent', '--pack-destination', folder],
    { encoding: 'utf8' },
  ).trim();
  execFileSync('tar', ['-xzf', archive], { cwd: folder });
  const { bin, dependencies } = JSON.parse(
    readFileSync(path.join(folder, 'package/package.json'), 'utf8'),
  );
  for (const name of Object.keys(dependencies)) {
    mkdirSync(path.dirname(path.join(folder, 'node_modules', name)), { recursive: true });
    symlinkSync(path.resolve('node_modules', name), path.join(folder, 'node_modules', name));
  }
  return path.join(folder, 'package', bin.daybook);
}
