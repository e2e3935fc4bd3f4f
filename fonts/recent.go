package fonts

import (
	"strings"
	"sync/atomic"
)

// recentPieces is a table in front of a library's cache of pieces. Long text looks
// up millions of them, and here that takes no lock. A piece has a bucket of slots,
// and replaces the last one's when all are taken.
type recentPieces [1 << recentBits][4]atomic.Pointer[recentPiece]

const (
	recentBits = 15
	maxRecent  = 64 // bytes of a piece's text
)

// A recentPiece holds its result in place, to spare a read of memory.
type recentPiece struct {
	pieceKey
	shapedPiece
}

// bucket needs no seed, since pieces that collide are still found in the cache.
func (t *recentPieces) bucket(k *pieceKey) *[4]atomic.Pointer[recentPiece] {
	hash := uint64(k.before)<<24 | uint64(k.after)<<4 | uint64(k.face)<<1
	if k.rightToLeft {
		hash++
	}
	for i := range len(k.text) {
		hash = hash*257 + uint64(k.text[i])
	}
	return &t[hash*0x9E3779B97F4A7C15>>(64-recentBits)]
}

// recentlyShaped is shaped, by way of the table.
func (l *Library) recentlyShaped(k *pieceKey) (*shapedPiece, error) {
	if l == nil || len(k.text) > maxRecent {
		return l.shaped(*k)
	}
	table := l.recent.Load()
	if table == nil {
		l.recent.CompareAndSwap(nil, new(recentPieces))
		table = l.recent.Load()
	}
	var slot *atomic.Pointer[recentPiece]
	bucket := table.bucket(k)
	for i := range bucket {
		slot = &bucket[i]
		e := slot.Load()
		if e == nil {
			break
		}
		if e.pieceKey == *k {
			return &e.shapedPiece, nil
		}
	}
	s, err := l.shaped(*k)
	if err == nil {
		e := &recentPiece{*k, *s}
		e.text = strings.Clone(k.text)
		slot.Store(e)
	}
	return s, err
}
