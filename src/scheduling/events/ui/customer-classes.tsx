import { Badge, NavLink } from '@mantine/core';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { Link } from '@tanstack/react-router';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { api } from '#kit/api/api.ts';
import { FormSection } from '#kit/form/layout.tsx';
import { useFormat } from '#kit/language/use-format.ts';
import { PageSteps } from '#kit/list/page-steps.tsx';
import { Loaded } from '#kit/page/loaded.tsx';
import { statusColors } from './status-colors.ts';

const rowsPerPage = 10;

/** The dates that a customer has joined. For someone who has joined none, it shows nothing. */
export function CustomerClasses({ customerId }: { customerId: string }): ReactNode {
  const { t } = useTranslation('events');
  const format = useFormat();
  const [page, setPage] = useState(1);
  const query = useQuery(
    api.occurrences.ofCustomer.queryOptions({
      input: { id: customerId, page, rowsPerPage },
      placeholderData: keepPreviousData,
    }),
  );
  if (query.isPending || query.data?.totalCount === 0) return null;
  return (
    <FormSection title={t('title')}>
      <Loaded query={query}>
        {({ data, totalCount }) => (
          <div>
            {data.map(({ id, start, attended, seatStatus, ...date }) => {
              const status = date.status === 'cancelled' ? 'cancelled' : seatStatus;
              return (
                <NavLink
                  key={id}
                  bdrs="md"
                  label={format.wall(start, 'dateTime')}
                  description={`${date.eventName} · ${date.employeeName}`}
                  rightSection={
                    attended ? (
                      <Badge color="green">{t('attendance.present')}</Badge>
                    ) : (
                      <Badge color={statusColors[status]}>{t(`status.${status}`)}</Badge>
                    )
                  }
                  renderRoot={(props) => (
                    <Link
                      to="/calendar"
                      search={{ date: start.slice(0, 10), occurrence: id }}
                      {...props}
                    />
                  )}
                />
              );
            })}
            <PageSteps page={page} pages={Math.ceil(totalCount / rowsPerPage)} onChange={setPage} />
          </div>
        )}
      </Loaded>
    </FormSection>
  );
}
