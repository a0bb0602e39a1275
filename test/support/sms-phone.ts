/** SMS Gateway for Android, as its documentation describes it. */
export function createPhone(url) {
  let token;
  async function call(route, body, bearer = token) {
    const [method, path] = route.split(' ');
    const response = await fetch(`${url}/api/mobile/v1${path}`, {
      method,
      headers: {
        authorization: `Bearer ${bearer}`,
        ...(body && { 'content-type': 'application/json' }),
      },
      body: JSON.stringify(body),
    });
    return {
      status: response.status,
      body: response.status === 204 ? null : await response.json(),
    };
  }
  return {
    call,
    async signUp(privateToken) {
      const simCards = [{ slotIndex: 0, simNumber: 1, phoneNumber: '****2222' }];
      const answer = await call(
        'POST /device',
        { name: 'Google/Pixel', pushToken: null, simCards },
        privateToken,
      );
      token = answer.body.token ?? token;
      return answer;
    },
    fetchMessages: async () => (await call('GET /message?order=fifo')).body,
    report: ({ id, phoneNumbers }, state, error) =>
      call('PATCH /message', [
        {
          id,
          state,
          recipients: phoneNumbers.map((phoneNumber) => ({ phoneNumber, state, error })),
          states: { [state]: '2027-03-01T06:00:00.000Z' },
        },
      ]),
    /** Opens the event stream. `heard` grows with what the server writes. */
    async connect() {
      const abort = new AbortController();
      const response = await fetch(`${url}/api/mobile/v1/events`, {
        headers: { authorization: `Bearer ${token}` },
        signal: abort.signal,
      });
      const stream = { heard: '', close: () => abort.abort() };
      const read = async () => {
        for await (const chunk of response.body) stream.heard += Buffer.from(chunk).toString();
      };
      return Object.assign(stream, { ended: read().catch(() => undefined) });
    },
  };
}
