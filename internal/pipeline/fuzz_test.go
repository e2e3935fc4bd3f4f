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
		cast := check(t, "ghost.yaml", text)
		if len(cast.Ready()) == 0 && !cast.Problems.Failed() {
			t.Fatal("nothing prints, and no error says why")
		}
		if len(cast.Characters) == 0 {
			return
		}
		p := Printing{Paper: layout.A4, Covers: true}
		tally, err := p.Pack(t.Context(), io.Discard, p.Parts(Tables(cast.Characters)))
		if err != nil || tally.Pages%2 != 0 || tally.Characters != len(cast.Characters) {
			t.Fatalf("%+v, %v", tally, err)
		}
	})
}

func check(t testing.TB, name, text string) *CheckResult {
	t.Helper()
	cast, err := Check(t.Context(), []Input{Bytes(name, []byte(text))}, Checks{Formats: all.Formats})
	if err != nil {
		t.Fatal(err)
	}
	return cast
}
