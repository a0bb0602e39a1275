import { Button, MultiSelect, SegmentedControl, Text, Textarea } from '@mantine/core';
import { IconSparkles } from '@tabler/icons-react';
import { type ComponentProps, type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { languageName } from '#core/languages.ts';
import { client } from '#kit/api/api.ts';
import { RichText } from '#kit/editor/rich-text.tsx';
import { useSession } from '#kit/session/use-session.ts';
import { blankContent, hasForm, purposeOf } from '#messaging/templates/schemas.ts';
import type { TemplateTools } from '#messaging/templates/ui/template-form.tsx';
import { languageOptions } from '#organisation/company/ui/list-selects.tsx';
import type { ProposedTemplate } from '../schemas.ts';
import { AskButton } from './ask-parts.tsx';
import { Proposal, ProposalSheet } from './proposal-sheet.tsx';
import { useQuestion } from './use-question.ts';

type Props = ComponentProps<TemplateTools>;

export function TemplateGenerator(props: Props): ReactNode {
  const { t } = useTranslation('assistants');
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Button
        variant="default"
        mr="auto"
        leftSection={<IconSparkles size={18} />}
        onClick={() => setOpen(true)}
      >
        {t('template.title')}
      </Button>
      {isOpen && <GeneratorSheet {...props} onClose={() => setOpen(false)} />}
    </>
  );
}

function GeneratorSheet({ form, language, onClose }: Props & { onClose: () => void }): ReactNode {
  const { t } = useTranslation('assistants');
  const { company } = useSession();
  const asking = useQuestion();
  const { values } = form;
  const source = values.contents[language] ?? blankContent;
  const [action, setAction] = useState<'write' | 'translate'>('write');
  const [prompt, setPrompt] = useState('');
  const [chosen, setChosen] = useState<string[]>(company.languages);
  const [hasTried, setTried] = useState(false);
  const [proposal, setProposal] = useState<ProposedTemplate>();
  const offered = company.languages.filter((code) => action === 'write' || code !== language);
  const languages = offered.filter((code) => chosen.includes(code));
  const lacksPrompt = action === 'write' && !prompt.trim();
  const canTranslate = company.languages.length > 1 && Object.values(source).some(Boolean);

  function ask(): void {
    setTried(true);
    if (lacksPrompt || languages.length === 0) return;
    const kind = {
      languages,
      deviceType: values.deviceType,
      purpose: purposeOf(values) ?? 'created',
    };
    const request = action === 'write' ? { ...kind, action, prompt } : { ...kind, action, source };
    asking.ask((options) => client.assistants.template(request, options), setProposal);
  }

  function take({ name, contents }: ProposedTemplate): void {
    if (!values.name.trim()) form.set('name', name);
    for (const code of company.languages) {
      const { subject, email, sms } = contents[code] ?? {};
      if (!contents[code]) continue;
      // A form that is switched off keeps its text.
      form.set(`contents.${code}`, {
        ...(values.contents[code] ?? blankContent),
        ...(hasForm(values, 'email') && { subject, email }),
        ...(hasForm(values, 'sms') && { sms }),
      });
    }
  }

  return (
    <ProposalSheet
      title={t('template.title')}
      onUse={proposal && (() => take(proposal))}
      onClose={onClose}
    >
      {canTranslate && (
        <SegmentedControl
          fullWidth
          aria-label={t('action')}
          value={action}
          onChange={setAction}
          data={[
            { value: 'write', label: t('text.actions.write') },
            {
              value: 'translate',
              label: t('template.translate', { language: languageName(language) }),
            },
          ]}
        />
      )}
      {action === 'write' && (
        <Textarea
          data-autofocus
          autosize
          minRows={3}
          label={t('template.prompt')}
          placeholder={t('template.example')}
          value={prompt}
          error={hasTried && lacksPrompt && t('noPrompt')}
          onChange={(event) => setPrompt(event.currentTarget.value)}
        />
      )}
      {company.languages.length > 1 && (
        <MultiSelect
          label={t('template.languages')}
          data={languageOptions(offered)}
          value={languages}
          error={hasTried && languages.length === 0 && t('noLanguage')}
          onChange={setChosen}
        />
      )}
      <AskButton
        asking={asking}
        isRepeat={Boolean(proposal)}
        label={t(`text.ask.${action}`)}
        onAsk={ask}
      />
      {company.languages.map((code) => {
        const content = proposal?.contents[code];
        return (
          content && (
            <Proposal key={code} label={languageName(code)}>
              {content.subject && <Text fw={600}>{content.subject}</Text>}
              {content.email && <RichText text={content.email} />}
              {content.sms && <Text size="sm">SMS: {content.sms}</Text>}
            </Proposal>
          )
        );
      })}
    </ProposalSheet>
  );
}
