module checks
  use, intrinsic :: iso_fortran_env, only: error_unit
  implicit none
  private
  public :: check, check_failure

  integer, public :: stat
  character(300), public :: errmsg

contains

  subroutine check(condition, what)
    logical, intent(in) :: condition
    character(*), intent(in) :: what

    if (condition) return
    write (error_unit, "(2a)") "failed: ", what
    error stop 2
  end subroutine check

  !> Checks what the last call left in `stat` and `errmsg`.
  subroutine check_failure(code, message)
    integer, intent(in) :: code
    character(*), intent(in) :: message

    call check(stat == code .and. index(errmsg, message) > 0, message//" in: "//trim(errmsg))
    stat = -1
    errmsg = ""
  end subroutine check_failure
end module checks
