// Package cache keeps what is encoded once and used by every document.
package cache

import "sync"

// A Map builds each value once, however many goroutines ask for it.
type Map[K comparable, V any] struct{ made sync.Map }

// Get returns the value of a key, and builds it on first use.
func (m *Map[K, V]) Get(key K, build func() V) V {
	once, ok := m.made.Load(key)
	if !ok {
		once, _ = m.made.LoadOrStore(key, sync.OnceValue(build))
	}
	return once.(func() V)()
}
