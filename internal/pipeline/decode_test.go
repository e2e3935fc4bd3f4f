package pipeline

import (
	"fmt"
	"strings"
	"testing"

	"eidolon/internal/format"
)

// floodRoster has a sound ghost in every tenth row. The others' Memories are all rated too high.
func floodRoster(rows, memories int) string {
	var roster strings.Builder
	roster.WriteString("Name,Conscience")
	for n := range memories {
		fmt.Fprintf(&roster, ",Memory %d", n+1)
	}
	for i := range rows {
		if i%10 == 9 {
			fmt.Fprintf(&roster, "\nG%d,1,the quay (Joy) 10", i)
		} else {
			fmt.Fprintf(&roster, "\nG%d,5%s", i, strings.Repeat(",pier 4 (Joy) 9", memories))
		}
	}
	return roster.String()
}

func TestRowsDecodedInBatchesKeepTheirOrderAndProblems(t *testing.T) {
	const rows = 3*format.BatchSize + 10
	result := check(t, "a.csv", strings.Replace(floodRoster(rows, 20), "G0,5", "G0,#REF!", 1))
	file := result.Files[0]
	if len(file.Items) != rows || len(result.Ready()) != rows/10 || fmt.Sprint(codes(file.Problems)) != "[too-large]" {
		t.Fatalf("%d items, %d ready, and %v", len(file.Items), len(result.Ready()), file.Problems)
	}
	for i, item := range file.Items {
		ready := item.Character != nil && item.Character.Ready
		if item.At.Line != i+2 || ready != (i%10 == 9) || item.ReadProblems.Failed() != (i == 0) {
			t.Fatalf("item %d is of row %d, ready is %v, and it has %v", i, item.At.Line, ready, item.ReadProblems)
		}
	}
}

func BenchmarkAFloodOfErrors(b *testing.B) {
	roster := floodRoster(10_000, 90)
	b.ReportAllocs()
	for b.Loop() {
		check(b, "a.csv", roster)
	}
}
