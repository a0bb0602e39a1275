/** How often the commonest statement of a company's transactions ran during `work`. */
export async function mostRepeats({ database }, work) {
  const { transaction } = database;
  const counts = new Map();
  const counted = (db) =>
    db.withPlugin({
      transformQuery({ node, queryId }) {
        const { sql } = db.getExecutor().compileQuery(node, queryId);
        // Subqueries pass through here too, and are part of their statement.
        if (!counts.has(queryId)) counts.set(queryId, { sql, runs: 0 });
        counts.get(queryId).sql = sql;
        return node;
      },
      async transformResult({ result, queryId }) {
        counts.get(queryId).runs += 1;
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
  const totals = new Map();
  for (const { sql, runs } of counts.values()) totals.set(sql, (totals.get(sql) ?? 0) + runs);
  return Math.max(0, ...totals.values());
}
