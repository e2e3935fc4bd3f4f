package main

import (
	"context"
	"path/filepath"

	"github.com/spf13/cobra"

	"eidolon/internal/pipeline"
	"eidolon/rules"
)

type batch struct {
	eventJob
	split string
}

var splits = []string{"character", "table"}

func batchCommand() *cobra.Command {
	b := new(batch)
	cmd := &cobra.Command{
		Use:   "batch INPUT... -o OUT.pdf",
		Short: "Print many characters as one pack for a print shop",
		Long: `Checks every character in the files, rosters and folders named, and writes one
PDF ordered by slot, table and seat, in which each character starts on a front.
Any error means that nothing is written, unless --skip-invalid is given.`,
		Example: `  eidolon batch roster.xlsx -o pack.pdf --covers --event "Gloomcon 2027"
  eidolon batch sign-ups.csv latecomers --blanks -o pack.pdf
  eidolon batch roster.xlsx --slot "Sat 9am" --table 7 -o table-7.pdf
  eidolon batch ghosts --split character -o sheets`,
		Args: someInputs,
		RunE: b.runE(func(cmd *cobra.Command, args []string) error { return b.run(cmd.Context(), args) }),
	}
	b.outputFlag(cmd, "the `PDF` to write; with --split, the folder")
	f := cmd.Flags()
	f.StringVar(&b.split, "split", "", "write a file for each `PART`: character or table")
	f.BoolVar(&b.printing.Covers, "covers", false, "put a game master's leaf before each table")
	f.BoolVar(&b.printing.Blanks, "blanks", false, "print a blank for each open seat, stamped with its place and player")
	complete(cmd, "split", splits...)
	b.eventFlags(cmd)
	return cmd
}

func (b *batch) run(ctx context.Context, args []string) error {
	if b.output == "" {
		return failure{"no output is named", "add -o pack.pdf or, with --split, -o and a folder"}
	}
	if b.split != "" {
		var mistake *rules.Mistake
		b.split, mistake = rules.Choose("--split", b.split, splits)
		if mistake != nil {
			return mistaken(mistake)
		}
	}
	result, err := b.checkEvent(ctx, args)
	if err != nil {
		return err
	}
	var totals pipeline.Totals
	if b.split == "" {
		totals, err = b.pack(ctx, result, true)
	} else {
		totals, err = b.files(ctx, result)
	}
	if err == nil {
		b.say("That takes %s of paper, in black and white.", rules.Count(totals.Pages/2, "sheet"))
	}
	return err
}

func (b *batch) files(ctx context.Context, result *pipeline.CheckResult) (pipeline.Totals, error) {
	run := printRun{folder: b.output}
	names := pipeline.FileNames{}
	add := func(title string, parts ...pipeline.Part) {
		run.paths = append(run.paths, filepath.Join(b.output, names.Next(title, ".pdf")))
		run.parts = append(run.parts, parts)
	}
	for _, table := range result.Tables() {
		parts := b.printing.Parts([]pipeline.Table{table})
		if b.split == "table" && len(parts) > 0 {
			add(table.FileTitle(), parts...)
			continue
		}
		for _, part := range parts {
			add(part.FileTitle(), part)
		}
	}
	totals, err := b.print(ctx, b.sheetCount(result), run)
	if err != nil {
		return totals, err
	}
	b.wroteSeats(rules.Count(len(run.paths), "file")+" in "+b.output, result, totals)
	if earlier := earlierSheets(b.output, run.paths); len(earlier) > 0 {
		complain("Left in %s from an earlier run, and not part of this one: %s.", b.output, rules.And(earlier))
	}
	return totals, nil
}
