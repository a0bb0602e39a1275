import { ActionIcon, Button, Kbd } from '@mantine/core';
import { useHotkeys } from '@mantine/hooks';
import { IconSearch } from '@tabler/icons-react';
import { lazy, type ReactNode, Suspense, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { useMenuEntries } from './menus.tsx';

const Dialog = lazy(async () => ({
  default: (await import('#insights/search/ui/search-dialog.tsx')).SearchDialog,
}));

export function SearchButton(): ReactNode {
  const { t } = useTranslation(['app', 'kit']);
  const entries = useMenuEntries();
  const [openings, setOpenings] = useState(0);
  const open = (): void => setOpenings(openings + 1);
  // It works from inside a field too, but leaves the editor its own shortcut for a link.
  useHotkeys([['mod+K', open]], []);
  const label = t('kit:list.search');
  return (
    <>
      <Button
        visibleFrom="sm"
        variant="default"
        size="xs"
        c="dimmed"
        fw={450}
        mr="xs"
        aria-keyshortcuts="Control+K Meta+K"
        onClick={open}
        leftSection={<IconSearch size={16} />}
        rightSection={
          <Kbd size="xs" aria-hidden>
            {/Mac/.test(navigator.userAgent) ? '⌘K' : 'Ctrl K'}
          </Kbd>
        }
      >
        {label}
      </Button>
      <ActionIcon hiddenFrom="sm" aria-label={label} onClick={open}>
        <IconSearch size={20} />
      </ActionIcon>
      <Suspense>
        {openings > 0 && (
          <Dialog
            openings={openings}
            screens={entries.map((entry) => ({
              ...entry,
              label: t(`screens.${entry.label}`),
              group: entry.group && t(`groups.${entry.group}`),
            }))}
          />
        )}
      </Suspense>
    </>
  );
}
