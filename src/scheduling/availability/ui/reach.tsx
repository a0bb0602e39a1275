import { Button, Radio, Stack } from '@mantine/core';
import { modals } from '@mantine/modals';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { FormControls } from '#kit/form/use-schema-form.ts';

export type Reach = 'this' | 'remaining';
const reaches: Reach[] = ['this', 'remaining'];

/** In a form about one occasion of a series. Its value is the form's `reach`. */
export function ReachField({ form }: { form: FormControls }): ReactNode {
  const { t } = useTranslation('availability');
  return (
    <Radio.Group label={t('reach.label')} {...form.field('reach')}>
      <Stack gap="xs" mt={6}>
        {reaches.map((reach) => (
          <Radio key={reach} value={reach} label={t(`reach.${reach}`)} />
        ))}
      </Stack>
    </Radio.Group>
  );
}

/** Asks the same after a drag. Closing the question gives nothing. */
export function useAskReach(): () => Promise<Reach | undefined> {
  const { t } = useTranslation(['availability', 'kit']);
  return () =>
    new Promise((resolve) => {
      const choose = (reach: Reach): void => {
        resolve(reach);
        modals.close(id);
      };
      const id = modals.open({
        title: t('reach.label'),
        centered: true,
        closeButtonProps: { 'aria-label': t('kit:close') },
        onClose: () => resolve(undefined),
        children: (
          <Stack gap="xs">
            {reaches.map((reach) => (
              <Button key={reach} variant="default" onClick={() => choose(reach)}>
                {t(`reach.${reach}`)}
              </Button>
            ))}
          </Stack>
        ),
      });
    });
}
