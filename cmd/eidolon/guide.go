package main

import (
	"cmp"
	"context"
	"fmt"
	"io"

	"github.com/spf13/cobra"

	"eidolon/internal/pipeline"
	"eidolon/layout/sheet"
	"eidolon/layout/sheet/games"
	"eidolon/rules"
)

type guide struct {
	job
	copies int
}

func guideCommand() *cobra.Command {
	g := new(guide)
	cmd := &cobra.Command{
		Use:   "guide [SYSTEM]",
		Short: "Write a one-leaf guide for someone new to a game",
		Long: fmt.Sprintf(`Writes one leaf for someone who has never seen the game: what you play, how to
read the sheet, how to make a character, and worked examples of play.
SYSTEM is %s; the default is %s.`, rules.Or(games.Names()), games.All[0].Name),
		Example: `  eidolon guide
  eidolon guide trials --copies 6 --paper a4 -o guides.pdf
  eidolon guide ephemera --large-print`,
		Args:      cobra.MaximumNArgs(1),
		ValidArgs: games.Names(),
		RunE:      g.runE(g.run),
	}
	g.outputFlag(cmd, "the `PDF` to write (default: SYSTEM-guide.pdf)")
	cmd.Flags().IntVar(&g.copies, "copies", 1, "the `NUMBER` of guides")
	g.printFlags(cmd)
	return cmd
}

func (g *guide) run(cmd *cobra.Command, args []string) error {
	game, err := gameNamed(cmp.Or(args...))
	if err != nil {
		return err
	}
	typed := g.output != ""
	g.output = cmp.Or(g.output, game.Name+"-guide.pdf")
	if err := cmp.Or(mistaken(pipeline.CheckBlanks(game, sheet.Options{}, g.copies)), g.refuseTerminal()); err != nil {
		return err
	}
	var totals pipeline.Totals
	err = g.write(cmd.Context(), func(_ context.Context, out *outputs) error {
		return out.save(g.output, typed, func(w io.Writer) (err error) {
			totals.Pages, err = g.printing.Guides(w, game, g.copies)
			return err
		})
	})
	if err == nil {
		g.wrote(g.destination(), rules.Count(g.copies, game.Title+" guide"), totals)
	}
	return err
}
