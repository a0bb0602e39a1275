import { Pagination } from '@mantine/core';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useIsPhone } from '#kit/theme/use-is-phone.ts';

/** Page numbers, or nothing while everything fits on the first page. */
export function PageSteps({
  page,
  pages,
  onChange,
}: {
  page: number;
  pages: number;
  onChange: (page: number) => void;
}): ReactNode {
  const { t } = useTranslation();
  const isPhone = useIsPhone();
  if (pages <= 1 && page === 1) return null;
  return (
    <Pagination
      size={isPhone ? 44 : 'sm'}
      withPages={!isPhone}
      total={pages}
      value={page}
      onChange={(next) => onChange(Math.min(next, pages))}
      getControlProps={(control) => ({
        'aria-label': t(control === 'previous' ? 'list.previous' : 'list.next'),
      })}
    />
  );
}
