// Package memo remembers what is slow to work out about a text, since a sheet
// sets the same words many times to find the size that fits.
package memo

import "sync"

// A Table remembers values until it is full, and then starts again. It is for
// many goroutines at once.
type Table[K comparable, V any] struct {
	Limit int // in bytes

	mu     sync.RWMutex
	values map[K]V
	size   int
}

// Get finds a value, which is shared and must not be changed.
func (t *Table[K, V]) Get(key K) (V, bool) {
	t.mu.RLock()
	value, ok := t.values[key]
	t.mu.RUnlock()
	return value, ok
}

// Put remembers a value. Its size is the bytes that it and its key point to. A
// key cut from a longer string should be cloned, or it keeps all of that.
func (t *Table[K, V]) Put(key K, value V, size int) {
	const entry = 128 // roughly what the map takes for each
	size += entry
	t.mu.Lock()
	defer t.mu.Unlock()
	if t.size += size; t.values == nil || t.size > t.Limit {
		t.values, t.size = map[K]V{}, size
	}
	t.values[key] = value
}

// Clear forgets everything.
func (t *Table[K, V]) Clear() {
	t.mu.Lock()
	defer t.mu.Unlock()
	t.values, t.size = nil, 0
}
