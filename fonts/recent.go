package fonts

import (
	"hash/maphash"
	"sync/atomic"
)

// recentWords is a table in front of a library's cache of words. Long text looks
// up millions of words, and here that takes no lock. A new word replaces the one
// in its slot.
type recentWords struct {
	seed  maphash.Seed
	slots [1 << 17]atomic.Pointer[recentWord]
}

// maxRecent is the most bytes in a recent word's text.
const maxRecent = 32

// A recentWord holds its text and result in place, to spare two reads of memory.
type recentWord struct {
	text        [maxRecent]byte
	length      uint8
	face        Face
	rightToLeft bool
	word
}

// recentWord is word, by way of the table.
func (l *Library) recentWord(f Face, text string, rightToLeft bool) (*word, error) {
	if l == nil || len(text) > maxRecent {
		return l.word(f, text, rightToLeft)
	}
	table := l.recent()
	hash := maphash.String(table.seed, text) + 2*uint64(f)
	if rightToLeft {
		hash++
	}
	slot := &table.slots[hash%uint64(len(table.slots))]
	if e := slot.Load(); e != nil && string(e.text[:e.length]) == text && e.face == f && e.rightToLeft == rightToLeft {
		return &e.word, nil
	}
	w, err := l.word(f, text, rightToLeft)
	if err == nil {
		e := &recentWord{face: f, rightToLeft: rightToLeft, word: *w}
		e.length = uint8(copy(e.text[:], text))
		slot.Store(e)
	}
	return w, err
}
