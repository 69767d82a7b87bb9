import type { Command } from 'commander'
import { hooksFor } from '../../policy/hooks.ts'
import { inert } from '../../policy/inert.ts'
import { dataHome, isFile, projectRoot, repoPolicyPath, stopPolicyPaths } from '../../policy/locate.ts'
import { trust } from '../../policy/trust.ts'
import { print } from '../io.ts'

export function trustCommand(program: Command): void {
  program
    .command('trust')
    .summary("accept this repository's policy as it is now")
    .description("Let this repository's .bouncer.yaml replace your own policy, until the file next changes.")
    .addHelpText('after', '\nExample:\n  less .bouncer.yaml && bouncer trust')
    .action(async () => {
      const { loadPolicy } = await import('../../policy/load.ts')
      const stops = stopPolicyPaths(dataHome(), '.', {})[1]
      const policies = [repoPolicyPath('.') ?? [], isFile(stops) ? stops : []]
        .flat()
        .map((path) => loadPolicy({ path }))
      if (policies.length === 0) throw new Error(`${projectRoot('.')} has no .bouncer.yaml`)
      for (const { path, text, backend, mode, hooks } of policies) {
        trust(dataHome(), path, text)
        const on = path === stops ? ['stops'] : hooksFor('', hooks)
        print(
          inert(
            `Trusted ${path} (backend ${backend}, mode ${mode}).${on.length > 0 ? ` It turns on ${on.join(', ')}.` : ''}`,
          ),
        )
      }
    })
}
