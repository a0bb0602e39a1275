import { importFile } from '#lifecycle/imports/server/start-import.ts';
import type { Runtime, Staff } from '#platform/runtime.ts';

const list = [
  'Name;Mobile;Email;Birthday',
  'Vera Zalai;06 20 555 0171;vera.zalai@example.com;1991.04.12.',
  'Zsolt Vida;205550172;;',
  'Zita Varga;;zita.varga(at)example.com;',
];

/** One that has finished, with a skipped row to look at. It takes transactions of its own. */
export async function seedImport(runtime: Runtime, owner: Staff): Promise<void> {
  const file = new File([list.join('\n')], 'wedding-fair.csv');
  await importFile(runtime, owner, 'customers', { file }, 'en-US');
}
