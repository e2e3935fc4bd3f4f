package ephemera_test

import (
	"fmt"
	"strings"
	"testing"

	"eidolon/rules"
	"eidolon/rules/ephemera"
	"eidolon/rules/rulestest"
)

func decode(t *testing.T, text string, options rules.Options) *rules.Decoded {
	t.Helper()
	return rulestest.Decode(t, ephemera.System, "being.yaml", "name: The Draught\n"+text, options)
}

// being has an Influence for each of the letters L, M and H; X is a misspelt Level.
func being(rank int, levels string, aspirations, conditions int) string {
	text := fmt.Sprintf("rank: %d\ninfluences:\n", rank)
	for i, level := range levels {
		text += fmt.Sprintf("- Cats %d (%s)\n", i+1,
			map[rune]string{'L': "Low", 'M': "Medium", 'H': "High", 'X': "Hihg"}[level])
	}
	return text + "aspirations:\n" + strings.Repeat("- Get in\n", aspirations) + "conditions:\n" +
		strings.Repeat("- Thin\n", conditions)
}

func TestRulesAtTheirBoundaries(t *testing.T) {
	const lostOne = "rank_lost: 1\n"
	// A † marks an error that house rules waive.
	for want, texts := range map[string][]string{
		"": {
			being(0, "L", 1, 0), being(1, "L", 1, 0), being(2, "LL", 1, 1), being(2, "M", 2, 1), being(3, "MM", 2, 1),
			being(4, "MMM", 2, 2), being(4, "HH", 3, 2), being(5, "HHH", 3, 3),
			being(0, "L", 1, 0) + "capacity: Low", being(3, "MM", 2, 1) + "capacity: Medium\nglut: yes",
			being(5, "HHH", 3, 3) + "capacity: dormant\nwillpower: 0",
			being(4, "HH", 3, 2) + lostOne, being(4, "MM", 2, 1) + lostOne, being(1, "L", 1, 0) + lostOne,
			being(5, "MM", 2, 1) + "rank_lost: 4", being(5, "HHH", 3, 3) + lostOne + "capacity: High",
		},
		"influences†": {
			being(1, "LL", 1, 0), being(1, "M", 2, 0), being(2, "ML", 2, 1), being(2, "LLL", 1, 1), being(3, "H", 3, 1),
			being(3, "MML", 2, 1),
			being(4, "HMM", 3, 2), being(4, "MMMM", 2, 2), being(5, "HHHL", 3, 3), being(4, "HHH", 3, 2) + lostOne,
		},
		"influences-unspent?": {
			being(0, "", 0, 0), being(2, "L", 1, 1), being(3, "LM", 2, 1), being(4, "HM", 3, 2), being(4, "MM", 2, 2),
			being(5, "HH", 3, 3),
			being(5, "", 3, 3), being(4, "M", 2, 1) + lostOne,
		},
		"conditions†": {
			being(1, "L", 1, 1), being(3, "MM", 2, 2), being(5, "HHH", 3, 4), being(4, "HH", 3, 3) + lostOne,
		},
		"conditions-unspent?":              {being(2, "M", 2, 0), being(5, "HHH", 3, 2), being(4, "HH", 3, 0) + lostOne},
		"aspirations†":                     {being(2, "LL", 2, 1), being(2, "M", 3, 1), being(5, "HHH", 4, 3)},
		"aspirations-unspent?":             {being(1, "L", 0, 0), being(4, "HH", 2, 2)},
		"influences-unspent? aspirations†": {being(5, "", 4, 3)},
		"capacity†": {
			being(0, "L", 1, 0) + "capacity: Medium", being(2, "M", 2, 1) + "capacity: Medium",
			being(4, "HH", 3, 2) + "capacity: High",
		},
		"plot-device?":              {being(6, "HHHHL", 3, 9), being(10, "", 0, 0) + "capacity: High"},
		"plot-device? aspirations†": {being(6, "M", 3, 0)},
		// One mistake is one error.
		"out-of-range": {
			being(11, "HH", 3, 2), being(-1, "HH", 3, 2), being(3, "MM", 2, 1) + "rank_lost: 4",
			being(4, "MM", 2, 1) + "rank_lost: -1",
			being(1, "L", 1, 0) + "willpower: -1",
		},
		"bad-value": {
			being(4, "HX", 3, 2), being(4, "XM", 3, 2), being(1, "L", 1, 0) + "capacity: Full",
			being(4, "MM", 2, 1) + "rank_lost: some",
		},
		"missing": {
			"influences: Cats (High)\naspirations: [a, b, c]",
			"rank: 2\ninfluences: Cats\naspirations: [a, b]\nconditions: Thin",
		},
	} {
		plain := strings.ReplaceAll(want, "†", "")
		for options, want := range map[[2]bool]string{
			{}: plain, {true, false}: strings.ReplaceAll(plain, "?", ""), {false, true}: strings.ReplaceAll(want, "†", "?"),
		} {
			for _, text := range texts {
				want := want
				if options[0] && strings.HasPrefix(text, "rank: 0\n") {
					want = strings.TrimSpace("rank-zero " + want)
				}
				if got := rulestest.Found(decode(t, text, rules.Options{Strict: options[0], HouseRules: options[1]})); got != want {
					t.Errorf("strict, house rules %v:\n%s\ngives %q, want %q", options, text, got, want)
				}
			}
		}
	}
}

