package format_test

import (
	"strings"
	"testing"

	"eidolon/internal/format"
)

func TestTakes(t *testing.T) {
	for want, names := range map[bool]string{
		true:  "a.yaml a.YML a.yaml.txt a.json .con/a.csv a.tsv A.XLSX",
		false: "a.txt a.pdf a.xls con/~$a.xlsx .a.yaml con/._a.csv .~lock.a.csv# csv",
	} {
		for name := range strings.FieldsSeq(names) {
			if format.Takes(name) != want {
				t.Errorf("Takes(%q) is %v", name, !want)
			}
		}
	}
}
