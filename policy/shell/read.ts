import {
  type Assignment,
  forEachChild,
  type ParsedScript,
  parse,
  type Redirection,
  type Command as SimpleCommand,
  type SyntaxNode,
} from 'unbash'
import { once } from '../../util/once.ts'
import { type CommandContext, toCommand } from './command.ts'
import { type Container, moveToHost, readContainer } from './container.ts'
import { type Expander, expandParts, expandWord, joinArgs } from './expand.ts'
import { addNote, hasEscapedCmdQuotes, noteFlows, noteWords, type Overwrite } from './notes.ts'
import { predictOutput } from './output.ts'
import { resolvePath } from './paths.ts'
import { rewritePowerShell } from './powershell.ts'
import { ShellScope } from './scope.ts'
import {
  type Arg,
  type Command,
  type Condition,
  channel,
  literal,
  type Place,
  type Programs,
  type Script,
  UNKNOWN,
} from './types.ts'
import { findInnerCommands, guessInnerCommand } from './unwrap.ts'

/** The state in which a part of the line is read. */
interface Frame extends Omit<CommandContext, 'cwd'> {
  scope: ShellScope
  depth: number
  powershell: boolean
  inLoop?: boolean
  remote?: boolean
  condition?: Condition
  container?: Container
  escapedQuotes?: boolean
}

// Past any of these the rest of a line is left unread, and the line is not plain. Past the last, an unknown command
// with the note `unread` stands for the rest.
const MAX_DEPTH = 64
const MOST_OPEN_BRACKETS = 200
const MOST_CHARACTERS = 6 * 1024 * 1024
/** What a command or a word costs against that budget, besides its text. */
const OVERHEAD = { command: 256, word: 8 }

const MAX_LOOP_VALUES = 16
/** The kinds of syntax that a plain line may hold. */
const PLAIN_NODES = ['Script', 'Statement', 'AndOr', 'Pipeline', 'Command', 'Subshell', 'CompoundList']
const REMOTE_HOME = '/home/remote'

/**
 * Lists every command that a line would run, including those inside shells and wrappers. Nothing is run, and no file is
 * read.
 */
