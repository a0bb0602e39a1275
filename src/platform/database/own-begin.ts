import { type Driver, type PostgresDialectConfig, PostgresDriver } from 'kysely';
import { SnakeCaseDialect } from './camel-case.ts';

class OwnBeginDriver extends PostgresDriver {
  override beginTransaction(): Promise<void> {
    return Promise.resolve();
  }
}

/** Commits and rolls back, but leaves `begin` to the transaction's first statement. */
export class OwnBeginDialect extends SnakeCaseDialect {
  readonly #config: PostgresDialectConfig;

  constructor(config: PostgresDialectConfig) {
    super(config);
    this.#config = config;
  }

  override createDriver(): Driver {
    return new OwnBeginDriver(this.#config);
  }
}
