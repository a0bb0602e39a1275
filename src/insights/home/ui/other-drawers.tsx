import { NavLink } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { RegisterBadge } from '#commerce/cash-register/ui/register-figures.tsx';
import { api } from '#kit/api/api.ts';
import { useFormat } from '#kit/language/use-format.ts';
import { Panel } from '#kit/page/panel.tsx';
import { useCurrentLocation } from '#organisation/locations/ui/current-location.tsx';

/** The drawers of the other locations that this person may see. Choosing one moves there. */
export function OtherDrawers(): ReactNode {
  const { t } = useTranslation('home');
  const format = useFormat();
  const [here, choose] = useCurrentLocation();
  const { data: drawers } = useQuery(api.cashRegisters.current.queryOptions({ input: {} }));
  const others = drawers?.data.filter(({ locationId }) => locationId !== here.id) ?? [];
  if (others.length === 0) return null;
  return (
    <Panel title={t('cash.title')}>
      <div>
        {others.map(({ locationId, locationName, currency, register }) => (
          <NavLink
            key={`${locationId} ${currency}`}
            component="button"
            bdrs="md"
            px={4}
            label={locationName}
            onClick={() => choose(locationId)}
            description={
              register
                ? format.money(register.actualBalance ?? register.expectedBalance, currency)
                : currency.toUpperCase()
            }
            rightSection={<RegisterBadge register={register} />}
          />
        ))}
      </div>
    </Panel>
  );
}
