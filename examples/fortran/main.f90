program main
  use, intrinsic :: iso_c_binding
  implicit none

  interface
    integer(c_int32_t) function dungeon_min_hp(cells, rows, cols, out) bind(c)
      import
      integer(c_int32_t), intent(in) :: cells(*)
      integer(c_size_t), value :: rows, cols
      integer(c_int32_t), intent(inout) :: out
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

  integer(c_int32_t) :: rooms(2, 3)

  rooms(1, :) = [-1, -2, -3]
  rooms(2, :) = [-9, -9, -4]
  call report(rooms)
  call report(rooms(1:0, :))

contains

  subroutine report(a)
    integer(c_int32_t), intent(in) :: a(:, :)
    integer(c_int32_t) :: status, hp
    character(kind=c_char), pointer :: message(:)
    type(c_ptr) :: text

    ! Fortran arrays are column-major, so C sees the transpose: pass the columns first.
    ! The transpose has the same answer. For a route or a table, use a dungeon_grid view.
    hp = 0
    status = dungeon_min_hp(a, size(a, 2, c_size_t), size(a, 1, c_size_t), hp)
    if (status == 0) then
      print '(a, i0)', 'Least starting health: ', hp
    else
      text = dungeon_status_message(status)
      call c_f_pointer(text, message, [strlen(text)])
      print '(*(a))', 'Error: ', message
    end if
  end subroutine

end program
