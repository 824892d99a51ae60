! Finds a best route through a level. A view lets the library read the column-major array in place.
!
!     gfortran main.f90 $(pkg-config --libs dungeon) -o main && ./main
program main
  use, intrinsic :: iso_c_binding
  implicit none

  integer(c_int32_t), parameter :: wall = ibset(0_c_int32_t, 31), ok = 0, err_no_route = 8

  type, bind(c) :: dungeon_grid
    type(c_ptr) :: cells
    integer(c_size_t) :: rows, cols
    integer(c_ptrdiff_t) :: row_step, col_step
    integer(c_int32_t) :: max_hp, flags
  end type

  interface
    integer(c_int32_t) function dungeon_route(grid, moves, moves_size, min_hp) bind(c)
      import
      type(dungeon_grid), intent(in) :: grid
      character(kind=c_char), intent(out) :: moves(*)
      integer(c_size_t), value :: moves_size
      integer(c_int64_t), intent(out) :: min_hp
    end function

    type(c_ptr) function dungeon_status_message(status) bind(c)
      import
      integer(c_int32_t), value :: status
    end function

    integer(c_size_t) function strlen(text) bind(c)
      import
      type(c_ptr), value :: text
    end function
  end interface

  integer(c_int32_t) :: level(2, 3)

  level(1, :) = [-2, 20, wall]
  level(2, :) = [-1, -9, -4]
  call report(level, 20)
  call report(level, 10)

contains

  ! Prints a best route. A max_hp of 0 means no cap.
  subroutine report(rooms, max_hp)
    integer(c_int32_t), intent(in), contiguous, target :: rooms(:, :)
    integer(c_int32_t), intent(in) :: max_hp
    character(kind=c_char, len=size(rooms, 1) + size(rooms, 2) - 1) :: moves
    character(kind=c_char), pointer :: message(:)
    type(dungeon_grid) :: grid
    integer(c_int64_t) :: min_hp
    integer(c_int32_t) :: status

    ! The room below is the next cell, and the room to the right is a whole column further on.
    grid = dungeon_grid(cells=c_loc(rooms), rows=size(rooms, 1), cols=size(rooms, 2), &
                        row_step=1, col_step=size(rooms, 1), max_hp=max_hp, flags=0)
    status = dungeon_route(grid, moves, len(moves, c_size_t), min_hp)
    if (status == ok) then
      print '(a, i0, 2a)', 'Least starting health: ', min_hp, ', by ', moves(:len(moves) - 1)
    else if (status == err_no_route) then
      print '(a, i0)', 'There is no route under a cap of ', max_hp
    else
      call c_f_pointer(dungeon_status_message(status), message, [strlen(dungeon_status_message(status))])
      print '(*(a))', 'Error: ', message
      error stop
    end if
  end subroutine

end program
