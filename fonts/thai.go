package fonts

import (
	"iter"
	"math/bits"
	"strings"
)

const thaiWordsPath = "fallback/ThaiWords.txt"

// IsThai reports whether r is a Thai letter or mark.
func IsThai(r rune) bool { return 'ก' <= r && r <= '๎' && r != '฿' }

// A ThaiDictionary holds the words that Thai lines are broken by, as a trie.
// A nil one is empty.
type ThaiDictionary struct {
	nodes []thaiNode // the root first; a node's children are side by side
}

type thaiNode struct {
	children   [2]uint64 // a bit for each letter that may come next
	firstChild int32
	endsWord   bool
}

const thaiLetterSize = len("ก")

// thaiLetter numbers the letter at the start of s, from 0 to 127.
func thaiLetter(s string) byte { return s[1]&1<<6 | s[2]&63 }

// newThaiDictionary takes words in byte order.
func newThaiDictionary(words []string) *ThaiDictionary {
	d := &ThaiDictionary{make([]thaiNode, 1, 3*len(words))}
	d.fill(0, words, 0)
	return d
}

// fill makes the node for words that share their first so many bytes.
func (d *ThaiDictionary) fill(node int32, words []string, shared int) {
	n := thaiNode{firstChild: int32(len(d.nodes)), endsWord: len(words[0]) == shared}
	if n.endsWord {
		words = words[1:]
	}
	for _, word := range words {
		letter := thaiLetter(word[shared:])
		if n.children[letter/64]&(1<<(letter%64)) == 0 {
			n.children[letter/64] |= 1 << (letter % 64)
			d.nodes = append(d.nodes, thaiNode{})
		}
	}
	d.nodes[node] = n
	for child := n.firstChild; len(words) > 0; child++ {
		count := 1
		for count < len(words) && thaiLetter(words[count][shared:]) == thaiLetter(words[0][shared:]) {
			count++
		}
		d.fill(child, words[:count], shared+thaiLetterSize)
		words = words[count:]
	}
}

// WordsAtStart yields the length in letters of each word that phrase starts with, from
// the shortest. The phrase has only runes that are IsThai.
func (d *ThaiDictionary) WordsAtStart(phrase string) iter.Seq[int] {
	return func(yield func(int) bool) {
		if d == nil {
			return
		}
		node := &d.nodes[0]
		for at := 0; at < len(phrase); at += thaiLetterSize {
			letter := thaiLetter(phrase[at:])
			set, bit := node.children[letter/64], uint64(1)<<(letter%64)
			if set&bit == 0 {
				return
			}
			earlier := bits.OnesCount64(set&(bit-1)) + int(letter/64)*bits.OnesCount64(node.children[0])
			node = &d.nodes[int(node.firstChild)+earlier]
			if node.endsWord && !yield(at/thaiLetterSize+1) {
				return
			}
		}
	}
}

// ThaiWords returns the dictionary. It is loaded as a font is, and is nil after an error.
func (s *Shaper) ThaiWords() *ThaiDictionary {
	if s.library == nil {
		s.fail(errNoLibrary)
	}
	if s.Err() != nil {
		return nil
	}
	if words := s.library.thaiWords.Load(); words != nil {
		return words
	}
	list, err := s.library.read(thaiWordsPath)
	var words *ThaiDictionary
	if err == nil {
		err = catchPanic(func() error {
			words = newThaiDictionary(strings.Split(strings.TrimSpace(string(list)), "\n"))
			return nil
		})
	}
	if err != nil {
		s.fail(&LoadError{thaiWordsPath, err})
		return nil
	}
	s.library.thaiWords.Store(words)
	return words
}
