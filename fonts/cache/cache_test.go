package cache

import (
	"sync"
	"sync/atomic"
	"testing"
)

func TestAMapStaysWithinItsLimit(t *testing.T) {
	m := Map[int, int]{Limit: 1 << 20}
	for i := range 100 {
		m.Put(i, -i, m.Limit/10)
		if len(m.values) > 10 {
			t.Fatalf("it holds %d values, each a tenth of its limit", len(m.values))
		}
		if got, ok := m.Get(i); !ok || got != -i {
			t.Fatalf("the last value is %d, %v; want %d", got, ok, -i)
		}
	}
}

func TestOnceBuildsEachValueOnce(t *testing.T) {
	var m Map[int, int]
	var built atomic.Int64
	var group sync.WaitGroup
	for range 8 {
		group.Go(func() {
			for i := range 100 {
				if got := m.Once(i, func() int { built.Add(1); return -i }); got != -i {
					t.Errorf("the value for %d is %d", i, got)
				}
			}
		})
	}
	group.Wait()
	if built.Load() != 100 {
		t.Errorf("100 values were built %d times", built.Load())
	}
}
