import { startPostgres } from './postgres.ts';
import { findPostgres, reportMissing } from './programs.ts';

export default async function setUp(project) {
  project.provide('postgres', 'missing');
  if (!findPostgres())
    return reportMissing('Install PostgreSQL 15 or later (on Debian: apt-get install postgresql).');
  const { url, stop } = await startPostgres();
  project.provide('postgres', url);
  return stop;
}
