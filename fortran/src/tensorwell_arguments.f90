!> From Fortran's arrays and optional arguments to the C library's structs, and back.
module tensorwell_arguments
  use, intrinsic :: iso_c_binding, only: c_double, c_int32_t, c_int64_t, c_intptr_t, c_loc, c_null_ptr, c_ptr, c_size_t
  use, intrinsic :: iso_fortran_env, only: int32, int64, real32, real64
  use tensorwell_base, only: refuse
  use tensorwell_c, only: CONDITION_ABSENT, CONDITION_VERSION, SLICE_FROM, SLICE_INDEX, SLICE_RANGE, &
    c_array, c_info, c_options, c_slice
  use tensorwell_constants, only: TW_COLUMN_MAJOR, TW_COMPLEX128, TW_FLOAT64, TW_INT64
  implicit none
  private
  public :: located, tw_slice, tw_info, tw_all, tw_index, tw_range, call_options
  public :: array_of, distance, info_of, to_axis, to_extents, to_integers, to_seconds, to_seconds_or_default

  !> Where an array lies. Strides come from the addresses of neighbouring elements, since compilers'
  !> descriptors differ.
  type :: located
    type(c_ptr) :: data = c_null_ptr
    integer :: dtype = 0, rank = 0
    integer(c_size_t) :: dims(7) = 0
    integer(c_intptr_t) :: strides(7) = 0
  end type located

  !> What to take along one axis; see tw_all, tw_index and tw_range.
  type :: tw_slice
    private
    type(c_slice) :: from_zero
    logical :: below_one = .false.
  end type tw_slice

  !> All about a tensor but its payload and attributes.
  type :: tw_info
    integer :: dtype = 0, layout = 0, ragged_levels = 0
    integer(int64), allocatable :: shape(:)
    !> In bytes.
    integer(int64), allocatable :: strides(:)
    integer(int64) :: byte_size = 0, version = 0
  end type tw_info

  !> The options of one call, and what they point at. It must be a target.
  type :: call_options
    type(c_options) :: c
    type(c_slice), allocatable :: slices(:)
    integer(int64) :: fill(2) = 0
  contains
    procedure :: for_add, for_read, for_step
  end type call_options

