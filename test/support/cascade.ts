import { existsSync } from 'node:fs'
import { chatServer } from './chat-server.ts'
import { systemOne } from './system-one.ts'
import { workspace } from './workspace.ts'

/** A reasoning command that logs its input, and acts on words in the state. */
const SCRIPT = `
read -r line
printf '%s\\n' "$line" >> asked.jsonl
case "$line" in
  *HANG*) echo waiting >&2; sleep 600 & echo $! >> pids; wait ;;
  *CRASH*) echo 'no credit for sk-ant-api03-abcdefghijklmnopqrstuvwxyz0123' >&2; exit 3 ;;
  *FLOOD*) yes ;;
  *PROSE*) echo 'I think so' ;;
  *RANGE*) echo '{"answers": {"answer": 7}}' ;;
  *LINGER*) sleep 600 & echo $! >> pids; echo '{"answers": {"answer": true}}' ;;
  *YES*) printf 'Hm {x}\\n\`\`\`json\\n{"answers": {"answer": true}, "input_tokens": 900, "output_tokens": 9}\\n\`\`\`\\n' ;;
  *) echo '{"answers": {"answer": false}, "input_tokens": 900, "output_tokens": 9}' ;;
esac
`

export const rowsOf = (...texts) => texts.map((text, at) => ({ id: `i${at}`, text }))

export const completion = (answers, usage = { prompt_tokens: 1000, completion_tokens: 10 }) => ({
  body: { model: 'big-1', usage, choices: [{ message: { content: JSON.stringify({ answers }) } }] },
})

/** A workspace with a loopback judge, a reasoning command, and a chat reasoner that says yes to a state with YES. */
export async function cascading(files, reason = (prompt) => completion({ answer: prompt.includes('YES') })) {
  const space = workspace({ 'reason.sh': SCRIPT, ...files })
  const [server, chat] = [await systemOne(), await chatServer(reason)]
  const lines = (name) => (existsSync(space.path(name)) ? space.read(name).trim().split('\n') : [])
  const asking = ['--ask', 'Is it spam?', '--backend', server.backend]
  const command = (name, reasoning, ...rest) => [name, 'in.jsonl', ...asking, '--reasoning', reasoning, ...rest]
  return {
    ...space,
    server,
    chat,
    asking,
    lines,
    asked: () => lines('asked.jsonl').map((line) => JSON.parse(line)),
    byCommand: (name, ...rest) => command(name, 'sh reason.sh', ...rest),
    byChat: (name, ...rest) => command(name, `chat@${chat.url}`, ...rest),
  }
}
