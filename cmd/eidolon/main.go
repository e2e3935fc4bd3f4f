// Eidolon checks characters of three tabletop games against their rules, and
// lays out their sheets as PDF.
package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"runtime/debug"

	"eidolon/internal/process"

	"github.com/inconshreveable/mousetrap"
	"github.com/spf13/cobra"
	"github.com/spf13/pflag"
)

// Exit statuses.
const (
	statusInput = 1 // something is wrong in an input
	statusCall  = 2 // a wrong call, or a file that cannot be read or written
)

// errInput ends a run whose problems have been printed.
var errInput = errors.New("something is wrong in an input")

// A failure is an error with a way out.
type failure struct{ message, hint string }

func (f failure) Error() string { return f.message }

func main() {
	if mousetrap.StartedByExplorer() {
		os.Exit(runFromExplorer(os.Args[1:], os.Stdin))
	}
	os.Exit(run(os.Args[1:]))
}

func run(args []string) int {
	root := rootCommand()
	root.SetArgs(args)
	cmd, err := root.ExecuteC()
	switch {
	case err == nil:
		return 0
	case errors.Is(err, errInput):
		return statusInput
	case errors.Is(err, context.Canceled):
		return reportInterrupt()
	}
	f := failure{err.Error(), fmt.Sprintf(`"%s --help" shows how to call it`, cmd.CommandPath())}
	if isFontDamage(err) {
		f.hint = fontHint
	}
	errors.As(err, &f)
	newReporter(os.Stderr).failure(f)
	return statusCall
}

func reportInterrupt() (status int) {
	fmt.Fprintln(os.Stderr, "Stopped; nothing was written.")
	return process.StatusInterrupted
}

func rootCommand() *cobra.Command {
	cobra.MousetrapHelpText = "" // see runFromExplorer
	cobra.EnableCommandSorting = false
	root := renderCommand()
	render := root.RunE
	root.Use, root.Short, root.Version = "eidolon [FILE]", "Character sheets for Eidolon, Trials and Ephemera", version()
	root.Long = `Eidolon checks a character against its game's rules and lays out a two-sided
PDF sheet. "eidolon FILE" is short for "eidolon render FILE".`
	root.Example = `  eidolon serve                              make a character in your browser
  eidolon new maud.yaml                      a ghost to start from
  eidolon maud.yaml                          check it, and write maud.pdf
  eidolon blank --copies 6                   blanks for a table
  eidolon batch roster.xlsx -o pack.pdf      many sheets in one PDF
  eidolon kit roster.xlsx -o kit             all the paper for a convention`
	root.SilenceErrors, root.SilenceUsage, root.SuggestionsMinimumDistance = true, true, 2
	root.SetFlagErrorFunc(func(_ *cobra.Command, err error) error {
		var invalid *pflag.InvalidValueError
		if errors.As(err, &invalid) && invalid.GetFlag().Value.Type() == "int" {
			return fmt.Errorf("--%s takes a whole number, not %q", invalid.GetFlag().Name, invalid.GetValue())
		}
		return err
	})
	root.Args = func(cmd *cobra.Command, args []string) error {
		if len(args) == 0 {
			return nil
		}
		if _, err := os.Stat(args[0]); err != nil {
			if near := cmd.SuggestionsFor(args[0]); len(near) > 0 && args[0] != standardStream {
				return failure{fmt.Sprintf("there is no command or file named %q", args[0]),
					fmt.Sprintf(`did you mean "eidolon %s"?`, near[0])}
			}
		}
		return oneFile(cmd, args)
	}
	root.RunE = func(cmd *cobra.Command, args []string) error {
		if len(args) == 0 {
			return cmd.Help()
		}
		return render(cmd, args)
	}
	root.AddCommand(
		renderCommand(),
		blankCommand(),
		guideCommand(),
		checkCommand(),
		newCommand(),
		inventCommand(),
		batchCommand(),
		kitCommand(),
		convertCommand(),
		serveCommand(),
		schemaCommand(),
	)
	return root
}

// release is set by the release script.
var release string

func version() string {
	if info, ok := debug.ReadBuildInfo(); ok && release == "" {
		return info.Main.Version
	}
	return release
}
