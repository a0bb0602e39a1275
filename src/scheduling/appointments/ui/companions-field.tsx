import { Button, Group, Input, Pill } from '@mantine/core';
import { IconUserPlus } from '@tabler/icons-react';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { SchemaForm } from '#kit/form/use-schema-form.ts';
import { CustomerPicker, type PickedCustomer } from '#relations/customers/ui/customer-picker.tsx';
import { mostCompanions } from '../schemas.ts';
import type { BookingValues } from './booking-values.ts';

/** Most people come alone, so it is one small button until someone is added. */
export function CompanionsField({ form }: { form: SchemaForm<BookingValues> }): ReactNode {
  const { t } = useTranslation('appointments');
  const [isAdding, setAdding] = useState(false);
  const { customer, companions } = form.values;

  function add(picked: PickedCustomer | null): void {
    if (!picked) return;
    setAdding(false);
    if (!picked.id || !companions.some(({ customerId }) => customerId === picked.id))
      form.set('companions', [...companions, { customerId: picked.id, name: picked.name }]);
  }

  return (
    <>
      <Group gap="xs">
        {companions.map(({ name }, index) => (
          <Pill
            key={index}
            size="md"
            withRemoveButton
            removeButtonProps={{
              'aria-label': t('form.removeCompanion', { name }),
              'aria-hidden': false,
              tabIndex: 0,
            }}
            onRemove={() => form.set('companions', companions.toSpliced(index, 1))}
          >
            {name}
          </Pill>
        ))}
        {!isAdding && companions.length < mostCompanions && (
          <Button
            variant="subtle"
            size="compact-sm"
            leftSection={<IconUserPlus size={14} />}
            onClick={() => setAdding(true)}
          >
            {t('form.addCompanion')}
          </Button>
        )}
      </Group>
      {isAdding && (
        <CustomerPicker
          isOptional
          takesFocus
          label={t('form.companion')}
          exceptId={customer?.id ?? undefined}
          value={null}
          onChange={add}
        />
      )}
      {form.errorAt('companions') && <Input.Error>{form.errorAt('companions')}</Input.Error>}
    </>
  );
}
