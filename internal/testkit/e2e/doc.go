// Package e2e tests the installed binary, in a real window on a virtual display
// and in tmux, and the release archive.
package e2e