func TestMessagesSayWhatToChange(t *testing.T) {
	for text, want := range map[string]string{
		being(4, "HMM", 3, 2): "this being has 1 High and 2 Medium Influences, but Rank 4 gives 3 Medium, or 2 High: " +
			"lower or remove Influences until they fit, or make its Rank 5",
		being(4, "ML", 2, 2): "this being has 1 Medium and 1 Low Influences, but Rank 4 gives 3 Medium, or 2 High: " +
			`raise "Cats 2" to Medium and add 1 Medium Influence; or raise "Cats 1" and "Cats 2" to High`,
		being(4, "HH", 1, 2): "this being has 1 Aspiration, but its highest Influence is High, " +
			"which gives 3: add 2 Aspirations",
		being(4, "HX", 3, 2): `"Hihg" is not a choice for Level: did you mean High? The choices are Low, Medium and High`,
	} {
		p := decode(t, text, rules.Options{}).Problems[0]
		if got := p.Message + ": " + p.Hint; got != want {
			t.Errorf("got  %s\nwant %s", got, want)
		}
	}
}

func TestInfluenceOnOneLine(t *testing.T) {
	for line, want := range map[string][3]string{
		"Ledgers (High)":                           {"Ledgers", "High", ""},
		"Ledgers(high).":                           {"Ledgers", "High", ""},
		"Ledgers (3)":                              {"Ledgers", "High", ""},
		"Ledgers: High":                            {"Ledgers", "High", ""},
		"Ledgers – med":                            {"Ledgers", "Medium", ""},
		"Will-o'-the-wisps, LOW":                   {"Will-o'-the-wisps", "Low", ""},
		"Cats (big) (Low)":                         {"Cats (big)", "Low", ""},
		"Cats (Low): calls strays (2)":             {"Cats", "Low", "calls strays (2)"},
		"Cats (Low) calls strays":                  {"Cats", "Low", "calls strays"},
		"Cats (Low) strays":                        {"Cats", "Low", "strays"},
		"Cold (Low) -5 degrees":                    {"Cold", "Low", "-5 degrees"},
		"Cold (Low); a draught, high or low":       {"Cold", "Low", "a draught, high or low"},
		"Cats (2): calls strays (any size)":        {"Cats", "Medium", "calls strays (any size)"},
		"Tides (High): floods a cellar (low cost)": {"Tides", "High", "floods a cellar (low cost)"},
		"Tides (High): floods a cellar (Low)":      {"Tides", "High", "floods a cellar (Low)"},
	} {
		e := decode(t, "rank: 6\ninfluences:\n- "+line, rules.Options{})
		x := e.Character.(*ephemera.Being).Influences[0]
		if got := [3]string{x.Name, string(x.Level), x.Text}; got != want || e.Problems.Failed() {
			t.Errorf("%s gives %q and %s", line, got, rulestest.Found(e))
		}
	}
}
