import { Alert, Button, MultiSelect, Textarea } from '@mantine/core';
import { IconSparkles } from '@tabler/icons-react';
import { type ReactNode, Suspense, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { client, newIdempotencyKey } from '#kit/api/api.ts';
import { FormSheet } from '#kit/form/form-sheet.tsx';
import { FieldPair, FormSection } from '#kit/form/layout.tsx';
import { useSchemaForm } from '#kit/form/use-schema-form.ts';
import { toastSaved } from '#kit/page/toasts.ts';
import { useSession } from '#kit/session/use-session.ts';
import { useEmployees } from '#organisation/employees/ui/use-employees.ts';
import { useLocations } from '#organisation/locations/ui/current-location.tsx';
import { type EventRow, eventRows, type ServiceRow, serviceRows } from '../rules/draft-values.ts';
import { acceptedEventsSchema, acceptedServicesSchema, type SavedDrafts } from '../schemas.ts';
import { AskButton, WithModel } from './ask-parts.tsx';
import { DraftRows } from './draft-rows.tsx';
import { useQuestion } from './use-question.ts';

type Kind = 'services' | 'events';
type Values = {
  prompt: string;
  services: ServiceRow[];
  events: EventRow[];
  locationIds: string[];
  employeeIds: string[];
};

export function CatalogueAssistant({ kind }: { kind: Kind }): ReactNode {
  const { t } = useTranslation('assistants');
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Button
        variant="default"
        leftSection={<IconSparkles size={18} />}
        onClick={() => setOpen(true)}
      >
        {t('open')}
      </Button>
      <Suspense>{isOpen && <AssistantSheet kind={kind} onClose={() => setOpen(false)} />}</Suspense>
    </>
  );
}

function AssistantSheet({ kind, onClose }: { kind: Kind; onClose: () => void }): ReactNode {
  const { t } = useTranslation('assistants');
  const { company, entitlements } = useSession();
  const locations = useLocations();
  const employees = useEmployees().filter(({ bookable }) => bookable);
  const asking = useQuestion();
  const [context] = useState(() => ({ idempotencyKey: newIdempotencyKey() }));
  const [outcome, setOutcome] = useState<'noPrompt' | 'nothing' | 'drafts'>();
  const form = useSchemaForm<Values, SavedDrafts>({
    schema: kind === 'services' ? acceptedServicesSchema : acceptedEventsSchema,
    values: {
      prompt: '',
      services: [],
      events: [],
      locationIds: locations.filter(({ active }) => active).map(({ id }) => id),
      employeeIds: employees.map(({ id }) => id),
    },
    save: (values) =>
      kind === 'services'
        ? client.assistants.saveServices(acceptedServicesSchema.parse(values), { context })
        : client.assistants.saveEvents(acceptedEventsSchema.parse(values), { context }),
    onSaved({ ids }) {
      toastSaved(t(`${kind}.saved`, { count: ids.length }));
      onClose();
    },
  });
  const { prompt, [kind]: rows } = form.values;

  function ask(): void {
    if (!prompt.trim()) return setOutcome('noPrompt');
    setOutcome(undefined);
    asking.ask(
      async (options) =>
        kind === 'services'
          ? serviceRows(await client.assistants.services({ prompt }, options))
          : eventRows(await client.assistants.events({ prompt }, options)),
      (drafts) => {
        setOutcome(drafts.length > 0 ? 'drafts' : 'nothing');
        if (drafts.length > 0) form.set(kind, drafts);
      },
    );
  }

  return (
    <FormSheet
      kind="wide"
      form={form}
      title={t(`${kind}.title`)}
      submitLabel={t(`${kind}.save`)}
      onClose={onClose}
    >
      <WithModel>
        <Textarea
          data-autofocus
          autosize
          minRows={4}
          maxRows={10}
          label={t(`${kind}.prompt`)}
          placeholder={t(`${kind}.example`)}
          {...form.field('prompt')}
          error={outcome === 'noPrompt' && !prompt.trim() && t('noPrompt')}
        />
        <AskButton
          asking={asking}
          isRepeat={rows.length > 0}
          label={t(rows.length > 0 ? 'replaceDrafts' : 'draft')}
          onAsk={ask}
        />
        {outcome === 'nothing' && <Alert color="yellow">{t('nothing')}</Alert>}
      </WithModel>
      <FormSection
        title={t('drafts')}
        hint={t(entitlements.ai === 'ready' ? `${kind}.review` : 'byHand')}
      >
        <DraftRows form={form} kind={kind} rows={rows} currency={company.defaultCurrency} />
      </FormSection>
      {rows.length > 0 && (
        <FieldPair>
          <MultiSelect
            required
            label={t('fields.locations')}
            data={locations.map(toOption)}
            {...form.field('locationIds')}
          />
          {kind === 'services' && (
            <MultiSelect
              label={t('fields.employees')}
              data={employees.map(toOption)}
              {...form.field('employeeIds')}
            />
          )}
        </FieldPair>
      )}
    </FormSheet>
  );
}

function toOption({ id, name }: { id: string; name: string }): { value: string; label: string } {
  return { value: id, label: name };
}
