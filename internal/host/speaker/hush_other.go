//go:build !unix

package speaker

// Hush does nothing here, where no sound library prints.
func Hush() (restore func()) { return func() {} }
