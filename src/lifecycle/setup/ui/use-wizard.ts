import { useEffect, useState } from 'react';
import { z } from 'zod';
import { unique } from '#core/collections.ts';
import { client, newIdempotencyKey } from '#kit/api/api.ts';
import { toFailure } from '#kit/api/failure.ts';
import { refreshShown } from '#kit/api/query-client.ts';
import { isTyping } from '#kit/form/is-typing.ts';
import { type SchemaForm, useSchemaForm } from '#kit/form/use-schema-form.ts';
import { useSession } from '#kit/session/use-session.ts';
import {
  type Answers,
  answersSchema,
  countryProposals,
  firstAnswers,
  workingWeek,
} from '../rules/answers.ts';
import {
  holds,
  isDayLength,
  problemsAt,
  requestOf,
  type Step,
  stepOf,
  stepsOf,
} from '../rules/steps.ts';
import { setupSchema } from '../schemas.ts';
import { keepAnswers, loadAnswers } from './saved-answers.ts';

export type Phase = 'editing' | 'saving' | 'reloading';

/** Submitting it checks the step that is shown, and goes on to the next or saves. */
export type Wizard = SchemaForm<Answers> & {
  phase: Phase;
  go: (step: Step) => void;
  /** Fills in, by path, whatever the user has not set herself. */
  propose: (proposals: Record<string, unknown>) => void;
};
export type StepProps = { form: Wizard };

const ownZone = new Intl.DateTimeFormat().resolvedOptions().timeZone;

export function useWizard(): Wizard {
  const { company, user } = useSession();
  const [first] = useState(
    () => loadAnswers(user.id) ?? firstAnswers(company, ownZone, newIdempotencyKey()),
  );
  const [phase, setPhase] = useState<Phase>('editing');
  const form: SchemaForm<Answers> = useSchemaForm<Answers, void>({
    schema: z.unknown().superRefine((typed, context) => {
      const answers = answersSchema.parse(typed);
      for (const [path, { rule, values }] of Object.entries(
        problemsAt(stepOf(answers), answers, user.email),
      ))
        context.addIssue({ code: 'custom', path: [path], message: rule, params: values });
    }),
    values: first,
    save: (answers) => advance(answersSchema.parse(answers)),
  });
  useEffect(() => keepAnswers(user.id, form.values), [user.id, form.values]);

  function go(step: Step): void {
    form.set('step', step);
  }

  async function advance(answers: Answers): Promise<void> {
    const steps = stepsOf(answers);
    const next =
      steps[steps.indexOf(stepOf(answers)) + 1] ??
      steps.find((step) => Object.keys(problemsAt(step, answers, user.email)).length > 0);
    const { zip, city, address } = answers.location;
    if (next === 'billing')
      propose({ 'billing.zip': zip, 'billing.city': city, 'billing.address': address });
    if (next === 'billing' || next === 'company')
      propose({ 'billing.companyName': answers.company.name });
    return next ? go(next) : finish(answers);
  }

  async function finish(answers: Answers): Promise<void> {
    const context = { idempotencyKey: answers.idempotencyKey };
    setPhase('saving');
    try {
      await client.setup.complete(setupSchema.parse(requestOf(answers)), { context });
    } catch (error) {
      const failure = toFailure(error);
      // Unless an earlier try went through, and only its answer was lost.
      if (!failure.is('SETUP_ALREADY_DONE', 'IDEMPOTENCY_KEY_REUSED')) {
        const paths = failure.is('COMPANY_ALREADY_REGISTERED')
          ? ['company.name']
          : Object.keys(failure.fields);
        go(
          stepsOf(answers).find((step) => paths.some((path) => holds(step, path))) ??
            stepOf(answers),
        );
        setPhase('editing');
        throw error;
      }
    }
    setPhase('reloading');
    await refreshShown();
    // Still here only if reloading failed. Finishing again is harmless.
    setPhase('editing');
  }

  function propose(proposals: Record<string, unknown>): void {
    for (const [path, value] of Object.entries(proposals))
      if (!form.values.edited.includes(path)) form.set(path, value);
  }

  function set(path: string, value: unknown): void {
    form.set(path, value);
    const edited = path.startsWith('location.openingHours') ? 'location.openingHours' : path;
    form.setValues((answers) => ({ edited: unique([...(answers.edited ?? []), edited]) }));
    if (path === 'location.country' && typeof value === 'string')
      propose(countryProposals(value, ownZone));
    if (path === 'hoursPerDay' && isDayLength(value))
      propose({ 'location.openingHours': workingWeek(value) });
  }

  const field: Wizard['field'] = (path) => {
    const props = form.field(path);
    return {
      ...props,
      onChange(change: unknown) {
        const value = isTyping(change) ? change.currentTarget.value : change;
        // A number field also reports the value that it was just given.
        if (value !== props.value) set(path, value);
      },
    };
  };
  return { ...form, field, set, phase, go, propose };
}
