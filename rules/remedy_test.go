package rules_test

import (
	"testing"

	"eidolon/rules"
)

func TestWordingJoinsHintFieldsAndRemedy(t *testing.T) {
	w := rules.Wording{
		Remedies: rules.RemedyWords{rules.AllowHouseRules: ", or waive it", rules.StartFile: "start again"},
		Field:    func(ref rules.Ref) string { return ref.Field.Label + ref.Value },
	}
	refs := rules.Refs{{Field: &rules.Field{Key: "rank", Label: "Rank"}, Value: " 2"}}
	for want, p := range map[string]rules.Problem{
		"give it Rank 2, not {this}, or waive it": {
			Hint: "give it {rank}, not {this}", Refs: refs, Remedy: rules.AllowHouseRules,
		},
		"mend it; start again": {Hint: "mend it", Remedy: rules.StartFile},
		"start again":          {Remedy: rules.StartFile},
		"mend it (2 more problems of this character will show once these are mended)": {Hint: "mend it", More: 2},
	} {
		if got := w.ProblemHint(p); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestFirstKeepsErrorsAndCountsTheRest(t *testing.T) {
	problems := rules.Problems{{Severity: rules.Warning}, {Severity: rules.Warning}, {Severity: rules.Error}}
	if got := problems.First(1); len(got) != 1 || got[0].Severity != rules.Error || got[0].More != 2 {
		t.Errorf("got %#v", got)
	}
}
