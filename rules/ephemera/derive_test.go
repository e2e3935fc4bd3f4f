package ephemera

import (
	"encoding/json"
	"fmt"
	"strings"
	"testing"
)

func TestUsesBeforeARefresh(t *testing.T) {
	want := []string{
		"none", "none", "1 Low", "2 Low or 1 Medium", "3 Low, 2 Medium or 1 High", "3 Low, 2 Medium or 2 High",
	}
	for step, c := range Capacities {
		plain, glutted := UsesAt(c, false).String(), UsesAt(c, true).String()
		if plain != want[step] || glutted != want[step+1] {
			t.Errorf("%s has %s, and with Glut %s", c, plain, glutted)
		}
	}
}

func TestSuccessesNeverFallBelowNone(t *testing.T) {
	for level, want := range map[Level]string{
		"Low": "{0 1 2} {0 0 1}", "Medium": "{1 2 3} {0 1 2}", "High": "{2 3 4} {1 2 3}",
	} {
		if got := fmt.Sprint(level.Successes(false), level.Successes(true)); got != want {
			t.Errorf("%s gives %s, want %s", level, got, want)
		}
	}
}

func TestOnlyAHealthyBeingHasSuccesses(t *testing.T) {
	cats := Influence{Name: "Cats", Level: "High"}
	for _, c := range []struct {
		being            Being
		successes, total string
	}{
		{Being{Rank: 0}, "{0 0 0} {0 0 0}", "no Successes while Starved"},
		{Being{Rank: 5, Capacity: Starved}, "{0 0 0} {0 0 0}", "no Successes while Starved"},
		{Being{Rank: 5, Capacity: Dormant}, "{0 0 0} {0 0 0}", "no Successes while Dormant"},
		{Being{Rank: 5, Capacity: Dormant, Glut: true}, "{0 0 0} {0 0 0}", "no Successes while Starved"},
		{Being{Rank: 5, Capacity: Starved, Glut: true}, "{2 3 4} {1 2 3}", "3 automatic Successes"},
		{Being{Rank: 5, Capacity: Low}, "{2 3 4} {1 2 3}", "3 automatic Successes"},
	} {
		c.being.Influences = []Influence{cats}
		d := c.being.Derived().(derived)
		successes, total := fmt.Sprint(d.Successes[0], d.SuccessesClosed[0]), c.being.Totals()["influences.1"]
		if successes != c.successes || total != c.total {
			t.Errorf("%q with Glut %v: %s; %s", c.being.Capacity, c.being.Glut, successes, total)
		}
	}
}

func TestCapacityFollowsTheCurrentRank(t *testing.T) {
	for rank, want := range []Capacity{Starved, Low, Low, Medium, Medium, High, High} {
		for _, b := range []Being{{Rank: rank}, {Rank: rank + 2, RankLost: 2}} {
			if got := b.Normal().(*Being).Capacity; got != want {
				t.Errorf("Rank %d less %d is %s, want %s", b.Rank, b.RankLost, got, want)
			}
		}
	}
}

func TestDerivedAndTotals(t *testing.T) {
	b := Being{Rank: 5, RankLost: 1, Capacity: Low, Glut: true, Influences: []Influence{{Name: "Cats", Level: "Medium"}}}
	const derived = `{"current_rank":4,"normal_capacity":"Medium","uses":{"High":0,"Low":2,"Medium":1},` +
		`"aspiration_slots":2,"successes":[{"tangential":1,"related":2,"resonant":3}],` +
		`"successes_closed":[{"tangential":0,"related":1,"resonant":2}]}`
	if got, _ := json.Marshal(b.Derived()); string(got) != derived {
		t.Errorf("got %s", got)
	}
	const totals = "map[aspirations:0 of 2 capacity:uses: 2 Low or 1 Medium conditions:0 of 3 glut:counts as Medium " +
		"influences:Rank 5 has 3 High " +
		"influences.1:2 automatic Successes rank:normally Medium Capacity rank_lost:Rank 4 for now]"
	if got := fmt.Sprint(b.Totals()); got != totals {
		t.Errorf("got %s", got)
	}
}

func TestStartOfAScene(t *testing.T) {
	for _, c := range []struct {
		before Essence
		area   Area
		after  Essence
		ending string
	}{
		{Essence{Medium, Medium, true, 0}, Closed, Essence{Medium, Medium, false, 0}, "Glut.*"},
		{Essence{Medium, Medium, false, 1}, Closed, Essence{Medium, Medium, false, 2}, "use."},
		{Essence{Medium, Medium, false, 2}, Closed, Essence{Medium, Low, false, 2}, "Low.*"},
		{Essence{Low, Starved, false, 0}, Closed, Essence{Low, Dormant, false, 0}, "Dormant.*"},
		{Essence{Low, Dormant, false, 0}, Closed, Essence{Low, Dormant, false, 0}, "Dormant.*"},
		{Essence{High, High, false, 0}, Unlocked, Essence{High, High, false, 1}, "use."},
		{Essence{High, Dormant, false, 0}, Unlocked, Essence{High, Starved, false, 0}, "waking."},
		{Essence{High, Low, false, 1}, Unlocked, Essence{High, Low, false, 0}, "Refreshes.*"},
		{Essence{Starved, Starved, false, 0}, Open, Essence{Starved, Low, false, 0}, "Low.*"},
		{Essence{High, Low, false, 0}, Open, Essence{High, Medium, false, 0}, "ends the scene Unlocked."},
		{Essence{High, Medium, false, 0}, Open, Essence{High, High, false, 0}, "at once."},
		{Essence{High, High, false, 3}, Open, Essence{High, High, false, 0}, "ends the scene Unlocked."},
		{Essence{Medium, Medium, false, 2}, Open, Essence{Medium, Medium, false, 0}, "Refreshes.*"},
		{Essence{Medium, Medium, true, 2}, Open, Essence{Medium, Medium, true, 2}, "skips the refresh."},
		// Glut counts as a step of Capacity.
		{Essence{Medium, Medium, true, 3}, Open, Essence{Medium, Medium, false, 0}, "ends the scene Unlocked."},
		{Essence{Medium, Medium, true, 0}, Unlocked, Essence{Medium, Medium, false, 0}, "Loses its Glut.*"},
		{Essence{Medium, Low, true, 0}, Open, Essence{Medium, Low, true, 0}, "skips the refresh."},
		{Essence{High, Low, true, 0}, Open, Essence{High, Medium, true, 0}, "at once."},
		{Essence{Low, Starved, true, 1}, Unlocked, Essence{Low, Starved, false, 0}, "Refreshes.*"},
		{Essence{High, Medium, false, 0}, AtLocus, Essence{High, High, false, 0}, "loses a packet."},
		{Essence{Low, Low, false, 1}, AtLocus, Essence{Low, Low, true, 0}, "gains Glut.*"},
	} {
		if s := c.before.Start(c.area); s.After != c.after || !strings.HasSuffix(s.Outcome, c.ending) {
			t.Errorf("%v, %s: %v, %s", c.before, c.area, s.After, s.Outcome)
		}
	}
}

func TestExampleCarriesEachSceneIntoTheNext(t *testing.T) {
	var got []string
	for _, s := range Example() {
		got = append(got, fmt.Sprint(s.After.Capacity, " ", s.After.Left()))
	}
	if got := strings.Join(got, ", "); got != "Medium 1, Medium 0, Low 0, Low 1, Medium 2, Medium 3, Medium 2" {
		t.Errorf("got %s", got)
	}
}
