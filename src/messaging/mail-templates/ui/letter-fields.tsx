import { Button, Group, Menu, TextInput } from '@mantine/core';
import { IconTemplate } from '@tabler/icons-react';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { groupBy } from '#core/collections.ts';
import { api } from '#kit/api/api.ts';
import { ContentEditor } from '#kit/editor/content-editor.tsx';
import type { FormControls } from '#kit/form/use-schema-form.ts';
import { keywordsOf } from '#messaging/templates/rules/keywords.ts';
import { KeywordMenu } from '#messaging/templates/ui/keyword-menu.tsx';
import { type Letter, letterPurpose } from '../schemas.ts';

export const allTemplates = { input: { rowsPerPage: 200 } };

type Props = { form: FormControls & { values: Letter }; hint?: string; withTemplates?: boolean };

/** A subject and a text with keywords. */
export function LetterFields({ form, hint, withTemplates }: Props): ReactNode {
  const { t } = useTranslation('mail-templates');
  return (
    <>
      <TextInput required label={t('fields.subject')} {...form.field('subject')} />
      <ContentEditor
        label={t('fields.content')}
        description={hint}
        minRows={7}
        assist={{ keywords: keywordsOf(letterPurpose) }}
        value={form.values.content}
        error={form.errorAt('content')}
        onChange={(text) => form.set('content', text)}
        extras={({ insert, replace }) => (
          <Group gap={0}>
            <KeywordMenu purpose={letterPurpose} onChoose={insert} />
            {withTemplates && (
              <TemplateMenu
                onChoose={({ subject, content }) => {
                  form.set('subject', subject);
                  replace(content);
                }}
              />
            )}
          </Group>
        )}
      />
    </>
  );
}

/** Nothing while the company has no template. */
export function TemplateMenu({ onChoose }: { onChoose: (letter: Letter) => void }): ReactNode {
  const { t } = useTranslation('mail-templates');
  const templates = useQuery(api.mailTemplates.list.queryOptions(allTemplates)).data?.data ?? [];
  if (templates.length === 0) return null;
  const groups = [...groupBy(templates, ({ category }) => category ?? '')].toSorted(
    ([first], [second]) => first.localeCompare(second),
  );
  return (
    <Menu position="bottom-end" returnFocus={false}>
      <Menu.Target>
        <Button variant="subtle" size="compact-sm" leftSection={<IconTemplate size={16} />}>
          {t('use')}
        </Button>
      </Menu.Target>
      <Menu.Dropdown mah={300} style={{ overflowY: 'auto' }}>
        {groups.flatMap(([category, members]) => [
          category && <Menu.Label key={category}>{category}</Menu.Label>,
          ...members.map((template) => (
            <Menu.Item key={template.id} onClick={() => onChoose(template)}>
              {template.name}
            </Menu.Item>
          )),
        ])}
      </Menu.Dropdown>
    </Menu>
  );
}
