import { ActionIcon, Button, Input, NumberInput, Stack, Textarea, TextInput } from '@mantine/core';
import { IconPlus, IconX } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { MoneyInput, QuantityInput } from '#kit/form/typed-inputs.tsx';
import type { FormControls } from '#kit/form/use-schema-form.ts';
import type { EventRow, ServiceRow } from '../rules/draft-values.ts';
import { mostDrafts } from '../schemas.ts';
import classes from './drafts.module.css';

type Props = {
  form: FormControls;
  /** Also its path in the form. */
  kind: 'services' | 'events';
  rows: Array<ServiceRow | EventRow>;
  currency: string;
};

const blanks = {
  services: { name: '', category: '', durationMinutes: 30, price: '' },
  events: { name: '', durationMinutes: 60, price: '', maxCustomer: 10, occasions: 1 },
};

/** Services or events that are not saved yet, each open to editing. */
export function DraftRows({ form, kind, rows, currency }: Props): ReactNode {
  const { t } = useTranslation('assistants');
  return (
    <Stack gap="sm">
      {rows.map((row, index) => {
        const field = (
          name: keyof (ServiceRow & EventRow),
        ): ReturnType<typeof form.field> & { label: string } => ({
          ...form.field(`${kind}.${index}.${name}`),
          label: t(`fields.${name}`),
        });
        const title = t(`${kind}.row`, { number: index + 1 });
        return (
          <fieldset key={index} className={classes.row} aria-label={title}>
            <div className={classes.fields}>
              <TextInput
                className={kind === 'events' ? classes.whole : classes.name}
                {...field('name')}
              />
              {kind === 'services' && <TextInput {...field('category')} />}
              <QuantityInput unit={t('fields.minutes')} {...field('durationMinutes')} />
              <MoneyInput currency={currency} {...field('price')} />
              {kind === 'events' && (
                <>
                  <NumberInput allowNegative={false} {...field('maxCustomer')} />
                  <NumberInput allowNegative={false} {...field('occasions')} />
                </>
              )}
              {typeof row.description === 'string' && (
                <Textarea
                  autosize
                  minRows={1}
                  className={classes.whole}
                  {...field('description')}
                />
              )}
            </div>
            <ActionIcon
              mt={24}
              aria-label={t('remove', { name: row.name || title })}
              onClick={() => form.set(kind, rows.toSpliced(index, 1))}
            >
              <IconX size={18} />
            </ActionIcon>
          </fieldset>
        );
      })}
      {rows.length === 0 && form.errorAt(kind) && (
        <Input.Error role="alert">{form.errorAt(kind)}</Input.Error>
      )}
      <Button
        variant="default"
        mr="auto"
        leftSection={<IconPlus size={16} />}
        disabled={rows.length >= mostDrafts}
        onClick={() => form.set(kind, [...rows, blanks[kind]])}
      >
        {t(`${kind}.add`)}
      </Button>
    </Stack>
  );
}
