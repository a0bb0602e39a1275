import { ActionIcon, Button, Group, SegmentedControl, Text } from '@mantine/core';
import { IconGift, IconSettings } from '@tabler/icons-react';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { z } from 'zod';
import { api, client } from '#kit/api/api.ts';
import { useFormat } from '#kit/language/use-format.ts';
import { AddButton, List } from '#kit/list/list.tsx';
import { OpenedRecord, openedOptions } from '#kit/list/opened-record.tsx';
import { useListState } from '#kit/list/use-list-state.ts';
import { Page } from '#kit/page/page.tsx';
import { useAction } from '#kit/page/use-action.ts';
import { useUrlState } from '#kit/page/use-url-state.ts';
import { useSession } from '#kit/session/use-session.ts';
import { lastDayOf } from '../rules/status.ts';
import { voucherKinds, type VoucherSettings } from '../schemas.ts';
import { SettingsDialog } from './settings-dialog.tsx';
import { VoucherForm } from './voucher-form.tsx';
import { VoucherBadge, worthOf } from './voucher-ledger.tsx';

const viewSchema = z.object({
  kind: z.enum(voucherKinds).optional().catch(undefined),
  adding: z.enum(voucherKinds).optional().catch(undefined),
  open: z.unknown().optional(),
  page: z.unknown().optional(),
});

export function VouchersPage(): ReactNode {
  const { t } = useTranslation(['vouchers', 'kit']);
  const { can } = useSession();
  const format = useFormat();
  const state = useListState(['newest', 'name']);
  const [{ kind, adding = 'giftCard' }, setView] = useUrlState(viewSchema);
  const [settings, setSettings] = useState<VoucherSettings>();
  const { run, isBusy } = useAction();
  const query = useQuery(
    api.vouchers.list.queryOptions({
      input: { ...state.query, kind },
      placeholderData: keepPreviousData,
    }),
  );
  const opened = useQuery(api.vouchers.get.queryOptions(openedOptions(state)));
  const show = (open?: string): void => setView({ open, adding: undefined });
  const addCard = can('vouchers.create') && (
    <AddButton label={t('giftCard.add')} onClick={() => show('new')} />
  );

  return (
    <Page
      title={t('title')}
      actions={
        <Group gap="xs">
          {can('company.edit') && (
            <ActionIcon
              variant="default"
              aria-label={t('settings.title')}
              loading={isBusy}
              onClick={() => run(async () => setSettings(await client.vouchers.settings()))}
            >
              <IconSettings size={18} />
            </ActionIcon>
          )}
          {addCard && (
            <Button variant="default" onClick={() => setView({ open: 'new', adding: 'coupon' })}>
              {t('coupon.add')}
            </Button>
          )}
          {addCard}
        </Group>
      }
    >
      <List
        state={state}
        query={query}
        onExport={
          can('finance.export') &&
          ((type) => client.exports.vouchers({ ...state.query, kind, format: type }))
        }
        importKind={can('vouchers.create') && 'giftCards'}
        filters={
          <SegmentedControl
            aria-label={t('fields.type')}
            data={(['all', ...voucherKinds] as const).map((value) => ({
              value,
              label: t(`filter.${value}`),
            }))}
            value={kind ?? 'all'}
            onChange={(value) =>
              setView({ kind: voucherKinds.find((each) => each === value), page: undefined })
            }
          />
        }
        empty={{
          icon: IconGift,
          title: t(kind ? 'kit:list.noMatch' : 'emptyTitle'),
          text: t('emptyText'),
          action: addCard,
        }}
        columns={[
          {
            key: 'name',
            title: t('kit:fields.name'),
            render: (voucher) => (
              <>
                <Text span display="block" fw={550} size="sm">
                  {voucher.name}
                </Text>
                <Text span display="block" size="xs" c="dimmed">
                  {voucher.kind === 'coupon'
                    ? t('kinds.coupon')
                    : t(voucher.physical ? 'physicalCard' : 'virtualCard')}
                </Text>
              </>
            ),
          },
          {
            key: 'code',
            title: t('fields.code'),
            render: ({ code }) => (
              <Text span ff="monospace" size="sm">
                {code}
              </Text>
            ),
          },
          {
            key: 'owner',
            title: t('fields.owner'),
            wideOnly: true,
            render: (voucher) => voucher.ownerName ?? voucher.customerName,
          },
          {
            key: 'until',
            title: t('fields.until'),
            wideOnly: true,
            render(voucher) {
              const lastDay = lastDayOf(voucher);
              return lastDay && format.wall(lastDay, 'date');
            },
          },
          {
            key: 'status',
            title: t('fields.status'),
            render: ({ status }) => <VoucherBadge status={status} />,
          },
          {
            key: 'worth',
            title: t('worth'),
            align: 'right',
            render: (voucher) => <span className="numeric">{worthOf(voucher, format)}</span>,
          },
        ]}
      />
      <OpenedRecord state={state} query={opened}>
        {(voucher) => (
          <VoucherForm
            key={state.openId}
            kind={voucher?.kind ?? adding}
            voucher={voucher}
            onCreated={show}
            onClose={() => show()}
          />
        )}
      </OpenedRecord>
      {settings && <SettingsDialog settings={settings} onClose={() => setSettings(undefined)} />}
    </Page>
  );
}
