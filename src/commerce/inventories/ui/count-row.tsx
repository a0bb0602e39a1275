import { ActionIcon, Badge, Group, Stack, Text, TextInput } from '@mantine/core';
import { IconArrowBackUp, IconCheck, IconNote } from '@tabler/icons-react';
import { type KeyboardEvent, type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { useQuantity } from '#catalogue/products/ui/use-quantity.ts';
import { toFailure } from '#kit/api/failure.ts';
import { QuantityInput } from '#kit/form/typed-inputs.tsx';
import { toastFailure } from '#kit/page/toasts.ts';
import type { InventoryLine } from '../schemas.ts';
import type { Counting } from './use-counting.ts';

export function CountRow({
  line,
  counting,
}: {
  line: InventoryLine;
  counting?: Counting;
}): ReactNode {
  const { t } = useTranslation(['inventories', 'products', 'kit']);
  const amount = useQuantity();
  const [typed, setTyped] = useState<number | string>();
  const [error, setError] = useState<string>();
  const [isNoting, setNoting] = useState(false);
  const { productId, name, unit, countedQuantity, systemQuantity, variance, notes } = line;
  const isCounted = countedQuantity !== null;

  async function save(quantity: number | null): Promise<void> {
    try {
      await counting?.count({ productId, countedQuantity: quantity });
      // Whatever has been typed since is a newer count.
      setTyped((latest) => (latest === typed ? undefined : latest));
      setError(undefined);
    } catch (refusal) {
      const { fields, message } = toFailure(refusal);
      setError(fields.countedQuantity ?? message);
    }
  }

  function saveNote(text: string): void {
    if (text !== (notes ?? ''))
      void counting?.count({ productId, notes: text }).catch(toastFailure);
  }

  return (
    <Stack gap={6} py="xs" style={{ borderBottom: '1px solid var(--daybook-line)' }}>
      <Group gap={4} wrap="nowrap">
        <Stack gap={2} flex={1} miw={0}>
          <Text size="sm" fw={550}>
            {name}
          </Text>
          <Group gap={6}>
            <Text size="xs" c="dimmed">
              {t('system', { quantity: amount(systemQuantity, unit) })}
            </Text>
            {variance !== null && (
              <Badge color={variance === 0 ? 'green' : variance < 0 ? 'red' : 'yellow'}>
                {variance === 0 ? t('matches') : amount(variance, unit, 'change')}
              </Badge>
            )}
          </Group>
        </Stack>
        {counting ? (
          <>
            <QuantityInput
              w={96}
              unit=""
              decimalScale={3}
              inputMode="decimal"
              enterKeyHint="done"
              aria-label={t('counted', { name })}
              value={typed ?? countedQuantity ?? ''}
              error={Boolean(error)}
              onChange={setTyped}
              onFocus={(event) => event.currentTarget.select()}
              onBlur={() => typed !== undefined && void save(typed === '' ? null : Number(typed))}
              onKeyDown={leaveOnEnter}
            />
            <ActionIcon
              aria-label={t(isCounted ? 'uncount' : 'asExpected', { name })}
              title={t(isCounted ? 'uncount' : 'asExpected', { name })}
              onClick={() => void save(isCounted ? null : systemQuantity)}
            >
              {isCounted ? <IconArrowBackUp size={18} /> : <IconCheck size={18} />}
            </ActionIcon>
            <ActionIcon aria-label={t('note', { name })} onClick={() => setNoting(true)}>
              <IconNote size={18} />
            </ActionIcon>
          </>
        ) : (
          <Text size="sm" className="numeric">
            {isCounted ? amount(countedQuantity, unit) : '–'}
          </Text>
        )}
      </Group>
      {(error ?? line.isDoubtful) && (
        <Text role="alert" size="xs" c="var(--mantine-color-error)">
          {error ?? t('doubtful')}
        </Text>
      )}
      {counting && isNoting ? (
        <TextInput
          autoFocus
          aria-label={t('kit:fields.notes')}
          defaultValue={notes ?? ''}
          onKeyDown={leaveOnEnter}
          onBlur={(event) => {
            saveNote(event.currentTarget.value);
            setNoting(false);
          }}
        />
      ) : (
        notes && (
          <Text size="sm" c="dimmed">
            {notes}
          </Text>
        )
      )}
    </Stack>
  );
}

/** Leaving saves, and frees the keyboard for the scanner. */
function leaveOnEnter(event: KeyboardEvent<HTMLInputElement>): void {
  if (event.key === 'Enter') event.currentTarget.blur();
}
