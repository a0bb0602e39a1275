import { Button, SegmentedControl, Select, Textarea } from '@mantine/core';
import { IconSparkles } from '@tabler/icons-react';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { type Language, languageName } from '#core/languages.ts';
import { toHtml } from '#core/rich-text.ts';
import { client } from '#kit/api/api.ts';
import type { EditorAssistantProps } from '#kit/editor/content-editor.tsx';
import { RichText } from '#kit/editor/rich-text.tsx';
import { toastSaved } from '#kit/page/toasts.ts';
import { useSession } from '#kit/session/use-session.ts';
import { languageOptions } from '#organisation/company/ui/list-selects.tsx';
import { type TextAction, textActions, type TextRequest } from '../schemas.ts';
import { AskButton } from './ask-parts.tsx';
import { Proposal, ProposalSheet } from './proposal-sheet.tsx';
import { useQuestion } from './use-question.ts';

export function EditorAssistant(props: EditorAssistantProps): ReactNode {
  const { t } = useTranslation('assistants');
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Button
        variant="subtle"
        size="compact-sm"
        aria-label={t('text.title')}
        leftSection={<IconSparkles size={16} />}
        onClick={() => setOpen(true)}
      >
        {t('text.open')}
      </Button>
      {isOpen && <TextSheet {...props} onClose={() => setOpen(false)} />}
    </>
  );
}

function TextSheet({
  value,
  lang,
  keywords,
  isPrivate,
  replace,
  onTranslated,
  onClose,
}: EditorAssistantProps & { onClose: () => void }): ReactNode {
  const { t } = useTranslation('assistants');
  const { languages } = useSession().company;
  const asking = useQuestion();
  const [action, setAction] = useState<TextAction>(value && !isPrivate ? 'improve' : 'write');
  const [prompt, setPrompt] = useState('');
  const [target, setTarget] = useState<Language>();
  const [hasTried, setTried] = useState(false);
  const [proposal, setProposal] = useState<{ text: string; into?: Language }>();
  const targets = languages.filter((language) => !onTranslated || language !== lang);

  function requestOf(): TextRequest | undefined {
    if (action === 'translate') return target && { action, text: value, language: target };
    if (action !== 'write') return { action, text: value };
    const language = languages.find((code) => code === lang);
    return prompt.trim() ? { action, prompt, language, keywords: keywords?.slice() } : undefined;
  }

  function ask(): void {
    const into = action === 'translate' ? target : undefined;
    const request = requestOf();
    setTried(true);
    if (!request) return;
    asking.ask(
      (options) => client.assistants.text(request, options),
      ({ text }) => setProposal({ text, into }),
    );
  }

  function take({ text, into }: NonNullable<typeof proposal>): void {
    if (isPrivate) return replace(`${text}${value && toHtml(value).replace(/^<p><\/p>/, '')}`);
    if (!into || !onTranslated) return replace(text);
    onTranslated(into, text);
    toastSaved(t('text.translated', { language: languageName(into) }));
  }

  return (
    <ProposalSheet
      title={t('text.title')}
      onUse={proposal && (() => take(proposal))}
      onClose={onClose}
    >
      {!isPrivate && (
        <SegmentedControl
          fullWidth
          aria-label={t('action')}
          value={action}
          onChange={(chosen) => {
            setAction(chosen);
            setTried(false);
          }}
          data={textActions.map((name) => ({
            value: name,
            label: t(`text.actions.${name}`),
            disabled: name !== 'write' && !value,
          }))}
        />
      )}
      {action === 'write' && (
        <Textarea
          data-autofocus
          autosize
          minRows={3}
          label={t('text.prompt')}
          description={isPrivate && t('text.privateHint')}
          value={prompt}
          error={hasTried && !prompt.trim() && t('noPrompt')}
          onChange={(event) => setPrompt(event.currentTarget.value)}
        />
      )}
      {action === 'translate' && (
        <Select
          label={t('text.into')}
          description={t('text.intoHint')}
          data={languageOptions(targets)}
          value={target ?? null}
          error={hasTried && !target && t('noLanguage')}
          onChange={(code) => setTarget(targets.find((language) => language === code))}
        />
      )}
      <AskButton
        asking={asking}
        isRepeat={Boolean(proposal)}
        label={t(`text.ask.${action}`)}
        onAsk={ask}
      />
      {proposal && (
        <Proposal label={t('proposal')}>
          <RichText text={proposal.text} />
        </Proposal>
      )}
    </ProposalSheet>
  );
}
