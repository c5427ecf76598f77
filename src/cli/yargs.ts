import yargs, { type Argv } from 'yargs';
import { COLUMNS } from '../screen/text.ts';

/** A yargs with no options of its own, whose text is the same in any locale and window. */
export function createYargs(): Argv {
  return yargs([])
    .scriptName('matchbox')
    .locale('en')
    .wrap(COLUMNS)
    .help(false)
    .version(false)
    .exitProcess(false)
    .parserConfiguration({ 'boolean-negation': false, 'camel-case-expansion': false });
}
