!> A dataset's procedures that are the same for every kind and rank, and what the others do once they have
!> located their array.
module tensorwell_dataset_io
  use, intrinsic :: iso_c_binding, only: c_f_pointer, c_int32_t, c_ptr, c_size_t
  use, intrinsic :: iso_fortran_env, only: int64
  use tensorwell_arguments, only: array_of, call_options, info_of, located, tw_info, tw_slice
  use tensorwell_base, only: succeeded, text_of, trimmed
  use tensorwell_builder, only: builder
  use tensorwell_c, only: c_free, c_info, c_text
  use tensorwell_dataset_c, only: c_dataset_tensor, c_dataset_tensor_at, c_dataset_tensor_count, &
    c_dataset_version, c_tensor_borrow_data, c_tensor_borrow_row_offsets, c_tensor_copy_data, c_tensor_describe, &
    c_tensor_expect, c_tensor_name
  use tensorwell_stream_c, only: c_origin, c_tensor_origin
  implicit none
  private
  public :: dataset_base, copy_member, find_member

  type, abstract, extends(builder) :: dataset_base
  contains
    procedure :: tensor_count, tensor_name, version, describe, get_row_offsets, origin
  end type dataset_base

contains

  integer function tensor_count(self, stat, errmsg)
    class(dataset_base), intent(in) :: self
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(c_size_t) :: count

    tensor_count = 0
    if (succeeded(c_dataset_tensor_count(self%id, count), stat, errmsg)) tensor_count = int(count)
  end function tensor_count

  !> The name of the tensor at a position, counted from 1.
  function tensor_name(self, position, stat, errmsg) result(name)
    class(dataset_base), intent(in) :: self
    integer, intent(in) :: position
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    character(:), allocatable :: name
    integer(int64) :: tensor
    type(c_text) :: text

    name = ""
    if (.not. succeeded(c_dataset_tensor_at(self%id, int(position - 1, c_size_t), tensor), stat, errmsg)) return
    if (succeeded(c_tensor_name(tensor, text), stat, errmsg)) name = text_of(text)
    call c_free(tensor)
  end function tensor_name

  integer(int64) function version(self, stat, errmsg)
    class(dataset_base), intent(in) :: self
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    if (.not. succeeded(c_dataset_version(self%id, version), stat, errmsg)) version = 0
  end function version

  subroutine describe(self, name, info, stat, errmsg)
    class(dataset_base), intent(in) :: self
    character(*), intent(in) :: name
    type(tw_info), intent(inout) :: info
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: tensor
    type(c_info) :: found

    if (.not. succeeded(c_dataset_tensor(self%id, name, trimmed(name), tensor), stat, errmsg)) return
    if (succeeded(c_tensor_describe(tensor, found), stat, errmsg)) call info_of(found, info)
    call c_free(tensor)
  end subroutine describe

  !> Where one of a step's blocks is from. A tensor of its rank's own has an empty `start` and `shape`.
  subroutine origin(self, name, rank, start, shape, stat, errmsg)
    class(dataset_base), intent(in) :: self
    character(*), intent(in) :: name
    integer, intent(inout), optional :: rank
    integer(int64), allocatable, intent(inout), optional :: start(:), shape(:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: tensor
    type(c_origin) :: found
    type(c_info) :: info
    logical :: ok

    if (.not. succeeded(c_dataset_tensor(self%id, name, trimmed(name), tensor), stat, errmsg)) return
    ok = succeeded(c_tensor_describe(tensor, info), stat, errmsg)
    if (ok) ok = succeeded(c_tensor_origin(tensor, found), stat, errmsg)
    call c_free(tensor)
    if (.not. ok) return
    if (.not. found%is_block) info%n_dims = 0
    if (present(rank)) rank = found%rank
    if (present(start)) start = found%offset(:info%n_dims) + 1
    if (present(shape)) shape = found%shape(:info%n_dims)
  end subroutine origin

  !> Row `i` is `offsets(i) + 1:offsets(i + 1)`. Level 1, the default, is the outermost.
  subroutine get_row_offsets(self, name, offsets, level, stat, errmsg)
    class(dataset_base), intent(in) :: self
    character(*), intent(in) :: name
    integer(int64), allocatable, intent(inout) :: offsets(:)
    integer, intent(in), optional :: level
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64), pointer :: borrowed(:)
    integer(int64) :: tensor
    integer(c_size_t) :: index
    type(c_text) :: found

    index = 0
    if (present(level)) index = level - 1
    if (.not. succeeded(c_dataset_tensor(self%id, name, trimmed(name), tensor), stat, errmsg)) return
    if (succeeded(c_tensor_borrow_row_offsets(tensor, index, found), stat, errmsg)) then
      call c_f_pointer(found%data, borrowed, [found%length])
      offsets = borrowed
    end if
    call c_free(tensor)
  end subroutine get_row_offsets

  logical function copy_member(dataset, name, place, select, cast, stat, errmsg) result(ok)
    integer(int64), intent(in) :: dataset
    character(*), intent(in) :: name
    type(located), intent(in), target :: place
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    type(call_options), target :: options
    integer(int64) :: tensor

    ok = options%for_read(select=select, cast=cast, dtype=place%dtype, stat=stat, errmsg=errmsg)
    if (ok) ok = succeeded(c_dataset_tensor(dataset, name, trimmed(name), tensor), stat, errmsg)
    if (.not. ok) return
    ok = succeeded(c_tensor_copy_data(tensor, array_of(place), options%c), stat, errmsg)
    call c_free(tensor)
  end function copy_member

  !> The extents and the column-major data of a tensor, which must be of this dtype and rank.
  logical function find_member(dataset, name, dtype, extents, data, stat, errmsg) result(ok)
    integer(int64), intent(in) :: dataset
    character(*), intent(in) :: name
    integer, intent(in) :: dtype
    integer(int64), intent(out) :: extents(:)
    type(c_ptr), intent(out) :: data
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: tensor
    type(c_info) :: info

    ok = succeeded(c_dataset_tensor(dataset, name, trimmed(name), tensor), stat, errmsg)
    if (.not. ok) return
    ok = succeeded(c_tensor_expect(tensor, int(dtype, c_int32_t), size(extents, kind=c_size_t)), stat, errmsg)
    if (ok) ok = succeeded(c_tensor_describe(tensor, info), stat, errmsg)
    if (ok) ok = succeeded(c_tensor_borrow_data(tensor, data), stat, errmsg)
    if (ok) extents = info%dims(:size(extents))
    call c_free(tensor)
  end function find_member
end module tensorwell_dataset_io
