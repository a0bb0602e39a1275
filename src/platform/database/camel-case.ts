// Code says `startsAt` and the tables say `starts_at`. Kysely's own plugin copies the whole query, at every level of it, to rename them.
import {
  CamelCasePlugin,
  type PluginTransformQueryArgs,
  PostgresDialect,
  PostgresQueryCompiler,
  type QueryCompiler,
  type RootOperationNode,
  type UnknownRow,
} from 'kysely';

/** Renames the keys of results, and leaves queries to the dialect. */
export class CamelCaseResults extends CamelCasePlugin {
  override transformQuery({ node }: PluginTransformQueryArgs): RootOperationNode {
    return node;
  }

  override snakeCase(name: string): string {
    return super.snakeCase(name);
  }

  protected override mapRow(row: UnknownRow): UnknownRow {
    const mapped: UnknownRow = {};
    for (const key of Object.keys(row)) mapped[this.camelCase(key)] = this.#map(row[key]);
    return mapped;
  }

  #map(value: unknown): unknown {
    if (typeof value !== 'object' || value === null) return value;
    if (Array.isArray(value)) return value.map((item) => this.#map(item));
    return isPlain(value) ? this.mapRow(value) : value;
  }
}

function isPlain(value: object): value is UnknownRow {
  return Object.getPrototypeOf(value) === Object.prototype;
}

const names = new CamelCaseResults();

class SnakeCaseCompiler extends PostgresQueryCompiler {
  protected override sanitizeIdentifier(identifier: string): string {
    return names.snakeCase(identifier).replaceAll('"', '""');
  }
}

/** Renames each identifier as it is written out. */
export class SnakeCaseDialect extends PostgresDialect {
  override createQueryCompiler(): QueryCompiler {
    return new SnakeCaseCompiler();
  }
}
