import { Textarea, TextInput } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { client, newIdempotencyKey } from '#kit/api/api.ts';
import { FormSheet } from '#kit/form/form-sheet.tsx';
import { MoneyInput } from '#kit/form/typed-inputs.tsx';
import { useSchemaForm } from '#kit/form/use-schema-form.ts';
import { useFormat } from '#kit/language/use-format.ts';
import { Figures } from '#kit/page/figures.tsx';
import { toastSaved } from '#kit/page/toasts.ts';
import {
  type CashMove,
  cashMoveSchema,
  type Closing,
  closingSchema,
  type DrawerState,
  openingSchema,
  type Register,
} from '../schemas.ts';
import { Difference } from './register-figures.tsx';

type Typed<Fields, Amount extends keyof Fields> = Omit<Fields, Amount> &
  Record<Amount, number | string>;

export function OpenDialog({
  drawer,
  onClose,
}: {
  drawer: DrawerState;
  onClose: () => void;
}): ReactNode {
  const { t } = useTranslation('cash-register');
  const { money } = useFormat();
  const [idempotencyKey] = useState(newIdempotencyKey);
  const { locationId, currency, lastCounted } = drawer;
  const form = useSchemaForm({
    schema: openingSchema,
    values: { locationId, currency, openingBalance: lastCounted ?? 0 },
    save: (values) => client.cashRegisters.open(values, { context: { idempotencyKey } }),
    onSaved() {
      toastSaved(t('opened'));
      onClose();
    },
  });
  return (
    <FormSheet
      kind="dialog"
      form={form}
      title={t('open')}
      submitLabel={t('open')}
      onClose={onClose}
    >
      <MoneyInput
        data-autofocus
        required
        currency={currency}
        label={t('figures.opening')}
        description={
          lastCounted !== null && t('lastCounted', { amount: money(lastCounted, currency) })
        }
        {...form.field('openingBalance')}
      />
    </FormSheet>
  );
}

export function CloseDialog({
  register,
  onClosed,
  onClose,
}: {
  register: Register;
  onClosed?: (id: string) => void;
  onClose: () => void;
}): ReactNode {
  const { t } = useTranslation(['cash-register', 'kit']);
  const { money } = useFormat();
  const [idempotencyKey] = useState(newIdempotencyKey);
  const { locationId, currency, date, expectedBalance } = register;
  const form = useSchemaForm<Typed<Closing, 'actualBalance'>, Register>({
    schema: closingSchema,
    values: { locationId, currency, date, actualBalance: '', notes: null },
    save: (values) =>
      client.cashRegisters.close(closingSchema.parse(values), { context: { idempotencyKey } }),
    onSaved({ id }) {
      toastSaved(t('closed'));
      onClose();
      onClosed?.(id);
    },
  });
  const { actualBalance } = form.values;
  return (
    <FormSheet
      kind="dialog"
      form={form}
      title={t('close')}
      submitLabel={t('close')}
      onClose={onClose}
    >
      <MoneyInput
        data-autofocus
        required
        currency={currency}
        label={t('figures.counted')}
        description={t('countHint')}
        {...form.field('actualBalance')}
      />
      <Figures
        rows={[
          { label: t('figures.expected'), value: money(expectedBalance, currency) },
          typeof actualBalance === 'number' && {
            label: t('figures.difference'),
            value: <Difference amount={actualBalance - expectedBalance} currency={currency} />,
          },
        ]}
      />
      <Textarea label={t('kit:fields.notes')} autosize minRows={2} {...form.field('notes')} />
    </FormSheet>
  );
}

export function MoveDialog({
  register: { locationId, currency },
  direction,
  onClose,
}: {
  register: Register;
  direction: 'add' | 'remove';
  onClose: () => void;
}): ReactNode {
  const { t } = useTranslation('cash-register');
  const [idempotencyKey] = useState(newIdempotencyKey);
  const form = useSchemaForm<Typed<CashMove, 'amount'>, Register>({
    schema: cashMoveSchema,
    values: { locationId, currency, amount: '', reason: '' },
    save: (values) =>
      client.cashRegisters[direction](cashMoveSchema.parse(values), {
        context: { idempotencyKey },
      }),
    onSaved() {
      toastSaved(t('moved'));
      onClose();
    },
  });
  return (
    <FormSheet kind="dialog" form={form} title={t(direction)} onClose={onClose}>
      <MoneyInput
        data-autofocus
        required
        currency={currency}
        label={t('amount')}
        {...form.field('amount')}
      />
      <TextInput
        required
        label={t('reason')}
        description={t('moveHint')}
        {...form.field('reason')}
      />
    </FormSheet>
  );
}
