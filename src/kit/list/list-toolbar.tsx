import { ActionIcon, Group } from '@mantine/core';
import { IconAdjustmentsHorizontal } from '@tabler/icons-react';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { SpreadsheetFormat } from '#core/schemas.ts';
import { ExportMenu, ImportLink } from '#kit/page/download.tsx';
import { useIsPhone } from '#kit/theme/use-is-phone.ts';
import { SearchField } from './search-field.tsx';
import type { ListState } from './use-list-state.ts';

export type ToolbarProps = {
  state: ListState;
  filters?: ReactNode;
  /** On a phone the filters wait behind a button, unless the address has set one. */
  foldsFilters?: true;
  isSearched?: boolean;
  /** The whole list as a file, with its filters. */
  onExport?: false | ((format: SpreadsheetFormat) => Promise<File>);
  /** What the import screen opens on. */
  importKind?: false | string;
};

const notFilters = ['tab', 'open', 'page', 'rowsPerPage', 'searchText', 'sortBy', 'sortOrder'];

export function ListToolbar({
  state,
  filters,
  foldsFilters,
  isSearched = true,
  onExport,
  importKind,
}: ToolbarProps): ReactNode {
  const { t } = useTranslation();
  const isPhone = useIsPhone();
  const [isUnfolded, setUnfolded] = useState(() =>
    [...new URLSearchParams(location.search).keys()].some((name) => !notFilters.includes(name)),
  );
  const search = isSearched && (
    <SearchField
      flex={{ base: '1 1 0', sm: '1 1 10rem' }}
      maw={{ sm: 320 }}
      value={state.query.searchText}
      onChange={(text) =>
        state.set({ searchText: text || undefined, page: undefined }, { replace: true })
      }
    />
  );
  const files = (importKind || onExport) && (
    <Group gap={isPhone ? 0 : 'xs'} ml="auto">
      {importKind && <ImportLink kind={importKind} isIcon={isPhone} />}
      {onExport && <ExportMenu load={onExport} isIcon={isPhone} />}
    </Group>
  );
  if (!isPhone || !isSearched)
    return (
      <Group gap="sm">
        {search}
        {filters}
        {files}
      </Group>
    );
  return (
    <>
      <Group gap={4} wrap="nowrap">
        {search}
        {foldsFilters && (
          <ActionIcon
            variant={isUnfolded ? 'light' : 'subtle'}
            aria-label={t('list.filters')}
            aria-expanded={isUnfolded}
            onClick={() => setUnfolded(!isUnfolded)}
          >
            <IconAdjustmentsHorizontal size={18} />
          </ActionIcon>
        )}
        {files}
      </Group>
      {filters && (isUnfolded || !foldsFilters) && <Group gap="sm">{filters}</Group>}
    </>
  );
}
