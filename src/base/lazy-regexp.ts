/**
 * A Unicode pattern that is made on first use. V8 looks up each `\p{...}` of a literal as soon as
 * it reads the file, which would slow every start.
 */
export function lazyRegExp(source: TemplateStringsArray): Pick<RegExp, 'test' | 'exec'> {
  let made: RegExp | undefined;
  const pattern = (): RegExp => (made ??= new RegExp(source.raw.join(''), 'u'));
  return { test: (text) => pattern().test(text), exec: (text) => pattern().exec(text) };
}
