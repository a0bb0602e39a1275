import { Switch } from '@mantine/core';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { FieldPair, FormSection } from '#kit/form/layout.tsx';
import { optionalField } from '#kit/form/optional-field.ts';
import { QuantityInput } from '#kit/form/typed-inputs.tsx';
import type { FormControls } from '#kit/form/use-schema-form.ts';
import { useSession } from '#kit/session/use-session.ts';
import { languageOptions, ListSelect } from '#organisation/company/ui/list-selects.tsx';

const flags = ['active', 'adminAccessOnly', 'onlyRegisteredCustomers'] as const;

export function BookingTab({ form }: { form: FormControls }): ReactNode {
  const { t } = useTranslation(['locations', 'kit']);
  const { company } = useSession();
  const minutes = t('kit:units.minutes');
  return (
    <>
      <FormSection title={t('sections.settings')}>
        {flags.map((flag) => (
          <Switch
            key={flag}
            label={t(`fields.${flag}`)}
            description={t(`fields.${flag}Hint`)}
            {...form.toggle(flag)}
          />
        ))}
        <ListSelect
          label={t('fields.languages')}
          data={languageOptions(company.languages)}
          {...form.field('languages')}
        />
      </FormSection>
      <FormSection title={t('sections.capacity')}>
        <QuantityInput
          unit={t('fields.places')}
          label={t('fields.placesAvailable')}
          description={t('fields.placesHint')}
          {...optionalField(form, 'placesAvailable')}
        />
      </FormSection>
      <FormSection title={t('sections.online')} hint={t('sections.onlineHint')}>
        <FieldPair>
          <QuantityInput
            unit={minutes}
            label={t('fields.slotMinutes')}
            {...form.field('slotMinutes')}
          />
          <QuantityInput
            unit={t('kit:units.days')}
            label={t('fields.bookingWindowDays')}
            {...form.field('bookingWindowDays')}
          />
          <QuantityInput
            unit={minutes}
            label={t('fields.minNoticeMinutes')}
            {...form.field('minNoticeMinutes')}
          />
          <QuantityInput
            unit={minutes}
            label={t('fields.cancellationDeadlineMinutes')}
            description={t('fields.cancellationHint')}
            {...form.field('cancellationDeadlineMinutes')}
          />
        </FieldPair>
      </FormSection>
    </>
  );
}
