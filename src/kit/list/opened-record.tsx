import type { UseQueryResult } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { LoadFailure } from '#kit/page/loaded.tsx';
import { Sheet, SheetBody } from '#kit/page/sheet.tsx';
import type { ListState } from './use-list-state.ts';

type OpenState = Pick<ListState, 'openId' | 'open'>;

type Props<Row> = {
  state: OpenState;
  query: UseQueryResult<Row>;
  failed?: string;
  children: (record: Row | undefined) => ReactNode;
};

/** Shows a list's form once its record has been read afresh, and with no record for a new one. */
export function OpenedRecord<Row>({ state, query, failed, children }: Props<Row>): ReactNode {
  const { t } = useTranslation();
  if (state.openId === undefined) return null;
  if (state.openId === 'new') return children(undefined);
  if (query.data !== undefined) return children(query.data);
  if (!query.error) return null;
  return (
    <Sheet title={t('loadFailed')} onClose={() => state.open(undefined)}>
      <SheetBody>
        <LoadFailure title={failed} error={query.error} onRetry={query.refetch} />
      </SheetBody>
    </Sheet>
  );
}

/** Query options for that record. It is not kept, so that a form never starts from an old copy. */
export function openedOptions(state: OpenState): {
  input: { id: string };
  enabled: boolean;
  gcTime: number;
} {
  return {
    input: { id: state.openId ?? '' },
    enabled: state.openId !== undefined && state.openId !== 'new',
    gcTime: 0,
  };
}
