package server

import (
	"context"
	"net/http"
	"net/url"
	"strings"

	"eidolon/internal/editor"
)

// guard keeps other web sites from using the editor through the player's browser.
func guard(next http.Handler) http.Handler {
	next = http.NewCrossOriginProtection().Handler(next)
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		h := w.Header()
		h.Set("Content-Security-Policy", editor.Policy+"; frame-ancestors 'none'")
		h.Set("X-Content-Type-Options", "nosniff")
		h.Set("Cross-Origin-Resource-Policy", "same-origin")
		h.Set("Cache-Control", "no-store")
		// Any other name is a site that has pointed itself at this computer.
		if host := (&url.URL{Host: r.Host}).Hostname(); host != "127.0.0.1" && !strings.EqualFold(host, "localhost") {
			http.Error(w, "the editor answers only at 127.0.0.1 or localhost", http.StatusForbidden)
			return
		}
		ctx, cancel := context.WithTimeout(r.Context(), requestTime)
		defer cancel()
		next.ServeHTTP(w, r.WithContext(ctx))
	})
}

// queue makes requests take turns, so that large jobs cannot add up in memory.
// Previews have a queue of their own, so that typing never waits for a pack.
func queue(next endpoint) endpoint {
	previews, others := make(chan struct{}, 1), make(chan struct{}, 1)
	return func(r *http.Request) (editor.Answer, error) {
		turn := others
		if r.PathValue("name") == "preview" {
			turn = previews
		}
		select {
		case turn <- struct{}{}:
			defer func() { <-turn }()
			return next(r)
		case <-r.Context().Done():
			return editor.Answer{}, statusError{http.StatusServiceUnavailable, "the editor is busy with another file; try again"}
		}
	}
}
