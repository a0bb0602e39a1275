import { Switch, Textarea, TextInput } from '@mantine/core';
import { type ReactNode, type RefObject, useRef } from 'react';
import { useTranslation } from 'react-i18next';
import type { Language } from '#core/languages.ts';
import { ContentEditor } from '#kit/editor/content-editor.tsx';
import { FormSection } from '#kit/form/layout.tsx';
import type { SchemaForm } from '#kit/form/use-schema-form.ts';
import { keywordsOf } from '../rules/keywords.ts';
import { blankContent, purposeOf, type TemplateContent, type TemplateFields } from '../schemas.ts';
import { KeywordMenu } from './keyword-menu.tsx';
import { TemplatePreview } from './template-preview.tsx';

type Props = { form: SchemaForm<TemplateFields>; language: Language };
type Field = { value: string; error?: string; lang: Language; onChange: (text: string) => void };

export function EmailFields({ form, language }: Props): ReactNode {
  const { t } = useTranslation(['templates', 'outbox']);
  const input = useRef<HTMLInputElement>(null);
  const [subject, email] = [
    fieldOf({ form, language }, 'subject'),
    fieldOf({ form, language }, 'email'),
  ];
  return (
    <FormSection title={t('outbox:channels.email')}>
      <TextInput
        ref={input}
        label={t('fields.subject')}
        {...subject}
        onChange={(event) => subject.onChange(event.currentTarget.value)}
        rightSection={
          <KeywordMenu
            purpose={purposeOf(form.values)}
            label={t('keywordForSubject')}
            onChoose={(text) => insertAtCursor(input, text, subject)}
          />
        }
      />
      <ContentEditor
        label={t('fields.email')}
        minRows={5}
        {...email}
        assist={{
          keywords: keywordsOf(purposeOf(form.values)),
          onTranslated: (into, text) => fieldOf({ form, language: into }, 'email').onChange(text),
        }}
        extras={({ insert }) => <KeywordMenu purpose={purposeOf(form.values)} onChoose={insert} />}
      />
      <TemplatePreview
        request={{ type: 'email', language, subject: subject.value, content: email.value }}
      />
    </FormSection>
  );
}

export function SmsFields({ form, language }: Props): ReactNode {
  const { t } = useTranslation(['templates', 'outbox']);
  const input = useRef<HTMLTextAreaElement>(null);
  const sms = fieldOf({ form, language }, 'sms');
  return (
    <FormSection title={t('outbox:channels.sms')}>
      <Textarea
        ref={input}
        autosize
        minRows={2}
        label={t('fields.sms')}
        {...sms}
        onChange={(event) => sms.onChange(event.currentTarget.value)}
        rightSection={
          <KeywordMenu
            purpose={purposeOf(form.values)}
            label={t('keywordForSms')}
            onChoose={(text) => insertAtCursor(input, text, sms)}
          />
        }
      />
      <Switch
        label={t('fields.gsm7')}
        description={t('fields.gsm7Hint')}
        {...form.toggle('gsm7')}
      />
      <TemplatePreview
        request={{ type: 'sms', language, content: sms.value, gsm7: form.values.gsm7 }}
      />
    </FormSection>
  );
}

function fieldOf({ form, language }: Props, part: keyof TemplateContent): Field {
  const content = form.values.contents[language];
  const path = `contents.${language}`;
  return {
    value: content?.[part] ?? '',
    error: form.errorAt(`${path}.${part}`),
    lang: language,
    onChange: (text) =>
      content
        ? form.set(`${path}.${part}`, text)
        : form.set(path, { ...blankContent, [part]: text }),
  };
}

function insertAtCursor(
  { current: input }: RefObject<HTMLInputElement | HTMLTextAreaElement | null>,
  text: string,
  field: Field,
): void {
  if (!input) return;
  input.setRangeText(text, input.selectionStart ?? 0, input.selectionEnd ?? 0, 'end');
  field.onChange(input.value);
  input.focus();
}
