import { Alert, Button, Checkbox, Group, Select, Stack } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { api, client } from '#kit/api/api.ts';
import { FormSheet } from '#kit/form/form-sheet.tsx';
import { useSchemaForm } from '#kit/form/use-schema-form.ts';
import { LoadFailure } from '#kit/page/loaded.tsx';
import { toastSaved } from '#kit/page/toasts.ts';
import { useEmployees } from '#organisation/employees/ui/use-employees.ts';
import { useLocations } from '#organisation/locations/ui/current-location.tsx';
import { type Offering, offeringSchema, type Service } from '../schemas.ts';

function offers(service: Service, id: string): boolean {
  return service.locationIds.includes(id) || service.employeeIds.includes(id);
}

/** A new location or colleague starts with no service. This names them, and opens the sheet that gives them theirs. */
export function OfferNotice({ onOpen }: { onOpen: (id: string) => void }): ReactNode {
  const { t } = useTranslation('services');
  const services = useQuery(api.services.lookup.queryOptions()).data?.data ?? [];
  const idle = [...useLocations(), ...useEmployees().filter(({ bookable }) => bookable)].filter(
    ({ id }) => !services.some((service) => offers(service, id)),
  );
  if (services.length === 0 || idle.length === 0) return null;
  return (
    <Alert color="blue" p="sm">
      <Group gap="xs">
        {t('offer.idle')}
        {idle.map(({ id, name }) => (
          <Button key={id} size="xs" variant="default" onClick={() => onOpen(id)}>
            {name}
          </Button>
        ))}
      </Group>
    </Alert>
  );
}

export function OfferSheet({
  firstId,
  onClose,
}: {
  firstId?: string;
  onClose: () => void;
}): ReactNode {
  const { t } = useTranslation('services');
  const query = useQuery(api.services.lookup.queryOptions());
  const services = query.data?.data ?? [];
  const [locations, employees] = [useLocations(), useEmployees()];
  const blankFor = (id?: string): Offering => {
    const isPlace = locations.some((location) => location.id === id);
    return {
      locationId: isPlace ? id : undefined,
      employeeId: isPlace ? undefined : id,
      add: [],
      remove: [],
    };
  };
  const [start] = useState(() => blankFor(firstId ?? employees[0]?.id));
  const form = useSchemaForm<Offering, unknown>({
    schema: offeringSchema,
    values: start,
    save: (values) => client.services.offer(values),
    onSaved() {
      toastSaved(t('offer.saved'));
      onClose();
    },
  });
  const { locationId, employeeId, add, remove } = form.values;
  const whoId = locationId ?? employeeId ?? '';
  const chosen = services.filter(
    (service) =>
      add.includes(service.id) || (offers(service, whoId) && !remove.includes(service.id)),
  );

  // Only the differences are sent, so that a colleague's changes meanwhile stay.
  function choose(next: readonly Service[]): void {
    const changed = services.filter((service) => next.includes(service) !== offers(service, whoId));
    const idsOf = (isOn: boolean): string[] =>
      changed.filter((service) => next.includes(service) === isOn).map(({ id }) => id);
    form.set('add', idsOf(true));
    form.set('remove', idsOf(false));
  }

  const isChanged = add.length + remove.length > 0;
  const isAll = chosen.length === services.length;
  return (
    <FormSheet form={form} title={t('offer.title')} onClose={onClose}>
      {query.error && <LoadFailure error={query.error} onRetry={query.refetch} />}
      <Select
        label={t('offer.who')}
        data={(
          [
            ['employees', employees],
            ['locations', locations],
          ] as const
        ).map(([kind, members]) => ({
          group: t(`fields.${kind}`),
          items: members.map(({ id, name }) => ({ value: id, label: name })),
        }))}
        value={whoId}
        error={form.errorAt('remove')}
        readOnly={isChanged}
        description={isChanged && t('offer.saveFirst')}
        onChange={(id) => id && form.setValues(blankFor(id))}
      />
      <Checkbox
        fw={550}
        label={t('offer.all')}
        checked={isAll}
        indeterminate={!isAll && chosen.length > 0}
        onChange={() => choose(isAll ? [] : services)}
      />
      <Stack gap="sm" pl="md">
        {services.map((service) => (
          <Checkbox
            key={service.id}
            label={service.name}
            description={service.categoryName}
            checked={chosen.includes(service)}
            onChange={({ currentTarget: { checked } }) =>
              choose(checked ? [...chosen, service] : chosen.filter((other) => other !== service))
            }
          />
        ))}
      </Stack>
    </FormSheet>
  );
}
