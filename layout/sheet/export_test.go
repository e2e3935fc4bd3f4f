package sheet

import (
	"fmt"
	"strings"

	"eidolon/layout"
)

// ArtName is the name and variant under which a drawing is cached.
func ArtName(art *layout.Drawing) (name string) {
	arts.Range(func(key, cached any) bool {
		if k := key.(artKey); cached == art {
			name = strings.TrimSuffix(fmt.Sprint(k.name, " ", k.variant), " [0 0 0]")
		}
		return name == ""
	})
	return name
}
