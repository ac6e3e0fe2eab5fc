// Package e2e tests the installed binary, in a real window on a virtual display and in
// tmux; the builds for Windows and arm64, under Wine and QEMU; and the release archive.
package e2e
