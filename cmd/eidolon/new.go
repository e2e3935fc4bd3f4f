package main

import (
	"context"
	"fmt"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"eidolon/layout/sheet"
	"eidolon/layout/sheet/games"
	"eidolon/rules"
	"eidolon/samples"
)

func newCommand() *cobra.Command {
	j, system := new(job), ""
	cmd := &cobra.Command{
		Use:   "new FILE",
		Short: "Write a character file to start from",
		Long:  `Writes a legal character with every part explained, to edit into your own. It never overwrites.`,
		Example: `  eidolon new maud.yaml
  eidolon new oswin.yaml --system trials`,
		Args: oneFile,
		RunE: func(cmd *cobra.Command, args []string) error {
			game, err := gameNamed(system)
			if err != nil {
				return err
			}
			if j.output = args[0]; filepath.Ext(j.output) == "" && j.output != standardStream {
				j.output += ".yaml"
			}
			data, err := starter(game, j.output)
			if err != nil {
				return err
			}
			err = j.write(cmd.Context(), func(_ context.Context, out *outputs) error { return out.create(j.output, data) })
			if err == nil && j.output != standardStream {
				j.say("Wrote %s, to edit into your own.", j.output)
				j.say("Then print it with: eidolon render %s", quoted(j.output))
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
	switch extension := strings.ToLower(filepath.Ext(path)); extension {
	case ".yaml", ".yml", ".txt", "":
		return samples.Read(game.Sample), nil
	default:
		return nil, failure{fmt.Sprintf("cannot make a %s file", extension), "end the name in .yaml"}
	}
}

// quoted is a path as it is typed in a command.
func quoted(path string) string {
	if strings.ContainsAny(path, " &()'") {
		return `"` + path + `"`
	}
	return path
}
