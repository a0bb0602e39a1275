import { useEffect } from 'react';
import { client } from '#kit/api/api.ts';
import { savedLanguage } from '#kit/language/i18n.ts';
import { useFormat } from '#kit/language/use-format.ts';

/** Tells the server of a language that was chosen here, so that it writes to the employee in it. */
export function useSharedLanguage(userId: string | undefined): void {
  const { language } = useFormat();
  useEffect(() => {
    if (!userId || !savedLanguage()) return;
    // Offline, the next visit tells it.
    client.profile.setLanguage({ language }).catch(() => undefined);
  }, [userId, language]);
}
