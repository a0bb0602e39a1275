import { Button, Group, Progress, Stack, Text, Title } from '@mantine/core';
import { type ComponentType, type ReactNode, useEffect, useRef } from 'react';
import { useTranslation } from 'react-i18next';
import { useSession } from '#kit/session/use-session.ts';
import { type Step, stepOf, stepsOf } from '../rules/steps.ts';
import { CatalogueStep } from './catalogue-step.tsx';
import {
  BasicStep,
  BillingStep,
  CompanyStep,
  CurrenciesStep,
  DefaultsStep,
  LanguagesStep,
  LocationStep,
} from './company-steps.tsx';
import { SavingProgress, SetupFailure } from './saving.tsx';
import { AssistantStep, FeaturesStep, ModeStep } from './start-steps.tsx';
import { SummaryStep } from './summary-step.tsx';
import { OtherStep, TeamStep } from './team-steps.tsx';
import { type StepProps, useWizard } from './use-wizard.ts';
import classes from './wizard.module.css';

const views: Record<Step, ComponentType<StepProps>> = {
  mode: ModeStep,
  features: FeaturesStep,
  assistant: AssistantStep,
  basic: BasicStep,
  company: CompanyStep,
  languages: LanguagesStep,
  currencies: CurrenciesStep,
  defaults: DefaultsStep,
  location: LocationStep,
  billing: BillingStep,
  team: TeamStep,
  other: OtherStep,
  services: ({ form }) => <CatalogueStep form={form} kind="services" />,
  events: ({ form }) => <CatalogueStep form={form} kind="events" />,
  summary: SummaryStep,
};

export function Wizard(): ReactNode {
  // Every step's words are loaded now, so that no step waits for its own.
  const { t } = useTranslation(['setup', 'kit', 'core', 'company', 'locations', 'assistants']);
  const form = useWizard();
  const { ai } = useSession().entitlements;
  const steps = stepsOf(form.values);
  const step = stepOf(form.values);
  const index = steps.indexOf(step);
  const [previous, View] = [steps[index - 1], views[step]];
  const position = t('position', { number: index + 1, total: steps.length });

  if (form.phase !== 'editing') return <SavingProgress form={form} />;
  return (
    <form noValidate onSubmit={form.submit}>
      <Stack>
        <Group gap="sm" wrap="nowrap">
          <Progress
            flex={1}
            size="sm"
            aria-label={position}
            value={((index + 1) / steps.length) * 100}
          />
          <Text size="sm" c="dimmed" className="numeric">
            {position}
          </Text>
        </Group>
        <Stack key={step} className="surface" p={{ base: 'md', sm: 'lg' }}>
          <StepHeading step={step} />
          {form.failure && <SetupFailure failure={form.failure} />}
          <View form={form} />
        </Stack>
        <Group>
          {previous && (
            <Button variant="default" size="md" onClick={() => form.go(previous)}>
              {t('kit:back')}
            </Button>
          )}
          {(step !== 'assistant' || ai === 'ready') && (
            <Button type="submit" size="md" ml="auto">
              {t(index === steps.length - 1 ? 'submit' : 'next')}
            </Button>
          )}
        </Group>
      </Stack>
    </form>
  );
}

/** It takes the focus, so that the keyboard and screen readers begin at the top of each step. */
function StepHeading({ step }: { step: Step }): ReactNode {
  const { t } = useTranslation('setup');
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => {
    scrollTo(0, 0);
    heading.current?.focus({ preventScroll: true });
  }, []);
  return (
    <div>
      <Title order={2} ref={heading} tabIndex={-1} className={classes.step}>
        {t(`steps.${step}`)}
      </Title>
      <Text size="sm" c="dimmed">
        {t(`hints.${step}`)}
      </Text>
    </div>
  );
}
