import { Badge, Combobox, Group, Text, TextInput, useCombobox } from '@mantine/core';
import { useDebouncedValue } from '@mantine/hooks';
import { IconSearch, IconUserCheck } from '@tabler/icons-react';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { type ReactNode, useEffect, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { formatPhone } from '#core/phone.ts';
import { api } from '#kit/api/api.ts';
import { toFailure } from '#kit/api/failure.ts';
import { useSession } from '#kit/session/use-session.ts';
import { searchWords } from '../rules/search.ts';
import { CustomerAlert } from './customer-alert.tsx';
import { CustomerForm } from './customer-form.tsx';

/** A customer, or with no id a guest who is only a name. */
export type PickedCustomer = { id: string | null; name: string; alert?: string | null };

type Props = {
  value: PickedCustomer | null;
  onChange: (picked: PickedCustomer | null) => void;
  error?: string;
  label?: string;
  /** Offers neither a guest nor a new customer. */
  storedOnly?: boolean;
  exceptId?: string;
  isOptional?: boolean;
  /** For one that appears on request. */
  takesFocus?: boolean;
};

/** Type a few letters and press Enter. Someone new is added without leaving the form. */
export function CustomerPicker({
  value,
  onChange,
  error,
  label,
  storedOnly,
  exceptId,
  isOptional,
  takesFocus,
}: Props): ReactNode {
  const { t } = useTranslation(['customers', 'kit']);
  const { can } = useSession();
  const combobox = useCombobox();
  const [typed, setTyped] = useState('');
  const [isAdding, setAdding] = useState(false);
  const name = typed.trim();
  const [searchText] = useDebouncedValue(name, 120);
  const query = useQuery(
    api.customers.lookup.queryOptions({
      input: { searchText },
      enabled: searchText !== '',
      placeholderData: keepPreviousData,
    }),
  );
  const matches = name === '' ? [] : (query.data?.data ?? []).filter(({ id }) => id !== exceptId);

  // Enter must never pick from the answer to an earlier search.
  const isCurrent = searchText === name && query.isSuccess && !query.isPlaceholderData;
  const { selectFirstOption, resetSelectedOption } = combobox;
  useEffect(() => {
    if (isCurrent) selectFirstOption();
    else resetSelectedOption();
  }, [isCurrent, selectFirstOption, resetSelectedOption]);

  function pick(picked: PickedCustomer): void {
    setAdding(false);
    setTyped('');
    onChange({ id: picked.id, name: picked.name, alert: picked.alert });
  }

  function submitOption(option: string): void {
    combobox.closeDropdown();
    if (option === 'add') setAdding(true);
    else pick(matches.find(({ id }) => id === option) ?? { id: null, name });
  }

  return (
    <>
      <Combobox store={combobox} onOptionSubmit={submitOption}>
        <Combobox.Target withExpandedAttribute>
          <TextInput
            data-autofocus={!isOptional || undefined}
            autoFocus={takesFocus}
            required={!isOptional}
            maxLength={200}
            label={label ?? t('picker.label')}
            placeholder={t('picker.placeholder')}
            error={error}
            description={value?.id === null && t('picker.isGuest')}
            leftSection={value ? <IconUserCheck size={16} /> : <IconSearch size={16} />}
            value={value?.name ?? typed}
            onChange={(event) => {
              setTyped(event.currentTarget.value);
              onChange(null);
              combobox.openDropdown();
            }}
            onClick={() => name !== '' && combobox.openDropdown()}
            onBlur={() => combobox.closeDropdown()}
          />
        </Combobox.Target>
        <Combobox.Dropdown hidden={name === ''}>
          <Combobox.Options aria-label={t('title')}>
            {matches.map((customer) => (
              <Combobox.Option key={customer.id} value={customer.id}>
                <Group justify="space-between" gap="xs">
                  <span>
                    {customer.name}{' '}
                    {customer.status !== 'active' && (
                      <Badge
                        component="span"
                        color={customer.status === 'blocked' ? 'red' : 'dark'}
                        variant="filled"
                      >
                        {t(`status.${customer.status}`)}
                      </Badge>
                    )}
                  </span>
                  <Text span size="xs" c="inherit">
                    {customer.phone ? formatPhone(customer.phone) : customer.email}
                  </Text>
                </Group>
              </Combobox.Option>
            ))}
            {query.error && (
              <Combobox.Empty c="var(--mantine-color-error)">
                {toFailure(query.error).message}
              </Combobox.Empty>
            )}
            {storedOnly && !query.error && matches.length === 0 && (
              <Combobox.Empty>{t('kit:list.noMatch')}</Combobox.Empty>
            )}
            {!storedOnly && can('customers.create') && (
              <Combobox.Option value="add" fw={550}>
                {t('picker.add', { name })}
              </Combobox.Option>
            )}
            {!storedOnly && (
              <Combobox.Option value="guest" fw={550}>
                {t('picker.guest', { name })}
              </Combobox.Option>
            )}
          </Combobox.Options>
        </Combobox.Dropdown>
      </Combobox>
      <CustomerAlert text={value?.alert} />
      {isAdding && (
        <CustomerForm
          draft={/^\d+$/.test(searchWords(name)) ? { phone: name } : { name }}
          onSaved={pick}
          onSwitch={pick}
          onClose={() => setAdding(false)}
        />
      )}
    </>
  );
}
