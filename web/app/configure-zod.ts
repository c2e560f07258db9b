import * as z from 'zod';

// Building an object schema probes for eval, which the content security policy reports as a
// violation. So this file runs before any that defines a schema.
z.config({ jitless: true });
