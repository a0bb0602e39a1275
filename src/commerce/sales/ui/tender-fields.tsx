import {
  Button,
  Checkbox,
  Chip,
  CloseButton,
  Group,
  Input,
  Select,
  SimpleGrid,
  Stack,
} from '@mantine/core';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { optionalField } from '#kit/form/optional-field.ts';
import { MoneyInput } from '#kit/form/typed-inputs.tsx';
import type { FormControls } from '#kit/form/use-schema-form.ts';
import { useFormat } from '#kit/language/use-format.ts';
import { Figures } from '#kit/page/figures.tsx';
import { weigh } from '../rules/tender.ts';
import { tenderMethods } from '../schemas.ts';
import { tendersOf, type TenderValues } from './sale-values.ts';
import classes from './sales.module.css';

type Props = {
  form: FormControls & { values: TenderValues };
  toPay: number;
  currency: string;
  /** Some of it may be paid later. */
  mayOwe?: boolean;
};

const usualMethods = ['cash', 'card', 'transfer', 'later'];

export function TenderFields({ form, toPay, currency, mayOwe }: Props): ReactNode {
  const { t } = useTranslation(['sales', 'finance']);
  const format = useFormat();
  const [showsAll, setShowsAll] = useState(false);
  const { method, parts } = form.values;
  const money = (amount: number): string => format.money(amount, currency);
  const options = tenderMethods
    .filter((value) => mayOwe || value !== 'later')
    .map((value) => ({ value, label: t(`finance:methods.${value}`) }));
  const tenders = tendersOf(form.values, toPay, currency);
  const { cash, rounding, change, missing } = weigh(toPay, tenders, currency);

  return (
    <Stack gap="sm">
      {parts.map((_, index) => (
        <Group
          key={index}
          role="group"
          aria-label={t('tender.part', { number: index + 1 })}
          gap="xs"
          wrap="nowrap"
          align="flex-start"
        >
          <Select
            flex={1}
            aria-label={t('finance:fields.paymentType')}
            data={options}
            {...form.field(`parts.${index}.method`)}
          />
          <MoneyInput
            flex={1}
            currency={currency}
            aria-label={t('finance:fields.amount')}
            {...form.field(`parts.${index}.amount`)}
          />
          <CloseButton
            mt={6}
            aria-label={t('tender.removePart')}
            onClick={() => form.set('parts', parts.toSpliced(index, 1))}
          />
        </Group>
      ))}
      <Input.Wrapper
        labelElement="div"
        label={t(parts.length > 0 ? 'tender.rest' : 'tender.method')}
        error={form.errorAt('method')}
      >
        <Chip.Group value={method} onChange={(value) => form.set('method', value)}>
          <SimpleGrid
            role="radiogroup"
            // So that the form can bring it into view when it is missing.
            tabIndex={-1}
            aria-invalid={Boolean(form.errorAt('method'))}
            aria-label={t('tender.method')}
            cols={2}
            spacing={6}
            my={4}
          >
            {options
              .filter(({ value }) => showsAll || usualMethods.includes(value))
              .map(({ value, label }) => (
                <Chip
                  key={value}
                  value={value}
                  size="md"
                  radius="md"
                  variant="outline"
                  className={classes.method}
                >
                  {label}
                </Chip>
              ))}
          </SimpleGrid>
        </Chip.Group>
      </Input.Wrapper>
      {method === 'cash' && (
        <MoneyInput
          currency={currency}
          label={t('tender.received')}
          placeholder={t('tender.exact')}
          {...optionalField(form, 'received')}
        />
      )}
      {method === 'transfer' && mayOwe && (
        <Checkbox label={t('tender.pending')} {...form.toggle('pending')} />
      )}
      <Figures
        rows={[
          rounding !== 0 && { label: t('tender.rounded'), value: money(cash) },
          parts.length > 0 &&
            method !== null &&
            method !== 'cash' && {
              label: t(`finance:methods.${method}`),
              value: money(tenders.at(-1)?.amount ?? 0),
            },
          change > 0 && { label: t('finance:totals.change'), value: money(change), isTotal: true },
          missing > 0 &&
            method !== null && { label: t('tender.missing'), value: money(missing), isTotal: true },
        ]}
      />
      <Group gap={0}>
        {parts.length < 9 && (
          <Button
            variant="subtle"
            size="xs"
            onClick={() =>
              form.set('parts', [
                ...parts,
                { method: method === 'cash' ? 'card' : 'cash', amount: '' },
              ])
            }
          >
            {t('tender.split')}
          </Button>
        )}
        {!showsAll && (
          <Button variant="subtle" size="xs" onClick={() => setShowsAll(true)}>
            {t('tender.more')}
          </Button>
        )}
      </Group>
    </Stack>
  );
}
