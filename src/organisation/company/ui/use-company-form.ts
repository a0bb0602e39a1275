import { useTranslation } from 'react-i18next';
import type { z } from 'zod';
import { client } from '#kit/api/api.ts';
import { type SchemaForm, useSchemaForm } from '#kit/form/use-schema-form.ts';
import { toastSaved } from '#kit/page/toasts.ts';
import { useSession } from '#kit/session/use-session.ts';
import type { Company } from '../schemas.ts';

type CompanyForm = { form: SchemaForm<Company>; stored: Company; readOnly: boolean };

/** For a `LivePanelForm` that edits some of the company's fields. */
export function useCompanyForm(schema: z.ZodType): CompanyForm {
  const { t } = useTranslation('company');
  const { can, company } = useSession();
  const form = useSchemaForm<Company, Company>({
    schema,
    values: company,
    save: (_values, { country, ...patch }) =>
      client.company.update({ ...patch, country: country ?? undefined }),
    onSaved: () => toastSaved(t('saved')),
  });
  return { form, stored: company, readOnly: !can('company.edit') };
}
