import type { Request } from '../backend.ts'
import { listTexts } from './entailment.ts'
import { isForeignText, type WordKnowledge } from './foreign-text.ts'
import type { Language } from './language.ts'

const FOREIGN_TEXT = 'the text is not in English, the only language that the model knows'
const FOREIGN_QUESTION = 'a question is not in English, the only language that the model knows'

/**
 * Makes the function that gives a request's doubt, if the model cannot read its language. A model's files do not name its
 * languages, so its vocabulary decides: one that is not mostly English doubts nothing.
 */
export async function loadLanguageCheck(language: Language): Promise<(request: Request) => string | undefined> {
  const { eld } = await import('eld/medium')
  const samples = language.sampleVocabulary()
  const englishSamples = samples.filter((sample) => eld.detect(sample).language === 'en')
  if (englishSamples.length <= samples.length / 2) return () => undefined

  const oneTokenLength = language.encode('a').length
  const knowledge: WordKnowledge = {
    scoreLanguages: (text) => eld.detect(text).getScores(),
    // Some vocabularies hold a word only with the space before it.
    knowsWord: (word) => language.encode(`a ${word}`).length <= oneTokenLength + 1,
  }
  return ({ state, questions }) => {
    if (isForeignText(listTexts(state), knowledge)) return FOREIGN_TEXT
    const hasForeignQuestion = Object.values(questions).some(({ instructions }) =>
      isForeignText([instructions], knowledge),
    )
    return hasForeignQuestion ? FOREIGN_QUESTION : undefined
  }
}
