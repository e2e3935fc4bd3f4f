package editor

import (
	"context"
	"net/http"
	"net/url"
	"strings"
)

const policy = "default-src 'none'; script-src 'self'; style-src 'self'; font-src 'self'; img-src 'self'; " +
	"connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"

// guard keeps other web sites from using the editor through the player's browser.
func guard(next http.Handler) http.Handler {
	next = http.NewCrossOriginProtection().Handler(next)
	return endpoint(func(w http.ResponseWriter, r *http.Request) error {
		h := w.Header()
		h.Set("Content-Security-Policy", policy)
		h.Set("X-Content-Type-Options", "nosniff")
		h.Set("Cross-Origin-Resource-Policy", "same-origin")
		h.Set("Cache-Control", "no-store")
		// Any other name is a site that has pointed itself at this computer.
		if host := (&url.URL{Host: r.Host}).Hostname(); host != "127.0.0.1" && !strings.EqualFold(host, "localhost") {
			return refusal{http.StatusForbidden, "the editor answers only at 127.0.0.1 or localhost"}
		}
		ctx, cancel := context.WithTimeout(r.Context(), requestTime)
		defer cancel()
		next.ServeHTTP(w, r.WithContext(ctx))
		return nil
	})
}

// queue makes endpoints take turns, so that large jobs cannot add up in memory.
func queue() func(endpoint) endpoint {
	turn := make(chan struct{}, 1)
	return func(answer endpoint) endpoint {
		return func(w http.ResponseWriter, r *http.Request) error {
			select {
			case turn <- struct{}{}:
				defer func() { <-turn }()
				return answer(w, r)
			case <-r.Context().Done():
				return refusal{http.StatusServiceUnavailable, "the editor is busy with another file; try again"}
			}
		}
	}
}
