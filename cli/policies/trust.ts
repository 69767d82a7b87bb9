import type { Command } from 'commander'
import { listActiveHooks } from '../../policy/hooks.ts'
import { isFile, projectRoot, repoPolicyPath, stopPolicyPaths } from '../../policy/locate.ts'
import { trustPolicy } from '../../policy/trust.ts'
import type { Context, Result, ToAction } from '../command.ts'

export function trustCommand(program: Command, toAction: ToAction): void {
  program
    .command('trust')
    .summary("let this repository's policy replace your own")
    .description("Let this repository's .bouncer.yaml replace your own policy, until the file next changes.")
    .option('--json', 'print the result as JSON')
    .addHelpText('after', '\nExample:\n  less .bouncer.yaml && bouncer trust')
    .action(toAction(runTrust))
}

async function runTrust({ home, cwd }: Context): Promise<Result> {
  const { loadPolicy } = await import('../../policy/load.ts')
  const stops = stopPolicyPaths(home, cwd, {})[1]
  const policies = [repoPolicyPath(cwd) ?? [], isFile(stops) ? stops : []].flat().map((path) => loadPolicy({ path }))
  if (policies.length === 0) throw new Error(`${projectRoot(cwd)} has no .bouncer.yaml`)
  const trusted = policies.map(({ path, text, backend, mode, hooks }) => {
    trustPolicy(home, path, text)
    if (path === stops) return { path, backend, mode, hooks: ['stops'] }
    // A file with no mode leaves the user's in force.
    return {
      path,
      backend,
      mode: loadPolicy({ env: {}, home: home }).mode,
      hooks: listActiveHooks(hooks),
    }
  })
  const lines = trusted.map(({ path, backend, mode, hooks }) => {
    const turnsOn = hooks.length > 0 ? ` It turns on ${hooks.join(', ')}.` : ''
    return `Trusted ${path} (backend ${backend}, mode ${mode}).${turnsOn}`
  })
  return { json: { trusted }, text: lines.join('\n') }
}
