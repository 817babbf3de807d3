!> A stream's reader.
module tensorwell_readers
  use, intrinsic :: iso_c_binding, only: c_double, c_int32_t
  use, intrinsic :: iso_fortran_env, only: int64
  use tensorwell_arguments, only: to_seconds_or_default
  use tensorwell_base, only: succeeded, tw_handle
  use tensorwell_steps, only: tw_step
  use tensorwell_stream_c, only: c_reader_close, c_reader_next
  implicit none
  private

  !> A step counts as read at the next call. If the reader leaves its scope before that, it goes to another.
  type, extends(tw_handle), public :: tw_reader
  contains
    procedure :: next, close => close_reader
    procedure, private :: assign_reader
    generic :: assignment(=) => assign_reader
    final :: drop_reader
  end type tw_reader

contains

  !> Whether there is another step. It is false at the end, and on an error.
  logical function next(self, step, wait, stat, errmsg)
    class(tw_reader), intent(in) :: self
    type(tw_step), intent(inout) :: step
    class(*), intent(in), optional :: wait
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    real(c_double) :: seconds
    integer(int64) :: id

    seconds = 0
    next = to_seconds_or_default(wait, seconds, stat, errmsg)
    if (next) next = succeeded(c_reader_next(self%id, seconds, id), stat, errmsg)
    if (.not. next) id = 0
    call step%adopt(id)
    next = step%is_open()
  end function next

  impure elemental subroutine close_reader(self, stat, errmsg)
    class(tw_reader), intent(inout) :: self
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(c_int32_t) :: code

    code = c_reader_close(self%id)
    self%id = 0
    if (succeeded(code, stat, errmsg)) return
  end subroutine close_reader

  impure elemental subroutine assign_reader(self, other)
    class(tw_reader), intent(inout) :: self
    type(tw_reader), intent(in) :: other

    call self%share(other%id)
  end subroutine assign_reader

  impure elemental subroutine drop_reader(self)
    type(tw_reader), intent(inout) :: self

    call self%adopt(0_int64)
  end subroutine drop_reader
end module tensorwell_readers
