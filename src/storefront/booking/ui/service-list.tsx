import { Alert } from '@mantine/core';
import { Fragment, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { groupBy } from '#core/collections.ts';
import { useFormat } from '#kit/language/use-format.ts';
import type { PublicCompany, PublicLocation, PublicService } from '../schemas.ts';
import { Choice } from './step.tsx';
import { useTerms } from './use-terms.ts';
import classes from './booking.module.css';

type Props = {
  company: PublicCompany;
  location: PublicLocation;
  services: PublicService[];
  onChoose: (service: PublicService) => void;
};

/** By category, in the company's order. */
export function ServiceList({ company, location, services, onChoose }: Props): ReactNode {
  const { t } = useTranslation('booking');
  const { language } = useFormat();
  const describe = useTerms(company.currency);
  const { access } = location;
  const categories = groupBy(services, ({ categoryName }) => categoryName);

  function choice(service: PublicService): ReactNode {
    const { id, name, bookable, descriptions, occasions } = service;
    const { price, duration } = describe([{ service }], location.id);
    const length =
      occasions > 1 ? `${t('service.occasions', { count: occasions })} × ${duration}` : duration;
    return (
      <Choice
        key={id}
        title={name}
        hint={bookable ? length : `${length} · ${t('service.callUs')}`}
        text={descriptions[language] || descriptions[company.language]}
        price={price}
        onChoose={bookable && access !== 'staffOnly' ? () => onChoose(service) : undefined}
      />
    );
  }

  return (
    <>
      {access !== 'open' && <Alert color="yellow">{t(`access.${access}`)}</Alert>}
      {services.length === 0 && <p className={classes.hint}>{t('service.none')}</p>}
      {Array.from(categories, ([name, members]) => (
        <Fragment key={name ?? ''}>
          {(name !== null || categories.size > 1) && (
            <h3 className={classes.category}>{name ?? t('service.other')}</h3>
          )}
          {members.map(choice)}
        </Fragment>
      ))}
    </>
  );
}
