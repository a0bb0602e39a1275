import { Button, Group, Input, SimpleGrid, Switch } from '@mantine/core';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import {
  instalmentsOf,
  percentagesOf,
  quickSchedule,
  quickSetups,
} from '#catalogue/services/rules/payment-schedule.ts';
import { Fold } from '#kit/form/fold.tsx';
import { MoneyInput, QuantityInput } from '#kit/form/typed-inputs.tsx';
import type { SchemaForm } from '#kit/form/use-schema-form.ts';
import { useSession } from '#kit/session/use-session.ts';
import type { EventFields } from '../schemas.ts';

const path = 'multiDedicatedPayments';

/** How a course's price is spread over its occasions. */
export function InstalmentFields({ form }: { form: SchemaForm<EventFields> }): ReactNode {
  const { t } = useTranslation(['events', 'services']);
  const currency = useSession().company.defaultCurrency;
  const { countNr: occasions, price } = form.values;
  const { type, shares } = form.values[path] ?? quickSchedule('firstOnly', occasions);
  const isFixed = type === 'fixed';

  // Fields hold text while they are half typed.
  function spread(weights: number[], asAmounts: boolean): void {
    const paymentSchedule = { type, shares: weights.map((weight) => Number(weight) || 0) };
    form.set(
      path,
      asAmounts
        ? {
            type: 'fixed',
            shares: instalmentsOf(
              { occasions, paymentSchedule },
              Number.isInteger(price) ? price : 0,
              currency,
            ),
          }
        : { type: 'percentage', shares: percentagesOf(paymentSchedule.shares) },
    );
  }

  const inputs = shares.map((value, index) => ({
    value,
    label: t('services:schedule.occasion', { number: index + 1 }),
    onChange: (next: number | string) =>
      form.set(path, { type, shares: shares.map((old, at) => (at === index ? next : old)) }),
  }));

  return (
    <Fold
      form={form}
      paths={[path]}
      title={t('fields.schedule')}
      summary={!form.values[path] && t('services:schedule.firstOnly')}
    >
      <Group gap="xs">
        {quickSetups.map((setup) => (
          <Button
            key={setup}
            size="xs"
            variant="default"
            onClick={() => spread(quickSchedule(setup, occasions).shares, isFixed)}
          >
            {t(`services:schedule.${setup}`)}
          </Button>
        ))}
      </Group>
      <Switch
        label={t('fields.fixedShares')}
        checked={isFixed}
        onChange={() => spread(shares, !isFixed)}
      />
      <SimpleGrid cols={{ base: 2, sm: 3 }} spacing="xs">
        {inputs.map((input) =>
          isFixed ? (
            <MoneyInput key={input.label} currency={currency} {...input} />
          ) : (
            <QuantityInput key={input.label} unit="%" decimalScale={2} {...input} />
          ),
        )}
      </SimpleGrid>
      {form.errorAt(path) && <Input.Error>{form.errorAt(path)}</Input.Error>}
    </Fold>
  );
}
