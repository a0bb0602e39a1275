import { Switch } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { unique } from '#core/collections.ts';
import { languageName, languages } from '#core/languages.ts';
import { ContentEditor } from '#kit/editor/content-editor.tsx';
import { DirectLink } from '#kit/form/direct-link.tsx';
import { Fold } from '#kit/form/fold.tsx';
import { useSession } from '#kit/session/use-session.ts';
import { accessOf } from '../rules/access.ts';
import type { FormPart } from './form-part.ts';

export function DescriptionFields({ form }: FormPart): ReactNode {
  const { t } = useTranslation('services');
  const { company } = useSession();
  const { descriptions } = form.values;
  const written = languages.filter((language) => descriptions[language]);
  // A text in a language that the company has since dropped can still be edited.
  const [offered] = useState(() =>
    unique([company.defaultLanguage, ...company.languages, ...written]),
  );
  return (
    <Fold
      form={form}
      paths={['descriptions']}
      title={t('sections.description')}
      hint={t('sections.descriptionHint')}
      summary={written.map(languageName).join(', ')}
    >
      {offered.map((language) => (
        <ContentEditor
          key={language}
          lang={language}
          assist={{ onTranslated: (into, text) => form.set(`descriptions.${into}`, text) }}
          label={languageName(language)}
          {...form.field(`descriptions.${language}`)}
        />
      ))}
    </Fold>
  );
}

export function AccessFields({ form, serviceId }: FormPart & { serviceId?: string }): ReactNode {
  const { t } = useTranslation('services');
  const { bookingUrl } = useSession().company;
  return (
    <Fold
      form={form}
      paths={[]}
      title={t('sections.availability')}
      summary={t(`access.${accessOf(form.values)}`)}
    >
      {(['active', 'bookable', 'hidden', 'adminAccessOnly'] as const).map((flag) => (
        <Switch
          key={flag}
          label={t(`fields.${flag}`)}
          description={t(`fields.${flag}Hint`)}
          {...form.toggle(flag)}
        />
      ))}
      {serviceId && form.values.hidden && <DirectLink url={`${bookingUrl}?service=${serviceId}`} />}
    </Fold>
  );
}
