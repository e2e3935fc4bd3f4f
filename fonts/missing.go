package fonts

import "unicode/utf8"

// Missing finds the first rune of text that no font has. Every face can print the
// same runes.
func (s *Shaper) Missing(text string) (rune, bool) {
	if Sans.Plain(text) || s.printsRuneByRune(text) {
		return 0, false
	}
	for _, p := range s.pieces(text) {
		if _, width := s.quickWidth(Sans, p.text); width > 0 {
			continue
		}
		missing := s.shaped(Sans, p, false).missing
		if len(missing) == 0 && s.Err() == nil && len(s.library.added) > 0 {
			// An added bold font may be damaged though its regular one is sound.
			missing = s.shaped(SansBold, p, false).missing
		}
		if len(missing) > 0 {
			return missing[0], true
		}
	}
	return 0, false
}

// printsRuneByRune is a quick check of long text, and may say no to some that prints. In the
// built-in fonts, runes that print alone print together, unless the marks pile up.
func (s *Shaper) printsRuneByRune(text string) bool {
	const long, mostMarks = 1 << 10, 8
	if len(text) < long || s == nil || s.library == nil || len(s.library.added) > 0 {
		return false
	}
	prints, marks := loadOrNew(&s.library.printsAlone), 0
	for i, r := range text {
		switch class := classOf(r); {
		case class == unknownScript || int(r) >= len(prints) || marks > mostMarks:
			return false
		case class&follows != 0:
			marks++
		default:
			marks = 0
		}
		if prints[r].Load() {
			continue
		}
		if _, missing := s.Missing(text[i : i+utf8.RuneLen(r)]); missing || s.Err() != nil {
			return false
		}
		prints[r].Store(true)
	}
	return true
}
