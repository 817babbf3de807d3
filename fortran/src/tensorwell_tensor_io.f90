!> What the client's kind-by-rank procedures do once they have located their array.
module tensorwell_tensor_io
  use, intrinsic :: iso_c_binding, only: c_int32_t, c_intptr_t, c_ptr, c_size_t
  use, intrinsic :: iso_fortran_env, only: int64
  use tensorwell_arguments, only: array_of, call_options, located, to_extents, tw_slice
  use tensorwell_attributes, only: blank_for, deliver, tw_attributes
  use tensorwell_base, only: fail, refuse, succeeded, texts_of, trimmed, tw_handle
  use tensorwell_c, only: ACCESS_GET, ACCESS_TAKE, c_add_tensor, c_commit, c_fetch, c_free, c_get_stacked, &
    c_get_tensor, c_incoming_read, c_info, c_reserve_tensor, c_take_any, c_view_tensor
  use tensorwell_dataset_c, only: c_tensor_borrow_data, c_tensor_describe
  use tensorwell_constants, only: TW_COLUMN_MAJOR, TW_OUT_OF_MEMORY
  implicit none
  private
  public :: is_unallocated
  public :: tw_view, tw_reservation, add_array, read_array, read_stack, fetch, read_fetched, view_array, reserve_array

  !> Keeps the tensor behind a pointer alive and unchanged, until it is closed or leaves its scope.
  type, extends(tw_handle) :: tw_view
  contains
    procedure, private :: assign_view
    generic :: assignment(=) => assign_view
    final :: close_view
  end type tw_view

  !> Keeps the room behind a pointer until it is committed. Closing it, or leaving its scope, gives that back.
  type, extends(tw_handle) :: tw_reservation
  contains
    procedure :: commit
    procedure, private :: assign_reservation
    generic :: assignment(=) => assign_reservation
    final :: close_reservation
  end type tw_reservation

