import Fastify from 'fastify';

export const apiKey = 'billingo-test-key';
const required = [
  'partner_id',
  'block_id',
  'type',
  'fulfillment_date',
  'due_date',
  'payment_method',
  'language',
  'currency',
];
const vatPattern =
  /^((1?\d|2[0-7]|5,5|7,7|9,5)%|AAM|AM|EU|EUK|F\.AFA|FAD|K\.AFA|MAA|TAM|ÁKK|ÁTHK)$/;

const totalOf = (items) =>
  items.reduce((total, item) => total + item.unit_price * item.quantity, 0);

/**
 * Billingo's v3 API on loopback. Like the real one, it makes a new document for every request.
 * `once(route, fault)` takes over the next such request: `fault` gets the reply and the normal handler.
 */
export async function startBillingo() {
  const server = Fastify({ forceCloseConnections: true });
  const documents = [];
  const partners = [];
  const faults = [];
  const refuse = (reply, status, message) => reply.status(status).send({ error: { message } });

  function route(name, handle) {
    const [method, url] = name.split(' ');
    server.route({
      method,
      url: `/v3${url}`,
      handler(request, reply) {
        if (request.headers['x-api-key'] !== apiKey) return refuse(reply, 401, 'Unauthenticated');
        const document = documents.find(({ id }) => id === Number(request.params.id));
        if (request.params.id && !document) return refuse(reply, 403, 'Forbidden');
        const carryOut = () =>
          handle({ body: request.body, params: request.params, document }, reply);
        const index = faults.findIndex((fault) => fault.name === name);
        return index < 0 ? carryOut() : faults.splice(index, 1)[0].fault(reply, carryOut);
      },
    });
  }

  function add(fields, original) {
    const id = documents.length + 1;
    const document = { ...fields, id, invoice_number: `B-2027-${id}`, related_documents: [] };
    if (original) {
      original.related_documents.push({ id });
      document.related_documents.push({ id: original.id });
    }
    documents.push(document);
    return document;
  }

  route('GET /organization', () => ({ tax_code: '12345676-2-42', has_nav_connection: true }));
  route('GET /document-blocks', () => ({ data: [{ id: 7, name: 'Számlák', type: 'invoice' }] }));
  route('POST /partners', ({ body }, reply) => {
    reply.status(201);
    return { ...body, id: partners.push(body) };
  });
  route('POST /documents', ({ body }, reply) => {
    const invalid = [
      ...required.filter((field) => !body[field]),
      ...(body.block_id === 7 ? [] : ['block_id']),
      ...(/^(de|en|fr|hr|hu|it|ro|sk|us)$/.test(body.language) ? [] : ['language']),
      ...body.items.filter(({ vat }) => !vatPattern.test(vat)).map(() => 'vat'),
    ];
    reply.status(invalid.length > 0 ? 422 : 201);
    if (invalid.length > 0) {
      const errors = invalid.map((field) => ({ field, message: `The ${field} is invalid.` }));
      return { message: 'Validation Failed', errors };
    }
    const advances = (body.advance_invoice ?? []).flatMap((id) => documents[id - 1].items);
    return add({ ...body, gross_total: totalOf(body.items) - totalOf(advances) });
  });
  route('GET /documents/vendor/:vendorId', ({ params }, reply) => {
    const found = documents.find((document) => document.vendor_id === params.vendorId);
    return found ?? refuse(reply, 404, 'Not found');
  });
  route('GET /documents/:id', ({ document }) => document);
  route('POST /documents/:id/cancel', ({ document, body }, reply) => {
    if (document.related_documents.length > 0) return refuse(reply, 400, 'Cannot be cancelled');
    return add({ ...body, type: 'cancellation', gross_total: -document.gross_total }, document);
  });
  route('POST /documents/:id/create-modification-document', ({ document, body }, reply) => {
    reply.status(201);
    return add({ ...body, type: 'modification', gross_total: totalOf(body.items) }, document);
  });
  route('GET /documents/:id/download', ({ document }, reply) =>
    reply.type('application/pdf').send(Buffer.from(`%PDF-1.4 ${document.invoice_number}`)),
  );
  route('PUT /documents/:id/payments', ({ document, body }) => (document.payments = body));
  route('DELETE /documents/:id/payments', ({ document }) => (document.payments = []));

  const url = `${await server.listen({ host: '127.0.0.1', port: 0 })}/v3`;
  return {
    url,
    documents,
    partners,
    close: () => server.close(),
    once: (name, fault) => faults.push({ name, fault }),
  };
}
