import { Button, Text } from '@mantine/core';
import { IconFileInvoice } from '@tabler/icons-react';
import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { api } from '#kit/api/api.ts';
import { FormSection } from '#kit/form/layout.tsx';
import { Loaded } from '#kit/page/loaded.tsx';
import { useSession } from '#kit/session/use-session.ts';
import { InvoiceForm } from './invoice-form.tsx';
import { InvoiceRows } from './invoice-rows.tsx';
import { InvoiceSheet } from './invoice-sheet.tsx';

/** A transaction's invoices, and the way to issue one. It shows nothing to those who may not see invoices. */
export function InvoicePanel({ transactionId }: { transactionId: string }): ReactNode {
  const { t } = useTranslation('invoices');
  const { can } = useSession();
  const [openId, open] = useState<string>();
  const enabled = can('invoices.view');
  const query = useQuery(
    api.invoices.ofTransaction.queryOptions({ input: { transactionId }, enabled, gcTime: 0 }),
  );
  if (!enabled || (query.data?.obstacle === 'kind' && query.data.data.length === 0)) return null;

  const close = (): void => open(undefined);
  return (
    <FormSection title={t('title')}>
      <Loaded query={query}>
        {({ data, obstacle, ...sale }) => (
          <>
            <InvoiceRows invoices={data} onOpen={open} />
            {data.length === 0 && (
              <Text size="sm" c="dimmed">
                {t('panel.none')}{' '}
                {obstacle && obstacle !== 'invoiced' && t(`obstacles.${obstacle}`)}
              </Text>
            )}
            {!obstacle && can('invoices.create') && (
              <Button
                variant="default"
                mr="auto"
                leftSection={<IconFileInvoice size={16} />}
                onClick={() => open('new')}
              >
                {t('actions.create')}
              </Button>
            )}
            {openId === 'new' && <InvoiceForm sale={{ ...sale, transactionId }} onClose={close} />}
          </>
        )}
      </Loaded>
      {openId && openId !== 'new' && <InvoiceSheet id={openId} onOpen={open} />}
    </FormSection>
  );
}
