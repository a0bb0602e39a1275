import { readFileSync } from 'node:fs';

const millisecondsPerTick = 10;

/** The milliseconds that a process and its children have spent computing so far. Linux only. */
export function processorTime(pid) {
  const fields = readFileSync(`/proc/${pid}/stat`, 'utf8').split(') ')[1].split(' ');
  const ticks = fields.slice(11, 15).reduce((sum, field) => sum + Number(field), 0);
  return childrenOf(pid).reduce(
    (sum, child) => sum + timeIfAlive(child),
    ticks * millisecondsPerTick,
  );
}

function childrenOf(pid) {
  return readFileSync(`/proc/${pid}/task/${pid}/children`, 'utf8').split(' ').filter(Boolean);
}

function timeIfAlive(pid) {
  try {
    return processorTime(pid);
  } catch {
    // One that has just ended is counted with its parent.
    return 0;
  }
}
