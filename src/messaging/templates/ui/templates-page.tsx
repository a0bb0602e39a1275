import { Alert, Badge, Group } from '@mantine/core';
import { IconTemplate } from '@tabler/icons-react';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { MarkedName } from '#catalogue/pricing/ui/marked-name.tsx';
import { languageName, languages } from '#core/languages.ts';
import { api } from '#kit/api/api.ts';
import { AddButton, List } from '#kit/list/list.tsx';
import { OpenedRecord, openedOptions } from '#kit/list/opened-record.tsx';
import { useListState } from '#kit/list/use-list-state.ts';
import { Page } from '#kit/page/page.tsx';
import { useSession } from '#kit/session/use-session.ts';
import { channels } from '#messaging/outbox/schemas.ts';
import { hasForm } from '../schemas.ts';
import { TemplateForm, type TemplateTools } from './template-form.tsx';

export function TemplatesPage({ Tools }: { Tools: TemplateTools }): ReactNode {
  const { t } = useTranslation(['templates', 'outbox', 'kit']);
  const { can } = useSession();
  const state = useListState(['position', 'name']);
  const query = useQuery(
    api.templates.list.queryOptions({ input: state.query, placeholderData: keepPreviousData }),
  );
  const opened = useQuery(api.templates.get.queryOptions(openedOptions(state)));
  const [updatedAt, setUpdatedAt] = useState(0);
  const isOutdated = query.isRefetchError && query.dataUpdatedAt < updatedAt;
  const add = can('templates.create') && (
    <AddButton label={t('add')} onClick={() => state.open('new')} />
  );

  return (
    <Page title={t('title')} description={t('description')} actions={add}>
      {isOutdated && <Alert color="yellow">{t('failed.refresh')}</Alert>}
      <List
        state={state}
        query={query}
        empty={{ icon: IconTemplate, title: t('emptyTitle'), text: t('emptyText'), action: add }}
        columns={[
          {
            key: 'name',
            title: t('kit:fields.name'),
            render: ({ name, active }) => (
              <MarkedName name={name} marks={[!active && t('kit:inactive')]} />
            ),
          },
          {
            key: 'type',
            title: t('fields.messageType'),
            render: ({ messageType }) => t(`outbox:purposes.${messageType ?? 'registration'}`),
          },
          {
            key: 'forms',
            title: t('fields.deviceType'),
            render: (template) => (
              <Group component="span" display="inline-flex" gap={4}>
                {channels
                  .filter((channel) => hasForm(template, channel))
                  .map((channel) => (
                    <Badge key={channel} component="span" variant="light" color="gray">
                      {t(`outbox:channels.${channel}`)}
                    </Badge>
                  ))}
              </Group>
            ),
          },
          {
            key: 'languages',
            title: t('fields.languages'),
            wideOnly: true,
            render: ({ contents }) =>
              languages
                .filter((language) => contents[language])
                .map(languageName)
                .join(', '),
          },
        ]}
      />
      <OpenedRecord state={state} query={opened}>
        {(template) => (
          <TemplateForm
            Tools={Tools}
            key={state.openId}
            template={template}
            onUpdated={() => setUpdatedAt(Date.now())}
            onClose={() => state.open(undefined)}
          />
        )}
      </OpenedRecord>
    </Page>
  );
}
