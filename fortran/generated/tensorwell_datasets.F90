! Generated from fortran/templates by `make generate`; do not edit.
!> The dataset, with its procedures for each kind and rank.
module tensorwell_datasets
  use, intrinsic :: iso_c_binding, only: c_bool, c_f_pointer, c_ptr
  use, intrinsic :: iso_fortran_env, only: int8, int16, int32, int64, real32, real64
#ifdef __flang__
  use tensorwell_arrays, only: BRAIN, HALF
#endif
  use tensorwell_arguments, only: tw_slice
  use tensorwell_arrays, only: locate
  use tensorwell_constants, only: TW_BFLOAT16, TW_BOOL, TW_COMPLEX64, TW_COMPLEX128, TW_FLOAT16, TW_FLOAT32, &
    TW_FLOAT64, TW_INT8, TW_INT16, TW_INT32, TW_INT64
  use tensorwell_dataset_io, only: copy_member, dataset_base, find_member
  use tensorwell_tensor_io, only: is_unallocated
  implicit none
  private
  !> Named tensors and attributes: being built, or read. Pointers from `view_tensor` last as long as it does.
  type, extends(dataset_base), public :: tw_dataset
  contains
    procedure, private, non_overridable :: get_tensor_i8_0, get_tensor_i8_1, get_tensor_i8_2, get_tensor_i8_3,&
        & get_tensor_i8_4, get_tensor_i8_5, get_tensor_i8_6, get_tensor_i8_7
    generic :: get_tensor => get_tensor_i8_0, get_tensor_i8_1, get_tensor_i8_2, get_tensor_i8_3, get_tensor_i8_4,&
        & get_tensor_i8_5, get_tensor_i8_6, get_tensor_i8_7
    procedure, private, non_overridable :: get_tensor_i16_0, get_tensor_i16_1, get_tensor_i16_2, get_tensor_i16_3,&
        & get_tensor_i16_4, get_tensor_i16_5, get_tensor_i16_6, get_tensor_i16_7
    generic :: get_tensor => get_tensor_i16_0, get_tensor_i16_1, get_tensor_i16_2, get_tensor_i16_3, get_tensor_i16_4,&
        & get_tensor_i16_5, get_tensor_i16_6, get_tensor_i16_7
    procedure, private, non_overridable :: get_tensor_i32_0, get_tensor_i32_1, get_tensor_i32_2, get_tensor_i32_3,&
        & get_tensor_i32_4, get_tensor_i32_5, get_tensor_i32_6, get_tensor_i32_7
    generic :: get_tensor => get_tensor_i32_0, get_tensor_i32_1, get_tensor_i32_2, get_tensor_i32_3, get_tensor_i32_4,&
        & get_tensor_i32_5, get_tensor_i32_6, get_tensor_i32_7
    procedure, private, non_overridable :: get_tensor_i64_0, get_tensor_i64_1, get_tensor_i64_2, get_tensor_i64_3,&
        & get_tensor_i64_4, get_tensor_i64_5, get_tensor_i64_6, get_tensor_i64_7
    generic :: get_tensor => get_tensor_i64_0, get_tensor_i64_1, get_tensor_i64_2, get_tensor_i64_3, get_tensor_i64_4,&
        & get_tensor_i64_5, get_tensor_i64_6, get_tensor_i64_7
    procedure, private, non_overridable :: get_tensor_r32_0, get_tensor_r32_1, get_tensor_r32_2, get_tensor_r32_3,&
        & get_tensor_r32_4, get_tensor_r32_5, get_tensor_r32_6, get_tensor_r32_7
    generic :: get_tensor => get_tensor_r32_0, get_tensor_r32_1, get_tensor_r32_2, get_tensor_r32_3, get_tensor_r32_4,&
        & get_tensor_r32_5, get_tensor_r32_6, get_tensor_r32_7
    procedure, private, non_overridable :: get_tensor_r64_0, get_tensor_r64_1, get_tensor_r64_2, get_tensor_r64_3,&
        & get_tensor_r64_4, get_tensor_r64_5, get_tensor_r64_6, get_tensor_r64_7
    generic :: get_tensor => get_tensor_r64_0, get_tensor_r64_1, get_tensor_r64_2, get_tensor_r64_3, get_tensor_r64_4,&
        & get_tensor_r64_5, get_tensor_r64_6, get_tensor_r64_7
    procedure, private, non_overridable :: get_tensor_c32_0, get_tensor_c32_1, get_tensor_c32_2, get_tensor_c32_3,&
        & get_tensor_c32_4, get_tensor_c32_5, get_tensor_c32_6, get_tensor_c32_7
    generic :: get_tensor => get_tensor_c32_0, get_tensor_c32_1, get_tensor_c32_2, get_tensor_c32_3, get_tensor_c32_4,&
        & get_tensor_c32_5, get_tensor_c32_6, get_tensor_c32_7
    procedure, private, non_overridable :: get_tensor_c64_0, get_tensor_c64_1, get_tensor_c64_2, get_tensor_c64_3,&
        & get_tensor_c64_4, get_tensor_c64_5, get_tensor_c64_6, get_tensor_c64_7
    generic :: get_tensor => get_tensor_c64_0, get_tensor_c64_1, get_tensor_c64_2, get_tensor_c64_3, get_tensor_c64_4,&
        & get_tensor_c64_5, get_tensor_c64_6, get_tensor_c64_7
#ifdef __flang__
    procedure, private, non_overridable :: get_tensor_r16_0, get_tensor_r16_1, get_tensor_r16_2, get_tensor_r16_3,&
        & get_tensor_r16_4, get_tensor_r16_5, get_tensor_r16_6, get_tensor_r16_7
    generic :: get_tensor => get_tensor_r16_0, get_tensor_r16_1, get_tensor_r16_2, get_tensor_r16_3, get_tensor_r16_4,&
        & get_tensor_r16_5, get_tensor_r16_6, get_tensor_r16_7
#endif
#ifdef __flang__
    procedure, private, non_overridable :: get_tensor_b16_0, get_tensor_b16_1, get_tensor_b16_2, get_tensor_b16_3,&
        & get_tensor_b16_4, get_tensor_b16_5, get_tensor_b16_6, get_tensor_b16_7
    generic :: get_tensor => get_tensor_b16_0, get_tensor_b16_1, get_tensor_b16_2, get_tensor_b16_3, get_tensor_b16_4,&
        & get_tensor_b16_5, get_tensor_b16_6, get_tensor_b16_7
#endif
    procedure, private, non_overridable :: get_tensor_l_0, get_tensor_l_1, get_tensor_l_2, get_tensor_l_3,&
        & get_tensor_l_4, get_tensor_l_5, get_tensor_l_6, get_tensor_l_7
    generic :: get_tensor => get_tensor_l_0, get_tensor_l_1, get_tensor_l_2, get_tensor_l_3, get_tensor_l_4,&
        & get_tensor_l_5, get_tensor_l_6, get_tensor_l_7
    procedure, private, non_overridable :: get_tensor_lc_0, get_tensor_lc_1, get_tensor_lc_2, get_tensor_lc_3,&
        & get_tensor_lc_4, get_tensor_lc_5, get_tensor_lc_6, get_tensor_lc_7
    generic :: get_tensor => get_tensor_lc_0, get_tensor_lc_1, get_tensor_lc_2, get_tensor_lc_3, get_tensor_lc_4,&
        & get_tensor_lc_5, get_tensor_lc_6, get_tensor_lc_7
    procedure, private, non_overridable :: get_tensor_alloc_i8_0, get_tensor_alloc_i8_1, get_tensor_alloc_i8_2,&
        & get_tensor_alloc_i8_3, get_tensor_alloc_i8_4, get_tensor_alloc_i8_5, get_tensor_alloc_i8_6,&
        & get_tensor_alloc_i8_7
    generic :: get_tensor_alloc => get_tensor_alloc_i8_0, get_tensor_alloc_i8_1, get_tensor_alloc_i8_2,&
        & get_tensor_alloc_i8_3, get_tensor_alloc_i8_4, get_tensor_alloc_i8_5, get_tensor_alloc_i8_6,&
        & get_tensor_alloc_i8_7
    procedure, private, non_overridable :: get_tensor_alloc_i16_0, get_tensor_alloc_i16_1, get_tensor_alloc_i16_2,&
        & get_tensor_alloc_i16_3, get_tensor_alloc_i16_4, get_tensor_alloc_i16_5, get_tensor_alloc_i16_6,&
        & get_tensor_alloc_i16_7
    generic :: get_tensor_alloc => get_tensor_alloc_i16_0, get_tensor_alloc_i16_1, get_tensor_alloc_i16_2,&
        & get_tensor_alloc_i16_3, get_tensor_alloc_i16_4, get_tensor_alloc_i16_5, get_tensor_alloc_i16_6,&
        & get_tensor_alloc_i16_7
    procedure, private, non_overridable :: get_tensor_alloc_i32_0, get_tensor_alloc_i32_1, get_tensor_alloc_i32_2,&
        & get_tensor_alloc_i32_3, get_tensor_alloc_i32_4, get_tensor_alloc_i32_5, get_tensor_alloc_i32_6,&
        & get_tensor_alloc_i32_7
    generic :: get_tensor_alloc => get_tensor_alloc_i32_0, get_tensor_alloc_i32_1, get_tensor_alloc_i32_2,&
        & get_tensor_alloc_i32_3, get_tensor_alloc_i32_4, get_tensor_alloc_i32_5, get_tensor_alloc_i32_6,&
        & get_tensor_alloc_i32_7
    procedure, private, non_overridable :: get_tensor_alloc_i64_0, get_tensor_alloc_i64_1, get_tensor_alloc_i64_2,&
        & get_tensor_alloc_i64_3, get_tensor_alloc_i64_4, get_tensor_alloc_i64_5, get_tensor_alloc_i64_6,&
        & get_tensor_alloc_i64_7
    generic :: get_tensor_alloc => get_tensor_alloc_i64_0, get_tensor_alloc_i64_1, get_tensor_alloc_i64_2,&
        & get_tensor_alloc_i64_3, get_tensor_alloc_i64_4, get_tensor_alloc_i64_5, get_tensor_alloc_i64_6,&
        & get_tensor_alloc_i64_7
    procedure, private, non_overridable :: get_tensor_alloc_r32_0, get_tensor_alloc_r32_1, get_tensor_alloc_r32_2,&
        & get_tensor_alloc_r32_3, get_tensor_alloc_r32_4, get_tensor_alloc_r32_5, get_tensor_alloc_r32_6,&
        & get_tensor_alloc_r32_7
    generic :: get_tensor_alloc => get_tensor_alloc_r32_0, get_tensor_alloc_r32_1, get_tensor_alloc_r32_2,&
        & get_tensor_alloc_r32_3, get_tensor_alloc_r32_4, get_tensor_alloc_r32_5, get_tensor_alloc_r32_6,&
        & get_tensor_alloc_r32_7
    procedure, private, non_overridable :: get_tensor_alloc_r64_0, get_tensor_alloc_r64_1, get_tensor_alloc_r64_2,&
        & get_tensor_alloc_r64_3, get_tensor_alloc_r64_4, get_tensor_alloc_r64_5, get_tensor_alloc_r64_6,&
        & get_tensor_alloc_r64_7
    generic :: get_tensor_alloc => get_tensor_alloc_r64_0, get_tensor_alloc_r64_1, get_tensor_alloc_r64_2,&
        & get_tensor_alloc_r64_3, get_tensor_alloc_r64_4, get_tensor_alloc_r64_5, get_tensor_alloc_r64_6,&
        & get_tensor_alloc_r64_7
    procedure, private, non_overridable :: get_tensor_alloc_c32_0, get_tensor_alloc_c32_1, get_tensor_alloc_c32_2,&
        & get_tensor_alloc_c32_3, get_tensor_alloc_c32_4, get_tensor_alloc_c32_5, get_tensor_alloc_c32_6,&
        & get_tensor_alloc_c32_7
    generic :: get_tensor_alloc => get_tensor_alloc_c32_0, get_tensor_alloc_c32_1, get_tensor_alloc_c32_2,&
        & get_tensor_alloc_c32_3, get_tensor_alloc_c32_4, get_tensor_alloc_c32_5, get_tensor_alloc_c32_6,&
        & get_tensor_alloc_c32_7
    procedure, private, non_overridable :: get_tensor_alloc_c64_0, get_tensor_alloc_c64_1, get_tensor_alloc_c64_2,&
        & get_tensor_alloc_c64_3, get_tensor_alloc_c64_4, get_tensor_alloc_c64_5, get_tensor_alloc_c64_6,&
        & get_tensor_alloc_c64_7
    generic :: get_tensor_alloc => get_tensor_alloc_c64_0, get_tensor_alloc_c64_1, get_tensor_alloc_c64_2,&
        & get_tensor_alloc_c64_3, get_tensor_alloc_c64_4, get_tensor_alloc_c64_5, get_tensor_alloc_c64_6,&
        & get_tensor_alloc_c64_7
#ifdef __flang__
    procedure, private, non_overridable :: get_tensor_alloc_r16_0, get_tensor_alloc_r16_1, get_tensor_alloc_r16_2,&
        & get_tensor_alloc_r16_3, get_tensor_alloc_r16_4, get_tensor_alloc_r16_5, get_tensor_alloc_r16_6,&
        & get_tensor_alloc_r16_7
    generic :: get_tensor_alloc => get_tensor_alloc_r16_0, get_tensor_alloc_r16_1, get_tensor_alloc_r16_2,&
        & get_tensor_alloc_r16_3, get_tensor_alloc_r16_4, get_tensor_alloc_r16_5, get_tensor_alloc_r16_6,&
        & get_tensor_alloc_r16_7
#endif
#ifdef __flang__
    procedure, private, non_overridable :: get_tensor_alloc_b16_0, get_tensor_alloc_b16_1, get_tensor_alloc_b16_2,&
        & get_tensor_alloc_b16_3, get_tensor_alloc_b16_4, get_tensor_alloc_b16_5, get_tensor_alloc_b16_6,&
        & get_tensor_alloc_b16_7
    generic :: get_tensor_alloc => get_tensor_alloc_b16_0, get_tensor_alloc_b16_1, get_tensor_alloc_b16_2,&
        & get_tensor_alloc_b16_3, get_tensor_alloc_b16_4, get_tensor_alloc_b16_5, get_tensor_alloc_b16_6,&
        & get_tensor_alloc_b16_7
#endif
    procedure, private, non_overridable :: get_tensor_alloc_l_0, get_tensor_alloc_l_1, get_tensor_alloc_l_2,&
        & get_tensor_alloc_l_3, get_tensor_alloc_l_4, get_tensor_alloc_l_5, get_tensor_alloc_l_6, get_tensor_alloc_l_7
    generic :: get_tensor_alloc => get_tensor_alloc_l_0, get_tensor_alloc_l_1, get_tensor_alloc_l_2,&
        & get_tensor_alloc_l_3, get_tensor_alloc_l_4, get_tensor_alloc_l_5, get_tensor_alloc_l_6, get_tensor_alloc_l_7
    procedure, private, non_overridable :: get_tensor_alloc_lc_0, get_tensor_alloc_lc_1, get_tensor_alloc_lc_2,&
        & get_tensor_alloc_lc_3, get_tensor_alloc_lc_4, get_tensor_alloc_lc_5, get_tensor_alloc_lc_6,&
        & get_tensor_alloc_lc_7
    generic :: get_tensor_alloc => get_tensor_alloc_lc_0, get_tensor_alloc_lc_1, get_tensor_alloc_lc_2,&
        & get_tensor_alloc_lc_3, get_tensor_alloc_lc_4, get_tensor_alloc_lc_5, get_tensor_alloc_lc_6,&
        & get_tensor_alloc_lc_7
    procedure, private, non_overridable :: view_tensor_i8_0, view_tensor_i8_1, view_tensor_i8_2, view_tensor_i8_3,&
        & view_tensor_i8_4, view_tensor_i8_5, view_tensor_i8_6, view_tensor_i8_7
    generic :: view_tensor => view_tensor_i8_0, view_tensor_i8_1, view_tensor_i8_2, view_tensor_i8_3,&
        & view_tensor_i8_4, view_tensor_i8_5, view_tensor_i8_6, view_tensor_i8_7
    procedure, private, non_overridable :: view_tensor_i16_0, view_tensor_i16_1, view_tensor_i16_2, view_tensor_i16_3,&
        & view_tensor_i16_4, view_tensor_i16_5, view_tensor_i16_6, view_tensor_i16_7
    generic :: view_tensor => view_tensor_i16_0, view_tensor_i16_1, view_tensor_i16_2, view_tensor_i16_3,&
        & view_tensor_i16_4, view_tensor_i16_5, view_tensor_i16_6, view_tensor_i16_7
    procedure, private, non_overridable :: view_tensor_i32_0, view_tensor_i32_1, view_tensor_i32_2, view_tensor_i32_3,&
        & view_tensor_i32_4, view_tensor_i32_5, view_tensor_i32_6, view_tensor_i32_7
    generic :: view_tensor => view_tensor_i32_0, view_tensor_i32_1, view_tensor_i32_2, view_tensor_i32_3,&
        & view_tensor_i32_4, view_tensor_i32_5, view_tensor_i32_6, view_tensor_i32_7
    procedure, private, non_overridable :: view_tensor_i64_0, view_tensor_i64_1, view_tensor_i64_2, view_tensor_i64_3,&
        & view_tensor_i64_4, view_tensor_i64_5, view_tensor_i64_6, view_tensor_i64_7
    generic :: view_tensor => view_tensor_i64_0, view_tensor_i64_1, view_tensor_i64_2, view_tensor_i64_3,&
        & view_tensor_i64_4, view_tensor_i64_5, view_tensor_i64_6, view_tensor_i64_7
    procedure, private, non_overridable :: view_tensor_r32_0, view_tensor_r32_1, view_tensor_r32_2, view_tensor_r32_3,&
        & view_tensor_r32_4, view_tensor_r32_5, view_tensor_r32_6, view_tensor_r32_7
    generic :: view_tensor => view_tensor_r32_0, view_tensor_r32_1, view_tensor_r32_2, view_tensor_r32_3,&
        & view_tensor_r32_4, view_tensor_r32_5, view_tensor_r32_6, view_tensor_r32_7
    procedure, private, non_overridable :: view_tensor_r64_0, view_tensor_r64_1, view_tensor_r64_2, view_tensor_r64_3,&
        & view_tensor_r64_4, view_tensor_r64_5, view_tensor_r64_6, view_tensor_r64_7
    generic :: view_tensor => view_tensor_r64_0, view_tensor_r64_1, view_tensor_r64_2, view_tensor_r64_3,&
        & view_tensor_r64_4, view_tensor_r64_5, view_tensor_r64_6, view_tensor_r64_7
    procedure, private, non_overridable :: view_tensor_c32_0, view_tensor_c32_1, view_tensor_c32_2, view_tensor_c32_3,&
        & view_tensor_c32_4, view_tensor_c32_5, view_tensor_c32_6, view_tensor_c32_7
    generic :: view_tensor => view_tensor_c32_0, view_tensor_c32_1, view_tensor_c32_2, view_tensor_c32_3,&
        & view_tensor_c32_4, view_tensor_c32_5, view_tensor_c32_6, view_tensor_c32_7
    procedure, private, non_overridable :: view_tensor_c64_0, view_tensor_c64_1, view_tensor_c64_2, view_tensor_c64_3,&
        & view_tensor_c64_4, view_tensor_c64_5, view_tensor_c64_6, view_tensor_c64_7
    generic :: view_tensor => view_tensor_c64_0, view_tensor_c64_1, view_tensor_c64_2, view_tensor_c64_3,&
        & view_tensor_c64_4, view_tensor_c64_5, view_tensor_c64_6, view_tensor_c64_7
#ifdef __flang__
    procedure, private, non_overridable :: view_tensor_r16_0, view_tensor_r16_1, view_tensor_r16_2, view_tensor_r16_3,&
        & view_tensor_r16_4, view_tensor_r16_5, view_tensor_r16_6, view_tensor_r16_7
    generic :: view_tensor => view_tensor_r16_0, view_tensor_r16_1, view_tensor_r16_2, view_tensor_r16_3,&
        & view_tensor_r16_4, view_tensor_r16_5, view_tensor_r16_6, view_tensor_r16_7
#endif
#ifdef __flang__
    procedure, private, non_overridable :: view_tensor_b16_0, view_tensor_b16_1, view_tensor_b16_2, view_tensor_b16_3,&
        & view_tensor_b16_4, view_tensor_b16_5, view_tensor_b16_6, view_tensor_b16_7
    generic :: view_tensor => view_tensor_b16_0, view_tensor_b16_1, view_tensor_b16_2, view_tensor_b16_3,&
        & view_tensor_b16_4, view_tensor_b16_5, view_tensor_b16_6, view_tensor_b16_7
#endif
    procedure, private :: assign_dataset
    generic :: assignment(=) => assign_dataset
    final :: close_dataset
  end type tw_dataset
