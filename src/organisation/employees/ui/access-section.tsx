import { Alert, Badge, Button, Group, Select, Text, TextInput } from '@mantine/core';
import { useMutation, useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { api, client } from '#kit/api/api.ts';
import { toFailure } from '#kit/api/failure.ts';
import { refreshShown } from '#kit/api/query-client.ts';
import { FailureAlert } from '#kit/form/failure-alert.tsx';
import { FormSection } from '#kit/form/layout.tsx';
import type { SchemaForm } from '#kit/form/use-schema-form.ts';
import { confirm } from '#kit/page/confirm.tsx';
import { useSession } from '#kit/session/use-session.ts';
import { useCovers } from '#organisation/permissions/ui/use-covers.ts';
import type { Employee, EmployeeFields } from '../schemas.ts';

type Props = { form: SchemaForm<EmployeeFields>; employee?: Employee };

export function AccessSection({ form, employee }: Props): ReactNode {
  const { t } = useTranslation('employees');
  const { can, user } = useSession();
  const givesPasswords = can('employees.password') && employee?.id !== user.id;
  return (
    <FormSection title={t('sections.access')}>
      {can('employees.permissions') ? (
        <CategorySelect form={form} />
      ) : (
        <TextInput
          disabled
          label={t('fields.category')}
          value={employee?.permissionCategoryName ?? t('access.noRights')}
        />
      )}
      {employee && (
        <Group gap="xs">
          <Badge color={employee.hasPassword && employee.active ? undefined : 'gray'}>
            {t(employee.hasPassword && employee.active ? 'access.hasPassword' : 'access.none')}
          </Badge>
          {employee.registerType === 'founder' && <Badge color="gray">{t('access.founder')}</Badge>}
          {employee.invitedUntil && <Badge>{t('access.invited')}</Badge>}
        </Group>
      )}
      {givesPasswords &&
        (employee ? (
          <PasswordActions
            employee={employee}
            // An invitation would go to the stored address, and not to the one on screen.
            isUnsaved={
              form.values.email !== employee.email || form.values.active !== employee.active
            }
          />
        ) : (
          <Text size="sm" c="dimmed">
            {t('access.saveFirst')}
          </Text>
        ))}
    </FormSection>
  );
}

function CategorySelect({ form }: Props): ReactNode {
  const { t } = useTranslation('employees');
  const covers = useCovers();
  const { data, error } = useQuery(api.permissions.list.queryOptions());
  const options = (data?.data ?? []).map((category) => ({
    value: category.id,
    label: category.name,
    disabled: !covers(category),
  }));
  return (
    <Select
      label={t('fields.category')}
      data={[{ value: 'none', label: t('access.noRights') }, ...options]}
      value={form.values.permissionCategoryId ?? 'none'}
      onChange={(id) => form.set('permissionCategoryId', id === 'none' ? null : id)}
      error={error ? toFailure(error).message : form.errorAt('permissionCategoryId')}
    />
  );
}

type Outcome = { password: string } | { delivery: 'email' | 'outbox' };

function PasswordActions({
  employee: { id, name, email, hasPassword },
  isUnsaved,
}: {
  employee: Employee;
  isUnsaved: boolean;
}): ReactNode {
  const { t } = useTranslation('employees');
  const { mutate, data, error, isPending } = useMutation({
    mutationFn: (call: () => Promise<Outcome>) => call(),
    onSuccess: () => void refreshShown(api.employees.key()),
    // The password is not kept once it has left the screen.
    gcTime: 0,
  });

  async function generate(): Promise<void> {
    const question = {
      title: t('access.replaceQuestion', { name }),
      text: t('access.replaceText'),
      confirm: t('access.generate'),
    };
    if (!hasPassword || (await confirm(question)))
      mutate(() => client.access.generatePassword({ id }));
  }

  const disabled = isUnsaved || isPending;
  return (
    <>
      <Group gap="xs">
        <Button
          variant="default"
          disabled={disabled}
          onClick={() => mutate(() => client.access.invite({ id }))}
        >
          {t('access.invite')}
        </Button>
        <Button variant="default" disabled={disabled} onClick={() => void generate()}>
          {t('access.generate')}
        </Button>
        {isUnsaved && (
          <Text size="sm" c="dimmed">
            {t('access.unsaved')}
          </Text>
        )}
      </Group>
      <FailureAlert failure={error && toFailure(error)} />
      {data &&
        ('password' in data ? (
          <TextInput
            readOnly
            label={t('access.password')}
            description={t('access.passwordHint')}
            value={data.password}
            onFocus={(event) => event.currentTarget.select()}
            styles={{ input: { fontFamily: 'var(--mantine-font-family-monospace)' } }}
          />
        ) : (
          <Alert role="status">{t(`access.${data.delivery}`, { email })}</Alert>
        ))}
    </>
  );
}
