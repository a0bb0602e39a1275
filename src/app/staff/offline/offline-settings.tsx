import { Button, Group, Select, Text } from '@mantine/core';
import { useLocalStorage } from '@mantine/hooks';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { refreshShown } from '#kit/api/query-client.ts';
import { Sheet, SheetBody } from '#kit/page/sheet.tsx';
import { bufferKey, clearCalendar, countSavedDays, defaultBufferMonths } from './saved-calendar.ts';

export function OfflineSettings({ onClose }: { onClose: () => void }): ReactNode {
  const { t } = useTranslation('app');
  const [months, setMonths] = useLocalStorage({
    key: bufferKey,
    defaultValue: defaultBufferMonths,
    getInitialValueInEffect: false,
  });
  const days = useQuery({ queryKey: ['saved days'], queryFn: countSavedDays, gcTime: 0 });
  return (
    <Sheet kind="dialog" title={t('offline.title')} onClose={onClose}>
      <SheetBody>
        <Text size="sm">{t('offline.text')}</Text>
        <Select
          label={t('offline.buffer')}
          value={String(months)}
          data={Array.from({ length: 12 }, (_, index) => ({
            value: String(index + 1),
            label: t('offline.months', { count: index + 1 }),
          }))}
          onChange={(chosen) => {
            setMonths(Number(chosen));
            // The next answer writes the copy again, within the new limit.
            void refreshShown();
          }}
        />
        <Group justify="space-between">
          <Text size="sm">{t('offline.savedDays', { number: days.data ?? 0 })}</Text>
          <Button
            variant="default"
            size="xs"
            onClick={() => void clearCalendar().then(() => days.refetch())}
          >
            {t('offline.clear')}
          </Button>
        </Group>
      </SheetBody>
    </Sheet>
  );
}
