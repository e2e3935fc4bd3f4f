package rules

import "strings"

// Options say how strictly a character is judged.
type Options struct {
	Strict     bool // a new character: the games' warnings are errors
	HouseRules bool // the limits that a table may waive are warnings
	// StopAtError is for when only the verdict is wanted. The character may be left half read.
	StopAtError bool
	// Unprintable finds the first letter of a text that no font has.
	Unprintable func(text string) (rune, bool)
	// Prepare gets a picture by what was typed for it. If it is nil, pictures stay as typed.
	Prepare func(text string) (Picture, *Mistake)
}

// A Checker takes a game's findings. Each names the path of the value to point
// at, and is dropped if that value was not understood, so that one mistake
// gives one error.
type Checker struct {
	d     *decoder
	muted bool
	refs  Refs
}

// Given returns a Checker that stays silent unless all these values were
// understood. A * in a path stands for any one step; a list's own path stands
// for its length only.
func (c Checker) Given(paths ...string) Checker {
	for _, path := range paths {
		c.muted = c.muted || c.d.decoded.Misread(path)
	}
	return c
}

// Citing returns a Checker whose hints may refer to the field at path, by its key
// in braces. Value is what the hint would have it set to, or empty.
func (c Checker) Citing(path, value string) Checker {
	c.refs = Refs{{c.d.decoded.System.Fields().At(path), value}, c.refs[0]}
	return c
}

// Strict reports whether the character is judged as a new one.
func (c Checker) Strict() bool { return c.d.Strict }

// Error reports a broken limit.
func (c Checker) Error(code, path, message, hint string) {
	c.report(Error, path, Mistake{Code: code, Message: message, Hint: hint})
}

// Waivable reports a broken limit that is only a warning under Options.HouseRules.
func (c Checker) Waivable(code, path, message, hint string) {
	if !c.d.HouseRules {
		c.report(Error, path, Mistake{Code: code, Message: message, Hint: hint, Remedy: AllowHouseRules})
		return
	}
	c.d.decoded.HouseRules = c.d.decoded.HouseRules || !c.Given(path).muted
	hint = "printed as a house rule; to keep to the book, " + hint
	c.report(Warning, path, Mistake{Code: code, Message: message, Hint: hint})
}

// Warning reports something unspent, or a rule that is only inferred.
func (c Checker) Warning(code, path, message, hint string) {
	if c.d.Strict {
		c.report(Error, path, Mistake{Code: code, Message: message, Hint: hint, Remedy: DropStrict})
	} else {
		c.report(Warning, path, Mistake{Code: code, Message: message, Hint: hint})
	}
}

// NotNew reports a state that only play can lead to. It is an error for a new character, and otherwise no problem.
func (c Checker) NotNew(code, path, message, hint string) {
	if c.d.Strict {
		c.Warning(code, path, message, hint)
	}
}

func (c Checker) report(severity Severity, path string, m Mistake) {
	if c.d.stopped() || c.Given(path).muted {
		return
	}
	problem := m.At(c.d.place(path))
	problem.Severity, problem.Path, problem.Refs = severity, path, c.refs
	c.d.decoded.Problems = append(c.d.decoded.Problems, problem)
}

// Misread reports whether the value at path, or one that holds it, was not
// understood. A * in the path stands for any one step.
func (e *Decoded) Misread(path string) bool {
	if strings.Contains(path, "*") {
		for misread := range e.misread {
			if holds(misread, path) {
				return true
			}
		}
		return false
	}
	for end := len(path); end > 0; end = strings.LastIndexByte(path[:end], '.') {
		if _, misread := e.misread[path[:end]]; misread {
			return true
		}
	}
	return false
}

// holds reports whether the path outer leads to pattern, or to a value that holds it.
func holds(outer, pattern string) bool {
	for step := range strings.SplitSeq(outer, ".") {
		want, rest, _ := strings.Cut(pattern, ".")
		if want != step && want != "*" {
			return false
		}
		pattern = rest
	}
	return true
}
