import { sql } from 'kysely';
import { type Done, done } from '#core/schemas.ts';
import { refuseWhileImporting } from '#lifecycle/imports/server/import-rows.ts';
import { readCompany } from '#organisation/company/server/read-company.ts';
import { isAnyOf } from '#platform/database/queries.ts';
import { deleteFile } from '#platform/files/images.ts';
import { lockRow } from '#platform/operations/archive.ts';
import { blankChanges, recordChange } from '#platform/operations/changes.ts';
import type { StaffScope } from '#platform/operations/scope.ts';
import { createTranslator } from '#platform/translate.ts';
import { deleteCustomer } from '#relations/customers/server/delete-customer.ts';
import { customerSubject } from '#relations/customers/server/read-customers.ts';
import { privacyMessages } from '../messages/all.ts';
import { eraseMentions } from './erase-mentions.ts';
import { findPerson } from './find-person.ts';
import { tracesOf } from './traces.ts';

const privacyWords = createTranslator(privacyMessages);

/** Her visits and sales stay as figures, under no name. It is refused for the same reasons as a deletion. */
export async function erasePerson(scope: StaffScope, { id }: { id: string }): Promise<Done> {
  const { db } = scope;
  await refuseWhileImporting(scope);
  await lockRow(scope, 'customers', id);
  const person = await findPerson(scope, id);
  if (!person.isDeleted) await deleteCustomer({ ...scope, isSilent: true }, { id });
  const nobody = privacyWords((await readCompany(scope)).defaultLanguage)('nobody');

  const photos = await db
    .selectFrom('treatmentNotes')
    .select('imageId')
    .where(isAnyOf('appointmentId', person.appointmentIds))
    .execute();
  const recordIds: string[] = [];
  for (const { table, where, erase } of tracesOf(person, nobody)) {
    if (!erase) continue;
    const statement =
      erase === 'delete'
        ? sql`delete from ${sql.table(table)} as erased`
        : sql`update ${sql.table(table)} as erased set ${erase}`;
    const { rows } = await sql<{
      id: string | null;
    }>`${statement} where ${where} returning to_jsonb(erased.*) ->> 'id' as id`.execute(db);
    recordIds.push(...rows.flatMap((row) => row.id ?? []));
  }
  for (const { imageId } of photos) await deleteFile(scope, imageId);
  await eraseMentions(scope, person, nobody, recordIds);
  await db
    .updateTable('customers')
    .set({ erasedAt: scope.now.toISOString() })
    .where(isAnyOf('id', person.ids))
    .execute();
  await blankChanges(scope, recordIds);
  await recordChange(scope, customerSubject, { verb: 'erased', id });
  return done;
}
