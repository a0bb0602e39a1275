import { Badge, Button, Group, Progress, Stack, Text } from '@mantine/core';
import { Link } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { client } from '#kit/api/api.ts';
import { confirm } from '#kit/page/confirm.tsx';
import { DownloadButton } from '#kit/page/download.tsx';
import { Sheet, SheetBody, SheetFooter } from '#kit/page/sheet.tsx';
import { useAction } from '#kit/page/use-action.ts';
import { useSession } from '#kit/session/use-session.ts';
import type { Import, ImportKind, ImportSummary } from '../schemas.ts';
import { Counts, Notes } from './outcome.tsx';

const screens: Record<ImportKind, string> = {
  customers: '/customers',
  services: '/services',
  products: '/products',
  giftCards: '/gift-cards-coupons',
  leads: '/crm/leads',
  appointments: '/calendar',
};

export function ReportSheet({
  report,
  onClose,
}: {
  report: Import;
  onClose: () => void;
}): ReactNode {
  const { t } = useTranslation('imports');
  const { isExpired } = useSession();
  const { run, isBusy } = useAction();
  const { id, status } = report;
  const hasWritten = status === 'done' && report.created + report.updated > 0;

  async function undo(): Promise<void> {
    if (
      await confirm({
        title: t('history.undoQuestion'),
        text: t('history.undoText'),
        confirm: t('history.undo'),
      })
    )
      run(() => client.imports.undo({ id }));
  }

  return (
    <Sheet title={report.fileName || t('title')} onClose={onClose}>
      <SheetBody isText>
        <Stack>
          <Group gap="xs">
            <StatusBadge status={status} />
            <Text size="sm" c="dimmed">
              {t(`kinds.${report.kind}`)} · {report.createdByName}
            </Text>
          </Group>
          <ImportProgress of={report} />
          <Counts of={report} />
          <Notes of={report} />
          {report.skippedCount > 0 && (
            <DownloadButton mr="auto" load={() => client.imports.skipped({ id, format: 'xlsx' })}>
              {t('history.download')}
            </DownloadButton>
          )}
        </Stack>
      </SheetBody>
      {hasWritten && (
        <SheetFooter>
          {!isExpired && (
            <Button
              variant="subtle"
              color="red"
              mr="auto"
              loading={isBusy}
              onClick={() => void undo()}
            >
              {t('history.undo')}
            </Button>
          )}
          <Button component={Link} to={screens[report.kind]}>
            {t('history.show')}
          </Button>
        </SheetFooter>
      )}
    </Sheet>
  );
}

export function StatusBadge({ status }: Pick<Import, 'status'>): ReactNode {
  const { t } = useTranslation('imports');
  return (
    <Badge color={status === 'done' ? 'green' : status === 'undone' ? 'gray' : 'blue'}>
      {t(`statuses.${status}`)}
    </Badge>
  );
}

export function ImportProgress({ of }: { of: ImportSummary }): ReactNode {
  const { t } = useTranslation('imports');
  if (of.status !== 'running') return null;
  const done = of.created + of.updated + of.unchanged + of.skippedCount;
  return (
    <Stack gap={4}>
      <Progress aria-label={t('statuses.running')} value={(done / of.totalRows) * 100} />
      <Text size="xs" c="dimmed">
        {t('history.progress', { done, count: of.totalRows })}
      </Text>
    </Stack>
  );
}
