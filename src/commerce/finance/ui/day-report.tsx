import { Stack, Text } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { RegisterFigures } from '#commerce/cash-register/ui/register-figures.tsx';
import { RegisterLedger } from '#commerce/cash-register/ui/register-ledger.tsx';
import { sum } from '#core/arithmetic.ts';
import { api } from '#kit/api/api.ts';
import { FormSection } from '#kit/form/layout.tsx';
import { useFormat } from '#kit/language/use-format.ts';
import { type Figure, Figures } from '#kit/page/figures.tsx';
import { Loaded } from '#kit/page/loaded.tsx';
import { PrintMenu } from '#kit/page/print.tsx';
import { Sheet, SheetBody, SheetFooter } from '#kit/page/sheet.tsx';
import { useSession } from '#kit/session/use-session.ts';
import { isMoney, rowLabel } from '../rules/report-labels.ts';
import type { ReportRow } from '../schemas.ts';

/** A register's count and ledger, with what its location took that day in every way. */
export function DayReport({ id, onClose }: { id: string; onClose: () => void }): ReactNode {
  const { t } = useTranslation(['finance', 'cash-register']);
  const { company } = useSession();
  const format = useFormat();
  const query = useQuery(api.cashRegisters.get.queryOptions({ input: { id } }));
  const takings = useQuery(api.finance.dayReport.queryOptions({ input: { id } }));
  const content = (
    <Loaded query={query}>
      {(register) => {
        const money = (amount: number): string => format.money(amount, register.currency);
        const paymentRow = (row: ReportRow): Figure => ({
          label: rowLabel('paymentType', row, (key) => t(key), format.language),
          value: money(row.gross),
        });
        return (
          <Stack gap="xs">
            <Text inherit fw={600}>
              {register.locationName} · {format.wall(register.date, 'longDate')}
            </Text>
            <RegisterFigures register={register} />
            {register.notes && <Text inherit>{register.notes}</Text>}
            <Loaded query={takings}>
              {({ payments, vatRates, ...sums }) => (
                <>
                  <FormSection title={t('day.takings')} hint={t('day.wholeDay')}>
                    <Figures
                      rows={[
                        ...payments.filter(isMoney).map(paymentRow),
                        {
                          label: t('totals.total'),
                          value: money(sum(payments.filter(isMoney).map(({ gross }) => gross))),
                          isTotal: true,
                        },
                        ...(['tips', 'deposits', 'giftCards'] as const).map(
                          (name) =>
                            sums[name] !== 0 && {
                              label: t(`day.${name}`),
                              value: money(sums[name]),
                            },
                        ),
                      ]}
                    />
                  </FormSection>
                  {!payments.every(isMoney) && (
                    <FormSection title={t('day.noMoney')}>
                      <Figures rows={payments.filter((row) => !isMoney(row)).map(paymentRow)} />
                    </FormSection>
                  )}
                  {vatRates.length > 0 && (
                    <FormSection title={t('day.revenue')}>
                      <Figures
                        rows={vatRates.map((row) => ({
                          label: rowLabel('vatRate', row, (key) => t(key), format.language),
                          detail: t('totals.netAndVat', {
                            net: money(row.net),
                            vat: money(row.vat),
                          }),
                          value: money(row.gross),
                        }))}
                      />
                    </FormSection>
                  )}
                </>
              )}
            </Loaded>
            <FormSection title={t('day.ledger')}>
              <RegisterLedger entries={register.transactions} currency={register.currency} />
            </FormSection>
          </Stack>
        );
      }}
    </Loaded>
  );
  return (
    <Sheet title={t('cash-register:report')} onClose={onClose}>
      <SheetBody isText>{content}</SheetBody>
      <SheetFooter>
        <PrintMenu label={t('print')}>
          {company.name}
          <h1>{t('cash-register:report')}</h1>
          {content}
          <p>{t('notFiscal')}</p>
        </PrintMenu>
      </SheetFooter>
    </Sheet>
  );
}
