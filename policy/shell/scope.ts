import { changeFolder } from './paths.ts'
import { type Arg, type Command, literal, UNKNOWN } from './types.ts'

/** A shell's folder and variables. Every command is taken to run and to succeed. */
export class ShellScope {
  private readonly variables = new Map<string, Arg[]>()
  private readonly earlier: (string | undefined)[] = []

  constructor(
    public cwd: string | undefined,
    private readonly outer?: ShellScope,
  ) {}

  /** A subshell: it sees these variables, and what it changes stays inside it. */
  child(cwd = this.cwd): ShellScope {
    return new ShellScope(cwd, this)
  }

  get(name: string): Arg[] | undefined {
    if (name === 'PWD') return [this.cwd ? literal(this.cwd) : UNKNOWN]
    return this.variables.get(name) ?? this.outer?.get(name)
  }

  set(name: string, values: Arg[]): this {
    this.variables.set(name, values)
    return this
  }

  setParameters(parameters: Arg[] = []): this {
    for (const [index, parameter] of parameters.slice(0, 9).entries()) this.set(String(index + 1), [parameter])
    return parameters.length > 0 ? this.set('@', parameters).set('*', parameters) : this
  }

  /** Follows the built-in commands that change a shell. */
  applyBuiltin({ name, operands, stdin }: Command): void {
    const [first] = operands
    if (name === 'popd' || (name === 'cd' && first?.text === '-')) {
      this.cwd = this.earlier.pop()
    } else if (name === 'cd' || name === 'pushd') {
      this.earlier.push(this.cwd)
      this.cwd = changeFolder(first ?? this.get('HOME')?.[0] ?? UNKNOWN, this.cwd)
    } else if (name === 'read') {
      const lines = stdin.values.length > 0 && operands.length === 1 ? stdin.values.slice(0, 64) : [UNKNOWN]
      for (const { text } of operands) this.set(text, lines)
    } else if (name === 'unset') {
      for (const { text } of operands) this.set(text, [literal('')])
    }
  }
}
