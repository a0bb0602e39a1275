import { Button } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { api, client } from '#kit/api/api.ts';
import { RichText } from '#kit/editor/rich-text.tsx';
import { useFormat } from '#kit/language/use-format.ts';
import { Loaded } from '#kit/page/loaded.tsx';
import { againAddress, totalOf } from '../rules/describe-visit.ts';
import type { Visit } from '../schemas.ts';
import { CancelButton } from './actions.tsx';
import { Outcome, Place } from './outcome.tsx';
import { PageLink } from './page-link.tsx';
import { AwaitedPayment, PaidNote } from './payment-notes.tsx';
import { Choice, Lines, Step, Summary } from './step.tsx';
import { goTo, pathOf, useAddress } from './use-address.ts';
import type { ViewProps } from './view.ts';
import classes from './booking.module.css';

/** The confirmation, and the page that the email links to. */
export function VisitPage(view: ViewProps): ReactNode {
  const { t } = useTranslation('booking');
  const format = useFormat();
  const { slug, token, company } = view;
  const { searchParams } = useAddress();
  const query = useQuery(api.booking.visit.queryOptions({ input: { slug, token } }));

  return (
    <Loaded query={query}>
      {(visit) => {
        const { status, items, payment } = visit;
        if (status === 'active' && payment?.status === 'waiting')
          return <AwaitedPayment payment={payment} />;
        const news = (['booked', 'moved'] as const).find(
          (name) => status === 'active' && searchParams.has(name),
        );
        return (
          <>
            <Outcome is={status === 'cancelled' || status === 'no-show' ? 'off' : 'on'} />
            <Step title={t(`visit.${status}`)} chosen={news && t(`visit.${news}`)}>
              <Summary
                rows={[
                  [t('summary.when'), format.wall(visit.start, 'longDateTime')],
                  [
                    t('summary.what'),
                    <Lines
                      key="what"
                      lines={items.map((item) => `${item.serviceName} · ${item.employeeName}`)}
                    />,
                  ],
                  [t('summary.where'), <Place key="where" location={visit.location} />],
                  [t('summary.price'), format.money(totalOf(visit), visit.currency)],
                ]}
              />
              <PaidNote
                payment={payment}
                isTooLate={Date.parse(visit.changeUntil) < query.dataUpdatedAt}
              />
              {status === 'active' && company.page.confirmation && (
                <RichText text={company.page.confirmation} />
              )}
              <VisitActions {...view} visit={visit} />
              <OtherDates visit={visit} />
            </Step>
          </>
        );
      }}
    </Loaded>
  );
}

function VisitActions({ slug, token, visit }: ViewProps & { visit: Visit }): ReactNode {
  const { t } = useTranslation('booking');
  const format = useFormat();
  const { status, cancellable, course } = visit;
  return (
    <>
      {status === 'active' && (
        <p className={classes.hint}>
          {cancellable
            ? t('visit.until', { when: format.wall(visit.changeUntil, 'dateTime') })
            : t('visit.tooLate')}
        </p>
      )}
      {status === 'completed' && (
        <Button size="md" component={PageLink} href={`/book/${slug}/review/${token}`}>
          {t('visit.review')}
        </Button>
      )}
      {visit.movable && (
        <Button
          size="md"
          variant="default"
          component={PageLink}
          href={`/book/${slug}/move/${token}`}
        >
          {t('visit.move')}
        </Button>
      )}
      <Button size="md" variant="default" component="a" href={againAddress(slug, visit)}>
        {t('visit.again')}
      </Button>
      {cancellable && (
        <CancelButton
          label={t('visit.cancel')}
          question={t(course.length > 0 ? 'visit.cancelCourseQuestion' : 'visit.cancelQuestion')}
          cancel={() => client.booking.cancel({ slug, token })}
        />
      )}
    </>
  );
}

function OtherDates({ visit }: { visit: Visit }): ReactNode {
  const { t } = useTranslation('booking');
  const format = useFormat();
  const others = visit.course.filter(({ manageUrl }) => manageUrl !== visit.manageUrl);
  if (others.length === 0) return null;
  return (
    <>
      <h3 className={classes.category}>{t('visit.otherDates')}</h3>
      {others.map(({ start, status, manageUrl }) => (
        <Choice
          key={manageUrl}
          title={format.wall(start, 'longDateTime')}
          hint={t(`statuses.${status}`)}
          onChoose={() => goTo(pathOf(manageUrl))}
        />
      ))}
    </>
  );
}
