package main

import (
	"fmt"
	"math/rand/v2"
	"strings"

	"eidolon/rules"
)

// A script says how to invent its words.
type script struct {
	name        string
	first, last rune     // of the letters
	after       []string // one follows each letter
	maxLetters  int
	space       string
}

var scripts = []script{
	{"Latin", 'a', 'z', []string{""}, 9, " "},
	{"Arabic", 'ا', 'غ', []string{"", "", "ل", "م", "ي"}, 6, " "},
	{"Hebrew", 'א', 'ת', []string{""}, 9, " "},
	{"Devanagari", 'क', 'न', []string{"", "", "ा", "ि", "ी", "े", "ो", "ु", "्र", "ं"}, 4, " "},
	{"Thai", 'ก', 'ฮ', []string{"", "า", "ัน", "ี่", "ุ", "อง"}, 3, ""},
	{"Chinese", '一', '一' + 3500, []string{""}, 3, ""},
	{"Japanese", '一', '一' + 2000, []string{"", "の", "を", "します", "カー"}, 3, ""},
	{"Korean", '가', '가' + 2300, []string{""}, 4, " "},
}

// longestRoster is one character with the most notes, each of the most letters. Every word is new.
func (s script) longestRoster() string {
	random := rand.New(rand.NewPCG(1, 2))
	var headings, row strings.Builder
	for n := range rules.MaxEntries {
		var note []rune
		for len(note) < rules.MaxLetters-20 {
			for range 1 + random.IntN(s.maxLetters) {
				note = append(note, s.first+random.Int32N(s.last-s.first+1))
				note = append(note, []rune(s.after[random.IntN(len(s.after))])...)
			}
			note = append(note, []rune(s.space)...)
		}
		fmt.Fprintf(&headings, ",Note %d", n+1)
		row.WriteString("," + string(note))
	}
	return "Name,Conscience" + headings.String() + "\nAnn,4" + row.String()
}

// otherScripts times text at the limit in each script, turn about.
func (b bench) otherScripts() error {
	var commands []string
	for _, s := range scripts {
		if err := b.write(s.name+".csv", []byte(s.longestRoster())); err != nil {
			return err
		}
		commands = append(commands, "eidolon batch "+s.name+".csv -o OUT.pdf")
	}
	ms, err := b.medians(7, commands...)
	if err != nil {
		return err
	}
	fmt.Println("\n| Script | Time | Times Latin's |\n|---|---|---|")
	for i, s := range scripts {
		fmt.Printf("| %s | %.2f s | %.1f |\n", s.name, ms[i]/1000, ms[i]/ms[0])
	}
	return nil
}
