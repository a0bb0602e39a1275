import { ActionIcon, Group, Select, Text } from '@mantine/core';
import { IconTrash } from '@tabler/icons-react';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { isPiece, type Unit, usageUnit } from '#catalogue/products/rules/units.ts';
import { api } from '#kit/api/api.ts';
import { Fold } from '#kit/form/fold.tsx';
import { QuantityInput } from '#kit/form/typed-inputs.tsx';
import { Loaded } from '#kit/page/loaded.tsx';
import { useLocations } from '#organisation/locations/ui/current-location.tsx';
import type { FormPart } from './form-part.ts';

/** The resources that a service holds and the products that it uses up. */
export function NeedsFields({ form }: FormPart): ReactNode {
  const { t } = useTranslation('services');
  const resources = useQuery(api.resources.lookup.queryOptions());
  const products = useQuery(api.products.lookup.queryOptions());
  const locations = useLocations().filter(({ id }) => form.values.locationIds.includes(id));
  const resourceIds = form.values.resources.map(({ resourceId }) => resourceId);
  const productIds = form.values.products.map(({ productId }) => productId);
  const namesOf = (ids: string[], options: Array<{ id: string; name: string }> = []): string =>
    options
      .filter(({ id }) => ids.includes(id))
      .map(({ name }) => name)
      .join(', ');

  function shortage(
    id: string,
    inUse: Array<{ locationId: string; quantity: number }>,
  ): string | false {
    const needed = form.values.resources[resourceIds.indexOf(id)]?.quantity || 1;
    const short = locations.filter(
      (location) =>
        !inUse.some(({ locationId, quantity }) => locationId === location.id && quantity >= needed),
    );
    return (
      short.length > 0 && t('needs.short', { names: short.map(({ name }) => name).join(', ') })
    );
  }

  return (
    <>
      <Fold
        form={form}
        paths={['resources']}
        title={t('needs.resources.title')}
        hint={t('needs.resources.hint')}
        summary={namesOf(resourceIds, resources.data?.data)}
      >
        <Loaded query={resources}>
          {({ data }) => (
            <NeedRows
              form={form}
              list="resources"
              ids={resourceIds}
              options={data.map((resource) => ({
                ...resource,
                isWhole: true,
                warning: shortage(resource.id, resource.active ? resource.inUse : []),
              }))}
            />
          )}
        </Loaded>
      </Fold>
      <Fold
        form={form}
        paths={['products']}
        title={t('needs.products.title')}
        hint={t('needs.products.hint')}
        summary={namesOf(productIds, products.data?.data)}
      >
        <Loaded query={products}>
          {({ data }) => (
            <NeedRows
              form={form}
              list="products"
              ids={productIds}
              options={data.map((product) => ({
                ...product,
                unit: usageUnit(product),
                isWhole: isPiece(usageUnit(product)),
              }))}
            />
          )}
        </Loaded>
      </Fold>
    </>
  );
}

type Option = {
  id: string;
  name: string;
  unit: Unit;
  active: boolean;
  isWhole: boolean;
  warning?: string | false;
};
type RowsProps = FormPart & { list: 'resources' | 'products'; ids: string[]; options: Option[] };

function NeedRows({ form, list, ids, options }: RowsProps): ReactNode {
  const { t } = useTranslation(['services', 'products']);
  const rows: object[] = form.values[list];
  const idKey = list === 'resources' ? 'resourceId' : 'productId';
  return (
    <>
      {ids.map((id, index) => {
        const option = options.find((other) => other.id === id);
        const name = option?.name ?? t('needs.deleted');
        return (
          <Group key={id} gap="xs" wrap="nowrap" align="flex-start">
            <Text size="sm" flex={1} pt={8}>
              {name}
              {option?.warning && (
                <Text span display="block" size="xs" c="var(--mantine-color-error)">
                  {option.warning}
                </Text>
              )}
            </Text>
            <QuantityInput
              w={130}
              aria-label={t('needs.quantity', { name })}
              unit={t(`products:units.${option?.unit ?? 'pc'}`)}
              decimalScale={option?.isWhole ? undefined : 3}
              {...form.field(`${list}.${index}.quantity`)}
            />
            <ActionIcon
              aria-label={t('needs.remove', { name })}
              onClick={() => form.set(list, rows.toSpliced(index, 1))}
            >
              <IconTrash size={18} />
            </ActionIcon>
          </Group>
        );
      })}
      <Select
        searchable
        aria-label={t(`needs.${list}.add`)}
        placeholder={t(`needs.${list}.add`)}
        nothingFoundMessage={t(`needs.${list}.none`)}
        data={options
          .filter(({ id, active }) => active && !ids.includes(id))
          .map(({ id, name }) => ({ value: id, label: name }))}
        value={null}
        onChange={(id) => id && form.set(list, [...rows, { [idKey]: id, quantity: 1 }])}
      />
    </>
  );
}
