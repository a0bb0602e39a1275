import { type ComboboxItem, Select, TagsInput } from '@mantine/core';
import { useDebouncedValue } from '@mantine/hooks';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { api, client } from '#kit/api/api.ts';
import { toFailure } from '#kit/api/failure.ts';
import type { FormControls } from '#kit/form/use-schema-form.ts';
import { useSession } from '#kit/session/use-session.ts';
import { ColleagueSelect } from '#relations/tasks/ui/colleague-selects.tsx';
import { sources } from '../rules/states.ts';
import type { EntityType } from '../schemas/shared.ts';

type Assigned = { assigneeId: string | null; assigneeName: string | null };

/** Whoever has the record stays on offer, even if she has since left. */
export function AssigneeSelect({
  form,
  record,
}: {
  form: FormControls;
  record?: Assigned;
}): ReactNode {
  const { t } = useTranslation(['crm', 'kit']);
  const { user } = useSession();
  return (
    <ColleagueSelect
      clearable
      allowDeselect
      clearButtonProps={{ 'aria-label': t('kit:form.clear') }}
      label={t('fields.assignee')}
      placeholder={t('nobody')}
      current={{ value: record?.assigneeId ?? user.id, label: record?.assigneeName ?? user.name }}
      {...form.field('assigneeId')}
      value={String(form.field('assigneeId').value) || null}
    />
  );
}

export function TagsField({ form }: { form: FormControls }): ReactNode {
  const { t } = useTranslation('crm');
  const used = useQuery(api.crm.tags.queryOptions()).data?.data;
  return (
    <TagsInput
      label={t('fields.tags')}
      placeholder={t('fields.tagsHint')}
      data={used}
      {...form.field('tags')}
      onChange={(tags) => form.set('tags', tags)}
    />
  );
}

export function SourceSelect({ form }: { form: FormControls }): ReactNode {
  const { t } = useTranslation('crm');
  return (
    <Select
      label={t('fields.source')}
      data={sources.map((value) => ({ value, label: t(`sources.${value}`) }))}
      {...form.field('source')}
    />
  );
}

type Named = { id: string; name: string };

const finders: Record<EntityType, (input: { searchText: string }) => Promise<{ data: Named[] }>> = {
  lead: (input) => client.leads.list(input),
  opportunity: (input) => client.opportunities.list(input),
  customer: (input) => client.customers.lookup(input),
};

/** A lead, an opportunity or a customer, searched on the server. `name` is that of the one it starts with. */
export function EntitySelect({
  form,
  path,
  entityType,
  name,
}: {
  form: FormControls;
  path: string;
  entityType: EntityType;
  name?: string | null;
}): ReactNode {
  const { t } = useTranslation(['crm', 'kit']);
  const field = form.field(path);
  const [chosen, choose] = useState<ComboboxItem | null>(
    field.value && name ? { value: String(field.value), label: name } : null,
  );
  const [typed, setTyped] = useState('');
  const [searchText] = useDebouncedValue(typed === chosen?.label ? '' : typed, 150);
  const { data: found, error } = useQuery({
    queryKey: [...api.crm.key(), 'options', entityType, searchText],
    queryFn: () => finders[entityType]({ searchText }),
    placeholderData: keepPreviousData,
  });
  const options = (found?.data ?? []).map(({ id, name: label }) => ({ value: id, label }));
  const isListed = !chosen || options.some(({ value }) => value === chosen.value);
  return (
    <Select
      searchable
      clearable
      allowDeselect
      clearButtonProps={{ 'aria-label': t('kit:form.clear') }}
      maxLength={200}
      label={t(`kinds.${entityType}`)}
      placeholder={t('kit:list.search')}
      nothingFoundMessage={error ? toFailure(error).message : t('kit:list.noMatch')}
      data={isListed ? options : [...options, chosen]}
      filter={(all) => all.options}
      error={form.errorAt(path)}
      value={chosen?.value ?? null}
      onSearchChange={setTyped}
      onChange={(id, option) => {
        choose(id ? option : null);
        form.set(path, id);
      }}
    />
  );
}
