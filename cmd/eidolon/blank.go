package main

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"strings"

	"github.com/spf13/cobra"

	"eidolon/internal/pipeline"
	"eidolon/layout/sheet/games"
	"eidolon/rules"
)

type blank struct {
	job
	copies   int
	fillable bool
}

func blankCommand() *cobra.Command {
	b := new(blank)
	cmd := &cobra.Command{
		Use:   "blank [SYSTEM]",
		Short: "Write blank sheets to fill in by hand or on screen",
		Long: fmt.Sprintf(`Writes blank sheets. SYSTEM is %s; the default is %s.
With --fillable they are a form to type in. Once it is filled in and saved, every
command reads it like a character file.`, rules.Or(games.Names()), games.All[0].Name),
		Example: `  eidolon blank
  eidolon blank --copies 6 --paper a4 -o blanks.pdf
  eidolon blank --shade 4
  eidolon blank trials --copies 5 --covers
  eidolon blank --fillable --event "Autumn Moot"`,
		Args:      cobra.MaximumNArgs(1),
		ValidArgs: games.Names(),
		RunE:      b.runE(b.run),
	}
	b.outputFlag(cmd, "the `PDF` to write (default: SYSTEM-blank.pdf or SYSTEM-form.pdf)")
	cmd.Flags().IntVar(&b.copies, "copies", 1, "the `NUMBER` of sheets")
	for _, option := range pipeline.BlankOptions() {
		cmd.Flags().Int(option.Key, 0, flagUsage(option))
	}
	cmd.Flags().BoolVar(&b.fillable, "fillable", false, "make a form to fill in on screen")
	cmd.Flags().BoolVar(&b.printing.Covers, "covers", false, "start with a blank game master's leaf: seats and opposition")
	b.printFlags(cmd)
	return cmd
}

// flagUsage is a field's help in the style of a flag's, with its label as the placeholder.
func flagUsage(f *rules.Field) string {
	usage := strings.Replace(strings.TrimSuffix(f.Help, "."), f.Label, "`"+strings.ToUpper(f.Label)+"`", 1)
	return strings.ToLower(usage[:1]) + usage[1:]
}

func (b *blank) run(cmd *cobra.Command, args []string) error {
	game, err := gameNamed(cmp.Or(args...))
	if err != nil {
		return err
	}
	options := b.printing.SheetOptions()
	options.Fillable, options.BlankCover = b.fillable, b.printing.Covers
	options.BlankChoices = map[string]int{}
	for _, option := range pipeline.BlankOptions() {
		if cmd.Flags().Changed(option.Key) {
			options.BlankChoices[option.Key], _ = cmd.Flags().GetInt(option.Key) // it was declared as one
		}
	}
	typed := b.output != ""
	if b.fillable {
		b.output = cmp.Or(b.output, game.Name+"-form.pdf")
	}
	b.output = cmp.Or(b.output, game.Name+"-blank.pdf")
	if err := cmp.Or(mistaken(pipeline.CheckBlanks(game, options, b.copies)), b.refuseTerminal()); err != nil {
		return err
	}
	var totals pipeline.Totals
	if options.BlankCover {
		totals.Covers = 1
	}
	err = b.write(cmd.Context(), func(_ context.Context, out *outputs) error {
		return out.save(b.output, typed, func(w io.Writer) (err error) {
			totals.Pages, err = pipeline.Blanks(w, game, options, b.copies)
			return err
		})
	})
	switch {
	case err != nil:
	case b.fillable:
		sheets := rules.Count(b.copies, "fillable "+game.Title+" sheet")
		b.say("Wrote %s: %s, %s on %s paper.", b.destination(), sheets, rules.Count(totals.Pages, "page"), options.Paper.Name)
		b.say(`Once it is filled in and saved, "eidolon render" makes the finished sheet from it.`)
	default:
		b.wrote(b.destination(), rules.Count(b.copies, "blank "+game.Title+" sheet"), totals)
	}
	return err
}
