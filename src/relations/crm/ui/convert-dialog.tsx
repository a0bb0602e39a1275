import { Radio, Stack, Text, TextInput } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { formatPhone } from '#core/phone.ts';
import { api, client } from '#kit/api/api.ts';
import { FormSheet } from '#kit/form/form-sheet.tsx';
import { FieldPair } from '#kit/form/layout.tsx';
import { PhoneInput } from '#kit/form/typed-inputs.tsx';
import { useSchemaForm } from '#kit/form/use-schema-form.ts';
import { LoadFailure } from '#kit/page/loaded.tsx';
import { Sheet, SheetBody } from '#kit/page/sheet.tsx';
import { toastSaved } from '#kit/page/toasts.ts';
import { useSession } from '#kit/session/use-session.ts';
import type { CustomerOption } from '#relations/customers/schemas.ts';
import { conversionSchema, type Lead } from '../schemas/leads.ts';

type Props = { leadId: string; onClose: () => void };

export function ConvertDialog({ leadId, onClose }: Props): ReactNode {
  const { t } = useTranslation('crm');
  const input = { id: leadId };
  const lead = useQuery(api.leads.get.queryOptions({ input }));
  const matches = useQuery(api.leads.matches.queryOptions({ input, gcTime: 0 }));
  if (lead.data && matches.data)
    return <ConvertForm lead={lead.data} matches={matches.data.data} onClose={onClose} />;
  const failed = [lead, matches].find(({ error }) => error);
  return (
    failed && (
      <Sheet kind="dialog" title={t('convert.action')} onClose={onClose}>
        <SheetBody>
          <LoadFailure error={failed.error} onRetry={failed.refetch} />
        </SheetBody>
      </Sheet>
    )
  );
}

function ConvertForm({
  lead: { id, name, email, phone },
  matches,
  onClose,
}: {
  lead: Lead;
  matches: CustomerOption[];
  onClose: () => void;
}): ReactNode {
  const { t } = useTranslation(['crm', 'kit']);
  const mayAdd = useSession().can('customers.create');
  const form = useSchemaForm({
    schema: conversionSchema.pick({ customerData: true }),
    values: { choice: matches[0]?.id ?? 'new', customerData: { name, email, phone } },
    save: ({ choice, customerData }) =>
      client.leads.convert(
        choice === 'new'
          ? { id, customerData, allowDuplicate: matches.length > 0 }
          : { id, customerId: choice },
      ),
    onSaved({ customerName }) {
      toastSaved(t('convert.done', { name: customerName ?? name }));
      onClose();
    },
  });
  const isStuck = !mayAdd && matches.length === 0;
  return (
    <FormSheet
      kind="dialog"
      form={form}
      title={t('convert.action')}
      submitLabel={t('convert.submit')}
      readOnly={isStuck}
      onClose={onClose}
    >
      <Text size="sm">{t(isStuck ? 'convert.noRight' : 'convert.hint')}</Text>
      {matches.length > 0 && (
        <Radio.Group label={t('convert.matches')} {...form.field('choice')}>
          <Stack gap="sm" mt="xs">
            {matches.map((match) => (
              <Radio
                key={match.id}
                value={match.id}
                label={t('convert.link', { name: match.name })}
                description={[match.email, match.phone && formatPhone(match.phone)]
                  .filter(Boolean)
                  .join(' · ')}
              />
            ))}
            {mayAdd && <Radio value="new" label={t('convert.create')} />}
          </Stack>
        </Radio.Group>
      )}
      {mayAdd && form.values.choice === 'new' && (
        <>
          <TextInput
            data-autofocus
            required
            label={t('kit:fields.personName')}
            {...form.field('customerData.name')}
          />
          <FieldPair>
            <TextInput
              type="email"
              label={t('fields.email')}
              {...form.field('customerData.email')}
            />
            <PhoneInput label={t('fields.phone')} {...form.field('customerData.phone')} />
          </FieldPair>
        </>
      )}
    </FormSheet>
  );
}
