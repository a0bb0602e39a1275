import { AppError, invalidField, notFound } from '#core/errors.ts';
import { type Done, done } from '#core/schemas.ts';
import { deleteFile, readFile, storeImage } from '#platform/files/images.ts';
import { recordChange, type Subject } from '#platform/operations/changes.ts';
import { isSelf, type Scope, type StaffScope } from '#platform/operations/scope.ts';
import { isVisible } from '#scheduling/availability/server/own-calendar.ts';
import type { Appointment, NewTreatmentNote, TreatmentNote } from '../schemas.ts';
import { readAppointment } from './read-appointments.ts';

const noteSubject: Subject = {
  name: 'treatmentNote',
  message: 'TREATMENT_NOTES',
  audience: 'calendar.view',
};
const mostListed = 100;
const photoSize = 1600;

type NoteKey = { id: string; noteId: string };

/** This visit's notes and those of the customer's earlier visits, latest first. */
export async function listTreatmentNotes(
  scope: Scope,
  { id }: { id: string },
): Promise<{ data: TreatmentNote[] }> {
  const { customerId, start } = await readAppointment(scope, { id });
  const data = await scope.db
    .selectFrom('treatmentNotes as note')
    .innerJoin('appointments', 'appointments.id', 'note.appointmentId')
    .innerJoin('employees', 'employees.id', 'note.authorId')
    .select([
      'note.id',
      'note.appointmentId',
      'note.text',
      'note.authorId',
      'employees.name as authorName',
      'note.createdAt',
    ])
    .select((eb) => eb('note.imageId', 'is not', null).$castTo<boolean>().as('hasPhoto'))
    .where((eb) =>
      eb.or([
        eb('appointments.id', '=', id),
        ...(customerId ? [eb('customerId', '=', customerId).and('startsAt', '<', start)] : []),
      ]),
    )
    .where(isVisible(scope))
    .orderBy('startsAt', 'desc')
    .orderBy('note.position', 'desc')
    .limit(mostListed)
    .execute();
  return { data };
}

export async function addTreatmentNote(
  scope: StaffScope,
  { id: appointmentId, text, file }: NewTreatmentNote,
): Promise<{ id: string }> {
  const appointment = await readAppointment(scope, { id: appointmentId });
  if (!text && !file) throw invalidField('text', 'required');
  const imageId = file && (await storeImage(scope, file, { size: photoSize, isPrivate: true }));
  const note = await scope.db
    .insertInto('treatmentNotes')
    .values({
      appointmentId,
      text,
      imageId,
      authorId: scope.actor.id,
      createdAt: scope.now.toISOString(),
    })
    .returning('id')
    .executeTakeFirstOrThrow();
  await recordNote(scope, 'created', note.id, appointment);
  return note;
}

export async function readTreatmentPhoto(scope: Scope, key: NoteKey): Promise<File> {
  const { imageId } = await readNote(scope, key);
  if (!imageId) throw notFound();
  return readFile(scope, imageId);
}

/** Only its author or an Admin may. */
export async function deleteTreatmentNote(scope: StaffScope, key: NoteKey): Promise<Done> {
  const { appointment, authorId, imageId } = await readNote(scope, key);
  if (!isSelf(scope.actor, authorId) && !scope.actor.isAdmin) throw new AppError('FORBIDDEN');
  await scope.db.deleteFrom('treatmentNotes').where('id', '=', key.noteId).execute();
  await deleteFile(scope, imageId);
  await recordNote(scope, 'deleted', key.noteId, appointment);
  return done;
}

export async function deleteNotesOf(scope: Scope, appointmentId: string): Promise<void> {
  const notes = await scope.db
    .deleteFrom('treatmentNotes')
    .where('appointmentId', '=', appointmentId)
    .returning('imageId')
    .execute();
  for (const { imageId } of notes) await deleteFile(scope, imageId);
}

async function readNote(
  scope: Scope,
  { id, noteId }: NoteKey,
): Promise<{ appointment: Appointment; authorId: string; imageId: string | null }> {
  const appointment = await readAppointment(scope, { id });
  const note = await scope.db
    .selectFrom('treatmentNotes')
    .select(['authorId', 'imageId'])
    .where('id', '=', noteId)
    .where('appointmentId', '=', id)
    .executeTakeFirstOrThrow(notFound);
  return { ...note, appointment };
}

/** The text stays out of the change record, so that deleting a note really removes it. */
function recordNote(
  scope: Scope,
  verb: string,
  id: string,
  { customerId, items }: Appointment,
): Promise<void> {
  return recordChange(scope, noteSubject, {
    verb,
    id,
    customerId,
    employeeIds: items.map((item) => item.employeeId),
  });
}
