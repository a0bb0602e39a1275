import { Badge } from '@mantine/core';
import { IconIdBadge2 } from '@tabler/icons-react';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { formatPhone } from '#core/phone.ts';
import { api, client } from '#kit/api/api.ts';
import { useFormat } from '#kit/language/use-format.ts';
import { AddButton, List } from '#kit/list/list.tsx';
import { OpenedRecord, openedOptions } from '#kit/list/opened-record.tsx';
import { useListState } from '#kit/list/use-list-state.ts';
import { Page } from '#kit/page/page.tsx';
import { Person } from '#kit/page/person.tsx';
import { useSession } from '#kit/session/use-session.ts';
import { useLocations } from '#organisation/locations/ui/current-location.tsx';
import type { Employee } from '../schemas.ts';
import { EmployeeForm } from './employee-form.tsx';

type Props = {
  /** The resources of a stored employee, which a higher floor owns. */
  resourcesSection?: (employee: Employee) => ReactNode;
};

export function EmployeesPage({ resourcesSection }: Props): ReactNode {
  const { t } = useTranslation(['employees', 'kit']);
  const { can } = useSession();
  const locations = useLocations();
  const format = useFormat();
  const state = useListState(['name', 'email']);
  const query = useQuery(
    api.employees.list.queryOptions({ input: state.query, placeholderData: keepPreviousData }),
  );
  const opened = useQuery(api.employees.get.queryOptions(openedOptions(state)));
  const add = can('employees.create') && (
    <AddButton label={t('add')} onClick={() => state.open('new')} />
  );

  return (
    <Page title={t('title')} actions={add}>
      <List
        state={state}
        query={query}
        onExport={(format) => client.exports.employees({ ...state.query, format })}
        empty={{ icon: IconIdBadge2, title: t('emptyTitle'), text: t('emptyText'), action: add }}
        columns={[
          {
            key: 'name',
            title: t('kit:fields.personName'),
            render: ({ name, color, imageId, active, showInCalendar }) => (
              <Person name={name} color={color} imageId={imageId}>
                {!(active && showInCalendar) && (
                  <Badge component="span" color="gray">
                    {t(active ? 'notInCalendar' : 'kit:inactive')}
                  </Badge>
                )}
              </Person>
            ),
          },
          {
            key: 'position',
            title: t('fields.position'),
            render: ({ position }) => t(`positions.${position}`),
          },
          { key: 'email', title: t('kit:fields.email'), render: ({ email }) => email },
          {
            key: 'phone',
            wideOnly: true,
            title: t('kit:fields.phone'),
            render: ({ phone }) => phone && formatPhone(phone),
          },
          {
            key: 'location',
            title: t('fields.baseLocation'),
            render: ({ baseLocationId }) => locations.find(({ id }) => id === baseLocationId)?.name,
          },
          {
            key: 'specialHours',
            title: t('sections.specialHours'),
            wideOnly: true,
            render: ({ specialHours: [next, ...later] }) =>
              next &&
              [
                format.wall(next.date, 'shortDate'),
                next.periods.length === 0
                  ? t('notWorking')
                  : next.periods
                      .map(({ start, end }) =>
                        format.wallRange(`${next.date}T${start}`, `${next.date}T${end}`, 'time'),
                      )
                      .join(', '),
                later.length > 0 && `+${later.length}`,
              ]
                .filter(Boolean)
                .join(' · '),
          },
          {
            key: 'category',
            title: t('sections.access'),
            wideOnly: true,
            render: ({ permissionCategoryName }) => permissionCategoryName ?? t('access.noRights'),
          },
        ]}
      />
      <OpenedRecord state={state} query={opened}>
        {(employee) => (
          <EmployeeForm
            key={state.openId}
            employee={employee}
            onClose={() => state.open(undefined)}
          >
            {employee && resourcesSection?.(employee)}
          </EmployeeForm>
        )}
      </OpenedRecord>
    </Page>
  );
}
