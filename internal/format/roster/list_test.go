package roster_test

import "testing"

func TestListCells(t *testing.T) {
	const powers = "powers:[{name:Fog},{name:Tide}]"
	for _, c := range []struct{ heading, cell, want string }{
		{"Powers", "1. Fog\n\n2) Tide", powers},
		{"Powers", "\uF0B7\tFog\n\uF0B7Tide", powers},
		{"Powers", "- Fog\n•\tTide", powers},
		{"Notes", "1914. War\n1918. Home", "notes:[{text:1914. War},{text:1918. Home}]"},
		{"Notes", "2. b\n3. c", "notes:[{text:2. b},{text:3. c}]"},
		{"Notes", "1. a\n3. c", "notes:[{text:1. a},{text:3. c}]"},
		{"Powers", "Fog;Tide", powers},
		{"Powers", "Fog;Tide;", powers},
		{"Powers", "Fog;", "powers:[{name:Fog}]"},
		{"Powers", "Fog; or mist;Tide (in;out)", "powers:[{name:Fog; or mist},{name:Tide (in;out)}]"},
		{"Powers", "Wail;and then weep", "powers:[{name:Wail;and then weep}]"},
		{"Powers", "fog;tide", "powers:[{name:fog},{name:tide}]"},
		{"Powers", "Fog;Tide;my own", "powers:[{name:Fog},{name:Tide},{name:my own}]"},
		{"Notes", "cold;wet", "notes:[{text:cold;wet}]"},
		{"Memories", "the gate (Love) 10;sight 10", "memories:[{text:the gate,resonance:Love,rating:10,senses:{sight:10}}]"},
		{"Investments", "Bell (size 2;rating 1);", "investments:[{name:Bell,size:2,rating:1}]"},
	} {
		checkCSV(t, []rosterCase{{
			c.cell, "Name,Conscience," + c.heading + "\nEdda,1,\"" + c.cell + `"`, list{edda + "," + c.want}, nil, "",
		}})
	}
}

func TestANameBesideAFilledBonusIsAsTyped(t *testing.T) {
	const top = "Name,Conscience,Interaction 1,Interaction 1 Bonus\nEdda,1,"
	checkCSV(t, []rosterCase{
		{"filled", top + "Frost +1,2", list{edda + ",interactions:[{name:Frost +1,bonus:2}]"}, nil, ""},
		{"empty", top + "Frost +1,", list{edda + ",interactions:[{name:Frost,bonus:1}]"}, nil, ""},
	})
}
