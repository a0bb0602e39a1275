import { keepPreviousData, useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { api } from '#kit/api/api.ts';
import { useFormat } from '#kit/language/use-format.ts';
import { Loaded } from '#kit/page/loaded.tsx';
import { StatCard, StatCards } from '#kit/report/stat-card.tsx';
import type { Filter } from '../schemas.ts';
import { useHomeFirst } from './transaction-parts.tsx';

export function SummaryCards({ filter }: { filter: Partial<Filter> }): ReactNode {
  const { t } = useTranslation('finance');
  const format = useFormat();
  const homeFirst = useHomeFirst();
  const query = useQuery(
    api.finance.summary.queryOptions({ input: filter, placeholderData: keepPreviousData }),
  );
  return (
    <Loaded query={query}>
      {({ data }) =>
        data.toSorted(homeFirst).map(({ currency, ...sums }) => {
          const money = (amount: number): string => format.money(amount, currency);
          return (
            <section key={currency} aria-label={`${t('summary.title')} ${currency.toUpperCase()}`}>
              <StatCards>
                <StatCard
                  label={t('columns.revenue')}
                  value={money(sums.revenue)}
                  detail={t('totals.netAndVat', { net: money(sums.net), vat: money(sums.vat) })}
                />
                <StatCard
                  label={t('columns.expenses')}
                  value={money(sums.expenses)}
                  detail={t('summary.left', { amount: money(sums.revenue - sums.expenses) })}
                />
                <StatCard
                  label={t('summary.sales')}
                  value={sums.sales.toLocaleString(format.language)}
                  detail={t('summary.discounts', { amount: money(sums.discounts) })}
                />
                <StatCard
                  label={t('columns.tips')}
                  value={money(sums.tips)}
                  detail={t('summary.held', {
                    deposits: money(sums.deposits),
                    cards: money(sums.giftCards),
                  })}
                />
              </StatCards>
            </section>
          );
        })
      }
    </Loaded>
  );
}
