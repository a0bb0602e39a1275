import { createSalon, tuesday } from './salon.ts';

/** A salon with the class Yoga, which Anna leads on Tuesday at 10:00. A course goes on weekly. */
export async function createClass(fields = {}, options = {}) {
  const salon = await createSalon(options);
  const { api, locationId, employee } = salon;
  const event = await api.events.create({
    name: 'Yoga',
    durationMinutes: 60,
    paymentType: 'free',
    locationIds: [locationId],
    ...fields,
  });
  const schedule = async (start, more = {}) =>
    (
      await api.occurrences.create({
        eventId: event.id,
        locationId,
        employeeId: employee.id,
        start,
        ...more,
      })
    ).data;
  const dates = await schedule(tuesday('10:00'), {
    repeat: event.multiItems ? { unit: 'week', count: event.countNr } : undefined,
  });
  const people = async ({ id } = dates[0]) => (await api.occurrences.participants({ id })).data;
  return {
    ...salon,
    event,
    dates,
    schedule,
    people,
    join: (who, { id } = dates[0]) =>
      api.occurrences.addParticipant({
        id,
        ...(who.id ? { customerId: who.id } : { guestName: who }),
      }),
    change: (participant, changes, { id } = dates[0]) =>
      api.occurrences.updateParticipant({ id, participantId: participant.id, ...changes }),
    async pay({ id }, unitPrice, date) {
      const payments = [{ method: 'card', amount: unitPrice }];
      await api.sales.create({
        locationId,
        participantId: id,
        items: [{ event: true, unitPrice }],
        payments,
      });
      return (await people(date)).find((person) => person.id === id);
    },
    statuses: async (date) => (await people(date)).map(({ name, status }) => `${name} ${status}`),
  };
}
