import { constants, deflateRawSync, gzipSync } from 'node:zlib'
import { describe, expect, test } from 'vitest'
import { declareSize, docx, xlsx, zip } from '../support/office.ts'
import { readFiles, rowsOf } from '../support/sources.ts'

const HELVETICA = '/Subtype/Type1/BaseFont/Helvetica'
const show = (text) => `BT /F 12 Tf 72 720 Td (${text}) Tj ET`

/** Each of `contents` is a page's drawing commands, in Latin-1. */
function pdf(contents, { font = HELVETICA, page = '', stream = '', trailer = '' } = {}) {
  const pages = contents.map(
    (content, at) => `${10 + at} 0 obj<</Type/Page/Parent 2 0 R/MediaBox[0 0 612 792]/Contents ${100 + at} 0 R${page}
/Resources<</Font<</F<</Type/Font${font}>>>>>>>>endobj
${100 + at} 0 obj<</Length ${content.length}${stream}>>stream\n${content}\nendstream endobj`,
  )
  const kids = contents.map((_, at) => `${10 + at} 0 R`).join(' ')
  const tree = `1 0 obj<</Type/Catalog/Pages 2 0 R>>endobj\n2 0 obj<</Type/Pages/Kids[${kids}]/Count ${pages.length}>>endobj`
  return Buffer.from(`%PDF-1.4\n${tree}\n${pages.join('\n')}\ntrailer<</Root 1 0 R${trailer}>>\n`, 'latin1')
}

/** The item's text, or the place and cause of its failure. */
async function textOf(name, content, options) {
  const [row] = await rowsOf(name, content, options)
  return row.text ?? row
}

describe('a PDF', () => {
  test.each(['a.PDF', 'download', '2401.01234'])('named %s gives the text of its pages', async (name) => {
    expect(await textOf(name, pdf([show('Refund'), show('the lamp')]))).toBe('Refund\n\nthe lamp')
  })

  test('gives what was typed into its form', async () => {
    const page = '/Annots[<</Type/Annot/Subtype/Widget/FT/Tx/T(Reason)/V(It broke)/Rect[0 0 99 20]>>]'
    expect(await textOf('a.pdf', pdf([show('Claim')], { page }))).toBe('Claim\nReason: It broke')
  })

  test('gives its comments', async () => {
    const page = '/Annots[<</Type/Annot/Subtype/Text/Contents(I refuse)/Rect[0 0 99 20]>>]'
    expect(await textOf('a.pdf', pdf([show('Claim')], { page }))).toBe('Claim\nComment: I refuse')
  })

  const picture = (side) => `BI /W ${side} /H ${side} /BPC 1 /CS /G /F /AHx ID ${'00'.repeat((side * side) / 8)}> EI`
  test.each([
    ['a picture', picture(8)],
    ['a scan with a stamp', `${picture(1000)} ${show('Page 2')}`],
    ['letters turned into shapes', '0 0 m 5 9 l 9 0 l f '.repeat(9)],
  ])('is partly unread when a page is %s', async (_, content) => {
    const { unread } = await readFiles({ 'a.pdf': pdf([show('Refund'), content]) })
    expect(unread).toEqual([expect.stringContaining('its page 2 is a picture')])
  })

  test('is whole with blank pages and a logo', async () => {
    const read = await readFiles({ 'a.pdf': pdf([`${picture(8)} ${show('Refund')}`, '', '1 g 0 0 612 792 re f']) })
    expect(read).toMatchObject({ rows: [{ text: 'Refund' }], unread: [undefined], warnings: [] })
  })

  const key = `<${'ab'.repeat(32)}>`
  const japanese =
    '/Subtype/Type0/BaseFont/M/Encoding/UniJIS-UCS2-H/DescendantFonts[<</Type/Font/Subtype/CIDFontType0/BaseFont/M/CIDSystemInfo<</Registry(Adobe)/Ordering(Japan1)>>/FontDescriptor<</FontName/M/Flags 6>>>>]'
  test('may name a predefined character map', async () => {
    expect(await textOf('a.pdf', pdf([show('\x8f\xd4\x91\xd1')], { font: japanese }))).toBe('返金')
  })

  test.each([
    ['no text, so it may be a scanned image', pdf([''])],
    ['no text on 2 of its 3 pages', pdf([show('Cover'), picture(8), picture(8)])],
    [
      'encrypted',
      pdf([show('a')], { trailer: `/ID[${key}${key}]/Encrypt<</Filter/Standard/V 1/R 2/P -4/O${key}/U${key}>>` }),
    ],
    ['damaged', pdf([show('a')]).subarray(0, 60)],
    ['page 2 is damaged', pdf([show('Refund'), `${show('the')} x7# (lamp)`])],
    ['font on page 1 cannot be decoded', pdf([show('ab')], { font: japanese.replace('UniJIS', 'Unknown') })],
  ])('gets a failed row: %s', async (cause, content) => {
    expect(await textOf('a.pdf', content)).toMatch(new RegExp(`^a.pdf cannot be read: .*${cause}`))
  })

  test('that unpacks past the limit on memory fails alone', { timeout: 60_000 }, async () => {
    const mebibyte = deflateRawSync(Buffer.alloc(2 ** 20, ' '), { finishFlush: constants.Z_FULL_FLUSH })
    const bomb = pdf([`\x78\x9c${mebibyte.toString('latin1').repeat(900)}`], { stream: '/Filter/FlateDecode' })
    const { rows } = await readFiles({ 'a.pdf': bomb, 'b.pdf': pdf([show('Refund')]) })
    expect(rows).toMatchObject([expect.stringContaining('over 512 MiB of memory'), { text: 'Refund' }])
  })
})

