package main

import (
	"cmp"
	"context"
	"fmt"
	"io"

	"github.com/spf13/cobra"

	"eidolon/cmd/eidolon/press"
	"eidolon/layout/sheet"
	"eidolon/layout/sheet/games"
	"eidolon/rules"
)

type blank struct {
	job
	copies, shade int
}

func blankCommand() *cobra.Command {
	b := new(blank)
	cmd := &cobra.Command{
		Use:   "blank [SYSTEM]",
		Short: "Write blank sheets to fill in by hand",
		Long:  fmt.Sprintf("Writes blank sheets. SYSTEM is %s; the default is %s.", rules.Or(games.Names()), games.All[0].Name),
		Example: `  eidolon blank
  eidolon blank --copies 6 --paper a4 -o blanks.pdf
  eidolon blank --shade 4`,
		Args:      cobra.MaximumNArgs(1),
		ValidArgs: games.Names(),
		RunE:      b.runE(b.run),
	}
	b.outputFlag(cmd, "the `PDF` to write (default: SYSTEM-blank.pdf)")
	cmd.Flags().IntVar(&b.copies, "copies", 1, "the `NUMBER` of sheets")
	cmd.Flags().IntVar(&b.shade, "shade", 0, "give the writing room to the rows that this `SHADE` can access")
	b.printFlags(cmd)
	return cmd
}

func (b *blank) run(cmd *cobra.Command, args []string) error {
	game, err := gameNamed(cmp.Or(args...))
	if err != nil {
		return err
	}
	options := sheet.Options{Paper: b.printing.Paper, Event: b.printing.Event, LargePrint: b.printing.LargePrint}
	if cmd.Flags().Changed("shade") {
		options.Shade = &b.shade
	}
	b.output = cmp.Or(b.output, game.Name+"-blank.pdf")
	if err := cmp.Or(b.checkCall(game, options), b.refuseTerminal()); err != nil {
		return err
	}
	var tally press.Tally
	err = b.write(cmd.Context(), func(_ context.Context, out *outputs) error {
		return out.save(b.output, func(w io.Writer) (err error) {
			tally.Pages, err = press.Blanks(w, game, options, b.copies)
			return err
		})
	})
	if err == nil {
		b.wrote(b.destination(), rules.Count(b.copies, "blank "+game.Title+" sheet"), tally)
	}
	return err
}

func (b *blank) checkCall(game *sheet.Game, options sheet.Options) error {
	shade := game.Fields().Lookup("shade")
	switch {
	case b.copies > rules.MaxCharacters:
		return failure{fmt.Sprintf("--copies is %d, but the most is %d [too-large]", b.copies, rules.MaxCharacters), "ask the printer for copies of a smaller file"}
	case b.copies < 1:
		return failure{fmt.Sprintf("--copies is %d, but the least is 1", b.copies), "leave it out for one sheet"}
	case options.Shade == nil:
	case shade == nil:
		return failure{game.Title + " has no Shades", "leave out --shade"}
	case b.shade < shade.Min || b.shade > shade.Max:
		return failure{fmt.Sprintf("--shade is %d, but Shades run from %d to %d", b.shade, shade.Min, shade.Max), "choose one of those"}
	}
	return nil
}
