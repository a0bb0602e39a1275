import { useDocumentTitle } from '@mantine/hooks';
import { useQuery } from '@tanstack/react-query';
import { type ReactNode, Suspense, useLayoutEffect, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { languages, languageName, pickLanguage } from '#core/languages.ts';
import { api } from '#kit/api/api.ts';
import { toFailure } from '#kit/api/failure.ts';
import { imageUrl } from '#kit/api/image-url.ts';
import { chooseLanguage } from '#kit/language/i18n.ts';
import { Loaded, Skeletons } from '#kit/page/loaded.tsx';
import { Initials } from '#kit/page/person.tsx';
import { BookingFlow } from '#storefront/booking/ui/booking-flow.tsx';
import { LegalTexts } from '#storefront/booking/ui/legal.tsx';
import { PageLink } from '#storefront/booking/ui/page-link.tsx';
import { Step } from '#storefront/booking/ui/step.tsx';
import { useAddress } from '#storefront/booking/ui/use-address.ts';
import { shadesOf } from '#storefront/page-settings/rules/shades.ts';
import { homeOf, links } from './links.ts';
import { views } from './views.tsx';
import classes from '#storefront/booking/ui/booking.module.css';
import own from './frame.module.css';

/** The header, and under it the view that the address names. */
export function Frame(): ReactNode {
  const { t, i18n } = useTranslation(['booking', 'kit']);
  const address = useAddress();
  // A hidden service is sent only to those who came by its link.
  const [service] = useState(address.searchParams.get('service')?.slice(0, 1000));
  const [slug = '', named = '', token = ''] = address.pathname.split('/').slice(2);
  const query = useQuery(api.booking.company.queryOptions({ input: { slug, service } }));
  const section = named || (query.data ? homeOf(query.data) : '');
  const View = views.get(section) ?? BookingFlow;
  const shown = links.filter(({ isShown }) => query.data && isShown(query.data));
  const name = query.data?.name;
  const logoId = query.data?.logoId;
  const page = query.data?.page;
  const color = page?.color;
  useLayoutEffect(() => {
    for (const [index, shade] of (color ? shadesOf(color) : []).entries())
      document.documentElement.style.setProperty(`--mantine-color-accent-${index}`, shade);
  }, [color]);
  useDocumentTitle(name ? t('title', { company: name }) : '');

  return (
    <div className={classes.page}>
      <header className={classes.header}>
        {logoId && <img alt="" className={classes.logo} src={imageUrl(logoId)} />}
        {name && color && !logoId && <Initials name={name} color={color} size={44} />}
        <div className={own.title}>
          <h1>{name ?? 'Daybook'}</h1>
          {page?.headline && <p className={classes.hint}>{page.headline}</p>}
        </div>
        <select
          className={classes.language}
          aria-label={t('kit:language')}
          value={i18n.language}
          onChange={(event) => void chooseLanguage(pickLanguage([event.currentTarget.value]))}
        >
          {languages.map((language) => (
            <option key={language} value={language}>
              {languageName(language)}
            </option>
          ))}
        </select>
      </header>
      {shown.length > 1 && (
        <nav className={own.nav}>
          {shown.map((link) => (
            <PageLink
              key={link.section}
              href={`/book/${slug}${link.section && `/${link.section}`}`}
              aria-current={link.section === section ? 'page' : undefined}
            >
              {t(`nav.${link.label}`)}
            </PageLink>
          ))}
        </nav>
      )}
      <main>
        {toFailure(query.error).is('COMPANY_NOT_FOUND') ? (
          <Step title={t('notFound')}>
            <p className={classes.hint}>{t('notFoundText')}</p>
          </Step>
        ) : (
          <Loaded query={query}>
            {(company) => (
              <Suspense fallback={<Skeletons />}>
                <View key={token} slug={slug} token={token} company={company} />
              </Suspense>
            )}
          </Loaded>
        )}
      </main>
      {page && (
        <footer className={own.footer}>
          <LegalTexts page={page} />
        </footer>
      )}
    </div>
  );
}
