// The Eidolon sheet in Typst, to time eidolon against. It draws the same art and
// text, but checks nothing and has no continuation pages.
//
//   sheet(ghost)   two pages for a ghost dictionary (long form, already valid)
//   sheet(none)    two blank pages
//
// `--input paper=a4` selects A4; the default is US Letter. Coordinates are
// points from the top left corner inside the margins, and text is placed by its
// baseline.
//
// Whatever is the same for every ghost is drawn by `front-art` and `back-art`.
// art.typ compiles those once into art/, and `sheet` stamps the result on each
// page, which is much faster than writing the paths out again.

// ---------------------------------------------------------------- Page

#let paper = lower(sys.inputs.at("paper", default: "letter"))
#let (page-width, page-height) = (letter: (612, 792), a4: (595.28, 841.89)).at(paper)
#let margin = 28.8
#let W = page-width - 2 * margin
#let H = page-height - 2 * margin

#let resonances = ("Love", "Joy", "Surprise", "Anger", "Sadness", "Fear")
#let senses = ("sight", "smell", "touch", "hear", "taste")

// ---------------------------------------------------------------- Type

// The five faces. Figures go in `sans` or `sans-bold`: Alegreya's are old-style.
#let gothic(size, body) = text(font: "Grenze Gotisch", weight: 500, size: size * 1pt, body)
#let serif(size, body) = text(font: "Alegreya", weight: 400, size: size * 1pt, body)
#let serif-bold(size, body) = text(font: "Alegreya", weight: 700, size: size * 1pt, body)
#let sans(size, body) = text(size: size * 1pt, body)
#let sans-bold(size, body) = text(weight: 600, size: size * 1pt, body)

#let title(body) = serif-bold(11.5, body)
#let hint(body) = sans(6.5, body)

#let put(x, y, body) = place(dx: x * 1pt, dy: y * 1pt, body)
#let put-centre(x, y, body) = place(top + center, dx: (x - W / 2) * 1pt, dy: y * 1pt, body)
#let put-right(x, y, body) = place(top + right, dx: (x - W) * 1pt, dy: y * 1pt, body)

// Text wrapped to `width`, its baselines `pitch` apart.
#let wrapped(width, pitch, body) = block(width: width * 1pt, {
  set par(leading: pitch * 1pt)
  body
})

// Many placed items as one unit, whose layout Typst caches and reuses.
#let layer(body) = place(block(width: W * 1pt, height: H * 1pt, body))

// ---------------------------------------------------------------- Line art

// An outline from a start point and steps: (x, y) is a line and
// (x1, y1, x2, y2, x, y) a Bézier curve, all scaled and then moved to `at`.
#let trace(at: (0, 0), scale: (1, 1), close: false, start, ..steps) = {
  let point(x, y) = ((at.at(0) + x * scale.at(0)) * 1pt, (at.at(1) + y * scale.at(1)) * 1pt)
  (curve.move(point(..start)),)
  steps.pos().map(step => if step.len() == 2 { curve.line(point(..step)) } else {
    curve.cubic(..step.chunks(2).map(p => point(..p)))
  })
  if close { (curve.close(mode: "straight"),) }
}
#let segment(x1, y1, x2, y2) = (curve.move((x1 * 1pt, y1 * 1pt)), curve.line((x2 * 1pt, y2 * 1pt)))
#let across(x1, x2, y) = segment(x1, y, x2, y)
#let down(x, y1, y2) = segment(x, y1, x, y2)
#let oblong(x, y, w, h) = trace(at: (x, y), close: true, (0, 0), (w, 0), (w, h), (0, h))
#let lozenge(x, y, w, h) = trace(at: (x, y), close: true, (0, -h), (w, 0), (0, h), (-w, 0))
#let ring(x, y, r) = trace(
  at: (x, y), scale: (r, r), close: true, (0, -1),
  (.552, -1, 1, -.552, 1, 0), (1, .552, .552, 1, 0, 1),
  (-.552, 1, -1, .552, -1, 0), (-1, -.552, -.552, -1, 0, -1),
)

// A frame with scooped corners, like a coffin plate.
#let plate(x, y, w, h, r) = {
  let k = .552 * r
  trace(
    at: (x, y), close: true, (r, 0),
    (w - r, 0), (w - r, k, w - k, r, w, r), (w, h - r), (w - k, h - r, w - r, h - k, w - r, h),
    (r, h), (r, h - k, k, h - r, 0, h - r), (0, r), (k, r, r, k, r, 0),
  )
}

// A pointed arch with its tip at (x, y).
#let lancet(x, y, w, h) = trace(
  at: (x, y), scale: (w, w), close: true, (-.5, h / w),
  (-.5, .75), (-.5, .42, -.3, .15, 0, 0), (.3, .15, .5, .42, .5, .75), (.5, h / w),
)

// The coordinate at `t` (0 to 1) of a Bézier curve with these four controls.
#let bezier(t, a, b, c, d) = {
  let u = 1 - t
  u * u * u * a + 3 * u * t * (u * b + t * c) + t * t * t * d
}

// Each of these paints all its outlines as a single path.
#let paint(outlines, ..style) = place(curve(..style, ..outlines.flatten()))
#let ink(weight, fill: none, ..outlines) = paint(
  outlines.pos(), fill: fill, stroke: (thickness: weight * 1pt, join: "round"),
)
#let solid(fill: black, ..outlines) = paint(outlines.pos(), fill: fill, stroke: none)
#let dotted(weight: .65, pitch: 2.5, ..outlines) = paint(
  outlines.pos(), stroke: (thickness: weight * 1pt, cap: "round", dash: (0pt, pitch * 1pt)),
)

// A wrought-iron curl growing from (x, y); `side` is 1 or -1.
#let curl(x, y, size, side) = trace(
  at: (x, y), scale: (size * side, size), (0, 0),
  (.05, -.55, .3, -.95, .65, -.95), (1.05, -.95, 1.1, -.35, .72, -.33), (.5, -.33, .48, -.62, .68, -.62),
)

// An iron spike standing on (x, y).
#let finial(x, y, h) = {
  ink(.6, down(x, y, y - h + 3), curl(x, y - 1.5, h / 3, 1), curl(x, y - 1.5, h / 3, -1))
  solid(lozenge(x, y - h + 3.2, 1.4, 3.2), ring(x, y - .5, 1.5))
}

// A cobweb in the corner at (x, y); `side` is 1 or -1.
#let cobweb(x, y, size, side) = {
  let point(i, r) = (x + side * r * calc.cos(i * 22.5deg), y + r * calc.sin(i * 22.5deg))
  ink(.3, range(1, 4).map(i => trace((x, y), point(i, size * 1.1))), (.3, .53, .76, 1).map(k => trace(
    point(0, size * k),
    ..range(4).map(i => point(i + .35, size * k * .86) + point(i + .65, size * k * .86) + point(i + 1, size * k)),
  )))
}

