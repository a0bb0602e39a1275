import { Alert } from '@mantine/core';
import { IconUsers } from '@tabler/icons-react';
import { type ComponentProps, type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { refreshShown } from '#kit/api/query-client.ts';
import { useFormat } from '#kit/language/use-format.ts';
import { Initials } from '#kit/page/person.tsx';
import { addressOf } from '../rules/describe-visit.ts';
import type { PublicCompany } from '../schemas.ts';
import { About, Cover, Thumbnail } from './about.tsx';
import { type Details, DetailsForm } from './details-form.tsx';
import { ServiceList } from './service-list.tsx';
import { Choice, Step, Summary } from './step.tsx';
import { TimePicker } from './time-picker.tsx';
import { goTo, useAddress, withChoices } from './use-address.ts';
import { useTerms } from './use-terms.ts';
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
  const describe = useTerms(company.currency);
  const chosen = useAddress().searchParams;
  const [details, setDetails] = useState<Details>({ name: '', email: '', phone: '', notes: '' });
  const [hasLostTime, setLostTime] = useState(false);

  const location =
    company.locations.length === 1
      ? company.locations[0]
      : company.locations.find(({ id }) => id === chosen.get('location'));
  const services = company.services.filter(({ terms }) =>
    terms.some(({ locationId }) => locationId === location?.id),
  );
  const service = services.find(
    ({ id, bookable }) => bookable && location?.access === 'open' && id === chosen.get('service'),
  );
  const people = company.employees.filter(({ id }) =>
    service?.terms.some((row) => row.employeeId === id && row.locationId === location?.id),
  );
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
    const linked = company.services.find(({ id }) => id === chosen.get('service'));
    const offering = company.locations.filter(({ id }) =>
      linked?.terms.some(({ locationId }) => locationId === id),
    );
    return (
      <Step {...frame('location', [linked?.name])}>
        {(offering.length > 0 ? offering : company.locations).map((place) => (
          <Choice
            key={place.id}
            title={place.name}
            hint={addressOf(place)}
            text={place.description}
            picture={<Thumbnail imageId={place.imageId} />}
            onChoose={() => choose('location', place.id)}
          />
        ))}
        <About company={company} />
      </Step>
    );
  }
  if (!location || !service) {
    return (
      <Step {...frame('service', [location?.name, location && addressOf(location)])}>
        <Cover location={location} />
        {location ? (
          <ServiceList
            company={company}
            location={location}
            services={services}
            onChoose={(id) => choose('service', id)}
          />
        ) : (
          <p className={classes.hint}>{t('service.none')}</p>
        )}
        <About company={company} location={location} />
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
        {people.map(({ id, name, color, imageId }) => (
          <Choice
            key={id}
            title={name}
            hint={describe(service, location.id, id).duration}
            price={describe(service, location.id, id).price}
            picture={<Initials name={name} color={color} imageId={imageId} size={44} />}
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
          [t('summary.price'), describe(service, location.id, person?.id).price],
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
