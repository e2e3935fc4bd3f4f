package layout

import (
	"math/rand/v2"
	"slices"
	"testing"
)

func checkQuickBreaks(t *testing.T, text string) {
	t.Helper()
	if got, want := quickBreaks(nil, text), unicodeBreaks(nil, text, 0, len(text)); !slices.Equal(got, want) {
		t.Fatalf("%+q breaks at %v, want %v", text, got, want)
	}
}

func TestQuickBreaksAreUnicodes(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for _, alphabet := range []string{
		"aaZz09   \n.,:;'+-@()·\u00a0بאक\u064E\u05B8\u094D",
		"aא1  \n.'\"“”«()[-—/%$+!\u00a0\u0301\u200d\u200b\u2060",
		"a1  \n.'“”(-+\u0301\u200d山山のっー。「」김김\u1161ก\u0e31👻🇯",
	} {
		signs := []rune(alphabet)
		for range 50_000 {
			text := make([]rune, 1+random.IntN(9))
			for i := range text {
				text[i] = signs[random.IntN(len(signs))]
			}
			checkQuickBreaks(t, string(text))
		}
	}
}

func TestEveryRuneWithABreakClassBreaksAsUnicodeSays(t *testing.T) {
	for r := range rune(0x10000) {
		if s := string(r); breakClassOf(r) != rare {
			checkQuickBreaks(t, "a"+s+"a "+s+s+" 山"+s+"山 김"+s+"김 a."+s)
		}
	}
}
