// Package invent makes characters that are ready to play. Each is cut from one life
// in the material, which is read only when a character of its game is asked for.
package invent

import (
	"cmp"
	"crypto/sha256"
	"fmt"
	"io/fs"
	"math"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"

	"eidolon/rules"
)

// A Seat asks for one character.
type Seat struct {
	System *rules.System
	// Base is copied to the character, which then gets its name and concept.
	// If it has pronouns, the name is chosen to suit them.
	Base rules.Common
	// Table is the same for seats that play together. Seats with none are
	// taken in runs of four to six for each game.
	Table string
}

// A Seated character is one that the new ones should differ from.
type Seated struct {
	*rules.Decoded
	Table string // as in Seat
}

// NewSeed is a seed that is short enough to type.
func NewSeed() string { return strconv.Itoa(100_000 + rand.IntN(900_000)) }

// Characters invents a character for each seat. The same arguments give the same
// characters on every system, so nothing here may use a float or a map's order.
func Characters(seed string, seats []Seat, seated []Seated) ([]*rules.Decoded, error) {
	return newInventor(files, seed).characters(seats, seated)
}

// A recipe makes one game's characters from its lives.
type recipe struct {
	keys []key
	// cost is what a life would repeat at a table. It may be nil.
	cost func(l *life, t table) int
	// build makes a character, but for its Common.
	build func(v *inventor, l *life, t table, notes []string) rules.Character
	// traits are what a table should have a spread of.
	traits func(rules.Character) []string
}

func recipeOf(system *rules.System) (recipe, error) {
	switch system.Name {
	case "eidolon":
		return ghostRecipe(), nil
	case "trials":
		return adventurerRecipe(), nil
	case "ephemera":
		return beingRecipe(), nil
	}
	return recipe{}, fmt.Errorf("there is no material to invent characters of %s from", system.Title)
}

// A table counts the traits and lives of those who sit at it.
type table map[string]int

// An inventor holds what one run has used.
type inventor struct {
	*rand.Rand
	files         fs.FS
	games         map[*rules.System]*game
	tables        map[string]table
	names, halves map[string]int
}

type game struct {
	recipe
	*material
}

func newInventor(files fs.FS, seed string) *inventor {
	return &inventor{
		Rand: rand.New(rand.NewChaCha8(sha256.Sum256([]byte(seed)))), files: files,
		games: map[*rules.System]*game{}, tables: map[string]table{}, names: map[string]int{}, halves: map[string]int{},
	}
}

func (v *inventor) characters(seats []Seat, seated []Seated) ([]*rules.Decoded, error) {
	for _, s := range seats {
		if err := v.load(s.System); err != nil {
			return nil, err
		}
	}
	for _, s := range seated {
		v.names[s.Character.Base().Name]++
		if g := v.games[s.System]; g != nil {
			g.count(s.Character, v.table(s.Table))
		}
	}
	entries := make([]*rules.Decoded, len(seats))
	for i, s := range withTables(seats) {
		entries[i] = &rules.Decoded{System: s.System, Character: v.character(s)}
	}
	return entries, nil
}

func (v *inventor) load(system *rules.System) error {
	if v.games[system] != nil {
		return nil
	}
	r, err := recipeOf(system)
	if err != nil {
		return err
	}
	m, err := readMaterial(v.files, "material/"+system.Name, r.keys)
	v.games[system] = &game{r, m}
	return err
}

func (v *inventor) table(name string) table {
	if v.tables[name] == nil {
		v.tables[name] = table{}
	}
	return v.tables[name]
}

// withTables gives the seats that have no table one each, of as even a size as can be.
func withTables(seats []Seat) []Seat {
	const largest = 6
	seats = slices.Clone(seats)
	total, placed := map[*rules.System]int{}, map[*rules.System]int{}
	for _, s := range seats {
		if s.Table == "" {
			total[s.System]++
		}
	}
	for i, s := range seats {
		if n := total[s.System]; s.Table == "" {
			tables := (n + largest - 1) / largest
			seats[i].Table = fmt.Sprint("\n", s.System.Name, placed[s.System]*tables/n)
			placed[s.System]++
		}
	}
	return seats
}

func (v *inventor) character(s Seat) rules.Character {
	g, t := v.games[s.System], v.table(s.Table)
	l := least(v, g.lives, func(l *life) int {
		cost := min(t[l.text()], 100)<<24 + l.uses<<12
		if !l.suits(s.Base.Pronouns) {
			cost += 1 << 11
		}
		if g.cost != nil {
			cost += min(g.cost(l, t), 1<<11-1)
		}
		return cost
	})
	notes := v.texts(l.lines["note"], 2)
	if len(g.ties) > 0 {
		tie := least(v, g.ties, func(tie *line) int { return t[tie.text()]<<16 + tie.uses })
		tie.uses++
		t[tie.text()]++
		notes = append(notes, tie.text())
	}
	c := g.build(v, l, t, notes)
	base := s.Base
	base.Name, base.Pronouns = v.name(l, s.Base.Pronouns)
	base.Concept = cmp.Or(c.Base().Concept, l.text())
	*c.Base() = base
	g.count(c, t)
	return c
}

// count notes a character's traits, and its life if it has one of ours, as one from an earlier run does.
func (g *game) count(c rules.Character, t table) {
	for _, trait := range g.traits(c) {
		t[trait]++
	}
	if l := g.lifeOf(c); l != nil {
		l.uses++
		t[l.text()]++
	}
}

// lifeOf knows a life by the start of the concept. It is nil for anyone else's character.
func (m *material) lifeOf(c rules.Character) *life {
	for _, l := range m.lives {
		if strings.HasPrefix(c.Base().Concept, l.text()) {
			return l
		}
	}
	return nil
}

// least is the item of lowest cost, or any one of those that tie. Costs must fit 32 bits.
func least[T any](v *inventor, items []T, cost func(T) int) (best T) {
	lowest, ties := math.MaxInt, 0
	for _, item := range items {
		c := cost(item)
		if c < lowest {
			lowest, ties = c, 0
		}
		if c == lowest {
			ties++
			if v.IntN(ties) == 0 {
				best = item
			}
		}
	}
	return best
}

// deal takes up to n of the least used lines, and keeps them in the order written.
func (v *inventor) deal(lines []*line, n int) []*line {
	hand := slices.Clone(lines)
	v.Shuffle(len(hand), func(i, j int) { hand[i], hand[j] = hand[j], hand[i] })
	slices.SortStableFunc(hand, byUses)
	hand = hand[:min(n, len(hand))]
	for _, l := range hand {
		l.uses++
	}
	slices.SortFunc(hand, func(a, b *line) int { return a.number - b.number })
	return hand
}

func byUses(a, b *line) int { return a.uses - b.uses }

// dealFirst is deal, but always has the first line.
func (v *inventor) dealFirst(lines []*line, n int) []*line {
	return append(v.deal(lines[:1], 1), v.deal(lines[1:], n-1)...)
}

func (v *inventor) one(lines []*line) *line { return v.deal(lines, 1)[0] }

func (v *inventor) texts(lines []*line, n int) []string {
	return mapped(v.deal(lines, n), (*line).text)
}

// between includes both ends.
func (v *inventor) between(low, high int) int { return low + v.IntN(high-low+1) }

func plainNotes(notes []string) []rules.Note {
	return mapped(notes, func(text string) rules.Note { return rules.Note{Text: text} })
}
