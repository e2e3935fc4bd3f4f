package main

import (
	"fmt"
	"io"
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
		data, err := j.readFont(path)
		if err != nil {
			return unreadable(path, err)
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

func (j *job) readFont(path string) ([]byte, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	info, err := file.Stat()
	if err != nil {
		return nil, err
	}
	j.sources = append(j.sources, info)
	return io.ReadAll(io.LimitReader(file, maxFont+1))
}

// fontFault reports damage that showed only when a font was used.
func fontFault() error {
	if err := fonts.Fault(); err != nil {
		return failure{err.Error(), fontHint}
	}
	return nil
}
