import { Select, Text } from '@mantine/core';
import { useLocalStorage } from '@mantine/hooks';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { refreshShown } from '#kit/api/query-client.ts';
import { Sheet, SheetBody } from '#kit/page/sheet.tsx';
import { bufferKey, defaultBufferMonths } from './saved-calendar.ts';

export function OfflineSettings({ onClose }: { onClose: () => void }): ReactNode {
  const { t } = useTranslation('app');
  const [months, setMonths] = useLocalStorage({
    key: bufferKey,
    defaultValue: defaultBufferMonths,
    getInitialValueInEffect: false,
  });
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
      </SheetBody>
    </Sheet>
  );
}
