import { Badge, Select, type SelectProps, SimpleGrid, Text } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { api, type client } from '#kit/api/api.ts';
import { SearchSelect } from '#kit/form/region-selects.tsx';
import { useLocations } from '#organisation/locations/ui/current-location.tsx';
import { qualityGrades } from '../rules/movement-types.ts';
import type { StockLabel } from '../rules/quantities.ts';

/** What each tab of the stock screen is given. Without a location it shows them all. */
export type TabProps = { locationId?: string };

export type ProductOption = Awaited<ReturnType<typeof client.products.lookup>>['data'][number];

export const labelColors = { in_stock: 'green', low: 'yellow', out: 'red', not_tracked: 'gray' };

export function LabelBadge({ label }: { label: StockLabel }): ReactNode {
  const { t } = useTranslation('stock');
  return (
    <Badge component="span" color={labelColors[label]} miw="max-content">
      {t(`labels.${label}`)}
    </Badge>
  );
}

export function useTrackedProducts(): ProductOption[] {
  const { data } = useQuery(api.products.lookup.queryOptions());
  return data?.data.filter((product) => product.stockable) ?? [];
}

export function ProductSelect({
  except,
  ...props
}: SelectProps & { except?: string[] }): ReactNode {
  const products = useTrackedProducts().filter(({ id }) => !except?.includes(id));
  const data = products.map(({ id, name }) => ({ value: id, label: name }));
  return <SearchSelect limit={100} data={data} {...props} />;
}

export function LocationSelect({
  value,
  except,
  ...props
}: SelectProps & { except?: string }): ReactNode {
  const data = useLocations()
    .filter(({ id }) => id !== except)
    .map(({ id, name }) => ({ value: id, label: name }));
  return <Select data={data} value={value || null} {...props} />;
}

export function GradeSelect({ value, ...props }: SelectProps): ReactNode {
  const { t } = useTranslation(['stock', 'kit']);
  return (
    <Select
      label={t('fields.qualityGrade')}
      data={qualityGrades.map((grade) => ({ value: grade, label: t(`grades.${grade}`) }))}
      clearable
      clearButtonProps={{ 'aria-label': t('kit:form.clear') }}
      value={value || null}
      {...props}
    />
  );
}

/** Labelled values in two columns. Empty ones are left out. */
export function Facts({ facts }: { facts: Array<[label: string, value: ReactNode]> }): ReactNode {
  return (
    <SimpleGrid component="dl" cols={2} m={0} verticalSpacing="sm">
      {facts
        .filter(([, value]) => Boolean(value))
        .map(([label, value]) => (
          <div key={label}>
            <Text component="dt" size="xs" c="dimmed">
              {label}
            </Text>
            <Text component="dd" size="sm" m={0} style={{ whiteSpace: 'pre-line' }}>
              {value}
            </Text>
          </div>
        ))}
    </SimpleGrid>
  );
}
