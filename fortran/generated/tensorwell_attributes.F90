! Generated from fortran/templates by `make generate`; do not edit.
!> Typed attributes. Fortran has no unsigned integers, dtypes or byte strings, so `as` names those types, and
!> their values travel in integers and characters of the same size.
module tensorwell_attributes
  use, intrinsic :: iso_c_binding, only: c_bool, c_int32_t, c_loc, c_null_ptr, c_ptr, c_size_t
  use, intrinsic :: iso_fortran_env, only: int32, int64, real32, real64
  use tensorwell_base, only: refuse, succeeded, text_of, texts_of, trimmed, tw_handle, tw_string
  use tensorwell_c, only: c_free, c_text
  use tensorwell_dataset_c, only: c_attribute_count, c_attribute_name_at, c_attributes_new, &
    c_describe_attribute, c_get_attribute, c_set_attribute
  use tensorwell_constants, only: TW_ATTRIBUTE_BOOL, TW_ATTRIBUTE_BYTES, TW_ATTRIBUTE_DTYPE, TW_ATTRIBUTE_FLOAT32, &
    TW_ATTRIBUTE_FLOAT64, TW_ATTRIBUTE_INT32, TW_ATTRIBUTE_INT64, TW_ATTRIBUTE_STRING, TW_ATTRIBUTE_UINT32, &
    TW_ATTRIBUTE_UINT64
  implicit none
  private
  public :: blank_for, deliver
  integer, parameter :: TEXTUAL(2) = [TW_ATTRIBUTE_STRING, TW_ATTRIBUTE_BYTES]
  type, abstract, extends(tw_handle), public :: attribute_owner
  contains
    procedure, private :: set_l, get_l
    generic :: set_attribute => set_l
    generic :: get_attribute => get_l
    procedure, private :: set_l_list, get_l_list
    generic :: set_attribute => set_l_list
    generic :: get_attribute => get_l_list
    procedure, private :: set_i32, get_i32
    generic :: set_attribute => set_i32
    generic :: get_attribute => get_i32
    procedure, private :: set_i32_list, get_i32_list
    generic :: set_attribute => set_i32_list
    generic :: get_attribute => get_i32_list
    procedure, private :: set_i64, get_i64
    generic :: set_attribute => set_i64
    generic :: get_attribute => get_i64
    procedure, private :: set_i64_list, get_i64_list
    generic :: set_attribute => set_i64_list
    generic :: get_attribute => get_i64_list
    procedure, private :: set_r32, get_r32
    generic :: set_attribute => set_r32
    generic :: get_attribute => get_r32
    procedure, private :: set_r32_list, get_r32_list
    generic :: set_attribute => set_r32_list
    generic :: get_attribute => get_r32_list
    procedure, private :: set_r64, get_r64
    generic :: set_attribute => set_r64
    generic :: get_attribute => get_r64
    procedure, private :: set_r64_list, get_r64_list
    generic :: set_attribute => set_r64_list
    generic :: get_attribute => get_r64_list
    procedure, private :: set_text, get_text
    generic :: set_attribute => set_text
    generic :: get_attribute => get_text
    procedure, private :: set_text_list, get_text_list
    generic :: set_attribute => set_text_list
    generic :: get_attribute => get_text_list
    procedure, private :: set_strings
    generic :: set_attribute => set_strings
    procedure :: attribute_count, attribute_name, describe_attribute
  end type attribute_owner
  !> The attributes of a single tensor.
  type, extends(attribute_owner), public :: tw_attributes
  contains
    procedure, private :: assign_attributes
    generic :: assignment(=) => assign_attributes
    final :: close_attributes
  end type tw_attributes
