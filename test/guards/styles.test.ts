import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';

const mantine = 'node_modules/@mantine/core/styles';
const classesIn = (file) => readFileSync(file, 'utf8').match(/\bm_[\da-f]{6,8}\b/g) ?? [];

function built(ending) {
  const names = readdirSync('dist/assets/staff').filter((name) => name.endsWith(ending));
  return new Set(names.flatMap((name) => classesIn(`dist/assets/staff/${name}`)));
}

test('mantine.css has the styles of every component that the staff app uses', () => {
  const [used, styled] = [built('.js'), built('.css')];
  const missing = readdirSync(mantine).filter(
    (name) =>
      name.endsWith('.layer.css') &&
      classesIn(`${mantine}/${name}`).some((each) => used.has(each) && !styled.has(each)),
  );
  expect([used.size > 100, missing]).toEqual([true, []]);
});
