import { Alert, Button, Skeleton, Stack } from '@mantine/core';
import type { UseQueryResult } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { toFailure } from '#kit/api/failure.ts';

/** Skeletons while a query loads, its error with a retry, and then its data. */
export function Loaded<Data>({
  query,
  failed,
  children,
}: {
  query: UseQueryResult<Data>;
  /** In place of the general title of a failure. */
  failed?: string;
  children: (data: Data) => ReactNode;
}): ReactNode {
  if (query.data !== undefined) return children(query.data);
  if (query.error)
    return <LoadFailure title={failed} error={query.error} onRetry={query.refetch} />;
  return <Skeletons />;
}

export function LoadFailure({
  title,
  error,
  onRetry,
}: {
  title?: string;
  error: unknown;
  onRetry: () => unknown;
}): ReactNode {
  const { t } = useTranslation();
  const { message, is } = toFailure(error);
  return (
    <Alert color="red" title={title ?? t('loadFailed')}>
      <Stack gap="xs" align="flex-start">
        {message}
        {!is('NOT_FOUND') && (
          <Button variant="default" size="xs" onClick={() => void onRetry()}>
            {t('retry')}
          </Button>
        )}
      </Stack>
    </Alert>
  );
}

export function Skeletons(): ReactNode {
  return (
    <Stack gap="sm" p="md" aria-busy>
      {[0, 1, 2, 3].map((row) => (
        <Skeleton key={row} height={36} />
      ))}
    </Stack>
  );
}
