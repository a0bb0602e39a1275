import { Group, Stack, Title } from '@mantine/core';
import type { UseQueryResult } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { client } from '#kit/api/api.ts';
import { ExportMenu } from '#kit/page/download.tsx';
import { Loaded } from '#kit/page/loaded.tsx';
import { Panel } from '#kit/page/panel.tsx';
import { useSession } from '#kit/session/use-session.ts';
import { useIsPhone } from '#kit/theme/use-is-phone.ts';
import type { Section, TableName } from '../schemas.ts';
import type { View } from './view.ts';

type Props<Data> = {
  view: View;
  name: Section;
  query: UseQueryResult<Data>;
  control?: ReactNode;
  children: (data: Data) => ReactNode;
};

export function FigureSection<Data>({
  view,
  name,
  query,
  control,
  children,
}: Props<Data>): ReactNode {
  const { t } = useTranslation('analytics');
  const isPhone = useIsPhone();
  return (
    // While another period loads, the figures of the last one fade.
    <Stack
      gap="sm"
      mt="xs"
      aria-busy={query.isPlaceholderData}
      opacity={query.isPlaceholderData ? 0.5 : 1}
    >
      <Group gap="xs">
        <Title order={2} mr="auto">
          {t(`sections.${name}`)}
        </Title>
        {!isPhone && control}
        <TableExport view={view} table={name} label={t(`sections.${name}`)} />
      </Group>
      {isPhone && control}
      <Loaded query={query}>{children}</Loaded>
    </Stack>
  );
}

export function TablePanel({
  view,
  table,
  children,
}: {
  view: View;
  table: Exclude<TableName, Section>;
  children: ReactNode;
}): ReactNode {
  const { t } = useTranslation('analytics');
  const title = t(`tables.${table}`);
  return (
    <Panel title={title} order={3} action={<TableExport view={view} table={table} label={title} />}>
      {children}
    </Panel>
  );
}

function TableExport({
  view,
  table,
  label,
}: {
  view: View;
  table: TableName;
  label: string;
}): ReactNode {
  const { can } = useSession();
  const isMoney = ['revenue', 'time', 'services', 'products', 'employees'].includes(table);
  if (!can('analytics.export') || (isMoney && !can('finance.export'))) return null;
  return (
    <ExportMenu
      of={label}
      load={(format) => client.analytics.export({ ...view.query, table, format })}
    />
  );
}
