const SIGN = '[$€£¥₹]|\\b(?:usd|eur|gbp|chf|cad|aud|jpy|inr)'
const NAME = '[$€£¥₹]|(?:usd|eur|gbp|chf|cad|aud|jpy|inr|dollars?|euros?|pounds?|bucks)\\b'
const FIGURE = String.raw`(?<![\d.,])(\d{1,15}(?:[,.'’ \u00a0\u202f]\d{3}(?!\d)){0,5}(?:[.,]\d{1,8})?|\.\d{1,2})(?: ?(k|mm?|bn?|hundred|thousand|million|billion)\b)?`
const AMOUNT = `(?:${SIGN}) ?${FIGURE}|${FIGURE} ?(?:${NAME})`
const SCALES: Record<string, number> = { k: 1e3, m: 1e6, b: 1e9, h: 100, t: 1e3 }

/** The largest sum of money in a text, in whatever currency. Where a mark could be decimal or not, the larger reading. */
export function largestAmount(text: string): number | undefined {
  let largest: number | undefined
  for (const match of text.matchAll(new RegExp(AMOUNT, 'gi'))) {
    const [figure = '', scale = ''] = match[1] === undefined ? match.slice(3) : match.slice(1)
    const [, whole = '', cents = '0'] = /^(.*?)(?:[.,](\d{1,2}|\d{4,}))?$/.exec(figure) ?? []
    const value = Number(`${whole.replace(/\D/g, '')}.${cents}`) * (SCALES[scale.charAt(0).toLowerCase()] ?? 1)
    largest = Math.max(largest ?? 0, value)
  }
  return largest
}
