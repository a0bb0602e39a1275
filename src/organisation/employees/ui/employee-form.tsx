import { ColorInput, Select, Switch, TextInput } from '@mantine/core';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { client } from '#kit/api/api.ts';
import { DatedListEditor, DayPeriods } from '#kit/form/dated-list-editor.tsx';
import { FormSheet } from '#kit/form/form-sheet.tsx';
import { FieldPair, FormSection } from '#kit/form/layout.tsx';
import { PhoneInput } from '#kit/form/typed-inputs.tsx';
import { useSchemaForm } from '#kit/form/use-schema-form.ts';
import { WeeklyHoursEditor } from '#kit/form/weekly-hours-editor.tsx';
import { toastSaved } from '#kit/page/toasts.ts';
import { useToday } from '#kit/page/use-now.ts';
import { useSession } from '#kit/session/use-session.ts';
import { useCurrentLocation, useLocations } from '#organisation/locations/ui/current-location.tsx';
import { type Employee, type EmployeeFields, employeeFieldsSchema } from '../schemas.ts';

const defaultColor = '#027be3';
const swatches = [defaultColor, '#0f8b76', '#5c940d', '#e8590c', '#d6336c', '#9c36b5', '#5f3dc4'];
const blank = {
  name: '',
  email: '',
  phone: null,
  color: defaultColor,
  active: true,
  showInCalendar: true,
  workingHours: null,
  specialHours: [],
};

export function EmployeeForm({
  employee,
  onClose,
}: {
  employee?: Employee;
  onClose: () => void;
}): ReactNode {
  const { t } = useTranslation(['employees', 'kit']);
  const { can } = useSession();
  const locations = useLocations();
  const [current] = useCurrentLocation();
  const form = useSchemaForm<EmployeeFields, Employee>({
    schema: employeeFieldsSchema,
    values: { ...(employee ?? blank), baseLocationId: employee?.baseLocationId ?? current.id },
    save: (values, patch) =>
      employee
        ? client.employees.update({ ...patch, id: employee.id })
        : client.employees.create(values),
    onSaved() {
      toastSaved(t('saved'));
      onClose();
    },
  });
  const { baseLocationId, workingHours, specialHours } = form.values;
  const base = locations.find(({ id }) => id === baseLocationId) ?? current;
  const today = useToday(base.timeZone);
  const shift = { start: '09:00', end: '17:00', locationId: base.id };

  return (
    <FormSheet
      form={form}
      title={employee?.name ?? t('new')}
      onClose={onClose}
      readOnly={!can(employee ? 'employees.edit' : 'employees.create')}
      deletion={
        employee &&
        can('employees.create') && {
          question: t('deleteQuestion', { name: employee.name }),
          consequence: t('deleteConsequence'),
          done: t('deleted'),
          run: () => client.employees.delete({ id: employee.id }),
        }
      }
    >
      <TextInput data-autofocus required label={t('kit:fields.name')} {...form.field('name')} />
      <FieldPair>
        <TextInput
          required
          type="email"
          autoComplete="off"
          label={t('kit:fields.email')}
          {...form.field('email')}
        />
        <PhoneInput label={t('kit:fields.phone')} {...form.field('phone')} />
        <Select
          label={t('fields.baseLocation')}
          data={locations.map(({ id, name }) => ({ value: id, label: name }))}
          {...form.field('baseLocationId')}
        />
        <ColorInput
          label={t('fields.color')}
          swatches={swatches}
          withPicker={false}
          withEyeDropper={false}
          closeOnColorSwatchClick
          {...form.field('color')}
        />
      </FieldPair>
      <Switch
        label={t('fields.showInCalendar')}
        description={t('fields.showHint')}
        {...form.toggle('showInCalendar')}
      />
      <Switch
        label={t('kit:fields.active')}
        description={t('fields.activeHint')}
        {...form.toggle('active')}
      />

      <FormSection title={t('sections.workingHours')}>
        <Switch
          label={t('fields.followsLocation')}
          checked={workingHours === null}
          onChange={(event) =>
            form.set(
              'workingHours',
              event.currentTarget.checked
                ? null
                : base.openingHours.map((period) => ({ ...period, locationId: base.id })),
            )
          }
        />
        {workingHours && (
          <WeeklyHoursEditor
            form={form}
            path="workingHours"
            value={workingHours}
            fresh={{ ...shift, weekday: 1 }}
            offLabel={t('notWorking')}
            places={locations}
          />
        )}
      </FormSection>
      <FormSection title={t('sections.specialHours')} hint={t('sections.specialHint')}>
        <DatedListEditor
          form={form}
          path="specialHours"
          value={specialHours}
          today={today}
          additions={[
            { label: t('addDayOff'), entry: { periods: [] } },
            { label: t('addSpecialHours'), entry: { periods: [shift] } },
          ]}
        >
          {({ periods }, path, day) => (
            <DayPeriods form={form} path={path} day={day} periods={periods} places={locations} />
          )}
        </DatedListEditor>
      </FormSection>
    </FormSheet>
  );
}
