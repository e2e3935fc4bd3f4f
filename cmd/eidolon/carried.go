package main

import (
	"bytes"
	"slices"
	"sync"

	"eidolon/internal/format"
	"eidolon/internal/format/yaml"
	"eidolon/internal/pipeline"
	"eidolon/layout/sheet/games"
	"eidolon/render/pdf"
	"eidolon/rules"
	"eidolon/samples"
)

// This file decides whether a sheet on disk is the only copy of its character.

// carriedBy is the character file in one of our unchanged PDFs, or nil.
func carriedBy(data []byte) []byte { return pdf.Attached(data, format.MaxYAML) }

// decodeYAML reads the first character of a file that this program wrote or holds, or returns nil.
func decodeYAML(data []byte) *rules.Decoded {
	systems := games.Systems()
	read := yaml.Format.Read("", data, format.Options{Systems: systems})
	if len(read.Characters) == 0 || read.Characters[0].Unreadable {
		return nil
	}
	return rules.Decode(read.Characters[0], systems, rules.Options{HouseRules: true})
}

// A cast is the characters of a run. The zero value has none.
type cast struct {
	characters []*pipeline.Character
	once       sync.Once
	byName     map[string][]*pipeline.Character
}

// lacks names a sheet's character, unless the run has it in some version. It may be
// called from many goroutines.
func (c *cast) lacks(carried []byte) (name string, lacking bool) {
	if carried == nil {
		return "", false
	}
	old := decodeYAML(carried)
	if old == nil {
		return "a character", true
	}
	c.once.Do(func() {
		c.byName = map[string][]*pipeline.Character{}
		for _, character := range c.characters {
			key := rules.Fold(character.Character.Base().Name)
			c.byName[key] = append(c.byName[key], character)
		}
	})
	base := old.Character.Base()
	samePlayer := func(now *pipeline.Character) bool {
		player := now.Character.Base().Player
		return player == "" || base.Player == "" || rules.Fold(player) == rules.Fold(base.Player)
	}
	isEdited := func(now *pipeline.Character) bool { return mostlyKept(carried, yaml.Write(now.Pinned().Expanded())) }
	namesakes := c.byName[rules.Fold(base.Name)]
	has := slices.ContainsFunc(namesakes, samePlayer) || slices.ContainsFunc(namesakes, isEdited) ||
		len(c.characters) == 1 && isEdited(c.characters[0])
	return rules.Quote(base.Name), !has
}

// mostlyKept reports whether three quarters of a character file, by size, are lines of another.
// A portrait does not count, since it would outweigh all the rest.
func mostlyKept(old, now []byte) bool {
	lines, kept, size := map[string]bool{}, 0, 0
	for line := range bytes.Lines(now) {
		lines[string(line)] = true
	}
	for line := range bytes.Lines(old) {
		if bytes.HasPrefix(line, []byte("portrait:")) {
			continue
		}
		size += len(line)
		if lines[string(line)] {
			kept += len(line)
		}
	}
	return 4*kept >= 3*size
}

// isStarter reports whether a character is a sample as it comes.
func isStarter(carried []byte) bool {
	return slices.ContainsFunc(samples.Names(), func(name string) bool {
		return bytes.Equal(carried, yaml.Write(decodeYAML(samples.Read(name)).Pinned().Expanded()))
	})
}
