import { Alert, Button, Group, SimpleGrid, Stack, Text } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { client } from '#kit/api/api.ts';
import { RichText } from '#kit/editor/rich-text.tsx';
import { FormSection } from '#kit/form/layout.tsx';
import { useFormat } from '#kit/language/use-format.ts';
import { confirm } from '#kit/page/confirm.tsx';
import { Figures } from '#kit/page/figures.tsx';
import { Sheet, SheetBody, SheetFooter } from '#kit/page/sheet.tsx';
import { useAction } from '#kit/page/use-action.ts';
import { useSession } from '#kit/session/use-session.ts';
import { useLocalTime } from '#organisation/locations/ui/current-location.tsx';
import { type Campaign, canTake } from '../schemas.ts';
import { AudienceCount, AudienceSummary } from './audience-fields.tsx';
import { ScheduleDialog, TestDialog } from './campaign-dialogs.tsx';
import { CampaignForm } from './campaign-form.tsx';
import { CampaignProgress, StatusBadge, useFailureWords } from './campaign-parts.tsx';
import { RecipientList } from './recipient-list.tsx';

const counted = ['total', 'sent', 'pending', 'failed', 'skipped', 'unsubscribed'] as const;
const times = ['scheduledAt', 'startedAt', 'finishedAt'] as const;

type Props = { campaign: Campaign; onOpen: (id: string | undefined) => void };

export function CampaignSheet({ campaign, onOpen }: Props): ReactNode {
  const { t } = useTranslation(['campaigns', 'kit']);
  const { can, holds } = useSession();
  const format = useFormat();
  const localTime = useLocalTime();
  const failureWords = useFailureWords();
  const { run, isBusy } = useAction();
  const [dialog, setDialog] = useState<'edit' | 'schedule' | 'test'>();
  const { id, status, statistics, startedAt, failure, audience, perHour } = campaign;
  const closeDialog = (): void => setDialog(undefined);
  const isOver = status === 'completed' || status === 'cancelled';
  const mayEdit = can('campaigns.edit') && !isOver;
  if (dialog === 'edit')
    return (
      <CampaignForm
        campaign={campaign}
        onSaved={closeDialog}
        onClose={closeDialog}
        onDeleted={() => onOpen(undefined)}
      />
    );

  async function start(): Promise<void> {
    const { count } = await client.campaigns.audience(audience);
    const question = {
      title: t('startQuestion', { count }),
      text: t('startText'),
      confirm: t('steps.start'),
    };
    if (count === 0 || (await confirm({ ...question, isHarmless: true })))
      await client.campaigns.start({ id });
  }

  async function cancel(): Promise<void> {
    const question = {
      title: t('cancelQuestion'),
      text: t('cancelText'),
      confirm: t('steps.cancel'),
      cancel: t('keep'),
    };
    if (await confirm(question)) await client.campaigns.cancel({ id });
  }

  async function copy(): Promise<void> {
    const name = t('copyName', { name: campaign.name.slice(0, 180) });
    const { subject, content } = campaign;
    onOpen((await client.campaigns.create({ name, subject, content, audience, perHour })).id);
  }

  const small = { size: 'xs', variant: 'default' };
  return (
    <Sheet title={campaign.name} onClose={() => onOpen(undefined)}>
      <SheetBody isText>
        <Stack>
          <Group gap="xs">
            <Group mr="auto">
              <StatusBadge status={status} />
            </Group>
            {mayEdit && (
              <Button {...small} onClick={() => setDialog('edit')}>
                {t('steps.edit')}
              </Button>
            )}
            {mayEdit && (
              <Button {...small} onClick={() => setDialog('test')}>
                {t('test')}
              </Button>
            )}
            {can('campaigns.create') && (
              <Button {...small} disabled={isBusy} onClick={() => run(copy)}>
                {t('steps.copy')}
              </Button>
            )}
            {mayEdit && canTake('unschedule', status) && (
              <Button {...small} onClick={() => run(() => client.campaigns.unschedule({ id }))}>
                {t('steps.unschedule')}
              </Button>
            )}
          </Group>
          {failure && (
            <Alert color="red" p="sm" title={failureWords(failure)}>
              {t('stopped')}
            </Alert>
          )}
          {status === 'sent' && (
            <Text size="sm" c="dimmed">
              {t('retrying')}
            </Text>
          )}
          {startedAt ? (
            <>
              <CampaignProgress statistics={statistics} />
              <SimpleGrid cols={{ base: 2, sm: 3 }} spacing="xs">
                {counted.map((name) => (
                  <Stack
                    key={name}
                    gap={0}
                    p="xs"
                    className="surface"
                    role="group"
                    aria-label={t(`statistics.${name}`)}
                  >
                    <Text size="xl" fw={650} className="numeric">
                      {statistics[name].toLocaleString(format.language)}
                    </Text>
                    <Text size="xs" c="dimmed">
                      {t(`statistics.${name}`)}
                    </Text>
                  </Stack>
                ))}
              </SimpleGrid>
            </>
          ) : (
            !isOver && <AudienceCount audience={audience} />
          )}
          <Figures
            rows={[
              ...times.map(
                (name) =>
                  campaign[name] !== null && {
                    label: t(`times.${name}`),
                    value: localTime(campaign[name], 'dateTime'),
                  },
              ),
              { label: t('fields.perHour'), value: perHour.toLocaleString(format.language) },
              status === 'sending' && {
                label: t('times.left'),
                value: format.duration(Math.ceil((60 * statistics.pending) / perHour) || 1),
              },
            ]}
          />
          <FormSection title={t('audience.title')}>
            <AudienceSummary audience={audience} />
          </FormSection>
          <FormSection title={t('letter')} hint={t('footerHint')}>
            <Stack gap="xs" p="md" className="surface">
              <Text fw={600}>{campaign.subject}</Text>
              <RichText text={campaign.content} />
            </Stack>
          </FormSection>
          {startedAt && <RecipientList id={id} />}
        </Stack>
      </SheetBody>
      {/* Stopping works even when the subscription has expired. */}
      {(mayEdit || (holds('campaigns.edit') && canTake('cancel', status))) && (
        <SheetFooter>
          {canTake('cancel', status) && (
            <Button variant="subtle" color="red" mr="auto" px="xs" onClick={() => run(cancel)}>
              {t('steps.cancel')}
            </Button>
          )}
          {mayEdit && canTake('schedule', status) && (
            <Button variant="default" onClick={() => setDialog('schedule')}>
              {t('steps.schedule')}
            </Button>
          )}
          {mayEdit && canTake('start', status) && (
            <Button loading={isBusy} onClick={() => run(start)}>
              {t('steps.start')}
            </Button>
          )}
          {(['pause', 'resume'] as const).map(
            (step) =>
              (mayEdit || step === 'pause') &&
              canTake(step, status) && (
                <Button
                  key={step}
                  loading={isBusy}
                  onClick={() => run(() => client.campaigns[step]({ id }))}
                >
                  {t(`steps.${step}`)}
                </Button>
              ),
          )}
        </SheetFooter>
      )}
      {dialog === 'schedule' && <ScheduleDialog campaign={campaign} onClose={closeDialog} />}
      {dialog === 'test' && <TestDialog campaign={campaign} onClose={closeDialog} />}
    </Sheet>
  );
}
