import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { RichText } from '#kit/editor/rich-text.tsx';
import type { PublicCompany } from '../schemas.ts';
import classes from './booking.module.css';
import parts from './parts.module.css';

type Props = { page: PublicCompany['page'] };

/** The terms and the privacy notice. They open in place, so that nothing typed is lost. */
export function LegalTexts({ page }: Props): ReactNode {
  const { t } = useTranslation('booking');
  return (['terms', 'privacy'] as const).map(
    (name) =>
      page[name] && (
        <details key={name} className={parts.legal}>
          <summary>{t(`legal.${name}`)}</summary>
          <RichText text={page[name]} />
        </details>
      ),
  );
}

/** For above a button that commits the customer to something. */
export function LegalNotice({ page }: Props): ReactNode {
  const { t } = useTranslation('booking');
  if (!page.terms && !page.privacy) return null;
  return (
    <div>
      <p className={classes.hint}>{t(page.terms ? 'legal.accepting' : 'legal.data')}</p>
      <LegalTexts page={page} />
    </div>
  );
}
