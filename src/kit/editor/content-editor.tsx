import { Input, Skeleton } from '@mantine/core';
import { type ComponentType, createContext, lazy, type ReactNode, Suspense, useId } from 'react';
import type { Language } from '#core/languages.ts';

/** What a toolbar extra can do to the text. */
export type EditorTools = {
  /** Plain text, at the cursor. */
  insert: (text: string) => void;
  /** All of it, with rich or plain text. It can be undone. */
  replace: (content: string) => void;
};

export type Assist = {
  /** For a text that may hold a customer's data. It is never sent, and what is written goes above it. */
  isPrivate?: boolean;
  /** The names of those that a new text may use. */
  keywords?: readonly string[];
  /** For a field with a text in each language. Without it, a translation replaces the text. */
  onTranslated?: (language: Language, text: string) => void;
};
export type EditorAssistantProps = Assist &
  Pick<EditorTools, 'replace'> & { value: string; lang?: string };

/** The app hands the AI actions in, since they live on a higher floor. */
export const EditorAssistantContext = createContext<{
  Assistant?: ComponentType<EditorAssistantProps>;
}>({});

export type ContentEditorProps = {
  label: string;
  description?: ReactNode;
  error?: ReactNode;
  /** Rich or plain text. What comes back is HTML, or '' when there are no words. */
  value?: string | null;
  onChange: (value: string) => void;
  lang?: string;
  disabled?: boolean;
  minRows?: number;
  /** Offers the AI actions. Set `isPrivate` wherever the text may hold a customer's data. */
  assist?: Assist | true;
  /** Puts the cursor at the start, once the editor has loaded. */
  autoFocus?: boolean;
  /** More controls at the end of the toolbar. */
  extras?: (tools: EditorTools) => ReactNode;
};

const EditorBody = lazy(async () => ({ default: (await import('./editor-body.tsx')).EditorBody }));

/** The one editor for formatted text. The server passes what it wrote through `cleanRichText`. */
export function ContentEditor(props: ContentEditorProps): ReactNode {
  const { label, description, error, minRows = 2 } = props;
  const id = useId();
  return (
    <Input.Wrapper id={id} label={label} labelElement="div" description={description} error={error}>
      <Suspense fallback={<Skeleton height={64 + minRows * 22} />}>
        <EditorBody {...props} id={id} minRows={minRows} />
      </Suspense>
    </Input.Wrapper>
  );
}
