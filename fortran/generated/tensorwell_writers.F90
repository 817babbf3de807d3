! Generated from fortran/templates by `make generate`; do not edit.
!> A stream's writer.
module tensorwell_writers
  use, intrinsic :: iso_c_binding, only: c_bool, c_f_pointer, c_int32_t, c_loc, c_null_ptr, c_ptr, c_size_t
  use, intrinsic :: iso_fortran_env, only: int8, int16, int32, int64, real32, real64
#ifdef __flang__
  use tensorwell_arrays, only: BRAIN, HALF
#endif
  use tensorwell_arguments, only: array_of, located, to_extents
  use tensorwell_arrays, only: locate
  use tensorwell_base, only: succeeded, trimmed
  use tensorwell_builder, only: builder
  use tensorwell_constants, only: TW_BFLOAT16, TW_BOOL, TW_COMPLEX64, TW_COMPLEX128, TW_FLOAT16, TW_FLOAT32, &
    TW_FLOAT64, TW_INT8, TW_INT16, TW_INT32, TW_INT64
  use tensorwell_constants, only: TW_COLUMN_MAJOR
  use tensorwell_stream_c, only: c_writer_abandon, c_writer_add_block, c_writer_close, c_writer_index, &
    c_writer_reserve, c_writer_send
  implicit none
  private
  !> One rank's end of a stream. It takes the tensors, blocks and attributes of its next step, until `send`.
  !> Leaving its scope unclosed is its death.
  type, extends(builder), public :: tw_writer
  contains
    procedure, private, non_overridable :: add_block_i8_1, add_block_i8_2, add_block_i8_3, add_block_i8_4,&
        & add_block_i8_5, add_block_i8_6, add_block_i8_7
    generic :: add_block => add_block_i8_1, add_block_i8_2, add_block_i8_3, add_block_i8_4, add_block_i8_5,&
        & add_block_i8_6, add_block_i8_7
    procedure, private, non_overridable :: add_block_i16_1, add_block_i16_2, add_block_i16_3, add_block_i16_4,&
        & add_block_i16_5, add_block_i16_6, add_block_i16_7
    generic :: add_block => add_block_i16_1, add_block_i16_2, add_block_i16_3, add_block_i16_4, add_block_i16_5,&
        & add_block_i16_6, add_block_i16_7
    procedure, private, non_overridable :: add_block_i32_1, add_block_i32_2, add_block_i32_3, add_block_i32_4,&
        & add_block_i32_5, add_block_i32_6, add_block_i32_7
    generic :: add_block => add_block_i32_1, add_block_i32_2, add_block_i32_3, add_block_i32_4, add_block_i32_5,&
        & add_block_i32_6, add_block_i32_7
    procedure, private, non_overridable :: add_block_i64_1, add_block_i64_2, add_block_i64_3, add_block_i64_4,&
        & add_block_i64_5, add_block_i64_6, add_block_i64_7
    generic :: add_block => add_block_i64_1, add_block_i64_2, add_block_i64_3, add_block_i64_4, add_block_i64_5,&
        & add_block_i64_6, add_block_i64_7
    procedure, private, non_overridable :: add_block_r32_1, add_block_r32_2, add_block_r32_3, add_block_r32_4,&
        & add_block_r32_5, add_block_r32_6, add_block_r32_7
    generic :: add_block => add_block_r32_1, add_block_r32_2, add_block_r32_3, add_block_r32_4, add_block_r32_5,&
        & add_block_r32_6, add_block_r32_7
    procedure, private, non_overridable :: add_block_r64_1, add_block_r64_2, add_block_r64_3, add_block_r64_4,&
        & add_block_r64_5, add_block_r64_6, add_block_r64_7
    generic :: add_block => add_block_r64_1, add_block_r64_2, add_block_r64_3, add_block_r64_4, add_block_r64_5,&
        & add_block_r64_6, add_block_r64_7
    procedure, private, non_overridable :: add_block_c32_1, add_block_c32_2, add_block_c32_3, add_block_c32_4,&
        & add_block_c32_5, add_block_c32_6, add_block_c32_7
    generic :: add_block => add_block_c32_1, add_block_c32_2, add_block_c32_3, add_block_c32_4, add_block_c32_5,&
        & add_block_c32_6, add_block_c32_7
    procedure, private, non_overridable :: add_block_c64_1, add_block_c64_2, add_block_c64_3, add_block_c64_4,&
        & add_block_c64_5, add_block_c64_6, add_block_c64_7
    generic :: add_block => add_block_c64_1, add_block_c64_2, add_block_c64_3, add_block_c64_4, add_block_c64_5,&
        & add_block_c64_6, add_block_c64_7
#ifdef __flang__
    procedure, private, non_overridable :: add_block_r16_1, add_block_r16_2, add_block_r16_3, add_block_r16_4,&
        & add_block_r16_5, add_block_r16_6, add_block_r16_7
    generic :: add_block => add_block_r16_1, add_block_r16_2, add_block_r16_3, add_block_r16_4, add_block_r16_5,&
        & add_block_r16_6, add_block_r16_7
#endif
#ifdef __flang__
    procedure, private, non_overridable :: add_block_b16_1, add_block_b16_2, add_block_b16_3, add_block_b16_4,&
        & add_block_b16_5, add_block_b16_6, add_block_b16_7
    generic :: add_block => add_block_b16_1, add_block_b16_2, add_block_b16_3, add_block_b16_4, add_block_b16_5,&
        & add_block_b16_6, add_block_b16_7
#endif
    procedure, private, non_overridable :: add_block_l_1, add_block_l_2, add_block_l_3, add_block_l_4, add_block_l_5,&
        & add_block_l_6, add_block_l_7
    generic :: add_block => add_block_l_1, add_block_l_2, add_block_l_3, add_block_l_4, add_block_l_5, add_block_l_6,&
        & add_block_l_7
    procedure, private, non_overridable :: add_block_lc_1, add_block_lc_2, add_block_lc_3, add_block_lc_4,&
        & add_block_lc_5, add_block_lc_6, add_block_lc_7
    generic :: add_block => add_block_lc_1, add_block_lc_2, add_block_lc_3, add_block_lc_4, add_block_lc_5,&
        & add_block_lc_6, add_block_lc_7
    procedure, private, non_overridable :: add_block_wide_i8_1, add_block_wide_i8_2, add_block_wide_i8_3,&
        & add_block_wide_i8_4, add_block_wide_i8_5, add_block_wide_i8_6, add_block_wide_i8_7
    generic :: add_block => add_block_wide_i8_1, add_block_wide_i8_2, add_block_wide_i8_3, add_block_wide_i8_4,&
        & add_block_wide_i8_5, add_block_wide_i8_6, add_block_wide_i8_7
    procedure, private, non_overridable :: add_block_wide_i16_1, add_block_wide_i16_2, add_block_wide_i16_3,&
        & add_block_wide_i16_4, add_block_wide_i16_5, add_block_wide_i16_6, add_block_wide_i16_7
    generic :: add_block => add_block_wide_i16_1, add_block_wide_i16_2, add_block_wide_i16_3, add_block_wide_i16_4,&
        & add_block_wide_i16_5, add_block_wide_i16_6, add_block_wide_i16_7
    procedure, private, non_overridable :: add_block_wide_i32_1, add_block_wide_i32_2, add_block_wide_i32_3,&
        & add_block_wide_i32_4, add_block_wide_i32_5, add_block_wide_i32_6, add_block_wide_i32_7
    generic :: add_block => add_block_wide_i32_1, add_block_wide_i32_2, add_block_wide_i32_3, add_block_wide_i32_4,&
        & add_block_wide_i32_5, add_block_wide_i32_6, add_block_wide_i32_7
    procedure, private, non_overridable :: add_block_wide_i64_1, add_block_wide_i64_2, add_block_wide_i64_3,&
        & add_block_wide_i64_4, add_block_wide_i64_5, add_block_wide_i64_6, add_block_wide_i64_7
    generic :: add_block => add_block_wide_i64_1, add_block_wide_i64_2, add_block_wide_i64_3, add_block_wide_i64_4,&
        & add_block_wide_i64_5, add_block_wide_i64_6, add_block_wide_i64_7
    procedure, private, non_overridable :: add_block_wide_r32_1, add_block_wide_r32_2, add_block_wide_r32_3,&
        & add_block_wide_r32_4, add_block_wide_r32_5, add_block_wide_r32_6, add_block_wide_r32_7
    generic :: add_block => add_block_wide_r32_1, add_block_wide_r32_2, add_block_wide_r32_3, add_block_wide_r32_4,&
        & add_block_wide_r32_5, add_block_wide_r32_6, add_block_wide_r32_7
    procedure, private, non_overridable :: add_block_wide_r64_1, add_block_wide_r64_2, add_block_wide_r64_3,&
        & add_block_wide_r64_4, add_block_wide_r64_5, add_block_wide_r64_6, add_block_wide_r64_7
    generic :: add_block => add_block_wide_r64_1, add_block_wide_r64_2, add_block_wide_r64_3, add_block_wide_r64_4,&
        & add_block_wide_r64_5, add_block_wide_r64_6, add_block_wide_r64_7
    procedure, private, non_overridable :: add_block_wide_c32_1, add_block_wide_c32_2, add_block_wide_c32_3,&
        & add_block_wide_c32_4, add_block_wide_c32_5, add_block_wide_c32_6, add_block_wide_c32_7
    generic :: add_block => add_block_wide_c32_1, add_block_wide_c32_2, add_block_wide_c32_3, add_block_wide_c32_4,&
        & add_block_wide_c32_5, add_block_wide_c32_6, add_block_wide_c32_7
    procedure, private, non_overridable :: add_block_wide_c64_1, add_block_wide_c64_2, add_block_wide_c64_3,&
        & add_block_wide_c64_4, add_block_wide_c64_5, add_block_wide_c64_6, add_block_wide_c64_7
    generic :: add_block => add_block_wide_c64_1, add_block_wide_c64_2, add_block_wide_c64_3, add_block_wide_c64_4,&
        & add_block_wide_c64_5, add_block_wide_c64_6, add_block_wide_c64_7
#ifdef __flang__
    procedure, private, non_overridable :: add_block_wide_r16_1, add_block_wide_r16_2, add_block_wide_r16_3,&
        & add_block_wide_r16_4, add_block_wide_r16_5, add_block_wide_r16_6, add_block_wide_r16_7
    generic :: add_block => add_block_wide_r16_1, add_block_wide_r16_2, add_block_wide_r16_3, add_block_wide_r16_4,&
        & add_block_wide_r16_5, add_block_wide_r16_6, add_block_wide_r16_7
#endif
#ifdef __flang__
    procedure, private, non_overridable :: add_block_wide_b16_1, add_block_wide_b16_2, add_block_wide_b16_3,&
        & add_block_wide_b16_4, add_block_wide_b16_5, add_block_wide_b16_6, add_block_wide_b16_7
    generic :: add_block => add_block_wide_b16_1, add_block_wide_b16_2, add_block_wide_b16_3, add_block_wide_b16_4,&
        & add_block_wide_b16_5, add_block_wide_b16_6, add_block_wide_b16_7
#endif
    procedure, private, non_overridable :: add_block_wide_l_1, add_block_wide_l_2, add_block_wide_l_3,&
        & add_block_wide_l_4, add_block_wide_l_5, add_block_wide_l_6, add_block_wide_l_7
    generic :: add_block => add_block_wide_l_1, add_block_wide_l_2, add_block_wide_l_3, add_block_wide_l_4,&
        & add_block_wide_l_5, add_block_wide_l_6, add_block_wide_l_7
    procedure, private, non_overridable :: add_block_wide_lc_1, add_block_wide_lc_2, add_block_wide_lc_3,&
        & add_block_wide_lc_4, add_block_wide_lc_5, add_block_wide_lc_6, add_block_wide_lc_7
    generic :: add_block => add_block_wide_lc_1, add_block_wide_lc_2, add_block_wide_lc_3, add_block_wide_lc_4,&
        & add_block_wide_lc_5, add_block_wide_lc_6, add_block_wide_lc_7
    procedure, private, non_overridable :: reserve_tensor_i8_0, reserve_tensor_i8_1, reserve_tensor_i8_2,&
        & reserve_tensor_i8_3, reserve_tensor_i8_4, reserve_tensor_i8_5, reserve_tensor_i8_6, reserve_tensor_i8_7
    generic :: reserve_tensor => reserve_tensor_i8_0, reserve_tensor_i8_1, reserve_tensor_i8_2, reserve_tensor_i8_3,&
        & reserve_tensor_i8_4, reserve_tensor_i8_5, reserve_tensor_i8_6, reserve_tensor_i8_7
    procedure, private, non_overridable :: reserve_tensor_i16_0, reserve_tensor_i16_1, reserve_tensor_i16_2,&
        & reserve_tensor_i16_3, reserve_tensor_i16_4, reserve_tensor_i16_5, reserve_tensor_i16_6, reserve_tensor_i16_7
    generic :: reserve_tensor => reserve_tensor_i16_0, reserve_tensor_i16_1, reserve_tensor_i16_2,&
        & reserve_tensor_i16_3, reserve_tensor_i16_4, reserve_tensor_i16_5, reserve_tensor_i16_6, reserve_tensor_i16_7
    procedure, private, non_overridable :: reserve_tensor_i32_0, reserve_tensor_i32_1, reserve_tensor_i32_2,&
        & reserve_tensor_i32_3, reserve_tensor_i32_4, reserve_tensor_i32_5, reserve_tensor_i32_6, reserve_tensor_i32_7
    generic :: reserve_tensor => reserve_tensor_i32_0, reserve_tensor_i32_1, reserve_tensor_i32_2,&
        & reserve_tensor_i32_3, reserve_tensor_i32_4, reserve_tensor_i32_5, reserve_tensor_i32_6, reserve_tensor_i32_7
    procedure, private, non_overridable :: reserve_tensor_i64_0, reserve_tensor_i64_1, reserve_tensor_i64_2,&
        & reserve_tensor_i64_3, reserve_tensor_i64_4, reserve_tensor_i64_5, reserve_tensor_i64_6, reserve_tensor_i64_7
    generic :: reserve_tensor => reserve_tensor_i64_0, reserve_tensor_i64_1, reserve_tensor_i64_2,&
        & reserve_tensor_i64_3, reserve_tensor_i64_4, reserve_tensor_i64_5, reserve_tensor_i64_6, reserve_tensor_i64_7
    procedure, private, non_overridable :: reserve_tensor_r32_0, reserve_tensor_r32_1, reserve_tensor_r32_2,&
        & reserve_tensor_r32_3, reserve_tensor_r32_4, reserve_tensor_r32_5, reserve_tensor_r32_6, reserve_tensor_r32_7
    generic :: reserve_tensor => reserve_tensor_r32_0, reserve_tensor_r32_1, reserve_tensor_r32_2,&
        & reserve_tensor_r32_3, reserve_tensor_r32_4, reserve_tensor_r32_5, reserve_tensor_r32_6, reserve_tensor_r32_7
    procedure, private, non_overridable :: reserve_tensor_r64_0, reserve_tensor_r64_1, reserve_tensor_r64_2,&
        & reserve_tensor_r64_3, reserve_tensor_r64_4, reserve_tensor_r64_5, reserve_tensor_r64_6, reserve_tensor_r64_7
    generic :: reserve_tensor => reserve_tensor_r64_0, reserve_tensor_r64_1, reserve_tensor_r64_2,&
        & reserve_tensor_r64_3, reserve_tensor_r64_4, reserve_tensor_r64_5, reserve_tensor_r64_6, reserve_tensor_r64_7
    procedure, private, non_overridable :: reserve_tensor_c32_0, reserve_tensor_c32_1, reserve_tensor_c32_2,&
        & reserve_tensor_c32_3, reserve_tensor_c32_4, reserve_tensor_c32_5, reserve_tensor_c32_6, reserve_tensor_c32_7
    generic :: reserve_tensor => reserve_tensor_c32_0, reserve_tensor_c32_1, reserve_tensor_c32_2,&
        & reserve_tensor_c32_3, reserve_tensor_c32_4, reserve_tensor_c32_5, reserve_tensor_c32_6, reserve_tensor_c32_7
    procedure, private, non_overridable :: reserve_tensor_c64_0, reserve_tensor_c64_1, reserve_tensor_c64_2,&
        & reserve_tensor_c64_3, reserve_tensor_c64_4, reserve_tensor_c64_5, reserve_tensor_c64_6, reserve_tensor_c64_7
    generic :: reserve_tensor => reserve_tensor_c64_0, reserve_tensor_c64_1, reserve_tensor_c64_2,&
        & reserve_tensor_c64_3, reserve_tensor_c64_4, reserve_tensor_c64_5, reserve_tensor_c64_6, reserve_tensor_c64_7
#ifdef __flang__
    procedure, private, non_overridable :: reserve_tensor_r16_0, reserve_tensor_r16_1, reserve_tensor_r16_2,&
        & reserve_tensor_r16_3, reserve_tensor_r16_4, reserve_tensor_r16_5, reserve_tensor_r16_6, reserve_tensor_r16_7
    generic :: reserve_tensor => reserve_tensor_r16_0, reserve_tensor_r16_1, reserve_tensor_r16_2,&
        & reserve_tensor_r16_3, reserve_tensor_r16_4, reserve_tensor_r16_5, reserve_tensor_r16_6, reserve_tensor_r16_7
#endif
#ifdef __flang__
    procedure, private, non_overridable :: reserve_tensor_b16_0, reserve_tensor_b16_1, reserve_tensor_b16_2,&
        & reserve_tensor_b16_3, reserve_tensor_b16_4, reserve_tensor_b16_5, reserve_tensor_b16_6, reserve_tensor_b16_7
    generic :: reserve_tensor => reserve_tensor_b16_0, reserve_tensor_b16_1, reserve_tensor_b16_2,&
        & reserve_tensor_b16_3, reserve_tensor_b16_4, reserve_tensor_b16_5, reserve_tensor_b16_6, reserve_tensor_b16_7
#endif
    procedure, private, non_overridable :: reserve_tensor_wide_i8_1, reserve_tensor_wide_i8_2,&
        & reserve_tensor_wide_i8_3, reserve_tensor_wide_i8_4, reserve_tensor_wide_i8_5, reserve_tensor_wide_i8_6,&
        & reserve_tensor_wide_i8_7
    generic :: reserve_tensor => reserve_tensor_wide_i8_1, reserve_tensor_wide_i8_2, reserve_tensor_wide_i8_3,&
        & reserve_tensor_wide_i8_4, reserve_tensor_wide_i8_5, reserve_tensor_wide_i8_6, reserve_tensor_wide_i8_7
    procedure, private, non_overridable :: reserve_tensor_wide_i16_1, reserve_tensor_wide_i16_2,&
        & reserve_tensor_wide_i16_3, reserve_tensor_wide_i16_4, reserve_tensor_wide_i16_5, reserve_tensor_wide_i16_6,&
        & reserve_tensor_wide_i16_7
    generic :: reserve_tensor => reserve_tensor_wide_i16_1, reserve_tensor_wide_i16_2, reserve_tensor_wide_i16_3,&
        & reserve_tensor_wide_i16_4, reserve_tensor_wide_i16_5, reserve_tensor_wide_i16_6, reserve_tensor_wide_i16_7
    procedure, private, non_overridable :: reserve_tensor_wide_i32_1, reserve_tensor_wide_i32_2,&
        & reserve_tensor_wide_i32_3, reserve_tensor_wide_i32_4, reserve_tensor_wide_i32_5, reserve_tensor_wide_i32_6,&
        & reserve_tensor_wide_i32_7
    generic :: reserve_tensor => reserve_tensor_wide_i32_1, reserve_tensor_wide_i32_2, reserve_tensor_wide_i32_3,&
        & reserve_tensor_wide_i32_4, reserve_tensor_wide_i32_5, reserve_tensor_wide_i32_6, reserve_tensor_wide_i32_7
    procedure, private, non_overridable :: reserve_tensor_wide_i64_1, reserve_tensor_wide_i64_2,&
        & reserve_tensor_wide_i64_3, reserve_tensor_wide_i64_4, reserve_tensor_wide_i64_5, reserve_tensor_wide_i64_6,&
        & reserve_tensor_wide_i64_7
    generic :: reserve_tensor => reserve_tensor_wide_i64_1, reserve_tensor_wide_i64_2, reserve_tensor_wide_i64_3,&
        & reserve_tensor_wide_i64_4, reserve_tensor_wide_i64_5, reserve_tensor_wide_i64_6, reserve_tensor_wide_i64_7
    procedure, private, non_overridable :: reserve_tensor_wide_r32_1, reserve_tensor_wide_r32_2,&
        & reserve_tensor_wide_r32_3, reserve_tensor_wide_r32_4, reserve_tensor_wide_r32_5, reserve_tensor_wide_r32_6,&
        & reserve_tensor_wide_r32_7
    generic :: reserve_tensor => reserve_tensor_wide_r32_1, reserve_tensor_wide_r32_2, reserve_tensor_wide_r32_3,&
        & reserve_tensor_wide_r32_4, reserve_tensor_wide_r32_5, reserve_tensor_wide_r32_6, reserve_tensor_wide_r32_7
    procedure, private, non_overridable :: reserve_tensor_wide_r64_1, reserve_tensor_wide_r64_2,&
        & reserve_tensor_wide_r64_3, reserve_tensor_wide_r64_4, reserve_tensor_wide_r64_5, reserve_tensor_wide_r64_6,&
        & reserve_tensor_wide_r64_7
    generic :: reserve_tensor => reserve_tensor_wide_r64_1, reserve_tensor_wide_r64_2, reserve_tensor_wide_r64_3,&
        & reserve_tensor_wide_r64_4, reserve_tensor_wide_r64_5, reserve_tensor_wide_r64_6, reserve_tensor_wide_r64_7
    procedure, private, non_overridable :: reserve_tensor_wide_c32_1, reserve_tensor_wide_c32_2,&
        & reserve_tensor_wide_c32_3, reserve_tensor_wide_c32_4, reserve_tensor_wide_c32_5, reserve_tensor_wide_c32_6,&
        & reserve_tensor_wide_c32_7
    generic :: reserve_tensor => reserve_tensor_wide_c32_1, reserve_tensor_wide_c32_2, reserve_tensor_wide_c32_3,&
        & reserve_tensor_wide_c32_4, reserve_tensor_wide_c32_5, reserve_tensor_wide_c32_6, reserve_tensor_wide_c32_7
    procedure, private, non_overridable :: reserve_tensor_wide_c64_1, reserve_tensor_wide_c64_2,&
        & reserve_tensor_wide_c64_3, reserve_tensor_wide_c64_4, reserve_tensor_wide_c64_5, reserve_tensor_wide_c64_6,&
        & reserve_tensor_wide_c64_7
    generic :: reserve_tensor => reserve_tensor_wide_c64_1, reserve_tensor_wide_c64_2, reserve_tensor_wide_c64_3,&
        & reserve_tensor_wide_c64_4, reserve_tensor_wide_c64_5, reserve_tensor_wide_c64_6, reserve_tensor_wide_c64_7
#ifdef __flang__
    procedure, private, non_overridable :: reserve_tensor_wide_r16_1, reserve_tensor_wide_r16_2,&
        & reserve_tensor_wide_r16_3, reserve_tensor_wide_r16_4, reserve_tensor_wide_r16_5, reserve_tensor_wide_r16_6,&
        & reserve_tensor_wide_r16_7
    generic :: reserve_tensor => reserve_tensor_wide_r16_1, reserve_tensor_wide_r16_2, reserve_tensor_wide_r16_3,&
        & reserve_tensor_wide_r16_4, reserve_tensor_wide_r16_5, reserve_tensor_wide_r16_6, reserve_tensor_wide_r16_7
#endif
#ifdef __flang__
    procedure, private, non_overridable :: reserve_tensor_wide_b16_1, reserve_tensor_wide_b16_2,&
        & reserve_tensor_wide_b16_3, reserve_tensor_wide_b16_4, reserve_tensor_wide_b16_5, reserve_tensor_wide_b16_6,&
        & reserve_tensor_wide_b16_7
    generic :: reserve_tensor => reserve_tensor_wide_b16_1, reserve_tensor_wide_b16_2, reserve_tensor_wide_b16_3,&
        & reserve_tensor_wide_b16_4, reserve_tensor_wide_b16_5, reserve_tensor_wide_b16_6, reserve_tensor_wide_b16_7
#endif
    procedure :: index => next_index, send, close => close_writer, abandon
    procedure, private :: assign_writer
    generic :: assignment(=) => assign_writer
    final :: drop_writer
  end type tw_writer
