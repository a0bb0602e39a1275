import { useTranslation } from 'react-i18next';
import { allRights, fineRights, menus } from '#core/rights.ts';
import { levelOf } from '#organisation/permissions/rules/menu-levels.ts';

/** A category's rights, in the words of the permissions screen. */
export function useRightNames(): (rights: unknown) => string[] {
  const { t } = useTranslation('permissions');
  return (value) => {
    const held: unknown[] = Array.isArray(value) ? value : [];
    const rights = allRights.filter((right) => held.includes(right));
    return [
      ...menus.flatMap((menu) => {
        const level = levelOf(rights, menu) ?? 'custom';
        return level === 'none' ? [] : `${t(`menus.${menu}`)}: ${t(`levels.${level}`)}`;
      }),
      ...fineRights.filter((right) => rights.includes(right)).map((right) => t(`rights.${right}`)),
    ];
  };
}
