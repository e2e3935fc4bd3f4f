package main

import (
	"context"
	"fmt"
	"path/filepath"
	"slices"

	"github.com/spf13/cobra"

	"eidolon/internal/pipeline"
	"eidolon/rules"
)

type batch struct {
	job
	split       string
	tables      []string
	skipInvalid bool
}

var splits = []string{"character", "table"}

func batchCommand() *cobra.Command {
	b := new(batch)
	cmd := &cobra.Command{
		Use:   "batch INPUT... -o OUT.pdf",
		Short: "Print many characters as one pack for a print shop",
		Long: `Checks every character in the files, rosters and folders named, and writes one
PDF ordered by table and seat, in which each character starts on a front. Any
error means that nothing is written, unless --skip-invalid is given.`,
		Example: `  eidolon batch roster.xlsx -o pack.pdf --covers --event "Gloomcon 2027"
  eidolon batch roster.xlsx --table 7 -o table-7.pdf
  eidolon batch ghosts --split character -o sheets`,
		Args: someInputs,
		RunE: b.runE(func(cmd *cobra.Command, args []string) error { return b.run(cmd.Context(), args) }),
	}
	b.outputFlag(cmd, "the `PDF` to write; with --split, the folder")
	f := cmd.Flags()
	f.StringVar(&b.split, "split", "", "write a file for each `PART`: character or table")
	f.BoolVar(&b.printing.Covers, "covers", false, "put a game master's leaf before each table")
	f.StringArrayVar(&b.tables, "table", nil, "print only the table of this `NAME` or number; may be repeated")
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
	if err := b.keepTables(result); err != nil {
		return err
	}
	ready := result.Ready()
	if b.skipInvalid && len(ready) > 0 {
		_ = b.report(result, "")
		leftOut(result)
	} else if err := b.report(result, nothingWritten); err != nil {
		return err
	}
	if b.split == "" {
		return b.pack(ctx, ready, true)
	}
	return b.files(ctx, ready)
}

// keepTables forgets the other tables, whose errors need not stop a reprint.
func (b *batch) keepTables(result *pipeline.CheckResult) error {
	tables := slices.DeleteFunc(b.tables, func(table string) bool { return table == "" })
	if len(tables) == 0 {
		return nil
	}
	empty := slices.IndexFunc(tables, func(table string) bool {
		return !slices.ContainsFunc(result.Characters, func(c *pipeline.Character) bool { return c.SitsAt(table) })
	})
	if empty < 0 {
		result.Keep(func(c *pipeline.Character) bool { return slices.ContainsFunc(tables, c.SitsAt) || c.Misread("table") })
		return nil
	}
	if result.Problems.Failed() {
		return b.report(result, nothingWritten)
	}
	var names []string
	for _, table := range pipeline.Tables(result.Characters) {
		if table.Name != "" {
			names = append(names, table.Name)
		}
	}
	hint := "no character has a table"
	if len(names) > 0 {
		hint = "the tables are " + rules.And(names)
	}
	return failure{fmt.Sprintf("nobody sits at table %q", tables[empty]), hint}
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

func (b *batch) files(ctx context.Context, characters []*pipeline.Character) error {
	run := printRun{folder: b.output}
	names := pipeline.FileNames{}
	add := func(title string, parts ...pipeline.Part) {
		run.paths = append(run.paths, filepath.Join(b.output, names.Next(title, ".pdf")))
		run.parts = append(run.parts, parts)
	}
	for _, table := range pipeline.Tables(characters) {
		parts := b.printing.Parts([]pipeline.Table{table})
		if b.split == "table" {
			add(table.Title(), parts...)
			continue
		}
		for _, part := range parts {
			add(part.FileTitle(), part)
		}
	}
	totals, err := b.print(ctx, len(characters), run)
	if err != nil {
		return err
	}
	b.wrote(rules.Count(len(run.paths), "file")+" in "+b.output, named(characters), totals)
	if earlier := earlierSheets(b.output, run.paths); len(earlier) > 0 {
		complain("Left in %s from an earlier run, and not part of this one: %s.", b.output, rules.And(earlier))
	}
	return nil
}
