import type { Command } from 'commander'
import { fingerprint } from '../../util/fingerprint.ts'
import { escapeForTerminal } from '../../util/inert.ts'
import { countNoun, formatFields, labelList, toOneLine } from '../../util/terminal.ts'
import { type InspectionFlags, withInspection } from '../flags/inspection.ts'
import { print } from '../io.ts'

export function skillsCommand(program: Command): void {
  const command = program
    .command('skills')
    .summary("list Claude Code's installed skills")
    .description("List the project's, your own, plugins' and synced skills, which are the catalog of route --skills.")
    .option('-v, --verbose', 'give whole descriptions and paths')
  withInspection(command, '0, or 1 for an error.', 'bouncer skills --verbose').action(
    async (flags: InspectionFlags & { verbose?: boolean }) => {
      const { listSkillFolders: shelvesOf, readSkills: skillsOn } = await import('../../checks/routing/skills.ts')
      const shelves = shelvesOf('.', process.env)
      const passed_over: { path: string; because: string }[] = []
      const skills = flags.dryRun ? [] : skillsOn(shelves, (path, because) => passed_over.push({ path, because }))
      const criteria = Object.fromEntries(skills.map(({ name, description }) => [name, description]))
      const how =
        flags.explain || flags.dryRun ? { folders: shelves.map(({ folder }) => folder), passed_over } : undefined
      if (flags.json)
        return print(
          JSON.stringify(
            flags.dryRun
              ? { dry_run: true, ...how }
              : { fingerprint: fingerprint(JSON.stringify(criteria)), criteria, skills, ...how },
          ),
        )
      const lines = formatFields([
        ...skills.flatMap(({ name, source, description, path }): [string, string | false][] => [
          [toOneLine(name, 60), `${source.padEnd(7)}  ${flags.verbose ? description : toOneLine(description, 80)}`],
          ['', !!flags.verbose && path],
        ]),
        ...labelList('Looked in', how?.folders ?? []),
        ...labelList('Passed over', how?.passed_over.map(({ path, because }) => `${path}: ${because}`) ?? []),
      ])
      print(
        escapeForTerminal([lines, flags.dryRun ? '' : countNoun(skills.length, 'skill')].filter(Boolean).join('\n')),
      )
    },
  )
}