// A spider on a thread `drop` long, hanging from (x, y).
#let spider(x, y, drop) = {
  ink(.3, down(x, y, y + drop))
  solid(ring(x, y + drop, 1.7), ring(x, y + drop + 2.3, 1))
  ink(.35, (1, -1).map(side => (
    ((2.8, -1.6), (2.6, -4.6)), ((3.8, .2), (5, -2)), ((3.6, 2.2), (4.8, 4.6)), ((2.2, 3.8), (1.8, 6.4)),
  ).map(leg => trace(at: (x, y + drop), scale: (side, 1), (0, 1.8), ..leg))))
}

// A moon that darkens from Shade 0 to Shade 10.
#let moon(x, y, r, shade) = {
  let e = 1 - shade / 5
  ink(.45, ring(x, y, r))
  if shade > 0 {
    solid(trace(
      at: (x, y), scale: (r, r), close: true, (0, -1),
      (.552, -1, 1, -.552, 1, 0), (1, .552, .552, 1, 0, 1),
      (.552 * e, 1, e, .552, e, 0), (e, -.552, .552 * e, -1, 0, -1),
    ))
  }
}

// ---------------------------------------------------------------- Header

#let field-x = 158
#let player-x = W - 128
#let band-top = 48
#let band-bottom = 83
#let conscience-x = 88
#let aether-x = W - 104
#let track-x(n) = conscience-x + 70 + (n - .5) * (aether-x - conscience-x - 75) / 10

// The Shades a ghost can use. 0 and 10 are never reached as neighbours.
#let access(shade) = range(calc.max(shade - 1, 0), calc.min(shade + 2, 11)).filter(
  s => s == shade or s not in (0, 10),
)

#let header(side, second-field) = {
  // A candle in a dark window.
  ink(.6, lancet(14, .5, 25, 40), across(0, 28, 42.3))
  solid(lancet(14, 3.3, 20.4, 37.2))
  solid(
    fill: white,
    trace(close: true, (14.4, 10), (14.6, 14, 17.4, 17, 16.8, 20), (16.3, 22.8, 11.7, 22.8, 11.3, 19.8), (11, 16.5, 13.6, 14.5, 14.4, 10)),
    trace(close: true, (11.2, 23.6), (13, 25, 15, 25, 16.8, 24.2), (18.2, 26, 18.4, 30.5, 16.8, 31), (16.8, 37), (11.2, 37)),
    trace(close: true, (7.5, 37.7), (20.5, 37.7), (18.5, 39.4), (9.5, 39.4)),
  )
  solid(lozenge(14, 20.6, .7, 2.2))
  put(34, 27.5, gothic(37, "Eidolon"))
  put(35, 42, gothic(13, side))
  ink(.5, across(89, 139, 38.3))
  solid(lozenge(114, 38.3, 3.6, 2.2), ring(107.5, 38.3, 1), ring(120.5, 38.3, 1))

  put(field-x, 20, sans-bold(6.5, "GHOST"))
  put(player-x, 20, sans-bold(6.5, "PLAYER"))
  put(field-x, 39.5, sans-bold(6.5, second-field))
  ink(.45, across(field-x + 31, player-x - 9, 22.5), across(player-x + 26, W, 22.5), across(field-x + 31, W, 42))

  ink(1.1, plate(.55, band-top, W - 1.1, band-bottom - band-top, 4))
  ink(
    .45,
    down(conscience-x, band-top, band-bottom), down(aether-x, band-top, band-bottom),
    plate(49, band-top + 4.5, 34, 26, 2.5), plate(aether-x + 45, band-top + 4.5, 52, 26, 2.5),
    range(1, 11).map(n => ring(track-x(n), band-top + 13, 8)),
    range(1, 10).map(n => across(track-x(n) + 8, track-x(n + 1) - 8, band-top + 13)),
  )
  solid(range(1, 10).map(n => lozenge(track-x(n + .5), band-top + 13, 1.9, 1.3)))
  put(8, band-top + 13.5, title("Shade"))
  put(conscience-x + 7, band-top + 13.5, title("Conscience"))
  put(conscience-x + 7, band-top + 22, hint("also Control dice"))
  put(conscience-x + 7, band-top + 30.5, hint("Memory rating cap"))
  put(aether-x + 7, band-top + 13.5, title("Æther"))
  put(aether-x + 7, band-top + 22, wrapped(36, 8.5, hint[between \ sessions]))
  put(8, band-top + 22, hint("access to"))
  for n in range(1, 11) {
    put-centre(track-x(n), band-top + 16.3, sans(9.5, str(n)))
    put-centre(track-x(n), band-top + 30.5, sans(7, str(11 - n)))
  }
}

#let blank-header = dotted(across(8, 43, band-top + 31.5))

// Printed values keep to one side of their boxes, leaving room for a pencil.
#let filled-header(ghost) = layer({
  let rows = access(ghost.shade)
  put(field-x + 34, 19, serif-bold(16, ghost.name))
  if "player" in ghost { put(player-x + 29, 19, serif(11, ghost.player)) }
  put(53.5, band-top + 22.5, sans-bold(14, str(ghost.shade)))
  put(8, band-top + 30.5, sans-bold(7, str(rows.first()) + "–" + str(rows.last())))
  if "aether" in ghost { put(aether-x + 49.5, band-top + 21.5, sans(11, str(ghost.aether))) }
  if ghost.conscience > 0 { ink(2, ring(track-x(ghost.conscience), band-top + 13, 8.5)) }
})

// ---------------------------------------------------------------- Footers

#let indent = h(5.3pt)

// Rules in columns that start at `xs`, under an iron rail at `y`.
#let footer(y, xs, ..columns) = {
  ink(.9, across(3, W - 3, y))
  ink(.35, xs.slice(1).map(x => down(x - 5.5, y, H)))
  solid(lozenge(3, y, 3, 1.8), lozenge(W - 3, y, 3, 1.8), xs.slice(1).map(x => lozenge(x - 5.5, y, 1.8, 3)))
  for (x, (name, body)) in xs.zip(columns.pos()) {
    put(x, y + 11.5, serif-bold(9.5, name))
    put(x, y + 21, wrapped(160, 8, body))
  }
}

// ---------------------------------------------------------------- Front

#let grid-lines = 29
#let grid-top = 111
#let front-footer-top = H - 95
#let grid-bottom = front-footer-top - 42
#let pitch = (grid-bottom - grid-top) / grid-lines

