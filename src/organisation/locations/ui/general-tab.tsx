import { Text, Textarea, TextInput } from '@mantine/core';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { client } from '#kit/api/api.ts';
import { ImageField } from '#kit/form/image-field.tsx';
import { FieldPair, FormSection } from '#kit/form/layout.tsx';
import { PhoneInput } from '#kit/form/typed-inputs.tsx';
import type { FormControls } from '#kit/form/use-schema-form.ts';
import type { Location } from '../schemas.ts';
import { PlaceFields } from './place-fields.tsx';

export function GeneralTab({
  form,
  location,
}: {
  form: FormControls;
  location?: Location;
}): ReactNode {
  const { t } = useTranslation(['locations', 'kit']);
  return (
    <>
      <FormSection title={t('sections.basic')}>
        <PlaceFields form={form} />
      </FormSection>
      <FormSection title={t('sections.appearance')} hint={t('sections.appearanceHint')}>
        <FieldPair>
          <PhoneInput label={t('kit:fields.phone')} {...form.field('phone')} />
          <TextInput type="email" label={t('kit:fields.email')} {...form.field('email')} />
        </FieldPair>
        <Textarea
          autosize
          minRows={2}
          label={t('fields.description')}
          {...form.field('description')}
        />
        {location ? (
          <ImageField
            label={t('fields.photo')}
            imageId={location.imageId}
            onUpload={(file) => client.locations.uploadPhoto({ id: location.id, file })}
            onDelete={() => client.locations.deletePhoto({ id: location.id })}
          />
        ) : (
          <Text size="sm" c="dimmed">
            {t('fields.photoLater')}
          </Text>
        )}
      </FormSection>
    </>
  );
}
