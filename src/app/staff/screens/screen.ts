import type { Icon } from '@tabler/icons-react';
import { type ComponentType, lazy } from 'react';
import type { Requirement } from '#core/rights.ts';
import type { messages } from '../../messages/en.ts';

export const menuGroups = [
  'people',
  'services',
  'operations',
  'sales',
  'communication',
  'crm',
  'company',
] as const;

export type MenuEntry = {
  label: keyof typeof messages.screens;
  icon: Icon;
  /** Without one it stands on top. */
  group?: (typeof menuGroups)[number];
  /** Also in the bottom bar on a phone. */
  quick?: true;
};

export type Screen = {
  path: string;
  right: Requirement;
  component: ComponentType;
  menu?: MenuEntry;
};

export function lazyScreen<Name extends string>(
  load: () => Promise<Record<NoInfer<Name>, ComponentType>>,
  name: Name,
): ComponentType {
  return lazy<ComponentType>(async () => ({ default: (await load())[name] }));
}
