import { Button, FileButton, Group, Input, Stack, Text, TextInput } from '@mantine/core';
import { IconPaperclip, IconX } from '@tabler/icons-react';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { toHtml } from '#core/rich-text.ts';
import { client } from '#kit/api/api.ts';
import { refreshShown } from '#kit/api/query-client.ts';
import { ContentEditor } from '#kit/editor/content-editor.tsx';
import { FailureAlert } from '#kit/form/failure-alert.tsx';
import { FieldPair } from '#kit/form/layout.tsx';
import { mayLeave, useLeaveGuard } from '#kit/form/leave-guard.ts';
import { useSchemaForm } from '#kit/form/use-schema-form.ts';
import { Sheet, SheetBody, SheetFooter } from '#kit/page/sheet.tsx';
import { toastProblem, toastSaved } from '#kit/page/toasts.ts';
import { letterPurpose } from '#messaging/mail-templates/schemas.ts';
import { TemplateMenu } from '#messaging/mail-templates/ui/letter-fields.tsx';
import { KeywordMenu } from '#messaging/templates/ui/keyword-menu.tsx';
import {
  attachmentMegabytes,
  type DraftChanges,
  type DraftFields,
  draftFieldsSchema,
  mostAttachments,
  type Person,
  type WholeMail,
} from '../schemas.ts';
import { AddressField } from './address-field.tsx';
import { ToolButton } from './mail-actions.tsx';
import { useDraftSaving } from './use-draft-saving.ts';
import { useMailWords } from './use-mail-words.ts';

type Props = { draft: WholeMail; onClose: () => void };

const addressesOf = (people: Person[]): string[] => people.map(({ address }) => address);

