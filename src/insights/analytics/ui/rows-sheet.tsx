import { NavLink, Text } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import { Link } from '@tanstack/react-router';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { Right } from '#core/rights.ts';
import { api, client } from '#kit/api/api.ts';
import { useFormat } from '#kit/language/use-format.ts';
import { PageSteps } from '#kit/list/page-steps.tsx';
import { ExportMenu } from '#kit/page/download.tsx';
import { Loaded } from '#kit/page/loaded.tsx';
import { SheetTabs } from '#kit/page/sheet-tabs.tsx';
import { Sheet, SheetBody, SheetFooter } from '#kit/page/sheet.tsx';
import { useSession } from '#kit/session/use-session.ts';
import { isIn, listsCustomers } from '../rules/figures.ts';
import type { FigureName, FigureRow } from '../schemas.ts';
import type { Opened, View } from './view.ts';

const rowsPerPage = 25;
const perEmployee = ['revenue', 'tips', 'commission'] as const;

type Props = { opened: Opened; query: View['query']; onClose: () => void };

export function RowsSheet({
  opened: { name, ...opened },
  query: whole,
  onClose,
}: Props): ReactNode {
  const { t } = useTranslation(['analytics', 'report']);
  const { can } = useSession();
  const format = useFormat();
  const [{ figure, page }, set] = useState({ figure: opened.figure, page: 1 });
  const input = { ...whole, ...opened, figure };
  const query = useQuery(
    api.analytics.rows.queryOptions({ input: { ...input, page, rowsPerPage } }),
  );
  const isMoney = isIn('revenue', figure);
  return (
    <Sheet title={[t(`figures.${figure}`), name].filter(Boolean).join(' · ')} onClose={onClose}>
      {isMoney && (opened.employeeId ?? opened.unassigned) && (
        <SheetTabs<FigureName>
          value={figure}
          tabs={perEmployee.map((each) => ({ name: each, label: t(`figures.${each}`) }))}
          onChange={(next) => set({ figure: next, page: 1 })}
        />
      )}
      <SheetBody isText>
        <Text size="sm" c="dimmed">
          {t(`definitions.${figure}`, { count: whole.lapseDays })}
        </Text>
        <Loaded query={query}>
          {({ data, totalCount }) => (
            <div>
              <Text size="sm" fw={550} mb="xs">
                {format.wallRange(input.from, input.to, 'date')}
              </Text>
              {totalCount === 0 && <Text size="sm">{t('report:nothing')}</Text>}
              {data.map((row, index) => (
                <RowLink key={index} row={row} figure={figure} currency={whole.currency} />
              ))}
              <PageSteps
                page={page}
                pages={Math.ceil(totalCount / rowsPerPage)}
                onChange={(next) => set({ figure, page: next })}
              />
            </div>
          )}
        </Loaded>
      </SheetBody>
      {can('analytics.export') && (!isMoney || can('finance.export')) && (
        <SheetFooter>
          <ExportMenu load={(kind) => client.analytics.exportRows({ ...input, format: kind })} />
        </SheetFooter>
      )}
    </Sheet>
  );
}

function RowLink({
  row,
  figure,
  currency,
}: {
  row: FigureRow;
  figure: FigureName;
  currency: string;
}): ReactNode {
  const { t } = useTranslation('analytics');
  const { can } = useSession();
  const format = useFormat();
  const { id, date, name, detail, amount, availableMinutes } = row;
  const target = targetOf(figure, id, date.slice(0, 10));
  const value =
    amount !== null &&
    (availableMinutes === null
      ? format.money(amount, currency)
      : t('share', { part: format.duration(amount), whole: format.duration(availableMinutes) }));
  return (
    <NavLink
      bdrs="md"
      label={name ?? detail}
      description={[format.wall(date, date.length > 10 ? 'dateTime' : 'date'), name && detail]
        .filter(Boolean)
        .join(' · ')}
      rightSection={
        <Text span size="sm" className="numeric">
          {value}
        </Text>
      }
      renderRoot={(props) =>
        can(target.right) ? (
          <Link to={target.to} search={target.search} {...props} />
        ) : (
          <div {...props} />
        )
      }
    />
  );
}

function targetOf(
  figure: FigureName,
  id: string,
  date: string,
): { right: Right; to: string; search: object } {
  if (isIn('revenue', figure))
    return { right: 'finance.view', to: '/finance', search: { open: id } };
  if (listsCustomers(figure))
    return { right: 'customers.view', to: '/customers', search: { open: id } };
  return {
    right: 'calendar.view',
    to: '/calendar',
    search: figure === 'occupancy' ? { date, employeeId: id } : { date, open: id },
  };
}
