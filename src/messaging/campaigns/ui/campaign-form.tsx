import { NumberInput, TextInput } from '@mantine/core';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { client } from '#kit/api/api.ts';
import { FormSheet } from '#kit/form/form-sheet.tsx';
import { FormSection } from '#kit/form/layout.tsx';
import { useSchemaForm } from '#kit/form/use-schema-form.ts';
import { toastSaved } from '#kit/page/toasts.ts';
import { useSession } from '#kit/session/use-session.ts';
import { LetterFields } from '#messaging/mail-templates/ui/letter-fields.tsx';
import {
  audienceSchema,
  type Campaign,
  type CampaignFields,
  campaignFieldsSchema,
  usualPerHour,
} from '../schemas.ts';
import { AudienceFields } from './audience-fields.tsx';

const blank: CampaignFields = {
  name: '',
  subject: '',
  content: '',
  audience: audienceSchema.parse({}),
  perHour: usualPerHour,
};

type Props = {
  campaign?: Campaign;
  onSaved: (campaign: Campaign) => void;
  onClose: () => void;
  onDeleted: () => void;
};

export function CampaignForm({ campaign, onSaved, onClose, onDeleted }: Props): ReactNode {
  const { t } = useTranslation(['campaigns', 'kit']);
  const { can } = useSession();
  const form = useSchemaForm<CampaignFields, Campaign>({
    schema: campaignFieldsSchema,
    values: campaign ?? blank,
    save: (values, patch) =>
      campaign
        ? client.campaigns.update({ ...patch, id: campaign.id })
        : client.campaigns.create(values),
    onSaved(saved) {
      toastSaved(t('saved'));
      onSaved(saved);
    },
  });
  const isFixed = Boolean(campaign?.startedAt);

  return (
    <FormSheet
      form={form}
      title={campaign?.name ?? t('add')}
      onClose={onClose}
      deletion={
        campaign &&
        !isFixed &&
        can('campaigns.create') && {
          question: t('deleteQuestion', { name: campaign.name }),
          consequence: t('deleteText'),
          done: t('deleted'),
          run: () => client.campaigns.delete({ id: campaign.id }).then(onDeleted),
        }
      }
    >
      <TextInput data-autofocus required label={t('kit:fields.name')} {...form.field('name')} />
      {!isFixed && (
        <>
          <FormSection title={t('letter')}>
            <LetterFields withTemplates form={form} hint={t('footerHint')} />
          </FormSection>
          <AudienceFields form={form} />
        </>
      )}
      <NumberInput
        required
        step={50}
        allowDecimal={false}
        label={t('fields.perHour')}
        description={t('fields.perHourHint')}
        {...form.field('perHour')}
      />
    </FormSheet>
  );
}