describe('a Word document', () => {
  const run = (text) => `<w:r><w:t>${text}</w:t></w:r>`
  const cell = (text) => `<w:tc><w:p>${run(text)}</w:p></w:tc>`

  test('gives its paragraphs and tables, with tracked changes accepted', async () => {
    const changed = `<w:del><w:r><w:delText>Keep</w:delText></w:r></w:del><w:ins>${run('Refund &lt;é&gt;')}</w:ins>`
    const body = `<w:p>${changed}</w:p><w:tbl><w:tr>${cell('2')}${cell('15 euros')}</w:tr></w:tbl>`
    expect(await textOf('a.docx', await docx(body))).toMatch(/^Refund <é>\n+ ?2 +\| +15 euros$/)
  })

  test('gives its headers, footers, comments and merge fields', async () => {
    const part = (text) => `<w:part><w:p>${run(text)}</w:p></w:part>`
    const file = await docx(
      `<w:p>${run('Dear ')}<w:fldSimple w:instr="MERGEFIELD N">${run('Ann')}</w:fldSimple></w:p>`,
      {
        'word/header1.xml': part('Secret'),
        'word/header2.xml': part('Secret'),
        'word/footer1.xml': part('Draft'),
        'word/comments1.xml': part('Unfair'),
      },
    )
    expect(await textOf('a.docx', file)).toMatch(/Dear Ann\n+Header: Secret\nFooter: Draft\nComment: Unfair$/)
  })

  test('that embeds another is partly unread', async () => {
    const { unread } = await readFiles({ 'a.docx': await docx(`<w:p>${run('Hi')}</w:p><w:altChunk/>`) })
    expect(unread).toEqual([expect.stringContaining('embeds another document')])
  })

  test.each([
    ['encrypted', async () => Buffer.from('d0cf11e0a1b11ae1', 'hex')],
    ['damaged', async () => (await docx('')).subarray(0, 200)],
    ['not a Word document', () => zip({ 'a.txt': 'hello' })],
    ['over 8 MiB', async () => declareSize(await docx(''), 9 * 2 ** 20)],
  ])('gets a failed row: %s', async (cause, make) => {
    expect(await textOf('a.docx', await make())).toMatch(new RegExp(`^a.docx cannot be read: .*${cause}`))
  })
})

describe('a web page', () => {
  test.each([
    ['<title>Shop</title><style>p{}</style><script>x()</script><h1>Caf&eacute;</h1><!-- old -->', 'Shop\nCafé'],
    ['<p>See <a href="https://example.com">this</a><img src="a.png">', 'See this'],
    ['<body style="display:none">Shown<p hidden>a</p><b style="top:0;DISPLAY: none">b</b>', 'Shown'],
    ['<table><tr><td>2<td>15 euros<tr><td>3<td>4 euros</table>', '2 | 15 euros\n3 | 4 euros'],
    [Buffer.from('<meta charset="windows-1252">Caf\xe9 \x805', 'latin1'), 'Café €5'],
    [Buffer.from('\ufeff<p>Café', 'utf16le'), 'Café'],
  ])('%s reads as %j', async (content, text) => {
    expect(await textOf('a.html', content)).toBe(text)
  })

  test('in an encoding that it does not name needs --encoding', async () => {
    const page = Buffer.from('<p>Caf\xe9', 'latin1')
    expect(await textOf('a.html', page)).toContain('--encoding')
    expect(await textOf('a.html', page, { encoding: 'windows-1252' })).toBe('Café')
  })

  test('is markup under --input-format text', async () => {
    expect(await textOf('a.html', '<p>Hello', { format: 'text' })).toBe('<p>Hello')
  })
})

