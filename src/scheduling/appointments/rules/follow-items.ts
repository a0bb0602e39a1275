import type { AppointmentItem, ItemRequest } from '../schemas.ts';

/**
 * The services of a later occasion, `own`, when those of an earlier one go from `before` to `wanted`.
 * Only the difference reaches it, so it keeps a stand-in, or a service that it alone has.
 */
export function followItems(
  own: readonly AppointmentItem[],
  before: readonly AppointmentItem[],
  wanted: readonly ItemRequest[],
): ItemRequest[] {
  const extras = [...own];
  const takeTwin = ({ serviceId }: ItemRequest): AppointmentItem | undefined => {
    const index = extras.findIndex((item) => item.serviceId === serviceId);
    return index < 0 ? undefined : extras.splice(index, 1)[0];
  };
  const twins = new Map(before.map((item) => [item.id, takeTwin(item)]));

  const items = wanted.flatMap((item): ItemRequest[] => {
    const old = before.find(({ id, serviceId }) => id === item.id && serviceId === item.serviceId);
    if (!old) return [takeTwin(item) ?? { ...item, id: undefined }];
    const twin = twins.get(old.id);
    if (!twin) return [];
    const { employeeId, durationMinutes, priceType } = item;
    return [
      {
        id: twin.id,
        serviceId: twin.serviceId,
        employeeId: employeeId === old.employeeId ? twin.employeeId : employeeId,
        durationMinutes: durationMinutes === old.durationMinutes ? undefined : durationMinutes,
        priceType: priceType === old.priceType ? undefined : priceType,
      },
    ];
  });
  for (const extra of extras) items.splice(own.indexOf(extra), 0, extra);
  // A visit needs a service.
  return items.length > 0 ? items : [...own];
}
