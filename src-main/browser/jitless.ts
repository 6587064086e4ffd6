import * as z from 'zod';

// The page policy forbids the code that zod would compile. This must run before any schema is made.
z.config({ jitless: true });
