package editor

import (
	"testing"

	"eidolon/rules/rulestest"
)

func TestEveryRemedyHasWords(t *testing.T) { rulestest.HasEveryRemedy(t, &wording) }