contains
  !> That of the next step, counted from 0. A writer that resumes learns here where it is.
  integer(int64) function next_index(self, stat, errmsg)
    class(tw_writer), intent(in) :: self
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    if (.not. succeeded(c_writer_index(self%id, next_index), stat, errmsg)) next_index = -1
  end function next_index
  !> Ends this rank's part of the step. Pointers from `reserve_tensor` must not be used again.
  subroutine send(self, index, stat, errmsg)
    class(tw_writer), intent(in) :: self
    integer(int64), intent(inout), optional :: index
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: sent
    if (.not. succeeded(c_writer_send(self%id, sent), stat, errmsg)) return
    if (present(index)) index = sent
  end subroutine send
  !> Says that this rank has sent its last step.
  impure elemental subroutine close_writer(self, stat, errmsg)
    class(tw_writer), intent(inout) :: self
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(c_int32_t) :: code
    code = c_writer_close(self%id)
    self%id = 0
    if (succeeded(code, stat, errmsg)) return
  end subroutine close_writer
  !> Gives up. Readers get the complete steps, and then an error with this reason.
  subroutine abandon(self, reason, stat, errmsg)
    class(tw_writer), intent(inout) :: self
    character(*), intent(in) :: reason
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    if (succeeded(c_writer_abandon(self%id, reason, trimmed(reason)), stat, errmsg)) self%id = 0
  end subroutine abandon
  impure elemental subroutine assign_writer(self, other)
    class(tw_writer), intent(inout) :: self
    type(tw_writer), intent(in) :: other
    call self%share(other%id)
  end subroutine assign_writer
  impure elemental subroutine drop_writer(self)
    type(tw_writer), intent(inout) :: self
    call self%adopt(0_int64)
  end subroutine drop_writer
  subroutine add_located(writer, name, place, start, shape, dtype, stat, errmsg)
    integer(int64), intent(in) :: writer
    character(*), intent(in) :: name
    type(located), intent(in), target :: place
    class(*), intent(in) :: start(:), shape(:)
    integer, intent(in), optional :: dtype
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: first(place%rank), whole(place%rank)
    integer(c_int32_t) :: stored
    if (.not. to_extents(start, "start", first, stat, errmsg)) return
    if (.not. to_extents(shape, "shape", whole, stat, errmsg)) return
    stored = 0
    if (present(dtype)) stored = int(dtype, c_int32_t)
    if (succeeded(c_writer_add_block(writer, name, trimmed(name), array_of(place), first - 1, whole, stored), stat, &
      errmsg)) return
  end subroutine add_located
  logical function reserve(writer, name, dtype, extents, data, shape, start, global_shape, stat, errmsg) result(ok)
    integer(int64), intent(in) :: writer
    character(*), intent(in) :: name
    integer, intent(in) :: dtype
    integer(int64), intent(out) :: extents(:)
    type(c_ptr), intent(out) :: data
    class(*), intent(in), optional :: shape(:), start(:), global_shape(:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64), target :: offset(7), whole(7)
    type(c_ptr) :: block(2)
    block = c_null_ptr
    ok = to_extents(shape, "shape", extents, stat, errmsg)
    if (ok .and. (present(start) .or. present(global_shape))) then
      offset = 1
      ok = to_extents(start, "start", offset(:size(extents)), stat, errmsg)
      if (ok) ok = to_extents(global_shape, "global shape", whole(:size(extents)), stat, errmsg)
      offset = offset - 1
      block = [c_loc(offset), c_loc(whole)]
    end if
    if (ok) ok = succeeded(c_writer_reserve(writer, name, trimmed(name), extents, size(extents, kind=c_size_t), &
      int(dtype, c_int32_t), int(TW_COLUMN_MAJOR, c_int32_t), block(1), block(2), data), stat, errmsg)
  end function reserve
  subroutine add_block_i8_1(self, name, array, start, shape, dtype, stat, errmsg)
    class(tw_writer), intent(in) :: self
    character(*), intent(in) :: name
    integer(int8), intent(in), target :: array(:)
    integer(int32), intent(in) :: start(:), shape(:)
    integer, intent(in), optional :: dtype
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call add_located(self%id, name, locate(array, TW_INT8), start, shape, dtype, stat, errmsg)
  end subroutine add_block_i8_1
  subroutine add_block_i8_2(self, name, array, start, shape, dtype, stat, errmsg)
    class(tw_writer), intent(in) :: self
    character(*), intent(in) :: name
    integer(int8), intent(in), target :: array(:,:)
    integer(int32), intent(in) :: start(:), shape(:)
    integer, intent(in), optional :: dtype
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call add_located(self%id, name, locate(array, TW_INT8), start, shape, dtype, stat, errmsg)
  end subroutine add_block_i8_2
  subroutine add_block_i8_3(self, name, array, start, shape, dtype, stat, errmsg)
    class(tw_writer), intent(in) :: self
    character(*), intent(in) :: name
    integer(int8), intent(in), target :: array(:,:,:)
    integer(int32), intent(in) :: start(:), shape(:)
    integer, intent(in), optional :: dtype
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call add_located(self%id, name, locate(array, TW_INT8), start, shape, dtype, stat, errmsg)
  end subroutine add_block_i8_3
  subroutine add_block_i8_4(self, name, array, start, shape, dtype, stat, errmsg)
    class(tw_writer), intent(in) :: self
    character(*), intent(in) :: name
    integer(int8), intent(in), target :: array(:,:,:,:)
    integer(int32), intent(in) :: start(:), shape(:)
    integer, intent(in), optional :: dtype
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call add_located(self%id, name, locate(array, TW_INT8), start, shape, dtype, stat, errmsg)
  end subroutine add_block_i8_4
  subroutine add_block_i8_5(self, name, array, start, shape, dtype, stat, errmsg)
    class(tw_writer), intent(in) :: self
    character(*), intent(in) :: name
    integer(int8), intent(in), target :: array(:,:,:,:,:)
    integer(int32), intent(in) :: start(:), shape(:)
    integer, intent(in), optional :: dtype
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call add_located(self%id, name, locate(array, TW_INT8), start, shape, dtype, stat, errmsg)
  end subroutine add_block_i8_5
  subroutine add_block_i8_6(self, name, array, start, shape, dtype, stat, errmsg)
    class(tw_writer), intent(in) :: self
    character(*), intent(in) :: name
    integer(int8), intent(in), target :: array(:,:,:,:,:,:)
    integer(int32), intent(in) :: start(:), shape(:)
    integer, intent(in), optional :: dtype
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call add_located(self%id, name, locate(array, TW_INT8), start, shape, dtype, stat, errmsg)
  end subroutine add_block_i8_6
  subroutine add_block_i8_7(self, name, array, start, shape, dtype, stat, errmsg)
    class(tw_writer), intent(in) :: self
    character(*), intent(in) :: name
    integer(int8), intent(in), target :: array(:,:,:,:,:,:,:)
    integer(int32), intent(in) :: start(:), shape(:)
    integer, intent(in), optional :: dtype
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call add_located(self%id, name, locate(array, TW_INT8), start, shape, dtype, stat, errmsg)
  end subroutine add_block_i8_7
  subroutine add_block_i16_1(self, name, array, start, shape, dtype, stat, errmsg)
    class(tw_writer), intent(in) :: self
    character(*), intent(in) :: name
    integer(int16), intent(in), target :: array(:)
    integer(int32), intent(in) :: start(:), shape(:)
    integer, intent(in), optional :: dtype
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call add_located(self%id, name, locate(array, TW_INT16), start, shape, dtype, stat, errmsg)
  end subroutine add_block_i16_1
  subroutine add_block_i16_2(self, name, array, start, shape, dtype, stat, errmsg)
    class(tw_writer), intent(in) :: self
    character(*), intent(in) :: name
    integer(int16), intent(in), target :: array(:,:)
    integer(int32), intent(in) :: start(:), shape(:)
    integer, intent(in), optional :: dtype
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call add_located(self%id, name, locate(array, TW_INT16), start, shape, dtype, stat, errmsg)
  end subroutine add_block_i16_2
  subroutine add_block_i16_3(self, name, array, start, shape, dtype, stat, errmsg)
    class(tw_writer), intent(in) :: self
    character(*), intent(in) :: name
    integer(int16), intent(in), target :: array(:,:,:)
    integer(int32), intent(in) :: start(:), shape(:)
    integer, intent(in), optional :: dtype
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call add_located(self%id, name, locate(array, TW_INT16), start, shape, dtype, stat, errmsg)
  end subroutine add_block_i16_3
  subroutine add_block_i16_4(self, name, array, start, shape, dtype, stat, errmsg)
    class(tw_writer), intent(in) :: self
    character(*), intent(in) :: name
    integer(int16), intent(in), target :: array(:,:,:,:)
    integer(int32), intent(in) :: start(:), shape(:)
    integer, intent(in), optional :: dtype
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call add_located(self%id, name, locate(array, TW_INT16), start, shape, dtype, stat, errmsg)
  end subroutine add_block_i16_4
  subroutine add_block_i16_5(self, name, array, start, shape, dtype, stat, errmsg)
    class(tw_writer), intent(in) :: self
    character(*), intent(in) :: name
    integer(int16), intent(in), target :: array(:,:,:,:,:)
    integer(int32), intent(in) :: start(:), shape(:)
    integer, intent(in), optional :: dtype
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call add_located(self%id, name, locate(array, TW_INT16), start, shape, dtype, stat, errmsg)
  end subroutine add_block_i16_5
  subroutine add_block_i16_6(self, name, array, start, shape, dtype, stat, errmsg)
    class(tw_writer), intent(in) :: self
    character(*), intent(in) :: name
    integer(int16), intent(in), target :: array(:,:,:,:,:,:)
    integer(int32), intent(in) :: start(:), shape(:)
    integer, intent(in), optional :: dtype
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call add_located(self%id, name, locate(array, TW_INT16), start, shape, dtype, stat, errmsg)
  end subroutine add_block_i16_6
  subroutine add_block_i16_7(self, name, array, start, shape, dtype, stat, errmsg)
    class(tw_writer), intent(in) :: self
    character(*), intent(in) :: name
    integer(int16), intent(in), target :: array(:,:,:,:,:,:,:)
    integer(int32), intent(in) :: start(:), shape(:)
    integer, intent(in), optional :: dtype
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call add_located(self%id, name, locate(array, TW_INT16), start, shape, dtype, stat, errmsg)
  end subroutine add_block_i16_7
  subroutine add_block_i32_1(self, name, array, start, shape, dtype, stat, errmsg)
    class(tw_writer), intent(in) :: self
    character(*), intent(in) :: name
    integer(int32), intent(in), target :: array(:)
    integer(int32), intent(in) :: start(:), shape(:)
    integer, intent(in), optional :: dtype
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call add_located(self%id, name, locate(array, TW_INT32), start, shape, dtype, stat, errmsg)
  end subroutine add_block_i32_1
  subroutine add_block_i32_2(self, name, array, start, shape, dtype, stat, errmsg)
    class(tw_writer), intent(in) :: self
    character(*), intent(in) :: name
    integer(int32), intent(in), target :: array(:,:)
    integer(int32), intent(in) :: start(:), shape(:)
    integer, intent(in), optional :: dtype
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call add_located(self%id, name, locate(array, TW_INT32), start, shape, dtype, stat, errmsg)
  end subroutine add_block_i32_2
  subroutine add_block_i32_3(self, name, array, start, shape, dtype, stat, errmsg)
    class(tw_writer), intent(in) :: self
    character(*), intent(in) :: name
    integer(int32), intent(in), target :: array(:,:,:)
    integer(int32), intent(in) :: start(:), shape(:)
    integer, intent(in), optional :: dtype
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call add_located(self%id, name, locate(array, TW_INT32), start, shape, dtype, stat, errmsg)
  end subroutine add_block_i32_3
  subroutine add_block_i32_4(self, name, array, start, shape, dtype, stat, errmsg)
    class(tw_writer), intent(in) :: self
    character(*), intent(in) :: name
    integer(int32), intent(in), target :: array(:,:,:,:)
    integer(int32), intent(in) :: start(:), shape(:)
    integer, intent(in), optional :: dtype
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call add_located(self%id, name, locate(array, TW_INT32), start, shape, dtype, stat, errmsg)
  end subroutine add_block_i32_4
  subroutine add_block_i32_5(self, name, array, start, shape, dtype, stat, errmsg)
    class(tw_writer), intent(in) :: self
    character(*), intent(in) :: name
    integer(int32), intent(in), target :: array(:,:,:,:,:)
    integer(int32), intent(in) :: start(:), shape(:)
    integer, intent(in), optional :: dtype
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call add_located(self%id, name, locate(array, TW_INT32), start, shape, dtype, stat, errmsg)
  end subroutine add_block_i32_5
  subroutine add_block_i32_6(self, name, array, start, shape, dtype, stat, errmsg)
    class(tw_writer), intent(in) :: self
    character(*), intent(in) :: name
    integer(int32), intent(in), target :: array(:,:,:,:,:,:)
    integer(int32), intent(in) :: start(:), shape(:)
    integer, intent(in), optional :: dtype
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call add_located(self%id, name, locate(array, TW_INT32), start, shape, dtype, stat, errmsg)
  end subroutine add_block_i32_6
  subroutine add_block_i32_7(self, name, array, start, shape, dtype, stat, errmsg)
    class(tw_writer), intent(in) :: self
    character(*), intent(in) :: name
    integer(int32), intent(in), target :: array(:,:,:,:,:,:,:)
    integer(int32), intent(in) :: start(:), shape(:)
    integer, intent(in), optional :: dtype
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call add_located(self%id, name, locate(array, TW_INT32), start, shape, dtype, stat, errmsg)
  end subroutine add_block_i32_7
  subroutine add_block_i64_1(self, name, array, start, shape, dtype, stat, errmsg)
    class(tw_writer), intent(in) :: self
    character(*), intent(in) :: name
    integer(int64), intent(in), target :: array(:)
    integer(int32), intent(in) :: start(:), shape(:)
    integer, intent(in), optional :: dtype
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call add_located(self%id, name, locate(array, TW_INT64), start, shape, dtype, stat, errmsg)
  end subroutine add_block_i64_1
  subroutine add_block_i64_2(self, name, array, start, shape, dtype, stat, errmsg)
    class(tw_writer), intent(in) :: self
    character(*), intent(in) :: name
    integer(int64), intent(in), target :: array(:,:)
    integer(int32), intent(in) :: start(:), shape(:)
    integer, intent(in), optional :: dtype
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call add_located(self%id, name, locate(array, TW_INT64), start, shape, dtype, stat, errmsg)
  end subroutine add_block_i64_2
  subroutine add_block_i64_3(self, name, array, start, shape, dtype, stat, errmsg)
    class(tw_writer), intent(in) :: self
    character(*), intent(in) :: name
    integer(int64), intent(in), target :: array(:,:,:)
    integer(int32), intent(in) :: start(:), shape(:)
    integer, intent(in), optional :: dtype
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call add_located(self%id, name, locate(array, TW_INT64), start, shape, dtype, stat, errmsg)
  end subroutine add_block_i64_3
  subroutine add_block_i64_4(self, name, array, start, shape, dtype, stat, errmsg)
    class(tw_writer), intent(in) :: self
    character(*), intent(in) :: name
    integer(int64), intent(in), target :: array(:,:,:,:)
    integer(int32), intent(in) :: start(:), shape(:)
    integer, intent(in), optional :: dtype
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call add_located(self%id, name, locate(array, TW_INT64), start, shape, dtype, stat, errmsg)
  end subroutine add_block_i64_4
  subroutine add_block_i64_5(self, name, array, start, shape, dtype, stat, errmsg)
    class(tw_writer), intent(in) :: self
    character(*), intent(in) :: name
    integer(int64), intent(in), target :: array(:,:,:,:,:)
    integer(int32), intent(in) :: start(:), shape(:)
    integer, intent(in), optional :: dtype
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call add_located(self%id, name, locate(array, TW_INT64), start, shape, dtype, stat, errmsg)
  end subroutine add_block_i64_5
  subroutine add_block_i64_6(self, name, array, start, shape, dtype, stat, errmsg)
    class(tw_writer), intent(in) :: self
    character(*), intent(in) :: name
    integer(int64), intent(in), target :: array(:,:,:,:,:,:)
    integer(int32), intent(in) :: start(:), shape(:)
    integer, intent(in), optional :: dtype
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call add_located(self%id, name, locate(array, TW_INT64), start, shape, dtype, stat, errmsg)
  end subroutine add_block_i64_6
  subroutine add_block_i64_7(self, name, array, start, shape, dtype, stat, errmsg)
    class(tw_writer), intent(in) :: self
    character(*), intent(in) :: name
    integer(int64), intent(in), target :: array(:,:,:,:,:,:,:)
    integer(int32), intent(in) :: start(:), shape(:)
    integer, intent(in), optional :: dtype
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call add_located(self%id, name, locate(array, TW_INT64), start, shape, dtype, stat, errmsg)
  end subroutine add_block_i64_7
  subroutine add_block_r32_1(self, name, array, start, shape, dtype, stat, errmsg)
    class(tw_writer), intent(in) :: self
    character(*), intent(in) :: name
    real(real32), intent(in), target :: array(:)
    integer(int32), intent(in) :: start(:), shape(:)
    integer, intent(in), optional :: dtype
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call add_located(self%id, name, locate(array, TW_FLOAT32), start, shape, dtype, stat, errmsg)
  end subroutine add_block_r32_1
  subroutine add_block_r32_2(self, name, array, start, shape, dtype, stat, errmsg)
    class(tw_writer), intent(in) :: self
    character(*), intent(in) :: name
    real(real32), intent(in), target :: array(:,:)
    integer(int32), intent(in) :: start(:), shape(:)
    integer, intent(in), optional :: dtype
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call add_located(self%id, name, locate(array, TW_FLOAT32), start, shape, dtype, stat, errmsg)
  end subroutine add_block_r32_2
  subroutine add_block_r32_3(self, name, array, start, shape, dtype, stat, errmsg)
    class(tw_writer), intent(in) :: self
    character(*), intent(in) :: name
    real(real32), intent(in), target :: array(:,:,:)
    integer(int32), intent(in) :: start(:), shape(:)
    integer, intent(in), optional :: dtype
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call add_located(self%id, name, locate(array, TW_FLOAT32), start, shape, dtype, stat, errmsg)
  end subroutine add_block_r32_3
  subroutine add_block_r32_4(self, name, array, start, shape, dtype, stat, errmsg)
    class(tw_writer), intent(in) :: self
    character(*), intent(in) :: name
    real(real32), intent(in), target :: array(:,:,:,:)
    integer(int32), intent(in) :: start(:), shape(:)
    integer, intent(in), optional :: dtype
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call add_located(self%id, name, locate(array, TW_FLOAT32), start, shape, dtype, stat, errmsg)
  end subroutine add_block_r32_4
  subroutine add_block_r32_5(self, name, array, start, shape, dtype, stat, errmsg)
    class(tw_writer), intent(in) :: self
    character(*), intent(in) :: name
    real(real32), intent(in), target :: array(:,:,:,:,:)
    integer(int32), intent(in) :: start(:), shape(:)
    integer, intent(in), optional :: dtype
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call add_located(self%id, name, locate(array, TW_FLOAT32), start, shape, dtype, stat, errmsg)
  end subroutine add_block_r32_5
  subroutine add_block_r32_6(self, name, array, start, shape, dtype, stat, errmsg)
    class(tw_writer), intent(in) :: self
    character(*), intent(in) :: name
    real(real32), intent(in), target :: array(:,:,:,:,:,:)
    integer(int32), intent(in) :: start(:), shape(:)
    integer, intent(in), optional :: dtype
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call add_located(self%id, name, locate(array, TW_FLOAT32), start, shape, dtype, stat, errmsg)
  end subroutine add_block_r32_6
  subroutine add_block_r32_7(self, name, array, start, shape, dtype, stat, errmsg)
    class(tw_writer), intent(in) :: self
    character(*), intent(in) :: name
    real(real32), intent(in), target :: array(:,:,:,:,:,:,:)
    integer(int32), intent(in) :: start(:), shape(:)
    integer, intent(in), optional :: dtype
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call add_located(self%id, name, locate(array, TW_FLOAT32), start, shape, dtype, stat, errmsg)
  end subroutine add_block_r32_7
  subroutine add_block_r64_1(self, name, array, start, shape, dtype, stat, errmsg)
    class(tw_writer), intent(in) :: self
    character(*), intent(in) :: name
    real(real64), intent(in), target :: array(:)
    integer(int32), intent(in) :: start(:), shape(:)
    integer, intent(in), optional :: dtype
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call add_located(self%id, name, locate(array, TW_FLOAT64), start, shape, dtype, stat, errmsg)
  end subroutine add_block_r64_1
  subroutine add_block_r64_2(self, name, array, start, shape, dtype, stat, errmsg)
    class(tw_writer), intent(in) :: self
    character(*), intent(in) :: name
    real(real64), intent(in), target :: array(:,:)
    integer(int32), intent(in) :: start(:), shape(:)
    integer, intent(in), optional :: dtype
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call add_located(self%id, name, locate(array, TW_FLOAT64), start, shape, dtype, stat, errmsg)
  end subroutine add_block_r64_2
  subroutine add_block_r64_3(self, name, array, start, shape, dtype, stat, errmsg)
    class(tw_writer), intent(in) :: self
    character(*), intent(in) :: name
    real(real64), intent(in), target :: array(:,:,:)
    integer(int32), intent(in) :: start(:), shape(:)
    integer, intent(in), optional :: dtype
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call add_located(self%id, name, locate(array, TW_FLOAT64), start, shape, dtype, stat, errmsg)
  end subroutine add_block_r64_3
  subroutine add_block_r64_4(self, name, array, start, shape, dtype, stat, errmsg)
    class(tw_writer), intent(in) :: self
    character(*), intent(in) :: name
    real(real64), intent(in), target :: array(:,:,:,:)
    integer(int32), intent(in) :: start(:), shape(:)
    integer, intent(in), optional :: dtype
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call add_located(self%id, name, locate(array, TW_FLOAT64), start, shape, dtype, stat, errmsg)
  end subroutine add_block_r64_4
  subroutine add_block_r64_5(self, name, array, start, shape, dtype, stat, errmsg)
    class(tw_writer), intent(in) :: self
    character(*), intent(in) :: name
    real(real64), intent(in), target :: array(:,:,:,:,:)
    integer(int32), intent(in) :: start(:), shape(:)
    integer, intent(in), optional :: dtype
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call add_located(self%id, name, locate(array, TW_FLOAT64), start, shape, dtype, stat, errmsg)
  end subroutine add_block_r64_5
  subroutine add_block_r64_6(self, name, array, start, shape, dtype, stat, errmsg)
    class(tw_writer), intent(in) :: self
    character(*), intent(in) :: name
    real(real64), intent(in), target :: array(:,:,:,:,:,:)
    integer(int32), intent(in) :: start(:), shape(:)
    integer, intent(in), optional :: dtype
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call add_located(self%id, name, locate(array, TW_FLOAT64), start, shape, dtype, stat, errmsg)
  end subroutine add_block_r64_6
  subroutine add_block_r64_7(self, name, array, start, shape, dtype, stat, errmsg)
    class(tw_writer), intent(in) :: self
    character(*), intent(in) :: name
    real(real64), intent(in), target :: array(:,:,:,:,:,:,:)
    integer(int32), intent(in) :: start(:), shape(:)
    integer, intent(in), optional :: dtype
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call add_located(self%id, name, locate(array, TW_FLOAT64), start, shape, dtype, stat, errmsg)
  end subroutine add_block_r64_7
  subroutine add_block_c32_1(self, name, array, start, shape, dtype, stat, errmsg)
    class(tw_writer), intent(in) :: self
    character(*), intent(in) :: name
    complex(real32), intent(in), target :: array(:)
    integer(int32), intent(in) :: start(:), shape(:)
    integer, intent(in), optional :: dtype
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call add_located(self%id, name, locate(array, TW_COMPLEX64), start, shape, dtype, stat, errmsg)
  end subroutine add_block_c32_1
  subroutine add_block_c32_2(self, name, array, start, shape, dtype, stat, errmsg)
    class(tw_writer), intent(in) :: self
    character(*), intent(in) :: name
    complex(real32), intent(in), target :: array(:,:)
    integer(int32), intent(in) :: start(:), shape(:)
    integer, intent(in), optional :: dtype
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call add_located(self%id, name, locate(array, TW_COMPLEX64), start, shape, dtype, stat, errmsg)
  end subroutine add_block_c32_2
  subroutine add_block_c32_3(self, name, array, start, shape, dtype, stat, errmsg)
    class(tw_writer), intent(in) :: self
    character(*), intent(in) :: name
    complex(real32), intent(in), target :: array(:,:,:)
    integer(int32), intent(in) :: start(:), shape(:)
    integer, intent(in), optional :: dtype
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call add_located(self%id, name, locate(array, TW_COMPLEX64), start, shape, dtype, stat, errmsg)
  end subroutine add_block_c32_3
  subroutine add_block_c32_4(self, name, array, start, shape, dtype, stat, errmsg)
    class(tw_writer), intent(in) :: self
    character(*), intent(in) :: name
    complex(real32), intent(in), target :: array(:,:,:,:)
    integer(int32), intent(in) :: start(:), shape(:)
    integer, intent(in), optional :: dtype
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call add_located(self%id, name, locate(array, TW_COMPLEX64), start, shape, dtype, stat, errmsg)
  end subroutine add_block_c32_4
  subroutine add_block_c32_5(self, name, array, start, shape, dtype, stat, errmsg)
    class(tw_writer), intent(in) :: self
    character(*), intent(in) :: name
    complex(real32), intent(in), target :: array(:,:,:,:,:)
    integer(int32), intent(in) :: start(:), shape(:)
    integer, intent(in), optional :: dtype
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call add_located(self%id, name, locate(array, TW_COMPLEX64), start, shape, dtype, stat, errmsg)
  end subroutine add_block_c32_5
  subroutine add_block_c32_6(self, name, array, start, shape, dtype, stat, errmsg)
    class(tw_writer), intent(in) :: self
    character(*), intent(in) :: name
    complex(real32), intent(in), target :: array(:,:,:,:,:,:)
    integer(int32), intent(in) :: start(:), shape(:)
    integer, intent(in), optional :: dtype
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call add_located(self%id, name, locate(array, TW_COMPLEX64), start, shape, dtype, stat, errmsg)
  end subroutine add_block_c32_6
  subroutine add_block_c32_7(self, name, array, start, shape, dtype, stat, errmsg)
    class(tw_writer), intent(in) :: self
    character(*), intent(in) :: name
    complex(real32), intent(in), target :: array(:,:,:,:,:,:,:)
    integer(int32), intent(in) :: start(:), shape(:)
    integer, intent(in), optional :: dtype
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call add_located(self%id, name, locate(array, TW_COMPLEX64), start, shape, dtype, stat, errmsg)
  end subroutine add_block_c32_7
  subroutine add_block_c64_1(self, name, array, start, shape, dtype, stat, errmsg)
    class(tw_writer), intent(in) :: self
    character(*), intent(in) :: name
    complex(real64), intent(in), target :: array(:)
    integer(int32), intent(in) :: start(:), shape(:)
    integer, intent(in), optional :: dtype
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call add_located(self%id, name, locate(array, TW_COMPLEX128), start, shape, dtype, stat, errmsg)
  end subroutine add_block_c64_1
  subroutine add_block_c64_2(self, name, array, start, shape, dtype, stat, errmsg)
    class(tw_writer), intent(in) :: self
    character(*), intent(in) :: name
    complex(real64), intent(in), target :: array(:,:)
    integer(int32), intent(in) :: start(:), shape(:)
    integer, intent(in), optional :: dtype
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call add_located(self%id, name, locate(array, TW_COMPLEX128), start, shape, dtype, stat, errmsg)
  end subroutine add_block_c64_2
  subroutine add_block_c64_3(self, name, array, start, shape, dtype, stat, errmsg)
    class(tw_writer), intent(in) :: self
    character(*), intent(in) :: name
    complex(real64), intent(in), target :: array(:,:,:)
    integer(int32), intent(in) :: start(:), shape(:)
    integer, intent(in), optional :: dtype
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call add_located(self%id, name, locate(array, TW_COMPLEX128), start, shape, dtype, stat, errmsg)
  end subroutine add_block_c64_3
  subroutine add_block_c64_4(self, name, array, start, shape, dtype, stat, errmsg)
    class(tw_writer), intent(in) :: self
    character(*), intent(in) :: name
    complex(real64), intent(in), target :: array(:,:,:,:)
    integer(int32), intent(in) :: start(:), shape(:)
    integer, intent(in), optional :: dtype
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call add_located(self%id, name, locate(array, TW_COMPLEX128), start, shape, dtype, stat, errmsg)
  end subroutine add_block_c64_4
  subroutine add_block_c64_5(self, name, array, start, shape, dtype, stat, errmsg)
    class(tw_writer), intent(in) :: self
    character(*), intent(in) :: name
    complex(real64), intent(in), target :: array(:,:,:,:,:)
    integer(int32), intent(in) :: start(:), shape(:)
    integer, intent(in), optional :: dtype
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call add_located(self%id, name, locate(array, TW_COMPLEX128), start, shape, dtype, stat, errmsg)
  end subroutine add_block_c64_5
  subroutine add_block_c64_6(self, name, array, start, shape, dtype, stat, errmsg)
    class(tw_writer), intent(in) :: self
    character(*), intent(in) :: name
    complex(real64), intent(in), target :: array(:,:,:,:,:,:)
    integer(int32), intent(in) :: start(:), shape(:)
    integer, intent(in), optional :: dtype
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call add_located(self%id, name, locate(array, TW_COMPLEX128), start, shape, dtype, stat, errmsg)
  end subroutine add_block_c64_6
  subroutine add_block_c64_7(self, name, array, start, shape, dtype, stat, errmsg)
    class(tw_writer), intent(in) :: self
    character(*), intent(in) :: name
    complex(real64), intent(in), target :: array(:,:,:,:,:,:,:)
    integer(int32), intent(in) :: start(:), shape(:)
    integer, intent(in), optional :: dtype
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call add_located(self%id, name, locate(array, TW_COMPLEX128), start, shape, dtype, stat, errmsg)
  end subroutine add_block_c64_7
