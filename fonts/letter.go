package fonts

// Letter is the former name of Glyph.
type Letter = Glyph
