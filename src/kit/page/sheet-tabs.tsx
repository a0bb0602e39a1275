import { ScrollArea, Tabs } from '@mantine/core';
import { type ReactNode, use } from 'react';
import { useIsPhone } from '../theme/use-is-phone.ts';
import { SheetGuards } from './sheet-guards.ts';

export type SheetTab<Name extends string> = { name: Name; label: string; hasError?: boolean };

type Props<Name extends string> = {
  tabs: Array<SheetTab<Name>>;
  value: Name;
  onChange: (name: Name) => void;
};

/** A row of tabs under a sheet's title. The sheet's body is their one panel. */
export function SheetTabs<Name extends string>({ tabs, value, onChange }: Props<Name>): ReactNode {
  // A finger can scroll the row sideways. For a mouse it wraps.
  const isPhone = useIsPhone();
  const guards = use(SheetGuards);

  async function choose(chosen: string | null): Promise<void> {
    const tab = tabs.find(({ name }) => name === chosen);
    if (!tab || tab.name === value) return;
    for (const mayLeave of Array.from(guards ?? [])) if (!(await mayLeave())) return;
    onChange(tab.name);
  }

  return (
    <Tabs value={value} onChange={(chosen) => void choose(chosen)} flex="none">
      <ScrollArea type="never" scrollbars="x">
        <Tabs.List px="xs" miw={isPhone ? 'max-content' : undefined}>
          {tabs.map(({ name, label, hasError }) => (
            <Tabs.Tab
              key={name}
              value={name}
              flex="none"
              px={!isPhone && tabs.length > 5 ? 9 : undefined}
              c={hasError ? 'var(--mantine-color-error)' : undefined}
            >
              {label}
              {hasError && ' !'}
            </Tabs.Tab>
          ))}
        </Tabs.List>
      </ScrollArea>
      {tabs.map(({ name }) => (
        <Tabs.Panel key={name} value={name}>
          {null}
        </Tabs.Panel>
      ))}
    </Tabs>
  );
}