// Left edges of the columns.
#let sense-width = 19
#let powers-x = 32
#let memories-x = powers-x + .195 * W
#let notes-x = .852 * W
#let senses-x = notes-x - 5 * sense-width
#let rating-x = senses-x - 23
#let resonance-x = rating-x - 42

#let best-x(i) = W - 13 - (5 - i) * 28
#let recap-width = best-x(0) - 76

#let front-art() = layer({
  header("The Ghost", "CONCEPT")

  let y = grid-top - 13.5
  put-centre(powers-x / 2, grid-top - 4.5, hint("Shade"))
  put(powers-x + 4, y, title("Powers"))
  put(powers-x + 4, y + 9, hint("what each Shade lets you do"))
  put(memories-x + 4, y, title("Memories"))
  put(memories-x + 4, y + 9.5, serif(9, "I remember…"))
  put-right(resonance-x - 4, y + 9, hint("ten points in all"))
  put-centre(resonance-x + 21, y + 9, hint("Resonance"))
  put-centre(rating-x + 11.5, y + 9, hint("Rating"))
  put-centre(senses-x + 2.5 * sense-width, y, title("Senses"))
  for (i, name) in ("Sight", "Smell", "Touch", "Hear", "Taste").enumerate() {
    put-centre(senses-x + (i + .5) * sense-width, y + 9, hint(name))
  }
  put(notes-x + 4, y, title("Notes"))
  cobweb(W - 4.5, band-bottom, 22, -1)
  ink(.3, down(W - 4.5, band-bottom, grid-top))
  spider(W - 35, band-bottom, 16)
  ink(.5, (powers-x, memories-x, senses-x, notes-x).map(x => down(x, grid-top, grid-bottom)))
  dotted((resonance-x, rating-x, ..range(1, 5).map(i => senses-x + i * sense-width)).map(
    x => down(x, grid-top, grid-bottom),
  ))

  // Investments recap, and a headstone for each Resonance.
  y = grid-bottom
  put(0, y + 15.5, title("Investments"))
  put(best-x(0) - 66, y + 15.5, wrapped(50, 10.5, title[Best \ Memory]))
  put(best-x(0) - 66, y + 35, hint("you can access"))
  ink(.6, across(best-x(0) - 13, W, y + 27.5), range(6).map(i => trace(
    at: (best-x(i), y + 27.5), (-10.5, 0),
    (-10.5, -16), (-8, -16), (-7, -23.5, 7, -23.5, 8, -16), (10.5, -16), (10.5, 0),
  )))
  for (i, name) in resonances.enumerate() { put-centre(best-x(i), y + 35, hint(name)) }

  footer(
    front-footer-top, (0, .253 * W, .495 * W, .762 * W),
    ("Gathering dice", [
      Most rolls need a *total of 10*. Æ is Æther. \
      *Memory* 5 Æ; its Resonance must match. \
      *Interaction* 5 Æ, for 3 dice at most: \
      #indent;*+1* a cold spot, an electrical fault \
      #indent;*+2* a recorded voice (EVP), writing \
      #indent;*+3* hurling things, harming the living \
      *Investment* adds its rating, within range. \
      *Æther alone* 10 Æ buys one die. \
      *Conscience* 5 Æ buys dice equal to it, \
      #indent;and then it drops by 1.
    ]),
    ("Senses and Resonance", [
      Roll the Sense; in a Conflict, the rating. \
      *Sight* to search for something. \
      *Smell* to react. \
      *Touch* to act on something physically. \
      *Hear* to understand. \
      *Taste* to devour a Resonance, gaining \
      #indent;the total rolled as Æther. \
      *Resonances* are Love, Joy, Surprise, \
      #indent;Anger, Sadness and Fear. \
      *Null* things are beyond your power.
    ]),
    ("Conflict", [
      *1* The GM names its Resonance. \
      *2* Gather dice. Unless you use a Memory \
      #indent;of that Resonance, *roll 2 fewer*. \
      *3* Everyone pays and rolls. \
      *4* The top total is safe. The rest lose Æther \
      #indent;equal to the gap to the *next total above*. \
      #indent;Tied totals fare alike. \
      *5* Repeat until someone yields or runs out. \
      *Out of Æther:* Conscience drops by 1; you \
      #indent;take 10 Æ and fade until the scene ends.
    ]),
    ("Shade, Control, Conscience", [
      *Access* your Shade and its neighbours, \
      #indent;but 0 and 10 never count as neighbours: \
      #indent;Shade 1 has 1–2 and Shade 9 has 8–9. \
      *Control:* roll Conscience dice to narrate. \
      #indent;Set the target first, at *5 per fact*; you \
      #indent;win every fact or none. \
      *Each Conscience drop* costs a Memory \
      #indent;you pick. You may drop by choice, free, \
      #indent;once a session. *To raise it,* nullify an \
      #indent;Investment (10 Æ), then pay 40 Æ.
    ]),
  )
})

// Shares the grid's lines among the Shades: first what each needs, then a spare
// for accessible rows, two for Shades 1 to 9, and the rest nearest the ghost.
#let share-lines(needs, shade) = {
  let near = access(shade)
  let others = range(1, 10).sorted(key: s => calc.abs(s - shade))
  let lines = needs
  let spare = grid-lines - needs.sum()
  for (rows, limit) in (
    (near, 99), (others, 2), (near, 3), (near, 4), (near, 5), (others, 3), ..((near, 99),) * 3,
  ) {
    for s in rows {
      if spare > 0 and lines.at(s) < limit {
        lines.at(s) += 1
        spare -= 1
      }
    }
  }
  lines
}

// The top of each Shade's row, and the bottom of the last.
#let row-tops(lines) = lines.fold((grid-top,), (tops, n) => tops + (tops.last() + n * pitch,))

