package decimal

import "testing"

func TestAppend(t *testing.T) {
	for v, want := range map[float64]string{
		0: "0", -.001: "0", .5: ".5", -.05: "-.05", 12: "12", 1.999: "2", 100.126: "100.13",
	} {
		if got := string(Append(nil, v)); got != want {
			t.Errorf("%v is written %q, want %q", v, got, want)
		}
	}
}