/** What is typed is saved as a draft, along the way and on closing. */
export function Composer({ draft, onClose }: Props): ReactNode {
  const { t } = useTranslation(['mail', 'core']);
  const { size } = useMailWords();
  const { id } = draft;
  const [stored, setStored] = useState(draft);
  const [showsCopies, setShowsCopies] = useState(draft.cc.length + draft.bcc.length > 0);
  const form = useSchemaForm<DraftFields, void>({
    schema: draftFieldsSchema,
    values: {
      to: addressesOf(draft.to),
      cc: addressesOf(draft.cc),
      bcc: addressesOf(draft.bcc),
      subject: draft.subject,
      content: draft.content ?? '',
    },
    async save(): Promise<void> {
      const { rejected } = await inTurn((revision) => client.mail.send(changes(revision)));
      if (rejected.length > 0)
        toastProblem(t('composer.partly', { addresses: rejected.join(', ') }));
      else toastSaved(t('composer.sent'));
    },
    onSaved: onClose,
  });
  useLeaveGuard(form);
  const { values, failure } = form;
  const { state, inTurn, isUnsaved } = useDraftSaving(draft, form);

  function changes(revision?: number): DraftChanges {
    // A warning of a colleague's change is given once.
    return { ...values, id, revision: failure?.is('STALE_RECORD') ? undefined : revision };
  }

  const finish = (work: () => Promise<unknown>): void =>
    form.run(async () => {
      await work();
      form.forgetChanges();
      onClose();
      void refreshShown();
    });
  const save = (): void =>
    finish(async () => {
      await inTurn((revision) => client.mail.updateDraft(changes(revision)));
      toastSaved(t('composer.saved'));
    });

  async function close(): Promise<void> {
    // After a failure, saving may be what fails, and must not be the only way out.
    if (failure && !failure.is('INVALID_INPUT')) {
      if (await mayLeave(form)) onClose();
    } else if (isUnsaved() || state === 'saved') save();
    else onClose();
  }

  async function discard(): Promise<void> {
    if (await mayLeave(form)) finish(() => inTurn(() => client.mail.discardDraft({ id })));
  }

  const attach = (files: File[]): void =>
    form.run(async () => {
      let latest = stored;
      for (const file of files) {
        const total = latest.attachments.reduce((sum, other) => sum + other.size, file.size);
        if (total > attachmentMegabytes * 1024 * 1024)
          return toastProblem(
            t('core:validation.mailFileTooLarge', { megabytes: attachmentMegabytes }),
          );
        latest = await inTurn(() => client.mail.attach({ id, file }));
        setStored(latest);
      }
    });

  const title = draft.subject.replace(/^(.{50}).{2,}/u, '$1…') || t('composer.title');
  const addressField = (field: 'to' | 'cc' | 'bcc'): ReactNode => (
    <AddressField
      label={t(`composer.${field}`)}
      autoFocus={field === 'to' && draft.to.length === 0}
      value={values[field]}
      error={form.errorAt(field)}
      onChange={(addresses) => form.set(field, addresses)}
    />
  );

  return (
    <Sheet kind="wide" title={title} onClose={() => void close()}>
      <form noValidate onSubmit={(event) => event.preventDefault()}>
        <SheetBody>
          <FailureAlert
            failure={
              failure?.is('STALE_RECORD') ? { ...failure, message: t('composer.stale') } : failure
            }
          />
          <Stack gap="sm">
            <Group justify="space-between" gap="xs">
              <Text size="sm" c="dimmed">
                {t('composer.from', { address: draft.from.address })}
              </Text>
              <Text
                size="xs"
                c={state === 'failed' ? 'red' : 'dimmed'}
                ml="auto"
                component="output"
              >
                {state !== 'untouched' && t(`composer.interim.${state}`)}
              </Text>
              {!showsCopies && (
                <Button variant="subtle" size="compact-sm" onClick={() => setShowsCopies(true)}>
                  {t('composer.copies')}
                </Button>
              )}
            </Group>
            {addressField('to')}
            {showsCopies && (
              <FieldPair>
                {addressField('cc')}
                {addressField('bcc')}
              </FieldPair>
            )}
            <TextInput label={t('composer.subject')} {...form.field('subject')} />
            <ContentEditor
              label={t('composer.content')}
              description={draft.isForward && t('composer.forwardNote')}
              minRows={8}
              assist={{ isPrivate: true }}
              autoFocus={draft.to.length > 0}
              value={values.content}
              error={form.errorAt('content')}
              onChange={(text) => form.set('content', text)}
              extras={({ insert, replace }) => (
                <Group gap={0}>
                  <KeywordMenu purpose={letterPurpose} onChoose={insert} />
                  <TemplateMenu
                    onChoose={({ subject, content }) => {
                      if (!values.subject) form.set('subject', subject);
                      replace(`${toHtml(content)}${values.content.replace(/^<p><\/p>/, '')}`);
                    }}
                  />
                </Group>
              )}
            />
            {stored.attachments.map((file) => (
              <Group key={file.id} gap="xs" wrap="nowrap">
                <IconPaperclip size={16} style={{ flex: 'none' }} />
                <Text size="sm" truncate>
                  {file.name}
                </Text>
                <Text size="xs" c="dimmed" className="numeric">
                  {size(file.size)}
                </Text>
                <ToolButton
                  icon={IconX}
                  label={t('composer.detach', { name: file.name })}
                  onClick={() =>
                    form.run(async () =>
                      setStored(
                        await inTurn(() => client.mail.detach({ id, attachmentId: file.id })),
                      ),
                    )
                  }
                />
              </Group>
            ))}
            <Group gap="xs">
              <FileButton key={stored.revision} multiple onChange={attach} disabled={form.isSaving}>
                {(button) => (
                  <Button
                    {...button}
                    variant="default"
                    size="xs"
                    leftSection={<IconPaperclip size={16} />}
                  >
                    {t('composer.attach')}
                  </Button>
                )}
              </FileButton>
              <Text size="xs" c="dimmed">
                {t('composer.limits', { count: mostAttachments, megabytes: attachmentMegabytes })}
              </Text>
            </Group>
            <Input.Error>{form.errorAt('file') ?? form.errorAt('attachments')}</Input.Error>
          </Stack>
        </SheetBody>
        <SheetFooter>
          <Button variant="subtle" color="red" mr="auto" px="xs" onClick={() => void discard()}>
            {t('composer.discard')}
          </Button>
          <Button variant="default" onClick={save}>
            {t('composer.save')}
          </Button>
          <Button loading={form.isSaving} onClick={form.submit}>
            {t('composer.send')}
          </Button>
        </SheetFooter>
      </form>
    </Sheet>
  );
}
