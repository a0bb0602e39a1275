import { NumberInput, Select, Switch, Textarea, TextInput } from '@mantine/core';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { client } from '#kit/api/api.ts';
import { DateField } from '#kit/form/date-field.tsx';
import { Fold } from '#kit/form/fold.tsx';
import { FormSheet } from '#kit/form/form-sheet.tsx';
import { FieldPair } from '#kit/form/layout.tsx';
import { CountrySelect } from '#kit/form/region-selects.tsx';
import { PhoneInput } from '#kit/form/typed-inputs.tsx';
import { useSchemaForm } from '#kit/form/use-schema-form.ts';
import { toastSaved } from '#kit/page/toasts.ts';
import { useSession } from '#kit/session/use-session.ts';
import { renewedConsents, useContactField } from '#relations/customers/ui/use-contact-field.ts';
import { blankLead } from '../rules/blank.ts';
import { highestScore, leadStatuses } from '../rules/states.ts';
import { type Lead, type LeadFields, leadFieldsSchema } from '../schemas/leads.ts';
import { AssigneeSelect, SourceSelect, TagsField } from './fields.tsx';

type Props = { lead?: Lead; onSaved: (lead: Lead) => void; onClose: () => void };

export function LeadForm({ lead, onSaved, onClose }: Props): ReactNode {
  const { t } = useTranslation(['crm', 'kit']);
  const { user, can } = useSession();
  const form = useSchemaForm<LeadFields, Lead>({
    schema: leadFieldsSchema,
    values: lead ?? { ...blankLead, assigneeId: user.id },
    save: (values, patch) =>
      lead
        ? client.leads.update({ ...patch, ...renewedConsents(values, patch), id: lead.id })
        : client.leads.create(values),
    onSaved(saved) {
      toastSaved(t('saved'));
      onSaved(saved);
    },
  });
  const email = useContactField(form, lead, 'email');
  const isConverted = lead?.status === 'converted';

  return (
    <FormSheet
      form={form}
      title={lead?.name ?? t('leads.new')}
      readOnly={!can(lead ? 'crm.edit' : 'crm.create')}
      onClose={onClose}
    >
      <TextInput
        data-autofocus
        required
        label={t('kit:fields.personName')}
        {...form.field('name')}
      />
      <FieldPair>
        <TextInput type="email" label={t('fields.email')} {...email} />
        <PhoneInput label={t('fields.phone')} {...form.field('phone')} />
        <TextInput label={t('fields.companyName')} {...form.field('companyName')} />
        <TextInput label={t('fields.jobTitle')} {...form.field('jobTitle')} />
        <SourceSelect form={form} />
        <Select
          label={t('fields.status')}
          disabled={isConverted}
          data={leadStatuses
            .filter((status) => isConverted || status !== 'converted')
            .map((value) => ({ value, label: t(`leadStatuses.${value}`) }))}
          {...form.field('status')}
        />
        <AssigneeSelect form={form} record={lead} />
        <DateField
          clearable
          label={t('fields.nextFollowUpDate')}
          placeholder={t('noDate')}
          {...form.field('nextFollowUpDate')}
        />
        <NumberInput
          label={t('fields.score')}
          min={0}
          max={highestScore}
          {...form.field('score')}
        />
        <TextInput label={t('fields.website')} {...form.field('website')} />
      </FieldPair>
      <TagsField form={form} />
      <Textarea autosize minRows={2} label={t('fields.notes')} {...form.field('notes')} />
      <Switch label={t('fields.emailConsent')} {...form.toggle('emailConsent')} />
      <Fold
        title={t('fields.address')}
        summary={form.values.address.city ?? false}
        form={form}
        paths={['address']}
      >
        <TextInput label={t('fields.street')} {...form.field('address.street')} />
        <FieldPair>
          {(['zip', 'city', 'state'] as const).map((name) => (
            <TextInput key={name} label={t(`fields.${name}`)} {...form.field(`address.${name}`)} />
          ))}
          <CountrySelect
            clearable
            clearButtonProps={{ 'aria-label': t('kit:form.clear') }}
            label={t('fields.country')}
            {...form.field('address.country')}
          />
        </FieldPair>
      </Fold>
    </FormSheet>
  );
}
