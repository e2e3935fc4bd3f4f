package fonts

import (
	"iter"
	"strings"
)

// A piece is text that is shaped and cached apart from the rest, mostly one letter
// with its marks. Shaping takes microseconds a letter. A long text has ever new words,
// but only some thousands of pieces.
type piece struct {
	text          string
	before, after rune // letters beside it that may change its shape, or 0
}

// A runeClass says where a piece may end. It is a script, with a role added.
type runeClass uint8

const (
	unknownScript runeClass = iota // no piece ends next to it, but at a space
	spaces
	nonJoining // letters and signs that keep their shape whatever is beside them
	thai
	devanagari // it and those after it are divided only by the rules of the built-in fonts
	arabic
	kerned // a letter moves for the next one

	scriptMask runeClass = 0x0F
	follows    runeClass = 0x10 // it belongs to the letter before it, as a mark does
	links      runeClass = 0x20 // it may make a ligature with the next letter
)

// runeClasses stop where the Chinese, Japanese and Korean blocks begin.
var runeClasses = func() (classes [0x2C00]runeClass) {
	// Each pair of runes is a range. A later line overrides an earlier one.
	set := func(class runeClass, ranges ...rune) {
		for ; len(ranges) > 0; ranges = ranges[2:] {
			for r := ranges[0]; r <= ranges[1]; r++ {
				classes[r] = class
			}
		}
	}
	set(spaces, ' ', ' ', '\n', '\n')
	set(nonJoining, '!', '~', 0xA0, 0xAC, 0xAE, 0x2FF, 0x370, 0x3E1, 0x3F0, 0x482, 0x48A, 0x52F,
		0x1E00, 0x1FFF, 0x2010, 0x2027, 0x2030, 0x205E, 0x2070, 0x20C0, 0x2100, 0x2BFF)
	set(nonJoining|follows, 0x300, 0x36F)
	set(kerned, 0x531, 0x556, 0x561, 0x587, 0x5D0, 0x5EA, 0x10D0, 0x10FA) // Armenian, Hebrew and Georgian
	set(kerned|follows, 0x591, 0x5C7)
	set(arabic, 0x620, 0x64A, 0x66E, 0x66F, 0x671, 0x673, 0x675, 0x6D3)
	set(arabic|follows, 0x64B, 0x65F, 0x670, 0x670)
	set(arabic|links, lam, lam, 0x6B5, 0x6B8)
	set(devanagari|follows, 0x900, 0x963)
	set(devanagari, 0x904, 0x939, 0x93D, 0x93D, 0x950, 0x950, 0x958, 0x961, 0x972, 0x97F)
	set(devanagari|follows|links, 0x94D, 0x94D) // the virama
	set(thai|follows, 0xE2F, 0xE3A, 0xE45, 0xE4E)
	set(thai, 0xE01, 0xE2E, 0xE40, 0xE44) // consonants, and vowels written before them
	// Those scripts' own stops and figures.
	set(nonJoining, 0x589, 0x58A, 0x5BE, 0x5BE, 0x5C0, 0x5C0, 0x5C3, 0x5C3, 0x5C6, 0x5C6, 0x5F3, 0x5F4,
		0x60C, 0x60C, 0x61B, 0x61B, 0x61F, 0x61F, 0x660, 0x66D, 0x6D4, 0x6D4, 0x6F0, 0x6F9, 0x964, 0x970, 0xE4F, 0xE5B)
	return classes
}()

const (
	lam   = 'ل'
	hamza = 'ء' // joins no letter
	beh   = 'ب' // joins on both sides
	yeh   = 'ي' // the last of the basic letters
)

// standIn is a letter that does the same to the one after it, which makes far fewer different pieces.
// It is beh for each basic letter that joins on both sides.
func standIn(letter rune) rune {
	switch letter {
	case 0x622, 0x623, 0x625, 0x627:
		return 0x627 // alef
	case 0x62F, 0x630:
		return 0x62F // dal
	case 0x631, 0x632:
		return 0x631 // reh
	case 0x624, 0x648:
		return 0x648 // waw
	}
	const tehMarbuta = 0x629
	if hamza < letter && letter <= yeh && letter != tehMarbuta {
		return beh
	}
	return letter
}

func classOf(r rune) runeClass {
	switch {
	case int(r) < len(runeClasses):
		return runeClasses[r]
	case 0x3400 <= r && r <= 0x9FFF, '가' <= r && r <= '힣', 0x3000 <= r && r <= '〩', 'ぁ' <= r && r <= 'ゖ',
		'ァ' <= r && r <= 'ヿ', '！' <= r && r <= '～':
		return nonJoining
	case 0x1F3FB <= r && r <= 0x1F3FF: // skin tones
		return nonJoining | follows
	case 0x1F300 <= r && r <= 0x1FAFF: // emoji
		return nonJoining
	}
	return unknownScript
}

// pieces divides text so that its letters join and kern as in their whole words. It yields each
// piece with its offset. A space is a piece, and a line end is dropped. An added font may have any
// rules, so with one the letters that might join stay together.
func pieces(text string, addedFonts bool) iter.Seq2[int, piece] {
	lastKnown := kerned
	if addedFonts {
		lastKnown = thai
	}
	return func(yield func(int, piece) bool) {
		var start int
		var before, letter rune // the last letter so far is letter
		var state runeClass     // its script, and whether it links
		for i, r := range text {
			class := classOf(r)
			if class&scriptMask > lastKnown {
				class = unknownScript
			}
			nextBefore, after, sameScript := rune(0), rune(0), (class^state)&scriptMask == 0
			switch {
			case class == spaces || state == spaces:
			case class&follows != 0 && sameScript:
				state |= class & links
				continue
			case class&follows != 0 || class == unknownScript || state == unknownScript:
				letter, state = r, stateAfter(class)
				continue
			case !sameScript:
			case state&links != 0:
				letter, state = r, class
				if r == 'ح' || r == 'ى' { // the middle of a ligature of three
					state |= links
				}
				continue
			case state == kerned:
				after = r
			case state == arabic:
				if r == lam && strings.HasPrefix(text[i:], "لل") { // the ligature of Allah starts a letter earlier
					letter, state = r, class
					continue
				}
				nextBefore = standIn(letter)
				if r != hamza && (nextBefore == beh || nextBefore < hamza || nextBefore > yeh) {
					after = beh
				}
			}
			if i > start && text[start] != '\n' && !yield(start, piece{text[start:i], before, after}) {
				return
			}
			start, before, letter, state = i, nextBefore, r, stateAfter(class)
		}
		if start < len(text) && text[start] != '\n' {
			yield(start, piece{text[start:], before, 0})
		}
	}
}

// stateAfter is unknownScript for a mark that has no letter of its script.
func stateAfter(class runeClass) runeClass {
	if class&follows != 0 {
		return unknownScript
	}
	return class
}
