package ephemera_test

import (
	"fmt"
	"testing"

	"eidolon/rules"
	"eidolon/rules/ephemera"
	"eidolon/rules/rulestest"
)

func TestLoci(t *testing.T) {
	const being = "name: Sluice\nrank: 1\ninfluences: Water (Low)\naspirations: Be seen\nloci:\n- "
	for _, c := range []struct{ text, want, problems string }{
		{"{name: Pit, rating: 5, packets: 5}", "Pit 5 5", ""},
		{"Pit", "Pit 0 0", ""},
		{"Pit (water)", "Pit (water) 0 0", ""},
		{"Pit (2)", "Pit 2 0", ""},
		{"Pit (water) (rating 2, 1 packet).", "Pit (water) 2 1", ""},
		{"Pit (Rating 3; packets 2)", "Pit 3 2", ""},
		{"Pit, rated 2", "Pit, rated 2 0 0", "stray-figures?"},
		{"Pit (rating 2), Weir (rating 3)", " 0 0", "stray-figures"},
		{"Pit (2), Weir (3)", " 0 0", "stray-figures"},
		{"Pit (2, 1 packet) and Weir", " 0 0", "stray-figures"},
		{"Pit (rating 2, 3 packets)", "Pit 2 3", "locus-packets"},
		{"Pit (rating 6, 3 packets)", "Pit 0 3", "out-of-range"},
		{"{name: Pit, rating: 0}", "Pit 0 0", "out-of-range"},
	} {
		e := rulestest.Decode(t, ephemera.System, "being.yaml", being+c.text, rules.Options{})
		l := e.Character.(*ephemera.Being).Loci[0]
		if got := fmt.Sprint(l.Name, " ", l.Rating, l.Held()); got != c.want || rulestest.Found(e) != c.problems {
			t.Errorf("%s gives %q, %q", c.text, got, rulestest.Found(e))
		}
	}
}
