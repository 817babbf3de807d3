!> Handles, errors and text: what every other module needs.
module tensorwell_base
  use, intrinsic :: iso_c_binding, only: c_char, c_f_pointer, c_int32_t, c_loc, c_null_char, c_null_ptr, c_ptr, c_size_t
  use, intrinsic :: iso_fortran_env, only: int64
  use tensorwell_c, only: c_assign, c_free, c_last_error, c_strlen, c_text
  use tensorwell_constants, only: TW_INVALID_ARGUMENT, TW_OK
  implicit none
  private
  public :: tw_handle, tw_string, succeeded, refuse, fail, copy_text, terminated, text_of, texts_of, trimmed

  !> Owns something in the C library. Assignment shares that, and it goes when its last handle is closed or
  !> leaves its scope. A copy that the compiler makes unasked can go stale, but is then refused, not followed.
  type, abstract :: tw_handle
    integer(int64) :: id = 0
  contains
    procedure :: close => close_handle
    procedure :: is_open
    procedure :: adopt
    ! Each concrete type has an assignment that calls this: gfortran ignores an inherited one in components.
    procedure :: share
  end type tw_handle

  !> One of a list of strings of unequal length.
  type :: tw_string
    character(:), allocatable :: text
  end type tw_string

contains

  impure elemental subroutine close_handle(self, stat, errmsg)
    class(tw_handle), intent(inout) :: self
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    if (succeeded(int(TW_OK, c_int32_t), stat, errmsg)) call self%adopt(0_int64)
  end subroutine close_handle

  elemental logical function is_open(self)
    class(tw_handle), intent(in) :: self

    is_open = self%id /= 0
  end function is_open

  !> Takes over a handle of the C library.
  subroutine adopt(self, id)
    class(tw_handle), intent(inout) :: self
    integer(int64), intent(in) :: id

    if (self%id /= 0) call c_free(self%id)
    self%id = id
  end subroutine adopt

  subroutine share(self, id)
    class(tw_handle), intent(inout) :: self
    integer(int64), value :: id

    call c_assign(self%id, id)
  end subroutine share

  !> Reports the result of a C call: through `stat` if that is present, and otherwise by stopping on an error.
  logical function succeeded(code, stat, errmsg)
    integer(c_int32_t), intent(in) :: code
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    type(c_ptr) :: message

    succeeded = code == TW_OK
    if (succeeded) then
      if (present(stat)) stat = TW_OK
    else
      message = c_last_error()
      call fail(int(code), text_of(c_text(message, c_strlen(message))), stat, errmsg)
    end if
  end function succeeded

  !> Reports a bad argument that only Fortran can see.
  subroutine refuse(message, stat, errmsg)
    character(*), intent(in) :: message
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call fail(TW_INVALID_ARGUMENT, message, stat, errmsg)
  end subroutine refuse

  subroutine fail(code, message, stat, errmsg)
    integer, intent(in) :: code
    character(*), intent(in) :: message
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    ! A write would hang if the caller is in the middle of one.
    if (.not. present(stat)) error stop "tensorwell: "//message
    stat = code
    if (present(errmsg)) errmsg = message
  end subroutine fail

  !> The length of a name without its padding.
  pure integer(c_size_t) function trimmed(name)
    character(*), intent(in) :: name

    trimmed = len_trim(name, c_size_t)
  end function trimmed

  !> A blank setting, as a namelist leaves one, counts as not given.
  type(c_ptr) function terminated(setting, kept)
    character(*), intent(in), optional :: setting
    type(tw_string), intent(inout), target :: kept

    terminated = c_null_ptr
    if (.not. present(setting)) return
    kept%text = trim(adjustl(setting))//c_null_char
    if (len(kept%text) > 1) terminated = c_loc(kept%text(1:1))
  end function terminated

  function text_of(borrowed) result(text)
    type(c_text), intent(in) :: borrowed
    character(borrowed%length) :: text

    call copy_text(borrowed, text)
  end function text_of

  subroutine copy_text(borrowed, text)
    type(c_text), intent(in) :: borrowed
    character(*), intent(out) :: text
    character(kind=c_char), pointer :: letters(:)
    integer(c_size_t) :: at

    if (borrowed%length == 0) return
    call c_f_pointer(borrowed%data, letters, [borrowed%length])
    do at = 1, borrowed%length
      text(at:at) = letters(at)
    end do
  end subroutine copy_text

  !> Points at names, without their padding. They must be a target in the caller.
  function texts_of(names) result(texts)
    character(*), intent(in), target :: names(:)
    type(c_text) :: texts(size(names))
    integer :: at

    do at = 1, size(names)
      if (len(names) > 0) texts(at) = c_text(c_loc(names(at)(1:1)), trimmed(names(at)))
    end do
  end function texts_of
end module tensorwell_base
