package main

import (
	"context"
	"os"

	"github.com/spf13/cobra"

	"eidolon/internal/pipeline"
	"eidolon/rules"
)

// This file has what commands share about an event's seats.

// An eventJob is a run that prints an event, or the seats chosen from it.
type eventJob struct {
	job
	only        pipeline.Selection
	skipInvalid bool
}

func (j *eventJob) eventFlags(cmd *cobra.Command) {
	selectionFlags(cmd, &j.only)
	cmd.Flags().BoolVar(&j.skipInvalid, "skip-invalid", false, "leave out characters with errors, and list them")
	j.checkFlags(cmd)
	j.printFlags(cmd)
}

// checkEvent reads the inputs and reports their problems. It fails unless there is a sheet to print.
func (j *eventJob) checkEvent(ctx context.Context, args []string) (*pipeline.CheckResult, error) {
	result, err := j.check(ctx, args)
	if err != nil {
		return nil, err
	}
	if err := j.keepOnly(result, j.only); err != nil {
		return nil, err
	}
	if j.skipInvalid && (len(result.Ready()) > 0 || j.printing.Blanks && len(result.Open) > 0) {
		_ = j.report(result, "")
		leftOut(result)
	} else if err := j.report(result, nothingWritten); err != nil {
		return nil, err
	}
	if j.sheetCount(result) == 0 {
		if err := needCharacters(result, "add --blanks to print a blank for each"); err != nil {
			return nil, err
		}
	}
	return result, nil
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

func selectionFlags(cmd *cobra.Command, only *pipeline.Selection) {
	f := cmd.Flags()
	f.StringArrayVar(&only.Slots, "slot", nil, "print only the slot of this `NAME`; may be repeated")
	f.StringArrayVar(&only.Tables, "table", nil, "print only the table of this `NAME` or number; may be repeated")
	f.StringArrayVar(&only.Seats, "seat", nil, "print only the seat of this `LETTER` or number; may be repeated")
	f.StringArrayVar(&only.Names, "name", nil, "print only the character, or else player, of this `NAME`; may be repeated")
}

// keepOnly forgets the other seats, whose errors need not stop a reprint.
func (j *job) keepOnly(result *pipeline.CheckResult, only pipeline.Selection) error {
	mistake := result.Select(only)
	if mistake != nil && result.Problems.Failed() {
		// What was asked for may be in a part that could not be read.
		err := j.report(result, nothingWritten)
		newReporter(os.Stderr).failure(failure{mistake.Message, wording.Hint(*mistake)})
		return err
	}
	return mistaken(mistake)
}

// needCharacters fails if the inputs have only open seats.
func needCharacters(result *pipeline.CheckResult, hint string) error {
	if len(result.Ready()) > 0 {
		return nil
	}
	message := "there is no character, only " + openSeats(result)
	if len(result.Open) == 0 {
		message, hint = "there is no character, and no open seat that can be read", "mend the rows named above"
	}
	newReporter(os.Stderr).failure(failure{message, hint})
	return errInput
}

func openSeats(result *pipeline.CheckResult) string {
	return rules.Count(len(result.Open), "open seat")
}

// sheetCount is the number of characters and blanks that will print.
func (j *job) sheetCount(result *pipeline.CheckResult) int {
	if j.printing.Blanks {
		return len(result.Ready()) + len(result.Open)
	}
	return len(result.Ready())
}

// wroteSeats is wrote for a run's characters and open seats.
func (j *job) wroteSeats(where string, result *pipeline.CheckResult, totals pipeline.Totals) {
	what := ""
	if totals.Characters > 0 {
		what = named(result.Ready())
	}
	if len(result.Open) > totals.Blanks {
		complain(`Left out %s. "eidolon batch --blanks" prints a blank for each.`, openSeats(result))
	}
	j.wrote(where, what, totals)
}

// An openSeat is one as "check --json" lists it.
type openSeat struct {
	System     string `json:"system"`
	Slot       string `json:"slot,omitempty"`
	Table      string `json:"table,omitempty"`
	Seat       string `json:"seat,omitempty"`
	GM         string `json:"gm,omitempty"`
	Player     string `json:"player,omitempty"`
	Pronouns   string `json:"pronouns,omitempty"`
	LargePrint bool   `json:"large_print,omitempty"`
	rules.Place
}

func listOpenSeats(result *pipeline.CheckResult) (list []openSeat) {
	for _, s := range result.Open {
		list = append(list, openSeat{s.Game.Name, s.Slot, s.Table, s.Seat, s.GM, s.Player, s.Pronouns, s.LargePrint, s.At})
	}
	return list
}
