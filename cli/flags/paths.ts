import { existsSync } from 'node:fs'
import type { Command } from 'commander'
import { localPath } from '../../util/local-path.ts'

/** A flag or argument takes a path when its value has one of these names. */
const TAKES_PATH = /[<[](?:file|folder|path|log|corpus|report)s?(?:\.{3})?[>\]]$/

/** Rewrites the paths among a command's flags and arguments, so that a command written on Windows runs elsewhere. */
export function respellPaths(command: Command): void {
  for (const option of command.options) {
    const name = option.attributeName()
    if (TAKES_PATH.test(option.flags) && command.getOptionValueSource(name) === 'cli')
      command.setOptionValueWithSource(name, respellValue(command.getOptionValue(name)), 'cli')
  }
  // A model's name is a path only when that folder exists.
  const { model } = command.opts<{ model?: string }>()
  if (model && existsSync(localPath(model))) command.setOptionValue('model', localPath(model))
  for (const [at, argument] of command.registeredArguments.entries())
    if (TAKES_PATH.test(`<${argument.name()}>`)) command.processedArgs[at] = respellValue(command.processedArgs[at])
}

function respellValue(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(respellValue)
  return typeof value === 'string' ? localPath(value) : value
}

/** A question that was typed without `--ask` would be taken for a glob that matches no file. */
export function refuseQuestionAsPath(command: Command): void {
  if (!command.options.some(({ long }) => long === '--ask')) return
  const question = command.args.find((each) => /^[^/*]+ [^/*]+\?$/.test(each) && !existsSync(each))
  if (question) throw new Error(`"${question}" is no file; to ask it as a question, put --ask before it`)
}
