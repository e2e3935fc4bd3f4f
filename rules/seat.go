package rules

// An openSeat is a place at an event that has no character yet.
type openSeat struct {
	Common
	Name struct{} // hides Common's, which is required
}

func (*openSeat) Check(Checker)             {}
func (s *openSeat) Normal() Character       { return s }
func (*openSeat) Derived() any              { return nil }
func (*openSeat) Totals() map[string]string { return nil }

// OpenSeat declares a seat that waits for one of the system's characters. It has
// the common fields, but no name.
func (s *System) OpenSeat() *System {
	return &System{Name: s.Name, Title: s.Title, Noun: "open seat", New: func() Character { return new(openSeat) }}
}