// Rules, numbers, moons and the access frame; shared by ghosts with equal rows.
#let shade-rows(lines, shade) = layer({
  let tops = row-tops(lines)
  let near = if shade == none { () } else { access(shade) }
  let x = powers-x / 2
  let framed(s) = near != () and s in (near.first(), near.last() + 1)
  ink(.5, range(1, 11).filter(s => not framed(s)).map(s => across(0, W, tops.at(s))))
  ink(.9, (0, 11).filter(s => not framed(s)).map(s => across(0, W, tops.at(s))))
  dotted(range(11).map(s => range(1, lines.at(s)).map(k => across(powers-x, W, tops.at(s) + k * pitch))))
  for (s, n) in lines.enumerate() {
    let y = tops.at(s) + n * pitch / 2
    if s == shade and n > 2 {
      solid(lancet(x + .6, y - 22, 23, 43))
      put-centre(x + .6, y + 5.5, text(fill: white, sans-bold(17, str(s))))
      put-centre(x + .6, y + 16, text(fill: white, sans-bold(6.5, "NOW")))
    } else if s in near and n > 2 {
      moon(x + .6, y - 14, 4.5, s)
      put-centre(x + .6, y + 7.5, sans-bold(17, str(s)))
      put-centre(x + .6, y + 17, sans-bold(6.5, if s == shade { "NOW" } else { "ACCESS" }))
    } else if shade == none and n > 2 {
      moon(x, y - 8.5, 5, s)
      put-centre(x, y + 12.5, sans(15, str(s)))
    } else {
      moon(x + 7, y, 4, s)
      put-centre(x - 6, y + 3.8, (if s in near { sans-bold } else { sans })(11, str(s)))
    }
  }
  if shade != none {
    let (y1, y2) = (tops.at(near.first()), tops.at(near.last() + 1))
    ink(2.2, plate(1.1, y1, W - 2.2, y2 - y1, 5.5))
    solid((1.6, W - 1.6).map(x => ring(x, y1 + .5, 1.7) + ring(x, y2 - .5, 1.7)))
  }
})

#let transcendent(y) = put-right(W - 8, y - pitch / 2 + 2.3, hint("Transcendent"))
#let recap-rules = dotted(across(66, recap-width, grid-bottom + 18.5), across(0, recap-width, grid-bottom + 36))

#let blank-front() = {
  shade-rows((1, ..(3,) * 9, 1), none)
  transcendent(grid-top + pitch)
  transcendent(grid-bottom)
  recap-rules
}

// A grid entry and the lines it takes. Text too short to wrap is not measured.
#let entry(width, length, body) = if length * 5.2 < width { (body, 1) } else {
  let cell = wrapped(width, pitch, body)
  (cell, 1 + int(calc.round(measure(cell).height.pt() / pitch)))
}

// A Memory's Resonance, rating and Senses on the baseline y = 0.
#let memory-figures(resonance, rating, points) = block(width: W * 1pt, {
  put-centre(resonance-x + 21, 0, serif(9.5, resonance))
  put-centre(rating-x + 11.5, 0, sans-bold(11, str(rating)))
  if points.len() > 0 {
    for (i, sense) in senses.enumerate() {
      let n = points.at(sense, default: 0)
      put-centre(senses-x + (i + .5) * sense-width, 0, sans(9.5, if n > 0 { str(n) } else { "–" }))
    }
  }
})

#let reach(item) = {
  let feet = item.at("range", default: 0)
  if feet in (0, "touch") { 0 } else { feet }
}
#let reach-label(item) = if reach(item) == 0 { "touch" } else { str(item.range) + "\u{a0}ft" }

#let filled-front(ghost) = {
  let memories = ghost.at("memories", default: ())
  let shade-of(item) = item.at("shade", default: ghost.shade)
  let shade-notes = ghost.at("notes", default: ()).filter(n => type(n) == dictionary)

  if "concept" in ghost { put(field-x + 34, 38.5, serif(10.5, ghost.concept)) }

  context {
    // Stack each column's entries within their Shade, then size the rows.
    let needs = (1,) * 11
    let placed = ()
    let used = ()
    for (x, items, make) in (
      (powers-x, ghost.at("powers", default: ()), power => {
        let detail = if "text" in power { " " + power.text } else { "" }
        let name = power.name + if detail != "" { ":" }
        entry(memories-x - powers-x - 7, name.len() + detail.len(), serif-bold(9, name) + serif(9, detail))
      }),
      (memories-x, memories, memory => {
        let words = memory.text.trim("I remember ", at: start)
        entry(resonance-x - memories-x - 7, words.len(), serif(9.5, words))
      }),
      (notes-x, shade-notes, note => entry(W - notes-x - 8, note.text.len(), serif(9, note.text))),
    ) {
      used = (0,) * 11
      for item in items {
        let s = shade-of(item)
        let (body, n) = make(item)
        placed.push((x + 4, s, used.at(s), body))
        if x == memories-x {
          let figures = memory-figures(item.resonance, item.rating, item.at("senses", default: (:)))
          placed.push((0, s, used.at(s), figures))
        }
        used.at(s) += n
        needs.at(s) = calc.max(needs.at(s), used.at(s))
      }
    }
    let lines = share-lines(needs, ghost.shade)
    let tops = row-tops(lines)
    shade-rows(lines, ghost.shade)
    for (x, s, k, body) in placed { put(x, tops.at(s) + (k + .5) * pitch + 3.4, body) }
    // `used` now counts the Notes column, where these labels yield to a note.
    for s in (0, 10) { if used.at(s) < lines.at(s) { transcendent(tops.at(s + 1)) } }
  }

  // A long recap takes three close lines; the longest leaves ranges to the back.
  let investments = ghost.at("investments", default: ())
  let count = investments.len()
  let size = if count > 6 { 8 } else { 9 }
  if count <= 4 { recap-rules }
  put(0, grid-bottom + 15.5, wrapped(recap-width, if count <= 4 { 17.5 } else { 10 }, h(67pt) + investments.map(item => {
    serif(size, item.name.replace(" ", "\u{a0}"))
    sans-bold(size, "\u{a0}+" + str(item.rating))
    if count <= 8 { sans(8, "\u{a0}(" + reach-label(item) + ")") }
  }).join(sans(8, "     "))))

  let near = access(ghost.shade)
  let best = (:)
  for memory in memories {
    if shade-of(memory) in near {
      best.insert(memory.resonance, calc.max(memory.rating, best.at(memory.resonance, default: 0)))
    }
  }
  for (i, name) in resonances.enumerate() {
    put-centre(best-x(i), grid-bottom + 22, if name in best { sans-bold(11, str(best.at(name))) } else { sans(9.5, "–") })
  }
}

// ---------------------------------------------------------------- The house

#let rule-pitch = 16
#let back-footer-top = H - 63
#let extras-top = back-footer-top - 7 - 3 * rule-pitch
#let slots-top = extras-top - 16 - 5 * rule-pitch
#let ground = slots-top - 19
#let floor = ground - 46
#let sky = band-bottom + 4
#let ridge = sky + 57
#let eaves = sky + 124

// Tower on the left, rooms in the middle, gabled wing with the door on the right.
#let tower-left = 8
#let tower-right = 110
#let wing-left = W - 120
#let wing-right = W - 8
#let tower-x = (tower-left + tower-right) / 2
#let wing-x = (wing-left + wing-right) / 2
#let middle-x = (tower-right + wing-left) / 2

