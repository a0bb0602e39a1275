import { Button, Menu } from '@mantine/core';
import { IconChevronUp } from '@tabler/icons-react';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { client } from '#kit/api/api.ts';
import { confirm } from '#kit/page/confirm.tsx';
import { DownloadButton } from '#kit/page/download.tsx';
import { SheetFooter } from '#kit/page/sheet.tsx';
import { toastSaved } from '#kit/page/toasts.ts';
import { useAction } from '#kit/page/use-action.ts';
import { useSession } from '#kit/session/use-session.ts';
import { isCharge, isEditable, isStanding } from '../rules/states.ts';
import type { Invoice } from '../schemas.ts';
import { CancelDialog, SendDialog, StatusDialog } from './invoice-dialogs.tsx';
import { InvoiceForm } from './invoice-form.tsx';

type Props = { invoice: Invoice; onOpen: (id: string | undefined) => void };

export function InvoiceActions({ invoice, onOpen }: Props): ReactNode {
  const { t } = useTranslation(['invoices', 'kit']);
  const { can } = useSession();
  const { run, isBusy } = useAction();
  const [dialog, setDialog] = useState<'edit' | 'send' | 'status' | 'cancel'>();
  const { id, kind, status, number } = invoice;
  const [mayEdit, mayCreate] = [can('invoices.edit'), can('invoices.create')];
  const isInForce = isCharge(kind) && isStanding(status);

  async function issue(): Promise<void> {
    const question = { title: t('actions.issueQuestion'), text: t('actions.issueText') };
    const label = { confirm: t('actions.create'), isHarmless: true };
    if (status === 'draft' && !(await confirm({ ...question, ...label }))) return;
    const issued = await client.invoices.issue({ id });
    toastSaved(t(issued.number ? 'done.issued' : 'done.handedOver'));
  }

  async function remove(): Promise<void> {
    const question = { title: t('actions.deleteQuestion'), text: t('actions.deleteText') };
    if (!(await confirm({ ...question, confirm: t('kit:delete') }))) return;
    await client.invoices.delete({ id });
    onOpen(undefined);
    toastSaved(t('done.deleted'));
  }

  async function cancelStorno(): Promise<void> {
    const title = t('actions.cancelStorno');
    const text = t('actions.cancelStornoText');
    if (!(await confirm({ title, text, confirm: title, cancel: t('kit:back') }))) return;
    onOpen((await client.invoices.cancelStorno({ id })).id);
  }

  async function regenerate(): Promise<void> {
    await client.invoices.regeneratePdf({ id });
    toastSaved(t('done.regenerated'));
  }

  const isReplaced = invoice.related.some(
    (other) =>
      isCharge(other.kind) && other.saleId === invoice.saleId && other.status !== 'cancelled',
  );
  const rare = [
    mayEdit &&
      mayCreate &&
      isEditable(invoice) && { label: t('actions.edit'), act: () => setDialog('edit') },
    mayCreate && isEditable(invoice) && { label: t('kit:delete'), act: () => run(remove) },
    mayEdit && isInForce && { label: t('actions.status'), act: () => setDialog('status') },
    mayEdit && number !== null && { label: t('actions.regenerate'), act: () => run(regenerate) },
    mayCreate && isInForce && { label: t('actions.cancel'), act: () => setDialog('cancel') },
    mayCreate &&
      kind === 'storno' &&
      isStanding(status) &&
      !isReplaced && { label: t('actions.cancelStorno'), act: () => run(cancelStorno) },
  ].filter((item) => item !== false);
  const dialogProps = { invoice, onClose: () => setDialog(undefined) };

  return (
    <>
      <SheetFooter>
        {rare.length > 0 && (
          <Menu position="top-start">
            <Menu.Target>
              <Button
                variant="subtle"
                color="gray"
                mr="auto"
                px="xs"
                rightSection={<IconChevronUp size={16} />}
              >
                {t('actions.more')}
              </Button>
            </Menu.Target>
            <Menu.Dropdown>
              {rare.map(({ label, act }) => (
                <Menu.Item key={label} onClick={act}>
                  {label}
                </Menu.Item>
              ))}
            </Menu.Dropdown>
          </Menu>
        )}
        {number && (
          <DownloadButton leftSection={null} load={() => client.invoices.ubl({ id })}>
            {t('actions.ubl')}
          </DownloadButton>
        )}
        {status !== 'pending' && (
          <DownloadButton load={() => client.invoices.pdf({ id })}>
            {t(number ? 'actions.pdf' : 'actions.preview')}
          </DownloadButton>
        )}
        {number && mayEdit && (
          <Button onClick={() => setDialog('send')}>{t('actions.sendShort')}</Button>
        )}
        {!number && mayCreate && (
          <Button loading={isBusy} onClick={() => run(issue)}>
            {t(status === 'draft' ? 'actions.create' : 'kit:retry')}
          </Button>
        )}
      </SheetFooter>
      {dialog === 'edit' && (
        <InvoiceForm sale={invoice} draft={invoice} onClose={dialogProps.onClose} />
      )}
      {dialog === 'send' && <SendDialog {...dialogProps} />}
      {dialog === 'status' && <StatusDialog {...dialogProps} />}
      {dialog === 'cancel' && <CancelDialog {...dialogProps} />}
    </>
  );
}
