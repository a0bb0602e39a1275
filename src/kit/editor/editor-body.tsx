import '@mantine/tiptap/styles.layer.css';
import { Link, RichTextEditor } from '@mantine/tiptap';
import { useEditor } from '@tiptap/react';
import { StarterKit } from '@tiptap/starter-kit';
import { type ReactNode, Suspense, use, useEffect, useRef, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { toHtml } from '#core/rich-text.ts';
import {
  type ContentEditorProps,
  EditorAssistantContext,
  type EditorTools,
} from './content-editor.tsx';
import classes from './editor.module.css';

// Only what `richTextTags` allows, so that nothing typed is lost on saving.
const extensions = [
  StarterKit.configure({
    link: false,
    code: false,
    codeBlock: false,
    horizontalRule: false,
    trailingNode: false,
    heading: { levels: [2, 3] },
  }),
  Link.configure({ defaultProtocol: 'https' }),
];

type Props = ContentEditorProps & { id: string; minRows: number };

export function EditorBody({ id, value, onChange, extras, assist, ...props }: Props): ReactNode {
  const { t } = useTranslation();
  const { Assistant } = use(EditorAssistantContext);
  const text = value ?? '';
  const written = useRef(text);
  // A disabled fieldset does not reach editable content by itself.
  const [isInDisabledSet, setInDisabledSet] = useState(false);
  const editable = !props.disabled && !isInDisabledSet;
  const editor = useEditor({
    extensions,
    content: toHtml(text),
    autofocus: props.autoFocus ? 'start' : false,
    shouldRerenderOnTransaction: true,
    editorProps: {
      attributes: {
        id,
        // Or else a sheet that opens after the editor has loaded would take the focus away.
        ...(props.autoFocus && { 'data-autofocus': '' }),
        role: 'textbox',
        'aria-multiline': 'true',
        'aria-labelledby': `${id}-label`,
        'aria-describedby': `${id}-error ${id}-description`,
        'aria-invalid': String(Boolean(props.error)),
        'aria-readonly': String(!editable),
        lang: props.lang ?? document.documentElement.lang,
        style: `min-height: ${props.minRows * 1.55 + 1.2}em`,
      },
    },
    onUpdate({ editor: changed }) {
      written.current = changed.getText().trim() ? changed.getHTML() : '';
      onChange(written.current);
    },
  });

  useEffect(() => editor.setEditable(editable, false), [editor, editable]);
  useEffect(() => {
    if (text === written.current) return;
    written.current = text;
    editor.commands.setContent(toHtml(text), { emitUpdate: false });
  }, [editor, text]);

  const tools: EditorTools = {
    insert: (words) => editor.chain().focus().insertContent({ type: 'text', text: words }).run(),
    replace: (content) => editor.chain().focus().setContent(toHtml(content)).run(),
  };
  return (
    <RichTextEditor
      ref={(element) => {
        if (element) setInDisabledSet(element.closest('fieldset:disabled') !== null);
      }}
      editor={editor}
      variant="subtle"
      withTypographyStyles={false}
      withCodeHighlightStyles={false}
      mod={{ invalid: Boolean(props.error) }}
      classNames={{ root: classes.editor, toolbar: classes.toolbar, content: classes.content }}
      labels={t('editor', { returnObjects: true })}
    >
      {editable && (
        <RichTextEditor.Toolbar>
          <RichTextEditor.ControlsGroup>
            <RichTextEditor.Bold />
            <RichTextEditor.Italic />
            <RichTextEditor.Underline />
            <RichTextEditor.H2 />
            <RichTextEditor.BulletList />
            <RichTextEditor.OrderedList />
            <RichTextEditor.Link />
            <RichTextEditor.Unlink />
            <RichTextEditor.ClearFormatting />
          </RichTextEditor.ControlsGroup>
          {extras?.(tools)}
          {assist && Assistant && (
            <Suspense>
              <Assistant
                {...(assist === true ? {} : assist)}
                value={text}
                lang={props.lang}
                replace={tools.replace}
              />
            </Suspense>
          )}
        </RichTextEditor.Toolbar>
      )}
      <RichTextEditor.Content className={classes.text} />
    </RichTextEditor>
  );
}