// Each part's writing lines: left end, first rule, width and number of rules.
#let walls-rule = eaves + 100
#let door-tip = eaves + 68
#let writing = (
  roof: (tower-right + 33, ridge + 27, wing-left - tower-right - 65, 3),
  walls: (tower-left + 7, walls-rule, 88, int((floor - 28 - walls-rule) / rule-pitch) + 1),
  door: (wing-x - 41, door-tip + 71, 82, int((floor - 24 - door-tip - 71) / rule-pitch) + 1),
  foundation: (tower-right + 8, floor + 24.5, wing-left - tower-right - 18, 2),
)

// The dot grid is 18 cells wide; a printed room takes 6 by 4 of them.
#let cell = (wing-left - tower-right - 18) / 18
#let cells-x = tower-right + 9
#let cells-bottom = floor - 9

// Fish-scale slates hanging between consecutive points.
#let slates(points, depth) = trace(points.first(), ..points.windows(2).map(
  (((x1, y1), (x2, y2))) => (x1, y1 + depth, x2, y2 + depth, x2, y2),
))

#let night-sky() = {
  let x = tower-right + 34
  ink(.7, trace(
    at: (x, sky + 22), scale: (17, 17), close: true, (.2, -.98),
    (-.45, -1.1, -1, -.6, -1, 0), (-1, .55, -.55, 1, 0, 1), (.38, 1, .72, .78, .88, .47),
    (.45, .75, -.15, .62, -.38, .14), (-.58, -.3, -.3, -.84, .2, -.98),
  ))
  for (dx, y, size, tilt) in ((26, 19, 1, 1), (57, 29, .7, -1), (76, 13, .5, 1)) {
    ink(.15, fill: black, (1, -1).map(side => {
      let lift = side * tilt * 1.6
      trace(
        at: (x + dx, sky + y), scale: (size * side, size), close: true, (0, -1.2),
        (.6, -1.3), (1.2, -3), (1.6, -.9), (3.5, -.8, 5, -2.2 + lift / 2, 5.6, -4.4 + lift / 2),
        (8.5, -4.2 + lift, 11, -2.2 + lift, 12.5, .6 + lift), (10.5, -.6 + lift, 8.8, -.2 + lift, 8, 1.7 + lift * .7),
        (6.5, .4 + lift / 2, 4.8, .8 + lift / 2, 4.2, 2.6 + lift / 3), (2.5, 1.6, .9, 2.4, 0, 4.6),
      )
    }))
  }
}

#let main-roof() = {
  let (x1, x2) = (tower-x, wing-x)

  // A leaning chimney and its smoke.
  let x = wing-left - 34
  let lean(dx, up) = (x + dx + up * .07, ridge - up + dx * .05)
  let course(up, half) = trace(lean(-half, up), lean(half, up))
  ink(.4, range(1, 6).map(i => course(i * 4.6, 11)), range(6).map(i => {
    (if calc.even(i) { (-4, 4) } else { (-7.5, 0, 7.5) }).map(dx => trace(lean(dx, i * 4.6), lean(dx, i * 4.6 + 4.6)))
  }))
  ink(1.2, trace(lean(-11, -.5), lean(-11, 27.6), lean(-14, 27.6), lean(-14, 32), lean(14, 32), lean(14, 27.6), lean(11, 27.6), lean(11, .6)))
  ink(.7, course(27.6, 11), ((-5.5, 42), (5.5, 39)).map(((dx, up)) => trace(
    lean(dx - 3.2, 32), lean(dx - 2.3, up - 2), lean(dx - 3.3, up), lean(dx + 3.3, up), lean(dx + 2.3, up - 2), lean(dx + 3.2, 32),
  )))
  ink(
    .45,
    trace(at: lean(-5.5, 44), (0, 0), (-1, -9, -12, -11, -22, -6), (-33, 0, -42, 2, -52, -4), (-58, -8, -66, -7, -66, -2), (-66, 2, -60, 2, -60.5, -1.5)),
    trace(at: lean(-5.5, 44), (-4, -1), (-10, -6, -17, -4, -24, 0), (-32, 5, -41, 6, -48, 3)),
  )

  // Iron cresting along the ridge.
  let spikes = range(-20, 20).map(i => middle-x + i * 10).filter(
    at => calc.abs(at - x) > 14 and calc.abs(at - middle-x) > 22 and at > x1 + 19 and at < x2 - 26,
  )
  ink(.45, spikes.map(at => down(at, ridge, ridge - 8) + curl(at, ridge, 4.4, 1) + curl(at, ridge, 4.4, -1)))
  solid(spikes.map(at => lozenge(at, ridge - 9, 1, 2.3)))

  // Slates frame the writing lines, in ragged courses.
  let n = 48
  let w = (x2 - x1) / n
  ink(.4, slates(range(n + 1).map(i => (x1 + i * w, ridge + 3)), 8.2))
  for (edge, side, counts) in ((x1, 1, (8, 8, 7, 8, 7, 7, 7, 8, 7)), (x2, -1, (9, 9, 8, 8, 8, 9, 8, 8, 8))) {
    ink(.4, counts.enumerate().map(((row, count)) => slates(
      range(if row < 7 { 1 } else { 4 }, count + 1).map(i => (edge + side * (i + calc.rem(row + 1, 2) / 2) * w, ridge + 9.15 + row * 6.15)), 8.2,
    )))
  }
  ink(1.6, across(x1, x2, ridge), across(tower-right, wing-left, eaves))
  ink(.5, across(x1, x2, ridge + 3), across(tower-right, wing-left, eaves + 5))
  ink(.4, range(1, 54).map(i => down(tower-right + i * (wing-left - tower-right) / 54, eaves, eaves + 5)))

  // The dormer carries the heading.
  let at = (middle-x, ridge + 9)
  solid(fill: white, trace(at: at, close: true, (-27, 1), (0, -45), (27, 1)))
  ink(1.4, trace(at: at, (-31, 1), (-19, -8, -7, -28, 0, -48), (7, -28, 19, -8, 31, 1)))
  ink(.45, trace(at: at, (-31, 1), (-25, 1), (-15, -9, -6, -23, 0, -38), (6, -23, 15, -9, 25, 1), (31, 1)))
  solid(((0, -20.6), (-1.9, -17.4), (1.9, -17.4)).map(((dx, dy)) => ring(middle-x + dx, ridge + 9 + dy, 1.9)))
  finial(middle-x, ridge - 39, 15)
  put-centre(middle-x, ridge + 8, title("Roof"))
}

