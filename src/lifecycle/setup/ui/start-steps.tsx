import { Alert, Checkbox, Input, Radio, Stack, Text, Textarea } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { client } from '#kit/api/api.ts';
import { eventRows, serviceRows } from '#lifecycle/assistants/rules/draft-values.ts';
import type { ProposedSetup } from '#lifecycle/assistants/schemas.ts';
import { AskButton, WithModel } from '#lifecycle/assistants/ui/ask-parts.tsx';
import { useQuestion } from '#lifecycle/assistants/ui/use-question.ts';
import { modes } from '../rules/answers.ts';
import type { StepProps } from './use-wizard.ts';
import classes from './wizard.module.css';

export function ModeStep({ form }: StepProps): ReactNode {
  const { t } = useTranslation('setup');
  return (
    <Radio.Group aria-label={t('steps.mode')} {...form.field('mode')}>
      <Stack gap="sm">
        {modes.map((mode) => (
          <Radio.Card key={mode} value={mode} className={classes.choice}>
            <Radio.Indicator mt={2} />
            <div>
              <Text fw={600}>{t(`modes.${mode}`)}</Text>
              <Text size="sm" c="dimmed">
                {t(`modeHints.${mode}`)}
              </Text>
            </div>
          </Radio.Card>
        ))}
      </Stack>
    </Radio.Group>
  );
}

export function FeaturesStep({ form }: StepProps): ReactNode {
  const { t } = useTranslation('setup');
  const { features } = form.values;
  return (
    <>
      <Checkbox
        checked
        disabled
        label={t('features.appointments')}
        description={t('features.appointmentsHint')}
      />
      {(['services', 'events'] as const).map((name) => (
        <Checkbox
          key={name}
          label={t(`steps.${name}`)}
          description={t(`features.${name}Hint`)}
          checked={features[name]}
          onChange={(event) =>
            form.set('features', { ...features, [name]: event.currentTarget.checked })
          }
        />
      ))}
      {form.errorAt('features') && (
        <Input.Error role="alert">{form.errorAt('features')}</Input.Error>
      )}
    </>
  );
}

export function AssistantStep({ form }: StepProps): ReactNode {
  const { t } = useTranslation(['setup', 'assistants']);
  const asking = useQuestion();
  const [problem, setProblem] = useState<'noPrompt' | 'nothing'>();
  const { prompt, hasProposal, services, events } = form.values;

  function take(proposal: ProposedSetup): void {
    const { settings, company, location, billing } = proposal;
    const said = [company, location, billing, proposal.services, proposal.events];
    if (said.every((part) => Object.keys(part).length === 0)) return setProblem('nothing');
    // The country comes first, so that what the text says overrules what is usual there.
    const { country, ...place } = location;
    if (country) form.set('location.country', country);
    for (const [prefix, part] of Object.entries({
      '': settings,
      'company.': company,
      'location.': place,
      'billing.': billing,
    }))
      for (const [name, value] of Object.entries(part)) form.set(prefix + name, value);
    if (billing.taxNumber) form.set('billingEntry', 'manual');
    form.set('services', serviceRows(proposal));
    form.set('events', eventRows(proposal));
    form.set('hasProposal', true);
    form.set('prompt', prompt);
  }

  function ask(): void {
    setProblem(prompt.trim() ? undefined : 'noPrompt');
    if (prompt.trim()) asking.ask((options) => client.assistants.setup({ prompt }, options), take);
  }

  return (
    <WithModel>
      <Textarea
        autosize
        minRows={7}
        maxRows={16}
        readOnly={asking.isBusy}
        label={t('assistant.prompt')}
        placeholder={t('assistant.example')}
        {...form.field('prompt')}
      />
      {problem && <Alert color="yellow">{t(`assistants:${problem}`)}</Alert>}
      <AskButton
        asking={asking}
        isRepeat={hasProposal}
        label={t(hasProposal ? 'assistant.again' : 'assistant.ask')}
        onAsk={ask}
      />
      {hasProposal && !asking.isBusy && !problem && !asking.failure && (
        <Alert>{t('assistant.done', { services: services.length, events: events.length })}</Alert>
      )}
    </WithModel>
  );
}
