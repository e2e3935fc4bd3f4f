package main

import (
	"fmt"
	"os"
	"slices"

	"eidolon/internal/pipeline"
	"eidolon/rules"
)

// say prints a line of the closing summary.
func (j *job) say(format string, args ...any) {
	to := os.Stdout
	if j.output == standardStream {
		to = os.Stderr
	}
	if !j.quiet {
		fmt.Fprintln(to, sanitizeForTerminal(fmt.Sprintf(format, args...)))
	}
}

// complain prints a line that belongs with the problems.
func complain(format string, args ...any) {
	fmt.Fprintln(os.Stderr, sanitizeForTerminal(fmt.Sprintf(format, args...)))
}

// report prints the problems, and what was not read. If there is an error it
// ends with a count, followed by outcome.
func (j *job) report(result *pipeline.CheckResult, outcome string) error {
	newReporter(os.Stderr).problems(result.Problems)
	for _, note := range result.Notes {
		complain("%s", note)
	}
	if !result.Problems.Failed() {
		return nil
	}
	count := rules.Count(result.Problems.Count(rules.Error), "error")
	if ready := len(result.Ready()); result.Count() > 1 {
		verb := "are"
		if ready == 1 {
			verb = "is"
		}
		count += fmt.Sprintf(": %d of %d %s ready", ready, result.Count(), verb)
	}
	complain("%s%s.", count, outcome)
	return errInput
}

const nothingWritten = "; nothing was written"

// named is a character's name, or the number of several.
func named(characters []*pipeline.Character) string {
	if len(characters) == 1 {
		return rules.Abridge(characters[0].Character.Base().Name, 60)
	}
	noun := characters[0].Game.Noun
	if slices.ContainsFunc(characters, func(c *pipeline.Character) bool { return c.Game != characters[0].Game }) {
		noun = "character"
	}
	return rules.Count(len(characters), noun)
}

// destination is what the summary calls the output.
func (j *job) destination() string {
	if j.output == standardStream {
		return "standard output"
	}
	return j.output
}

// wrote says what is in a PDF, or several, and how to print it. what names its characters, if it has any.
func (j *job) wrote(where, what string, totals pipeline.Totals) {
	pages := rules.Count(totals.Pages, "page")
	line := fmt.Sprintf("Wrote %s: %s, %s on %s paper.", where, totals.Contents(what), pages, j.printing.Paper.Name)
	if len(totals.Continued) > 0 {
		line += " " + continuedNote(totals)
	}
	j.say("%s", line)
	j.say("Print two-sided, flipped on the long edge, at actual size (100%%).")
}

func continuedNote(totals pipeline.Totals) string {
	const note = "Long text goes on to a continuation page"
	if totals.Characters+totals.Blanks+totals.Covers <= 1 {
		return note + "."
	}
	names := make([]string, len(totals.Continued))
	for i, name := range totals.Continued {
		names[i] = rules.Abridge(name, 40)
	}
	return note + " for " + rules.FirstFew(names, 5) + "."
}
