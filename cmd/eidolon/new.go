package main

import (
	"context"
	"fmt"
	"math"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"eidolon/internal/format"
	"eidolon/internal/format/all"
	"eidolon/internal/format/roster"
	"eidolon/internal/format/workbook"
	"eidolon/layout/sheet"
	"eidolon/layout/sheet/games"
	"eidolon/rules"
	"eidolon/samples"
)

func newCommand() *cobra.Command {
	j, system := new(job), ""
	cmd := &cobra.Command{
		Use:   "new FILE",
		Short: "Write a character file or a roster to start from",
		Long: `Writes a legal character with every part explained, to edit into your own. A name
ending in .xlsx or .csv gives a roster with its headings and two characters.
It never overwrites.`,
		Example: `  eidolon new maud.yaml
  eidolon new oswin.yaml --system trials
  eidolon new roster.xlsx`,
		Args: oneFile,
		RunE: func(cmd *cobra.Command, args []string) error {
			game, err := gameNamed(system)
			if err != nil {
				return err
			}
			j.output = args[0]
			if filepath.Ext(j.output) == "" && j.output != standardStream {
				j.output += ".yaml"
			}
			data, err := starter(game, j.output)
			if err != nil {
				return err
			}
			err = j.write(cmd.Context(), func(_ context.Context, out *outputs) error { return out.create(j.output, data) })
			if err == nil && j.output != standardStream {
				j.say("Wrote %s, to edit into your own.", j.output)
				j.say("Then print it with: eidolon %s", printCommand(j.output))
			}
			return err
		},
	}
	cmd.Flags().StringVar(&system, "system", "", "the game's `NAME`: "+rules.Or(games.Names()))
	complete(cmd, "system", games.Names()...)
	j.quietFlag(cmd)
	return cmd
}

// starter is what a new file of this name holds.
func starter(game *sheet.Game, path string) ([]byte, error) {
	encode, err := rosterEncoder(path)
	if encode == nil {
		return samples.Read(game.Sample), err
	}
	return encode(tableOfTwo(game)), nil
}

// rosterEncoder chooses how characters are written by a file's ending. It is nil for YAML.
func rosterEncoder(path string) (func([]*rules.Decoded) []byte, error) {
	switch extension := strings.ToLower(filepath.Ext(path)); extension {
	case ".yaml", ".yml", ".txt", "":
		return nil, nil
	case ".csv":
		return roster.Write, nil
	case ".xlsx":
		return workbook.WriteByGame, nil
	default:
		return nil, failure{fmt.Sprintf("cannot make a %s file", extension),
			"end the name in .yaml, or for a roster in .xlsx or .csv"}
	}
}

// tableOfTwo seats the game's starter beside its shortest other sample, or
// beside a copy if it has no other.
func tableOfTwo(game *sheet.Game) []*rules.Decoded {
	systems := games.Systems()
	decode := func(name string) *rules.Decoded {
		read := all.Formats.Read(name, samples.Read(name), format.Options{Systems: systems})
		return rules.Decode(read.Characters[0], systems, rules.Options{})
	}
	two := []*rules.Decoded{decode(game.Sample), decode(game.Sample)}
	two[1].Character.Base().Name = "Another " + game.Noun
	shortest := math.MaxInt
	for _, name := range samples.Names() {
		e, size := decode(name), len(samples.Read(name))
		if name != game.Sample && e.System == game.System && size < shortest {
			two[1], shortest = e, size
		}
	}
	for i, seat := range []string{"A", "B"} {
		base := two[i].Character.Base()
		base.Table, base.Seat = "1", seat
	}
	return two
}

func printCommand(path string) string {
	if extension := strings.ToLower(filepath.Ext(path)); extension == ".csv" || extension == ".xlsx" {
		return "batch " + quoted(path) + " -o pack.pdf"
	}
	return "render " + quoted(path)
}

// quoted is a path as it is typed in a command.
func quoted(path string) string {
	if strings.ContainsAny(path, " &()'") {
		return `"` + path + `"`
	}
	return path
}
