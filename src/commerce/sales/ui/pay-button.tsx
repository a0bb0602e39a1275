import { Button } from '@mantine/core';
import { IconPlus } from '@tabler/icons-react';
import { lazy, type ReactNode, Suspense, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { useSession } from '#kit/session/use-session.ts';
import type { VisitRequest } from '../schemas.ts';

// These buttons are on the first screens, and the dialog is not needed until one is pressed.
const SaleDialog = lazy(async () => ({ default: (await import('./sale-dialog.tsx')).SaleDialog }));

export function PayButton({
  visit,
  isDue,
  isSmall,
}: {
  visit: VisitRequest;
  isDue: boolean;
  isSmall?: boolean;
}): ReactNode {
  const { t } = useTranslation('sales');
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      {isDue && (
        <Button
          {...((isSmall ?? visit.participantId) && { size: 'xs', variant: 'light' })}
          flex="none"
          onClick={() => setOpen(true)}
        >
          {t('pay')}
        </Button>
      )}
      <Suspense>{isOpen && <SaleDialog visit={visit} onClose={() => setOpen(false)} />}</Suspense>
    </>
  );
}

export function NewSaleButton(): ReactNode {
  const { t } = useTranslation('sales');
  const { can } = useSession();
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      {can('finance.sell') && (
        <Button leftSection={<IconPlus size={18} />} onClick={() => setOpen(true)}>
          {t('new')}
        </Button>
      )}
      <Suspense>{isOpen && <SaleDialog onClose={() => setOpen(false)} />}</Suspense>
    </>
  );
}