#ifdef __flang__
  subroutine add_block_r16_1(self, name, array, start, shape, dtype, stat, errmsg)
    class(tw_writer), intent(in) :: self
    character(*), intent(in) :: name
    real(HALF), intent(in), target :: array(:)
    integer(int32), intent(in) :: start(:), shape(:)
    integer, intent(in), optional :: dtype
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call add_located(self%id, name, locate(array, TW_FLOAT16), start, shape, dtype, stat, errmsg)
  end subroutine add_block_r16_1
  subroutine add_block_r16_2(self, name, array, start, shape, dtype, stat, errmsg)
    class(tw_writer), intent(in) :: self
    character(*), intent(in) :: name
    real(HALF), intent(in), target :: array(:,:)
    integer(int32), intent(in) :: start(:), shape(:)
    integer, intent(in), optional :: dtype
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call add_located(self%id, name, locate(array, TW_FLOAT16), start, shape, dtype, stat, errmsg)
  end subroutine add_block_r16_2
  subroutine add_block_r16_3(self, name, array, start, shape, dtype, stat, errmsg)
    class(tw_writer), intent(in) :: self
    character(*), intent(in) :: name
    real(HALF), intent(in), target :: array(:,:,:)
    integer(int32), intent(in) :: start(:), shape(:)
    integer, intent(in), optional :: dtype
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call add_located(self%id, name, locate(array, TW_FLOAT16), start, shape, dtype, stat, errmsg)
  end subroutine add_block_r16_3
  subroutine add_block_r16_4(self, name, array, start, shape, dtype, stat, errmsg)
    class(tw_writer), intent(in) :: self
    character(*), intent(in) :: name
    real(HALF), intent(in), target :: array(:,:,:,:)
    integer(int32), intent(in) :: start(:), shape(:)
    integer, intent(in), optional :: dtype
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call add_located(self%id, name, locate(array, TW_FLOAT16), start, shape, dtype, stat, errmsg)
  end subroutine add_block_r16_4
  subroutine add_block_r16_5(self, name, array, start, shape, dtype, stat, errmsg)
    class(tw_writer), intent(in) :: self
    character(*), intent(in) :: name
    real(HALF), intent(in), target :: array(:,:,:,:,:)
    integer(int32), intent(in) :: start(:), shape(:)
    integer, intent(in), optional :: dtype
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call add_located(self%id, name, locate(array, TW_FLOAT16), start, shape, dtype, stat, errmsg)
  end subroutine add_block_r16_5
  subroutine add_block_r16_6(self, name, array, start, shape, dtype, stat, errmsg)
    class(tw_writer), intent(in) :: self
    character(*), intent(in) :: name
    real(HALF), intent(in), target :: array(:,:,:,:,:,:)
    integer(int32), intent(in) :: start(:), shape(:)
    integer, intent(in), optional :: dtype
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call add_located(self%id, name, locate(array, TW_FLOAT16), start, shape, dtype, stat, errmsg)
  end subroutine add_block_r16_6
  subroutine add_block_r16_7(self, name, array, start, shape, dtype, stat, errmsg)
    class(tw_writer), intent(in) :: self
    character(*), intent(in) :: name
    real(HALF), intent(in), target :: array(:,:,:,:,:,:,:)
    integer(int32), intent(in) :: start(:), shape(:)
    integer, intent(in), optional :: dtype
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call add_located(self%id, name, locate(array, TW_FLOAT16), start, shape, dtype, stat, errmsg)
  end subroutine add_block_r16_7
#endif
#ifdef __flang__
  subroutine add_block_b16_1(self, name, array, start, shape, dtype, stat, errmsg)
    class(tw_writer), intent(in) :: self
    character(*), intent(in) :: name
    real(BRAIN), intent(in), target :: array(:)
    integer(int32), intent(in) :: start(:), shape(:)
    integer, intent(in), optional :: dtype
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call add_located(self%id, name, locate(array, TW_BFLOAT16), start, shape, dtype, stat, errmsg)
  end subroutine add_block_b16_1
  subroutine add_block_b16_2(self, name, array, start, shape, dtype, stat, errmsg)
    class(tw_writer), intent(in) :: self
    character(*), intent(in) :: name
    real(BRAIN), intent(in), target :: array(:,:)
    integer(int32), intent(in) :: start(:), shape(:)
    integer, intent(in), optional :: dtype
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call add_located(self%id, name, locate(array, TW_BFLOAT16), start, shape, dtype, stat, errmsg)
  end subroutine add_block_b16_2
  subroutine add_block_b16_3(self, name, array, start, shape, dtype, stat, errmsg)
    class(tw_writer), intent(in) :: self
    character(*), intent(in) :: name
    real(BRAIN), intent(in), target :: array(:,:,:)
    integer(int32), intent(in) :: start(:), shape(:)
    integer, intent(in), optional :: dtype
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call add_located(self%id, name, locate(array, TW_BFLOAT16), start, shape, dtype, stat, errmsg)
  end subroutine add_block_b16_3
  subroutine add_block_b16_4(self, name, array, start, shape, dtype, stat, errmsg)
    class(tw_writer), intent(in) :: self
    character(*), intent(in) :: name
    real(BRAIN), intent(in), target :: array(:,:,:,:)
    integer(int32), intent(in) :: start(:), shape(:)
    integer, intent(in), optional :: dtype
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call add_located(self%id, name, locate(array, TW_BFLOAT16), start, shape, dtype, stat, errmsg)
  end subroutine add_block_b16_4
  subroutine add_block_b16_5(self, name, array, start, shape, dtype, stat, errmsg)
    class(tw_writer), intent(in) :: self
    character(*), intent(in) :: name
    real(BRAIN), intent(in), target :: array(:,:,:,:,:)
    integer(int32), intent(in) :: start(:), shape(:)
    integer, intent(in), optional :: dtype
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call add_located(self%id, name, locate(array, TW_BFLOAT16), start, shape, dtype, stat, errmsg)
  end subroutine add_block_b16_5
  subroutine add_block_b16_6(self, name, array, start, shape, dtype, stat, errmsg)
    class(tw_writer), intent(in) :: self
    character(*), intent(in) :: name
    real(BRAIN), intent(in), target :: array(:,:,:,:,:,:)
    integer(int32), intent(in) :: start(:), shape(:)
    integer, intent(in), optional :: dtype
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call add_located(self%id, name, locate(array, TW_BFLOAT16), start, shape, dtype, stat, errmsg)
  end subroutine add_block_b16_6
  subroutine add_block_b16_7(self, name, array, start, shape, dtype, stat, errmsg)
    class(tw_writer), intent(in) :: self
    character(*), intent(in) :: name
    real(BRAIN), intent(in), target :: array(:,:,:,:,:,:,:)
    integer(int32), intent(in) :: start(:), shape(:)
    integer, intent(in), optional :: dtype
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call add_located(self%id, name, locate(array, TW_BFLOAT16), start, shape, dtype, stat, errmsg)
  end subroutine add_block_b16_7
