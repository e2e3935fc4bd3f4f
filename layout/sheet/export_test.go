package sheet

import (
	"encoding/binary"
	"fmt"
	"strings"

	"eidolon/layout"
)

// ArtName is the name and variant under which a drawing is cached.
func ArtName(art *layout.Drawing) (name string) {
	arts.Range(func(key, cached any) bool {
		if k := key.(artKey); cached == art {
			var variant []int64
			for rest := []byte(k.variant); len(rest) > 0; {
				n, size := binary.Varint(rest)
				variant, rest = append(variant, n), rest[size:]
			}
			name = strings.TrimSuffix(fmt.Sprint(k.name, " ", variant), " []")
		}
		return name == ""
	})
	return name
}
