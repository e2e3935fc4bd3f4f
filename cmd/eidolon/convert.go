package main

import (
	"bytes"
	"cmp"
	"context"
	"path/filepath"

	"github.com/spf13/cobra"

	"eidolon/internal/format/yaml"
	"eidolon/internal/pipeline"
	"eidolon/rules"
)

func convertCommand() *cobra.Command {
	j := new(job)
	cmd := &cobra.Command{
		Use:   "convert INPUT... -o FOLDER",
		Short: "Write each character as a YAML file to take home",
		Long: `Writes one tidy YAML file for each character in the files, rosters, filled forms,
sheets, links and folders named. It never overwrites, and writes nothing if there
is an error.`,
		Example: `  eidolon convert roster.xlsx -o ghosts
  eidolon convert maud.pdf -o .`,
		Args: someInputs,
		RunE: j.runE(func(cmd *cobra.Command, args []string) error {
			if j.output == "" {
				return failure{"no output is named", "add -o and a folder"}
			}
			result, err := j.check(cmd.Context(), args)
			if err != nil {
				return err
			}
			if err := j.report(result, nothingWritten); err != nil {
				return err
			}
			if err := needCharacters(result, "an open seat has nothing to write until it has a character"); err != nil {
				return err
			}
			if len(result.Open) > 0 {
				complain("Left out %s, with no character to write.", openSeats(result))
			}
			return j.convert(cmd.Context(), result.Characters)
		}),
	}
	j.outputFlag(cmd, "the `FOLDER` to write into")
	j.checkFlags(cmd)
	return cmd
}

func (j *job) convert(ctx context.Context, characters []*pipeline.Character) error {
	names, where := pipeline.FileNames{}, j.destination()
	err := j.write(ctx, func(ctx context.Context, out *outputs) error {
		if j.output == standardStream {
			var all [][]byte
			for _, c := range characters {
				all = append(all, yaml.Write(c.Pinned().Expanded()))
			}
			return out.create(j.output, bytes.Join(all, []byte("---\n")))
		}
		if err := out.makeFolder(j.output); err != nil {
			return err
		}
		for _, c := range characters {
			where = filepath.Join(j.output, names.Next(c.Character.Base().Name, ".yaml"))
			if err := cmp.Or(ctx.Err(), out.create(where, yaml.Write(c.Pinned().Expanded()))); err != nil {
				return err
			}
		}
		if len(characters) > 1 {
			where = rules.Count(len(characters), "file") + " in " + j.output
		}
		return nil
	})
	if err == nil {
		j.say("Wrote %s: %s.", where, named(characters))
	}
	return err
}
