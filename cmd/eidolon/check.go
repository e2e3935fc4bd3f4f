package main

import (
	"encoding/json"
	"os"

	"github.com/spf13/cobra"

	"eidolon/internal/pipeline"
	"eidolon/rules"
)

func checkCommand() *cobra.Command {
	j, asJSON := new(job), false
	cmd := &cobra.Command{
		Use:   "check INPUT...",
		Short: "List every problem, and write nothing",
		Long: `Checks every character in the files, rosters and folders named. The exit status
is 1 if there is an error, and 0 if there are only warnings.`,
		Example: `  eidolon check maud.yaml
  eidolon check --strict roster.xlsx latecomers
  eidolon check --json maud.yaml`,
		Args: someInputs,
		RunE: j.runE(func(cmd *cobra.Command, args []string) error {
			result, err := j.check(cmd.Context(), args)
			if err != nil {
				return err
			}
			if asJSON {
				return printJSON(result)
			}
			if err := j.report(result, ""); err != nil {
				return err
			}
			j.say("%s", verdict(result))
			return nil
		}),
	}
	cmd.Flags().BoolVar(&asJSON, "json", false, "print the characters as understood, and the problems, as JSON")
	j.quietFlag(cmd)
	j.checkFlags(cmd)
	return cmd
}

// verdict sums up inputs that have no error.
func verdict(result *pipeline.CheckResult) string {
	var with []string
	if len(result.Open) > 0 {
		with = append(with, openSeats(result))
	}
	if n := result.Problems.Count(rules.Warning); n > 0 {
		with = append(with, rules.Count(n, "warning"))
	}
	if len(result.Characters) == 0 {
		return "There is no character yet, only " + rules.And(with) + "."
	}
	text := named(result.Characters) + " are ready to print"
	if len(result.Characters) == 1 {
		text = named(result.Characters) + " is ready to print"
	}
	if with != nil {
		text += ", with " + rules.And(with)
	}
	return text + "."
}

func printJSON(result *pipeline.CheckResult) error {
	report := struct {
		Characters []rules.Record `json:"characters"`
		OpenSeats  []openSeat     `json:"open_seats,omitempty"`
		Problems   rules.Problems `json:"problems"`
		Notes      []string       `json:"notes,omitempty"`
	}{
		make([]rules.Record, len(result.Characters)), listOpenSeats(result),
		append(rules.Problems{}, result.Problems...), result.Notes,
	}
	for i, c := range result.Characters {
		report.Characters[i] = c.Report()
	}
	for i, p := range report.Problems {
		report.Problems[i].Hint = wording.ProblemHint(p)
	}
	out := json.NewEncoder(os.Stdout)
	out.SetEscapeHTML(false)
	out.SetIndent("", "  ")
	if err := out.Encode(report); err != nil {
		return unwritable("standard output", err)
	}
	if result.Problems.Failed() {
		return errInput
	}
	return nil
}
