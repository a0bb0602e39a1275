import { Autocomplete, TextInput } from '@mantine/core';
import { IconTemplate } from '@tabler/icons-react';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { unique } from '#core/collections.ts';
import { api, client } from '#kit/api/api.ts';
import { FormSheet } from '#kit/form/form-sheet.tsx';
import { FieldPair } from '#kit/form/layout.tsx';
import { useSchemaForm } from '#kit/form/use-schema-form.ts';
import { AddButton, List } from '#kit/list/list.tsx';
import { openedOptions, OpenedRecord } from '#kit/list/opened-record.tsx';
import { useListState } from '#kit/list/use-list-state.ts';
import { Page } from '#kit/page/page.tsx';
import { toastSaved } from '#kit/page/toasts.ts';
import { useSession } from '#kit/session/use-session.ts';
import { fillSubject, keywordsOf } from '#messaging/templates/rules/keywords.ts';
import {
  letterPurpose,
  type MailTemplate,
  type TemplateFields,
  templateFieldsSchema,
} from '../schemas.ts';
import { allTemplates, LetterFields } from './letter-fields.tsx';

const blank: TemplateFields = { name: '', category: null, subject: '', content: '' };

export function MailTemplatesPage(): ReactNode {
  const { t } = useTranslation(['mail-templates', 'kit', 'templates']);
  const inWords = Object.fromEntries(
    keywordsOf(letterPurpose).map((name) => [name, `[${t(`templates:keywords.${name}`)}]`]),
  );
  const state = useListState(['name']);
  const query = useQuery(
    api.mailTemplates.list.queryOptions({ input: state.query, placeholderData: keepPreviousData }),
  );
  const opened = useQuery(api.mailTemplates.get.queryOptions(openedOptions(state)));
  const add = useSession().can('email.create') && (
    <AddButton label={t('add')} onClick={() => state.open('new')} />
  );

  return (
    <Page title={t('title')} description={t('description')} actions={add}>
      <List
        state={state}
        query={query}
        empty={{ icon: IconTemplate, title: t('emptyTitle'), text: t('emptyText'), action: add }}
        columns={[
          { key: 'name', title: t('kit:fields.name'), render: ({ name }) => name },
          { key: 'category', title: t('fields.category'), render: ({ category }) => category },
          {
            key: 'subject',
            title: t('fields.subject'),
            render: ({ subject }) => fillSubject(subject, inWords),
          },
        ]}
      />
      <OpenedRecord state={state} query={opened}>
        {(template) => (
          <TemplateForm
            key={state.openId}
            template={template}
            onClose={() => state.open(undefined)}
          />
        )}
      </OpenedRecord>
    </Page>
  );
}

function TemplateForm({
  template,
  onClose,
}: {
  template?: MailTemplate;
  onClose: () => void;
}): ReactNode {
  const { t } = useTranslation(['mail-templates', 'kit']);
  const { can } = useSession();
  const others = useQuery(api.mailTemplates.list.queryOptions(allTemplates)).data?.data ?? [];
  const form = useSchemaForm<TemplateFields, MailTemplate>({
    schema: templateFieldsSchema,
    values: template ?? blank,
    save: (values, patch) =>
      template
        ? client.mailTemplates.update({ ...patch, id: template.id })
        : client.mailTemplates.create(values),
    onSaved() {
      toastSaved(t('saved'));
      onClose();
    },
  });
  return (
    <FormSheet
      form={form}
      title={template?.name ?? t('add')}
      readOnly={!can('email.edit')}
      onClose={onClose}
      deletion={
        template &&
        can('email.create') && {
          question: t('deleteQuestion', { name: template.name }),
          consequence: t('deleteText'),
          done: t('deleted'),
          run: () => client.mailTemplates.delete({ id: template.id }),
        }
      }
    >
      <FieldPair>
        <TextInput data-autofocus required label={t('kit:fields.name')} {...form.field('name')} />
        <Autocomplete
          label={t('fields.category')}
          data={unique(others.flatMap(({ category }) => category ?? []))}
          {...form.field('category')}
        />
      </FieldPair>
      <LetterFields form={form} />
    </FormSheet>
  );
}
