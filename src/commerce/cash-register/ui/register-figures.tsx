import { Badge, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useFormat } from '#kit/language/use-format.ts';
import { Figures } from '#kit/page/figures.tsx';
import type { Register } from '../schemas.ts';

export function RegisterFigures({ register }: { register: Register }): ReactNode {
  const { t } = useTranslation('cash-register');
  const format = useFormat();
  const { currency, actualBalance, difference } = register;
  const money = (amount: number): string => format.money(amount, currency);
  return (
    <Figures
      rows={[
        { label: t('figures.opening'), value: money(register.openingBalance) },
        { label: t('figures.sales'), value: money(register.sales) },
        register.cashIn !== 0 && { label: t('entries.manual_in'), value: money(register.cashIn) },
        register.cashOut !== 0 && {
          label: t('entries.manual_out'),
          value: money(-register.cashOut),
        },
        { label: t('figures.expected'), value: money(register.expectedBalance), isTotal: true },
        actualBalance !== null && { label: t('figures.counted'), value: money(actualBalance) },
        difference !== null && {
          label: t('figures.difference'),
          value: <Difference amount={difference} currency={currency} />,
        },
      ]}
    />
  );
}

export function Difference({ amount, currency }: { amount: number; currency: string }): ReactNode {
  const { t } = useTranslation('cash-register');
  const { money } = useFormat();
  if (amount === 0) return t('difference.none');
  return (
    <Text span inherit fw={600} c="var(--mantine-color-error)">
      {t(amount > 0 ? 'difference.over' : 'difference.short', {
        amount: money(Math.abs(amount), currency),
      })}
    </Text>
  );
}

const colors = { notOpened: 'gray', open: 'green', overnight: 'red', closed: 'blue' };

export function RegisterBadge({ register }: { register: Register | null }): ReactNode {
  const { t } = useTranslation('cash-register');
  const state = register?.overnight ? 'overnight' : (register?.status ?? 'notOpened');
  return (
    <Badge component="span" color={colors[state]}>
      {t(`status.${state}`)}
    </Badge>
  );
}
