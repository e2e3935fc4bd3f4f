// Package pipeline is the one way from inputs to a PDF: read, check, order, lay out
// and bind. The command line and the editor both go through it. It touches no file.
package pipeline

import (
	"context"
	"fmt"
	"runtime"
	"slices"
	"sync/atomic"

	"golang.org/x/sync/errgroup"
	"golang.org/x/text/encoding"

	"eidolon/fonts"
	"eidolon/internal/format"
	"eidolon/layout/sheet"
	"eidolon/layout/sheet/games"
	"eidolon/rules"
)

// An Input is a file's name, which tells its format, and a way to get its bytes.
type Input struct {
	Name string
	Load func() ([]byte, error)
	// Skip, if set, is told that the input is a PDF but no filled form, which is
	// then not an error. It may be called from any goroutine.
	Skip func()
}

// Bytes is an input that is already in memory.
func Bytes(name string, data []byte) Input {
	return Input{Name: name, Load: func() ([]byte, error) { return data, nil }}
}

// Checks say how inputs are read and judged.
type Checks struct {
	Formats            format.Formats
	Strict, HouseRules bool
	Encoding           encoding.Encoding // nil for UTF-8
}

// A Character is one that was found in an input.
type Character struct {
	*rules.Entry
	Game  *sheet.Game
	Ready bool // it has no error, so it may print

	table, seat label
}

// A CheckResult is all that the inputs hold, in their order.
type CheckResult struct {
	Characters []*Character
	Unreadable int // characters of which nothing was understood
	Problems   rules.Problems
	Notes      []string // for the closing summary
}

// Ready lists the characters that may print.
func (c *CheckResult) Ready() []*Character {
	var ready []*Character
	for _, one := range c.Characters {
		if one.Ready {
			ready = append(ready, one)
		}
	}
	return ready
}

// Keep drops the other characters, with their own problems.
func (c *CheckResult) Keep(keep func(*Character) bool) {
	dropped := map[rules.Problem]bool{}
	c.Characters = slices.DeleteFunc(c.Characters, func(one *Character) bool {
		if keep(one) {
			return false
		}
		for _, p := range one.Problems {
			dropped[p] = true
		}
		return true
	})
	c.Problems = slices.DeleteFunc(c.Problems, func(p rules.Problem) bool { return dropped[p] })
}

// Count is the number of characters, whether understood or not.
func (c *CheckResult) Count() int { return len(c.Characters) + c.Unreadable }

// Check reads the inputs and checks every character. An error is one from an
// input's Load, or the context's; what is wrong inside an input is a problem.
func Check(ctx context.Context, inputs []Input, checks Checks) (*CheckResult, error) {
	parts := make([]CheckResult, len(inputs))
	var found atomic.Int64
	err := each(ctx, len(inputs), func(i int) error {
		if found.Load() > rules.MaxCharacters {
			return nil
		}
		data, err := inputs[i].Load()
		if err != nil {
			return err
		}
		result := checks.Formats.Read(inputs[i].Name, data, format.Options{Systems: games.Systems(), Encoding: checks.Encoding})
		if result.Stray && inputs[i].Skip != nil {
			inputs[i].Skip()
			parts[i].Notes = []string{fmt.Sprintf("Skipped %s: %s.", inputs[i].Name, result.Problems[0].Message)}
			return nil
		}
		if found.Add(int64(len(result.Characters))) > rules.MaxCharacters {
			return nil
		}
		return parts[i].decode(ctx, result, checks)
	})
	if err != nil {
		return nil, err
	}
	if found.Load() > rules.MaxCharacters {
		return tooMany(inputs), nil
	}
	cast, taken := new(CheckResult), seats{}
	for _, part := range parts {
		for _, c := range part.Characters {
			taken.take(c)
			part.Problems = append(part.Problems, c.Problems...)
		}
		part.Problems.Sort()
		cast.Characters, cast.Unreadable = append(cast.Characters, part.Characters...), cast.Unreadable+part.Unreadable
		cast.Problems, cast.Notes = append(cast.Problems, part.Problems...), append(cast.Notes, part.Notes...)
	}
	return cast, nil
}

func tooMany(inputs []Input) *CheckResult {
	return &CheckResult{Problems: rules.Problems{rules.NewError("too-large", rules.Place{File: inputs[len(inputs)-1].Name},
		fmt.Sprintf("there are more than %d characters, the most for one run", rules.MaxCharacters), "split them over several runs")}}
}

// mostProblems are shared among the characters of one input: nobody reads a million.
const mostProblems = 20_000

func (c *CheckResult) decode(ctx context.Context, result format.Result, checks Checks) error {
	c.Problems, c.Notes = result.Problems, result.Notes
	values := result.Characters[:0]
	for _, v := range result.Characters {
		if v.Unreadable {
			c.Unreadable++
		} else {
			values = append(values, v)
		}
	}
	systems := games.Systems()
	options := rules.Options{Strict: checks.Strict, HouseRules: checks.HouseRules, Unprintable: fonts.Missing}
	c.Characters = make([]*Character, len(values))
	return each(ctx, len(values), func(i int) error {
		e := rules.Decode(values[i], systems, options)
		e.Problems = e.Problems.First(max(5, mostProblems/len(values)))
		base := e.Character.Base()
		c.Characters[i] = &Character{
			Entry: e, Game: games.Of(e.System.Name), Ready: !values[i].HasErrors && !e.Problems.Failed(),
			table: newLabel("table", base.Table), seat: newLabel("seat", base.Seat),
		}
		values[i] = nil // a large roster need not be held twice
		return nil
	})
}

// each does n jobs on all cores, and stops at the first error.
func each(ctx context.Context, n int, do func(i int) error) error {
	if n == 1 {
		return do(0)
	}
	group, ctx := errgroup.WithContext(ctx)
	var next atomic.Int64
	for range min(n, runtime.GOMAXPROCS(0)) {
		group.Go(func() (err error) {
			for i := int(next.Add(1)) - 1; i < n && err == nil; i = int(next.Add(1)) - 1 {
				if err = ctx.Err(); err == nil {
					err = do(i)
				}
			}
			return err
		})
	}
	return group.Wait()
}
