// The `matchbox` command. Node's compile cache serves only what is loaded after it is switched on.

/** Node has this from 22.8. */
interface CompileCache {
  enableCompileCache?(folder: string): unknown;
}

// Node's own choice is the shared temporary folder, where another user could plant code. So the
// cache goes beside the program, and where that is read-only there is none.
(process.getBuiltinModule('node:module') as CompileCache).enableCompileCache?.(
  `${import.meta.dirname}/compile-cache`,
);
import('./main.ts');
