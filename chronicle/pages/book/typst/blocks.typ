// Sets the runs and blocks of model.py.

#import "style.typ": *

#let marks = (
  em: emph,
  strong: strong,
  struck: body => text(fill: quiet, strike(stroke: 0.3pt, body)),
  underline: underline.with(stroke: 0.4pt, offset: 0.15em),
  code: text.with(font: "DejaVu Sans Mono", size: 0.78em, hyphenate: false),
  small: text.with(size: 0.92em),
  sup: super,
  sub: sub,
  phrase: capitals,
  kicker: kicker,
  speaker: body => text(fill: quiet, kicker(body)),
)

#let set-runs(runs) = for run in runs {
  let body = text(breakable(run.text))
  let is-a-part = "speaker" in run.marks and "small" in run.marks // as whom a player speaks
  for mark in run.marks.rev() { body = marks.at(if is-a-part and mark == "speaker" { "em" } else { mark })(body) }
  if run.url != "" { body = link(run.url, body) }
  // The box keeps the mark for the index on the line of its word.
  if run.name != "" { [#box[#metadata(run.name)<name>]#sym.wj] }
  body
}

#let centred(body, ..options) = block(width: 100%, inset: (x: 1.5em), ..options, {
  set par(justify: false, first-line-indent: 0pt, linebreaks: "optimized")
  set text(hyphenate: false)
  align(center, body)
})

// Narrows a few centred lines until they are of about one length.
#let balanced(body) = layout(room => {
  let height(width) = measure(body, width: width).height
  let (width, least) = (room.width, height(room.width))
  if measure(body).width > width and least < 4 * line-height {
    while width > room.width / 2 and height(width * 0.94) <= least { width *= 0.94 }
  }
  block(width: width, body)
})

// A card's kind follows its name.
#let set-heading(it) = {
  let kinds = it.runs.filter(run => "kicker" in run.marks)
  let words = it.runs.filter(run => "kicker" not in run.marks)
  if words != () { words.first().text = words.first().text.trim(at: start) }
  let is-scene = it.value == "2" and kinds == ()
  let above = line-height * if is-scene { 1.9 } else { 1.4 }
  block(width: 100%, sticky: true, above: above, below: 0.7 * line-height, {
    set par(justify: false, first-line-indent: 0pt, leading: 0.45em)
    set text(hyphenate: false)
    heading(level: 2, outlined: false, bookmarked: false, {
      text(font: display, weight: 600, size: size * if is-scene { 1.34 } else { 1.2 }, set-runs(words))
      if kinds != () { h(0.8em, weak: true) + text(fill: quiet, set-runs(kinds)) }
    })
  })
}

// A picture is as wide as its place, unless it would be too tall, or have under 150 pixels to the inch.
#let set-picture(it) = layout(place => {
  let width = place.width
  if it.value in data.sizes {
    let (across, down) = data.sizes.at(it.value)
    width = calc.min(width, across / 150 * 1in, page-height * 0.6 * across / down)
  }
  let caption = it.runs.map(run => run.text).sum(default: "")
  align(center, image(it.value, width: width, alt: if caption != "" { caption }))
  if it.runs != () { centred(above: 0.7em, text(size: 0.92em, style: "italic", set-runs(it.runs))) }
})

#let set-plate(it) = {
  let title = it.runs.first()
  [#metadata(title.text)<plate>#metadata(title.name)<name>]
  image(it.value, width: 100%, alt: title.text)
}

#let set-text(it, follows-text, ending: none) = {
  let body = set-runs(it.runs) + ending
  if it.kind == "paragraph" {
    par(first-line-indent: (amount: if follows-text { 1.2em } else { 0pt }, all: true), body)
  } else if it.kind == "verse" {
    block(width: 100%, spacing: leading + 0.4 * line-height, par(justify: false, body))
  } else if it.kind == "speech" {
    block(width: 100%, spacing: leading + 0.25 * line-height, par(hanging-indent: 1.2em, body))
  } else if it.kind == "ritual" {
    centred(spacing: leading + 0.5 * line-height, balanced(body))
  } else if it.kind == "remark" {
    centred(spacing: leading + 0.4 * line-height, balanced(emph(body)))
  } else if it.kind == "label" {
    block(sticky: true, above: leading + 0.5 * line-height, below: leading, text(fill: quiet, body))
  } else if it.kind == "code" {
    block(spacing: line-height, text(size: 0.92em, raw(block: true, breakable(it.runs.first().text))))
  }
}

