! Generated from fortran/templates by `make generate`; do not edit.
!> What takes named tensors and attributes: a dataset, or a writer's next step.
module tensorwell_builder
  use, intrinsic :: iso_c_binding, only: c_bool, c_int32_t, c_int64_t, c_loc, c_size_t
  use, intrinsic :: iso_fortran_env, only: int8, int16, int32, int64, real32, real64
#ifdef __flang__
  use tensorwell_arrays, only: BRAIN, HALF
#endif
  use tensorwell_arguments, only: array_of, located, to_integers
  use tensorwell_arrays, only: locate
  use tensorwell_attributes, only: attribute_owner
  use tensorwell_base, only: refuse, succeeded, trimmed
  use tensorwell_c, only: c_text
  use tensorwell_dataset_c, only: c_dataset_add_array
  use tensorwell_constants, only: TW_BFLOAT16, TW_BOOL, TW_COMPLEX64, TW_COMPLEX128, TW_FLOAT16, TW_FLOAT32, &
    TW_FLOAT64, TW_INT8, TW_INT16, TW_INT32, TW_INT64
  implicit none
  private
  type, abstract, extends(attribute_owner), public :: builder
  contains
    procedure, private, non_overridable :: add_tensor_i8_0, add_tensor_i8_1, add_tensor_i8_2, add_tensor_i8_3,&
        & add_tensor_i8_4, add_tensor_i8_5, add_tensor_i8_6, add_tensor_i8_7
    generic :: add_tensor => add_tensor_i8_0, add_tensor_i8_1, add_tensor_i8_2, add_tensor_i8_3, add_tensor_i8_4,&
        & add_tensor_i8_5, add_tensor_i8_6, add_tensor_i8_7
    procedure, private, non_overridable :: add_tensor_i16_0, add_tensor_i16_1, add_tensor_i16_2, add_tensor_i16_3,&
        & add_tensor_i16_4, add_tensor_i16_5, add_tensor_i16_6, add_tensor_i16_7
    generic :: add_tensor => add_tensor_i16_0, add_tensor_i16_1, add_tensor_i16_2, add_tensor_i16_3, add_tensor_i16_4,&
        & add_tensor_i16_5, add_tensor_i16_6, add_tensor_i16_7
    procedure, private, non_overridable :: add_tensor_i32_0, add_tensor_i32_1, add_tensor_i32_2, add_tensor_i32_3,&
        & add_tensor_i32_4, add_tensor_i32_5, add_tensor_i32_6, add_tensor_i32_7
    generic :: add_tensor => add_tensor_i32_0, add_tensor_i32_1, add_tensor_i32_2, add_tensor_i32_3, add_tensor_i32_4,&
        & add_tensor_i32_5, add_tensor_i32_6, add_tensor_i32_7
    procedure, private, non_overridable :: add_tensor_i64_0, add_tensor_i64_1, add_tensor_i64_2, add_tensor_i64_3,&
        & add_tensor_i64_4, add_tensor_i64_5, add_tensor_i64_6, add_tensor_i64_7
    generic :: add_tensor => add_tensor_i64_0, add_tensor_i64_1, add_tensor_i64_2, add_tensor_i64_3, add_tensor_i64_4,&
        & add_tensor_i64_5, add_tensor_i64_6, add_tensor_i64_7
    procedure, private, non_overridable :: add_tensor_r32_0, add_tensor_r32_1, add_tensor_r32_2, add_tensor_r32_3,&
        & add_tensor_r32_4, add_tensor_r32_5, add_tensor_r32_6, add_tensor_r32_7
    generic :: add_tensor => add_tensor_r32_0, add_tensor_r32_1, add_tensor_r32_2, add_tensor_r32_3, add_tensor_r32_4,&
        & add_tensor_r32_5, add_tensor_r32_6, add_tensor_r32_7
    procedure, private, non_overridable :: add_tensor_r64_0, add_tensor_r64_1, add_tensor_r64_2, add_tensor_r64_3,&
        & add_tensor_r64_4, add_tensor_r64_5, add_tensor_r64_6, add_tensor_r64_7
    generic :: add_tensor => add_tensor_r64_0, add_tensor_r64_1, add_tensor_r64_2, add_tensor_r64_3, add_tensor_r64_4,&
        & add_tensor_r64_5, add_tensor_r64_6, add_tensor_r64_7
    procedure, private, non_overridable :: add_tensor_c32_0, add_tensor_c32_1, add_tensor_c32_2, add_tensor_c32_3,&
        & add_tensor_c32_4, add_tensor_c32_5, add_tensor_c32_6, add_tensor_c32_7
    generic :: add_tensor => add_tensor_c32_0, add_tensor_c32_1, add_tensor_c32_2, add_tensor_c32_3, add_tensor_c32_4,&
        & add_tensor_c32_5, add_tensor_c32_6, add_tensor_c32_7
    procedure, private, non_overridable :: add_tensor_c64_0, add_tensor_c64_1, add_tensor_c64_2, add_tensor_c64_3,&
        & add_tensor_c64_4, add_tensor_c64_5, add_tensor_c64_6, add_tensor_c64_7
    generic :: add_tensor => add_tensor_c64_0, add_tensor_c64_1, add_tensor_c64_2, add_tensor_c64_3, add_tensor_c64_4,&
        & add_tensor_c64_5, add_tensor_c64_6, add_tensor_c64_7
#ifdef __flang__
    procedure, private, non_overridable :: add_tensor_r16_0, add_tensor_r16_1, add_tensor_r16_2, add_tensor_r16_3,&
        & add_tensor_r16_4, add_tensor_r16_5, add_tensor_r16_6, add_tensor_r16_7
    generic :: add_tensor => add_tensor_r16_0, add_tensor_r16_1, add_tensor_r16_2, add_tensor_r16_3, add_tensor_r16_4,&
        & add_tensor_r16_5, add_tensor_r16_6, add_tensor_r16_7
#endif
#ifdef __flang__
    procedure, private, non_overridable :: add_tensor_b16_0, add_tensor_b16_1, add_tensor_b16_2, add_tensor_b16_3,&
        & add_tensor_b16_4, add_tensor_b16_5, add_tensor_b16_6, add_tensor_b16_7
    generic :: add_tensor => add_tensor_b16_0, add_tensor_b16_1, add_tensor_b16_2, add_tensor_b16_3, add_tensor_b16_4,&
        & add_tensor_b16_5, add_tensor_b16_6, add_tensor_b16_7
#endif
    procedure, private, non_overridable :: add_tensor_l_0, add_tensor_l_1, add_tensor_l_2, add_tensor_l_3,&
        & add_tensor_l_4, add_tensor_l_5, add_tensor_l_6, add_tensor_l_7
    generic :: add_tensor => add_tensor_l_0, add_tensor_l_1, add_tensor_l_2, add_tensor_l_3, add_tensor_l_4,&
        & add_tensor_l_5, add_tensor_l_6, add_tensor_l_7
    procedure, private, non_overridable :: add_tensor_lc_0, add_tensor_lc_1, add_tensor_lc_2, add_tensor_lc_3,&
        & add_tensor_lc_4, add_tensor_lc_5, add_tensor_lc_6, add_tensor_lc_7
    generic :: add_tensor => add_tensor_lc_0, add_tensor_lc_1, add_tensor_lc_2, add_tensor_lc_3, add_tensor_lc_4,&
        & add_tensor_lc_5, add_tensor_lc_6, add_tensor_lc_7
    procedure, private, non_overridable :: add_tensor_wide_i8_1, add_tensor_wide_i8_2, add_tensor_wide_i8_3,&
        & add_tensor_wide_i8_4, add_tensor_wide_i8_5, add_tensor_wide_i8_6, add_tensor_wide_i8_7
    generic :: add_tensor => add_tensor_wide_i8_1, add_tensor_wide_i8_2, add_tensor_wide_i8_3, add_tensor_wide_i8_4,&
        & add_tensor_wide_i8_5, add_tensor_wide_i8_6, add_tensor_wide_i8_7
    procedure, private, non_overridable :: add_tensor_wide_i16_1, add_tensor_wide_i16_2, add_tensor_wide_i16_3,&
        & add_tensor_wide_i16_4, add_tensor_wide_i16_5, add_tensor_wide_i16_6, add_tensor_wide_i16_7
    generic :: add_tensor => add_tensor_wide_i16_1, add_tensor_wide_i16_2, add_tensor_wide_i16_3,&
        & add_tensor_wide_i16_4, add_tensor_wide_i16_5, add_tensor_wide_i16_6, add_tensor_wide_i16_7
    procedure, private, non_overridable :: add_tensor_wide_i32_1, add_tensor_wide_i32_2, add_tensor_wide_i32_3,&
        & add_tensor_wide_i32_4, add_tensor_wide_i32_5, add_tensor_wide_i32_6, add_tensor_wide_i32_7
    generic :: add_tensor => add_tensor_wide_i32_1, add_tensor_wide_i32_2, add_tensor_wide_i32_3,&
        & add_tensor_wide_i32_4, add_tensor_wide_i32_5, add_tensor_wide_i32_6, add_tensor_wide_i32_7
    procedure, private, non_overridable :: add_tensor_wide_i64_1, add_tensor_wide_i64_2, add_tensor_wide_i64_3,&
        & add_tensor_wide_i64_4, add_tensor_wide_i64_5, add_tensor_wide_i64_6, add_tensor_wide_i64_7
    generic :: add_tensor => add_tensor_wide_i64_1, add_tensor_wide_i64_2, add_tensor_wide_i64_3,&
        & add_tensor_wide_i64_4, add_tensor_wide_i64_5, add_tensor_wide_i64_6, add_tensor_wide_i64_7
    procedure, private, non_overridable :: add_tensor_wide_r32_1, add_tensor_wide_r32_2, add_tensor_wide_r32_3,&
        & add_tensor_wide_r32_4, add_tensor_wide_r32_5, add_tensor_wide_r32_6, add_tensor_wide_r32_7
    generic :: add_tensor => add_tensor_wide_r32_1, add_tensor_wide_r32_2, add_tensor_wide_r32_3,&
        & add_tensor_wide_r32_4, add_tensor_wide_r32_5, add_tensor_wide_r32_6, add_tensor_wide_r32_7
    procedure, private, non_overridable :: add_tensor_wide_r64_1, add_tensor_wide_r64_2, add_tensor_wide_r64_3,&
        & add_tensor_wide_r64_4, add_tensor_wide_r64_5, add_tensor_wide_r64_6, add_tensor_wide_r64_7
    generic :: add_tensor => add_tensor_wide_r64_1, add_tensor_wide_r64_2, add_tensor_wide_r64_3,&
        & add_tensor_wide_r64_4, add_tensor_wide_r64_5, add_tensor_wide_r64_6, add_tensor_wide_r64_7
    procedure, private, non_overridable :: add_tensor_wide_c32_1, add_tensor_wide_c32_2, add_tensor_wide_c32_3,&
        & add_tensor_wide_c32_4, add_tensor_wide_c32_5, add_tensor_wide_c32_6, add_tensor_wide_c32_7
    generic :: add_tensor => add_tensor_wide_c32_1, add_tensor_wide_c32_2, add_tensor_wide_c32_3,&
        & add_tensor_wide_c32_4, add_tensor_wide_c32_5, add_tensor_wide_c32_6, add_tensor_wide_c32_7
    procedure, private, non_overridable :: add_tensor_wide_c64_1, add_tensor_wide_c64_2, add_tensor_wide_c64_3,&
        & add_tensor_wide_c64_4, add_tensor_wide_c64_5, add_tensor_wide_c64_6, add_tensor_wide_c64_7
    generic :: add_tensor => add_tensor_wide_c64_1, add_tensor_wide_c64_2, add_tensor_wide_c64_3,&
        & add_tensor_wide_c64_4, add_tensor_wide_c64_5, add_tensor_wide_c64_6, add_tensor_wide_c64_7
#ifdef __flang__
    procedure, private, non_overridable :: add_tensor_wide_r16_1, add_tensor_wide_r16_2, add_tensor_wide_r16_3,&
        & add_tensor_wide_r16_4, add_tensor_wide_r16_5, add_tensor_wide_r16_6, add_tensor_wide_r16_7
    generic :: add_tensor => add_tensor_wide_r16_1, add_tensor_wide_r16_2, add_tensor_wide_r16_3,&
        & add_tensor_wide_r16_4, add_tensor_wide_r16_5, add_tensor_wide_r16_6, add_tensor_wide_r16_7
#endif
#ifdef __flang__
    procedure, private, non_overridable :: add_tensor_wide_b16_1, add_tensor_wide_b16_2, add_tensor_wide_b16_3,&
        & add_tensor_wide_b16_4, add_tensor_wide_b16_5, add_tensor_wide_b16_6, add_tensor_wide_b16_7
    generic :: add_tensor => add_tensor_wide_b16_1, add_tensor_wide_b16_2, add_tensor_wide_b16_3,&
        & add_tensor_wide_b16_4, add_tensor_wide_b16_5, add_tensor_wide_b16_6, add_tensor_wide_b16_7
#endif
    procedure, private, non_overridable :: add_tensor_wide_l_1, add_tensor_wide_l_2, add_tensor_wide_l_3,&
        & add_tensor_wide_l_4, add_tensor_wide_l_5, add_tensor_wide_l_6, add_tensor_wide_l_7
    generic :: add_tensor => add_tensor_wide_l_1, add_tensor_wide_l_2, add_tensor_wide_l_3, add_tensor_wide_l_4,&
        & add_tensor_wide_l_5, add_tensor_wide_l_6, add_tensor_wide_l_7
    procedure, private, non_overridable :: add_tensor_wide_lc_1, add_tensor_wide_lc_2, add_tensor_wide_lc_3,&
        & add_tensor_wide_lc_4, add_tensor_wide_lc_5, add_tensor_wide_lc_6, add_tensor_wide_lc_7
    generic :: add_tensor => add_tensor_wide_lc_1, add_tensor_wide_lc_2, add_tensor_wide_lc_3, add_tensor_wide_lc_4,&
        & add_tensor_wide_lc_5, add_tensor_wide_lc_6, add_tensor_wide_lc_7
  end type builder
