import { useEffect, useEffectEvent, useRef, useState } from 'react';
import { isSame } from '#core/collections.ts';
import { client } from '#kit/api/api.ts';
import { toFailure } from '#kit/api/failure.ts';
import type { SchemaForm } from '#kit/form/use-schema-form.ts';
import type { DraftFields, WholeMail } from '../schemas.ts';

const everyMilliseconds = 3000;

type DraftSaving = {
  state: 'untouched' | 'saved' | 'failed';
  /** Waits for a save that is on its way, and gives the work the revision that it left. */
  inTurn: <Result extends object>(work: (revision?: number) => Promise<Result>) => Promise<Result>;
  isUnsaved: () => boolean;
};

/** Saves while she types. It stays out of the form's busy state, which would swallow a click on Send. */
export function useDraftSaving(draft: WholeMail, form: SchemaForm<DraftFields>): DraftSaving {
  const [state, setState] = useState<DraftSaving['state']>('untouched');
  const revision = useRef<number | undefined>(draft.revision);
  const saved = useRef(form.values);
  const queue = useRef<Promise<unknown>>(Promise.resolve());
  const isSaving = useRef(false);
  /** A revision that was refused. Only she may overrule a colleague, by saving or sending. */
  const outdated = useRef<number | undefined>(NaN);
  const isUnsaved = (): boolean => !isSame(saved.current, form.values);

  const inTurn: DraftSaving['inTurn'] = (work) => {
    const turn = queue.current.then(async () => {
      try {
        const result = await work(revision.current);
        if ('revision' in result && typeof result.revision === 'number')
          revision.current = result.revision;
        return result;
      } catch (error) {
        // A send that failed has saved the draft.
        if (toFailure(error).is('MAIL_NOT_SENT', 'MAIL_SERVER_FAILED'))
          revision.current = undefined;
        throw error;
      }
    });
    queue.current = turn.catch(() => undefined);
    return turn;
  };

  const forgetIfSaved = useEffectEvent((): void => {
    if (!isUnsaved()) form.forgetChanges();
  });
  const saveChanges = useEffectEvent(async (): Promise<void> => {
    if (isSaving.current || form.isSaving || !isUnsaved()) return;
    if (outdated.current === revision.current) return;
    const { values } = form;
    isSaving.current = true;
    try {
      await inTurn((latest) =>
        client.mail.updateDraft({ ...values, id: draft.id, revision: latest, isInterim: true }),
      );
      saved.current = values;
      forgetIfSaved();
      setState('saved');
    } catch (error) {
      if (toFailure(error).is('STALE_RECORD', 'NOT_FOUND')) outdated.current = revision.current;
      setState('failed');
    }
    isSaving.current = false;
  });
  useEffect(() => {
    const timer = setInterval(() => void saveChanges(), everyMilliseconds);
    return () => clearInterval(timer);
  }, []);

  return { state, inTurn, isUnsaved };
}
