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
      new Option('--ask <question>', 'a question, or name=question; repeatable').argParser(repeated).conflicts('set'),
    )
    .option('--choose <a,b,c>', 'labels for the --ask before it, in place of yes or no; @file has one a line', labels)
    .option('--scale <low,high>', 'levels for the --ask before it, lowest first; @file has one a line', labels)
    .addOption(
      new Option('--parts <how>', "with --ask: a long text's answer is yes if any of its parts' is, or all").choices(
        PARTS,
      ),
    )
    .option('--policy <file>', 'the policy file')
    .option('--set <name>', "the policy's set, or a shipped one")
}

export function withInputOptions(command: Command): Command {
  return command
    .optionsGroup('Input:')
    .option('--fields <a,b>', 'send only these fields', commaList)
    .option('--id <field>', 'the field that names an item (default: id)')
    .option(
      '--label <question=column>',
      'a column of labels, never sent; column:value says which value is yes',
      repeated,
    )
    .option('--include <glob>', "only a folder's files that match; repeatable", repeated)
    .option('--exclude <glob>', 'not the files that match; repeatable', repeated)
    .option('--records', "judge the rows of a folder's data files, not the files")
    .option('--extract <.ext=command>', "a converter, such as '.odt=pandoc -t plain {}'; repeatable", converter)
    .option('--extract-timeout <ms>', `for one file (default: ${EXTRACT_TIMEOUT_MS})`, milliseconds)
    .option(
      '--extract-concurrency <n>',
      `the most converters at once (default: ${EXTRACT_CONCURRENCY})`,
      positiveInteger,
    )
    .option('--input-format <name>', `${FORMAT_NAMES.join(', ')} (default: by extension)`)
    .option('--sheet <name>', "a workbook's sheet, by name or position (default: the first)")
    .option('--delimiter <char>', "a CSV's separator (default: detected)")
    .option('--header-row <n>', "the line of a table's header (default: detected)", positiveInteger)
    .option('--no-header', 'a table has no header; its columns are column_1, column_2 and so on')
    .option('--encoding <name>', 'such as windows-1252 (default: UTF-8)')
}

export function withBackendOptions(command: Command, byDefault = "the policy's"): Command {
  return command
    .optionsGroup('Backend:')
    .option('--backend <name>', `${JUDGE_NAMES.join(', ')} (default: ${byDefault})`)
    .option('--model <name>', 'a version of Jev; for embedded: base, small, a Hugging Face id or a folder')
    .option('--concurrency <n>', 'the most requests in flight', positiveInteger)
    .option('--rate <n>', 'the most requests a second (default: whatever the server takes)', positiveNumber)
    .option('--timeout <ms>', 'for one attempt of one request', milliseconds, DEFAULT_TIMEOUT_MS)
    .option('--max-tokens <n>', 'stop before spending more than this', positiveInteger)
    .option('--max-cost <dollars>', 'stop before spending more than this many US dollars', dollars)
    .option('--fresh', 'ask again although the answers are cached')
}