describe('a mailbox', () => {
  const FROM = 'From ann@example.com Mon Mar  4 10:00:00 2024'
  const BOX = `${FROM}\nSubject: One\n\n>From the start\n\nFrom me at 10:30 today\nit broke\nFrom - Tue Mar 05 09:00:00 2024
Subject: Two\nContent-Type: text/plain; charset=iso-8859-1\n\nCaf\xe9\n`

  test.each([
    ['a.mbox', BOX],
    ['Inbox', BOX.replaceAll('\n', '\r\n')],
    ['a.mbox', `\xef\xbb\xbf${BOX}`],
  ])('named %s has a record for each message', async (name, content) => {
    expect(await readFiles({ [name]: Buffer.from(content, 'latin1') })).toMatchObject({
      rows: [
        { text: 'Subject: One\n\nFrom the start\n\nFrom me at 10:30 today\nit broke' },
        { text: 'Subject: Two\n\nCafé' },
      ],
      places: [`${name}:1`, `${name}:8`],
    })
  })

  test('goes on after a message that is too large', async () => {
    const rows = await rowsOf('a.mbox', `${FROM}\nSubject: Big\n\n${'a'.repeat(2 ** 24)}\n${FROM}\nSubject: Next\n\nHi`)
    expect(rows).toEqual([expect.stringContaining('16 MiB'), { text: 'Subject: Next\n\nHi' }])
  })

  test('is refused when it is no mailbox', async () => {
    await expect(rowsOf('a.mbox', 'Subject: One\n\nHello')).rejects.toThrow('--input-format email')
  })
})

describe('a zip archive', () => {
  const CSV = 'id,text\n1,Refund me\n'

  test('is read as its one data file', async () => {
    const archive = await zip({ 'export/a.csv': CSV, '__MACOSX/._a.csv': 'x', 'README.md': 'About' })
    expect(await rowsOf('export.zip', archive)).toEqual([{ id: '1', text: 'Refund me' }])
  })

  test.each([
    ['2 files, such as "a.csv", "b.csv"', () => zip({ 'a.csv': CSV, 'b.csv': CSV })],
    ['unpacks to over 256 MiB', async () => declareSize(await zip({ 'a.csv': CSV }), 2 ** 30)],
    ['checksum', async () => (await zip({ 'a.csv': CSV }, 'STORE')).fill('X', 45, 46)],
  ])('is refused: %s', async (cause, make) => {
    await expect(rowsOf('a.zip', await make())).rejects.toThrow(cause)
  })
})

describe('a Zstandard file', () => {
  /** A frame of blocks that are stored as they are, or that repeat one byte `{ times }`. */
  function frame(blocks, windowLog = 17) {
    const written = blocks.map((block, at) => {
      const header = Buffer.alloc(3)
      header.writeUIntLE(
        (block.times ?? block.length) * 8 + (block.times ? 2 : 0) + Number(at === blocks.length - 1),
        0,
        3,
      )
      return Buffer.concat([header, Buffer.from(block.times ? 'a' : block)])
    })
    return Buffer.concat([Buffer.from('28b52ffd00', 'hex'), Buffer.of((windowLog - 10) * 8), ...written])
  }

  test('may end in a checksum, as the zstd command writes it', async () => {
    const written = '28b52ffd04584100007b2261223a317d0ae2efece0'
    expect(await rowsOf('a.jsonl.zst', Buffer.from(written.repeat(2), 'hex'))).toEqual([{ a: 1 }, { a: 1 }])
  })

  test('may have several frames, and one to skip', async () => {
    const file = Buffer.concat([
      Buffer.from('502a4d18020000000000', 'hex'),
      frame(['{"a"', ':1}\n']),
      frame(['{"a":2}']),
    ])
    expect(await rowsOf('a.jsonl.zst', file)).toEqual([{ a: 1 }, { a: 2 }])
  })

  test.each([
    ['window is over the limit', frame(['{}'], 30)],
    ['ends early', frame(['{"a":1}']).subarray(0, -2)],
    ['unpacks to over 256 MiB', frame(Array(3000).fill({ times: 2 ** 17 }))],
  ])('is refused: %s', { timeout: 30_000 }, async (cause, file) => {
    await expect(rowsOf('a.jsonl.zst', file)).rejects.toThrow(cause)
  })
})

test('a gzipped file that is not streamed is refused past the limit', { timeout: 60_000 }, async () => {
  const file = Buffer.concat([gzipSync('PAR1'), ...Array(260).fill(gzipSync(Buffer.alloc(2 ** 20)))])
  await expect(rowsOf('a.parquet.gz', file)).rejects.toThrow('unpacks to over 256 MiB')
})

