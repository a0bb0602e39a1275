import { Checkbox, Divider, Group, Select, Stack, Text } from '@mantine/core';
import { Fragment, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { fineRights, type Menu, menus, type Right, separateLevels } from '#core/rights.ts';
import { useSession } from '#kit/session/use-session.ts';
import {
  completeRights,
  levelOf,
  menuLevels,
  rightsAtLevel,
  withLevel,
} from '../rules/menu-levels.ts';

type Props = { rights: readonly Right[]; onChange: (rights: Right[]) => void };

const screens = ['home', 'analytics', ...menus] as const;
const ticked = [...separateLevels, ...fineRights];

/** Drawn from the lists in `core/rights.ts`. What the user does not hold is switched off. */
export function RightsEditor({ rights, onChange }: Props): ReactNode {
  const { t } = useTranslation('permissions');
  const { can } = useSession();
  const toggle = (right: Right, isOn: boolean): void =>
    onChange(completeRights(isOn ? [...rights, right] : rights.filter((held) => held !== right)));
  return screens.map((screen) => (
    <Fragment key={screen}>
      <Divider />
      <Stack role="group" aria-label={t(`menus.${screen}`)} gap="xs">
        <Group justify="space-between" wrap="nowrap">
          <Text size="sm" fw={600}>
            {t(`menus.${screen}`)}
          </Text>
          {screen !== 'home' && screen !== 'analytics' && (
            <LevelSelect menu={screen} rights={rights} onChange={onChange} />
          )}
        </Group>
        {ticked
          .filter((right) => right.startsWith(`${screen}.`))
          .map((right) => (
            <Checkbox
              key={right}
              label={t(`rights.${right}`)}
              checked={rights.includes(right)}
              disabled={!can(right)}
              onChange={(event) => toggle(right, event.currentTarget.checked)}
            />
          ))}
      </Stack>
    </Fragment>
  ));
}

function LevelSelect({ menu, rights, onChange }: Props & { menu: Menu }): ReactNode {
  const { t } = useTranslation('permissions');
  const { can } = useSession();
  return (
    <Select
      w={210}
      aria-label={t(`menus.${menu}`)}
      placeholder={t('levels.custom')}
      data={menuLevels.map((level) => ({
        value: level,
        label: t(`levels.${level}`),
        disabled: !rightsAtLevel(menu, level).every((right) => can(right)),
      }))}
      value={levelOf(rights, menu) ?? null}
      onChange={(level) => level && onChange(withLevel(rights, menu, level))}
    />
  );
}