#let tower() = {
  let (tip, brim) = (sky + 15, sky + 108)
  // The spire's half width, height and crooked centre line, from tip to brim.
  let half(t) = bezier(t, 0, 9, 26, 58)
  let level(t) = bezier(t, tip, tip + 42, brim - 14, brim)
  let centre(t) = bezier(t, tower-x - 5, tower-x + 2, tower-x, tower-x)
  let hoop(y, r) = trace(at: (tower-x, y), (-r, 0), (-r / 2, 6, r / 2, 6, r, 0))

  solid(fill: white, oblong(tower-left, brim, tower-right - tower-left, 30))
  ink(1.6, down(tower-left, brim + 2, floor), down(tower-right, brim + 2, floor))
  ink(1.6, fill: white, trace(
    close: true, (tower-x - 5, tip),
    (tower-x + 11, tip + 42, tower-x + 26, brim - 14, tower-x + 58, brim),
    (tower-x + 29, brim + 7, tower-x - 29, brim + 7, tower-x - 58, brim),
    (tower-x - 26, brim - 14, tower-x - 7, tip + 42, tower-x - 5, tip),
  ))
  ink(.4, (.15, .22, .29, .365, .44, .52, .6, .69, .78, .88).enumerate().map(((row, t)) => {
    let n = row + 2
    slates(range(n + 1).map(i => {
      let u = calc.sin((i / n - .5) * 120deg) / calc.sin(60deg)
      (centre(t) + u * half(t), level(t) + (1 - u * u) * half(t) * .09)
    }), 5.2)
  }))
  finial(tower-x - 5, tip + 1, 16)
  ink(.5, hoop(brim + 8, 51), hoop(eaves + 59, 51), hoop(eaves + 62.5, 51))
  ink(.4, range(-8, 9).map(i => {
    let u = calc.sin(i * 8deg) / calc.sin(72deg)
    down(tower-x + u * 51, brim + 1.5 + 3.7 * (1 - u * u), brim + 8 + 4.5 * (1 - u * u))
  }))

  // Someone is standing at the window.
  let y = eaves + 3
  solid(lancet(tower-x, y + 3.4, 25.4, 47.6))
  solid(fill: white, ring(tower-x + .5, y + 14.2, 1.9))
  solid(fill: white, trace(
    at: (tower-x, y + 15.5), close: true, (0, 0),
    (4.3, 0, 4, 6, 1.4, 7.7), (1.4, 9.8), (3, 11, 7.6, 10.6, 7.6, 15), (7.6, 17.5, 6.2, 21, 5.8, 24),
    (4.6, 26.4), (7, 29, 8.2, 32, 8.8, 35.5), (-8.8, 35.5), (-8.2, 32, -7, 29, -4.6, 26.4), (-5.8, 24),
    (-6.2, 21, -7.6, 17.5, -7.6, 15), (-7.6, 10.6, -3, 11, -1.4, 9.8), (-1.4, 7.7), (-4, 6, -4.3, 0, 0, 0),
  ))
  solid(ring(tower-x, y + 27, .6), (1, -1).map(side => trace(
    at: (tower-x, y + 15.5), scale: (side, 1), close: true, (4.4, 15), (4.4, 22.6), (2.5, 25.2), (2.4, 22, 3.8, 19, 4.4, 15),
  )))
  ink(.8, lancet(tower-x, y, 31, 51), oblong(tower-x - 19, y + 51, 38, 3))
  ink(.7, (1, -1).map(side => trace(
    at: (tower-x + side * 37, y + 9), scale: (side, 1), close: true,
    (-5.5, 40), (-5.5, 10), (-5.5, 5, -3, 2, .5, 0), (3.5, 1.5, 5, 4.5, 5, 9), (5, 38.5),
  )))
  ink(.35, (1, -1).map(side => {
    let x = tower-x + side * 37
    down(x, y + 9, y + 48) + (20, 29, 38).map(dy => segment(x - side * 5.5, y + dy + .6, x + side * 5, y + dy - .4))
  }))

  // Stone courses; those under the windows follow the curve of the wall.
  let stone(y, a1, a2) = {
    let sag = if y < walls-rule { 4.5 } else { 0 }
    let point(a, dy) = (tower-x + 51 * calc.sin(a * 1deg), y + dy + sag * calc.pow(calc.cos(a * 1deg), 2))
    trace(close: true, point(a1, 0), point(a2, 0), point(a2, 7), point(a1, 7))
  }
  ink(.4, (
    (floor - 7, (-90, -50, -27, -8, 12, 33, 56, 90)), (floor - 14, (-90, -62, -38, -17)), (floor - 14, (23, 44, 90)),
    (floor - 21, (-90, -48)), (floor - 21, (52, 90)),
    (eaves + 62.5, (-90, -52, -32)), (eaves + 69.5, (-90, -44)), (eaves + 62.5, (38, 58, 90)), (eaves + 69.5, (50, 90)),
  ).map(((y, joints)) => joints.windows(2).map(pair => stone(y, ..pair))))
  put-centre(tower-x, walls-rule - 18, title("Walls"))
}

