import { Zip, ZipDeflate, ZipPassThrough } from 'fflate';
import { type RawBuilder, sql } from 'kysely';
import type { TableShape } from '#platform/database/catalogue.ts';
import { readInBatches } from '#platform/database/read-in-batches.ts';
import type { Scope } from '#platform/operations/scope.ts';

const secretOrDerived = /^sealed_|_hash$|search_text$|^company_id$/;
const extensions: Partial<Record<string, string>> = {
  'image/webp': '.webp',
  'application/pdf': '.pdf',
};

type Fetched = {
  json: string;
  sealed: string | null;
  content: Uint8Array | null;
  file: string | null;
  type: string | null;
};

/** A ZIP file of table rows as JSON, with their stored files beside them. It is built in memory, compressed. */
export class Archive {
  private readonly parts: Array<Uint8Array<ArrayBuffer>> = [];
  private readonly zip = new Zip((error, chunk) => {
    if (error) throw error;
    this.parts.push(new Uint8Array(chunk));
  });

  constructor(private readonly scope: Scope) {}

  addJson(name: string, value: unknown): void {
    this.open(new ZipDeflate(name)).push(Buffer.from(`${JSON.stringify(value, null, 2)}\n`), true);
  }

  /** A line for each row. Credentials are left out, and a sealed message is opened. Returns the count. */
  async addTable(table: TableShape, where: RawBuilder<unknown> = sql`true`): Promise<number> {
    const { name, columns } = table;
    const { db, secrets } = this.scope;
    const column = (
      test: (column: TableShape['columns'][number]) => boolean,
    ): RawBuilder<unknown> | undefined => {
      const found = columns.find(test);
      return found && sql.ref(found.name);
    };
    const content = column(({ type }) => type === 'bytea');
    const shown = columns.filter(
      (each) => each.type !== 'bytea' && !secretOrDerived.test(each.name),
    );
    const query = sql<Fetched>`select (select row_to_json(shown.*) from (select ${sql.join(shown.map((each) => sql.ref(`source.${each.name}`)))}) shown)::text as json,
        ${column((each) => each.name === 'sealed_content') ?? sql`null`}::text as sealed, ${content ?? sql`null`}::bytea as content,
        ${column((each) => each.name === 'id' || each.name === 'invoice_id') ?? sql`null`}::text as file,
        ${column((each) => each.name === 'content_type') ?? sql`'application/pdf'`}::text as type
      from ${sql.table(name)} source where ${where}`;

    // The ZIP holds back later entries until this one has ended.
    const lines = this.open(new ZipDeflate(`data/${name}.jsonl`, { level: 3 }));
    let count = 0;
    for await (const rows of readInBatches(db, table, query)) {
      const texts = rows.map(({ json, sealed, content: bytes, file, type }) => {
        const path = `files/${name}/${file}${extensions[type ?? ''] ?? ''}`;
        if (bytes) this.open(new ZipPassThrough(path)).push(bytes, true);
        const added = bytes
          ? `,"file":${JSON.stringify(path)}`
          : sealed
            ? `,"content":${secrets.tryOpen(sealed)}`
            : '';
        return `${json.slice(0, -1)}${added}}\n`;
      });
      lines.push(Buffer.from(texts.join('')));
      count += rows.length;
    }
    lines.push(new Uint8Array(), true);
    return count;
  }

  finish(name: string): File {
    this.zip.end();
    return new File(this.parts, `${name}.zip`, { type: 'application/zip' });
  }

  private open<Entry extends ZipDeflate | ZipPassThrough>(entry: Entry): Entry {
    this.zip.add(entry);
    return entry;
  }
}