contains
  impure elemental subroutine assign_attributes(self, other)
    class(tw_attributes), intent(inout) :: self
    type(tw_attributes), intent(in) :: other
    call self%share(other%id)
  end subroutine assign_attributes
  impure elemental subroutine close_attributes(self)
    type(tw_attributes), intent(inout) :: self
    call self%close()
  end subroutine close_attributes
  !> Attributes by themselves need no opening: they get their handle when it is first needed.
  integer(int64) function writable_id(self) result(id)
    class(attribute_owner), intent(inout) :: self
    id = self%id
    select type (self)
    type is (tw_attributes)
      if (id /= 0) return
      if (succeeded(c_attributes_new(id))) call self%adopt(id)
    class default
    end select
  end function writable_id
  !> A handle to read attributes into, if they are wanted. It is a new one, since copies may share their old one.
  integer(int64) function blank_for(attributes) result(id)
    type(tw_attributes), intent(in), optional :: attributes
    id = 0
    if (.not. present(attributes)) return
    if (.not. succeeded(c_attributes_new(id))) id = 0
  end function blank_for
  !> Gives them that handle if the read has succeeded.
  subroutine deliver(id, attributes, ok)
    integer(int64), intent(in) :: id
    type(tw_attributes), intent(inout), optional :: attributes
    logical, intent(in) :: ok
    if (.not. present(attributes)) return
    if (ok) call attributes%adopt(id)
    if (.not. ok) call c_free(id)
  end subroutine deliver
  integer function attribute_count(self, stat, errmsg)
    class(attribute_owner), intent(in) :: self
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(c_size_t) :: count
    attribute_count = 0
    if (present(stat)) stat = 0
    if (.not. self%is_open()) return
    if (succeeded(c_attribute_count(self%id, count), stat, errmsg)) attribute_count = int(count)
  end function attribute_count
  !> The name of the attribute at a position, counted from 1.
  function attribute_name(self, position, stat, errmsg) result(name)
    class(attribute_owner), intent(in) :: self
    integer, intent(in) :: position
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    character(:), allocatable :: name
    type(c_text) :: text
    name = ""
    if (succeeded(c_attribute_name_at(self%id, int(position - 1, c_size_t), text), stat, errmsg)) name = text_of(text)
  end function attribute_name
  subroutine describe_attribute(self, name, value_type, count, is_list, stat, errmsg)
    class(attribute_owner), intent(in) :: self
    character(*), intent(in) :: name
    integer, intent(inout), optional :: value_type, count
    logical, intent(inout), optional :: is_list
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(c_int32_t) :: code
    integer(c_size_t) :: length
    logical(c_bool) :: listed
    if (.not. succeeded(c_describe_attribute(self%id, name, trimmed(name), code, length, listed), stat, errmsg)) return
    if (present(value_type)) value_type = code
    if (present(count)) count = int(length)
    if (present(is_list)) is_list = listed
  end subroutine describe_attribute
  !> The type that `as` picks among those that a variable can stand for, or 0.
  integer(c_int32_t) function picked(types, as, stat, errmsg)
    integer, intent(in) :: types(:)
    integer, intent(in), optional :: as
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    picked = int(types(1), c_int32_t)
    if (present(as)) picked = int(merge(as, 0, any(types == as)), c_int32_t)
    if (picked == 0) call refuse("`as` names a type that this variable cannot stand for", stat, errmsg)
  end function picked
  subroutine set_values(self, name, types, values, count, is_list, as, stat, errmsg)
    class(attribute_owner), intent(inout) :: self
    character(*), intent(in) :: name
    integer, intent(in) :: types(:), count
    type(c_ptr), intent(in) :: values
    logical, intent(in) :: is_list
    integer, intent(in), optional :: as
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(c_int32_t) :: code
    code = picked(types, as, stat, errmsg)
    if (code == 0) return
    if (succeeded(c_set_attribute(writable_id(self), name, trimmed(name), code, values, int(count, c_size_t), &
      logical(is_list, c_bool)), stat, errmsg)) return
  end subroutine set_values
  !> With no place for the values, it checks their type and counts them.
  logical function get_values(self, name, types, values, count, is_list, as, stat, errmsg) result(ok)
    class(attribute_owner), intent(in) :: self
    character(*), intent(in) :: name
    integer, intent(in) :: types(:)
    type(c_ptr), intent(in) :: values
    integer(c_size_t), intent(out) :: count
    logical, intent(in) :: is_list
    integer, intent(in), optional :: as
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(c_int32_t) :: code
    code = picked(types, as, stat, errmsg)
    ok = code /= 0
    if (ok) ok = succeeded(c_get_attribute(self%id, name, trimmed(name), code, logical(is_list, c_bool), huge(count), &
      values, count), stat, errmsg)
  end function get_values
  subroutine set_l(self, name, value, as, stat, errmsg)
    class(attribute_owner), intent(inout) :: self
    character(*), intent(in) :: name
    logical, intent(in) :: value
    integer, intent(in), optional :: as
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    logical(c_bool), target :: copy
    copy = value
    call set_values(self, name, [TW_ATTRIBUTE_BOOL], &
      c_loc(copy), 1, .false., as, stat, errmsg)
  end subroutine set_l
  subroutine set_l_list(self, name, value, as, stat, errmsg)
    class(attribute_owner), intent(inout) :: self
    character(*), intent(in) :: name
    logical, intent(in) :: value(:)
    integer, intent(in), optional :: as
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    logical(c_bool), allocatable, target :: copy(:)
    allocate (copy(size(value) + 1))
    copy(:size(value)) = value
    call set_values(self, name, [TW_ATTRIBUTE_BOOL], &
      c_loc(copy), size(value), .true., as, stat, errmsg)
  end subroutine set_l_list
  subroutine get_l(self, name, value, as, stat, errmsg)
    class(attribute_owner), intent(in) :: self
    character(*), intent(in) :: name
    logical, intent(inout) :: value
    integer, intent(in), optional :: as
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    logical(c_bool), target :: copy
    integer(c_size_t) :: count
    if (get_values(self, name, [TW_ATTRIBUTE_BOOL], &
      c_loc(copy), count, .false., as, stat, errmsg)) value = copy
  end subroutine get_l
  subroutine get_l_list(self, name, value, as, stat, errmsg)
    class(attribute_owner), intent(in) :: self
    character(*), intent(in) :: name
    logical, allocatable, intent(inout) :: value(:)
    integer, intent(in), optional :: as
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer, parameter :: TYPES(*) = [TW_ATTRIBUTE_BOOL]
    logical(c_bool), allocatable, target :: copy(:)
    integer(c_size_t) :: count
    if (.not. get_values(self, name, TYPES, c_null_ptr, count, .true., as, stat, errmsg)) return
    allocate (copy(count + 1))
    if (get_values(self, name, TYPES, c_loc(copy), count, .true., as, stat, errmsg)) value = copy(:count)
  end subroutine get_l_list
  subroutine set_i32(self, name, value, as, stat, errmsg)
    class(attribute_owner), intent(inout) :: self
    character(*), intent(in) :: name
    integer(int32), intent(in) :: value
    integer, intent(in), optional :: as
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int32), target :: copy
    copy = value
    call set_values(self, name, [TW_ATTRIBUTE_INT32, TW_ATTRIBUTE_UINT32, TW_ATTRIBUTE_DTYPE], &
      c_loc(copy), 1, .false., as, stat, errmsg)
  end subroutine set_i32
  subroutine set_i32_list(self, name, value, as, stat, errmsg)
    class(attribute_owner), intent(inout) :: self
    character(*), intent(in) :: name
    integer(int32), intent(in) :: value(:)
    integer, intent(in), optional :: as
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int32), allocatable, target :: copy(:)
    allocate (copy(size(value) + 1))
    copy(:size(value)) = value
    call set_values(self, name, [TW_ATTRIBUTE_INT32, TW_ATTRIBUTE_UINT32, TW_ATTRIBUTE_DTYPE], &
      c_loc(copy), size(value), .true., as, stat, errmsg)
  end subroutine set_i32_list
  subroutine get_i32(self, name, value, as, stat, errmsg)
    class(attribute_owner), intent(in) :: self
    character(*), intent(in) :: name
    integer(int32), intent(inout) :: value
    integer, intent(in), optional :: as
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int32), target :: copy
    integer(c_size_t) :: count
    if (get_values(self, name, [TW_ATTRIBUTE_INT32, TW_ATTRIBUTE_UINT32, TW_ATTRIBUTE_DTYPE], &
      c_loc(copy), count, .false., as, stat, errmsg)) value = copy
  end subroutine get_i32
  subroutine get_i32_list(self, name, value, as, stat, errmsg)
    class(attribute_owner), intent(in) :: self
    character(*), intent(in) :: name
    integer(int32), allocatable, intent(inout) :: value(:)
    integer, intent(in), optional :: as
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer, parameter :: TYPES(*) = [TW_ATTRIBUTE_INT32, TW_ATTRIBUTE_UINT32, TW_ATTRIBUTE_DTYPE]
    integer(int32), allocatable, target :: copy(:)
    integer(c_size_t) :: count
    if (.not. get_values(self, name, TYPES, c_null_ptr, count, .true., as, stat, errmsg)) return
    allocate (copy(count + 1))
    if (get_values(self, name, TYPES, c_loc(copy), count, .true., as, stat, errmsg)) value = copy(:count)
  end subroutine get_i32_list
  subroutine set_i64(self, name, value, as, stat, errmsg)
    class(attribute_owner), intent(inout) :: self
    character(*), intent(in) :: name
    integer(int64), intent(in) :: value
    integer, intent(in), optional :: as
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64), target :: copy
    copy = value
    call set_values(self, name, [TW_ATTRIBUTE_INT64, TW_ATTRIBUTE_UINT64], &
      c_loc(copy), 1, .false., as, stat, errmsg)
  end subroutine set_i64
  subroutine set_i64_list(self, name, value, as, stat, errmsg)
    class(attribute_owner), intent(inout) :: self
    character(*), intent(in) :: name
    integer(int64), intent(in) :: value(:)
    integer, intent(in), optional :: as
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64), allocatable, target :: copy(:)
    allocate (copy(size(value) + 1))
    copy(:size(value)) = value
    call set_values(self, name, [TW_ATTRIBUTE_INT64, TW_ATTRIBUTE_UINT64], &
      c_loc(copy), size(value), .true., as, stat, errmsg)
  end subroutine set_i64_list
  subroutine get_i64(self, name, value, as, stat, errmsg)
    class(attribute_owner), intent(in) :: self
    character(*), intent(in) :: name
    integer(int64), intent(inout) :: value
    integer, intent(in), optional :: as
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64), target :: copy
    integer(c_size_t) :: count
    if (get_values(self, name, [TW_ATTRIBUTE_INT64, TW_ATTRIBUTE_UINT64], &
      c_loc(copy), count, .false., as, stat, errmsg)) value = copy
  end subroutine get_i64
  subroutine get_i64_list(self, name, value, as, stat, errmsg)
    class(attribute_owner), intent(in) :: self
    character(*), intent(in) :: name
    integer(int64), allocatable, intent(inout) :: value(:)
    integer, intent(in), optional :: as
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer, parameter :: TYPES(*) = [TW_ATTRIBUTE_INT64, TW_ATTRIBUTE_UINT64]
    integer(int64), allocatable, target :: copy(:)
    integer(c_size_t) :: count
    if (.not. get_values(self, name, TYPES, c_null_ptr, count, .true., as, stat, errmsg)) return
    allocate (copy(count + 1))
    if (get_values(self, name, TYPES, c_loc(copy), count, .true., as, stat, errmsg)) value = copy(:count)
  end subroutine get_i64_list
  subroutine set_r32(self, name, value, as, stat, errmsg)
    class(attribute_owner), intent(inout) :: self
    character(*), intent(in) :: name
    real(real32), intent(in) :: value
    integer, intent(in), optional :: as
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    real(real32), target :: copy
    copy = value
    call set_values(self, name, [TW_ATTRIBUTE_FLOAT32], &
      c_loc(copy), 1, .false., as, stat, errmsg)
  end subroutine set_r32
  subroutine set_r32_list(self, name, value, as, stat, errmsg)
    class(attribute_owner), intent(inout) :: self
    character(*), intent(in) :: name
    real(real32), intent(in) :: value(:)
    integer, intent(in), optional :: as
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    real(real32), allocatable, target :: copy(:)
    allocate (copy(size(value) + 1))
    copy(:size(value)) = value
    call set_values(self, name, [TW_ATTRIBUTE_FLOAT32], &
      c_loc(copy), size(value), .true., as, stat, errmsg)
  end subroutine set_r32_list
  subroutine get_r32(self, name, value, as, stat, errmsg)
    class(attribute_owner), intent(in) :: self
    character(*), intent(in) :: name
    real(real32), intent(inout) :: value
    integer, intent(in), optional :: as
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    real(real32), target :: copy
    integer(c_size_t) :: count
    if (get_values(self, name, [TW_ATTRIBUTE_FLOAT32], &
      c_loc(copy), count, .false., as, stat, errmsg)) value = copy
  end subroutine get_r32
  subroutine get_r32_list(self, name, value, as, stat, errmsg)
    class(attribute_owner), intent(in) :: self
    character(*), intent(in) :: name
    real(real32), allocatable, intent(inout) :: value(:)
    integer, intent(in), optional :: as
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer, parameter :: TYPES(*) = [TW_ATTRIBUTE_FLOAT32]
    real(real32), allocatable, target :: copy(:)
    integer(c_size_t) :: count
    if (.not. get_values(self, name, TYPES, c_null_ptr, count, .true., as, stat, errmsg)) return
    allocate (copy(count + 1))
    if (get_values(self, name, TYPES, c_loc(copy), count, .true., as, stat, errmsg)) value = copy(:count)
  end subroutine get_r32_list
  subroutine set_r64(self, name, value, as, stat, errmsg)
    class(attribute_owner), intent(inout) :: self
    character(*), intent(in) :: name
    real(real64), intent(in) :: value
    integer, intent(in), optional :: as
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    real(real64), target :: copy
    copy = value
    call set_values(self, name, [TW_ATTRIBUTE_FLOAT64], &
      c_loc(copy), 1, .false., as, stat, errmsg)
  end subroutine set_r64
  subroutine set_r64_list(self, name, value, as, stat, errmsg)
    class(attribute_owner), intent(inout) :: self
    character(*), intent(in) :: name
    real(real64), intent(in) :: value(:)
    integer, intent(in), optional :: as
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    real(real64), allocatable, target :: copy(:)
    allocate (copy(size(value) + 1))
    copy(:size(value)) = value
    call set_values(self, name, [TW_ATTRIBUTE_FLOAT64], &
      c_loc(copy), size(value), .true., as, stat, errmsg)
  end subroutine set_r64_list
  subroutine get_r64(self, name, value, as, stat, errmsg)
    class(attribute_owner), intent(in) :: self
    character(*), intent(in) :: name
    real(real64), intent(inout) :: value
    integer, intent(in), optional :: as
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    real(real64), target :: copy
    integer(c_size_t) :: count
    if (get_values(self, name, [TW_ATTRIBUTE_FLOAT64], &
      c_loc(copy), count, .false., as, stat, errmsg)) value = copy
  end subroutine get_r64
  subroutine get_r64_list(self, name, value, as, stat, errmsg)
    class(attribute_owner), intent(in) :: self
    character(*), intent(in) :: name
    real(real64), allocatable, intent(inout) :: value(:)
    integer, intent(in), optional :: as
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer, parameter :: TYPES(*) = [TW_ATTRIBUTE_FLOAT64]
    real(real64), allocatable, target :: copy(:)
    integer(c_size_t) :: count
    if (.not. get_values(self, name, TYPES, c_null_ptr, count, .true., as, stat, errmsg)) return
    allocate (copy(count + 1))
    if (get_values(self, name, TYPES, c_loc(copy), count, .true., as, stat, errmsg)) value = copy(:count)
  end subroutine get_r64_list
  !> Strings lose their padding; bytes keep it.
  subroutine set_texts(self, name, values, is_list, as, stat, errmsg)
    class(attribute_owner), intent(inout) :: self
    character(*), intent(in) :: name
    character(*), intent(in), target :: values(:)
    logical, intent(in) :: is_list
    integer, intent(in), optional :: as
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    type(c_text), target :: texts(size(values) + 1)
    texts(:size(values)) = texts_of(values)
    if (present(as)) then
      if (as == TW_ATTRIBUTE_BYTES) texts%length = len(values, c_size_t)
    end if
    call set_values(self, name, TEXTUAL, c_loc(texts), size(values), is_list, as, stat, errmsg)
  end subroutine set_texts
  subroutine set_text(self, name, value, as, stat, errmsg)
    class(attribute_owner), intent(inout) :: self
    character(*), intent(in) :: name
    character(*), intent(in) :: value
    integer, intent(in), optional :: as
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call set_texts(self, name, [value], .false., as, stat, errmsg)
  end subroutine set_text
  subroutine set_text_list(self, name, value, as, stat, errmsg)
    class(attribute_owner), intent(inout) :: self
    character(*), intent(in) :: name
    character(*), intent(in) :: value(:)
    integer, intent(in), optional :: as
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call set_texts(self, name, value, .true., as, stat, errmsg)
  end subroutine set_text_list
  subroutine set_strings(self, name, value, as, stat, errmsg)
    class(attribute_owner), intent(inout) :: self
    character(*), intent(in) :: name
    type(tw_string), intent(in), target :: value(:)
    integer, intent(in), optional :: as
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    type(c_text), target :: texts(size(value) + 1)
    integer :: at
    do at = 1, size(value)
      if (.not. allocated(value(at)%text)) cycle
      if (len(value(at)%text) > 0) texts(at) = c_text(c_loc(value(at)%text(1:1)), len(value(at)%text, c_size_t))
    end do
    call set_values(self, name, TEXTUAL, c_loc(texts), size(value), .true., as, stat, errmsg)
  end subroutine set_strings
  subroutine get_text(self, name, value, as, stat, errmsg)
    class(attribute_owner), intent(in) :: self
    character(*), intent(in) :: name
    character(:), allocatable, intent(inout) :: value
    integer, intent(in), optional :: as
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    type(c_text), target :: text
    integer(c_size_t) :: count
    if (get_values(self, name, TEXTUAL, c_loc(text), count, .false., as, stat, errmsg)) value = text_of(text)
  end subroutine get_text
  subroutine get_text_list(self, name, value, as, stat, errmsg)
    class(attribute_owner), intent(in) :: self
    character(*), intent(in) :: name
    type(tw_string), allocatable, intent(inout) :: value(:)
    integer, intent(in), optional :: as
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    type(c_text), allocatable, target :: texts(:)
    integer(c_size_t) :: count, at
    if (.not. get_values(self, name, TEXTUAL, c_null_ptr, count, .true., as, stat, errmsg)) return
    allocate (texts(count + 1))
    if (.not. get_values(self, name, TEXTUAL, c_loc(texts), count, .true., as, stat, errmsg)) return
    if (allocated(value)) deallocate (value)
    allocate (value(count))
    do at = 1, count
      value(at)%text = text_of(texts(at))
    end do
  end subroutine get_text_list
end module tensorwell_attributes
