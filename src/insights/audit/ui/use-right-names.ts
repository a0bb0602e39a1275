import { useTranslation } from 'react-i18next';
import { allRights, fineRights, menus } from '#core/rights.ts';
import { levelOf } from '#organisation/permissions/rules/menu-levels.ts';

/** A category's rights, in the words of the permissions screen. */
export function useRightNames(): (rights: unknown) => string[] {
  const { t } = useTranslation('permissions');
  return (value) => {
    const held: unknown[] = Array.isArray(value) ? value : [];
    const rights = allRights.filter((right) => held.includes(right));
    return (['home', 'analytics', ...menus] as const).flatMap((screen) => {
      const level =
        screen === 'home' || screen === 'analytics'
          ? 'none'
          : (levelOf(rights, screen) ?? 'custom');
      const fine = fineRights.filter(
        (right) => right.startsWith(`${screen}.`) && rights.includes(right),
      );
      return [
        ...(level === 'none' ? [] : [t(`levels.${level}`)]),
        ...fine.map((right) => t(`rights.${right}`)),
      ].map((name) => `${t(`menus.${screen}`)}: ${name}`);
    });
  };
}
