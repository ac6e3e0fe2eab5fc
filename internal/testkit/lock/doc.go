// Package lock has tests alone. They play what each release recorded, and fail if
// any turn now goes differently.
package lock
