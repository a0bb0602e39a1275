import { useWindowEvent } from '@mantine/hooks';
import { useRef } from 'react';

// A scanner types a character every 5 to 30 ms, and no person keeps that up.
const longestGap = 50;
const shortestCode = 6;

type Burst = {
  text: string;
  lastAt: number;
  field: HTMLInputElement | HTMLTextAreaElement | null;
  before: string;
};

/**
 * Catches what a barcode scanner types, wherever the focus is, and puts back the field that it landed in.
 * Fields marked `data-takes-scans` are left to deal with it themselves.
 */
export function useScanner(onScan: (code: string) => void): void {
  const burst = useRef<Burst | null>(null);
  useWindowEvent(
    'keydown',
    (event) => {
      const { key, target, timeStamp } = event;
      const field =
        target instanceof HTMLInputElement || target instanceof HTMLTextAreaElement ? target : null;
      const running =
        burst.current && timeStamp - burst.current.lastAt <= longestGap ? burst.current : null;
      if (key.length === 1 && !event.repeat) {
        burst.current = {
          field,
          before: field?.value ?? '',
          ...running,
          text: (running?.text ?? '') + key,
          lastAt: timeStamp,
        };
        return;
      }
      if (key === 'Shift') return;
      burst.current = null;
      if (
        key !== 'Enter' ||
        !running ||
        running.text.length < shortestCode ||
        running.field?.dataset.takesScans
      )
        return;
      event.preventDefault();
      event.stopPropagation();
      if (running.field && running.field.value !== running.before)
        putBack(running.field, running.before);
      onScan(running.text);
    },
    { capture: true },
  );
}

/** By the browser's own setter and an event, because React does not hear of a value that is only assigned. */
function putBack(field: HTMLInputElement | HTMLTextAreaElement, text: string): void {
  const { prototype } = field instanceof HTMLInputElement ? HTMLInputElement : HTMLTextAreaElement;
  Reflect.set(prototype, 'value', text, field);
  field.dispatchEvent(new Event('input', { bubbles: true }));
}
