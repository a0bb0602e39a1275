import { useDocumentTitle } from '@mantine/hooks';
import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { interfaceLanguages, languageName, pickLanguage } from '#core/languages.ts';
import { api } from '#kit/api/api.ts';
import { toFailure } from '#kit/api/failure.ts';
import { imageUrl } from '#kit/api/image-url.ts';
import { chooseLanguage } from '#kit/language/i18n.ts';
import { Loaded } from '#kit/page/loaded.tsx';
import { Initials } from '#kit/page/person.tsx';
import { BookingFlow } from './booking-flow.tsx';
import { Step } from './step.tsx';
import { useAddress } from './use-address.ts';
import { VisitPage } from './visit-page.tsx';
import classes from './booking.module.css';

/** `/book/{slug}`, and `/book/{slug}/visit/{token}` for a booking that was made. */
export function PublicPage(): ReactNode {
  const { t, i18n } = useTranslation(['booking', 'kit']);
  const address = useAddress();
  // A hidden service is sent only to those who came by its link.
  const [service] = useState(address.searchParams.get('service')?.slice(0, 200));
  const [slug = '', section, token] = address.pathname.split('/').slice(2);
  const query = useQuery(api.booking.company.queryOptions({ input: { slug, service } }));
  const name = query.data?.name;
  const logoId = query.data?.logoId;
  useDocumentTitle(name ? t('title', { company: name }) : '');

  return (
    <div className={classes.page}>
      <header className={classes.header}>
        {logoId && <img alt="" className={classes.logo} src={imageUrl(logoId)} />}
        {name && !logoId && <Initials name={name} color="#0f8b76" size={44} />}
        <h1>{name ?? 'Daybook'}</h1>
        <select
          className={classes.language}
          aria-label={t('kit:language')}
          value={i18n.language}
          onChange={(event) => void chooseLanguage(pickLanguage([event.currentTarget.value]))}
        >
          {interfaceLanguages.map((language) => (
            <option key={language} value={language}>
              {languageName(language)}
            </option>
          ))}
        </select>
      </header>
      <main>
        {toFailure(query.error).is('COMPANY_NOT_FOUND') ? (
          <Step title={t('notFound')}>
            <p className={classes.hint}>{t('notFoundText')}</p>
          </Step>
        ) : (
          <Loaded query={query}>
            {(company) =>
              section === 'visit' && token ? (
                <VisitPage slug={slug} token={token} />
              ) : (
                <BookingFlow slug={slug} company={company} />
              )
            }
          </Loaded>
        )}
      </main>
    </div>
  );
}
