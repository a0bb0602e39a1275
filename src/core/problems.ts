import type { z } from 'zod';
import type { FieldProblems, Problem } from './errors.ts';
import { messages } from './messages/en.ts';

/** The first problem of each field, by dotted path. The form and the API share this. */
export function fieldProblems(issues: ReadonlyArray<z.core.$ZodIssue>): FieldProblems {
  const problems = new Map<string, Problem>();
  for (const issue of issues) {
    const path = issue.path.join('.') || 'body';
    if (!problems.has(path)) problems.set(path, describe(issue));
  }
  return Object.fromEntries(problems);
}

/** Names a message of `validation` in a zod check. */
export function rule(name: Problem['rule']): { error: (issue: { input?: unknown }) => string } {
  return {
    error: ({ input }) =>
      input === undefined || input === null || input === '' ? 'required' : name,
  };
}

function isRule(text: string): text is Problem['rule'] {
  return [text, `${text}_other`].some((key) => Object.hasOwn(messages.validation, key));
}

function describe(issue: z.core.$ZodIssue): Problem {
  if (isRule(issue.message)) {
    return { rule: issue.message, values: issue.code === 'custom' ? issue.params : undefined };
  }
  if (issue.code === 'invalid_type') {
    if (/received (undefined|null)$/.test(issue.message)) return { rule: 'required' };
    if (issue.expected === 'int') return { rule: 'wholeNumber' };
    if (issue.expected === 'number') return { rule: 'number' };
    return { rule: 'wrongType', values: { expected: issue.expected } };
  }
  if (issue.code === 'too_small') {
    const values = { minimum: issue.minimum };
    if (issue.origin === 'string')
      return { rule: issue.minimum === 1 ? 'required' : 'tooShort', values };
    return { rule: issue.origin === 'array' ? 'tooFew' : 'tooSmall', values };
  }
  if (issue.code === 'too_big') {
    const values = { maximum: issue.maximum };
    if (issue.origin === 'string') return { rule: 'tooLong', values };
    return { rule: issue.origin === 'array' ? 'tooMany' : 'tooBig', values };
  }
  if (issue.code === 'invalid_value') {
    return { rule: 'oneOf', values: { options: issue.values.join(', ') } };
  }
  return { rule: 'invalid' };
}
