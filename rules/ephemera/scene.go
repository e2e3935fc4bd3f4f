package ephemera

import (
	"fmt"

	"eidolon/rules"
)

// An Area is how freely Essence flows for a being.
type Area string

// The Areas. The wrong Locus is a Locus at a price.
const (
	Closed   Area = "Closed"
	Unlocked Area = "Unlocked"
	Open     Area = "Open"
	AtLocus  Area = "Locus"
)

// Essence is what a being holds from one scene to the next.
type Essence struct {
	Normal, Capacity Capacity
	Glut             bool
	Spent            int // Low-cost uses since the last refresh
}

// effective is the Capacity with any Glut.
func (e *Essence) effective() Capacity { return e.Capacity.WithGlut(e.Glut) }

// Left is the number of Low-cost uses before a refresh.
func (e Essence) Left() int { return max(UsesAt(e.Capacity, e.Glut)[0]-e.Spent, 0) }

// A Scene is what the start of one does to a being.
type Scene struct {
	Area    Area
	Story   string
	Outcome string // with bold words between asterisks
	After   Essence
}

// Start begins a scene. A being that has the choice rises rather than refreshes,
// keeps its Glut while it has a use left, and eats a packet if it is at its best.
func (e Essence) Start(area Area) Scene {
	s := Scene{Area: area, After: e}
	switch {
	case area == Closed:
		s.Outcome = s.After.drain()
	case area == Unlocked && e.effective() == High:
		s.Outcome = fmt.Sprintf("As Closed, at %s. %s", High, s.After.drain())
	default:
		s.Outcome = s.After.feed(area)
	}
	return s
}

func (e *Essence) drain() string {
	switch {
	case e.Glut:
		e.Glut = false
		return "*Loses its Glut.*"
	case e.Left() > 0:
		e.Spent++
		return "*Crosses off* a Low-cost use."
	case e.Capacity == Dormant:
		return "Stays *Dormant.*"
	}
	e.Capacity = e.Capacity.moved(-1)
	return fmt.Sprintf("No use is left, so it *drops to %s.*", e.Capacity)
}

func (e *Essence) feed(area Area) (outcome string) {
	most := ceiling(e.Normal)
	if area == Unlocked {
		most = Low
	}
	rises := e.effective().Step() < most.Step()
	fedAt := e.effective() // taken before a refresh ends the Glut
	switch {
	case rises:
		e.Capacity = e.Capacity.moved(1)
		fedAt = e.effective()
		outcome = fmt.Sprintf("*Rises to %s.*", e.Capacity)
	case e.Glut && e.Left() > 0:
		return "*Keeps its Glut,* and skips the refresh."
	default:
		e.Spent, e.Glut = 0, false
		outcome = "*Refreshes.*"
	}
	switch taxing := fedAt == High || rises && fedAt == Medium; {
	case rises && e.Capacity == Starved:
		outcome += fmt.Sprintf(" Gains %d Willpower for waking.", WillpowerGain)
	case taxing && area == AtLocus:
		outcome += " The Locus loses a packet."
	case taxing && rises && fedAt == High:
		outcome += " The area is Unlocked at once."
	case taxing:
		outcome += " The area ends the scene Unlocked."
	}
	if area == AtLocus && !rises {
		e.Glut = true
		outcome += " Eats a packet, and *gains Glut.*"
	}
	return outcome
}

// ExampleRank is the Rank of the being in Example.
const ExampleRank = 3

// Example follows a spirit that is shut in, starves, and feeds its way back.
func Example() []Scene {
	return playScenes(Ranks[ExampleRank].Capacity, []Scene{
		{Area: Closed, Story: "Shut in a salted cellar"},
		{Area: Closed, Story: "Still in the cellar"},
		{Area: Closed, Story: "Nobody comes"},
		{Area: Unlocked, Story: "Escapes to a wet street"},
		{Area: Open, Story: "Reaches the river in flood"},
		{Area: AtLocus, Story: "Comes home to its weir"},
		{Area: Closed, Story: "Goes back for revenge"},
	})
}

// playScenes fills in what each scene's area does to a being that starts fresh at its normal Capacity.
func playScenes(normal Capacity, scenes []Scene) []Scene {
	e := Essence{Normal: normal, Capacity: normal}
	for i, planned := range scenes {
		scenes[i] = e.Start(planned.Area)
		scenes[i].Story, e = planned.Story, scenes[i].After
	}
	return scenes
}

// Running guides the game master through a scene.
func Running() rules.Topic {
	high := Level(High).Successes(false)
	return rules.Topic{Title: "Running a scene", Lines: []string{
		"*Name the area first,* for each being: one spirit's Locus may be Closed to the next. Then follow that area's " +
			"rules, which are on its sheet.",
		"*Ask which Influence* is behind an action, and how well it fits. The sheet has the Successes; only mortals roll.",
		fmt.Sprintf("*For scale:* a High Influence has %d Successes, %d when it resonates, and %d with Willpower too.",
			high.Related, high.Resonant, high.Resonant+WillpowerBonus),
		"*Hand out Willpower at once,* for an Aspiration or a Numinous Condition's Beat.",
	}}
}

// Ending says how mortals can be rid of a being.
func Ending() rules.Topic {
	return rules.Topic{Title: "Ending a haunting", Lines: []string{
		"*Nothing can be killed,* so leave clues to what each being wants, and to its Bans and Banes.",
		"*Give it what it wants,* or put that out of reach for good.",
		"*Starve it:* close its ground and drain its Locus. It loses its uses first, and then a step of Capacity each scene.",
		"*Hold it to a Bane,* which works by the turn, not the scene.",
		"*Lure it to the wrong Locus,* and it comes back weaker, and as something else.",
	}}
}
