import { ColorInput, Fieldset, Select, Stack, Switch, TextInput } from '@mantine/core';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { client } from '#kit/api/api.ts';
import { ContentEditor } from '#kit/editor/content-editor.tsx';
import { FormSheet } from '#kit/form/form-sheet.tsx';
import { ImageField } from '#kit/form/image-field.tsx';
import { FieldPair, FormSection } from '#kit/form/layout.tsx';
import { PhoneInput } from '#kit/form/typed-inputs.tsx';
import { type FormControls, useSchemaForm } from '#kit/form/use-schema-form.ts';
import { toastSaved } from '#kit/page/toasts.ts';
import { useSession } from '#kit/session/use-session.ts';
import { useCurrentLocation, useLocations } from '#organisation/locations/ui/current-location.tsx';
import { KeepStranded } from '#organisation/locations/ui/keep-stranded.tsx';
import { employeeColors } from '../rules/colors.ts';
import { editingRights, type EmployeeField, rightToSet } from '../rules/field-rights.ts';
import { type Employee, type EmployeeFields, employeeFieldsSchema } from '../schemas.ts';
import { AccessSection } from './access-section.tsx';
import { CommissionSection } from './commission-section.tsx';
import { HoursSections } from './hours-sections.tsx';
import { NotificationsSection } from './notifications-section.tsx';
import { PositionSelect } from './position-select.tsx';

const blank: Omit<EmployeeFields, 'baseLocationId'> = {
  name: '',
  email: '',
  phone: null,
  position: 'employee',
  color: employeeColors[0],
  active: true,
  showInCalendar: true,
  description: null,
  references: null,
  notificationAreas: null,
  notificationChannels: ['app'],
  permissionCategoryId: null,
  workingHours: null,
  alternateHours: null,
  upcomingHours: [],
  specialHours: [],
};

type Props = { employee?: Employee; onClose: () => void; children?: ReactNode };

export function EmployeeForm({ employee, onClose, children }: Props): ReactNode {
  const { t } = useTranslation(['employees', 'kit']);
  const { can, holds, isExpired, user } = useSession();
  const locations = useLocations();
  const [current] = useCurrentLocation();
  const form = useSchemaForm<EmployeeFields, Employee>({
    schema: employeeFieldsSchema,
    failureTitle: employee ? undefined : t('createFailed'),
    values: { ...(employee ?? blank), baseLocationId: employee?.baseLocationId ?? current.id },
    // Untouched fields are left out, because sending one takes its right.
    save: ({ name, email, baseLocationId }, { expected, ...changed }, keepStranded) =>
      employee
        ? client.employees.update({ ...changed, expected, keepStranded, id: employee.id })
        : client.employees.create({ ...changed, name, email, baseLocationId }),
    onSaved() {
      toastSaved(t('saved'));
      onClose();
    },
  });
  const base = locations.find(({ id }) => id === form.values.baseLocationId) ?? current;
  const isLocked = (name: EmployeeField): boolean => !can(rightToSet(name, !employee));
  const field = (
    name: EmployeeField,
  ): ReturnType<FormControls['field']> & { disabled: boolean } => ({
    ...form.field(name),
    disabled: isLocked(name),
  });

  return (
    <FormSheet
      form={form}
      title={employee?.name ?? t('new')}
      onClose={onClose}
      remedy={<KeepStranded form={form} />}
      readOnly={
        isExpired ||
        !can(
          employee
            ? [...editingRights, 'employees.password', 'employees.commission']
            : 'employees.create',
        )
      }
      deletion={
        employee &&
        (isExpired
          ? employee.active &&
            employee.id !== user.id &&
            holds('employees.edit') && {
              label: t('deactivate.label'),
              question: t('deactivate.question', { name: employee.name }),
              consequence: t('deactivate.consequence'),
              done: t('saved'),
              run: () =>
                client.employees.update({ id: employee.id, active: false, keepStranded: true }),
            }
          : can('employees.create') && {
              question: t('deleteQuestion', { name: employee.name }),
              consequence: t('deleteConsequence'),
              done: t('deleted'),
              run: () => client.employees.delete({ id: employee.id }),
            })
      }
    >
      {employee && (
        <ImageField
          round
          label={t('fields.photo')}
          imageId={employee.imageId}
          readOnly={!can('employees.edit')}
          onUpload={(file) => client.employees.setPhoto({ id: employee.id, file })}
          onRotate={() => client.employees.rotatePhoto({ id: employee.id })}
          onDelete={() => client.employees.deletePhoto({ id: employee.id })}
        />
      )}
      <FieldPair>
        <TextInput data-autofocus required label={t('kit:fields.personName')} {...field('name')} />
        <PositionSelect {...field('position')} />
        <TextInput
          required
          type="email"
          autoComplete="off"
          label={t('kit:fields.email')}
          {...field('email')}
        />
        <PhoneInput label={t('kit:fields.phone')} {...field('phone')} />
        <Select
          label={t('fields.baseLocation')}
          data={locations.map(({ id, name }) => ({ value: id, label: name }))}
          {...field('baseLocationId')}
        />
        <ColorInput
          label={t('fields.color')}
          swatches={[...employeeColors]}
          withPicker={false}
          withEyeDropper={false}
          closeOnColorSwatchClick
          {...field('color')}
        />
      </FieldPair>
      <Switch
        label={t('fields.showInCalendar')}
        description={t('fields.showHint')}
        disabled={isLocked('showInCalendar')}
        {...form.toggle('showInCalendar')}
      />
      <Switch
        label={t('kit:fields.active')}
        description={t('fields.activeHint')}
        disabled={isLocked('active')}
        {...form.toggle('active')}
      />
      <AccessSection form={form} employee={employee} />
      <Fieldset variant="unstyled" disabled={isLocked('workingHours')} miw={0}>
        <Stack>
          <HoursSections form={form} base={base} />
        </Stack>
      </Fieldset>
      {children}
      {employee && can('employees.commission') && <CommissionSection id={employee.id} />}
      <NotificationsSection form={form} disabled={isLocked('notificationAreas')} />
      <FormSection title={t('sections.about')} hint={t('sections.aboutHint')}>
        <ContentEditor assist label={t('fields.description')} {...field('description')} />
        <ContentEditor
          assist
          label={t('fields.references')}
          description={t('fields.referencesHint')}
          {...field('references')}
        />
      </FormSection>
    </FormSheet>
  );
}
