package main

import (
	"context"
	"path/filepath"

	"github.com/spf13/cobra"

	"eidolon/internal/pipeline"
	"eidolon/rules"
)

type batch struct {
	job
	split       string
	only        pipeline.Selection
	skipInvalid bool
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
	selectionFlags(cmd, &b.only)
	f.BoolVar(&b.skipInvalid, "skip-invalid", false, "leave out characters with errors, and list them")
	complete(cmd, "split", splits...)
	b.checkFlags(cmd)
	b.printFlags(cmd)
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
	result, err := b.check(ctx, args)
	if err != nil {
		return err
	}
	if err := b.keepOnly(result, b.only); err != nil {
		return err
	}
	if b.skipInvalid && (len(result.Ready()) > 0 || b.printing.Blanks && len(result.Open) > 0) {
		_ = b.report(result, "")
		leftOut(result)
	} else if err := b.report(result, nothingWritten); err != nil {
		return err
	}
	if b.sheetCount(result) == 0 {
		if err := needCharacters(result, "add --blanks to print a blank for each"); err != nil {
			return err
		}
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

func leftOut(result *pipeline.CheckResult) {
	for _, c := range result.Characters {
		if name := c.Character.Base().Name; !c.Ready && name != "" {
			complain("Left out %s (%s).", rules.Abridge(name, 60), c.At)
		} else if !c.Ready {
			complain("Left out the character at %s.", c.At)
		}
	}
	if n := len(result.Items) - len(result.Characters); n > 0 {
		complain("Left out %s that could not be read.", rules.Count(n, "character"))
	}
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
