import { request } from 'node:http';
import { describe, expect, test } from 'vitest';
import { giveTime } from '#organisation/entitlements/server/periods.ts';
import { haircut } from '#test/fakes/model.ts';
import { assistedSalon } from '#test/support/assistants.ts';
import { eventually } from '#test/support/http.ts';
import { createSalon, refusal, tuesday } from '#test/support/salon.ts';

const prompt = { prompt: 'Cut 38.50' };
const good = { services: [haircut] };

describe.each([
  ['openai-compatible', 'local-model', 'authorization'],
  ['anthropic', 'claude-sonnet-4-5', 'x-api-key'],
])('%s', (DAYBOOK_AI_PROVIDER, DAYBOOK_AI_MODEL, keyHeader) => {
  const settings = { DAYBOOK_AI_PROVIDER, DAYBOOK_AI_MODEL };

  test('it gets the text and no customer, and its answer is not saved', async () => {
    const { api, model, says, book, customer } = await assistedSalon(settings);
    await book(tuesday('10:00'));
    says(good);
    expect(await api.assistants.services(prompt)).toEqual({
      services: [{ ...haircut, price: 3850 }],
    });
    expect((await api.services.list({})).totalCount).toBe(1);
    const [{ body, headers }] = model.requests;
    expect(headers[keyHeader]).toContain('model-key');
    expect(body.model).toBe(DAYBOOK_AI_MODEL);
    expect(JSON.stringify(body)).toContain('Cut 38.50');
    for (const secret of [customer.name, customer.email, customer.phone])
      expect(JSON.stringify(body)).not.toContain(secret);
  });

  test('each failure has its reason, without the provider’s words', async () => {
    const { api, model } = await assistedSalon(settings);
    const endless = { json: { services: [{ ...haircut, durationMinutes: 721 }] } };
    const cases = [
      ['busy', { status: 429 }],
      ['settings', { status: 401 }],
      [undefined, { status: 500 }],
      ['malformed', { status: 200 }],
      ['declined', { refusal: 'I cannot help with that.' }],
      ['tooLong', { text: '{"services": [', cutOff: true }],
      ['malformed', { text: 'Sure!' }, { text: '{"services": 3}' }],
      ['malformed', endless, { json: { services: [{ ...haircut, price: -1 }] } }],
    ];
    for (const [reason, ...answers] of cases) {
      model.answers.push(...answers);
      const { code, data } = await refusal(api.assistants.services(prompt));
      expect({ code, data, unused: model.answers }).toEqual({
        code: 'AI_FAILED',
        data: { reason },
        unused: [],
      });
    }
  });
});

test('a faulty answer is sent back once, and a fenced one is read', async () => {
  const { api, model, says } = await assistedSalon();
  says({ services: [{ ...haircut, name: ' ' }] });
  model.answers.push({ text: `<think>{hm}</think>\n\`\`\`json\n${JSON.stringify(good)}\n\`\`\`` });
  expect((await api.assistants.services(prompt)).services).toHaveLength(1);
  expect(model.requests[1].body.messages.at(-1).content).toContain('services[0].name');
});

test('hanging up stops the model, and so does the time limit', async () => {
  const { api, model, listen, token, runtime } = await assistedSalon();
  model.answers.push({ hangs: true }, { hangs: true });
  const call = request(`${await listen()}/api/v1/assistants/services`, {
    method: 'POST',
    headers: { authorization: `Bearer ${token}`, 'content-type': 'application/json' },
  });
  call.on('error', () => undefined).end(JSON.stringify(prompt));
  await eventually(() => model.requests.length === 1);
  call.destroy();
  await eventually(() => model.hangUps === 1);

  runtime.settings.DAYBOOK_AI_TIMEOUT = 0.25;
  expect((await refusal(api.assistants.services(prompt))).data.reason).toBe('timeout');
});

test('each company has its own daily limit', async () => {
  const { api, app, says, setNow, model } = await assistedSalon({ DAYBOOK_AI_DAILY_LIMIT: 1 });
  says(good, good, good);
  await api.assistants.services(prompt);
  expect(await refusal(api.assistants.events(prompt))).toMatchObject({
    code: 'TOO_MANY_REQUESTS',
    data: { reason: 'ai' },
  });
  await (await createSalon({ app })).api.assistants.services(prompt);
  setNow('2027-03-02T06:00:00Z');
  await api.assistants.services(prompt);
  expect(model.requests).toHaveLength(3);
});

test('without a model or without the plan, nothing is asked', async () => {
  const { api, says, setNow, model, inScope, runtime } = await assistedSalon({
    DAYBOOK_BILLING: 'on',
  });
  says(good);
  await api.assistants.services(prompt);
  await inScope((scope) => giveTime(scope, { plan: 'base', days: 30 }));
  setNow('2027-03-15T06:00:00Z');
  expect(await refusal(api.assistants.services(prompt))).toMatchObject({
    code: 'AI_UNAVAILABLE',
    data: { reason: 'notSubscribed' },
  });
  runtime.settings.DAYBOOK_AI_PROVIDER = undefined;
  expect((await refusal(api.assistants.services(prompt))).data.reason).toBe('notConfigured');
  expect(model.requests).toHaveLength(1);
});
