import { beforeEach, inject } from 'vitest';

beforeEach(({ skip }) => skip(inject('postgres') === 'missing', 'PostgreSQL is not installed'));
