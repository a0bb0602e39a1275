import { expect, test } from 'vitest';
import { screens } from '#test/support/screens.ts';

const groups = import.meta.glob('/src/app/staff/screens/*.ts', {
  eager: true,
  query: '?raw',
  import: 'default',
});

test('the browser test opens every route of the staff app', () => {
  const routes = Object.values(groups).flatMap((source) =>
    Array.from(source.matchAll(/\bpath: '([^']+)'/g), ([, path]) => path),
  );
  const opened = new Set(Object.keys(screens).map((address) => address.split('?')[0]));
  expect(routes).toContain('/calendar');
  expect(routes.filter((path) => !opened.has(path))).toEqual([]);
});
