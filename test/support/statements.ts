/** The statements that a company's transactions ran during `work`, with how often each ran. */
export async function countStatements({ database }, work) {
  const { transaction } = database;
  const [nodes, counts] = [new WeakMap(), new Map()];
  const counted = (db) =>
    db.withPlugin({
      // Subqueries pass through here too, and have no result.
      transformQuery({ node, queryId }) {
        nodes.set(queryId, node);
        return node;
      },
      async transformResult({ result, queryId }) {
        const { sql } = db.getExecutor().compileQuery(nodes.get(queryId), queryId);
        counts.set(sql, (counts.get(sql) ?? 0) + 1);
        return result;
      },
    });
  database.transaction = (companyId, run, isolation) =>
    transaction(companyId, (db) => run(counted(db)), isolation);
  try {
    await work();
  } finally {
    database.transaction = transaction;
  }
  return counts;
}
