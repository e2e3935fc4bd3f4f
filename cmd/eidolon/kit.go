package main

import (
	"context"
	"path/filepath"

	"github.com/spf13/cobra"

	"eidolon/internal/pipeline"
	"eidolon/rules"
)

type kit struct{ eventJob }

func kitCommand() *cobra.Command {
	k := new(kit)
	k.printing.Blanks = true
	cmd := &cobra.Command{
		Use:   "kit INPUT... -o FOLDER",
		Short: "Write all the paper for an event, and its print order",
		Long: `Checks every character in the files, rosters and folders named, and writes:

  pack.pdf          the sheets, a cover for each table, a blank for each open seat
  tents.pdf         a fold-over name tent for each seat
  signs.pdf         a sign for each table
  sign-in.pdf       the players in alphabetical order, with a box to tick
  guides.pdf        the guide to each table's game
  print-order.txt   what to tell the print shop

Any error means that nothing is written, unless --skip-invalid is given. The files
of an earlier kit are replaced only if they are unchanged.`,
		Example: `  eidolon kit roster.xlsx -o kit --event "Gloomcon 2027" --paper a4
  eidolon kit sign-ups.csv characters.xlsx --column "Your name=Player" -o kit
  eidolon kit roster.xlsx --slot "Sun 2pm" -o sunday`,
		Args: someInputs,
		RunE: k.runE(func(cmd *cobra.Command, args []string) error { return k.run(cmd.Context(), args) }),
	}
	k.outputFlag(cmd, "the `FOLDER` to write into")
	k.eventFlags(cmd)
	return cmd
}

func (k *kit) run(ctx context.Context, args []string) error {
	if k.output == "" {
		return failure{"no folder is named", "add -o and a folder, as in -o kit"}
	}
	result, err := k.checkEvent(ctx, args)
	if err != nil {
		return err
	}
	made, err := k.save(ctx, result)
	if err != nil {
		return err
	}
	k.say("Wrote the kit in %s:", k.output)
	for _, f := range made.PDFs {
		k.say("  %-12s %s, %s", f.Name, f.Holds, rules.Count(f.Pages, "page"))
	}
	if len(made.Totals.Continued) > 0 {
		k.say("%s", continuedNote(made.Totals))
	}
	k.say("That takes %s of %s paper, in black and white. Give the print shop %s too.",
		rules.Count(made.Sheets(), "sheet"), k.printing.Paper.Name, pipeline.OrderName)
	return nil
}

func (k *kit) save(ctx context.Context, result *pipeline.CheckResult) (made *pipeline.Kit, err error) {
	step, done := k.progress(k.sheetCount(result))
	defer done()
	k.printing.Progress = step
	err = k.write(ctx, func(ctx context.Context, out *outputs) (err error) {
		if err := out.makeFolder(k.output); err != nil {
			return err
		}
		made, err = k.printing.Kit(ctx, result.Tables())
		if err != nil {
			return err
		}
		for _, f := range made.PDFs {
			if err := out.saveBytes(filepath.Join(k.output, f.Name), f.Data); err != nil {
				return err
			}
		}
		return out.saveBytes(filepath.Join(k.output, pipeline.OrderName), made.Order)
	})
	return made, err
}