#let wing() = {
  let tip = sky + 17
  let foot = eaves + 6
  let edge(side, t, inset) = (wing-x + side * (63.2 - inset) * t, tip + inset * 1.9 + (foot - tip - inset * 1.9) * t)

  // The gable, with a scalloped bargeboard and a rose window.
  solid(fill: white, trace(close: true, edge(-1, 1, 0), edge(1, 0, 0), edge(1, 1, 0)))
  ink(.35, across(wing-x - 46, wing-x + 46, foot - 19), range(-6, 7).map(i => down(wing-x + i * 7, foot - 19, foot)))
  ink(1.6, trace(edge(-1, 1, 5), edge(-1, 1, 0), edge(1, 0, 0), edge(1, 1, 0), edge(1, 1, 5)))
  ink(1.6, down(wing-left, foot, floor), down(wing-right, foot, floor))
  for side in (1, -1) {
    let points = range(2, 15).map(i => edge(side, i / 14.4, 5))
    ink(.45, fill: white, trace(points.first(), ..points.windows(2).map(
      (((x1, y1), (x2, y2))) => (x1 - side * 5, y1 + 2.8, x2 - side * 5, y2 + 2.8, x2, y2),
    )))
  }
  ink(.5, trace(edge(-1, 1, 5), edge(1, 0, 5), edge(1, 1, 5)), (0, 3).map(dy => across(wing-left, wing-right, foot + dy)))
  finial(wing-x, tip, 17)
  let y = foot - 42
  ink(.9, ring(wing-x, y, 16))
  ink(.45, ring(wing-x, y, 13.5), range(6).map(i => ring(wing-x + 9 * calc.sin(i * 60deg), y + 9 * calc.cos(i * 60deg), 4.5)))
  solid(ring(wing-x, y, 2.6))

  // A window with one shutter hanging loose.
  y = foot + 10
  ink(.8, oblong(wing-x - 13, y, 26, 35), oblong(wing-x - 16, y + 35, 32, 2.6))
  ink(.4, lancet(wing-x - 5.6, y + 2.5, 9.4, 30.5), lancet(wing-x + 5.6, y + 2.5, 9.4, 30.5), across(wing-x - 10.3, wing-x + 10.3, y + 20))
  for (x, angle) in ((wing-x - 27, 0deg), (wing-x + 14, -11deg)) {
    let turn(dx, dy) = (x + dx * calc.cos(angle) - dy * calc.sin(angle), y + dx * calc.sin(angle) + dy * calc.cos(angle) - angle.deg() / 4)
    ink(.7, trace(close: true, turn(0, 0), turn(12, 0), turn(12, 34), turn(0, 34)))
    ink(.35, range(1, 10).map(i => trace(turn(2, i * 3.4), turn(10, i * 3.4))))
  }

  // The door, in an arch of dressed stones.
  let arch(w, y, side, t) = (wing-x + side * w * bezier(t, .5, .5, .3, 0), y + w * bezier(t, .75, .42, .15, 0))
  let jamb = floor - door-tip - 68
  let courses = int(jamb / 13)
  ink(1.3, lancet(wing-x, door-tip, 90, floor - door-tip))
  ink(.5, lancet(wing-x, door-tip - 8, 103, floor - door-tip + 8))
  ink(.4, down(wing-x, door-tip - 8, door-tip), (1, -1).map(side => {
    range(7).map(i => trace(arch(90, door-tip, side, i / 7), arch(103, door-tip - 8, side, i / 7)))
    range(1, courses).map(i => across(wing-x + side * 45, wing-x + side * 51.5, floor - i * jamb / courses))
  }))
  // A traceried fanlight above the heading; studded planks below the lines.
  y = door-tip + 38
  ink(.8, across(wing-x - 38.3, wing-x + 38.3, y))
  ink(.45, ring(wing-x, y - 26.5, 5), lancet(wing-x, y - 19.5, 15, 19.5), (1, -1).map(side => (
    lancet(wing-x + side * 15, y - 19.5, 15, 19.5) + lancet(wing-x + side * 28, y - 10, 11, 10)
  )))
  put-centre(wing-x, y + 14, title("Door"))
  y = floor - 19
  ink(.8, across(wing-x - 45, wing-x + 45, y), across(wing-x - 45, wing-x + 45, y + 4.5))
  ink(.35, range(-3, 4).map(i => down(wing-x + i * 11.25, y + 4.5, floor)))
  solid(range(8).map(i => ring(wing-x + (i - 3.5) * 11.25, y + 2.25, .9)))
}

#let foundation() = {
  // Rough stones of uneven length, laid from x1 to x2.
  let course(x1, x2, y, h, offset) = {
    let n = calc.max(1, int(calc.round((x2 - x1) / 21)))
    let joint(i) = x1 + (x2 - x1) * (i + if i in (0, n) { 0 } else { .24 * calc.sin(i * 2.4 + offset) }) / n
    range(n).map(i => {
      let (a, b) = (joint(i) + .6, joint(i + 1) - .6)
      trace(close: true, (a + 1.3, y), (b - 1, y), (b, y + 1.4), (b, y + h - 1), (b - 1.4, y + h), (a + 1, y + h), (a, y + h - 1.3), (a, y + 1.1))
    })
  }
  ink(
    .4,
    course(5.5, wing-x - 48, floor + 2, 7.2, 0),
    course(5.5, 38, floor + 10.6, 7.2, 1), course(5.5, 27, floor + 19.2, 7.2, 3),
    course(5.5, 62, floor + 27.8, 7.2, 4), course(5.5, 110, floor + 36.4, 7.4, 2),
  )
  ink(1.6, trace((4, ground), (4, floor), (W - 4, floor), (W - 4, ground)))
  ink(.7, fill: white, range(5).map(i => oblong(wing-x - 47 - i * 2.5, floor + .8 + i * 9.04, 94 + i * 5, 9.04)))
  ink(.35, trace(at: (wing-x + 18, floor + 18.9), (0, 0), (-2.5, 3), (.5, 5), (-2, 9), (-5.5, 11), (-4, 14)))
  ink(1.6, across(0, W, ground))
  put-right(tower-right + 2, floor + 21.5, title("Foundation"))
}

#let house() = {
  night-sky()
  main-roof()
  tower()
  wing()
  foundation()
  cobweb(wing-left, eaves + 5, 23, -1)
  put-centre(middle-x, eaves + 19, title("Rooms"))
  dotted(writing.values().map(((x, y, width, count)) => range(count).map(i => across(x, x + width, y + i * rule-pitch))))
  dotted(weight: .95, pitch: cell, range(int((cells-bottom - eaves - 31) / cell) + 1).map(
    i => across(cells-x, cells-x + 18.1 * cell, cells-bottom - i * cell),
  ))
}

// ---------------------------------------------------------------- Back

#let half-width = (W - 12) / 2
#let second-half = half-width + 12

// Left edge and bottom of Investment slot i (from 0), and its columns' centres.
#let slot(i) = (calc.quo(i, 5) * second-half, slots-top + (calc.rem(i, 5) + 1) * rule-pitch)
#let slot-columns = (half-width - 99, half-width - 74, half-width - 44, half-width - 14)
#let slot-name-right = half-width - 111

// Per cent chance that 1 to 10 six-sided dice total at least each target.
#let control-odds = (
  ("5", "33 83 98 100 100 100 100 100 100 100"),
  ("10", "– 17 63 90 98 100 100 100 100 100"),
  ("15", "– – 9 44 78 94 99 100 100 100"),
  ("20", "– – – 5 31 64 86 96 99 100"),
)
#let odds-left = W - 156
#let odds-x(dice) = odds-left + 6 + dice * 14.3