contains
  subroutine add_member(dataset, name, place, dtype, row_offsets, level_sizes, stat, errmsg)
    integer(int64), intent(in) :: dataset
    character(*), intent(in) :: name
    type(located), intent(in), target :: place
    integer, intent(in), optional :: dtype
    class(*), intent(in), optional :: row_offsets(:)
    integer, intent(in), optional :: level_sizes(:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(c_int64_t), allocatable, target :: offsets(:)
    integer, allocatable :: sizes(:)
    type(c_text), allocatable :: levels(:)
    integer(c_int32_t) :: stored
    integer :: level
    if (present(row_offsets)) then
      if (.not. to_integers(row_offsets, offsets, stat, errmsg)) return
      sizes = [size(offsets)]
    else
      allocate (offsets(0), sizes(0))
    end if
    if (present(level_sizes)) sizes = level_sizes
    if (any(sizes < 1) .or. sum(sizes) /= size(offsets)) then
      call refuse("row_offsets must hold levels of the sizes in level_sizes, none of them empty", stat, errmsg)
      return
    end if
    allocate (levels(size(sizes)))
    do level = 1, size(sizes)
      levels(level) = c_text(c_loc(offsets(sum(sizes(:level - 1)) + 1)), int(sizes(level), c_size_t))
    end do
    stored = 0
    if (present(dtype)) stored = int(dtype, c_int32_t)
    if (succeeded(c_dataset_add_array(dataset, name, trimmed(name), array_of(place), stored, levels, &
      size(levels, kind=c_size_t)), stat, errmsg)) return
  end subroutine add_member
  subroutine add_tensor_i8_0(self, name, array, dtype, row_offsets, level_sizes, stat, errmsg)
    class(builder), intent(in) :: self
    character(*), intent(in) :: name
    integer(int8), intent(in), target :: array
    integer, intent(in), optional :: dtype, level_sizes(:)
    integer(int32), intent(in), optional :: row_offsets(:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call add_member(self%id, name, locate(array, TW_INT8), dtype, row_offsets, level_sizes, stat, errmsg)
  end subroutine add_tensor_i8_0
  subroutine add_tensor_i8_1(self, name, array, dtype, row_offsets, level_sizes, stat, errmsg)
    class(builder), intent(in) :: self
    character(*), intent(in) :: name
    integer(int8), intent(in), target :: array(:)
    integer, intent(in), optional :: dtype, level_sizes(:)
    integer(int32), intent(in), optional :: row_offsets(:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call add_member(self%id, name, locate(array, TW_INT8), dtype, row_offsets, level_sizes, stat, errmsg)
  end subroutine add_tensor_i8_1
  subroutine add_tensor_i8_2(self, name, array, dtype, row_offsets, level_sizes, stat, errmsg)
    class(builder), intent(in) :: self
    character(*), intent(in) :: name
    integer(int8), intent(in), target :: array(:,:)
    integer, intent(in), optional :: dtype, level_sizes(:)
    integer(int32), intent(in), optional :: row_offsets(:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call add_member(self%id, name, locate(array, TW_INT8), dtype, row_offsets, level_sizes, stat, errmsg)
  end subroutine add_tensor_i8_2
  subroutine add_tensor_i8_3(self, name, array, dtype, row_offsets, level_sizes, stat, errmsg)
    class(builder), intent(in) :: self
    character(*), intent(in) :: name
    integer(int8), intent(in), target :: array(:,:,:)
    integer, intent(in), optional :: dtype, level_sizes(:)
    integer(int32), intent(in), optional :: row_offsets(:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call add_member(self%id, name, locate(array, TW_INT8), dtype, row_offsets, level_sizes, stat, errmsg)
  end subroutine add_tensor_i8_3
  subroutine add_tensor_i8_4(self, name, array, dtype, row_offsets, level_sizes, stat, errmsg)
    class(builder), intent(in) :: self
    character(*), intent(in) :: name
    integer(int8), intent(in), target :: array(:,:,:,:)
    integer, intent(in), optional :: dtype, level_sizes(:)
    integer(int32), intent(in), optional :: row_offsets(:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call add_member(self%id, name, locate(array, TW_INT8), dtype, row_offsets, level_sizes, stat, errmsg)
  end subroutine add_tensor_i8_4
  subroutine add_tensor_i8_5(self, name, array, dtype, row_offsets, level_sizes, stat, errmsg)
    class(builder), intent(in) :: self
    character(*), intent(in) :: name
    integer(int8), intent(in), target :: array(:,:,:,:,:)
    integer, intent(in), optional :: dtype, level_sizes(:)
    integer(int32), intent(in), optional :: row_offsets(:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call add_member(self%id, name, locate(array, TW_INT8), dtype, row_offsets, level_sizes, stat, errmsg)
  end subroutine add_tensor_i8_5
  subroutine add_tensor_i8_6(self, name, array, dtype, row_offsets, level_sizes, stat, errmsg)
    class(builder), intent(in) :: self
    character(*), intent(in) :: name
    integer(int8), intent(in), target :: array(:,:,:,:,:,:)
    integer, intent(in), optional :: dtype, level_sizes(:)
    integer(int32), intent(in), optional :: row_offsets(:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call add_member(self%id, name, locate(array, TW_INT8), dtype, row_offsets, level_sizes, stat, errmsg)
  end subroutine add_tensor_i8_6
  subroutine add_tensor_i8_7(self, name, array, dtype, row_offsets, level_sizes, stat, errmsg)
    class(builder), intent(in) :: self
    character(*), intent(in) :: name
    integer(int8), intent(in), target :: array(:,:,:,:,:,:,:)
    integer, intent(in), optional :: dtype, level_sizes(:)
    integer(int32), intent(in), optional :: row_offsets(:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call add_member(self%id, name, locate(array, TW_INT8), dtype, row_offsets, level_sizes, stat, errmsg)
  end subroutine add_tensor_i8_7
  subroutine add_tensor_i16_0(self, name, array, dtype, row_offsets, level_sizes, stat, errmsg)
    class(builder), intent(in) :: self
    character(*), intent(in) :: name
    integer(int16), intent(in), target :: array
    integer, intent(in), optional :: dtype, level_sizes(:)
    integer(int32), intent(in), optional :: row_offsets(:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call add_member(self%id, name, locate(array, TW_INT16), dtype, row_offsets, level_sizes, stat, errmsg)
  end subroutine add_tensor_i16_0
  subroutine add_tensor_i16_1(self, name, array, dtype, row_offsets, level_sizes, stat, errmsg)
    class(builder), intent(in) :: self
    character(*), intent(in) :: name
    integer(int16), intent(in), target :: array(:)
    integer, intent(in), optional :: dtype, level_sizes(:)
    integer(int32), intent(in), optional :: row_offsets(:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call add_member(self%id, name, locate(array, TW_INT16), dtype, row_offsets, level_sizes, stat, errmsg)
  end subroutine add_tensor_i16_1
  subroutine add_tensor_i16_2(self, name, array, dtype, row_offsets, level_sizes, stat, errmsg)
    class(builder), intent(in) :: self
    character(*), intent(in) :: name
    integer(int16), intent(in), target :: array(:,:)
    integer, intent(in), optional :: dtype, level_sizes(:)
    integer(int32), intent(in), optional :: row_offsets(:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call add_member(self%id, name, locate(array, TW_INT16), dtype, row_offsets, level_sizes, stat, errmsg)
  end subroutine add_tensor_i16_2
  subroutine add_tensor_i16_3(self, name, array, dtype, row_offsets, level_sizes, stat, errmsg)
    class(builder), intent(in) :: self
    character(*), intent(in) :: name
    integer(int16), intent(in), target :: array(:,:,:)
    integer, intent(in), optional :: dtype, level_sizes(:)
    integer(int32), intent(in), optional :: row_offsets(:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call add_member(self%id, name, locate(array, TW_INT16), dtype, row_offsets, level_sizes, stat, errmsg)
  end subroutine add_tensor_i16_3
  subroutine add_tensor_i16_4(self, name, array, dtype, row_offsets, level_sizes, stat, errmsg)
    class(builder), intent(in) :: self
    character(*), intent(in) :: name
    integer(int16), intent(in), target :: array(:,:,:,:)
    integer, intent(in), optional :: dtype, level_sizes(:)
    integer(int32), intent(in), optional :: row_offsets(:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call add_member(self%id, name, locate(array, TW_INT16), dtype, row_offsets, level_sizes, stat, errmsg)
  end subroutine add_tensor_i16_4
  subroutine add_tensor_i16_5(self, name, array, dtype, row_offsets, level_sizes, stat, errmsg)
    class(builder), intent(in) :: self
    character(*), intent(in) :: name
    integer(int16), intent(in), target :: array(:,:,:,:,:)
    integer, intent(in), optional :: dtype, level_sizes(:)
    integer(int32), intent(in), optional :: row_offsets(:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call add_member(self%id, name, locate(array, TW_INT16), dtype, row_offsets, level_sizes, stat, errmsg)
  end subroutine add_tensor_i16_5
  subroutine add_tensor_i16_6(self, name, array, dtype, row_offsets, level_sizes, stat, errmsg)
    class(builder), intent(in) :: self
    character(*), intent(in) :: name
    integer(int16), intent(in), target :: array(:,:,:,:,:,:)
    integer, intent(in), optional :: dtype, level_sizes(:)
    integer(int32), intent(in), optional :: row_offsets(:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call add_member(self%id, name, locate(array, TW_INT16), dtype, row_offsets, level_sizes, stat, errmsg)
  end subroutine add_tensor_i16_6
  subroutine add_tensor_i16_7(self, name, array, dtype, row_offsets, level_sizes, stat, errmsg)
    class(builder), intent(in) :: self
    character(*), intent(in) :: name
    integer(int16), intent(in), target :: array(:,:,:,:,:,:,:)
    integer, intent(in), optional :: dtype, level_sizes(:)
    integer(int32), intent(in), optional :: row_offsets(:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call add_member(self%id, name, locate(array, TW_INT16), dtype, row_offsets, level_sizes, stat, errmsg)
  end subroutine add_tensor_i16_7
  subroutine add_tensor_i32_0(self, name, array, dtype, row_offsets, level_sizes, stat, errmsg)
    class(builder), intent(in) :: self
    character(*), intent(in) :: name
    integer(int32), intent(in), target :: array
    integer, intent(in), optional :: dtype, level_sizes(:)
    integer(int32), intent(in), optional :: row_offsets(:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call add_member(self%id, name, locate(array, TW_INT32), dtype, row_offsets, level_sizes, stat, errmsg)
  end subroutine add_tensor_i32_0
  subroutine add_tensor_i32_1(self, name, array, dtype, row_offsets, level_sizes, stat, errmsg)
    class(builder), intent(in) :: self
    character(*), intent(in) :: name
    integer(int32), intent(in), target :: array(:)
    integer, intent(in), optional :: dtype, level_sizes(:)
    integer(int32), intent(in), optional :: row_offsets(:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call add_member(self%id, name, locate(array, TW_INT32), dtype, row_offsets, level_sizes, stat, errmsg)
  end subroutine add_tensor_i32_1
  subroutine add_tensor_i32_2(self, name, array, dtype, row_offsets, level_sizes, stat, errmsg)
    class(builder), intent(in) :: self
    character(*), intent(in) :: name
    integer(int32), intent(in), target :: array(:,:)
    integer, intent(in), optional :: dtype, level_sizes(:)
    integer(int32), intent(in), optional :: row_offsets(:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call add_member(self%id, name, locate(array, TW_INT32), dtype, row_offsets, level_sizes, stat, errmsg)
  end subroutine add_tensor_i32_2
  subroutine add_tensor_i32_3(self, name, array, dtype, row_offsets, level_sizes, stat, errmsg)
    class(builder), intent(in) :: self
    character(*), intent(in) :: name
    integer(int32), intent(in), target :: array(:,:,:)
    integer, intent(in), optional :: dtype, level_sizes(:)
    integer(int32), intent(in), optional :: row_offsets(:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call add_member(self%id, name, locate(array, TW_INT32), dtype, row_offsets, level_sizes, stat, errmsg)
  end subroutine add_tensor_i32_3
  subroutine add_tensor_i32_4(self, name, array, dtype, row_offsets, level_sizes, stat, errmsg)
    class(builder), intent(in) :: self
    character(*), intent(in) :: name
    integer(int32), intent(in), target :: array(:,:,:,:)
    integer, intent(in), optional :: dtype, level_sizes(:)
    integer(int32), intent(in), optional :: row_offsets(:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call add_member(self%id, name, locate(array, TW_INT32), dtype, row_offsets, level_sizes, stat, errmsg)
  end subroutine add_tensor_i32_4
  subroutine add_tensor_i32_5(self, name, array, dtype, row_offsets, level_sizes, stat, errmsg)
    class(builder), intent(in) :: self
    character(*), intent(in) :: name
    integer(int32), intent(in), target :: array(:,:,:,:,:)
    integer, intent(in), optional :: dtype, level_sizes(:)
    integer(int32), intent(in), optional :: row_offsets(:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call add_member(self%id, name, locate(array, TW_INT32), dtype, row_offsets, level_sizes, stat, errmsg)
  end subroutine add_tensor_i32_5
  subroutine add_tensor_i32_6(self, name, array, dtype, row_offsets, level_sizes, stat, errmsg)
    class(builder), intent(in) :: self
    character(*), intent(in) :: name
    integer(int32), intent(in), target :: array(:,:,:,:,:,:)
    integer, intent(in), optional :: dtype, level_sizes(:)
    integer(int32), intent(in), optional :: row_offsets(:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call add_member(self%id, name, locate(array, TW_INT32), dtype, row_offsets, level_sizes, stat, errmsg)
  end subroutine add_tensor_i32_6
  subroutine add_tensor_i32_7(self, name, array, dtype, row_offsets, level_sizes, stat, errmsg)
    class(builder), intent(in) :: self
    character(*), intent(in) :: name
    integer(int32), intent(in), target :: array(:,:,:,:,:,:,:)
    integer, intent(in), optional :: dtype, level_sizes(:)
    integer(int32), intent(in), optional :: row_offsets(:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call add_member(self%id, name, locate(array, TW_INT32), dtype, row_offsets, level_sizes, stat, errmsg)
  end subroutine add_tensor_i32_7
  subroutine add_tensor_i64_0(self, name, array, dtype, row_offsets, level_sizes, stat, errmsg)
    class(builder), intent(in) :: self
    character(*), intent(in) :: name
    integer(int64), intent(in), target :: array
    integer, intent(in), optional :: dtype, level_sizes(:)
    integer(int32), intent(in), optional :: row_offsets(:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call add_member(self%id, name, locate(array, TW_INT64), dtype, row_offsets, level_sizes, stat, errmsg)
  end subroutine add_tensor_i64_0
  subroutine add_tensor_i64_1(self, name, array, dtype, row_offsets, level_sizes, stat, errmsg)
    class(builder), intent(in) :: self
    character(*), intent(in) :: name
    integer(int64), intent(in), target :: array(:)
    integer, intent(in), optional :: dtype, level_sizes(:)
    integer(int32), intent(in), optional :: row_offsets(:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call add_member(self%id, name, locate(array, TW_INT64), dtype, row_offsets, level_sizes, stat, errmsg)
  end subroutine add_tensor_i64_1
  subroutine add_tensor_i64_2(self, name, array, dtype, row_offsets, level_sizes, stat, errmsg)
    class(builder), intent(in) :: self
    character(*), intent(in) :: name
    integer(int64), intent(in), target :: array(:,:)
    integer, intent(in), optional :: dtype, level_sizes(:)
    integer(int32), intent(in), optional :: row_offsets(:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call add_member(self%id, name, locate(array, TW_INT64), dtype, row_offsets, level_sizes, stat, errmsg)
  end subroutine add_tensor_i64_2
  subroutine add_tensor_i64_3(self, name, array, dtype, row_offsets, level_sizes, stat, errmsg)
    class(builder), intent(in) :: self
    character(*), intent(in) :: name
    integer(int64), intent(in), target :: array(:,:,:)
    integer, intent(in), optional :: dtype, level_sizes(:)
    integer(int32), intent(in), optional :: row_offsets(:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call add_member(self%id, name, locate(array, TW_INT64), dtype, row_offsets, level_sizes, stat, errmsg)
  end subroutine add_tensor_i64_3
  subroutine add_tensor_i64_4(self, name, array, dtype, row_offsets, level_sizes, stat, errmsg)
    class(builder), intent(in) :: self
    character(*), intent(in) :: name
    integer(int64), intent(in), target :: array(:,:,:,:)
    integer, intent(in), optional :: dtype, level_sizes(:)
    integer(int32), intent(in), optional :: row_offsets(:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call add_member(self%id, name, locate(array, TW_INT64), dtype, row_offsets, level_sizes, stat, errmsg)
  end subroutine add_tensor_i64_4
  subroutine add_tensor_i64_5(self, name, array, dtype, row_offsets, level_sizes, stat, errmsg)
    class(builder), intent(in) :: self
    character(*), intent(in) :: name
    integer(int64), intent(in), target :: array(:,:,:,:,:)
    integer, intent(in), optional :: dtype, level_sizes(:)
    integer(int32), intent(in), optional :: row_offsets(:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call add_member(self%id, name, locate(array, TW_INT64), dtype, row_offsets, level_sizes, stat, errmsg)
  end subroutine add_tensor_i64_5
  subroutine add_tensor_i64_6(self, name, array, dtype, row_offsets, level_sizes, stat, errmsg)
    class(builder), intent(in) :: self
    character(*), intent(in) :: name
    integer(int64), intent(in), target :: array(:,:,:,:,:,:)
    integer, intent(in), optional :: dtype, level_sizes(:)
    integer(int32), intent(in), optional :: row_offsets(:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call add_member(self%id, name, locate(array, TW_INT64), dtype, row_offsets, level_sizes, stat, errmsg)
  end subroutine add_tensor_i64_6
  subroutine add_tensor_i64_7(self, name, array, dtype, row_offsets, level_sizes, stat, errmsg)
    class(builder), intent(in) :: self
    character(*), intent(in) :: name
    integer(int64), intent(in), target :: array(:,:,:,:,:,:,:)
    integer, intent(in), optional :: dtype, level_sizes(:)
    integer(int32), intent(in), optional :: row_offsets(:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call add_member(self%id, name, locate(array, TW_INT64), dtype, row_offsets, level_sizes, stat, errmsg)
  end subroutine add_tensor_i64_7
  subroutine add_tensor_r32_0(self, name, array, dtype, row_offsets, level_sizes, stat, errmsg)
    class(builder), intent(in) :: self
    character(*), intent(in) :: name
    real(real32), intent(in), target :: array
    integer, intent(in), optional :: dtype, level_sizes(:)
    integer(int32), intent(in), optional :: row_offsets(:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call add_member(self%id, name, locate(array, TW_FLOAT32), dtype, row_offsets, level_sizes, stat, errmsg)
  end subroutine add_tensor_r32_0
  subroutine add_tensor_r32_1(self, name, array, dtype, row_offsets, level_sizes, stat, errmsg)
    class(builder), intent(in) :: self
    character(*), intent(in) :: name
    real(real32), intent(in), target :: array(:)
    integer, intent(in), optional :: dtype, level_sizes(:)
    integer(int32), intent(in), optional :: row_offsets(:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call add_member(self%id, name, locate(array, TW_FLOAT32), dtype, row_offsets, level_sizes, stat, errmsg)
  end subroutine add_tensor_r32_1
  subroutine add_tensor_r32_2(self, name, array, dtype, row_offsets, level_sizes, stat, errmsg)
    class(builder), intent(in) :: self
    character(*), intent(in) :: name
    real(real32), intent(in), target :: array(:,:)
    integer, intent(in), optional :: dtype, level_sizes(:)
    integer(int32), intent(in), optional :: row_offsets(:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call add_member(self%id, name, locate(array, TW_FLOAT32), dtype, row_offsets, level_sizes, stat, errmsg)
  end subroutine add_tensor_r32_2
  subroutine add_tensor_r32_3(self, name, array, dtype, row_offsets, level_sizes, stat, errmsg)
    class(builder), intent(in) :: self
    character(*), intent(in) :: name
    real(real32), intent(in), target :: array(:,:,:)
    integer, intent(in), optional :: dtype, level_sizes(:)
    integer(int32), intent(in), optional :: row_offsets(:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call add_member(self%id, name, locate(array, TW_FLOAT32), dtype, row_offsets, level_sizes, stat, errmsg)
  end subroutine add_tensor_r32_3
  subroutine add_tensor_r32_4(self, name, array, dtype, row_offsets, level_sizes, stat, errmsg)
    class(builder), intent(in) :: self
    character(*), intent(in) :: name
    real(real32), intent(in), target :: array(:,:,:,:)
    integer, intent(in), optional :: dtype, level_sizes(:)
    integer(int32), intent(in), optional :: row_offsets(:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call add_member(self%id, name, locate(array, TW_FLOAT32), dtype, row_offsets, level_sizes, stat, errmsg)
  end subroutine add_tensor_r32_4
  subroutine add_tensor_r32_5(self, name, array, dtype, row_offsets, level_sizes, stat, errmsg)
    class(builder), intent(in) :: self
    character(*), intent(in) :: name
    real(real32), intent(in), target :: array(:,:,:,:,:)
    integer, intent(in), optional :: dtype, level_sizes(:)
    integer(int32), intent(in), optional :: row_offsets(:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call add_member(self%id, name, locate(array, TW_FLOAT32), dtype, row_offsets, level_sizes, stat, errmsg)
  end subroutine add_tensor_r32_5
  subroutine add_tensor_r32_6(self, name, array, dtype, row_offsets, level_sizes, stat, errmsg)
    class(builder), intent(in) :: self
    character(*), intent(in) :: name
    real(real32), intent(in), target :: array(:,:,:,:,:,:)
    integer, intent(in), optional :: dtype, level_sizes(:)
    integer(int32), intent(in), optional :: row_offsets(:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call add_member(self%id, name, locate(array, TW_FLOAT32), dtype, row_offsets, level_sizes, stat, errmsg)
  end subroutine add_tensor_r32_6
  subroutine add_tensor_r32_7(self, name, array, dtype, row_offsets, level_sizes, stat, errmsg)
    class(builder), intent(in) :: self
    character(*), intent(in) :: name
    real(real32), intent(in), target :: array(:,:,:,:,:,:,:)
    integer, intent(in), optional :: dtype, level_sizes(:)
    integer(int32), intent(in), optional :: row_offsets(:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call add_member(self%id, name, locate(array, TW_FLOAT32), dtype, row_offsets, level_sizes, stat, errmsg)
  end subroutine add_tensor_r32_7
  subroutine add_tensor_r64_0(self, name, array, dtype, row_offsets, level_sizes, stat, errmsg)
    class(builder), intent(in) :: self
    character(*), intent(in) :: name
    real(real64), intent(in), target :: array
    integer, intent(in), optional :: dtype, level_sizes(:)
    integer(int32), intent(in), optional :: row_offsets(:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call add_member(self%id, name, locate(array, TW_FLOAT64), dtype, row_offsets, level_sizes, stat, errmsg)
  end subroutine add_tensor_r64_0
  subroutine add_tensor_r64_1(self, name, array, dtype, row_offsets, level_sizes, stat, errmsg)
    class(builder), intent(in) :: self
    character(*), intent(in) :: name
    real(real64), intent(in), target :: array(:)
    integer, intent(in), optional :: dtype, level_sizes(:)
    integer(int32), intent(in), optional :: row_offsets(:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call add_member(self%id, name, locate(array, TW_FLOAT64), dtype, row_offsets, level_sizes, stat, errmsg)
  end subroutine add_tensor_r64_1
  subroutine add_tensor_r64_2(self, name, array, dtype, row_offsets, level_sizes, stat, errmsg)
    class(builder), intent(in) :: self
    character(*), intent(in) :: name
    real(real64), intent(in), target :: array(:,:)
    integer, intent(in), optional :: dtype, level_sizes(:)
    integer(int32), intent(in), optional :: row_offsets(:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call add_member(self%id, name, locate(array, TW_FLOAT64), dtype, row_offsets, level_sizes, stat, errmsg)
  end subroutine add_tensor_r64_2
  subroutine add_tensor_r64_3(self, name, array, dtype, row_offsets, level_sizes, stat, errmsg)
    class(builder), intent(in) :: self
    character(*), intent(in) :: name
    real(real64), intent(in), target :: array(:,:,:)
    integer, intent(in), optional :: dtype, level_sizes(:)
    integer(int32), intent(in), optional :: row_offsets(:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call add_member(self%id, name, locate(array, TW_FLOAT64), dtype, row_offsets, level_sizes, stat, errmsg)
  end subroutine add_tensor_r64_3
  subroutine add_tensor_r64_4(self, name, array, dtype, row_offsets, level_sizes, stat, errmsg)
    class(builder), intent(in) :: self
    character(*), intent(in) :: name
    real(real64), intent(in), target :: array(:,:,:,:)
    integer, intent(in), optional :: dtype, level_sizes(:)
    integer(int32), intent(in), optional :: row_offsets(:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call add_member(self%id, name, locate(array, TW_FLOAT64), dtype, row_offsets, level_sizes, stat, errmsg)
  end subroutine add_tensor_r64_4
  subroutine add_tensor_r64_5(self, name, array, dtype, row_offsets, level_sizes, stat, errmsg)
    class(builder), intent(in) :: self
    character(*), intent(in) :: name
    real(real64), intent(in), target :: array(:,:,:,:,:)
    integer, intent(in), optional :: dtype, level_sizes(:)
    integer(int32), intent(in), optional :: row_offsets(:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call add_member(self%id, name, locate(array, TW_FLOAT64), dtype, row_offsets, level_sizes, stat, errmsg)
  end subroutine add_tensor_r64_5
  subroutine add_tensor_r64_6(self, name, array, dtype, row_offsets, level_sizes, stat, errmsg)
    class(builder), intent(in) :: self
    character(*), intent(in) :: name
    real(real64), intent(in), target :: array(:,:,:,:,:,:)
    integer, intent(in), optional :: dtype, level_sizes(:)
    integer(int32), intent(in), optional :: row_offsets(:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call add_member(self%id, name, locate(array, TW_FLOAT64), dtype, row_offsets, level_sizes, stat, errmsg)
  end subroutine add_tensor_r64_6
  subroutine add_tensor_r64_7(self, name, array, dtype, row_offsets, level_sizes, stat, errmsg)
    class(builder), intent(in) :: self
    character(*), intent(in) :: name
    real(real64), intent(in), target :: array(:,:,:,:,:,:,:)
    integer, intent(in), optional :: dtype, level_sizes(:)
    integer(int32), intent(in), optional :: row_offsets(:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call add_member(self%id, name, locate(array, TW_FLOAT64), dtype, row_offsets, level_sizes, stat, errmsg)
  end subroutine add_tensor_r64_7
  subroutine add_tensor_c32_0(self, name, array, dtype, row_offsets, level_sizes, stat, errmsg)
    class(builder), intent(in) :: self
    character(*), intent(in) :: name
    complex(real32), intent(in), target :: array
    integer, intent(in), optional :: dtype, level_sizes(:)
    integer(int32), intent(in), optional :: row_offsets(:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call add_member(self%id, name, locate(array, TW_COMPLEX64), dtype, row_offsets, level_sizes, stat, errmsg)
  end subroutine add_tensor_c32_0
  subroutine add_tensor_c32_1(self, name, array, dtype, row_offsets, level_sizes, stat, errmsg)
    class(builder), intent(in) :: self
    character(*), intent(in) :: name
    complex(real32), intent(in), target :: array(:)
    integer, intent(in), optional :: dtype, level_sizes(:)
    integer(int32), intent(in), optional :: row_offsets(:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call add_member(self%id, name, locate(array, TW_COMPLEX64), dtype, row_offsets, level_sizes, stat, errmsg)
  end subroutine add_tensor_c32_1
  subroutine add_tensor_c32_2(self, name, array, dtype, row_offsets, level_sizes, stat, errmsg)
    class(builder), intent(in) :: self
    character(*), intent(in) :: name
    complex(real32), intent(in), target :: array(:,:)
    integer, intent(in), optional :: dtype, level_sizes(:)
    integer(int32), intent(in), optional :: row_offsets(:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call add_member(self%id, name, locate(array, TW_COMPLEX64), dtype, row_offsets, level_sizes, stat, errmsg)
  end subroutine add_tensor_c32_2
  subroutine add_tensor_c32_3(self, name, array, dtype, row_offsets, level_sizes, stat, errmsg)
    class(builder), intent(in) :: self
    character(*), intent(in) :: name
    complex(real32), intent(in), target :: array(:,:,:)
    integer, intent(in), optional :: dtype, level_sizes(:)
    integer(int32), intent(in), optional :: row_offsets(:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call add_member(self%id, name, locate(array, TW_COMPLEX64), dtype, row_offsets, level_sizes, stat, errmsg)
  end subroutine add_tensor_c32_3
  subroutine add_tensor_c32_4(self, name, array, dtype, row_offsets, level_sizes, stat, errmsg)
    class(builder), intent(in) :: self
    character(*), intent(in) :: name
    complex(real32), intent(in), target :: array(:,:,:,:)
    integer, intent(in), optional :: dtype, level_sizes(:)
    integer(int32), intent(in), optional :: row_offsets(:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call add_member(self%id, name, locate(array, TW_COMPLEX64), dtype, row_offsets, level_sizes, stat, errmsg)
  end subroutine add_tensor_c32_4
  subroutine add_tensor_c32_5(self, name, array, dtype, row_offsets, level_sizes, stat, errmsg)
    class(builder), intent(in) :: self
    character(*), intent(in) :: name
    complex(real32), intent(in), target :: array(:,:,:,:,:)
    integer, intent(in), optional :: dtype, level_sizes(:)
    integer(int32), intent(in), optional :: row_offsets(:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call add_member(self%id, name, locate(array, TW_COMPLEX64), dtype, row_offsets, level_sizes, stat, errmsg)
  end subroutine add_tensor_c32_5
  subroutine add_tensor_c32_6(self, name, array, dtype, row_offsets, level_sizes, stat, errmsg)
    class(builder), intent(in) :: self
    character(*), intent(in) :: name
    complex(real32), intent(in), target :: array(:,:,:,:,:,:)
    integer, intent(in), optional :: dtype, level_sizes(:)
    integer(int32), intent(in), optional :: row_offsets(:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call add_member(self%id, name, locate(array, TW_COMPLEX64), dtype, row_offsets, level_sizes, stat, errmsg)
  end subroutine add_tensor_c32_6
  subroutine add_tensor_c32_7(self, name, array, dtype, row_offsets, level_sizes, stat, errmsg)
    class(builder), intent(in) :: self
    character(*), intent(in) :: name
    complex(real32), intent(in), target :: array(:,:,:,:,:,:,:)
    integer, intent(in), optional :: dtype, level_sizes(:)
    integer(int32), intent(in), optional :: row_offsets(:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call add_member(self%id, name, locate(array, TW_COMPLEX64), dtype, row_offsets, level_sizes, stat, errmsg)
  end subroutine add_tensor_c32_7
  subroutine add_tensor_c64_0(self, name, array, dtype, row_offsets, level_sizes, stat, errmsg)
    class(builder), intent(in) :: self
    character(*), intent(in) :: name
    complex(real64), intent(in), target :: array
    integer, intent(in), optional :: dtype, level_sizes(:)
    integer(int32), intent(in), optional :: row_offsets(:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call add_member(self%id, name, locate(array, TW_COMPLEX128), dtype, row_offsets, level_sizes, stat, errmsg)
  end subroutine add_tensor_c64_0
  subroutine add_tensor_c64_1(self, name, array, dtype, row_offsets, level_sizes, stat, errmsg)
    class(builder), intent(in) :: self
    character(*), intent(in) :: name
    complex(real64), intent(in), target :: array(:)
    integer, intent(in), optional :: dtype, level_sizes(:)
    integer(int32), intent(in), optional :: row_offsets(:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call add_member(self%id, name, locate(array, TW_COMPLEX128), dtype, row_offsets, level_sizes, stat, errmsg)
  end subroutine add_tensor_c64_1
  subroutine add_tensor_c64_2(self, name, array, dtype, row_offsets, level_sizes, stat, errmsg)
    class(builder), intent(in) :: self
    character(*), intent(in) :: name
    complex(real64), intent(in), target :: array(:,:)
    integer, intent(in), optional :: dtype, level_sizes(:)
    integer(int32), intent(in), optional :: row_offsets(:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call add_member(self%id, name, locate(array, TW_COMPLEX128), dtype, row_offsets, level_sizes, stat, errmsg)
  end subroutine add_tensor_c64_2
  subroutine add_tensor_c64_3(self, name, array, dtype, row_offsets, level_sizes, stat, errmsg)
    class(builder), intent(in) :: self
    character(*), intent(in) :: name
    complex(real64), intent(in), target :: array(:,:,:)
    integer, intent(in), optional :: dtype, level_sizes(:)
    integer(int32), intent(in), optional :: row_offsets(:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call add_member(self%id, name, locate(array, TW_COMPLEX128), dtype, row_offsets, level_sizes, stat, errmsg)
  end subroutine add_tensor_c64_3
  subroutine add_tensor_c64_4(self, name, array, dtype, row_offsets, level_sizes, stat, errmsg)
    class(builder), intent(in) :: self
    character(*), intent(in) :: name
    complex(real64), intent(in), target :: array(:,:,:,:)
    integer, intent(in), optional :: dtype, level_sizes(:)
    integer(int32), intent(in), optional :: row_offsets(:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call add_member(self%id, name, locate(array, TW_COMPLEX128), dtype, row_offsets, level_sizes, stat, errmsg)
  end subroutine add_tensor_c64_4
  subroutine add_tensor_c64_5(self, name, array, dtype, row_offsets, level_sizes, stat, errmsg)
    class(builder), intent(in) :: self
    character(*), intent(in) :: name
    complex(real64), intent(in), target :: array(:,:,:,:,:)
    integer, intent(in), optional :: dtype, level_sizes(:)
    integer(int32), intent(in), optional :: row_offsets(:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call add_member(self%id, name, locate(array, TW_COMPLEX128), dtype, row_offsets, level_sizes, stat, errmsg)
  end subroutine add_tensor_c64_5
  subroutine add_tensor_c64_6(self, name, array, dtype, row_offsets, level_sizes, stat, errmsg)
    class(builder), intent(in) :: self
    character(*), intent(in) :: name
    complex(real64), intent(in), target :: array(:,:,:,:,:,:)
    integer, intent(in), optional :: dtype, level_sizes(:)
    integer(int32), intent(in), optional :: row_offsets(:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call add_member(self%id, name, locate(array, TW_COMPLEX128), dtype, row_offsets, level_sizes, stat, errmsg)
  end subroutine add_tensor_c64_6
  subroutine add_tensor_c64_7(self, name, array, dtype, row_offsets, level_sizes, stat, errmsg)
    class(builder), intent(in) :: self
    character(*), intent(in) :: name
    complex(real64), intent(in), target :: array(:,:,:,:,:,:,:)
    integer, intent(in), optional :: dtype, level_sizes(:)
    integer(int32), intent(in), optional :: row_offsets(:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call add_member(self%id, name, locate(array, TW_COMPLEX128), dtype, row_offsets, level_sizes, stat, errmsg)
  end subroutine add_tensor_c64_7
#ifdef __flang__
  subroutine add_tensor_r16_0(self, name, array, dtype, row_offsets, level_sizes, stat, errmsg)
    class(builder), intent(in) :: self
    character(*), intent(in) :: name
    real(HALF), intent(in), target :: array
    integer, intent(in), optional :: dtype, level_sizes(:)
    integer(int32), intent(in), optional :: row_offsets(:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call add_member(self%id, name, locate(array, TW_FLOAT16), dtype, row_offsets, level_sizes, stat, errmsg)
  end subroutine add_tensor_r16_0
  subroutine add_tensor_r16_1(self, name, array, dtype, row_offsets, level_sizes, stat, errmsg)
    class(builder), intent(in) :: self
    character(*), intent(in) :: name
    real(HALF), intent(in), target :: array(:)
    integer, intent(in), optional :: dtype, level_sizes(:)
    integer(int32), intent(in), optional :: row_offsets(:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call add_member(self%id, name, locate(array, TW_FLOAT16), dtype, row_offsets, level_sizes, stat, errmsg)
  end subroutine add_tensor_r16_1
  subroutine add_tensor_r16_2(self, name, array, dtype, row_offsets, level_sizes, stat, errmsg)
    class(builder), intent(in) :: self
    character(*), intent(in) :: name
    real(HALF), intent(in), target :: array(:,:)
    integer, intent(in), optional :: dtype, level_sizes(:)
    integer(int32), intent(in), optional :: row_offsets(:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call add_member(self%id, name, locate(array, TW_FLOAT16), dtype, row_offsets, level_sizes, stat, errmsg)
  end subroutine add_tensor_r16_2
  subroutine add_tensor_r16_3(self, name, array, dtype, row_offsets, level_sizes, stat, errmsg)
    class(builder), intent(in) :: self
    character(*), intent(in) :: name
    real(HALF), intent(in), target :: array(:,:,:)
    integer, intent(in), optional :: dtype, level_sizes(:)
    integer(int32), intent(in), optional :: row_offsets(:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call add_member(self%id, name, locate(array, TW_FLOAT16), dtype, row_offsets, level_sizes, stat, errmsg)
  end subroutine add_tensor_r16_3
  subroutine add_tensor_r16_4(self, name, array, dtype, row_offsets, level_sizes, stat, errmsg)
    class(builder), intent(in) :: self
    character(*), intent(in) :: name
    real(HALF), intent(in), target :: array(:,:,:,:)
    integer, intent(in), optional :: dtype, level_sizes(:)
    integer(int32), intent(in), optional :: row_offsets(:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call add_member(self%id, name, locate(array, TW_FLOAT16), dtype, row_offsets, level_sizes, stat, errmsg)
  end subroutine add_tensor_r16_4
  subroutine add_tensor_r16_5(self, name, array, dtype, row_offsets, level_sizes, stat, errmsg)
    class(builder), intent(in) :: self
    character(*), intent(in) :: name
    real(HALF), intent(in), target :: array(:,:,:,:,:)
    integer, intent(in), optional :: dtype, level_sizes(:)
    integer(int32), intent(in), optional :: row_offsets(:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call add_member(self%id, name, locate(array, TW_FLOAT16), dtype, row_offsets, level_sizes, stat, errmsg)
  end subroutine add_tensor_r16_5
  subroutine add_tensor_r16_6(self, name, array, dtype, row_offsets, level_sizes, stat, errmsg)
    class(builder), intent(in) :: self
    character(*), intent(in) :: name
    real(HALF), intent(in), target :: array(:,:,:,:,:,:)
    integer, intent(in), optional :: dtype, level_sizes(:)
    integer(int32), intent(in), optional :: row_offsets(:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call add_member(self%id, name, locate(array, TW_FLOAT16), dtype, row_offsets, level_sizes, stat, errmsg)
  end subroutine add_tensor_r16_6
  subroutine add_tensor_r16_7(self, name, array, dtype, row_offsets, level_sizes, stat, errmsg)
    class(builder), intent(in) :: self
    character(*), intent(in) :: name
    real(HALF), intent(in), target :: array(:,:,:,:,:,:,:)
    integer, intent(in), optional :: dtype, level_sizes(:)
    integer(int32), intent(in), optional :: row_offsets(:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call add_member(self%id, name, locate(array, TW_FLOAT16), dtype, row_offsets, level_sizes, stat, errmsg)
  end subroutine add_tensor_r16_7
#endif
#ifdef __flang__
  subroutine add_tensor_b16_0(self, name, array, dtype, row_offsets, level_sizes, stat, errmsg)
    class(builder), intent(in) :: self
    character(*), intent(in) :: name
    real(BRAIN), intent(in), target :: array
    integer, intent(in), optional :: dtype, level_sizes(:)
    integer(int32), intent(in), optional :: row_offsets(:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call add_member(self%id, name, locate(array, TW_BFLOAT16), dtype, row_offsets, level_sizes, stat, errmsg)
  end subroutine add_tensor_b16_0
  subroutine add_tensor_b16_1(self, name, array, dtype, row_offsets, level_sizes, stat, errmsg)
    class(builder), intent(in) :: self
    character(*), intent(in) :: name
    real(BRAIN), intent(in), target :: array(:)
    integer, intent(in), optional :: dtype, level_sizes(:)
    integer(int32), intent(in), optional :: row_offsets(:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call add_member(self%id, name, locate(array, TW_BFLOAT16), dtype, row_offsets, level_sizes, stat, errmsg)
  end subroutine add_tensor_b16_1
  subroutine add_tensor_b16_2(self, name, array, dtype, row_offsets, level_sizes, stat, errmsg)
    class(builder), intent(in) :: self
    character(*), intent(in) :: name
    real(BRAIN), intent(in), target :: array(:,:)
    integer, intent(in), optional :: dtype, level_sizes(:)
    integer(int32), intent(in), optional :: row_offsets(:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call add_member(self%id, name, locate(array, TW_BFLOAT16), dtype, row_offsets, level_sizes, stat, errmsg)
  end subroutine add_tensor_b16_2
  subroutine add_tensor_b16_3(self, name, array, dtype, row_offsets, level_sizes, stat, errmsg)
    class(builder), intent(in) :: self
    character(*), intent(in) :: name
    real(BRAIN), intent(in), target :: array(:,:,:)
    integer, intent(in), optional :: dtype, level_sizes(:)
    integer(int32), intent(in), optional :: row_offsets(:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call add_member(self%id, name, locate(array, TW_BFLOAT16), dtype, row_offsets, level_sizes, stat, errmsg)
  end subroutine add_tensor_b16_3
  subroutine add_tensor_b16_4(self, name, array, dtype, row_offsets, level_sizes, stat, errmsg)
    class(builder), intent(in) :: self
    character(*), intent(in) :: name
    real(BRAIN), intent(in), target :: array(:,:,:,:)
    integer, intent(in), optional :: dtype, level_sizes(:)
    integer(int32), intent(in), optional :: row_offsets(:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call add_member(self%id, name, locate(array, TW_BFLOAT16), dtype, row_offsets, level_sizes, stat, errmsg)
  end subroutine add_tensor_b16_4
  subroutine add_tensor_b16_5(self, name, array, dtype, row_offsets, level_sizes, stat, errmsg)
    class(builder), intent(in) :: self
    character(*), intent(in) :: name
    real(BRAIN), intent(in), target :: array(:,:,:,:,:)
    integer, intent(in), optional :: dtype, level_sizes(:)
    integer(int32), intent(in), optional :: row_offsets(:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call add_member(self%id, name, locate(array, TW_BFLOAT16), dtype, row_offsets, level_sizes, stat, errmsg)
  end subroutine add_tensor_b16_5
  subroutine add_tensor_b16_6(self, name, array, dtype, row_offsets, level_sizes, stat, errmsg)
    class(builder), intent(in) :: self
    character(*), intent(in) :: name
    real(BRAIN), intent(in), target :: array(:,:,:,:,:,:)
    integer, intent(in), optional :: dtype, level_sizes(:)
    integer(int32), intent(in), optional :: row_offsets(:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call add_member(self%id, name, locate(array, TW_BFLOAT16), dtype, row_offsets, level_sizes, stat, errmsg)
  end subroutine add_tensor_b16_6
  subroutine add_tensor_b16_7(self, name, array, dtype, row_offsets, level_sizes, stat, errmsg)
    class(builder), intent(in) :: self
    character(*), intent(in) :: name
    real(BRAIN), intent(in), target :: array(:,:,:,:,:,:,:)
    integer, intent(in), optional :: dtype, level_sizes(:)
    integer(int32), intent(in), optional :: row_offsets(:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call add_member(self%id, name, locate(array, TW_BFLOAT16), dtype, row_offsets, level_sizes, stat, errmsg)
  end subroutine add_tensor_b16_7
#endif
  subroutine add_tensor_l_0(self, name, array, dtype, row_offsets, level_sizes, stat, errmsg)
    class(builder), intent(in) :: self
    character(*), intent(in) :: name
    logical, intent(in), target :: array
    integer, intent(in), optional :: dtype, level_sizes(:)
    integer(int32), intent(in), optional :: row_offsets(:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int8), allocatable, target :: bytes
    allocate (bytes)
    bytes = merge(1_int8, 0_int8, array)
    call add_member(self%id, name, locate(bytes, TW_BOOL), dtype, row_offsets, level_sizes, stat, errmsg)
  end subroutine add_tensor_l_0
  subroutine add_tensor_l_1(self, name, array, dtype, row_offsets, level_sizes, stat, errmsg)
    class(builder), intent(in) :: self
    character(*), intent(in) :: name
    logical, intent(in), target :: array(:)
    integer, intent(in), optional :: dtype, level_sizes(:)
    integer(int32), intent(in), optional :: row_offsets(:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int8), allocatable, target :: bytes(:)
    allocate (bytes(size(array, 1, int64)))
    bytes = merge(1_int8, 0_int8, array)
    call add_member(self%id, name, locate(bytes, TW_BOOL), dtype, row_offsets, level_sizes, stat, errmsg)
  end subroutine add_tensor_l_1
  subroutine add_tensor_l_2(self, name, array, dtype, row_offsets, level_sizes, stat, errmsg)
    class(builder), intent(in) :: self
    character(*), intent(in) :: name
    logical, intent(in), target :: array(:,:)
    integer, intent(in), optional :: dtype, level_sizes(:)
    integer(int32), intent(in), optional :: row_offsets(:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int8), allocatable, target :: bytes(:,:)
    allocate (bytes(size(array, 1, int64), size(array, 2, int64)))
    bytes = merge(1_int8, 0_int8, array)
    call add_member(self%id, name, locate(bytes, TW_BOOL), dtype, row_offsets, level_sizes, stat, errmsg)
  end subroutine add_tensor_l_2
  subroutine add_tensor_l_3(self, name, array, dtype, row_offsets, level_sizes, stat, errmsg)
    class(builder), intent(in) :: self
    character(*), intent(in) :: name
    logical, intent(in), target :: array(:,:,:)
    integer, intent(in), optional :: dtype, level_sizes(:)
    integer(int32), intent(in), optional :: row_offsets(:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int8), allocatable, target :: bytes(:,:,:)
    allocate (bytes(size(array, 1, int64), size(array, 2, int64), size(array, 3, int64)))
    bytes = merge(1_int8, 0_int8, array)
    call add_member(self%id, name, locate(bytes, TW_BOOL), dtype, row_offsets, level_sizes, stat, errmsg)
  end subroutine add_tensor_l_3
  subroutine add_tensor_l_4(self, name, array, dtype, row_offsets, level_sizes, stat, errmsg)
    class(builder), intent(in) :: self
    character(*), intent(in) :: name
    logical, intent(in), target :: array(:,:,:,:)
    integer, intent(in), optional :: dtype, level_sizes(:)
    integer(int32), intent(in), optional :: row_offsets(:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int8), allocatable, target :: bytes(:,:,:,:)
    allocate (bytes(size(array, 1, int64), size(array, 2, int64), size(array, 3, int64), size(array, 4, int64)))
    bytes = merge(1_int8, 0_int8, array)
    call add_member(self%id, name, locate(bytes, TW_BOOL), dtype, row_offsets, level_sizes, stat, errmsg)
  end subroutine add_tensor_l_4
  subroutine add_tensor_l_5(self, name, array, dtype, row_offsets, level_sizes, stat, errmsg)
    class(builder), intent(in) :: self
    character(*), intent(in) :: name
    logical, intent(in), target :: array(:,:,:,:,:)
    integer, intent(in), optional :: dtype, level_sizes(:)
    integer(int32), intent(in), optional :: row_offsets(:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int8), allocatable, target :: bytes(:,:,:,:,:)
    allocate (bytes(size(array, 1, int64), size(array, 2, int64), size(array, 3, int64), size(array, 4, int64),&
        & size(array, 5, int64)))
    bytes = merge(1_int8, 0_int8, array)
    call add_member(self%id, name, locate(bytes, TW_BOOL), dtype, row_offsets, level_sizes, stat, errmsg)
  end subroutine add_tensor_l_5
  subroutine add_tensor_l_6(self, name, array, dtype, row_offsets, level_sizes, stat, errmsg)
    class(builder), intent(in) :: self
    character(*), intent(in) :: name
    logical, intent(in), target :: array(:,:,:,:,:,:)
    integer, intent(in), optional :: dtype, level_sizes(:)
    integer(int32), intent(in), optional :: row_offsets(:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int8), allocatable, target :: bytes(:,:,:,:,:,:)
    allocate (bytes(size(array, 1, int64), size(array, 2, int64), size(array, 3, int64), size(array, 4, int64),&
        & size(array, 5, int64), size(array, 6, int64)))
    bytes = merge(1_int8, 0_int8, array)
    call add_member(self%id, name, locate(bytes, TW_BOOL), dtype, row_offsets, level_sizes, stat, errmsg)
  end subroutine add_tensor_l_6
  subroutine add_tensor_l_7(self, name, array, dtype, row_offsets, level_sizes, stat, errmsg)
    class(builder), intent(in) :: self
    character(*), intent(in) :: name
    logical, intent(in), target :: array(:,:,:,:,:,:,:)
    integer, intent(in), optional :: dtype, level_sizes(:)
    integer(int32), intent(in), optional :: row_offsets(:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int8), allocatable, target :: bytes(:,:,:,:,:,:,:)
    allocate (bytes(size(array, 1, int64), size(array, 2, int64), size(array, 3, int64), size(array, 4, int64),&
        & size(array, 5, int64), size(array, 6, int64), size(array, 7, int64)))
    bytes = merge(1_int8, 0_int8, array)
    call add_member(self%id, name, locate(bytes, TW_BOOL), dtype, row_offsets, level_sizes, stat, errmsg)
  end subroutine add_tensor_l_7
  subroutine add_tensor_lc_0(self, name, array, dtype, row_offsets, level_sizes, stat, errmsg)
    class(builder), intent(in) :: self
    character(*), intent(in) :: name
    logical(c_bool), intent(in), target :: array
    integer, intent(in), optional :: dtype, level_sizes(:)
    integer(int32), intent(in), optional :: row_offsets(:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int8), allocatable, target :: bytes
    allocate (bytes)
    bytes = merge(1_int8, 0_int8, array)
    call add_member(self%id, name, locate(bytes, TW_BOOL), dtype, row_offsets, level_sizes, stat, errmsg)
  end subroutine add_tensor_lc_0
  subroutine add_tensor_lc_1(self, name, array, dtype, row_offsets, level_sizes, stat, errmsg)
    class(builder), intent(in) :: self
    character(*), intent(in) :: name
    logical(c_bool), intent(in), target :: array(:)
    integer, intent(in), optional :: dtype, level_sizes(:)
    integer(int32), intent(in), optional :: row_offsets(:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int8), allocatable, target :: bytes(:)
    allocate (bytes(size(array, 1, int64)))
    bytes = merge(1_int8, 0_int8, array)
    call add_member(self%id, name, locate(bytes, TW_BOOL), dtype, row_offsets, level_sizes, stat, errmsg)
  end subroutine add_tensor_lc_1
  subroutine add_tensor_lc_2(self, name, array, dtype, row_offsets, level_sizes, stat, errmsg)
    class(builder), intent(in) :: self
    character(*), intent(in) :: name
    logical(c_bool), intent(in), target :: array(:,:)
    integer, intent(in), optional :: dtype, level_sizes(:)
    integer(int32), intent(in), optional :: row_offsets(:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int8), allocatable, target :: bytes(:,:)
    allocate (bytes(size(array, 1, int64), size(array, 2, int64)))
    bytes = merge(1_int8, 0_int8, array)
    call add_member(self%id, name, locate(bytes, TW_BOOL), dtype, row_offsets, level_sizes, stat, errmsg)
  end subroutine add_tensor_lc_2
  subroutine add_tensor_lc_3(self, name, array, dtype, row_offsets, level_sizes, stat, errmsg)
    class(builder), intent(in) :: self
    character(*), intent(in) :: name
    logical(c_bool), intent(in), target :: array(:,:,:)
    integer, intent(in), optional :: dtype, level_sizes(:)
    integer(int32), intent(in), optional :: row_offsets(:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int8), allocatable, target :: bytes(:,:,:)
    allocate (bytes(size(array, 1, int64), size(array, 2, int64), size(array, 3, int64)))
    bytes = merge(1_int8, 0_int8, array)
    call add_member(self%id, name, locate(bytes, TW_BOOL), dtype, row_offsets, level_sizes, stat, errmsg)
  end subroutine add_tensor_lc_3
  subroutine add_tensor_lc_4(self, name, array, dtype, row_offsets, level_sizes, stat, errmsg)
    class(builder), intent(in) :: self
    character(*), intent(in) :: name
    logical(c_bool), intent(in), target :: array(:,:,:,:)
    integer, intent(in), optional :: dtype, level_sizes(:)
    integer(int32), intent(in), optional :: row_offsets(:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int8), allocatable, target :: bytes(:,:,:,:)
    allocate (bytes(size(array, 1, int64), size(array, 2, int64), size(array, 3, int64), size(array, 4, int64)))
    bytes = merge(1_int8, 0_int8, array)
    call add_member(self%id, name, locate(bytes, TW_BOOL), dtype, row_offsets, level_sizes, stat, errmsg)
  end subroutine add_tensor_lc_4
  subroutine add_tensor_lc_5(self, name, array, dtype, row_offsets, level_sizes, stat, errmsg)
    class(builder), intent(in) :: self
    character(*), intent(in) :: name
    logical(c_bool), intent(in), target :: array(:,:,:,:,:)
    integer, intent(in), optional :: dtype, level_sizes(:)
    integer(int32), intent(in), optional :: row_offsets(:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int8), allocatable, target :: bytes(:,:,:,:,:)
    allocate (bytes(size(array, 1, int64), size(array, 2, int64), size(array, 3, int64), size(array, 4, int64),&
        & size(array, 5, int64)))
    bytes = merge(1_int8, 0_int8, array)
    call add_member(self%id, name, locate(bytes, TW_BOOL), dtype, row_offsets, level_sizes, stat, errmsg)
  end subroutine add_tensor_lc_5
  subroutine add_tensor_lc_6(self, name, array, dtype, row_offsets, level_sizes, stat, errmsg)
    class(builder), intent(in) :: self
    character(*), intent(in) :: name
    logical(c_bool), intent(in), target :: array(:,:,:,:,:,:)
    integer, intent(in), optional :: dtype, level_sizes(:)
    integer(int32), intent(in), optional :: row_offsets(:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int8), allocatable, target :: bytes(:,:,:,:,:,:)
    allocate (bytes(size(array, 1, int64), size(array, 2, int64), size(array, 3, int64), size(array, 4, int64),&
        & size(array, 5, int64), size(array, 6, int64)))
    bytes = merge(1_int8, 0_int8, array)
    call add_member(self%id, name, locate(bytes, TW_BOOL), dtype, row_offsets, level_sizes, stat, errmsg)
  end subroutine add_tensor_lc_6
  subroutine add_tensor_lc_7(self, name, array, dtype, row_offsets, level_sizes, stat, errmsg)
    class(builder), intent(in) :: self
    character(*), intent(in) :: name
    logical(c_bool), intent(in), target :: array(:,:,:,:,:,:,:)
    integer, intent(in), optional :: dtype, level_sizes(:)
    integer(int32), intent(in), optional :: row_offsets(:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int8), allocatable, target :: bytes(:,:,:,:,:,:,:)
    allocate (bytes(size(array, 1, int64), size(array, 2, int64), size(array, 3, int64), size(array, 4, int64),&
        & size(array, 5, int64), size(array, 6, int64), size(array, 7, int64)))
    bytes = merge(1_int8, 0_int8, array)
    call add_member(self%id, name, locate(bytes, TW_BOOL), dtype, row_offsets, level_sizes, stat, errmsg)
  end subroutine add_tensor_lc_7
  subroutine add_tensor_wide_i8_1(self, name, array, dtype, row_offsets, level_sizes, stat, errmsg)
    class(builder), intent(in) :: self
    character(*), intent(in) :: name
    integer(int8), intent(in), target :: array(:)
    integer, intent(in), optional :: dtype, level_sizes(:)
    integer(int64), intent(in) :: row_offsets(:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call add_member(self%id, name, locate(array, TW_INT8), dtype, row_offsets, level_sizes, stat, errmsg)
  end subroutine add_tensor_wide_i8_1
  subroutine add_tensor_wide_i8_2(self, name, array, dtype, row_offsets, level_sizes, stat, errmsg)
    class(builder), intent(in) :: self
    character(*), intent(in) :: name
    integer(int8), intent(in), target :: array(:,:)
    integer, intent(in), optional :: dtype, level_sizes(:)
    integer(int64), intent(in) :: row_offsets(:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call add_member(self%id, name, locate(array, TW_INT8), dtype, row_offsets, level_sizes, stat, errmsg)
  end subroutine add_tensor_wide_i8_2
  subroutine add_tensor_wide_i8_3(self, name, array, dtype, row_offsets, level_sizes, stat, errmsg)
    class(builder), intent(in) :: self
    character(*), intent(in) :: name
    integer(int8), intent(in), target :: array(:,:,:)
    integer, intent(in), optional :: dtype, level_sizes(:)
    integer(int64), intent(in) :: row_offsets(:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call add_member(self%id, name, locate(array, TW_INT8), dtype, row_offsets, level_sizes, stat, errmsg)
  end subroutine add_tensor_wide_i8_3
  subroutine add_tensor_wide_i8_4(self, name, array, dtype, row_offsets, level_sizes, stat, errmsg)
    class(builder), intent(in) :: self
    character(*), intent(in) :: name
    integer(int8), intent(in), target :: array(:,:,:,:)
    integer, intent(in), optional :: dtype, level_sizes(:)
    integer(int64), intent(in) :: row_offsets(:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call add_member(self%id, name, locate(array, TW_INT8), dtype, row_offsets, level_sizes, stat, errmsg)
  end subroutine add_tensor_wide_i8_4
  subroutine add_tensor_wide_i8_5(self, name, array, dtype, row_offsets, level_sizes, stat, errmsg)
    class(builder), intent(in) :: self
    character(*), intent(in) :: name
    integer(int8), intent(in), target :: array(:,:,:,:,:)
    integer, intent(in), optional :: dtype, level_sizes(:)
    integer(int64), intent(in) :: row_offsets(:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call add_member(self%id, name, locate(array, TW_INT8), dtype, row_offsets, level_sizes, stat, errmsg)
  end subroutine add_tensor_wide_i8_5
  subroutine add_tensor_wide_i8_6(self, name, array, dtype, row_offsets, level_sizes, stat, errmsg)
    class(builder), intent(in) :: self
    character(*), intent(in) :: name
    integer(int8), intent(in), target :: array(:,:,:,:,:,:)
    integer, intent(in), optional :: dtype, level_sizes(:)
    integer(int64), intent(in) :: row_offsets(:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call add_member(self%id, name, locate(array, TW_INT8), dtype, row_offsets, level_sizes, stat, errmsg)
  end subroutine add_tensor_wide_i8_6
  subroutine add_tensor_wide_i8_7(self, name, array, dtype, row_offsets, level_sizes, stat, errmsg)
    class(builder), intent(in) :: self
    character(*), intent(in) :: name
    integer(int8), intent(in), target :: array(:,:,:,:,:,:,:)
    integer, intent(in), optional :: dtype, level_sizes(:)
    integer(int64), intent(in) :: row_offsets(:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call add_member(self%id, name, locate(array, TW_INT8), dtype, row_offsets, level_sizes, stat, errmsg)
  end subroutine add_tensor_wide_i8_7
  subroutine add_tensor_wide_i16_1(self, name, array, dtype, row_offsets, level_sizes, stat, errmsg)
    class(builder), intent(in) :: self
    character(*), intent(in) :: name
    integer(int16), intent(in), target :: array(:)
    integer, intent(in), optional :: dtype, level_sizes(:)
    integer(int64), intent(in) :: row_offsets(:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call add_member(self%id, name, locate(array, TW_INT16), dtype, row_offsets, level_sizes, stat, errmsg)
  end subroutine add_tensor_wide_i16_1
  subroutine add_tensor_wide_i16_2(self, name, array, dtype, row_offsets, level_sizes, stat, errmsg)
    class(builder), intent(in) :: self
    character(*), intent(in) :: name
    integer(int16), intent(in), target :: array(:,:)
    integer, intent(in), optional :: dtype, level_sizes(:)
    integer(int64), intent(in) :: row_offsets(:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call add_member(self%id, name, locate(array, TW_INT16), dtype, row_offsets, level_sizes, stat, errmsg)
  end subroutine add_tensor_wide_i16_2
  subroutine add_tensor_wide_i16_3(self, name, array, dtype, row_offsets, level_sizes, stat, errmsg)
    class(builder), intent(in) :: self
    character(*), intent(in) :: name
    integer(int16), intent(in), target :: array(:,:,:)
    integer, intent(in), optional :: dtype, level_sizes(:)
    integer(int64), intent(in) :: row_offsets(:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call add_member(self%id, name, locate(array, TW_INT16), dtype, row_offsets, level_sizes, stat, errmsg)
  end subroutine add_tensor_wide_i16_3
  subroutine add_tensor_wide_i16_4(self, name, array, dtype, row_offsets, level_sizes, stat, errmsg)
    class(builder), intent(in) :: self
    character(*), intent(in) :: name
    integer(int16), intent(in), target :: array(:,:,:,:)
    integer, intent(in), optional :: dtype, level_sizes(:)
    integer(int64), intent(in) :: row_offsets(:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call add_member(self%id, name, locate(array, TW_INT16), dtype, row_offsets, level_sizes, stat, errmsg)
  end subroutine add_tensor_wide_i16_4
  subroutine add_tensor_wide_i16_5(self, name, array, dtype, row_offsets, level_sizes, stat, errmsg)
    class(builder), intent(in) :: self
    character(*), intent(in) :: name
    integer(int16), intent(in), target :: array(:,:,:,:,:)
    integer, intent(in), optional :: dtype, level_sizes(:)
    integer(int64), intent(in) :: row_offsets(:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call add_member(self%id, name, locate(array, TW_INT16), dtype, row_offsets, level_sizes, stat, errmsg)
  end subroutine add_tensor_wide_i16_5
  subroutine add_tensor_wide_i16_6(self, name, array, dtype, row_offsets, level_sizes, stat, errmsg)
    class(builder), intent(in) :: self
    character(*), intent(in) :: name
    integer(int16), intent(in), target :: array(:,:,:,:,:,:)
    integer, intent(in), optional :: dtype, level_sizes(:)
    integer(int64), intent(in) :: row_offsets(:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call add_member(self%id, name, locate(array, TW_INT16), dtype, row_offsets, level_sizes, stat, errmsg)
  end subroutine add_tensor_wide_i16_6
  subroutine add_tensor_wide_i16_7(self, name, array, dtype, row_offsets, level_sizes, stat, errmsg)
    class(builder), intent(in) :: self
    character(*), intent(in) :: name
    integer(int16), intent(in), target :: array(:,:,:,:,:,:,:)
    integer, intent(in), optional :: dtype, level_sizes(:)
    integer(int64), intent(in) :: row_offsets(:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call add_member(self%id, name, locate(array, TW_INT16), dtype, row_offsets, level_sizes, stat, errmsg)
  end subroutine add_tensor_wide_i16_7
  subroutine add_tensor_wide_i32_1(self, name, array, dtype, row_offsets, level_sizes, stat, errmsg)
    class(builder), intent(in) :: self
    character(*), intent(in) :: name
    integer(int32), intent(in), target :: array(:)
    integer, intent(in), optional :: dtype, level_sizes(:)
    integer(int64), intent(in) :: row_offsets(:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call add_member(self%id, name, locate(array, TW_INT32), dtype, row_offsets, level_sizes, stat, errmsg)
  end subroutine add_tensor_wide_i32_1
  subroutine add_tensor_wide_i32_2(self, name, array, dtype, row_offsets, level_sizes, stat, errmsg)
    class(builder), intent(in) :: self
    character(*), intent(in) :: name
    integer(int32), intent(in), target :: array(:,:)
    integer, intent(in), optional :: dtype, level_sizes(:)
    integer(int64), intent(in) :: row_offsets(:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call add_member(self%id, name, locate(array, TW_INT32), dtype, row_offsets, level_sizes, stat, errmsg)
  end subroutine add_tensor_wide_i32_2
  subroutine add_tensor_wide_i32_3(self, name, array, dtype, row_offsets, level_sizes, stat, errmsg)
    class(builder), intent(in) :: self
    character(*), intent(in) :: name
    integer(int32), intent(in), target :: array(:,:,:)
    integer, intent(in), optional :: dtype, level_sizes(:)
    integer(int64), intent(in) :: row_offsets(:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call add_member(self%id, name, locate(array, TW_INT32), dtype, row_offsets, level_sizes, stat, errmsg)
  end subroutine add_tensor_wide_i32_3
  subroutine add_tensor_wide_i32_4(self, name, array, dtype, row_offsets, level_sizes, stat, errmsg)
    class(builder), intent(in) :: self
    character(*), intent(in) :: name
    integer(int32), intent(in), target :: array(:,:,:,:)
    integer, intent(in), optional :: dtype, level_sizes(:)
    integer(int64), intent(in) :: row_offsets(:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call add_member(self%id, name, locate(array, TW_INT32), dtype, row_offsets, level_sizes, stat, errmsg)
  end subroutine add_tensor_wide_i32_4
  subroutine add_tensor_wide_i32_5(self, name, array, dtype, row_offsets, level_sizes, stat, errmsg)
    class(builder), intent(in) :: self
    character(*), intent(in) :: name
    integer(int32), intent(in), target :: array(:,:,:,:,:)
    integer, intent(in), optional :: dtype, level_sizes(:)
    integer(int64), intent(in) :: row_offsets(:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call add_member(self%id, name, locate(array, TW_INT32), dtype, row_offsets, level_sizes, stat, errmsg)
  end subroutine add_tensor_wide_i32_5
  subroutine add_tensor_wide_i32_6(self, name, array, dtype, row_offsets, level_sizes, stat, errmsg)
    class(builder), intent(in) :: self
    character(*), intent(in) :: name
    integer(int32), intent(in), target :: array(:,:,:,:,:,:)
    integer, intent(in), optional :: dtype, level_sizes(:)
    integer(int64), intent(in) :: row_offsets(:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call add_member(self%id, name, locate(array, TW_INT32), dtype, row_offsets, level_sizes, stat, errmsg)
  end subroutine add_tensor_wide_i32_6
  subroutine add_tensor_wide_i32_7(self, name, array, dtype, row_offsets, level_sizes, stat, errmsg)
    class(builder), intent(in) :: self
    character(*), intent(in) :: name
    integer(int32), intent(in), target :: array(:,:,:,:,:,:,:)
    integer, intent(in), optional :: dtype, level_sizes(:)
    integer(int64), intent(in) :: row_offsets(:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call add_member(self%id, name, locate(array, TW_INT32), dtype, row_offsets, level_sizes, stat, errmsg)
  end subroutine add_tensor_wide_i32_7
  subroutine add_tensor_wide_i64_1(self, name, array, dtype, row_offsets, level_sizes, stat, errmsg)
    class(builder), intent(in) :: self
    character(*), intent(in) :: name
    integer(int64), intent(in), target :: array(:)
    integer, intent(in), optional :: dtype, level_sizes(:)
    integer(int64), intent(in) :: row_offsets(:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call add_member(self%id, name, locate(array, TW_INT64), dtype, row_offsets, level_sizes, stat, errmsg)
  end subroutine add_tensor_wide_i64_1
  subroutine add_tensor_wide_i64_2(self, name, array, dtype, row_offsets, level_sizes, stat, errmsg)
    class(builder), intent(in) :: self
    character(*), intent(in) :: name
    integer(int64), intent(in), target :: array(:,:)
    integer, intent(in), optional :: dtype, level_sizes(:)
    integer(int64), intent(in) :: row_offsets(:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call add_member(self%id, name, locate(array, TW_INT64), dtype, row_offsets, level_sizes, stat, errmsg)
  end subroutine add_tensor_wide_i64_2
  subroutine add_tensor_wide_i64_3(self, name, array, dtype, row_offsets, level_sizes, stat, errmsg)
    class(builder), intent(in) :: self
    character(*), intent(in) :: name
    integer(int64), intent(in), target :: array(:,:,:)
    integer, intent(in), optional :: dtype, level_sizes(:)
    integer(int64), intent(in) :: row_offsets(:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call add_member(self%id, name, locate(array, TW_INT64), dtype, row_offsets, level_sizes, stat, errmsg)
  end subroutine add_tensor_wide_i64_3
  subroutine add_tensor_wide_i64_4(self, name, array, dtype, row_offsets, level_sizes, stat, errmsg)
    class(builder), intent(in) :: self
    character(*), intent(in) :: name
    integer(int64), intent(in), target :: array(:,:,:,:)
    integer, intent(in), optional :: dtype, level_sizes(:)
    integer(int64), intent(in) :: row_offsets(:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call add_member(self%id, name, locate(array, TW_INT64), dtype, row_offsets, level_sizes, stat, errmsg)
  end subroutine add_tensor_wide_i64_4
  subroutine add_tensor_wide_i64_5(self, name, array, dtype, row_offsets, level_sizes, stat, errmsg)
    class(builder), intent(in) :: self
    character(*), intent(in) :: name
    integer(int64), intent(in), target :: array(:,:,:,:,:)
    integer, intent(in), optional :: dtype, level_sizes(:)
    integer(int64), intent(in) :: row_offsets(:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call add_member(self%id, name, locate(array, TW_INT64), dtype, row_offsets, level_sizes, stat, errmsg)
  end subroutine add_tensor_wide_i64_5
  subroutine add_tensor_wide_i64_6(self, name, array, dtype, row_offsets, level_sizes, stat, errmsg)
    class(builder), intent(in) :: self
    character(*), intent(in) :: name
    integer(int64), intent(in), target :: array(:,:,:,:,:,:)
    integer, intent(in), optional :: dtype, level_sizes(:)
    integer(int64), intent(in) :: row_offsets(:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call add_member(self%id, name, locate(array, TW_INT64), dtype, row_offsets, level_sizes, stat, errmsg)
  end subroutine add_tensor_wide_i64_6
  subroutine add_tensor_wide_i64_7(self, name, array, dtype, row_offsets, level_sizes, stat, errmsg)
    class(builder), intent(in) :: self
    character(*), intent(in) :: name
    integer(int64), intent(in), target :: array(:,:,:,:,:,:,:)
    integer, intent(in), optional :: dtype, level_sizes(:)
    integer(int64), intent(in) :: row_offsets(:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call add_member(self%id, name, locate(array, TW_INT64), dtype, row_offsets, level_sizes, stat, errmsg)
  end subroutine add_tensor_wide_i64_7
  subroutine add_tensor_wide_r32_1(self, name, array, dtype, row_offsets, level_sizes, stat, errmsg)
    class(builder), intent(in) :: self
    character(*), intent(in) :: name
    real(real32), intent(in), target :: array(:)
    integer, intent(in), optional :: dtype, level_sizes(:)
    integer(int64), intent(in) :: row_offsets(:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call add_member(self%id, name, locate(array, TW_FLOAT32), dtype, row_offsets, level_sizes, stat, errmsg)
  end subroutine add_tensor_wide_r32_1
  subroutine add_tensor_wide_r32_2(self, name, array, dtype, row_offsets, level_sizes, stat, errmsg)
    class(builder), intent(in) :: self
    character(*), intent(in) :: name
    real(real32), intent(in), target :: array(:,:)
    integer, intent(in), optional :: dtype, level_sizes(:)
    integer(int64), intent(in) :: row_offsets(:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call add_member(self%id, name, locate(array, TW_FLOAT32), dtype, row_offsets, level_sizes, stat, errmsg)
  end subroutine add_tensor_wide_r32_2
  subroutine add_tensor_wide_r32_3(self, name, array, dtype, row_offsets, level_sizes, stat, errmsg)
    class(builder), intent(in) :: self
    character(*), intent(in) :: name
    real(real32), intent(in), target :: array(:,:,:)
    integer, intent(in), optional :: dtype, level_sizes(:)
    integer(int64), intent(in) :: row_offsets(:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call add_member(self%id, name, locate(array, TW_FLOAT32), dtype, row_offsets, level_sizes, stat, errmsg)
  end subroutine add_tensor_wide_r32_3
  subroutine add_tensor_wide_r32_4(self, name, array, dtype, row_offsets, level_sizes, stat, errmsg)
    class(builder), intent(in) :: self
    character(*), intent(in) :: name
    real(real32), intent(in), target :: array(:,:,:,:)
    integer, intent(in), optional :: dtype, level_sizes(:)
    integer(int64), intent(in) :: row_offsets(:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call add_member(self%id, name, locate(array, TW_FLOAT32), dtype, row_offsets, level_sizes, stat, errmsg)
  end subroutine add_tensor_wide_r32_4
  subroutine add_tensor_wide_r32_5(self, name, array, dtype, row_offsets, level_sizes, stat, errmsg)
    class(builder), intent(in) :: self
    character(*), intent(in) :: name
    real(real32), intent(in), target :: array(:,:,:,:,:)
    integer, intent(in), optional :: dtype, level_sizes(:)
    integer(int64), intent(in) :: row_offsets(:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call add_member(self%id, name, locate(array, TW_FLOAT32), dtype, row_offsets, level_sizes, stat, errmsg)
  end subroutine add_tensor_wide_r32_5
  subroutine add_tensor_wide_r32_6(self, name, array, dtype, row_offsets, level_sizes, stat, errmsg)
    class(builder), intent(in) :: self
    character(*), intent(in) :: name
    real(real32), intent(in), target :: array(:,:,:,:,:,:)
    integer, intent(in), optional :: dtype, level_sizes(:)
    integer(int64), intent(in) :: row_offsets(:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call add_member(self%id, name, locate(array, TW_FLOAT32), dtype, row_offsets, level_sizes, stat, errmsg)
  end subroutine add_tensor_wide_r32_6
  subroutine add_tensor_wide_r32_7(self, name, array, dtype, row_offsets, level_sizes, stat, errmsg)
    class(builder), intent(in) :: self
    character(*), intent(in) :: name
    real(real32), intent(in), target :: array(:,:,:,:,:,:,:)
    integer, intent(in), optional :: dtype, level_sizes(:)
    integer(int64), intent(in) :: row_offsets(:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call add_member(self%id, name, locate(array, TW_FLOAT32), dtype, row_offsets, level_sizes, stat, errmsg)
  end subroutine add_tensor_wide_r32_7
  subroutine add_tensor_wide_r64_1(self, name, array, dtype, row_offsets, level_sizes, stat, errmsg)
    class(builder), intent(in) :: self
    character(*), intent(in) :: name
    real(real64), intent(in), target :: array(:)
    integer, intent(in), optional :: dtype, level_sizes(:)
    integer(int64), intent(in) :: row_offsets(:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call add_member(self%id, name, locate(array, TW_FLOAT64), dtype, row_offsets, level_sizes, stat, errmsg)
  end subroutine add_tensor_wide_r64_1
  subroutine add_tensor_wide_r64_2(self, name, array, dtype, row_offsets, level_sizes, stat, errmsg)
    class(builder), intent(in) :: self
    character(*), intent(in) :: name
    real(real64), intent(in), target :: array(:,:)
    integer, intent(in), optional :: dtype, level_sizes(:)
    integer(int64), intent(in) :: row_offsets(:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call add_member(self%id, name, locate(array, TW_FLOAT64), dtype, row_offsets, level_sizes, stat, errmsg)
  end subroutine add_tensor_wide_r64_2
  subroutine add_tensor_wide_r64_3(self, name, array, dtype, row_offsets, level_sizes, stat, errmsg)
    class(builder), intent(in) :: self
    character(*), intent(in) :: name
    real(real64), intent(in), target :: array(:,:,:)
    integer, intent(in), optional :: dtype, level_sizes(:)
    integer(int64), intent(in) :: row_offsets(:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call add_member(self%id, name, locate(array, TW_FLOAT64), dtype, row_offsets, level_sizes, stat, errmsg)
  end subroutine add_tensor_wide_r64_3
  subroutine add_tensor_wide_r64_4(self, name, array, dtype, row_offsets, level_sizes, stat, errmsg)
    class(builder), intent(in) :: self
    character(*), intent(in) :: name
    real(real64), intent(in), target :: array(:,:,:,:)
    integer, intent(in), optional :: dtype, level_sizes(:)
    integer(int64), intent(in) :: row_offsets(:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call add_member(self%id, name, locate(array, TW_FLOAT64), dtype, row_offsets, level_sizes, stat, errmsg)
  end subroutine add_tensor_wide_r64_4
  subroutine add_tensor_wide_r64_5(self, name, array, dtype, row_offsets, level_sizes, stat, errmsg)
    class(builder), intent(in) :: self
    character(*), intent(in) :: name
    real(real64), intent(in), target :: array(:,:,:,:,:)
    integer, intent(in), optional :: dtype, level_sizes(:)
    integer(int64), intent(in) :: row_offsets(:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call add_member(self%id, name, locate(array, TW_FLOAT64), dtype, row_offsets, level_sizes, stat, errmsg)
  end subroutine add_tensor_wide_r64_5
  subroutine add_tensor_wide_r64_6(self, name, array, dtype, row_offsets, level_sizes, stat, errmsg)
    class(builder), intent(in) :: self
    character(*), intent(in) :: name
    real(real64), intent(in), target :: array(:,:,:,:,:,:)
    integer, intent(in), optional :: dtype, level_sizes(:)
    integer(int64), intent(in) :: row_offsets(:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call add_member(self%id, name, locate(array, TW_FLOAT64), dtype, row_offsets, level_sizes, stat, errmsg)
  end subroutine add_tensor_wide_r64_6
  subroutine add_tensor_wide_r64_7(self, name, array, dtype, row_offsets, level_sizes, stat, errmsg)
    class(builder), intent(in) :: self
    character(*), intent(in) :: name
    real(real64), intent(in), target :: array(:,:,:,:,:,:,:)
    integer, intent(in), optional :: dtype, level_sizes(:)
    integer(int64), intent(in) :: row_offsets(:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call add_member(self%id, name, locate(array, TW_FLOAT64), dtype, row_offsets, level_sizes, stat, errmsg)
  end subroutine add_tensor_wide_r64_7
  subroutine add_tensor_wide_c32_1(self, name, array, dtype, row_offsets, level_sizes, stat, errmsg)
    class(builder), intent(in) :: self
    character(*), intent(in) :: name
    complex(real32), intent(in), target :: array(:)
    integer, intent(in), optional :: dtype, level_sizes(:)
    integer(int64), intent(in) :: row_offsets(:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call add_member(self%id, name, locate(array, TW_COMPLEX64), dtype, row_offsets, level_sizes, stat, errmsg)
  end subroutine add_tensor_wide_c32_1
  subroutine add_tensor_wide_c32_2(self, name, array, dtype, row_offsets, level_sizes, stat, errmsg)
    class(builder), intent(in) :: self
    character(*), intent(in) :: name
    complex(real32), intent(in), target :: array(:,:)
    integer, intent(in), optional :: dtype, level_sizes(:)
    integer(int64), intent(in) :: row_offsets(:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call add_member(self%id, name, locate(array, TW_COMPLEX64), dtype, row_offsets, level_sizes, stat, errmsg)
  end subroutine add_tensor_wide_c32_2
  subroutine add_tensor_wide_c32_3(self, name, array, dtype, row_offsets, level_sizes, stat, errmsg)
    class(builder), intent(in) :: self
    character(*), intent(in) :: name
    complex(real32), intent(in), target :: array(:,:,:)
    integer, intent(in), optional :: dtype, level_sizes(:)
    integer(int64), intent(in) :: row_offsets(:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call add_member(self%id, name, locate(array, TW_COMPLEX64), dtype, row_offsets, level_sizes, stat, errmsg)
  end subroutine add_tensor_wide_c32_3
  subroutine add_tensor_wide_c32_4(self, name, array, dtype, row_offsets, level_sizes, stat, errmsg)
    class(builder), intent(in) :: self
    character(*), intent(in) :: name
    complex(real32), intent(in), target :: array(:,:,:,:)
    integer, intent(in), optional :: dtype, level_sizes(:)
    integer(int64), intent(in) :: row_offsets(:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call add_member(self%id, name, locate(array, TW_COMPLEX64), dtype, row_offsets, level_sizes, stat, errmsg)
  end subroutine add_tensor_wide_c32_4
  subroutine add_tensor_wide_c32_5(self, name, array, dtype, row_offsets, level_sizes, stat, errmsg)
    class(builder), intent(in) :: self
    character(*), intent(in) :: name
    complex(real32), intent(in), target :: array(:,:,:,:,:)
    integer, intent(in), optional :: dtype, level_sizes(:)
    integer(int64), intent(in) :: row_offsets(:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call add_member(self%id, name, locate(array, TW_COMPLEX64), dtype, row_offsets, level_sizes, stat, errmsg)
  end subroutine add_tensor_wide_c32_5
  subroutine add_tensor_wide_c32_6(self, name, array, dtype, row_offsets, level_sizes, stat, errmsg)
    class(builder), intent(in) :: self
    character(*), intent(in) :: name
    complex(real32), intent(in), target :: array(:,:,:,:,:,:)
    integer, intent(in), optional :: dtype, level_sizes(:)
    integer(int64), intent(in) :: row_offsets(:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call add_member(self%id, name, locate(array, TW_COMPLEX64), dtype, row_offsets, level_sizes, stat, errmsg)
  end subroutine add_tensor_wide_c32_6
  subroutine add_tensor_wide_c32_7(self, name, array, dtype, row_offsets, level_sizes, stat, errmsg)
    class(builder), intent(in) :: self
    character(*), intent(in) :: name
    complex(real32), intent(in), target :: array(:,:,:,:,:,:,:)
    integer, intent(in), optional :: dtype, level_sizes(:)
    integer(int64), intent(in) :: row_offsets(:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call add_member(self%id, name, locate(array, TW_COMPLEX64), dtype, row_offsets, level_sizes, stat, errmsg)
  end subroutine add_tensor_wide_c32_7
  subroutine add_tensor_wide_c64_1(self, name, array, dtype, row_offsets, level_sizes, stat, errmsg)
    class(builder), intent(in) :: self
    character(*), intent(in) :: name
    complex(real64), intent(in), target :: array(:)
    integer, intent(in), optional :: dtype, level_sizes(:)
    integer(int64), intent(in) :: row_offsets(:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call add_member(self%id, name, locate(array, TW_COMPLEX128), dtype, row_offsets, level_sizes, stat, errmsg)
  end subroutine add_tensor_wide_c64_1
  subroutine add_tensor_wide_c64_2(self, name, array, dtype, row_offsets, level_sizes, stat, errmsg)
    class(builder), intent(in) :: self
    character(*), intent(in) :: name
    complex(real64), intent(in), target :: array(:,:)
    integer, intent(in), optional :: dtype, level_sizes(:)
    integer(int64), intent(in) :: row_offsets(:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call add_member(self%id, name, locate(array, TW_COMPLEX128), dtype, row_offsets, level_sizes, stat, errmsg)
  end subroutine add_tensor_wide_c64_2
  subroutine add_tensor_wide_c64_3(self, name, array, dtype, row_offsets, level_sizes, stat, errmsg)
    class(builder), intent(in) :: self
    character(*), intent(in) :: name
    complex(real64), intent(in), target :: array(:,:,:)
    integer, intent(in), optional :: dtype, level_sizes(:)
    integer(int64), intent(in) :: row_offsets(:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call add_member(self%id, name, locate(array, TW_COMPLEX128), dtype, row_offsets, level_sizes, stat, errmsg)
  end subroutine add_tensor_wide_c64_3
  subroutine add_tensor_wide_c64_4(self, name, array, dtype, row_offsets, level_sizes, stat, errmsg)
    class(builder), intent(in) :: self
    character(*), intent(in) :: name
    complex(real64), intent(in), target :: array(:,:,:,:)
    integer, intent(in), optional :: dtype, level_sizes(:)
    integer(int64), intent(in) :: row_offsets(:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call add_member(self%id, name, locate(array, TW_COMPLEX128), dtype, row_offsets, level_sizes, stat, errmsg)
  end subroutine add_tensor_wide_c64_4
  subroutine add_tensor_wide_c64_5(self, name, array, dtype, row_offsets, level_sizes, stat, errmsg)
    class(builder), intent(in) :: self
    character(*), intent(in) :: name
    complex(real64), intent(in), target :: array(:,:,:,:,:)
    integer, intent(in), optional :: dtype, level_sizes(:)
    integer(int64), intent(in) :: row_offsets(:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call add_member(self%id, name, locate(array, TW_COMPLEX128), dtype, row_offsets, level_sizes, stat, errmsg)
  end subroutine add_tensor_wide_c64_5
  subroutine add_tensor_wide_c64_6(self, name, array, dtype, row_offsets, level_sizes, stat, errmsg)
    class(builder), intent(in) :: self
    character(*), intent(in) :: name
    complex(real64), intent(in), target :: array(:,:,:,:,:,:)
    integer, intent(in), optional :: dtype, level_sizes(:)
    integer(int64), intent(in) :: row_offsets(:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call add_member(self%id, name, locate(array, TW_COMPLEX128), dtype, row_offsets, level_sizes, stat, errmsg)
  end subroutine add_tensor_wide_c64_6
  subroutine add_tensor_wide_c64_7(self, name, array, dtype, row_offsets, level_sizes, stat, errmsg)
    class(builder), intent(in) :: self
    character(*), intent(in) :: name
    complex(real64), intent(in), target :: array(:,:,:,:,:,:,:)
    integer, intent(in), optional :: dtype, level_sizes(:)
    integer(int64), intent(in) :: row_offsets(:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call add_member(self%id, name, locate(array, TW_COMPLEX128), dtype, row_offsets, level_sizes, stat, errmsg)
  end subroutine add_tensor_wide_c64_7
#ifdef __flang__
  subroutine add_tensor_wide_r16_1(self, name, array, dtype, row_offsets, level_sizes, stat, errmsg)
    class(builder), intent(in) :: self
    character(*), intent(in) :: name
    real(HALF), intent(in), target :: array(:)
    integer, intent(in), optional :: dtype, level_sizes(:)
    integer(int64), intent(in) :: row_offsets(:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call add_member(self%id, name, locate(array, TW_FLOAT16), dtype, row_offsets, level_sizes, stat, errmsg)
  end subroutine add_tensor_wide_r16_1
  subroutine add_tensor_wide_r16_2(self, name, array, dtype, row_offsets, level_sizes, stat, errmsg)
    class(builder), intent(in) :: self
    character(*), intent(in) :: name
    real(HALF), intent(in), target :: array(:,:)
    integer, intent(in), optional :: dtype, level_sizes(:)
    integer(int64), intent(in) :: row_offsets(:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call add_member(self%id, name, locate(array, TW_FLOAT16), dtype, row_offsets, level_sizes, stat, errmsg)
  end subroutine add_tensor_wide_r16_2
  subroutine add_tensor_wide_r16_3(self, name, array, dtype, row_offsets, level_sizes, stat, errmsg)
    class(builder), intent(in) :: self
    character(*), intent(in) :: name
    real(HALF), intent(in), target :: array(:,:,:)
    integer, intent(in), optional :: dtype, level_sizes(:)
    integer(int64), intent(in) :: row_offsets(:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call add_member(self%id, name, locate(array, TW_FLOAT16), dtype, row_offsets, level_sizes, stat, errmsg)
  end subroutine add_tensor_wide_r16_3
  subroutine add_tensor_wide_r16_4(self, name, array, dtype, row_offsets, level_sizes, stat, errmsg)
    class(builder), intent(in) :: self
    character(*), intent(in) :: name
    real(HALF), intent(in), target :: array(:,:,:,:)
    integer, intent(in), optional :: dtype, level_sizes(:)
    integer(int64), intent(in) :: row_offsets(:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call add_member(self%id, name, locate(array, TW_FLOAT16), dtype, row_offsets, level_sizes, stat, errmsg)
  end subroutine add_tensor_wide_r16_4
  subroutine add_tensor_wide_r16_5(self, name, array, dtype, row_offsets, level_sizes, stat, errmsg)
    class(builder), intent(in) :: self
    character(*), intent(in) :: name
    real(HALF), intent(in), target :: array(:,:,:,:,:)
    integer, intent(in), optional :: dtype, level_sizes(:)
    integer(int64), intent(in) :: row_offsets(:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call add_member(self%id, name, locate(array, TW_FLOAT16), dtype, row_offsets, level_sizes, stat, errmsg)
  end subroutine add_tensor_wide_r16_5
  subroutine add_tensor_wide_r16_6(self, name, array, dtype, row_offsets, level_sizes, stat, errmsg)
    class(builder), intent(in) :: self
    character(*), intent(in) :: name
    real(HALF), intent(in), target :: array(:,:,:,:,:,:)
    integer, intent(in), optional :: dtype, level_sizes(:)
    integer(int64), intent(in) :: row_offsets(:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call add_member(self%id, name, locate(array, TW_FLOAT16), dtype, row_offsets, level_sizes, stat, errmsg)
  end subroutine add_tensor_wide_r16_6
  subroutine add_tensor_wide_r16_7(self, name, array, dtype, row_offsets, level_sizes, stat, errmsg)
    class(builder), intent(in) :: self
    character(*), intent(in) :: name
    real(HALF), intent(in), target :: array(:,:,:,:,:,:,:)
    integer, intent(in), optional :: dtype, level_sizes(:)
    integer(int64), intent(in) :: row_offsets(:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call add_member(self%id, name, locate(array, TW_FLOAT16), dtype, row_offsets, level_sizes, stat, errmsg)
  end subroutine add_tensor_wide_r16_7
#endif
#ifdef __flang__
  subroutine add_tensor_wide_b16_1(self, name, array, dtype, row_offsets, level_sizes, stat, errmsg)
    class(builder), intent(in) :: self
    character(*), intent(in) :: name
    real(BRAIN), intent(in), target :: array(:)
    integer, intent(in), optional :: dtype, level_sizes(:)
    integer(int64), intent(in) :: row_offsets(:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call add_member(self%id, name, locate(array, TW_BFLOAT16), dtype, row_offsets, level_sizes, stat, errmsg)
  end subroutine add_tensor_wide_b16_1
  subroutine add_tensor_wide_b16_2(self, name, array, dtype, row_offsets, level_sizes, stat, errmsg)
    class(builder), intent(in) :: self
    character(*), intent(in) :: name
    real(BRAIN), intent(in), target :: array(:,:)
    integer, intent(in), optional :: dtype, level_sizes(:)
    integer(int64), intent(in) :: row_offsets(:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call add_member(self%id, name, locate(array, TW_BFLOAT16), dtype, row_offsets, level_sizes, stat, errmsg)
  end subroutine add_tensor_wide_b16_2
  subroutine add_tensor_wide_b16_3(self, name, array, dtype, row_offsets, level_sizes, stat, errmsg)
    class(builder), intent(in) :: self
    character(*), intent(in) :: name
    real(BRAIN), intent(in), target :: array(:,:,:)
    integer, intent(in), optional :: dtype, level_sizes(:)
    integer(int64), intent(in) :: row_offsets(:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call add_member(self%id, name, locate(array, TW_BFLOAT16), dtype, row_offsets, level_sizes, stat, errmsg)
  end subroutine add_tensor_wide_b16_3
  subroutine add_tensor_wide_b16_4(self, name, array, dtype, row_offsets, level_sizes, stat, errmsg)
    class(builder), intent(in) :: self
    character(*), intent(in) :: name
    real(BRAIN), intent(in), target :: array(:,:,:,:)
    integer, intent(in), optional :: dtype, level_sizes(:)
    integer(int64), intent(in) :: row_offsets(:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call add_member(self%id, name, locate(array, TW_BFLOAT16), dtype, row_offsets, level_sizes, stat, errmsg)
  end subroutine add_tensor_wide_b16_4
  subroutine add_tensor_wide_b16_5(self, name, array, dtype, row_offsets, level_sizes, stat, errmsg)
    class(builder), intent(in) :: self
    character(*), intent(in) :: name
    real(BRAIN), intent(in), target :: array(:,:,:,:,:)
    integer, intent(in), optional :: dtype, level_sizes(:)
    integer(int64), intent(in) :: row_offsets(:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call add_member(self%id, name, locate(array, TW_BFLOAT16), dtype, row_offsets, level_sizes, stat, errmsg)
  end subroutine add_tensor_wide_b16_5
  subroutine add_tensor_wide_b16_6(self, name, array, dtype, row_offsets, level_sizes, stat, errmsg)
    class(builder), intent(in) :: self
    character(*), intent(in) :: name
    real(BRAIN), intent(in), target :: array(:,:,:,:,:,:)
    integer, intent(in), optional :: dtype, level_sizes(:)
    integer(int64), intent(in) :: row_offsets(:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call add_member(self%id, name, locate(array, TW_BFLOAT16), dtype, row_offsets, level_sizes, stat, errmsg)
  end subroutine add_tensor_wide_b16_6
  subroutine add_tensor_wide_b16_7(self, name, array, dtype, row_offsets, level_sizes, stat, errmsg)
    class(builder), intent(in) :: self
    character(*), intent(in) :: name
    real(BRAIN), intent(in), target :: array(:,:,:,:,:,:,:)
    integer, intent(in), optional :: dtype, level_sizes(:)
    integer(int64), intent(in) :: row_offsets(:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call add_member(self%id, name, locate(array, TW_BFLOAT16), dtype, row_offsets, level_sizes, stat, errmsg)
  end subroutine add_tensor_wide_b16_7
#endif
  subroutine add_tensor_wide_l_1(self, name, array, dtype, row_offsets, level_sizes, stat, errmsg)
    class(builder), intent(in) :: self
    character(*), intent(in) :: name
    logical, intent(in), target :: array(:)
    integer, intent(in), optional :: dtype, level_sizes(:)
    integer(int64), intent(in) :: row_offsets(:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int8), allocatable, target :: bytes(:)
    allocate (bytes(size(array, 1, int64)))
    bytes = merge(1_int8, 0_int8, array)
    call add_member(self%id, name, locate(bytes, TW_BOOL), dtype, row_offsets, level_sizes, stat, errmsg)
  end subroutine add_tensor_wide_l_1
  subroutine add_tensor_wide_l_2(self, name, array, dtype, row_offsets, level_sizes, stat, errmsg)
    class(builder), intent(in) :: self
    character(*), intent(in) :: name
    logical, intent(in), target :: array(:,:)
    integer, intent(in), optional :: dtype, level_sizes(:)
    integer(int64), intent(in) :: row_offsets(:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int8), allocatable, target :: bytes(:,:)
    allocate (bytes(size(array, 1, int64), size(array, 2, int64)))
    bytes = merge(1_int8, 0_int8, array)
    call add_member(self%id, name, locate(bytes, TW_BOOL), dtype, row_offsets, level_sizes, stat, errmsg)
  end subroutine add_tensor_wide_l_2
  subroutine add_tensor_wide_l_3(self, name, array, dtype, row_offsets, level_sizes, stat, errmsg)
    class(builder), intent(in) :: self
    character(*), intent(in) :: name
    logical, intent(in), target :: array(:,:,:)
    integer, intent(in), optional :: dtype, level_sizes(:)
    integer(int64), intent(in) :: row_offsets(:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int8), allocatable, target :: bytes(:,:,:)
    allocate (bytes(size(array, 1, int64), size(array, 2, int64), size(array, 3, int64)))
    bytes = merge(1_int8, 0_int8, array)
    call add_member(self%id, name, locate(bytes, TW_BOOL), dtype, row_offsets, level_sizes, stat, errmsg)
  end subroutine add_tensor_wide_l_3
  subroutine add_tensor_wide_l_4(self, name, array, dtype, row_offsets, level_sizes, stat, errmsg)
    class(builder), intent(in) :: self
    character(*), intent(in) :: name
    logical, intent(in), target :: array(:,:,:,:)
    integer, intent(in), optional :: dtype, level_sizes(:)
    integer(int64), intent(in) :: row_offsets(:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int8), allocatable, target :: bytes(:,:,:,:)
    allocate (bytes(size(array, 1, int64), size(array, 2, int64), size(array, 3, int64), size(array, 4, int64)))
    bytes = merge(1_int8, 0_int8, array)
    call add_member(self%id, name, locate(bytes, TW_BOOL), dtype, row_offsets, level_sizes, stat, errmsg)
  end subroutine add_tensor_wide_l_4
  subroutine add_tensor_wide_l_5(self, name, array, dtype, row_offsets, level_sizes, stat, errmsg)
    class(builder), intent(in) :: self
    character(*), intent(in) :: name
    logical, intent(in), target :: array(:,:,:,:,:)
    integer, intent(in), optional :: dtype, level_sizes(:)
    integer(int64), intent(in) :: row_offsets(:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int8), allocatable, target :: bytes(:,:,:,:,:)
    allocate (bytes(size(array, 1, int64), size(array, 2, int64), size(array, 3, int64), size(array, 4, int64),&
        & size(array, 5, int64)))
    bytes = merge(1_int8, 0_int8, array)
    call add_member(self%id, name, locate(bytes, TW_BOOL), dtype, row_offsets, level_sizes, stat, errmsg)
  end subroutine add_tensor_wide_l_5
  subroutine add_tensor_wide_l_6(self, name, array, dtype, row_offsets, level_sizes, stat, errmsg)
    class(builder), intent(in) :: self
    character(*), intent(in) :: name
    logical, intent(in), target :: array(:,:,:,:,:,:)
    integer, intent(in), optional :: dtype, level_sizes(:)
    integer(int64), intent(in) :: row_offsets(:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int8), allocatable, target :: bytes(:,:,:,:,:,:)
    allocate (bytes(size(array, 1, int64), size(array, 2, int64), size(array, 3, int64), size(array, 4, int64),&
        & size(array, 5, int64), size(array, 6, int64)))
    bytes = merge(1_int8, 0_int8, array)
    call add_member(self%id, name, locate(bytes, TW_BOOL), dtype, row_offsets, level_sizes, stat, errmsg)
  end subroutine add_tensor_wide_l_6
  subroutine add_tensor_wide_l_7(self, name, array, dtype, row_offsets, level_sizes, stat, errmsg)
    class(builder), intent(in) :: self
    character(*), intent(in) :: name
    logical, intent(in), target :: array(:,:,:,:,:,:,:)
    integer, intent(in), optional :: dtype, level_sizes(:)
    integer(int64), intent(in) :: row_offsets(:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int8), allocatable, target :: bytes(:,:,:,:,:,:,:)
    allocate (bytes(size(array, 1, int64), size(array, 2, int64), size(array, 3, int64), size(array, 4, int64),&
        & size(array, 5, int64), size(array, 6, int64), size(array, 7, int64)))
    bytes = merge(1_int8, 0_int8, array)
    call add_member(self%id, name, locate(bytes, TW_BOOL), dtype, row_offsets, level_sizes, stat, errmsg)
  end subroutine add_tensor_wide_l_7
  subroutine add_tensor_wide_lc_1(self, name, array, dtype, row_offsets, level_sizes, stat, errmsg)
    class(builder), intent(in) :: self
    character(*), intent(in) :: name
    logical(c_bool), intent(in), target :: array(:)
    integer, intent(in), optional :: dtype, level_sizes(:)
    integer(int64), intent(in) :: row_offsets(:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int8), allocatable, target :: bytes(:)
    allocate (bytes(size(array, 1, int64)))
    bytes = merge(1_int8, 0_int8, array)
    call add_member(self%id, name, locate(bytes, TW_BOOL), dtype, row_offsets, level_sizes, stat, errmsg)
  end subroutine add_tensor_wide_lc_1
  subroutine add_tensor_wide_lc_2(self, name, array, dtype, row_offsets, level_sizes, stat, errmsg)
    class(builder), intent(in) :: self
    character(*), intent(in) :: name
    logical(c_bool), intent(in), target :: array(:,:)
    integer, intent(in), optional :: dtype, level_sizes(:)
    integer(int64), intent(in) :: row_offsets(:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int8), allocatable, target :: bytes(:,:)
    allocate (bytes(size(array, 1, int64), size(array, 2, int64)))
    bytes = merge(1_int8, 0_int8, array)
    call add_member(self%id, name, locate(bytes, TW_BOOL), dtype, row_offsets, level_sizes, stat, errmsg)
  end subroutine add_tensor_wide_lc_2
  subroutine add_tensor_wide_lc_3(self, name, array, dtype, row_offsets, level_sizes, stat, errmsg)
    class(builder), intent(in) :: self
    character(*), intent(in) :: name
    logical(c_bool), intent(in), target :: array(:,:,:)
    integer, intent(in), optional :: dtype, level_sizes(:)
    integer(int64), intent(in) :: row_offsets(:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int8), allocatable, target :: bytes(:,:,:)
    allocate (bytes(size(array, 1, int64), size(array, 2, int64), size(array, 3, int64)))
    bytes = merge(1_int8, 0_int8, array)
    call add_member(self%id, name, locate(bytes, TW_BOOL), dtype, row_offsets, level_sizes, stat, errmsg)
  end subroutine add_tensor_wide_lc_3
  subroutine add_tensor_wide_lc_4(self, name, array, dtype, row_offsets, level_sizes, stat, errmsg)
    class(builder), intent(in) :: self
    character(*), intent(in) :: name
    logical(c_bool), intent(in), target :: array(:,:,:,:)
    integer, intent(in), optional :: dtype, level_sizes(:)
    integer(int64), intent(in) :: row_offsets(:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int8), allocatable, target :: bytes(:,:,:,:)
    allocate (bytes(size(array, 1, int64), size(array, 2, int64), size(array, 3, int64), size(array, 4, int64)))
    bytes = merge(1_int8, 0_int8, array)
    call add_member(self%id, name, locate(bytes, TW_BOOL), dtype, row_offsets, level_sizes, stat, errmsg)
  end subroutine add_tensor_wide_lc_4
  subroutine add_tensor_wide_lc_5(self, name, array, dtype, row_offsets, level_sizes, stat, errmsg)
    class(builder), intent(in) :: self
    character(*), intent(in) :: name
    logical(c_bool), intent(in), target :: array(:,:,:,:,:)
    integer, intent(in), optional :: dtype, level_sizes(:)
    integer(int64), intent(in) :: row_offsets(:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int8), allocatable, target :: bytes(:,:,:,:,:)
    allocate (bytes(size(array, 1, int64), size(array, 2, int64), size(array, 3, int64), size(array, 4, int64),&
        & size(array, 5, int64)))
    bytes = merge(1_int8, 0_int8, array)
    call add_member(self%id, name, locate(bytes, TW_BOOL), dtype, row_offsets, level_sizes, stat, errmsg)
  end subroutine add_tensor_wide_lc_5
  subroutine add_tensor_wide_lc_6(self, name, array, dtype, row_offsets, level_sizes, stat, errmsg)
    class(builder), intent(in) :: self
    character(*), intent(in) :: name
    logical(c_bool), intent(in), target :: array(:,:,:,:,:,:)
    integer, intent(in), optional :: dtype, level_sizes(:)
    integer(int64), intent(in) :: row_offsets(:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int8), allocatable, target :: bytes(:,:,:,:,:,:)
    allocate (bytes(size(array, 1, int64), size(array, 2, int64), size(array, 3, int64), size(array, 4, int64),&
        & size(array, 5, int64), size(array, 6, int64)))
    bytes = merge(1_int8, 0_int8, array)
    call add_member(self%id, name, locate(bytes, TW_BOOL), dtype, row_offsets, level_sizes, stat, errmsg)
  end subroutine add_tensor_wide_lc_6
  subroutine add_tensor_wide_lc_7(self, name, array, dtype, row_offsets, level_sizes, stat, errmsg)
    class(builder), intent(in) :: self
    character(*), intent(in) :: name
    logical(c_bool), intent(in), target :: array(:,:,:,:,:,:,:)
    integer, intent(in), optional :: dtype, level_sizes(:)
    integer(int64), intent(in) :: row_offsets(:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int8), allocatable, target :: bytes(:,:,:,:,:,:,:)
    allocate (bytes(size(array, 1, int64), size(array, 2, int64), size(array, 3, int64), size(array, 4, int64),&
        & size(array, 5, int64), size(array, 6, int64), size(array, 7, int64)))
    bytes = merge(1_int8, 0_int8, array)
    call add_member(self%id, name, locate(bytes, TW_BOOL), dtype, row_offsets, level_sizes, stat, errmsg)
  end subroutine add_tensor_wide_lc_7
end module tensorwell_builder
