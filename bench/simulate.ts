// A long run of the simulation: npm run simulate -- [--operations N] [--kills N] [--seed N] [--embedded]
import { parseArgs } from 'node:util';
import setUpFolder from '#test/support/folder-setup.ts';
import { createDatabase, startPostgres } from '#test/support/postgres.ts';
import { simulate } from '#test/support/simulation.ts';

const { values } = parseArgs({
  options: {
    operations: { type: 'string', default: '100000' },
    kills: { type: 'string', default: '50' },
    seed: { type: 'string', default: '1' },
    embedded: { type: 'boolean', default: false },
  },
});

const removeFolder = setUpFolder();
const postgres = values.embedded ? undefined : await startPostgres();
try {
  const { counts, faults, check } = await simulate({
    databaseUrl: postgres && (await createDatabase(postgres.url)),
    operations: Number(values.operations),
    kills: Number(values.kills),
    seed: Number(values.seed),
    onKill: ({ kills, sent }) => console.log(`Kill ${kills + 1}, at operation ${sent}`),
  });
  console.log(counts);
  console.log([...faults, check.stdout + check.stderr].join('\n'));
  process.exitCode = faults.length > 0 || check.code !== 0 ? 1 : 0;
} finally {
  await postgres?.stop();
  removeFolder();
}
