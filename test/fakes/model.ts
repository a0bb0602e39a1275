import Fastify from 'fastify';

/**
 * OpenAI's chat completions and Anthropic's messages, on loopback. Each request takes the next of `answers`:
 * `{ json }`, `{ text }`, `{ refusal }`, `{ text, cutOff }`, `{ status }`, or `{ hangs }` until the caller hangs up.
 */
export async function startModel() {
  const server = Fastify({ forceCloseConnections: true });
  const model = { answers: [], requests: [], hangUps: 0, close: () => server.close() };

  function route(path, wrap) {
    server.post(path, ({ body, headers }, reply) => {
      model.requests.push({ body, headers });
      const answer = model.answers.shift() ?? { status: 500 };
      if (answer.hangs) {
        reply.hijack().raw.once('close', () => (model.hangUps += 1));
      } else if (answer.status) {
        void reply
          .status(answer.status)
          .send({ type: 'error', error: { type: 'error', message: 'The provider’s own words' } });
      } else void reply.send(wrap({ text: JSON.stringify(answer.json), ...answer }, body));
    });
  }

  route('/v1/chat/completions', ({ text, refusal, cutOff }, body) => ({
    id: 'chatcmpl-1',
    object: 'chat.completion',
    model: body.model,
    choices: [
      {
        index: 0,
        message: { role: 'assistant', content: text ?? null, refusal: refusal ?? null },
        finish_reason: cutOff ? 'length' : 'stop',
      },
    ],
    usage: { prompt_tokens: 1, completion_tokens: 1, total_tokens: 2 },
  }));
  route('/v1/messages', ({ text, json, refusal, cutOff }, body) => {
    const tool = json && body.tools?.[0];
    const ending = [refusal && 'refusal', cutOff && 'max_tokens', tool && 'tool_use'].find(Boolean);
    return {
      id: 'msg_1',
      type: 'message',
      role: 'assistant',
      model: body.model,
      content: [
        tool
          ? { type: 'tool_use', id: 'toolu_1', name: tool.name, input: json }
          : { type: 'text', text: text ?? refusal },
      ],
      stop_reason: ending ?? 'end_turn',
      usage: { input_tokens: 1, output_tokens: 1 },
    };
  });

  model.settings = {
    DAYBOOK_AI_PROVIDER: 'openai-compatible',
    DAYBOOK_AI_MODEL: 'local-model',
    DAYBOOK_AI_URL: `${await server.listen({ host: '127.0.0.1', port: 0 })}/v1`,
    DAYBOOK_AI_KEY: 'model-key',
  };
  return model;
}

export const haircut = {
  name: 'Cut',
  category: 'Hair',
  durationMinutes: 45,
  price: 38.5,
  description: 'With a wash.',
};
export const yoga = {
  name: 'Yoga course',
  durationMinutes: 60,
  price: 90,
  maxCustomer: 12,
  occasions: 6,
  description: '',
};

export const setupAnswer = {
  settings: { defaultCurrency: 'EUR', defaultLanguage: 'de-DE', baseVat: null },
  company: { description: 'A small salon.', email: 'not an address', phone: '', website: '' },
  location: {
    country: 'AT',
    city: 'Wien',
    address: 'Neubaugasse 7',
    zip: '1070',
    timeZone: '',
    openingHours: [{ weekday: 2, start: '10:00', end: '19:00' }],
  },
  billing: {
    companyName: 'Haarfein GmbH',
    taxNumber: '12-345/6789',
    zip: '',
    city: '',
    address: '',
    bankAccount: '',
  },
  services: [haircut, { ...haircut, name: 'Colour', price: null, description: '' }],
  events: [yoga],
};
