import type { Timing } from '../schemas.ts';

type Processing = Timing['processing'];
export type ProcessingColumns = {
  processingStartsAfterMinutes: number | null;
  processingMinutes: number | null;
};

export function fitsInside(processing: Processing, durationMinutes: number): boolean {
  return !processing || processing.startsAfterMinutes + processing.minutes <= durationMinutes;
}

export function toProcessingColumns(processing: Processing): ProcessingColumns {
  return {
    processingStartsAfterMinutes: processing?.startsAfterMinutes ?? null,
    processingMinutes: processing?.minutes ?? null,
  };
}

export function withProcessing<Row extends ProcessingColumns>(
  row: Row,
): Omit<Row, keyof ProcessingColumns> & { processing: Processing } {
  const {
    processingStartsAfterMinutes: startsAfterMinutes,
    processingMinutes: minutes,
    ...rest
  } = row;
  return {
    ...rest,
    processing: startsAfterMinutes && minutes ? { startsAfterMinutes, minutes } : null,
  };
}
