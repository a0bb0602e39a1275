import type { Command } from './command.ts';
import { creditSmsCommand } from './credit-sms.ts';
import {
  backupCommand,
  checkCommand,
  resetPasswordCommand,
  restoreCommand,
} from './operating-commands.ts';
import { companiesCommand, grantCommand } from './subscription-commands.ts';

export const commands: readonly Command[] = [
  backupCommand,
  restoreCommand,
  checkCommand,
  resetPasswordCommand,
  companiesCommand,
  grantCommand,
  creditSmsCommand,
];
