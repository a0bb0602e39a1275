// Pickers of employees that need no right, because they show names alone.
import {
  type ComboboxItem,
  MultiSelect,
  type MultiSelectProps,
  Select,
  type SelectProps,
} from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { api } from '#kit/api/api.ts';
import { Loaded } from '#kit/page/loaded.tsx';
import type { Colleague } from '../schemas.ts';

/** `current` stays on offer even if she has since left. */
export function ColleagueSelect({
  current,
  ...props
}: SelectProps & { current: ComboboxItem }): ReactNode {
  const { data: found } = useQuery(api.tasks.colleagues.queryOptions());
  const options = optionsOf(found?.data ?? [], [current.value]);
  const isListed = options.some(({ value }) => value === current.value);
  return (
    <Select
      searchable
      onClick={(event) => event.currentTarget.select()}
      data={isListed ? options : [current, ...options]}
      {...props}
    />
  );
}

export function ColleagueMultiSelect(props: MultiSelectProps): ReactNode {
  const colleagues = useQuery(api.tasks.colleagues.queryOptions());
  return (
    <Loaded query={colleagues}>
      {({ data }) => (
        <MultiSelect searchable data={optionsOf(data, props.value ?? [])} {...props} />
      )}
    </Loaded>
  );
}

function optionsOf(colleagues: Colleague[], chosen: string[]): ComboboxItem[] {
  return colleagues
    .filter(({ id, active }) => active || chosen.includes(id))
    .map(({ id, name }) => ({ value: id, label: name }));
}
