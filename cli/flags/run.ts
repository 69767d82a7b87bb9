import { type Command, Option } from 'commander'
import { EXTRACT_CONCURRENCY, EXTRACT_TIMEOUT_MS } from '../../datasets/sources/extract.ts'
import { FORMAT_NAMES } from '../../datasets/sources/readers.ts'
import { DEFAULT_TIMEOUT_MS, JUDGE_NAMES } from '../../models/providers.ts'
import { PARTS, type Parts } from '../../policy/types.ts'
import { commaList, converter, dollars, milliseconds, positiveInteger, positiveNumber, repeated } from './values.ts'

export interface BackendFlags {
  policy?: string
  backend?: string
  model?: string
  concurrency?: number
  rate?: number
  timeout: number
  maxTokens?: number
  maxCost?: number
  fresh?: boolean
}

/** The value of one `--choose` or `--scale`, and how many `--ask` came before it. */
export interface LabelsFlag {
  written: string
  after: number
}

export interface RunFlags extends BackendFlags {
  set?: string
  ask?: string[]
  choose?: LabelsFlag[]
  scale?: LabelsFlag[]
  parts?: Parts
  fields?: string[]
  id?: string
  label?: string[]
  include?: string[]
  exclude?: string[]
  records?: boolean
  extract?: Record<string, string>
  extractTimeout?: number
  extractConcurrency?: number
  inputFormat?: string
  delimiter?: string
  headerRow?: number
  header?: boolean
  sheet?: string
  encoding?: string
  limit?: number
  yes?: boolean
}

export const YES_HELP = 'do not ask before a run that could cost more than a few dollars'

/** The flags of every command that puts a source's items to a backend. */
export function withRunOptions(command: Command): Command {
  return withBackendOptions(withItemOptions(command))
    .option('--limit <n>', 'stop after this many items', positiveInteger)
    .option('--yes', YES_HELP)
}

/** The flags that choose the questions, and say how to read the items. */
export function withItemOptions(command: Command): Command {
  return withInputOptions(withQuestionOptions(command))
}

function withQuestionOptions(command: Command): Command {
  function labels(written: string, earlier: LabelsFlag[] = []): LabelsFlag[] {
    return [...earlier, { written, after: command.opts<RunFlags>().ask?.length ?? 0 }]
  }
  return command
    .optionsGroup('Questions:')
    .addOption(
      new Option(
        '--ask <question>',
        'a question to ask about each item, or name=question to name its column; repeatable',
      )
        .argParser(repeated)
        .conflicts('set'),
    )
    .option(
      '--choose <a,b,c>',
      'answer the --ask before it with one of these labels, not yes or no; @file reads them from a file, one on each line',
      labels,
    )
    .option(
      '--scale <low,high>',
      'answer the --ask before it with one of these levels, lowest first; @file works here too',
      labels,
    )
    .addOption(
      new Option('--parts <how>', 'with --ask: whether any or all parts of a long text must say yes').choices(PARTS),
    )
    .option('--policy <file>', 'a YAML file of questions, rules and settings')
    .option('--set <name>', 'the set of questions to ask, from your policy or a shipped one such as content')
}

export function withInputOptions(command: Command): Command {
  return command
    .optionsGroup('Input:')
    .option('--fields <a,b>', 'show the models only these fields or columns', commaList)
    .option('--id <field>', 'the field or column that identifies an item (default: id)')
    .option(
      '--label <question=column>',
      'a column of known answers, which is never sent; column:value says which value means yes',
      repeated,
    )
    .option('--include <glob>', 'in a folder, read only the files that match; repeatable', repeated)
    .option('--exclude <glob>', 'leave out the files that match; repeatable', repeated)
    .option('--records', 'in a folder, judge each row of the data files, not each file')
    .option(
      '--extract <.ext=command>',
      "a command that turns a kind of file into text, such as '.odt=pandoc -t plain {}'; repeatable",
      converter,
    )
    .option(
      '--extract-timeout <ms>',
      `how long that command may take for one file (default: ${EXTRACT_TIMEOUT_MS})`,
      milliseconds,
    )
    .option(
      '--extract-concurrency <n>',
      `the most files to convert at once (default: ${EXTRACT_CONCURRENCY})`,
      positiveInteger,
    )
    .option('--input-format <name>', `read the input as ${FORMAT_NAMES.join(', ')} (default: by its extension)`)
    .option('--sheet <name>', 'the sheet of a workbook to read, by name or position (default: the first)')
    .option('--delimiter <char>', "the character between a CSV's columns (default: detected)")
    .option('--header-row <n>', 'the line that holds the column names (default: detected)', positiveInteger)
    .option('--no-header', 'the table has no column names, so call them column_1, column_2 and so on')
    .option('--encoding <name>', "the input's character encoding, such as windows-1252 (default: UTF-8)")
}

export function withBackendOptions(command: Command, byDefault = "the policy's"): Command {
  return command
    .optionsGroup('The judge:')
    .option(
      '--backend <name>',
      `the judge, which is the cheap model that answers first: ${JUDGE_NAMES.join(', ')} (default: ${byDefault})`,
    )
    .option(
      '--model <name>',
      "which of the backend's models to use; for embedded: base, small, a Hugging Face id or a folder",
    )
    .option('--concurrency <n>', 'the most requests at once', positiveInteger)
    .option('--rate <n>', 'the most requests a second (default: as many as the server accepts)', positiveNumber)
    .option('--timeout <ms>', 'how long to wait for one reply', milliseconds, DEFAULT_TIMEOUT_MS)
    .option('--max-tokens <n>', 'stop before using more than this many tokens', positiveInteger)
    .option('--max-cost <dollars>', 'stop before spending more than this many US dollars', dollars)
    .option('--fresh', 'ask again, even where an answer is already stored')
}
