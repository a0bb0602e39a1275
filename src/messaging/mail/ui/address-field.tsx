import { TagsInput } from '@mantine/core';
import { useDebouncedValue } from '@mantine/hooks';
import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { unique } from '#core/collections.ts';
import { api } from '#kit/api/api.ts';
import { nameAndAddress } from '../rules/answers.ts';

type Props = {
  label: string;
  value: string[];
  error?: string;
  autoFocus?: boolean;
  onChange: (addresses: string[]) => void;
};

/** Takes typed and pasted addresses, and suggests customers. */
export function AddressField({ autoFocus, onChange, ...props }: Props): ReactNode {
  const [typed, setTyped] = useState('');
  const [searchText] = useDebouncedValue(typed.trim().slice(0, 200), 150);
  const found = useQuery(
    api.mail.contacts.queryOptions({ input: { searchText }, enabled: searchText.length > 1 }),
  );
  const suggestions = typed ? unique((found.data?.data ?? []).map(nameAndAddress)) : [];
  return (
    <TagsInput
      {...props}
      data-autofocus={autoFocus || undefined}
      inputMode="email"
      autoCapitalize="none"
      splitChars={[',', ';']}
      data={suggestions}
      // The server has searched already, without regard to accents.
      filter={({ options }) => options}
      searchValue={typed}
      onSearchChange={setTyped}
      onChange={onChange}
    />
  );
}
