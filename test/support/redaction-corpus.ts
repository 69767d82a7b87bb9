import { readFileSync } from 'node:fs'

// A corpus has one case a line. `⏎` is a line break, and `record ` starts a JSON record. A slot such as `«token»` takes
// a fake credential, so that no file holds anything that a scanner would take for real.

const LETTERS = 'abcdefghijklmnopqrstuvwxyz'
const DIGITS = '0123456789'
const WORDS = ['swordfish', 'marmalade', 'Tangerine', 'bluewhale', 'letmein', 'sunshine', 'dragonfly']

function makeFakes(seed) {
  let state = seed
  const pick = (choices) => {
    state = (state * 48271) % 2147483647
    return choices[state % choices.length]
  }
  const draw = (alphabet, length) => Array.from({ length }, () => pick(alphabet)).join('')
  const alphanumeric = LETTERS + LETTERS.toUpperCase() + DIGITS
  const passwords = [
    () => pick(WORDS) + draw(DIGITS, 2),
    () => `${pick(WORDS)}${draw(DIGITS, 4)}!`,
    () => `${draw(alphanumeric, 4)}${pick('#@!%*_-')}${draw(DIGITS, 1)}${draw(alphanumeric, 6)}`,
  ]
  return {
    word: () => pick(WORDS),
    digits: () => draw('23456789', 6),
    hex: () => draw('0123456789abcdef', 32),
    token: () => draw(alphanumeric, 32),
    password: () => pick(passwords)(),
  }
}

/** Each case's template, its text or record, and the fakes that were put in it. */
export function readCorpus(name, seed = 1) {
  const fakes = makeFakes(seed)
  const templates = readFileSync(`test/data/redaction/${name}.txt`, 'utf8').trimEnd().split('\n')
  return templates.map((template) => {
    const secrets = []
    const text = template.replaceAll('⏎', '\n').replace(/«(\w+)»/g, (_, slot) => {
      secrets.push(fakes[slot]())
      return secrets.at(-1)
    })
    return { template, secrets, value: text.startsWith('record ') ? JSON.parse(text.slice('record '.length)) : text }
  })
}

/** The secrets of which six characters in a row are left. */
export function findLeaks(redacted, secrets) {
  const text = JSON.stringify(redacted)
  return secrets.filter((secret) =>
    [...secret.slice(5)].some((_, start) => text.includes(secret.slice(start, start + 6))),
  )
}
