import { existsSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import type { Command } from 'commander'
import { projectRoot, repoPolicyPath, shippedPath } from '../../policy/locate.ts'
import { escapeForTerminal } from '../../util/inert.ts'
import { print } from '../io.ts'

export function initCommand(program: Command): void {
  program
    .command('init')
    .description('write a commented starter policy')
    .argument('[file]', "where to write it (default: .bouncer.yaml at the project's root)")
    .option('--force', 'replace the file if it exists')
    .option('--json', 'print the result as JSON')
    .addHelpText('after', '\nExample:\n  bouncer init && bouncer judge tickets.csv --dry-run')
    .action((file: string | undefined, { force, json }: { force?: boolean; json?: boolean }) => {
      const path = file ?? repoPolicyPath('.') ?? join(projectRoot('.'), '.bouncer.yaml')
      if (existsSync(path) && !force) throw new Error(`${path} exists; --force replaces it`)
      writeFileSync(path, readFileSync(shippedPath('starter')))
      if (json) return print(JSON.stringify({ out: path }))
      print(escapeForTerminal(`Wrote ${path}. Edit its questions, then try:`))
      print(
        escapeForTerminal(`  bouncer judge <your data>${file ? ` --policy ${JSON.stringify(file)}` : ''} --dry-run`),
      )
    })
}
