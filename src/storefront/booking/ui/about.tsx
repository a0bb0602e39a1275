import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { languageName } from '#core/languages.ts';
import { imageUrl } from '#kit/api/image-url.ts';
import { RichText } from '#kit/editor/rich-text.tsx';
import type { PublicCompany, PublicLocation } from '../schemas.ts';
import classes from './about.module.css';

type Props = { company: PublicCompany; location?: PublicLocation };

export function Cover({ location }: Pick<Props, 'location'>): ReactNode {
  return (
    location?.imageId && <img alt="" className={classes.cover} src={imageUrl(location.imageId)} />
  );
}

export function Thumbnail({ imageId }: { imageId: string | null }): ReactNode {
  return imageId && <img alt="" className={classes.thumbnail} src={imageUrl(imageId)} />;
}

/** Who they are and how to reach them. A location's contact comes before the company's. */
export function About({ company, location }: Props): ReactNode {
  const { t } = useTranslation('booking');
  const phone = location?.phone ?? company.phone;
  const email = location?.email ?? company.email;
  const { website } = company;
  const lines = [
    company.description,
    location?.description,
    location &&
      location.languages.length > 1 &&
      t('about.languages', { list: location.languages.map(languageName).join(', ') }),
    location &&
      location.currencies.join() !== company.currency &&
      t('about.currencies', { list: location.currencies.join(', ').toUpperCase() }),
  ].filter(Boolean);
  const team = company.employees.filter(
    ({ description, references, locationIds }) =>
      (description ?? references) && (!location || locationIds.includes(location.id)),
  );
  if (lines.length === 0 && team.length === 0 && !phone && !email && !website) return null;
  return (
    <section className={`surface ${classes.about}`} aria-label={t('about.title')}>
      <h3>{t('about.title')}</h3>
      {lines.map((line, index) => (
        <p key={index}>{line}</p>
      ))}
      {team.map(({ id, name, description, references }) => (
        <details key={id} className={classes.profile}>
          <summary>{name}</summary>
          {description && <RichText text={description} />}
          {references && (
            <>
              <h4>{t('about.references')}</h4>
              <RichText text={references} />
            </>
          )}
        </details>
      ))}
      <div className={classes.contacts}>
        {phone && <a href={`tel:${phone.replaceAll(' ', '')}`}>{phone}</a>}
        {email && <a href={`mailto:${email}`}>{email}</a>}
        {website && (
          <a href={website} rel="nofollow noreferrer">
            {website.replace(/^https?:\/\//i, '')}
          </a>
        )}
      </div>
    </section>
  );
}
