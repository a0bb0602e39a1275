import { Button } from '@mantine/core';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { refreshShown } from '#kit/api/query-client.ts';
import { confirm } from './confirm.tsx';
import { toastFailure } from './toasts.ts';

type Props = {
  question: string;
  consequence: string;
  failed?: string;
  onDelete: () => Promise<unknown>;
};

/** A quiet Delete at the end of a row, which asks first. */
export function DeleteButton({ question, consequence, failed, onDelete }: Props): ReactNode {
  const { t } = useTranslation();

  async function remove(): Promise<void> {
    if (!(await confirm({ title: question, text: consequence, confirm: t('delete') }))) return;
    await onDelete().catch((error: unknown) => toastFailure(error, failed));
    await refreshShown();
  }

  return (
    <Button variant="subtle" color="gray" size="compact-sm" ml="auto" onClick={() => void remove()}>
      {t('delete')}
    </Button>
  );
}
