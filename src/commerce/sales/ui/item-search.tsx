import { Combobox, Group, Text, TextInput, useCombobox } from '@mantine/core';
import { useDebouncedValue } from '@mantine/hooks';
import { IconSearch } from '@tabler/icons-react';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { type KeyboardEvent, type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { api, client } from '#kit/api/api.ts';
import { toFailure } from '#kit/api/failure.ts';
import { useScanner } from '#kit/form/use-scanner.ts';
import { useFormat } from '#kit/language/use-format.ts';
import { toastFailure, toastProblem } from '#kit/page/toasts.ts';
import type { Offer } from '../schemas.ts';

type Props = {
  locationId: string;
  currency: string;
  error?: string;
  isFirst: boolean;
  onPick: (offer: Offer) => void;
};

const kinds = ['service', 'product', 'voucher'] as const;

/** Takes a few letters, or a scanner's barcode and Enter. */
export function ItemSearch({ locationId, currency, error, isFirst, onPick }: Props): ReactNode {
  const { t } = useTranslation(['sales', 'kit']);
  const { money } = useFormat();
  const combobox = useCombobox({ onDropdownClose: () => combobox.resetSelectedOption() });
  const [typed, setTyped] = useState('');

  const [searchText] = useDebouncedValue(typed, 120);
  const query = useQuery(
    api.sales.offers.queryOptions({
      input: { locationId, currency, searchText },
      enabled: combobox.dropdownOpened,
      placeholderData: keepPreviousData,
    }),
  );
  const offers = query.data?.data ?? [];

  function pick(offer?: Offer): void {
    setTyped('');
    combobox.closeDropdown();
    if (offer) onPick(offer);
  }

  // A scanner is faster than the list, so this asks afresh. A miss is a toast, which the next scan does not wipe.
  async function find(text: string): Promise<void> {
    try {
      const { data } = await client.sales.offers({ locationId, currency, searchText: text });
      // Part of a barcode may be part of another product's.
      const offer =
        data.find(({ isExact }) => isExact) ?? (/^\d+$/.test(text) ? undefined : data[0]);
      if (offer) onPick(offer);
      else toastProblem(t('items.notFound', { text }));
    } catch (failure) {
      toastFailure(failure, text);
    }
  }
  useScanner((code) => void find(code));

  function takeTyped(event: KeyboardEvent): void {
    if (event.key !== 'Enter' || combobox.getSelectedOptionIndex() >= 0 || typed.trim() === '')
      return;
    pick();
    void find(typed);
  }

  return (
    <Combobox store={combobox} onOptionSubmit={(index) => pick(offers[Number(index)])}>
      <Combobox.Target withExpandedAttribute>
        <TextInput
          data-autofocus={isFirst || undefined}
          data-takes-scans
          flex="1 1 14rem"
          maxLength={200}
          aria-label={t('items.search')}
          placeholder={t('items.placeholder')}
          leftSection={<IconSearch size={16} />}
          error={error}
          value={typed}
          onChange={(event) => {
            setTyped(event.currentTarget.value);

            combobox.resetSelectedOption();
            combobox.openDropdown();
          }}
          onKeyDown={takeTyped}
          onClick={() => combobox.openDropdown()}
          onBlur={() => combobox.closeDropdown()}
        />
      </Combobox.Target>
      <Combobox.Dropdown>
        <Combobox.Options aria-label={t('items.search')} mah={320} style={{ overflowY: 'auto' }}>
          {query.error && <Combobox.Empty>{toFailure(query.error).message}</Combobox.Empty>}
          {query.isSuccess && offers.length === 0 && (
            <Combobox.Empty>{t('kit:list.noMatch')}</Combobox.Empty>
          )}
          {kinds.map((kind) => (
            <Combobox.Group key={kind} label={t(`items.kinds.${kind}`)}>
              {offers.map(
                (offer, index) =>
                  offer.kind === kind && (
                    <Combobox.Option key={`${offer.id} ${offer.priceType}`} value={String(index)}>
                      <Group justify="space-between" gap="xs" wrap="nowrap">
                        <span>
                          {offer.name}
                          {offer.priceType &&
                            offer.priceType !== 'basic' &&
                            ` · ${t(`items.priceTypes.${offer.priceType}`)}`}
                          {kind === 'voucher' && ` · …${offer.detail}`}
                        </span>
                        <Text span size="sm" c="inherit" className="numeric" flex="none">
                          {offer.price !== null && money(offer.price, currency)}
                        </Text>
                      </Group>
                    </Combobox.Option>
                  ),
              )}
            </Combobox.Group>
          ))}
        </Combobox.Options>
      </Combobox.Dropdown>
    </Combobox>
  );
}
