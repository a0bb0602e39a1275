import { Alert } from '@mantine/core';
import { IconUsers } from '@tabler/icons-react';
import { type ComponentProps, type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { refreshShown } from '#kit/api/query-client.ts';
import { useFormat } from '#kit/language/use-format.ts';
import { Initials } from '#kit/page/person.tsx';
import { addressOf } from '../rules/describe-visit.ts';
import type { PublicCompany } from '../schemas.ts';
import { type Details, DetailsForm } from './details-form.tsx';
import { Choice, Step, Summary } from './step.tsx';
import { TimePicker } from './time-picker.tsx';
import { goTo, useAddress, withChoices } from './use-address.ts';
import classes from './booking.module.css';

type StepName = 'location' | 'service' | 'person' | 'time' | 'details';
const anyone = 'anyone';

/** Location if there are several, then service, person, time and details. */
export function BookingFlow({
  slug,
  company,
}: {
  slug: string;
  company: PublicCompany;
}): ReactNode {
  const { t } = useTranslation('booking');
  const format = useFormat();
  const chosen = useAddress().searchParams;
  const [details, setDetails] = useState<Details>({ name: '', email: '', phone: '', notes: '' });
  const [hasLostTime, setLostTime] = useState(false);

  const location =
    company.locations.length === 1
      ? company.locations[0]
      : company.locations.find(({ id }) => id === chosen.get('location'));
  const staff = company.employees.filter(
    ({ locationIds }) => location && locationIds.includes(location.id),
  );
  const services = company.services.filter(
    ({ locationIds, employeeIds }) =>
      location &&
      locationIds.includes(location.id) &&
      staff.some(({ id }) => employeeIds.includes(id)),
  );
  const service = services.find(({ id, bookable }) => bookable && id === chosen.get('service'));
  const people = staff.filter(({ id }) => service?.employeeIds.includes(id));
  const person =
    people.length === 1 ? people[0] : people.find(({ id }) => id === chosen.get('person'));
  const time = chosen.get('time') ?? '';

  const steps: StepName[] = [
    ...(company.locations.length > 1 ? (['location'] as const) : []),
    'service',
    ...(people.length === 1 ? [] : (['person'] as const)),
    'time',
    'details',
  ];
  const choose = (name: StepName, value: string): void => goTo(withChoices({ [name]: value }));

  function frame(
    name: StepName,
    soFar: Array<string | undefined> = [],
  ): Omit<ComponentProps<typeof Step>, 'children'> {
    const index = steps.indexOf(name);
    const takenBack = Object.fromEntries(steps.slice(index - 1).map((step) => [step, null]));
    return {
      title: t(`${name}.title`),
      progress: { step: index + 1, steps: steps.length },
      chosen: soFar.filter(Boolean).join(' · '),
      onBack: index > 0 ? () => goTo(withChoices(takenBack)) : undefined,
    };
  }

  if (!location && company.locations.length > 0) {
    return (
      <Step {...frame('location')}>
        {company.locations.map((place) => (
          <Choice
            key={place.id}
            title={place.name}
            hint={addressOf(place)}
            onChoose={() => choose('location', place.id)}
          />
        ))}
      </Step>
    );
  }
  if (!location || !service) {
    return (
      <Step {...frame('service', [location?.name, location && addressOf(location)])}>
        {services.length === 0 && <p className={classes.hint}>{t('service.none')}</p>}
        {services.map(({ id, name, durationMinutes, prices, bookable }) => (
          <Choice
            key={id}
            title={name}
            hint={[
              format.duration(durationMinutes),
              ...(bookable ? [] : [t('service.callUs')]),
            ].join(' · ')}
            price={format.money(prices.basic, company.currency)}
            onChoose={bookable ? () => choose('service', id) : undefined}
          />
        ))}
      </Step>
    );
  }
  if (!person && chosen.get('person') !== anyone) {
    return (
      <Step {...frame('person', [service.name])}>
        <Choice
          title={t('person.anyone')}
          hint={t('person.anyoneHint')}
          picture={
            <span className={classes.round}>
              <IconUsers size={20} />
            </span>
          }
          onChoose={() => choose('person', anyone)}
        />
        {people.map(({ id, name, color }) => (
          <Choice
            key={id}
            title={name}
            picture={<Initials name={name} color={color} size={44} />}
            onChoose={() => choose('person', id)}
          />
        ))}
      </Step>
    );
  }
  if (!/^\d{4}-\d\d-\d\dT\d\d:\d\d/.test(time) || Number.isNaN(Date.parse(time))) {
    return (
      <Step {...frame('time', [service.name, person?.name])}>
        {hasLostTime && <Alert color="yellow">{t('time.gone')}</Alert>}
        <TimePicker
          slug={slug}
          location={location}
          serviceId={service.id}
          employeeId={person?.id}
          lastDate={chosen.get('date')}
          onChoose={(start) => {
            setLostTime(false);
            goTo(withChoices({ date: start.slice(0, 10) }), { replace: true });
            choose('time', start);
          }}
        />
      </Step>
    );
  }
  return (
    <Step {...frame('details')}>
      <Summary
        rows={[
          [t('summary.when'), format.wall(time, 'longDateTime')],
          [t('summary.what'), [service.name, person?.name].filter(Boolean).join(' · ')],
          [t('summary.where'), `${location.name}, ${addressOf(location)}`],
          [t('summary.price'), format.money(service.prices.basic, company.currency)],
        ]}
      />
      <DetailsForm
        booking={{
          slug,
          locationId: location.id,
          start: time,
          items: [{ serviceId: service.id, employeeId: person?.id }],
        }}
        details={details}
        onChange={setDetails}
        onTimeGone={() => {
          setLostTime(true);
          void refreshShown();
          goTo(withChoices({ time: null }), { replace: true });
        }}
      />
    </Step>
  );
}
