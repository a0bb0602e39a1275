import { Select, Textarea, TextInput } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { Language } from '#core/languages.ts';
import { type Sending, sendingSchema } from '#core/schemas.ts';
import { newIdempotencyKey } from '#kit/api/api.ts';
import { FormSheet } from '#kit/form/form-sheet.tsx';
import { useSchemaForm } from '#kit/form/use-schema-form.ts';
import { toastSaved } from '#kit/page/toasts.ts';
import { useSession } from '#kit/session/use-session.ts';
import { languageOptions } from './list-selects.tsx';

type Props = {
  id: string;
  email?: string | null;
  languages: readonly Language[];
  words: Record<'action' | 'submit' | 'message' | 'done', string>;
  send: (sending: Sending, options: { context: { idempotencyKey: string } }) => Promise<unknown>;
  onClose: () => void;
  children?: ReactNode;
};

/** Sends a record's PDF by email, with a few words. */
export function SendDialog({
  id,
  email,
  languages,
  words,
  send,
  onClose,
  children,
}: Props): ReactNode {
  const { t } = useTranslation();
  const { company } = useSession();
  const [idempotencyKey] = useState(newIdempotencyKey);
  const form = useSchemaForm<Sending, unknown>({
    schema: sendingSchema,
    values: { id, email: email ?? '', language: company.defaultLanguage, message: null },
    save: (values) => send(values, { context: { idempotencyKey } }),
    onSaved() {
      toastSaved(words.done);
      onClose();
    },
  });
  return (
    <FormSheet
      kind="dialog"
      form={form}
      title={words.action}
      submitLabel={words.submit}
      onClose={onClose}
    >
      {children}
      <TextInput
        data-autofocus
        required
        type="email"
        label={t('fields.email')}
        {...form.field('email')}
      />
      {languages.length > 1 && (
        <Select
          label={t('language')}
          data={languageOptions(languages)}
          {...form.field('language')}
        />
      )}
      <Textarea autosize minRows={2} label={words.message} {...form.field('message')} />
    </FormSheet>
  );
}
