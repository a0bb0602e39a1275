import { Input, Switch } from '@mantine/core';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Fold } from '#kit/form/fold.tsx';
import { FieldPair } from '#kit/form/layout.tsx';
import { QuantityInput } from '#kit/form/typed-inputs.tsx';
import type { FormPart } from './form-part.ts';

export function TimingFields({ form }: FormPart): ReactNode {
  const { t } = useTranslation(['services', 'kit']);
  const { durationMinutes, bufferBeforeMinutes, bufferAfterMinutes, processing } = form.values;
  const minutes = t('kit:units.minutes');
  const third = Math.max(1, Math.floor(durationMinutes / 3));
  const parts = [
    (bufferBeforeMinutes > 0 || bufferAfterMinutes > 0) && t('summary.buffer'),
    processing && t('summary.processing'),
  ];
  return (
    <Fold
      form={form}
      paths={['bufferBeforeMinutes', 'bufferAfterMinutes', 'processing']}
      title={t('sections.timing')}
      hint={t('sections.timingHint')}
      summary={parts.filter(Boolean).join(', ')}
    >
      <FieldPair>
        <QuantityInput
          unit={minutes}
          label={t('fields.bufferBefore')}
          {...form.field('bufferBeforeMinutes')}
        />
        <QuantityInput
          unit={minutes}
          label={t('fields.bufferAfter')}
          {...form.field('bufferAfterMinutes')}
        />
      </FieldPair>
      <Switch
        label={t('fields.hasProcessing')}
        description={t('fields.processingHint')}
        checked={processing !== null}
        onChange={(event) =>
          form.set(
            'processing',
            event.currentTarget.checked ? { startsAfterMinutes: third, minutes: third } : null,
          )
        }
      />
      {processing && (
        <FieldPair>
          <QuantityInput
            unit={minutes}
            label={t('fields.processingStart')}
            {...form.field('processing.startsAfterMinutes')}
          />
          <QuantityInput
            unit={minutes}
            label={t('fields.processingMinutes')}
            {...form.field('processing.minutes')}
          />
        </FieldPair>
      )}
      {form.failure?.fields.processing && (
        <Input.Error>{form.failure.fields.processing}</Input.Error>
      )}
    </Fold>
  );
}
