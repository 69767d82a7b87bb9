import { type Command, Help } from 'commander'

/** Starts a command's help with these groups of its flags. The other flags keep their groups, and follow. */
export function leadHelpWith(command: Command, groups: Record<string, string[]>): void {
  const leading = Object.entries(groups).flatMap(([heading, names]) =>
    names.flatMap((name) => command.options.find(({ long }) => long === name)?.helpGroup(heading) ?? []),
  )
  const standard = new Help()
  command.configureHelp({
    visibleOptions: (shown) => [...new Set([...leading, ...standard.visibleOptions(shown)])],
    groupItems: (_, visible, groupOf) => standard.groupItems(visible, visible, groupOf),
  })
}
