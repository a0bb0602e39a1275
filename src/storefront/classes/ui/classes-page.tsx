import { Alert } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { addressOf } from '#core/address.ts';
import { api, client } from '#kit/api/api.ts';
import { refreshShown } from '#kit/api/query-client.ts';
import { RichText } from '#kit/editor/rich-text.tsx';
import { useFormat } from '#kit/language/use-format.ts';
import { Loaded } from '#kit/page/loaded.tsx';
import { hasOnlyClasses } from '#storefront/booking/rules/read-choices.ts';
import { About, Cover } from '#storefront/booking/ui/about.tsx';
import { afterBooking } from '#storefront/booking/ui/after-booking.ts';
import { DetailsForm } from '#storefront/booking/ui/details-form.tsx';
import { Place } from '#storefront/booking/ui/outcome.tsx';
import { PageLink } from '#storefront/booking/ui/page-link.tsx';
import { Choice, Lines, Step, Summary } from '#storefront/booking/ui/step.tsx';
import {
  goTo,
  signInAddress,
  useAddress,
  withChoices,
} from '#storefront/booking/ui/use-address.ts';
import type { ViewProps } from '#storefront/booking/ui/view.ts';
import type { PublicClass, Run } from '../schemas.ts';
import classes from '#storefront/booking/ui/booking.module.css';
import parts from '#storefront/booking/ui/parts.module.css';

/** The events, then one event's dates, then the form. `children` stand under an event that shows its reviews. */
export function ClassesPage({
  children,
  ...view
}: ViewProps & { children?: ReactNode }): ReactNode {
  const { t } = useTranslation('classes');
  const format = useFormat();
  const { slug, token: eventId, company } = view;
  const priceOf = usePrice(company.currency);
  const dateId = useAddress().searchParams.get('date');
  const query = useQuery(
    api.classes.list.queryOptions({ input: { slug, event: eventId.slice(0, 200) || undefined } }),
  );
  const list = `/book/${slug}/events`;
  const isHome = hasOnlyClasses(company);
  const onlyLocation = company.locations.length === 1 ? company.locations[0] : undefined;

  function describeRun({ starts, employeeName, locationId, seatsLeft, access }: Run): string {
    const isJoinable = access === 'open' || access === 'signIn';
    return [
      starts.length > 1 && t('dates', { count: starts.length }),
      employeeName,
      company.locations.length > 1 && company.locations.find(({ id }) => id === locationId)?.name,
      isJoinable
        ? seatsLeft !== null && t('seatsLeft', { count: seatsLeft })
        : t(`access.${access}`),
    ]
      .filter(Boolean)
      .join(' · ');
  }

  return (
    <Loaded query={query}>
      {({ data }) => {
        const event = data.find(({ id }) => id === eventId);
        const run = event?.runs.find(({ occurrenceId }) => occurrenceId === dateId);
        if (event && run) return <Joining {...view} event={event} run={run} />;
        if (event)
          return (
            <Step
              title={event.name}
              chosen={`${format.duration(event.durationMinutes)} · ${priceOf(event)}`}
              onBack={() => goTo(list)}
            >
              {event.description && <RichText text={event.description} />}
              {event.runs.map((one) => (
                <Choice
                  key={one.occurrenceId}
                  title={format.wall(one.starts[0] ?? '', 'dayTime')}
                  hint={describeRun(one)}
                  onChoose={
                    one.access === 'full' || one.access === 'closed'
                      ? undefined
                      : () => goTo(withChoices({ date: one.occurrenceId }))
                  }
                />
              ))}
              {event.showComments && children}
            </Step>
          );
        return (
          <Step
            title={t('title')}
            chosen={onlyLocation && `${onlyLocation.name} · ${addressOf(onlyLocation)}`}
          >
            {isHome && <Cover location={onlyLocation} />}
            {isHome && company.page.welcome && <RichText text={company.page.welcome} />}
            {data.length === 0 && <p className={classes.hint}>{t('none')}</p>}
            {data.map((one) => (
              <Choice
                key={one.id}
                title={one.name}
                hint={t('next', { when: format.wall(one.runs[0]?.starts[0] ?? '', 'dayTime') })}
                price={priceOf(one)}
                onChoose={() => goTo(`${list}/${one.id}`)}
              />
            ))}
            {!company.customer && (
              <PageLink className={parts.link} href={signInAddress(slug)}>
                {t('signIn')}
              </PageLink>
            )}
            {isHome && <About company={company} location={onlyLocation} />}
          </Step>
        );
      }}
    </Loaded>
  );
}

function Joining({
  slug,
  company,
  event,
  run,
}: ViewProps & { event: PublicClass; run: Run }): ReactNode {
  const { t } = useTranslation(['classes', 'booking']);
  const format = useFormat();
  const priceOf = usePrice(company.currency);
  const location = company.locations.find(({ id }) => id === run.locationId);
  const isWaiting = run.access === 'waitingList';
  return (
    <Step
      title={t('booking:details.title')}
      chosen={isWaiting ? t('willWait') : undefined}
      onBack={() => goTo(withChoices({ date: null }))}
    >
      <Summary
        rows={[
          [
            t('booking:summary.when'),
            <Lines key="when" lines={run.starts.map((start) => format.wall(start, 'dayTime'))} />,
          ],
          [t('booking:summary.what'), `${event.name} · ${run.employeeName}`],
          [t('booking:summary.where'), location && <Place key="where" location={location} />],
          [t('booking:summary.price'), priceOf(event)],
        ]}
      />
      {company.takesDeposits &&
        !isWaiting &&
        (event.paymentType === 'prepaid' || event.deposit !== null) && (
          <Alert role="status">
            {event.paymentType === 'prepaid'
              ? t('booking:payment.prepaid')
              : t('booking:payment.deposit', {
                  amount: format.money(event.deposit ?? 0, company.currency),
                })}{' '}
            {t('booking:payment.rule')}
          </Alert>
        )}
      <DetailsForm
        slug={slug}
        company={company}
        needsAccount={run.access === 'signIn'}
        submitLabel={t(isWaiting ? 'wait' : 'join')}
        send={async (details, context) => {
          afterBooking(
            await client.classes.join(
              { slug, occurrenceId: run.occurrenceId, ...details },
              { context },
            ),
          );
          void refreshShown(api.classes.list.key());
        }}
      />
    </Step>
  );
}

function usePrice(currency: string): (event: PublicClass) => string {
  const { t } = useTranslation('classes');
  const format = useFormat();
  return ({ price }) => (price > 0 ? format.money(price, currency) : t('free'));
}
