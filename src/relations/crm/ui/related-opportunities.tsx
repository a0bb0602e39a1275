import { Button, Group, NavLink, Stack, Text, Title } from '@mantine/core';
import { IconPlus } from '@tabler/icons-react';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { Link } from '@tanstack/react-router';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { api } from '#kit/api/api.ts';
import { useFormat } from '#kit/language/use-format.ts';
import { PageSteps } from '#kit/list/page-steps.tsx';
import { Loaded } from '#kit/page/loaded.tsx';
import { useSession } from '#kit/session/use-session.ts';
import type { Opportunity } from '../schemas/opportunities.ts';
import { OpportunityForm } from './opportunity-form.tsx';
import { StageBadge } from './parts.tsx';

const rowsPerPage = 10;

type Props = { of: { leadId: string } | { customerId: string }; draft: Partial<Opportunity> };

export function RelatedOpportunities({ of, draft }: Props): ReactNode {
  const { t } = useTranslation('crm');
  const { can } = useSession();
  const format = useFormat();
  const [page, setPage] = useState(1);
  const [isAdding, setAdding] = useState(false);
  const query = useQuery(
    api.opportunities.list.queryOptions({
      input: { ...of, page, rowsPerPage },
      placeholderData: keepPreviousData,
    }),
  );
  return (
    <Stack gap="xs">
      <Group justify="space-between">
        <Title order={3}>{t('opportunities.title')}</Title>
        {can('crm.create') && (
          <Button
            variant="subtle"
            size="xs"
            leftSection={<IconPlus size={16} />}
            onClick={() => setAdding(true)}
          >
            {t('opportunities.add')}
          </Button>
        )}
      </Group>
      <Loaded query={query}>
        {({ data, totalCount }) => (
          <div>
            {totalCount === 0 && (
              <Text size="sm" c="dimmed">
                {t('opportunities.emptyTitle')}
              </Text>
            )}
            {data.map(({ id, name, stage, value, currency }) => (
              <NavLink
                key={id}
                bdrs="md"
                label={name}
                description={format.money(value, currency)}
                rightSection={<StageBadge stage={stage} />}
                renderRoot={(props) => (
                  <Link to="/crm/opportunities" search={{ open: id }} {...props} />
                )}
              />
            ))}
            <PageSteps page={page} pages={Math.ceil(totalCount / rowsPerPage)} onChange={setPage} />
          </div>
        )}
      </Loaded>
      {isAdding && <OpportunityForm draft={draft} onClose={() => setAdding(false)} />}
    </Stack>
  );
}