#let back-art() = layer({
  header("The Haunt", "HAUNT")
  house()

  put(0, slots-top - 4, title("Investments"))
  put(second-half, slots-top - 4, hint("one slot for each point of Conscience"))
  for x in (0, second-half) {
    for (dx, name) in slot-columns.zip(("Size", "Rating", "Range", "Æ cost")) { put-centre(x + dx, slots-top - 4, hint(name)) }
    ink(.9, across(x, x + half-width, slots-top), across(x, x + half-width, slots-top + 5 * rule-pitch))
    ink(.4, (16, slot-name-right, half-width - 87, half-width - 61, half-width - 27).map(
      dx => down(x + dx, slots-top, slots-top + 5 * rule-pitch),
    ))
    dotted(range(1, 5).map(i => across(x, x + half-width, slots-top + i * rule-pitch)))
  }
  for i in range(10) {
    let (x, y) = slot(i)
    put-centre(x + 7.5, y - 5, sans(8, str(i + 1)))
  }

  put(0, extras-top - 2, title("Interactions"))
  put(66, extras-top - 2, hint("your own ways to trouble the living"))
  put-centre(half-width - 14, extras-top - 2, hint("Dice"))
  put(second-half, extras-top - 2, title("Notes"))
  ink(.4, down(half-width - 27, extras-top + 2, extras-top + 3 * rule-pitch))
  dotted(range(1, 4).map(i => (0, second-half).map(x => across(x, x + half-width, extras-top + i * rule-pitch))))

  let y = back-footer-top + 21
  footer(
    back-footer-top, (0, .218 * W, .218 * W + (odds-left - .218 * W) * .555, odds-left),
    ("Investment prices", [
      Rating \ or range (ft) \ Æ for this step \ *Æ in total* \
      Rating and range each have their \ own price. Range may pass 50 ft.
    ]),
    ("Keeping Investments", [
      *Size* caps the rating: *1* portable, *2* small but \
      fixed, *3* human-sized, *4* larger, *5* a whole room. \
      You cannot carry one. With no range, you must \
      touch it. Doorways, running water and sigils \
      can block it. *Nullify* your own for 10 Æ; the \
      living may also destroy or exorcise one.
    ]),
    ("Memories and Æther", [
      Share *ten points* among Memories, \
      none rated above *11 – Conscience*. \
      Each has one Resonance, and \
      Sense points equal to its rating. \
      *Æther* has no ceiling. Keep it in \
      tokens: uncounted Æther is lost.
    ]),
    ([Control odds with d#sans-bold(9, "6")], none),
  )
  for n in range(1, 6) {
    for (row, value) in (n, 10 * n, 5 * n, 5 * n * (n + 1) / 2).enumerate() {
      put-right(.218 * W - 12 - (5 - n) * 12.5, y + row * 8, (if row == 3 { sans-bold } else { sans })(7, str(value)))
    }
  }
  put-right(W, back-footer-top + 11.5, hint("% chance of each total"))
  put(odds-left, y + 2, sans-bold(7, "Dice"))
  ink(.35, across(odds-left, W, y + 4.8))
  for dice in range(1, 11) { put-centre(odds-x(dice), y + 2, sans-bold(7, str(dice))) }
  for (row, (target, chances)) in control-odds.enumerate() {
    let y = y + 12.5 + row * 8.8
    put(odds-left, y, sans-bold(7, target + "+"))
    for (i, chance) in chances.split().enumerate() { put-centre(odds-x(i + 1), y, chance) }
  }
})

// Marks the slots this Conscience cannot fill, and its column of Control odds.
#let conscience-marks(conscience) = layer({
  for i in range(conscience, 10) {
    let (x, y) = slot(i)
    let lock = x + slot-name-right - 7
    put-right(lock - 5.5, y - 5.5, hint("needs Conscience " + str(i + 1)))
    ink(.7, ring(lock, y - 9.6, 1.7))
    solid(oblong(lock - 2.7, y - 9.2, 5.4, 4.2))
  }
  if conscience > 0 { ink(.7, oblong(odds-x(conscience) - 7, back-footer-top + 16, 14, 46.5)) }
})

// An Investment's Size, rating, range and cost on the baseline y = 0.
#let investment-figures(size, rating, feet, label) = block(width: W * 1pt, {
  let steps = calc.quo(feet, 10)
  let cost = 5 * rating * (rating + 1) / 2 + 5 * steps * (steps + 1) / 2
  let figures = (sans(9, str(size)), sans-bold(10, "+" + str(rating)), sans(9, label), sans(9, str(cost)))
  for (x, figure) in slot-columns.zip(figures) { put-centre(x, 0, figure) }
})

#let room-frame = ink(1, fill: white, oblong(0, 0, 6 * cell, 4 * cell))

#let filled-back(ghost) = {
  let haunt = ghost.at("haunt", default: (:))
  if "name" in haunt { put(field-x + 34, 38.5, serif-bold(12, haunt.name)) }
  for (part, (x, y, width, _)) in writing {
    if part in haunt { put(x + 1, y - 3, wrapped(width - 1, rule-pitch, serif(9.5, haunt.at(part)))) }
  }

  // Rooms are built from the ground floor up, three to a storey.
  for (i, room) in haunt.at("rooms", default: ()).enumerate() {
    let x = cells-x + calc.rem(i, 3) * 6 * cell
    let y = cells-bottom - (calc.quo(i, 3) + 1) * 4 * cell
    put(x, y, room-frame)
    put(x + 6, y + 14, wrapped(6 * cell - 11, 11.5, {
      serif-bold(10, room.name)
      if "text" in room { linebreak() + serif(9, room.text) }
    }))
  }

  conscience-marks(ghost.conscience)
  for (i, item) in ghost.at("investments", default: ()).enumerate() {
    let (x, y) = slot(i)
    put(x + 20, y - 4.8, serif(9.5, item.name))
    put(x, y - 4.8, investment-figures(item.at("size", default: ""), item.rating, reach(item), reach-label(item)))
  }

  for (i, item) in ghost.at("interactions", default: ()).enumerate() {
    let y = extras-top + (i + 1) * rule-pitch - 3
    put(1, y, serif(9.5, item.name))
    put-centre(half-width - 14, y, sans-bold(10, "+" + str(item.bonus)))
  }
  let notes = ghost.at("notes", default: ()).filter(note => type(note) == str)
  if notes.len() > 0 {
    put(second-half + 1, extras-top + rule-pitch - 3, wrapped(half-width - 1, rule-pitch, serif(9.5, notes.join("\n"))))
  }
}

// ---------------------------------------------------------------- The sheet

#let pages(front, back) = {
  set page(width: page-width * 1pt, height: page-height * 1pt, margin: margin * 1pt)
  set text(
    font: "Fira Sans", stretch: 75%, size: 7pt, fallback: false,
    top-edge: "baseline", bottom-edge: "baseline", overhang: false,
    kerning: false, ligatures: false, features: (calt: 0),
  )
  set par(linebreaks: "simple")
  set strong(delta: 200)
  page(front)
  page(back)
}

#let stamp(side) = put(-margin, -margin, image(
  "art/" + paper + ".pdf", page: side, width: page-width * 1pt, height: page-height * 1pt,
))

#let sheet(ghost) = if ghost == none {
  pages(stamp(1) + blank-header + blank-front(), stamp(2) + blank-header)
} else {
  let values = filled-header(ghost)
  pages(stamp(1) + values + filled-front(ghost), stamp(2) + values + filled-back(ghost))
}
