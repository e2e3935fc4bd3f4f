package main

import (
	"fmt"
	"os"

	"github.com/spf13/cobra"

	"eidolon/fonts"
)

// maxFont is in bytes.
const maxFont = 256 << 20

const fontHint = "use another copy of the font, as a TTF, OTF or TTC file"

// fontFlag serves both checking and printing, and a command may do both.
func (j *job) fontFlag(cmd *cobra.Command) {
	if cmd.Flags().Lookup("font") == nil {
		cmd.Flags().StringArrayVar(&j.fonts, "font", nil, "a TTF, OTF or TTC `FILE` with more letters; may be repeated")
		cobra.CheckErr(cmd.MarkFlagFilename("font", "ttf", "otf", "ttc"))
	}
}

func (j *job) addFonts() error {
	for _, path := range j.fonts {
		data, err := readFile(path, maxFont)
		if err != nil {
			return err
		}
		if info, err := os.Stat(path); err == nil {
			j.sources = append(j.sources, info)
		}
		if len(data) > maxFont {
			return failure{fmt.Sprintf("cannot use the font %s: it is larger than %d MiB [too-large]", path, maxFont>>20), "use a font for just the script that is needed"}
		}
		if err := fonts.Add(data); err != nil {
			return failure{fmt.Sprintf("cannot use the font %s: %s", path, err), fontHint}
		}
	}
	return nil
}

// fontFault reports damage that showed only when a font was used.
func fontFault() error {
	if err := fonts.Fault(); err != nil {
		return failure{err.Error(), fontHint}
	}
	return nil
}
