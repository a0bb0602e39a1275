import { Alert, ColorInput, Flex, Select, Stack, Switch, TextInput } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { unique } from '#core/collections.ts';
import { api, client } from '#kit/api/api.ts';
import { ContentEditor } from '#kit/editor/content-editor.tsx';
import { ImageField } from '#kit/form/image-field.tsx';
import { FieldPair, FormSection } from '#kit/form/layout.tsx';
import { LivePanelForm } from '#kit/form/live-panel-form.tsx';
import { useSchemaForm } from '#kit/form/use-schema-form.ts';
import { useFormat } from '#kit/language/use-format.ts';
import { Loaded } from '#kit/page/loaded.tsx';
import { Page } from '#kit/page/page.tsx';
import { Panel } from '#kit/page/panel.tsx';
import { toastSaved } from '#kit/page/toasts.ts';
import { useSession } from '#kit/session/use-session.ts';
import { defaultColor } from '../rules/shades.ts';
import { pageFieldsSchema, type PageSettings } from '../schemas.ts';
import { SharePanel } from './share-panel.tsx';

const swatches = [defaultColor, '#1c5fb8', '#6741d9', '#a61e6b', '#b3401d', '#7a5c2e', '#33312e'];
const holds = [10, 15, 30, 60, 120, 240];

export function PageSettingsPage(): ReactNode {
  const { t } = useTranslation('page-settings');
  const { company, can } = useSession();
  const query = useQuery(api.pageSettings.get.queryOptions());
  return (
    <Page title={t('title')} description={t('description')}>
      {!company.active && <Alert color="yellow">{t('off')}</Alert>}
      <Loaded query={query}>
        {(settings) => (
          <Flex gap="lg" direction={{ base: 'column', md: 'row' }} align={{ md: 'flex-start' }}>
            <Stack gap="lg" flex={1} miw={0}>
              <SharePanel settings={settings} />
              <Panel title={t('logo')}>
                <ImageField
                  label={t('logo')}
                  imageId={company.logoId}
                  readOnly={!can('company.edit')}
                  onUpload={(file) => client.company.uploadLogo({ file })}
                  onDelete={() => client.company.deleteLogo()}
                />
              </Panel>
              <SettingsForm stored={settings} />
            </Stack>
            <Stack w={{ md: 400 }} pos={{ md: 'sticky' }} top={76}>
              <Panel title={t('preview')}>
                <iframe
                  key={JSON.stringify([settings, company.logoId])}
                  className="surface"
                  title={t('preview')}
                  src={`/book/${settings.slug}`}
                  width="100%"
                  height={640}
                />
              </Panel>
            </Stack>
          </Flex>
        )}
      </Loaded>
    </Page>
  );
}

function SettingsForm({ stored }: { stored: PageSettings }): ReactNode {
  const { t } = useTranslation('page-settings');
  const format = useFormat();
  const readOnly = !useSession().can('company.edit');
  const form = useSchemaForm<PageSettings, PageSettings>({
    schema: pageFieldsSchema,
    values: stored,
    save: (_values, patch) => client.pageSettings.update(patch),
    onSaved: () => toastSaved(t('saved')),
  });
  const text = (name: 'welcome' | 'confirmation' | 'terms' | 'privacy'): ReactNode => (
    <ContentEditor
      assist
      label={t(`fields.${name}`)}
      description={t(`hints.${name}`)}
      disabled={readOnly}
      {...form.field(name)}
    />
  );
  return (
    <LivePanelForm title={t('look')} form={form} stored={stored} readOnly={readOnly}>
      <FieldPair>
        <TextInput
          required
          label={t('fields.slug')}
          description={t('hints.slug')}
          {...form.field('slug')}
        />
        <ColorInput
          withEyeDropper={false}
          swatches={swatches}
          label={t('fields.color')}
          description={t('hints.color')}
          {...form.field('color')}
        />
      </FieldPair>
      <TextInput
        label={t('fields.headline')}
        description={t('hints.headline')}
        {...form.field('headline')}
        value={form.values.headline ?? ''}
      />
      {text('welcome')}
      {text('confirmation')}
      <FormSection title={t('filling')}>
        <Switch
          label={t('fields.recommendTimes')}
          description={t('hints.recommendTimes')}
          {...form.toggle('recommendTimes')}
        />
        <Select
          label={t('fields.holdMinutes')}
          description={t('hints.holdMinutes')}
          data={unique([...holds, stored.holdMinutes]).map((minutes) => ({
            value: String(minutes),
            label: format.duration(minutes),
          }))}
          value={String(form.values.holdMinutes)}
          onChange={(minutes) => form.set('holdMinutes', Number(minutes))}
        />
      </FormSection>
      <FormSection title={t('legal')}>
        {text('terms')}
        {text('privacy')}
      </FormSection>
    </LivePanelForm>
  );
}
