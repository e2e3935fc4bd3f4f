package main

import (
	"errors"
	"fmt"
	"os"

	"github.com/spf13/cobra"

	"eidolon/fonts"
	"eidolon/fonts/fontfiles"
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

// addFonts makes the run's library of fonts.
func (j *job) addFonts() error {
	library := fonts.NewLibrary(fontfiles.Read)
	j.checks.Fonts, j.printing.Fonts = library, library
	for _, path := range j.fonts {
		data, err := readFile(path, maxFont)
		if err != nil {
			return err
		}
		if info, err := os.Stat(path); err == nil {
			j.sources = append(j.sources, info)
		}
		if len(data) > maxFont {
			return failure{
				fmt.Sprintf("cannot use the font %s: it is larger than %d MiB [too-large]", path, maxFont>>20),
				"use a font for just the script that is needed",
			}
		}
		if err := library.Add(data); err != nil {
			return failure{fmt.Sprintf("cannot use the font %s: %s", path, err), fontHint}
		}
	}
	return nil
}

// isFontDamage reports whether err is damage that showed only when a font was used.
func isFontDamage(err error) bool { return errors.As(err, new(*fonts.DamageError)) }
