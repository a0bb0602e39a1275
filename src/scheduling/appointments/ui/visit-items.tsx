import {
  ActionIcon,
  Button,
  type ComboboxItem,
  Grid,
  Group,
  Input,
  SegmentedControl,
  Stack,
} from '@mantine/core';
import { IconPlus, IconX } from '@tabler/icons-react';
import type { ReactNode, Ref } from 'react';
import { useTranslation } from 'react-i18next';
import { priceTypesOf, termsFor } from '#catalogue/services/rules/terms.ts';
import type { ServiceOption } from '#catalogue/services/schemas.ts';
import { SearchSelect } from '#kit/form/region-selects.tsx';
import { QuantityInput } from '#kit/form/typed-inputs.tsx';
import type { FormControls } from '#kit/form/use-schema-form.ts';
import { useStaff } from '#scheduling/availability/ui/use-staff.ts';
import { type AppointmentItem, mostItems } from '../schemas.ts';
import type { ItemValues } from './booking-values.ts';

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
export function VisitItems(props: Props): ReactNode {
  const { t } = useTranslation('appointments');
  const { form, items } = props;
  return (
    <Stack gap="sm">
      {items.map((item, index) => (
        <Group key={index} gap={4} wrap="nowrap" align="flex-start">
          <ItemFields {...props} item={item} index={index} />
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
      ))}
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

function ItemFields({
  form,
  services,
  locationId,
  booked,
  firstService,
  item,
  index,
}: Props & { item: ItemValues; index: number }): ReactNode {
  const { t } = useTranslation(['appointments', 'kit']);
  const staff = useStaff(locationId);
  const path = `items.${index}`;
  const stored = booked.filter(({ id }) => id === item.id);
  const service = services.find(({ id }) => id === item.serviceId);
  const isHers = ({ employeeIds }: ServiceOption): boolean => employeeIds.includes(item.employeeId);
  const isOffered =
    !service || !item.employeeId || isHers(service) || stored[0]?.employeeId === item.employeeId;
  const priceTypes = service ? priceTypesOf(service) : [];

  /** The person whose column was clicked stays chosen. If she does not offer it, the field says so. */
  function chooseService(serviceId: string | null): void {
    const chosen = services.find(({ id }) => id === serviceId);
    if (!chosen) return;
    const employeeId =
      item.employeeId || (staff.find(({ id }) => chosen.employeeIds.includes(id))?.id ?? '');
    const { timing, priceType } = termsFor(chosen, { employeeId });
    form.set(path, {
      serviceId: chosen.id,
      employeeId,
      priceType,
      durationMinutes: timing.durationMinutes,
    });
  }

  function chooseEmployee(employeeId: string | null): void {
    const lengthWith = (id: string | null): number | undefined =>
      service && termsFor(service, { employeeId: id }).timing.durationMinutes;
    const isUsualLength = item.durationMinutes === lengthWith(item.employeeId);
    form.set(path, {
      ...item,
      employeeId,
      durationMinutes: isUsualLength ? lengthWith(employeeId) : item.durationMinutes,
    });
  }

  return (
    <Grid gap="xs" flex={1}>
      <Grid.Col span={{ base: 12, sm: 5 }}>
        <SearchSelect
          ref={index === 0 ? firstService : undefined}
          required
          label={t('form.service')}
          {...form.field(`${path}.serviceId`)}
          onChange={chooseService}
          comboboxProps={{ width: 280, position: 'bottom-start' }}
          data={toOptions([
            ...services.filter(isHers),
            ...services,
            ...stored.map(({ serviceId, serviceName }) => ({ id: serviceId, name: serviceName })),
          ])}
        />
      </Grid.Col>
      <Grid.Col span={{ base: 7, sm: 4 }}>
        <SearchSelect
          required
          label={t('form.employee')}
          {...form.field(`${path}.employeeId`)}
          onChange={chooseEmployee}
          error={isOffered ? form.errorAt(`${path}.employeeId`) : t('form.notOffered')}
          data={toOptions([
            ...staff.filter(
              ({ id }) => !service || id === item.employeeId || service.employeeIds.includes(id),
            ),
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
          {...form.field(`${path}.durationMinutes`)}
        />
      </Grid.Col>
      {priceTypes.length > 1 && (
        <Grid.Col span={12}>
          <SegmentedControl
            size="xs"
            aria-label={t('form.priceType')}
            data={priceTypes.map((value) => ({ value, label: t(`priceType.${value}`) }))}
            value={item.priceType}
            onChange={(type) => form.set(`${path}.priceType`, type)}
          />
        </Grid.Col>
      )}
    </Grid>
  );
}

function toOptions(records: Array<{ id: string; name: string }>): ComboboxItem[] {
  return Array.from(new Map(records.map(({ id, name }) => [id, name])), ([value, label]) => ({
    value,
    label,
  }));
}
