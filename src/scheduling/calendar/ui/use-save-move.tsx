import { Button, Group } from '@mantine/core';
import { notifications } from '@mantine/notifications';
import { useTranslation } from 'react-i18next';
import { toFailure } from '#kit/api/failure.ts';
import { refreshShown } from '#kit/api/query-client.ts';
import { FailureText, RemedyButton } from '#kit/form/failure-alert.tsx';
import { toastFailure, toastSaved } from '#kit/page/toasts.ts';
import { useSession } from '#kit/session/use-session.ts';
import { overrideFor } from '#scheduling/availability/ui/overrides.tsx';
import { useAskReach } from '#scheduling/availability/ui/reach.tsx';
import type { Entry, Move, MoveOptions } from './entries.ts';

// Longer than other notices, because these two hold a button.
const noticeMilliseconds = 8000;

/** Saves a move with an Undo, or says why not. It resolves to whether the entry has moved. */
export function useSaveMove(): (entry: Entry, move: Move) => Promise<boolean> {
  const { t } = useTranslation(['calendar', 'availability', 'kit']);
  const { can } = useSession();
  const askReach = useAskReach();
  const notice = {
    autoClose: noticeMilliseconds,
    closeButtonProps: { 'aria-label': t('kit:close') },
  };

  async function save(entry: Entry, move: Move, options: MoveOptions): Promise<boolean> {
    try {
      const undo = await entry.move?.(move, options);
      if (undo) offerUndo(t(move.grownMinutes === 0 ? 'move.moved' : 'move.resized'), undo);
      return true;
    } catch (error) {
      explain(error, (override) => save(entry, move, { ...options, ...override }));
      return false;
    } finally {
      void refreshShown();
    }
  }

  function offerUndo(text: string, undo: () => Promise<unknown>): void {
    notifications.clean();
    const takeBack = (): void => {
      notifications.clean();
      void undo()
        .then(() => toastSaved(t('move.undone')), toastFailure)
        .then(() => refreshShown());
    };
    notifications.show({
      ...notice,
      color: 'green',
      position: 'bottom-center',
      role: 'status',
      style: { pointerEvents: 'auto' },
      message: (
        <Group justify="space-between">
          {text}
          <Button variant="subtle" size="compact-sm" onClick={takeBack}>
            {t('move.undo')}
          </Button>
        </Group>
      ),
    });
  }

  function explain(error: unknown, retry: (override: MoveOptions) => Promise<boolean>): void {
    const failure = toFailure(error);
    const override = overrideFor(failure, can);
    const insist = (name: string): void => {
      notifications.clean();
      void retry({ [name]: true });
    };
    notifications.show({
      ...notice,
      color: 'red',
      position: 'top-right',
      message: (
        <>
          <FailureText failure={failure} />
          {override && (
            <RemedyButton
              label={t(`availability:override.${override}`)}
              onClick={() => insist(override)}
            />
          )}
        </>
      ),
    });
  }

  return async (entry, move) => {
    const reach = entry.isInSeries ? await askReach() : 'this';
    return reach !== undefined && save(entry, move, { reach });
  };
}
