import type { Command } from 'commander'
import { listActiveHooks } from '../../policy/hooks.ts'
import { dataHome, isFile, projectRoot, repoPolicyPath, stopPolicyPaths } from '../../policy/locate.ts'
import { trustPolicy } from '../../policy/trust.ts'
import { escapeForTerminal } from '../../util/inert.ts'
import { print } from '../io.ts'

export function trustCommand(program: Command): void {
  program
    .command('trust')
    .summary("accept this repository's policy as it is now")
    .description("Let this repository's .bouncer.yaml replace your own policy, until the file next changes.")
    .option('--json', 'print the result as JSON')
    .addHelpText('after', '\nExample:\n  less .bouncer.yaml && bouncer trust')
    .action(async ({ json }: { json?: boolean }) => {
      const { loadPolicy } = await import('../../policy/load.ts')
      const stops = stopPolicyPaths(dataHome(), '.', {})[1]
      const policies = [repoPolicyPath('.') ?? [], isFile(stops) ? stops : []]
        .flat()
        .map((path) => loadPolicy({ path }))
      if (policies.length === 0) throw new Error(`${projectRoot('.')} has no .bouncer.yaml`)
      const trusted = policies.map(({ path, text, backend, mode, hooks }) => {
        trustPolicy(dataHome(), path, text)
        if (path === stops) return { path, backend, mode, hooks: ['stops'] }
        // A file with no mode leaves the user's in force.
        return {
          path,
          backend,
          mode: loadPolicy({ env: {}, home: dataHome() }).mode,
          hooks: listActiveHooks('', hooks),
        }
      })
      if (json) return print(JSON.stringify({ trusted }))
      for (const { path, backend, mode, hooks } of trusted) {
        const on = hooks.length > 0 ? ` It turns on ${hooks.join(', ')}.` : ''
        print(escapeForTerminal(`Trusted ${path} (backend ${backend}, mode ${mode}).${on}`))
      }
    })
}
