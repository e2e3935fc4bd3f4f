package main

import (
	"bytes"
	"cmp"
	"fmt"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"

	"eidolon/internal/format/roster"
	"eidolon/internal/format/workbook"
	"eidolon/internal/format/yaml"
	"eidolon/layout/sheet/games"
	"eidolon/rules"
	"eidolon/rules/eidolon"
	"eidolon/samples"
)

var (
	words = strings.Fields("salt lantern harbour widow candle ledger winter stair mirror sparrow copper thimble " +
		"orchard ferry chapel the a of and under before cold red last first broken quiet letter rain bell")
	// One name in ten needs a second font page, as at a real convention.
	firstNames = strings.Fields("Maud Jonas Edda Zoë Alder Inès Tobias Greta Silas Łucja")
)

type dice struct{ *rand.Rand }

func (d dice) between(low, high int) int { return low + d.IntN(high-low+1) }

func (d dice) phrase(low, high int) string {
	picked := make([]string, d.between(low, high))
	for i := range picked {
		picked[i] = words[d.IntN(len(words))]
	}
	return strings.Join(picked, " ")
}

// ghost is legal, and fits one leaf. Six sit at each table.
func (d dice) ghost(n int) *eidolon.Ghost {
	shade := d.between(2, 8)
	g := &eidolon.Ghost{Conscience: d.between(2, 8), Shade: &shade, Aether: new(d.between(5, 90))}
	g.Name, g.Concept = fmt.Sprintf("%s %s %d", firstNames[n%len(firstNames)], d.phrase(1, 1), n), d.phrase(4, 8)
	g.Table, g.Seat = strconv.Itoa(n/6+1), strconv.Itoa(n%6+1)
	g.Memories = make([]eidolon.Memory, g.Conscience)
	for point := range eidolon.MemoryPoints {
		if point >= g.Conscience {
			point = d.IntN(g.Conscience)
		}
		g.Memories[point].Rating++
	}
	for i, m := range g.Memories {
		sight := d.between(0, m.Rating)
		g.Memories[i] = eidolon.Memory{
			Text: "I remember " + d.phrase(3, 7) + ".", Resonance: eidolon.Resonance(eidolon.Resonances[d.IntN(6)]),
			Rating: m.Rating, Shade: new(shade + d.between(-2, 2)),
			Senses: &eidolon.Senses{Sight: &sight, Hear: new(m.Rating - sight)},
		}
	}
	for step := -1; step <= 1; step++ {
		g.Powers = append(g.Powers, eidolon.Power{Name: d.phrase(2, 2), Shade: new(shade + step)})
	}
	for range d.between(1, g.Conscience) {
		size := d.between(1, 5)
		g.Investments = append(g.Investments, eidolon.Investment{
			Name: d.phrase(2, 2), Size: eidolon.Size(size), Rating: d.between(1, size), Range: eidolon.Feet(10 * d.IntN(6)),
		})
	}
	g.Haunt = eidolon.Haunt{
		Name: d.phrase(2, 3), Foundation: d.phrase(4, 8), Walls: d.phrase(4, 8), Door: d.phrase(4, 8), Roof: d.phrase(4, 8),
	}
	for range d.between(1, 4) {
		g.Haunt.Rooms = append(g.Haunt.Rooms, eidolon.Room{Name: d.phrase(1, 2), Text: d.phrase(4, 7)})
	}
	return g
}

// writeInputs writes 500 ghosts as files, 500 and 5,000 as rosters, and each game's sample 500 times.
func (b bench) writeInputs(seed uint64) error {
	d := dice{rand.New(rand.NewPCG(seed, 0))}
	entries := make([]*rules.Decoded, 10*count)
	for n := range entries {
		entries[n] = &rules.Decoded{System: eidolon.System, Character: d.ghost(n)}
	}
	for n, entry := range entries[:count] {
		if err := b.write(fmt.Sprintf("ghosts/%05d.yaml", n), yaml.Write(entry.Expanded())); err != nil {
			return err
		}
	}
	for _, game := range games.All {
		copies := slices.Repeat([][]byte{samples.Read(game.Sample)}, count)
		if err := b.write("500-"+game.Sample, bytes.Join(copies, []byte("---\n"))); err != nil {
			return err
		}
	}
	for _, n := range []int{count, 10 * count} {
		name := strconv.Itoa(n)
		err := cmp.Or(b.write(name+".xlsx", workbook.Write(entries[:n])), b.write(name+".csv", roster.Write(entries[:n])))
		if err != nil {
			return err
		}
	}
	return nil
}
