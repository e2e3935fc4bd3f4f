package rules

// Distance counts the slips of the finger between two words.
func Distance(a, b string) int { return distance(a, b) }
