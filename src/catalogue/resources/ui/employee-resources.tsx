import { MultiSelect } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { api, client } from '#kit/api/api.ts';
import { Loaded } from '#kit/page/loaded.tsx';
import { toastSaved } from '#kit/page/toasts.ts';
import { useAction } from '#kit/page/use-action.ts';
import { useSession } from '#kit/session/use-session.ts';

/** An employee's resources. Each change is saved at once, apart from any form around it. */
export function EmployeeResources({ employeeId }: { employeeId: string }): ReactNode {
  const { t } = useTranslation('resources');
  const { can } = useSession();
  const resources = useQuery(api.resources.lookup.queryOptions());
  const { run } = useAction();

  function change(verb: 'assign' | 'unassign', id: string): void {
    run(async () => {
      await client.resources[verb]({ id, employeeId });
      toastSaved(t('updated'));
    });
  }

  return (
    <Loaded query={resources}>
      {({ data }) => {
        const held = data
          .filter(({ employeeIds }) => employeeIds.includes(employeeId))
          .map(({ id }) => id);
        return (
          <MultiSelect
            label={t('title')}
            description={t('savedAtOnce')}
            nothingFoundMessage={t('emptyTitle')}
            readOnly={!can(['resources.edit', 'employees.edit'])}
            data={data.map(({ id, name }) => ({ value: id, label: name }))}
            value={held}
            onChange={(ids) => {
              for (const id of ids) if (!held.includes(id)) change('assign', id);
              for (const id of held) if (!ids.includes(id)) change('unassign', id);
            }}
          />
        );
      }}
    </Loaded>
  );
}
