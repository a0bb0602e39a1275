alter table webhook_deliveries drop constraint webhook_deliveries_problem_check,
  add check (problem in ('status', 'timeout', 'unreachable', 'certificate', 'privateAddress', 'switchedOff', 'unreadable'));
