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
			var variant [3]int64
			for i, rest := 0, []byte(k.variant); len(rest) > 0; i++ {
				n, size := binary.Varint(rest)
				variant[i], rest = n, rest[size:]
			}
			name = strings.TrimSuffix(fmt.Sprint(k.name, " ", variant), " [0 0 0]")
		}
		return name == ""
	})
	return name
}
