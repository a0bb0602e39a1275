import { notifications } from '@mantine/notifications';
import { toFailure } from '#kit/api/failure.ts';
import { i18n } from '#kit/language/i18n.ts';

export function toastSaved(message: string): void {
  notifications.show({
    message,
    color: 'green',
    position: 'bottom-center',
    autoClose: 2500,
    withCloseButton: false,
    role: 'status',
    // A tap must reach the button or the bar under it.
    style: { pointerEvents: 'none' },
  });
}

export function toastFailure(error: unknown, title?: string): void {
  toastProblem(toFailure(error).message, title);
}

export function toastProblem(message: string, title?: string): void {
  notifications.show({
    title,
    message,
    color: 'red',
    position: 'top-right',
    autoClose: 5000,
    closeButtonProps: { 'aria-label': i18n.t('close') },
  });
}
