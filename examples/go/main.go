package main

/*
#cgo pkg-config: dungeon
#include <dungeon.h>

// cgo panics on a pointer to a Go-allocated struct that holds a Go pointer, so C fills the grid.
static dungeon_status solve(const int32_t *cells, size_t rows, size_t cols, int32_t max_hp, int64_t *hp) {
    dungeon_grid grid = {cells, rows, cols, (ptrdiff_t)cols, 1, max_hp, 0};
    return dungeon_solve(&grid, hp);
}
*/
import "C"

import (
	"errors"
	"fmt"
	"log"
)

// minHP solves a row-major grid. A maxHP of 0 means no cap.
func minHP(cells []int32, cols int, maxHP int32) (int64, error) {
	if cols < 1 || len(cells)%cols != 0 {
		return 0, errors.New("the cells do not make whole rows")
	}
	var first *C.int32_t
	if len(cells) > 0 {
		first = (*C.int32_t)(&cells[0])
	}
	var hp C.int64_t
	status := C.solve(first, C.size_t(len(cells)/cols), C.size_t(cols), C.int32_t(maxHP), &hp)
	if status != C.DUNGEON_OK {
		return 0, errors.New(C.GoString(C.dungeon_status_message(status)))
	}
	return int64(hp), nil
}

func main() {
	hp, err := minHP([]int32{-1, -2, -3, -9, -9, -4}, 3, 100)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println("Least starting health:", hp)

	if _, err := minHP(nil, 3, 0); err != nil {
		fmt.Println("Error:", err)
	}
}
