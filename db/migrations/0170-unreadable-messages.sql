alter table messages drop constraint messages_failure_check,
  add check (failure in ('rejected', 'undelivered', 'unreachable', 'unknown', 'expired', 'outdated', 'smsOff', 'noCredit', 'noPrice', 'noEmails', 'unreadable'));
