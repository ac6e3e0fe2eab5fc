//go:build !linux

package speaker

func silenceDriver() {}
