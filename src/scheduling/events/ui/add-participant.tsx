import { Button, Group, Stack, Text } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { z } from 'zod';
import { rule } from '#core/problems.ts';
import { client, newIdempotencyKey } from '#kit/api/api.ts';
import { FailureAlert } from '#kit/form/failure-alert.tsx';
import { useSchemaForm } from '#kit/form/use-schema-form.ts';
import { toastSaved } from '#kit/page/toasts.ts';
import { CustomerPicker, type PickedCustomer } from '#relations/customers/ui/customer-picker.tsx';
import { useOverrides } from '#scheduling/availability/ui/overrides.tsx';
import { isFull } from '../rules/seats.ts';
import type { Occurrence, Participant } from '../schemas.ts';

const formSchema = z.object({ customer: z.object({}, rule('customerOrGuest')) });

export function AddParticipant({ occurrence }: { occurrence: Occurrence }): ReactNode {
  const { t } = useTranslation('events');
  const [idempotencyKey, setIdempotencyKey] = useState(newIdempotencyKey);
  const overrides = useOverrides();
  const form = useSchemaForm<{ customer: PickedCustomer | null }, Participant>({
    schema: formSchema,
    values: { customer: null },
    save: ({ customer }) =>
      client.occurrences.addParticipant(
        {
          id: occurrence.id,
          customerId: customer?.id,
          guestName: customer?.id ? null : customer?.name,
          allowCustomerClash: false,
          ...overrides.confirmedFor(customer),
        },
        { context: { idempotencyKey } },
      ),
    onSaved({ name, status }) {
      toastSaved(
        t(status === 'waitingList' ? 'participants.added.waiting' : 'participants.added.seated', {
          name,
        }),
      );
      form.set('customer', null);
      setIdempotencyKey(newIdempotencyKey());
    },
  });
  return (
    <form noValidate onSubmit={form.submit}>
      <Stack gap="xs">
        <CustomerPicker
          value={form.values.customer}
          error={form.errorAt('customer')}
          onChange={(picked) => form.set('customer', picked)}
        />
        <FailureAlert failure={form.failure}>{overrides.remedy(form)}</FailureAlert>
        <Group gap="xs">
          <Button type="submit" loading={form.isSaving}>
            {t(
              isFull(occurrence) && occurrence.waitingList
                ? 'participants.addWaiting'
                : 'participants.add',
            )}
          </Button>
          {occurrence.isCourse && (
            <Text size="xs" c="dimmed">
              {t('participants.everyDate')}
            </Text>
          )}
        </Group>
      </Stack>
    </form>
  );
}
