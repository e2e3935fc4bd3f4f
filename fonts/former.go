package fonts

// Fault is always nil: a Shaper reports failures.
func Fault() error { return nil }
