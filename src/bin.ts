// The `matchbox` command. The compile cache serves only what is loaded after it is switched on.
import module from 'node:module';
import { fileURLToPath } from 'node:url';

// Node has this from 22.8. Its own choice of folder is the shared temporary one, where another
// user could plant code, so the cache goes beside the program. Where that is read-only, there is none.
(module as { enableCompileCache?(folder: string): unknown }).enableCompileCache?.(
  fileURLToPath(new URL('compile-cache', import.meta.url)),
);
import('./main.ts');
