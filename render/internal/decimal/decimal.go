// Package decimal writes the numbers of PDF and SVG.
package decimal

import (
	"math"
	"strconv"
)

// Append writes v to a hundredth, with no needless zero.
func Append(buf []byte, v float64) []byte {
	n := int64(math.Round(v * 100))
	if n < 0 {
		buf, n = append(buf, '-'), -n
	}
	whole, part := n/100, byte(n%100)
	if whole > 0 || part == 0 {
		buf = strconv.AppendInt(buf, whole, 10)
	}
	if part > 0 {
		buf = append(buf, '.', '0'+part/10)
	}
	if part%10 > 0 {
		buf = append(buf, '0'+part%10)
	}
	return buf
}
