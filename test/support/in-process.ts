import { Readable, Writable } from 'node:stream'
import { BOUNCER } from '../../cli/commands.ts'
import { runCommand } from '../../cli/program.ts'

let busy = false

/** A process has one folder and one environment, so it runs one command at a time. */
export const isFree = () => !busy

/** Runs a command as a process of its own would, without the second that one takes to load. */
export async function inProcess(args, { cwd, env, input = '' }) {
  const output = { stdout: '', stderr: '' }
  const sink = (name) =>
    new Writable({
      write(chunk, _, done) {
        output[name] += chunk
        done()
      },
    })
  const stdin = Readable.from([Buffer.from(input)])
  const surroundings = { openStdin: () => stdin, stdout: sink('stdout'), stderr: sink('stderr'), env: process.env, cwd }
  // The code below the commands still finds relative paths, keys and a source named "-" through the process.
  const before = {
    cwd: process.cwd(),
    env: { ...process.env },
    stdin: Object.getOwnPropertyDescriptor(process, 'stdin'),
  }
  busy = true
  try {
    process.chdir(cwd)
    setEnv(env)
    Object.defineProperty(process, 'stdin', { value: stdin })
    return { code: await runCommand(BOUNCER, args, surroundings), ...output }
  } finally {
    Object.defineProperty(process, 'stdin', before.stdin)
    setEnv(before.env)
    process.chdir(before.cwd)
    busy = false
  }
}

function setEnv(env) {
  for (const name of Object.keys(process.env)) if (env[name] === undefined) delete process.env[name]
  for (const [name, value] of Object.entries(env)) if (value !== undefined) process.env[name] = value
}
