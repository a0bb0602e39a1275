import { IconUsers } from '@tabler/icons-react';
import { type ComponentProps, lazy, type ReactNode, Suspense, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { addressOf } from '#core/address.ts';
import { refreshShown } from '#kit/api/query-client.ts';
import { RichText } from '#kit/editor/rich-text.tsx';
import { Skeletons } from '#kit/page/loaded.tsx';
import { Initials } from '#kit/page/person.tsx';
import { anyone, readChoices, writeItems } from '../rules/read-choices.ts';
import { About, Cover, Thumbnail } from './about.tsx';
import { Basket, isAddable } from './basket.tsx';
import { ServiceList } from './service-list.tsx';
import { Choice, Step } from './step.tsx';
import { goTo, useAddress, withChoices } from './use-address.ts';
import { useTerms } from './use-terms.ts';
import type { ViewProps } from './view.ts';
import classes from './booking.module.css';

type StepName = 'location' | 'service' | 'person' | 'time' | 'details';

const TimeStep = lazy(async () => ({ default: (await import('./time-step.tsx')).TimeStep }));
const DetailsStep = lazy(async () => ({
  default: (await import('./details-step.tsx')).DetailsStep,
}));

/** Location if there are several, then services, person, time and details. */
export function BookingFlow({ slug, company }: ViewProps): ReactNode {
  const { t } = useTranslation('booking');
  const describe = useTerms(company.currency);
  const chosen = useAddress().searchParams;
  const [lostStart, setLostStart] = useState<string>();
  const choices = readChoices(company, chosen);
  const { location, services, items, people, person, occasions, starts } = choices;

  const steps: StepName[] = [
    ...(company.locations.length > 1 ? (['location'] as const) : []),
    'service',
    ...(choices.hasChoiceOfPerson ? (['person'] as const) : []),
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
  const welcome = company.page.welcome && <RichText text={company.page.welcome} />;

  if (!location && company.locations.length > 0) {
    const linked = company.services.find(({ id }) => id === chosen.get('service'));
    const offering = company.locations.filter(({ id }) =>
      linked?.terms.some(({ locationId }) => locationId === id),
    );
    return (
      <Step {...frame('location', [linked?.name])}>
        {welcome}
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
  if (!location || items.length === 0) {
    return (
      <Step {...frame('service', [location?.name, location && addressOf(location)])}>
        <Cover location={location} />
        {steps[0] === 'service' && welcome}
        {location ? (
          <ServiceList
            company={company}
            location={location}
            services={services}
            onChoose={(service) => goTo(withChoices(writeItems([{ service }])))}
          />
        ) : (
          <p className={classes.hint}>{t('service.none')}</p>
        )}
        <About company={company} location={location} />
      </Step>
    );
  }
  if (chosen.has('adding')) {
    return (
      <Step
        {...frame(
          'service',
          items.map(({ service }) => service.name),
        )}
        title={t('basket.add')}
        onBack={() => goTo(withChoices({ adding: null }), { replace: true })}
      >
        <ServiceList
          company={company}
          location={location}
          services={services.filter((service) => isAddable(service, items))}
          onChoose={(service) =>
            goTo(withChoices({ ...writeItems([...items, { service }]), adding: null }), {
              replace: true,
            })
          }
        />
      </Step>
    );
  }
  const basket = <Basket choices={choices} locationId={location.id} currency={company.currency} />;
  if (!person && chosen.get('person') !== anyone) {
    return (
      <Step {...frame('person')}>
        {basket}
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
        {people.map(({ id, name, color, imageId, description }) => (
          <Choice
            key={id}
            title={name}
            hint={describe(items, location.id, id).duration}
            text={description}
            price={describe(items, location.id, id).price}
            picture={<Initials name={name} color={color} imageId={imageId} size={44} />}
            onChoose={() => choose('person', id)}
          />
        ))}
      </Step>
    );
  }
  if (starts.length < occasions) {
    const count =
      occasions > 1 ? t('time.occasion', { number: starts.length + 1, occasions }) : undefined;
    return (
      <Step {...frame('time', [...items.map(({ service }) => service.name), person?.name, count])}>
        {/* Where there was no person to choose, this is the first chance to change the services. */}
        {!choices.hasChoiceOfPerson && basket}
        <Suspense fallback={<Skeletons />}>
          <TimeStep
            slug={slug}
            location={location}
            choices={choices}
            lostStart={lostStart}
            onChosen={() => setLostStart(undefined)}
          />
        </Suspense>
      </Step>
    );
  }
  return (
    <Step {...frame('details')}>
      <Suspense fallback={<Skeletons />}>
        <DetailsStep
          slug={slug}
          company={company}
          location={location}
          choices={choices}
          onTimeGone={(start) => {
            setLostStart(start);
            void refreshShown();
            const earlier = starts.filter((other) => Date.parse(other) < Date.parse(start));
            goTo(withChoices({ time: earlier.join() || null }), { replace: true });
          }}
        />
      </Suspense>
    </Step>
  );
}
