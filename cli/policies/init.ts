import { existsSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import type { Command } from 'commander'
import { projectRoot, repoPolicyPath, shippedPath } from '../../policy/locate.ts'
import type { Context, Result, ToAction } from '../command.ts'

export function initCommand(program: Command, toAction: ToAction): void {
  program
    .command('init')
    .description('write a starter policy: a YAML file of questions and rules')
    .argument('[file]', "where to write it (default: .bouncer.yaml at the project's root)")
    .option('--force', 'replace the file if it exists')
    .option('--json', 'print the result as JSON')
    .addHelpText('after', '\nExample:\n  bouncer init && bouncer judge tickets.csv --dry-run')
    .action(toAction(writeStarterPolicy))
}

function writeStarterPolicy({ cwd }: Context, file: string | undefined, { force }: { force?: boolean }): Result {
  const path = file ?? repoPolicyPath(cwd) ?? join(projectRoot(cwd), '.bouncer.yaml')
  if (existsSync(path) && !force) throw new Error(`${path} exists; --force replaces it`)
  writeFileSync(path, readFileSync(shippedPath('starter')))
  const example = `bouncer judge <your data>${file ? ` --policy ${JSON.stringify(file)}` : ''} --dry-run`
  return { json: { out: path }, text: `Wrote ${path}. Edit its questions, then try:\n  ${example}` }
}
