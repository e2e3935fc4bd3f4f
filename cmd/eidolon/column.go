package main

import (
	"fmt"
	"strings"

	"eidolon/internal/format"
	"eidolon/rules"
)

// parseColumns reads each --column. A heading may have "=" in it, but a meaning has none.
func (j *job) parseColumns() error {
	meanings := map[string]string{}
	for _, typed := range j.columns {
		i := strings.LastIndexByte(typed, '=')
		heading, means := rules.Clean(typed[:max(i, 0)]), rules.Clean(typed[i+1:])
		if heading == "" || means == "" {
			return failure{
				fmt.Sprintf("--column %q needs a heading and its meaning, with = between", typed),
				`write it as --column "Your name=Player", or --column "Notes=ignore"`,
			}
		}
		key := format.HeadingKey(heading)
		if earlier, ok := meanings[key]; ok && rules.Fold(earlier) != rules.Fold(means) {
			return failure{
				fmt.Sprintf("--column says that %q means both %q and %q", heading, earlier, means),
				"keep one of them",
			}
		}
		meanings[key] = means
		j.checks.Columns = append(j.checks.Columns, format.ColumnMeaning{Heading: heading, Means: means})
	}
	return nil
}
