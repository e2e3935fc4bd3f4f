// Package cache keeps values that are slow to compute.
package cache

import "sync"

// A Map is a cache that is safe for concurrent use. Its values are shared, and
// must not be changed. The zero value is empty and has no limit.
type Map[K comparable, V any] struct {
	// Limit is in bytes. A Put that would pass it empties the map first.
	Limit int

	mu       sync.RWMutex
	values   map[K]V
	size     int
	building sync.Map // from K to func() V, for Once
}

// Get returns the value stored under key.
func (m *Map[K, V]) Get(key K) (V, bool) {
	m.mu.RLock()
	value, ok := m.values[key]
	m.mu.RUnlock()
	return value, ok
}

// Put stores a value. size is the bytes that it and its key point to. Clone a
// key that is cut from a longer string, or it keeps all of that in memory.
func (m *Map[K, V]) Put(key K, value V, size int) {
	const entry = 128 // roughly the bytes that the map itself takes for each
	size += entry
	m.mu.Lock()
	defer m.mu.Unlock()
	m.size += size
	if m.values == nil || m.Limit > 0 && m.size > m.Limit {
		m.values, m.size = map[K]V{}, size
	}
	m.values[key] = value
}

// Once returns the value for key, and calls build only once however many
// goroutines ask. The value is kept for good, so Once is for a map with no Limit.
func (m *Map[K, V]) Once(key K, build func() V) V {
	value, ok := m.Get(key)
	if !ok {
		once, _ := m.building.LoadOrStore(key, sync.OnceValue(build))
		value = once.(func() V)()
		m.Put(key, value, 0)
	}
	return value
}
