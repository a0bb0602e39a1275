import { Anchor } from '@mantine/core';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useFormat } from '#kit/language/use-format.ts';
import { Figures } from '#kit/page/figures.tsx';
import type { CashEntry } from '../schemas.ts';

type Props = { entries: CashEntry[]; currency: string; onOpen?: (transactionId: string) => void };

export function RegisterLedger({ entries, currency, onOpen }: Props): ReactNode {
  const { t } = useTranslation('cash-register');
  const format = useFormat();
  return (
    <Figures
      rows={entries.map(
        ({ type, reason, amount, transactionId, transactionNumber, employeeName, createdAt }) => {
          const name = [
            transactionNumber && `#${transactionNumber}`,
            reason ?? t(`entries.${type}`),
          ]
            .filter(Boolean)
            .join(' ');
          return {
            label:
              transactionId && onOpen ? (
                <Anchor
                  component="button"
                  type="button"
                  inherit
                  ta="left"
                  onClick={() => onOpen(transactionId)}
                >
                  {name}
                </Anchor>
              ) : (
                name
              ),
            detail: [
              format.wall(createdAt, 'time'),
              reason && t(type === 'sale' && amount < 0 ? 'paidBack' : `entries.${type}`),
              employeeName,
            ]
              .filter(Boolean)
              .join(' · '),
            value: format.money(amount, currency),
          };
        },
      )}
    />
  );
}
