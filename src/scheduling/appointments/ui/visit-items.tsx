import { ActionIcon, Button, type ComboboxItem, Grid, Group, Input, Stack } from '@mantine/core';
import { IconPlus, IconX } from '@tabler/icons-react';
import type { ReactNode, Ref } from 'react';
import { useTranslation } from 'react-i18next';
import type { ServiceOption } from '#catalogue/services/schemas.ts';
import { SearchSelect } from '#kit/form/region-selects.tsx';
import { QuantityInput } from '#kit/form/typed-inputs.tsx';
import type { FormControls } from '#kit/form/use-schema-form.ts';
import { type AppointmentItem, mostItems } from '../schemas.ts';
import { useStaff } from './use-staff.ts';

export type ItemValues = {
  id?: string;
  serviceId: string;
  employeeId: string;
  durationMinutes?: number;
};

type Props = {
  form: FormControls;
  items: ItemValues[];
  services: ServiceOption[];
  locationId: string;
  /** What is stored stays selectable, even if it is no longer on offer. */
  booked: AppointmentItem[];
  firstService: Ref<HTMLInputElement>;
};

/** The services of a visit, one after another. */
export function VisitItems({
  form,
  items,
  services,
  locationId,
  booked,
  firstService,
}: Props): ReactNode {
  const { t } = useTranslation(['appointments', 'kit']);
  const staff = useStaff(locationId);

  function chooseService(index: number, item: ItemValues, serviceId: string | null): void {
    const service = services.find(({ id }) => id === serviceId);
    if (!service) return;
    const able = staff.filter(({ id }) => service.employeeIds.includes(id));
    const employee = able.find(({ id }) => id === item.employeeId) ?? able[0];
    form.set(`items.${index}`, {
      serviceId: service.id,
      employeeId: employee?.id ?? '',
      durationMinutes: service.durationMinutes,
    });
  }

  return (
    <Stack gap="sm">
      {items.map((item, index) => {
        const stored = booked.filter(({ id }) => id === item.id);
        const service = services.find(({ id }) => id === item.serviceId);
        const isHers = ({ employeeIds }: ServiceOption): number =>
          Number(employeeIds.includes(item.employeeId));
        return (
          <Group key={index} gap={4} wrap="nowrap" align="flex-start">
            <Grid gap="xs" flex={1}>
              <Grid.Col span={{ base: 12, sm: 5 }}>
                <SearchSelect
                  ref={index === 0 ? firstService : undefined}
                  required
                  label={t('form.service')}
                  {...form.field(`items.${index}.serviceId`)}
                  comboboxProps={{ width: 280, position: 'bottom-start' }}
                  data={toOptions([
                    ...services.toSorted((first, second) => isHers(second) - isHers(first)),
                    ...stored.map(({ serviceId, serviceName }) => ({
                      id: serviceId,
                      name: serviceName,
                    })),
                  ])}
                  onChange={(serviceId) => chooseService(index, item, serviceId)}
                />
              </Grid.Col>
              <Grid.Col span={{ base: 7, sm: 4 }}>
                <SearchSelect
                  required
                  label={t('form.employee')}
                  {...form.field(`items.${index}.employeeId`)}
                  data={toOptions([
                    ...staff.filter(({ id }) => !service || service.employeeIds.includes(id)),
                    ...stored.map(({ employeeId, employeeName }) => ({
                      id: employeeId,
                      name: employeeName,
                    })),
                  ])}
                />
              </Grid.Col>
              <Grid.Col span={{ base: 5, sm: 3 }}>
                <QuantityInput
                  unit={t('kit:units.minutes')}
                  label={t('form.duration')}
                  {...form.field(`items.${index}.durationMinutes`)}
                />
              </Grid.Col>
            </Grid>
            {items.length > 1 && (
              <ActionIcon
                mt={26}
                aria-label={t('form.removeService')}
                onClick={() => form.set('items', items.toSpliced(index, 1))}
              >
                <IconX size={16} />
              </ActionIcon>
            )}
          </Group>
        );
      })}
      {form.failure?.fields.items && <Input.Error>{form.failure.fields.items}</Input.Error>}
      {items.length < mostItems && (
        <Button
          variant="subtle"
          size="compact-sm"
          mr="auto"
          leftSection={<IconPlus size={14} />}
          onClick={() =>
            form.set('items', [
              ...items,
              { serviceId: '', employeeId: items.at(-1)?.employeeId ?? '' },
            ])
          }
        >
          {t('form.addService')}
        </Button>
      )}
    </Stack>
  );
}

function toOptions(records: Array<{ id: string; name: string }>): ComboboxItem[] {
  return Array.from(new Map(records.map(({ id, name }) => [id, name])), ([value, label]) => ({
    value,
    label,
  }));
}
