package pipeline

import (
	"io"
	"testing"

	"eidolon/internal/format/all"
	"eidolon/layout"
	"eidolon/samples"
)

// FuzzPages takes any bytes as far as a PDF, legal or not, as the editor does.
func FuzzPages(f *testing.F) {
	for _, name := range samples.Names() {
		f.Add(string(samples.Read(name)))
	}
	const ghost = "name: Zoë Moss\nconscience: 1\n"
	f.Add(ghost + "---\n" + ghost + "large_print: yes\nnotes: [&a x, *a, {text: y, shade: 10}]")
	f.Fuzz(func(t *testing.T, text string) {
		result := check(t, "ghost.yaml", text)
		if len(result.Ready()) == 0 && !result.Problems.Failed() {
			t.Fatal("nothing prints, and no error says why")
		}
		if len(result.Characters) == 0 {
			return
		}
		p := PrintOptions{Fonts: library, Paper: layout.A4, Covers: true}
		totals, err := p.Pack(t.Context(), io.Discard, p.Parts(Tables(result.Characters)))
		if err != nil || totals.Pages%2 != 0 || totals.Characters != len(result.Characters) {
			t.Fatalf("%+v, %v", totals, err)
		}
	})
}

func check(t testing.TB, name, text string) *CheckResult {
	t.Helper()
	options := CheckOptions{Fonts: library, Formats: all.Formats}
	result, err := Check(t.Context(), []Input{Bytes(name, []byte(text))}, options)
	if err != nil {
		t.Fatal(err)
	}
	return result
}
