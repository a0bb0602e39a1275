import 'mantine-datatable/styles.layer.css';
import { Button, Group, Select, Stack, Text, UnstyledButton } from '@mantine/core';
import { type Icon, IconPlus, IconSearchOff } from '@tabler/icons-react';
import type { UseQueryResult } from '@tanstack/react-query';
import { DataTable } from 'mantine-datatable';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Page } from '#core/schemas.ts';
import { EmptyState } from '#kit/page/empty-state.tsx';
import { Loaded } from '#kit/page/loaded.tsx';
import { useIsPhone } from '#kit/theme/use-is-phone.ts';
import { ListToolbar, type ToolbarProps } from './list-toolbar.tsx';
import { PageSteps } from './page-steps.tsx';
import type { ListState } from './use-list-state.ts';
import classes from './list.module.css';

/** `key` is the column's `sortBy`, if it has one. The first column names the row. */
type Column<Row> = {
  key: string;
  title: string;
  render: (row: Row) => ReactNode;
  align?: 'right';
  /** Left off the cards on a phone. */
  wideOnly?: true;
};

type Props<Row> = ToolbarProps & {
  query: UseQueryResult<Page<Row>>;
  columns: Array<Column<Row>>;
  empty: { icon: Icon; title: string; text: string; action?: ReactNode };
  /** Heads the reason when loading fails. */
  failed?: string;
};

/** A list that is searched, sorted and paged on the server: a table, or cards on a phone. */
export function List<Row extends { id: string }>({
  state,
  query,
  columns,
  empty,
  failed,
  ...toolbar
}: Props<Row>): ReactNode {
  const { t } = useTranslation();
  const Rows = useIsPhone() ? Cards : Table;
  return (
    <Stack gap="sm">
      <ListToolbar state={state} {...toolbar} />
      <div className={`surface ${classes.frame}`}>
        <Loaded query={query} failed={failed}>
          {({ data, totalCount }) => {
            if (totalCount === 0) {
              return state.query.searchText ? (
                <EmptyState icon={IconSearchOff} title={t('list.noMatch')} />
              ) : (
                <EmptyState {...empty} />
              );
            }
            return (
              <>
                <Rows state={state} columns={columns} rows={data} />
                <Paging state={state} totalCount={totalCount} />
              </>
            );
          }}
        </Loaded>
      </div>
    </Stack>
  );
}

export function AddButton({ label, onClick }: { label: string; onClick: () => void }): ReactNode {
  return (
    <Button leftSection={<IconPlus size={18} />} onClick={onClick}>
      {label}
    </Button>
  );
}

type RowsProps<Row> = Pick<Props<Row>, 'state' | 'columns'> & { rows: Row[] };

function Table<Row extends { id: string }>({ state, columns, rows }: RowsProps<Row>): ReactNode {
  return (
    <DataTable<Row>
      records={rows}
      highlightOnHover
      verticalSpacing="xs"
      horizontalSpacing="md"
      rowBorderColor="var(--daybook-line)"
      borderColor="var(--daybook-line)"
      classNames={{ header: classes.head }}
      onRowClick={({ record }) => state.open(record.id)}
      sortStatus={{ columnAccessor: state.query.sortBy, direction: state.query.sortOrder }}
      onSortStatusChange={({ columnAccessor, direction }) =>
        state.set({ sortBy: String(columnAccessor), sortOrder: direction, page: undefined })
      }
      columns={columns.map(({ key, title, render, align }, index) => ({
        accessor: key,
        title,
        textAlign: align,
        sortable: state.sortable.includes(key),
        // The row takes the click. The button makes it reachable by keyboard.
        render: (row) =>
          index === 0 ? <UnstyledButton fz="inherit">{render(row)}</UnstyledButton> : render(row),
      }))}
    />
  );
}

function Cards<Row extends { id: string }>({
  state,
  columns: [first, ...others],
  rows,
}: RowsProps<Row>): ReactNode {
  return rows.map((row) => (
    <UnstyledButton key={row.id} className={classes.card} onClick={() => state.open(row.id)}>
      {first?.render(row)}
      <span className={classes.details}>
        {others
          .filter((column) => !column.wideOnly)
          .map((column) => (
            <span key={column.key}>{column.render(row)}</span>
          ))}
      </span>
    </UnstyledButton>
  ));
}

function Paging({ state, totalCount }: { state: ListState; totalCount: number }): ReactNode {
  const { t } = useTranslation();
  const { page, rowsPerPage } = state.query;
  const pages = Math.ceil(totalCount / rowsPerPage);
  return (
    <Group justify="space-between" px="md" py="xs" className={classes.paging}>
      <Group gap="sm">
        <Text size="sm" c="dimmed">
          {t('list.range', {
            from: Math.min(totalCount, (page - 1) * rowsPerPage + 1),
            to: Math.min(totalCount, page * rowsPerPage),
            total: totalCount,
          })}
        </Text>
        {totalCount > 10 && (
          <Select
            aria-label={t('list.rowsPerPage')}
            size="xs"
            w={84}
            data={['10', '25', '50', '100']}
            value={String(rowsPerPage)}
            onChange={(size) => state.set({ rowsPerPage: Number(size), page: undefined })}
          />
        )}
      </Group>
      <PageSteps page={page} pages={pages} onChange={(next) => state.set({ page: next })} />
    </Group>
  );
}
