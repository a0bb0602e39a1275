import { Select, Switch, TextInput } from '@mantine/core';
import { type ComponentType, type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { unique } from '#core/collections.ts';
import { type Language, languageName, languages } from '#core/languages.ts';
import { client } from '#kit/api/api.ts';
import { FormSheet } from '#kit/form/form-sheet.tsx';
import { FieldPair } from '#kit/form/layout.tsx';
import { type SchemaForm, useSchemaForm } from '#kit/form/use-schema-form.ts';
import { SheetTabs } from '#kit/page/sheet-tabs.tsx';
import { toastSaved } from '#kit/page/toasts.ts';
import { useSession } from '#kit/session/use-session.ts';
import { messageTypes } from '#messaging/outbox/schemas.ts';
import {
  deviceTypes,
  hasForm,
  type Template,
  type TemplateFields,
  templateFieldsSchema,
  templateTypes,
} from '../schemas.ts';
import { EmailFields, SmsFields } from './content-fields.tsx';

const blank: TemplateFields = {
  name: '',
  templateType: 'custom',
  messageType: 'created',
  deviceType: 'both',
  active: true,
  gsm7: false,
  contents: {},
};

/** What a higher floor adds above the texts, for the language that is shown. */
export type TemplateTools = ComponentType<{ form: SchemaForm<TemplateFields>; language: Language }>;

export function TemplateForm({
  template,
  Tools,
  onUpdated,
  onClose,
}: {
  Tools: TemplateTools;
  template?: Template;
  onUpdated: () => void;
  onClose: () => void;
}): ReactNode {
  const { t } = useTranslation(['templates', 'outbox', 'kit']);
  const { can, company } = useSession();
  const form = useSchemaForm<TemplateFields, Template>({
    schema: templateFieldsSchema,
    values: template ?? blank,
    failureTitle: t(template ? 'failed.update' : 'failed.create'),
    save: (values, patch) =>
      template
        ? client.templates.update({ ...patch, id: template.id })
        : client.templates.create(values),
    onSaved() {
      toastSaved(t(template ? 'updated' : 'created'));
      if (template) onUpdated();
      onClose();
    },
  });
  const { values } = form;
  // A text in a language that the company has since dropped is still sent, so it can still be edited.
  const offered = unique([
    company.defaultLanguage,
    ...company.languages,
    ...languages.filter((code) => template?.contents[code]),
  ]);
  const [chosen, setChosen] = useState(company.defaultLanguage);
  const faulty = offered.filter((code) => form.errorAt(`contents.${code}`));
  const [shownFailure, setShownFailure] = useState(form.failure);
  if (form.failure !== shownFailure) {
    setShownFailure(form.failure);
    if (faulty[0] && !faulty.includes(chosen)) setChosen(faulty[0]);
  }

  return (
    <FormSheet
      form={form}
      title={template?.name ?? t('new')}
      onClose={onClose}
      readOnly={!can(template ? 'templates.edit' : 'templates.create')}
      tabs={
        offered.length > 1 && (
          <SheetTabs
            value={chosen}
            onChange={setChosen}
            tabs={offered.map((name) => ({
              name,
              label: languageName(name),
              hasError: faulty.includes(name),
            }))}
          />
        )
      }
      deletion={
        template &&
        can('templates.create') && {
          question: t('deleteQuestion', { name: template.name }),
          consequence: t('deleteConsequence'),
          done: t('deleted'),
          failed: t('failed.delete'),
          run: () => client.templates.delete({ id: template.id }),
        }
      }
    >
      <FieldPair>
        <TextInput data-autofocus required label={t('kit:fields.name')} {...form.field('name')} />
        <Select
          label={t('fields.deviceType')}
          data={deviceTypes.map((value) => ({ value, label: t(`deviceTypes.${value}`) }))}
          {...form.field('deviceType')}
        />
        <Select
          label={t('fields.templateType')}
          data={templateTypes.map((value) => ({ value, label: t(`templateTypes.${value}`) }))}
          {...form.field('templateType')}
        />
        {values.templateType === 'custom' && (
          <Select
            required
            label={t('fields.messageType')}
            data={messageTypes.map((value) => ({ value, label: t(`outbox:purposes.${value}`) }))}
            {...form.field('messageType')}
          />
        )}
      </FieldPair>
      <Switch label={t('kit:fields.active')} {...form.toggle('active')} />
      <Tools form={form} language={chosen} />
      {hasForm(values, 'email') && (
        <EmailFields key={`email ${chosen}`} form={form} language={chosen} />
      )}
      {hasForm(values, 'sms') && <SmsFields key={`sms ${chosen}`} form={form} language={chosen} />}
    </FormSheet>
  );
}