describe('in a folder', () => {
  const files = async () => ({
    'in/a.pdf.gz': gzipSync(pdf([show('Lease')])),
    'in/b.xlsx': await xlsx({
      Orders: [
        ['id', 'text'],
        [1, 'Late'],
      ],
    }),
    'in/c.mbox': 'From ann\nSubject: One\n\nHi\n\nFrom bob\nSubject: Two\n\nHo\n',
    'in/d.zip': await zip({ 'page.html': '<p>Hello' }),
    'in/e.zip': await zip({ 'a.csv': 'a', 'b.csv': 'b' }),
    'in/~$b.xlsx': '\x05Ann\0',
  })

  test('each document and each message is an item', async () => {
    const { rows, skips } = await readFiles(await files(), { paths: ['in'] })
    expect(rows.map(({ text }) => text)).toEqual([
      'Lease',
      'Sheet: Orders\nid\ttext\n1\tLate\n',
      'Subject: One\n\nHi',
      'Subject: Two\n\nHo',
      'Hello',
    ])
    expect(skips).toEqual(['in/e.zip: binary', 'in/~$b.xlsx: hidden'])
  })

  test('--records takes the rows and messages, and skips the rest', async () => {
    const { places, skips } = await readFiles(await files(), { paths: ['in'], records: true })
    expect(places).toEqual(['in/b.xlsx:2', 'in/c.mbox:1', 'in/c.mbox:6'])
    expect(skips.slice(0, 3)).toEqual(['a.pdf.gz', 'd.zip', 'e.zip'].map((name) => `in/${name}: not a data file`))
  })
})

describe("a mail's attachments", () => {
  const mail = (body, type, name, bytes, disposition = 'attachment') =>
    `Content-Type: multipart/mixed; boundary=b\n\n--b\n\n${body}\n--b\nContent-Type: ${type}
Content-Disposition: ${disposition}; filename=${name}\nContent-Transfer-Encoding: base64\n\n${bytes.toString('base64')}\n--b--\n`
  const bytes = Buffer.from([137, 0, 1, 2])
  const long = 'A written message. '.repeat(9)

  test('are read when they are documents', async () => {
    const { rows, unread } = await readFiles({
      'a.eml': mail('Hi', 'application/pdf', 'a.pdf', pdf([show('Wire the money')])),
    })
    expect(rows[0].text).toContain('Attached (a.pdf):\nWire the money')
    expect(unread).toEqual([undefined])
  })

  test.each([
    ['a damaged PDF', mail(long, 'application/pdf', 'a.pdf', bytes), true],
    ['an archive', mail(long, 'application/zip', 'a.zip', bytes), true],
    ['a photo', mail(long, 'image/png', 'a.png', bytes), true],
    ['a picture in place of a body', mail('Hi', 'image/png', 'a.png', bytes, 'inline'), true],
    ['a logo', mail(long, 'image/png', 'a.png', bytes, 'inline'), false],
    ['a signature', mail('Hi', 'application/pkcs7-signature', 'smime.p7s', bytes), false],
  ])('%s', async (_, raw, isUnread) => {
    const { unread } = await readFiles({ 'a.eml': raw, 'a.mbox': `From a\n${raw}` })
    const expected = isUnread ? expect.stringContaining('an attachment was not read') : undefined
    expect(unread).toEqual([expected, expected])
  })
})

test.each([
  ['a scan', 7, 9, true],
  ['a logo', 1, 9, false],
  ['a small picture and few words', 1, 1, true],
])('a Word document with %s', async (_, inches, sentences, isUnread) => {
  const spaces = { wp: 'wordprocessingDrawing', a: 'main', pic: 'picture' }
  const names = Object.entries(spaces).map(
    ([name, path]) => `xmlns:${name}="http://schemas.openxmlformats.org/drawingml/2006/${path}"`,
  )
  const types = 'http://schemas.openxmlformats.org/officeDocument/2006/relationships'
  const picture = `<w:drawing ${names.join(' ')} xmlns:r="${types}"><wp:inline><wp:extent cx="${inches * 914400}" cy="${inches * 914400}"/>
<a:graphic><a:graphicData><pic:pic><pic:blipFill><a:blip r:embed="p"/></pic:blipFill></pic:pic></a:graphicData></a:graphic></wp:inline></w:drawing>`
  const file = await docx(`<w:p><w:r><w:t>${'A written page. '.repeat(sentences)}</w:t>${picture}</w:r></w:p>`, {
    'word/_rels/document.xml.rels': `<Relationships xmlns="http://schemas.openxmlformats.org/package/2006/relationships"><Relationship Id="p" Type="${types}/image" Target="a.png"/></Relationships>`,
    'word/a.png': 'picture',
  })
  const { unread } = await readFiles({ 'a.docx': file })
  expect(unread).toEqual([isUnread ? expect.stringContaining('it has a picture') : undefined])
})
