import { Button } from '@mantine/core';
import { useMutation, useQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { api, client } from '#kit/api/api.ts';
import { useFormat } from '#kit/language/use-format.ts';
import { Loaded } from '#kit/page/loaded.tsx';
import { againAddress } from '#storefront/booking/rules/describe-visit.ts';
import { Problem } from '#storefront/booking/ui/actions.tsx';
import { Choice, Step } from '#storefront/booking/ui/step.tsx';
import { goTo, pathOf } from '#storefront/booking/ui/use-address.ts';
import type { ViewProps } from '#storefront/booking/ui/view.ts';
import type { Account, Consent } from '../schemas.ts';
import { SignIn } from './sign-in.tsx';
import classes from '#storefront/booking/ui/booking.module.css';
import parts from '#storefront/booking/ui/parts.module.css';

type Props = { slug: string; account: Account };

const shownAtFirst = 5;

export function AccountPage(view: ViewProps): ReactNode {
  const { t } = useTranslation('account');
  const { slug } = view;
  const query = useQuery(api.account.get.queryOptions({ input: { slug }, staleTime: 0 }));
  // A fresh load leaves nothing of the customer in memory.
  const signOut = useMutation({
    mutationFn: () => client.account.signOut({ slug }),
    onSuccess: () => location.reload(),
  });
  return (
    <Loaded query={query}>
      {({ account }) =>
        account ? (
          <Step
            title={account.name}
            chosen={[account.email, account.phone].filter(Boolean).join(' · ')}
          >
            <Bookings slug={slug} account={account} />
            <Papers slug={slug} account={account} />
            <Consents slug={slug} account={account} />
            <Problem error={signOut.error} />
            <Button
              size="md"
              variant="default"
              loading={signOut.isPending}
              onClick={() => signOut.mutate()}
            >
              {t('signOut')}
            </Button>
          </Step>
        ) : (
          <SignIn {...view} />
        )
      }
    </Loaded>
  );
}

function Bookings({ slug, account: { visits, seats, waiting } }: Props): ReactNode {
  const { t } = useTranslation(['account', 'booking']);
  const format = useFormat();
  const namesOf = ({ items }: Account['visits'][number]): string =>
    items.map((item) => item.serviceName).join(', ');
  const row = (manageUrl: string, title: string, ...hints: string[]): ReactNode => (
    <Choice
      key={manageUrl}
      title={title}
      hint={hints.join(' · ')}
      onChoose={() => goTo(pathOf(manageUrl))}
    />
  );
  const upcoming = visits.filter(({ isUpcoming }) => isUpcoming).toReversed();
  const last = visits.find(({ status }) => status === 'completed') ?? visits[0];
  return (
    <>
      <Button
        size="md"
        component="a"
        href={last ? againAddress(slug, last) : `/book/${slug}`}
        h="auto"
        mih={44}
        py={6}
        styles={{ label: { whiteSpace: 'normal' } }}
      >
        {last ? t('again', { name: namesOf(last) }) : t('book')}
      </Button>
      <Section
        title={t('upcoming')}
        rows={upcoming.map((visit) =>
          row(visit.manageUrl, namesOf(visit), format.wall(visit.start, 'longDateTime')),
        )}
      />
      <Section
        title={t('classes')}
        rows={seats.map(({ manageUrl, eventName, dates, status }) =>
          row(
            manageUrl,
            eventName,
            format.wall(dates[0]?.start ?? '', 'dateTime'),
            t(`seatStatuses.${status}`),
          ),
        )}
      />
      <Section
        title={t('waiting')}
        rows={waiting.map(({ manageUrl, serviceName, offer, location }) =>
          row(manageUrl, serviceName, offer ? t('offered') : location.name),
        )}
      />
      <Section
        title={t('past')}
        rows={visits
          .filter(({ isUpcoming }) => !isUpcoming)
          .map((visit) =>
            row(
              visit.manageUrl,
              namesOf(visit),
              format.wall(visit.start, 'dateTime'),
              t(`booking:statuses.${visit.status}`),
            ),
          )}
      />
    </>
  );
}

function Papers({ slug, account: { giftCards, invoices } }: Props): ReactNode {
  const { t } = useTranslation('account');
  const format = useFormat();
  const row = (title: string, hints: Array<string | null>, end: ReactNode): ReactNode => (
    <div key={title + hints.join()} className={`surface ${parts.card}`}>
      <div className={parts.row}>
        <span className={classes.choiceText}>
          <strong>{title}</strong>{' '}
          <span className={classes.hint}>{hints.filter(Boolean).join(' · ')}</span>
        </span>
        {end}
      </div>
    </div>
  );
  return (
    <>
      <Section
        title={t('giftCards')}
        rows={giftCards.map(({ name, code, amount, currency, validityEnd, isUsable }) =>
          row(
            name,
            [
              code,
              isUsable
                ? validityEnd && t('validUntil', { date: format.wall(validityEnd, 'date') })
                : t('unusable'),
            ],
            <strong className="numeric">{format.money(amount, currency)}</strong>,
          ),
        )}
      />
      <Section
        title={t('invoices')}
        rows={invoices.map(({ id, number, issueDate, gross, currency }) =>
          row(
            number ?? '',
            [format.wall(issueDate, 'date'), format.money(gross, currency)],
            <a
              download
              className={parts.link}
              aria-label={t('download', { number: number ?? '' })}
              href={`/api/v1/public/${slug}/account/invoices/${id}/pdf`}
            >
              PDF
            </a>,
          ),
        )}
      />
    </>
  );
}

function Consents({ slug, account }: Props): ReactNode {
  const { t } = useTranslation('account');
  const [given, setGiven] = useState<Consent>(account);
  const save = useMutation({
    // One after another, so that the last tick is the one that stands.
    scope: { id: 'consent' },
    mutationFn: (change: Partial<Consent>) => client.account.setConsent({ slug, ...change }),
    onError: (_error, change) =>
      setGiven((shown) => ({
        ...shown,
        ...Object.fromEntries(Object.entries(change).map(([name, value]) => [name, !value])),
      })),
  });
  return (
    <>
      <h3 className={classes.category}>{t('consent.title')}</h3>
      <div className={`surface ${parts.card}`}>
        {(['emailConsent', 'smsConsent'] as const).map((name) => (
          <label key={name} className={parts.tick}>
            <input
              type="checkbox"
              checked={given[name]}
              onChange={({ currentTarget: { checked } }) => {
                setGiven({ ...given, [name]: checked });
                save.mutate({ [name]: checked });
              }}
            />
            {t(`consent.${name}`)}
          </label>
        ))}
        <output className={classes.hint}>
          {t(save.isSuccess ? 'consent.saved' : 'consent.hint')}
        </output>
        <Problem error={save.error} />
      </div>
    </>
  );
}

function Section({ title, rows }: { title: string; rows: ReactNode[] }): ReactNode {
  const { t } = useTranslation('account');
  const [isWhole, setWhole] = useState(false);
  if (rows.length === 0) return null;
  return (
    <section className={classes.step} aria-label={title}>
      <h3 className={classes.category}>{title}</h3>
      {isWhole ? rows : rows.slice(0, shownAtFirst)}
      {!isWhole && rows.length > shownAtFirst && (
        <Button size="md" variant="subtle" onClick={() => setWhole(true)}>
          {t('showAll', { number: rows.length })}
        </Button>
      )}
    </section>
  );
}
