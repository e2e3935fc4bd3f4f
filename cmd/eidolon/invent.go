package main

import (
	"bytes"
	"cmp"
	"context"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"eidolon/internal/format"
	"eidolon/internal/format/yaml"
	"eidolon/internal/invent"
	"eidolon/internal/pipeline"
	"eidolon/layout/sheet/games"
	"eidolon/rules"
)

// An invention is one run of "eidolon invent".
type invention struct {
	job
	count   int
	seed    string
	rosters []string
}

func inventCommand() *cobra.Command {
	j := new(invention)
	cmd := &cobra.Command{
		Use:   "invent [SYSTEM] -o FILE",
		Short: "Invent characters that are ready to play",
		Long: `Writes new characters to print or edit: a number for one game, or one for each open
seat of a roster. The file's ending chooses .yaml, .csv or .xlsx. It never overwrites.`,
		Example: `  eidolon invent -o ghost.yaml
  eidolon invent trials --count 5 --seed 7 -o party.yaml
  eidolon invent --for sign-ups.csv -o cast.xlsx`,
		ValidArgs: games.Names(),
		Args:      j.checkCall,
		RunE:      j.runE(j.run),
	}
	f := cmd.Flags()
	f.IntVar(&j.count, "count", 1, "the `NUMBER` of characters")
	f.StringVar(&j.seed, "seed", "", "a number or any `TEXT`; the same seed gives the same characters")
	f.StringArrayVar(&j.rosters, "for", nil, "make one for each open seat of this `ROSTER`, in its game; may be repeated")
	j.outputFlag(cmd, "the `FILE` to write: .yaml, .csv or .xlsx")
	j.checkFlags(cmd)
	return cmd
}

func (j *invention) checkCall(cmd *cobra.Command, args []string) error {
	switch {
	case len(args) > 1 || len(args) == 1 && filepath.Ext(args[0]) != "":
		return failure{fmt.Sprintf("invent takes only a game's name, not %q", strings.Join(args, " ")),
			"put --count before a number, --for before each roster, and -o before the file to write"}
	case j.rosters != nil && cmd.Flags().Changed("count"):
		return failure{"--for makes one character for each open seat, so it takes no --count", "leave one of them out"}
	case j.rosters == nil && j.columns != nil:
		return failure{"--column is for a roster, and none is named", "name one with --for"}
	case j.count < 1 || j.count > rules.MaxCharacters:
		return failure{fmt.Sprintf("--count is %d", j.count), fmt.Sprintf("choose from 1 to %d", rules.MaxCharacters)}
	case j.output == "":
		return failure{"no output is named", "add -o and a file, as in -o cast.yaml or -o cast.xlsx"}
	}
	return nil
}

func (j *invention) run(cmd *cobra.Command, args []string) error {
	if filepath.Ext(j.output) == "" && j.output != standardStream {
		j.output += ".yaml"
	}
	seats, seated, err := j.seats(cmd.Context(), strings.Join(args, ""))
	if err != nil {
		return err
	}
	seed := cmp.Or(j.seed, invent.NewSeed())
	cast, err := invent.Characters(seed, seats, seated)
	if err != nil {
		return err
	}
	data, err := j.encode(cast)
	if err != nil {
		return err
	}
	err = j.write(cmd.Context(), func(_ context.Context, out *outputs) error { return out.create(j.output, data) })
	if err != nil {
		return err
	}
	j.say("Wrote %s: %s.", j.destination(), castOf(cast))
	if j.seed == "" {
		j.say("The seed was %s: add --seed %[1]s to get the same again.", seed)
	}
	if j.output != standardStream {
		j.say("Edit it as you like, then print it with: eidolon %s", j.nextCommand(len(cast), len(seated)))
	}
	return nil
}

// seats are those to fill. With a roster, a game's name keeps only that game's.
func (j *invention) seats(ctx context.Context, system string) ([]invent.Seat, []invent.Seated, error) {
	game, err := gameNamed(system)
	if err != nil {
		return nil, nil, err
	}
	if j.rosters == nil {
		return slices.Repeat([]invent.Seat{{System: game.System}}, j.count), nil, nil
	}
	result, err := j.check(ctx, j.rosters)
	if err != nil {
		return nil, nil, err
	}
	if err := j.report(result, nothingWritten); err != nil {
		return nil, nil, err
	}
	_, seats, seated := invent.AtTables(result.Tables(), func(s *pipeline.Seat) bool { return s.Character == nil })
	none := failure{"there is no open seat", "an open seat is a row with a player or a place, and no character"}
	if system != "" && len(seats) > 0 {
		seats = slices.DeleteFunc(seats, func(s invent.Seat) bool { return s.System != game.System })
		none = failure{"no open seat is for " + game.Title, "give each seat's game in a System column"}
	}
	if len(seats) == 0 {
		newReporter(os.Stderr).failure(none)
		return nil, nil, errInput
	}
	return seats, seated, nil
}

// nextCommand prints the new characters, with any that the rosters had.
func (j *invention) nextCommand(invented, seated int) string {
	if invented == 1 && seated == 0 {
		return printCommand(j.output)
	}
	words, output := []string{"batch"}, "-o pack.pdf"
	if len(j.rosters) > 0 {
		words, output = []string{"kit"}, "-o kit"
	}
	if seated > 0 {
		for _, name := range j.rosters {
			words = append(words, quoted(name))
		}
		for _, column := range j.columns {
			words = append(words, "--column", quoted(column))
		}
		if j.encoding != "" {
			words = append(words, "--encoding", j.encoding)
		}
	}
	return strings.Join(append(words, quoted(j.output), output), " ")
}

// encode makes the file, which must be one that the other commands can read.
func (j *invention) encode(cast []*rules.Decoded) ([]byte, error) {
	encode, err := rosterEncoder(j.output)
	if err != nil {
		return nil, err
	}
	if encode != nil {
		return encode(cast), nil
	}
	documents := make([][]byte, len(cast))
	for i, e := range cast {
		documents[i] = yaml.Write(e.Expanded())
	}
	data := bytes.Join(documents, []byte("---\n"))
	if len(data) > format.MaxYAML && j.output != standardStream {
		return nil, failure{
			fmt.Sprintf("%d characters are too many for one YAML file, which may have %d MiB", len(cast), format.MaxYAML>>20),
			"end the name in .xlsx or .csv",
		}
	}
	return data, nil
}

// castOf is one character's name, or "4 ghosts and 2 beings".
func castOf(cast []*rules.Decoded) string {
	if len(cast) == 1 {
		return cast[0].Character.Base().Name
	}
	counts := map[*rules.System]int{}
	for _, e := range cast {
		counts[e.System]++
	}
	var parts []string
	for _, system := range games.Systems() {
		if n := counts[system]; n > 0 {
			parts = append(parts, rules.Count(n, system.Noun))
		}
	}
	return rules.And(parts)
}