export function readShell(line: string, place: Place, programs: Programs, { powershell = false } = {}): Script {
  const script: Script = { commands: [], plain: !powershell }
  const functions = new Map<string, SyntaxNode>()
  const files = new Map<string, Arg[]>()
  /** The files that hold nothing but what the line put in them. */
  const ownFiles = new Set<string>()
  const overwrites: Overwrite[] = []
  const wrappers = new Set<Command>()
  let budget = MOST_CHARACTERS

  function spend(characters: number): boolean {
    budget -= characters
    if (budget < 0) script.plain = false
    return budget >= 0
  }

  function createExpander(frame: Frame): Expander {
    return {
      spend,
      variable: (name) => frame.scope.get(name),
      noteExpansion: () => {
        script.plain = false
      },
      substitute(inner: ParsedScript | undefined) {
        const stdout = channel()
        if (inner) walk(inner, { ...frame, stdout, scope: frame.scope.child() })
        return stdout
      },
    }
  }

  function readText(text: string, frame: Frame): void {
    const shallow = cutAtDeepNesting(text)
    if (shallow !== text) script.plain = false
    if (!spend(text.length)) return
    const escapedQuotes = frame.escapedQuotes || hasEscapedCmdQuotes(shallow)
    walk(parse(frame.powershell ? rewritePowerShell(shallow) : shallow), { ...frame, escapedQuotes })
  }

  function walk(node: SyntaxNode, outer: Frame): void {
    const frame = { ...outer, depth: outer.depth + 1 }
    const isIrregular =
      (node.type === 'Script' && node.errors?.length) || (node.type === 'Statement' && node.background)
    if (isIrregular || !PLAIN_NODES.includes(node.type) || frame.depth > MAX_DEPTH) script.plain = false
    if (frame.depth > MAX_DEPTH || !spend(OVERHEAD.word)) return

    if (node.type === 'Command') readSimpleCommand(node, frame)
    else if (node.type === 'Word') expandWord(node, createExpander(frame))
    else if (node.type === 'Function') functions.set(node.name.value, node.body)
    else if (node.type === 'Subshell') walk(node.body, { ...frame, scope: frame.scope.child() })
    else if (node.type === 'Redirected') walk(node.command, node.redirects.reduce(applyRedirect, frame))
    else if (node.type === 'Pipeline') readPipeline(node.commands, frame)
    else if (node.type === 'For') readLoop(node, frame)
    else if (node.type === 'AndOr') readChain(node, frame)
    else if (node.type === 'If') readBranches(node, frame)
    else forEachChild(node, (child) => walk(child, frame))
  }

  /** Reads a part of the line, and gives the condition that holds once it has succeeded. */
  function readCondition(node: SyntaxNode, frame: Frame): Condition | undefined {
    const before = script.commands.length
    walk(node, frame)
    const last = findLastPart(node)
    if (last.type === 'TestCommand') addCommand(listTestWords(last.expression, frame), frame)
    const command = script.commands.length > before ? script.commands.at(-1) : undefined
    const isNegated = last.type === 'Pipeline' && last.prefixes.some(({ type }) => type === 'Negation')
    return command && { command, succeeded: !isNegated, outer: command.condition }
  }

  /** Gives `[[ ! -f name ]]` as the words of `test`. Any other expression is left out. */
  function listTestWords(node: SyntaxNode, frame: Frame): Arg[] {
    const inner = node.type === 'TestNot' ? node.operand : node
    const words =
      inner.type === 'TestUnary' ? [literal(inner.operator), ...expandWord(inner.operand, createExpander(frame))] : []
    return [literal('test'), ...(inner === node ? [] : [literal('!')]), ...words]
  }

  function readChain({ commands, operators }: Extract<SyntaxNode, { type: 'AndOr' }>, frame: Frame): void {
    let { condition } = frame
    for (const [index, command] of commands.entries()) {
      const success = readCondition(command, { ...frame, condition })
      // After `a && b ||` or `a || b &&`, either command may have been the last to run.
      if (index > 0 && operators[index] !== operators[index - 1]) condition = frame.condition
      else if (success) condition = operators[index] === '&&' ? success : negate(success, condition)
    }
  }

  function readBranches(node: Extract<SyntaxNode, { type: 'If' }>, frame: Frame): void {
    let { condition } = frame
    for (const { clause, then } of [node, ...node.elif]) {
      const success = readCondition(clause, { ...frame, condition })
      walk(then, { ...frame, condition: success ?? condition })
      if (success && findLastPart(clause).type !== 'AndOr') condition = negate(success, condition)
    }
    if (node.else) walk(node.else, { ...frame, condition })
  }

  /** A short outer loop is read once for each value. In any other, the variable has all its values at once. */
  function readLoop({ name, wordlist, body }: Extract<SyntaxNode, { type: 'For' }>, frame: Frame): void {
    const values = wordlist?.flatMap((word) => expandWord(word, createExpander(frame))) ?? [UNKNOWN]
    const readsEachValue = !frame.inLoop && values.length > 0 && values.length <= MAX_LOOP_VALUES
    for (const turn of readsEachValue ? values.map((value) => [value]) : [values]) {
      frame.scope.set(name.value, turn)
      walk(body, { ...frame, inLoop: true })
    }
  }

  function readPipeline(commands: readonly SyntaxNode[], frame: Frame): void {
    let { stdin } = frame
    for (const [index, command] of commands.entries()) {
      const stdout = index === commands.length - 1 ? frame.stdout : channel()
      walk(command, { ...frame, stdin, stdout, scope: commands.length > 1 ? frame.scope.child() : frame.scope })
      stdin = stdout
    }
  }

  function readSimpleCommand({ name, prefix, args, redirects }: SimpleCommand, outer: Frame): void {
    const assign = (node: Assignment, scope: ShellScope): Arg => {
      const words = node.value.type === 'Word' ? [node.value] : node.value.elements
      const values = words.flatMap((word) => expandWord(word, createExpander(outer), { split: false }))
      scope.set(node.name, values)
      script.plain = false
      return joinArgs(literal(`${node.name}=`), values[0] ?? literal(''))
    }
    const words = [...(name ? [name] : []), ...args].flatMap((word) =>
      word.type === 'Word' ? expandWord(word, createExpander(outer)) : [assign(word, outer.scope)],
    )
    const own = name && prefix.length > 0 ? outer.scope.child() : outer.scope
    const environment = prefix.flatMap((each) => (each.type === 'Assignment' ? [assign(each, own).text] : []))
    const frame = redirects.reduce(applyRedirect, { ...outer, scope: own, environment })
    const body = functions.get(words[0]?.text ?? '')
    if (body) walk(body, { ...frame, scope: frame.scope.setParameters(words.slice(1)) })
    else addCommand(words, frame)
  }

  function applyRedirect(frame: Frame, node: Redirection): Frame {
    const shell = createExpander(frame)
    if (node.type === 'HereDoc') {
      script.plain = false
      const { parts, text } = node.body
      return { ...frame, stdin: channel(parts ? expandParts(parts, shell, { quoted: true }) : [literal(text)]) }
    }
    const targets = node.target ? expandWord(node.target, shell, { split: false }) : []
    const [target = UNKNOWN] = targets
    if (node.type === 'HereString') return { ...frame, stdin: { ...channel(targets), ...target.sources?.[0] } }
    if (node.descriptor?.type === 'FileDescriptorVariable') script.plain = false
    if (/&$/.test(node.operator) && /^(?:\d+|-)$/.test(target.text)) return frame
    const path = resolvePath(target, frame.scope.cwd)
    const substituted = target.text === UNKNOWN.text ? target.sources?.[0] : undefined
    if (node.operator === '<') return { ...frame, stdin: substituted ?? { ...channel(files.get(path)), file: target } }
    if (/^\/dev\/(?:stdout|stderr|tty)$/.test(path)) return frame

    const appends = node.operator.endsWith('>>')
    const isOwn = !appends || ownFiles.has(path)
    const words = [literal(appends ? '>>' : '>'), literal('--'), ...targets]
    const command = path === '/dev/null' ? undefined : addCommand(words, { ...frame, stdout: channel() })
    if (node.descriptor?.type === 'FileDescriptor' && node.descriptor.value !== 1) return frame
    const stdout = channel(appends ? files.get(path) : [])
    files.set(path, stdout.values)
    if (command) command.output = stdout
    if (command && isOwn) ownFiles.add(path)
    if (command && !appends) overwrites.push({ command, path, from: stdout })
    return { ...frame, stdout }
  }

  /** Notes a command whose files hold only text that the line spells out, and keeps track of those it changes. */
  function followFiles(command: Command): void {
    const resolve = (file: Arg): string => resolvePath(file, command.cwd)
    const { name, paths, writes, flags, stdin } = command
    if (name === 'tee' && flags.length === 0)
      for (const file of writes) overwrites.push({ command, path: resolve(file), from: stdin })
    if (ownFiles.size === 0) return
    for (const file of writes) ownFiles.delete(resolve(file))
    const isSpelledOut = (path: string): boolean => {
      const values = (ownFiles.has(path) && files.get(path)) || []
      return values.length > 0 && values.every(({ known }) => known)
    }
    if (!stdin.file && paths.length > 0 && paths.every((file) => isSpelledOut(resolve(file))) && !hasCondition())
      addNote(command, 'own-text')
  }

  /** A write behind a condition may not happen, and then the file keeps what it had. */
  const hasCondition = once(() => /\|\||\b(?:if|case)\s|(?:\btest|\[) +[-!]/.test(line))

  function addCommand(words: Arg[], frame: Frame): Command | undefined {
    const [first, ...rest] = words
    const size = words.reduce((sum, { text }) => sum + text.length + OVERHEAD.word, OVERHEAD.command)
    if (!first || !spend(size) || frame.depth > MAX_DEPTH) return undefined
    const { scope, stdin, stdout, environment } = frame
    const context = { cwd: scope.cwd, stdin, stdout, environment }
    const { command, read } = toCommand([first, ...rest], context, programs, frame)
    const { cwd } = command
    const fileText = (file: Arg): Arg[] | undefined => files.get(resolvePath(file, cwd))
    const inners = findInnerCommands(command, read, fileText)
    const written = first.text.includes('/') && fileText(first)
    if (written) inners.push({ script: written, parameters: rest })
    else if (inners.length === 0) inners.push(...guessInnerCommand(command, programs))
    if (first.text !== command.name || inners.length > 0) script.plain = false
    script.commands.push(Object.assign(command, { remote: frame.remote, condition: frame.condition }))
    scope.applyBuiltin(command)
    if (frame.container) moveToHost(command, frame.container)
    if (frame.container?.hasBareEnvironment) addNote(command, 'bare-environment')
    if (inners.length > 0) wrappers.add(command)
    if (frame.escapedQuotes && command.name === 'cmd') addNote(command, 'escaped-quotes')
    noteWords(command, read.program, programs)
    followFiles(command)

    const output = inners.length === 0 && !stdout.toAgent ? predictOutput(command, place, fileText).slice(0, 64) : []
    if (spend(output.reduce((sum, { text }) => sum + text.length, 0))) stdout.values.push(...output)
    const { remote, powershell = false } = read.program
    const started =
      command.name === 'docker' && command.operands[read.depth - 1]?.text === 'run' && !remote
        ? readContainer(command.flags.slice(0, read.inner?.flags), cwd, place)
        : undefined
    for (const inner of inners) {
      const remoteScope = new ShellScope(remote === 'host' ? REMOTE_HOME : started?.cwd).set('HOME', [
        literal(REMOTE_HOME),
      ])
      const next = {
        ...frame,
        powershell,
        depth: frame.depth + 1,
        remote: frame.remote || remote !== undefined,
        scope: remote || started ? remoteScope : scope.child(cwd),
        container: remote ? undefined : (started ?? frame.container),
      }
      if ('words' in inner)
        addCommand(inner.words, { ...next, environment: [...environment, ...(inner.environment ?? [])] })
      else {
        next.scope.setParameters(inner.parameters)
        // A script that came through standard input has used it up.
        const input = inner.script === stdin.values ? channel() : stdin
        readText(inner.script.map(({ text }) => text).join('\n'), { ...next, stdin: input })
      }
    }
    return command
  }

  const scope = new ShellScope(place.cwd).set('HOME', [literal(place.home)]).set('TMPDIR', [literal(place.temp)])
  scope.set('CLAUDE_PROJECT_DIR', [literal(place.project)])
  const stdout = { ...channel(), toAgent: true }
  readText(line, { scope, stdin: channel(), stdout, environment: [], depth: 0, powershell })
  noteFlows(script.commands, overwrites, wrappers)
  if (budget < 0) {
    const context = { cwd: place.cwd, stdin: channel(), stdout, environment: [] }
    const { command: rest } = toCommand([UNKNOWN], context, programs, { powershell })
    addNote(rest, 'unread')
    script.commands.push(rest)
  }
  return script
}

const negate = (success: Condition, outer?: Condition): Condition => ({
  ...success,
  succeeded: !success.succeeded,
  outer,
})

/** The part of a list whose exit status is the list's own. */
function findLastPart(node: SyntaxNode): SyntaxNode {
  if (node.type === 'Statement') return findLastPart(node.command)
  const last = node.type === 'CompoundList' && node.commands.at(-1)
  return last ? findLastPart(last) : node
}

/** Cuts a text where too many brackets are open, because the parser would scan to its end once for each of them. */
function cutAtDeepNesting(text: string): string {
  let open = 0
  for (let at = 0; at < text.length; at++) {
    const character = text.charAt(at)
    if ('([{'.includes(character) && ++open > MOST_OPEN_BRACKETS) return text.slice(0, at)
    if (')]}'.includes(character) && open > 0) open--
  }
  return text
}
