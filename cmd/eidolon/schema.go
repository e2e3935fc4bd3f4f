package main

import (
	"cmp"
	"fmt"
	"os"

	"github.com/spf13/cobra"

	"eidolon/internal/format/schema"
	"eidolon/layout/sheet/games"
	"eidolon/rules"
)

func schemaCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "schema [SYSTEM]",
		Short: "Print a JSON Schema, for completion in a text editor",
		Long: fmt.Sprintf(`Prints the JSON Schema of a character file, with each key's help and choices.
SYSTEM is %s; the default is %s. To use it in VS Code, install
the YAML extension and start the character's file with this line:

  # yaml-language-server: $schema=eidolon.schema.json`, rules.Or(games.Names()), games.All[0].Name),
		Example:   `  eidolon schema > eidolon.schema.json`,
		Args:      cobra.MaximumNArgs(1),
		ValidArgs: games.Names(),
		RunE: func(_ *cobra.Command, args []string) error {
			game, err := gameNamed(cmp.Or(args...))
			if err != nil {
				return err
			}
			_, err = os.Stdout.Write(schema.Of(game.System, game == games.All[0]))
			return unwritable("standard output", err)
		},
	}
}
