package trials

import "testing"

func TestTheExampleClimbIsTheGuideAdventurers(t *testing.T) {
	pools, _ := GuideAdventurer().Pools()
	climb, _ := Example()
	if pools[0].Against() != climb.Against() {
		t.Fatalf("her climb is %s, and the example's %s", pools[0].Against(), climb.Against())
	}
	for i, part := range climb.Parts {
		if pools[0].Parts[i].Set != part.Set {
			t.Errorf("she has %v for %v", pools[0].Parts[i].Set, part.Set)
		}
	}
}
