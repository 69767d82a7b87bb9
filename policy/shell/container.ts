import { getFlagValues, hasFlag } from './arguments.ts'
import { relativeTo, resolvePath } from './paths.ts'
import { type Arg, type Command, type Flag, literal, type Place } from './types.ts'

/** A new container: its working folder, and where one of its paths is on this machine. */
export interface Container {
  cwd: string
  toHost(path: string): string
  /** It is given no variable but those that the line spells out. */
  hasBareEnvironment: boolean
}

const VOLUMES = '/var/lib/docker/volumes'

/** Reads the mounts of `docker run`. A path under none of them goes with the container, so it counts as temporary. */
export function readContainer(flags: Flag[], cwd: string | undefined, { temp }: Place): Container {
  const values = (...names: string[]): string[] => getFlagValues(flags, names).map(({ text }) => text)
  const mounts = [
    ...values('-v', '--volume').map((text) => text.split(':')),
    ...values('--mount').map((text) =>
      [/(?:^|,)(?:source|src)=([^,]+)/, /(?:^|,)(?:target|dst|destination)=([^,]+)/].map((key) => key.exec(text)?.[1]),
    ),
  ]
    .flatMap(([from, to]) => (from && to ? [{ from, to: resolvePath(literal(to), '/') }] : []))
    .sort((a, b) => b.to.length - a.to.length)
  return {
    cwd: values('-w', '--workdir')[0] ?? '/workdir',
    hasBareEnvironment:
      !hasFlag(flags, ['--env-file', '--env-host', '--secret']) &&
      getFlagValues(flags, ['-e', '--env']).every(({ text, known }) => known && text.includes('=')),
    toHost(path) {
      for (const { from, to } of mounts) {
        const rest = relativeTo(path, to)
        if (rest !== undefined) return (/^[./$]/.test(from) ? resolvePath(literal(from), cwd) : VOLUMES) + rest
      }
      return `${temp}/tmp.XXXXXX${path}`
    },
  }
}

/** Rewrites the folder and files of a command in a container as this machine's. */
export function moveToHost(command: Command, { toHost }: Container): void {
  const { cwd } = command
  const move = (arg: Arg): Arg => ({ ...arg, text: toHost(resolvePath(arg, cwd)) })
  command.paths = command.paths.map(move)
  command.writes = command.writes.map(move)
  command.cwd = cwd && toHost(cwd)
}