#endif
  subroutine add_block_l_1(self, name, array, start, shape, dtype, stat, errmsg)
    class(tw_writer), intent(in) :: self
    character(*), intent(in) :: name
    logical, intent(in), target :: array(:)
    integer(int32), intent(in) :: start(:), shape(:)
    integer, intent(in), optional :: dtype
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int8), allocatable, target :: bytes(:)
    allocate (bytes(size(array, 1, int64)))
    bytes = merge(1_int8, 0_int8, array)
    call add_located(self%id, name, locate(bytes, TW_BOOL), start, shape, dtype, stat, errmsg)
  end subroutine add_block_l_1
  subroutine add_block_l_2(self, name, array, start, shape, dtype, stat, errmsg)
    class(tw_writer), intent(in) :: self
    character(*), intent(in) :: name
    logical, intent(in), target :: array(:,:)
    integer(int32), intent(in) :: start(:), shape(:)
    integer, intent(in), optional :: dtype
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int8), allocatable, target :: bytes(:,:)
    allocate (bytes(size(array, 1, int64), size(array, 2, int64)))
    bytes = merge(1_int8, 0_int8, array)
    call add_located(self%id, name, locate(bytes, TW_BOOL), start, shape, dtype, stat, errmsg)
  end subroutine add_block_l_2
  subroutine add_block_l_3(self, name, array, start, shape, dtype, stat, errmsg)
    class(tw_writer), intent(in) :: self
    character(*), intent(in) :: name
    logical, intent(in), target :: array(:,:,:)
    integer(int32), intent(in) :: start(:), shape(:)
    integer, intent(in), optional :: dtype
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int8), allocatable, target :: bytes(:,:,:)
    allocate (bytes(size(array, 1, int64), size(array, 2, int64), size(array, 3, int64)))
    bytes = merge(1_int8, 0_int8, array)
    call add_located(self%id, name, locate(bytes, TW_BOOL), start, shape, dtype, stat, errmsg)
  end subroutine add_block_l_3
  subroutine add_block_l_4(self, name, array, start, shape, dtype, stat, errmsg)
    class(tw_writer), intent(in) :: self
    character(*), intent(in) :: name
    logical, intent(in), target :: array(:,:,:,:)
    integer(int32), intent(in) :: start(:), shape(:)
    integer, intent(in), optional :: dtype
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int8), allocatable, target :: bytes(:,:,:,:)
    allocate (bytes(size(array, 1, int64), size(array, 2, int64), size(array, 3, int64), size(array, 4, int64)))
    bytes = merge(1_int8, 0_int8, array)
    call add_located(self%id, name, locate(bytes, TW_BOOL), start, shape, dtype, stat, errmsg)
  end subroutine add_block_l_4
  subroutine add_block_l_5(self, name, array, start, shape, dtype, stat, errmsg)
    class(tw_writer), intent(in) :: self
    character(*), intent(in) :: name
    logical, intent(in), target :: array(:,:,:,:,:)
    integer(int32), intent(in) :: start(:), shape(:)
    integer, intent(in), optional :: dtype
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int8), allocatable, target :: bytes(:,:,:,:,:)
    allocate (bytes(size(array, 1, int64), size(array, 2, int64), size(array, 3, int64), size(array, 4, int64),&
        & size(array, 5, int64)))
    bytes = merge(1_int8, 0_int8, array)
    call add_located(self%id, name, locate(bytes, TW_BOOL), start, shape, dtype, stat, errmsg)
  end subroutine add_block_l_5
  subroutine add_block_l_6(self, name, array, start, shape, dtype, stat, errmsg)
    class(tw_writer), intent(in) :: self
    character(*), intent(in) :: name
    logical, intent(in), target :: array(:,:,:,:,:,:)
    integer(int32), intent(in) :: start(:), shape(:)
    integer, intent(in), optional :: dtype
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int8), allocatable, target :: bytes(:,:,:,:,:,:)
    allocate (bytes(size(array, 1, int64), size(array, 2, int64), size(array, 3, int64), size(array, 4, int64),&
        & size(array, 5, int64), size(array, 6, int64)))
    bytes = merge(1_int8, 0_int8, array)
    call add_located(self%id, name, locate(bytes, TW_BOOL), start, shape, dtype, stat, errmsg)
  end subroutine add_block_l_6
  subroutine add_block_l_7(self, name, array, start, shape, dtype, stat, errmsg)
    class(tw_writer), intent(in) :: self
    character(*), intent(in) :: name
    logical, intent(in), target :: array(:,:,:,:,:,:,:)
    integer(int32), intent(in) :: start(:), shape(:)
    integer, intent(in), optional :: dtype
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int8), allocatable, target :: bytes(:,:,:,:,:,:,:)
    allocate (bytes(size(array, 1, int64), size(array, 2, int64), size(array, 3, int64), size(array, 4, int64),&
        & size(array, 5, int64), size(array, 6, int64), size(array, 7, int64)))
    bytes = merge(1_int8, 0_int8, array)
    call add_located(self%id, name, locate(bytes, TW_BOOL), start, shape, dtype, stat, errmsg)
  end subroutine add_block_l_7
  subroutine add_block_lc_1(self, name, array, start, shape, dtype, stat, errmsg)
    class(tw_writer), intent(in) :: self
    character(*), intent(in) :: name
    logical(c_bool), intent(in), target :: array(:)
    integer(int32), intent(in) :: start(:), shape(:)
    integer, intent(in), optional :: dtype
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int8), allocatable, target :: bytes(:)
    allocate (bytes(size(array, 1, int64)))
    bytes = merge(1_int8, 0_int8, array)
    call add_located(self%id, name, locate(bytes, TW_BOOL), start, shape, dtype, stat, errmsg)
  end subroutine add_block_lc_1
  subroutine add_block_lc_2(self, name, array, start, shape, dtype, stat, errmsg)
    class(tw_writer), intent(in) :: self
    character(*), intent(in) :: name
    logical(c_bool), intent(in), target :: array(:,:)
    integer(int32), intent(in) :: start(:), shape(:)
    integer, intent(in), optional :: dtype
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int8), allocatable, target :: bytes(:,:)
    allocate (bytes(size(array, 1, int64), size(array, 2, int64)))
    bytes = merge(1_int8, 0_int8, array)
    call add_located(self%id, name, locate(bytes, TW_BOOL), start, shape, dtype, stat, errmsg)
  end subroutine add_block_lc_2
  subroutine add_block_lc_3(self, name, array, start, shape, dtype, stat, errmsg)
    class(tw_writer), intent(in) :: self
    character(*), intent(in) :: name
    logical(c_bool), intent(in), target :: array(:,:,:)
    integer(int32), intent(in) :: start(:), shape(:)
    integer, intent(in), optional :: dtype
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int8), allocatable, target :: bytes(:,:,:)
    allocate (bytes(size(array, 1, int64), size(array, 2, int64), size(array, 3, int64)))
    bytes = merge(1_int8, 0_int8, array)
    call add_located(self%id, name, locate(bytes, TW_BOOL), start, shape, dtype, stat, errmsg)
  end subroutine add_block_lc_3
  subroutine add_block_lc_4(self, name, array, start, shape, dtype, stat, errmsg)
    class(tw_writer), intent(in) :: self
    character(*), intent(in) :: name
    logical(c_bool), intent(in), target :: array(:,:,:,:)
    integer(int32), intent(in) :: start(:), shape(:)
    integer, intent(in), optional :: dtype
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int8), allocatable, target :: bytes(:,:,:,:)
    allocate (bytes(size(array, 1, int64), size(array, 2, int64), size(array, 3, int64), size(array, 4, int64)))
    bytes = merge(1_int8, 0_int8, array)
    call add_located(self%id, name, locate(bytes, TW_BOOL), start, shape, dtype, stat, errmsg)
  end subroutine add_block_lc_4
  subroutine add_block_lc_5(self, name, array, start, shape, dtype, stat, errmsg)
    class(tw_writer), intent(in) :: self
    character(*), intent(in) :: name
    logical(c_bool), intent(in), target :: array(:,:,:,:,:)
    integer(int32), intent(in) :: start(:), shape(:)
    integer, intent(in), optional :: dtype
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int8), allocatable, target :: bytes(:,:,:,:,:)
    allocate (bytes(size(array, 1, int64), size(array, 2, int64), size(array, 3, int64), size(array, 4, int64),&
        & size(array, 5, int64)))
    bytes = merge(1_int8, 0_int8, array)
    call add_located(self%id, name, locate(bytes, TW_BOOL), start, shape, dtype, stat, errmsg)
  end subroutine add_block_lc_5
  subroutine add_block_lc_6(self, name, array, start, shape, dtype, stat, errmsg)
    class(tw_writer), intent(in) :: self
    character(*), intent(in) :: name
    logical(c_bool), intent(in), target :: array(:,:,:,:,:,:)
    integer(int32), intent(in) :: start(:), shape(:)
    integer, intent(in), optional :: dtype
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int8), allocatable, target :: bytes(:,:,:,:,:,:)
    allocate (bytes(size(array, 1, int64), size(array, 2, int64), size(array, 3, int64), size(array, 4, int64),&
        & size(array, 5, int64), size(array, 6, int64)))
    bytes = merge(1_int8, 0_int8, array)
    call add_located(self%id, name, locate(bytes, TW_BOOL), start, shape, dtype, stat, errmsg)
  end subroutine add_block_lc_6
  subroutine add_block_lc_7(self, name, array, start, shape, dtype, stat, errmsg)
    class(tw_writer), intent(in) :: self
    character(*), intent(in) :: name
    logical(c_bool), intent(in), target :: array(:,:,:,:,:,:,:)
    integer(int32), intent(in) :: start(:), shape(:)
    integer, intent(in), optional :: dtype
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int8), allocatable, target :: bytes(:,:,:,:,:,:,:)
    allocate (bytes(size(array, 1, int64), size(array, 2, int64), size(array, 3, int64), size(array, 4, int64),&
        & size(array, 5, int64), size(array, 6, int64), size(array, 7, int64)))
    bytes = merge(1_int8, 0_int8, array)
    call add_located(self%id, name, locate(bytes, TW_BOOL), start, shape, dtype, stat, errmsg)
  end subroutine add_block_lc_7
  subroutine add_block_wide_i8_1(self, name, array, start, shape, dtype, stat, errmsg)
    class(tw_writer), intent(in) :: self
    character(*), intent(in) :: name
    integer(int8), intent(in), target :: array(:)
    integer(int64), intent(in) :: start(:), shape(:)
    integer, intent(in), optional :: dtype
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call add_located(self%id, name, locate(array, TW_INT8), start, shape, dtype, stat, errmsg)
  end subroutine add_block_wide_i8_1
  subroutine add_block_wide_i8_2(self, name, array, start, shape, dtype, stat, errmsg)
    class(tw_writer), intent(in) :: self
    character(*), intent(in) :: name
    integer(int8), intent(in), target :: array(:,:)
    integer(int64), intent(in) :: start(:), shape(:)
    integer, intent(in), optional :: dtype
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call add_located(self%id, name, locate(array, TW_INT8), start, shape, dtype, stat, errmsg)
  end subroutine add_block_wide_i8_2
  subroutine add_block_wide_i8_3(self, name, array, start, shape, dtype, stat, errmsg)
    class(tw_writer), intent(in) :: self
    character(*), intent(in) :: name
    integer(int8), intent(in), target :: array(:,:,:)
    integer(int64), intent(in) :: start(:), shape(:)
    integer, intent(in), optional :: dtype
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call add_located(self%id, name, locate(array, TW_INT8), start, shape, dtype, stat, errmsg)
  end subroutine add_block_wide_i8_3
  subroutine add_block_wide_i8_4(self, name, array, start, shape, dtype, stat, errmsg)
    class(tw_writer), intent(in) :: self
    character(*), intent(in) :: name
    integer(int8), intent(in), target :: array(:,:,:,:)
    integer(int64), intent(in) :: start(:), shape(:)
    integer, intent(in), optional :: dtype
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call add_located(self%id, name, locate(array, TW_INT8), start, shape, dtype, stat, errmsg)
  end subroutine add_block_wide_i8_4
  subroutine add_block_wide_i8_5(self, name, array, start, shape, dtype, stat, errmsg)
    class(tw_writer), intent(in) :: self
    character(*), intent(in) :: name
    integer(int8), intent(in), target :: array(:,:,:,:,:)
    integer(int64), intent(in) :: start(:), shape(:)
    integer, intent(in), optional :: dtype
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call add_located(self%id, name, locate(array, TW_INT8), start, shape, dtype, stat, errmsg)
  end subroutine add_block_wide_i8_5
  subroutine add_block_wide_i8_6(self, name, array, start, shape, dtype, stat, errmsg)
    class(tw_writer), intent(in) :: self
    character(*), intent(in) :: name
    integer(int8), intent(in), target :: array(:,:,:,:,:,:)
    integer(int64), intent(in) :: start(:), shape(:)
    integer, intent(in), optional :: dtype
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call add_located(self%id, name, locate(array, TW_INT8), start, shape, dtype, stat, errmsg)
  end subroutine add_block_wide_i8_6
  subroutine add_block_wide_i8_7(self, name, array, start, shape, dtype, stat, errmsg)
    class(tw_writer), intent(in) :: self
    character(*), intent(in) :: name
    integer(int8), intent(in), target :: array(:,:,:,:,:,:,:)
    integer(int64), intent(in) :: start(:), shape(:)
    integer, intent(in), optional :: dtype
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call add_located(self%id, name, locate(array, TW_INT8), start, shape, dtype, stat, errmsg)
  end subroutine add_block_wide_i8_7
  subroutine add_block_wide_i16_1(self, name, array, start, shape, dtype, stat, errmsg)
    class(tw_writer), intent(in) :: self
    character(*), intent(in) :: name
    integer(int16), intent(in), target :: array(:)
    integer(int64), intent(in) :: start(:), shape(:)
    integer, intent(in), optional :: dtype
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call add_located(self%id, name, locate(array, TW_INT16), start, shape, dtype, stat, errmsg)
  end subroutine add_block_wide_i16_1
  subroutine add_block_wide_i16_2(self, name, array, start, shape, dtype, stat, errmsg)
    class(tw_writer), intent(in) :: self
    character(*), intent(in) :: name
    integer(int16), intent(in), target :: array(:,:)
    integer(int64), intent(in) :: start(:), shape(:)
    integer, intent(in), optional :: dtype
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call add_located(self%id, name, locate(array, TW_INT16), start, shape, dtype, stat, errmsg)
  end subroutine add_block_wide_i16_2
  subroutine add_block_wide_i16_3(self, name, array, start, shape, dtype, stat, errmsg)
    class(tw_writer), intent(in) :: self
    character(*), intent(in) :: name
    integer(int16), intent(in), target :: array(:,:,:)
    integer(int64), intent(in) :: start(:), shape(:)
    integer, intent(in), optional :: dtype
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call add_located(self%id, name, locate(array, TW_INT16), start, shape, dtype, stat, errmsg)
  end subroutine add_block_wide_i16_3
  subroutine add_block_wide_i16_4(self, name, array, start, shape, dtype, stat, errmsg)
    class(tw_writer), intent(in) :: self
    character(*), intent(in) :: name
    integer(int16), intent(in), target :: array(:,:,:,:)
    integer(int64), intent(in) :: start(:), shape(:)
    integer, intent(in), optional :: dtype
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call add_located(self%id, name, locate(array, TW_INT16), start, shape, dtype, stat, errmsg)
  end subroutine add_block_wide_i16_4
  subroutine add_block_wide_i16_5(self, name, array, start, shape, dtype, stat, errmsg)
    class(tw_writer), intent(in) :: self
    character(*), intent(in) :: name
    integer(int16), intent(in), target :: array(:,:,:,:,:)
    integer(int64), intent(in) :: start(:), shape(:)
    integer, intent(in), optional :: dtype
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call add_located(self%id, name, locate(array, TW_INT16), start, shape, dtype, stat, errmsg)
  end subroutine add_block_wide_i16_5
  subroutine add_block_wide_i16_6(self, name, array, start, shape, dtype, stat, errmsg)
    class(tw_writer), intent(in) :: self
    character(*), intent(in) :: name
    integer(int16), intent(in), target :: array(:,:,:,:,:,:)
    integer(int64), intent(in) :: start(:), shape(:)
    integer, intent(in), optional :: dtype
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call add_located(self%id, name, locate(array, TW_INT16), start, shape, dtype, stat, errmsg)
  end subroutine add_block_wide_i16_6
  subroutine add_block_wide_i16_7(self, name, array, start, shape, dtype, stat, errmsg)
    class(tw_writer), intent(in) :: self
    character(*), intent(in) :: name
    integer(int16), intent(in), target :: array(:,:,:,:,:,:,:)
    integer(int64), intent(in) :: start(:), shape(:)
    integer, intent(in), optional :: dtype
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call add_located(self%id, name, locate(array, TW_INT16), start, shape, dtype, stat, errmsg)
  end subroutine add_block_wide_i16_7
  subroutine add_block_wide_i32_1(self, name, array, start, shape, dtype, stat, errmsg)
    class(tw_writer), intent(in) :: self
    character(*), intent(in) :: name
    integer(int32), intent(in), target :: array(:)
    integer(int64), intent(in) :: start(:), shape(:)
    integer, intent(in), optional :: dtype
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call add_located(self%id, name, locate(array, TW_INT32), start, shape, dtype, stat, errmsg)
  end subroutine add_block_wide_i32_1
  subroutine add_block_wide_i32_2(self, name, array, start, shape, dtype, stat, errmsg)
    class(tw_writer), intent(in) :: self
    character(*), intent(in) :: name
    integer(int32), intent(in), target :: array(:,:)
    integer(int64), intent(in) :: start(:), shape(:)
    integer, intent(in), optional :: dtype
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call add_located(self%id, name, locate(array, TW_INT32), start, shape, dtype, stat, errmsg)
  end subroutine add_block_wide_i32_2
  subroutine add_block_wide_i32_3(self, name, array, start, shape, dtype, stat, errmsg)
    class(tw_writer), intent(in) :: self
    character(*), intent(in) :: name
    integer(int32), intent(in), target :: array(:,:,:)
    integer(int64), intent(in) :: start(:), shape(:)
    integer, intent(in), optional :: dtype
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call add_located(self%id, name, locate(array, TW_INT32), start, shape, dtype, stat, errmsg)
  end subroutine add_block_wide_i32_3
  subroutine add_block_wide_i32_4(self, name, array, start, shape, dtype, stat, errmsg)
    class(tw_writer), intent(in) :: self
    character(*), intent(in) :: name
    integer(int32), intent(in), target :: array(:,:,:,:)
    integer(int64), intent(in) :: start(:), shape(:)
    integer, intent(in), optional :: dtype
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call add_located(self%id, name, locate(array, TW_INT32), start, shape, dtype, stat, errmsg)
  end subroutine add_block_wide_i32_4
  subroutine add_block_wide_i32_5(self, name, array, start, shape, dtype, stat, errmsg)
    class(tw_writer), intent(in) :: self
    character(*), intent(in) :: name
    integer(int32), intent(in), target :: array(:,:,:,:,:)
    integer(int64), intent(in) :: start(:), shape(:)
    integer, intent(in), optional :: dtype
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call add_located(self%id, name, locate(array, TW_INT32), start, shape, dtype, stat, errmsg)
  end subroutine add_block_wide_i32_5
  subroutine add_block_wide_i32_6(self, name, array, start, shape, dtype, stat, errmsg)
    class(tw_writer), intent(in) :: self
    character(*), intent(in) :: name
    integer(int32), intent(in), target :: array(:,:,:,:,:,:)
    integer(int64), intent(in) :: start(:), shape(:)
    integer, intent(in), optional :: dtype
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call add_located(self%id, name, locate(array, TW_INT32), start, shape, dtype, stat, errmsg)
  end subroutine add_block_wide_i32_6
  subroutine add_block_wide_i32_7(self, name, array, start, shape, dtype, stat, errmsg)
    class(tw_writer), intent(in) :: self
    character(*), intent(in) :: name
    integer(int32), intent(in), target :: array(:,:,:,:,:,:,:)
    integer(int64), intent(in) :: start(:), shape(:)
    integer, intent(in), optional :: dtype
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call add_located(self%id, name, locate(array, TW_INT32), start, shape, dtype, stat, errmsg)
  end subroutine add_block_wide_i32_7
  subroutine add_block_wide_i64_1(self, name, array, start, shape, dtype, stat, errmsg)
    class(tw_writer), intent(in) :: self
    character(*), intent(in) :: name
    integer(int64), intent(in), target :: array(:)
    integer(int64), intent(in) :: start(:), shape(:)
    integer, intent(in), optional :: dtype
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call add_located(self%id, name, locate(array, TW_INT64), start, shape, dtype, stat, errmsg)
  end subroutine add_block_wide_i64_1
  subroutine add_block_wide_i64_2(self, name, array, start, shape, dtype, stat, errmsg)
    class(tw_writer), intent(in) :: self
    character(*), intent(in) :: name
    integer(int64), intent(in), target :: array(:,:)
    integer(int64), intent(in) :: start(:), shape(:)
    integer, intent(in), optional :: dtype
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call add_located(self%id, name, locate(array, TW_INT64), start, shape, dtype, stat, errmsg)
  end subroutine add_block_wide_i64_2
  subroutine add_block_wide_i64_3(self, name, array, start, shape, dtype, stat, errmsg)
    class(tw_writer), intent(in) :: self
    character(*), intent(in) :: name
    integer(int64), intent(in), target :: array(:,:,:)
    integer(int64), intent(in) :: start(:), shape(:)
    integer, intent(in), optional :: dtype
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call add_located(self%id, name, locate(array, TW_INT64), start, shape, dtype, stat, errmsg)
  end subroutine add_block_wide_i64_3
  subroutine add_block_wide_i64_4(self, name, array, start, shape, dtype, stat, errmsg)
    class(tw_writer), intent(in) :: self
    character(*), intent(in) :: name
    integer(int64), intent(in), target :: array(:,:,:,:)
    integer(int64), intent(in) :: start(:), shape(:)
    integer, intent(in), optional :: dtype
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call add_located(self%id, name, locate(array, TW_INT64), start, shape, dtype, stat, errmsg)
  end subroutine add_block_wide_i64_4
  subroutine add_block_wide_i64_5(self, name, array, start, shape, dtype, stat, errmsg)
    class(tw_writer), intent(in) :: self
    character(*), intent(in) :: name
    integer(int64), intent(in), target :: array(:,:,:,:,:)
    integer(int64), intent(in) :: start(:), shape(:)
    integer, intent(in), optional :: dtype
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call add_located(self%id, name, locate(array, TW_INT64), start, shape, dtype, stat, errmsg)
  end subroutine add_block_wide_i64_5
  subroutine add_block_wide_i64_6(self, name, array, start, shape, dtype, stat, errmsg)
    class(tw_writer), intent(in) :: self
    character(*), intent(in) :: name
    integer(int64), intent(in), target :: array(:,:,:,:,:,:)
    integer(int64), intent(in) :: start(:), shape(:)
    integer, intent(in), optional :: dtype
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call add_located(self%id, name, locate(array, TW_INT64), start, shape, dtype, stat, errmsg)
  end subroutine add_block_wide_i64_6
  subroutine add_block_wide_i64_7(self, name, array, start, shape, dtype, stat, errmsg)
    class(tw_writer), intent(in) :: self
    character(*), intent(in) :: name
    integer(int64), intent(in), target :: array(:,:,:,:,:,:,:)
    integer(int64), intent(in) :: start(:), shape(:)
    integer, intent(in), optional :: dtype
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call add_located(self%id, name, locate(array, TW_INT64), start, shape, dtype, stat, errmsg)
  end subroutine add_block_wide_i64_7
  subroutine add_block_wide_r32_1(self, name, array, start, shape, dtype, stat, errmsg)
    class(tw_writer), intent(in) :: self
    character(*), intent(in) :: name
    real(real32), intent(in), target :: array(:)
    integer(int64), intent(in) :: start(:), shape(:)
    integer, intent(in), optional :: dtype
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call add_located(self%id, name, locate(array, TW_FLOAT32), start, shape, dtype, stat, errmsg)
  end subroutine add_block_wide_r32_1
  subroutine add_block_wide_r32_2(self, name, array, start, shape, dtype, stat, errmsg)
    class(tw_writer), intent(in) :: self
    character(*), intent(in) :: name
    real(real32), intent(in), target :: array(:,:)
    integer(int64), intent(in) :: start(:), shape(:)
    integer, intent(in), optional :: dtype
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call add_located(self%id, name, locate(array, TW_FLOAT32), start, shape, dtype, stat, errmsg)
  end subroutine add_block_wide_r32_2
  subroutine add_block_wide_r32_3(self, name, array, start, shape, dtype, stat, errmsg)
    class(tw_writer), intent(in) :: self
    character(*), intent(in) :: name
    real(real32), intent(in), target :: array(:,:,:)
    integer(int64), intent(in) :: start(:), shape(:)
    integer, intent(in), optional :: dtype
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call add_located(self%id, name, locate(array, TW_FLOAT32), start, shape, dtype, stat, errmsg)
  end subroutine add_block_wide_r32_3
  subroutine add_block_wide_r32_4(self, name, array, start, shape, dtype, stat, errmsg)
    class(tw_writer), intent(in) :: self
    character(*), intent(in) :: name
    real(real32), intent(in), target :: array(:,:,:,:)
    integer(int64), intent(in) :: start(:), shape(:)
    integer, intent(in), optional :: dtype
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call add_located(self%id, name, locate(array, TW_FLOAT32), start, shape, dtype, stat, errmsg)
  end subroutine add_block_wide_r32_4
  subroutine add_block_wide_r32_5(self, name, array, start, shape, dtype, stat, errmsg)
    class(tw_writer), intent(in) :: self
    character(*), intent(in) :: name
    real(real32), intent(in), target :: array(:,:,:,:,:)
    integer(int64), intent(in) :: start(:), shape(:)
    integer, intent(in), optional :: dtype
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call add_located(self%id, name, locate(array, TW_FLOAT32), start, shape, dtype, stat, errmsg)
  end subroutine add_block_wide_r32_5
  subroutine add_block_wide_r32_6(self, name, array, start, shape, dtype, stat, errmsg)
    class(tw_writer), intent(in) :: self
    character(*), intent(in) :: name
    real(real32), intent(in), target :: array(:,:,:,:,:,:)
    integer(int64), intent(in) :: start(:), shape(:)
    integer, intent(in), optional :: dtype
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call add_located(self%id, name, locate(array, TW_FLOAT32), start, shape, dtype, stat, errmsg)
  end subroutine add_block_wide_r32_6
  subroutine add_block_wide_r32_7(self, name, array, start, shape, dtype, stat, errmsg)
    class(tw_writer), intent(in) :: self
    character(*), intent(in) :: name
    real(real32), intent(in), target :: array(:,:,:,:,:,:,:)
    integer(int64), intent(in) :: start(:), shape(:)
    integer, intent(in), optional :: dtype
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call add_located(self%id, name, locate(array, TW_FLOAT32), start, shape, dtype, stat, errmsg)
  end subroutine add_block_wide_r32_7
  subroutine add_block_wide_r64_1(self, name, array, start, shape, dtype, stat, errmsg)
    class(tw_writer), intent(in) :: self
    character(*), intent(in) :: name
    real(real64), intent(in), target :: array(:)
    integer(int64), intent(in) :: start(:), shape(:)
    integer, intent(in), optional :: dtype
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call add_located(self%id, name, locate(array, TW_FLOAT64), start, shape, dtype, stat, errmsg)
  end subroutine add_block_wide_r64_1
  subroutine add_block_wide_r64_2(self, name, array, start, shape, dtype, stat, errmsg)
    class(tw_writer), intent(in) :: self
    character(*), intent(in) :: name
    real(real64), intent(in), target :: array(:,:)
    integer(int64), intent(in) :: start(:), shape(:)
    integer, intent(in), optional :: dtype
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call add_located(self%id, name, locate(array, TW_FLOAT64), start, shape, dtype, stat, errmsg)
  end subroutine add_block_wide_r64_2
  subroutine add_block_wide_r64_3(self, name, array, start, shape, dtype, stat, errmsg)
    class(tw_writer), intent(in) :: self
    character(*), intent(in) :: name
    real(real64), intent(in), target :: array(:,:,:)
    integer(int64), intent(in) :: start(:), shape(:)
    integer, intent(in), optional :: dtype
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call add_located(self%id, name, locate(array, TW_FLOAT64), start, shape, dtype, stat, errmsg)
  end subroutine add_block_wide_r64_3
  subroutine add_block_wide_r64_4(self, name, array, start, shape, dtype, stat, errmsg)
    class(tw_writer), intent(in) :: self
    character(*), intent(in) :: name
    real(real64), intent(in), target :: array(:,:,:,:)
    integer(int64), intent(in) :: start(:), shape(:)
    integer, intent(in), optional :: dtype
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call add_located(self%id, name, locate(array, TW_FLOAT64), start, shape, dtype, stat, errmsg)
  end subroutine add_block_wide_r64_4
  subroutine add_block_wide_r64_5(self, name, array, start, shape, dtype, stat, errmsg)
    class(tw_writer), intent(in) :: self
    character(*), intent(in) :: name
    real(real64), intent(in), target :: array(:,:,:,:,:)
    integer(int64), intent(in) :: start(:), shape(:)
    integer, intent(in), optional :: dtype
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call add_located(self%id, name, locate(array, TW_FLOAT64), start, shape, dtype, stat, errmsg)
  end subroutine add_block_wide_r64_5
  subroutine add_block_wide_r64_6(self, name, array, start, shape, dtype, stat, errmsg)
    class(tw_writer), intent(in) :: self
    character(*), intent(in) :: name
    real(real64), intent(in), target :: array(:,:,:,:,:,:)
    integer(int64), intent(in) :: start(:), shape(:)
    integer, intent(in), optional :: dtype
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call add_located(self%id, name, locate(array, TW_FLOAT64), start, shape, dtype, stat, errmsg)
  end subroutine add_block_wide_r64_6
  subroutine add_block_wide_r64_7(self, name, array, start, shape, dtype, stat, errmsg)
    class(tw_writer), intent(in) :: self
    character(*), intent(in) :: name
    real(real64), intent(in), target :: array(:,:,:,:,:,:,:)
    integer(int64), intent(in) :: start(:), shape(:)
    integer, intent(in), optional :: dtype
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call add_located(self%id, name, locate(array, TW_FLOAT64), start, shape, dtype, stat, errmsg)
  end subroutine add_block_wide_r64_7
  subroutine add_block_wide_c32_1(self, name, array, start, shape, dtype, stat, errmsg)
    class(tw_writer), intent(in) :: self
    character(*), intent(in) :: name
    complex(real32), intent(in), target :: array(:)
    integer(int64), intent(in) :: start(:), shape(:)
    integer, intent(in), optional :: dtype
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call add_located(self%id, name, locate(array, TW_COMPLEX64), start, shape, dtype, stat, errmsg)
  end subroutine add_block_wide_c32_1
  subroutine add_block_wide_c32_2(self, name, array, start, shape, dtype, stat, errmsg)
    class(tw_writer), intent(in) :: self
    character(*), intent(in) :: name
    complex(real32), intent(in), target :: array(:,:)
    integer(int64), intent(in) :: start(:), shape(:)
    integer, intent(in), optional :: dtype
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call add_located(self%id, name, locate(array, TW_COMPLEX64), start, shape, dtype, stat, errmsg)
  end subroutine add_block_wide_c32_2
  subroutine add_block_wide_c32_3(self, name, array, start, shape, dtype, stat, errmsg)
    class(tw_writer), intent(in) :: self
    character(*), intent(in) :: name
    complex(real32), intent(in), target :: array(:,:,:)
    integer(int64), intent(in) :: start(:), shape(:)
    integer, intent(in), optional :: dtype
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call add_located(self%id, name, locate(array, TW_COMPLEX64), start, shape, dtype, stat, errmsg)
  end subroutine add_block_wide_c32_3
  subroutine add_block_wide_c32_4(self, name, array, start, shape, dtype, stat, errmsg)
    class(tw_writer), intent(in) :: self
    character(*), intent(in) :: name
    complex(real32), intent(in), target :: array(:,:,:,:)
    integer(int64), intent(in) :: start(:), shape(:)
    integer, intent(in), optional :: dtype
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call add_located(self%id, name, locate(array, TW_COMPLEX64), start, shape, dtype, stat, errmsg)
  end subroutine add_block_wide_c32_4
  subroutine add_block_wide_c32_5(self, name, array, start, shape, dtype, stat, errmsg)
    class(tw_writer), intent(in) :: self
    character(*), intent(in) :: name
    complex(real32), intent(in), target :: array(:,:,:,:,:)
    integer(int64), intent(in) :: start(:), shape(:)
    integer, intent(in), optional :: dtype
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call add_located(self%id, name, locate(array, TW_COMPLEX64), start, shape, dtype, stat, errmsg)
  end subroutine add_block_wide_c32_5
  subroutine add_block_wide_c32_6(self, name, array, start, shape, dtype, stat, errmsg)
    class(tw_writer), intent(in) :: self
    character(*), intent(in) :: name
    complex(real32), intent(in), target :: array(:,:,:,:,:,:)
    integer(int64), intent(in) :: start(:), shape(:)
    integer, intent(in), optional :: dtype
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call add_located(self%id, name, locate(array, TW_COMPLEX64), start, shape, dtype, stat, errmsg)
  end subroutine add_block_wide_c32_6
  subroutine add_block_wide_c32_7(self, name, array, start, shape, dtype, stat, errmsg)
    class(tw_writer), intent(in) :: self
    character(*), intent(in) :: name
    complex(real32), intent(in), target :: array(:,:,:,:,:,:,:)
    integer(int64), intent(in) :: start(:), shape(:)
    integer, intent(in), optional :: dtype
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call add_located(self%id, name, locate(array, TW_COMPLEX64), start, shape, dtype, stat, errmsg)
  end subroutine add_block_wide_c32_7
  subroutine add_block_wide_c64_1(self, name, array, start, shape, dtype, stat, errmsg)
    class(tw_writer), intent(in) :: self
    character(*), intent(in) :: name
    complex(real64), intent(in), target :: array(:)
    integer(int64), intent(in) :: start(:), shape(:)
    integer, intent(in), optional :: dtype
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call add_located(self%id, name, locate(array, TW_COMPLEX128), start, shape, dtype, stat, errmsg)
  end subroutine add_block_wide_c64_1
  subroutine add_block_wide_c64_2(self, name, array, start, shape, dtype, stat, errmsg)
    class(tw_writer), intent(in) :: self
    character(*), intent(in) :: name
    complex(real64), intent(in), target :: array(:,:)
    integer(int64), intent(in) :: start(:), shape(:)
    integer, intent(in), optional :: dtype
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call add_located(self%id, name, locate(array, TW_COMPLEX128), start, shape, dtype, stat, errmsg)
  end subroutine add_block_wide_c64_2
  subroutine add_block_wide_c64_3(self, name, array, start, shape, dtype, stat, errmsg)
    class(tw_writer), intent(in) :: self
    character(*), intent(in) :: name
    complex(real64), intent(in), target :: array(:,:,:)
    integer(int64), intent(in) :: start(:), shape(:)
    integer, intent(in), optional :: dtype
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call add_located(self%id, name, locate(array, TW_COMPLEX128), start, shape, dtype, stat, errmsg)
  end subroutine add_block_wide_c64_3
  subroutine add_block_wide_c64_4(self, name, array, start, shape, dtype, stat, errmsg)
    class(tw_writer), intent(in) :: self
    character(*), intent(in) :: name
    complex(real64), intent(in), target :: array(:,:,:,:)
    integer(int64), intent(in) :: start(:), shape(:)
    integer, intent(in), optional :: dtype
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call add_located(self%id, name, locate(array, TW_COMPLEX128), start, shape, dtype, stat, errmsg)
  end subroutine add_block_wide_c64_4
  subroutine add_block_wide_c64_5(self, name, array, start, shape, dtype, stat, errmsg)
    class(tw_writer), intent(in) :: self
    character(*), intent(in) :: name
    complex(real64), intent(in), target :: array(:,:,:,:,:)
    integer(int64), intent(in) :: start(:), shape(:)
    integer, intent(in), optional :: dtype
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call add_located(self%id, name, locate(array, TW_COMPLEX128), start, shape, dtype, stat, errmsg)
  end subroutine add_block_wide_c64_5
  subroutine add_block_wide_c64_6(self, name, array, start, shape, dtype, stat, errmsg)
    class(tw_writer), intent(in) :: self
    character(*), intent(in) :: name
    complex(real64), intent(in), target :: array(:,:,:,:,:,:)
    integer(int64), intent(in) :: start(:), shape(:)
    integer, intent(in), optional :: dtype
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call add_located(self%id, name, locate(array, TW_COMPLEX128), start, shape, dtype, stat, errmsg)
  end subroutine add_block_wide_c64_6
  subroutine add_block_wide_c64_7(self, name, array, start, shape, dtype, stat, errmsg)
    class(tw_writer), intent(in) :: self
    character(*), intent(in) :: name
    complex(real64), intent(in), target :: array(:,:,:,:,:,:,:)
    integer(int64), intent(in) :: start(:), shape(:)
    integer, intent(in), optional :: dtype
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call add_located(self%id, name, locate(array, TW_COMPLEX128), start, shape, dtype, stat, errmsg)
  end subroutine add_block_wide_c64_7
#ifdef __flang__
  subroutine add_block_wide_r16_1(self, name, array, start, shape, dtype, stat, errmsg)
    class(tw_writer), intent(in) :: self
    character(*), intent(in) :: name
    real(HALF), intent(in), target :: array(:)
    integer(int64), intent(in) :: start(:), shape(:)
    integer, intent(in), optional :: dtype
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call add_located(self%id, name, locate(array, TW_FLOAT16), start, shape, dtype, stat, errmsg)
  end subroutine add_block_wide_r16_1
  subroutine add_block_wide_r16_2(self, name, array, start, shape, dtype, stat, errmsg)
    class(tw_writer), intent(in) :: self
    character(*), intent(in) :: name
    real(HALF), intent(in), target :: array(:,:)
    integer(int64), intent(in) :: start(:), shape(:)
    integer, intent(in), optional :: dtype
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call add_located(self%id, name, locate(array, TW_FLOAT16), start, shape, dtype, stat, errmsg)
  end subroutine add_block_wide_r16_2
  subroutine add_block_wide_r16_3(self, name, array, start, shape, dtype, stat, errmsg)
    class(tw_writer), intent(in) :: self
    character(*), intent(in) :: name
    real(HALF), intent(in), target :: array(:,:,:)
    integer(int64), intent(in) :: start(:), shape(:)
    integer, intent(in), optional :: dtype
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call add_located(self%id, name, locate(array, TW_FLOAT16), start, shape, dtype, stat, errmsg)
  end subroutine add_block_wide_r16_3
  subroutine add_block_wide_r16_4(self, name, array, start, shape, dtype, stat, errmsg)
    class(tw_writer), intent(in) :: self
    character(*), intent(in) :: name
    real(HALF), intent(in), target :: array(:,:,:,:)
    integer(int64), intent(in) :: start(:), shape(:)
    integer, intent(in), optional :: dtype
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call add_located(self%id, name, locate(array, TW_FLOAT16), start, shape, dtype, stat, errmsg)
  end subroutine add_block_wide_r16_4
  subroutine add_block_wide_r16_5(self, name, array, start, shape, dtype, stat, errmsg)
    class(tw_writer), intent(in) :: self
    character(*), intent(in) :: name
    real(HALF), intent(in), target :: array(:,:,:,:,:)
    integer(int64), intent(in) :: start(:), shape(:)
    integer, intent(in), optional :: dtype
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call add_located(self%id, name, locate(array, TW_FLOAT16), start, shape, dtype, stat, errmsg)
  end subroutine add_block_wide_r16_5
  subroutine add_block_wide_r16_6(self, name, array, start, shape, dtype, stat, errmsg)
    class(tw_writer), intent(in) :: self
    character(*), intent(in) :: name
    real(HALF), intent(in), target :: array(:,:,:,:,:,:)
    integer(int64), intent(in) :: start(:), shape(:)
    integer, intent(in), optional :: dtype
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call add_located(self%id, name, locate(array, TW_FLOAT16), start, shape, dtype, stat, errmsg)
  end subroutine add_block_wide_r16_6
  subroutine add_block_wide_r16_7(self, name, array, start, shape, dtype, stat, errmsg)
    class(tw_writer), intent(in) :: self
    character(*), intent(in) :: name
    real(HALF), intent(in), target :: array(:,:,:,:,:,:,:)
    integer(int64), intent(in) :: start(:), shape(:)
    integer, intent(in), optional :: dtype
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call add_located(self%id, name, locate(array, TW_FLOAT16), start, shape, dtype, stat, errmsg)
  end subroutine add_block_wide_r16_7
#endif
#ifdef __flang__
  subroutine add_block_wide_b16_1(self, name, array, start, shape, dtype, stat, errmsg)
    class(tw_writer), intent(in) :: self
    character(*), intent(in) :: name
    real(BRAIN), intent(in), target :: array(:)
    integer(int64), intent(in) :: start(:), shape(:)
    integer, intent(in), optional :: dtype
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call add_located(self%id, name, locate(array, TW_BFLOAT16), start, shape, dtype, stat, errmsg)
  end subroutine add_block_wide_b16_1
  subroutine add_block_wide_b16_2(self, name, array, start, shape, dtype, stat, errmsg)
    class(tw_writer), intent(in) :: self
    character(*), intent(in) :: name
    real(BRAIN), intent(in), target :: array(:,:)
    integer(int64), intent(in) :: start(:), shape(:)
    integer, intent(in), optional :: dtype
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call add_located(self%id, name, locate(array, TW_BFLOAT16), start, shape, dtype, stat, errmsg)
  end subroutine add_block_wide_b16_2
  subroutine add_block_wide_b16_3(self, name, array, start, shape, dtype, stat, errmsg)
    class(tw_writer), intent(in) :: self
    character(*), intent(in) :: name
    real(BRAIN), intent(in), target :: array(:,:,:)
    integer(int64), intent(in) :: start(:), shape(:)
    integer, intent(in), optional :: dtype
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call add_located(self%id, name, locate(array, TW_BFLOAT16), start, shape, dtype, stat, errmsg)
  end subroutine add_block_wide_b16_3
  subroutine add_block_wide_b16_4(self, name, array, start, shape, dtype, stat, errmsg)
    class(tw_writer), intent(in) :: self
    character(*), intent(in) :: name
    real(BRAIN), intent(in), target :: array(:,:,:,:)
    integer(int64), intent(in) :: start(:), shape(:)
    integer, intent(in), optional :: dtype
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call add_located(self%id, name, locate(array, TW_BFLOAT16), start, shape, dtype, stat, errmsg)
  end subroutine add_block_wide_b16_4
  subroutine add_block_wide_b16_5(self, name, array, start, shape, dtype, stat, errmsg)
    class(tw_writer), intent(in) :: self
    character(*), intent(in) :: name
    real(BRAIN), intent(in), target :: array(:,:,:,:,:)
    integer(int64), intent(in) :: start(:), shape(:)
    integer, intent(in), optional :: dtype
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call add_located(self%id, name, locate(array, TW_BFLOAT16), start, shape, dtype, stat, errmsg)
  end subroutine add_block_wide_b16_5
  subroutine add_block_wide_b16_6(self, name, array, start, shape, dtype, stat, errmsg)
    class(tw_writer), intent(in) :: self
    character(*), intent(in) :: name
    real(BRAIN), intent(in), target :: array(:,:,:,:,:,:)
    integer(int64), intent(in) :: start(:), shape(:)
    integer, intent(in), optional :: dtype
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call add_located(self%id, name, locate(array, TW_BFLOAT16), start, shape, dtype, stat, errmsg)
  end subroutine add_block_wide_b16_6
  subroutine add_block_wide_b16_7(self, name, array, start, shape, dtype, stat, errmsg)
    class(tw_writer), intent(in) :: self
    character(*), intent(in) :: name
    real(BRAIN), intent(in), target :: array(:,:,:,:,:,:,:)
    integer(int64), intent(in) :: start(:), shape(:)
    integer, intent(in), optional :: dtype
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call add_located(self%id, name, locate(array, TW_BFLOAT16), start, shape, dtype, stat, errmsg)
  end subroutine add_block_wide_b16_7
