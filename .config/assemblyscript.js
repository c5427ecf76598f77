export const OPTIONS = [
  ['-O3', '--noAssert'],
  ['--enable', 'simd'],
  ['--runtime', 'stub'],
  ['--use', 'abort='],
  // It warns of vectors passed to the host, but ours pass only between a kernel's own files.
  ['--disableWarning', '112'],
].flat();

/** Compiles an AssemblyScript file, and those it imports, to WebAssembly. */
export async function compile(entry) {
  const { main } = await import('assemblyscript/asc');
  let binary;
  const { error } = await main([entry, '--outFile', 'kernel.wasm', ...OPTIONS], {
    stderr: process.stderr,
    writeFile: (_name, contents) => {
      binary = Buffer.from(contents);
    },
  });
  if (error) throw error;
  return binary;
}
