import { Select, Textarea, TextInput } from '@mantine/core';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { unique } from '#core/collections.ts';
import { client } from '#kit/api/api.ts';
import { DateField } from '#kit/form/date-field.tsx';
import { Fold } from '#kit/form/fold.tsx';
import { FormSheet } from '#kit/form/form-sheet.tsx';
import { FieldPair } from '#kit/form/layout.tsx';
import { MoneyInput, QuantityInput } from '#kit/form/typed-inputs.tsx';
import { useSchemaForm } from '#kit/form/use-schema-form.ts';
import { toastSaved } from '#kit/page/toasts.ts';
import { useSession } from '#kit/session/use-session.ts';
import { blankOpportunity } from '../rules/blank.ts';
import { isClosed, probabilityIn, stages } from '../rules/states.ts';
import {
  type Opportunity,
  type OpportunityFields,
  opportunityFieldsSchema,
} from '../schemas/opportunities.ts';
import { AssigneeSelect, EntitySelect, SourceSelect, TagsField } from './fields.tsx';

type Props = { opportunity?: Opportunity; draft?: Partial<Opportunity>; onClose: () => void };

export function OpportunityForm({ opportunity, draft, onClose }: Props): ReactNode {
  const { t } = useTranslation('crm');
  const { user, company, can } = useSession();
  const form = useSchemaForm<OpportunityFields, Opportunity>({
    schema: opportunityFieldsSchema,
    values: opportunity ?? {
      ...blankOpportunity,
      currency: company.defaultCurrency,
      assigneeId: user.id,
      ...draft,
    },
    save: (values, patch) =>
      opportunity
        ? client.opportunities.update({ ...patch, id: opportunity.id })
        : client.opportunities.create(values),
    onSaved() {
      toastSaved(t('saved'));
      onClose();
    },
  });
  const { stage, currency, companyName } = form.values;
  const currencies = unique([...company.currencies, currency]);
  const names = opportunity ?? draft;

  function changeStage(value: string | null): void {
    const next = stages.find((each) => each === value) ?? stage;
    form.setValues({ stage: next, probability: probabilityIn(next, undefined, form.values) });
  }

  return (
    <FormSheet
      form={form}
      title={opportunity?.name ?? t('opportunities.new')}
      readOnly={!can(opportunity ? 'crm.edit' : 'crm.create')}
      onClose={onClose}
    >
      <TextInput data-autofocus required label={t('fields.name')} {...form.field('name')} />
      <FieldPair>
        <MoneyInput label={t('fields.value')} currency={currency} {...form.field('value')} />
        {currencies.length > 1 && (
          <Select
            label={t('fields.currency')}
            data={currencies.map((value) => ({ value, label: value.toUpperCase() }))}
            {...form.field('currency')}
          />
        )}
        <Select
          label={t('fields.stage')}
          data={stages.map((value) => ({ value, label: t(`stages.${value}`) }))}
          {...form.field('stage')}
          onChange={changeStage}
        />
        <QuantityInput
          unit="%"
          label={t('fields.probability')}
          disabled={isClosed(stage)}
          {...form.field('probability')}
        />
        <DateField
          clearable
          label={t('fields.expectedCloseDate')}
          placeholder={t('noDate')}
          {...form.field('expectedCloseDate')}
        />
        <AssigneeSelect form={form} record={opportunity} />
      </FieldPair>
      {stage === 'closed_lost' && (
        <TextInput label={t('fields.lostReason')} {...form.field('lostReason')} />
      )}
      <FieldPair>
        <EntitySelect form={form} path="leadId" entityType="lead" name={names?.leadName} />
        <EntitySelect
          form={form}
          path="customerId"
          entityType="customer"
          name={names?.customerName}
        />
      </FieldPair>
      <Textarea
        autosize
        minRows={2}
        label={t('fields.description')}
        {...form.field('description')}
      />
      <Fold
        title={t('opportunities.more')}
        summary={companyName ?? false}
        form={form}
        paths={['companyName', 'contactPerson', 'source', 'tags']}
      >
        <FieldPair>
          <TextInput label={t('fields.companyName')} {...form.field('companyName')} />
          <TextInput label={t('fields.contactPerson')} {...form.field('contactPerson')} />
        </FieldPair>
        <SourceSelect form={form} />
        <TagsField form={form} />
      </Fold>
    </FormSheet>
  );
}

/** Losing asks why, for the report. The reason may be left blank. */
export function LoseDialog({
  opportunity: { id, name, stage },
  onClose,
}: {
  opportunity: Opportunity;
  onClose: () => void;
}): ReactNode {
  const { t } = useTranslation('crm');
  const form = useSchemaForm({
    schema: opportunityFieldsSchema.pick({ lostReason: true }),
    values: { lostReason: '' },
    save: (values) =>
      client.opportunities.update({ ...values, id, stage: 'closed_lost', expected: { stage } }),
    onSaved: onClose,
  });
  return (
    <FormSheet
      kind="dialog"
      form={form}
      title={name}
      submitLabel={t('opportunities.lose')}
      onClose={onClose}
    >
      <TextInput data-autofocus label={t('fields.lostReason')} {...form.field('lostReason')} />
    </FormSheet>
  );
}
