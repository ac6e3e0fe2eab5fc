package pathfind

// candidate is a tile that A* may expand.
type candidate struct {
	total, cost int64 // with and without the estimate of what remains
	tile        int32
}

// before prefers, among equals, the candidate that has come further.
func (c candidate) before(other candidate) bool {
	return c.total < other.total || c.total == other.total && c.cost > other.cost
}

// frontier is a binary heap. container/heap would allocate on every push.
type frontier []candidate

func (f *frontier) push(c candidate) {
	heap := append(*f, c)
	for i := len(heap) - 1; i > 0 && heap[i].before(heap[(i-1)/2]); i = (i - 1) / 2 {
		heap[i], heap[(i-1)/2] = heap[(i-1)/2], heap[i]
	}
	*f = heap
}

func (f *frontier) pop() candidate {
	heap := *f
	best, last := heap[0], len(heap)-1
	heap[0] = heap[last]
	heap = heap[:last]
	for i, child := 0, 1; child < last; i, child = child, 2*child+1 {
		if child+1 < last && heap[child+1].before(heap[child]) {
			child++
		}
		if !heap[child].before(heap[i]) {
			break
		}
		heap[i], heap[child] = heap[child], heap[i]
	}
	*f = heap
	return best
}
