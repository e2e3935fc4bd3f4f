package memo

import "testing"

func TestATableStaysWithinItsLimit(t *testing.T) {
	table := Table[int, int]{Limit: 1 << 20}
	for i := range 100 {
		table.Put(i, -i, table.Limit/10)
		if len(table.values) > 10 {
			t.Fatalf("it holds %d values, each a tenth of its limit", len(table.values))
		}
		if got, ok := table.Get(i); !ok || got != -i {
			t.Fatalf("the last value is %d, %v; want %d", got, ok, -i)
		}
	}
}
