import { expect, test } from 'vitest';
import { eachCompany } from './each-company.ts';

test('a company whose work fails is logged, and does not stop the next', async () => {
  const [served, logged] = [[], []];
  const logger = { error: ({ companyId }) => logged.push(companyId) };
  await eachCompany({ logger }, [{ companyId: 'a' }, { companyId: 'b' }], async (companyId) => {
    if (companyId === 'a') throw new Error('Broken');
    served.push(companyId);
  });
  expect({ served, logged }).toEqual({ served: ['b'], logged: ['a'] });
});
