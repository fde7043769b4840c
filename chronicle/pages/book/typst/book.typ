// The book, from cover to cover. A page's number is its place in the file, so odd pages lie on the right.

#import "style.typ": *
#import "blocks.typ": balanced, centred, set-blocks, set-chapter
#import "back.typ": listed, set-index, set-map, set-member

#let (language, ..region) = book.language.split("-")
#let margins = page-width - measure-width
#let bleed = data.bleed * 1mm

#set document(title: book.title, author: book.authors, date: none)
#set text(font: serif, size: size, lang: language, region: region.at(0, default: none), dir: ltr)
#set text(number-type: "old-style", top-edge: 0.66em, costs: (runt: 200%))
#set par(justify: true, leading: leading, spacing: leading)
#set par(justification-limits: (tracking: (min: -0.01em, max: 0.015em)))
#set strong(delta: 200)
#set list(marker: ([•], [–]), indent: 0.2em, body-indent: 0.6em, spacing: leading)
#set enum(body-indent: 0.6em, spacing: leading)
#show heading: it => it.body
#show heading: set text(size: size, weight: 400)

// The book's title stands over a left page, and the chapter's over a right one. An opening page has neither.
#let running-head = context {
  let number = here().page()
  let openings = query(heading.where(level: 1)).filter(it => it.location().page() <= number)
  if openings == () or openings.last().location().page() == number { return }
  let words = (if calc.even(number) { book.title } else { openings.last().body.text }).clusters()
  let shortened = words.slice(0, calc.min(words.len(), 52)).join() + if words.len() > 52 { "…" }
  align(center, text(size: 0.95 * size, fill: quiet, kicker(shortened)))
}

#set page(
  width: page-width,
  height: page-height,
  bleed: bleed,
  binding: left,
  margin: (inside: margins * 0.56, outside: margins * 0.44, top: page-height * 0.105, bottom: page-height * 0.115),
  header: running-head,
  header-ascent: 35%,
  footer: context align(center, text(size: 0.9 * size, str(here().page()))),
)

#let bare(body) = {
  set page(header: none, footer: none)
  body
}

#let cover(file) = page(header: none, footer: none, background: image(file, width: page-width + 2 * bleed), [])

#let opening(title, above: "", below: "", arc: "", number: "") = {
  v(page-height * 0.07)
  centred(below: 2 * line-height, sticky: true, {
    if arc != "" { block(below: 1.6em, text(size: 1.15 * size, balanced(kicker(arc)))) }
    block(below: 1.2em, text(size: 1.05 * size, fill: quiet, kicker(above + sym.zws)))
    set par(leading: 0.42em)
    [#metadata((arc: arc, number: if above != "" { number } else { "" }))<opening>]
    context {
      show heading: set text(font: display, weight: 600, size: title-size(title, 2.05 * size), number-type: "lining")
      block(heading(text(breakable(title))))
    }
    if below != "" { block(above: 1.2em, text(style: "italic", fill: quiet, below)) }
    block(above: 1.2em, width: 100%, ornament)
  })
}

#let contents = context {
  let rows = query(heading.where(level: 1)).zip(query(<opening>))
  let has-numbers = book.chapters.any(chapter => chapter.kicker != "")
  for (index, (title, about)) in rows.enumerate() {
    if about.value.arc != "" {
      block(sticky: true, above: 1.3 * line-height, below: 0.8em, text(fill: quiet, kicker(about.value.arc)))
    }
    let above = if index == book.chapters.len() { 1.5 * line-height } else { 0.85em }
    listed(title.body, title.location(), number: if has-numbers { about.value.number }, above: above)
  }
}

#cover("front.svg")

#bare({
  pagebreak(to: "odd")
  v(1fr)
  centred({
    set par(leading: 0.4em)
    context block(text(font: display, weight: 600, size: title-size(book.title, 2.9 * size), breakable(book.title)))
    block(spacing: 2.4em, width: 100%, ornament)
    if book.tellers != "" { block(text(size: 1.15 * size, style: "italic", balanced(book.tellers))) }
    block(above: 1.2em, text(fill: quiet, book.dates))
  })
  v(2fr)
  pagebreak()
  v(1fr)
  for credit in book.credits { centred(spacing: 1.1em, text(size: 0.85 * size, fill: quiet, balanced(credit))) }
  if book.preface != () {
    pagebreak()
    v(page-height * 0.18)
    pad(x: 1.5em, set-blocks(book.preface))
  }
  pagebreak(to: "odd")
  v(page-height * 0.05)
  centred(below: 2 * line-height, text(font: display, weight: 600, size: 2.05 * size, book.words.contents))
  contents
})

#bare(pagebreak(to: "odd", weak: true))
#for chapter in book.chapters {
  pagebreak(weak: true)
  opening(chapter.title, above: chapter.kicker, below: chapter.date, arc: chapter.arc, number: chapter.number)
  set-chapter(chapter.blocks)
}

#if book.sky.maps != () or book.sky.blocks != () {
  pagebreak(weak: true)
  opening(book.words.sky)
  context for plate in query(<plate>) { listed(plate.value, plate.location()) }
  for map in book.sky.maps { pagebreak(weak: true) + set-map(map) }
  pagebreak(weak: true)
  set-blocks(book.sky.blocks)
}

#if book.cast != () {
  pagebreak(weak: true)
  opening(book.words.cast)
  for group in book.cast {
    centred(sticky: true, above: 1.8 * line-height, below: line-height, text(size: 1.15 * size, kicker(group.title)))
    for member in group.members { set-member(member) }
  }
}

#if book.names != () {
  pagebreak(weak: true)
  opening(book.words.index)
  columns(2, gutter: 1.5em, set-index)
}

// The back cover is a left page, and the inside of it is blank.
#bare({
  pagebreak(to: "odd", weak: true)
  box()
})
#cover("back.svg")
