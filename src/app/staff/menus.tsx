import { Divider, Group, NavLink, Text, Tooltip, UnstyledButton } from '@mantine/core';
import { IconChevronDown, IconMenu2 } from '@tabler/icons-react';
import { Link, useLocation } from '@tanstack/react-router';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { useSession } from '#kit/session/use-session.ts';
import logo from '../icon.svg';
import { screens } from './screens.ts';
import { type MenuEntry, menuGroups } from './screens/screen.ts';
import classes from './shell.module.css';

const exactPath = { exact: true, includeSearch: false };
// The company's settings are many and seldom needed, so they fold away.
const mostUnfolded = 3;

export function useMenuEntries(): Array<MenuEntry & { path: string }> {
  const { holds } = useSession();
  return screens.flatMap(({ path, right, menu }) =>
    menu && holds(right) ? [{ ...menu, path }] : [],
  );
}

export function MainMenu({
  iconsOnly,
  onChoose,
}: {
  iconsOnly: boolean;
  onChoose: () => void;
}): ReactNode {
  const { t } = useTranslation('app');
  const { company } = useSession();
  const entries = useMenuEntries();
  const here = useLocation({ select: ({ pathname }) => pathname });
  const [isUnfolded, setUnfolded] = useState<boolean>();
  const showsCompany = isUnfolded ?? here.startsWith('/company');
  return (
    <>
      <Group gap="xs" wrap="nowrap" h={56} px={8} flex="none" className={classes.brand}>
        <img src={logo} alt="" width={28} height={28} />
        {!iconsOnly && (
          <Text fw={650} size="sm" lh={1.2} lineClamp={2}>
            {company.name}
          </Text>
        )}
      </Group>
      {[undefined, ...menuGroups].map((group) => {
        const members = entries.filter((entry) => entry.group === group);
        const folds = group === 'company' && !iconsOnly && members.length > mostUnfolded;
        return (
          members.length > 0 && (
            <div key={group ?? 'top'}>
              {group &&
                (iconsOnly ? (
                  <Divider my="xs" />
                ) : folds ? (
                  <UnstyledButton
                    className={classes.group}
                    aria-expanded={showsCompany}
                    onClick={({ currentTarget }) => {
                      setUnfolded(!showsCompany);
                      // It is the menu's last row, so what unfolds would be out of sight.
                      requestAnimationFrame(() =>
                        currentTarget.scrollIntoView({ block: 'center' }),
                      );
                    }}
                  >
                    {t(`groups.${group}`)}
                    <IconChevronDown size={16} />
                  </UnstyledButton>
                ) : (
                  <Text className={classes.group}>{t(`groups.${group}`)}</Text>
                ))}
              {(folds && !showsCompany ? [] : members).map(({ path, label, icon: Picture }) => (
                <Tooltip
                  key={path}
                  label={t(`screens.${label}`)}
                  disabled={!iconsOnly}
                  position="right"
                >
                  <NavLink
                    ref={path === here ? reveal : undefined}
                    component={Link}
                    to={path}
                    activeOptions={exactPath}
                    className={classes.link}
                    onClick={onChoose}
                    aria-label={t(`screens.${label}`)}
                    label={!iconsOnly && t(`screens.${label}`)}
                    leftSection={<Picture size={20} stroke={1.7} />}
                  />
                </Tooltip>
              ))}
            </div>
          )
        );
      })}
    </>
  );
}

/** The menu is longer than most windows. */
function reveal(link: HTMLElement | null): void {
  link?.scrollIntoView({ block: 'nearest' });
}

type BottomBarProps = { isMenuOpen: boolean; onToggleMenu: () => void; onChoose: () => void };

export function BottomBar({ isMenuOpen, onToggleMenu, onChoose }: BottomBarProps): ReactNode {
  const { t } = useTranslation('app');
  return (
    <nav aria-label={t('menu.quick')} className={classes.bottomBar}>
      {useMenuEntries()
        .filter((entry) => entry.quick)
        .map(({ path, label, icon: Picture }) => (
          <UnstyledButton
            key={path}
            component={Link}
            to={path}
            activeOptions={exactPath}
            onClick={onChoose}
          >
            <Picture size={22} stroke={1.7} />
            {t(`screens.${label}`)}
          </UnstyledButton>
        ))}
      <UnstyledButton aria-expanded={isMenuOpen} onClick={onToggleMenu}>
        <IconMenu2 size={22} stroke={1.7} />
        {t('menu.more')}
      </UnstyledButton>
    </nav>
  );
}
