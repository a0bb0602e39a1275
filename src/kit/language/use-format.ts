import { useMemo } from 'react';
import { useTranslation } from 'react-i18next';
import { type Language, pickLanguage } from '#core/languages.ts';
import { formatMoney } from '#core/money.ts';
import { formatDuration, formatWall, formatWallRange, type TimeStyle } from '#core/time/format.ts';

export type Format = {
  language: Language;
  money: (amount: number, currency: string) => string;
  duration: (minutes: number) => string;
  wall: (text: string, style: TimeStyle) => string;
  wallRange: (from: string, to: string, style: TimeStyle) => string;
};

/** Numbers and times in the language on screen. */
export function useFormat(): Format {
  const language = pickLanguage([useTranslation().i18n.language]);
  return useMemo(
    () => ({
      language,
      money: (amount, currency) => formatMoney(amount, currency, language),
      duration: (minutes) => formatDuration(minutes, language),
      wall: (text, style) => formatWall(text, style, language),
      wallRange: (from, to, style) => formatWallRange(from, to, style, language),
    }),
    [language],
  );
}
