import {
  Anchor,
  Badge,
  Button,
  FileButton,
  Group,
  Image,
  Input,
  Stack,
  Text,
  Textarea,
} from '@mantine/core';
import { IconCamera } from '@tabler/icons-react';
import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useRef } from 'react';
import { useTranslation } from 'react-i18next';
import { api, client } from '#kit/api/api.ts';
import { FailureAlert } from '#kit/form/failure-alert.tsx';
import { acceptedImages } from '#kit/form/image-field.tsx';
import { FormSection } from '#kit/form/layout.tsx';
import { useLeaveGuard } from '#kit/form/leave-guard.ts';
import { useSchemaForm } from '#kit/form/use-schema-form.ts';
import { DeleteButton } from '#kit/page/delete-button.tsx';
import { Loaded } from '#kit/page/loaded.tsx';
import { useSession } from '#kit/session/use-session.ts';
import { useLocalTime } from '#organisation/locations/ui/current-location.tsx';
import { type NewTreatmentNote, newTreatmentNoteSchema, type TreatmentNote } from '../schemas.ts';

/** This visit's notes, and under them those of the customer's earlier visits. */
export function TreatmentNotes({ appointmentId }: { appointmentId: string }): ReactNode {
  const { t } = useTranslation('appointments');
  const { can } = useSession();
  const query = useQuery(api.appointments.notes.queryOptions({ input: { id: appointmentId } }));
  return (
    <FormSection title={t('notes.title')} hint={t('notes.hint')}>
      {can('calendar.edit') && <NoteForm appointmentId={appointmentId} />}
      <Loaded query={query}>
        {({ data }) =>
          data.map((note) => (
            <Note key={note.id} note={note} isEarlier={note.appointmentId !== appointmentId} />
          ))
        }
      </Loaded>
    </FormSection>
  );
}

function Note({ note, isEarlier }: { note: TreatmentNote; isEarlier: boolean }): ReactNode {
  const { t } = useTranslation('appointments');
  const { user, can } = useSession();
  const localTime = useLocalTime();
  const photoUrl = `/api/v1/appointments/${note.appointmentId}/treatment-notes/${note.id}/photo`;

  return (
    <Stack component="article" className="surface" p="sm" gap={6}>
      <Group gap="xs">
        <Text size="xs" c="dimmed">
          {note.authorName} · {localTime(note.createdAt, 'date')}
        </Text>
        {isEarlier && <Badge color="gray">{t('notes.earlier')}</Badge>}
        {can('calendar.edit') && (user.admin || user.id === note.authorId) && (
          <DeleteButton
            question={t('notes.deleteQuestion')}
            consequence={t('notes.deleteConsequence')}
            onDelete={() =>
              client.appointments.deleteNote({ id: note.appointmentId, noteId: note.id })
            }
          />
        )}
      </Group>
      {note.text && (
        <Text size="sm" style={{ whiteSpace: 'pre-wrap' }}>
          {note.text}
        </Text>
      )}
      {note.hasPhoto && (
        <Anchor href={photoUrl} target="_blank" mr="auto">
          <Image
            src={photoUrl}
            alt={t('notes.photo')}
            h={140}
            w="auto"
            radius="md"
            loading="lazy"
          />
        </Anchor>
      )}
    </Stack>
  );
}

function NoteForm({ appointmentId }: { appointmentId: string }): ReactNode {
  const { t } = useTranslation('appointments');
  const resetPicker = useRef<() => void>(null);
  const blank: NewTreatmentNote = { id: appointmentId, text: '', file: undefined };
  const form = useSchemaForm({
    schema: newTreatmentNoteSchema,
    values: blank,
    async save(values): Promise<void> {
      await client.appointments.addNote(values);
      form.setValues(blank);
      resetPicker.current?.();
    },
  });
  useLeaveGuard(form);
  return (
    <form noValidate onSubmit={form.submit}>
      <Stack gap="xs">
        <FailureAlert failure={form.failure} />
        <Textarea
          autosize
          minRows={2}
          aria-label={t('notes.new')}
          placeholder={t('notes.placeholder')}
          {...form.field('text')}
        />
        <Group justify="space-between" wrap="nowrap">
          <FileButton
            accept={acceptedImages}
            resetRef={resetPicker}
            onChange={(file) => form.set('file', file ?? undefined)}
          >
            {(props) => (
              <Button {...props} variant="default" size="xs" leftSection={<IconCamera size={14} />}>
                {form.values.file?.name ?? t('notes.attach')}
              </Button>
            )}
          </FileButton>
          <Button type="submit" variant="light" size="xs" flex="none" loading={form.isSaving}>
            {t('notes.add')}
          </Button>
        </Group>
        {form.errorAt('file') && <Input.Error>{form.errorAt('file')}</Input.Error>}
      </Stack>
    </form>
  );
}