#endif
  subroutine add_block_wide_l_1(self, name, array, start, shape, dtype, stat, errmsg)
    class(tw_writer), intent(in) :: self
    character(*), intent(in) :: name
    logical, intent(in), target :: array(:)
    integer(int64), intent(in) :: start(:), shape(:)
    integer, intent(in), optional :: dtype
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int8), allocatable, target :: bytes(:)
    allocate (bytes(size(array, 1, int64)))
    bytes = merge(1_int8, 0_int8, array)
    call add_located(self%id, name, locate(bytes, TW_BOOL), start, shape, dtype, stat, errmsg)
  end subroutine add_block_wide_l_1
  subroutine add_block_wide_l_2(self, name, array, start, shape, dtype, stat, errmsg)
    class(tw_writer), intent(in) :: self
    character(*), intent(in) :: name
    logical, intent(in), target :: array(:,:)
    integer(int64), intent(in) :: start(:), shape(:)
    integer, intent(in), optional :: dtype
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int8), allocatable, target :: bytes(:,:)
    allocate (bytes(size(array, 1, int64), size(array, 2, int64)))
    bytes = merge(1_int8, 0_int8, array)
    call add_located(self%id, name, locate(bytes, TW_BOOL), start, shape, dtype, stat, errmsg)
  end subroutine add_block_wide_l_2
  subroutine add_block_wide_l_3(self, name, array, start, shape, dtype, stat, errmsg)
    class(tw_writer), intent(in) :: self
    character(*), intent(in) :: name
    logical, intent(in), target :: array(:,:,:)
    integer(int64), intent(in) :: start(:), shape(:)
    integer, intent(in), optional :: dtype
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int8), allocatable, target :: bytes(:,:,:)
    allocate (bytes(size(array, 1, int64), size(array, 2, int64), size(array, 3, int64)))
    bytes = merge(1_int8, 0_int8, array)
    call add_located(self%id, name, locate(bytes, TW_BOOL), start, shape, dtype, stat, errmsg)
  end subroutine add_block_wide_l_3
  subroutine add_block_wide_l_4(self, name, array, start, shape, dtype, stat, errmsg)
    class(tw_writer), intent(in) :: self
    character(*), intent(in) :: name
    logical, intent(in), target :: array(:,:,:,:)
    integer(int64), intent(in) :: start(:), shape(:)
    integer, intent(in), optional :: dtype
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int8), allocatable, target :: bytes(:,:,:,:)
    allocate (bytes(size(array, 1, int64), size(array, 2, int64), size(array, 3, int64), size(array, 4, int64)))
    bytes = merge(1_int8, 0_int8, array)
    call add_located(self%id, name, locate(bytes, TW_BOOL), start, shape, dtype, stat, errmsg)
  end subroutine add_block_wide_l_4
  subroutine add_block_wide_l_5(self, name, array, start, shape, dtype, stat, errmsg)
    class(tw_writer), intent(in) :: self
    character(*), intent(in) :: name
    logical, intent(in), target :: array(:,:,:,:,:)
    integer(int64), intent(in) :: start(:), shape(:)
    integer, intent(in), optional :: dtype
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int8), allocatable, target :: bytes(:,:,:,:,:)
    allocate (bytes(size(array, 1, int64), size(array, 2, int64), size(array, 3, int64), size(array, 4, int64),&
        & size(array, 5, int64)))
    bytes = merge(1_int8, 0_int8, array)
    call add_located(self%id, name, locate(bytes, TW_BOOL), start, shape, dtype, stat, errmsg)
  end subroutine add_block_wide_l_5
  subroutine add_block_wide_l_6(self, name, array, start, shape, dtype, stat, errmsg)
    class(tw_writer), intent(in) :: self
    character(*), intent(in) :: name
    logical, intent(in), target :: array(:,:,:,:,:,:)
    integer(int64), intent(in) :: start(:), shape(:)
    integer, intent(in), optional :: dtype
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int8), allocatable, target :: bytes(:,:,:,:,:,:)
    allocate (bytes(size(array, 1, int64), size(array, 2, int64), size(array, 3, int64), size(array, 4, int64),&
        & size(array, 5, int64), size(array, 6, int64)))
    bytes = merge(1_int8, 0_int8, array)
    call add_located(self%id, name, locate(bytes, TW_BOOL), start, shape, dtype, stat, errmsg)
  end subroutine add_block_wide_l_6
  subroutine add_block_wide_l_7(self, name, array, start, shape, dtype, stat, errmsg)
    class(tw_writer), intent(in) :: self
    character(*), intent(in) :: name
    logical, intent(in), target :: array(:,:,:,:,:,:,:)
    integer(int64), intent(in) :: start(:), shape(:)
    integer, intent(in), optional :: dtype
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int8), allocatable, target :: bytes(:,:,:,:,:,:,:)
    allocate (bytes(size(array, 1, int64), size(array, 2, int64), size(array, 3, int64), size(array, 4, int64),&
        & size(array, 5, int64), size(array, 6, int64), size(array, 7, int64)))
    bytes = merge(1_int8, 0_int8, array)
    call add_located(self%id, name, locate(bytes, TW_BOOL), start, shape, dtype, stat, errmsg)
  end subroutine add_block_wide_l_7
  subroutine add_block_wide_lc_1(self, name, array, start, shape, dtype, stat, errmsg)
    class(tw_writer), intent(in) :: self
    character(*), intent(in) :: name
    logical(c_bool), intent(in), target :: array(:)
    integer(int64), intent(in) :: start(:), shape(:)
    integer, intent(in), optional :: dtype
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int8), allocatable, target :: bytes(:)
    allocate (bytes(size(array, 1, int64)))
    bytes = merge(1_int8, 0_int8, array)
    call add_located(self%id, name, locate(bytes, TW_BOOL), start, shape, dtype, stat, errmsg)
  end subroutine add_block_wide_lc_1
  subroutine add_block_wide_lc_2(self, name, array, start, shape, dtype, stat, errmsg)
    class(tw_writer), intent(in) :: self
    character(*), intent(in) :: name
    logical(c_bool), intent(in), target :: array(:,:)
    integer(int64), intent(in) :: start(:), shape(:)
    integer, intent(in), optional :: dtype
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int8), allocatable, target :: bytes(:,:)
    allocate (bytes(size(array, 1, int64), size(array, 2, int64)))
    bytes = merge(1_int8, 0_int8, array)
    call add_located(self%id, name, locate(bytes, TW_BOOL), start, shape, dtype, stat, errmsg)
  end subroutine add_block_wide_lc_2
  subroutine add_block_wide_lc_3(self, name, array, start, shape, dtype, stat, errmsg)
    class(tw_writer), intent(in) :: self
    character(*), intent(in) :: name
    logical(c_bool), intent(in), target :: array(:,:,:)
    integer(int64), intent(in) :: start(:), shape(:)
    integer, intent(in), optional :: dtype
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int8), allocatable, target :: bytes(:,:,:)
    allocate (bytes(size(array, 1, int64), size(array, 2, int64), size(array, 3, int64)))
    bytes = merge(1_int8, 0_int8, array)
    call add_located(self%id, name, locate(bytes, TW_BOOL), start, shape, dtype, stat, errmsg)
  end subroutine add_block_wide_lc_3
  subroutine add_block_wide_lc_4(self, name, array, start, shape, dtype, stat, errmsg)
    class(tw_writer), intent(in) :: self
    character(*), intent(in) :: name
    logical(c_bool), intent(in), target :: array(:,:,:,:)
    integer(int64), intent(in) :: start(:), shape(:)
    integer, intent(in), optional :: dtype
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int8), allocatable, target :: bytes(:,:,:,:)
    allocate (bytes(size(array, 1, int64), size(array, 2, int64), size(array, 3, int64), size(array, 4, int64)))
    bytes = merge(1_int8, 0_int8, array)
    call add_located(self%id, name, locate(bytes, TW_BOOL), start, shape, dtype, stat, errmsg)
  end subroutine add_block_wide_lc_4
  subroutine add_block_wide_lc_5(self, name, array, start, shape, dtype, stat, errmsg)
    class(tw_writer), intent(in) :: self
    character(*), intent(in) :: name
    logical(c_bool), intent(in), target :: array(:,:,:,:,:)
    integer(int64), intent(in) :: start(:), shape(:)
    integer, intent(in), optional :: dtype
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int8), allocatable, target :: bytes(:,:,:,:,:)
    allocate (bytes(size(array, 1, int64), size(array, 2, int64), size(array, 3, int64), size(array, 4, int64),&
        & size(array, 5, int64)))
    bytes = merge(1_int8, 0_int8, array)
    call add_located(self%id, name, locate(bytes, TW_BOOL), start, shape, dtype, stat, errmsg)
  end subroutine add_block_wide_lc_5
  subroutine add_block_wide_lc_6(self, name, array, start, shape, dtype, stat, errmsg)
    class(tw_writer), intent(in) :: self
    character(*), intent(in) :: name
    logical(c_bool), intent(in), target :: array(:,:,:,:,:,:)
    integer(int64), intent(in) :: start(:), shape(:)
    integer, intent(in), optional :: dtype
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int8), allocatable, target :: bytes(:,:,:,:,:,:)
    allocate (bytes(size(array, 1, int64), size(array, 2, int64), size(array, 3, int64), size(array, 4, int64),&
        & size(array, 5, int64), size(array, 6, int64)))
    bytes = merge(1_int8, 0_int8, array)
    call add_located(self%id, name, locate(bytes, TW_BOOL), start, shape, dtype, stat, errmsg)
  end subroutine add_block_wide_lc_6
  subroutine add_block_wide_lc_7(self, name, array, start, shape, dtype, stat, errmsg)
    class(tw_writer), intent(in) :: self
    character(*), intent(in) :: name
    logical(c_bool), intent(in), target :: array(:,:,:,:,:,:,:)
    integer(int64), intent(in) :: start(:), shape(:)
    integer, intent(in), optional :: dtype
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int8), allocatable, target :: bytes(:,:,:,:,:,:,:)
    allocate (bytes(size(array, 1, int64), size(array, 2, int64), size(array, 3, int64), size(array, 4, int64),&
        & size(array, 5, int64), size(array, 6, int64), size(array, 7, int64)))
    bytes = merge(1_int8, 0_int8, array)
    call add_located(self%id, name, locate(bytes, TW_BOOL), start, shape, dtype, stat, errmsg)
  end subroutine add_block_wide_lc_7
  subroutine reserve_tensor_i8_0(self, name, array, shape, start, global_shape, stat, errmsg)
    class(tw_writer), intent(in) :: self
    character(*), intent(in) :: name
    integer(int8), pointer, intent(inout) :: array
    integer(int32), intent(in), optional :: shape(:)
    integer(int32), intent(in), optional :: start(:), global_shape(:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(0)
    type(c_ptr) :: data
    if (.not. reserve(self%id, name, TW_INT8, extents, data, shape, start, global_shape, stat, errmsg)) return
    call c_f_pointer(data, array)
  end subroutine reserve_tensor_i8_0
  subroutine reserve_tensor_i8_1(self, name, array, shape, start, global_shape, stat, errmsg)
    class(tw_writer), intent(in) :: self
    character(*), intent(in) :: name
    integer(int8), pointer, intent(inout) :: array(:)
    integer(int32), intent(in), optional :: shape(:)
    integer(int32), intent(in), optional :: start(:), global_shape(:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(1)
    type(c_ptr) :: data
    if (.not. reserve(self%id, name, TW_INT8, extents, data, shape, start, global_shape, stat, errmsg)) return
    call c_f_pointer(data, array, extents)
  end subroutine reserve_tensor_i8_1
  subroutine reserve_tensor_i8_2(self, name, array, shape, start, global_shape, stat, errmsg)
    class(tw_writer), intent(in) :: self
    character(*), intent(in) :: name
    integer(int8), pointer, intent(inout) :: array(:,:)
    integer(int32), intent(in), optional :: shape(:)
    integer(int32), intent(in), optional :: start(:), global_shape(:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(2)
    type(c_ptr) :: data
    if (.not. reserve(self%id, name, TW_INT8, extents, data, shape, start, global_shape, stat, errmsg)) return
    call c_f_pointer(data, array, extents)
  end subroutine reserve_tensor_i8_2
  subroutine reserve_tensor_i8_3(self, name, array, shape, start, global_shape, stat, errmsg)
    class(tw_writer), intent(in) :: self
    character(*), intent(in) :: name
    integer(int8), pointer, intent(inout) :: array(:,:,:)
    integer(int32), intent(in), optional :: shape(:)
    integer(int32), intent(in), optional :: start(:), global_shape(:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(3)
    type(c_ptr) :: data
    if (.not. reserve(self%id, name, TW_INT8, extents, data, shape, start, global_shape, stat, errmsg)) return
    call c_f_pointer(data, array, extents)
  end subroutine reserve_tensor_i8_3
  subroutine reserve_tensor_i8_4(self, name, array, shape, start, global_shape, stat, errmsg)
    class(tw_writer), intent(in) :: self
    character(*), intent(in) :: name
    integer(int8), pointer, intent(inout) :: array(:,:,:,:)
    integer(int32), intent(in), optional :: shape(:)
    integer(int32), intent(in), optional :: start(:), global_shape(:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(4)
    type(c_ptr) :: data
    if (.not. reserve(self%id, name, TW_INT8, extents, data, shape, start, global_shape, stat, errmsg)) return
    call c_f_pointer(data, array, extents)
  end subroutine reserve_tensor_i8_4
  subroutine reserve_tensor_i8_5(self, name, array, shape, start, global_shape, stat, errmsg)
    class(tw_writer), intent(in) :: self
    character(*), intent(in) :: name
    integer(int8), pointer, intent(inout) :: array(:,:,:,:,:)
    integer(int32), intent(in), optional :: shape(:)
    integer(int32), intent(in), optional :: start(:), global_shape(:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(5)
    type(c_ptr) :: data
    if (.not. reserve(self%id, name, TW_INT8, extents, data, shape, start, global_shape, stat, errmsg)) return
    call c_f_pointer(data, array, extents)
  end subroutine reserve_tensor_i8_5
  subroutine reserve_tensor_i8_6(self, name, array, shape, start, global_shape, stat, errmsg)
    class(tw_writer), intent(in) :: self
    character(*), intent(in) :: name
    integer(int8), pointer, intent(inout) :: array(:,:,:,:,:,:)
    integer(int32), intent(in), optional :: shape(:)
    integer(int32), intent(in), optional :: start(:), global_shape(:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(6)
    type(c_ptr) :: data
    if (.not. reserve(self%id, name, TW_INT8, extents, data, shape, start, global_shape, stat, errmsg)) return
    call c_f_pointer(data, array, extents)
  end subroutine reserve_tensor_i8_6
  subroutine reserve_tensor_i8_7(self, name, array, shape, start, global_shape, stat, errmsg)
    class(tw_writer), intent(in) :: self
    character(*), intent(in) :: name
    integer(int8), pointer, intent(inout) :: array(:,:,:,:,:,:,:)
    integer(int32), intent(in), optional :: shape(:)
    integer(int32), intent(in), optional :: start(:), global_shape(:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(7)
    type(c_ptr) :: data
    if (.not. reserve(self%id, name, TW_INT8, extents, data, shape, start, global_shape, stat, errmsg)) return
    call c_f_pointer(data, array, extents)
  end subroutine reserve_tensor_i8_7
  subroutine reserve_tensor_i16_0(self, name, array, shape, start, global_shape, stat, errmsg)
    class(tw_writer), intent(in) :: self
    character(*), intent(in) :: name
    integer(int16), pointer, intent(inout) :: array
    integer(int32), intent(in), optional :: shape(:)
    integer(int32), intent(in), optional :: start(:), global_shape(:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(0)
    type(c_ptr) :: data
    if (.not. reserve(self%id, name, TW_INT16, extents, data, shape, start, global_shape, stat, errmsg)) return
    call c_f_pointer(data, array)
  end subroutine reserve_tensor_i16_0
  subroutine reserve_tensor_i16_1(self, name, array, shape, start, global_shape, stat, errmsg)
    class(tw_writer), intent(in) :: self
    character(*), intent(in) :: name
    integer(int16), pointer, intent(inout) :: array(:)
    integer(int32), intent(in), optional :: shape(:)
    integer(int32), intent(in), optional :: start(:), global_shape(:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(1)
    type(c_ptr) :: data
    if (.not. reserve(self%id, name, TW_INT16, extents, data, shape, start, global_shape, stat, errmsg)) return
    call c_f_pointer(data, array, extents)
  end subroutine reserve_tensor_i16_1
  subroutine reserve_tensor_i16_2(self, name, array, shape, start, global_shape, stat, errmsg)
    class(tw_writer), intent(in) :: self
    character(*), intent(in) :: name
    integer(int16), pointer, intent(inout) :: array(:,:)
    integer(int32), intent(in), optional :: shape(:)
    integer(int32), intent(in), optional :: start(:), global_shape(:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(2)
    type(c_ptr) :: data
    if (.not. reserve(self%id, name, TW_INT16, extents, data, shape, start, global_shape, stat, errmsg)) return
    call c_f_pointer(data, array, extents)
  end subroutine reserve_tensor_i16_2
  subroutine reserve_tensor_i16_3(self, name, array, shape, start, global_shape, stat, errmsg)
    class(tw_writer), intent(in) :: self
    character(*), intent(in) :: name
    integer(int16), pointer, intent(inout) :: array(:,:,:)
    integer(int32), intent(in), optional :: shape(:)
    integer(int32), intent(in), optional :: start(:), global_shape(:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(3)
    type(c_ptr) :: data
    if (.not. reserve(self%id, name, TW_INT16, extents, data, shape, start, global_shape, stat, errmsg)) return
    call c_f_pointer(data, array, extents)
  end subroutine reserve_tensor_i16_3
  subroutine reserve_tensor_i16_4(self, name, array, shape, start, global_shape, stat, errmsg)
    class(tw_writer), intent(in) :: self
    character(*), intent(in) :: name
    integer(int16), pointer, intent(inout) :: array(:,:,:,:)
    integer(int32), intent(in), optional :: shape(:)
    integer(int32), intent(in), optional :: start(:), global_shape(:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(4)
    type(c_ptr) :: data
    if (.not. reserve(self%id, name, TW_INT16, extents, data, shape, start, global_shape, stat, errmsg)) return
    call c_f_pointer(data, array, extents)
  end subroutine reserve_tensor_i16_4
  subroutine reserve_tensor_i16_5(self, name, array, shape, start, global_shape, stat, errmsg)
    class(tw_writer), intent(in) :: self
    character(*), intent(in) :: name
    integer(int16), pointer, intent(inout) :: array(:,:,:,:,:)
    integer(int32), intent(in), optional :: shape(:)
    integer(int32), intent(in), optional :: start(:), global_shape(:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(5)
    type(c_ptr) :: data
    if (.not. reserve(self%id, name, TW_INT16, extents, data, shape, start, global_shape, stat, errmsg)) return
    call c_f_pointer(data, array, extents)
  end subroutine reserve_tensor_i16_5
  subroutine reserve_tensor_i16_6(self, name, array, shape, start, global_shape, stat, errmsg)
    class(tw_writer), intent(in) :: self
    character(*), intent(in) :: name
    integer(int16), pointer, intent(inout) :: array(:,:,:,:,:,:)
    integer(int32), intent(in), optional :: shape(:)
    integer(int32), intent(in), optional :: start(:), global_shape(:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(6)
    type(c_ptr) :: data
    if (.not. reserve(self%id, name, TW_INT16, extents, data, shape, start, global_shape, stat, errmsg)) return
    call c_f_pointer(data, array, extents)
  end subroutine reserve_tensor_i16_6
  subroutine reserve_tensor_i16_7(self, name, array, shape, start, global_shape, stat, errmsg)
    class(tw_writer), intent(in) :: self
    character(*), intent(in) :: name
    integer(int16), pointer, intent(inout) :: array(:,:,:,:,:,:,:)
    integer(int32), intent(in), optional :: shape(:)
    integer(int32), intent(in), optional :: start(:), global_shape(:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(7)
    type(c_ptr) :: data
    if (.not. reserve(self%id, name, TW_INT16, extents, data, shape, start, global_shape, stat, errmsg)) return
    call c_f_pointer(data, array, extents)
  end subroutine reserve_tensor_i16_7
  subroutine reserve_tensor_i32_0(self, name, array, shape, start, global_shape, stat, errmsg)
    class(tw_writer), intent(in) :: self
    character(*), intent(in) :: name
    integer(int32), pointer, intent(inout) :: array
    integer(int32), intent(in), optional :: shape(:)
    integer(int32), intent(in), optional :: start(:), global_shape(:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(0)
    type(c_ptr) :: data
    if (.not. reserve(self%id, name, TW_INT32, extents, data, shape, start, global_shape, stat, errmsg)) return
    call c_f_pointer(data, array)
  end subroutine reserve_tensor_i32_0
  subroutine reserve_tensor_i32_1(self, name, array, shape, start, global_shape, stat, errmsg)
    class(tw_writer), intent(in) :: self
    character(*), intent(in) :: name
    integer(int32), pointer, intent(inout) :: array(:)
    integer(int32), intent(in), optional :: shape(:)
    integer(int32), intent(in), optional :: start(:), global_shape(:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(1)
    type(c_ptr) :: data
    if (.not. reserve(self%id, name, TW_INT32, extents, data, shape, start, global_shape, stat, errmsg)) return
    call c_f_pointer(data, array, extents)
  end subroutine reserve_tensor_i32_1
  subroutine reserve_tensor_i32_2(self, name, array, shape, start, global_shape, stat, errmsg)
    class(tw_writer), intent(in) :: self
    character(*), intent(in) :: name
    integer(int32), pointer, intent(inout) :: array(:,:)
    integer(int32), intent(in), optional :: shape(:)
    integer(int32), intent(in), optional :: start(:), global_shape(:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(2)
    type(c_ptr) :: data
    if (.not. reserve(self%id, name, TW_INT32, extents, data, shape, start, global_shape, stat, errmsg)) return
    call c_f_pointer(data, array, extents)
  end subroutine reserve_tensor_i32_2
  subroutine reserve_tensor_i32_3(self, name, array, shape, start, global_shape, stat, errmsg)
    class(tw_writer), intent(in) :: self
    character(*), intent(in) :: name
    integer(int32), pointer, intent(inout) :: array(:,:,:)
    integer(int32), intent(in), optional :: shape(:)
    integer(int32), intent(in), optional :: start(:), global_shape(:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(3)
    type(c_ptr) :: data
    if (.not. reserve(self%id, name, TW_INT32, extents, data, shape, start, global_shape, stat, errmsg)) return
    call c_f_pointer(data, array, extents)
  end subroutine reserve_tensor_i32_3
  subroutine reserve_tensor_i32_4(self, name, array, shape, start, global_shape, stat, errmsg)
    class(tw_writer), intent(in) :: self
    character(*), intent(in) :: name
    integer(int32), pointer, intent(inout) :: array(:,:,:,:)
    integer(int32), intent(in), optional :: shape(:)
    integer(int32), intent(in), optional :: start(:), global_shape(:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(4)
    type(c_ptr) :: data
    if (.not. reserve(self%id, name, TW_INT32, extents, data, shape, start, global_shape, stat, errmsg)) return
    call c_f_pointer(data, array, extents)
  end subroutine reserve_tensor_i32_4
  subroutine reserve_tensor_i32_5(self, name, array, shape, start, global_shape, stat, errmsg)
    class(tw_writer), intent(in) :: self
    character(*), intent(in) :: name
    integer(int32), pointer, intent(inout) :: array(:,:,:,:,:)
    integer(int32), intent(in), optional :: shape(:)
    integer(int32), intent(in), optional :: start(:), global_shape(:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(5)
    type(c_ptr) :: data
    if (.not. reserve(self%id, name, TW_INT32, extents, data, shape, start, global_shape, stat, errmsg)) return
    call c_f_pointer(data, array, extents)
  end subroutine reserve_tensor_i32_5
  subroutine reserve_tensor_i32_6(self, name, array, shape, start, global_shape, stat, errmsg)
    class(tw_writer), intent(in) :: self
    character(*), intent(in) :: name
    integer(int32), pointer, intent(inout) :: array(:,:,:,:,:,:)
    integer(int32), intent(in), optional :: shape(:)
    integer(int32), intent(in), optional :: start(:), global_shape(:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(6)
    type(c_ptr) :: data
    if (.not. reserve(self%id, name, TW_INT32, extents, data, shape, start, global_shape, stat, errmsg)) return
    call c_f_pointer(data, array, extents)
  end subroutine reserve_tensor_i32_6
  subroutine reserve_tensor_i32_7(self, name, array, shape, start, global_shape, stat, errmsg)
    class(tw_writer), intent(in) :: self
    character(*), intent(in) :: name
    integer(int32), pointer, intent(inout) :: array(:,:,:,:,:,:,:)
    integer(int32), intent(in), optional :: shape(:)
    integer(int32), intent(in), optional :: start(:), global_shape(:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(7)
    type(c_ptr) :: data
    if (.not. reserve(self%id, name, TW_INT32, extents, data, shape, start, global_shape, stat, errmsg)) return
    call c_f_pointer(data, array, extents)
  end subroutine reserve_tensor_i32_7
  subroutine reserve_tensor_i64_0(self, name, array, shape, start, global_shape, stat, errmsg)
    class(tw_writer), intent(in) :: self
    character(*), intent(in) :: name
    integer(int64), pointer, intent(inout) :: array
    integer(int32), intent(in), optional :: shape(:)
    integer(int32), intent(in), optional :: start(:), global_shape(:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(0)
    type(c_ptr) :: data
    if (.not. reserve(self%id, name, TW_INT64, extents, data, shape, start, global_shape, stat, errmsg)) return
    call c_f_pointer(data, array)
  end subroutine reserve_tensor_i64_0
  subroutine reserve_tensor_i64_1(self, name, array, shape, start, global_shape, stat, errmsg)
    class(tw_writer), intent(in) :: self
    character(*), intent(in) :: name
    integer(int64), pointer, intent(inout) :: array(:)
    integer(int32), intent(in), optional :: shape(:)
    integer(int32), intent(in), optional :: start(:), global_shape(:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(1)
    type(c_ptr) :: data
    if (.not. reserve(self%id, name, TW_INT64, extents, data, shape, start, global_shape, stat, errmsg)) return
    call c_f_pointer(data, array, extents)
  end subroutine reserve_tensor_i64_1
  subroutine reserve_tensor_i64_2(self, name, array, shape, start, global_shape, stat, errmsg)
    class(tw_writer), intent(in) :: self
    character(*), intent(in) :: name
    integer(int64), pointer, intent(inout) :: array(:,:)
    integer(int32), intent(in), optional :: shape(:)
    integer(int32), intent(in), optional :: start(:), global_shape(:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(2)
    type(c_ptr) :: data
    if (.not. reserve(self%id, name, TW_INT64, extents, data, shape, start, global_shape, stat, errmsg)) return
    call c_f_pointer(data, array, extents)
  end subroutine reserve_tensor_i64_2
  subroutine reserve_tensor_i64_3(self, name, array, shape, start, global_shape, stat, errmsg)
    class(tw_writer), intent(in) :: self
    character(*), intent(in) :: name
    integer(int64), pointer, intent(inout) :: array(:,:,:)
    integer(int32), intent(in), optional :: shape(:)
    integer(int32), intent(in), optional :: start(:), global_shape(:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(3)
    type(c_ptr) :: data
    if (.not. reserve(self%id, name, TW_INT64, extents, data, shape, start, global_shape, stat, errmsg)) return
    call c_f_pointer(data, array, extents)
  end subroutine reserve_tensor_i64_3
  subroutine reserve_tensor_i64_4(self, name, array, shape, start, global_shape, stat, errmsg)
    class(tw_writer), intent(in) :: self
    character(*), intent(in) :: name
    integer(int64), pointer, intent(inout) :: array(:,:,:,:)
    integer(int32), intent(in), optional :: shape(:)
    integer(int32), intent(in), optional :: start(:), global_shape(:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(4)
    type(c_ptr) :: data
    if (.not. reserve(self%id, name, TW_INT64, extents, data, shape, start, global_shape, stat, errmsg)) return
    call c_f_pointer(data, array, extents)
  end subroutine reserve_tensor_i64_4
  subroutine reserve_tensor_i64_5(self, name, array, shape, start, global_shape, stat, errmsg)
    class(tw_writer), intent(in) :: self
    character(*), intent(in) :: name
    integer(int64), pointer, intent(inout) :: array(:,:,:,:,:)
    integer(int32), intent(in), optional :: shape(:)
    integer(int32), intent(in), optional :: start(:), global_shape(:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(5)
    type(c_ptr) :: data
    if (.not. reserve(self%id, name, TW_INT64, extents, data, shape, start, global_shape, stat, errmsg)) return
    call c_f_pointer(data, array, extents)
  end subroutine reserve_tensor_i64_5
  subroutine reserve_tensor_i64_6(self, name, array, shape, start, global_shape, stat, errmsg)
    class(tw_writer), intent(in) :: self
    character(*), intent(in) :: name
    integer(int64), pointer, intent(inout) :: array(:,:,:,:,:,:)
    integer(int32), intent(in), optional :: shape(:)
    integer(int32), intent(in), optional :: start(:), global_shape(:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(6)
    type(c_ptr) :: data
    if (.not. reserve(self%id, name, TW_INT64, extents, data, shape, start, global_shape, stat, errmsg)) return
    call c_f_pointer(data, array, extents)
  end subroutine reserve_tensor_i64_6
  subroutine reserve_tensor_i64_7(self, name, array, shape, start, global_shape, stat, errmsg)
    class(tw_writer), intent(in) :: self
    character(*), intent(in) :: name
    integer(int64), pointer, intent(inout) :: array(:,:,:,:,:,:,:)
    integer(int32), intent(in), optional :: shape(:)
    integer(int32), intent(in), optional :: start(:), global_shape(:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(7)
    type(c_ptr) :: data
    if (.not. reserve(self%id, name, TW_INT64, extents, data, shape, start, global_shape, stat, errmsg)) return
    call c_f_pointer(data, array, extents)
  end subroutine reserve_tensor_i64_7
  subroutine reserve_tensor_r32_0(self, name, array, shape, start, global_shape, stat, errmsg)
    class(tw_writer), intent(in) :: self
    character(*), intent(in) :: name
    real(real32), pointer, intent(inout) :: array
    integer(int32), intent(in), optional :: shape(:)
    integer(int32), intent(in), optional :: start(:), global_shape(:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(0)
    type(c_ptr) :: data
    if (.not. reserve(self%id, name, TW_FLOAT32, extents, data, shape, start, global_shape, stat, errmsg)) return
    call c_f_pointer(data, array)
  end subroutine reserve_tensor_r32_0
  subroutine reserve_tensor_r32_1(self, name, array, shape, start, global_shape, stat, errmsg)
    class(tw_writer), intent(in) :: self
    character(*), intent(in) :: name
    real(real32), pointer, intent(inout) :: array(:)
    integer(int32), intent(in), optional :: shape(:)
    integer(int32), intent(in), optional :: start(:), global_shape(:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(1)
    type(c_ptr) :: data
    if (.not. reserve(self%id, name, TW_FLOAT32, extents, data, shape, start, global_shape, stat, errmsg)) return
    call c_f_pointer(data, array, extents)
  end subroutine reserve_tensor_r32_1
  subroutine reserve_tensor_r32_2(self, name, array, shape, start, global_shape, stat, errmsg)
    class(tw_writer), intent(in) :: self
    character(*), intent(in) :: name
    real(real32), pointer, intent(inout) :: array(:,:)
    integer(int32), intent(in), optional :: shape(:)
    integer(int32), intent(in), optional :: start(:), global_shape(:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(2)
    type(c_ptr) :: data
    if (.not. reserve(self%id, name, TW_FLOAT32, extents, data, shape, start, global_shape, stat, errmsg)) return
    call c_f_pointer(data, array, extents)
  end subroutine reserve_tensor_r32_2
  subroutine reserve_tensor_r32_3(self, name, array, shape, start, global_shape, stat, errmsg)
    class(tw_writer), intent(in) :: self
    character(*), intent(in) :: name
    real(real32), pointer, intent(inout) :: array(:,:,:)
    integer(int32), intent(in), optional :: shape(:)
    integer(int32), intent(in), optional :: start(:), global_shape(:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(3)
    type(c_ptr) :: data
    if (.not. reserve(self%id, name, TW_FLOAT32, extents, data, shape, start, global_shape, stat, errmsg)) return
    call c_f_pointer(data, array, extents)
  end subroutine reserve_tensor_r32_3
  subroutine reserve_tensor_r32_4(self, name, array, shape, start, global_shape, stat, errmsg)
    class(tw_writer), intent(in) :: self
    character(*), intent(in) :: name
    real(real32), pointer, intent(inout) :: array(:,:,:,:)
    integer(int32), intent(in), optional :: shape(:)
    integer(int32), intent(in), optional :: start(:), global_shape(:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(4)
    type(c_ptr) :: data
    if (.not. reserve(self%id, name, TW_FLOAT32, extents, data, shape, start, global_shape, stat, errmsg)) return
    call c_f_pointer(data, array, extents)
  end subroutine reserve_tensor_r32_4
  subroutine reserve_tensor_r32_5(self, name, array, shape, start, global_shape, stat, errmsg)
    class(tw_writer), intent(in) :: self
    character(*), intent(in) :: name
    real(real32), pointer, intent(inout) :: array(:,:,:,:,:)
    integer(int32), intent(in), optional :: shape(:)
    integer(int32), intent(in), optional :: start(:), global_shape(:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(5)
    type(c_ptr) :: data
    if (.not. reserve(self%id, name, TW_FLOAT32, extents, data, shape, start, global_shape, stat, errmsg)) return
    call c_f_pointer(data, array, extents)
  end subroutine reserve_tensor_r32_5
  subroutine reserve_tensor_r32_6(self, name, array, shape, start, global_shape, stat, errmsg)
    class(tw_writer), intent(in) :: self
    character(*), intent(in) :: name
    real(real32), pointer, intent(inout) :: array(:,:,:,:,:,:)
    integer(int32), intent(in), optional :: shape(:)
    integer(int32), intent(in), optional :: start(:), global_shape(:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(6)
    type(c_ptr) :: data
    if (.not. reserve(self%id, name, TW_FLOAT32, extents, data, shape, start, global_shape, stat, errmsg)) return
    call c_f_pointer(data, array, extents)
  end subroutine reserve_tensor_r32_6
  subroutine reserve_tensor_r32_7(self, name, array, shape, start, global_shape, stat, errmsg)
    class(tw_writer), intent(in) :: self
    character(*), intent(in) :: name
    real(real32), pointer, intent(inout) :: array(:,:,:,:,:,:,:)
    integer(int32), intent(in), optional :: shape(:)
    integer(int32), intent(in), optional :: start(:), global_shape(:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(7)
    type(c_ptr) :: data
    if (.not. reserve(self%id, name, TW_FLOAT32, extents, data, shape, start, global_shape, stat, errmsg)) return
    call c_f_pointer(data, array, extents)
  end subroutine reserve_tensor_r32_7
  subroutine reserve_tensor_r64_0(self, name, array, shape, start, global_shape, stat, errmsg)
    class(tw_writer), intent(in) :: self
    character(*), intent(in) :: name
    real(real64), pointer, intent(inout) :: array
    integer(int32), intent(in), optional :: shape(:)
    integer(int32), intent(in), optional :: start(:), global_shape(:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(0)
    type(c_ptr) :: data
    if (.not. reserve(self%id, name, TW_FLOAT64, extents, data, shape, start, global_shape, stat, errmsg)) return
    call c_f_pointer(data, array)
  end subroutine reserve_tensor_r64_0
  subroutine reserve_tensor_r64_1(self, name, array, shape, start, global_shape, stat, errmsg)
    class(tw_writer), intent(in) :: self
    character(*), intent(in) :: name
    real(real64), pointer, intent(inout) :: array(:)
    integer(int32), intent(in), optional :: shape(:)
    integer(int32), intent(in), optional :: start(:), global_shape(:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(1)
    type(c_ptr) :: data
    if (.not. reserve(self%id, name, TW_FLOAT64, extents, data, shape, start, global_shape, stat, errmsg)) return
    call c_f_pointer(data, array, extents)
  end subroutine reserve_tensor_r64_1
  subroutine reserve_tensor_r64_2(self, name, array, shape, start, global_shape, stat, errmsg)
    class(tw_writer), intent(in) :: self
    character(*), intent(in) :: name
    real(real64), pointer, intent(inout) :: array(:,:)
    integer(int32), intent(in), optional :: shape(:)
    integer(int32), intent(in), optional :: start(:), global_shape(:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(2)
    type(c_ptr) :: data
    if (.not. reserve(self%id, name, TW_FLOAT64, extents, data, shape, start, global_shape, stat, errmsg)) return
    call c_f_pointer(data, array, extents)
  end subroutine reserve_tensor_r64_2
  subroutine reserve_tensor_r64_3(self, name, array, shape, start, global_shape, stat, errmsg)
    class(tw_writer), intent(in) :: self
    character(*), intent(in) :: name
    real(real64), pointer, intent(inout) :: array(:,:,:)
    integer(int32), intent(in), optional :: shape(:)
    integer(int32), intent(in), optional :: start(:), global_shape(:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(3)
    type(c_ptr) :: data
    if (.not. reserve(self%id, name, TW_FLOAT64, extents, data, shape, start, global_shape, stat, errmsg)) return
    call c_f_pointer(data, array, extents)
  end subroutine reserve_tensor_r64_3
  subroutine reserve_tensor_r64_4(self, name, array, shape, start, global_shape, stat, errmsg)
    class(tw_writer), intent(in) :: self
    character(*), intent(in) :: name
    real(real64), pointer, intent(inout) :: array(:,:,:,:)
    integer(int32), intent(in), optional :: shape(:)
    integer(int32), intent(in), optional :: start(:), global_shape(:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(4)
    type(c_ptr) :: data
    if (.not. reserve(self%id, name, TW_FLOAT64, extents, data, shape, start, global_shape, stat, errmsg)) return
    call c_f_pointer(data, array, extents)
  end subroutine reserve_tensor_r64_4
  subroutine reserve_tensor_r64_5(self, name, array, shape, start, global_shape, stat, errmsg)
    class(tw_writer), intent(in) :: self
    character(*), intent(in) :: name
    real(real64), pointer, intent(inout) :: array(:,:,:,:,:)
    integer(int32), intent(in), optional :: shape(:)
    integer(int32), intent(in), optional :: start(:), global_shape(:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(5)
    type(c_ptr) :: data
    if (.not. reserve(self%id, name, TW_FLOAT64, extents, data, shape, start, global_shape, stat, errmsg)) return
    call c_f_pointer(data, array, extents)
  end subroutine reserve_tensor_r64_5
  subroutine reserve_tensor_r64_6(self, name, array, shape, start, global_shape, stat, errmsg)
    class(tw_writer), intent(in) :: self
    character(*), intent(in) :: name
    real(real64), pointer, intent(inout) :: array(:,:,:,:,:,:)
    integer(int32), intent(in), optional :: shape(:)
    integer(int32), intent(in), optional :: start(:), global_shape(:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(6)
    type(c_ptr) :: data
    if (.not. reserve(self%id, name, TW_FLOAT64, extents, data, shape, start, global_shape, stat, errmsg)) return
    call c_f_pointer(data, array, extents)
  end subroutine reserve_tensor_r64_6
  subroutine reserve_tensor_r64_7(self, name, array, shape, start, global_shape, stat, errmsg)
    class(tw_writer), intent(in) :: self
    character(*), intent(in) :: name
    real(real64), pointer, intent(inout) :: array(:,:,:,:,:,:,:)
    integer(int32), intent(in), optional :: shape(:)
    integer(int32), intent(in), optional :: start(:), global_shape(:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(7)
    type(c_ptr) :: data
    if (.not. reserve(self%id, name, TW_FLOAT64, extents, data, shape, start, global_shape, stat, errmsg)) return
    call c_f_pointer(data, array, extents)
  end subroutine reserve_tensor_r64_7
  subroutine reserve_tensor_c32_0(self, name, array, shape, start, global_shape, stat, errmsg)
    class(tw_writer), intent(in) :: self
    character(*), intent(in) :: name
    complex(real32), pointer, intent(inout) :: array
    integer(int32), intent(in), optional :: shape(:)
    integer(int32), intent(in), optional :: start(:), global_shape(:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(0)
    type(c_ptr) :: data
    if (.not. reserve(self%id, name, TW_COMPLEX64, extents, data, shape, start, global_shape, stat, errmsg)) return
    call c_f_pointer(data, array)
  end subroutine reserve_tensor_c32_0
  subroutine reserve_tensor_c32_1(self, name, array, shape, start, global_shape, stat, errmsg)
    class(tw_writer), intent(in) :: self
    character(*), intent(in) :: name
    complex(real32), pointer, intent(inout) :: array(:)
    integer(int32), intent(in), optional :: shape(:)
    integer(int32), intent(in), optional :: start(:), global_shape(:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(1)
    type(c_ptr) :: data
    if (.not. reserve(self%id, name, TW_COMPLEX64, extents, data, shape, start, global_shape, stat, errmsg)) return
    call c_f_pointer(data, array, extents)
  end subroutine reserve_tensor_c32_1
  subroutine reserve_tensor_c32_2(self, name, array, shape, start, global_shape, stat, errmsg)
    class(tw_writer), intent(in) :: self
    character(*), intent(in) :: name
    complex(real32), pointer, intent(inout) :: array(:,:)
    integer(int32), intent(in), optional :: shape(:)
    integer(int32), intent(in), optional :: start(:), global_shape(:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(2)
    type(c_ptr) :: data
    if (.not. reserve(self%id, name, TW_COMPLEX64, extents, data, shape, start, global_shape, stat, errmsg)) return
    call c_f_pointer(data, array, extents)
  end subroutine reserve_tensor_c32_2
  subroutine reserve_tensor_c32_3(self, name, array, shape, start, global_shape, stat, errmsg)
    class(tw_writer), intent(in) :: self
    character(*), intent(in) :: name
    complex(real32), pointer, intent(inout) :: array(:,:,:)
    integer(int32), intent(in), optional :: shape(:)
    integer(int32), intent(in), optional :: start(:), global_shape(:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(3)
    type(c_ptr) :: data
    if (.not. reserve(self%id, name, TW_COMPLEX64, extents, data, shape, start, global_shape, stat, errmsg)) return
    call c_f_pointer(data, array, extents)
  end subroutine reserve_tensor_c32_3
  subroutine reserve_tensor_c32_4(self, name, array, shape, start, global_shape, stat, errmsg)
    class(tw_writer), intent(in) :: self
    character(*), intent(in) :: name
    complex(real32), pointer, intent(inout) :: array(:,:,:,:)
    integer(int32), intent(in), optional :: shape(:)
    integer(int32), intent(in), optional :: start(:), global_shape(:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(4)
    type(c_ptr) :: data
    if (.not. reserve(self%id, name, TW_COMPLEX64, extents, data, shape, start, global_shape, stat, errmsg)) return
    call c_f_pointer(data, array, extents)
  end subroutine reserve_tensor_c32_4
  subroutine reserve_tensor_c32_5(self, name, array, shape, start, global_shape, stat, errmsg)
    class(tw_writer), intent(in) :: self
    character(*), intent(in) :: name
    complex(real32), pointer, intent(inout) :: array(:,:,:,:,:)
    integer(int32), intent(in), optional :: shape(:)
    integer(int32), intent(in), optional :: start(:), global_shape(:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(5)
    type(c_ptr) :: data
    if (.not. reserve(self%id, name, TW_COMPLEX64, extents, data, shape, start, global_shape, stat, errmsg)) return
    call c_f_pointer(data, array, extents)
  end subroutine reserve_tensor_c32_5
  subroutine reserve_tensor_c32_6(self, name, array, shape, start, global_shape, stat, errmsg)
    class(tw_writer), intent(in) :: self
    character(*), intent(in) :: name
    complex(real32), pointer, intent(inout) :: array(:,:,:,:,:,:)
    integer(int32), intent(in), optional :: shape(:)
    integer(int32), intent(in), optional :: start(:), global_shape(:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(6)
    type(c_ptr) :: data
    if (.not. reserve(self%id, name, TW_COMPLEX64, extents, data, shape, start, global_shape, stat, errmsg)) return
    call c_f_pointer(data, array, extents)
  end subroutine reserve_tensor_c32_6
  subroutine reserve_tensor_c32_7(self, name, array, shape, start, global_shape, stat, errmsg)
    class(tw_writer), intent(in) :: self
    character(*), intent(in) :: name
    complex(real32), pointer, intent(inout) :: array(:,:,:,:,:,:,:)
    integer(int32), intent(in), optional :: shape(:)
    integer(int32), intent(in), optional :: start(:), global_shape(:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(7)
    type(c_ptr) :: data
    if (.not. reserve(self%id, name, TW_COMPLEX64, extents, data, shape, start, global_shape, stat, errmsg)) return
    call c_f_pointer(data, array, extents)
  end subroutine reserve_tensor_c32_7
  subroutine reserve_tensor_c64_0(self, name, array, shape, start, global_shape, stat, errmsg)
    class(tw_writer), intent(in) :: self
    character(*), intent(in) :: name
    complex(real64), pointer, intent(inout) :: array
    integer(int32), intent(in), optional :: shape(:)
    integer(int32), intent(in), optional :: start(:), global_shape(:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(0)
    type(c_ptr) :: data
    if (.not. reserve(self%id, name, TW_COMPLEX128, extents, data, shape, start, global_shape, stat, errmsg)) return
    call c_f_pointer(data, array)
  end subroutine reserve_tensor_c64_0
  subroutine reserve_tensor_c64_1(self, name, array, shape, start, global_shape, stat, errmsg)
    class(tw_writer), intent(in) :: self
    character(*), intent(in) :: name
    complex(real64), pointer, intent(inout) :: array(:)
    integer(int32), intent(in), optional :: shape(:)
    integer(int32), intent(in), optional :: start(:), global_shape(:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(1)
    type(c_ptr) :: data
    if (.not. reserve(self%id, name, TW_COMPLEX128, extents, data, shape, start, global_shape, stat, errmsg)) return
    call c_f_pointer(data, array, extents)
  end subroutine reserve_tensor_c64_1
  subroutine reserve_tensor_c64_2(self, name, array, shape, start, global_shape, stat, errmsg)
    class(tw_writer), intent(in) :: self
    character(*), intent(in) :: name
    complex(real64), pointer, intent(inout) :: array(:,:)
    integer(int32), intent(in), optional :: shape(:)
    integer(int32), intent(in), optional :: start(:), global_shape(:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(2)
    type(c_ptr) :: data
    if (.not. reserve(self%id, name, TW_COMPLEX128, extents, data, shape, start, global_shape, stat, errmsg)) return
    call c_f_pointer(data, array, extents)
  end subroutine reserve_tensor_c64_2
  subroutine reserve_tensor_c64_3(self, name, array, shape, start, global_shape, stat, errmsg)
    class(tw_writer), intent(in) :: self
    character(*), intent(in) :: name
    complex(real64), pointer, intent(inout) :: array(:,:,:)
    integer(int32), intent(in), optional :: shape(:)
    integer(int32), intent(in), optional :: start(:), global_shape(:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(3)
    type(c_ptr) :: data
    if (.not. reserve(self%id, name, TW_COMPLEX128, extents, data, shape, start, global_shape, stat, errmsg)) return
    call c_f_pointer(data, array, extents)
  end subroutine reserve_tensor_c64_3
  subroutine reserve_tensor_c64_4(self, name, array, shape, start, global_shape, stat, errmsg)
    class(tw_writer), intent(in) :: self
    character(*), intent(in) :: name
    complex(real64), pointer, intent(inout) :: array(:,:,:,:)
    integer(int32), intent(in), optional :: shape(:)
    integer(int32), intent(in), optional :: start(:), global_shape(:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(4)
    type(c_ptr) :: data
    if (.not. reserve(self%id, name, TW_COMPLEX128, extents, data, shape, start, global_shape, stat, errmsg)) return
    call c_f_pointer(data, array, extents)
  end subroutine reserve_tensor_c64_4
  subroutine reserve_tensor_c64_5(self, name, array, shape, start, global_shape, stat, errmsg)
    class(tw_writer), intent(in) :: self
    character(*), intent(in) :: name
    complex(real64), pointer, intent(inout) :: array(:,:,:,:,:)
    integer(int32), intent(in), optional :: shape(:)
    integer(int32), intent(in), optional :: start(:), global_shape(:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(5)
    type(c_ptr) :: data
    if (.not. reserve(self%id, name, TW_COMPLEX128, extents, data, shape, start, global_shape, stat, errmsg)) return
    call c_f_pointer(data, array, extents)
  end subroutine reserve_tensor_c64_5
  subroutine reserve_tensor_c64_6(self, name, array, shape, start, global_shape, stat, errmsg)
    class(tw_writer), intent(in) :: self
    character(*), intent(in) :: name
    complex(real64), pointer, intent(inout) :: array(:,:,:,:,:,:)
    integer(int32), intent(in), optional :: shape(:)
    integer(int32), intent(in), optional :: start(:), global_shape(:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(6)
    type(c_ptr) :: data
    if (.not. reserve(self%id, name, TW_COMPLEX128, extents, data, shape, start, global_shape, stat, errmsg)) return
    call c_f_pointer(data, array, extents)
  end subroutine reserve_tensor_c64_6
  subroutine reserve_tensor_c64_7(self, name, array, shape, start, global_shape, stat, errmsg)
    class(tw_writer), intent(in) :: self
    character(*), intent(in) :: name
    complex(real64), pointer, intent(inout) :: array(:,:,:,:,:,:,:)
    integer(int32), intent(in), optional :: shape(:)
    integer(int32), intent(in), optional :: start(:), global_shape(:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(7)
    type(c_ptr) :: data
    if (.not. reserve(self%id, name, TW_COMPLEX128, extents, data, shape, start, global_shape, stat, errmsg)) return
    call c_f_pointer(data, array, extents)
  end subroutine reserve_tensor_c64_7
#ifdef __flang__
  subroutine reserve_tensor_r16_0(self, name, array, shape, start, global_shape, stat, errmsg)
    class(tw_writer), intent(in) :: self
    character(*), intent(in) :: name
    real(HALF), pointer, intent(inout) :: array
    integer(int32), intent(in), optional :: shape(:)
    integer(int32), intent(in), optional :: start(:), global_shape(:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(0)
    type(c_ptr) :: data
    if (.not. reserve(self%id, name, TW_FLOAT16, extents, data, shape, start, global_shape, stat, errmsg)) return
    call c_f_pointer(data, array)
  end subroutine reserve_tensor_r16_0
  subroutine reserve_tensor_r16_1(self, name, array, shape, start, global_shape, stat, errmsg)
    class(tw_writer), intent(in) :: self
    character(*), intent(in) :: name
    real(HALF), pointer, intent(inout) :: array(:)
    integer(int32), intent(in), optional :: shape(:)
    integer(int32), intent(in), optional :: start(:), global_shape(:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(1)
    type(c_ptr) :: data
    if (.not. reserve(self%id, name, TW_FLOAT16, extents, data, shape, start, global_shape, stat, errmsg)) return
    call c_f_pointer(data, array, extents)
  end subroutine reserve_tensor_r16_1
  subroutine reserve_tensor_r16_2(self, name, array, shape, start, global_shape, stat, errmsg)
    class(tw_writer), intent(in) :: self
    character(*), intent(in) :: name
    real(HALF), pointer, intent(inout) :: array(:,:)
    integer(int32), intent(in), optional :: shape(:)
    integer(int32), intent(in), optional :: start(:), global_shape(:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(2)
    type(c_ptr) :: data
    if (.not. reserve(self%id, name, TW_FLOAT16, extents, data, shape, start, global_shape, stat, errmsg)) return
    call c_f_pointer(data, array, extents)
  end subroutine reserve_tensor_r16_2
  subroutine reserve_tensor_r16_3(self, name, array, shape, start, global_shape, stat, errmsg)
    class(tw_writer), intent(in) :: self
    character(*), intent(in) :: name
    real(HALF), pointer, intent(inout) :: array(:,:,:)
    integer(int32), intent(in), optional :: shape(:)
    integer(int32), intent(in), optional :: start(:), global_shape(:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(3)
    type(c_ptr) :: data
    if (.not. reserve(self%id, name, TW_FLOAT16, extents, data, shape, start, global_shape, stat, errmsg)) return
    call c_f_pointer(data, array, extents)
  end subroutine reserve_tensor_r16_3
  subroutine reserve_tensor_r16_4(self, name, array, shape, start, global_shape, stat, errmsg)
    class(tw_writer), intent(in) :: self
    character(*), intent(in) :: name
    real(HALF), pointer, intent(inout) :: array(:,:,:,:)
    integer(int32), intent(in), optional :: shape(:)
    integer(int32), intent(in), optional :: start(:), global_shape(:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(4)
    type(c_ptr) :: data
    if (.not. reserve(self%id, name, TW_FLOAT16, extents, data, shape, start, global_shape, stat, errmsg)) return
    call c_f_pointer(data, array, extents)
  end subroutine reserve_tensor_r16_4
  subroutine reserve_tensor_r16_5(self, name, array, shape, start, global_shape, stat, errmsg)
    class(tw_writer), intent(in) :: self
    character(*), intent(in) :: name
    real(HALF), pointer, intent(inout) :: array(:,:,:,:,:)
    integer(int32), intent(in), optional :: shape(:)
    integer(int32), intent(in), optional :: start(:), global_shape(:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(5)
    type(c_ptr) :: data
    if (.not. reserve(self%id, name, TW_FLOAT16, extents, data, shape, start, global_shape, stat, errmsg)) return
    call c_f_pointer(data, array, extents)
  end subroutine reserve_tensor_r16_5
  subroutine reserve_tensor_r16_6(self, name, array, shape, start, global_shape, stat, errmsg)
    class(tw_writer), intent(in) :: self
    character(*), intent(in) :: name
    real(HALF), pointer, intent(inout) :: array(:,:,:,:,:,:)
    integer(int32), intent(in), optional :: shape(:)
    integer(int32), intent(in), optional :: start(:), global_shape(:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(6)
    type(c_ptr) :: data
    if (.not. reserve(self%id, name, TW_FLOAT16, extents, data, shape, start, global_shape, stat, errmsg)) return
    call c_f_pointer(data, array, extents)
  end subroutine reserve_tensor_r16_6
  subroutine reserve_tensor_r16_7(self, name, array, shape, start, global_shape, stat, errmsg)
    class(tw_writer), intent(in) :: self
    character(*), intent(in) :: name
    real(HALF), pointer, intent(inout) :: array(:,:,:,:,:,:,:)
    integer(int32), intent(in), optional :: shape(:)
    integer(int32), intent(in), optional :: start(:), global_shape(:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(7)
    type(c_ptr) :: data
    if (.not. reserve(self%id, name, TW_FLOAT16, extents, data, shape, start, global_shape, stat, errmsg)) return
    call c_f_pointer(data, array, extents)
  end subroutine reserve_tensor_r16_7
#endif
#ifdef __flang__
  subroutine reserve_tensor_b16_0(self, name, array, shape, start, global_shape, stat, errmsg)
    class(tw_writer), intent(in) :: self
    character(*), intent(in) :: name
    real(BRAIN), pointer, intent(inout) :: array
    integer(int32), intent(in), optional :: shape(:)
    integer(int32), intent(in), optional :: start(:), global_shape(:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(0)
    type(c_ptr) :: data
    if (.not. reserve(self%id, name, TW_BFLOAT16, extents, data, shape, start, global_shape, stat, errmsg)) return
    call c_f_pointer(data, array)
  end subroutine reserve_tensor_b16_0
  subroutine reserve_tensor_b16_1(self, name, array, shape, start, global_shape, stat, errmsg)
    class(tw_writer), intent(in) :: self
    character(*), intent(in) :: name
    real(BRAIN), pointer, intent(inout) :: array(:)
    integer(int32), intent(in), optional :: shape(:)
    integer(int32), intent(in), optional :: start(:), global_shape(:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(1)
    type(c_ptr) :: data
    if (.not. reserve(self%id, name, TW_BFLOAT16, extents, data, shape, start, global_shape, stat, errmsg)) return
    call c_f_pointer(data, array, extents)
  end subroutine reserve_tensor_b16_1
  subroutine reserve_tensor_b16_2(self, name, array, shape, start, global_shape, stat, errmsg)
    class(tw_writer), intent(in) :: self
    character(*), intent(in) :: name
    real(BRAIN), pointer, intent(inout) :: array(:,:)
    integer(int32), intent(in), optional :: shape(:)
    integer(int32), intent(in), optional :: start(:), global_shape(:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(2)
    type(c_ptr) :: data
    if (.not. reserve(self%id, name, TW_BFLOAT16, extents, data, shape, start, global_shape, stat, errmsg)) return
    call c_f_pointer(data, array, extents)
  end subroutine reserve_tensor_b16_2
  subroutine reserve_tensor_b16_3(self, name, array, shape, start, global_shape, stat, errmsg)
    class(tw_writer), intent(in) :: self
    character(*), intent(in) :: name
    real(BRAIN), pointer, intent(inout) :: array(:,:,:)
    integer(int32), intent(in), optional :: shape(:)
    integer(int32), intent(in), optional :: start(:), global_shape(:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(3)
    type(c_ptr) :: data
    if (.not. reserve(self%id, name, TW_BFLOAT16, extents, data, shape, start, global_shape, stat, errmsg)) return
    call c_f_pointer(data, array, extents)
  end subroutine reserve_tensor_b16_3
  subroutine reserve_tensor_b16_4(self, name, array, shape, start, global_shape, stat, errmsg)
    class(tw_writer), intent(in) :: self
    character(*), intent(in) :: name
    real(BRAIN), pointer, intent(inout) :: array(:,:,:,:)
    integer(int32), intent(in), optional :: shape(:)
    integer(int32), intent(in), optional :: start(:), global_shape(:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(4)
    type(c_ptr) :: data
    if (.not. reserve(self%id, name, TW_BFLOAT16, extents, data, shape, start, global_shape, stat, errmsg)) return
    call c_f_pointer(data, array, extents)
  end subroutine reserve_tensor_b16_4
  subroutine reserve_tensor_b16_5(self, name, array, shape, start, global_shape, stat, errmsg)
    class(tw_writer), intent(in) :: self
    character(*), intent(in) :: name
    real(BRAIN), pointer, intent(inout) :: array(:,:,:,:,:)
    integer(int32), intent(in), optional :: shape(:)
    integer(int32), intent(in), optional :: start(:), global_shape(:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(5)
    type(c_ptr) :: data
    if (.not. reserve(self%id, name, TW_BFLOAT16, extents, data, shape, start, global_shape, stat, errmsg)) return
    call c_f_pointer(data, array, extents)
  end subroutine reserve_tensor_b16_5
  subroutine reserve_tensor_b16_6(self, name, array, shape, start, global_shape, stat, errmsg)
    class(tw_writer), intent(in) :: self
    character(*), intent(in) :: name
    real(BRAIN), pointer, intent(inout) :: array(:,:,:,:,:,:)
    integer(int32), intent(in), optional :: shape(:)
    integer(int32), intent(in), optional :: start(:), global_shape(:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(6)
    type(c_ptr) :: data
    if (.not. reserve(self%id, name, TW_BFLOAT16, extents, data, shape, start, global_shape, stat, errmsg)) return
    call c_f_pointer(data, array, extents)
  end subroutine reserve_tensor_b16_6
  subroutine reserve_tensor_b16_7(self, name, array, shape, start, global_shape, stat, errmsg)
    class(tw_writer), intent(in) :: self
    character(*), intent(in) :: name
    real(BRAIN), pointer, intent(inout) :: array(:,:,:,:,:,:,:)
    integer(int32), intent(in), optional :: shape(:)
    integer(int32), intent(in), optional :: start(:), global_shape(:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(7)
    type(c_ptr) :: data
    if (.not. reserve(self%id, name, TW_BFLOAT16, extents, data, shape, start, global_shape, stat, errmsg)) return
    call c_f_pointer(data, array, extents)
  end subroutine reserve_tensor_b16_7
#endif
  subroutine reserve_tensor_wide_i8_1(self, name, array, shape, start, global_shape, stat, errmsg)
    class(tw_writer), intent(in) :: self
    character(*), intent(in) :: name
    integer(int8), pointer, intent(inout) :: array(:)
    integer(int64), intent(in) :: shape(:)
    integer(int64), intent(in), optional :: start(:), global_shape(:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(1)
    type(c_ptr) :: data
    if (.not. reserve(self%id, name, TW_INT8, extents, data, shape, start, global_shape, stat, errmsg)) return
    call c_f_pointer(data, array, extents)
  end subroutine reserve_tensor_wide_i8_1
  subroutine reserve_tensor_wide_i8_2(self, name, array, shape, start, global_shape, stat, errmsg)
    class(tw_writer), intent(in) :: self
    character(*), intent(in) :: name
    integer(int8), pointer, intent(inout) :: array(:,:)
    integer(int64), intent(in) :: shape(:)
    integer(int64), intent(in), optional :: start(:), global_shape(:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(2)
    type(c_ptr) :: data
    if (.not. reserve(self%id, name, TW_INT8, extents, data, shape, start, global_shape, stat, errmsg)) return
    call c_f_pointer(data, array, extents)
  end subroutine reserve_tensor_wide_i8_2
  subroutine reserve_tensor_wide_i8_3(self, name, array, shape, start, global_shape, stat, errmsg)
    class(tw_writer), intent(in) :: self
    character(*), intent(in) :: name
    integer(int8), pointer, intent(inout) :: array(:,:,:)
    integer(int64), intent(in) :: shape(:)
    integer(int64), intent(in), optional :: start(:), global_shape(:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(3)
    type(c_ptr) :: data
    if (.not. reserve(self%id, name, TW_INT8, extents, data, shape, start, global_shape, stat, errmsg)) return
    call c_f_pointer(data, array, extents)
  end subroutine reserve_tensor_wide_i8_3
  subroutine reserve_tensor_wide_i8_4(self, name, array, shape, start, global_shape, stat, errmsg)
    class(tw_writer), intent(in) :: self
    character(*), intent(in) :: name
    integer(int8), pointer, intent(inout) :: array(:,:,:,:)
    integer(int64), intent(in) :: shape(:)
    integer(int64), intent(in), optional :: start(:), global_shape(:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(4)
    type(c_ptr) :: data
    if (.not. reserve(self%id, name, TW_INT8, extents, data, shape, start, global_shape, stat, errmsg)) return
    call c_f_pointer(data, array, extents)
  end subroutine reserve_tensor_wide_i8_4
  subroutine reserve_tensor_wide_i8_5(self, name, array, shape, start, global_shape, stat, errmsg)
    class(tw_writer), intent(in) :: self
    character(*), intent(in) :: name
    integer(int8), pointer, intent(inout) :: array(:,:,:,:,:)
    integer(int64), intent(in) :: shape(:)
    integer(int64), intent(in), optional :: start(:), global_shape(:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(5)
    type(c_ptr) :: data
    if (.not. reserve(self%id, name, TW_INT8, extents, data, shape, start, global_shape, stat, errmsg)) return
    call c_f_pointer(data, array, extents)
  end subroutine reserve_tensor_wide_i8_5
  subroutine reserve_tensor_wide_i8_6(self, name, array, shape, start, global_shape, stat, errmsg)
    class(tw_writer), intent(in) :: self
    character(*), intent(in) :: name
    integer(int8), pointer, intent(inout) :: array(:,:,:,:,:,:)
    integer(int64), intent(in) :: shape(:)
    integer(int64), intent(in), optional :: start(:), global_shape(:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(6)
    type(c_ptr) :: data
    if (.not. reserve(self%id, name, TW_INT8, extents, data, shape, start, global_shape, stat, errmsg)) return
    call c_f_pointer(data, array, extents)
  end subroutine reserve_tensor_wide_i8_6
  subroutine reserve_tensor_wide_i8_7(self, name, array, shape, start, global_shape, stat, errmsg)
    class(tw_writer), intent(in) :: self
    character(*), intent(in) :: name
    integer(int8), pointer, intent(inout) :: array(:,:,:,:,:,:,:)
    integer(int64), intent(in) :: shape(:)
    integer(int64), intent(in), optional :: start(:), global_shape(:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(7)
    type(c_ptr) :: data
    if (.not. reserve(self%id, name, TW_INT8, extents, data, shape, start, global_shape, stat, errmsg)) return
    call c_f_pointer(data, array, extents)
  end subroutine reserve_tensor_wide_i8_7
  subroutine reserve_tensor_wide_i16_1(self, name, array, shape, start, global_shape, stat, errmsg)
    class(tw_writer), intent(in) :: self
    character(*), intent(in) :: name
    integer(int16), pointer, intent(inout) :: array(:)
    integer(int64), intent(in) :: shape(:)
    integer(int64), intent(in), optional :: start(:), global_shape(:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(1)
    type(c_ptr) :: data
    if (.not. reserve(self%id, name, TW_INT16, extents, data, shape, start, global_shape, stat, errmsg)) return
    call c_f_pointer(data, array, extents)
  end subroutine reserve_tensor_wide_i16_1
  subroutine reserve_tensor_wide_i16_2(self, name, array, shape, start, global_shape, stat, errmsg)
    class(tw_writer), intent(in) :: self
    character(*), intent(in) :: name
    integer(int16), pointer, intent(inout) :: array(:,:)
    integer(int64), intent(in) :: shape(:)
    integer(int64), intent(in), optional :: start(:), global_shape(:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(2)
    type(c_ptr) :: data
    if (.not. reserve(self%id, name, TW_INT16, extents, data, shape, start, global_shape, stat, errmsg)) return
    call c_f_pointer(data, array, extents)
  end subroutine reserve_tensor_wide_i16_2
  subroutine reserve_tensor_wide_i16_3(self, name, array, shape, start, global_shape, stat, errmsg)
    class(tw_writer), intent(in) :: self
    character(*), intent(in) :: name
    integer(int16), pointer, intent(inout) :: array(:,:,:)
    integer(int64), intent(in) :: shape(:)
    integer(int64), intent(in), optional :: start(:), global_shape(:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(3)
    type(c_ptr) :: data
    if (.not. reserve(self%id, name, TW_INT16, extents, data, shape, start, global_shape, stat, errmsg)) return
    call c_f_pointer(data, array, extents)
  end subroutine reserve_tensor_wide_i16_3
  subroutine reserve_tensor_wide_i16_4(self, name, array, shape, start, global_shape, stat, errmsg)
    class(tw_writer), intent(in) :: self
    character(*), intent(in) :: name
    integer(int16), pointer, intent(inout) :: array(:,:,:,:)
    integer(int64), intent(in) :: shape(:)
    integer(int64), intent(in), optional :: start(:), global_shape(:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(4)
    type(c_ptr) :: data
    if (.not. reserve(self%id, name, TW_INT16, extents, data, shape, start, global_shape, stat, errmsg)) return
    call c_f_pointer(data, array, extents)
  end subroutine reserve_tensor_wide_i16_4
  subroutine reserve_tensor_wide_i16_5(self, name, array, shape, start, global_shape, stat, errmsg)
    class(tw_writer), intent(in) :: self
    character(*), intent(in) :: name
    integer(int16), pointer, intent(inout) :: array(:,:,:,:,:)
    integer(int64), intent(in) :: shape(:)
    integer(int64), intent(in), optional :: start(:), global_shape(:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(5)
    type(c_ptr) :: data
    if (.not. reserve(self%id, name, TW_INT16, extents, data, shape, start, global_shape, stat, errmsg)) return
    call c_f_pointer(data, array, extents)
  end subroutine reserve_tensor_wide_i16_5
  subroutine reserve_tensor_wide_i16_6(self, name, array, shape, start, global_shape, stat, errmsg)
    class(tw_writer), intent(in) :: self
    character(*), intent(in) :: name
    integer(int16), pointer, intent(inout) :: array(:,:,:,:,:,:)
    integer(int64), intent(in) :: shape(:)
    integer(int64), intent(in), optional :: start(:), global_shape(:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(6)
    type(c_ptr) :: data
    if (.not. reserve(self%id, name, TW_INT16, extents, data, shape, start, global_shape, stat, errmsg)) return
    call c_f_pointer(data, array, extents)
  end subroutine reserve_tensor_wide_i16_6
  subroutine reserve_tensor_wide_i16_7(self, name, array, shape, start, global_shape, stat, errmsg)
    class(tw_writer), intent(in) :: self
    character(*), intent(in) :: name
    integer(int16), pointer, intent(inout) :: array(:,:,:,:,:,:,:)
    integer(int64), intent(in) :: shape(:)
    integer(int64), intent(in), optional :: start(:), global_shape(:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(7)
    type(c_ptr) :: data
    if (.not. reserve(self%id, name, TW_INT16, extents, data, shape, start, global_shape, stat, errmsg)) return
    call c_f_pointer(data, array, extents)
  end subroutine reserve_tensor_wide_i16_7
  subroutine reserve_tensor_wide_i32_1(self, name, array, shape, start, global_shape, stat, errmsg)
    class(tw_writer), intent(in) :: self
    character(*), intent(in) :: name
    integer(int32), pointer, intent(inout) :: array(:)
    integer(int64), intent(in) :: shape(:)
    integer(int64), intent(in), optional :: start(:), global_shape(:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(1)
    type(c_ptr) :: data
    if (.not. reserve(self%id, name, TW_INT32, extents, data, shape, start, global_shape, stat, errmsg)) return
    call c_f_pointer(data, array, extents)
  end subroutine reserve_tensor_wide_i32_1
  subroutine reserve_tensor_wide_i32_2(self, name, array, shape, start, global_shape, stat, errmsg)
    class(tw_writer), intent(in) :: self
    character(*), intent(in) :: name
    integer(int32), pointer, intent(inout) :: array(:,:)
    integer(int64), intent(in) :: shape(:)
    integer(int64), intent(in), optional :: start(:), global_shape(:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(2)
    type(c_ptr) :: data
    if (.not. reserve(self%id, name, TW_INT32, extents, data, shape, start, global_shape, stat, errmsg)) return
    call c_f_pointer(data, array, extents)
  end subroutine reserve_tensor_wide_i32_2
  subroutine reserve_tensor_wide_i32_3(self, name, array, shape, start, global_shape, stat, errmsg)
    class(tw_writer), intent(in) :: self
    character(*), intent(in) :: name
    integer(int32), pointer, intent(inout) :: array(:,:,:)
    integer(int64), intent(in) :: shape(:)
    integer(int64), intent(in), optional :: start(:), global_shape(:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(3)
    type(c_ptr) :: data
    if (.not. reserve(self%id, name, TW_INT32, extents, data, shape, start, global_shape, stat, errmsg)) return
    call c_f_pointer(data, array, extents)
  end subroutine reserve_tensor_wide_i32_3
  subroutine reserve_tensor_wide_i32_4(self, name, array, shape, start, global_shape, stat, errmsg)
    class(tw_writer), intent(in) :: self
    character(*), intent(in) :: name
    integer(int32), pointer, intent(inout) :: array(:,:,:,:)
    integer(int64), intent(in) :: shape(:)
    integer(int64), intent(in), optional :: start(:), global_shape(:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(4)
    type(c_ptr) :: data
    if (.not. reserve(self%id, name, TW_INT32, extents, data, shape, start, global_shape, stat, errmsg)) return
    call c_f_pointer(data, array, extents)
  end subroutine reserve_tensor_wide_i32_4
  subroutine reserve_tensor_wide_i32_5(self, name, array, shape, start, global_shape, stat, errmsg)
    class(tw_writer), intent(in) :: self
    character(*), intent(in) :: name
    integer(int32), pointer, intent(inout) :: array(:,:,:,:,:)
    integer(int64), intent(in) :: shape(:)
    integer(int64), intent(in), optional :: start(:), global_shape(:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(5)
    type(c_ptr) :: data
    if (.not. reserve(self%id, name, TW_INT32, extents, data, shape, start, global_shape, stat, errmsg)) return
    call c_f_pointer(data, array, extents)
  end subroutine reserve_tensor_wide_i32_5
  subroutine reserve_tensor_wide_i32_6(self, name, array, shape, start, global_shape, stat, errmsg)
    class(tw_writer), intent(in) :: self
    character(*), intent(in) :: name
    integer(int32), pointer, intent(inout) :: array(:,:,:,:,:,:)
    integer(int64), intent(in) :: shape(:)
    integer(int64), intent(in), optional :: start(:), global_shape(:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(6)
    type(c_ptr) :: data
    if (.not. reserve(self%id, name, TW_INT32, extents, data, shape, start, global_shape, stat, errmsg)) return
    call c_f_pointer(data, array, extents)
  end subroutine reserve_tensor_wide_i32_6
  subroutine reserve_tensor_wide_i32_7(self, name, array, shape, start, global_shape, stat, errmsg)
    class(tw_writer), intent(in) :: self
    character(*), intent(in) :: name
    integer(int32), pointer, intent(inout) :: array(:,:,:,:,:,:,:)
    integer(int64), intent(in) :: shape(:)
    integer(int64), intent(in), optional :: start(:), global_shape(:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(7)
    type(c_ptr) :: data
    if (.not. reserve(self%id, name, TW_INT32, extents, data, shape, start, global_shape, stat, errmsg)) return
    call c_f_pointer(data, array, extents)
  end subroutine reserve_tensor_wide_i32_7
  subroutine reserve_tensor_wide_i64_1(self, name, array, shape, start, global_shape, stat, errmsg)
    class(tw_writer), intent(in) :: self
    character(*), intent(in) :: name
    integer(int64), pointer, intent(inout) :: array(:)
    integer(int64), intent(in) :: shape(:)
    integer(int64), intent(in), optional :: start(:), global_shape(:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(1)
    type(c_ptr) :: data
    if (.not. reserve(self%id, name, TW_INT64, extents, data, shape, start, global_shape, stat, errmsg)) return
    call c_f_pointer(data, array, extents)
  end subroutine reserve_tensor_wide_i64_1
  subroutine reserve_tensor_wide_i64_2(self, name, array, shape, start, global_shape, stat, errmsg)
    class(tw_writer), intent(in) :: self
    character(*), intent(in) :: name
    integer(int64), pointer, intent(inout) :: array(:,:)
    integer(int64), intent(in) :: shape(:)
    integer(int64), intent(in), optional :: start(:), global_shape(:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(2)
    type(c_ptr) :: data
    if (.not. reserve(self%id, name, TW_INT64, extents, data, shape, start, global_shape, stat, errmsg)) return
    call c_f_pointer(data, array, extents)
  end subroutine reserve_tensor_wide_i64_2
  subroutine reserve_tensor_wide_i64_3(self, name, array, shape, start, global_shape, stat, errmsg)
    class(tw_writer), intent(in) :: self
    character(*), intent(in) :: name
    integer(int64), pointer, intent(inout) :: array(:,:,:)
    integer(int64), intent(in) :: shape(:)
    integer(int64), intent(in), optional :: start(:), global_shape(:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(3)
    type(c_ptr) :: data
    if (.not. reserve(self%id, name, TW_INT64, extents, data, shape, start, global_shape, stat, errmsg)) return
    call c_f_pointer(data, array, extents)
  end subroutine reserve_tensor_wide_i64_3
  subroutine reserve_tensor_wide_i64_4(self, name, array, shape, start, global_shape, stat, errmsg)
    class(tw_writer), intent(in) :: self
    character(*), intent(in) :: name
    integer(int64), pointer, intent(inout) :: array(:,:,:,:)
    integer(int64), intent(in) :: shape(:)
    integer(int64), intent(in), optional :: start(:), global_shape(:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(4)
    type(c_ptr) :: data
    if (.not. reserve(self%id, name, TW_INT64, extents, data, shape, start, global_shape, stat, errmsg)) return
    call c_f_pointer(data, array, extents)
  end subroutine reserve_tensor_wide_i64_4
  subroutine reserve_tensor_wide_i64_5(self, name, array, shape, start, global_shape, stat, errmsg)
    class(tw_writer), intent(in) :: self
    character(*), intent(in) :: name
    integer(int64), pointer, intent(inout) :: array(:,:,:,:,:)
    integer(int64), intent(in) :: shape(:)
    integer(int64), intent(in), optional :: start(:), global_shape(:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(5)
    type(c_ptr) :: data
    if (.not. reserve(self%id, name, TW_INT64, extents, data, shape, start, global_shape, stat, errmsg)) return
    call c_f_pointer(data, array, extents)
  end subroutine reserve_tensor_wide_i64_5
  subroutine reserve_tensor_wide_i64_6(self, name, array, shape, start, global_shape, stat, errmsg)
    class(tw_writer), intent(in) :: self
    character(*), intent(in) :: name
    integer(int64), pointer, intent(inout) :: array(:,:,:,:,:,:)
    integer(int64), intent(in) :: shape(:)
    integer(int64), intent(in), optional :: start(:), global_shape(:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(6)
    type(c_ptr) :: data
    if (.not. reserve(self%id, name, TW_INT64, extents, data, shape, start, global_shape, stat, errmsg)) return
    call c_f_pointer(data, array, extents)
  end subroutine reserve_tensor_wide_i64_6
  subroutine reserve_tensor_wide_i64_7(self, name, array, shape, start, global_shape, stat, errmsg)
    class(tw_writer), intent(in) :: self
    character(*), intent(in) :: name
    integer(int64), pointer, intent(inout) :: array(:,:,:,:,:,:,:)
    integer(int64), intent(in) :: shape(:)
    integer(int64), intent(in), optional :: start(:), global_shape(:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(7)
    type(c_ptr) :: data
    if (.not. reserve(self%id, name, TW_INT64, extents, data, shape, start, global_shape, stat, errmsg)) return
    call c_f_pointer(data, array, extents)
  end subroutine reserve_tensor_wide_i64_7
  subroutine reserve_tensor_wide_r32_1(self, name, array, shape, start, global_shape, stat, errmsg)
    class(tw_writer), intent(in) :: self
    character(*), intent(in) :: name
    real(real32), pointer, intent(inout) :: array(:)
    integer(int64), intent(in) :: shape(:)
    integer(int64), intent(in), optional :: start(:), global_shape(:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(1)
    type(c_ptr) :: data
    if (.not. reserve(self%id, name, TW_FLOAT32, extents, data, shape, start, global_shape, stat, errmsg)) return
    call c_f_pointer(data, array, extents)
  end subroutine reserve_tensor_wide_r32_1
  subroutine reserve_tensor_wide_r32_2(self, name, array, shape, start, global_shape, stat, errmsg)
    class(tw_writer), intent(in) :: self
    character(*), intent(in) :: name
    real(real32), pointer, intent(inout) :: array(:,:)
    integer(int64), intent(in) :: shape(:)
    integer(int64), intent(in), optional :: start(:), global_shape(:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(2)
    type(c_ptr) :: data
    if (.not. reserve(self%id, name, TW_FLOAT32, extents, data, shape, start, global_shape, stat, errmsg)) return
    call c_f_pointer(data, array, extents)
  end subroutine reserve_tensor_wide_r32_2
  subroutine reserve_tensor_wide_r32_3(self, name, array, shape, start, global_shape, stat, errmsg)
    class(tw_writer), intent(in) :: self
    character(*), intent(in) :: name
    real(real32), pointer, intent(inout) :: array(:,:,:)
    integer(int64), intent(in) :: shape(:)
    integer(int64), intent(in), optional :: start(:), global_shape(:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(3)
    type(c_ptr) :: data
    if (.not. reserve(self%id, name, TW_FLOAT32, extents, data, shape, start, global_shape, stat, errmsg)) return
    call c_f_pointer(data, array, extents)
  end subroutine reserve_tensor_wide_r32_3
  subroutine reserve_tensor_wide_r32_4(self, name, array, shape, start, global_shape, stat, errmsg)
    class(tw_writer), intent(in) :: self
    character(*), intent(in) :: name
    real(real32), pointer, intent(inout) :: array(:,:,:,:)
    integer(int64), intent(in) :: shape(:)
    integer(int64), intent(in), optional :: start(:), global_shape(:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(4)
    type(c_ptr) :: data
    if (.not. reserve(self%id, name, TW_FLOAT32, extents, data, shape, start, global_shape, stat, errmsg)) return
    call c_f_pointer(data, array, extents)
  end subroutine reserve_tensor_wide_r32_4
  subroutine reserve_tensor_wide_r32_5(self, name, array, shape, start, global_shape, stat, errmsg)
    class(tw_writer), intent(in) :: self
    character(*), intent(in) :: name
    real(real32), pointer, intent(inout) :: array(:,:,:,:,:)
    integer(int64), intent(in) :: shape(:)
    integer(int64), intent(in), optional :: start(:), global_shape(:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(5)
    type(c_ptr) :: data
    if (.not. reserve(self%id, name, TW_FLOAT32, extents, data, shape, start, global_shape, stat, errmsg)) return
    call c_f_pointer(data, array, extents)
  end subroutine reserve_tensor_wide_r32_5
  subroutine reserve_tensor_wide_r32_6(self, name, array, shape, start, global_shape, stat, errmsg)
    class(tw_writer), intent(in) :: self
    character(*), intent(in) :: name
    real(real32), pointer, intent(inout) :: array(:,:,:,:,:,:)
    integer(int64), intent(in) :: shape(:)
    integer(int64), intent(in), optional :: start(:), global_shape(:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(6)
    type(c_ptr) :: data
    if (.not. reserve(self%id, name, TW_FLOAT32, extents, data, shape, start, global_shape, stat, errmsg)) return
    call c_f_pointer(data, array, extents)
  end subroutine reserve_tensor_wide_r32_6
  subroutine reserve_tensor_wide_r32_7(self, name, array, shape, start, global_shape, stat, errmsg)
    class(tw_writer), intent(in) :: self
    character(*), intent(in) :: name
    real(real32), pointer, intent(inout) :: array(:,:,:,:,:,:,:)
    integer(int64), intent(in) :: shape(:)
    integer(int64), intent(in), optional :: start(:), global_shape(:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(7)
    type(c_ptr) :: data
    if (.not. reserve(self%id, name, TW_FLOAT32, extents, data, shape, start, global_shape, stat, errmsg)) return
    call c_f_pointer(data, array, extents)
  end subroutine reserve_tensor_wide_r32_7
  subroutine reserve_tensor_wide_r64_1(self, name, array, shape, start, global_shape, stat, errmsg)
    class(tw_writer), intent(in) :: self
    character(*), intent(in) :: name
    real(real64), pointer, intent(inout) :: array(:)
    integer(int64), intent(in) :: shape(:)
    integer(int64), intent(in), optional :: start(:), global_shape(:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(1)
    type(c_ptr) :: data
    if (.not. reserve(self%id, name, TW_FLOAT64, extents, data, shape, start, global_shape, stat, errmsg)) return
    call c_f_pointer(data, array, extents)
  end subroutine reserve_tensor_wide_r64_1
  subroutine reserve_tensor_wide_r64_2(self, name, array, shape, start, global_shape, stat, errmsg)
    class(tw_writer), intent(in) :: self
    character(*), intent(in) :: name
    real(real64), pointer, intent(inout) :: array(:,:)
    integer(int64), intent(in) :: shape(:)
    integer(int64), intent(in), optional :: start(:), global_shape(:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(2)
    type(c_ptr) :: data
    if (.not. reserve(self%id, name, TW_FLOAT64, extents, data, shape, start, global_shape, stat, errmsg)) return
    call c_f_pointer(data, array, extents)
  end subroutine reserve_tensor_wide_r64_2
  subroutine reserve_tensor_wide_r64_3(self, name, array, shape, start, global_shape, stat, errmsg)
    class(tw_writer), intent(in) :: self
    character(*), intent(in) :: name
    real(real64), pointer, intent(inout) :: array(:,:,:)
    integer(int64), intent(in) :: shape(:)
    integer(int64), intent(in), optional :: start(:), global_shape(:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(3)
    type(c_ptr) :: data
    if (.not. reserve(self%id, name, TW_FLOAT64, extents, data, shape, start, global_shape, stat, errmsg)) return
    call c_f_pointer(data, array, extents)
  end subroutine reserve_tensor_wide_r64_3
  subroutine reserve_tensor_wide_r64_4(self, name, array, shape, start, global_shape, stat, errmsg)
    class(tw_writer), intent(in) :: self
    character(*), intent(in) :: name
    real(real64), pointer, intent(inout) :: array(:,:,:,:)
    integer(int64), intent(in) :: shape(:)
    integer(int64), intent(in), optional :: start(:), global_shape(:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(4)
    type(c_ptr) :: data
    if (.not. reserve(self%id, name, TW_FLOAT64, extents, data, shape, start, global_shape, stat, errmsg)) return
    call c_f_pointer(data, array, extents)
  end subroutine reserve_tensor_wide_r64_4
  subroutine reserve_tensor_wide_r64_5(self, name, array, shape, start, global_shape, stat, errmsg)
    class(tw_writer), intent(in) :: self
    character(*), intent(in) :: name
    real(real64), pointer, intent(inout) :: array(:,:,:,:,:)
    integer(int64), intent(in) :: shape(:)
    integer(int64), intent(in), optional :: start(:), global_shape(:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(5)
    type(c_ptr) :: data
    if (.not. reserve(self%id, name, TW_FLOAT64, extents, data, shape, start, global_shape, stat, errmsg)) return
    call c_f_pointer(data, array, extents)
  end subroutine reserve_tensor_wide_r64_5
  subroutine reserve_tensor_wide_r64_6(self, name, array, shape, start, global_shape, stat, errmsg)
    class(tw_writer), intent(in) :: self
    character(*), intent(in) :: name
    real(real64), pointer, intent(inout) :: array(:,:,:,:,:,:)
    integer(int64), intent(in) :: shape(:)
    integer(int64), intent(in), optional :: start(:), global_shape(:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(6)
    type(c_ptr) :: data
    if (.not. reserve(self%id, name, TW_FLOAT64, extents, data, shape, start, global_shape, stat, errmsg)) return
    call c_f_pointer(data, array, extents)
  end subroutine reserve_tensor_wide_r64_6
  subroutine reserve_tensor_wide_r64_7(self, name, array, shape, start, global_shape, stat, errmsg)
    class(tw_writer), intent(in) :: self
    character(*), intent(in) :: name
    real(real64), pointer, intent(inout) :: array(:,:,:,:,:,:,:)
    integer(int64), intent(in) :: shape(:)
    integer(int64), intent(in), optional :: start(:), global_shape(:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(7)
    type(c_ptr) :: data
    if (.not. reserve(self%id, name, TW_FLOAT64, extents, data, shape, start, global_shape, stat, errmsg)) return
    call c_f_pointer(data, array, extents)
  end subroutine reserve_tensor_wide_r64_7
  subroutine reserve_tensor_wide_c32_1(self, name, array, shape, start, global_shape, stat, errmsg)
    class(tw_writer), intent(in) :: self
    character(*), intent(in) :: name
    complex(real32), pointer, intent(inout) :: array(:)
    integer(int64), intent(in) :: shape(:)
    integer(int64), intent(in), optional :: start(:), global_shape(:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(1)
    type(c_ptr) :: data
    if (.not. reserve(self%id, name, TW_COMPLEX64, extents, data, shape, start, global_shape, stat, errmsg)) return
    call c_f_pointer(data, array, extents)
  end subroutine reserve_tensor_wide_c32_1
  subroutine reserve_tensor_wide_c32_2(self, name, array, shape, start, global_shape, stat, errmsg)
    class(tw_writer), intent(in) :: self
    character(*), intent(in) :: name
    complex(real32), pointer, intent(inout) :: array(:,:)
    integer(int64), intent(in) :: shape(:)
    integer(int64), intent(in), optional :: start(:), global_shape(:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(2)
    type(c_ptr) :: data
    if (.not. reserve(self%id, name, TW_COMPLEX64, extents, data, shape, start, global_shape, stat, errmsg)) return
    call c_f_pointer(data, array, extents)
  end subroutine reserve_tensor_wide_c32_2
  subroutine reserve_tensor_wide_c32_3(self, name, array, shape, start, global_shape, stat, errmsg)
    class(tw_writer), intent(in) :: self
    character(*), intent(in) :: name
    complex(real32), pointer, intent(inout) :: array(:,:,:)
    integer(int64), intent(in) :: shape(:)
    integer(int64), intent(in), optional :: start(:), global_shape(:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(3)
    type(c_ptr) :: data
    if (.not. reserve(self%id, name, TW_COMPLEX64, extents, data, shape, start, global_shape, stat, errmsg)) return
    call c_f_pointer(data, array, extents)
  end subroutine reserve_tensor_wide_c32_3
  subroutine reserve_tensor_wide_c32_4(self, name, array, shape, start, global_shape, stat, errmsg)
    class(tw_writer), intent(in) :: self
    character(*), intent(in) :: name
    complex(real32), pointer, intent(inout) :: array(:,:,:,:)
    integer(int64), intent(in) :: shape(:)
    integer(int64), intent(in), optional :: start(:), global_shape(:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(4)
    type(c_ptr) :: data
    if (.not. reserve(self%id, name, TW_COMPLEX64, extents, data, shape, start, global_shape, stat, errmsg)) return
    call c_f_pointer(data, array, extents)
  end subroutine reserve_tensor_wide_c32_4
  subroutine reserve_tensor_wide_c32_5(self, name, array, shape, start, global_shape, stat, errmsg)
    class(tw_writer), intent(in) :: self
    character(*), intent(in) :: name
    complex(real32), pointer, intent(inout) :: array(:,:,:,:,:)
    integer(int64), intent(in) :: shape(:)
    integer(int64), intent(in), optional :: start(:), global_shape(:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(5)
    type(c_ptr) :: data
    if (.not. reserve(self%id, name, TW_COMPLEX64, extents, data, shape, start, global_shape, stat, errmsg)) return
    call c_f_pointer(data, array, extents)
  end subroutine reserve_tensor_wide_c32_5
  subroutine reserve_tensor_wide_c32_6(self, name, array, shape, start, global_shape, stat, errmsg)
    class(tw_writer), intent(in) :: self
    character(*), intent(in) :: name
    complex(real32), pointer, intent(inout) :: array(:,:,:,:,:,:)
    integer(int64), intent(in) :: shape(:)
    integer(int64), intent(in), optional :: start(:), global_shape(:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(6)
    type(c_ptr) :: data
    if (.not. reserve(self%id, name, TW_COMPLEX64, extents, data, shape, start, global_shape, stat, errmsg)) return
    call c_f_pointer(data, array, extents)
  end subroutine reserve_tensor_wide_c32_6
  subroutine reserve_tensor_wide_c32_7(self, name, array, shape, start, global_shape, stat, errmsg)
    class(tw_writer), intent(in) :: self
    character(*), intent(in) :: name
    complex(real32), pointer, intent(inout) :: array(:,:,:,:,:,:,:)
    integer(int64), intent(in) :: shape(:)
    integer(int64), intent(in), optional :: start(:), global_shape(:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(7)
    type(c_ptr) :: data
    if (.not. reserve(self%id, name, TW_COMPLEX64, extents, data, shape, start, global_shape, stat, errmsg)) return
    call c_f_pointer(data, array, extents)
  end subroutine reserve_tensor_wide_c32_7
  subroutine reserve_tensor_wide_c64_1(self, name, array, shape, start, global_shape, stat, errmsg)
    class(tw_writer), intent(in) :: self
    character(*), intent(in) :: name
    complex(real64), pointer, intent(inout) :: array(:)
    integer(int64), intent(in) :: shape(:)
    integer(int64), intent(in), optional :: start(:), global_shape(:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(1)
    type(c_ptr) :: data
    if (.not. reserve(self%id, name, TW_COMPLEX128, extents, data, shape, start, global_shape, stat, errmsg)) return
    call c_f_pointer(data, array, extents)
  end subroutine reserve_tensor_wide_c64_1
  subroutine reserve_tensor_wide_c64_2(self, name, array, shape, start, global_shape, stat, errmsg)
    class(tw_writer), intent(in) :: self
    character(*), intent(in) :: name
    complex(real64), pointer, intent(inout) :: array(:,:)
    integer(int64), intent(in) :: shape(:)
    integer(int64), intent(in), optional :: start(:), global_shape(:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(2)
    type(c_ptr) :: data
    if (.not. reserve(self%id, name, TW_COMPLEX128, extents, data, shape, start, global_shape, stat, errmsg)) return
    call c_f_pointer(data, array, extents)
  end subroutine reserve_tensor_wide_c64_2
  subroutine reserve_tensor_wide_c64_3(self, name, array, shape, start, global_shape, stat, errmsg)
    class(tw_writer), intent(in) :: self
    character(*), intent(in) :: name
    complex(real64), pointer, intent(inout) :: array(:,:,:)
    integer(int64), intent(in) :: shape(:)
    integer(int64), intent(in), optional :: start(:), global_shape(:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(3)
    type(c_ptr) :: data
    if (.not. reserve(self%id, name, TW_COMPLEX128, extents, data, shape, start, global_shape, stat, errmsg)) return
    call c_f_pointer(data, array, extents)
  end subroutine reserve_tensor_wide_c64_3
  subroutine reserve_tensor_wide_c64_4(self, name, array, shape, start, global_shape, stat, errmsg)
    class(tw_writer), intent(in) :: self
    character(*), intent(in) :: name
    complex(real64), pointer, intent(inout) :: array(:,:,:,:)
    integer(int64), intent(in) :: shape(:)
    integer(int64), intent(in), optional :: start(:), global_shape(:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(4)
    type(c_ptr) :: data
    if (.not. reserve(self%id, name, TW_COMPLEX128, extents, data, shape, start, global_shape, stat, errmsg)) return
    call c_f_pointer(data, array, extents)
  end subroutine reserve_tensor_wide_c64_4
  subroutine reserve_tensor_wide_c64_5(self, name, array, shape, start, global_shape, stat, errmsg)
    class(tw_writer), intent(in) :: self
    character(*), intent(in) :: name
    complex(real64), pointer, intent(inout) :: array(:,:,:,:,:)
    integer(int64), intent(in) :: shape(:)
    integer(int64), intent(in), optional :: start(:), global_shape(:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(5)
    type(c_ptr) :: data
    if (.not. reserve(self%id, name, TW_COMPLEX128, extents, data, shape, start, global_shape, stat, errmsg)) return
    call c_f_pointer(data, array, extents)
  end subroutine reserve_tensor_wide_c64_5
  subroutine reserve_tensor_wide_c64_6(self, name, array, shape, start, global_shape, stat, errmsg)
    class(tw_writer), intent(in) :: self
    character(*), intent(in) :: name
    complex(real64), pointer, intent(inout) :: array(:,:,:,:,:,:)
    integer(int64), intent(in) :: shape(:)
    integer(int64), intent(in), optional :: start(:), global_shape(:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(6)
    type(c_ptr) :: data
    if (.not. reserve(self%id, name, TW_COMPLEX128, extents, data, shape, start, global_shape, stat, errmsg)) return
    call c_f_pointer(data, array, extents)
  end subroutine reserve_tensor_wide_c64_6
  subroutine reserve_tensor_wide_c64_7(self, name, array, shape, start, global_shape, stat, errmsg)
    class(tw_writer), intent(in) :: self
    character(*), intent(in) :: name
    complex(real64), pointer, intent(inout) :: array(:,:,:,:,:,:,:)
    integer(int64), intent(in) :: shape(:)
    integer(int64), intent(in), optional :: start(:), global_shape(:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(7)
    type(c_ptr) :: data
    if (.not. reserve(self%id, name, TW_COMPLEX128, extents, data, shape, start, global_shape, stat, errmsg)) return
    call c_f_pointer(data, array, extents)
  end subroutine reserve_tensor_wide_c64_7
#ifdef __flang__
  subroutine reserve_tensor_wide_r16_1(self, name, array, shape, start, global_shape, stat, errmsg)
    class(tw_writer), intent(in) :: self
    character(*), intent(in) :: name
    real(HALF), pointer, intent(inout) :: array(:)
    integer(int64), intent(in) :: shape(:)
    integer(int64), intent(in), optional :: start(:), global_shape(:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(1)
    type(c_ptr) :: data
    if (.not. reserve(self%id, name, TW_FLOAT16, extents, data, shape, start, global_shape, stat, errmsg)) return
    call c_f_pointer(data, array, extents)
  end subroutine reserve_tensor_wide_r16_1
  subroutine reserve_tensor_wide_r16_2(self, name, array, shape, start, global_shape, stat, errmsg)
    class(tw_writer), intent(in) :: self
    character(*), intent(in) :: name
    real(HALF), pointer, intent(inout) :: array(:,:)
    integer(int64), intent(in) :: shape(:)
    integer(int64), intent(in), optional :: start(:), global_shape(:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(2)
    type(c_ptr) :: data
    if (.not. reserve(self%id, name, TW_FLOAT16, extents, data, shape, start, global_shape, stat, errmsg)) return
    call c_f_pointer(data, array, extents)
  end subroutine reserve_tensor_wide_r16_2
  subroutine reserve_tensor_wide_r16_3(self, name, array, shape, start, global_shape, stat, errmsg)
    class(tw_writer), intent(in) :: self
    character(*), intent(in) :: name
    real(HALF), pointer, intent(inout) :: array(:,:,:)
    integer(int64), intent(in) :: shape(:)
    integer(int64), intent(in), optional :: start(:), global_shape(:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(3)
    type(c_ptr) :: data
    if (.not. reserve(self%id, name, TW_FLOAT16, extents, data, shape, start, global_shape, stat, errmsg)) return
    call c_f_pointer(data, array, extents)
  end subroutine reserve_tensor_wide_r16_3
  subroutine reserve_tensor_wide_r16_4(self, name, array, shape, start, global_shape, stat, errmsg)
    class(tw_writer), intent(in) :: self
    character(*), intent(in) :: name
    real(HALF), pointer, intent(inout) :: array(:,:,:,:)
    integer(int64), intent(in) :: shape(:)
    integer(int64), intent(in), optional :: start(:), global_shape(:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(4)
    type(c_ptr) :: data
    if (.not. reserve(self%id, name, TW_FLOAT16, extents, data, shape, start, global_shape, stat, errmsg)) return
    call c_f_pointer(data, array, extents)
  end subroutine reserve_tensor_wide_r16_4
  subroutine reserve_tensor_wide_r16_5(self, name, array, shape, start, global_shape, stat, errmsg)
    class(tw_writer), intent(in) :: self
    character(*), intent(in) :: name
    real(HALF), pointer, intent(inout) :: array(:,:,:,:,:)
    integer(int64), intent(in) :: shape(:)
    integer(int64), intent(in), optional :: start(:), global_shape(:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(5)
    type(c_ptr) :: data
    if (.not. reserve(self%id, name, TW_FLOAT16, extents, data, shape, start, global_shape, stat, errmsg)) return
    call c_f_pointer(data, array, extents)
  end subroutine reserve_tensor_wide_r16_5
  subroutine reserve_tensor_wide_r16_6(self, name, array, shape, start, global_shape, stat, errmsg)
    class(tw_writer), intent(in) :: self
    character(*), intent(in) :: name
    real(HALF), pointer, intent(inout) :: array(:,:,:,:,:,:)
    integer(int64), intent(in) :: shape(:)
    integer(int64), intent(in), optional :: start(:), global_shape(:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(6)
    type(c_ptr) :: data
    if (.not. reserve(self%id, name, TW_FLOAT16, extents, data, shape, start, global_shape, stat, errmsg)) return
    call c_f_pointer(data, array, extents)
  end subroutine reserve_tensor_wide_r16_6
  subroutine reserve_tensor_wide_r16_7(self, name, array, shape, start, global_shape, stat, errmsg)
    class(tw_writer), intent(in) :: self
    character(*), intent(in) :: name
    real(HALF), pointer, intent(inout) :: array(:,:,:,:,:,:,:)
    integer(int64), intent(in) :: shape(:)
    integer(int64), intent(in), optional :: start(:), global_shape(:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(7)
    type(c_ptr) :: data
    if (.not. reserve(self%id, name, TW_FLOAT16, extents, data, shape, start, global_shape, stat, errmsg)) return
    call c_f_pointer(data, array, extents)
  end subroutine reserve_tensor_wide_r16_7
#endif
#ifdef __flang__
  subroutine reserve_tensor_wide_b16_1(self, name, array, shape, start, global_shape, stat, errmsg)
    class(tw_writer), intent(in) :: self
    character(*), intent(in) :: name
    real(BRAIN), pointer, intent(inout) :: array(:)
    integer(int64), intent(in) :: shape(:)
    integer(int64), intent(in), optional :: start(:), global_shape(:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(1)
    type(c_ptr) :: data
    if (.not. reserve(self%id, name, TW_BFLOAT16, extents, data, shape, start, global_shape, stat, errmsg)) return
    call c_f_pointer(data, array, extents)
  end subroutine reserve_tensor_wide_b16_1
  subroutine reserve_tensor_wide_b16_2(self, name, array, shape, start, global_shape, stat, errmsg)
    class(tw_writer), intent(in) :: self
    character(*), intent(in) :: name
    real(BRAIN), pointer, intent(inout) :: array(:,:)
    integer(int64), intent(in) :: shape(:)
    integer(int64), intent(in), optional :: start(:), global_shape(:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(2)
    type(c_ptr) :: data
    if (.not. reserve(self%id, name, TW_BFLOAT16, extents, data, shape, start, global_shape, stat, errmsg)) return
    call c_f_pointer(data, array, extents)
  end subroutine reserve_tensor_wide_b16_2
  subroutine reserve_tensor_wide_b16_3(self, name, array, shape, start, global_shape, stat, errmsg)
    class(tw_writer), intent(in) :: self
    character(*), intent(in) :: name
    real(BRAIN), pointer, intent(inout) :: array(:,:,:)
    integer(int64), intent(in) :: shape(:)
    integer(int64), intent(in), optional :: start(:), global_shape(:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(3)
    type(c_ptr) :: data
    if (.not. reserve(self%id, name, TW_BFLOAT16, extents, data, shape, start, global_shape, stat, errmsg)) return
    call c_f_pointer(data, array, extents)
  end subroutine reserve_tensor_wide_b16_3
  subroutine reserve_tensor_wide_b16_4(self, name, array, shape, start, global_shape, stat, errmsg)
    class(tw_writer), intent(in) :: self
    character(*), intent(in) :: name
    real(BRAIN), pointer, intent(inout) :: array(:,:,:,:)
    integer(int64), intent(in) :: shape(:)
    integer(int64), intent(in), optional :: start(:), global_shape(:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(4)
    type(c_ptr) :: data
    if (.not. reserve(self%id, name, TW_BFLOAT16, extents, data, shape, start, global_shape, stat, errmsg)) return
    call c_f_pointer(data, array, extents)
  end subroutine reserve_tensor_wide_b16_4
  subroutine reserve_tensor_wide_b16_5(self, name, array, shape, start, global_shape, stat, errmsg)
    class(tw_writer), intent(in) :: self
    character(*), intent(in) :: name
    real(BRAIN), pointer, intent(inout) :: array(:,:,:,:,:)
    integer(int64), intent(in) :: shape(:)
    integer(int64), intent(in), optional :: start(:), global_shape(:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(5)
    type(c_ptr) :: data
    if (.not. reserve(self%id, name, TW_BFLOAT16, extents, data, shape, start, global_shape, stat, errmsg)) return
    call c_f_pointer(data, array, extents)
  end subroutine reserve_tensor_wide_b16_5
  subroutine reserve_tensor_wide_b16_6(self, name, array, shape, start, global_shape, stat, errmsg)
    class(tw_writer), intent(in) :: self
    character(*), intent(in) :: name
    real(BRAIN), pointer, intent(inout) :: array(:,:,:,:,:,:)
    integer(int64), intent(in) :: shape(:)
    integer(int64), intent(in), optional :: start(:), global_shape(:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(6)
    type(c_ptr) :: data
    if (.not. reserve(self%id, name, TW_BFLOAT16, extents, data, shape, start, global_shape, stat, errmsg)) return
    call c_f_pointer(data, array, extents)
  end subroutine reserve_tensor_wide_b16_6
  subroutine reserve_tensor_wide_b16_7(self, name, array, shape, start, global_shape, stat, errmsg)
    class(tw_writer), intent(in) :: self
    character(*), intent(in) :: name
    real(BRAIN), pointer, intent(inout) :: array(:,:,:,:,:,:,:)
    integer(int64), intent(in) :: shape(:)
    integer(int64), intent(in), optional :: start(:), global_shape(:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(7)
    type(c_ptr) :: data
    if (.not. reserve(self%id, name, TW_BFLOAT16, extents, data, shape, start, global_shape, stat, errmsg)) return
    call c_f_pointer(data, array, extents)
  end subroutine reserve_tensor_wide_b16_7
#endif
end module tensorwell_writers
