import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { addressOf } from '#core/address.ts';
import { client } from '#kit/api/api.ts';
import { useFormat } from '#kit/language/use-format.ts';
import type { Choices } from '../rules/read-choices.ts';
import type { PublicCompany, PublicLocation } from '../schemas.ts';
import { afterBooking } from './after-booking.ts';
import { DetailsForm } from './details-form.tsx';
import { DepositNote } from './payment-notes.tsx';
import { Lines, Summary } from './step.tsx';
import { useAddress } from './use-address.ts';
import { useTerms } from './use-terms.ts';

type Props = {
  slug: string;
  company: PublicCompany;
  location: PublicLocation;
  choices: Choices;
  onTimeGone: (start: string) => void;
};

/** The last step: what will be booked, and for whom. */
export function DetailsStep({ slug, company, location, choices, onTimeGone }: Props): ReactNode {
  const { t } = useTranslation('booking');
  const format = useFormat();
  const describe = useTerms(company.currency);
  const { items, person, starts } = choices;
  const [start = '', ...laterStarts] = starts;
  const booking = {
    slug,
    locationId: location.id,
    start,
    laterStarts,
    recommended: useAddress().searchParams.has('recommended'),
    items: items.map(({ service, priceType }) => ({
      serviceId: service.id,
      employeeId: person?.id,
      priceType,
    })),
  };
  const names = items.map(({ service, priceType }) =>
    priceType ? `${service.name} (${t(`priceTypes.${priceType}`)})` : service.name,
  );
  return (
    <>
      <Summary
        rows={[
          [
            t('summary.when'),
            <Lines key="when" lines={starts.map((time) => format.wall(time, 'longDateTime'))} />,
          ],
          [t('summary.what'), [names.join(', '), person?.name].filter(Boolean).join(' · ')],
          [t('summary.where'), `${location.name}, ${addressOf(location)}`],
          [t('summary.price'), describe(items, location.id, person?.id).price],
        ]}
      />
      {company.takesDeposits && (
        <DepositNote
          slug={slug}
          currency={company.currency}
          locationId={location.id}
          employeeId={person?.id}
          items={items}
        />
      )}
      <DetailsForm
        slug={slug}
        company={company}
        needsAccount={location.access === 'registeredOnly'}
        withNotes
        submitLabel={t('details.submit')}
        send={async (details, context) =>
          afterBooking(await client.booking.book({ ...booking, ...details }, { context }))
        }
        onRefused={({ is, data }) => {
          if (is('SLOT_UNAVAILABLE', 'START_IN_PAST'))
            onTimeGone(typeof data.start === 'string' ? data.start : start);
        }}
      />
    </>
  );
}
