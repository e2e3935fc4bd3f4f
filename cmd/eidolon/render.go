package main

import (
	"context"
	"io"
	"os"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"eidolon/internal/format"
	"eidolon/internal/pipeline"
)

func renderCommand() *cobra.Command {
	j := new(job)
	cmd := &cobra.Command{
		Use:   "render FILE",
		Short: "Check a character and write its sheet",
		Long: `Checks FILE against its game's rules and, if there is no error, writes the sheet
beside it. A file of several characters gives one PDF in which each starts on a
front. FILE may be an earlier sheet, or a link in quotes, whose sheet is named
after its character. "-" is standard input or output.`,
		Example: `  eidolon render maud.yaml
  eidolon render maud.yaml --paper a4 -o tonight.pdf
  eidolon render maud.yaml --large-print`,
		Args: oneFile,
		RunE: j.runE(func(cmd *cobra.Command, args []string) error {
			typed := j.output != ""
			if !typed && !isLink(args[0]) {
				j.output = sheetPath(args[0])
			}
			result, err := j.check(cmd.Context(), args)
			if err != nil {
				return err
			}
			if err := j.report(result, nothingWritten); err != nil {
				return err
			}
			if err := needCharacters(result, `"eidolon batch --blanks" prints a blank for each`); err != nil {
				return err
			}
			if j.output == "" {
				j.output = pipeline.FileNames{}.Next(result.Characters[0].Character.Base().Name, ".pdf")
			}
			_, err = j.pack(cmd.Context(), result, typed)
			return err
		}),
	}
	j.outputFlag(cmd, "the `PDF` to write (default: beside FILE, with its name)")
	j.checkFlags(cmd)
	j.printFlags(cmd)
	return cmd
}

// sheetPath is where an input's sheet goes unless -o says otherwise.
func sheetPath(input string) string {
	if input == standardStream {
		return input
	}
	if info, err := os.Stat(input); err == nil && info.IsDir() {
		dir, _ := filepath.Abs(input)
		return filepath.Join(input, filepath.Base(dir)+".pdf")
	}
	extension, name := filepath.Ext(input), stem(input)
	if strings.EqualFold(extension, ".pdf") {
		return name + "-sheet.pdf"
	}
	if strings.EqualFold(extension, ".txt") && format.Takes(filepath.Base(name)) {
		name = stem(name)
	}
	return name + ".pdf"
}

// pack writes what is ready as one PDF. typed means that the user named the output.
func (j *job) pack(ctx context.Context, result *pipeline.CheckResult, typed bool) (pipeline.Totals, error) {
	if err := j.refuseTerminal(); err != nil {
		return pipeline.Totals{}, err
	}
	parts := j.printing.Parts(result.Tables())
	totals, err := j.print(ctx, j.sheetCount(result), printRun{
		paths: []string{j.output}, parts: [][]pipeline.Part{parts}, typed: typed,
	})
	if err == nil {
		j.wroteSeats(j.destination(), result, totals)
	}
	return totals, err
}

// A printRun is the PDFs that one command writes.
type printRun struct {
	folder string // to make first, if not empty
	paths  []string
	parts  [][]pipeline.Part // for each path
	typed  bool              // the user gave these very paths
}

func (j *job) print(ctx context.Context, characters int, run printRun) (totals pipeline.Totals, err error) {
	step, done := j.progress(characters)
	defer done()
	j.printing.Progress = step
	err = j.write(ctx, func(ctx context.Context, out *outputs) (err error) {
		if run.folder != "" {
			if err := out.makeFolder(run.folder); err != nil {
				return err
			}
		}
		totals, err = j.printing.Packs(ctx, run.parts, func(i int, write func(io.Writer) error) error {
			return out.save(run.paths[i], run.typed, write)
		})
		return err
	})
	return totals, err
}

func (j *job) refuseTerminal() error {
	if j.output == standardStream && isTerminal(os.Stdout) {
		return failure{"a PDF cannot be shown on a terminal", "name a file with -o"}
	}
	return nil
}
