import { Anchor, Text, Textarea, TextInput } from '@mantine/core';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { client } from '#kit/api/api.ts';
import { ImageField } from '#kit/form/image-field.tsx';
import { FieldPair } from '#kit/form/layout.tsx';
import { LivePanelForm } from '#kit/form/live-panel-form.tsx';
import { CountrySelect } from '#kit/form/region-selects.tsx';
import { PhoneInput } from '#kit/form/typed-inputs.tsx';
import { Page } from '#kit/page/page.tsx';
import { Panel } from '#kit/page/panel.tsx';
import { companyFieldsSchema } from '../schemas.ts';
import { useCompanyForm } from './use-company-form.ts';

const schema = companyFieldsSchema.pick({
  name: true,
  country: true,
  description: true,
  email: true,
  phone: true,
  website: true,
});

export function CompanyPage(): ReactNode {
  const { t } = useTranslation(['company', 'kit']);
  const panel = useCompanyForm(schema);
  const { form, stored, readOnly } = panel;
  return (
    <Page narrow title={t('title')} description={t('description')}>
      <Panel title={t('appearance')}>
        <ImageField
          label={t('fields.logo')}
          imageId={stored.logoId}
          readOnly={readOnly}
          onUpload={(file) => client.company.uploadLogo({ file })}
          onDelete={() => client.company.deleteLogo()}
        />
        <Text size="sm" c="dimmed" style={{ overflowWrap: 'anywhere' }}>
          {t('bookingPage')}{' '}
          <Anchor inherit underline="always" href={stored.bookingUrl} target="_blank">
            {stored.bookingUrl}
          </Anchor>
        </Text>
      </Panel>
      <LivePanelForm title={t('details')} {...panel}>
        <FieldPair>
          <TextInput required label={t('fields.name')} {...form.field('name')} />
          <CountrySelect required label={t('fields.country')} {...form.field('country')} />
          <PhoneInput label={t('kit:fields.phone')} {...form.field('phone')} />
          <TextInput type="email" label={t('kit:fields.email')} {...form.field('email')} />
        </FieldPair>
        <TextInput inputMode="url" label={t('fields.website')} {...form.field('website')} />
        <Textarea
          autosize
          minRows={3}
          label={t('fields.description')}
          {...form.field('description')}
        />
      </LivePanelForm>
    </Page>
  );
}