contains

  !> The whole axis, like `:`.
  pure type(tw_slice) function tw_all()
    tw_all = tw_slice(c_slice(), .false.)
  end function tw_all

  !> One position, counted from 1. The axis goes.
  pure type(tw_slice) function tw_index(position)
    integer, intent(in) :: position

    tw_index = tw_slice(c_slice(SLICE_INDEX, position - 1_int64, 0, 1), position < 1)
  end function tw_index

  !> Like `first:last:step`.
  pure type(tw_slice) function tw_range(first, last, step)
    integer, intent(in) :: first, last
    integer, intent(in), optional :: step
    integer(int64) :: by, reached

    by = 1
    if (present(step)) by = step
    ! Only the positions that are reached need exist.
    reached = last
    if (by /= 0) reached = first + (reached - first) / by * by
    if ((by > 0 .and. first > last) .or. (by < 0 .and. first < last)) then
      tw_range = tw_slice(c_slice(SLICE_RANGE, 0, 0, 1), .false.)
    else if (by < 0) then
      tw_range = tw_slice(c_slice(merge(SLICE_FROM, SLICE_RANGE, reached == 1), first - 1_int64, reached - 2, by), reached < 1)
    else
      tw_range = tw_slice(c_slice(SLICE_RANGE, first - 1_int64, reached, by), first < 1)
    end if
  end function tw_range

  integer(c_intptr_t) function distance(from, to)
    type(c_ptr), intent(in) :: from, to

    distance = transfer(to, distance) - transfer(from, distance)
  end function distance

  !> It points into `place`, which must be a target in the caller.
  type(c_array) function array_of(place)
    type(located), intent(in), target :: place

    array_of = c_array(place%data, c_loc(place%dims), int(place%rank, c_size_t), int(place%dtype, c_int32_t), &
      TW_COLUMN_MAJOR, c_loc(place%strides))
  end function array_of

  subroutine info_of(found, info)
    type(c_info), intent(in) :: found
    type(tw_info), intent(inout) :: info

    info%dtype = found%dtype
    info%layout = found%layout
    info%ragged_levels = int(found%ragged_levels)
    info%shape = found%dims(:found%n_dims)
    info%strides = found%strides(:found%n_dims)
    info%byte_size = found%byte_size
    info%version = found%version
  end subroutine info_of

  !> Reads a time given as any integer or real. One that is absent leaves `seconds` as it is.
  logical function to_seconds(given, seconds, stat, errmsg) result(ok)
    class(*), intent(in), optional :: given
    real(c_double), intent(inout) :: seconds
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    ok = .true.
    if (.not. present(given)) return
    select type (given)
    type is (integer(int32))
      seconds = real(given, c_double)
    type is (integer(int64))
      seconds = real(given, c_double)
    type is (real(real32))
      seconds = real(given, c_double)
    type is (real(real64))
      seconds = given
    class default
      ok = .false.
      call refuse("a time in seconds must be an integer or a real of 32 or 64 bits", stat, errmsg)
    end select
  end function to_seconds

  !> The same where, to C, zero means the default.
  logical function to_seconds_or_default(given, seconds, stat, errmsg) result(ok)
    class(*), intent(in), optional :: given
    real(c_double), intent(inout) :: seconds
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    ok = to_seconds(given, seconds, stat, errmsg)
    if (present(given) .and. seconds >= 0) seconds = max(seconds, tiny(seconds))
  end function to_seconds_or_default

  !> Reads an axis that counts from 1, or from the end if it is negative.
  logical function to_axis(given, axis, stat, errmsg) result(ok)
    integer, intent(in), optional :: given
    integer(c_int32_t), intent(inout) :: axis
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    ok = .true.
    if (.not. present(given)) return
    axis = int(merge(given - 1, given, given > 0), c_int32_t)
    ok = given /= 0
    if (.not. ok) call refuse("axes count from 1", stat, errmsg)
  end function to_axis

  !> Reads a vector of 32- or 64-bit integers.
  logical function to_integers(given, integers, stat, errmsg) result(ok)
    class(*), intent(in) :: given(:)
    integer(c_int64_t), allocatable, intent(out) :: integers(:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    select type (given)
    type is (integer(int32))
      integers = given
    type is (integer(int64))
      integers = given
    class default
      call refuse("a shape or row offsets must be integers of 32 or 64 bits", stat, errmsg)
    end select
    ok = allocated(integers)
  end function to_integers

  !> Reads a number for each rank of an array. A scalar needs none.
  logical function to_extents(given, what, extents, stat, errmsg) result(ok)
    class(*), intent(in), optional :: given(:)
    character(*), intent(in) :: what
    integer(int64), intent(out) :: extents(:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(c_int64_t), allocatable :: numbers(:)

    ok = .true.
    if (present(given)) ok = to_integers(given, numbers, stat, errmsg)
    if (.not. ok) return
    if (.not. present(given)) allocate (numbers(0))
    ok = size(numbers) == size(extents)
    if (ok) extents = numbers
    if (.not. ok) call refuse("the "//what//" must have one extent for each rank of the array", stat, errmsg)
  end function to_extents

  logical function for_add(self, wait, ttl, if_absent, if_version, stat, errmsg) result(ok)
    class(call_options), intent(inout), target :: self
    class(*), intent(in), optional :: wait, ttl
    logical, intent(in), optional :: if_absent
    integer(int64), intent(in), optional :: if_version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    ok = to_seconds(wait, self%c%wait, stat, errmsg)
    if (ok) ok = to_seconds(ttl, self%c%ttl, stat, errmsg)
    if (.not. ok) return
    if (present(if_absent)) self%c%condition = merge(CONDITION_ABSENT, 0_c_int32_t, if_absent)
    ok = .false.
    if (present(ttl) .and. .not. self%c%ttl > 0) then
      call refuse("a time to live must be more than zero", stat, errmsg)
    else if (present(if_version) .and. self%c%condition == CONDITION_ABSENT) then
      call refuse("give if_absent or if_version, not both", stat, errmsg)
    else
      ok = .true.
      if (present(if_version)) self%c%condition = CONDITION_VERSION
      if (present(if_version)) self%c%version = if_version
      ok = self%c%version >= 0
      if (.not. ok) call refuse("a version cannot be negative", stat, errmsg)
    end if
  end function for_add

  !> `dtype` is that of the array being read into, to which `cast` allows casting.
  logical function for_read(self, wait, newer_than, select, cast, dtype, stat, errmsg) result(ok)
    class(call_options), intent(inout), target :: self
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    integer, intent(in), optional :: dtype
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    ok = to_seconds(wait, self%c%wait, stat, errmsg)
    if (present(newer_than)) self%c%newer_than = max(newer_than, 0_int64)
    if (present(cast) .and. present(dtype)) self%c%dtype = int(merge(dtype, 0, cast), c_int32_t)
    if (.not. (ok .and. present(select))) return
    ok = .not. any(select%below_one)
    if (.not. ok) call refuse("a selection is out of range: positions count from 1", stat, errmsg)
    self%slices = select%from_zero
    self%c%n_select = size(select, kind=c_size_t)
    if (size(select) > 0) self%c%select = c_loc(self%slices)
  end function for_read

  logical function for_step(self, join, fill, stat, errmsg) result(ok)
    class(call_options), intent(inout), target :: self
    integer, intent(in), optional :: join
    class(*), intent(in), optional :: fill
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    self%c%join = present(join)
    ok = to_axis(join, self%c%join_axis, stat, errmsg)
    if (.not. (ok .and. present(fill))) return
    select type (fill)
    type is (logical)
      call set(TW_INT64, [merge(1_int64, 0_int64, fill)])
    type is (integer(int32))
      call set(TW_INT64, [int(fill, int64)])
    type is (integer(int64))
      call set(TW_INT64, [fill])
    type is (real(real32))
      call set(TW_FLOAT64, transfer(real(fill, real64), self%fill))
    type is (real(real64))
      call set(TW_FLOAT64, transfer(fill, self%fill))
    type is (complex(real32))
      call set(TW_COMPLEX128, transfer(cmplx(fill, kind=real64), self%fill))
    type is (complex(real64))
      call set(TW_COMPLEX128, transfer(fill, self%fill))
    class default
      ok = .false.
      call refuse("a fill value must be a logical, or an integer, real or complex of 32 or 64 bits", stat, errmsg)
    end select

  contains

    subroutine set(dtype, words)
      integer, intent(in) :: dtype
      integer(int64), intent(in) :: words(:)

      self%fill(:size(words)) = words
      self%c%fill = c_loc(self%fill)
      self%c%fill_dtype = int(dtype, c_int32_t)
    end subroutine set
  end function for_step
end module tensorwell_arguments
