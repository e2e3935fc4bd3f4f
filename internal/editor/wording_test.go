package editor

import (
	"testing"

	"eidolon/rules"
)

func TestEveryRemedyHasWords(t *testing.T) {
	for remedy := rules.NoRemedy + 1; remedy < rules.RemedyCount; remedy++ {
		if wording.Remedies[remedy] == "" {
			t.Errorf("remedy %d has no words", remedy)
		}
	}
}
