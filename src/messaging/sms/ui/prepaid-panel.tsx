import { Alert, Button, Table, Text, Title } from '@mantine/core';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { Link } from '@tanstack/react-router';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { api } from '#kit/api/api.ts';
import { useFormat } from '#kit/language/use-format.ts';
import { PageSteps } from '#kit/list/page-steps.tsx';
import { Loaded } from '#kit/page/loaded.tsx';
import { Panel } from '#kit/page/panel.tsx';
import { useSession } from '#kit/session/use-session.ts';
import { useLocalTime } from '#organisation/locations/ui/current-location.tsx';
import { formatCredit } from '../rules/credit.ts';

const rowsPerPage = 10;

export function PrepaidPanel(): ReactNode {
  const { t } = useTranslation('sms');
  const { language } = useFormat();
  const query = useQuery(api.sms.balance.queryOptions());
  const { can } = useSession();
  const isForSale = useQuery(api.subscription.get.queryOptions()).data?.canPay;
  const countries = new Intl.DisplayNames(language, { type: 'region' });
  return (
    <Panel
      title={t('prepaid.title')}
      action={
        isForSale &&
        can('company.edit') && (
          <Button component={Link} to="/company/subscription?buy=sms">
            {t('prepaid.buy')}
          </Button>
        )
      }
    >
      <Loaded query={query}>
        {({ balance, prices, markupPercent }) => (
          <>
            <Text fz={28} fw={620} className="numeric">
              {formatCredit(balance, language)}
            </Text>
            <Alert
              color={prices.some(({ price }) => price > balance) ? 'yellow' : 'gray'}
              role="note"
            >
              {t(isForSale ? 'prepaid.buyHint' : 'prepaid.topUp')}
            </Alert>
            <Title order={3}>{t('prepaid.prices')}</Title>
            <Table>
              <Table.Caption>
                {t('prepaid.pricesHint', { markup: markupPercent.toLocaleString(language) })}
              </Table.Caption>
              <Table.Tbody>
                {prices.map(({ country, price }) => (
                  <Table.Tr key={country}>
                    <Table.Td>{countries.of(country)}</Table.Td>
                    <Table.Td ta="right" className="numeric">
                      {formatCredit(price, language)}
                    </Table.Td>
                  </Table.Tr>
                ))}
              </Table.Tbody>
            </Table>
          </>
        )}
      </Loaded>
      <Ledger />
    </Panel>
  );
}

function Ledger(): ReactNode {
  const { t } = useTranslation('sms');
  const { language } = useFormat();
  const localTime = useLocalTime();
  const [page, setPage] = useState(1);
  const query = useQuery(
    api.sms.ledger.queryOptions({
      input: { page, rowsPerPage },
      placeholderData: keepPreviousData,
    }),
  );
  return (
    <Loaded query={query}>
      {({ data, totalCount }) =>
        totalCount > 0 && (
          <>
            <Title order={3}>{t('prepaid.ledger')}</Title>
            <Table>
              <Table.Tbody>
                {data.map(({ id, kind, note, amount, createdAt }) => (
                  <Table.Tr key={id}>
                    <Table.Td>{localTime(createdAt, 'dateTime')}</Table.Td>
                    <Table.Td>
                      {[t(`prepaid.kinds.${kind}`), note].filter(Boolean).join(' · ')}
                    </Table.Td>
                    <Table.Td ta="right" className="numeric">
                      {formatCredit(amount, language)}
                    </Table.Td>
                  </Table.Tr>
                ))}
              </Table.Tbody>
            </Table>
            <PageSteps page={page} pages={Math.ceil(totalCount / rowsPerPage)} onChange={setPage} />
          </>
        )
      }
    </Loaded>
  );
}
