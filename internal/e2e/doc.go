// Package e2e tests the installed binary, in a real window on a virtual display.
package e2e
