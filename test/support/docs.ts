/** The programs that a page of the manual says to save, as pairs of a name and the code. */
export function programsIn(page) {
  const saved = /as `(\w+\.m[jt]s)`.\n\n```[jt]s\n([\s\S]*?)```/g;
  return [...page.replaceAll('\r\n', '\n').matchAll(saved)].map(([, name, code]) => [name, code]);
}
