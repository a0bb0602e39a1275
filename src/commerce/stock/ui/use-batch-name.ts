import { useTranslation } from 'react-i18next';
import { useFormat } from '#kit/language/use-format.ts';

type Batch = { batchNumber: string | null; expiryDate: string | null };

/** Its number and expiry, or nothing if it has neither. */
export function useBatchName(): (batch: Batch) => string {
  const { t } = useTranslation('stock');
  const { wall } = useFormat();
  return ({ batchNumber, expiryDate }) =>
    [batchNumber, expiryDate && t('expires', { date: wall(expiryDate, 'date') })]
      .filter(Boolean)
      .join(', ');
}
