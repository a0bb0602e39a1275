import { Button, Checkbox, Fieldset, Group, Select, Stack, Switch, TextInput } from '@mantine/core';
import { IconPlus } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { FieldPair, FormSection } from '#kit/form/layout.tsx';
import { PhoneInput, QuantityInput } from '#kit/form/typed-inputs.tsx';
import { stockLevels } from '#organisation/company/schemas.ts';
import { levels, mostEmployees } from '../schemas.ts';
import type { StepProps } from './use-wizard.ts';
import { VatFields } from './vat-fields.tsx';

const newcomer = {
  name: '',
  email: '',
  phone: '',
  level: 'staff',
  showInCalendar: true,
  invite: true,
};

export function TeamStep({ form }: StepProps): ReactNode {
  const { t } = useTranslation(['setup', 'kit']);
  const { employees, showAdminInCalendar } = form.values;
  function add(): void {
    form.set('employees', [...employees, newcomer]);
    // Which answers "add at least one employee".
    form.set('showAdminInCalendar', showAdminInCalendar);
  }
  return (
    <>
      <Switch
        label={t('team.showAdmin')}
        description={t('team.showAdminHint')}
        {...form.toggle('showAdminInCalendar')}
      />
      {employees.map(({ level }, index) => (
        <Fieldset key={index} legend={t('team.colleague', { number: index + 1 })} miw={0}>
          <Stack gap="sm">
            <FieldPair>
              <TextInput
                required
                label={t('kit:fields.personName')}
                {...form.field(`employees.${index}.name`)}
              />
              <TextInput
                required
                type="email"
                label={t('fields.email')}
                {...form.field(`employees.${index}.email`)}
              />
              <PhoneInput label={t('fields.phone')} {...form.field(`employees.${index}.phone`)} />
              <Select
                label={t('team.level')}
                description={t(`levelHints.${level}`)}
                inputWrapperOrder={['label', 'input', 'description', 'error']}
                data={levels.map((value) => ({ value, label: t(`levels.${value}`) }))}
                value={level}
                onChange={(chosen) => {
                  form.set(`employees.${index}.level`, chosen);
                  form.set(`employees.${index}.showInCalendar`, chosen !== 'receptionist');
                }}
              />
            </FieldPair>
            <Group gap="lg">
              <Checkbox
                label={t('team.bookable')}
                {...form.toggle(`employees.${index}.showInCalendar`)}
              />
              <Checkbox label={t('team.invite')} {...form.toggle(`employees.${index}.invite`)} />
              <Button
                variant="subtle"
                color="red"
                size="xs"
                ml="auto"
                onClick={() => form.set('employees', employees.toSpliced(index, 1))}
              >
                {t('team.remove')}
              </Button>
            </Group>
          </Stack>
        </Fieldset>
      ))}
      <Button
        variant="default"
        mr="auto"
        leftSection={<IconPlus size={16} />}
        disabled={employees.length >= mostEmployees}
        onClick={add}
      >
        {t('team.add')}
      </Button>
    </>
  );
}

export function OtherStep({ form }: StepProps): ReactNode {
  const { t } = useTranslation(['setup', 'company', 'locations', 'kit']);
  const units = {
    slotMinutes: 'minutes',
    bookingWindowDays: 'days',
    minNoticeMinutes: 'minutes',
  } as const;
  return (
    <>
      <FieldPair>
        <VatFields form={form} />
        <Select
          label={t('company:fields.stockLevel')}
          data={stockLevels.map((value) => ({ value, label: t(`company:stockLevels.${value}`) }))}
          {...form.field('company.stockManagementLevel')}
        />
        {(['slotMinutes', 'bookingWindowDays', 'minNoticeMinutes'] as const).map((name) => (
          <QuantityInput
            key={name}
            unit={t(`kit:units.${units[name]}`)}
            label={t(`locations:fields.${name}`)}
            {...form.field(`location.${name}`)}
          />
        ))}
      </FieldPair>
      <Switch
        label={t('fields.onlyRegistered')}
        {...form.toggle('company.onlyRegisteredCustomers')}
      />
      <FormSection title={t('steps.team')} hint={t('hints.team')}>
        <TeamStep form={form} />
      </FormSection>
    </>
  );
}
