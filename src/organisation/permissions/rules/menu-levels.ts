import { allRights, type Menu, menus, type Right, standaloneRights } from '#core/rights.ts';

export const menuLevels = ['none', 'view', 'edit', 'full'] as const;
export type MenuLevel = (typeof menuLevels)[number];

export function rightsAtLevel(menu: Menu, level: MenuLevel): Right[] {
  const ladder: Right[] = [`${menu}.view`, `${menu}.edit`, `${menu}.create`];
  return ladder.slice(0, menuLevels.indexOf(level));
}

/** Nothing for a mix that is no level, such as creating without editing. */
export function levelOf(rights: readonly Right[], menu: Menu): MenuLevel | undefined {
  const held = rightsAtLevel(menu, 'full').filter((right) => rights.includes(right));
  return menuLevels.find((level) => rightsAtLevel(menu, level).join() === held.join());
}

/** Closing a menu also takes the rights that are used inside it. */
export function withLevel(rights: readonly Right[], menu: Menu, level: MenuLevel): Right[] {
  const dropped =
    level === 'none'
      ? rights.filter((right) => menuNeededBy(right) === menu)
      : rightsAtLevel(menu, 'full');
  return completeRights([
    ...rights.filter((right) => !dropped.includes(right)),
    ...rightsAtLevel(menu, level),
  ]);
}

/** Each right once and in order, with the view of every menu that one of them is used in. */
export function completeRights(rights: readonly Right[]): Right[] {
  const views = rights.flatMap((right): Right[] => {
    const menu = menuNeededBy(right);
    return menu ? [`${menu}.view`] : [];
  });
  return allRights.filter((right) => rights.includes(right) || views.includes(right));
}

function menuNeededBy(right: Right): Menu | undefined {
  if (standaloneRights.includes(right)) return undefined;
  return menus.find((menu) => right.startsWith(`${menu}.`));
}
