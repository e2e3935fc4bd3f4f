package pdf

import (
	"errors"
	"io"
	"slices"
	"testing"

	"eidolon/layout"
)

func TestParseDict(t *testing.T) {
	d, rest, ok := parseDict([]byte("<</A/B/C 1 0 R\n/D (a (b) \\) >> /E)/F<</G[/H<41>]>>/I[1 0 R]>>\nstream"))
	want := dict{{"/A", "/B"}, {"/C", "1 0 R"}, {"/D", `(a (b) \) >> /E)`}, {"/F", "<</G[/H<41>]>>"}, {"/I", "[1 0 R]"}}
	if !ok || !slices.Equal(d, want) || string(rest) != "\nstream" {
		t.Errorf("got %q, then %q", d, rest)
	}
	broken := []string{"", "[1]", "<<", "<</A", "<</A 1", "<</A (>>", "<</A (\\", "<<1 2>>", "<</A 1>", "<</A]>>"}
	for _, text := range broken {
		if d, _, ok := parseDict([]byte(text)); ok {
			t.Errorf("%q gives %q", text, d)
		}
	}
}

func TestMergeReplacesAddsAndDeletes(t *testing.T) {
	f := &file{objects: []object{{}, {[]byte("<</A 1/B 2/C 3>>\nstream\nx\nendstream")}}}
	f.merge(1, dict{{"/B", "/Two"}, {"/D", "4"}})
	f.merge(1, dict{{"/A", "null"}, {"/E", "null"}})
	if got := string(slices.Concat(f.objects[1][:]...)); got != "<</B /Two/C 3/D 4>>\nstream\nx\nendstream" {
		t.Errorf("got %q", got)
	}
}

func TestABrokenReferenceIsAnError(t *testing.T) {
	f, err := parseFile(pdfOf(t, new(layout.Page)))
	if err != nil {
		t.Fatal(err)
	}
	f.merge(f.dict(f.root).ref("/Missing"), dict{{"/A", "1"}})
	if err := f.write(io.Discard); !errors.Is(err, errMalformed) {
		t.Errorf("got %v", err)
	}
}
