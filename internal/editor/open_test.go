package editor

import (
	"strings"
	"testing"
)

func TestOpenSeatsAreTakenOrSaidToBeLeftOut(t *testing.T) {
	const seats = "Slot,Table,Seat,GM,Player\nSat,1,A,Kit,Dev\nSat,1,B\n"
	alone := decoded[opened](t, upload("open", "seats.csv", seats))
	if p := alone.Rows[0].Problems; len(p) != 1 || !strings.Contains(p[0].Message, "only open seats") {
		t.Errorf("got %+v", alone)
	}
	const edda = "name: Edda\nconscience: 1\nslot: Sat\ntable: 1\nseat: A\n"
	both := decoded[opened](t, upload("open", "seats.csv", seats, "edda.yaml", edda))
	if len(both.Rows) != 1 || both.Rows[0].Draft["player"] != "Dev" || both.Rows[0].Draft["gm"] != "Kit" ||
		!strings.Contains(strings.Join(both.Notes, ""), "1 open seat") {
		t.Errorf("got %+v", both)
	}
}
