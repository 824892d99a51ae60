// Finds a best route through a level, with cgo.
//
//	go run .
package main

// #cgo pkg-config: dungeon
// #include <dungeon.h>
import "C"

import (
	"errors"
	"fmt"
	"log"
	"math"
	"unsafe"
)

const wall = math.MinInt32

var errNoRoute = errors.New("there is no route")

// bestRoute solves a row-major grid. A maxHP of 0 means no cap.
func bestRoute(cells []int32, cols int, maxHP int32) (minHP int64, moves string, err error) {
	if cols < 1 || len(cells) == 0 || len(cells)%cols != 0 {
		return 0, "", errors.New("the cells do not make whole rows")
	}
	rows := len(cells) / cols
	letters := make([]byte, rows+cols-1)
	status := C.dungeon_route_flat((*C.int32_t)(&cells[0]), C.size_t(rows), C.size_t(cols), C.int32_t(maxHP),
		(*C.char)(unsafe.Pointer(&letters[0])), C.size_t(len(letters)), (*C.int64_t)(&minHP))
	switch status {
	case C.DUNGEON_OK:
		return minHP, string(letters[:rows+cols-2]), nil
	case C.DUNGEON_ERR_NO_ROUTE:
		return 0, "", errNoRoute
	default:
		return 0, "", errors.New(C.GoString(C.dungeon_status_message(status)))
	}
}

func main() {
	level := []int32{-2, 20, wall, -1, -9, -4}
	for _, maxHP := range []int32{20, 10} {
		switch minHP, moves, err := bestRoute(level, 3, maxHP); err {
		case nil:
			fmt.Printf("Least starting health: %d, by %s\n", minHP, moves)
		case errNoRoute:
			fmt.Println("There is no route under a cap of", maxHP)
		default:
			log.Fatal(err)
		}
	}
}
