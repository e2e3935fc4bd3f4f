package rules_test

import (
	"strings"
	"testing"

	"eidolon/rules"
)

func BenchmarkDecode(b *testing.B) {
	for name, memories := range map[string]string{
		"legal":      "a (Joy) 10; sight 10",
		"illegal":    strings.Repeat("a (Joy) 9; sight 10; shade 1|", 90),
		"unreadable": strings.Repeat("a (Jyo) 11|", 90),
	} {
		v := record("name", "Maud", "conscience", "5", "memories", strings.Split(memories, "|"))
		b.Run(name, func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				rules.Decode(v, systems, rules.Options{})
			}
		})
	}
}
