// The `matchbox` command. Node's compile cache serves only what is loaded after it is switched on.

/** Node has this from 22.8. */
interface CompileCache {
  enableCompileCache?(folder: string): unknown;
}

// Node's own choice is the shared temporary folder, where another user could plant code. So the
// cache goes beside the program, and where that is read-only there is none.
// Node 20 has no such cache, and would be slow to load the module for nothing.
if (!process.version.startsWith('v20.'))
  (process.getBuiltinModule('node:module') as CompileCache).enableCompileCache?.(
    `${import.meta.dirname}/compile-cache`,
  );
import('./main.ts');