contains

  impure elemental subroutine assign_view(self, other)
    class(tw_view), intent(inout) :: self
    type(tw_view), intent(in) :: other

    call self%share(other%id)
  end subroutine assign_view

  impure elemental subroutine close_view(self)
    type(tw_view), intent(inout) :: self

    call self%close()
  end subroutine close_view

  impure elemental subroutine assign_reservation(self, other)
    class(tw_reservation), intent(inout) :: self
    type(tw_reservation), intent(in) :: other

    call self%share(other%id)
  end subroutine assign_reservation

  impure elemental subroutine close_reservation(self)
    type(tw_reservation), intent(inout) :: self

    call self%close()
  end subroutine close_reservation

  !> Stores the tensor. Its pointer must not be used again.
  subroutine commit(self, version, stat, errmsg)
    class(tw_reservation), intent(inout) :: self
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: stored

    if (succeeded(c_commit(self%id, stored), stat, errmsg)) then
      if (present(version)) version = stored
    end if
    call self%close()
  end subroutine commit

  subroutine add_array(client, name, place, dtype, attributes, wait, ttl, if_absent, if_version, version, stat, errmsg)
    integer(int64), intent(in) :: client
    character(*), intent(in) :: name
    type(located), intent(in), target :: place
    integer, intent(in), optional :: dtype
    type(tw_attributes), intent(in), optional :: attributes
    class(*), intent(in), optional :: wait, ttl
    logical, intent(in), optional :: if_absent
    integer(int64), intent(in), optional :: if_version
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    type(call_options), target :: options
    integer(int64) :: stored

    if (.not. options%for_add(wait, ttl, if_absent, if_version, stat, errmsg)) return
    if (present(dtype)) options%c%dtype = int(dtype, c_int32_t)
    if (present(attributes)) options%c%attributes = attributes%id
    if (.not. succeeded(c_add_tensor(client, name, trimmed(name), array_of(place), options%c, stored), stat, errmsg)) return
    if (present(version)) version = stored
  end subroutine add_array

  !> Gets the one name, or takes the oldest of the names.
  logical function read_array(client, names, take, place, chosen, select, cast, attributes, wait, newer_than, version, &
      stat, errmsg, join, fill) result(ok)
    integer(int64), intent(in) :: client
    character(*), intent(in), target :: names(:)
    logical, intent(in) :: take
    integer, intent(in), optional :: join
    class(*), intent(in), optional :: fill
    type(located), intent(in), target :: place
    integer, intent(inout) :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    type(call_options), target :: options
    integer(c_int32_t) :: code
    integer(c_size_t) :: index
    integer(int64) :: found

    ok = options%for_read(wait, newer_than, select, cast, place%dtype, stat, errmsg)
    if (ok) ok = options%for_step(join, fill, stat, errmsg)
    if (.not. ok) return
    options%c%attributes = blank_for(attributes)
    index = 0
    if (take) then
      code = c_take_any(client, texts_of(names), size(names, kind=c_size_t), array_of(place), options%c, index, found)
    else
      code = c_get_tensor(client, names(1), trimmed(names(1)), array_of(place), options%c, found)
    end if
    ok = succeeded(code, stat, errmsg)
    call deliver(options%c%attributes, attributes, ok)
    if (ok) chosen = int(index) + 1
    if (ok .and. present(version)) version = found
  end function read_array

  logical function read_stack(client, names, place, select, cast, wait, stat, errmsg) result(ok)
    integer(int64), intent(in) :: client
    character(*), intent(in), target :: names(:)
    type(located), intent(in), target :: place
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    class(*), intent(in), optional :: wait
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    type(call_options), target :: options

    ok = options%for_read(wait, select=select, cast=cast, dtype=place%dtype, stat=stat, errmsg=errmsg)
    if (ok) ok = succeeded(c_get_stacked(client, texts_of(names), size(names, kind=c_size_t), -1_c_intptr_t, &
      array_of(place), options%c), stat, errmsg)
  end function read_stack

  !> Starts a read into an array of a dtype, whose extents it gives. `read_fetched` finishes it.
  logical function fetch(client, names, take, dtype, extents, incoming, chosen, select, cast, wait, newer_than, stat, &
      errmsg, join, fill) result(ok)
    integer(int64), intent(in) :: client
    character(*), intent(in), target :: names(:)
    logical, intent(in) :: take
    integer, intent(in), optional :: join
    class(*), intent(in), optional :: fill
    integer, intent(in) :: dtype
    integer(int64), intent(out) :: extents(:), incoming
    integer, intent(inout) :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    type(call_options), target :: options
    type(c_info) :: info
    integer(c_size_t) :: index

    ok = options%for_read(wait, newer_than, select, cast, dtype, stat, errmsg)
    if (ok) ok = options%for_step(join, fill, stat, errmsg)
    options%c%expect_dtype = int(dtype, c_int32_t)
    options%c%expect_rank = size(extents, kind=c_size_t)
    if (ok) ok = succeeded(c_fetch(client, texts_of(names), size(names, kind=c_size_t), &
      merge(ACCESS_TAKE, ACCESS_GET, take), options%c, incoming, info, index), stat, errmsg)
    if (.not. ok) return
    extents = info%dims(:size(extents))
    chosen = int(index) + 1
  end function fetch

  logical function read_fetched(incoming, place, attributes, version, stat, errmsg) result(ok)
    integer(int64), intent(in) :: incoming
    type(located), intent(in), target :: place
    type(tw_attributes), intent(inout), optional :: attributes
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    type(call_options), target :: options
    integer(int64) :: found

    options%c%attributes = blank_for(attributes)
    ok = succeeded(c_incoming_read(incoming, array_of(place), options%c, found), stat, errmsg)
    call deliver(options%c%attributes, attributes, ok)
    if (ok .and. present(version)) version = found
    call c_free(incoming)
  end function read_fetched

  !> Reports an array that could not be allocated, and ends its fetch, if any.
  logical function is_unallocated(status, incoming, stat, errmsg)
    integer, intent(in) :: status
    integer(int64), intent(in) :: incoming
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    is_unallocated = status /= 0
    if (.not. is_unallocated) return
    call c_free(incoming)
    call fail(TW_OUT_OF_MEMORY, "this process cannot allocate the array to read into", stat, errmsg)
  end function is_unallocated

  logical function view_array(client, name, dtype, extents, data, view, attributes, wait, newer_than, version, stat, &
      errmsg, select, join, fill) result(ok)
    integer(int64), intent(in) :: client
    character(*), intent(in) :: name
    integer, intent(in) :: dtype
    type(tw_slice), intent(in), optional :: select(:)
    integer, intent(in), optional :: join
    class(*), intent(in), optional :: fill
    integer(int64), intent(out) :: extents(:)
    type(c_ptr), intent(out) :: data
    type(tw_view), intent(inout) :: view
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    type(call_options), target :: options
    type(c_info) :: info
    integer(int64) :: tensor

    ok = options%for_read(wait, newer_than, select, stat=stat, errmsg=errmsg)
    if (ok) ok = options%for_step(join, fill, stat, errmsg)
    options%c%attributes = blank_for(attributes)
    options%c%layout = TW_COLUMN_MAJOR
    options%c%expect_dtype = int(dtype, c_int32_t)
    options%c%expect_rank = size(extents, kind=c_size_t)
    if (ok) ok = succeeded(c_view_tensor(client, name, trimmed(name), options%c, tensor), stat, errmsg)
    call deliver(options%c%attributes, attributes, ok)
    if (.not. ok) return
    call view%adopt(tensor)
    ok = succeeded(c_tensor_describe(tensor, info), stat, errmsg)
    if (ok) ok = succeeded(c_tensor_borrow_data(tensor, data), stat, errmsg)
    extents = info%dims(:size(extents))
    if (present(version)) version = info%version
  end function view_array

  logical function reserve_array(client, name, dtype, extents, data, reservation, shape, attributes, wait, ttl, if_absent, &
      if_version, stat, errmsg) result(ok)
    integer(int64), intent(in) :: client
    character(*), intent(in) :: name
    integer, intent(in) :: dtype
    integer(int64), intent(out) :: extents(:)
    type(c_ptr), intent(out) :: data
    type(tw_reservation), intent(inout) :: reservation
    class(*), intent(in), optional :: shape(:)
    type(tw_attributes), intent(in), optional :: attributes
    class(*), intent(in), optional :: wait, ttl
    logical, intent(in), optional :: if_absent
    integer(int64), intent(in), optional :: if_version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    type(call_options), target :: options
    integer(int64) :: id

    ok = options%for_add(wait, ttl, if_absent, if_version, stat, errmsg)
    if (ok) ok = to_extents(shape, "shape", extents, stat, errmsg)
    if (.not. ok) return
    if (present(attributes)) options%c%attributes = attributes%id
    ok = succeeded(c_reserve_tensor(client, name, trimmed(name), int(extents, c_size_t), size(extents, kind=c_size_t), &
      int(dtype, c_int32_t), int(TW_COLUMN_MAJOR, c_int32_t), options%c, id, data), stat, errmsg)
    if (ok) call reservation%adopt(id)
  end function reserve_array
end module tensorwell_tensor_io
