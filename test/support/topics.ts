import { drawNumber } from '../../engine/cascade/order.ts'

const pick = (count, key) => Math.floor(count * drawNumber(0, key))
const toWord = (prefix, n) => `${prefix}${[...String(n)].map((digit) => 'bcdfgklmnp'[digit]).join('a')}`

/**
 * Made-up texts of filler and two words from their topic's vocabulary, so that a learner needs many examples.
 * Each row's `topic` is 0, 1 or 2. Another `language` has no word in common with this one.
 */
export const createTopicRows = (count, { from = 0, language = '' } = {}) =>
  Array.from({ length: count }, (_, at) => {
    const n = from + at
    const topic = pick(3, `topic ${n}`)
    const filler = [0, 1, 2, 3].map((place) => toWord('o', pick(300, `filler ${n} ${place}`)))
    const clues = [0, 1].map((place) =>
      toWord(`${language}u`, pick(1e6, `${language} ${topic} ${pick(12, `clue ${n} ${place}`)}`)),
    )
    return { id: `r${n}`, text: [...filler, ...clues].join(' '), topic }
  })
