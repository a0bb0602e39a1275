import { Button } from '@mantine/core';
import { IconPlus } from '@tabler/icons-react';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { onDemand } from '#kit/page/on-demand.tsx';
import { useSession } from '#kit/session/use-session.ts';
import type { VisitRequest } from '../schemas.ts';

// These buttons are on the first screens, and the dialog is not needed until one is pressed.
const SaleDialog = onDemand(async () => (await import('./sale-dialog.tsx')).SaleDialog);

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
  const { can } = useSession();
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      {isDue && can('finance.sell') && (
        <Button
          {...((isSmall ?? visit.participantId) && { size: 'xs', variant: 'light' })}
          flex="none"
          onClick={() => setOpen(true)}
        >
          {t('pay')}
        </Button>
      )}
      {isOpen && <SaleDialog visit={visit} onClose={() => setOpen(false)} />}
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
      {isOpen && <SaleDialog onClose={() => setOpen(false)} />}
    </>
  );
}
