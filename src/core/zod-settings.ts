import { z } from 'zod';

// Zod probes for `eval` to compile faster parsers, and the content security policy reports the attempt.
z.config({ jitless: 'document' in globalThis });
