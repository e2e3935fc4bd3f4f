package fonts

import "strings"

const thaiWordsPath = "fallback/ThaiWords.txt"

// IsThai reports whether r is a Thai letter or mark.
func IsThai(r rune) bool { return 'ก' <= r && r <= '๎' && r != '฿' }

// ThaiWords returns the dictionary that Thai lines are broken by, in byte order. It is
// loaded as a font is, and is nil after an error. The caller must not change it.
func (s *Shaper) ThaiWords() []string {
	if s.library == nil {
		s.fail(errNoLibrary)
	}
	if s.Err() != nil {
		return nil
	}
	if words := s.library.thaiWords.Load(); words != nil {
		return *words
	}
	list, err := s.library.read(thaiWordsPath)
	if err != nil {
		s.fail(&LoadError{thaiWordsPath, err})
		return nil
	}
	words := strings.Split(strings.TrimSpace(string(list)), "\n")
	s.library.thaiWords.Store(&words)
	return words
}
