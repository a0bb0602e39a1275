import { Alert, Group, Loader, Text, Title } from '@mantine/core';
import { IconFileImport } from '@tabler/icons-react';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { z } from 'zod';
import { api } from '#kit/api/api.ts';
import { toFailure } from '#kit/api/failure.ts';
import { List } from '#kit/list/list.tsx';
import { OpenedRecord, openedOptions } from '#kit/list/opened-record.tsx';
import { useListState } from '#kit/list/use-list-state.ts';
import { Page } from '#kit/page/page.tsx';
import { useAction } from '#kit/page/use-action.ts';
import { useUrlState } from '#kit/page/use-url-state.ts';
import { useSession } from '#kit/session/use-session.ts';
import { useLocalTime } from '#organisation/locations/ui/current-location.tsx';
import { importableKinds, importKinds, largestImportMegabytes } from '../schemas.ts';
import { ColumnsPanel } from './columns-panel.tsx';
import { FilePanel } from './file-panel.tsx';
import { PreviewPanel, QuestionsPanel } from './preview-panels.tsx';
import { ImportProgress, ReportSheet, StatusBadge } from './report-sheet.tsx';
import { type Preview, send, usePreview } from './use-preview.ts';

const kindSchema = z.object({ kind: z.enum(importKinds).optional().catch(undefined) });

export function ImportPage(): ReactNode {
  const { t } = useTranslation(['imports', 'core']);
  const { rights, isExpired } = useSession();
  const kinds = importableKinds(rights);
  const [asked, setUrl] = useUrlState(kindSchema);
  const kind = kinds.find((each) => each === asked.kind) ?? kinds[0];
  const preview = usePreview();
  const localTime = useLocalTime();
  const state = useListState(['position']);
  const { page, rowsPerPage } = state.query;
  const history = useQuery(
    api.imports.list.queryOptions({
      input: { page, rowsPerPage },
      placeholderData: keepPreviousData,
    }),
  );
  const opened = useQuery(api.imports.get.queryOptions(openedOptions(state)));
  const running = history.data?.data.find(({ status }) => status === 'running');

  return (
    <Page narrow title={t('title')} description={t('text')}>
      {kind && !isExpired ? (
        <FilePanel
          kinds={kinds}
          kind={kind}
          file={preview.attempt?.file}
          onFile={(file) => preview.open(kind, file)}
          onKind={(next) => {
            setUrl({ kind: next }, { replace: true });
            if (preview.attempt) preview.open(next, preview.attempt.file);
          }}
        />
      ) : (
        <Alert color="yellow">
          {t(isExpired ? 'core:errors.SUBSCRIPTION_EXPIRED' : 'core:errors.FORBIDDEN')}
        </Alert>
      )}
      <FileSteps preview={preview} onStarted={state.open} />
      {running && <ImportProgress of={running} />}
      {Boolean(history.data?.totalCount) && (
        <>
          <Title order={2}>{t('history.title')}</Title>
          <List
            state={state}
            query={history}
            isSearched={false}
            empty={{ icon: IconFileImport, title: t('history.title'), text: '' }}
            columns={[
              {
                key: 'file',
                title: t('history.file'),
                render: ({ fileName, kind: of }) => fileName || t(`kinds.${of}`),
              },
              {
                key: 'result',
                title: t('history.result'),
                render: (row) =>
                  row.status === 'done' ? (
                    t('history.counts', row)
                  ) : (
                    <StatusBadge status={row.status} />
                  ),
              },
              {
                key: 'when',
                title: t('history.when'),
                render: ({ createdAt }) => localTime(createdAt, 'dateTime'),
              },
            ]}
          />
        </>
      )}
      <OpenedRecord state={state} query={opened}>
        {(report) =>
          report && <ReportSheet report={report} onClose={() => state.open(undefined)} />
        }
      </OpenedRecord>
    </Page>
  );
}

function FileSteps({
  preview,
  onStarted,
}: {
  preview: Preview;
  onStarted: (id?: string) => void;
}): ReactNode {
  const { t } = useTranslation(['imports', 'core']);
  const { run, isBusy } = useAction();
  const { attempt, reading, error, isReading } = preview;
  if (!attempt) return null;
  // The server hangs up on a very large file before it can say why.
  const isTooLarge = attempt.file.size > largestImportMegabytes * 2 ** 20;

  return (
    <>
      {Boolean(error) && (
        <Alert color="red">
          {isTooLarge
            ? t('core:errors.IMPORT_TOO_LARGE', { maximum: largestImportMegabytes })
            : toFailure(error).message}
        </Alert>
      )}
      {!reading && isReading && (
        <Group gap="xs" role="status">
          <Loader size="xs" />
          <Text size="sm">{t('reading')}</Text>
        </Group>
      )}
      {reading && <ColumnsPanel attempt={attempt} reading={reading} onChoose={preview.choose} />}
      {reading?.missingFields.length === 0 && (
        <>
          <QuestionsPanel
            questions={reading.questions}
            answers={attempt.choices.answers ?? {}}
            onAnswer={(answers) => preview.choose({ answers })}
          />
          <PreviewPanel
            reading={reading}
            isBusy={isBusy || isReading}
            isOutdated={Boolean(error)}
            onCancel={preview.close}
            onStart={() =>
              run(async () => {
                const { id } = await send(attempt, false);
                preview.close();
                onStarted(id ?? undefined);
              })
            }
          />
        </>
      )}
    </>
  );
}