contains
  impure elemental subroutine assign_dataset(self, other)
    class(tw_dataset), intent(inout) :: self
    type(tw_dataset), intent(in) :: other
    call self%share(other%id)
  end subroutine assign_dataset
  impure elemental subroutine close_dataset(self)
    type(tw_dataset), intent(inout) :: self
    call self%close()
  end subroutine close_dataset
  subroutine get_tensor_i8_0(self, name, array, select, cast, stat, errmsg)
    class(tw_dataset), intent(in) :: self
    character(*), intent(in) :: name
    integer(int8), intent(inout), target :: array
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    if (.not. copy_member(self%id, name, locate(array, TW_INT8), select, cast, stat, errmsg)) return
  end subroutine get_tensor_i8_0
  subroutine get_tensor_i8_1(self, name, array, select, cast, stat, errmsg)
    class(tw_dataset), intent(in) :: self
    character(*), intent(in) :: name
    integer(int8), intent(inout), target :: array(:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    if (.not. copy_member(self%id, name, locate(array, TW_INT8), select, cast, stat, errmsg)) return
  end subroutine get_tensor_i8_1
  subroutine get_tensor_i8_2(self, name, array, select, cast, stat, errmsg)
    class(tw_dataset), intent(in) :: self
    character(*), intent(in) :: name
    integer(int8), intent(inout), target :: array(:,:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    if (.not. copy_member(self%id, name, locate(array, TW_INT8), select, cast, stat, errmsg)) return
  end subroutine get_tensor_i8_2
  subroutine get_tensor_i8_3(self, name, array, select, cast, stat, errmsg)
    class(tw_dataset), intent(in) :: self
    character(*), intent(in) :: name
    integer(int8), intent(inout), target :: array(:,:,:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    if (.not. copy_member(self%id, name, locate(array, TW_INT8), select, cast, stat, errmsg)) return
  end subroutine get_tensor_i8_3
  subroutine get_tensor_i8_4(self, name, array, select, cast, stat, errmsg)
    class(tw_dataset), intent(in) :: self
    character(*), intent(in) :: name
    integer(int8), intent(inout), target :: array(:,:,:,:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    if (.not. copy_member(self%id, name, locate(array, TW_INT8), select, cast, stat, errmsg)) return
  end subroutine get_tensor_i8_4
  subroutine get_tensor_i8_5(self, name, array, select, cast, stat, errmsg)
    class(tw_dataset), intent(in) :: self
    character(*), intent(in) :: name
    integer(int8), intent(inout), target :: array(:,:,:,:,:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    if (.not. copy_member(self%id, name, locate(array, TW_INT8), select, cast, stat, errmsg)) return
  end subroutine get_tensor_i8_5
  subroutine get_tensor_i8_6(self, name, array, select, cast, stat, errmsg)
    class(tw_dataset), intent(in) :: self
    character(*), intent(in) :: name
    integer(int8), intent(inout), target :: array(:,:,:,:,:,:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    if (.not. copy_member(self%id, name, locate(array, TW_INT8), select, cast, stat, errmsg)) return
  end subroutine get_tensor_i8_6
  subroutine get_tensor_i8_7(self, name, array, select, cast, stat, errmsg)
    class(tw_dataset), intent(in) :: self
    character(*), intent(in) :: name
    integer(int8), intent(inout), target :: array(:,:,:,:,:,:,:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    if (.not. copy_member(self%id, name, locate(array, TW_INT8), select, cast, stat, errmsg)) return
  end subroutine get_tensor_i8_7
  subroutine get_tensor_i16_0(self, name, array, select, cast, stat, errmsg)
    class(tw_dataset), intent(in) :: self
    character(*), intent(in) :: name
    integer(int16), intent(inout), target :: array
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    if (.not. copy_member(self%id, name, locate(array, TW_INT16), select, cast, stat, errmsg)) return
  end subroutine get_tensor_i16_0
  subroutine get_tensor_i16_1(self, name, array, select, cast, stat, errmsg)
    class(tw_dataset), intent(in) :: self
    character(*), intent(in) :: name
    integer(int16), intent(inout), target :: array(:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    if (.not. copy_member(self%id, name, locate(array, TW_INT16), select, cast, stat, errmsg)) return
  end subroutine get_tensor_i16_1
  subroutine get_tensor_i16_2(self, name, array, select, cast, stat, errmsg)
    class(tw_dataset), intent(in) :: self
    character(*), intent(in) :: name
    integer(int16), intent(inout), target :: array(:,:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    if (.not. copy_member(self%id, name, locate(array, TW_INT16), select, cast, stat, errmsg)) return
  end subroutine get_tensor_i16_2
  subroutine get_tensor_i16_3(self, name, array, select, cast, stat, errmsg)
    class(tw_dataset), intent(in) :: self
    character(*), intent(in) :: name
    integer(int16), intent(inout), target :: array(:,:,:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    if (.not. copy_member(self%id, name, locate(array, TW_INT16), select, cast, stat, errmsg)) return
  end subroutine get_tensor_i16_3
  subroutine get_tensor_i16_4(self, name, array, select, cast, stat, errmsg)
    class(tw_dataset), intent(in) :: self
    character(*), intent(in) :: name
    integer(int16), intent(inout), target :: array(:,:,:,:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    if (.not. copy_member(self%id, name, locate(array, TW_INT16), select, cast, stat, errmsg)) return
  end subroutine get_tensor_i16_4
  subroutine get_tensor_i16_5(self, name, array, select, cast, stat, errmsg)
    class(tw_dataset), intent(in) :: self
    character(*), intent(in) :: name
    integer(int16), intent(inout), target :: array(:,:,:,:,:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    if (.not. copy_member(self%id, name, locate(array, TW_INT16), select, cast, stat, errmsg)) return
  end subroutine get_tensor_i16_5
  subroutine get_tensor_i16_6(self, name, array, select, cast, stat, errmsg)
    class(tw_dataset), intent(in) :: self
    character(*), intent(in) :: name
    integer(int16), intent(inout), target :: array(:,:,:,:,:,:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    if (.not. copy_member(self%id, name, locate(array, TW_INT16), select, cast, stat, errmsg)) return
  end subroutine get_tensor_i16_6
  subroutine get_tensor_i16_7(self, name, array, select, cast, stat, errmsg)
    class(tw_dataset), intent(in) :: self
    character(*), intent(in) :: name
    integer(int16), intent(inout), target :: array(:,:,:,:,:,:,:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    if (.not. copy_member(self%id, name, locate(array, TW_INT16), select, cast, stat, errmsg)) return
  end subroutine get_tensor_i16_7
  subroutine get_tensor_i32_0(self, name, array, select, cast, stat, errmsg)
    class(tw_dataset), intent(in) :: self
    character(*), intent(in) :: name
    integer(int32), intent(inout), target :: array
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    if (.not. copy_member(self%id, name, locate(array, TW_INT32), select, cast, stat, errmsg)) return
  end subroutine get_tensor_i32_0
  subroutine get_tensor_i32_1(self, name, array, select, cast, stat, errmsg)
    class(tw_dataset), intent(in) :: self
    character(*), intent(in) :: name
    integer(int32), intent(inout), target :: array(:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    if (.not. copy_member(self%id, name, locate(array, TW_INT32), select, cast, stat, errmsg)) return
  end subroutine get_tensor_i32_1
  subroutine get_tensor_i32_2(self, name, array, select, cast, stat, errmsg)
    class(tw_dataset), intent(in) :: self
    character(*), intent(in) :: name
    integer(int32), intent(inout), target :: array(:,:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    if (.not. copy_member(self%id, name, locate(array, TW_INT32), select, cast, stat, errmsg)) return
  end subroutine get_tensor_i32_2
  subroutine get_tensor_i32_3(self, name, array, select, cast, stat, errmsg)
    class(tw_dataset), intent(in) :: self
    character(*), intent(in) :: name
    integer(int32), intent(inout), target :: array(:,:,:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    if (.not. copy_member(self%id, name, locate(array, TW_INT32), select, cast, stat, errmsg)) return
  end subroutine get_tensor_i32_3
  subroutine get_tensor_i32_4(self, name, array, select, cast, stat, errmsg)
    class(tw_dataset), intent(in) :: self
    character(*), intent(in) :: name
    integer(int32), intent(inout), target :: array(:,:,:,:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    if (.not. copy_member(self%id, name, locate(array, TW_INT32), select, cast, stat, errmsg)) return
  end subroutine get_tensor_i32_4
  subroutine get_tensor_i32_5(self, name, array, select, cast, stat, errmsg)
    class(tw_dataset), intent(in) :: self
    character(*), intent(in) :: name
    integer(int32), intent(inout), target :: array(:,:,:,:,:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    if (.not. copy_member(self%id, name, locate(array, TW_INT32), select, cast, stat, errmsg)) return
  end subroutine get_tensor_i32_5
  subroutine get_tensor_i32_6(self, name, array, select, cast, stat, errmsg)
    class(tw_dataset), intent(in) :: self
    character(*), intent(in) :: name
    integer(int32), intent(inout), target :: array(:,:,:,:,:,:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    if (.not. copy_member(self%id, name, locate(array, TW_INT32), select, cast, stat, errmsg)) return
  end subroutine get_tensor_i32_6
  subroutine get_tensor_i32_7(self, name, array, select, cast, stat, errmsg)
    class(tw_dataset), intent(in) :: self
    character(*), intent(in) :: name
    integer(int32), intent(inout), target :: array(:,:,:,:,:,:,:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    if (.not. copy_member(self%id, name, locate(array, TW_INT32), select, cast, stat, errmsg)) return
  end subroutine get_tensor_i32_7
  subroutine get_tensor_i64_0(self, name, array, select, cast, stat, errmsg)
    class(tw_dataset), intent(in) :: self
    character(*), intent(in) :: name
    integer(int64), intent(inout), target :: array
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    if (.not. copy_member(self%id, name, locate(array, TW_INT64), select, cast, stat, errmsg)) return
  end subroutine get_tensor_i64_0
  subroutine get_tensor_i64_1(self, name, array, select, cast, stat, errmsg)
    class(tw_dataset), intent(in) :: self
    character(*), intent(in) :: name
    integer(int64), intent(inout), target :: array(:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    if (.not. copy_member(self%id, name, locate(array, TW_INT64), select, cast, stat, errmsg)) return
  end subroutine get_tensor_i64_1
  subroutine get_tensor_i64_2(self, name, array, select, cast, stat, errmsg)
    class(tw_dataset), intent(in) :: self
    character(*), intent(in) :: name
    integer(int64), intent(inout), target :: array(:,:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    if (.not. copy_member(self%id, name, locate(array, TW_INT64), select, cast, stat, errmsg)) return
  end subroutine get_tensor_i64_2
  subroutine get_tensor_i64_3(self, name, array, select, cast, stat, errmsg)
    class(tw_dataset), intent(in) :: self
    character(*), intent(in) :: name
    integer(int64), intent(inout), target :: array(:,:,:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    if (.not. copy_member(self%id, name, locate(array, TW_INT64), select, cast, stat, errmsg)) return
  end subroutine get_tensor_i64_3
  subroutine get_tensor_i64_4(self, name, array, select, cast, stat, errmsg)
    class(tw_dataset), intent(in) :: self
    character(*), intent(in) :: name
    integer(int64), intent(inout), target :: array(:,:,:,:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    if (.not. copy_member(self%id, name, locate(array, TW_INT64), select, cast, stat, errmsg)) return
  end subroutine get_tensor_i64_4
  subroutine get_tensor_i64_5(self, name, array, select, cast, stat, errmsg)
    class(tw_dataset), intent(in) :: self
    character(*), intent(in) :: name
    integer(int64), intent(inout), target :: array(:,:,:,:,:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    if (.not. copy_member(self%id, name, locate(array, TW_INT64), select, cast, stat, errmsg)) return
  end subroutine get_tensor_i64_5
  subroutine get_tensor_i64_6(self, name, array, select, cast, stat, errmsg)
    class(tw_dataset), intent(in) :: self
    character(*), intent(in) :: name
    integer(int64), intent(inout), target :: array(:,:,:,:,:,:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    if (.not. copy_member(self%id, name, locate(array, TW_INT64), select, cast, stat, errmsg)) return
  end subroutine get_tensor_i64_6
  subroutine get_tensor_i64_7(self, name, array, select, cast, stat, errmsg)
    class(tw_dataset), intent(in) :: self
    character(*), intent(in) :: name
    integer(int64), intent(inout), target :: array(:,:,:,:,:,:,:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    if (.not. copy_member(self%id, name, locate(array, TW_INT64), select, cast, stat, errmsg)) return
  end subroutine get_tensor_i64_7
  subroutine get_tensor_r32_0(self, name, array, select, cast, stat, errmsg)
    class(tw_dataset), intent(in) :: self
    character(*), intent(in) :: name
    real(real32), intent(inout), target :: array
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    if (.not. copy_member(self%id, name, locate(array, TW_FLOAT32), select, cast, stat, errmsg)) return
  end subroutine get_tensor_r32_0
  subroutine get_tensor_r32_1(self, name, array, select, cast, stat, errmsg)
    class(tw_dataset), intent(in) :: self
    character(*), intent(in) :: name
    real(real32), intent(inout), target :: array(:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    if (.not. copy_member(self%id, name, locate(array, TW_FLOAT32), select, cast, stat, errmsg)) return
  end subroutine get_tensor_r32_1
  subroutine get_tensor_r32_2(self, name, array, select, cast, stat, errmsg)
    class(tw_dataset), intent(in) :: self
    character(*), intent(in) :: name
    real(real32), intent(inout), target :: array(:,:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    if (.not. copy_member(self%id, name, locate(array, TW_FLOAT32), select, cast, stat, errmsg)) return
  end subroutine get_tensor_r32_2
  subroutine get_tensor_r32_3(self, name, array, select, cast, stat, errmsg)
    class(tw_dataset), intent(in) :: self
    character(*), intent(in) :: name
    real(real32), intent(inout), target :: array(:,:,:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    if (.not. copy_member(self%id, name, locate(array, TW_FLOAT32), select, cast, stat, errmsg)) return
  end subroutine get_tensor_r32_3
  subroutine get_tensor_r32_4(self, name, array, select, cast, stat, errmsg)
    class(tw_dataset), intent(in) :: self
    character(*), intent(in) :: name
    real(real32), intent(inout), target :: array(:,:,:,:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    if (.not. copy_member(self%id, name, locate(array, TW_FLOAT32), select, cast, stat, errmsg)) return
  end subroutine get_tensor_r32_4
  subroutine get_tensor_r32_5(self, name, array, select, cast, stat, errmsg)
    class(tw_dataset), intent(in) :: self
    character(*), intent(in) :: name
    real(real32), intent(inout), target :: array(:,:,:,:,:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    if (.not. copy_member(self%id, name, locate(array, TW_FLOAT32), select, cast, stat, errmsg)) return
  end subroutine get_tensor_r32_5
  subroutine get_tensor_r32_6(self, name, array, select, cast, stat, errmsg)
    class(tw_dataset), intent(in) :: self
    character(*), intent(in) :: name
    real(real32), intent(inout), target :: array(:,:,:,:,:,:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    if (.not. copy_member(self%id, name, locate(array, TW_FLOAT32), select, cast, stat, errmsg)) return
  end subroutine get_tensor_r32_6
  subroutine get_tensor_r32_7(self, name, array, select, cast, stat, errmsg)
    class(tw_dataset), intent(in) :: self
    character(*), intent(in) :: name
    real(real32), intent(inout), target :: array(:,:,:,:,:,:,:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    if (.not. copy_member(self%id, name, locate(array, TW_FLOAT32), select, cast, stat, errmsg)) return
  end subroutine get_tensor_r32_7
  subroutine get_tensor_r64_0(self, name, array, select, cast, stat, errmsg)
    class(tw_dataset), intent(in) :: self
    character(*), intent(in) :: name
    real(real64), intent(inout), target :: array
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    if (.not. copy_member(self%id, name, locate(array, TW_FLOAT64), select, cast, stat, errmsg)) return
  end subroutine get_tensor_r64_0
  subroutine get_tensor_r64_1(self, name, array, select, cast, stat, errmsg)
    class(tw_dataset), intent(in) :: self
    character(*), intent(in) :: name
    real(real64), intent(inout), target :: array(:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    if (.not. copy_member(self%id, name, locate(array, TW_FLOAT64), select, cast, stat, errmsg)) return
  end subroutine get_tensor_r64_1
  subroutine get_tensor_r64_2(self, name, array, select, cast, stat, errmsg)
    class(tw_dataset), intent(in) :: self
    character(*), intent(in) :: name
    real(real64), intent(inout), target :: array(:,:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    if (.not. copy_member(self%id, name, locate(array, TW_FLOAT64), select, cast, stat, errmsg)) return
  end subroutine get_tensor_r64_2
  subroutine get_tensor_r64_3(self, name, array, select, cast, stat, errmsg)
    class(tw_dataset), intent(in) :: self
    character(*), intent(in) :: name
    real(real64), intent(inout), target :: array(:,:,:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    if (.not. copy_member(self%id, name, locate(array, TW_FLOAT64), select, cast, stat, errmsg)) return
  end subroutine get_tensor_r64_3
  subroutine get_tensor_r64_4(self, name, array, select, cast, stat, errmsg)
    class(tw_dataset), intent(in) :: self
    character(*), intent(in) :: name
    real(real64), intent(inout), target :: array(:,:,:,:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    if (.not. copy_member(self%id, name, locate(array, TW_FLOAT64), select, cast, stat, errmsg)) return
  end subroutine get_tensor_r64_4
  subroutine get_tensor_r64_5(self, name, array, select, cast, stat, errmsg)
    class(tw_dataset), intent(in) :: self
    character(*), intent(in) :: name
    real(real64), intent(inout), target :: array(:,:,:,:,:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    if (.not. copy_member(self%id, name, locate(array, TW_FLOAT64), select, cast, stat, errmsg)) return
  end subroutine get_tensor_r64_5
  subroutine get_tensor_r64_6(self, name, array, select, cast, stat, errmsg)
    class(tw_dataset), intent(in) :: self
    character(*), intent(in) :: name
    real(real64), intent(inout), target :: array(:,:,:,:,:,:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    if (.not. copy_member(self%id, name, locate(array, TW_FLOAT64), select, cast, stat, errmsg)) return
  end subroutine get_tensor_r64_6
  subroutine get_tensor_r64_7(self, name, array, select, cast, stat, errmsg)
    class(tw_dataset), intent(in) :: self
    character(*), intent(in) :: name
    real(real64), intent(inout), target :: array(:,:,:,:,:,:,:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    if (.not. copy_member(self%id, name, locate(array, TW_FLOAT64), select, cast, stat, errmsg)) return
  end subroutine get_tensor_r64_7
  subroutine get_tensor_c32_0(self, name, array, select, cast, stat, errmsg)
    class(tw_dataset), intent(in) :: self
    character(*), intent(in) :: name
    complex(real32), intent(inout), target :: array
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    if (.not. copy_member(self%id, name, locate(array, TW_COMPLEX64), select, cast, stat, errmsg)) return
  end subroutine get_tensor_c32_0
  subroutine get_tensor_c32_1(self, name, array, select, cast, stat, errmsg)
    class(tw_dataset), intent(in) :: self
    character(*), intent(in) :: name
    complex(real32), intent(inout), target :: array(:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    if (.not. copy_member(self%id, name, locate(array, TW_COMPLEX64), select, cast, stat, errmsg)) return
  end subroutine get_tensor_c32_1
  subroutine get_tensor_c32_2(self, name, array, select, cast, stat, errmsg)
    class(tw_dataset), intent(in) :: self
    character(*), intent(in) :: name
    complex(real32), intent(inout), target :: array(:,:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    if (.not. copy_member(self%id, name, locate(array, TW_COMPLEX64), select, cast, stat, errmsg)) return
  end subroutine get_tensor_c32_2
  subroutine get_tensor_c32_3(self, name, array, select, cast, stat, errmsg)
    class(tw_dataset), intent(in) :: self
    character(*), intent(in) :: name
    complex(real32), intent(inout), target :: array(:,:,:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    if (.not. copy_member(self%id, name, locate(array, TW_COMPLEX64), select, cast, stat, errmsg)) return
  end subroutine get_tensor_c32_3
  subroutine get_tensor_c32_4(self, name, array, select, cast, stat, errmsg)
    class(tw_dataset), intent(in) :: self
    character(*), intent(in) :: name
    complex(real32), intent(inout), target :: array(:,:,:,:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    if (.not. copy_member(self%id, name, locate(array, TW_COMPLEX64), select, cast, stat, errmsg)) return
  end subroutine get_tensor_c32_4
  subroutine get_tensor_c32_5(self, name, array, select, cast, stat, errmsg)
    class(tw_dataset), intent(in) :: self
    character(*), intent(in) :: name
    complex(real32), intent(inout), target :: array(:,:,:,:,:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    if (.not. copy_member(self%id, name, locate(array, TW_COMPLEX64), select, cast, stat, errmsg)) return
  end subroutine get_tensor_c32_5
  subroutine get_tensor_c32_6(self, name, array, select, cast, stat, errmsg)
    class(tw_dataset), intent(in) :: self
    character(*), intent(in) :: name
    complex(real32), intent(inout), target :: array(:,:,:,:,:,:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    if (.not. copy_member(self%id, name, locate(array, TW_COMPLEX64), select, cast, stat, errmsg)) return
  end subroutine get_tensor_c32_6
  subroutine get_tensor_c32_7(self, name, array, select, cast, stat, errmsg)
    class(tw_dataset), intent(in) :: self
    character(*), intent(in) :: name
    complex(real32), intent(inout), target :: array(:,:,:,:,:,:,:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    if (.not. copy_member(self%id, name, locate(array, TW_COMPLEX64), select, cast, stat, errmsg)) return
  end subroutine get_tensor_c32_7
  subroutine get_tensor_c64_0(self, name, array, select, cast, stat, errmsg)
    class(tw_dataset), intent(in) :: self
    character(*), intent(in) :: name
    complex(real64), intent(inout), target :: array
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    if (.not. copy_member(self%id, name, locate(array, TW_COMPLEX128), select, cast, stat, errmsg)) return
  end subroutine get_tensor_c64_0
  subroutine get_tensor_c64_1(self, name, array, select, cast, stat, errmsg)
    class(tw_dataset), intent(in) :: self
    character(*), intent(in) :: name
    complex(real64), intent(inout), target :: array(:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    if (.not. copy_member(self%id, name, locate(array, TW_COMPLEX128), select, cast, stat, errmsg)) return
  end subroutine get_tensor_c64_1
  subroutine get_tensor_c64_2(self, name, array, select, cast, stat, errmsg)
    class(tw_dataset), intent(in) :: self
    character(*), intent(in) :: name
    complex(real64), intent(inout), target :: array(:,:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    if (.not. copy_member(self%id, name, locate(array, TW_COMPLEX128), select, cast, stat, errmsg)) return
  end subroutine get_tensor_c64_2
  subroutine get_tensor_c64_3(self, name, array, select, cast, stat, errmsg)
    class(tw_dataset), intent(in) :: self
    character(*), intent(in) :: name
    complex(real64), intent(inout), target :: array(:,:,:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    if (.not. copy_member(self%id, name, locate(array, TW_COMPLEX128), select, cast, stat, errmsg)) return
  end subroutine get_tensor_c64_3
  subroutine get_tensor_c64_4(self, name, array, select, cast, stat, errmsg)
    class(tw_dataset), intent(in) :: self
    character(*), intent(in) :: name
    complex(real64), intent(inout), target :: array(:,:,:,:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    if (.not. copy_member(self%id, name, locate(array, TW_COMPLEX128), select, cast, stat, errmsg)) return
  end subroutine get_tensor_c64_4
  subroutine get_tensor_c64_5(self, name, array, select, cast, stat, errmsg)
    class(tw_dataset), intent(in) :: self
    character(*), intent(in) :: name
    complex(real64), intent(inout), target :: array(:,:,:,:,:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    if (.not. copy_member(self%id, name, locate(array, TW_COMPLEX128), select, cast, stat, errmsg)) return
  end subroutine get_tensor_c64_5
  subroutine get_tensor_c64_6(self, name, array, select, cast, stat, errmsg)
    class(tw_dataset), intent(in) :: self
    character(*), intent(in) :: name
    complex(real64), intent(inout), target :: array(:,:,:,:,:,:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    if (.not. copy_member(self%id, name, locate(array, TW_COMPLEX128), select, cast, stat, errmsg)) return
  end subroutine get_tensor_c64_6
  subroutine get_tensor_c64_7(self, name, array, select, cast, stat, errmsg)
    class(tw_dataset), intent(in) :: self
    character(*), intent(in) :: name
    complex(real64), intent(inout), target :: array(:,:,:,:,:,:,:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    if (.not. copy_member(self%id, name, locate(array, TW_COMPLEX128), select, cast, stat, errmsg)) return
  end subroutine get_tensor_c64_7
#ifdef __flang__
  subroutine get_tensor_r16_0(self, name, array, select, cast, stat, errmsg)
    class(tw_dataset), intent(in) :: self
    character(*), intent(in) :: name
    real(HALF), intent(inout), target :: array
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    if (.not. copy_member(self%id, name, locate(array, TW_FLOAT16), select, cast, stat, errmsg)) return
  end subroutine get_tensor_r16_0
  subroutine get_tensor_r16_1(self, name, array, select, cast, stat, errmsg)
    class(tw_dataset), intent(in) :: self
    character(*), intent(in) :: name
    real(HALF), intent(inout), target :: array(:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    if (.not. copy_member(self%id, name, locate(array, TW_FLOAT16), select, cast, stat, errmsg)) return
  end subroutine get_tensor_r16_1
  subroutine get_tensor_r16_2(self, name, array, select, cast, stat, errmsg)
    class(tw_dataset), intent(in) :: self
    character(*), intent(in) :: name
    real(HALF), intent(inout), target :: array(:,:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    if (.not. copy_member(self%id, name, locate(array, TW_FLOAT16), select, cast, stat, errmsg)) return
  end subroutine get_tensor_r16_2
  subroutine get_tensor_r16_3(self, name, array, select, cast, stat, errmsg)
    class(tw_dataset), intent(in) :: self
    character(*), intent(in) :: name
    real(HALF), intent(inout), target :: array(:,:,:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    if (.not. copy_member(self%id, name, locate(array, TW_FLOAT16), select, cast, stat, errmsg)) return
  end subroutine get_tensor_r16_3
  subroutine get_tensor_r16_4(self, name, array, select, cast, stat, errmsg)
    class(tw_dataset), intent(in) :: self
    character(*), intent(in) :: name
    real(HALF), intent(inout), target :: array(:,:,:,:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    if (.not. copy_member(self%id, name, locate(array, TW_FLOAT16), select, cast, stat, errmsg)) return
  end subroutine get_tensor_r16_4
  subroutine get_tensor_r16_5(self, name, array, select, cast, stat, errmsg)
    class(tw_dataset), intent(in) :: self
    character(*), intent(in) :: name
    real(HALF), intent(inout), target :: array(:,:,:,:,:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    if (.not. copy_member(self%id, name, locate(array, TW_FLOAT16), select, cast, stat, errmsg)) return
  end subroutine get_tensor_r16_5
  subroutine get_tensor_r16_6(self, name, array, select, cast, stat, errmsg)
    class(tw_dataset), intent(in) :: self
    character(*), intent(in) :: name
    real(HALF), intent(inout), target :: array(:,:,:,:,:,:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    if (.not. copy_member(self%id, name, locate(array, TW_FLOAT16), select, cast, stat, errmsg)) return
  end subroutine get_tensor_r16_6
  subroutine get_tensor_r16_7(self, name, array, select, cast, stat, errmsg)
    class(tw_dataset), intent(in) :: self
    character(*), intent(in) :: name
    real(HALF), intent(inout), target :: array(:,:,:,:,:,:,:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    if (.not. copy_member(self%id, name, locate(array, TW_FLOAT16), select, cast, stat, errmsg)) return
  end subroutine get_tensor_r16_7
#endif
#ifdef __flang__
  subroutine get_tensor_b16_0(self, name, array, select, cast, stat, errmsg)
    class(tw_dataset), intent(in) :: self
    character(*), intent(in) :: name
    real(BRAIN), intent(inout), target :: array
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    if (.not. copy_member(self%id, name, locate(array, TW_BFLOAT16), select, cast, stat, errmsg)) return
  end subroutine get_tensor_b16_0
  subroutine get_tensor_b16_1(self, name, array, select, cast, stat, errmsg)
    class(tw_dataset), intent(in) :: self
    character(*), intent(in) :: name
    real(BRAIN), intent(inout), target :: array(:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    if (.not. copy_member(self%id, name, locate(array, TW_BFLOAT16), select, cast, stat, errmsg)) return
  end subroutine get_tensor_b16_1
  subroutine get_tensor_b16_2(self, name, array, select, cast, stat, errmsg)
    class(tw_dataset), intent(in) :: self
    character(*), intent(in) :: name
    real(BRAIN), intent(inout), target :: array(:,:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    if (.not. copy_member(self%id, name, locate(array, TW_BFLOAT16), select, cast, stat, errmsg)) return
  end subroutine get_tensor_b16_2
  subroutine get_tensor_b16_3(self, name, array, select, cast, stat, errmsg)
    class(tw_dataset), intent(in) :: self
    character(*), intent(in) :: name
    real(BRAIN), intent(inout), target :: array(:,:,:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    if (.not. copy_member(self%id, name, locate(array, TW_BFLOAT16), select, cast, stat, errmsg)) return
  end subroutine get_tensor_b16_3
  subroutine get_tensor_b16_4(self, name, array, select, cast, stat, errmsg)
    class(tw_dataset), intent(in) :: self
    character(*), intent(in) :: name
    real(BRAIN), intent(inout), target :: array(:,:,:,:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    if (.not. copy_member(self%id, name, locate(array, TW_BFLOAT16), select, cast, stat, errmsg)) return
  end subroutine get_tensor_b16_4
  subroutine get_tensor_b16_5(self, name, array, select, cast, stat, errmsg)
    class(tw_dataset), intent(in) :: self
    character(*), intent(in) :: name
    real(BRAIN), intent(inout), target :: array(:,:,:,:,:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    if (.not. copy_member(self%id, name, locate(array, TW_BFLOAT16), select, cast, stat, errmsg)) return
  end subroutine get_tensor_b16_5
  subroutine get_tensor_b16_6(self, name, array, select, cast, stat, errmsg)
    class(tw_dataset), intent(in) :: self
    character(*), intent(in) :: name
    real(BRAIN), intent(inout), target :: array(:,:,:,:,:,:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    if (.not. copy_member(self%id, name, locate(array, TW_BFLOAT16), select, cast, stat, errmsg)) return
  end subroutine get_tensor_b16_6
  subroutine get_tensor_b16_7(self, name, array, select, cast, stat, errmsg)
    class(tw_dataset), intent(in) :: self
    character(*), intent(in) :: name
    real(BRAIN), intent(inout), target :: array(:,:,:,:,:,:,:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    if (.not. copy_member(self%id, name, locate(array, TW_BFLOAT16), select, cast, stat, errmsg)) return
  end subroutine get_tensor_b16_7
#endif
  subroutine get_tensor_l_0(self, name, array, select, cast, stat, errmsg)
    class(tw_dataset), intent(in) :: self
    character(*), intent(in) :: name
    logical, intent(inout), target :: array
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    integer(int8), allocatable, target :: bytes
    allocate (bytes)
    if (.not. copy_member(self%id, name, locate(bytes, TW_BOOL), select, cast, stat, errmsg)) return
    array = bytes /= 0
  end subroutine get_tensor_l_0
  subroutine get_tensor_l_1(self, name, array, select, cast, stat, errmsg)
    class(tw_dataset), intent(in) :: self
    character(*), intent(in) :: name
    logical, intent(inout), target :: array(:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    integer(int8), allocatable, target :: bytes(:)
    allocate (bytes(size(array, 1, int64)))
    if (.not. copy_member(self%id, name, locate(bytes, TW_BOOL), select, cast, stat, errmsg)) return
    array = bytes /= 0
  end subroutine get_tensor_l_1
  subroutine get_tensor_l_2(self, name, array, select, cast, stat, errmsg)
    class(tw_dataset), intent(in) :: self
    character(*), intent(in) :: name
    logical, intent(inout), target :: array(:,:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    integer(int8), allocatable, target :: bytes(:,:)
    allocate (bytes(size(array, 1, int64), size(array, 2, int64)))
    if (.not. copy_member(self%id, name, locate(bytes, TW_BOOL), select, cast, stat, errmsg)) return
    array = bytes /= 0
  end subroutine get_tensor_l_2
  subroutine get_tensor_l_3(self, name, array, select, cast, stat, errmsg)
    class(tw_dataset), intent(in) :: self
    character(*), intent(in) :: name
    logical, intent(inout), target :: array(:,:,:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    integer(int8), allocatable, target :: bytes(:,:,:)
    allocate (bytes(size(array, 1, int64), size(array, 2, int64), size(array, 3, int64)))
    if (.not. copy_member(self%id, name, locate(bytes, TW_BOOL), select, cast, stat, errmsg)) return
    array = bytes /= 0
  end subroutine get_tensor_l_3
  subroutine get_tensor_l_4(self, name, array, select, cast, stat, errmsg)
    class(tw_dataset), intent(in) :: self
    character(*), intent(in) :: name
    logical, intent(inout), target :: array(:,:,:,:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    integer(int8), allocatable, target :: bytes(:,:,:,:)
    allocate (bytes(size(array, 1, int64), size(array, 2, int64), size(array, 3, int64), size(array, 4, int64)))
    if (.not. copy_member(self%id, name, locate(bytes, TW_BOOL), select, cast, stat, errmsg)) return
    array = bytes /= 0
  end subroutine get_tensor_l_4
  subroutine get_tensor_l_5(self, name, array, select, cast, stat, errmsg)
    class(tw_dataset), intent(in) :: self
    character(*), intent(in) :: name
    logical, intent(inout), target :: array(:,:,:,:,:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    integer(int8), allocatable, target :: bytes(:,:,:,:,:)
    allocate (bytes(size(array, 1, int64), size(array, 2, int64), size(array, 3, int64), size(array, 4, int64),&
        & size(array, 5, int64)))
    if (.not. copy_member(self%id, name, locate(bytes, TW_BOOL), select, cast, stat, errmsg)) return
    array = bytes /= 0
  end subroutine get_tensor_l_5
  subroutine get_tensor_l_6(self, name, array, select, cast, stat, errmsg)
    class(tw_dataset), intent(in) :: self
    character(*), intent(in) :: name
    logical, intent(inout), target :: array(:,:,:,:,:,:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    integer(int8), allocatable, target :: bytes(:,:,:,:,:,:)
    allocate (bytes(size(array, 1, int64), size(array, 2, int64), size(array, 3, int64), size(array, 4, int64),&
        & size(array, 5, int64), size(array, 6, int64)))
    if (.not. copy_member(self%id, name, locate(bytes, TW_BOOL), select, cast, stat, errmsg)) return
    array = bytes /= 0
  end subroutine get_tensor_l_6
  subroutine get_tensor_l_7(self, name, array, select, cast, stat, errmsg)
    class(tw_dataset), intent(in) :: self
    character(*), intent(in) :: name
    logical, intent(inout), target :: array(:,:,:,:,:,:,:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    integer(int8), allocatable, target :: bytes(:,:,:,:,:,:,:)
    allocate (bytes(size(array, 1, int64), size(array, 2, int64), size(array, 3, int64), size(array, 4, int64),&
        & size(array, 5, int64), size(array, 6, int64), size(array, 7, int64)))
    if (.not. copy_member(self%id, name, locate(bytes, TW_BOOL), select, cast, stat, errmsg)) return
    array = bytes /= 0
  end subroutine get_tensor_l_7
  subroutine get_tensor_lc_0(self, name, array, select, cast, stat, errmsg)
    class(tw_dataset), intent(in) :: self
    character(*), intent(in) :: name
    logical(c_bool), intent(inout), target :: array
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    integer(int8), allocatable, target :: bytes
    allocate (bytes)
    if (.not. copy_member(self%id, name, locate(bytes, TW_BOOL), select, cast, stat, errmsg)) return
    array = bytes /= 0
  end subroutine get_tensor_lc_0
  subroutine get_tensor_lc_1(self, name, array, select, cast, stat, errmsg)
    class(tw_dataset), intent(in) :: self
    character(*), intent(in) :: name
    logical(c_bool), intent(inout), target :: array(:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    integer(int8), allocatable, target :: bytes(:)
    allocate (bytes(size(array, 1, int64)))
    if (.not. copy_member(self%id, name, locate(bytes, TW_BOOL), select, cast, stat, errmsg)) return
    array = bytes /= 0
  end subroutine get_tensor_lc_1
  subroutine get_tensor_lc_2(self, name, array, select, cast, stat, errmsg)
    class(tw_dataset), intent(in) :: self
    character(*), intent(in) :: name
    logical(c_bool), intent(inout), target :: array(:,:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    integer(int8), allocatable, target :: bytes(:,:)
    allocate (bytes(size(array, 1, int64), size(array, 2, int64)))
    if (.not. copy_member(self%id, name, locate(bytes, TW_BOOL), select, cast, stat, errmsg)) return
    array = bytes /= 0
  end subroutine get_tensor_lc_2
  subroutine get_tensor_lc_3(self, name, array, select, cast, stat, errmsg)
    class(tw_dataset), intent(in) :: self
    character(*), intent(in) :: name
    logical(c_bool), intent(inout), target :: array(:,:,:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    integer(int8), allocatable, target :: bytes(:,:,:)
    allocate (bytes(size(array, 1, int64), size(array, 2, int64), size(array, 3, int64)))
    if (.not. copy_member(self%id, name, locate(bytes, TW_BOOL), select, cast, stat, errmsg)) return
    array = bytes /= 0
  end subroutine get_tensor_lc_3
  subroutine get_tensor_lc_4(self, name, array, select, cast, stat, errmsg)
    class(tw_dataset), intent(in) :: self
    character(*), intent(in) :: name
    logical(c_bool), intent(inout), target :: array(:,:,:,:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    integer(int8), allocatable, target :: bytes(:,:,:,:)
    allocate (bytes(size(array, 1, int64), size(array, 2, int64), size(array, 3, int64), size(array, 4, int64)))
    if (.not. copy_member(self%id, name, locate(bytes, TW_BOOL), select, cast, stat, errmsg)) return
    array = bytes /= 0
  end subroutine get_tensor_lc_4
  subroutine get_tensor_lc_5(self, name, array, select, cast, stat, errmsg)
    class(tw_dataset), intent(in) :: self
    character(*), intent(in) :: name
    logical(c_bool), intent(inout), target :: array(:,:,:,:,:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    integer(int8), allocatable, target :: bytes(:,:,:,:,:)
    allocate (bytes(size(array, 1, int64), size(array, 2, int64), size(array, 3, int64), size(array, 4, int64),&
        & size(array, 5, int64)))
    if (.not. copy_member(self%id, name, locate(bytes, TW_BOOL), select, cast, stat, errmsg)) return
    array = bytes /= 0
  end subroutine get_tensor_lc_5
  subroutine get_tensor_lc_6(self, name, array, select, cast, stat, errmsg)
    class(tw_dataset), intent(in) :: self
    character(*), intent(in) :: name
    logical(c_bool), intent(inout), target :: array(:,:,:,:,:,:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    integer(int8), allocatable, target :: bytes(:,:,:,:,:,:)
    allocate (bytes(size(array, 1, int64), size(array, 2, int64), size(array, 3, int64), size(array, 4, int64),&
        & size(array, 5, int64), size(array, 6, int64)))
    if (.not. copy_member(self%id, name, locate(bytes, TW_BOOL), select, cast, stat, errmsg)) return
    array = bytes /= 0
  end subroutine get_tensor_lc_6
  subroutine get_tensor_lc_7(self, name, array, select, cast, stat, errmsg)
    class(tw_dataset), intent(in) :: self
    character(*), intent(in) :: name
    logical(c_bool), intent(inout), target :: array(:,:,:,:,:,:,:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    integer(int8), allocatable, target :: bytes(:,:,:,:,:,:,:)
    allocate (bytes(size(array, 1, int64), size(array, 2, int64), size(array, 3, int64), size(array, 4, int64),&
        & size(array, 5, int64), size(array, 6, int64), size(array, 7, int64)))
    if (.not. copy_member(self%id, name, locate(bytes, TW_BOOL), select, cast, stat, errmsg)) return
    array = bytes /= 0
  end subroutine get_tensor_lc_7
  subroutine get_tensor_alloc_i8_0(self, name, array, stat, errmsg)
    class(tw_dataset), intent(in) :: self
    character(*), intent(in) :: name
    integer(int8), allocatable, intent(inout) :: array
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer :: status
    integer(int64) :: extents(0)
    type(c_ptr) :: data
    if (.not. find_member(self%id, name, TW_INT8, extents, data, stat, errmsg)) return
    if (.not. allocated(array)) then
      allocate (array, stat=status)
      if (is_unallocated(status, 0_int64, stat, errmsg)) return
    end if
    call get_tensor_i8_0(self, name, array, stat=stat, errmsg=errmsg)
  end subroutine get_tensor_alloc_i8_0
  subroutine get_tensor_alloc_i8_1(self, name, array, stat, errmsg)
    class(tw_dataset), intent(in) :: self
    character(*), intent(in) :: name
    integer(int8), allocatable, intent(inout) :: array(:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer :: status
    integer(int64) :: extents(1)
    type(c_ptr) :: data
    if (.not. find_member(self%id, name, TW_INT8, extents, data, stat, errmsg)) return
    if (allocated(array)) then
      if (any(shape(array, int64) /= extents)) deallocate (array)
    end if
    if (.not. allocated(array)) then
      allocate (array(extents(1)), stat=status)
      if (is_unallocated(status, 0_int64, stat, errmsg)) return
    end if
    call get_tensor_i8_1(self, name, array, stat=stat, errmsg=errmsg)
  end subroutine get_tensor_alloc_i8_1
  subroutine get_tensor_alloc_i8_2(self, name, array, stat, errmsg)
    class(tw_dataset), intent(in) :: self
    character(*), intent(in) :: name
    integer(int8), allocatable, intent(inout) :: array(:,:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer :: status
    integer(int64) :: extents(2)
    type(c_ptr) :: data
    if (.not. find_member(self%id, name, TW_INT8, extents, data, stat, errmsg)) return
    if (allocated(array)) then
      if (any(shape(array, int64) /= extents)) deallocate (array)
    end if
    if (.not. allocated(array)) then
      allocate (array(extents(1), extents(2)), stat=status)
      if (is_unallocated(status, 0_int64, stat, errmsg)) return
    end if
    call get_tensor_i8_2(self, name, array, stat=stat, errmsg=errmsg)
  end subroutine get_tensor_alloc_i8_2
  subroutine get_tensor_alloc_i8_3(self, name, array, stat, errmsg)
    class(tw_dataset), intent(in) :: self
    character(*), intent(in) :: name
    integer(int8), allocatable, intent(inout) :: array(:,:,:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer :: status
    integer(int64) :: extents(3)
    type(c_ptr) :: data
    if (.not. find_member(self%id, name, TW_INT8, extents, data, stat, errmsg)) return
    if (allocated(array)) then
      if (any(shape(array, int64) /= extents)) deallocate (array)
    end if
    if (.not. allocated(array)) then
      allocate (array(extents(1), extents(2), extents(3)), stat=status)
      if (is_unallocated(status, 0_int64, stat, errmsg)) return
    end if
    call get_tensor_i8_3(self, name, array, stat=stat, errmsg=errmsg)
  end subroutine get_tensor_alloc_i8_3
  subroutine get_tensor_alloc_i8_4(self, name, array, stat, errmsg)
    class(tw_dataset), intent(in) :: self
    character(*), intent(in) :: name
    integer(int8), allocatable, intent(inout) :: array(:,:,:,:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer :: status
    integer(int64) :: extents(4)
    type(c_ptr) :: data
    if (.not. find_member(self%id, name, TW_INT8, extents, data, stat, errmsg)) return
    if (allocated(array)) then
      if (any(shape(array, int64) /= extents)) deallocate (array)
    end if
    if (.not. allocated(array)) then
      allocate (array(extents(1), extents(2), extents(3), extents(4)), stat=status)
      if (is_unallocated(status, 0_int64, stat, errmsg)) return
    end if
    call get_tensor_i8_4(self, name, array, stat=stat, errmsg=errmsg)
  end subroutine get_tensor_alloc_i8_4
  subroutine get_tensor_alloc_i8_5(self, name, array, stat, errmsg)
    class(tw_dataset), intent(in) :: self
    character(*), intent(in) :: name
    integer(int8), allocatable, intent(inout) :: array(:,:,:,:,:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer :: status
    integer(int64) :: extents(5)
    type(c_ptr) :: data
    if (.not. find_member(self%id, name, TW_INT8, extents, data, stat, errmsg)) return
    if (allocated(array)) then
      if (any(shape(array, int64) /= extents)) deallocate (array)
    end if
    if (.not. allocated(array)) then
      allocate (array(extents(1), extents(2), extents(3), extents(4), extents(5)), stat=status)
      if (is_unallocated(status, 0_int64, stat, errmsg)) return
    end if
    call get_tensor_i8_5(self, name, array, stat=stat, errmsg=errmsg)
  end subroutine get_tensor_alloc_i8_5
  subroutine get_tensor_alloc_i8_6(self, name, array, stat, errmsg)
    class(tw_dataset), intent(in) :: self
    character(*), intent(in) :: name
    integer(int8), allocatable, intent(inout) :: array(:,:,:,:,:,:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer :: status
    integer(int64) :: extents(6)
    type(c_ptr) :: data
    if (.not. find_member(self%id, name, TW_INT8, extents, data, stat, errmsg)) return
    if (allocated(array)) then
      if (any(shape(array, int64) /= extents)) deallocate (array)
    end if
    if (.not. allocated(array)) then
      allocate (array(extents(1), extents(2), extents(3), extents(4), extents(5), extents(6)), stat=status)
      if (is_unallocated(status, 0_int64, stat, errmsg)) return
    end if
    call get_tensor_i8_6(self, name, array, stat=stat, errmsg=errmsg)
  end subroutine get_tensor_alloc_i8_6
  subroutine get_tensor_alloc_i8_7(self, name, array, stat, errmsg)
    class(tw_dataset), intent(in) :: self
    character(*), intent(in) :: name
    integer(int8), allocatable, intent(inout) :: array(:,:,:,:,:,:,:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer :: status
    integer(int64) :: extents(7)
    type(c_ptr) :: data
    if (.not. find_member(self%id, name, TW_INT8, extents, data, stat, errmsg)) return
    if (allocated(array)) then
      if (any(shape(array, int64) /= extents)) deallocate (array)
    end if
    if (.not. allocated(array)) then
      allocate (array(extents(1), extents(2), extents(3), extents(4), extents(5), extents(6), extents(7)), stat=status)
      if (is_unallocated(status, 0_int64, stat, errmsg)) return
    end if
    call get_tensor_i8_7(self, name, array, stat=stat, errmsg=errmsg)
  end subroutine get_tensor_alloc_i8_7
  subroutine get_tensor_alloc_i16_0(self, name, array, stat, errmsg)
    class(tw_dataset), intent(in) :: self
    character(*), intent(in) :: name
    integer(int16), allocatable, intent(inout) :: array
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer :: status
    integer(int64) :: extents(0)
    type(c_ptr) :: data
    if (.not. find_member(self%id, name, TW_INT16, extents, data, stat, errmsg)) return
    if (.not. allocated(array)) then
      allocate (array, stat=status)
      if (is_unallocated(status, 0_int64, stat, errmsg)) return
    end if
    call get_tensor_i16_0(self, name, array, stat=stat, errmsg=errmsg)
  end subroutine get_tensor_alloc_i16_0
  subroutine get_tensor_alloc_i16_1(self, name, array, stat, errmsg)
    class(tw_dataset), intent(in) :: self
    character(*), intent(in) :: name
    integer(int16), allocatable, intent(inout) :: array(:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer :: status
    integer(int64) :: extents(1)
    type(c_ptr) :: data
    if (.not. find_member(self%id, name, TW_INT16, extents, data, stat, errmsg)) return
    if (allocated(array)) then
      if (any(shape(array, int64) /= extents)) deallocate (array)
    end if
    if (.not. allocated(array)) then
      allocate (array(extents(1)), stat=status)
      if (is_unallocated(status, 0_int64, stat, errmsg)) return
    end if
    call get_tensor_i16_1(self, name, array, stat=stat, errmsg=errmsg)
  end subroutine get_tensor_alloc_i16_1
  subroutine get_tensor_alloc_i16_2(self, name, array, stat, errmsg)
    class(tw_dataset), intent(in) :: self
    character(*), intent(in) :: name
    integer(int16), allocatable, intent(inout) :: array(:,:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer :: status
    integer(int64) :: extents(2)
    type(c_ptr) :: data
    if (.not. find_member(self%id, name, TW_INT16, extents, data, stat, errmsg)) return
    if (allocated(array)) then
      if (any(shape(array, int64) /= extents)) deallocate (array)
    end if
    if (.not. allocated(array)) then
      allocate (array(extents(1), extents(2)), stat=status)
      if (is_unallocated(status, 0_int64, stat, errmsg)) return
    end if
    call get_tensor_i16_2(self, name, array, stat=stat, errmsg=errmsg)
  end subroutine get_tensor_alloc_i16_2
  subroutine get_tensor_alloc_i16_3(self, name, array, stat, errmsg)
    class(tw_dataset), intent(in) :: self
    character(*), intent(in) :: name
    integer(int16), allocatable, intent(inout) :: array(:,:,:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer :: status
    integer(int64) :: extents(3)
    type(c_ptr) :: data
    if (.not. find_member(self%id, name, TW_INT16, extents, data, stat, errmsg)) return
    if (allocated(array)) then
      if (any(shape(array, int64) /= extents)) deallocate (array)
    end if
    if (.not. allocated(array)) then
      allocate (array(extents(1), extents(2), extents(3)), stat=status)
      if (is_unallocated(status, 0_int64, stat, errmsg)) return
    end if
    call get_tensor_i16_3(self, name, array, stat=stat, errmsg=errmsg)
  end subroutine get_tensor_alloc_i16_3
  subroutine get_tensor_alloc_i16_4(self, name, array, stat, errmsg)
    class(tw_dataset), intent(in) :: self
    character(*), intent(in) :: name
    integer(int16), allocatable, intent(inout) :: array(:,:,:,:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer :: status
    integer(int64) :: extents(4)
    type(c_ptr) :: data
    if (.not. find_member(self%id, name, TW_INT16, extents, data, stat, errmsg)) return
    if (allocated(array)) then
      if (any(shape(array, int64) /= extents)) deallocate (array)
    end if
    if (.not. allocated(array)) then
      allocate (array(extents(1), extents(2), extents(3), extents(4)), stat=status)
      if (is_unallocated(status, 0_int64, stat, errmsg)) return
    end if
    call get_tensor_i16_4(self, name, array, stat=stat, errmsg=errmsg)
  end subroutine get_tensor_alloc_i16_4
  subroutine get_tensor_alloc_i16_5(self, name, array, stat, errmsg)
    class(tw_dataset), intent(in) :: self
    character(*), intent(in) :: name
    integer(int16), allocatable, intent(inout) :: array(:,:,:,:,:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer :: status
    integer(int64) :: extents(5)
    type(c_ptr) :: data
    if (.not. find_member(self%id, name, TW_INT16, extents, data, stat, errmsg)) return
    if (allocated(array)) then
      if (any(shape(array, int64) /= extents)) deallocate (array)
    end if
    if (.not. allocated(array)) then
      allocate (array(extents(1), extents(2), extents(3), extents(4), extents(5)), stat=status)
      if (is_unallocated(status, 0_int64, stat, errmsg)) return
    end if
    call get_tensor_i16_5(self, name, array, stat=stat, errmsg=errmsg)
  end subroutine get_tensor_alloc_i16_5
  subroutine get_tensor_alloc_i16_6(self, name, array, stat, errmsg)
    class(tw_dataset), intent(in) :: self
    character(*), intent(in) :: name
    integer(int16), allocatable, intent(inout) :: array(:,:,:,:,:,:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer :: status
    integer(int64) :: extents(6)
    type(c_ptr) :: data
    if (.not. find_member(self%id, name, TW_INT16, extents, data, stat, errmsg)) return
    if (allocated(array)) then
      if (any(shape(array, int64) /= extents)) deallocate (array)
    end if
    if (.not. allocated(array)) then
      allocate (array(extents(1), extents(2), extents(3), extents(4), extents(5), extents(6)), stat=status)
      if (is_unallocated(status, 0_int64, stat, errmsg)) return
    end if
    call get_tensor_i16_6(self, name, array, stat=stat, errmsg=errmsg)
  end subroutine get_tensor_alloc_i16_6
  subroutine get_tensor_alloc_i16_7(self, name, array, stat, errmsg)
    class(tw_dataset), intent(in) :: self
    character(*), intent(in) :: name
    integer(int16), allocatable, intent(inout) :: array(:,:,:,:,:,:,:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer :: status
    integer(int64) :: extents(7)
    type(c_ptr) :: data
    if (.not. find_member(self%id, name, TW_INT16, extents, data, stat, errmsg)) return
    if (allocated(array)) then
      if (any(shape(array, int64) /= extents)) deallocate (array)
    end if
    if (.not. allocated(array)) then
      allocate (array(extents(1), extents(2), extents(3), extents(4), extents(5), extents(6), extents(7)), stat=status)
      if (is_unallocated(status, 0_int64, stat, errmsg)) return
    end if
    call get_tensor_i16_7(self, name, array, stat=stat, errmsg=errmsg)
  end subroutine get_tensor_alloc_i16_7
  subroutine get_tensor_alloc_i32_0(self, name, array, stat, errmsg)
    class(tw_dataset), intent(in) :: self
    character(*), intent(in) :: name
    integer(int32), allocatable, intent(inout) :: array
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer :: status
    integer(int64) :: extents(0)
    type(c_ptr) :: data
    if (.not. find_member(self%id, name, TW_INT32, extents, data, stat, errmsg)) return
    if (.not. allocated(array)) then
      allocate (array, stat=status)
      if (is_unallocated(status, 0_int64, stat, errmsg)) return
    end if
    call get_tensor_i32_0(self, name, array, stat=stat, errmsg=errmsg)
  end subroutine get_tensor_alloc_i32_0
  subroutine get_tensor_alloc_i32_1(self, name, array, stat, errmsg)
    class(tw_dataset), intent(in) :: self
    character(*), intent(in) :: name
    integer(int32), allocatable, intent(inout) :: array(:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer :: status
    integer(int64) :: extents(1)
    type(c_ptr) :: data
    if (.not. find_member(self%id, name, TW_INT32, extents, data, stat, errmsg)) return
    if (allocated(array)) then
      if (any(shape(array, int64) /= extents)) deallocate (array)
    end if
    if (.not. allocated(array)) then
      allocate (array(extents(1)), stat=status)
      if (is_unallocated(status, 0_int64, stat, errmsg)) return
    end if
    call get_tensor_i32_1(self, name, array, stat=stat, errmsg=errmsg)
  end subroutine get_tensor_alloc_i32_1
  subroutine get_tensor_alloc_i32_2(self, name, array, stat, errmsg)
    class(tw_dataset), intent(in) :: self
    character(*), intent(in) :: name
    integer(int32), allocatable, intent(inout) :: array(:,:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer :: status
    integer(int64) :: extents(2)
    type(c_ptr) :: data
    if (.not. find_member(self%id, name, TW_INT32, extents, data, stat, errmsg)) return
    if (allocated(array)) then
      if (any(shape(array, int64) /= extents)) deallocate (array)
    end if
    if (.not. allocated(array)) then
      allocate (array(extents(1), extents(2)), stat=status)
      if (is_unallocated(status, 0_int64, stat, errmsg)) return
    end if
    call get_tensor_i32_2(self, name, array, stat=stat, errmsg=errmsg)
  end subroutine get_tensor_alloc_i32_2
  subroutine get_tensor_alloc_i32_3(self, name, array, stat, errmsg)
    class(tw_dataset), intent(in) :: self
    character(*), intent(in) :: name
    integer(int32), allocatable, intent(inout) :: array(:,:,:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer :: status
    integer(int64) :: extents(3)
    type(c_ptr) :: data
    if (.not. find_member(self%id, name, TW_INT32, extents, data, stat, errmsg)) return
    if (allocated(array)) then
      if (any(shape(array, int64) /= extents)) deallocate (array)
    end if
    if (.not. allocated(array)) then
      allocate (array(extents(1), extents(2), extents(3)), stat=status)
      if (is_unallocated(status, 0_int64, stat, errmsg)) return
    end if
    call get_tensor_i32_3(self, name, array, stat=stat, errmsg=errmsg)
  end subroutine get_tensor_alloc_i32_3
  subroutine get_tensor_alloc_i32_4(self, name, array, stat, errmsg)
    class(tw_dataset), intent(in) :: self
    character(*), intent(in) :: name
    integer(int32), allocatable, intent(inout) :: array(:,:,:,:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer :: status
    integer(int64) :: extents(4)
    type(c_ptr) :: data
    if (.not. find_member(self%id, name, TW_INT32, extents, data, stat, errmsg)) return
    if (allocated(array)) then
      if (any(shape(array, int64) /= extents)) deallocate (array)
    end if
    if (.not. allocated(array)) then
      allocate (array(extents(1), extents(2), extents(3), extents(4)), stat=status)
      if (is_unallocated(status, 0_int64, stat, errmsg)) return
    end if
    call get_tensor_i32_4(self, name, array, stat=stat, errmsg=errmsg)
  end subroutine get_tensor_alloc_i32_4
  subroutine get_tensor_alloc_i32_5(self, name, array, stat, errmsg)
    class(tw_dataset), intent(in) :: self
    character(*), intent(in) :: name
    integer(int32), allocatable, intent(inout) :: array(:,:,:,:,:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer :: status
    integer(int64) :: extents(5)
    type(c_ptr) :: data
    if (.not. find_member(self%id, name, TW_INT32, extents, data, stat, errmsg)) return
    if (allocated(array)) then
      if (any(shape(array, int64) /= extents)) deallocate (array)
    end if
    if (.not. allocated(array)) then
      allocate (array(extents(1), extents(2), extents(3), extents(4), extents(5)), stat=status)
      if (is_unallocated(status, 0_int64, stat, errmsg)) return
    end if
    call get_tensor_i32_5(self, name, array, stat=stat, errmsg=errmsg)
  end subroutine get_tensor_alloc_i32_5
  subroutine get_tensor_alloc_i32_6(self, name, array, stat, errmsg)
    class(tw_dataset), intent(in) :: self
    character(*), intent(in) :: name
    integer(int32), allocatable, intent(inout) :: array(:,:,:,:,:,:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer :: status
    integer(int64) :: extents(6)
    type(c_ptr) :: data
    if (.not. find_member(self%id, name, TW_INT32, extents, data, stat, errmsg)) return
    if (allocated(array)) then
      if (any(shape(array, int64) /= extents)) deallocate (array)
    end if
    if (.not. allocated(array)) then
      allocate (array(extents(1), extents(2), extents(3), extents(4), extents(5), extents(6)), stat=status)
      if (is_unallocated(status, 0_int64, stat, errmsg)) return
    end if
    call get_tensor_i32_6(self, name, array, stat=stat, errmsg=errmsg)
  end subroutine get_tensor_alloc_i32_6
  subroutine get_tensor_alloc_i32_7(self, name, array, stat, errmsg)
    class(tw_dataset), intent(in) :: self
    character(*), intent(in) :: name
    integer(int32), allocatable, intent(inout) :: array(:,:,:,:,:,:,:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer :: status
    integer(int64) :: extents(7)
    type(c_ptr) :: data
    if (.not. find_member(self%id, name, TW_INT32, extents, data, stat, errmsg)) return
    if (allocated(array)) then
      if (any(shape(array, int64) /= extents)) deallocate (array)
    end if
    if (.not. allocated(array)) then
      allocate (array(extents(1), extents(2), extents(3), extents(4), extents(5), extents(6), extents(7)), stat=status)
      if (is_unallocated(status, 0_int64, stat, errmsg)) return
    end if
    call get_tensor_i32_7(self, name, array, stat=stat, errmsg=errmsg)
  end subroutine get_tensor_alloc_i32_7
  subroutine get_tensor_alloc_i64_0(self, name, array, stat, errmsg)
    class(tw_dataset), intent(in) :: self
    character(*), intent(in) :: name
    integer(int64), allocatable, intent(inout) :: array
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer :: status
    integer(int64) :: extents(0)
    type(c_ptr) :: data
    if (.not. find_member(self%id, name, TW_INT64, extents, data, stat, errmsg)) return
    if (.not. allocated(array)) then
      allocate (array, stat=status)
      if (is_unallocated(status, 0_int64, stat, errmsg)) return
    end if
    call get_tensor_i64_0(self, name, array, stat=stat, errmsg=errmsg)
  end subroutine get_tensor_alloc_i64_0
  subroutine get_tensor_alloc_i64_1(self, name, array, stat, errmsg)
    class(tw_dataset), intent(in) :: self
    character(*), intent(in) :: name
    integer(int64), allocatable, intent(inout) :: array(:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer :: status
    integer(int64) :: extents(1)
    type(c_ptr) :: data
    if (.not. find_member(self%id, name, TW_INT64, extents, data, stat, errmsg)) return
    if (allocated(array)) then
      if (any(shape(array, int64) /= extents)) deallocate (array)
    end if
    if (.not. allocated(array)) then
      allocate (array(extents(1)), stat=status)
      if (is_unallocated(status, 0_int64, stat, errmsg)) return
    end if
    call get_tensor_i64_1(self, name, array, stat=stat, errmsg=errmsg)
  end subroutine get_tensor_alloc_i64_1
  subroutine get_tensor_alloc_i64_2(self, name, array, stat, errmsg)
    class(tw_dataset), intent(in) :: self
    character(*), intent(in) :: name
    integer(int64), allocatable, intent(inout) :: array(:,:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer :: status
    integer(int64) :: extents(2)
    type(c_ptr) :: data
    if (.not. find_member(self%id, name, TW_INT64, extents, data, stat, errmsg)) return
    if (allocated(array)) then
      if (any(shape(array, int64) /= extents)) deallocate (array)
    end if
    if (.not. allocated(array)) then
      allocate (array(extents(1), extents(2)), stat=status)
      if (is_unallocated(status, 0_int64, stat, errmsg)) return
    end if
    call get_tensor_i64_2(self, name, array, stat=stat, errmsg=errmsg)
  end subroutine get_tensor_alloc_i64_2
  subroutine get_tensor_alloc_i64_3(self, name, array, stat, errmsg)
    class(tw_dataset), intent(in) :: self
    character(*), intent(in) :: name
    integer(int64), allocatable, intent(inout) :: array(:,:,:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer :: status
    integer(int64) :: extents(3)
    type(c_ptr) :: data
    if (.not. find_member(self%id, name, TW_INT64, extents, data, stat, errmsg)) return
    if (allocated(array)) then
      if (any(shape(array, int64) /= extents)) deallocate (array)
    end if
    if (.not. allocated(array)) then
      allocate (array(extents(1), extents(2), extents(3)), stat=status)
      if (is_unallocated(status, 0_int64, stat, errmsg)) return
    end if
    call get_tensor_i64_3(self, name, array, stat=stat, errmsg=errmsg)
  end subroutine get_tensor_alloc_i64_3
  subroutine get_tensor_alloc_i64_4(self, name, array, stat, errmsg)
    class(tw_dataset), intent(in) :: self
    character(*), intent(in) :: name
    integer(int64), allocatable, intent(inout) :: array(:,:,:,:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer :: status
    integer(int64) :: extents(4)
    type(c_ptr) :: data
    if (.not. find_member(self%id, name, TW_INT64, extents, data, stat, errmsg)) return
    if (allocated(array)) then
      if (any(shape(array, int64) /= extents)) deallocate (array)
    end if
    if (.not. allocated(array)) then
      allocate (array(extents(1), extents(2), extents(3), extents(4)), stat=status)
      if (is_unallocated(status, 0_int64, stat, errmsg)) return
    end if
    call get_tensor_i64_4(self, name, array, stat=stat, errmsg=errmsg)
  end subroutine get_tensor_alloc_i64_4
  subroutine get_tensor_alloc_i64_5(self, name, array, stat, errmsg)
    class(tw_dataset), intent(in) :: self
    character(*), intent(in) :: name
    integer(int64), allocatable, intent(inout) :: array(:,:,:,:,:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer :: status
    integer(int64) :: extents(5)
    type(c_ptr) :: data
    if (.not. find_member(self%id, name, TW_INT64, extents, data, stat, errmsg)) return
    if (allocated(array)) then
      if (any(shape(array, int64) /= extents)) deallocate (array)
    end if
    if (.not. allocated(array)) then
      allocate (array(extents(1), extents(2), extents(3), extents(4), extents(5)), stat=status)
      if (is_unallocated(status, 0_int64, stat, errmsg)) return
    end if
    call get_tensor_i64_5(self, name, array, stat=stat, errmsg=errmsg)
  end subroutine get_tensor_alloc_i64_5
  subroutine get_tensor_alloc_i64_6(self, name, array, stat, errmsg)
    class(tw_dataset), intent(in) :: self
    character(*), intent(in) :: name
    integer(int64), allocatable, intent(inout) :: array(:,:,:,:,:,:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer :: status
    integer(int64) :: extents(6)
    type(c_ptr) :: data
    if (.not. find_member(self%id, name, TW_INT64, extents, data, stat, errmsg)) return
    if (allocated(array)) then
      if (any(shape(array, int64) /= extents)) deallocate (array)
    end if
    if (.not. allocated(array)) then
      allocate (array(extents(1), extents(2), extents(3), extents(4), extents(5), extents(6)), stat=status)
      if (is_unallocated(status, 0_int64, stat, errmsg)) return
    end if
    call get_tensor_i64_6(self, name, array, stat=stat, errmsg=errmsg)
  end subroutine get_tensor_alloc_i64_6
  subroutine get_tensor_alloc_i64_7(self, name, array, stat, errmsg)
    class(tw_dataset), intent(in) :: self
    character(*), intent(in) :: name
    integer(int64), allocatable, intent(inout) :: array(:,:,:,:,:,:,:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer :: status
    integer(int64) :: extents(7)
    type(c_ptr) :: data
    if (.not. find_member(self%id, name, TW_INT64, extents, data, stat, errmsg)) return
    if (allocated(array)) then
      if (any(shape(array, int64) /= extents)) deallocate (array)
    end if
    if (.not. allocated(array)) then
      allocate (array(extents(1), extents(2), extents(3), extents(4), extents(5), extents(6), extents(7)), stat=status)
      if (is_unallocated(status, 0_int64, stat, errmsg)) return
    end if
    call get_tensor_i64_7(self, name, array, stat=stat, errmsg=errmsg)
  end subroutine get_tensor_alloc_i64_7
  subroutine get_tensor_alloc_r32_0(self, name, array, stat, errmsg)
    class(tw_dataset), intent(in) :: self
    character(*), intent(in) :: name
    real(real32), allocatable, intent(inout) :: array
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer :: status
    integer(int64) :: extents(0)
    type(c_ptr) :: data
    if (.not. find_member(self%id, name, TW_FLOAT32, extents, data, stat, errmsg)) return
    if (.not. allocated(array)) then
      allocate (array, stat=status)
      if (is_unallocated(status, 0_int64, stat, errmsg)) return
    end if
    call get_tensor_r32_0(self, name, array, stat=stat, errmsg=errmsg)
  end subroutine get_tensor_alloc_r32_0
  subroutine get_tensor_alloc_r32_1(self, name, array, stat, errmsg)
    class(tw_dataset), intent(in) :: self
    character(*), intent(in) :: name
    real(real32), allocatable, intent(inout) :: array(:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer :: status
    integer(int64) :: extents(1)
    type(c_ptr) :: data
    if (.not. find_member(self%id, name, TW_FLOAT32, extents, data, stat, errmsg)) return
    if (allocated(array)) then
      if (any(shape(array, int64) /= extents)) deallocate (array)
    end if
    if (.not. allocated(array)) then
      allocate (array(extents(1)), stat=status)
      if (is_unallocated(status, 0_int64, stat, errmsg)) return
    end if
    call get_tensor_r32_1(self, name, array, stat=stat, errmsg=errmsg)
  end subroutine get_tensor_alloc_r32_1
  subroutine get_tensor_alloc_r32_2(self, name, array, stat, errmsg)
    class(tw_dataset), intent(in) :: self
    character(*), intent(in) :: name
    real(real32), allocatable, intent(inout) :: array(:,:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer :: status
    integer(int64) :: extents(2)
    type(c_ptr) :: data
    if (.not. find_member(self%id, name, TW_FLOAT32, extents, data, stat, errmsg)) return
    if (allocated(array)) then
      if (any(shape(array, int64) /= extents)) deallocate (array)
    end if
    if (.not. allocated(array)) then
      allocate (array(extents(1), extents(2)), stat=status)
      if (is_unallocated(status, 0_int64, stat, errmsg)) return
    end if
    call get_tensor_r32_2(self, name, array, stat=stat, errmsg=errmsg)
  end subroutine get_tensor_alloc_r32_2
  subroutine get_tensor_alloc_r32_3(self, name, array, stat, errmsg)
    class(tw_dataset), intent(in) :: self
    character(*), intent(in) :: name
    real(real32), allocatable, intent(inout) :: array(:,:,:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer :: status
    integer(int64) :: extents(3)
    type(c_ptr) :: data
    if (.not. find_member(self%id, name, TW_FLOAT32, extents, data, stat, errmsg)) return
    if (allocated(array)) then
      if (any(shape(array, int64) /= extents)) deallocate (array)
    end if
    if (.not. allocated(array)) then
      allocate (array(extents(1), extents(2), extents(3)), stat=status)
      if (is_unallocated(status, 0_int64, stat, errmsg)) return
    end if
    call get_tensor_r32_3(self, name, array, stat=stat, errmsg=errmsg)
  end subroutine get_tensor_alloc_r32_3
  subroutine get_tensor_alloc_r32_4(self, name, array, stat, errmsg)
    class(tw_dataset), intent(in) :: self
    character(*), intent(in) :: name
    real(real32), allocatable, intent(inout) :: array(:,:,:,:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer :: status
    integer(int64) :: extents(4)
    type(c_ptr) :: data
    if (.not. find_member(self%id, name, TW_FLOAT32, extents, data, stat, errmsg)) return
    if (allocated(array)) then
      if (any(shape(array, int64) /= extents)) deallocate (array)
    end if
    if (.not. allocated(array)) then
      allocate (array(extents(1), extents(2), extents(3), extents(4)), stat=status)
      if (is_unallocated(status, 0_int64, stat, errmsg)) return
    end if
    call get_tensor_r32_4(self, name, array, stat=stat, errmsg=errmsg)
  end subroutine get_tensor_alloc_r32_4
  subroutine get_tensor_alloc_r32_5(self, name, array, stat, errmsg)
    class(tw_dataset), intent(in) :: self
    character(*), intent(in) :: name
    real(real32), allocatable, intent(inout) :: array(:,:,:,:,:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer :: status
    integer(int64) :: extents(5)
    type(c_ptr) :: data
    if (.not. find_member(self%id, name, TW_FLOAT32, extents, data, stat, errmsg)) return
    if (allocated(array)) then
      if (any(shape(array, int64) /= extents)) deallocate (array)
    end if
    if (.not. allocated(array)) then
      allocate (array(extents(1), extents(2), extents(3), extents(4), extents(5)), stat=status)
      if (is_unallocated(status, 0_int64, stat, errmsg)) return
    end if
    call get_tensor_r32_5(self, name, array, stat=stat, errmsg=errmsg)
  end subroutine get_tensor_alloc_r32_5
  subroutine get_tensor_alloc_r32_6(self, name, array, stat, errmsg)
    class(tw_dataset), intent(in) :: self
    character(*), intent(in) :: name
    real(real32), allocatable, intent(inout) :: array(:,:,:,:,:,:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer :: status
    integer(int64) :: extents(6)
    type(c_ptr) :: data
    if (.not. find_member(self%id, name, TW_FLOAT32, extents, data, stat, errmsg)) return
    if (allocated(array)) then
      if (any(shape(array, int64) /= extents)) deallocate (array)
    end if
    if (.not. allocated(array)) then
      allocate (array(extents(1), extents(2), extents(3), extents(4), extents(5), extents(6)), stat=status)
      if (is_unallocated(status, 0_int64, stat, errmsg)) return
    end if
    call get_tensor_r32_6(self, name, array, stat=stat, errmsg=errmsg)
  end subroutine get_tensor_alloc_r32_6
  subroutine get_tensor_alloc_r32_7(self, name, array, stat, errmsg)
    class(tw_dataset), intent(in) :: self
    character(*), intent(in) :: name
    real(real32), allocatable, intent(inout) :: array(:,:,:,:,:,:,:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer :: status
    integer(int64) :: extents(7)
    type(c_ptr) :: data
    if (.not. find_member(self%id, name, TW_FLOAT32, extents, data, stat, errmsg)) return
    if (allocated(array)) then
      if (any(shape(array, int64) /= extents)) deallocate (array)
    end if
    if (.not. allocated(array)) then
      allocate (array(extents(1), extents(2), extents(3), extents(4), extents(5), extents(6), extents(7)), stat=status)
      if (is_unallocated(status, 0_int64, stat, errmsg)) return
    end if
    call get_tensor_r32_7(self, name, array, stat=stat, errmsg=errmsg)
  end subroutine get_tensor_alloc_r32_7
  subroutine get_tensor_alloc_r64_0(self, name, array, stat, errmsg)
    class(tw_dataset), intent(in) :: self
    character(*), intent(in) :: name
    real(real64), allocatable, intent(inout) :: array
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer :: status
    integer(int64) :: extents(0)
    type(c_ptr) :: data
    if (.not. find_member(self%id, name, TW_FLOAT64, extents, data, stat, errmsg)) return
    if (.not. allocated(array)) then
      allocate (array, stat=status)
      if (is_unallocated(status, 0_int64, stat, errmsg)) return
    end if
    call get_tensor_r64_0(self, name, array, stat=stat, errmsg=errmsg)
  end subroutine get_tensor_alloc_r64_0
  subroutine get_tensor_alloc_r64_1(self, name, array, stat, errmsg)
    class(tw_dataset), intent(in) :: self
    character(*), intent(in) :: name
    real(real64), allocatable, intent(inout) :: array(:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer :: status
    integer(int64) :: extents(1)
    type(c_ptr) :: data
    if (.not. find_member(self%id, name, TW_FLOAT64, extents, data, stat, errmsg)) return
    if (allocated(array)) then
      if (any(shape(array, int64) /= extents)) deallocate (array)
    end if
    if (.not. allocated(array)) then
      allocate (array(extents(1)), stat=status)
      if (is_unallocated(status, 0_int64, stat, errmsg)) return
    end if
    call get_tensor_r64_1(self, name, array, stat=stat, errmsg=errmsg)
  end subroutine get_tensor_alloc_r64_1
  subroutine get_tensor_alloc_r64_2(self, name, array, stat, errmsg)
    class(tw_dataset), intent(in) :: self
    character(*), intent(in) :: name
    real(real64), allocatable, intent(inout) :: array(:,:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer :: status
    integer(int64) :: extents(2)
    type(c_ptr) :: data
    if (.not. find_member(self%id, name, TW_FLOAT64, extents, data, stat, errmsg)) return
    if (allocated(array)) then
      if (any(shape(array, int64) /= extents)) deallocate (array)
    end if
    if (.not. allocated(array)) then
      allocate (array(extents(1), extents(2)), stat=status)
      if (is_unallocated(status, 0_int64, stat, errmsg)) return
    end if
    call get_tensor_r64_2(self, name, array, stat=stat, errmsg=errmsg)
  end subroutine get_tensor_alloc_r64_2
  subroutine get_tensor_alloc_r64_3(self, name, array, stat, errmsg)
    class(tw_dataset), intent(in) :: self
    character(*), intent(in) :: name
    real(real64), allocatable, intent(inout) :: array(:,:,:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer :: status
    integer(int64) :: extents(3)
    type(c_ptr) :: data
    if (.not. find_member(self%id, name, TW_FLOAT64, extents, data, stat, errmsg)) return
    if (allocated(array)) then
      if (any(shape(array, int64) /= extents)) deallocate (array)
    end if
    if (.not. allocated(array)) then
      allocate (array(extents(1), extents(2), extents(3)), stat=status)
      if (is_unallocated(status, 0_int64, stat, errmsg)) return
    end if
    call get_tensor_r64_3(self, name, array, stat=stat, errmsg=errmsg)
  end subroutine get_tensor_alloc_r64_3
  subroutine get_tensor_alloc_r64_4(self, name, array, stat, errmsg)
    class(tw_dataset), intent(in) :: self
    character(*), intent(in) :: name
    real(real64), allocatable, intent(inout) :: array(:,:,:,:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer :: status
    integer(int64) :: extents(4)
    type(c_ptr) :: data
    if (.not. find_member(self%id, name, TW_FLOAT64, extents, data, stat, errmsg)) return
    if (allocated(array)) then
      if (any(shape(array, int64) /= extents)) deallocate (array)
    end if
    if (.not. allocated(array)) then
      allocate (array(extents(1), extents(2), extents(3), extents(4)), stat=status)
      if (is_unallocated(status, 0_int64, stat, errmsg)) return
    end if
    call get_tensor_r64_4(self, name, array, stat=stat, errmsg=errmsg)
  end subroutine get_tensor_alloc_r64_4
  subroutine get_tensor_alloc_r64_5(self, name, array, stat, errmsg)
    class(tw_dataset), intent(in) :: self
    character(*), intent(in) :: name
    real(real64), allocatable, intent(inout) :: array(:,:,:,:,:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer :: status
    integer(int64) :: extents(5)
    type(c_ptr) :: data
    if (.not. find_member(self%id, name, TW_FLOAT64, extents, data, stat, errmsg)) return
    if (allocated(array)) then
      if (any(shape(array, int64) /= extents)) deallocate (array)
    end if
    if (.not. allocated(array)) then
      allocate (array(extents(1), extents(2), extents(3), extents(4), extents(5)), stat=status)
      if (is_unallocated(status, 0_int64, stat, errmsg)) return
    end if
    call get_tensor_r64_5(self, name, array, stat=stat, errmsg=errmsg)
  end subroutine get_tensor_alloc_r64_5
  subroutine get_tensor_alloc_r64_6(self, name, array, stat, errmsg)
    class(tw_dataset), intent(in) :: self
    character(*), intent(in) :: name
    real(real64), allocatable, intent(inout) :: array(:,:,:,:,:,:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer :: status
    integer(int64) :: extents(6)
    type(c_ptr) :: data
    if (.not. find_member(self%id, name, TW_FLOAT64, extents, data, stat, errmsg)) return
    if (allocated(array)) then
      if (any(shape(array, int64) /= extents)) deallocate (array)
    end if
    if (.not. allocated(array)) then
      allocate (array(extents(1), extents(2), extents(3), extents(4), extents(5), extents(6)), stat=status)
      if (is_unallocated(status, 0_int64, stat, errmsg)) return
    end if
    call get_tensor_r64_6(self, name, array, stat=stat, errmsg=errmsg)
  end subroutine get_tensor_alloc_r64_6
  subroutine get_tensor_alloc_r64_7(self, name, array, stat, errmsg)
    class(tw_dataset), intent(in) :: self
    character(*), intent(in) :: name
    real(real64), allocatable, intent(inout) :: array(:,:,:,:,:,:,:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer :: status
    integer(int64) :: extents(7)
    type(c_ptr) :: data
    if (.not. find_member(self%id, name, TW_FLOAT64, extents, data, stat, errmsg)) return
    if (allocated(array)) then
      if (any(shape(array, int64) /= extents)) deallocate (array)
    end if
    if (.not. allocated(array)) then
      allocate (array(extents(1), extents(2), extents(3), extents(4), extents(5), extents(6), extents(7)), stat=status)
      if (is_unallocated(status, 0_int64, stat, errmsg)) return
    end if
    call get_tensor_r64_7(self, name, array, stat=stat, errmsg=errmsg)
  end subroutine get_tensor_alloc_r64_7
  subroutine get_tensor_alloc_c32_0(self, name, array, stat, errmsg)
    class(tw_dataset), intent(in) :: self
    character(*), intent(in) :: name
    complex(real32), allocatable, intent(inout) :: array
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer :: status
    integer(int64) :: extents(0)
    type(c_ptr) :: data
    if (.not. find_member(self%id, name, TW_COMPLEX64, extents, data, stat, errmsg)) return
    if (.not. allocated(array)) then
      allocate (array, stat=status)
      if (is_unallocated(status, 0_int64, stat, errmsg)) return
    end if
    call get_tensor_c32_0(self, name, array, stat=stat, errmsg=errmsg)
  end subroutine get_tensor_alloc_c32_0
  subroutine get_tensor_alloc_c32_1(self, name, array, stat, errmsg)
    class(tw_dataset), intent(in) :: self
    character(*), intent(in) :: name
    complex(real32), allocatable, intent(inout) :: array(:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer :: status
    integer(int64) :: extents(1)
    type(c_ptr) :: data
    if (.not. find_member(self%id, name, TW_COMPLEX64, extents, data, stat, errmsg)) return
    if (allocated(array)) then
      if (any(shape(array, int64) /= extents)) deallocate (array)
    end if
    if (.not. allocated(array)) then
      allocate (array(extents(1)), stat=status)
      if (is_unallocated(status, 0_int64, stat, errmsg)) return
    end if
    call get_tensor_c32_1(self, name, array, stat=stat, errmsg=errmsg)
  end subroutine get_tensor_alloc_c32_1
  subroutine get_tensor_alloc_c32_2(self, name, array, stat, errmsg)
    class(tw_dataset), intent(in) :: self
    character(*), intent(in) :: name
    complex(real32), allocatable, intent(inout) :: array(:,:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer :: status
    integer(int64) :: extents(2)
    type(c_ptr) :: data
    if (.not. find_member(self%id, name, TW_COMPLEX64, extents, data, stat, errmsg)) return
    if (allocated(array)) then
      if (any(shape(array, int64) /= extents)) deallocate (array)
    end if
    if (.not. allocated(array)) then
      allocate (array(extents(1), extents(2)), stat=status)
      if (is_unallocated(status, 0_int64, stat, errmsg)) return
    end if
    call get_tensor_c32_2(self, name, array, stat=stat, errmsg=errmsg)
  end subroutine get_tensor_alloc_c32_2
  subroutine get_tensor_alloc_c32_3(self, name, array, stat, errmsg)
    class(tw_dataset), intent(in) :: self
    character(*), intent(in) :: name
    complex(real32), allocatable, intent(inout) :: array(:,:,:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer :: status
    integer(int64) :: extents(3)
    type(c_ptr) :: data
    if (.not. find_member(self%id, name, TW_COMPLEX64, extents, data, stat, errmsg)) return
    if (allocated(array)) then
      if (any(shape(array, int64) /= extents)) deallocate (array)
    end if
    if (.not. allocated(array)) then
      allocate (array(extents(1), extents(2), extents(3)), stat=status)
      if (is_unallocated(status, 0_int64, stat, errmsg)) return
    end if
    call get_tensor_c32_3(self, name, array, stat=stat, errmsg=errmsg)
  end subroutine get_tensor_alloc_c32_3
  subroutine get_tensor_alloc_c32_4(self, name, array, stat, errmsg)
    class(tw_dataset), intent(in) :: self
    character(*), intent(in) :: name
    complex(real32), allocatable, intent(inout) :: array(:,:,:,:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer :: status
    integer(int64) :: extents(4)
    type(c_ptr) :: data
    if (.not. find_member(self%id, name, TW_COMPLEX64, extents, data, stat, errmsg)) return
    if (allocated(array)) then
      if (any(shape(array, int64) /= extents)) deallocate (array)
    end if
    if (.not. allocated(array)) then
      allocate (array(extents(1), extents(2), extents(3), extents(4)), stat=status)
      if (is_unallocated(status, 0_int64, stat, errmsg)) return
    end if
    call get_tensor_c32_4(self, name, array, stat=stat, errmsg=errmsg)
  end subroutine get_tensor_alloc_c32_4
  subroutine get_tensor_alloc_c32_5(self, name, array, stat, errmsg)
    class(tw_dataset), intent(in) :: self
    character(*), intent(in) :: name
    complex(real32), allocatable, intent(inout) :: array(:,:,:,:,:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer :: status
    integer(int64) :: extents(5)
    type(c_ptr) :: data
    if (.not. find_member(self%id, name, TW_COMPLEX64, extents, data, stat, errmsg)) return
    if (allocated(array)) then
      if (any(shape(array, int64) /= extents)) deallocate (array)
    end if
    if (.not. allocated(array)) then
      allocate (array(extents(1), extents(2), extents(3), extents(4), extents(5)), stat=status)
      if (is_unallocated(status, 0_int64, stat, errmsg)) return
    end if
    call get_tensor_c32_5(self, name, array, stat=stat, errmsg=errmsg)
  end subroutine get_tensor_alloc_c32_5
  subroutine get_tensor_alloc_c32_6(self, name, array, stat, errmsg)
    class(tw_dataset), intent(in) :: self
    character(*), intent(in) :: name
    complex(real32), allocatable, intent(inout) :: array(:,:,:,:,:,:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer :: status
    integer(int64) :: extents(6)
    type(c_ptr) :: data
    if (.not. find_member(self%id, name, TW_COMPLEX64, extents, data, stat, errmsg)) return
    if (allocated(array)) then
      if (any(shape(array, int64) /= extents)) deallocate (array)
    end if
    if (.not. allocated(array)) then
      allocate (array(extents(1), extents(2), extents(3), extents(4), extents(5), extents(6)), stat=status)
      if (is_unallocated(status, 0_int64, stat, errmsg)) return
    end if
    call get_tensor_c32_6(self, name, array, stat=stat, errmsg=errmsg)
  end subroutine get_tensor_alloc_c32_6
  subroutine get_tensor_alloc_c32_7(self, name, array, stat, errmsg)
    class(tw_dataset), intent(in) :: self
    character(*), intent(in) :: name
    complex(real32), allocatable, intent(inout) :: array(:,:,:,:,:,:,:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer :: status
    integer(int64) :: extents(7)
    type(c_ptr) :: data
    if (.not. find_member(self%id, name, TW_COMPLEX64, extents, data, stat, errmsg)) return
    if (allocated(array)) then
      if (any(shape(array, int64) /= extents)) deallocate (array)
    end if
    if (.not. allocated(array)) then
      allocate (array(extents(1), extents(2), extents(3), extents(4), extents(5), extents(6), extents(7)), stat=status)
      if (is_unallocated(status, 0_int64, stat, errmsg)) return
    end if
    call get_tensor_c32_7(self, name, array, stat=stat, errmsg=errmsg)
  end subroutine get_tensor_alloc_c32_7
  subroutine get_tensor_alloc_c64_0(self, name, array, stat, errmsg)
    class(tw_dataset), intent(in) :: self
    character(*), intent(in) :: name
    complex(real64), allocatable, intent(inout) :: array
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer :: status
    integer(int64) :: extents(0)
    type(c_ptr) :: data
    if (.not. find_member(self%id, name, TW_COMPLEX128, extents, data, stat, errmsg)) return
    if (.not. allocated(array)) then
      allocate (array, stat=status)
      if (is_unallocated(status, 0_int64, stat, errmsg)) return
    end if
    call get_tensor_c64_0(self, name, array, stat=stat, errmsg=errmsg)
  end subroutine get_tensor_alloc_c64_0
  subroutine get_tensor_alloc_c64_1(self, name, array, stat, errmsg)
    class(tw_dataset), intent(in) :: self
    character(*), intent(in) :: name
    complex(real64), allocatable, intent(inout) :: array(:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer :: status
    integer(int64) :: extents(1)
    type(c_ptr) :: data
    if (.not. find_member(self%id, name, TW_COMPLEX128, extents, data, stat, errmsg)) return
    if (allocated(array)) then
      if (any(shape(array, int64) /= extents)) deallocate (array)
    end if
    if (.not. allocated(array)) then
      allocate (array(extents(1)), stat=status)
      if (is_unallocated(status, 0_int64, stat, errmsg)) return
    end if
    call get_tensor_c64_1(self, name, array, stat=stat, errmsg=errmsg)
  end subroutine get_tensor_alloc_c64_1
  subroutine get_tensor_alloc_c64_2(self, name, array, stat, errmsg)
    class(tw_dataset), intent(in) :: self
    character(*), intent(in) :: name
    complex(real64), allocatable, intent(inout) :: array(:,:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer :: status
    integer(int64) :: extents(2)
    type(c_ptr) :: data
    if (.not. find_member(self%id, name, TW_COMPLEX128, extents, data, stat, errmsg)) return
    if (allocated(array)) then
      if (any(shape(array, int64) /= extents)) deallocate (array)
    end if
    if (.not. allocated(array)) then
      allocate (array(extents(1), extents(2)), stat=status)
      if (is_unallocated(status, 0_int64, stat, errmsg)) return
    end if
    call get_tensor_c64_2(self, name, array, stat=stat, errmsg=errmsg)
  end subroutine get_tensor_alloc_c64_2
  subroutine get_tensor_alloc_c64_3(self, name, array, stat, errmsg)
    class(tw_dataset), intent(in) :: self
    character(*), intent(in) :: name
    complex(real64), allocatable, intent(inout) :: array(:,:,:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer :: status
    integer(int64) :: extents(3)
    type(c_ptr) :: data
    if (.not. find_member(self%id, name, TW_COMPLEX128, extents, data, stat, errmsg)) return
    if (allocated(array)) then
      if (any(shape(array, int64) /= extents)) deallocate (array)
    end if
    if (.not. allocated(array)) then
      allocate (array(extents(1), extents(2), extents(3)), stat=status)
      if (is_unallocated(status, 0_int64, stat, errmsg)) return
    end if
    call get_tensor_c64_3(self, name, array, stat=stat, errmsg=errmsg)
  end subroutine get_tensor_alloc_c64_3
  subroutine get_tensor_alloc_c64_4(self, name, array, stat, errmsg)
    class(tw_dataset), intent(in) :: self
    character(*), intent(in) :: name
    complex(real64), allocatable, intent(inout) :: array(:,:,:,:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer :: status
    integer(int64) :: extents(4)
    type(c_ptr) :: data
    if (.not. find_member(self%id, name, TW_COMPLEX128, extents, data, stat, errmsg)) return
    if (allocated(array)) then
      if (any(shape(array, int64) /= extents)) deallocate (array)
    end if
    if (.not. allocated(array)) then
      allocate (array(extents(1), extents(2), extents(3), extents(4)), stat=status)
      if (is_unallocated(status, 0_int64, stat, errmsg)) return
    end if
    call get_tensor_c64_4(self, name, array, stat=stat, errmsg=errmsg)
  end subroutine get_tensor_alloc_c64_4
  subroutine get_tensor_alloc_c64_5(self, name, array, stat, errmsg)
    class(tw_dataset), intent(in) :: self
    character(*), intent(in) :: name
    complex(real64), allocatable, intent(inout) :: array(:,:,:,:,:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer :: status
    integer(int64) :: extents(5)
    type(c_ptr) :: data
    if (.not. find_member(self%id, name, TW_COMPLEX128, extents, data, stat, errmsg)) return
    if (allocated(array)) then
      if (any(shape(array, int64) /= extents)) deallocate (array)
    end if
    if (.not. allocated(array)) then
      allocate (array(extents(1), extents(2), extents(3), extents(4), extents(5)), stat=status)
      if (is_unallocated(status, 0_int64, stat, errmsg)) return
    end if
    call get_tensor_c64_5(self, name, array, stat=stat, errmsg=errmsg)
  end subroutine get_tensor_alloc_c64_5
  subroutine get_tensor_alloc_c64_6(self, name, array, stat, errmsg)
    class(tw_dataset), intent(in) :: self
    character(*), intent(in) :: name
    complex(real64), allocatable, intent(inout) :: array(:,:,:,:,:,:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer :: status
    integer(int64) :: extents(6)
    type(c_ptr) :: data
    if (.not. find_member(self%id, name, TW_COMPLEX128, extents, data, stat, errmsg)) return
    if (allocated(array)) then
      if (any(shape(array, int64) /= extents)) deallocate (array)
    end if
    if (.not. allocated(array)) then
      allocate (array(extents(1), extents(2), extents(3), extents(4), extents(5), extents(6)), stat=status)
      if (is_unallocated(status, 0_int64, stat, errmsg)) return
    end if
    call get_tensor_c64_6(self, name, array, stat=stat, errmsg=errmsg)
  end subroutine get_tensor_alloc_c64_6
  subroutine get_tensor_alloc_c64_7(self, name, array, stat, errmsg)
    class(tw_dataset), intent(in) :: self
    character(*), intent(in) :: name
    complex(real64), allocatable, intent(inout) :: array(:,:,:,:,:,:,:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer :: status
    integer(int64) :: extents(7)
    type(c_ptr) :: data
    if (.not. find_member(self%id, name, TW_COMPLEX128, extents, data, stat, errmsg)) return
    if (allocated(array)) then
      if (any(shape(array, int64) /= extents)) deallocate (array)
    end if
    if (.not. allocated(array)) then
      allocate (array(extents(1), extents(2), extents(3), extents(4), extents(5), extents(6), extents(7)), stat=status)
      if (is_unallocated(status, 0_int64, stat, errmsg)) return
    end if
    call get_tensor_c64_7(self, name, array, stat=stat, errmsg=errmsg)
  end subroutine get_tensor_alloc_c64_7
#ifdef __flang__
  subroutine get_tensor_alloc_r16_0(self, name, array, stat, errmsg)
    class(tw_dataset), intent(in) :: self
    character(*), intent(in) :: name
    real(HALF), allocatable, intent(inout) :: array
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer :: status
    integer(int64) :: extents(0)
    type(c_ptr) :: data
    if (.not. find_member(self%id, name, TW_FLOAT16, extents, data, stat, errmsg)) return
    if (.not. allocated(array)) then
      allocate (array, stat=status)
      if (is_unallocated(status, 0_int64, stat, errmsg)) return
    end if
    call get_tensor_r16_0(self, name, array, stat=stat, errmsg=errmsg)
  end subroutine get_tensor_alloc_r16_0
  subroutine get_tensor_alloc_r16_1(self, name, array, stat, errmsg)
    class(tw_dataset), intent(in) :: self
    character(*), intent(in) :: name
    real(HALF), allocatable, intent(inout) :: array(:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer :: status
    integer(int64) :: extents(1)
    type(c_ptr) :: data
    if (.not. find_member(self%id, name, TW_FLOAT16, extents, data, stat, errmsg)) return
    if (allocated(array)) then
      if (any(shape(array, int64) /= extents)) deallocate (array)
    end if
    if (.not. allocated(array)) then
      allocate (array(extents(1)), stat=status)
      if (is_unallocated(status, 0_int64, stat, errmsg)) return
    end if
    call get_tensor_r16_1(self, name, array, stat=stat, errmsg=errmsg)
  end subroutine get_tensor_alloc_r16_1
  subroutine get_tensor_alloc_r16_2(self, name, array, stat, errmsg)
    class(tw_dataset), intent(in) :: self
    character(*), intent(in) :: name
    real(HALF), allocatable, intent(inout) :: array(:,:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer :: status
    integer(int64) :: extents(2)
    type(c_ptr) :: data
    if (.not. find_member(self%id, name, TW_FLOAT16, extents, data, stat, errmsg)) return
    if (allocated(array)) then
      if (any(shape(array, int64) /= extents)) deallocate (array)
    end if
    if (.not. allocated(array)) then
      allocate (array(extents(1), extents(2)), stat=status)
      if (is_unallocated(status, 0_int64, stat, errmsg)) return
    end if
    call get_tensor_r16_2(self, name, array, stat=stat, errmsg=errmsg)
  end subroutine get_tensor_alloc_r16_2
  subroutine get_tensor_alloc_r16_3(self, name, array, stat, errmsg)
    class(tw_dataset), intent(in) :: self
    character(*), intent(in) :: name
    real(HALF), allocatable, intent(inout) :: array(:,:,:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer :: status
    integer(int64) :: extents(3)
    type(c_ptr) :: data
    if (.not. find_member(self%id, name, TW_FLOAT16, extents, data, stat, errmsg)) return
    if (allocated(array)) then
      if (any(shape(array, int64) /= extents)) deallocate (array)
    end if
    if (.not. allocated(array)) then
      allocate (array(extents(1), extents(2), extents(3)), stat=status)
      if (is_unallocated(status, 0_int64, stat, errmsg)) return
    end if
    call get_tensor_r16_3(self, name, array, stat=stat, errmsg=errmsg)
  end subroutine get_tensor_alloc_r16_3
  subroutine get_tensor_alloc_r16_4(self, name, array, stat, errmsg)
    class(tw_dataset), intent(in) :: self
    character(*), intent(in) :: name
    real(HALF), allocatable, intent(inout) :: array(:,:,:,:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer :: status
    integer(int64) :: extents(4)
    type(c_ptr) :: data
    if (.not. find_member(self%id, name, TW_FLOAT16, extents, data, stat, errmsg)) return
    if (allocated(array)) then
      if (any(shape(array, int64) /= extents)) deallocate (array)
    end if
    if (.not. allocated(array)) then
      allocate (array(extents(1), extents(2), extents(3), extents(4)), stat=status)
      if (is_unallocated(status, 0_int64, stat, errmsg)) return
    end if
    call get_tensor_r16_4(self, name, array, stat=stat, errmsg=errmsg)
  end subroutine get_tensor_alloc_r16_4
  subroutine get_tensor_alloc_r16_5(self, name, array, stat, errmsg)
    class(tw_dataset), intent(in) :: self
    character(*), intent(in) :: name
    real(HALF), allocatable, intent(inout) :: array(:,:,:,:,:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer :: status
    integer(int64) :: extents(5)
    type(c_ptr) :: data
    if (.not. find_member(self%id, name, TW_FLOAT16, extents, data, stat, errmsg)) return
    if (allocated(array)) then
      if (any(shape(array, int64) /= extents)) deallocate (array)
    end if
    if (.not. allocated(array)) then
      allocate (array(extents(1), extents(2), extents(3), extents(4), extents(5)), stat=status)
      if (is_unallocated(status, 0_int64, stat, errmsg)) return
    end if
    call get_tensor_r16_5(self, name, array, stat=stat, errmsg=errmsg)
  end subroutine get_tensor_alloc_r16_5
  subroutine get_tensor_alloc_r16_6(self, name, array, stat, errmsg)
    class(tw_dataset), intent(in) :: self
    character(*), intent(in) :: name
    real(HALF), allocatable, intent(inout) :: array(:,:,:,:,:,:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer :: status
    integer(int64) :: extents(6)
    type(c_ptr) :: data
    if (.not. find_member(self%id, name, TW_FLOAT16, extents, data, stat, errmsg)) return
    if (allocated(array)) then
      if (any(shape(array, int64) /= extents)) deallocate (array)
    end if
    if (.not. allocated(array)) then
      allocate (array(extents(1), extents(2), extents(3), extents(4), extents(5), extents(6)), stat=status)
      if (is_unallocated(status, 0_int64, stat, errmsg)) return
    end if
    call get_tensor_r16_6(self, name, array, stat=stat, errmsg=errmsg)
  end subroutine get_tensor_alloc_r16_6
  subroutine get_tensor_alloc_r16_7(self, name, array, stat, errmsg)
    class(tw_dataset), intent(in) :: self
    character(*), intent(in) :: name
    real(HALF), allocatable, intent(inout) :: array(:,:,:,:,:,:,:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer :: status
    integer(int64) :: extents(7)
    type(c_ptr) :: data
    if (.not. find_member(self%id, name, TW_FLOAT16, extents, data, stat, errmsg)) return
    if (allocated(array)) then
      if (any(shape(array, int64) /= extents)) deallocate (array)
    end if
    if (.not. allocated(array)) then
      allocate (array(extents(1), extents(2), extents(3), extents(4), extents(5), extents(6), extents(7)), stat=status)
      if (is_unallocated(status, 0_int64, stat, errmsg)) return
    end if
    call get_tensor_r16_7(self, name, array, stat=stat, errmsg=errmsg)
  end subroutine get_tensor_alloc_r16_7
#endif
#ifdef __flang__
  subroutine get_tensor_alloc_b16_0(self, name, array, stat, errmsg)
    class(tw_dataset), intent(in) :: self
    character(*), intent(in) :: name
    real(BRAIN), allocatable, intent(inout) :: array
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer :: status
    integer(int64) :: extents(0)
    type(c_ptr) :: data
    if (.not. find_member(self%id, name, TW_BFLOAT16, extents, data, stat, errmsg)) return
    if (.not. allocated(array)) then
      allocate (array, stat=status)
      if (is_unallocated(status, 0_int64, stat, errmsg)) return
    end if
    call get_tensor_b16_0(self, name, array, stat=stat, errmsg=errmsg)
  end subroutine get_tensor_alloc_b16_0
  subroutine get_tensor_alloc_b16_1(self, name, array, stat, errmsg)
    class(tw_dataset), intent(in) :: self
    character(*), intent(in) :: name
    real(BRAIN), allocatable, intent(inout) :: array(:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer :: status
    integer(int64) :: extents(1)
    type(c_ptr) :: data
    if (.not. find_member(self%id, name, TW_BFLOAT16, extents, data, stat, errmsg)) return
    if (allocated(array)) then
      if (any(shape(array, int64) /= extents)) deallocate (array)
    end if
    if (.not. allocated(array)) then
      allocate (array(extents(1)), stat=status)
      if (is_unallocated(status, 0_int64, stat, errmsg)) return
    end if
    call get_tensor_b16_1(self, name, array, stat=stat, errmsg=errmsg)
  end subroutine get_tensor_alloc_b16_1
  subroutine get_tensor_alloc_b16_2(self, name, array, stat, errmsg)
    class(tw_dataset), intent(in) :: self
    character(*), intent(in) :: name
    real(BRAIN), allocatable, intent(inout) :: array(:,:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer :: status
    integer(int64) :: extents(2)
    type(c_ptr) :: data
    if (.not. find_member(self%id, name, TW_BFLOAT16, extents, data, stat, errmsg)) return
    if (allocated(array)) then
      if (any(shape(array, int64) /= extents)) deallocate (array)
    end if
    if (.not. allocated(array)) then
      allocate (array(extents(1), extents(2)), stat=status)
      if (is_unallocated(status, 0_int64, stat, errmsg)) return
    end if
    call get_tensor_b16_2(self, name, array, stat=stat, errmsg=errmsg)
  end subroutine get_tensor_alloc_b16_2
  subroutine get_tensor_alloc_b16_3(self, name, array, stat, errmsg)
    class(tw_dataset), intent(in) :: self
    character(*), intent(in) :: name
    real(BRAIN), allocatable, intent(inout) :: array(:,:,:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer :: status
    integer(int64) :: extents(3)
    type(c_ptr) :: data
    if (.not. find_member(self%id, name, TW_BFLOAT16, extents, data, stat, errmsg)) return
    if (allocated(array)) then
      if (any(shape(array, int64) /= extents)) deallocate (array)
    end if
    if (.not. allocated(array)) then
      allocate (array(extents(1), extents(2), extents(3)), stat=status)
      if (is_unallocated(status, 0_int64, stat, errmsg)) return
    end if
    call get_tensor_b16_3(self, name, array, stat=stat, errmsg=errmsg)
  end subroutine get_tensor_alloc_b16_3
  subroutine get_tensor_alloc_b16_4(self, name, array, stat, errmsg)
    class(tw_dataset), intent(in) :: self
    character(*), intent(in) :: name
    real(BRAIN), allocatable, intent(inout) :: array(:,:,:,:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer :: status
    integer(int64) :: extents(4)
    type(c_ptr) :: data
    if (.not. find_member(self%id, name, TW_BFLOAT16, extents, data, stat, errmsg)) return
    if (allocated(array)) then
      if (any(shape(array, int64) /= extents)) deallocate (array)
    end if
    if (.not. allocated(array)) then
      allocate (array(extents(1), extents(2), extents(3), extents(4)), stat=status)
      if (is_unallocated(status, 0_int64, stat, errmsg)) return
    end if
    call get_tensor_b16_4(self, name, array, stat=stat, errmsg=errmsg)
  end subroutine get_tensor_alloc_b16_4
  subroutine get_tensor_alloc_b16_5(self, name, array, stat, errmsg)
    class(tw_dataset), intent(in) :: self
    character(*), intent(in) :: name
    real(BRAIN), allocatable, intent(inout) :: array(:,:,:,:,:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer :: status
    integer(int64) :: extents(5)
    type(c_ptr) :: data
    if (.not. find_member(self%id, name, TW_BFLOAT16, extents, data, stat, errmsg)) return
    if (allocated(array)) then
      if (any(shape(array, int64) /= extents)) deallocate (array)
    end if
    if (.not. allocated(array)) then
      allocate (array(extents(1), extents(2), extents(3), extents(4), extents(5)), stat=status)
      if (is_unallocated(status, 0_int64, stat, errmsg)) return
    end if
    call get_tensor_b16_5(self, name, array, stat=stat, errmsg=errmsg)
  end subroutine get_tensor_alloc_b16_5
  subroutine get_tensor_alloc_b16_6(self, name, array, stat, errmsg)
    class(tw_dataset), intent(in) :: self
    character(*), intent(in) :: name
    real(BRAIN), allocatable, intent(inout) :: array(:,:,:,:,:,:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer :: status
    integer(int64) :: extents(6)
    type(c_ptr) :: data
    if (.not. find_member(self%id, name, TW_BFLOAT16, extents, data, stat, errmsg)) return
    if (allocated(array)) then
      if (any(shape(array, int64) /= extents)) deallocate (array)
    end if
    if (.not. allocated(array)) then
      allocate (array(extents(1), extents(2), extents(3), extents(4), extents(5), extents(6)), stat=status)
      if (is_unallocated(status, 0_int64, stat, errmsg)) return
    end if
    call get_tensor_b16_6(self, name, array, stat=stat, errmsg=errmsg)
  end subroutine get_tensor_alloc_b16_6
  subroutine get_tensor_alloc_b16_7(self, name, array, stat, errmsg)
    class(tw_dataset), intent(in) :: self
    character(*), intent(in) :: name
    real(BRAIN), allocatable, intent(inout) :: array(:,:,:,:,:,:,:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer :: status
    integer(int64) :: extents(7)
    type(c_ptr) :: data
    if (.not. find_member(self%id, name, TW_BFLOAT16, extents, data, stat, errmsg)) return
    if (allocated(array)) then
      if (any(shape(array, int64) /= extents)) deallocate (array)
    end if
    if (.not. allocated(array)) then
      allocate (array(extents(1), extents(2), extents(3), extents(4), extents(5), extents(6), extents(7)), stat=status)
      if (is_unallocated(status, 0_int64, stat, errmsg)) return
    end if
    call get_tensor_b16_7(self, name, array, stat=stat, errmsg=errmsg)
  end subroutine get_tensor_alloc_b16_7
#endif
  subroutine get_tensor_alloc_l_0(self, name, array, stat, errmsg)
    class(tw_dataset), intent(in) :: self
    character(*), intent(in) :: name
    logical, allocatable, intent(inout) :: array
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer :: status
    integer(int64) :: extents(0)
    type(c_ptr) :: data
    if (.not. find_member(self%id, name, TW_BOOL, extents, data, stat, errmsg)) return
    if (.not. allocated(array)) then
      allocate (array, stat=status)
      if (is_unallocated(status, 0_int64, stat, errmsg)) return
    end if
    call get_tensor_l_0(self, name, array, stat=stat, errmsg=errmsg)
  end subroutine get_tensor_alloc_l_0
  subroutine get_tensor_alloc_l_1(self, name, array, stat, errmsg)
    class(tw_dataset), intent(in) :: self
    character(*), intent(in) :: name
    logical, allocatable, intent(inout) :: array(:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer :: status
    integer(int64) :: extents(1)
    type(c_ptr) :: data
    if (.not. find_member(self%id, name, TW_BOOL, extents, data, stat, errmsg)) return
    if (allocated(array)) then
      if (any(shape(array, int64) /= extents)) deallocate (array)
    end if
    if (.not. allocated(array)) then
      allocate (array(extents(1)), stat=status)
      if (is_unallocated(status, 0_int64, stat, errmsg)) return
    end if
    call get_tensor_l_1(self, name, array, stat=stat, errmsg=errmsg)
  end subroutine get_tensor_alloc_l_1
  subroutine get_tensor_alloc_l_2(self, name, array, stat, errmsg)
    class(tw_dataset), intent(in) :: self
    character(*), intent(in) :: name
    logical, allocatable, intent(inout) :: array(:,:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer :: status
    integer(int64) :: extents(2)
    type(c_ptr) :: data
    if (.not. find_member(self%id, name, TW_BOOL, extents, data, stat, errmsg)) return
    if (allocated(array)) then
      if (any(shape(array, int64) /= extents)) deallocate (array)
    end if
    if (.not. allocated(array)) then
      allocate (array(extents(1), extents(2)), stat=status)
      if (is_unallocated(status, 0_int64, stat, errmsg)) return
    end if
    call get_tensor_l_2(self, name, array, stat=stat, errmsg=errmsg)
  end subroutine get_tensor_alloc_l_2
  subroutine get_tensor_alloc_l_3(self, name, array, stat, errmsg)
    class(tw_dataset), intent(in) :: self
    character(*), intent(in) :: name
    logical, allocatable, intent(inout) :: array(:,:,:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer :: status
    integer(int64) :: extents(3)
    type(c_ptr) :: data
    if (.not. find_member(self%id, name, TW_BOOL, extents, data, stat, errmsg)) return
    if (allocated(array)) then
      if (any(shape(array, int64) /= extents)) deallocate (array)
    end if
    if (.not. allocated(array)) then
      allocate (array(extents(1), extents(2), extents(3)), stat=status)
      if (is_unallocated(status, 0_int64, stat, errmsg)) return
    end if
    call get_tensor_l_3(self, name, array, stat=stat, errmsg=errmsg)
  end subroutine get_tensor_alloc_l_3
  subroutine get_tensor_alloc_l_4(self, name, array, stat, errmsg)
    class(tw_dataset), intent(in) :: self
    character(*), intent(in) :: name
    logical, allocatable, intent(inout) :: array(:,:,:,:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer :: status
    integer(int64) :: extents(4)
    type(c_ptr) :: data
    if (.not. find_member(self%id, name, TW_BOOL, extents, data, stat, errmsg)) return
    if (allocated(array)) then
      if (any(shape(array, int64) /= extents)) deallocate (array)
    end if
    if (.not. allocated(array)) then
      allocate (array(extents(1), extents(2), extents(3), extents(4)), stat=status)
      if (is_unallocated(status, 0_int64, stat, errmsg)) return
    end if
    call get_tensor_l_4(self, name, array, stat=stat, errmsg=errmsg)
  end subroutine get_tensor_alloc_l_4
  subroutine get_tensor_alloc_l_5(self, name, array, stat, errmsg)
    class(tw_dataset), intent(in) :: self
    character(*), intent(in) :: name
    logical, allocatable, intent(inout) :: array(:,:,:,:,:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer :: status
    integer(int64) :: extents(5)
    type(c_ptr) :: data
    if (.not. find_member(self%id, name, TW_BOOL, extents, data, stat, errmsg)) return
    if (allocated(array)) then
      if (any(shape(array, int64) /= extents)) deallocate (array)
    end if
    if (.not. allocated(array)) then
      allocate (array(extents(1), extents(2), extents(3), extents(4), extents(5)), stat=status)
      if (is_unallocated(status, 0_int64, stat, errmsg)) return
    end if
    call get_tensor_l_5(self, name, array, stat=stat, errmsg=errmsg)
  end subroutine get_tensor_alloc_l_5
  subroutine get_tensor_alloc_l_6(self, name, array, stat, errmsg)
    class(tw_dataset), intent(in) :: self
    character(*), intent(in) :: name
    logical, allocatable, intent(inout) :: array(:,:,:,:,:,:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer :: status
    integer(int64) :: extents(6)
    type(c_ptr) :: data
    if (.not. find_member(self%id, name, TW_BOOL, extents, data, stat, errmsg)) return
    if (allocated(array)) then
      if (any(shape(array, int64) /= extents)) deallocate (array)
    end if
    if (.not. allocated(array)) then
      allocate (array(extents(1), extents(2), extents(3), extents(4), extents(5), extents(6)), stat=status)
      if (is_unallocated(status, 0_int64, stat, errmsg)) return
    end if
    call get_tensor_l_6(self, name, array, stat=stat, errmsg=errmsg)
  end subroutine get_tensor_alloc_l_6
  subroutine get_tensor_alloc_l_7(self, name, array, stat, errmsg)
    class(tw_dataset), intent(in) :: self
    character(*), intent(in) :: name
    logical, allocatable, intent(inout) :: array(:,:,:,:,:,:,:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer :: status
    integer(int64) :: extents(7)
    type(c_ptr) :: data
    if (.not. find_member(self%id, name, TW_BOOL, extents, data, stat, errmsg)) return
    if (allocated(array)) then
      if (any(shape(array, int64) /= extents)) deallocate (array)
    end if
    if (.not. allocated(array)) then
      allocate (array(extents(1), extents(2), extents(3), extents(4), extents(5), extents(6), extents(7)), stat=status)
      if (is_unallocated(status, 0_int64, stat, errmsg)) return
    end if
    call get_tensor_l_7(self, name, array, stat=stat, errmsg=errmsg)
  end subroutine get_tensor_alloc_l_7
  subroutine get_tensor_alloc_lc_0(self, name, array, stat, errmsg)
    class(tw_dataset), intent(in) :: self
    character(*), intent(in) :: name
    logical(c_bool), allocatable, intent(inout) :: array
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer :: status
    integer(int64) :: extents(0)
    type(c_ptr) :: data
    if (.not. find_member(self%id, name, TW_BOOL, extents, data, stat, errmsg)) return
    if (.not. allocated(array)) then
      allocate (array, stat=status)
      if (is_unallocated(status, 0_int64, stat, errmsg)) return
    end if
    call get_tensor_lc_0(self, name, array, stat=stat, errmsg=errmsg)
  end subroutine get_tensor_alloc_lc_0
  subroutine get_tensor_alloc_lc_1(self, name, array, stat, errmsg)
    class(tw_dataset), intent(in) :: self
    character(*), intent(in) :: name
    logical(c_bool), allocatable, intent(inout) :: array(:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer :: status
    integer(int64) :: extents(1)
    type(c_ptr) :: data
    if (.not. find_member(self%id, name, TW_BOOL, extents, data, stat, errmsg)) return
    if (allocated(array)) then
      if (any(shape(array, int64) /= extents)) deallocate (array)
    end if
    if (.not. allocated(array)) then
      allocate (array(extents(1)), stat=status)
      if (is_unallocated(status, 0_int64, stat, errmsg)) return
    end if
    call get_tensor_lc_1(self, name, array, stat=stat, errmsg=errmsg)
  end subroutine get_tensor_alloc_lc_1
  subroutine get_tensor_alloc_lc_2(self, name, array, stat, errmsg)
    class(tw_dataset), intent(in) :: self
    character(*), intent(in) :: name
    logical(c_bool), allocatable, intent(inout) :: array(:,:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer :: status
    integer(int64) :: extents(2)
    type(c_ptr) :: data
    if (.not. find_member(self%id, name, TW_BOOL, extents, data, stat, errmsg)) return
    if (allocated(array)) then
      if (any(shape(array, int64) /= extents)) deallocate (array)
    end if
    if (.not. allocated(array)) then
      allocate (array(extents(1), extents(2)), stat=status)
      if (is_unallocated(status, 0_int64, stat, errmsg)) return
    end if
    call get_tensor_lc_2(self, name, array, stat=stat, errmsg=errmsg)
  end subroutine get_tensor_alloc_lc_2
  subroutine get_tensor_alloc_lc_3(self, name, array, stat, errmsg)
    class(tw_dataset), intent(in) :: self
    character(*), intent(in) :: name
    logical(c_bool), allocatable, intent(inout) :: array(:,:,:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer :: status
    integer(int64) :: extents(3)
    type(c_ptr) :: data
    if (.not. find_member(self%id, name, TW_BOOL, extents, data, stat, errmsg)) return
    if (allocated(array)) then
      if (any(shape(array, int64) /= extents)) deallocate (array)
    end if
    if (.not. allocated(array)) then
      allocate (array(extents(1), extents(2), extents(3)), stat=status)
      if (is_unallocated(status, 0_int64, stat, errmsg)) return
    end if
    call get_tensor_lc_3(self, name, array, stat=stat, errmsg=errmsg)
  end subroutine get_tensor_alloc_lc_3
  subroutine get_tensor_alloc_lc_4(self, name, array, stat, errmsg)
    class(tw_dataset), intent(in) :: self
    character(*), intent(in) :: name
    logical(c_bool), allocatable, intent(inout) :: array(:,:,:,:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer :: status
    integer(int64) :: extents(4)
    type(c_ptr) :: data
    if (.not. find_member(self%id, name, TW_BOOL, extents, data, stat, errmsg)) return
    if (allocated(array)) then
      if (any(shape(array, int64) /= extents)) deallocate (array)
    end if
    if (.not. allocated(array)) then
      allocate (array(extents(1), extents(2), extents(3), extents(4)), stat=status)
      if (is_unallocated(status, 0_int64, stat, errmsg)) return
    end if
    call get_tensor_lc_4(self, name, array, stat=stat, errmsg=errmsg)
  end subroutine get_tensor_alloc_lc_4
  subroutine get_tensor_alloc_lc_5(self, name, array, stat, errmsg)
    class(tw_dataset), intent(in) :: self
    character(*), intent(in) :: name
    logical(c_bool), allocatable, intent(inout) :: array(:,:,:,:,:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer :: status
    integer(int64) :: extents(5)
    type(c_ptr) :: data
    if (.not. find_member(self%id, name, TW_BOOL, extents, data, stat, errmsg)) return
    if (allocated(array)) then
      if (any(shape(array, int64) /= extents)) deallocate (array)
    end if
    if (.not. allocated(array)) then
      allocate (array(extents(1), extents(2), extents(3), extents(4), extents(5)), stat=status)
      if (is_unallocated(status, 0_int64, stat, errmsg)) return
    end if
    call get_tensor_lc_5(self, name, array, stat=stat, errmsg=errmsg)
  end subroutine get_tensor_alloc_lc_5
  subroutine get_tensor_alloc_lc_6(self, name, array, stat, errmsg)
    class(tw_dataset), intent(in) :: self
    character(*), intent(in) :: name
    logical(c_bool), allocatable, intent(inout) :: array(:,:,:,:,:,:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer :: status
    integer(int64) :: extents(6)
    type(c_ptr) :: data
    if (.not. find_member(self%id, name, TW_BOOL, extents, data, stat, errmsg)) return
    if (allocated(array)) then
      if (any(shape(array, int64) /= extents)) deallocate (array)
    end if
    if (.not. allocated(array)) then
      allocate (array(extents(1), extents(2), extents(3), extents(4), extents(5), extents(6)), stat=status)
      if (is_unallocated(status, 0_int64, stat, errmsg)) return
    end if
    call get_tensor_lc_6(self, name, array, stat=stat, errmsg=errmsg)
  end subroutine get_tensor_alloc_lc_6
  subroutine get_tensor_alloc_lc_7(self, name, array, stat, errmsg)
    class(tw_dataset), intent(in) :: self
    character(*), intent(in) :: name
    logical(c_bool), allocatable, intent(inout) :: array(:,:,:,:,:,:,:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer :: status
    integer(int64) :: extents(7)
    type(c_ptr) :: data
    if (.not. find_member(self%id, name, TW_BOOL, extents, data, stat, errmsg)) return
    if (allocated(array)) then
      if (any(shape(array, int64) /= extents)) deallocate (array)
    end if
    if (.not. allocated(array)) then
      allocate (array(extents(1), extents(2), extents(3), extents(4), extents(5), extents(6), extents(7)), stat=status)
      if (is_unallocated(status, 0_int64, stat, errmsg)) return
    end if
    call get_tensor_lc_7(self, name, array, stat=stat, errmsg=errmsg)
  end subroutine get_tensor_alloc_lc_7
  subroutine view_tensor_i8_0(self, name, array, stat, errmsg)
    class(tw_dataset), intent(in) :: self
    character(*), intent(in) :: name
    integer(int8), pointer, intent(inout) :: array
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(0)
    type(c_ptr) :: data
    if (.not. find_member(self%id, name, TW_INT8, extents, data, stat, errmsg)) return
    call c_f_pointer(data, array)
  end subroutine view_tensor_i8_0
  subroutine view_tensor_i8_1(self, name, array, stat, errmsg)
    class(tw_dataset), intent(in) :: self
    character(*), intent(in) :: name
    integer(int8), pointer, intent(inout) :: array(:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(1)
    type(c_ptr) :: data
    if (.not. find_member(self%id, name, TW_INT8, extents, data, stat, errmsg)) return
    call c_f_pointer(data, array, extents)
  end subroutine view_tensor_i8_1
  subroutine view_tensor_i8_2(self, name, array, stat, errmsg)
    class(tw_dataset), intent(in) :: self
    character(*), intent(in) :: name
    integer(int8), pointer, intent(inout) :: array(:,:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(2)
    type(c_ptr) :: data
    if (.not. find_member(self%id, name, TW_INT8, extents, data, stat, errmsg)) return
    call c_f_pointer(data, array, extents)
  end subroutine view_tensor_i8_2
  subroutine view_tensor_i8_3(self, name, array, stat, errmsg)
    class(tw_dataset), intent(in) :: self
    character(*), intent(in) :: name
    integer(int8), pointer, intent(inout) :: array(:,:,:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(3)
    type(c_ptr) :: data
    if (.not. find_member(self%id, name, TW_INT8, extents, data, stat, errmsg)) return
    call c_f_pointer(data, array, extents)
  end subroutine view_tensor_i8_3
  subroutine view_tensor_i8_4(self, name, array, stat, errmsg)
    class(tw_dataset), intent(in) :: self
    character(*), intent(in) :: name
    integer(int8), pointer, intent(inout) :: array(:,:,:,:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(4)
    type(c_ptr) :: data
    if (.not. find_member(self%id, name, TW_INT8, extents, data, stat, errmsg)) return
    call c_f_pointer(data, array, extents)
  end subroutine view_tensor_i8_4
  subroutine view_tensor_i8_5(self, name, array, stat, errmsg)
    class(tw_dataset), intent(in) :: self
    character(*), intent(in) :: name
    integer(int8), pointer, intent(inout) :: array(:,:,:,:,:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(5)
    type(c_ptr) :: data
    if (.not. find_member(self%id, name, TW_INT8, extents, data, stat, errmsg)) return
    call c_f_pointer(data, array, extents)
  end subroutine view_tensor_i8_5
  subroutine view_tensor_i8_6(self, name, array, stat, errmsg)
    class(tw_dataset), intent(in) :: self
    character(*), intent(in) :: name
    integer(int8), pointer, intent(inout) :: array(:,:,:,:,:,:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(6)
    type(c_ptr) :: data
    if (.not. find_member(self%id, name, TW_INT8, extents, data, stat, errmsg)) return
    call c_f_pointer(data, array, extents)
  end subroutine view_tensor_i8_6
  subroutine view_tensor_i8_7(self, name, array, stat, errmsg)
    class(tw_dataset), intent(in) :: self
    character(*), intent(in) :: name
    integer(int8), pointer, intent(inout) :: array(:,:,:,:,:,:,:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(7)
    type(c_ptr) :: data
    if (.not. find_member(self%id, name, TW_INT8, extents, data, stat, errmsg)) return
    call c_f_pointer(data, array, extents)
  end subroutine view_tensor_i8_7
  subroutine view_tensor_i16_0(self, name, array, stat, errmsg)
    class(tw_dataset), intent(in) :: self
    character(*), intent(in) :: name
    integer(int16), pointer, intent(inout) :: array
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(0)
    type(c_ptr) :: data
    if (.not. find_member(self%id, name, TW_INT16, extents, data, stat, errmsg)) return
    call c_f_pointer(data, array)
  end subroutine view_tensor_i16_0
  subroutine view_tensor_i16_1(self, name, array, stat, errmsg)
    class(tw_dataset), intent(in) :: self
    character(*), intent(in) :: name
    integer(int16), pointer, intent(inout) :: array(:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(1)
    type(c_ptr) :: data
    if (.not. find_member(self%id, name, TW_INT16, extents, data, stat, errmsg)) return
    call c_f_pointer(data, array, extents)
  end subroutine view_tensor_i16_1
  subroutine view_tensor_i16_2(self, name, array, stat, errmsg)
    class(tw_dataset), intent(in) :: self
    character(*), intent(in) :: name
    integer(int16), pointer, intent(inout) :: array(:,:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(2)
    type(c_ptr) :: data
    if (.not. find_member(self%id, name, TW_INT16, extents, data, stat, errmsg)) return
    call c_f_pointer(data, array, extents)
  end subroutine view_tensor_i16_2
  subroutine view_tensor_i16_3(self, name, array, stat, errmsg)
    class(tw_dataset), intent(in) :: self
    character(*), intent(in) :: name
    integer(int16), pointer, intent(inout) :: array(:,:,:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(3)
    type(c_ptr) :: data
    if (.not. find_member(self%id, name, TW_INT16, extents, data, stat, errmsg)) return
    call c_f_pointer(data, array, extents)
  end subroutine view_tensor_i16_3
  subroutine view_tensor_i16_4(self, name, array, stat, errmsg)
    class(tw_dataset), intent(in) :: self
    character(*), intent(in) :: name
    integer(int16), pointer, intent(inout) :: array(:,:,:,:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(4)
    type(c_ptr) :: data
    if (.not. find_member(self%id, name, TW_INT16, extents, data, stat, errmsg)) return
    call c_f_pointer(data, array, extents)
  end subroutine view_tensor_i16_4
  subroutine view_tensor_i16_5(self, name, array, stat, errmsg)
    class(tw_dataset), intent(in) :: self
    character(*), intent(in) :: name
    integer(int16), pointer, intent(inout) :: array(:,:,:,:,:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(5)
    type(c_ptr) :: data
    if (.not. find_member(self%id, name, TW_INT16, extents, data, stat, errmsg)) return
    call c_f_pointer(data, array, extents)
  end subroutine view_tensor_i16_5
  subroutine view_tensor_i16_6(self, name, array, stat, errmsg)
    class(tw_dataset), intent(in) :: self
    character(*), intent(in) :: name
    integer(int16), pointer, intent(inout) :: array(:,:,:,:,:,:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(6)
    type(c_ptr) :: data
    if (.not. find_member(self%id, name, TW_INT16, extents, data, stat, errmsg)) return
    call c_f_pointer(data, array, extents)
  end subroutine view_tensor_i16_6
  subroutine view_tensor_i16_7(self, name, array, stat, errmsg)
    class(tw_dataset), intent(in) :: self
    character(*), intent(in) :: name
    integer(int16), pointer, intent(inout) :: array(:,:,:,:,:,:,:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(7)
    type(c_ptr) :: data
    if (.not. find_member(self%id, name, TW_INT16, extents, data, stat, errmsg)) return
    call c_f_pointer(data, array, extents)
  end subroutine view_tensor_i16_7
  subroutine view_tensor_i32_0(self, name, array, stat, errmsg)
    class(tw_dataset), intent(in) :: self
    character(*), intent(in) :: name
    integer(int32), pointer, intent(inout) :: array
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(0)
    type(c_ptr) :: data
    if (.not. find_member(self%id, name, TW_INT32, extents, data, stat, errmsg)) return
    call c_f_pointer(data, array)
  end subroutine view_tensor_i32_0
  subroutine view_tensor_i32_1(self, name, array, stat, errmsg)
    class(tw_dataset), intent(in) :: self
    character(*), intent(in) :: name
    integer(int32), pointer, intent(inout) :: array(:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(1)
    type(c_ptr) :: data
    if (.not. find_member(self%id, name, TW_INT32, extents, data, stat, errmsg)) return
    call c_f_pointer(data, array, extents)
  end subroutine view_tensor_i32_1
  subroutine view_tensor_i32_2(self, name, array, stat, errmsg)
    class(tw_dataset), intent(in) :: self
    character(*), intent(in) :: name
    integer(int32), pointer, intent(inout) :: array(:,:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(2)
    type(c_ptr) :: data
    if (.not. find_member(self%id, name, TW_INT32, extents, data, stat, errmsg)) return
    call c_f_pointer(data, array, extents)
  end subroutine view_tensor_i32_2
  subroutine view_tensor_i32_3(self, name, array, stat, errmsg)
    class(tw_dataset), intent(in) :: self
    character(*), intent(in) :: name
    integer(int32), pointer, intent(inout) :: array(:,:,:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(3)
    type(c_ptr) :: data
    if (.not. find_member(self%id, name, TW_INT32, extents, data, stat, errmsg)) return
    call c_f_pointer(data, array, extents)
  end subroutine view_tensor_i32_3
  subroutine view_tensor_i32_4(self, name, array, stat, errmsg)
    class(tw_dataset), intent(in) :: self
    character(*), intent(in) :: name
    integer(int32), pointer, intent(inout) :: array(:,:,:,:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(4)
    type(c_ptr) :: data
    if (.not. find_member(self%id, name, TW_INT32, extents, data, stat, errmsg)) return
    call c_f_pointer(data, array, extents)
  end subroutine view_tensor_i32_4
  subroutine view_tensor_i32_5(self, name, array, stat, errmsg)
    class(tw_dataset), intent(in) :: self
    character(*), intent(in) :: name
    integer(int32), pointer, intent(inout) :: array(:,:,:,:,:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(5)
    type(c_ptr) :: data
    if (.not. find_member(self%id, name, TW_INT32, extents, data, stat, errmsg)) return
    call c_f_pointer(data, array, extents)
  end subroutine view_tensor_i32_5
  subroutine view_tensor_i32_6(self, name, array, stat, errmsg)
    class(tw_dataset), intent(in) :: self
    character(*), intent(in) :: name
    integer(int32), pointer, intent(inout) :: array(:,:,:,:,:,:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(6)
    type(c_ptr) :: data
    if (.not. find_member(self%id, name, TW_INT32, extents, data, stat, errmsg)) return
    call c_f_pointer(data, array, extents)
  end subroutine view_tensor_i32_6
  subroutine view_tensor_i32_7(self, name, array, stat, errmsg)
    class(tw_dataset), intent(in) :: self
    character(*), intent(in) :: name
    integer(int32), pointer, intent(inout) :: array(:,:,:,:,:,:,:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(7)
    type(c_ptr) :: data
    if (.not. find_member(self%id, name, TW_INT32, extents, data, stat, errmsg)) return
    call c_f_pointer(data, array, extents)
  end subroutine view_tensor_i32_7
  subroutine view_tensor_i64_0(self, name, array, stat, errmsg)
    class(tw_dataset), intent(in) :: self
    character(*), intent(in) :: name
    integer(int64), pointer, intent(inout) :: array
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(0)
    type(c_ptr) :: data
    if (.not. find_member(self%id, name, TW_INT64, extents, data, stat, errmsg)) return
    call c_f_pointer(data, array)
  end subroutine view_tensor_i64_0
  subroutine view_tensor_i64_1(self, name, array, stat, errmsg)
    class(tw_dataset), intent(in) :: self
    character(*), intent(in) :: name
    integer(int64), pointer, intent(inout) :: array(:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(1)
    type(c_ptr) :: data
    if (.not. find_member(self%id, name, TW_INT64, extents, data, stat, errmsg)) return
    call c_f_pointer(data, array, extents)
  end subroutine view_tensor_i64_1
  subroutine view_tensor_i64_2(self, name, array, stat, errmsg)
    class(tw_dataset), intent(in) :: self
    character(*), intent(in) :: name
    integer(int64), pointer, intent(inout) :: array(:,:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(2)
    type(c_ptr) :: data
    if (.not. find_member(self%id, name, TW_INT64, extents, data, stat, errmsg)) return
    call c_f_pointer(data, array, extents)
  end subroutine view_tensor_i64_2
  subroutine view_tensor_i64_3(self, name, array, stat, errmsg)
    class(tw_dataset), intent(in) :: self
    character(*), intent(in) :: name
    integer(int64), pointer, intent(inout) :: array(:,:,:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(3)
    type(c_ptr) :: data
    if (.not. find_member(self%id, name, TW_INT64, extents, data, stat, errmsg)) return
    call c_f_pointer(data, array, extents)
  end subroutine view_tensor_i64_3
  subroutine view_tensor_i64_4(self, name, array, stat, errmsg)
    class(tw_dataset), intent(in) :: self
    character(*), intent(in) :: name
    integer(int64), pointer, intent(inout) :: array(:,:,:,:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(4)
    type(c_ptr) :: data
    if (.not. find_member(self%id, name, TW_INT64, extents, data, stat, errmsg)) return
    call c_f_pointer(data, array, extents)
  end subroutine view_tensor_i64_4
  subroutine view_tensor_i64_5(self, name, array, stat, errmsg)
    class(tw_dataset), intent(in) :: self
    character(*), intent(in) :: name
    integer(int64), pointer, intent(inout) :: array(:,:,:,:,:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(5)
    type(c_ptr) :: data
    if (.not. find_member(self%id, name, TW_INT64, extents, data, stat, errmsg)) return
    call c_f_pointer(data, array, extents)
  end subroutine view_tensor_i64_5
  subroutine view_tensor_i64_6(self, name, array, stat, errmsg)
    class(tw_dataset), intent(in) :: self
    character(*), intent(in) :: name
    integer(int64), pointer, intent(inout) :: array(:,:,:,:,:,:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(6)
    type(c_ptr) :: data
    if (.not. find_member(self%id, name, TW_INT64, extents, data, stat, errmsg)) return
    call c_f_pointer(data, array, extents)
  end subroutine view_tensor_i64_6
  subroutine view_tensor_i64_7(self, name, array, stat, errmsg)
    class(tw_dataset), intent(in) :: self
    character(*), intent(in) :: name
    integer(int64), pointer, intent(inout) :: array(:,:,:,:,:,:,:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(7)
    type(c_ptr) :: data
    if (.not. find_member(self%id, name, TW_INT64, extents, data, stat, errmsg)) return
    call c_f_pointer(data, array, extents)
  end subroutine view_tensor_i64_7
  subroutine view_tensor_r32_0(self, name, array, stat, errmsg)
    class(tw_dataset), intent(in) :: self
    character(*), intent(in) :: name
    real(real32), pointer, intent(inout) :: array
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(0)
    type(c_ptr) :: data
    if (.not. find_member(self%id, name, TW_FLOAT32, extents, data, stat, errmsg)) return
    call c_f_pointer(data, array)
  end subroutine view_tensor_r32_0
  subroutine view_tensor_r32_1(self, name, array, stat, errmsg)
    class(tw_dataset), intent(in) :: self
    character(*), intent(in) :: name
    real(real32), pointer, intent(inout) :: array(:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(1)
    type(c_ptr) :: data
    if (.not. find_member(self%id, name, TW_FLOAT32, extents, data, stat, errmsg)) return
    call c_f_pointer(data, array, extents)
  end subroutine view_tensor_r32_1
  subroutine view_tensor_r32_2(self, name, array, stat, errmsg)
    class(tw_dataset), intent(in) :: self
    character(*), intent(in) :: name
    real(real32), pointer, intent(inout) :: array(:,:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(2)
    type(c_ptr) :: data
    if (.not. find_member(self%id, name, TW_FLOAT32, extents, data, stat, errmsg)) return
    call c_f_pointer(data, array, extents)
  end subroutine view_tensor_r32_2
  subroutine view_tensor_r32_3(self, name, array, stat, errmsg)
    class(tw_dataset), intent(in) :: self
    character(*), intent(in) :: name
    real(real32), pointer, intent(inout) :: array(:,:,:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(3)
    type(c_ptr) :: data
    if (.not. find_member(self%id, name, TW_FLOAT32, extents, data, stat, errmsg)) return
    call c_f_pointer(data, array, extents)
  end subroutine view_tensor_r32_3
  subroutine view_tensor_r32_4(self, name, array, stat, errmsg)
    class(tw_dataset), intent(in) :: self
    character(*), intent(in) :: name
    real(real32), pointer, intent(inout) :: array(:,:,:,:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(4)
    type(c_ptr) :: data
    if (.not. find_member(self%id, name, TW_FLOAT32, extents, data, stat, errmsg)) return
    call c_f_pointer(data, array, extents)
  end subroutine view_tensor_r32_4
  subroutine view_tensor_r32_5(self, name, array, stat, errmsg)
    class(tw_dataset), intent(in) :: self
    character(*), intent(in) :: name
    real(real32), pointer, intent(inout) :: array(:,:,:,:,:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(5)
    type(c_ptr) :: data
    if (.not. find_member(self%id, name, TW_FLOAT32, extents, data, stat, errmsg)) return
    call c_f_pointer(data, array, extents)
  end subroutine view_tensor_r32_5
  subroutine view_tensor_r32_6(self, name, array, stat, errmsg)
    class(tw_dataset), intent(in) :: self
    character(*), intent(in) :: name
    real(real32), pointer, intent(inout) :: array(:,:,:,:,:,:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(6)
    type(c_ptr) :: data
    if (.not. find_member(self%id, name, TW_FLOAT32, extents, data, stat, errmsg)) return
    call c_f_pointer(data, array, extents)
  end subroutine view_tensor_r32_6
  subroutine view_tensor_r32_7(self, name, array, stat, errmsg)
    class(tw_dataset), intent(in) :: self
    character(*), intent(in) :: name
    real(real32), pointer, intent(inout) :: array(:,:,:,:,:,:,:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(7)
    type(c_ptr) :: data
    if (.not. find_member(self%id, name, TW_FLOAT32, extents, data, stat, errmsg)) return
    call c_f_pointer(data, array, extents)
  end subroutine view_tensor_r32_7
  subroutine view_tensor_r64_0(self, name, array, stat, errmsg)
    class(tw_dataset), intent(in) :: self
    character(*), intent(in) :: name
    real(real64), pointer, intent(inout) :: array
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(0)
    type(c_ptr) :: data
    if (.not. find_member(self%id, name, TW_FLOAT64, extents, data, stat, errmsg)) return
    call c_f_pointer(data, array)
  end subroutine view_tensor_r64_0
  subroutine view_tensor_r64_1(self, name, array, stat, errmsg)
    class(tw_dataset), intent(in) :: self
    character(*), intent(in) :: name
    real(real64), pointer, intent(inout) :: array(:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(1)
    type(c_ptr) :: data
    if (.not. find_member(self%id, name, TW_FLOAT64, extents, data, stat, errmsg)) return
    call c_f_pointer(data, array, extents)
  end subroutine view_tensor_r64_1
  subroutine view_tensor_r64_2(self, name, array, stat, errmsg)
    class(tw_dataset), intent(in) :: self
    character(*), intent(in) :: name
    real(real64), pointer, intent(inout) :: array(:,:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(2)
    type(c_ptr) :: data
    if (.not. find_member(self%id, name, TW_FLOAT64, extents, data, stat, errmsg)) return
    call c_f_pointer(data, array, extents)
  end subroutine view_tensor_r64_2
  subroutine view_tensor_r64_3(self, name, array, stat, errmsg)
    class(tw_dataset), intent(in) :: self
    character(*), intent(in) :: name
    real(real64), pointer, intent(inout) :: array(:,:,:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(3)
    type(c_ptr) :: data
    if (.not. find_member(self%id, name, TW_FLOAT64, extents, data, stat, errmsg)) return
    call c_f_pointer(data, array, extents)
  end subroutine view_tensor_r64_3
  subroutine view_tensor_r64_4(self, name, array, stat, errmsg)
    class(tw_dataset), intent(in) :: self
    character(*), intent(in) :: name
    real(real64), pointer, intent(inout) :: array(:,:,:,:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(4)
    type(c_ptr) :: data
    if (.not. find_member(self%id, name, TW_FLOAT64, extents, data, stat, errmsg)) return
    call c_f_pointer(data, array, extents)
  end subroutine view_tensor_r64_4
  subroutine view_tensor_r64_5(self, name, array, stat, errmsg)
    class(tw_dataset), intent(in) :: self
    character(*), intent(in) :: name
    real(real64), pointer, intent(inout) :: array(:,:,:,:,:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(5)
    type(c_ptr) :: data
    if (.not. find_member(self%id, name, TW_FLOAT64, extents, data, stat, errmsg)) return
    call c_f_pointer(data, array, extents)
  end subroutine view_tensor_r64_5
  subroutine view_tensor_r64_6(self, name, array, stat, errmsg)
    class(tw_dataset), intent(in) :: self
    character(*), intent(in) :: name
    real(real64), pointer, intent(inout) :: array(:,:,:,:,:,:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(6)
    type(c_ptr) :: data
    if (.not. find_member(self%id, name, TW_FLOAT64, extents, data, stat, errmsg)) return
    call c_f_pointer(data, array, extents)
  end subroutine view_tensor_r64_6
  subroutine view_tensor_r64_7(self, name, array, stat, errmsg)
    class(tw_dataset), intent(in) :: self
    character(*), intent(in) :: name
    real(real64), pointer, intent(inout) :: array(:,:,:,:,:,:,:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(7)
    type(c_ptr) :: data
    if (.not. find_member(self%id, name, TW_FLOAT64, extents, data, stat, errmsg)) return
    call c_f_pointer(data, array, extents)
  end subroutine view_tensor_r64_7
  subroutine view_tensor_c32_0(self, name, array, stat, errmsg)
    class(tw_dataset), intent(in) :: self
    character(*), intent(in) :: name
    complex(real32), pointer, intent(inout) :: array
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(0)
    type(c_ptr) :: data
    if (.not. find_member(self%id, name, TW_COMPLEX64, extents, data, stat, errmsg)) return
    call c_f_pointer(data, array)
  end subroutine view_tensor_c32_0
  subroutine view_tensor_c32_1(self, name, array, stat, errmsg)
    class(tw_dataset), intent(in) :: self
    character(*), intent(in) :: name
    complex(real32), pointer, intent(inout) :: array(:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(1)
    type(c_ptr) :: data
    if (.not. find_member(self%id, name, TW_COMPLEX64, extents, data, stat, errmsg)) return
    call c_f_pointer(data, array, extents)
  end subroutine view_tensor_c32_1
  subroutine view_tensor_c32_2(self, name, array, stat, errmsg)
    class(tw_dataset), intent(in) :: self
    character(*), intent(in) :: name
    complex(real32), pointer, intent(inout) :: array(:,:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(2)
    type(c_ptr) :: data
    if (.not. find_member(self%id, name, TW_COMPLEX64, extents, data, stat, errmsg)) return
    call c_f_pointer(data, array, extents)
  end subroutine view_tensor_c32_2
  subroutine view_tensor_c32_3(self, name, array, stat, errmsg)
    class(tw_dataset), intent(in) :: self
    character(*), intent(in) :: name
    complex(real32), pointer, intent(inout) :: array(:,:,:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(3)
    type(c_ptr) :: data
    if (.not. find_member(self%id, name, TW_COMPLEX64, extents, data, stat, errmsg)) return
    call c_f_pointer(data, array, extents)
  end subroutine view_tensor_c32_3
  subroutine view_tensor_c32_4(self, name, array, stat, errmsg)
    class(tw_dataset), intent(in) :: self
    character(*), intent(in) :: name
    complex(real32), pointer, intent(inout) :: array(:,:,:,:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(4)
    type(c_ptr) :: data
    if (.not. find_member(self%id, name, TW_COMPLEX64, extents, data, stat, errmsg)) return
    call c_f_pointer(data, array, extents)
  end subroutine view_tensor_c32_4
  subroutine view_tensor_c32_5(self, name, array, stat, errmsg)
    class(tw_dataset), intent(in) :: self
    character(*), intent(in) :: name
    complex(real32), pointer, intent(inout) :: array(:,:,:,:,:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(5)
    type(c_ptr) :: data
    if (.not. find_member(self%id, name, TW_COMPLEX64, extents, data, stat, errmsg)) return
    call c_f_pointer(data, array, extents)
  end subroutine view_tensor_c32_5
  subroutine view_tensor_c32_6(self, name, array, stat, errmsg)
    class(tw_dataset), intent(in) :: self
    character(*), intent(in) :: name
    complex(real32), pointer, intent(inout) :: array(:,:,:,:,:,:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(6)
    type(c_ptr) :: data
    if (.not. find_member(self%id, name, TW_COMPLEX64, extents, data, stat, errmsg)) return
    call c_f_pointer(data, array, extents)
  end subroutine view_tensor_c32_6
  subroutine view_tensor_c32_7(self, name, array, stat, errmsg)
    class(tw_dataset), intent(in) :: self
    character(*), intent(in) :: name
    complex(real32), pointer, intent(inout) :: array(:,:,:,:,:,:,:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(7)
    type(c_ptr) :: data
    if (.not. find_member(self%id, name, TW_COMPLEX64, extents, data, stat, errmsg)) return
    call c_f_pointer(data, array, extents)
  end subroutine view_tensor_c32_7
  subroutine view_tensor_c64_0(self, name, array, stat, errmsg)
    class(tw_dataset), intent(in) :: self
    character(*), intent(in) :: name
    complex(real64), pointer, intent(inout) :: array
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(0)
    type(c_ptr) :: data
    if (.not. find_member(self%id, name, TW_COMPLEX128, extents, data, stat, errmsg)) return
    call c_f_pointer(data, array)
  end subroutine view_tensor_c64_0
  subroutine view_tensor_c64_1(self, name, array, stat, errmsg)
    class(tw_dataset), intent(in) :: self
    character(*), intent(in) :: name
    complex(real64), pointer, intent(inout) :: array(:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(1)
    type(c_ptr) :: data
    if (.not. find_member(self%id, name, TW_COMPLEX128, extents, data, stat, errmsg)) return
    call c_f_pointer(data, array, extents)
  end subroutine view_tensor_c64_1
  subroutine view_tensor_c64_2(self, name, array, stat, errmsg)
    class(tw_dataset), intent(in) :: self
    character(*), intent(in) :: name
    complex(real64), pointer, intent(inout) :: array(:,:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(2)
    type(c_ptr) :: data
    if (.not. find_member(self%id, name, TW_COMPLEX128, extents, data, stat, errmsg)) return
    call c_f_pointer(data, array, extents)
  end subroutine view_tensor_c64_2
  subroutine view_tensor_c64_3(self, name, array, stat, errmsg)
    class(tw_dataset), intent(in) :: self
    character(*), intent(in) :: name
    complex(real64), pointer, intent(inout) :: array(:,:,:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(3)
    type(c_ptr) :: data
    if (.not. find_member(self%id, name, TW_COMPLEX128, extents, data, stat, errmsg)) return
    call c_f_pointer(data, array, extents)
  end subroutine view_tensor_c64_3
  subroutine view_tensor_c64_4(self, name, array, stat, errmsg)
    class(tw_dataset), intent(in) :: self
    character(*), intent(in) :: name
    complex(real64), pointer, intent(inout) :: array(:,:,:,:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(4)
    type(c_ptr) :: data
    if (.not. find_member(self%id, name, TW_COMPLEX128, extents, data, stat, errmsg)) return
    call c_f_pointer(data, array, extents)
  end subroutine view_tensor_c64_4
  subroutine view_tensor_c64_5(self, name, array, stat, errmsg)
    class(tw_dataset), intent(in) :: self
    character(*), intent(in) :: name
    complex(real64), pointer, intent(inout) :: array(:,:,:,:,:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(5)
    type(c_ptr) :: data
    if (.not. find_member(self%id, name, TW_COMPLEX128, extents, data, stat, errmsg)) return
    call c_f_pointer(data, array, extents)
  end subroutine view_tensor_c64_5
  subroutine view_tensor_c64_6(self, name, array, stat, errmsg)
    class(tw_dataset), intent(in) :: self
    character(*), intent(in) :: name
    complex(real64), pointer, intent(inout) :: array(:,:,:,:,:,:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(6)
    type(c_ptr) :: data
    if (.not. find_member(self%id, name, TW_COMPLEX128, extents, data, stat, errmsg)) return
    call c_f_pointer(data, array, extents)
  end subroutine view_tensor_c64_6
  subroutine view_tensor_c64_7(self, name, array, stat, errmsg)
    class(tw_dataset), intent(in) :: self
    character(*), intent(in) :: name
    complex(real64), pointer, intent(inout) :: array(:,:,:,:,:,:,:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(7)
    type(c_ptr) :: data
    if (.not. find_member(self%id, name, TW_COMPLEX128, extents, data, stat, errmsg)) return
    call c_f_pointer(data, array, extents)
  end subroutine view_tensor_c64_7
#ifdef __flang__
  subroutine view_tensor_r16_0(self, name, array, stat, errmsg)
    class(tw_dataset), intent(in) :: self
    character(*), intent(in) :: name
    real(HALF), pointer, intent(inout) :: array
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(0)
    type(c_ptr) :: data
    if (.not. find_member(self%id, name, TW_FLOAT16, extents, data, stat, errmsg)) return
    call c_f_pointer(data, array)
  end subroutine view_tensor_r16_0
  subroutine view_tensor_r16_1(self, name, array, stat, errmsg)
    class(tw_dataset), intent(in) :: self
    character(*), intent(in) :: name
    real(HALF), pointer, intent(inout) :: array(:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(1)
    type(c_ptr) :: data
    if (.not. find_member(self%id, name, TW_FLOAT16, extents, data, stat, errmsg)) return
    call c_f_pointer(data, array, extents)
  end subroutine view_tensor_r16_1
  subroutine view_tensor_r16_2(self, name, array, stat, errmsg)
    class(tw_dataset), intent(in) :: self
    character(*), intent(in) :: name
    real(HALF), pointer, intent(inout) :: array(:,:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(2)
    type(c_ptr) :: data
    if (.not. find_member(self%id, name, TW_FLOAT16, extents, data, stat, errmsg)) return
    call c_f_pointer(data, array, extents)
  end subroutine view_tensor_r16_2
  subroutine view_tensor_r16_3(self, name, array, stat, errmsg)
    class(tw_dataset), intent(in) :: self
    character(*), intent(in) :: name
    real(HALF), pointer, intent(inout) :: array(:,:,:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(3)
    type(c_ptr) :: data
    if (.not. find_member(self%id, name, TW_FLOAT16, extents, data, stat, errmsg)) return
    call c_f_pointer(data, array, extents)
  end subroutine view_tensor_r16_3
  subroutine view_tensor_r16_4(self, name, array, stat, errmsg)
    class(tw_dataset), intent(in) :: self
    character(*), intent(in) :: name
    real(HALF), pointer, intent(inout) :: array(:,:,:,:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(4)
    type(c_ptr) :: data
    if (.not. find_member(self%id, name, TW_FLOAT16, extents, data, stat, errmsg)) return
    call c_f_pointer(data, array, extents)
  end subroutine view_tensor_r16_4
  subroutine view_tensor_r16_5(self, name, array, stat, errmsg)
    class(tw_dataset), intent(in) :: self
    character(*), intent(in) :: name
    real(HALF), pointer, intent(inout) :: array(:,:,:,:,:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(5)
    type(c_ptr) :: data
    if (.not. find_member(self%id, name, TW_FLOAT16, extents, data, stat, errmsg)) return
    call c_f_pointer(data, array, extents)
  end subroutine view_tensor_r16_5
  subroutine view_tensor_r16_6(self, name, array, stat, errmsg)
    class(tw_dataset), intent(in) :: self
    character(*), intent(in) :: name
    real(HALF), pointer, intent(inout) :: array(:,:,:,:,:,:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(6)
    type(c_ptr) :: data
    if (.not. find_member(self%id, name, TW_FLOAT16, extents, data, stat, errmsg)) return
    call c_f_pointer(data, array, extents)
  end subroutine view_tensor_r16_6
  subroutine view_tensor_r16_7(self, name, array, stat, errmsg)
    class(tw_dataset), intent(in) :: self
    character(*), intent(in) :: name
    real(HALF), pointer, intent(inout) :: array(:,:,:,:,:,:,:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(7)
    type(c_ptr) :: data
    if (.not. find_member(self%id, name, TW_FLOAT16, extents, data, stat, errmsg)) return
    call c_f_pointer(data, array, extents)
  end subroutine view_tensor_r16_7
#endif
#ifdef __flang__
  subroutine view_tensor_b16_0(self, name, array, stat, errmsg)
    class(tw_dataset), intent(in) :: self
    character(*), intent(in) :: name
    real(BRAIN), pointer, intent(inout) :: array
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(0)
    type(c_ptr) :: data
    if (.not. find_member(self%id, name, TW_BFLOAT16, extents, data, stat, errmsg)) return
    call c_f_pointer(data, array)
  end subroutine view_tensor_b16_0
  subroutine view_tensor_b16_1(self, name, array, stat, errmsg)
    class(tw_dataset), intent(in) :: self
    character(*), intent(in) :: name
    real(BRAIN), pointer, intent(inout) :: array(:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(1)
    type(c_ptr) :: data
    if (.not. find_member(self%id, name, TW_BFLOAT16, extents, data, stat, errmsg)) return
    call c_f_pointer(data, array, extents)
  end subroutine view_tensor_b16_1
  subroutine view_tensor_b16_2(self, name, array, stat, errmsg)
    class(tw_dataset), intent(in) :: self
    character(*), intent(in) :: name
    real(BRAIN), pointer, intent(inout) :: array(:,:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(2)
    type(c_ptr) :: data
    if (.not. find_member(self%id, name, TW_BFLOAT16, extents, data, stat, errmsg)) return
    call c_f_pointer(data, array, extents)
  end subroutine view_tensor_b16_2
  subroutine view_tensor_b16_3(self, name, array, stat, errmsg)
    class(tw_dataset), intent(in) :: self
    character(*), intent(in) :: name
    real(BRAIN), pointer, intent(inout) :: array(:,:,:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(3)
    type(c_ptr) :: data
    if (.not. find_member(self%id, name, TW_BFLOAT16, extents, data, stat, errmsg)) return
    call c_f_pointer(data, array, extents)
  end subroutine view_tensor_b16_3
  subroutine view_tensor_b16_4(self, name, array, stat, errmsg)
    class(tw_dataset), intent(in) :: self
    character(*), intent(in) :: name
    real(BRAIN), pointer, intent(inout) :: array(:,:,:,:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(4)
    type(c_ptr) :: data
    if (.not. find_member(self%id, name, TW_BFLOAT16, extents, data, stat, errmsg)) return
    call c_f_pointer(data, array, extents)
  end subroutine view_tensor_b16_4
  subroutine view_tensor_b16_5(self, name, array, stat, errmsg)
    class(tw_dataset), intent(in) :: self
    character(*), intent(in) :: name
    real(BRAIN), pointer, intent(inout) :: array(:,:,:,:,:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(5)
    type(c_ptr) :: data
    if (.not. find_member(self%id, name, TW_BFLOAT16, extents, data, stat, errmsg)) return
    call c_f_pointer(data, array, extents)
  end subroutine view_tensor_b16_5
  subroutine view_tensor_b16_6(self, name, array, stat, errmsg)
    class(tw_dataset), intent(in) :: self
    character(*), intent(in) :: name
    real(BRAIN), pointer, intent(inout) :: array(:,:,:,:,:,:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(6)
    type(c_ptr) :: data
    if (.not. find_member(self%id, name, TW_BFLOAT16, extents, data, stat, errmsg)) return
    call c_f_pointer(data, array, extents)
  end subroutine view_tensor_b16_6
  subroutine view_tensor_b16_7(self, name, array, stat, errmsg)
    class(tw_dataset), intent(in) :: self
    character(*), intent(in) :: name
    real(BRAIN), pointer, intent(inout) :: array(:,:,:,:,:,:,:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(7)
    type(c_ptr) :: data
    if (.not. find_member(self%id, name, TW_BFLOAT16, extents, data, stat, errmsg)) return
    call c_f_pointer(data, array, extents)
  end subroutine view_tensor_b16_7
#endif
end module tensorwell_datasets
