package pipeline

import (
	"context"
	"fmt"
	"strings"
	"testing"

	"eidolon/fonts"
	"eidolon/fonts/fontfiles"
	"eidolon/internal/format"
	"eidolon/internal/format/all"
	"eidolon/internal/format/link"
	"eidolon/internal/portrait"
	"eidolon/internal/portrait/portraittest"
	"eidolon/rules"
)

const picturedGhost = "name: G%d\nconscience: 1\nmemories: [the gate (Joy) 10; sight 10]\nportrait: %s\n"

// checkBesideAFace checks an input in whose folder every name is a picture.
func checkBesideAFace(t *testing.T, name, text string) *CheckResult {
	t.Helper()
	input := Bytes(name, []byte(text))
	input.Pictures = portrait.NewFolder(func(string) ([]byte, *rules.Mistake) {
		return portraittest.Prepared(0).JPEG(), nil
	})
	o := CheckOptions{Fonts: fonts.NewLibrary(fontfiles.Read), Formats: all.Formats, Strict: true}
	result, err := Check(context.Background(), []Input{input}, o)
	if err != nil || result.Problems.Failed() {
		t.Fatalf("%v: %.300v", err, result.Problems)
	}
	return result
}

func TestALinkNamesNoFileButItsRowMay(t *testing.T) {
	address := "https://example.org/" + link.Fragment(fmt.Appendf(nil, picturedGhost, 1, "a.jpg"))
	for text, want := range map[string]bool{
		address: false, "Character link,Portrait\n" + address + ",\n": false,
		"Character link,Portrait\n" + address + ",a.jpg\n": true,
	} {
		name := "link.txt"
		if text != address {
			name = "cast.csv"
		}
		if got := checkBesideAFace(t, name, text).Characters[0].Character.Base().Portrait.Ready(); got != want {
			t.Errorf("%s has a portrait: %v", text, got)
		}
	}
}

func TestDataURIsHaveTheirOwnLimit(t *testing.T) {
	photo := portraittest.Prepared(0).JPEG()
	padded := func(size int) rules.Picture { return rules.NewPicture(append(photo, make([]byte, size)...)) }
	for name, text := range map[string]string{
		"long.yaml": fmt.Sprintf(picturedGhost, 1, padded(format.MaxYAML)),
		"long.csv":  fmt.Sprintf("Name,Conscience,Memory 1,Portrait\nG,1,a (Joy) 10; sight 10,%q\n", padded(99_000)),
	} {
		if result := checkBesideAFace(t, name, text); !result.Characters[0].Character.Base().Portrait.Ready() {
			t.Errorf("%s: %.300v", name, result.Problems)
		}
	}
	tooLong := "data:image/png;base64," + strings.Repeat("A", rules.MaxDataURI)
	result := checkBesideAFace(t, "a.yaml", fmt.Sprintf(picturedGhost, 1, tooLong))
	if p := result.Problems; len(p) != 1 || !strings.Contains(p[0].Message, "the most is 20000000") {
		t.Errorf("the problems are %.300v", p)
	}
}
