package yaml_test

import (
	"testing"

	"eidolon/internal/format"
	"eidolon/layout/sheet/games"
	"eidolon/rules/rulestest"
)

func FuzzRead(f *testing.F) {
	for _, more := range []string{
		"concept: 'Tis\nshade: 1\nplayer: Chris'", "notes:\n  - \"he\\they\n   x\"\n  - null\n  - a: b # c\n  - ?",
		"powers: [{name: 'a, text: b'}, {name: “a, b”, 1,000}]", "notes: &a !b\n  - *a\n%YAML 1.2\n---\n- name: B",
	} {
		f.Add([]byte(clean + more))
	}
	options := format.Options{Systems: games.Systems()}
	f.Fuzz(func(t *testing.T, data []byte) { rulestest.PrintsOrSaysWhy(t, "a.yaml", data, options) })
}
