import { Text } from '@mantine/core';
import { modals } from '@mantine/modals';
import { i18n } from '#kit/language/i18n.ts';

type Question = {
  title: string;
  text: string;
  confirm: string;
  cancel?: string;
  /** For a step that loses nothing. */
  isHarmless?: boolean;
};

/** Asks before something that cannot be taken back. `text` names what will happen. */
export function confirm(question: Question): Promise<boolean> {
  return new Promise((resolve) => {
    modals.openConfirmModal({
      title: question.title,
      children: <Text size="sm">{question.text}</Text>,
      labels: { confirm: question.confirm, cancel: question.cancel ?? i18n.t('cancel') },
      confirmProps: { color: question.isHarmless ? undefined : 'red' },
      withCloseButton: false,
      centered: true,
      zIndex: 290,
      onConfirm: () => resolve(true),
      // It is also called after a confirmation, which has settled the promise by then.
      onClose: () => setTimeout(() => resolve(false)),
    });
  });
}
