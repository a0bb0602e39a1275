import { ActionIcon, Button, Group, Paper, Select, Stack } from '@mantine/core';
import { IconPlus, IconTrash } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { unique } from '#core/collections.ts';
import { Fold } from '#kit/form/fold.tsx';
import { optionalField } from '#kit/form/optional-field.ts';
import type { FormControls } from '#kit/form/use-schema-form.ts';
import { useSession } from '#kit/session/use-session.ts';
import { useLocations } from '#organisation/locations/ui/current-location.tsx';
import type { Market } from '../schemas.ts';

type Props = {
  form: FormControls & { values: { localPrices: Market[] } };
  /** The price fields of a new row. */
  blank: object;
  children: (path: string, currency: string) => ReactNode;
};

/** Prices for a location or a currency. A company with one of each is not asked. */
export function LocalPrices({ form, blank, children }: Props): ReactNode {
  const { t } = useTranslation('pricing');
  const { defaultCurrency, currencies } = useSession().company;
  const locations = useLocations();
  const rows = form.values.localPrices;
  const others = unique([...currencies, ...rows.flatMap(({ currency }) => currency ?? [])]).filter(
    (code) => code !== defaultCurrency,
  );
  if (rows.length === 0 && locations.length === 1 && others.length === 0) return null;

  const markets: Market[] = [
    ...others.map((currency) => ({ locationId: null, currency })),
    ...[null, ...others].flatMap((currency) =>
      locations.map(({ id }) => ({ locationId: id, currency })),
    ),
  ];
  const next = markets.find(
    (market) =>
      !rows.some((row) => row.locationId === market.locationId && row.currency === market.currency),
  );

  return (
    <Fold
      form={form}
      paths={['localPrices']}
      title={t('local.title')}
      hint={t('local.hint')}
      summary={rows.length > 0 && String(rows.length)}
    >
      {rows.map(({ currency }, index) => {
        const path = `localPrices.${index}`;
        return (
          <Paper key={path} withBorder p="sm">
            <Stack gap="xs">
              <Group gap="xs" align="flex-start" wrap="nowrap">
                <Select
                  flex={1}
                  aria-label={t('local.location')}
                  data={[
                    { value: '', label: t('local.everywhere') },
                    ...locations.map(({ id, name }) => ({ value: id, label: name })),
                  ]}
                  {...optionalField(form, `${path}.locationId`)}
                />
                <Select
                  w={96}
                  aria-label={t('local.currency')}
                  data={[defaultCurrency, ...others].map((value) => ({
                    value,
                    label: value.toUpperCase(),
                  }))}
                  value={currency ?? defaultCurrency}
                  onChange={(code) =>
                    form.set(path, {
                      ...rows[index],
                      ...blank,
                      currency: code === defaultCurrency ? null : code,
                    })
                  }
                />
                <ActionIcon
                  aria-label={t('local.remove')}
                  onClick={() => form.set('localPrices', rows.toSpliced(index, 1))}
                >
                  <IconTrash size={18} />
                </ActionIcon>
              </Group>
              {children(path, currency ?? defaultCurrency)}
            </Stack>
          </Paper>
        );
      })}
      {next && (
        <Button
          variant="default"
          mr="auto"
          leftSection={<IconPlus size={16} />}
          onClick={() => form.set('localPrices', [...rows, { ...next, ...blank }])}
        >
          {t('local.add')}
        </Button>
      )}
    </Fold>
  );
}
