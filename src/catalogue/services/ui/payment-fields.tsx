import { Button, Group, Input, SegmentedControl, SimpleGrid } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { formatPercent } from '#core/money.ts';
import { Fold } from '#kit/form/fold.tsx';
import { FieldPair } from '#kit/form/layout.tsx';
import { optionalField } from '#kit/form/optional-field.ts';
import { MoneyInput, QuantityInput } from '#kit/form/typed-inputs.tsx';
import { useFormat } from '#kit/language/use-format.ts';
import { useSession } from '#kit/session/use-session.ts';
import {
  instalmentsOf,
  percentagesOf,
  quickSchedule,
  quickSetups,
  sumOfShares,
} from '../rules/payment-schedule.ts';
import { firstPrice } from '../rules/terms.ts';
import { mostOccasions, type PaymentSchedule } from '../schemas.ts';
import type { FormPart } from './form-part.ts';

export function DepositFields({ form }: FormPart): ReactNode {
  const { t } = useTranslation('services');
  const currency = useSession().company.defaultCurrency;
  const format = useFormat();
  const { depositAmount, depositPercent } = form.values;
  const [kind, setKind] = useState(depositAmount ? 'fixed' : 'percentage');

  function changeKind(next: string): void {
    setKind(next);
    form.set('depositAmount', null);
    form.set('depositPercent', null);
  }

  return (
    <Fold
      form={form}
      paths={['depositAmount', 'depositPercent']}
      title={t('sections.deposit')}
      hint={t('sections.depositHint')}
      summary={
        depositPercent
          ? formatPercent(depositPercent, format.language)
          : typeof depositAmount === 'number' && format.money(depositAmount, currency)
      }
    >
      <FieldPair>
        <KindSwitch value={kind} onChange={changeKind} />
        {kind === 'fixed' ? (
          <MoneyInput
            currency={currency}
            aria-label={t('fields.depositAmount')}
            {...optionalField(form, 'depositAmount')}
          />
        ) : (
          <QuantityInput
            unit="%"
            decimalScale={2}
            aria-label={t('fields.depositPercent')}
            {...optionalField(form, 'depositPercent')}
          />
        )}
      </FieldPair>
    </Fold>
  );
}

export function OccasionFields({ form }: FormPart): ReactNode {
  const { t } = useTranslation('services');
  const { occasions } = form.values;
  const isSeries = (count: unknown): count is number =>
    typeof count === 'number' && count > 1 && count <= mostOccasions;

  function changeOccasions(count: string | number): void {
    if (count === occasions) return;
    form.set('occasions', count);
    form.set('paymentSchedule', isSeries(count) ? quickSchedule('equal', count) : null);
  }

  return (
    <Fold
      form={form}
      paths={['occasions', 'paymentSchedule']}
      title={t('sections.occasions')}
      hint={t('sections.occasionsHint')}
      summary={isSeries(occasions) && t('occasions', { count: occasions })}
    >
      <QuantityInput
        unit=""
        w={160}
        label={t('fields.occasions')}
        {...form.field('occasions')}
        onChange={changeOccasions}
      />
      {isSeries(occasions) && <ScheduleFields form={form} />}
      {form.failure?.fields.paymentSchedule && (
        <Input.Error>{form.errorAt('paymentSchedule')}</Input.Error>
      )}
    </Fold>
  );
}

function ScheduleFields({ form }: FormPart): ReactNode {
  const { t } = useTranslation('services');
  const currency = useSession().company.defaultCurrency;
  const format = useFormat();
  const { occasions } = form.values;
  const schedule = form.values.paymentSchedule ?? quickSchedule('firstOnly', occasions);
  const isFixed = schedule.type === 'fixed';
  // Fields hold text while they are half typed.
  const price = Number(firstPrice(form.values)) || 0;
  const shares = schedule.shares.map((share) => Number(share) || 0);
  const amountsOf = (paymentSchedule: PaymentSchedule): number[] =>
    instalmentsOf({ occasions, paymentSchedule }, Math.trunc(price), currency);
  const due = amountsOf({ ...schedule, shares });
  const show = (share: number): string =>
    isFixed ? format.money(share, currency) : formatPercent(share, format.language);
  const [sum, whole] = [sumOfShares(shares), isFixed ? price : 100];

  function apply(next: PaymentSchedule, type: string): void {
    form.set('paymentSchedule', {
      type,
      shares: type === 'fixed' ? amountsOf(next) : percentagesOf(next.shares),
    });
  }

  return (
    <>
      <Group gap="xs">
        {quickSetups.map((setup) => (
          <Button
            key={setup}
            variant="default"
            size="xs"
            onClick={() => apply(quickSchedule(setup, occasions), schedule.type)}
          >
            {t(`schedule.${setup}`)}
          </Button>
        ))}
      </Group>
      <KindSwitch value={schedule.type} onChange={(type) => apply({ ...schedule, shares }, type)} />
      <SimpleGrid cols={{ base: 2, sm: 3 }} spacing="xs">
        {schedule.shares.map((share, index) => {
          const field = {
            label: t('schedule.occasion', { number: index + 1 }),
            value: share,
            error: form.errorAt(`paymentSchedule.shares.${index}`),
            onChange: (value: string | number) =>
              form.set('paymentSchedule', {
                ...schedule,
                shares: schedule.shares.map((old, at) => (at === index ? value : old)),
              }),
          };
          return isFixed ? (
            <MoneyInput key={field.label} currency={currency} {...field} />
          ) : (
            <QuantityInput
              key={field.label}
              unit="%"
              decimalScale={2}
              description={sum === whole && format.money(due[index] ?? 0, currency)}
              {...field}
            />
          );
        })}
      </SimpleGrid>
      {sum !== whole && (
        <Input.Error>{t('schedule.sum', { sum: show(sum), whole: show(whole) })}</Input.Error>
      )}
    </>
  );
}

function KindSwitch(props: { value: string; onChange: (kind: string) => void }): ReactNode {
  const { t } = useTranslation('services');
  return (
    <SegmentedControl
      aria-label={t('schedule.kind')}
      data={(['percentage', 'fixed'] as const).map((value) => ({
        value,
        label: t(`schedule.${value}`),
      }))}
      {...props}
    />
  );
}
