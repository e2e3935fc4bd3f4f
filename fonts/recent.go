package fonts

import (
	"math/bits"
	"strings"
	"sync/atomic"
)

// recentPieces is a table in front of a library's cache of pieces. Long text looks
// up millions of them, and here that takes no lock. When its bucket is full,
// a piece takes the last slot.
type recentPieces [1 << recentBits][4]atomic.Pointer[recentPiece]

const (
	recentBits = 15
	maxRecent  = 64 // bytes of a piece's text
)

// A recentKey is a pieceKey as two numbers. It identifies a text of up to 8 bytes exactly.
type recentKey struct{ text, rest uint64 }

// A recentPiece holds its result in place, to spare a read of memory.
type recentPiece struct {
	key recentKey
	shapedPiece
	text string
}

// recentlyShaped is shaped, by way of the table.
func (l *Library) recentlyShaped(p piece, f Face, rightToLeft bool) (*shapedPiece, error) {
	if l == nil || len(p.text) > maxRecent {
		return l.shaped(pieceKey{p, f, rightToLeft})
	}
	table := loadOrNew(&l.recent)
	key := recentKey{rest: uint64(p.before)<<40 | uint64(p.after)<<16 | uint64(len(p.text))<<8 | uint64(f)<<1}
	if rightToLeft {
		key.rest++
	}
	for i := range len(p.text) {
		key.text = bits.RotateLeft64(key.text, 8) ^ uint64(p.text[i])
	}
	// The hash needs no seed, since pieces that collide are still found in the cache.
	const golden = 0x9E3779B97F4A7C15
	bucket := &table[(key.text*golden^key.rest)*golden>>(64-recentBits)]
	var slot *atomic.Pointer[recentPiece]
	for i := range bucket {
		slot = &bucket[i]
		e := slot.Load()
		if e == nil {
			break
		}
		if e.key == key && (len(p.text) <= 8 || e.text == p.text) {
			return &e.shapedPiece, nil
		}
	}
	s, err := l.shaped(pieceKey{p, f, rightToLeft})
	if err != nil {
		return nil, err
	}
	slot.Store(&recentPiece{key, *s, strings.Clone(p.text)})
	if !rightToLeft {
		l.putWide(f, p.text, s)
	}
	return s, nil
}
