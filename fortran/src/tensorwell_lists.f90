!> Lists of strings, which any number of ranks may append to at once.
module tensorwell_lists
  use, intrinsic :: iso_c_binding, only: c_char, c_int32_t, c_int64_t, c_size_t
  use tensorwell_arguments, only: call_options
  use tensorwell_base, only: succeeded, texts_of, trimmed, tw_string
  use tensorwell_c, only: c_options, c_text
  use tensorwell_connection, only: connection, take_names
  implicit none
  private
  public :: list_verbs

  type, abstract, extends(connection) :: list_verbs
  contains
    procedure :: append, get_list
  end type list_verbs

  interface
    integer(c_int32_t) function c_append(client, name, name_length, items, count, length) bind(c, name="tw_append")
      import
      implicit none
      integer(c_int64_t), value :: client
      character(kind=c_char), intent(in) :: name(*)
      integer(c_size_t), value :: name_length, count
      type(c_text), intent(in) :: items(*)
      integer(c_int64_t), intent(inout) :: length
    end function c_append

    integer(c_int32_t) function c_get_list(client, name, name_length, at_least, options, list, count) &
        bind(c, name="tw_get_list")
      import
      implicit none
      integer(c_int64_t), value :: client, at_least
      character(kind=c_char), intent(in) :: name(*)
      integer(c_size_t), value :: name_length
      type(c_options), intent(in) :: options
      integer(c_int64_t), intent(inout) :: list
      integer(c_size_t), intent(inout) :: count
    end function c_get_list
  end interface

contains

  !> Adds strings, without their padding, to the end of a list.
  subroutine append(self, name, items, length, stat, errmsg)
    class(list_verbs), intent(in) :: self
    character(*), intent(in) :: name
    character(*), intent(in), target :: items(:)
    integer, intent(inout), optional :: length
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(c_int64_t) :: grown

    if (.not. succeeded(c_append(self%id, name, trimmed(name), texts_of(items), size(items, kind=c_size_t), grown), &
                        stat, errmsg)) return
    if (present(length)) length = int(grown)
  end subroutine append

  !> A list that has `at_least` items, or comes to within the wait. A missing one is empty.
  subroutine get_list(self, name, items, at_least, wait, stat, errmsg)
    class(list_verbs), intent(in) :: self
    character(*), intent(in) :: name
    type(tw_string), allocatable, intent(out) :: items(:)
    integer, intent(in), optional :: at_least
    class(*), intent(in), optional :: wait
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    type(call_options), target :: options
    integer(c_int64_t) :: list, least
    integer(c_size_t) :: count

    least = 0
    if (present(at_least)) least = max(at_least, 0)
    if (.not. options%for_read(wait, stat=stat, errmsg=errmsg)) return
    if (succeeded(c_get_list(self%id, name, trimmed(name), least, options%c, list, count), stat, errmsg)) then
      call take_names(list, count, items)
    end if
  end subroutine get_list
end module tensorwell_lists
