import { type Finder, findMatches } from './finder.ts'

/** Redacted only when a policy names the kind. */
export const PERSONAL_DATA: Finder[] = [
  {
    kind: 'email',
    find: findMatches(() => /(?<![\p{L}\d._%+-])[\p{L}\d._%+-]{1,256}@(?:[\p{L}\d-]{1,63}\.){1,8}\p{L}{2,24}/gu),
  },
  {
    kind: 'card',
    find: findMatches(
      () => /(?<![\d.])[2-6]\d{3}(?:\d{9,15}|(?:[ -]\d{4}){3}|[ -]\d{6}[ -]\d{4,5})(?!\d)/g,
      passesLuhn,
    ),
  },
  {
    kind: 'phone',
    find: findMatches(
      () =>
        /(?<![\w.+-])(?:\+\d(?:[ .()-]{0,2}\d){7,14}|\(?0\d(?:[ .()-]{0,2}\d){8,10}|(?:1[ .-])?(?:\(\d{3}\) ?|\d{3}[ .-])\d{3}[ .-]\d{4})(?!\d)/g,
      (match) => !/^\d\d[.-]\d\d[.-]\d{4} /.test(match),
    ),
  },
]

function passesLuhn(number: string): boolean {
  const digits = [...number.replace(/\D/g, '')].reverse().map(Number)
  const weighed = digits.map((digit, index) => (index % 2 === 0 ? digit : digit * 2 - (digit > 4 ? 9 : 0)))
  return weighed.reduce((sum, digit) => sum + digit) % 10 === 0
}
