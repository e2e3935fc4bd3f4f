package main

import (
	"cmp"
	"fmt"
	"os"

	"github.com/spf13/cobra"
	"golang.org/x/text/encoding/htmlindex"

	"eidolon/internal/format/all"
	"eidolon/internal/format/yaml"
	"eidolon/internal/pipeline"
	"eidolon/layout"
	"eidolon/layout/sheet"
	"eidolon/layout/sheet/games"
	"eidolon/rules"
)

// A job is one run of a command: the flags that commands share, and the files
// that it must not replace.
type job struct {
	checks   pipeline.CheckOptions
	printing pipeline.PrintOptions
	output   string
	quiet    bool

	encoding, paper string // as typed
	columns         []string
	fonts           []string
	sources         []os.FileInfo
	cast            cast
	clearProgress   func() // nil unless a bar may be showing
}

func (j *job) checkFlags(cmd *cobra.Command) {
	f := cmd.Flags()
	j.checks.Formats = all.Formats
	f.BoolVar(&j.checks.Strict, "strict", false, "hold to the rules for a new character: warnings are errors")
	f.BoolVar(&j.checks.HouseRules, "house-rules", false, "allow what a table may waive, and stamp the sheet")
	f.StringVar(&j.encoding, "encoding", "", "the `NAME` of the encoding, if text is not UTF-8, such as windows-1252")
	f.StringArrayVar(&j.columns, "column", nil,
		"a roster's `HEADING=MEANING`, as in \"Your name=Player\" or \"Notes=ignore\"; repeatable")
	j.fontFlag(cmd)
}

func (j *job) printFlags(cmd *cobra.Command) {
	f := cmd.Flags()
	j.printing.WriteYAML = yaml.Write
	f.StringVar(&j.paper, "paper", "", "paper `SIZE`: letter or a4 (default letter, or EIDOLON_PAPER)")
	f.BoolVar(&j.printing.LargePrint, "large-print", false, "plain type of 16 pt or more, on as many pages as it takes")
	f.StringVar(&j.printing.Event, "event", "", "the event's name, or any `TEXT`, for the top of every page")
	complete(cmd, "paper", "letter", "a4")
	j.fontFlag(cmd)
}

func (j *job) quietFlag(cmd *cobra.Command) {
	cmd.Flags().BoolVarP(&j.quiet, "quiet", "q", false, "print only problems")
}

func (j *job) outputFlag(cmd *cobra.Command, usage string) {
	cmd.Flags().StringVarP(&j.output, "output", "o", "", usage)
	j.quietFlag(cmd)
}

func complete(cmd *cobra.Command, flag string, words ...string) {
	cobra.CheckErr(cmd.RegisterFlagCompletionFunc(flag, cobra.FixedCompletions(words, cobra.ShellCompDirectiveNoFileComp)))
}

// runE parses the shared flags before a command runs.
func (j *job) runE(run func(cmd *cobra.Command, args []string) error) func(*cobra.Command, []string) error {
	return func(cmd *cobra.Command, args []string) error {
		if err := cmp.Or(j.parseEncoding(), j.parseColumns(), j.addFonts()); err != nil {
			return err
		}
		if cmd.Flags().Lookup("paper") != nil {
			if err := j.parsePrinting(); err != nil {
				return err
			}
		}
		return run(cmd, args)
	}
}

func (j *job) parseEncoding() (err error) {
	if j.encoding == "" {
		return nil
	}
	j.checks.Encoding, err = htmlindex.Get(j.encoding)
	if err != nil {
		return failure{fmt.Sprintf("%q is not an encoding", j.encoding),
			"use a name such as windows-1252, windows-1251, macintosh or shift_jis"}
	}
	return nil
}

func (j *job) parsePrinting() error {
	name, ok := cmp.Or(j.paper, os.Getenv("EIDOLON_PAPER"), layout.Letter.Name), false
	j.printing.Paper, ok = layout.PaperNamed(name)
	if !ok {
		source := "--paper"
		if j.paper == "" {
			source = "EIDOLON_PAPER"
		}
		return failure{fmt.Sprintf("%s is %q, which is not a paper size", source, name), "choose letter or a4"}
	}
	j.printing.Event = rules.Clean(j.printing.Event)
	mistake, err := pipeline.CheckEvent(j.printing.Event, j.printing.Fonts)
	return cmp.Or(err, mistaken(mistake))
}

// mistaken is a mistake in the call as an error, or nil.
func mistaken(m *rules.Mistake) error {
	if m == nil {
		return nil
	}
	return failure{m.Message, wording.Hint(*m)}
}

// gameNamed finds a game by what was typed; nothing means the default.
func gameNamed(name string) (*sheet.Game, error) {
	game, mistake := games.Named(cmp.Or(name, games.All[0].Name))
	return game, mistaken(mistake)
}

func someInputs(cmd *cobra.Command, args []string) error {
	if len(args) == 0 {
		return failure{"no file is named", fmt.Sprintf(`name one, as in "%s maud.yaml"`, cmd.CommandPath())}
	}
	return nil
}

func oneFile(cmd *cobra.Command, args []string) error {
	if len(args) > 1 {
		return failure{fmt.Sprintf("%s takes one file, but %d are named", cmd.CommandPath(), len(args)),
			`put quotes around a name that has spaces; to print several files, use "eidolon batch"`}
	}
	return someInputs(cmd, args)
}
