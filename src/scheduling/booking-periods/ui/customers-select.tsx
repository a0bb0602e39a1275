import { MultiSelect, type MultiSelectProps } from '@mantine/core';
import { useDebouncedValue } from '@mantine/hooks';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { api } from '#kit/api/api.ts';
import { toFailure } from '#kit/api/failure.ts';
import type { Named } from '../schemas.ts';

/** Several customers, searched on the server. `stored` names those that are saved. */
export function CustomersSelect({
  stored,
  onChange,
  ...props
}: MultiSelectProps & { stored: Named[] }): ReactNode {
  const [typed, setTyped] = useState('');
  const [picked, setPicked] = useState<Named[]>([]);
  const [searchText] = useDebouncedValue(typed.trim(), 120);
  const query = useQuery(
    api.bookingPeriods.customers.queryOptions({
      input: { searchText: searchText.slice(0, 200) },
      enabled: searchText !== '',
      placeholderData: keepPreviousData,
    }),
  );
  const known = new Map(
    [...stored, ...picked, ...(query.data?.data ?? [])].map((customer) => [customer.id, customer]),
  );
  return (
    <MultiSelect
      {...props}
      searchable
      hidePickedOptions
      error={query.error ? toFailure(query.error).message : props.error}
      searchValue={typed}
      onSearchChange={setTyped}
      filter={({ options }) => options}
      data={Array.from(known.values(), ({ id, name }) => ({ value: id, label: name }))}
      onChange={(ids) => {
        setPicked(ids.flatMap((id) => known.get(id) ?? []));
        onChange?.(ids);
      }}
    />
  );
}