// A chapter's last page has at least this many characters, so that its closing line never stands there alone.
#let least-on-a-page = 200
// A longer paragraph would leave a hole if it went to the next page whole.
#let most-kept-whole = 600

#let letters-in(it) = {
  if it.kind in ("picture", "plate") { return least-on-a-page }
  it.runs.map(run => run.text.len()).sum(default: 0) + it.blocks.map(letters-in).sum(default: 0)
}

// The blocks from `kept-from` on stay on one page with the last, and `ending` is set as that one's last line.
#let set-blocks(blocks, in-list: false, follows: none, kept-from: none, ending: none) = {
  let above = follows
  for (number, it) in blocks.enumerate() {
    let is-last = number == blocks.len() - 1
    let is-kept = kept-from != none and number >= kept-from and not is-last
    set block(sticky: true) if is-kept or (above == "heading" and it.kind in ("remark", "ritual"))
    set text(dir: if it.right_to_left { rtl } else { ltr })
    let inner = if it.kind in ("quote", "aside") { set-blocks(it.blocks) }
    let apart = leading + 0.5 * line-height
    if it.kind == "heading" {
      set-heading(it)
    } else if it.kind == "rule" {
      block(width: 100%, spacing: 1.2 * line-height, sticky: true, align(center, star(0.7 * size)))
    } else if it.kind == "picture" {
      block(width: 100%, breakable: false, spacing: line-height, set-picture(it))
    } else if it.kind == "plate" {
      block(width: 100%, breakable: false, sticky: above == "heading", spacing: line-height, set-plate(it))
    } else if it.kind == "quote" {
      block(width: 100%, spacing: apart, inset: (x: 1.5em), text(size: 0.96 * size, inner))
    } else if it.kind == "aside" {
      let side = if it.right_to_left { "right" } else { "left" }
      block(width: 100%, spacing: apart, stroke: ((side): 0.5pt + faint), inset: ((side): 1.2em), outset: (y: 0.2em), inner)
    } else if it.kind == "table" {
      let cells = ()
      for row in it.blocks { for cell in row.blocks { cells.push(set-blocks(cell.blocks)) } }
      set text(size: 0.88 * size, number-type: "lining")
      set par(justify: false)
      let rules = (_, row) => (top: if row < 2 { 0.5pt } else { 0.25pt + faint }, bottom: 0.5pt)
      let columns = it.blocks.first().blocks.len()
      if it.value == "headed" { cells = (table.header(..cells.slice(0, columns)), ..cells.slice(columns)) }
      block(spacing: line-height, table(columns: columns, stroke: rules, inset: 0.45em, ..cells))
    } else if it.kind in ("bullets", "numbers", "notes") {
      let items = ()
      for item in it.blocks { items.push(set-blocks(item.blocks, in-list: true)) }
      let spacing = if in-list { leading } else { leading + 0.3 * line-height }
      if it.kind == "bullets" {
        block(width: 100%, spacing: spacing, list(..items))
      } else if it.kind == "numbers" {
        block(width: 100%, spacing: spacing, enum(start: int(it.value), ..items))
      } else {
        block(sticky: true, above: 1.5 * line-height, below: 0.8em, line(length: 25%, stroke: 0.4pt + faint))
        text(size: 0.88em, enum(..items))
      }
    } else if is-kept and it.kind == "paragraph" {
      block(width: 100%, set-text(it, above == "paragraph"))
    } else {
      set-text(it, above == "paragraph", ending: if is-last { ending })
    }
    above = it.kind
  }
}

// A short close goes to a new page only with some of what leads up to it. After a long paragraph it is set as that
// paragraph's last line, which Typst never leaves alone.
#let set-chapter(blocks) = {
  let (first, letters) = (blocks.len() - 1, letters-in(blocks.last()))
  while first > 0 and letters < least-on-a-page {
    let before = blocks.at(first - 1)
    let is-long = letters-in(before) > most-kept-whole
    if is-long and before.kind in ("paragraph", "speech") {
      let apart = if blocks.at(first).kind == "paragraph" { 0pt } else { 0.5 * line-height }
      let close = set-blocks(blocks.slice(first), follows: before.kind)
      let hang = if before.kind == "speech" { -1.2em } else { 0pt }
      let ending = linebreak() + h(hang) + box(width: 100%, inset: (top: apart), close)
      return set-blocks(blocks.slice(0, first), ending: ending)
    }
    first -= 1
    letters += letters-in(before)
  }
  set-blocks(blocks, kept-from: first)
}
