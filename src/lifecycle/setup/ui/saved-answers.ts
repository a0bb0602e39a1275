// Storage can be blocked or full. The answers then last for this visit.
import { type Answers, answersSchema } from '../rules/answers.ts';

function keyOf(userId: string): string {
  return `daybook.setup.${userId}`;
}

export function loadAnswers(userId: string): Answers | undefined {
  try {
    return answersSchema.parse(JSON.parse(localStorage.getItem(keyOf(userId)) ?? ''));
  } catch {
    return undefined;
  }
}

/** Without answers, it forgets them. */
export function keepAnswers(userId: string, answers?: Answers): void {
  try {
    if (answers) localStorage.setItem(keyOf(userId), JSON.stringify(answers));
    else localStorage.removeItem(keyOf(userId));
  } catch (error) {
    console.warn('The answers cannot be kept', error);
  }
}
