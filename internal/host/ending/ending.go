// Package ending lets a command tidy up when it is told to end.
package ending

import (
	"context"
	"os/signal"
)

// Context is cancelled by any of the [Signals], which do not end the program until stop is called.
func Context() (ctx context.Context, stop context.CancelFunc) {
	return signal.NotifyContext(context.Background(), Signals...)
}
