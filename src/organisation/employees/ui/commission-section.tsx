import { Button, Text } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { api, client } from '#kit/api/api.ts';
import { FormSheet } from '#kit/form/form-sheet.tsx';
import { FieldPair, FormSection } from '#kit/form/layout.tsx';
import { QuantityInput } from '#kit/form/typed-inputs.tsx';
import { useSchemaForm } from '#kit/form/use-schema-form.ts';
import { LoadFailure } from '#kit/page/loaded.tsx';
import { toastSaved } from '#kit/page/toasts.ts';
import { type Commission, commissionSchema } from '../schemas.ts';

export function CommissionSection({ id }: { id: string }): ReactNode {
  const { t } = useTranslation('employees');
  const {
    data: rates,
    error,
    refetch,
  } = useQuery(api.employees.commission.queryOptions({ input: { id } }));
  const [isEditing, setEditing] = useState(false);
  if (!rates) return error && <LoadFailure error={error} onRetry={refetch} />;
  return (
    <FormSection title={t('commission.title')}>
      <Text size="sm">{t('commission.rates', rates)}</Text>
      <Button variant="default" size="xs" mr="auto" onClick={() => setEditing(true)}>
        {t('commission.change')}
      </Button>
      {isEditing && <CommissionDialog id={id} rates={rates} onClose={() => setEditing(false)} />}
    </FormSection>
  );
}

function CommissionDialog({
  id,
  rates,
  onClose,
}: {
  id: string;
  rates: Commission;
  onClose: () => void;
}): ReactNode {
  const { t } = useTranslation('employees');
  const form = useSchemaForm({
    schema: commissionSchema,
    values: rates,
    save: (_, changes) => client.employees.saveCommission({ ...changes, id }),
    onSaved() {
      toastSaved(t('saved'));
      onClose();
    },
  });
  return (
    <FormSheet kind="dialog" form={form} title={t('commission.title')} onClose={onClose}>
      <Text size="sm" c="dimmed">
        {t('commission.hint')}
      </Text>
      <FieldPair>
        {(['serviceCommission', 'productCommission'] as const).map((name) => (
          <QuantityInput
            key={name}
            unit="%"
            decimalScale={2}
            max={100}
            label={t(`commission.${name}`)}
            {...form.field(name)}
          />
        ))}
      </FieldPair>
    </FormSheet>
  );
}
