import { useTranslation } from 'react-i18next';
import type { Protocol, ServerProblem } from '../schemas.ts';

export function useProblemWords(): (protocol: Protocol, problem: ServerProblem) => string {
  const { t } = useTranslation('core');
  return (protocol, problem) =>
    t(`errors.MAIL_SERVER_FAILED_${problem}`, { protocol: protocol.toUpperCase() });
}
