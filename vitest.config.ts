import { defineConfig } from 'vitest/config';

const databaseTests = [
  'src/**/server/*.test.ts',
  'src/platform/**/*.test.ts',
  'src/lifecycle/demo/*.test.ts',
  'test/database/*.test.ts',
];
const serverOnlyTests = ['src/**/*.race.test.ts', 'test/cluster/*.test.ts'];

// Without isolation a worker opens its database once. Tests stay apart by each having a company.
const shared = { isolate: false, testTimeout: 90_000, hookTimeout: 90_000 };

export default defineConfig({
  test: {
    maxWorkers: 2,
    globalSetup: 'test/support/folder-setup.ts',
    projects: [
      {
        test: {
          ...shared,
          name: 'unit',
          include: ['src/**/*.test.ts', 'test/{guards,command}/*.test.ts'],
          exclude: databaseTests,
        },
      },
      {
        test: {
          ...shared,
          name: 'embedded',
          include: databaseTests,
          exclude: serverOnlyTests,
          sequence: { groupOrder: 1 },
        },
      },
      {
        test: {
          ...shared,
          name: 'server',
          include: [...databaseTests, ...serverOnlyTests],
          globalSetup: 'test/support/postgres-setup.ts',
          setupFiles: 'test/support/skip-setup.ts',
          sequence: { groupOrder: 2 },
        },
      },
    ],
  },
});
