package editor

import (
	"bytes"
	"mime"
	"net/http"
	"path"
	"strings"

	"eidolon/fonts"
	"eidolon/internal/pipeline"
	"eidolon/layout/sheet/games"
	"eidolon/rules"
)

// attach sends a file that is named after the user's words.
func attach(w http.ResponseWriter, words, kind string, data []byte) error {
	name := pipeline.FileNames{}.Next(words, "."+kind)
	w.Header().Set("Content-Disposition", mime.FormatMediaType("attachment", map[string]string{"filename": name}))
	return send(w, "application/"+kind, data)
}

func attachPDF(w http.ResponseWriter, words string, pdf *bytes.Buffer) error {
	if err := fonts.Fault(); err != nil {
		return err
	}
	return attach(w, words, "pdf", pdf.Bytes())
}

// downloadYAML takes a half-finished character too, so that it can be put away.
func downloadYAML(w http.ResponseWriter, r *http.Request) error {
	p, err := proveRequest(w, r)
	if err != nil {
		return err
	}
	return attach(w, p.name(), "yaml", p.yaml)
}

func (p *proof) name() string { return p.Entry.Character.Base().Name }

func downloadPDF(w http.ResponseWriter, r *http.Request) error {
	p, err := proveRequest(w, r)
	if err != nil {
		return err
	}
	if !p.Ready {
		return unprintable(p.Problems)
	}
	return pack(w, r, p.name(), []*pipeline.Character{p.Character})
}

func unprintable(problems rules.Problems) error {
	return refusal{http.StatusUnprocessableEntity, "there is no PDF yet: " + rules.Count(problems.Count(rules.Error), "error") + " must be put right first"}
}

// downloadPack is "eidolon batch" for the files that were opened.
func downloadPack(w http.ResponseWriter, r *http.Request) error {
	cast, first, err := checkUpload(w, r)
	if err != nil {
		return err
	}
	ready := cast.Ready()
	if len(ready) == 0 || cast.Problems.Failed() && !ticked(r, "skipInvalid") {
		return unprintable(cast.Problems)
	}
	return pack(w, r, strings.TrimSuffix(first, path.Ext(first))+" pack", ready)
}

func pack(w http.ResponseWriter, r *http.Request, words string, characters []*pipeline.Character) error {
	printing, err := choicesOf(r).printing()
	if err != nil {
		return err
	}
	printing.Covers = ticked(r, "covers")
	var pdf bytes.Buffer
	if _, err := printing.Pack(r.Context(), &pdf, printing.Parts(pipeline.Tables(characters))); err != nil {
		return err
	}
	return attachPDF(w, words, &pdf)
}

func downloadBlanks(w http.ResponseWriter, r *http.Request) error {
	game, mistake := games.Named(r.URL.Query().Get("system"))
	if mistake != nil {
		return badRequest("%s", mistake.Message)
	}
	printing, err := choicesOf(r).printing()
	if err != nil {
		return err
	}
	options := printing.Options()
	options.Fillable = ticked(r, "fillable")
	kind := "blank"
	if options.Fillable {
		kind = "form"
	}
	copies, err := number(r, "copies")
	if err != nil {
		return err
	}
	if pipeline.ShadeField(game) != nil && r.URL.Query().Get("shade") != "" {
		shade, err := number(r, "shade")
		if err != nil {
			return err
		}
		options.Shade = &shade
	}
	if mistake := pipeline.CheckBlanks(game, options, copies); mistake != nil {
		return mistaken(mistake)
	}
	var pdf bytes.Buffer
	if _, err := pipeline.Blanks(&pdf, game, options, copies); err != nil {
		return err
	}
	return attachPDF(w, game.Name+" "+kind, &pdf)
}
