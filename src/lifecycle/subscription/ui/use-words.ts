import { useTranslation } from 'react-i18next';
import type { Words } from '../rules/wording.ts';

/** The screen's translator, in the shape that the shared wording takes. */
export function useWords(): Words {
  const { t } = useTranslation('subscription');
  return (key: string, values = {}) => t(key, { ...values, defaultValue: key });
}
