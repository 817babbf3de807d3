! Generated from fortran/templates by `make generate`; do not edit.
!> The client, with its procedures for each kind and rank.
module tensorwell_client
  use, intrinsic :: iso_c_binding, only: c_bool, c_f_pointer, c_ptr
  use, intrinsic :: iso_fortran_env, only: int8, int16, int32, int64, real32, real64
#ifdef __flang__
  use tensorwell_arrays, only: BRAIN, HALF
#endif
  use tensorwell_arguments, only: tw_slice
  use tensorwell_arrays, only: locate
  use tensorwell_attributes, only: tw_attributes
  use tensorwell_constants, only: TW_BFLOAT16, TW_BOOL, TW_COMPLEX64, TW_COMPLEX128, TW_FLOAT16, TW_FLOAT32, &
    TW_FLOAT64, TW_INT8, TW_INT16, TW_INT32, TW_INT64
  use tensorwell_calls, only: call_client
  use tensorwell_tensor_io, only: add_array, fetch, read_array, read_fetched, read_stack, reserve_array, &
    tw_reservation, tw_view, view_array
  implicit none
  private
  !> A connection to a store.
  type, extends(call_client), public :: tw_client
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
    procedure, private, non_overridable :: take_tensor_i8_0, take_tensor_i8_1, take_tensor_i8_2, take_tensor_i8_3,&
        & take_tensor_i8_4, take_tensor_i8_5, take_tensor_i8_6, take_tensor_i8_7
    generic :: take_tensor => take_tensor_i8_0, take_tensor_i8_1, take_tensor_i8_2, take_tensor_i8_3,&
        & take_tensor_i8_4, take_tensor_i8_5, take_tensor_i8_6, take_tensor_i8_7
    procedure, private, non_overridable :: take_tensor_i16_0, take_tensor_i16_1, take_tensor_i16_2, take_tensor_i16_3,&
        & take_tensor_i16_4, take_tensor_i16_5, take_tensor_i16_6, take_tensor_i16_7
    generic :: take_tensor => take_tensor_i16_0, take_tensor_i16_1, take_tensor_i16_2, take_tensor_i16_3,&
        & take_tensor_i16_4, take_tensor_i16_5, take_tensor_i16_6, take_tensor_i16_7
    procedure, private, non_overridable :: take_tensor_i32_0, take_tensor_i32_1, take_tensor_i32_2, take_tensor_i32_3,&
        & take_tensor_i32_4, take_tensor_i32_5, take_tensor_i32_6, take_tensor_i32_7
    generic :: take_tensor => take_tensor_i32_0, take_tensor_i32_1, take_tensor_i32_2, take_tensor_i32_3,&
        & take_tensor_i32_4, take_tensor_i32_5, take_tensor_i32_6, take_tensor_i32_7
    procedure, private, non_overridable :: take_tensor_i64_0, take_tensor_i64_1, take_tensor_i64_2, take_tensor_i64_3,&
        & take_tensor_i64_4, take_tensor_i64_5, take_tensor_i64_6, take_tensor_i64_7
    generic :: take_tensor => take_tensor_i64_0, take_tensor_i64_1, take_tensor_i64_2, take_tensor_i64_3,&
        & take_tensor_i64_4, take_tensor_i64_5, take_tensor_i64_6, take_tensor_i64_7
    procedure, private, non_overridable :: take_tensor_r32_0, take_tensor_r32_1, take_tensor_r32_2, take_tensor_r32_3,&
        & take_tensor_r32_4, take_tensor_r32_5, take_tensor_r32_6, take_tensor_r32_7
    generic :: take_tensor => take_tensor_r32_0, take_tensor_r32_1, take_tensor_r32_2, take_tensor_r32_3,&
        & take_tensor_r32_4, take_tensor_r32_5, take_tensor_r32_6, take_tensor_r32_7
    procedure, private, non_overridable :: take_tensor_r64_0, take_tensor_r64_1, take_tensor_r64_2, take_tensor_r64_3,&
        & take_tensor_r64_4, take_tensor_r64_5, take_tensor_r64_6, take_tensor_r64_7
    generic :: take_tensor => take_tensor_r64_0, take_tensor_r64_1, take_tensor_r64_2, take_tensor_r64_3,&
        & take_tensor_r64_4, take_tensor_r64_5, take_tensor_r64_6, take_tensor_r64_7
    procedure, private, non_overridable :: take_tensor_c32_0, take_tensor_c32_1, take_tensor_c32_2, take_tensor_c32_3,&
        & take_tensor_c32_4, take_tensor_c32_5, take_tensor_c32_6, take_tensor_c32_7
    generic :: take_tensor => take_tensor_c32_0, take_tensor_c32_1, take_tensor_c32_2, take_tensor_c32_3,&
        & take_tensor_c32_4, take_tensor_c32_5, take_tensor_c32_6, take_tensor_c32_7
    procedure, private, non_overridable :: take_tensor_c64_0, take_tensor_c64_1, take_tensor_c64_2, take_tensor_c64_3,&
        & take_tensor_c64_4, take_tensor_c64_5, take_tensor_c64_6, take_tensor_c64_7
    generic :: take_tensor => take_tensor_c64_0, take_tensor_c64_1, take_tensor_c64_2, take_tensor_c64_3,&
        & take_tensor_c64_4, take_tensor_c64_5, take_tensor_c64_6, take_tensor_c64_7
#ifdef __flang__
    procedure, private, non_overridable :: take_tensor_r16_0, take_tensor_r16_1, take_tensor_r16_2, take_tensor_r16_3,&
        & take_tensor_r16_4, take_tensor_r16_5, take_tensor_r16_6, take_tensor_r16_7
    generic :: take_tensor => take_tensor_r16_0, take_tensor_r16_1, take_tensor_r16_2, take_tensor_r16_3,&
        & take_tensor_r16_4, take_tensor_r16_5, take_tensor_r16_6, take_tensor_r16_7
#endif
#ifdef __flang__
    procedure, private, non_overridable :: take_tensor_b16_0, take_tensor_b16_1, take_tensor_b16_2, take_tensor_b16_3,&
        & take_tensor_b16_4, take_tensor_b16_5, take_tensor_b16_6, take_tensor_b16_7
    generic :: take_tensor => take_tensor_b16_0, take_tensor_b16_1, take_tensor_b16_2, take_tensor_b16_3,&
        & take_tensor_b16_4, take_tensor_b16_5, take_tensor_b16_6, take_tensor_b16_7
#endif
    procedure, private, non_overridable :: take_tensor_l_0, take_tensor_l_1, take_tensor_l_2, take_tensor_l_3,&
        & take_tensor_l_4, take_tensor_l_5, take_tensor_l_6, take_tensor_l_7
    generic :: take_tensor => take_tensor_l_0, take_tensor_l_1, take_tensor_l_2, take_tensor_l_3, take_tensor_l_4,&
        & take_tensor_l_5, take_tensor_l_6, take_tensor_l_7
    procedure, private, non_overridable :: take_tensor_lc_0, take_tensor_lc_1, take_tensor_lc_2, take_tensor_lc_3,&
        & take_tensor_lc_4, take_tensor_lc_5, take_tensor_lc_6, take_tensor_lc_7
    generic :: take_tensor => take_tensor_lc_0, take_tensor_lc_1, take_tensor_lc_2, take_tensor_lc_3,&
        & take_tensor_lc_4, take_tensor_lc_5, take_tensor_lc_6, take_tensor_lc_7
    procedure, private, non_overridable :: take_tensor_alloc_i8_0, take_tensor_alloc_i8_1, take_tensor_alloc_i8_2,&
        & take_tensor_alloc_i8_3, take_tensor_alloc_i8_4, take_tensor_alloc_i8_5, take_tensor_alloc_i8_6,&
        & take_tensor_alloc_i8_7
    generic :: take_tensor_alloc => take_tensor_alloc_i8_0, take_tensor_alloc_i8_1, take_tensor_alloc_i8_2,&
        & take_tensor_alloc_i8_3, take_tensor_alloc_i8_4, take_tensor_alloc_i8_5, take_tensor_alloc_i8_6,&
        & take_tensor_alloc_i8_7
    procedure, private, non_overridable :: take_tensor_alloc_i16_0, take_tensor_alloc_i16_1, take_tensor_alloc_i16_2,&
        & take_tensor_alloc_i16_3, take_tensor_alloc_i16_4, take_tensor_alloc_i16_5, take_tensor_alloc_i16_6,&
        & take_tensor_alloc_i16_7
    generic :: take_tensor_alloc => take_tensor_alloc_i16_0, take_tensor_alloc_i16_1, take_tensor_alloc_i16_2,&
        & take_tensor_alloc_i16_3, take_tensor_alloc_i16_4, take_tensor_alloc_i16_5, take_tensor_alloc_i16_6,&
        & take_tensor_alloc_i16_7
    procedure, private, non_overridable :: take_tensor_alloc_i32_0, take_tensor_alloc_i32_1, take_tensor_alloc_i32_2,&
        & take_tensor_alloc_i32_3, take_tensor_alloc_i32_4, take_tensor_alloc_i32_5, take_tensor_alloc_i32_6,&
        & take_tensor_alloc_i32_7
    generic :: take_tensor_alloc => take_tensor_alloc_i32_0, take_tensor_alloc_i32_1, take_tensor_alloc_i32_2,&
        & take_tensor_alloc_i32_3, take_tensor_alloc_i32_4, take_tensor_alloc_i32_5, take_tensor_alloc_i32_6,&
        & take_tensor_alloc_i32_7
    procedure, private, non_overridable :: take_tensor_alloc_i64_0, take_tensor_alloc_i64_1, take_tensor_alloc_i64_2,&
        & take_tensor_alloc_i64_3, take_tensor_alloc_i64_4, take_tensor_alloc_i64_5, take_tensor_alloc_i64_6,&
        & take_tensor_alloc_i64_7
    generic :: take_tensor_alloc => take_tensor_alloc_i64_0, take_tensor_alloc_i64_1, take_tensor_alloc_i64_2,&
        & take_tensor_alloc_i64_3, take_tensor_alloc_i64_4, take_tensor_alloc_i64_5, take_tensor_alloc_i64_6,&
        & take_tensor_alloc_i64_7
    procedure, private, non_overridable :: take_tensor_alloc_r32_0, take_tensor_alloc_r32_1, take_tensor_alloc_r32_2,&
        & take_tensor_alloc_r32_3, take_tensor_alloc_r32_4, take_tensor_alloc_r32_5, take_tensor_alloc_r32_6,&
        & take_tensor_alloc_r32_7
    generic :: take_tensor_alloc => take_tensor_alloc_r32_0, take_tensor_alloc_r32_1, take_tensor_alloc_r32_2,&
        & take_tensor_alloc_r32_3, take_tensor_alloc_r32_4, take_tensor_alloc_r32_5, take_tensor_alloc_r32_6,&
        & take_tensor_alloc_r32_7
    procedure, private, non_overridable :: take_tensor_alloc_r64_0, take_tensor_alloc_r64_1, take_tensor_alloc_r64_2,&
        & take_tensor_alloc_r64_3, take_tensor_alloc_r64_4, take_tensor_alloc_r64_5, take_tensor_alloc_r64_6,&
        & take_tensor_alloc_r64_7
    generic :: take_tensor_alloc => take_tensor_alloc_r64_0, take_tensor_alloc_r64_1, take_tensor_alloc_r64_2,&
        & take_tensor_alloc_r64_3, take_tensor_alloc_r64_4, take_tensor_alloc_r64_5, take_tensor_alloc_r64_6,&
        & take_tensor_alloc_r64_7
    procedure, private, non_overridable :: take_tensor_alloc_c32_0, take_tensor_alloc_c32_1, take_tensor_alloc_c32_2,&
        & take_tensor_alloc_c32_3, take_tensor_alloc_c32_4, take_tensor_alloc_c32_5, take_tensor_alloc_c32_6,&
        & take_tensor_alloc_c32_7
    generic :: take_tensor_alloc => take_tensor_alloc_c32_0, take_tensor_alloc_c32_1, take_tensor_alloc_c32_2,&
        & take_tensor_alloc_c32_3, take_tensor_alloc_c32_4, take_tensor_alloc_c32_5, take_tensor_alloc_c32_6,&
        & take_tensor_alloc_c32_7
    procedure, private, non_overridable :: take_tensor_alloc_c64_0, take_tensor_alloc_c64_1, take_tensor_alloc_c64_2,&
        & take_tensor_alloc_c64_3, take_tensor_alloc_c64_4, take_tensor_alloc_c64_5, take_tensor_alloc_c64_6,&
        & take_tensor_alloc_c64_7
    generic :: take_tensor_alloc => take_tensor_alloc_c64_0, take_tensor_alloc_c64_1, take_tensor_alloc_c64_2,&
        & take_tensor_alloc_c64_3, take_tensor_alloc_c64_4, take_tensor_alloc_c64_5, take_tensor_alloc_c64_6,&
        & take_tensor_alloc_c64_7
#ifdef __flang__
    procedure, private, non_overridable :: take_tensor_alloc_r16_0, take_tensor_alloc_r16_1, take_tensor_alloc_r16_2,&
        & take_tensor_alloc_r16_3, take_tensor_alloc_r16_4, take_tensor_alloc_r16_5, take_tensor_alloc_r16_6,&
        & take_tensor_alloc_r16_7
    generic :: take_tensor_alloc => take_tensor_alloc_r16_0, take_tensor_alloc_r16_1, take_tensor_alloc_r16_2,&
        & take_tensor_alloc_r16_3, take_tensor_alloc_r16_4, take_tensor_alloc_r16_5, take_tensor_alloc_r16_6,&
        & take_tensor_alloc_r16_7
#endif
#ifdef __flang__
    procedure, private, non_overridable :: take_tensor_alloc_b16_0, take_tensor_alloc_b16_1, take_tensor_alloc_b16_2,&
        & take_tensor_alloc_b16_3, take_tensor_alloc_b16_4, take_tensor_alloc_b16_5, take_tensor_alloc_b16_6,&
        & take_tensor_alloc_b16_7
    generic :: take_tensor_alloc => take_tensor_alloc_b16_0, take_tensor_alloc_b16_1, take_tensor_alloc_b16_2,&
        & take_tensor_alloc_b16_3, take_tensor_alloc_b16_4, take_tensor_alloc_b16_5, take_tensor_alloc_b16_6,&
        & take_tensor_alloc_b16_7
#endif
    procedure, private, non_overridable :: take_tensor_alloc_l_0, take_tensor_alloc_l_1, take_tensor_alloc_l_2,&
        & take_tensor_alloc_l_3, take_tensor_alloc_l_4, take_tensor_alloc_l_5, take_tensor_alloc_l_6,&
        & take_tensor_alloc_l_7
    generic :: take_tensor_alloc => take_tensor_alloc_l_0, take_tensor_alloc_l_1, take_tensor_alloc_l_2,&
        & take_tensor_alloc_l_3, take_tensor_alloc_l_4, take_tensor_alloc_l_5, take_tensor_alloc_l_6,&
        & take_tensor_alloc_l_7
    procedure, private, non_overridable :: take_tensor_alloc_lc_0, take_tensor_alloc_lc_1, take_tensor_alloc_lc_2,&
        & take_tensor_alloc_lc_3, take_tensor_alloc_lc_4, take_tensor_alloc_lc_5, take_tensor_alloc_lc_6,&
        & take_tensor_alloc_lc_7
    generic :: take_tensor_alloc => take_tensor_alloc_lc_0, take_tensor_alloc_lc_1, take_tensor_alloc_lc_2,&
        & take_tensor_alloc_lc_3, take_tensor_alloc_lc_4, take_tensor_alloc_lc_5, take_tensor_alloc_lc_6,&
        & take_tensor_alloc_lc_7
    procedure, private, non_overridable :: take_any_i8_0, take_any_i8_1, take_any_i8_2, take_any_i8_3, take_any_i8_4,&
        & take_any_i8_5, take_any_i8_6, take_any_i8_7
    generic :: take_any => take_any_i8_0, take_any_i8_1, take_any_i8_2, take_any_i8_3, take_any_i8_4, take_any_i8_5,&
        & take_any_i8_6, take_any_i8_7
    procedure, private, non_overridable :: take_any_i16_0, take_any_i16_1, take_any_i16_2, take_any_i16_3,&
        & take_any_i16_4, take_any_i16_5, take_any_i16_6, take_any_i16_7
    generic :: take_any => take_any_i16_0, take_any_i16_1, take_any_i16_2, take_any_i16_3, take_any_i16_4,&
        & take_any_i16_5, take_any_i16_6, take_any_i16_7
    procedure, private, non_overridable :: take_any_i32_0, take_any_i32_1, take_any_i32_2, take_any_i32_3,&
        & take_any_i32_4, take_any_i32_5, take_any_i32_6, take_any_i32_7
    generic :: take_any => take_any_i32_0, take_any_i32_1, take_any_i32_2, take_any_i32_3, take_any_i32_4,&
        & take_any_i32_5, take_any_i32_6, take_any_i32_7
    procedure, private, non_overridable :: take_any_i64_0, take_any_i64_1, take_any_i64_2, take_any_i64_3,&
        & take_any_i64_4, take_any_i64_5, take_any_i64_6, take_any_i64_7
    generic :: take_any => take_any_i64_0, take_any_i64_1, take_any_i64_2, take_any_i64_3, take_any_i64_4,&
        & take_any_i64_5, take_any_i64_6, take_any_i64_7
    procedure, private, non_overridable :: take_any_r32_0, take_any_r32_1, take_any_r32_2, take_any_r32_3,&
        & take_any_r32_4, take_any_r32_5, take_any_r32_6, take_any_r32_7
    generic :: take_any => take_any_r32_0, take_any_r32_1, take_any_r32_2, take_any_r32_3, take_any_r32_4,&
        & take_any_r32_5, take_any_r32_6, take_any_r32_7
    procedure, private, non_overridable :: take_any_r64_0, take_any_r64_1, take_any_r64_2, take_any_r64_3,&
        & take_any_r64_4, take_any_r64_5, take_any_r64_6, take_any_r64_7
    generic :: take_any => take_any_r64_0, take_any_r64_1, take_any_r64_2, take_any_r64_3, take_any_r64_4,&
        & take_any_r64_5, take_any_r64_6, take_any_r64_7
    procedure, private, non_overridable :: take_any_c32_0, take_any_c32_1, take_any_c32_2, take_any_c32_3,&
        & take_any_c32_4, take_any_c32_5, take_any_c32_6, take_any_c32_7
    generic :: take_any => take_any_c32_0, take_any_c32_1, take_any_c32_2, take_any_c32_3, take_any_c32_4,&
        & take_any_c32_5, take_any_c32_6, take_any_c32_7
    procedure, private, non_overridable :: take_any_c64_0, take_any_c64_1, take_any_c64_2, take_any_c64_3,&
        & take_any_c64_4, take_any_c64_5, take_any_c64_6, take_any_c64_7
    generic :: take_any => take_any_c64_0, take_any_c64_1, take_any_c64_2, take_any_c64_3, take_any_c64_4,&
        & take_any_c64_5, take_any_c64_6, take_any_c64_7
#ifdef __flang__
    procedure, private, non_overridable :: take_any_r16_0, take_any_r16_1, take_any_r16_2, take_any_r16_3,&
        & take_any_r16_4, take_any_r16_5, take_any_r16_6, take_any_r16_7
    generic :: take_any => take_any_r16_0, take_any_r16_1, take_any_r16_2, take_any_r16_3, take_any_r16_4,&
        & take_any_r16_5, take_any_r16_6, take_any_r16_7
#endif
#ifdef __flang__
    procedure, private, non_overridable :: take_any_b16_0, take_any_b16_1, take_any_b16_2, take_any_b16_3,&
        & take_any_b16_4, take_any_b16_5, take_any_b16_6, take_any_b16_7
    generic :: take_any => take_any_b16_0, take_any_b16_1, take_any_b16_2, take_any_b16_3, take_any_b16_4,&
        & take_any_b16_5, take_any_b16_6, take_any_b16_7
#endif
    procedure, private, non_overridable :: take_any_l_0, take_any_l_1, take_any_l_2, take_any_l_3, take_any_l_4,&
        & take_any_l_5, take_any_l_6, take_any_l_7
    generic :: take_any => take_any_l_0, take_any_l_1, take_any_l_2, take_any_l_3, take_any_l_4, take_any_l_5,&
        & take_any_l_6, take_any_l_7
    procedure, private, non_overridable :: take_any_lc_0, take_any_lc_1, take_any_lc_2, take_any_lc_3, take_any_lc_4,&
        & take_any_lc_5, take_any_lc_6, take_any_lc_7
    generic :: take_any => take_any_lc_0, take_any_lc_1, take_any_lc_2, take_any_lc_3, take_any_lc_4, take_any_lc_5,&
        & take_any_lc_6, take_any_lc_7
    procedure, private, non_overridable :: take_any_alloc_i8_0, take_any_alloc_i8_1, take_any_alloc_i8_2,&
        & take_any_alloc_i8_3, take_any_alloc_i8_4, take_any_alloc_i8_5, take_any_alloc_i8_6, take_any_alloc_i8_7
    generic :: take_any_alloc => take_any_alloc_i8_0, take_any_alloc_i8_1, take_any_alloc_i8_2, take_any_alloc_i8_3,&
        & take_any_alloc_i8_4, take_any_alloc_i8_5, take_any_alloc_i8_6, take_any_alloc_i8_7
    procedure, private, non_overridable :: take_any_alloc_i16_0, take_any_alloc_i16_1, take_any_alloc_i16_2,&
        & take_any_alloc_i16_3, take_any_alloc_i16_4, take_any_alloc_i16_5, take_any_alloc_i16_6, take_any_alloc_i16_7
    generic :: take_any_alloc => take_any_alloc_i16_0, take_any_alloc_i16_1, take_any_alloc_i16_2,&
        & take_any_alloc_i16_3, take_any_alloc_i16_4, take_any_alloc_i16_5, take_any_alloc_i16_6, take_any_alloc_i16_7
    procedure, private, non_overridable :: take_any_alloc_i32_0, take_any_alloc_i32_1, take_any_alloc_i32_2,&
        & take_any_alloc_i32_3, take_any_alloc_i32_4, take_any_alloc_i32_5, take_any_alloc_i32_6, take_any_alloc_i32_7
    generic :: take_any_alloc => take_any_alloc_i32_0, take_any_alloc_i32_1, take_any_alloc_i32_2,&
        & take_any_alloc_i32_3, take_any_alloc_i32_4, take_any_alloc_i32_5, take_any_alloc_i32_6, take_any_alloc_i32_7
    procedure, private, non_overridable :: take_any_alloc_i64_0, take_any_alloc_i64_1, take_any_alloc_i64_2,&
        & take_any_alloc_i64_3, take_any_alloc_i64_4, take_any_alloc_i64_5, take_any_alloc_i64_6, take_any_alloc_i64_7
    generic :: take_any_alloc => take_any_alloc_i64_0, take_any_alloc_i64_1, take_any_alloc_i64_2,&
        & take_any_alloc_i64_3, take_any_alloc_i64_4, take_any_alloc_i64_5, take_any_alloc_i64_6, take_any_alloc_i64_7
    procedure, private, non_overridable :: take_any_alloc_r32_0, take_any_alloc_r32_1, take_any_alloc_r32_2,&
        & take_any_alloc_r32_3, take_any_alloc_r32_4, take_any_alloc_r32_5, take_any_alloc_r32_6, take_any_alloc_r32_7
    generic :: take_any_alloc => take_any_alloc_r32_0, take_any_alloc_r32_1, take_any_alloc_r32_2,&
        & take_any_alloc_r32_3, take_any_alloc_r32_4, take_any_alloc_r32_5, take_any_alloc_r32_6, take_any_alloc_r32_7
    procedure, private, non_overridable :: take_any_alloc_r64_0, take_any_alloc_r64_1, take_any_alloc_r64_2,&
        & take_any_alloc_r64_3, take_any_alloc_r64_4, take_any_alloc_r64_5, take_any_alloc_r64_6, take_any_alloc_r64_7
    generic :: take_any_alloc => take_any_alloc_r64_0, take_any_alloc_r64_1, take_any_alloc_r64_2,&
        & take_any_alloc_r64_3, take_any_alloc_r64_4, take_any_alloc_r64_5, take_any_alloc_r64_6, take_any_alloc_r64_7
    procedure, private, non_overridable :: take_any_alloc_c32_0, take_any_alloc_c32_1, take_any_alloc_c32_2,&
        & take_any_alloc_c32_3, take_any_alloc_c32_4, take_any_alloc_c32_5, take_any_alloc_c32_6, take_any_alloc_c32_7
    generic :: take_any_alloc => take_any_alloc_c32_0, take_any_alloc_c32_1, take_any_alloc_c32_2,&
        & take_any_alloc_c32_3, take_any_alloc_c32_4, take_any_alloc_c32_5, take_any_alloc_c32_6, take_any_alloc_c32_7
    procedure, private, non_overridable :: take_any_alloc_c64_0, take_any_alloc_c64_1, take_any_alloc_c64_2,&
        & take_any_alloc_c64_3, take_any_alloc_c64_4, take_any_alloc_c64_5, take_any_alloc_c64_6, take_any_alloc_c64_7
    generic :: take_any_alloc => take_any_alloc_c64_0, take_any_alloc_c64_1, take_any_alloc_c64_2,&
        & take_any_alloc_c64_3, take_any_alloc_c64_4, take_any_alloc_c64_5, take_any_alloc_c64_6, take_any_alloc_c64_7
#ifdef __flang__
    procedure, private, non_overridable :: take_any_alloc_r16_0, take_any_alloc_r16_1, take_any_alloc_r16_2,&
        & take_any_alloc_r16_3, take_any_alloc_r16_4, take_any_alloc_r16_5, take_any_alloc_r16_6, take_any_alloc_r16_7
    generic :: take_any_alloc => take_any_alloc_r16_0, take_any_alloc_r16_1, take_any_alloc_r16_2,&
        & take_any_alloc_r16_3, take_any_alloc_r16_4, take_any_alloc_r16_5, take_any_alloc_r16_6, take_any_alloc_r16_7
#endif
#ifdef __flang__
    procedure, private, non_overridable :: take_any_alloc_b16_0, take_any_alloc_b16_1, take_any_alloc_b16_2,&
        & take_any_alloc_b16_3, take_any_alloc_b16_4, take_any_alloc_b16_5, take_any_alloc_b16_6, take_any_alloc_b16_7
    generic :: take_any_alloc => take_any_alloc_b16_0, take_any_alloc_b16_1, take_any_alloc_b16_2,&
        & take_any_alloc_b16_3, take_any_alloc_b16_4, take_any_alloc_b16_5, take_any_alloc_b16_6, take_any_alloc_b16_7
#endif
    procedure, private, non_overridable :: take_any_alloc_l_0, take_any_alloc_l_1, take_any_alloc_l_2,&
        & take_any_alloc_l_3, take_any_alloc_l_4, take_any_alloc_l_5, take_any_alloc_l_6, take_any_alloc_l_7
    generic :: take_any_alloc => take_any_alloc_l_0, take_any_alloc_l_1, take_any_alloc_l_2, take_any_alloc_l_3,&
        & take_any_alloc_l_4, take_any_alloc_l_5, take_any_alloc_l_6, take_any_alloc_l_7
    procedure, private, non_overridable :: take_any_alloc_lc_0, take_any_alloc_lc_1, take_any_alloc_lc_2,&
        & take_any_alloc_lc_3, take_any_alloc_lc_4, take_any_alloc_lc_5, take_any_alloc_lc_6, take_any_alloc_lc_7
    generic :: take_any_alloc => take_any_alloc_lc_0, take_any_alloc_lc_1, take_any_alloc_lc_2, take_any_alloc_lc_3,&
        & take_any_alloc_lc_4, take_any_alloc_lc_5, take_any_alloc_lc_6, take_any_alloc_lc_7
    procedure, private, non_overridable :: get_stacked_i8_1, get_stacked_i8_2, get_stacked_i8_3, get_stacked_i8_4,&
        & get_stacked_i8_5, get_stacked_i8_6, get_stacked_i8_7
    generic :: get_stacked => get_stacked_i8_1, get_stacked_i8_2, get_stacked_i8_3, get_stacked_i8_4,&
        & get_stacked_i8_5, get_stacked_i8_6, get_stacked_i8_7
    procedure, private, non_overridable :: get_stacked_i16_1, get_stacked_i16_2, get_stacked_i16_3, get_stacked_i16_4,&
        & get_stacked_i16_5, get_stacked_i16_6, get_stacked_i16_7
    generic :: get_stacked => get_stacked_i16_1, get_stacked_i16_2, get_stacked_i16_3, get_stacked_i16_4,&
        & get_stacked_i16_5, get_stacked_i16_6, get_stacked_i16_7
    procedure, private, non_overridable :: get_stacked_i32_1, get_stacked_i32_2, get_stacked_i32_3, get_stacked_i32_4,&
        & get_stacked_i32_5, get_stacked_i32_6, get_stacked_i32_7
    generic :: get_stacked => get_stacked_i32_1, get_stacked_i32_2, get_stacked_i32_3, get_stacked_i32_4,&
        & get_stacked_i32_5, get_stacked_i32_6, get_stacked_i32_7
    procedure, private, non_overridable :: get_stacked_i64_1, get_stacked_i64_2, get_stacked_i64_3, get_stacked_i64_4,&
        & get_stacked_i64_5, get_stacked_i64_6, get_stacked_i64_7
    generic :: get_stacked => get_stacked_i64_1, get_stacked_i64_2, get_stacked_i64_3, get_stacked_i64_4,&
        & get_stacked_i64_5, get_stacked_i64_6, get_stacked_i64_7
    procedure, private, non_overridable :: get_stacked_r32_1, get_stacked_r32_2, get_stacked_r32_3, get_stacked_r32_4,&
        & get_stacked_r32_5, get_stacked_r32_6, get_stacked_r32_7
    generic :: get_stacked => get_stacked_r32_1, get_stacked_r32_2, get_stacked_r32_3, get_stacked_r32_4,&
        & get_stacked_r32_5, get_stacked_r32_6, get_stacked_r32_7
    procedure, private, non_overridable :: get_stacked_r64_1, get_stacked_r64_2, get_stacked_r64_3, get_stacked_r64_4,&
        & get_stacked_r64_5, get_stacked_r64_6, get_stacked_r64_7
    generic :: get_stacked => get_stacked_r64_1, get_stacked_r64_2, get_stacked_r64_3, get_stacked_r64_4,&
        & get_stacked_r64_5, get_stacked_r64_6, get_stacked_r64_7
    procedure, private, non_overridable :: get_stacked_c32_1, get_stacked_c32_2, get_stacked_c32_3, get_stacked_c32_4,&
        & get_stacked_c32_5, get_stacked_c32_6, get_stacked_c32_7
    generic :: get_stacked => get_stacked_c32_1, get_stacked_c32_2, get_stacked_c32_3, get_stacked_c32_4,&
        & get_stacked_c32_5, get_stacked_c32_6, get_stacked_c32_7
    procedure, private, non_overridable :: get_stacked_c64_1, get_stacked_c64_2, get_stacked_c64_3, get_stacked_c64_4,&
        & get_stacked_c64_5, get_stacked_c64_6, get_stacked_c64_7
    generic :: get_stacked => get_stacked_c64_1, get_stacked_c64_2, get_stacked_c64_3, get_stacked_c64_4,&
        & get_stacked_c64_5, get_stacked_c64_6, get_stacked_c64_7
#ifdef __flang__
    procedure, private, non_overridable :: get_stacked_r16_1, get_stacked_r16_2, get_stacked_r16_3, get_stacked_r16_4,&
        & get_stacked_r16_5, get_stacked_r16_6, get_stacked_r16_7
    generic :: get_stacked => get_stacked_r16_1, get_stacked_r16_2, get_stacked_r16_3, get_stacked_r16_4,&
        & get_stacked_r16_5, get_stacked_r16_6, get_stacked_r16_7
#endif
#ifdef __flang__
    procedure, private, non_overridable :: get_stacked_b16_1, get_stacked_b16_2, get_stacked_b16_3, get_stacked_b16_4,&
        & get_stacked_b16_5, get_stacked_b16_6, get_stacked_b16_7
    generic :: get_stacked => get_stacked_b16_1, get_stacked_b16_2, get_stacked_b16_3, get_stacked_b16_4,&
        & get_stacked_b16_5, get_stacked_b16_6, get_stacked_b16_7
#endif
    procedure, private, non_overridable :: get_stacked_l_1, get_stacked_l_2, get_stacked_l_3, get_stacked_l_4,&
        & get_stacked_l_5, get_stacked_l_6, get_stacked_l_7
    generic :: get_stacked => get_stacked_l_1, get_stacked_l_2, get_stacked_l_3, get_stacked_l_4, get_stacked_l_5,&
        & get_stacked_l_6, get_stacked_l_7
    procedure, private, non_overridable :: get_stacked_lc_1, get_stacked_lc_2, get_stacked_lc_3, get_stacked_lc_4,&
        & get_stacked_lc_5, get_stacked_lc_6, get_stacked_lc_7
    generic :: get_stacked => get_stacked_lc_1, get_stacked_lc_2, get_stacked_lc_3, get_stacked_lc_4,&
        & get_stacked_lc_5, get_stacked_lc_6, get_stacked_lc_7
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
    procedure, private :: assign_client
    generic :: assignment(=) => assign_client
    final :: close_client
  end type tw_client
contains
  impure elemental subroutine assign_client(self, other)
    class(tw_client), intent(inout) :: self
    type(tw_client), intent(in) :: other
    call self%share(other%id)
  end subroutine assign_client
  impure elemental subroutine close_client(self)
    type(tw_client), intent(inout) :: self
    call self%close()
  end subroutine close_client
  subroutine add_tensor_i8_0(self, name, array, dtype, attributes, wait, ttl, if_absent, if_version, version, &
      stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    integer(int8), intent(in), target :: array
    integer, intent(in), optional :: dtype
    type(tw_attributes), intent(in), optional :: attributes
    class(*), intent(in), optional :: wait, ttl
    logical, intent(in), optional :: if_absent
    integer(int64), intent(in), optional :: if_version
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call add_array(self%id, name, locate(array, TW_INT8), dtype, attributes, wait, ttl, if_absent, &
      if_version, version, stat, errmsg)
  end subroutine add_tensor_i8_0
  subroutine add_tensor_i8_1(self, name, array, dtype, attributes, wait, ttl, if_absent, if_version, version, &
      stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    integer(int8), intent(in), target :: array(:)
    integer, intent(in), optional :: dtype
    type(tw_attributes), intent(in), optional :: attributes
    class(*), intent(in), optional :: wait, ttl
    logical, intent(in), optional :: if_absent
    integer(int64), intent(in), optional :: if_version
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call add_array(self%id, name, locate(array, TW_INT8), dtype, attributes, wait, ttl, if_absent, &
      if_version, version, stat, errmsg)
  end subroutine add_tensor_i8_1
  subroutine add_tensor_i8_2(self, name, array, dtype, attributes, wait, ttl, if_absent, if_version, version, &
      stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    integer(int8), intent(in), target :: array(:,:)
    integer, intent(in), optional :: dtype
    type(tw_attributes), intent(in), optional :: attributes
    class(*), intent(in), optional :: wait, ttl
    logical, intent(in), optional :: if_absent
    integer(int64), intent(in), optional :: if_version
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call add_array(self%id, name, locate(array, TW_INT8), dtype, attributes, wait, ttl, if_absent, &
      if_version, version, stat, errmsg)
  end subroutine add_tensor_i8_2
  subroutine add_tensor_i8_3(self, name, array, dtype, attributes, wait, ttl, if_absent, if_version, version, &
      stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    integer(int8), intent(in), target :: array(:,:,:)
    integer, intent(in), optional :: dtype
    type(tw_attributes), intent(in), optional :: attributes
    class(*), intent(in), optional :: wait, ttl
    logical, intent(in), optional :: if_absent
    integer(int64), intent(in), optional :: if_version
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call add_array(self%id, name, locate(array, TW_INT8), dtype, attributes, wait, ttl, if_absent, &
      if_version, version, stat, errmsg)
  end subroutine add_tensor_i8_3
  subroutine add_tensor_i8_4(self, name, array, dtype, attributes, wait, ttl, if_absent, if_version, version, &
      stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    integer(int8), intent(in), target :: array(:,:,:,:)
    integer, intent(in), optional :: dtype
    type(tw_attributes), intent(in), optional :: attributes
    class(*), intent(in), optional :: wait, ttl
    logical, intent(in), optional :: if_absent
    integer(int64), intent(in), optional :: if_version
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call add_array(self%id, name, locate(array, TW_INT8), dtype, attributes, wait, ttl, if_absent, &
      if_version, version, stat, errmsg)
  end subroutine add_tensor_i8_4
  subroutine add_tensor_i8_5(self, name, array, dtype, attributes, wait, ttl, if_absent, if_version, version, &
      stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    integer(int8), intent(in), target :: array(:,:,:,:,:)
    integer, intent(in), optional :: dtype
    type(tw_attributes), intent(in), optional :: attributes
    class(*), intent(in), optional :: wait, ttl
    logical, intent(in), optional :: if_absent
    integer(int64), intent(in), optional :: if_version
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call add_array(self%id, name, locate(array, TW_INT8), dtype, attributes, wait, ttl, if_absent, &
      if_version, version, stat, errmsg)
  end subroutine add_tensor_i8_5
  subroutine add_tensor_i8_6(self, name, array, dtype, attributes, wait, ttl, if_absent, if_version, version, &
      stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    integer(int8), intent(in), target :: array(:,:,:,:,:,:)
    integer, intent(in), optional :: dtype
    type(tw_attributes), intent(in), optional :: attributes
    class(*), intent(in), optional :: wait, ttl
    logical, intent(in), optional :: if_absent
    integer(int64), intent(in), optional :: if_version
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call add_array(self%id, name, locate(array, TW_INT8), dtype, attributes, wait, ttl, if_absent, &
      if_version, version, stat, errmsg)
  end subroutine add_tensor_i8_6
  subroutine add_tensor_i8_7(self, name, array, dtype, attributes, wait, ttl, if_absent, if_version, version, &
      stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    integer(int8), intent(in), target :: array(:,:,:,:,:,:,:)
    integer, intent(in), optional :: dtype
    type(tw_attributes), intent(in), optional :: attributes
    class(*), intent(in), optional :: wait, ttl
    logical, intent(in), optional :: if_absent
    integer(int64), intent(in), optional :: if_version
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call add_array(self%id, name, locate(array, TW_INT8), dtype, attributes, wait, ttl, if_absent, &
      if_version, version, stat, errmsg)
  end subroutine add_tensor_i8_7
  subroutine add_tensor_i16_0(self, name, array, dtype, attributes, wait, ttl, if_absent, if_version, version, &
      stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    integer(int16), intent(in), target :: array
    integer, intent(in), optional :: dtype
    type(tw_attributes), intent(in), optional :: attributes
    class(*), intent(in), optional :: wait, ttl
    logical, intent(in), optional :: if_absent
    integer(int64), intent(in), optional :: if_version
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call add_array(self%id, name, locate(array, TW_INT16), dtype, attributes, wait, ttl, if_absent, &
      if_version, version, stat, errmsg)
  end subroutine add_tensor_i16_0
  subroutine add_tensor_i16_1(self, name, array, dtype, attributes, wait, ttl, if_absent, if_version, version, &
      stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    integer(int16), intent(in), target :: array(:)
    integer, intent(in), optional :: dtype
    type(tw_attributes), intent(in), optional :: attributes
    class(*), intent(in), optional :: wait, ttl
    logical, intent(in), optional :: if_absent
    integer(int64), intent(in), optional :: if_version
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call add_array(self%id, name, locate(array, TW_INT16), dtype, attributes, wait, ttl, if_absent, &
      if_version, version, stat, errmsg)
  end subroutine add_tensor_i16_1
  subroutine add_tensor_i16_2(self, name, array, dtype, attributes, wait, ttl, if_absent, if_version, version, &
      stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    integer(int16), intent(in), target :: array(:,:)
    integer, intent(in), optional :: dtype
    type(tw_attributes), intent(in), optional :: attributes
    class(*), intent(in), optional :: wait, ttl
    logical, intent(in), optional :: if_absent
    integer(int64), intent(in), optional :: if_version
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call add_array(self%id, name, locate(array, TW_INT16), dtype, attributes, wait, ttl, if_absent, &
      if_version, version, stat, errmsg)
  end subroutine add_tensor_i16_2
  subroutine add_tensor_i16_3(self, name, array, dtype, attributes, wait, ttl, if_absent, if_version, version, &
      stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    integer(int16), intent(in), target :: array(:,:,:)
    integer, intent(in), optional :: dtype
    type(tw_attributes), intent(in), optional :: attributes
    class(*), intent(in), optional :: wait, ttl
    logical, intent(in), optional :: if_absent
    integer(int64), intent(in), optional :: if_version
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call add_array(self%id, name, locate(array, TW_INT16), dtype, attributes, wait, ttl, if_absent, &
      if_version, version, stat, errmsg)
  end subroutine add_tensor_i16_3
  subroutine add_tensor_i16_4(self, name, array, dtype, attributes, wait, ttl, if_absent, if_version, version, &
      stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    integer(int16), intent(in), target :: array(:,:,:,:)
    integer, intent(in), optional :: dtype
    type(tw_attributes), intent(in), optional :: attributes
    class(*), intent(in), optional :: wait, ttl
    logical, intent(in), optional :: if_absent
    integer(int64), intent(in), optional :: if_version
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call add_array(self%id, name, locate(array, TW_INT16), dtype, attributes, wait, ttl, if_absent, &
      if_version, version, stat, errmsg)
  end subroutine add_tensor_i16_4
  subroutine add_tensor_i16_5(self, name, array, dtype, attributes, wait, ttl, if_absent, if_version, version, &
      stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    integer(int16), intent(in), target :: array(:,:,:,:,:)
    integer, intent(in), optional :: dtype
    type(tw_attributes), intent(in), optional :: attributes
    class(*), intent(in), optional :: wait, ttl
    logical, intent(in), optional :: if_absent
    integer(int64), intent(in), optional :: if_version
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call add_array(self%id, name, locate(array, TW_INT16), dtype, attributes, wait, ttl, if_absent, &
      if_version, version, stat, errmsg)
  end subroutine add_tensor_i16_5
  subroutine add_tensor_i16_6(self, name, array, dtype, attributes, wait, ttl, if_absent, if_version, version, &
      stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    integer(int16), intent(in), target :: array(:,:,:,:,:,:)
    integer, intent(in), optional :: dtype
    type(tw_attributes), intent(in), optional :: attributes
    class(*), intent(in), optional :: wait, ttl
    logical, intent(in), optional :: if_absent
    integer(int64), intent(in), optional :: if_version
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call add_array(self%id, name, locate(array, TW_INT16), dtype, attributes, wait, ttl, if_absent, &
      if_version, version, stat, errmsg)
  end subroutine add_tensor_i16_6
  subroutine add_tensor_i16_7(self, name, array, dtype, attributes, wait, ttl, if_absent, if_version, version, &
      stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    integer(int16), intent(in), target :: array(:,:,:,:,:,:,:)
    integer, intent(in), optional :: dtype
    type(tw_attributes), intent(in), optional :: attributes
    class(*), intent(in), optional :: wait, ttl
    logical, intent(in), optional :: if_absent
    integer(int64), intent(in), optional :: if_version
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call add_array(self%id, name, locate(array, TW_INT16), dtype, attributes, wait, ttl, if_absent, &
      if_version, version, stat, errmsg)
  end subroutine add_tensor_i16_7
  subroutine add_tensor_i32_0(self, name, array, dtype, attributes, wait, ttl, if_absent, if_version, version, &
      stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    integer(int32), intent(in), target :: array
    integer, intent(in), optional :: dtype
    type(tw_attributes), intent(in), optional :: attributes
    class(*), intent(in), optional :: wait, ttl
    logical, intent(in), optional :: if_absent
    integer(int64), intent(in), optional :: if_version
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call add_array(self%id, name, locate(array, TW_INT32), dtype, attributes, wait, ttl, if_absent, &
      if_version, version, stat, errmsg)
  end subroutine add_tensor_i32_0
  subroutine add_tensor_i32_1(self, name, array, dtype, attributes, wait, ttl, if_absent, if_version, version, &
      stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    integer(int32), intent(in), target :: array(:)
    integer, intent(in), optional :: dtype
    type(tw_attributes), intent(in), optional :: attributes
    class(*), intent(in), optional :: wait, ttl
    logical, intent(in), optional :: if_absent
    integer(int64), intent(in), optional :: if_version
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call add_array(self%id, name, locate(array, TW_INT32), dtype, attributes, wait, ttl, if_absent, &
      if_version, version, stat, errmsg)
  end subroutine add_tensor_i32_1
  subroutine add_tensor_i32_2(self, name, array, dtype, attributes, wait, ttl, if_absent, if_version, version, &
      stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    integer(int32), intent(in), target :: array(:,:)
    integer, intent(in), optional :: dtype
    type(tw_attributes), intent(in), optional :: attributes
    class(*), intent(in), optional :: wait, ttl
    logical, intent(in), optional :: if_absent
    integer(int64), intent(in), optional :: if_version
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call add_array(self%id, name, locate(array, TW_INT32), dtype, attributes, wait, ttl, if_absent, &
      if_version, version, stat, errmsg)
  end subroutine add_tensor_i32_2
  subroutine add_tensor_i32_3(self, name, array, dtype, attributes, wait, ttl, if_absent, if_version, version, &
      stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    integer(int32), intent(in), target :: array(:,:,:)
    integer, intent(in), optional :: dtype
    type(tw_attributes), intent(in), optional :: attributes
    class(*), intent(in), optional :: wait, ttl
    logical, intent(in), optional :: if_absent
    integer(int64), intent(in), optional :: if_version
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call add_array(self%id, name, locate(array, TW_INT32), dtype, attributes, wait, ttl, if_absent, &
      if_version, version, stat, errmsg)
  end subroutine add_tensor_i32_3
  subroutine add_tensor_i32_4(self, name, array, dtype, attributes, wait, ttl, if_absent, if_version, version, &
      stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    integer(int32), intent(in), target :: array(:,:,:,:)
    integer, intent(in), optional :: dtype
    type(tw_attributes), intent(in), optional :: attributes
    class(*), intent(in), optional :: wait, ttl
    logical, intent(in), optional :: if_absent
    integer(int64), intent(in), optional :: if_version
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call add_array(self%id, name, locate(array, TW_INT32), dtype, attributes, wait, ttl, if_absent, &
      if_version, version, stat, errmsg)
  end subroutine add_tensor_i32_4
  subroutine add_tensor_i32_5(self, name, array, dtype, attributes, wait, ttl, if_absent, if_version, version, &
      stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    integer(int32), intent(in), target :: array(:,:,:,:,:)
    integer, intent(in), optional :: dtype
    type(tw_attributes), intent(in), optional :: attributes
    class(*), intent(in), optional :: wait, ttl
    logical, intent(in), optional :: if_absent
    integer(int64), intent(in), optional :: if_version
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call add_array(self%id, name, locate(array, TW_INT32), dtype, attributes, wait, ttl, if_absent, &
      if_version, version, stat, errmsg)
  end subroutine add_tensor_i32_5
  subroutine add_tensor_i32_6(self, name, array, dtype, attributes, wait, ttl, if_absent, if_version, version, &
      stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    integer(int32), intent(in), target :: array(:,:,:,:,:,:)
    integer, intent(in), optional :: dtype
    type(tw_attributes), intent(in), optional :: attributes
    class(*), intent(in), optional :: wait, ttl
    logical, intent(in), optional :: if_absent
    integer(int64), intent(in), optional :: if_version
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call add_array(self%id, name, locate(array, TW_INT32), dtype, attributes, wait, ttl, if_absent, &
      if_version, version, stat, errmsg)
  end subroutine add_tensor_i32_6
  subroutine add_tensor_i32_7(self, name, array, dtype, attributes, wait, ttl, if_absent, if_version, version, &
      stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    integer(int32), intent(in), target :: array(:,:,:,:,:,:,:)
    integer, intent(in), optional :: dtype
    type(tw_attributes), intent(in), optional :: attributes
    class(*), intent(in), optional :: wait, ttl
    logical, intent(in), optional :: if_absent
    integer(int64), intent(in), optional :: if_version
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call add_array(self%id, name, locate(array, TW_INT32), dtype, attributes, wait, ttl, if_absent, &
      if_version, version, stat, errmsg)
  end subroutine add_tensor_i32_7
  subroutine add_tensor_i64_0(self, name, array, dtype, attributes, wait, ttl, if_absent, if_version, version, &
      stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    integer(int64), intent(in), target :: array
    integer, intent(in), optional :: dtype
    type(tw_attributes), intent(in), optional :: attributes
    class(*), intent(in), optional :: wait, ttl
    logical, intent(in), optional :: if_absent
    integer(int64), intent(in), optional :: if_version
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call add_array(self%id, name, locate(array, TW_INT64), dtype, attributes, wait, ttl, if_absent, &
      if_version, version, stat, errmsg)
  end subroutine add_tensor_i64_0
  subroutine add_tensor_i64_1(self, name, array, dtype, attributes, wait, ttl, if_absent, if_version, version, &
      stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    integer(int64), intent(in), target :: array(:)
    integer, intent(in), optional :: dtype
    type(tw_attributes), intent(in), optional :: attributes
    class(*), intent(in), optional :: wait, ttl
    logical, intent(in), optional :: if_absent
    integer(int64), intent(in), optional :: if_version
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call add_array(self%id, name, locate(array, TW_INT64), dtype, attributes, wait, ttl, if_absent, &
      if_version, version, stat, errmsg)
  end subroutine add_tensor_i64_1
  subroutine add_tensor_i64_2(self, name, array, dtype, attributes, wait, ttl, if_absent, if_version, version, &
      stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    integer(int64), intent(in), target :: array(:,:)
    integer, intent(in), optional :: dtype
    type(tw_attributes), intent(in), optional :: attributes
    class(*), intent(in), optional :: wait, ttl
    logical, intent(in), optional :: if_absent
    integer(int64), intent(in), optional :: if_version
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call add_array(self%id, name, locate(array, TW_INT64), dtype, attributes, wait, ttl, if_absent, &
      if_version, version, stat, errmsg)
  end subroutine add_tensor_i64_2
  subroutine add_tensor_i64_3(self, name, array, dtype, attributes, wait, ttl, if_absent, if_version, version, &
      stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    integer(int64), intent(in), target :: array(:,:,:)
    integer, intent(in), optional :: dtype
    type(tw_attributes), intent(in), optional :: attributes
    class(*), intent(in), optional :: wait, ttl
    logical, intent(in), optional :: if_absent
    integer(int64), intent(in), optional :: if_version
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call add_array(self%id, name, locate(array, TW_INT64), dtype, attributes, wait, ttl, if_absent, &
      if_version, version, stat, errmsg)
  end subroutine add_tensor_i64_3
  subroutine add_tensor_i64_4(self, name, array, dtype, attributes, wait, ttl, if_absent, if_version, version, &
      stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    integer(int64), intent(in), target :: array(:,:,:,:)
    integer, intent(in), optional :: dtype
    type(tw_attributes), intent(in), optional :: attributes
    class(*), intent(in), optional :: wait, ttl
    logical, intent(in), optional :: if_absent
    integer(int64), intent(in), optional :: if_version
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call add_array(self%id, name, locate(array, TW_INT64), dtype, attributes, wait, ttl, if_absent, &
      if_version, version, stat, errmsg)
  end subroutine add_tensor_i64_4
  subroutine add_tensor_i64_5(self, name, array, dtype, attributes, wait, ttl, if_absent, if_version, version, &
      stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    integer(int64), intent(in), target :: array(:,:,:,:,:)
    integer, intent(in), optional :: dtype
    type(tw_attributes), intent(in), optional :: attributes
    class(*), intent(in), optional :: wait, ttl
    logical, intent(in), optional :: if_absent
    integer(int64), intent(in), optional :: if_version
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call add_array(self%id, name, locate(array, TW_INT64), dtype, attributes, wait, ttl, if_absent, &
      if_version, version, stat, errmsg)
  end subroutine add_tensor_i64_5
  subroutine add_tensor_i64_6(self, name, array, dtype, attributes, wait, ttl, if_absent, if_version, version, &
      stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    integer(int64), intent(in), target :: array(:,:,:,:,:,:)
    integer, intent(in), optional :: dtype
    type(tw_attributes), intent(in), optional :: attributes
    class(*), intent(in), optional :: wait, ttl
    logical, intent(in), optional :: if_absent
    integer(int64), intent(in), optional :: if_version
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call add_array(self%id, name, locate(array, TW_INT64), dtype, attributes, wait, ttl, if_absent, &
      if_version, version, stat, errmsg)
  end subroutine add_tensor_i64_6
  subroutine add_tensor_i64_7(self, name, array, dtype, attributes, wait, ttl, if_absent, if_version, version, &
      stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    integer(int64), intent(in), target :: array(:,:,:,:,:,:,:)
    integer, intent(in), optional :: dtype
    type(tw_attributes), intent(in), optional :: attributes
    class(*), intent(in), optional :: wait, ttl
    logical, intent(in), optional :: if_absent
    integer(int64), intent(in), optional :: if_version
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call add_array(self%id, name, locate(array, TW_INT64), dtype, attributes, wait, ttl, if_absent, &
      if_version, version, stat, errmsg)
  end subroutine add_tensor_i64_7
  subroutine add_tensor_r32_0(self, name, array, dtype, attributes, wait, ttl, if_absent, if_version, version, &
      stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    real(real32), intent(in), target :: array
    integer, intent(in), optional :: dtype
    type(tw_attributes), intent(in), optional :: attributes
    class(*), intent(in), optional :: wait, ttl
    logical, intent(in), optional :: if_absent
    integer(int64), intent(in), optional :: if_version
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call add_array(self%id, name, locate(array, TW_FLOAT32), dtype, attributes, wait, ttl, if_absent, &
      if_version, version, stat, errmsg)
  end subroutine add_tensor_r32_0
  subroutine add_tensor_r32_1(self, name, array, dtype, attributes, wait, ttl, if_absent, if_version, version, &
      stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    real(real32), intent(in), target :: array(:)
    integer, intent(in), optional :: dtype
    type(tw_attributes), intent(in), optional :: attributes
    class(*), intent(in), optional :: wait, ttl
    logical, intent(in), optional :: if_absent
    integer(int64), intent(in), optional :: if_version
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call add_array(self%id, name, locate(array, TW_FLOAT32), dtype, attributes, wait, ttl, if_absent, &
      if_version, version, stat, errmsg)
  end subroutine add_tensor_r32_1
  subroutine add_tensor_r32_2(self, name, array, dtype, attributes, wait, ttl, if_absent, if_version, version, &
      stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    real(real32), intent(in), target :: array(:,:)
    integer, intent(in), optional :: dtype
    type(tw_attributes), intent(in), optional :: attributes
    class(*), intent(in), optional :: wait, ttl
    logical, intent(in), optional :: if_absent
    integer(int64), intent(in), optional :: if_version
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call add_array(self%id, name, locate(array, TW_FLOAT32), dtype, attributes, wait, ttl, if_absent, &
      if_version, version, stat, errmsg)
  end subroutine add_tensor_r32_2
  subroutine add_tensor_r32_3(self, name, array, dtype, attributes, wait, ttl, if_absent, if_version, version, &
      stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    real(real32), intent(in), target :: array(:,:,:)
    integer, intent(in), optional :: dtype
    type(tw_attributes), intent(in), optional :: attributes
    class(*), intent(in), optional :: wait, ttl
    logical, intent(in), optional :: if_absent
    integer(int64), intent(in), optional :: if_version
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call add_array(self%id, name, locate(array, TW_FLOAT32), dtype, attributes, wait, ttl, if_absent, &
      if_version, version, stat, errmsg)
  end subroutine add_tensor_r32_3
  subroutine add_tensor_r32_4(self, name, array, dtype, attributes, wait, ttl, if_absent, if_version, version, &
      stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    real(real32), intent(in), target :: array(:,:,:,:)
    integer, intent(in), optional :: dtype
    type(tw_attributes), intent(in), optional :: attributes
    class(*), intent(in), optional :: wait, ttl
    logical, intent(in), optional :: if_absent
    integer(int64), intent(in), optional :: if_version
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call add_array(self%id, name, locate(array, TW_FLOAT32), dtype, attributes, wait, ttl, if_absent, &
      if_version, version, stat, errmsg)
  end subroutine add_tensor_r32_4
  subroutine add_tensor_r32_5(self, name, array, dtype, attributes, wait, ttl, if_absent, if_version, version, &
      stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    real(real32), intent(in), target :: array(:,:,:,:,:)
    integer, intent(in), optional :: dtype
    type(tw_attributes), intent(in), optional :: attributes
    class(*), intent(in), optional :: wait, ttl
    logical, intent(in), optional :: if_absent
    integer(int64), intent(in), optional :: if_version
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call add_array(self%id, name, locate(array, TW_FLOAT32), dtype, attributes, wait, ttl, if_absent, &
      if_version, version, stat, errmsg)
  end subroutine add_tensor_r32_5
  subroutine add_tensor_r32_6(self, name, array, dtype, attributes, wait, ttl, if_absent, if_version, version, &
      stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    real(real32), intent(in), target :: array(:,:,:,:,:,:)
    integer, intent(in), optional :: dtype
    type(tw_attributes), intent(in), optional :: attributes
    class(*), intent(in), optional :: wait, ttl
    logical, intent(in), optional :: if_absent
    integer(int64), intent(in), optional :: if_version
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call add_array(self%id, name, locate(array, TW_FLOAT32), dtype, attributes, wait, ttl, if_absent, &
      if_version, version, stat, errmsg)
  end subroutine add_tensor_r32_6
  subroutine add_tensor_r32_7(self, name, array, dtype, attributes, wait, ttl, if_absent, if_version, version, &
      stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    real(real32), intent(in), target :: array(:,:,:,:,:,:,:)
    integer, intent(in), optional :: dtype
    type(tw_attributes), intent(in), optional :: attributes
    class(*), intent(in), optional :: wait, ttl
    logical, intent(in), optional :: if_absent
    integer(int64), intent(in), optional :: if_version
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call add_array(self%id, name, locate(array, TW_FLOAT32), dtype, attributes, wait, ttl, if_absent, &
      if_version, version, stat, errmsg)
  end subroutine add_tensor_r32_7
  subroutine add_tensor_r64_0(self, name, array, dtype, attributes, wait, ttl, if_absent, if_version, version, &
      stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    real(real64), intent(in), target :: array
    integer, intent(in), optional :: dtype
    type(tw_attributes), intent(in), optional :: attributes
    class(*), intent(in), optional :: wait, ttl
    logical, intent(in), optional :: if_absent
    integer(int64), intent(in), optional :: if_version
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call add_array(self%id, name, locate(array, TW_FLOAT64), dtype, attributes, wait, ttl, if_absent, &
      if_version, version, stat, errmsg)
  end subroutine add_tensor_r64_0
  subroutine add_tensor_r64_1(self, name, array, dtype, attributes, wait, ttl, if_absent, if_version, version, &
      stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    real(real64), intent(in), target :: array(:)
    integer, intent(in), optional :: dtype
    type(tw_attributes), intent(in), optional :: attributes
    class(*), intent(in), optional :: wait, ttl
    logical, intent(in), optional :: if_absent
    integer(int64), intent(in), optional :: if_version
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call add_array(self%id, name, locate(array, TW_FLOAT64), dtype, attributes, wait, ttl, if_absent, &
      if_version, version, stat, errmsg)
  end subroutine add_tensor_r64_1
  subroutine add_tensor_r64_2(self, name, array, dtype, attributes, wait, ttl, if_absent, if_version, version, &
      stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    real(real64), intent(in), target :: array(:,:)
    integer, intent(in), optional :: dtype
    type(tw_attributes), intent(in), optional :: attributes
    class(*), intent(in), optional :: wait, ttl
    logical, intent(in), optional :: if_absent
    integer(int64), intent(in), optional :: if_version
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call add_array(self%id, name, locate(array, TW_FLOAT64), dtype, attributes, wait, ttl, if_absent, &
      if_version, version, stat, errmsg)
  end subroutine add_tensor_r64_2
  subroutine add_tensor_r64_3(self, name, array, dtype, attributes, wait, ttl, if_absent, if_version, version, &
      stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    real(real64), intent(in), target :: array(:,:,:)
    integer, intent(in), optional :: dtype
    type(tw_attributes), intent(in), optional :: attributes
    class(*), intent(in), optional :: wait, ttl
    logical, intent(in), optional :: if_absent
    integer(int64), intent(in), optional :: if_version
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call add_array(self%id, name, locate(array, TW_FLOAT64), dtype, attributes, wait, ttl, if_absent, &
      if_version, version, stat, errmsg)
  end subroutine add_tensor_r64_3
  subroutine add_tensor_r64_4(self, name, array, dtype, attributes, wait, ttl, if_absent, if_version, version, &
      stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    real(real64), intent(in), target :: array(:,:,:,:)
    integer, intent(in), optional :: dtype
    type(tw_attributes), intent(in), optional :: attributes
    class(*), intent(in), optional :: wait, ttl
    logical, intent(in), optional :: if_absent
    integer(int64), intent(in), optional :: if_version
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call add_array(self%id, name, locate(array, TW_FLOAT64), dtype, attributes, wait, ttl, if_absent, &
      if_version, version, stat, errmsg)
  end subroutine add_tensor_r64_4
  subroutine add_tensor_r64_5(self, name, array, dtype, attributes, wait, ttl, if_absent, if_version, version, &
      stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    real(real64), intent(in), target :: array(:,:,:,:,:)
    integer, intent(in), optional :: dtype
    type(tw_attributes), intent(in), optional :: attributes
    class(*), intent(in), optional :: wait, ttl
    logical, intent(in), optional :: if_absent
    integer(int64), intent(in), optional :: if_version
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call add_array(self%id, name, locate(array, TW_FLOAT64), dtype, attributes, wait, ttl, if_absent, &
      if_version, version, stat, errmsg)
  end subroutine add_tensor_r64_5
  subroutine add_tensor_r64_6(self, name, array, dtype, attributes, wait, ttl, if_absent, if_version, version, &
      stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    real(real64), intent(in), target :: array(:,:,:,:,:,:)
    integer, intent(in), optional :: dtype
    type(tw_attributes), intent(in), optional :: attributes
    class(*), intent(in), optional :: wait, ttl
    logical, intent(in), optional :: if_absent
    integer(int64), intent(in), optional :: if_version
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call add_array(self%id, name, locate(array, TW_FLOAT64), dtype, attributes, wait, ttl, if_absent, &
      if_version, version, stat, errmsg)
  end subroutine add_tensor_r64_6
  subroutine add_tensor_r64_7(self, name, array, dtype, attributes, wait, ttl, if_absent, if_version, version, &
      stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    real(real64), intent(in), target :: array(:,:,:,:,:,:,:)
    integer, intent(in), optional :: dtype
    type(tw_attributes), intent(in), optional :: attributes
    class(*), intent(in), optional :: wait, ttl
    logical, intent(in), optional :: if_absent
    integer(int64), intent(in), optional :: if_version
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call add_array(self%id, name, locate(array, TW_FLOAT64), dtype, attributes, wait, ttl, if_absent, &
      if_version, version, stat, errmsg)
  end subroutine add_tensor_r64_7
  subroutine add_tensor_c32_0(self, name, array, dtype, attributes, wait, ttl, if_absent, if_version, version, &
      stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    complex(real32), intent(in), target :: array
    integer, intent(in), optional :: dtype
    type(tw_attributes), intent(in), optional :: attributes
    class(*), intent(in), optional :: wait, ttl
    logical, intent(in), optional :: if_absent
    integer(int64), intent(in), optional :: if_version
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call add_array(self%id, name, locate(array, TW_COMPLEX64), dtype, attributes, wait, ttl, if_absent, &
      if_version, version, stat, errmsg)
  end subroutine add_tensor_c32_0
  subroutine add_tensor_c32_1(self, name, array, dtype, attributes, wait, ttl, if_absent, if_version, version, &
      stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    complex(real32), intent(in), target :: array(:)
    integer, intent(in), optional :: dtype
    type(tw_attributes), intent(in), optional :: attributes
    class(*), intent(in), optional :: wait, ttl
    logical, intent(in), optional :: if_absent
    integer(int64), intent(in), optional :: if_version
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call add_array(self%id, name, locate(array, TW_COMPLEX64), dtype, attributes, wait, ttl, if_absent, &
      if_version, version, stat, errmsg)
  end subroutine add_tensor_c32_1
  subroutine add_tensor_c32_2(self, name, array, dtype, attributes, wait, ttl, if_absent, if_version, version, &
      stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    complex(real32), intent(in), target :: array(:,:)
    integer, intent(in), optional :: dtype
    type(tw_attributes), intent(in), optional :: attributes
    class(*), intent(in), optional :: wait, ttl
    logical, intent(in), optional :: if_absent
    integer(int64), intent(in), optional :: if_version
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call add_array(self%id, name, locate(array, TW_COMPLEX64), dtype, attributes, wait, ttl, if_absent, &
      if_version, version, stat, errmsg)
  end subroutine add_tensor_c32_2
  subroutine add_tensor_c32_3(self, name, array, dtype, attributes, wait, ttl, if_absent, if_version, version, &
      stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    complex(real32), intent(in), target :: array(:,:,:)
    integer, intent(in), optional :: dtype
    type(tw_attributes), intent(in), optional :: attributes
    class(*), intent(in), optional :: wait, ttl
    logical, intent(in), optional :: if_absent
    integer(int64), intent(in), optional :: if_version
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call add_array(self%id, name, locate(array, TW_COMPLEX64), dtype, attributes, wait, ttl, if_absent, &
      if_version, version, stat, errmsg)
  end subroutine add_tensor_c32_3
  subroutine add_tensor_c32_4(self, name, array, dtype, attributes, wait, ttl, if_absent, if_version, version, &
      stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    complex(real32), intent(in), target :: array(:,:,:,:)
    integer, intent(in), optional :: dtype
    type(tw_attributes), intent(in), optional :: attributes
    class(*), intent(in), optional :: wait, ttl
    logical, intent(in), optional :: if_absent
    integer(int64), intent(in), optional :: if_version
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call add_array(self%id, name, locate(array, TW_COMPLEX64), dtype, attributes, wait, ttl, if_absent, &
      if_version, version, stat, errmsg)
  end subroutine add_tensor_c32_4
  subroutine add_tensor_c32_5(self, name, array, dtype, attributes, wait, ttl, if_absent, if_version, version, &
      stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    complex(real32), intent(in), target :: array(:,:,:,:,:)
    integer, intent(in), optional :: dtype
    type(tw_attributes), intent(in), optional :: attributes
    class(*), intent(in), optional :: wait, ttl
    logical, intent(in), optional :: if_absent
    integer(int64), intent(in), optional :: if_version
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call add_array(self%id, name, locate(array, TW_COMPLEX64), dtype, attributes, wait, ttl, if_absent, &
      if_version, version, stat, errmsg)
  end subroutine add_tensor_c32_5
  subroutine add_tensor_c32_6(self, name, array, dtype, attributes, wait, ttl, if_absent, if_version, version, &
      stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    complex(real32), intent(in), target :: array(:,:,:,:,:,:)
    integer, intent(in), optional :: dtype
    type(tw_attributes), intent(in), optional :: attributes
    class(*), intent(in), optional :: wait, ttl
    logical, intent(in), optional :: if_absent
    integer(int64), intent(in), optional :: if_version
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call add_array(self%id, name, locate(array, TW_COMPLEX64), dtype, attributes, wait, ttl, if_absent, &
      if_version, version, stat, errmsg)
  end subroutine add_tensor_c32_6
  subroutine add_tensor_c32_7(self, name, array, dtype, attributes, wait, ttl, if_absent, if_version, version, &
      stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    complex(real32), intent(in), target :: array(:,:,:,:,:,:,:)
    integer, intent(in), optional :: dtype
    type(tw_attributes), intent(in), optional :: attributes
    class(*), intent(in), optional :: wait, ttl
    logical, intent(in), optional :: if_absent
    integer(int64), intent(in), optional :: if_version
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call add_array(self%id, name, locate(array, TW_COMPLEX64), dtype, attributes, wait, ttl, if_absent, &
      if_version, version, stat, errmsg)
  end subroutine add_tensor_c32_7
  subroutine add_tensor_c64_0(self, name, array, dtype, attributes, wait, ttl, if_absent, if_version, version, &
      stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    complex(real64), intent(in), target :: array
    integer, intent(in), optional :: dtype
    type(tw_attributes), intent(in), optional :: attributes
    class(*), intent(in), optional :: wait, ttl
    logical, intent(in), optional :: if_absent
    integer(int64), intent(in), optional :: if_version
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call add_array(self%id, name, locate(array, TW_COMPLEX128), dtype, attributes, wait, ttl, if_absent, &
      if_version, version, stat, errmsg)
  end subroutine add_tensor_c64_0
  subroutine add_tensor_c64_1(self, name, array, dtype, attributes, wait, ttl, if_absent, if_version, version, &
      stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    complex(real64), intent(in), target :: array(:)
    integer, intent(in), optional :: dtype
    type(tw_attributes), intent(in), optional :: attributes
    class(*), intent(in), optional :: wait, ttl
    logical, intent(in), optional :: if_absent
    integer(int64), intent(in), optional :: if_version
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call add_array(self%id, name, locate(array, TW_COMPLEX128), dtype, attributes, wait, ttl, if_absent, &
      if_version, version, stat, errmsg)
  end subroutine add_tensor_c64_1
  subroutine add_tensor_c64_2(self, name, array, dtype, attributes, wait, ttl, if_absent, if_version, version, &
      stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    complex(real64), intent(in), target :: array(:,:)
    integer, intent(in), optional :: dtype
    type(tw_attributes), intent(in), optional :: attributes
    class(*), intent(in), optional :: wait, ttl
    logical, intent(in), optional :: if_absent
    integer(int64), intent(in), optional :: if_version
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call add_array(self%id, name, locate(array, TW_COMPLEX128), dtype, attributes, wait, ttl, if_absent, &
      if_version, version, stat, errmsg)
  end subroutine add_tensor_c64_2
  subroutine add_tensor_c64_3(self, name, array, dtype, attributes, wait, ttl, if_absent, if_version, version, &
      stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    complex(real64), intent(in), target :: array(:,:,:)
    integer, intent(in), optional :: dtype
    type(tw_attributes), intent(in), optional :: attributes
    class(*), intent(in), optional :: wait, ttl
    logical, intent(in), optional :: if_absent
    integer(int64), intent(in), optional :: if_version
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call add_array(self%id, name, locate(array, TW_COMPLEX128), dtype, attributes, wait, ttl, if_absent, &
      if_version, version, stat, errmsg)
  end subroutine add_tensor_c64_3
  subroutine add_tensor_c64_4(self, name, array, dtype, attributes, wait, ttl, if_absent, if_version, version, &
      stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    complex(real64), intent(in), target :: array(:,:,:,:)
    integer, intent(in), optional :: dtype
    type(tw_attributes), intent(in), optional :: attributes
    class(*), intent(in), optional :: wait, ttl
    logical, intent(in), optional :: if_absent
    integer(int64), intent(in), optional :: if_version
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call add_array(self%id, name, locate(array, TW_COMPLEX128), dtype, attributes, wait, ttl, if_absent, &
      if_version, version, stat, errmsg)
  end subroutine add_tensor_c64_4
  subroutine add_tensor_c64_5(self, name, array, dtype, attributes, wait, ttl, if_absent, if_version, version, &
      stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    complex(real64), intent(in), target :: array(:,:,:,:,:)
    integer, intent(in), optional :: dtype
    type(tw_attributes), intent(in), optional :: attributes
    class(*), intent(in), optional :: wait, ttl
    logical, intent(in), optional :: if_absent
    integer(int64), intent(in), optional :: if_version
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call add_array(self%id, name, locate(array, TW_COMPLEX128), dtype, attributes, wait, ttl, if_absent, &
      if_version, version, stat, errmsg)
  end subroutine add_tensor_c64_5
  subroutine add_tensor_c64_6(self, name, array, dtype, attributes, wait, ttl, if_absent, if_version, version, &
      stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    complex(real64), intent(in), target :: array(:,:,:,:,:,:)
    integer, intent(in), optional :: dtype
    type(tw_attributes), intent(in), optional :: attributes
    class(*), intent(in), optional :: wait, ttl
    logical, intent(in), optional :: if_absent
    integer(int64), intent(in), optional :: if_version
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call add_array(self%id, name, locate(array, TW_COMPLEX128), dtype, attributes, wait, ttl, if_absent, &
      if_version, version, stat, errmsg)
  end subroutine add_tensor_c64_6
  subroutine add_tensor_c64_7(self, name, array, dtype, attributes, wait, ttl, if_absent, if_version, version, &
      stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    complex(real64), intent(in), target :: array(:,:,:,:,:,:,:)
    integer, intent(in), optional :: dtype
    type(tw_attributes), intent(in), optional :: attributes
    class(*), intent(in), optional :: wait, ttl
    logical, intent(in), optional :: if_absent
    integer(int64), intent(in), optional :: if_version
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call add_array(self%id, name, locate(array, TW_COMPLEX128), dtype, attributes, wait, ttl, if_absent, &
      if_version, version, stat, errmsg)
  end subroutine add_tensor_c64_7
#ifdef __flang__
  subroutine add_tensor_r16_0(self, name, array, dtype, attributes, wait, ttl, if_absent, if_version, version, &
      stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    real(HALF), intent(in), target :: array
    integer, intent(in), optional :: dtype
    type(tw_attributes), intent(in), optional :: attributes
    class(*), intent(in), optional :: wait, ttl
    logical, intent(in), optional :: if_absent
    integer(int64), intent(in), optional :: if_version
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call add_array(self%id, name, locate(array, TW_FLOAT16), dtype, attributes, wait, ttl, if_absent, &
      if_version, version, stat, errmsg)
  end subroutine add_tensor_r16_0
  subroutine add_tensor_r16_1(self, name, array, dtype, attributes, wait, ttl, if_absent, if_version, version, &
      stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    real(HALF), intent(in), target :: array(:)
    integer, intent(in), optional :: dtype
    type(tw_attributes), intent(in), optional :: attributes
    class(*), intent(in), optional :: wait, ttl
    logical, intent(in), optional :: if_absent
    integer(int64), intent(in), optional :: if_version
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call add_array(self%id, name, locate(array, TW_FLOAT16), dtype, attributes, wait, ttl, if_absent, &
      if_version, version, stat, errmsg)
  end subroutine add_tensor_r16_1
  subroutine add_tensor_r16_2(self, name, array, dtype, attributes, wait, ttl, if_absent, if_version, version, &
      stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    real(HALF), intent(in), target :: array(:,:)
    integer, intent(in), optional :: dtype
    type(tw_attributes), intent(in), optional :: attributes
    class(*), intent(in), optional :: wait, ttl
    logical, intent(in), optional :: if_absent
    integer(int64), intent(in), optional :: if_version
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call add_array(self%id, name, locate(array, TW_FLOAT16), dtype, attributes, wait, ttl, if_absent, &
      if_version, version, stat, errmsg)
  end subroutine add_tensor_r16_2
  subroutine add_tensor_r16_3(self, name, array, dtype, attributes, wait, ttl, if_absent, if_version, version, &
      stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    real(HALF), intent(in), target :: array(:,:,:)
    integer, intent(in), optional :: dtype
    type(tw_attributes), intent(in), optional :: attributes
    class(*), intent(in), optional :: wait, ttl
    logical, intent(in), optional :: if_absent
    integer(int64), intent(in), optional :: if_version
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call add_array(self%id, name, locate(array, TW_FLOAT16), dtype, attributes, wait, ttl, if_absent, &
      if_version, version, stat, errmsg)
  end subroutine add_tensor_r16_3
  subroutine add_tensor_r16_4(self, name, array, dtype, attributes, wait, ttl, if_absent, if_version, version, &
      stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    real(HALF), intent(in), target :: array(:,:,:,:)
    integer, intent(in), optional :: dtype
    type(tw_attributes), intent(in), optional :: attributes
    class(*), intent(in), optional :: wait, ttl
    logical, intent(in), optional :: if_absent
    integer(int64), intent(in), optional :: if_version
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call add_array(self%id, name, locate(array, TW_FLOAT16), dtype, attributes, wait, ttl, if_absent, &
      if_version, version, stat, errmsg)
  end subroutine add_tensor_r16_4
  subroutine add_tensor_r16_5(self, name, array, dtype, attributes, wait, ttl, if_absent, if_version, version, &
      stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    real(HALF), intent(in), target :: array(:,:,:,:,:)
    integer, intent(in), optional :: dtype
    type(tw_attributes), intent(in), optional :: attributes
    class(*), intent(in), optional :: wait, ttl
    logical, intent(in), optional :: if_absent
    integer(int64), intent(in), optional :: if_version
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call add_array(self%id, name, locate(array, TW_FLOAT16), dtype, attributes, wait, ttl, if_absent, &
      if_version, version, stat, errmsg)
  end subroutine add_tensor_r16_5
  subroutine add_tensor_r16_6(self, name, array, dtype, attributes, wait, ttl, if_absent, if_version, version, &
      stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    real(HALF), intent(in), target :: array(:,:,:,:,:,:)
    integer, intent(in), optional :: dtype
    type(tw_attributes), intent(in), optional :: attributes
    class(*), intent(in), optional :: wait, ttl
    logical, intent(in), optional :: if_absent
    integer(int64), intent(in), optional :: if_version
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call add_array(self%id, name, locate(array, TW_FLOAT16), dtype, attributes, wait, ttl, if_absent, &
      if_version, version, stat, errmsg)
  end subroutine add_tensor_r16_6
  subroutine add_tensor_r16_7(self, name, array, dtype, attributes, wait, ttl, if_absent, if_version, version, &
      stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    real(HALF), intent(in), target :: array(:,:,:,:,:,:,:)
    integer, intent(in), optional :: dtype
    type(tw_attributes), intent(in), optional :: attributes
    class(*), intent(in), optional :: wait, ttl
    logical, intent(in), optional :: if_absent
    integer(int64), intent(in), optional :: if_version
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call add_array(self%id, name, locate(array, TW_FLOAT16), dtype, attributes, wait, ttl, if_absent, &
      if_version, version, stat, errmsg)
  end subroutine add_tensor_r16_7
#endif
#ifdef __flang__
  subroutine add_tensor_b16_0(self, name, array, dtype, attributes, wait, ttl, if_absent, if_version, version, &
      stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    real(BRAIN), intent(in), target :: array
    integer, intent(in), optional :: dtype
    type(tw_attributes), intent(in), optional :: attributes
    class(*), intent(in), optional :: wait, ttl
    logical, intent(in), optional :: if_absent
    integer(int64), intent(in), optional :: if_version
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call add_array(self%id, name, locate(array, TW_BFLOAT16), dtype, attributes, wait, ttl, if_absent, &
      if_version, version, stat, errmsg)
  end subroutine add_tensor_b16_0
  subroutine add_tensor_b16_1(self, name, array, dtype, attributes, wait, ttl, if_absent, if_version, version, &
      stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    real(BRAIN), intent(in), target :: array(:)
    integer, intent(in), optional :: dtype
    type(tw_attributes), intent(in), optional :: attributes
    class(*), intent(in), optional :: wait, ttl
    logical, intent(in), optional :: if_absent
    integer(int64), intent(in), optional :: if_version
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call add_array(self%id, name, locate(array, TW_BFLOAT16), dtype, attributes, wait, ttl, if_absent, &
      if_version, version, stat, errmsg)
  end subroutine add_tensor_b16_1
  subroutine add_tensor_b16_2(self, name, array, dtype, attributes, wait, ttl, if_absent, if_version, version, &
      stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    real(BRAIN), intent(in), target :: array(:,:)
    integer, intent(in), optional :: dtype
    type(tw_attributes), intent(in), optional :: attributes
    class(*), intent(in), optional :: wait, ttl
    logical, intent(in), optional :: if_absent
    integer(int64), intent(in), optional :: if_version
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call add_array(self%id, name, locate(array, TW_BFLOAT16), dtype, attributes, wait, ttl, if_absent, &
      if_version, version, stat, errmsg)
  end subroutine add_tensor_b16_2
  subroutine add_tensor_b16_3(self, name, array, dtype, attributes, wait, ttl, if_absent, if_version, version, &
      stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    real(BRAIN), intent(in), target :: array(:,:,:)
    integer, intent(in), optional :: dtype
    type(tw_attributes), intent(in), optional :: attributes
    class(*), intent(in), optional :: wait, ttl
    logical, intent(in), optional :: if_absent
    integer(int64), intent(in), optional :: if_version
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call add_array(self%id, name, locate(array, TW_BFLOAT16), dtype, attributes, wait, ttl, if_absent, &
      if_version, version, stat, errmsg)
  end subroutine add_tensor_b16_3
  subroutine add_tensor_b16_4(self, name, array, dtype, attributes, wait, ttl, if_absent, if_version, version, &
      stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    real(BRAIN), intent(in), target :: array(:,:,:,:)
    integer, intent(in), optional :: dtype
    type(tw_attributes), intent(in), optional :: attributes
    class(*), intent(in), optional :: wait, ttl
    logical, intent(in), optional :: if_absent
    integer(int64), intent(in), optional :: if_version
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call add_array(self%id, name, locate(array, TW_BFLOAT16), dtype, attributes, wait, ttl, if_absent, &
      if_version, version, stat, errmsg)
  end subroutine add_tensor_b16_4
  subroutine add_tensor_b16_5(self, name, array, dtype, attributes, wait, ttl, if_absent, if_version, version, &
      stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    real(BRAIN), intent(in), target :: array(:,:,:,:,:)
    integer, intent(in), optional :: dtype
    type(tw_attributes), intent(in), optional :: attributes
    class(*), intent(in), optional :: wait, ttl
    logical, intent(in), optional :: if_absent
    integer(int64), intent(in), optional :: if_version
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call add_array(self%id, name, locate(array, TW_BFLOAT16), dtype, attributes, wait, ttl, if_absent, &
      if_version, version, stat, errmsg)
  end subroutine add_tensor_b16_5
  subroutine add_tensor_b16_6(self, name, array, dtype, attributes, wait, ttl, if_absent, if_version, version, &
      stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    real(BRAIN), intent(in), target :: array(:,:,:,:,:,:)
    integer, intent(in), optional :: dtype
    type(tw_attributes), intent(in), optional :: attributes
    class(*), intent(in), optional :: wait, ttl
    logical, intent(in), optional :: if_absent
    integer(int64), intent(in), optional :: if_version
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call add_array(self%id, name, locate(array, TW_BFLOAT16), dtype, attributes, wait, ttl, if_absent, &
      if_version, version, stat, errmsg)
  end subroutine add_tensor_b16_6
  subroutine add_tensor_b16_7(self, name, array, dtype, attributes, wait, ttl, if_absent, if_version, version, &
      stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    real(BRAIN), intent(in), target :: array(:,:,:,:,:,:,:)
    integer, intent(in), optional :: dtype
    type(tw_attributes), intent(in), optional :: attributes
    class(*), intent(in), optional :: wait, ttl
    logical, intent(in), optional :: if_absent
    integer(int64), intent(in), optional :: if_version
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call add_array(self%id, name, locate(array, TW_BFLOAT16), dtype, attributes, wait, ttl, if_absent, &
      if_version, version, stat, errmsg)
  end subroutine add_tensor_b16_7
#endif
  subroutine add_tensor_l_0(self, name, array, dtype, attributes, wait, ttl, if_absent, if_version, version, &
      stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    logical, intent(in), target :: array
    integer, intent(in), optional :: dtype
    type(tw_attributes), intent(in), optional :: attributes
    class(*), intent(in), optional :: wait, ttl
    logical, intent(in), optional :: if_absent
    integer(int64), intent(in), optional :: if_version
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int8), allocatable, target :: bytes
    allocate (bytes)
    bytes = merge(1_int8, 0_int8, array)
    call add_array(self%id, name, locate(bytes, TW_BOOL), dtype, attributes, wait, ttl, if_absent, &
      if_version, version, stat, errmsg)
  end subroutine add_tensor_l_0
  subroutine add_tensor_l_1(self, name, array, dtype, attributes, wait, ttl, if_absent, if_version, version, &
      stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    logical, intent(in), target :: array(:)
    integer, intent(in), optional :: dtype
    type(tw_attributes), intent(in), optional :: attributes
    class(*), intent(in), optional :: wait, ttl
    logical, intent(in), optional :: if_absent
    integer(int64), intent(in), optional :: if_version
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int8), allocatable, target :: bytes(:)
    allocate (bytes(size(array, 1, int64)))
    bytes = merge(1_int8, 0_int8, array)
    call add_array(self%id, name, locate(bytes, TW_BOOL), dtype, attributes, wait, ttl, if_absent, &
      if_version, version, stat, errmsg)
  end subroutine add_tensor_l_1
  subroutine add_tensor_l_2(self, name, array, dtype, attributes, wait, ttl, if_absent, if_version, version, &
      stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    logical, intent(in), target :: array(:,:)
    integer, intent(in), optional :: dtype
    type(tw_attributes), intent(in), optional :: attributes
    class(*), intent(in), optional :: wait, ttl
    logical, intent(in), optional :: if_absent
    integer(int64), intent(in), optional :: if_version
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int8), allocatable, target :: bytes(:,:)
    allocate (bytes(size(array, 1, int64), size(array, 2, int64)))
    bytes = merge(1_int8, 0_int8, array)
    call add_array(self%id, name, locate(bytes, TW_BOOL), dtype, attributes, wait, ttl, if_absent, &
      if_version, version, stat, errmsg)
  end subroutine add_tensor_l_2
  subroutine add_tensor_l_3(self, name, array, dtype, attributes, wait, ttl, if_absent, if_version, version, &
      stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    logical, intent(in), target :: array(:,:,:)
    integer, intent(in), optional :: dtype
    type(tw_attributes), intent(in), optional :: attributes
    class(*), intent(in), optional :: wait, ttl
    logical, intent(in), optional :: if_absent
    integer(int64), intent(in), optional :: if_version
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int8), allocatable, target :: bytes(:,:,:)
    allocate (bytes(size(array, 1, int64), size(array, 2, int64), size(array, 3, int64)))
    bytes = merge(1_int8, 0_int8, array)
    call add_array(self%id, name, locate(bytes, TW_BOOL), dtype, attributes, wait, ttl, if_absent, &
      if_version, version, stat, errmsg)
  end subroutine add_tensor_l_3
  subroutine add_tensor_l_4(self, name, array, dtype, attributes, wait, ttl, if_absent, if_version, version, &
      stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    logical, intent(in), target :: array(:,:,:,:)
    integer, intent(in), optional :: dtype
    type(tw_attributes), intent(in), optional :: attributes
    class(*), intent(in), optional :: wait, ttl
    logical, intent(in), optional :: if_absent
    integer(int64), intent(in), optional :: if_version
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int8), allocatable, target :: bytes(:,:,:,:)
    allocate (bytes(size(array, 1, int64), size(array, 2, int64), size(array, 3, int64), size(array, 4, int64)))
    bytes = merge(1_int8, 0_int8, array)
    call add_array(self%id, name, locate(bytes, TW_BOOL), dtype, attributes, wait, ttl, if_absent, &
      if_version, version, stat, errmsg)
  end subroutine add_tensor_l_4
  subroutine add_tensor_l_5(self, name, array, dtype, attributes, wait, ttl, if_absent, if_version, version, &
      stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    logical, intent(in), target :: array(:,:,:,:,:)
    integer, intent(in), optional :: dtype
    type(tw_attributes), intent(in), optional :: attributes
    class(*), intent(in), optional :: wait, ttl
    logical, intent(in), optional :: if_absent
    integer(int64), intent(in), optional :: if_version
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int8), allocatable, target :: bytes(:,:,:,:,:)
    allocate (bytes(size(array, 1, int64), size(array, 2, int64), size(array, 3, int64), size(array, 4, int64),&
        & size(array, 5, int64)))
    bytes = merge(1_int8, 0_int8, array)
    call add_array(self%id, name, locate(bytes, TW_BOOL), dtype, attributes, wait, ttl, if_absent, &
      if_version, version, stat, errmsg)
  end subroutine add_tensor_l_5
  subroutine add_tensor_l_6(self, name, array, dtype, attributes, wait, ttl, if_absent, if_version, version, &
      stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    logical, intent(in), target :: array(:,:,:,:,:,:)
    integer, intent(in), optional :: dtype
    type(tw_attributes), intent(in), optional :: attributes
    class(*), intent(in), optional :: wait, ttl
    logical, intent(in), optional :: if_absent
    integer(int64), intent(in), optional :: if_version
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int8), allocatable, target :: bytes(:,:,:,:,:,:)
    allocate (bytes(size(array, 1, int64), size(array, 2, int64), size(array, 3, int64), size(array, 4, int64),&
        & size(array, 5, int64), size(array, 6, int64)))
    bytes = merge(1_int8, 0_int8, array)
    call add_array(self%id, name, locate(bytes, TW_BOOL), dtype, attributes, wait, ttl, if_absent, &
      if_version, version, stat, errmsg)
  end subroutine add_tensor_l_6
  subroutine add_tensor_l_7(self, name, array, dtype, attributes, wait, ttl, if_absent, if_version, version, &
      stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    logical, intent(in), target :: array(:,:,:,:,:,:,:)
    integer, intent(in), optional :: dtype
    type(tw_attributes), intent(in), optional :: attributes
    class(*), intent(in), optional :: wait, ttl
    logical, intent(in), optional :: if_absent
    integer(int64), intent(in), optional :: if_version
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int8), allocatable, target :: bytes(:,:,:,:,:,:,:)
    allocate (bytes(size(array, 1, int64), size(array, 2, int64), size(array, 3, int64), size(array, 4, int64),&
        & size(array, 5, int64), size(array, 6, int64), size(array, 7, int64)))
    bytes = merge(1_int8, 0_int8, array)
    call add_array(self%id, name, locate(bytes, TW_BOOL), dtype, attributes, wait, ttl, if_absent, &
      if_version, version, stat, errmsg)
  end subroutine add_tensor_l_7
  subroutine add_tensor_lc_0(self, name, array, dtype, attributes, wait, ttl, if_absent, if_version, version, &
      stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    logical(c_bool), intent(in), target :: array
    integer, intent(in), optional :: dtype
    type(tw_attributes), intent(in), optional :: attributes
    class(*), intent(in), optional :: wait, ttl
    logical, intent(in), optional :: if_absent
    integer(int64), intent(in), optional :: if_version
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int8), allocatable, target :: bytes
    allocate (bytes)
    bytes = merge(1_int8, 0_int8, array)
    call add_array(self%id, name, locate(bytes, TW_BOOL), dtype, attributes, wait, ttl, if_absent, &
      if_version, version, stat, errmsg)
  end subroutine add_tensor_lc_0
  subroutine add_tensor_lc_1(self, name, array, dtype, attributes, wait, ttl, if_absent, if_version, version, &
      stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    logical(c_bool), intent(in), target :: array(:)
    integer, intent(in), optional :: dtype
    type(tw_attributes), intent(in), optional :: attributes
    class(*), intent(in), optional :: wait, ttl
    logical, intent(in), optional :: if_absent
    integer(int64), intent(in), optional :: if_version
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int8), allocatable, target :: bytes(:)
    allocate (bytes(size(array, 1, int64)))
    bytes = merge(1_int8, 0_int8, array)
    call add_array(self%id, name, locate(bytes, TW_BOOL), dtype, attributes, wait, ttl, if_absent, &
      if_version, version, stat, errmsg)
  end subroutine add_tensor_lc_1
  subroutine add_tensor_lc_2(self, name, array, dtype, attributes, wait, ttl, if_absent, if_version, version, &
      stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    logical(c_bool), intent(in), target :: array(:,:)
    integer, intent(in), optional :: dtype
    type(tw_attributes), intent(in), optional :: attributes
    class(*), intent(in), optional :: wait, ttl
    logical, intent(in), optional :: if_absent
    integer(int64), intent(in), optional :: if_version
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int8), allocatable, target :: bytes(:,:)
    allocate (bytes(size(array, 1, int64), size(array, 2, int64)))
    bytes = merge(1_int8, 0_int8, array)
    call add_array(self%id, name, locate(bytes, TW_BOOL), dtype, attributes, wait, ttl, if_absent, &
      if_version, version, stat, errmsg)
  end subroutine add_tensor_lc_2
  subroutine add_tensor_lc_3(self, name, array, dtype, attributes, wait, ttl, if_absent, if_version, version, &
      stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    logical(c_bool), intent(in), target :: array(:,:,:)
    integer, intent(in), optional :: dtype
    type(tw_attributes), intent(in), optional :: attributes
    class(*), intent(in), optional :: wait, ttl
    logical, intent(in), optional :: if_absent
    integer(int64), intent(in), optional :: if_version
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int8), allocatable, target :: bytes(:,:,:)
    allocate (bytes(size(array, 1, int64), size(array, 2, int64), size(array, 3, int64)))
    bytes = merge(1_int8, 0_int8, array)
    call add_array(self%id, name, locate(bytes, TW_BOOL), dtype, attributes, wait, ttl, if_absent, &
      if_version, version, stat, errmsg)
  end subroutine add_tensor_lc_3
  subroutine add_tensor_lc_4(self, name, array, dtype, attributes, wait, ttl, if_absent, if_version, version, &
      stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    logical(c_bool), intent(in), target :: array(:,:,:,:)
    integer, intent(in), optional :: dtype
    type(tw_attributes), intent(in), optional :: attributes
    class(*), intent(in), optional :: wait, ttl
    logical, intent(in), optional :: if_absent
    integer(int64), intent(in), optional :: if_version
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int8), allocatable, target :: bytes(:,:,:,:)
    allocate (bytes(size(array, 1, int64), size(array, 2, int64), size(array, 3, int64), size(array, 4, int64)))
    bytes = merge(1_int8, 0_int8, array)
    call add_array(self%id, name, locate(bytes, TW_BOOL), dtype, attributes, wait, ttl, if_absent, &
      if_version, version, stat, errmsg)
  end subroutine add_tensor_lc_4
  subroutine add_tensor_lc_5(self, name, array, dtype, attributes, wait, ttl, if_absent, if_version, version, &
      stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    logical(c_bool), intent(in), target :: array(:,:,:,:,:)
    integer, intent(in), optional :: dtype
    type(tw_attributes), intent(in), optional :: attributes
    class(*), intent(in), optional :: wait, ttl
    logical, intent(in), optional :: if_absent
    integer(int64), intent(in), optional :: if_version
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int8), allocatable, target :: bytes(:,:,:,:,:)
    allocate (bytes(size(array, 1, int64), size(array, 2, int64), size(array, 3, int64), size(array, 4, int64),&
        & size(array, 5, int64)))
    bytes = merge(1_int8, 0_int8, array)
    call add_array(self%id, name, locate(bytes, TW_BOOL), dtype, attributes, wait, ttl, if_absent, &
      if_version, version, stat, errmsg)
  end subroutine add_tensor_lc_5
  subroutine add_tensor_lc_6(self, name, array, dtype, attributes, wait, ttl, if_absent, if_version, version, &
      stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    logical(c_bool), intent(in), target :: array(:,:,:,:,:,:)
    integer, intent(in), optional :: dtype
    type(tw_attributes), intent(in), optional :: attributes
    class(*), intent(in), optional :: wait, ttl
    logical, intent(in), optional :: if_absent
    integer(int64), intent(in), optional :: if_version
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int8), allocatable, target :: bytes(:,:,:,:,:,:)
    allocate (bytes(size(array, 1, int64), size(array, 2, int64), size(array, 3, int64), size(array, 4, int64),&
        & size(array, 5, int64), size(array, 6, int64)))
    bytes = merge(1_int8, 0_int8, array)
    call add_array(self%id, name, locate(bytes, TW_BOOL), dtype, attributes, wait, ttl, if_absent, &
      if_version, version, stat, errmsg)
  end subroutine add_tensor_lc_6
  subroutine add_tensor_lc_7(self, name, array, dtype, attributes, wait, ttl, if_absent, if_version, version, &
      stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    logical(c_bool), intent(in), target :: array(:,:,:,:,:,:,:)
    integer, intent(in), optional :: dtype
    type(tw_attributes), intent(in), optional :: attributes
    class(*), intent(in), optional :: wait, ttl
    logical, intent(in), optional :: if_absent
    integer(int64), intent(in), optional :: if_version
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int8), allocatable, target :: bytes(:,:,:,:,:,:,:)
    allocate (bytes(size(array, 1, int64), size(array, 2, int64), size(array, 3, int64), size(array, 4, int64),&
        & size(array, 5, int64), size(array, 6, int64), size(array, 7, int64)))
    bytes = merge(1_int8, 0_int8, array)
    call add_array(self%id, name, locate(bytes, TW_BOOL), dtype, attributes, wait, ttl, if_absent, &
      if_version, version, stat, errmsg)
  end subroutine add_tensor_lc_7
  subroutine get_tensor_i8_0(self, name, array, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    integer(int8), intent(inout), target :: array
    integer :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    if (.not. read_array(self%id, [name], .false., locate(array, TW_INT8), chosen, select, cast, attributes, &
      wait, newer_than, version, stat, errmsg)) return
  end subroutine get_tensor_i8_0
  subroutine get_tensor_i8_1(self, name, array, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    integer(int8), intent(inout), target :: array(:)
    integer :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    if (.not. read_array(self%id, [name], .false., locate(array, TW_INT8), chosen, select, cast, attributes, &
      wait, newer_than, version, stat, errmsg)) return
  end subroutine get_tensor_i8_1
  subroutine get_tensor_i8_2(self, name, array, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    integer(int8), intent(inout), target :: array(:,:)
    integer :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    if (.not. read_array(self%id, [name], .false., locate(array, TW_INT8), chosen, select, cast, attributes, &
      wait, newer_than, version, stat, errmsg)) return
  end subroutine get_tensor_i8_2
  subroutine get_tensor_i8_3(self, name, array, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    integer(int8), intent(inout), target :: array(:,:,:)
    integer :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    if (.not. read_array(self%id, [name], .false., locate(array, TW_INT8), chosen, select, cast, attributes, &
      wait, newer_than, version, stat, errmsg)) return
  end subroutine get_tensor_i8_3
  subroutine get_tensor_i8_4(self, name, array, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    integer(int8), intent(inout), target :: array(:,:,:,:)
    integer :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    if (.not. read_array(self%id, [name], .false., locate(array, TW_INT8), chosen, select, cast, attributes, &
      wait, newer_than, version, stat, errmsg)) return
  end subroutine get_tensor_i8_4
  subroutine get_tensor_i8_5(self, name, array, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    integer(int8), intent(inout), target :: array(:,:,:,:,:)
    integer :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    if (.not. read_array(self%id, [name], .false., locate(array, TW_INT8), chosen, select, cast, attributes, &
      wait, newer_than, version, stat, errmsg)) return
  end subroutine get_tensor_i8_5
  subroutine get_tensor_i8_6(self, name, array, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    integer(int8), intent(inout), target :: array(:,:,:,:,:,:)
    integer :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    if (.not. read_array(self%id, [name], .false., locate(array, TW_INT8), chosen, select, cast, attributes, &
      wait, newer_than, version, stat, errmsg)) return
  end subroutine get_tensor_i8_6
  subroutine get_tensor_i8_7(self, name, array, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    integer(int8), intent(inout), target :: array(:,:,:,:,:,:,:)
    integer :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    if (.not. read_array(self%id, [name], .false., locate(array, TW_INT8), chosen, select, cast, attributes, &
      wait, newer_than, version, stat, errmsg)) return
  end subroutine get_tensor_i8_7
  subroutine get_tensor_i16_0(self, name, array, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    integer(int16), intent(inout), target :: array
    integer :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    if (.not. read_array(self%id, [name], .false., locate(array, TW_INT16), chosen, select, cast, attributes, &
      wait, newer_than, version, stat, errmsg)) return
  end subroutine get_tensor_i16_0
  subroutine get_tensor_i16_1(self, name, array, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    integer(int16), intent(inout), target :: array(:)
    integer :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    if (.not. read_array(self%id, [name], .false., locate(array, TW_INT16), chosen, select, cast, attributes, &
      wait, newer_than, version, stat, errmsg)) return
  end subroutine get_tensor_i16_1
  subroutine get_tensor_i16_2(self, name, array, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    integer(int16), intent(inout), target :: array(:,:)
    integer :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    if (.not. read_array(self%id, [name], .false., locate(array, TW_INT16), chosen, select, cast, attributes, &
      wait, newer_than, version, stat, errmsg)) return
  end subroutine get_tensor_i16_2
  subroutine get_tensor_i16_3(self, name, array, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    integer(int16), intent(inout), target :: array(:,:,:)
    integer :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    if (.not. read_array(self%id, [name], .false., locate(array, TW_INT16), chosen, select, cast, attributes, &
      wait, newer_than, version, stat, errmsg)) return
  end subroutine get_tensor_i16_3
  subroutine get_tensor_i16_4(self, name, array, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    integer(int16), intent(inout), target :: array(:,:,:,:)
    integer :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    if (.not. read_array(self%id, [name], .false., locate(array, TW_INT16), chosen, select, cast, attributes, &
      wait, newer_than, version, stat, errmsg)) return
  end subroutine get_tensor_i16_4
  subroutine get_tensor_i16_5(self, name, array, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    integer(int16), intent(inout), target :: array(:,:,:,:,:)
    integer :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    if (.not. read_array(self%id, [name], .false., locate(array, TW_INT16), chosen, select, cast, attributes, &
      wait, newer_than, version, stat, errmsg)) return
  end subroutine get_tensor_i16_5
  subroutine get_tensor_i16_6(self, name, array, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    integer(int16), intent(inout), target :: array(:,:,:,:,:,:)
    integer :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    if (.not. read_array(self%id, [name], .false., locate(array, TW_INT16), chosen, select, cast, attributes, &
      wait, newer_than, version, stat, errmsg)) return
  end subroutine get_tensor_i16_6
  subroutine get_tensor_i16_7(self, name, array, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    integer(int16), intent(inout), target :: array(:,:,:,:,:,:,:)
    integer :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    if (.not. read_array(self%id, [name], .false., locate(array, TW_INT16), chosen, select, cast, attributes, &
      wait, newer_than, version, stat, errmsg)) return
  end subroutine get_tensor_i16_7
  subroutine get_tensor_i32_0(self, name, array, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    integer(int32), intent(inout), target :: array
    integer :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    if (.not. read_array(self%id, [name], .false., locate(array, TW_INT32), chosen, select, cast, attributes, &
      wait, newer_than, version, stat, errmsg)) return
  end subroutine get_tensor_i32_0
  subroutine get_tensor_i32_1(self, name, array, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    integer(int32), intent(inout), target :: array(:)
    integer :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    if (.not. read_array(self%id, [name], .false., locate(array, TW_INT32), chosen, select, cast, attributes, &
      wait, newer_than, version, stat, errmsg)) return
  end subroutine get_tensor_i32_1
  subroutine get_tensor_i32_2(self, name, array, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    integer(int32), intent(inout), target :: array(:,:)
    integer :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    if (.not. read_array(self%id, [name], .false., locate(array, TW_INT32), chosen, select, cast, attributes, &
      wait, newer_than, version, stat, errmsg)) return
  end subroutine get_tensor_i32_2
  subroutine get_tensor_i32_3(self, name, array, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    integer(int32), intent(inout), target :: array(:,:,:)
    integer :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    if (.not. read_array(self%id, [name], .false., locate(array, TW_INT32), chosen, select, cast, attributes, &
      wait, newer_than, version, stat, errmsg)) return
  end subroutine get_tensor_i32_3
  subroutine get_tensor_i32_4(self, name, array, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    integer(int32), intent(inout), target :: array(:,:,:,:)
    integer :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    if (.not. read_array(self%id, [name], .false., locate(array, TW_INT32), chosen, select, cast, attributes, &
      wait, newer_than, version, stat, errmsg)) return
  end subroutine get_tensor_i32_4
  subroutine get_tensor_i32_5(self, name, array, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    integer(int32), intent(inout), target :: array(:,:,:,:,:)
    integer :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    if (.not. read_array(self%id, [name], .false., locate(array, TW_INT32), chosen, select, cast, attributes, &
      wait, newer_than, version, stat, errmsg)) return
  end subroutine get_tensor_i32_5
  subroutine get_tensor_i32_6(self, name, array, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    integer(int32), intent(inout), target :: array(:,:,:,:,:,:)
    integer :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    if (.not. read_array(self%id, [name], .false., locate(array, TW_INT32), chosen, select, cast, attributes, &
      wait, newer_than, version, stat, errmsg)) return
  end subroutine get_tensor_i32_6
  subroutine get_tensor_i32_7(self, name, array, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    integer(int32), intent(inout), target :: array(:,:,:,:,:,:,:)
    integer :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    if (.not. read_array(self%id, [name], .false., locate(array, TW_INT32), chosen, select, cast, attributes, &
      wait, newer_than, version, stat, errmsg)) return
  end subroutine get_tensor_i32_7
  subroutine get_tensor_i64_0(self, name, array, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    integer(int64), intent(inout), target :: array
    integer :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    if (.not. read_array(self%id, [name], .false., locate(array, TW_INT64), chosen, select, cast, attributes, &
      wait, newer_than, version, stat, errmsg)) return
  end subroutine get_tensor_i64_0
  subroutine get_tensor_i64_1(self, name, array, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    integer(int64), intent(inout), target :: array(:)
    integer :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    if (.not. read_array(self%id, [name], .false., locate(array, TW_INT64), chosen, select, cast, attributes, &
      wait, newer_than, version, stat, errmsg)) return
  end subroutine get_tensor_i64_1
  subroutine get_tensor_i64_2(self, name, array, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    integer(int64), intent(inout), target :: array(:,:)
    integer :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    if (.not. read_array(self%id, [name], .false., locate(array, TW_INT64), chosen, select, cast, attributes, &
      wait, newer_than, version, stat, errmsg)) return
  end subroutine get_tensor_i64_2
  subroutine get_tensor_i64_3(self, name, array, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    integer(int64), intent(inout), target :: array(:,:,:)
    integer :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    if (.not. read_array(self%id, [name], .false., locate(array, TW_INT64), chosen, select, cast, attributes, &
      wait, newer_than, version, stat, errmsg)) return
  end subroutine get_tensor_i64_3
  subroutine get_tensor_i64_4(self, name, array, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    integer(int64), intent(inout), target :: array(:,:,:,:)
    integer :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    if (.not. read_array(self%id, [name], .false., locate(array, TW_INT64), chosen, select, cast, attributes, &
      wait, newer_than, version, stat, errmsg)) return
  end subroutine get_tensor_i64_4
  subroutine get_tensor_i64_5(self, name, array, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    integer(int64), intent(inout), target :: array(:,:,:,:,:)
    integer :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    if (.not. read_array(self%id, [name], .false., locate(array, TW_INT64), chosen, select, cast, attributes, &
      wait, newer_than, version, stat, errmsg)) return
  end subroutine get_tensor_i64_5
  subroutine get_tensor_i64_6(self, name, array, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    integer(int64), intent(inout), target :: array(:,:,:,:,:,:)
    integer :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    if (.not. read_array(self%id, [name], .false., locate(array, TW_INT64), chosen, select, cast, attributes, &
      wait, newer_than, version, stat, errmsg)) return
  end subroutine get_tensor_i64_6
  subroutine get_tensor_i64_7(self, name, array, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    integer(int64), intent(inout), target :: array(:,:,:,:,:,:,:)
    integer :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    if (.not. read_array(self%id, [name], .false., locate(array, TW_INT64), chosen, select, cast, attributes, &
      wait, newer_than, version, stat, errmsg)) return
  end subroutine get_tensor_i64_7
  subroutine get_tensor_r32_0(self, name, array, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    real(real32), intent(inout), target :: array
    integer :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    if (.not. read_array(self%id, [name], .false., locate(array, TW_FLOAT32), chosen, select, cast, attributes, &
      wait, newer_than, version, stat, errmsg)) return
  end subroutine get_tensor_r32_0
  subroutine get_tensor_r32_1(self, name, array, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    real(real32), intent(inout), target :: array(:)
    integer :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    if (.not. read_array(self%id, [name], .false., locate(array, TW_FLOAT32), chosen, select, cast, attributes, &
      wait, newer_than, version, stat, errmsg)) return
  end subroutine get_tensor_r32_1
  subroutine get_tensor_r32_2(self, name, array, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    real(real32), intent(inout), target :: array(:,:)
    integer :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    if (.not. read_array(self%id, [name], .false., locate(array, TW_FLOAT32), chosen, select, cast, attributes, &
      wait, newer_than, version, stat, errmsg)) return
  end subroutine get_tensor_r32_2
  subroutine get_tensor_r32_3(self, name, array, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    real(real32), intent(inout), target :: array(:,:,:)
    integer :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    if (.not. read_array(self%id, [name], .false., locate(array, TW_FLOAT32), chosen, select, cast, attributes, &
      wait, newer_than, version, stat, errmsg)) return
  end subroutine get_tensor_r32_3
  subroutine get_tensor_r32_4(self, name, array, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    real(real32), intent(inout), target :: array(:,:,:,:)
    integer :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    if (.not. read_array(self%id, [name], .false., locate(array, TW_FLOAT32), chosen, select, cast, attributes, &
      wait, newer_than, version, stat, errmsg)) return
  end subroutine get_tensor_r32_4
  subroutine get_tensor_r32_5(self, name, array, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    real(real32), intent(inout), target :: array(:,:,:,:,:)
    integer :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    if (.not. read_array(self%id, [name], .false., locate(array, TW_FLOAT32), chosen, select, cast, attributes, &
      wait, newer_than, version, stat, errmsg)) return
  end subroutine get_tensor_r32_5
  subroutine get_tensor_r32_6(self, name, array, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    real(real32), intent(inout), target :: array(:,:,:,:,:,:)
    integer :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    if (.not. read_array(self%id, [name], .false., locate(array, TW_FLOAT32), chosen, select, cast, attributes, &
      wait, newer_than, version, stat, errmsg)) return
  end subroutine get_tensor_r32_6
  subroutine get_tensor_r32_7(self, name, array, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    real(real32), intent(inout), target :: array(:,:,:,:,:,:,:)
    integer :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    if (.not. read_array(self%id, [name], .false., locate(array, TW_FLOAT32), chosen, select, cast, attributes, &
      wait, newer_than, version, stat, errmsg)) return
  end subroutine get_tensor_r32_7
  subroutine get_tensor_r64_0(self, name, array, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    real(real64), intent(inout), target :: array
    integer :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    if (.not. read_array(self%id, [name], .false., locate(array, TW_FLOAT64), chosen, select, cast, attributes, &
      wait, newer_than, version, stat, errmsg)) return
  end subroutine get_tensor_r64_0
  subroutine get_tensor_r64_1(self, name, array, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    real(real64), intent(inout), target :: array(:)
    integer :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    if (.not. read_array(self%id, [name], .false., locate(array, TW_FLOAT64), chosen, select, cast, attributes, &
      wait, newer_than, version, stat, errmsg)) return
  end subroutine get_tensor_r64_1
  subroutine get_tensor_r64_2(self, name, array, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    real(real64), intent(inout), target :: array(:,:)
    integer :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    if (.not. read_array(self%id, [name], .false., locate(array, TW_FLOAT64), chosen, select, cast, attributes, &
      wait, newer_than, version, stat, errmsg)) return
  end subroutine get_tensor_r64_2
  subroutine get_tensor_r64_3(self, name, array, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    real(real64), intent(inout), target :: array(:,:,:)
    integer :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    if (.not. read_array(self%id, [name], .false., locate(array, TW_FLOAT64), chosen, select, cast, attributes, &
      wait, newer_than, version, stat, errmsg)) return
  end subroutine get_tensor_r64_3
  subroutine get_tensor_r64_4(self, name, array, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    real(real64), intent(inout), target :: array(:,:,:,:)
    integer :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    if (.not. read_array(self%id, [name], .false., locate(array, TW_FLOAT64), chosen, select, cast, attributes, &
      wait, newer_than, version, stat, errmsg)) return
  end subroutine get_tensor_r64_4
  subroutine get_tensor_r64_5(self, name, array, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    real(real64), intent(inout), target :: array(:,:,:,:,:)
    integer :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    if (.not. read_array(self%id, [name], .false., locate(array, TW_FLOAT64), chosen, select, cast, attributes, &
      wait, newer_than, version, stat, errmsg)) return
  end subroutine get_tensor_r64_5
  subroutine get_tensor_r64_6(self, name, array, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    real(real64), intent(inout), target :: array(:,:,:,:,:,:)
    integer :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    if (.not. read_array(self%id, [name], .false., locate(array, TW_FLOAT64), chosen, select, cast, attributes, &
      wait, newer_than, version, stat, errmsg)) return
  end subroutine get_tensor_r64_6
  subroutine get_tensor_r64_7(self, name, array, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    real(real64), intent(inout), target :: array(:,:,:,:,:,:,:)
    integer :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    if (.not. read_array(self%id, [name], .false., locate(array, TW_FLOAT64), chosen, select, cast, attributes, &
      wait, newer_than, version, stat, errmsg)) return
  end subroutine get_tensor_r64_7
  subroutine get_tensor_c32_0(self, name, array, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    complex(real32), intent(inout), target :: array
    integer :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    if (.not. read_array(self%id, [name], .false., locate(array, TW_COMPLEX64), chosen, select, cast, attributes, &
      wait, newer_than, version, stat, errmsg)) return
  end subroutine get_tensor_c32_0
  subroutine get_tensor_c32_1(self, name, array, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    complex(real32), intent(inout), target :: array(:)
    integer :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    if (.not. read_array(self%id, [name], .false., locate(array, TW_COMPLEX64), chosen, select, cast, attributes, &
      wait, newer_than, version, stat, errmsg)) return
  end subroutine get_tensor_c32_1
  subroutine get_tensor_c32_2(self, name, array, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    complex(real32), intent(inout), target :: array(:,:)
    integer :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    if (.not. read_array(self%id, [name], .false., locate(array, TW_COMPLEX64), chosen, select, cast, attributes, &
      wait, newer_than, version, stat, errmsg)) return
  end subroutine get_tensor_c32_2
  subroutine get_tensor_c32_3(self, name, array, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    complex(real32), intent(inout), target :: array(:,:,:)
    integer :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    if (.not. read_array(self%id, [name], .false., locate(array, TW_COMPLEX64), chosen, select, cast, attributes, &
      wait, newer_than, version, stat, errmsg)) return
  end subroutine get_tensor_c32_3
  subroutine get_tensor_c32_4(self, name, array, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    complex(real32), intent(inout), target :: array(:,:,:,:)
    integer :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    if (.not. read_array(self%id, [name], .false., locate(array, TW_COMPLEX64), chosen, select, cast, attributes, &
      wait, newer_than, version, stat, errmsg)) return
  end subroutine get_tensor_c32_4
  subroutine get_tensor_c32_5(self, name, array, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    complex(real32), intent(inout), target :: array(:,:,:,:,:)
    integer :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    if (.not. read_array(self%id, [name], .false., locate(array, TW_COMPLEX64), chosen, select, cast, attributes, &
      wait, newer_than, version, stat, errmsg)) return
  end subroutine get_tensor_c32_5
  subroutine get_tensor_c32_6(self, name, array, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    complex(real32), intent(inout), target :: array(:,:,:,:,:,:)
    integer :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    if (.not. read_array(self%id, [name], .false., locate(array, TW_COMPLEX64), chosen, select, cast, attributes, &
      wait, newer_than, version, stat, errmsg)) return
  end subroutine get_tensor_c32_6
  subroutine get_tensor_c32_7(self, name, array, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    complex(real32), intent(inout), target :: array(:,:,:,:,:,:,:)
    integer :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    if (.not. read_array(self%id, [name], .false., locate(array, TW_COMPLEX64), chosen, select, cast, attributes, &
      wait, newer_than, version, stat, errmsg)) return
  end subroutine get_tensor_c32_7
  subroutine get_tensor_c64_0(self, name, array, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    complex(real64), intent(inout), target :: array
    integer :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    if (.not. read_array(self%id, [name], .false., locate(array, TW_COMPLEX128), chosen, select, cast, attributes, &
      wait, newer_than, version, stat, errmsg)) return
  end subroutine get_tensor_c64_0
  subroutine get_tensor_c64_1(self, name, array, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    complex(real64), intent(inout), target :: array(:)
    integer :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    if (.not. read_array(self%id, [name], .false., locate(array, TW_COMPLEX128), chosen, select, cast, attributes, &
      wait, newer_than, version, stat, errmsg)) return
  end subroutine get_tensor_c64_1
  subroutine get_tensor_c64_2(self, name, array, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    complex(real64), intent(inout), target :: array(:,:)
    integer :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    if (.not. read_array(self%id, [name], .false., locate(array, TW_COMPLEX128), chosen, select, cast, attributes, &
      wait, newer_than, version, stat, errmsg)) return
  end subroutine get_tensor_c64_2
  subroutine get_tensor_c64_3(self, name, array, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    complex(real64), intent(inout), target :: array(:,:,:)
    integer :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    if (.not. read_array(self%id, [name], .false., locate(array, TW_COMPLEX128), chosen, select, cast, attributes, &
      wait, newer_than, version, stat, errmsg)) return
  end subroutine get_tensor_c64_3
  subroutine get_tensor_c64_4(self, name, array, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    complex(real64), intent(inout), target :: array(:,:,:,:)
    integer :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    if (.not. read_array(self%id, [name], .false., locate(array, TW_COMPLEX128), chosen, select, cast, attributes, &
      wait, newer_than, version, stat, errmsg)) return
  end subroutine get_tensor_c64_4
  subroutine get_tensor_c64_5(self, name, array, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    complex(real64), intent(inout), target :: array(:,:,:,:,:)
    integer :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    if (.not. read_array(self%id, [name], .false., locate(array, TW_COMPLEX128), chosen, select, cast, attributes, &
      wait, newer_than, version, stat, errmsg)) return
  end subroutine get_tensor_c64_5
  subroutine get_tensor_c64_6(self, name, array, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    complex(real64), intent(inout), target :: array(:,:,:,:,:,:)
    integer :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    if (.not. read_array(self%id, [name], .false., locate(array, TW_COMPLEX128), chosen, select, cast, attributes, &
      wait, newer_than, version, stat, errmsg)) return
  end subroutine get_tensor_c64_6
  subroutine get_tensor_c64_7(self, name, array, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    complex(real64), intent(inout), target :: array(:,:,:,:,:,:,:)
    integer :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    if (.not. read_array(self%id, [name], .false., locate(array, TW_COMPLEX128), chosen, select, cast, attributes, &
      wait, newer_than, version, stat, errmsg)) return
  end subroutine get_tensor_c64_7
#ifdef __flang__
  subroutine get_tensor_r16_0(self, name, array, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    real(HALF), intent(inout), target :: array
    integer :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    if (.not. read_array(self%id, [name], .false., locate(array, TW_FLOAT16), chosen, select, cast, attributes, &
      wait, newer_than, version, stat, errmsg)) return
  end subroutine get_tensor_r16_0
  subroutine get_tensor_r16_1(self, name, array, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    real(HALF), intent(inout), target :: array(:)
    integer :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    if (.not. read_array(self%id, [name], .false., locate(array, TW_FLOAT16), chosen, select, cast, attributes, &
      wait, newer_than, version, stat, errmsg)) return
  end subroutine get_tensor_r16_1
  subroutine get_tensor_r16_2(self, name, array, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    real(HALF), intent(inout), target :: array(:,:)
    integer :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    if (.not. read_array(self%id, [name], .false., locate(array, TW_FLOAT16), chosen, select, cast, attributes, &
      wait, newer_than, version, stat, errmsg)) return
  end subroutine get_tensor_r16_2
  subroutine get_tensor_r16_3(self, name, array, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    real(HALF), intent(inout), target :: array(:,:,:)
    integer :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    if (.not. read_array(self%id, [name], .false., locate(array, TW_FLOAT16), chosen, select, cast, attributes, &
      wait, newer_than, version, stat, errmsg)) return
  end subroutine get_tensor_r16_3
  subroutine get_tensor_r16_4(self, name, array, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    real(HALF), intent(inout), target :: array(:,:,:,:)
    integer :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    if (.not. read_array(self%id, [name], .false., locate(array, TW_FLOAT16), chosen, select, cast, attributes, &
      wait, newer_than, version, stat, errmsg)) return
  end subroutine get_tensor_r16_4
  subroutine get_tensor_r16_5(self, name, array, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    real(HALF), intent(inout), target :: array(:,:,:,:,:)
    integer :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    if (.not. read_array(self%id, [name], .false., locate(array, TW_FLOAT16), chosen, select, cast, attributes, &
      wait, newer_than, version, stat, errmsg)) return
  end subroutine get_tensor_r16_5
  subroutine get_tensor_r16_6(self, name, array, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    real(HALF), intent(inout), target :: array(:,:,:,:,:,:)
    integer :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    if (.not. read_array(self%id, [name], .false., locate(array, TW_FLOAT16), chosen, select, cast, attributes, &
      wait, newer_than, version, stat, errmsg)) return
  end subroutine get_tensor_r16_6
  subroutine get_tensor_r16_7(self, name, array, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    real(HALF), intent(inout), target :: array(:,:,:,:,:,:,:)
    integer :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    if (.not. read_array(self%id, [name], .false., locate(array, TW_FLOAT16), chosen, select, cast, attributes, &
      wait, newer_than, version, stat, errmsg)) return
  end subroutine get_tensor_r16_7
#endif
#ifdef __flang__
  subroutine get_tensor_b16_0(self, name, array, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    real(BRAIN), intent(inout), target :: array
    integer :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    if (.not. read_array(self%id, [name], .false., locate(array, TW_BFLOAT16), chosen, select, cast, attributes, &
      wait, newer_than, version, stat, errmsg)) return
  end subroutine get_tensor_b16_0
  subroutine get_tensor_b16_1(self, name, array, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    real(BRAIN), intent(inout), target :: array(:)
    integer :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    if (.not. read_array(self%id, [name], .false., locate(array, TW_BFLOAT16), chosen, select, cast, attributes, &
      wait, newer_than, version, stat, errmsg)) return
  end subroutine get_tensor_b16_1
  subroutine get_tensor_b16_2(self, name, array, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    real(BRAIN), intent(inout), target :: array(:,:)
    integer :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    if (.not. read_array(self%id, [name], .false., locate(array, TW_BFLOAT16), chosen, select, cast, attributes, &
      wait, newer_than, version, stat, errmsg)) return
  end subroutine get_tensor_b16_2
  subroutine get_tensor_b16_3(self, name, array, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    real(BRAIN), intent(inout), target :: array(:,:,:)
    integer :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    if (.not. read_array(self%id, [name], .false., locate(array, TW_BFLOAT16), chosen, select, cast, attributes, &
      wait, newer_than, version, stat, errmsg)) return
  end subroutine get_tensor_b16_3
  subroutine get_tensor_b16_4(self, name, array, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    real(BRAIN), intent(inout), target :: array(:,:,:,:)
    integer :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    if (.not. read_array(self%id, [name], .false., locate(array, TW_BFLOAT16), chosen, select, cast, attributes, &
      wait, newer_than, version, stat, errmsg)) return
  end subroutine get_tensor_b16_4
  subroutine get_tensor_b16_5(self, name, array, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    real(BRAIN), intent(inout), target :: array(:,:,:,:,:)
    integer :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    if (.not. read_array(self%id, [name], .false., locate(array, TW_BFLOAT16), chosen, select, cast, attributes, &
      wait, newer_than, version, stat, errmsg)) return
  end subroutine get_tensor_b16_5
  subroutine get_tensor_b16_6(self, name, array, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    real(BRAIN), intent(inout), target :: array(:,:,:,:,:,:)
    integer :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    if (.not. read_array(self%id, [name], .false., locate(array, TW_BFLOAT16), chosen, select, cast, attributes, &
      wait, newer_than, version, stat, errmsg)) return
  end subroutine get_tensor_b16_6
  subroutine get_tensor_b16_7(self, name, array, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    real(BRAIN), intent(inout), target :: array(:,:,:,:,:,:,:)
    integer :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    if (.not. read_array(self%id, [name], .false., locate(array, TW_BFLOAT16), chosen, select, cast, attributes, &
      wait, newer_than, version, stat, errmsg)) return
  end subroutine get_tensor_b16_7
#endif
  subroutine get_tensor_l_0(self, name, array, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    logical, intent(inout), target :: array
    integer :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int8), allocatable, target :: bytes
    allocate (bytes)
    if (.not. read_array(self%id, [name], .false., locate(bytes, TW_BOOL), chosen, select, cast, attributes, &
      wait, newer_than, version, stat, errmsg)) return
    array = bytes /= 0
  end subroutine get_tensor_l_0
  subroutine get_tensor_l_1(self, name, array, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    logical, intent(inout), target :: array(:)
    integer :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int8), allocatable, target :: bytes(:)
    allocate (bytes(size(array, 1, int64)))
    if (.not. read_array(self%id, [name], .false., locate(bytes, TW_BOOL), chosen, select, cast, attributes, &
      wait, newer_than, version, stat, errmsg)) return
    array = bytes /= 0
  end subroutine get_tensor_l_1
  subroutine get_tensor_l_2(self, name, array, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    logical, intent(inout), target :: array(:,:)
    integer :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int8), allocatable, target :: bytes(:,:)
    allocate (bytes(size(array, 1, int64), size(array, 2, int64)))
    if (.not. read_array(self%id, [name], .false., locate(bytes, TW_BOOL), chosen, select, cast, attributes, &
      wait, newer_than, version, stat, errmsg)) return
    array = bytes /= 0
  end subroutine get_tensor_l_2
  subroutine get_tensor_l_3(self, name, array, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    logical, intent(inout), target :: array(:,:,:)
    integer :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int8), allocatable, target :: bytes(:,:,:)
    allocate (bytes(size(array, 1, int64), size(array, 2, int64), size(array, 3, int64)))
    if (.not. read_array(self%id, [name], .false., locate(bytes, TW_BOOL), chosen, select, cast, attributes, &
      wait, newer_than, version, stat, errmsg)) return
    array = bytes /= 0
  end subroutine get_tensor_l_3
  subroutine get_tensor_l_4(self, name, array, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    logical, intent(inout), target :: array(:,:,:,:)
    integer :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int8), allocatable, target :: bytes(:,:,:,:)
    allocate (bytes(size(array, 1, int64), size(array, 2, int64), size(array, 3, int64), size(array, 4, int64)))
    if (.not. read_array(self%id, [name], .false., locate(bytes, TW_BOOL), chosen, select, cast, attributes, &
      wait, newer_than, version, stat, errmsg)) return
    array = bytes /= 0
  end subroutine get_tensor_l_4
  subroutine get_tensor_l_5(self, name, array, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    logical, intent(inout), target :: array(:,:,:,:,:)
    integer :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int8), allocatable, target :: bytes(:,:,:,:,:)
    allocate (bytes(size(array, 1, int64), size(array, 2, int64), size(array, 3, int64), size(array, 4, int64),&
        & size(array, 5, int64)))
    if (.not. read_array(self%id, [name], .false., locate(bytes, TW_BOOL), chosen, select, cast, attributes, &
      wait, newer_than, version, stat, errmsg)) return
    array = bytes /= 0
  end subroutine get_tensor_l_5
  subroutine get_tensor_l_6(self, name, array, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    logical, intent(inout), target :: array(:,:,:,:,:,:)
    integer :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int8), allocatable, target :: bytes(:,:,:,:,:,:)
    allocate (bytes(size(array, 1, int64), size(array, 2, int64), size(array, 3, int64), size(array, 4, int64),&
        & size(array, 5, int64), size(array, 6, int64)))
    if (.not. read_array(self%id, [name], .false., locate(bytes, TW_BOOL), chosen, select, cast, attributes, &
      wait, newer_than, version, stat, errmsg)) return
    array = bytes /= 0
  end subroutine get_tensor_l_6
  subroutine get_tensor_l_7(self, name, array, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    logical, intent(inout), target :: array(:,:,:,:,:,:,:)
    integer :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int8), allocatable, target :: bytes(:,:,:,:,:,:,:)
    allocate (bytes(size(array, 1, int64), size(array, 2, int64), size(array, 3, int64), size(array, 4, int64),&
        & size(array, 5, int64), size(array, 6, int64), size(array, 7, int64)))
    if (.not. read_array(self%id, [name], .false., locate(bytes, TW_BOOL), chosen, select, cast, attributes, &
      wait, newer_than, version, stat, errmsg)) return
    array = bytes /= 0
  end subroutine get_tensor_l_7
  subroutine get_tensor_lc_0(self, name, array, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    logical(c_bool), intent(inout), target :: array
    integer :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int8), allocatable, target :: bytes
    allocate (bytes)
    if (.not. read_array(self%id, [name], .false., locate(bytes, TW_BOOL), chosen, select, cast, attributes, &
      wait, newer_than, version, stat, errmsg)) return
    array = bytes /= 0
  end subroutine get_tensor_lc_0
  subroutine get_tensor_lc_1(self, name, array, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    logical(c_bool), intent(inout), target :: array(:)
    integer :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int8), allocatable, target :: bytes(:)
    allocate (bytes(size(array, 1, int64)))
    if (.not. read_array(self%id, [name], .false., locate(bytes, TW_BOOL), chosen, select, cast, attributes, &
      wait, newer_than, version, stat, errmsg)) return
    array = bytes /= 0
  end subroutine get_tensor_lc_1
  subroutine get_tensor_lc_2(self, name, array, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    logical(c_bool), intent(inout), target :: array(:,:)
    integer :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int8), allocatable, target :: bytes(:,:)
    allocate (bytes(size(array, 1, int64), size(array, 2, int64)))
    if (.not. read_array(self%id, [name], .false., locate(bytes, TW_BOOL), chosen, select, cast, attributes, &
      wait, newer_than, version, stat, errmsg)) return
    array = bytes /= 0
  end subroutine get_tensor_lc_2
  subroutine get_tensor_lc_3(self, name, array, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    logical(c_bool), intent(inout), target :: array(:,:,:)
    integer :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int8), allocatable, target :: bytes(:,:,:)
    allocate (bytes(size(array, 1, int64), size(array, 2, int64), size(array, 3, int64)))
    if (.not. read_array(self%id, [name], .false., locate(bytes, TW_BOOL), chosen, select, cast, attributes, &
      wait, newer_than, version, stat, errmsg)) return
    array = bytes /= 0
  end subroutine get_tensor_lc_3
  subroutine get_tensor_lc_4(self, name, array, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    logical(c_bool), intent(inout), target :: array(:,:,:,:)
    integer :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int8), allocatable, target :: bytes(:,:,:,:)
    allocate (bytes(size(array, 1, int64), size(array, 2, int64), size(array, 3, int64), size(array, 4, int64)))
    if (.not. read_array(self%id, [name], .false., locate(bytes, TW_BOOL), chosen, select, cast, attributes, &
      wait, newer_than, version, stat, errmsg)) return
    array = bytes /= 0
  end subroutine get_tensor_lc_4
  subroutine get_tensor_lc_5(self, name, array, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    logical(c_bool), intent(inout), target :: array(:,:,:,:,:)
    integer :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int8), allocatable, target :: bytes(:,:,:,:,:)
    allocate (bytes(size(array, 1, int64), size(array, 2, int64), size(array, 3, int64), size(array, 4, int64),&
        & size(array, 5, int64)))
    if (.not. read_array(self%id, [name], .false., locate(bytes, TW_BOOL), chosen, select, cast, attributes, &
      wait, newer_than, version, stat, errmsg)) return
    array = bytes /= 0
  end subroutine get_tensor_lc_5
  subroutine get_tensor_lc_6(self, name, array, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    logical(c_bool), intent(inout), target :: array(:,:,:,:,:,:)
    integer :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int8), allocatable, target :: bytes(:,:,:,:,:,:)
    allocate (bytes(size(array, 1, int64), size(array, 2, int64), size(array, 3, int64), size(array, 4, int64),&
        & size(array, 5, int64), size(array, 6, int64)))
    if (.not. read_array(self%id, [name], .false., locate(bytes, TW_BOOL), chosen, select, cast, attributes, &
      wait, newer_than, version, stat, errmsg)) return
    array = bytes /= 0
  end subroutine get_tensor_lc_6
  subroutine get_tensor_lc_7(self, name, array, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    logical(c_bool), intent(inout), target :: array(:,:,:,:,:,:,:)
    integer :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int8), allocatable, target :: bytes(:,:,:,:,:,:,:)
    allocate (bytes(size(array, 1, int64), size(array, 2, int64), size(array, 3, int64), size(array, 4, int64),&
        & size(array, 5, int64), size(array, 6, int64), size(array, 7, int64)))
    if (.not. read_array(self%id, [name], .false., locate(bytes, TW_BOOL), chosen, select, cast, attributes, &
      wait, newer_than, version, stat, errmsg)) return
    array = bytes /= 0
  end subroutine get_tensor_lc_7
  subroutine get_tensor_alloc_i8_0(self, name, array, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    integer(int8), allocatable, intent(inout), target :: array
    integer :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(0), incoming
    if (.not. fetch(self%id, [name], .false., TW_INT8, extents, incoming, chosen, select, cast, wait, &
      newer_than, stat, errmsg)) return
    if (.not. allocated(array)) allocate (array)
    if (.not. read_fetched(incoming, locate(array, TW_INT8), attributes, version, stat, errmsg)) return
  end subroutine get_tensor_alloc_i8_0
  subroutine get_tensor_alloc_i8_1(self, name, array, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    integer(int8), allocatable, intent(inout), target :: array(:)
    integer :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(1), incoming
    if (.not. fetch(self%id, [name], .false., TW_INT8, extents, incoming, chosen, select, cast, wait, &
      newer_than, stat, errmsg)) return
    if (allocated(array)) then
      if (any(shape(array, int64) /= extents)) deallocate (array)
    end if
    if (.not. allocated(array)) allocate (array(extents(1)))
    if (.not. read_fetched(incoming, locate(array, TW_INT8), attributes, version, stat, errmsg)) return
  end subroutine get_tensor_alloc_i8_1
  subroutine get_tensor_alloc_i8_2(self, name, array, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    integer(int8), allocatable, intent(inout), target :: array(:,:)
    integer :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(2), incoming
    if (.not. fetch(self%id, [name], .false., TW_INT8, extents, incoming, chosen, select, cast, wait, &
      newer_than, stat, errmsg)) return
    if (allocated(array)) then
      if (any(shape(array, int64) /= extents)) deallocate (array)
    end if
    if (.not. allocated(array)) allocate (array(extents(1), extents(2)))
    if (.not. read_fetched(incoming, locate(array, TW_INT8), attributes, version, stat, errmsg)) return
  end subroutine get_tensor_alloc_i8_2
  subroutine get_tensor_alloc_i8_3(self, name, array, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    integer(int8), allocatable, intent(inout), target :: array(:,:,:)
    integer :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(3), incoming
    if (.not. fetch(self%id, [name], .false., TW_INT8, extents, incoming, chosen, select, cast, wait, &
      newer_than, stat, errmsg)) return
    if (allocated(array)) then
      if (any(shape(array, int64) /= extents)) deallocate (array)
    end if
    if (.not. allocated(array)) allocate (array(extents(1), extents(2), extents(3)))
    if (.not. read_fetched(incoming, locate(array, TW_INT8), attributes, version, stat, errmsg)) return
  end subroutine get_tensor_alloc_i8_3
  subroutine get_tensor_alloc_i8_4(self, name, array, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    integer(int8), allocatable, intent(inout), target :: array(:,:,:,:)
    integer :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(4), incoming
    if (.not. fetch(self%id, [name], .false., TW_INT8, extents, incoming, chosen, select, cast, wait, &
      newer_than, stat, errmsg)) return
    if (allocated(array)) then
      if (any(shape(array, int64) /= extents)) deallocate (array)
    end if
    if (.not. allocated(array)) allocate (array(extents(1), extents(2), extents(3), extents(4)))
    if (.not. read_fetched(incoming, locate(array, TW_INT8), attributes, version, stat, errmsg)) return
  end subroutine get_tensor_alloc_i8_4
  subroutine get_tensor_alloc_i8_5(self, name, array, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    integer(int8), allocatable, intent(inout), target :: array(:,:,:,:,:)
    integer :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(5), incoming
    if (.not. fetch(self%id, [name], .false., TW_INT8, extents, incoming, chosen, select, cast, wait, &
      newer_than, stat, errmsg)) return
    if (allocated(array)) then
      if (any(shape(array, int64) /= extents)) deallocate (array)
    end if
    if (.not. allocated(array)) allocate (array(extents(1), extents(2), extents(3), extents(4), extents(5)))
    if (.not. read_fetched(incoming, locate(array, TW_INT8), attributes, version, stat, errmsg)) return
  end subroutine get_tensor_alloc_i8_5
  subroutine get_tensor_alloc_i8_6(self, name, array, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    integer(int8), allocatable, intent(inout), target :: array(:,:,:,:,:,:)
    integer :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(6), incoming
    if (.not. fetch(self%id, [name], .false., TW_INT8, extents, incoming, chosen, select, cast, wait, &
      newer_than, stat, errmsg)) return
    if (allocated(array)) then
      if (any(shape(array, int64) /= extents)) deallocate (array)
    end if
    if (.not. allocated(array)) allocate (array(extents(1), extents(2), extents(3), extents(4), extents(5), extents(6)))
    if (.not. read_fetched(incoming, locate(array, TW_INT8), attributes, version, stat, errmsg)) return
  end subroutine get_tensor_alloc_i8_6
  subroutine get_tensor_alloc_i8_7(self, name, array, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    integer(int8), allocatable, intent(inout), target :: array(:,:,:,:,:,:,:)
    integer :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(7), incoming
    if (.not. fetch(self%id, [name], .false., TW_INT8, extents, incoming, chosen, select, cast, wait, &
      newer_than, stat, errmsg)) return
    if (allocated(array)) then
      if (any(shape(array, int64) /= extents)) deallocate (array)
    end if
    if (.not. allocated(array)) allocate (array(extents(1), extents(2), extents(3), extents(4), extents(5),&
        & extents(6), extents(7)))
    if (.not. read_fetched(incoming, locate(array, TW_INT8), attributes, version, stat, errmsg)) return
  end subroutine get_tensor_alloc_i8_7
  subroutine get_tensor_alloc_i16_0(self, name, array, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    integer(int16), allocatable, intent(inout), target :: array
    integer :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(0), incoming
    if (.not. fetch(self%id, [name], .false., TW_INT16, extents, incoming, chosen, select, cast, wait, &
      newer_than, stat, errmsg)) return
    if (.not. allocated(array)) allocate (array)
    if (.not. read_fetched(incoming, locate(array, TW_INT16), attributes, version, stat, errmsg)) return
  end subroutine get_tensor_alloc_i16_0
  subroutine get_tensor_alloc_i16_1(self, name, array, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    integer(int16), allocatable, intent(inout), target :: array(:)
    integer :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(1), incoming
    if (.not. fetch(self%id, [name], .false., TW_INT16, extents, incoming, chosen, select, cast, wait, &
      newer_than, stat, errmsg)) return
    if (allocated(array)) then
      if (any(shape(array, int64) /= extents)) deallocate (array)
    end if
    if (.not. allocated(array)) allocate (array(extents(1)))
    if (.not. read_fetched(incoming, locate(array, TW_INT16), attributes, version, stat, errmsg)) return
  end subroutine get_tensor_alloc_i16_1
  subroutine get_tensor_alloc_i16_2(self, name, array, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    integer(int16), allocatable, intent(inout), target :: array(:,:)
    integer :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(2), incoming
    if (.not. fetch(self%id, [name], .false., TW_INT16, extents, incoming, chosen, select, cast, wait, &
      newer_than, stat, errmsg)) return
    if (allocated(array)) then
      if (any(shape(array, int64) /= extents)) deallocate (array)
    end if
    if (.not. allocated(array)) allocate (array(extents(1), extents(2)))
    if (.not. read_fetched(incoming, locate(array, TW_INT16), attributes, version, stat, errmsg)) return
  end subroutine get_tensor_alloc_i16_2
  subroutine get_tensor_alloc_i16_3(self, name, array, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    integer(int16), allocatable, intent(inout), target :: array(:,:,:)
    integer :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(3), incoming
    if (.not. fetch(self%id, [name], .false., TW_INT16, extents, incoming, chosen, select, cast, wait, &
      newer_than, stat, errmsg)) return
    if (allocated(array)) then
      if (any(shape(array, int64) /= extents)) deallocate (array)
    end if
    if (.not. allocated(array)) allocate (array(extents(1), extents(2), extents(3)))
    if (.not. read_fetched(incoming, locate(array, TW_INT16), attributes, version, stat, errmsg)) return
  end subroutine get_tensor_alloc_i16_3
  subroutine get_tensor_alloc_i16_4(self, name, array, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    integer(int16), allocatable, intent(inout), target :: array(:,:,:,:)
    integer :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(4), incoming
    if (.not. fetch(self%id, [name], .false., TW_INT16, extents, incoming, chosen, select, cast, wait, &
      newer_than, stat, errmsg)) return
    if (allocated(array)) then
      if (any(shape(array, int64) /= extents)) deallocate (array)
    end if
    if (.not. allocated(array)) allocate (array(extents(1), extents(2), extents(3), extents(4)))
    if (.not. read_fetched(incoming, locate(array, TW_INT16), attributes, version, stat, errmsg)) return
  end subroutine get_tensor_alloc_i16_4
  subroutine get_tensor_alloc_i16_5(self, name, array, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    integer(int16), allocatable, intent(inout), target :: array(:,:,:,:,:)
    integer :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(5), incoming
    if (.not. fetch(self%id, [name], .false., TW_INT16, extents, incoming, chosen, select, cast, wait, &
      newer_than, stat, errmsg)) return
    if (allocated(array)) then
      if (any(shape(array, int64) /= extents)) deallocate (array)
    end if
    if (.not. allocated(array)) allocate (array(extents(1), extents(2), extents(3), extents(4), extents(5)))
    if (.not. read_fetched(incoming, locate(array, TW_INT16), attributes, version, stat, errmsg)) return
  end subroutine get_tensor_alloc_i16_5
  subroutine get_tensor_alloc_i16_6(self, name, array, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    integer(int16), allocatable, intent(inout), target :: array(:,:,:,:,:,:)
    integer :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(6), incoming
    if (.not. fetch(self%id, [name], .false., TW_INT16, extents, incoming, chosen, select, cast, wait, &
      newer_than, stat, errmsg)) return
    if (allocated(array)) then
      if (any(shape(array, int64) /= extents)) deallocate (array)
    end if
    if (.not. allocated(array)) allocate (array(extents(1), extents(2), extents(3), extents(4), extents(5), extents(6)))
    if (.not. read_fetched(incoming, locate(array, TW_INT16), attributes, version, stat, errmsg)) return
  end subroutine get_tensor_alloc_i16_6
  subroutine get_tensor_alloc_i16_7(self, name, array, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    integer(int16), allocatable, intent(inout), target :: array(:,:,:,:,:,:,:)
    integer :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(7), incoming
    if (.not. fetch(self%id, [name], .false., TW_INT16, extents, incoming, chosen, select, cast, wait, &
      newer_than, stat, errmsg)) return
    if (allocated(array)) then
      if (any(shape(array, int64) /= extents)) deallocate (array)
    end if
    if (.not. allocated(array)) allocate (array(extents(1), extents(2), extents(3), extents(4), extents(5),&
        & extents(6), extents(7)))
    if (.not. read_fetched(incoming, locate(array, TW_INT16), attributes, version, stat, errmsg)) return
  end subroutine get_tensor_alloc_i16_7
  subroutine get_tensor_alloc_i32_0(self, name, array, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    integer(int32), allocatable, intent(inout), target :: array
    integer :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(0), incoming
    if (.not. fetch(self%id, [name], .false., TW_INT32, extents, incoming, chosen, select, cast, wait, &
      newer_than, stat, errmsg)) return
    if (.not. allocated(array)) allocate (array)
    if (.not. read_fetched(incoming, locate(array, TW_INT32), attributes, version, stat, errmsg)) return
  end subroutine get_tensor_alloc_i32_0
  subroutine get_tensor_alloc_i32_1(self, name, array, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    integer(int32), allocatable, intent(inout), target :: array(:)
    integer :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(1), incoming
    if (.not. fetch(self%id, [name], .false., TW_INT32, extents, incoming, chosen, select, cast, wait, &
      newer_than, stat, errmsg)) return
    if (allocated(array)) then
      if (any(shape(array, int64) /= extents)) deallocate (array)
    end if
    if (.not. allocated(array)) allocate (array(extents(1)))
    if (.not. read_fetched(incoming, locate(array, TW_INT32), attributes, version, stat, errmsg)) return
  end subroutine get_tensor_alloc_i32_1
  subroutine get_tensor_alloc_i32_2(self, name, array, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    integer(int32), allocatable, intent(inout), target :: array(:,:)
    integer :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(2), incoming
    if (.not. fetch(self%id, [name], .false., TW_INT32, extents, incoming, chosen, select, cast, wait, &
      newer_than, stat, errmsg)) return
    if (allocated(array)) then
      if (any(shape(array, int64) /= extents)) deallocate (array)
    end if
    if (.not. allocated(array)) allocate (array(extents(1), extents(2)))
    if (.not. read_fetched(incoming, locate(array, TW_INT32), attributes, version, stat, errmsg)) return
  end subroutine get_tensor_alloc_i32_2
  subroutine get_tensor_alloc_i32_3(self, name, array, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    integer(int32), allocatable, intent(inout), target :: array(:,:,:)
    integer :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(3), incoming
    if (.not. fetch(self%id, [name], .false., TW_INT32, extents, incoming, chosen, select, cast, wait, &
      newer_than, stat, errmsg)) return
    if (allocated(array)) then
      if (any(shape(array, int64) /= extents)) deallocate (array)
    end if
    if (.not. allocated(array)) allocate (array(extents(1), extents(2), extents(3)))
    if (.not. read_fetched(incoming, locate(array, TW_INT32), attributes, version, stat, errmsg)) return
  end subroutine get_tensor_alloc_i32_3
  subroutine get_tensor_alloc_i32_4(self, name, array, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    integer(int32), allocatable, intent(inout), target :: array(:,:,:,:)
    integer :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(4), incoming
    if (.not. fetch(self%id, [name], .false., TW_INT32, extents, incoming, chosen, select, cast, wait, &
      newer_than, stat, errmsg)) return
    if (allocated(array)) then
      if (any(shape(array, int64) /= extents)) deallocate (array)
    end if
    if (.not. allocated(array)) allocate (array(extents(1), extents(2), extents(3), extents(4)))
    if (.not. read_fetched(incoming, locate(array, TW_INT32), attributes, version, stat, errmsg)) return
  end subroutine get_tensor_alloc_i32_4
  subroutine get_tensor_alloc_i32_5(self, name, array, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    integer(int32), allocatable, intent(inout), target :: array(:,:,:,:,:)
    integer :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(5), incoming
    if (.not. fetch(self%id, [name], .false., TW_INT32, extents, incoming, chosen, select, cast, wait, &
      newer_than, stat, errmsg)) return
    if (allocated(array)) then
      if (any(shape(array, int64) /= extents)) deallocate (array)
    end if
    if (.not. allocated(array)) allocate (array(extents(1), extents(2), extents(3), extents(4), extents(5)))
    if (.not. read_fetched(incoming, locate(array, TW_INT32), attributes, version, stat, errmsg)) return
  end subroutine get_tensor_alloc_i32_5
  subroutine get_tensor_alloc_i32_6(self, name, array, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    integer(int32), allocatable, intent(inout), target :: array(:,:,:,:,:,:)
    integer :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(6), incoming
    if (.not. fetch(self%id, [name], .false., TW_INT32, extents, incoming, chosen, select, cast, wait, &
      newer_than, stat, errmsg)) return
    if (allocated(array)) then
      if (any(shape(array, int64) /= extents)) deallocate (array)
    end if
    if (.not. allocated(array)) allocate (array(extents(1), extents(2), extents(3), extents(4), extents(5), extents(6)))
    if (.not. read_fetched(incoming, locate(array, TW_INT32), attributes, version, stat, errmsg)) return
  end subroutine get_tensor_alloc_i32_6
  subroutine get_tensor_alloc_i32_7(self, name, array, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    integer(int32), allocatable, intent(inout), target :: array(:,:,:,:,:,:,:)
    integer :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(7), incoming
    if (.not. fetch(self%id, [name], .false., TW_INT32, extents, incoming, chosen, select, cast, wait, &
      newer_than, stat, errmsg)) return
    if (allocated(array)) then
      if (any(shape(array, int64) /= extents)) deallocate (array)
    end if
    if (.not. allocated(array)) allocate (array(extents(1), extents(2), extents(3), extents(4), extents(5),&
        & extents(6), extents(7)))
    if (.not. read_fetched(incoming, locate(array, TW_INT32), attributes, version, stat, errmsg)) return
  end subroutine get_tensor_alloc_i32_7
  subroutine get_tensor_alloc_i64_0(self, name, array, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    integer(int64), allocatable, intent(inout), target :: array
    integer :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(0), incoming
    if (.not. fetch(self%id, [name], .false., TW_INT64, extents, incoming, chosen, select, cast, wait, &
      newer_than, stat, errmsg)) return
    if (.not. allocated(array)) allocate (array)
    if (.not. read_fetched(incoming, locate(array, TW_INT64), attributes, version, stat, errmsg)) return
  end subroutine get_tensor_alloc_i64_0
  subroutine get_tensor_alloc_i64_1(self, name, array, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    integer(int64), allocatable, intent(inout), target :: array(:)
    integer :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(1), incoming
    if (.not. fetch(self%id, [name], .false., TW_INT64, extents, incoming, chosen, select, cast, wait, &
      newer_than, stat, errmsg)) return
    if (allocated(array)) then
      if (any(shape(array, int64) /= extents)) deallocate (array)
    end if
    if (.not. allocated(array)) allocate (array(extents(1)))
    if (.not. read_fetched(incoming, locate(array, TW_INT64), attributes, version, stat, errmsg)) return
  end subroutine get_tensor_alloc_i64_1
  subroutine get_tensor_alloc_i64_2(self, name, array, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    integer(int64), allocatable, intent(inout), target :: array(:,:)
    integer :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(2), incoming
    if (.not. fetch(self%id, [name], .false., TW_INT64, extents, incoming, chosen, select, cast, wait, &
      newer_than, stat, errmsg)) return
    if (allocated(array)) then
      if (any(shape(array, int64) /= extents)) deallocate (array)
    end if
    if (.not. allocated(array)) allocate (array(extents(1), extents(2)))
    if (.not. read_fetched(incoming, locate(array, TW_INT64), attributes, version, stat, errmsg)) return
  end subroutine get_tensor_alloc_i64_2
  subroutine get_tensor_alloc_i64_3(self, name, array, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    integer(int64), allocatable, intent(inout), target :: array(:,:,:)
    integer :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(3), incoming
    if (.not. fetch(self%id, [name], .false., TW_INT64, extents, incoming, chosen, select, cast, wait, &
      newer_than, stat, errmsg)) return
    if (allocated(array)) then
      if (any(shape(array, int64) /= extents)) deallocate (array)
    end if
    if (.not. allocated(array)) allocate (array(extents(1), extents(2), extents(3)))
    if (.not. read_fetched(incoming, locate(array, TW_INT64), attributes, version, stat, errmsg)) return
  end subroutine get_tensor_alloc_i64_3
  subroutine get_tensor_alloc_i64_4(self, name, array, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    integer(int64), allocatable, intent(inout), target :: array(:,:,:,:)
    integer :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(4), incoming
    if (.not. fetch(self%id, [name], .false., TW_INT64, extents, incoming, chosen, select, cast, wait, &
      newer_than, stat, errmsg)) return
    if (allocated(array)) then
      if (any(shape(array, int64) /= extents)) deallocate (array)
    end if
    if (.not. allocated(array)) allocate (array(extents(1), extents(2), extents(3), extents(4)))
    if (.not. read_fetched(incoming, locate(array, TW_INT64), attributes, version, stat, errmsg)) return
  end subroutine get_tensor_alloc_i64_4
  subroutine get_tensor_alloc_i64_5(self, name, array, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    integer(int64), allocatable, intent(inout), target :: array(:,:,:,:,:)
    integer :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(5), incoming
    if (.not. fetch(self%id, [name], .false., TW_INT64, extents, incoming, chosen, select, cast, wait, &
      newer_than, stat, errmsg)) return
    if (allocated(array)) then
      if (any(shape(array, int64) /= extents)) deallocate (array)
    end if
    if (.not. allocated(array)) allocate (array(extents(1), extents(2), extents(3), extents(4), extents(5)))
    if (.not. read_fetched(incoming, locate(array, TW_INT64), attributes, version, stat, errmsg)) return
  end subroutine get_tensor_alloc_i64_5
  subroutine get_tensor_alloc_i64_6(self, name, array, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    integer(int64), allocatable, intent(inout), target :: array(:,:,:,:,:,:)
    integer :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(6), incoming
    if (.not. fetch(self%id, [name], .false., TW_INT64, extents, incoming, chosen, select, cast, wait, &
      newer_than, stat, errmsg)) return
    if (allocated(array)) then
      if (any(shape(array, int64) /= extents)) deallocate (array)
    end if
    if (.not. allocated(array)) allocate (array(extents(1), extents(2), extents(3), extents(4), extents(5), extents(6)))
    if (.not. read_fetched(incoming, locate(array, TW_INT64), attributes, version, stat, errmsg)) return
  end subroutine get_tensor_alloc_i64_6
  subroutine get_tensor_alloc_i64_7(self, name, array, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    integer(int64), allocatable, intent(inout), target :: array(:,:,:,:,:,:,:)
    integer :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(7), incoming
    if (.not. fetch(self%id, [name], .false., TW_INT64, extents, incoming, chosen, select, cast, wait, &
      newer_than, stat, errmsg)) return
    if (allocated(array)) then
      if (any(shape(array, int64) /= extents)) deallocate (array)
    end if
    if (.not. allocated(array)) allocate (array(extents(1), extents(2), extents(3), extents(4), extents(5),&
        & extents(6), extents(7)))
    if (.not. read_fetched(incoming, locate(array, TW_INT64), attributes, version, stat, errmsg)) return
  end subroutine get_tensor_alloc_i64_7
  subroutine get_tensor_alloc_r32_0(self, name, array, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    real(real32), allocatable, intent(inout), target :: array
    integer :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(0), incoming
    if (.not. fetch(self%id, [name], .false., TW_FLOAT32, extents, incoming, chosen, select, cast, wait, &
      newer_than, stat, errmsg)) return
    if (.not. allocated(array)) allocate (array)
    if (.not. read_fetched(incoming, locate(array, TW_FLOAT32), attributes, version, stat, errmsg)) return
  end subroutine get_tensor_alloc_r32_0
  subroutine get_tensor_alloc_r32_1(self, name, array, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    real(real32), allocatable, intent(inout), target :: array(:)
    integer :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(1), incoming
    if (.not. fetch(self%id, [name], .false., TW_FLOAT32, extents, incoming, chosen, select, cast, wait, &
      newer_than, stat, errmsg)) return
    if (allocated(array)) then
      if (any(shape(array, int64) /= extents)) deallocate (array)
    end if
    if (.not. allocated(array)) allocate (array(extents(1)))
    if (.not. read_fetched(incoming, locate(array, TW_FLOAT32), attributes, version, stat, errmsg)) return
  end subroutine get_tensor_alloc_r32_1
  subroutine get_tensor_alloc_r32_2(self, name, array, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    real(real32), allocatable, intent(inout), target :: array(:,:)
    integer :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(2), incoming
    if (.not. fetch(self%id, [name], .false., TW_FLOAT32, extents, incoming, chosen, select, cast, wait, &
      newer_than, stat, errmsg)) return
    if (allocated(array)) then
      if (any(shape(array, int64) /= extents)) deallocate (array)
    end if
    if (.not. allocated(array)) allocate (array(extents(1), extents(2)))
    if (.not. read_fetched(incoming, locate(array, TW_FLOAT32), attributes, version, stat, errmsg)) return
  end subroutine get_tensor_alloc_r32_2
  subroutine get_tensor_alloc_r32_3(self, name, array, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    real(real32), allocatable, intent(inout), target :: array(:,:,:)
    integer :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(3), incoming
    if (.not. fetch(self%id, [name], .false., TW_FLOAT32, extents, incoming, chosen, select, cast, wait, &
      newer_than, stat, errmsg)) return
    if (allocated(array)) then
      if (any(shape(array, int64) /= extents)) deallocate (array)
    end if
    if (.not. allocated(array)) allocate (array(extents(1), extents(2), extents(3)))
    if (.not. read_fetched(incoming, locate(array, TW_FLOAT32), attributes, version, stat, errmsg)) return
  end subroutine get_tensor_alloc_r32_3
  subroutine get_tensor_alloc_r32_4(self, name, array, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    real(real32), allocatable, intent(inout), target :: array(:,:,:,:)
    integer :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(4), incoming
    if (.not. fetch(self%id, [name], .false., TW_FLOAT32, extents, incoming, chosen, select, cast, wait, &
      newer_than, stat, errmsg)) return
    if (allocated(array)) then
      if (any(shape(array, int64) /= extents)) deallocate (array)
    end if
    if (.not. allocated(array)) allocate (array(extents(1), extents(2), extents(3), extents(4)))
    if (.not. read_fetched(incoming, locate(array, TW_FLOAT32), attributes, version, stat, errmsg)) return
  end subroutine get_tensor_alloc_r32_4
  subroutine get_tensor_alloc_r32_5(self, name, array, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    real(real32), allocatable, intent(inout), target :: array(:,:,:,:,:)
    integer :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(5), incoming
    if (.not. fetch(self%id, [name], .false., TW_FLOAT32, extents, incoming, chosen, select, cast, wait, &
      newer_than, stat, errmsg)) return
    if (allocated(array)) then
      if (any(shape(array, int64) /= extents)) deallocate (array)
    end if
    if (.not. allocated(array)) allocate (array(extents(1), extents(2), extents(3), extents(4), extents(5)))
    if (.not. read_fetched(incoming, locate(array, TW_FLOAT32), attributes, version, stat, errmsg)) return
  end subroutine get_tensor_alloc_r32_5
  subroutine get_tensor_alloc_r32_6(self, name, array, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    real(real32), allocatable, intent(inout), target :: array(:,:,:,:,:,:)
    integer :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(6), incoming
    if (.not. fetch(self%id, [name], .false., TW_FLOAT32, extents, incoming, chosen, select, cast, wait, &
      newer_than, stat, errmsg)) return
    if (allocated(array)) then
      if (any(shape(array, int64) /= extents)) deallocate (array)
    end if
    if (.not. allocated(array)) allocate (array(extents(1), extents(2), extents(3), extents(4), extents(5), extents(6)))
    if (.not. read_fetched(incoming, locate(array, TW_FLOAT32), attributes, version, stat, errmsg)) return
  end subroutine get_tensor_alloc_r32_6
  subroutine get_tensor_alloc_r32_7(self, name, array, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    real(real32), allocatable, intent(inout), target :: array(:,:,:,:,:,:,:)
    integer :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(7), incoming
    if (.not. fetch(self%id, [name], .false., TW_FLOAT32, extents, incoming, chosen, select, cast, wait, &
      newer_than, stat, errmsg)) return
    if (allocated(array)) then
      if (any(shape(array, int64) /= extents)) deallocate (array)
    end if
    if (.not. allocated(array)) allocate (array(extents(1), extents(2), extents(3), extents(4), extents(5),&
        & extents(6), extents(7)))
    if (.not. read_fetched(incoming, locate(array, TW_FLOAT32), attributes, version, stat, errmsg)) return
  end subroutine get_tensor_alloc_r32_7
  subroutine get_tensor_alloc_r64_0(self, name, array, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    real(real64), allocatable, intent(inout), target :: array
    integer :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(0), incoming
    if (.not. fetch(self%id, [name], .false., TW_FLOAT64, extents, incoming, chosen, select, cast, wait, &
      newer_than, stat, errmsg)) return
    if (.not. allocated(array)) allocate (array)
    if (.not. read_fetched(incoming, locate(array, TW_FLOAT64), attributes, version, stat, errmsg)) return
  end subroutine get_tensor_alloc_r64_0
  subroutine get_tensor_alloc_r64_1(self, name, array, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    real(real64), allocatable, intent(inout), target :: array(:)
    integer :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(1), incoming
    if (.not. fetch(self%id, [name], .false., TW_FLOAT64, extents, incoming, chosen, select, cast, wait, &
      newer_than, stat, errmsg)) return
    if (allocated(array)) then
      if (any(shape(array, int64) /= extents)) deallocate (array)
    end if
    if (.not. allocated(array)) allocate (array(extents(1)))
    if (.not. read_fetched(incoming, locate(array, TW_FLOAT64), attributes, version, stat, errmsg)) return
  end subroutine get_tensor_alloc_r64_1
  subroutine get_tensor_alloc_r64_2(self, name, array, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    real(real64), allocatable, intent(inout), target :: array(:,:)
    integer :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(2), incoming
    if (.not. fetch(self%id, [name], .false., TW_FLOAT64, extents, incoming, chosen, select, cast, wait, &
      newer_than, stat, errmsg)) return
    if (allocated(array)) then
      if (any(shape(array, int64) /= extents)) deallocate (array)
    end if
    if (.not. allocated(array)) allocate (array(extents(1), extents(2)))
    if (.not. read_fetched(incoming, locate(array, TW_FLOAT64), attributes, version, stat, errmsg)) return
  end subroutine get_tensor_alloc_r64_2
  subroutine get_tensor_alloc_r64_3(self, name, array, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    real(real64), allocatable, intent(inout), target :: array(:,:,:)
    integer :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(3), incoming
    if (.not. fetch(self%id, [name], .false., TW_FLOAT64, extents, incoming, chosen, select, cast, wait, &
      newer_than, stat, errmsg)) return
    if (allocated(array)) then
      if (any(shape(array, int64) /= extents)) deallocate (array)
    end if
    if (.not. allocated(array)) allocate (array(extents(1), extents(2), extents(3)))
    if (.not. read_fetched(incoming, locate(array, TW_FLOAT64), attributes, version, stat, errmsg)) return
  end subroutine get_tensor_alloc_r64_3
  subroutine get_tensor_alloc_r64_4(self, name, array, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    real(real64), allocatable, intent(inout), target :: array(:,:,:,:)
    integer :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(4), incoming
    if (.not. fetch(self%id, [name], .false., TW_FLOAT64, extents, incoming, chosen, select, cast, wait, &
      newer_than, stat, errmsg)) return
    if (allocated(array)) then
      if (any(shape(array, int64) /= extents)) deallocate (array)
    end if
    if (.not. allocated(array)) allocate (array(extents(1), extents(2), extents(3), extents(4)))
    if (.not. read_fetched(incoming, locate(array, TW_FLOAT64), attributes, version, stat, errmsg)) return
  end subroutine get_tensor_alloc_r64_4
  subroutine get_tensor_alloc_r64_5(self, name, array, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    real(real64), allocatable, intent(inout), target :: array(:,:,:,:,:)
    integer :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(5), incoming
    if (.not. fetch(self%id, [name], .false., TW_FLOAT64, extents, incoming, chosen, select, cast, wait, &
      newer_than, stat, errmsg)) return
    if (allocated(array)) then
      if (any(shape(array, int64) /= extents)) deallocate (array)
    end if
    if (.not. allocated(array)) allocate (array(extents(1), extents(2), extents(3), extents(4), extents(5)))
    if (.not. read_fetched(incoming, locate(array, TW_FLOAT64), attributes, version, stat, errmsg)) return
  end subroutine get_tensor_alloc_r64_5
  subroutine get_tensor_alloc_r64_6(self, name, array, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    real(real64), allocatable, intent(inout), target :: array(:,:,:,:,:,:)
    integer :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(6), incoming
    if (.not. fetch(self%id, [name], .false., TW_FLOAT64, extents, incoming, chosen, select, cast, wait, &
      newer_than, stat, errmsg)) return
    if (allocated(array)) then
      if (any(shape(array, int64) /= extents)) deallocate (array)
    end if
    if (.not. allocated(array)) allocate (array(extents(1), extents(2), extents(3), extents(4), extents(5), extents(6)))
    if (.not. read_fetched(incoming, locate(array, TW_FLOAT64), attributes, version, stat, errmsg)) return
  end subroutine get_tensor_alloc_r64_6
  subroutine get_tensor_alloc_r64_7(self, name, array, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    real(real64), allocatable, intent(inout), target :: array(:,:,:,:,:,:,:)
    integer :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(7), incoming
    if (.not. fetch(self%id, [name], .false., TW_FLOAT64, extents, incoming, chosen, select, cast, wait, &
      newer_than, stat, errmsg)) return
    if (allocated(array)) then
      if (any(shape(array, int64) /= extents)) deallocate (array)
    end if
    if (.not. allocated(array)) allocate (array(extents(1), extents(2), extents(3), extents(4), extents(5),&
        & extents(6), extents(7)))
    if (.not. read_fetched(incoming, locate(array, TW_FLOAT64), attributes, version, stat, errmsg)) return
  end subroutine get_tensor_alloc_r64_7
  subroutine get_tensor_alloc_c32_0(self, name, array, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    complex(real32), allocatable, intent(inout), target :: array
    integer :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(0), incoming
    if (.not. fetch(self%id, [name], .false., TW_COMPLEX64, extents, incoming, chosen, select, cast, wait, &
      newer_than, stat, errmsg)) return
    if (.not. allocated(array)) allocate (array)
    if (.not. read_fetched(incoming, locate(array, TW_COMPLEX64), attributes, version, stat, errmsg)) return
  end subroutine get_tensor_alloc_c32_0
  subroutine get_tensor_alloc_c32_1(self, name, array, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    complex(real32), allocatable, intent(inout), target :: array(:)
    integer :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(1), incoming
    if (.not. fetch(self%id, [name], .false., TW_COMPLEX64, extents, incoming, chosen, select, cast, wait, &
      newer_than, stat, errmsg)) return
    if (allocated(array)) then
      if (any(shape(array, int64) /= extents)) deallocate (array)
    end if
    if (.not. allocated(array)) allocate (array(extents(1)))
    if (.not. read_fetched(incoming, locate(array, TW_COMPLEX64), attributes, version, stat, errmsg)) return
  end subroutine get_tensor_alloc_c32_1
  subroutine get_tensor_alloc_c32_2(self, name, array, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    complex(real32), allocatable, intent(inout), target :: array(:,:)
    integer :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(2), incoming
    if (.not. fetch(self%id, [name], .false., TW_COMPLEX64, extents, incoming, chosen, select, cast, wait, &
      newer_than, stat, errmsg)) return
    if (allocated(array)) then
      if (any(shape(array, int64) /= extents)) deallocate (array)
    end if
    if (.not. allocated(array)) allocate (array(extents(1), extents(2)))
    if (.not. read_fetched(incoming, locate(array, TW_COMPLEX64), attributes, version, stat, errmsg)) return
  end subroutine get_tensor_alloc_c32_2
  subroutine get_tensor_alloc_c32_3(self, name, array, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    complex(real32), allocatable, intent(inout), target :: array(:,:,:)
    integer :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(3), incoming
    if (.not. fetch(self%id, [name], .false., TW_COMPLEX64, extents, incoming, chosen, select, cast, wait, &
      newer_than, stat, errmsg)) return
    if (allocated(array)) then
      if (any(shape(array, int64) /= extents)) deallocate (array)
    end if
    if (.not. allocated(array)) allocate (array(extents(1), extents(2), extents(3)))
    if (.not. read_fetched(incoming, locate(array, TW_COMPLEX64), attributes, version, stat, errmsg)) return
  end subroutine get_tensor_alloc_c32_3
  subroutine get_tensor_alloc_c32_4(self, name, array, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    complex(real32), allocatable, intent(inout), target :: array(:,:,:,:)
    integer :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(4), incoming
    if (.not. fetch(self%id, [name], .false., TW_COMPLEX64, extents, incoming, chosen, select, cast, wait, &
      newer_than, stat, errmsg)) return
    if (allocated(array)) then
      if (any(shape(array, int64) /= extents)) deallocate (array)
    end if
    if (.not. allocated(array)) allocate (array(extents(1), extents(2), extents(3), extents(4)))
    if (.not. read_fetched(incoming, locate(array, TW_COMPLEX64), attributes, version, stat, errmsg)) return
  end subroutine get_tensor_alloc_c32_4
  subroutine get_tensor_alloc_c32_5(self, name, array, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    complex(real32), allocatable, intent(inout), target :: array(:,:,:,:,:)
    integer :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(5), incoming
    if (.not. fetch(self%id, [name], .false., TW_COMPLEX64, extents, incoming, chosen, select, cast, wait, &
      newer_than, stat, errmsg)) return
    if (allocated(array)) then
      if (any(shape(array, int64) /= extents)) deallocate (array)
    end if
    if (.not. allocated(array)) allocate (array(extents(1), extents(2), extents(3), extents(4), extents(5)))
    if (.not. read_fetched(incoming, locate(array, TW_COMPLEX64), attributes, version, stat, errmsg)) return
  end subroutine get_tensor_alloc_c32_5
  subroutine get_tensor_alloc_c32_6(self, name, array, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    complex(real32), allocatable, intent(inout), target :: array(:,:,:,:,:,:)
    integer :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(6), incoming
    if (.not. fetch(self%id, [name], .false., TW_COMPLEX64, extents, incoming, chosen, select, cast, wait, &
      newer_than, stat, errmsg)) return
    if (allocated(array)) then
      if (any(shape(array, int64) /= extents)) deallocate (array)
    end if
    if (.not. allocated(array)) allocate (array(extents(1), extents(2), extents(3), extents(4), extents(5), extents(6)))
    if (.not. read_fetched(incoming, locate(array, TW_COMPLEX64), attributes, version, stat, errmsg)) return
  end subroutine get_tensor_alloc_c32_6
  subroutine get_tensor_alloc_c32_7(self, name, array, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    complex(real32), allocatable, intent(inout), target :: array(:,:,:,:,:,:,:)
    integer :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(7), incoming
    if (.not. fetch(self%id, [name], .false., TW_COMPLEX64, extents, incoming, chosen, select, cast, wait, &
      newer_than, stat, errmsg)) return
    if (allocated(array)) then
      if (any(shape(array, int64) /= extents)) deallocate (array)
    end if
    if (.not. allocated(array)) allocate (array(extents(1), extents(2), extents(3), extents(4), extents(5),&
        & extents(6), extents(7)))
    if (.not. read_fetched(incoming, locate(array, TW_COMPLEX64), attributes, version, stat, errmsg)) return
  end subroutine get_tensor_alloc_c32_7
  subroutine get_tensor_alloc_c64_0(self, name, array, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    complex(real64), allocatable, intent(inout), target :: array
    integer :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(0), incoming
    if (.not. fetch(self%id, [name], .false., TW_COMPLEX128, extents, incoming, chosen, select, cast, wait, &
      newer_than, stat, errmsg)) return
    if (.not. allocated(array)) allocate (array)
    if (.not. read_fetched(incoming, locate(array, TW_COMPLEX128), attributes, version, stat, errmsg)) return
  end subroutine get_tensor_alloc_c64_0
  subroutine get_tensor_alloc_c64_1(self, name, array, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    complex(real64), allocatable, intent(inout), target :: array(:)
    integer :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(1), incoming
    if (.not. fetch(self%id, [name], .false., TW_COMPLEX128, extents, incoming, chosen, select, cast, wait, &
      newer_than, stat, errmsg)) return
    if (allocated(array)) then
      if (any(shape(array, int64) /= extents)) deallocate (array)
    end if
    if (.not. allocated(array)) allocate (array(extents(1)))
    if (.not. read_fetched(incoming, locate(array, TW_COMPLEX128), attributes, version, stat, errmsg)) return
  end subroutine get_tensor_alloc_c64_1
  subroutine get_tensor_alloc_c64_2(self, name, array, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    complex(real64), allocatable, intent(inout), target :: array(:,:)
    integer :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(2), incoming
    if (.not. fetch(self%id, [name], .false., TW_COMPLEX128, extents, incoming, chosen, select, cast, wait, &
      newer_than, stat, errmsg)) return
    if (allocated(array)) then
      if (any(shape(array, int64) /= extents)) deallocate (array)
    end if
    if (.not. allocated(array)) allocate (array(extents(1), extents(2)))
    if (.not. read_fetched(incoming, locate(array, TW_COMPLEX128), attributes, version, stat, errmsg)) return
  end subroutine get_tensor_alloc_c64_2
  subroutine get_tensor_alloc_c64_3(self, name, array, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    complex(real64), allocatable, intent(inout), target :: array(:,:,:)
    integer :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(3), incoming
    if (.not. fetch(self%id, [name], .false., TW_COMPLEX128, extents, incoming, chosen, select, cast, wait, &
      newer_than, stat, errmsg)) return
    if (allocated(array)) then
      if (any(shape(array, int64) /= extents)) deallocate (array)
    end if
    if (.not. allocated(array)) allocate (array(extents(1), extents(2), extents(3)))
    if (.not. read_fetched(incoming, locate(array, TW_COMPLEX128), attributes, version, stat, errmsg)) return
  end subroutine get_tensor_alloc_c64_3
  subroutine get_tensor_alloc_c64_4(self, name, array, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    complex(real64), allocatable, intent(inout), target :: array(:,:,:,:)
    integer :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(4), incoming
    if (.not. fetch(self%id, [name], .false., TW_COMPLEX128, extents, incoming, chosen, select, cast, wait, &
      newer_than, stat, errmsg)) return
    if (allocated(array)) then
      if (any(shape(array, int64) /= extents)) deallocate (array)
    end if
    if (.not. allocated(array)) allocate (array(extents(1), extents(2), extents(3), extents(4)))
    if (.not. read_fetched(incoming, locate(array, TW_COMPLEX128), attributes, version, stat, errmsg)) return
  end subroutine get_tensor_alloc_c64_4
  subroutine get_tensor_alloc_c64_5(self, name, array, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    complex(real64), allocatable, intent(inout), target :: array(:,:,:,:,:)
    integer :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(5), incoming
    if (.not. fetch(self%id, [name], .false., TW_COMPLEX128, extents, incoming, chosen, select, cast, wait, &
      newer_than, stat, errmsg)) return
    if (allocated(array)) then
      if (any(shape(array, int64) /= extents)) deallocate (array)
    end if
    if (.not. allocated(array)) allocate (array(extents(1), extents(2), extents(3), extents(4), extents(5)))
    if (.not. read_fetched(incoming, locate(array, TW_COMPLEX128), attributes, version, stat, errmsg)) return
  end subroutine get_tensor_alloc_c64_5
  subroutine get_tensor_alloc_c64_6(self, name, array, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    complex(real64), allocatable, intent(inout), target :: array(:,:,:,:,:,:)
    integer :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(6), incoming
    if (.not. fetch(self%id, [name], .false., TW_COMPLEX128, extents, incoming, chosen, select, cast, wait, &
      newer_than, stat, errmsg)) return
    if (allocated(array)) then
      if (any(shape(array, int64) /= extents)) deallocate (array)
    end if
    if (.not. allocated(array)) allocate (array(extents(1), extents(2), extents(3), extents(4), extents(5), extents(6)))
    if (.not. read_fetched(incoming, locate(array, TW_COMPLEX128), attributes, version, stat, errmsg)) return
  end subroutine get_tensor_alloc_c64_6
  subroutine get_tensor_alloc_c64_7(self, name, array, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    complex(real64), allocatable, intent(inout), target :: array(:,:,:,:,:,:,:)
    integer :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(7), incoming
    if (.not. fetch(self%id, [name], .false., TW_COMPLEX128, extents, incoming, chosen, select, cast, wait, &
      newer_than, stat, errmsg)) return
    if (allocated(array)) then
      if (any(shape(array, int64) /= extents)) deallocate (array)
    end if
    if (.not. allocated(array)) allocate (array(extents(1), extents(2), extents(3), extents(4), extents(5),&
        & extents(6), extents(7)))
    if (.not. read_fetched(incoming, locate(array, TW_COMPLEX128), attributes, version, stat, errmsg)) return
  end subroutine get_tensor_alloc_c64_7
#ifdef __flang__
  subroutine get_tensor_alloc_r16_0(self, name, array, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    real(HALF), allocatable, intent(inout), target :: array
    integer :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(0), incoming
    if (.not. fetch(self%id, [name], .false., TW_FLOAT16, extents, incoming, chosen, select, cast, wait, &
      newer_than, stat, errmsg)) return
    if (.not. allocated(array)) allocate (array)
    if (.not. read_fetched(incoming, locate(array, TW_FLOAT16), attributes, version, stat, errmsg)) return
  end subroutine get_tensor_alloc_r16_0
  subroutine get_tensor_alloc_r16_1(self, name, array, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    real(HALF), allocatable, intent(inout), target :: array(:)
    integer :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(1), incoming
    if (.not. fetch(self%id, [name], .false., TW_FLOAT16, extents, incoming, chosen, select, cast, wait, &
      newer_than, stat, errmsg)) return
    if (allocated(array)) then
      if (any(shape(array, int64) /= extents)) deallocate (array)
    end if
    if (.not. allocated(array)) allocate (array(extents(1)))
    if (.not. read_fetched(incoming, locate(array, TW_FLOAT16), attributes, version, stat, errmsg)) return
  end subroutine get_tensor_alloc_r16_1
  subroutine get_tensor_alloc_r16_2(self, name, array, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    real(HALF), allocatable, intent(inout), target :: array(:,:)
    integer :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(2), incoming
    if (.not. fetch(self%id, [name], .false., TW_FLOAT16, extents, incoming, chosen, select, cast, wait, &
      newer_than, stat, errmsg)) return
    if (allocated(array)) then
      if (any(shape(array, int64) /= extents)) deallocate (array)
    end if
    if (.not. allocated(array)) allocate (array(extents(1), extents(2)))
    if (.not. read_fetched(incoming, locate(array, TW_FLOAT16), attributes, version, stat, errmsg)) return
  end subroutine get_tensor_alloc_r16_2
  subroutine get_tensor_alloc_r16_3(self, name, array, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    real(HALF), allocatable, intent(inout), target :: array(:,:,:)
    integer :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(3), incoming
    if (.not. fetch(self%id, [name], .false., TW_FLOAT16, extents, incoming, chosen, select, cast, wait, &
      newer_than, stat, errmsg)) return
    if (allocated(array)) then
      if (any(shape(array, int64) /= extents)) deallocate (array)
    end if
    if (.not. allocated(array)) allocate (array(extents(1), extents(2), extents(3)))
    if (.not. read_fetched(incoming, locate(array, TW_FLOAT16), attributes, version, stat, errmsg)) return
  end subroutine get_tensor_alloc_r16_3
  subroutine get_tensor_alloc_r16_4(self, name, array, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    real(HALF), allocatable, intent(inout), target :: array(:,:,:,:)
    integer :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(4), incoming
    if (.not. fetch(self%id, [name], .false., TW_FLOAT16, extents, incoming, chosen, select, cast, wait, &
      newer_than, stat, errmsg)) return
    if (allocated(array)) then
      if (any(shape(array, int64) /= extents)) deallocate (array)
    end if
    if (.not. allocated(array)) allocate (array(extents(1), extents(2), extents(3), extents(4)))
    if (.not. read_fetched(incoming, locate(array, TW_FLOAT16), attributes, version, stat, errmsg)) return
  end subroutine get_tensor_alloc_r16_4
  subroutine get_tensor_alloc_r16_5(self, name, array, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    real(HALF), allocatable, intent(inout), target :: array(:,:,:,:,:)
    integer :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(5), incoming
    if (.not. fetch(self%id, [name], .false., TW_FLOAT16, extents, incoming, chosen, select, cast, wait, &
      newer_than, stat, errmsg)) return
    if (allocated(array)) then
      if (any(shape(array, int64) /= extents)) deallocate (array)
    end if
    if (.not. allocated(array)) allocate (array(extents(1), extents(2), extents(3), extents(4), extents(5)))
    if (.not. read_fetched(incoming, locate(array, TW_FLOAT16), attributes, version, stat, errmsg)) return
  end subroutine get_tensor_alloc_r16_5
  subroutine get_tensor_alloc_r16_6(self, name, array, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    real(HALF), allocatable, intent(inout), target :: array(:,:,:,:,:,:)
    integer :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(6), incoming
    if (.not. fetch(self%id, [name], .false., TW_FLOAT16, extents, incoming, chosen, select, cast, wait, &
      newer_than, stat, errmsg)) return
    if (allocated(array)) then
      if (any(shape(array, int64) /= extents)) deallocate (array)
    end if
    if (.not. allocated(array)) allocate (array(extents(1), extents(2), extents(3), extents(4), extents(5), extents(6)))
    if (.not. read_fetched(incoming, locate(array, TW_FLOAT16), attributes, version, stat, errmsg)) return
  end subroutine get_tensor_alloc_r16_6
  subroutine get_tensor_alloc_r16_7(self, name, array, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    real(HALF), allocatable, intent(inout), target :: array(:,:,:,:,:,:,:)
    integer :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(7), incoming
    if (.not. fetch(self%id, [name], .false., TW_FLOAT16, extents, incoming, chosen, select, cast, wait, &
      newer_than, stat, errmsg)) return
    if (allocated(array)) then
      if (any(shape(array, int64) /= extents)) deallocate (array)
    end if
    if (.not. allocated(array)) allocate (array(extents(1), extents(2), extents(3), extents(4), extents(5),&
        & extents(6), extents(7)))
    if (.not. read_fetched(incoming, locate(array, TW_FLOAT16), attributes, version, stat, errmsg)) return
  end subroutine get_tensor_alloc_r16_7
#endif
#ifdef __flang__
  subroutine get_tensor_alloc_b16_0(self, name, array, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    real(BRAIN), allocatable, intent(inout), target :: array
    integer :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(0), incoming
    if (.not. fetch(self%id, [name], .false., TW_BFLOAT16, extents, incoming, chosen, select, cast, wait, &
      newer_than, stat, errmsg)) return
    if (.not. allocated(array)) allocate (array)
    if (.not. read_fetched(incoming, locate(array, TW_BFLOAT16), attributes, version, stat, errmsg)) return
  end subroutine get_tensor_alloc_b16_0
  subroutine get_tensor_alloc_b16_1(self, name, array, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    real(BRAIN), allocatable, intent(inout), target :: array(:)
    integer :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(1), incoming
    if (.not. fetch(self%id, [name], .false., TW_BFLOAT16, extents, incoming, chosen, select, cast, wait, &
      newer_than, stat, errmsg)) return
    if (allocated(array)) then
      if (any(shape(array, int64) /= extents)) deallocate (array)
    end if
    if (.not. allocated(array)) allocate (array(extents(1)))
    if (.not. read_fetched(incoming, locate(array, TW_BFLOAT16), attributes, version, stat, errmsg)) return
  end subroutine get_tensor_alloc_b16_1
  subroutine get_tensor_alloc_b16_2(self, name, array, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    real(BRAIN), allocatable, intent(inout), target :: array(:,:)
    integer :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(2), incoming
    if (.not. fetch(self%id, [name], .false., TW_BFLOAT16, extents, incoming, chosen, select, cast, wait, &
      newer_than, stat, errmsg)) return
    if (allocated(array)) then
      if (any(shape(array, int64) /= extents)) deallocate (array)
    end if
    if (.not. allocated(array)) allocate (array(extents(1), extents(2)))
    if (.not. read_fetched(incoming, locate(array, TW_BFLOAT16), attributes, version, stat, errmsg)) return
  end subroutine get_tensor_alloc_b16_2
  subroutine get_tensor_alloc_b16_3(self, name, array, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    real(BRAIN), allocatable, intent(inout), target :: array(:,:,:)
    integer :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(3), incoming
    if (.not. fetch(self%id, [name], .false., TW_BFLOAT16, extents, incoming, chosen, select, cast, wait, &
      newer_than, stat, errmsg)) return
    if (allocated(array)) then
      if (any(shape(array, int64) /= extents)) deallocate (array)
    end if
    if (.not. allocated(array)) allocate (array(extents(1), extents(2), extents(3)))
    if (.not. read_fetched(incoming, locate(array, TW_BFLOAT16), attributes, version, stat, errmsg)) return
  end subroutine get_tensor_alloc_b16_3
  subroutine get_tensor_alloc_b16_4(self, name, array, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    real(BRAIN), allocatable, intent(inout), target :: array(:,:,:,:)
    integer :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(4), incoming
    if (.not. fetch(self%id, [name], .false., TW_BFLOAT16, extents, incoming, chosen, select, cast, wait, &
      newer_than, stat, errmsg)) return
    if (allocated(array)) then
      if (any(shape(array, int64) /= extents)) deallocate (array)
    end if
    if (.not. allocated(array)) allocate (array(extents(1), extents(2), extents(3), extents(4)))
    if (.not. read_fetched(incoming, locate(array, TW_BFLOAT16), attributes, version, stat, errmsg)) return
  end subroutine get_tensor_alloc_b16_4
  subroutine get_tensor_alloc_b16_5(self, name, array, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    real(BRAIN), allocatable, intent(inout), target :: array(:,:,:,:,:)
    integer :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(5), incoming
    if (.not. fetch(self%id, [name], .false., TW_BFLOAT16, extents, incoming, chosen, select, cast, wait, &
      newer_than, stat, errmsg)) return
    if (allocated(array)) then
      if (any(shape(array, int64) /= extents)) deallocate (array)
    end if
    if (.not. allocated(array)) allocate (array(extents(1), extents(2), extents(3), extents(4), extents(5)))
    if (.not. read_fetched(incoming, locate(array, TW_BFLOAT16), attributes, version, stat, errmsg)) return
  end subroutine get_tensor_alloc_b16_5
  subroutine get_tensor_alloc_b16_6(self, name, array, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    real(BRAIN), allocatable, intent(inout), target :: array(:,:,:,:,:,:)
    integer :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(6), incoming
    if (.not. fetch(self%id, [name], .false., TW_BFLOAT16, extents, incoming, chosen, select, cast, wait, &
      newer_than, stat, errmsg)) return
    if (allocated(array)) then
      if (any(shape(array, int64) /= extents)) deallocate (array)
    end if
    if (.not. allocated(array)) allocate (array(extents(1), extents(2), extents(3), extents(4), extents(5), extents(6)))
    if (.not. read_fetched(incoming, locate(array, TW_BFLOAT16), attributes, version, stat, errmsg)) return
  end subroutine get_tensor_alloc_b16_6
  subroutine get_tensor_alloc_b16_7(self, name, array, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    real(BRAIN), allocatable, intent(inout), target :: array(:,:,:,:,:,:,:)
    integer :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(7), incoming
    if (.not. fetch(self%id, [name], .false., TW_BFLOAT16, extents, incoming, chosen, select, cast, wait, &
      newer_than, stat, errmsg)) return
    if (allocated(array)) then
      if (any(shape(array, int64) /= extents)) deallocate (array)
    end if
    if (.not. allocated(array)) allocate (array(extents(1), extents(2), extents(3), extents(4), extents(5),&
        & extents(6), extents(7)))
    if (.not. read_fetched(incoming, locate(array, TW_BFLOAT16), attributes, version, stat, errmsg)) return
  end subroutine get_tensor_alloc_b16_7
#endif
  subroutine get_tensor_alloc_l_0(self, name, array, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    logical, allocatable, intent(inout), target :: array
    integer :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int8), allocatable, target :: bytes
    integer(int64) :: extents(0), incoming
    if (.not. fetch(self%id, [name], .false., TW_BOOL, extents, incoming, chosen, select, cast, wait, &
      newer_than, stat, errmsg)) return
    if (.not. allocated(array)) allocate (array)
    allocate (bytes)
    if (.not. read_fetched(incoming, locate(bytes, TW_BOOL), attributes, version, stat, errmsg)) return
    array = bytes /= 0
  end subroutine get_tensor_alloc_l_0
  subroutine get_tensor_alloc_l_1(self, name, array, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    logical, allocatable, intent(inout), target :: array(:)
    integer :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int8), allocatable, target :: bytes(:)
    integer(int64) :: extents(1), incoming
    if (.not. fetch(self%id, [name], .false., TW_BOOL, extents, incoming, chosen, select, cast, wait, &
      newer_than, stat, errmsg)) return
    if (allocated(array)) then
      if (any(shape(array, int64) /= extents)) deallocate (array)
    end if
    if (.not. allocated(array)) allocate (array(extents(1)))
    allocate (bytes(size(array, 1, int64)))
    if (.not. read_fetched(incoming, locate(bytes, TW_BOOL), attributes, version, stat, errmsg)) return
    array = bytes /= 0
  end subroutine get_tensor_alloc_l_1
  subroutine get_tensor_alloc_l_2(self, name, array, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    logical, allocatable, intent(inout), target :: array(:,:)
    integer :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int8), allocatable, target :: bytes(:,:)
    integer(int64) :: extents(2), incoming
    if (.not. fetch(self%id, [name], .false., TW_BOOL, extents, incoming, chosen, select, cast, wait, &
      newer_than, stat, errmsg)) return
    if (allocated(array)) then
      if (any(shape(array, int64) /= extents)) deallocate (array)
    end if
    if (.not. allocated(array)) allocate (array(extents(1), extents(2)))
    allocate (bytes(size(array, 1, int64), size(array, 2, int64)))
    if (.not. read_fetched(incoming, locate(bytes, TW_BOOL), attributes, version, stat, errmsg)) return
    array = bytes /= 0
  end subroutine get_tensor_alloc_l_2
  subroutine get_tensor_alloc_l_3(self, name, array, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    logical, allocatable, intent(inout), target :: array(:,:,:)
    integer :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int8), allocatable, target :: bytes(:,:,:)
    integer(int64) :: extents(3), incoming
    if (.not. fetch(self%id, [name], .false., TW_BOOL, extents, incoming, chosen, select, cast, wait, &
      newer_than, stat, errmsg)) return
    if (allocated(array)) then
      if (any(shape(array, int64) /= extents)) deallocate (array)
    end if
    if (.not. allocated(array)) allocate (array(extents(1), extents(2), extents(3)))
    allocate (bytes(size(array, 1, int64), size(array, 2, int64), size(array, 3, int64)))
    if (.not. read_fetched(incoming, locate(bytes, TW_BOOL), attributes, version, stat, errmsg)) return
    array = bytes /= 0
  end subroutine get_tensor_alloc_l_3
  subroutine get_tensor_alloc_l_4(self, name, array, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    logical, allocatable, intent(inout), target :: array(:,:,:,:)
    integer :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int8), allocatable, target :: bytes(:,:,:,:)
    integer(int64) :: extents(4), incoming
    if (.not. fetch(self%id, [name], .false., TW_BOOL, extents, incoming, chosen, select, cast, wait, &
      newer_than, stat, errmsg)) return
    if (allocated(array)) then
      if (any(shape(array, int64) /= extents)) deallocate (array)
    end if
    if (.not. allocated(array)) allocate (array(extents(1), extents(2), extents(3), extents(4)))
    allocate (bytes(size(array, 1, int64), size(array, 2, int64), size(array, 3, int64), size(array, 4, int64)))
    if (.not. read_fetched(incoming, locate(bytes, TW_BOOL), attributes, version, stat, errmsg)) return
    array = bytes /= 0
  end subroutine get_tensor_alloc_l_4
  subroutine get_tensor_alloc_l_5(self, name, array, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    logical, allocatable, intent(inout), target :: array(:,:,:,:,:)
    integer :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int8), allocatable, target :: bytes(:,:,:,:,:)
    integer(int64) :: extents(5), incoming
    if (.not. fetch(self%id, [name], .false., TW_BOOL, extents, incoming, chosen, select, cast, wait, &
      newer_than, stat, errmsg)) return
    if (allocated(array)) then
      if (any(shape(array, int64) /= extents)) deallocate (array)
    end if
    if (.not. allocated(array)) allocate (array(extents(1), extents(2), extents(3), extents(4), extents(5)))
    allocate (bytes(size(array, 1, int64), size(array, 2, int64), size(array, 3, int64), size(array, 4, int64),&
        & size(array, 5, int64)))
    if (.not. read_fetched(incoming, locate(bytes, TW_BOOL), attributes, version, stat, errmsg)) return
    array = bytes /= 0
  end subroutine get_tensor_alloc_l_5
  subroutine get_tensor_alloc_l_6(self, name, array, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    logical, allocatable, intent(inout), target :: array(:,:,:,:,:,:)
    integer :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int8), allocatable, target :: bytes(:,:,:,:,:,:)
    integer(int64) :: extents(6), incoming
    if (.not. fetch(self%id, [name], .false., TW_BOOL, extents, incoming, chosen, select, cast, wait, &
      newer_than, stat, errmsg)) return
    if (allocated(array)) then
      if (any(shape(array, int64) /= extents)) deallocate (array)
    end if
    if (.not. allocated(array)) allocate (array(extents(1), extents(2), extents(3), extents(4), extents(5), extents(6)))
    allocate (bytes(size(array, 1, int64), size(array, 2, int64), size(array, 3, int64), size(array, 4, int64),&
        & size(array, 5, int64), size(array, 6, int64)))
    if (.not. read_fetched(incoming, locate(bytes, TW_BOOL), attributes, version, stat, errmsg)) return
    array = bytes /= 0
  end subroutine get_tensor_alloc_l_6
  subroutine get_tensor_alloc_l_7(self, name, array, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    logical, allocatable, intent(inout), target :: array(:,:,:,:,:,:,:)
    integer :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int8), allocatable, target :: bytes(:,:,:,:,:,:,:)
    integer(int64) :: extents(7), incoming
    if (.not. fetch(self%id, [name], .false., TW_BOOL, extents, incoming, chosen, select, cast, wait, &
      newer_than, stat, errmsg)) return
    if (allocated(array)) then
      if (any(shape(array, int64) /= extents)) deallocate (array)
    end if
    if (.not. allocated(array)) allocate (array(extents(1), extents(2), extents(3), extents(4), extents(5),&
        & extents(6), extents(7)))
    allocate (bytes(size(array, 1, int64), size(array, 2, int64), size(array, 3, int64), size(array, 4, int64),&
        & size(array, 5, int64), size(array, 6, int64), size(array, 7, int64)))
    if (.not. read_fetched(incoming, locate(bytes, TW_BOOL), attributes, version, stat, errmsg)) return
    array = bytes /= 0
  end subroutine get_tensor_alloc_l_7
  subroutine get_tensor_alloc_lc_0(self, name, array, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    logical(c_bool), allocatable, intent(inout), target :: array
    integer :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int8), allocatable, target :: bytes
    integer(int64) :: extents(0), incoming
    if (.not. fetch(self%id, [name], .false., TW_BOOL, extents, incoming, chosen, select, cast, wait, &
      newer_than, stat, errmsg)) return
    if (.not. allocated(array)) allocate (array)
    allocate (bytes)
    if (.not. read_fetched(incoming, locate(bytes, TW_BOOL), attributes, version, stat, errmsg)) return
    array = bytes /= 0
  end subroutine get_tensor_alloc_lc_0
  subroutine get_tensor_alloc_lc_1(self, name, array, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    logical(c_bool), allocatable, intent(inout), target :: array(:)
    integer :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int8), allocatable, target :: bytes(:)
    integer(int64) :: extents(1), incoming
    if (.not. fetch(self%id, [name], .false., TW_BOOL, extents, incoming, chosen, select, cast, wait, &
      newer_than, stat, errmsg)) return
    if (allocated(array)) then
      if (any(shape(array, int64) /= extents)) deallocate (array)
    end if
    if (.not. allocated(array)) allocate (array(extents(1)))
    allocate (bytes(size(array, 1, int64)))
    if (.not. read_fetched(incoming, locate(bytes, TW_BOOL), attributes, version, stat, errmsg)) return
    array = bytes /= 0
  end subroutine get_tensor_alloc_lc_1
  subroutine get_tensor_alloc_lc_2(self, name, array, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    logical(c_bool), allocatable, intent(inout), target :: array(:,:)
    integer :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int8), allocatable, target :: bytes(:,:)
    integer(int64) :: extents(2), incoming
    if (.not. fetch(self%id, [name], .false., TW_BOOL, extents, incoming, chosen, select, cast, wait, &
      newer_than, stat, errmsg)) return
    if (allocated(array)) then
      if (any(shape(array, int64) /= extents)) deallocate (array)
    end if
    if (.not. allocated(array)) allocate (array(extents(1), extents(2)))
    allocate (bytes(size(array, 1, int64), size(array, 2, int64)))
    if (.not. read_fetched(incoming, locate(bytes, TW_BOOL), attributes, version, stat, errmsg)) return
    array = bytes /= 0
  end subroutine get_tensor_alloc_lc_2
  subroutine get_tensor_alloc_lc_3(self, name, array, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    logical(c_bool), allocatable, intent(inout), target :: array(:,:,:)
    integer :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int8), allocatable, target :: bytes(:,:,:)
    integer(int64) :: extents(3), incoming
    if (.not. fetch(self%id, [name], .false., TW_BOOL, extents, incoming, chosen, select, cast, wait, &
      newer_than, stat, errmsg)) return
    if (allocated(array)) then
      if (any(shape(array, int64) /= extents)) deallocate (array)
    end if
    if (.not. allocated(array)) allocate (array(extents(1), extents(2), extents(3)))
    allocate (bytes(size(array, 1, int64), size(array, 2, int64), size(array, 3, int64)))
    if (.not. read_fetched(incoming, locate(bytes, TW_BOOL), attributes, version, stat, errmsg)) return
    array = bytes /= 0
  end subroutine get_tensor_alloc_lc_3
  subroutine get_tensor_alloc_lc_4(self, name, array, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    logical(c_bool), allocatable, intent(inout), target :: array(:,:,:,:)
    integer :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int8), allocatable, target :: bytes(:,:,:,:)
    integer(int64) :: extents(4), incoming
    if (.not. fetch(self%id, [name], .false., TW_BOOL, extents, incoming, chosen, select, cast, wait, &
      newer_than, stat, errmsg)) return
    if (allocated(array)) then
      if (any(shape(array, int64) /= extents)) deallocate (array)
    end if
    if (.not. allocated(array)) allocate (array(extents(1), extents(2), extents(3), extents(4)))
    allocate (bytes(size(array, 1, int64), size(array, 2, int64), size(array, 3, int64), size(array, 4, int64)))
    if (.not. read_fetched(incoming, locate(bytes, TW_BOOL), attributes, version, stat, errmsg)) return
    array = bytes /= 0
  end subroutine get_tensor_alloc_lc_4
  subroutine get_tensor_alloc_lc_5(self, name, array, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    logical(c_bool), allocatable, intent(inout), target :: array(:,:,:,:,:)
    integer :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int8), allocatable, target :: bytes(:,:,:,:,:)
    integer(int64) :: extents(5), incoming
    if (.not. fetch(self%id, [name], .false., TW_BOOL, extents, incoming, chosen, select, cast, wait, &
      newer_than, stat, errmsg)) return
    if (allocated(array)) then
      if (any(shape(array, int64) /= extents)) deallocate (array)
    end if
    if (.not. allocated(array)) allocate (array(extents(1), extents(2), extents(3), extents(4), extents(5)))
    allocate (bytes(size(array, 1, int64), size(array, 2, int64), size(array, 3, int64), size(array, 4, int64),&
        & size(array, 5, int64)))
    if (.not. read_fetched(incoming, locate(bytes, TW_BOOL), attributes, version, stat, errmsg)) return
    array = bytes /= 0
  end subroutine get_tensor_alloc_lc_5
  subroutine get_tensor_alloc_lc_6(self, name, array, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    logical(c_bool), allocatable, intent(inout), target :: array(:,:,:,:,:,:)
    integer :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int8), allocatable, target :: bytes(:,:,:,:,:,:)
    integer(int64) :: extents(6), incoming
    if (.not. fetch(self%id, [name], .false., TW_BOOL, extents, incoming, chosen, select, cast, wait, &
      newer_than, stat, errmsg)) return
    if (allocated(array)) then
      if (any(shape(array, int64) /= extents)) deallocate (array)
    end if
    if (.not. allocated(array)) allocate (array(extents(1), extents(2), extents(3), extents(4), extents(5), extents(6)))
    allocate (bytes(size(array, 1, int64), size(array, 2, int64), size(array, 3, int64), size(array, 4, int64),&
        & size(array, 5, int64), size(array, 6, int64)))
    if (.not. read_fetched(incoming, locate(bytes, TW_BOOL), attributes, version, stat, errmsg)) return
    array = bytes /= 0
  end subroutine get_tensor_alloc_lc_6
  subroutine get_tensor_alloc_lc_7(self, name, array, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    logical(c_bool), allocatable, intent(inout), target :: array(:,:,:,:,:,:,:)
    integer :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int8), allocatable, target :: bytes(:,:,:,:,:,:,:)
    integer(int64) :: extents(7), incoming
    if (.not. fetch(self%id, [name], .false., TW_BOOL, extents, incoming, chosen, select, cast, wait, &
      newer_than, stat, errmsg)) return
    if (allocated(array)) then
      if (any(shape(array, int64) /= extents)) deallocate (array)
    end if
    if (.not. allocated(array)) allocate (array(extents(1), extents(2), extents(3), extents(4), extents(5),&
        & extents(6), extents(7)))
    allocate (bytes(size(array, 1, int64), size(array, 2, int64), size(array, 3, int64), size(array, 4, int64),&
        & size(array, 5, int64), size(array, 6, int64), size(array, 7, int64)))
    if (.not. read_fetched(incoming, locate(bytes, TW_BOOL), attributes, version, stat, errmsg)) return
    array = bytes /= 0
  end subroutine get_tensor_alloc_lc_7
  subroutine take_tensor_i8_0(self, name, array, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    integer(int8), intent(inout), target :: array
    integer :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    if (.not. read_array(self%id, [name], .true., locate(array, TW_INT8), chosen, select, cast, attributes, &
      wait, newer_than, version, stat, errmsg)) return
  end subroutine take_tensor_i8_0
  subroutine take_tensor_i8_1(self, name, array, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    integer(int8), intent(inout), target :: array(:)
    integer :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    if (.not. read_array(self%id, [name], .true., locate(array, TW_INT8), chosen, select, cast, attributes, &
      wait, newer_than, version, stat, errmsg)) return
  end subroutine take_tensor_i8_1
  subroutine take_tensor_i8_2(self, name, array, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    integer(int8), intent(inout), target :: array(:,:)
    integer :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    if (.not. read_array(self%id, [name], .true., locate(array, TW_INT8), chosen, select, cast, attributes, &
      wait, newer_than, version, stat, errmsg)) return
  end subroutine take_tensor_i8_2
  subroutine take_tensor_i8_3(self, name, array, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    integer(int8), intent(inout), target :: array(:,:,:)
    integer :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    if (.not. read_array(self%id, [name], .true., locate(array, TW_INT8), chosen, select, cast, attributes, &
      wait, newer_than, version, stat, errmsg)) return
  end subroutine take_tensor_i8_3
  subroutine take_tensor_i8_4(self, name, array, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    integer(int8), intent(inout), target :: array(:,:,:,:)
    integer :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    if (.not. read_array(self%id, [name], .true., locate(array, TW_INT8), chosen, select, cast, attributes, &
      wait, newer_than, version, stat, errmsg)) return
  end subroutine take_tensor_i8_4
  subroutine take_tensor_i8_5(self, name, array, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    integer(int8), intent(inout), target :: array(:,:,:,:,:)
    integer :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    if (.not. read_array(self%id, [name], .true., locate(array, TW_INT8), chosen, select, cast, attributes, &
      wait, newer_than, version, stat, errmsg)) return
  end subroutine take_tensor_i8_5
  subroutine take_tensor_i8_6(self, name, array, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    integer(int8), intent(inout), target :: array(:,:,:,:,:,:)
    integer :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    if (.not. read_array(self%id, [name], .true., locate(array, TW_INT8), chosen, select, cast, attributes, &
      wait, newer_than, version, stat, errmsg)) return
  end subroutine take_tensor_i8_6
  subroutine take_tensor_i8_7(self, name, array, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    integer(int8), intent(inout), target :: array(:,:,:,:,:,:,:)
    integer :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    if (.not. read_array(self%id, [name], .true., locate(array, TW_INT8), chosen, select, cast, attributes, &
      wait, newer_than, version, stat, errmsg)) return
  end subroutine take_tensor_i8_7
  subroutine take_tensor_i16_0(self, name, array, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    integer(int16), intent(inout), target :: array
    integer :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    if (.not. read_array(self%id, [name], .true., locate(array, TW_INT16), chosen, select, cast, attributes, &
      wait, newer_than, version, stat, errmsg)) return
  end subroutine take_tensor_i16_0
  subroutine take_tensor_i16_1(self, name, array, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    integer(int16), intent(inout), target :: array(:)
    integer :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    if (.not. read_array(self%id, [name], .true., locate(array, TW_INT16), chosen, select, cast, attributes, &
      wait, newer_than, version, stat, errmsg)) return
  end subroutine take_tensor_i16_1
  subroutine take_tensor_i16_2(self, name, array, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    integer(int16), intent(inout), target :: array(:,:)
    integer :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    if (.not. read_array(self%id, [name], .true., locate(array, TW_INT16), chosen, select, cast, attributes, &
      wait, newer_than, version, stat, errmsg)) return
  end subroutine take_tensor_i16_2
  subroutine take_tensor_i16_3(self, name, array, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    integer(int16), intent(inout), target :: array(:,:,:)
    integer :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    if (.not. read_array(self%id, [name], .true., locate(array, TW_INT16), chosen, select, cast, attributes, &
      wait, newer_than, version, stat, errmsg)) return
  end subroutine take_tensor_i16_3
  subroutine take_tensor_i16_4(self, name, array, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    integer(int16), intent(inout), target :: array(:,:,:,:)
    integer :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    if (.not. read_array(self%id, [name], .true., locate(array, TW_INT16), chosen, select, cast, attributes, &
      wait, newer_than, version, stat, errmsg)) return
  end subroutine take_tensor_i16_4
  subroutine take_tensor_i16_5(self, name, array, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    integer(int16), intent(inout), target :: array(:,:,:,:,:)
    integer :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    if (.not. read_array(self%id, [name], .true., locate(array, TW_INT16), chosen, select, cast, attributes, &
      wait, newer_than, version, stat, errmsg)) return
  end subroutine take_tensor_i16_5
  subroutine take_tensor_i16_6(self, name, array, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    integer(int16), intent(inout), target :: array(:,:,:,:,:,:)
    integer :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    if (.not. read_array(self%id, [name], .true., locate(array, TW_INT16), chosen, select, cast, attributes, &
      wait, newer_than, version, stat, errmsg)) return
  end subroutine take_tensor_i16_6
  subroutine take_tensor_i16_7(self, name, array, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    integer(int16), intent(inout), target :: array(:,:,:,:,:,:,:)
    integer :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    if (.not. read_array(self%id, [name], .true., locate(array, TW_INT16), chosen, select, cast, attributes, &
      wait, newer_than, version, stat, errmsg)) return
  end subroutine take_tensor_i16_7
  subroutine take_tensor_i32_0(self, name, array, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    integer(int32), intent(inout), target :: array
    integer :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    if (.not. read_array(self%id, [name], .true., locate(array, TW_INT32), chosen, select, cast, attributes, &
      wait, newer_than, version, stat, errmsg)) return
  end subroutine take_tensor_i32_0
  subroutine take_tensor_i32_1(self, name, array, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    integer(int32), intent(inout), target :: array(:)
    integer :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    if (.not. read_array(self%id, [name], .true., locate(array, TW_INT32), chosen, select, cast, attributes, &
      wait, newer_than, version, stat, errmsg)) return
  end subroutine take_tensor_i32_1
  subroutine take_tensor_i32_2(self, name, array, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    integer(int32), intent(inout), target :: array(:,:)
    integer :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    if (.not. read_array(self%id, [name], .true., locate(array, TW_INT32), chosen, select, cast, attributes, &
      wait, newer_than, version, stat, errmsg)) return
  end subroutine take_tensor_i32_2
  subroutine take_tensor_i32_3(self, name, array, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    integer(int32), intent(inout), target :: array(:,:,:)
    integer :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    if (.not. read_array(self%id, [name], .true., locate(array, TW_INT32), chosen, select, cast, attributes, &
      wait, newer_than, version, stat, errmsg)) return
  end subroutine take_tensor_i32_3
  subroutine take_tensor_i32_4(self, name, array, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    integer(int32), intent(inout), target :: array(:,:,:,:)
    integer :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    if (.not. read_array(self%id, [name], .true., locate(array, TW_INT32), chosen, select, cast, attributes, &
      wait, newer_than, version, stat, errmsg)) return
  end subroutine take_tensor_i32_4
  subroutine take_tensor_i32_5(self, name, array, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    integer(int32), intent(inout), target :: array(:,:,:,:,:)
    integer :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    if (.not. read_array(self%id, [name], .true., locate(array, TW_INT32), chosen, select, cast, attributes, &
      wait, newer_than, version, stat, errmsg)) return
  end subroutine take_tensor_i32_5
  subroutine take_tensor_i32_6(self, name, array, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    integer(int32), intent(inout), target :: array(:,:,:,:,:,:)
    integer :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    if (.not. read_array(self%id, [name], .true., locate(array, TW_INT32), chosen, select, cast, attributes, &
      wait, newer_than, version, stat, errmsg)) return
  end subroutine take_tensor_i32_6
  subroutine take_tensor_i32_7(self, name, array, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    integer(int32), intent(inout), target :: array(:,:,:,:,:,:,:)
    integer :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    if (.not. read_array(self%id, [name], .true., locate(array, TW_INT32), chosen, select, cast, attributes, &
      wait, newer_than, version, stat, errmsg)) return
  end subroutine take_tensor_i32_7
  subroutine take_tensor_i64_0(self, name, array, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    integer(int64), intent(inout), target :: array
    integer :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    if (.not. read_array(self%id, [name], .true., locate(array, TW_INT64), chosen, select, cast, attributes, &
      wait, newer_than, version, stat, errmsg)) return
  end subroutine take_tensor_i64_0
  subroutine take_tensor_i64_1(self, name, array, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    integer(int64), intent(inout), target :: array(:)
    integer :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    if (.not. read_array(self%id, [name], .true., locate(array, TW_INT64), chosen, select, cast, attributes, &
      wait, newer_than, version, stat, errmsg)) return
  end subroutine take_tensor_i64_1
  subroutine take_tensor_i64_2(self, name, array, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    integer(int64), intent(inout), target :: array(:,:)
    integer :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    if (.not. read_array(self%id, [name], .true., locate(array, TW_INT64), chosen, select, cast, attributes, &
      wait, newer_than, version, stat, errmsg)) return
  end subroutine take_tensor_i64_2
  subroutine take_tensor_i64_3(self, name, array, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    integer(int64), intent(inout), target :: array(:,:,:)
    integer :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    if (.not. read_array(self%id, [name], .true., locate(array, TW_INT64), chosen, select, cast, attributes, &
      wait, newer_than, version, stat, errmsg)) return
  end subroutine take_tensor_i64_3
  subroutine take_tensor_i64_4(self, name, array, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    integer(int64), intent(inout), target :: array(:,:,:,:)
    integer :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    if (.not. read_array(self%id, [name], .true., locate(array, TW_INT64), chosen, select, cast, attributes, &
      wait, newer_than, version, stat, errmsg)) return
  end subroutine take_tensor_i64_4
  subroutine take_tensor_i64_5(self, name, array, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    integer(int64), intent(inout), target :: array(:,:,:,:,:)
    integer :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    if (.not. read_array(self%id, [name], .true., locate(array, TW_INT64), chosen, select, cast, attributes, &
      wait, newer_than, version, stat, errmsg)) return
  end subroutine take_tensor_i64_5
  subroutine take_tensor_i64_6(self, name, array, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    integer(int64), intent(inout), target :: array(:,:,:,:,:,:)
    integer :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    if (.not. read_array(self%id, [name], .true., locate(array, TW_INT64), chosen, select, cast, attributes, &
      wait, newer_than, version, stat, errmsg)) return
  end subroutine take_tensor_i64_6
  subroutine take_tensor_i64_7(self, name, array, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    integer(int64), intent(inout), target :: array(:,:,:,:,:,:,:)
    integer :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    if (.not. read_array(self%id, [name], .true., locate(array, TW_INT64), chosen, select, cast, attributes, &
      wait, newer_than, version, stat, errmsg)) return
  end subroutine take_tensor_i64_7
  subroutine take_tensor_r32_0(self, name, array, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    real(real32), intent(inout), target :: array
    integer :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    if (.not. read_array(self%id, [name], .true., locate(array, TW_FLOAT32), chosen, select, cast, attributes, &
      wait, newer_than, version, stat, errmsg)) return
  end subroutine take_tensor_r32_0
  subroutine take_tensor_r32_1(self, name, array, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    real(real32), intent(inout), target :: array(:)
    integer :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    if (.not. read_array(self%id, [name], .true., locate(array, TW_FLOAT32), chosen, select, cast, attributes, &
      wait, newer_than, version, stat, errmsg)) return
  end subroutine take_tensor_r32_1
  subroutine take_tensor_r32_2(self, name, array, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    real(real32), intent(inout), target :: array(:,:)
    integer :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    if (.not. read_array(self%id, [name], .true., locate(array, TW_FLOAT32), chosen, select, cast, attributes, &
      wait, newer_than, version, stat, errmsg)) return
  end subroutine take_tensor_r32_2
  subroutine take_tensor_r32_3(self, name, array, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    real(real32), intent(inout), target :: array(:,:,:)
    integer :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    if (.not. read_array(self%id, [name], .true., locate(array, TW_FLOAT32), chosen, select, cast, attributes, &
      wait, newer_than, version, stat, errmsg)) return
  end subroutine take_tensor_r32_3
  subroutine take_tensor_r32_4(self, name, array, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    real(real32), intent(inout), target :: array(:,:,:,:)
    integer :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    if (.not. read_array(self%id, [name], .true., locate(array, TW_FLOAT32), chosen, select, cast, attributes, &
      wait, newer_than, version, stat, errmsg)) return
  end subroutine take_tensor_r32_4
  subroutine take_tensor_r32_5(self, name, array, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    real(real32), intent(inout), target :: array(:,:,:,:,:)
    integer :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    if (.not. read_array(self%id, [name], .true., locate(array, TW_FLOAT32), chosen, select, cast, attributes, &
      wait, newer_than, version, stat, errmsg)) return
  end subroutine take_tensor_r32_5
  subroutine take_tensor_r32_6(self, name, array, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    real(real32), intent(inout), target :: array(:,:,:,:,:,:)
    integer :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    if (.not. read_array(self%id, [name], .true., locate(array, TW_FLOAT32), chosen, select, cast, attributes, &
      wait, newer_than, version, stat, errmsg)) return
  end subroutine take_tensor_r32_6
  subroutine take_tensor_r32_7(self, name, array, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    real(real32), intent(inout), target :: array(:,:,:,:,:,:,:)
    integer :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    if (.not. read_array(self%id, [name], .true., locate(array, TW_FLOAT32), chosen, select, cast, attributes, &
      wait, newer_than, version, stat, errmsg)) return
  end subroutine take_tensor_r32_7
  subroutine take_tensor_r64_0(self, name, array, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    real(real64), intent(inout), target :: array
    integer :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    if (.not. read_array(self%id, [name], .true., locate(array, TW_FLOAT64), chosen, select, cast, attributes, &
      wait, newer_than, version, stat, errmsg)) return
  end subroutine take_tensor_r64_0
  subroutine take_tensor_r64_1(self, name, array, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    real(real64), intent(inout), target :: array(:)
    integer :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    if (.not. read_array(self%id, [name], .true., locate(array, TW_FLOAT64), chosen, select, cast, attributes, &
      wait, newer_than, version, stat, errmsg)) return
  end subroutine take_tensor_r64_1
  subroutine take_tensor_r64_2(self, name, array, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    real(real64), intent(inout), target :: array(:,:)
    integer :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    if (.not. read_array(self%id, [name], .true., locate(array, TW_FLOAT64), chosen, select, cast, attributes, &
      wait, newer_than, version, stat, errmsg)) return
  end subroutine take_tensor_r64_2
  subroutine take_tensor_r64_3(self, name, array, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    real(real64), intent(inout), target :: array(:,:,:)
    integer :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    if (.not. read_array(self%id, [name], .true., locate(array, TW_FLOAT64), chosen, select, cast, attributes, &
      wait, newer_than, version, stat, errmsg)) return
  end subroutine take_tensor_r64_3
  subroutine take_tensor_r64_4(self, name, array, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    real(real64), intent(inout), target :: array(:,:,:,:)
    integer :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    if (.not. read_array(self%id, [name], .true., locate(array, TW_FLOAT64), chosen, select, cast, attributes, &
      wait, newer_than, version, stat, errmsg)) return
  end subroutine take_tensor_r64_4
  subroutine take_tensor_r64_5(self, name, array, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    real(real64), intent(inout), target :: array(:,:,:,:,:)
    integer :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    if (.not. read_array(self%id, [name], .true., locate(array, TW_FLOAT64), chosen, select, cast, attributes, &
      wait, newer_than, version, stat, errmsg)) return
  end subroutine take_tensor_r64_5
  subroutine take_tensor_r64_6(self, name, array, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    real(real64), intent(inout), target :: array(:,:,:,:,:,:)
    integer :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    if (.not. read_array(self%id, [name], .true., locate(array, TW_FLOAT64), chosen, select, cast, attributes, &
      wait, newer_than, version, stat, errmsg)) return
  end subroutine take_tensor_r64_6
  subroutine take_tensor_r64_7(self, name, array, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    real(real64), intent(inout), target :: array(:,:,:,:,:,:,:)
    integer :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    if (.not. read_array(self%id, [name], .true., locate(array, TW_FLOAT64), chosen, select, cast, attributes, &
      wait, newer_than, version, stat, errmsg)) return
  end subroutine take_tensor_r64_7
  subroutine take_tensor_c32_0(self, name, array, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    complex(real32), intent(inout), target :: array
    integer :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    if (.not. read_array(self%id, [name], .true., locate(array, TW_COMPLEX64), chosen, select, cast, attributes, &
      wait, newer_than, version, stat, errmsg)) return
  end subroutine take_tensor_c32_0
  subroutine take_tensor_c32_1(self, name, array, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    complex(real32), intent(inout), target :: array(:)
    integer :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    if (.not. read_array(self%id, [name], .true., locate(array, TW_COMPLEX64), chosen, select, cast, attributes, &
      wait, newer_than, version, stat, errmsg)) return
  end subroutine take_tensor_c32_1
  subroutine take_tensor_c32_2(self, name, array, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    complex(real32), intent(inout), target :: array(:,:)
    integer :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    if (.not. read_array(self%id, [name], .true., locate(array, TW_COMPLEX64), chosen, select, cast, attributes, &
      wait, newer_than, version, stat, errmsg)) return
  end subroutine take_tensor_c32_2
  subroutine take_tensor_c32_3(self, name, array, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    complex(real32), intent(inout), target :: array(:,:,:)
    integer :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    if (.not. read_array(self%id, [name], .true., locate(array, TW_COMPLEX64), chosen, select, cast, attributes, &
      wait, newer_than, version, stat, errmsg)) return
  end subroutine take_tensor_c32_3
  subroutine take_tensor_c32_4(self, name, array, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    complex(real32), intent(inout), target :: array(:,:,:,:)
    integer :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    if (.not. read_array(self%id, [name], .true., locate(array, TW_COMPLEX64), chosen, select, cast, attributes, &
      wait, newer_than, version, stat, errmsg)) return
  end subroutine take_tensor_c32_4
  subroutine take_tensor_c32_5(self, name, array, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    complex(real32), intent(inout), target :: array(:,:,:,:,:)
    integer :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    if (.not. read_array(self%id, [name], .true., locate(array, TW_COMPLEX64), chosen, select, cast, attributes, &
      wait, newer_than, version, stat, errmsg)) return
  end subroutine take_tensor_c32_5
  subroutine take_tensor_c32_6(self, name, array, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    complex(real32), intent(inout), target :: array(:,:,:,:,:,:)
    integer :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    if (.not. read_array(self%id, [name], .true., locate(array, TW_COMPLEX64), chosen, select, cast, attributes, &
      wait, newer_than, version, stat, errmsg)) return
  end subroutine take_tensor_c32_6
  subroutine take_tensor_c32_7(self, name, array, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    complex(real32), intent(inout), target :: array(:,:,:,:,:,:,:)
    integer :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    if (.not. read_array(self%id, [name], .true., locate(array, TW_COMPLEX64), chosen, select, cast, attributes, &
      wait, newer_than, version, stat, errmsg)) return
  end subroutine take_tensor_c32_7
  subroutine take_tensor_c64_0(self, name, array, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    complex(real64), intent(inout), target :: array
    integer :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    if (.not. read_array(self%id, [name], .true., locate(array, TW_COMPLEX128), chosen, select, cast, attributes, &
      wait, newer_than, version, stat, errmsg)) return
  end subroutine take_tensor_c64_0
  subroutine take_tensor_c64_1(self, name, array, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    complex(real64), intent(inout), target :: array(:)
    integer :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    if (.not. read_array(self%id, [name], .true., locate(array, TW_COMPLEX128), chosen, select, cast, attributes, &
      wait, newer_than, version, stat, errmsg)) return
  end subroutine take_tensor_c64_1
  subroutine take_tensor_c64_2(self, name, array, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    complex(real64), intent(inout), target :: array(:,:)
    integer :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    if (.not. read_array(self%id, [name], .true., locate(array, TW_COMPLEX128), chosen, select, cast, attributes, &
      wait, newer_than, version, stat, errmsg)) return
  end subroutine take_tensor_c64_2
  subroutine take_tensor_c64_3(self, name, array, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    complex(real64), intent(inout), target :: array(:,:,:)
    integer :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    if (.not. read_array(self%id, [name], .true., locate(array, TW_COMPLEX128), chosen, select, cast, attributes, &
      wait, newer_than, version, stat, errmsg)) return
  end subroutine take_tensor_c64_3
  subroutine take_tensor_c64_4(self, name, array, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    complex(real64), intent(inout), target :: array(:,:,:,:)
    integer :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    if (.not. read_array(self%id, [name], .true., locate(array, TW_COMPLEX128), chosen, select, cast, attributes, &
      wait, newer_than, version, stat, errmsg)) return
  end subroutine take_tensor_c64_4
  subroutine take_tensor_c64_5(self, name, array, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    complex(real64), intent(inout), target :: array(:,:,:,:,:)
    integer :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    if (.not. read_array(self%id, [name], .true., locate(array, TW_COMPLEX128), chosen, select, cast, attributes, &
      wait, newer_than, version, stat, errmsg)) return
  end subroutine take_tensor_c64_5
  subroutine take_tensor_c64_6(self, name, array, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    complex(real64), intent(inout), target :: array(:,:,:,:,:,:)
    integer :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    if (.not. read_array(self%id, [name], .true., locate(array, TW_COMPLEX128), chosen, select, cast, attributes, &
      wait, newer_than, version, stat, errmsg)) return
  end subroutine take_tensor_c64_6
  subroutine take_tensor_c64_7(self, name, array, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    complex(real64), intent(inout), target :: array(:,:,:,:,:,:,:)
    integer :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    if (.not. read_array(self%id, [name], .true., locate(array, TW_COMPLEX128), chosen, select, cast, attributes, &
      wait, newer_than, version, stat, errmsg)) return
  end subroutine take_tensor_c64_7
#ifdef __flang__
  subroutine take_tensor_r16_0(self, name, array, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    real(HALF), intent(inout), target :: array
    integer :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    if (.not. read_array(self%id, [name], .true., locate(array, TW_FLOAT16), chosen, select, cast, attributes, &
      wait, newer_than, version, stat, errmsg)) return
  end subroutine take_tensor_r16_0
  subroutine take_tensor_r16_1(self, name, array, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    real(HALF), intent(inout), target :: array(:)
    integer :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    if (.not. read_array(self%id, [name], .true., locate(array, TW_FLOAT16), chosen, select, cast, attributes, &
      wait, newer_than, version, stat, errmsg)) return
  end subroutine take_tensor_r16_1
  subroutine take_tensor_r16_2(self, name, array, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    real(HALF), intent(inout), target :: array(:,:)
    integer :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    if (.not. read_array(self%id, [name], .true., locate(array, TW_FLOAT16), chosen, select, cast, attributes, &
      wait, newer_than, version, stat, errmsg)) return
  end subroutine take_tensor_r16_2
  subroutine take_tensor_r16_3(self, name, array, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    real(HALF), intent(inout), target :: array(:,:,:)
    integer :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    if (.not. read_array(self%id, [name], .true., locate(array, TW_FLOAT16), chosen, select, cast, attributes, &
      wait, newer_than, version, stat, errmsg)) return
  end subroutine take_tensor_r16_3
  subroutine take_tensor_r16_4(self, name, array, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    real(HALF), intent(inout), target :: array(:,:,:,:)
    integer :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    if (.not. read_array(self%id, [name], .true., locate(array, TW_FLOAT16), chosen, select, cast, attributes, &
      wait, newer_than, version, stat, errmsg)) return
  end subroutine take_tensor_r16_4
  subroutine take_tensor_r16_5(self, name, array, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    real(HALF), intent(inout), target :: array(:,:,:,:,:)
    integer :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    if (.not. read_array(self%id, [name], .true., locate(array, TW_FLOAT16), chosen, select, cast, attributes, &
      wait, newer_than, version, stat, errmsg)) return
  end subroutine take_tensor_r16_5
  subroutine take_tensor_r16_6(self, name, array, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    real(HALF), intent(inout), target :: array(:,:,:,:,:,:)
    integer :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    if (.not. read_array(self%id, [name], .true., locate(array, TW_FLOAT16), chosen, select, cast, attributes, &
      wait, newer_than, version, stat, errmsg)) return
  end subroutine take_tensor_r16_6
  subroutine take_tensor_r16_7(self, name, array, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    real(HALF), intent(inout), target :: array(:,:,:,:,:,:,:)
    integer :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    if (.not. read_array(self%id, [name], .true., locate(array, TW_FLOAT16), chosen, select, cast, attributes, &
      wait, newer_than, version, stat, errmsg)) return
  end subroutine take_tensor_r16_7
#endif
#ifdef __flang__
  subroutine take_tensor_b16_0(self, name, array, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    real(BRAIN), intent(inout), target :: array
    integer :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    if (.not. read_array(self%id, [name], .true., locate(array, TW_BFLOAT16), chosen, select, cast, attributes, &
      wait, newer_than, version, stat, errmsg)) return
  end subroutine take_tensor_b16_0
  subroutine take_tensor_b16_1(self, name, array, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    real(BRAIN), intent(inout), target :: array(:)
    integer :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    if (.not. read_array(self%id, [name], .true., locate(array, TW_BFLOAT16), chosen, select, cast, attributes, &
      wait, newer_than, version, stat, errmsg)) return
  end subroutine take_tensor_b16_1
  subroutine take_tensor_b16_2(self, name, array, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    real(BRAIN), intent(inout), target :: array(:,:)
    integer :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    if (.not. read_array(self%id, [name], .true., locate(array, TW_BFLOAT16), chosen, select, cast, attributes, &
      wait, newer_than, version, stat, errmsg)) return
  end subroutine take_tensor_b16_2
  subroutine take_tensor_b16_3(self, name, array, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    real(BRAIN), intent(inout), target :: array(:,:,:)
    integer :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    if (.not. read_array(self%id, [name], .true., locate(array, TW_BFLOAT16), chosen, select, cast, attributes, &
      wait, newer_than, version, stat, errmsg)) return
  end subroutine take_tensor_b16_3
  subroutine take_tensor_b16_4(self, name, array, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    real(BRAIN), intent(inout), target :: array(:,:,:,:)
    integer :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    if (.not. read_array(self%id, [name], .true., locate(array, TW_BFLOAT16), chosen, select, cast, attributes, &
      wait, newer_than, version, stat, errmsg)) return
  end subroutine take_tensor_b16_4
  subroutine take_tensor_b16_5(self, name, array, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    real(BRAIN), intent(inout), target :: array(:,:,:,:,:)
    integer :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    if (.not. read_array(self%id, [name], .true., locate(array, TW_BFLOAT16), chosen, select, cast, attributes, &
      wait, newer_than, version, stat, errmsg)) return
  end subroutine take_tensor_b16_5
  subroutine take_tensor_b16_6(self, name, array, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    real(BRAIN), intent(inout), target :: array(:,:,:,:,:,:)
    integer :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    if (.not. read_array(self%id, [name], .true., locate(array, TW_BFLOAT16), chosen, select, cast, attributes, &
      wait, newer_than, version, stat, errmsg)) return
  end subroutine take_tensor_b16_6
  subroutine take_tensor_b16_7(self, name, array, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    real(BRAIN), intent(inout), target :: array(:,:,:,:,:,:,:)
    integer :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    if (.not. read_array(self%id, [name], .true., locate(array, TW_BFLOAT16), chosen, select, cast, attributes, &
      wait, newer_than, version, stat, errmsg)) return
  end subroutine take_tensor_b16_7
#endif
  subroutine take_tensor_l_0(self, name, array, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    logical, intent(inout), target :: array
    integer :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int8), allocatable, target :: bytes
    allocate (bytes)
    if (.not. read_array(self%id, [name], .true., locate(bytes, TW_BOOL), chosen, select, cast, attributes, &
      wait, newer_than, version, stat, errmsg)) return
    array = bytes /= 0
  end subroutine take_tensor_l_0
  subroutine take_tensor_l_1(self, name, array, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    logical, intent(inout), target :: array(:)
    integer :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int8), allocatable, target :: bytes(:)
    allocate (bytes(size(array, 1, int64)))
    if (.not. read_array(self%id, [name], .true., locate(bytes, TW_BOOL), chosen, select, cast, attributes, &
      wait, newer_than, version, stat, errmsg)) return
    array = bytes /= 0
  end subroutine take_tensor_l_1
  subroutine take_tensor_l_2(self, name, array, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    logical, intent(inout), target :: array(:,:)
    integer :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int8), allocatable, target :: bytes(:,:)
    allocate (bytes(size(array, 1, int64), size(array, 2, int64)))
    if (.not. read_array(self%id, [name], .true., locate(bytes, TW_BOOL), chosen, select, cast, attributes, &
      wait, newer_than, version, stat, errmsg)) return
    array = bytes /= 0
  end subroutine take_tensor_l_2
  subroutine take_tensor_l_3(self, name, array, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    logical, intent(inout), target :: array(:,:,:)
    integer :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int8), allocatable, target :: bytes(:,:,:)
    allocate (bytes(size(array, 1, int64), size(array, 2, int64), size(array, 3, int64)))
    if (.not. read_array(self%id, [name], .true., locate(bytes, TW_BOOL), chosen, select, cast, attributes, &
      wait, newer_than, version, stat, errmsg)) return
    array = bytes /= 0
  end subroutine take_tensor_l_3
  subroutine take_tensor_l_4(self, name, array, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    logical, intent(inout), target :: array(:,:,:,:)
    integer :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int8), allocatable, target :: bytes(:,:,:,:)
    allocate (bytes(size(array, 1, int64), size(array, 2, int64), size(array, 3, int64), size(array, 4, int64)))
    if (.not. read_array(self%id, [name], .true., locate(bytes, TW_BOOL), chosen, select, cast, attributes, &
      wait, newer_than, version, stat, errmsg)) return
    array = bytes /= 0
  end subroutine take_tensor_l_4
  subroutine take_tensor_l_5(self, name, array, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    logical, intent(inout), target :: array(:,:,:,:,:)
    integer :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int8), allocatable, target :: bytes(:,:,:,:,:)
    allocate (bytes(size(array, 1, int64), size(array, 2, int64), size(array, 3, int64), size(array, 4, int64),&
        & size(array, 5, int64)))
    if (.not. read_array(self%id, [name], .true., locate(bytes, TW_BOOL), chosen, select, cast, attributes, &
      wait, newer_than, version, stat, errmsg)) return
    array = bytes /= 0
  end subroutine take_tensor_l_5
  subroutine take_tensor_l_6(self, name, array, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    logical, intent(inout), target :: array(:,:,:,:,:,:)
    integer :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int8), allocatable, target :: bytes(:,:,:,:,:,:)
    allocate (bytes(size(array, 1, int64), size(array, 2, int64), size(array, 3, int64), size(array, 4, int64),&
        & size(array, 5, int64), size(array, 6, int64)))
    if (.not. read_array(self%id, [name], .true., locate(bytes, TW_BOOL), chosen, select, cast, attributes, &
      wait, newer_than, version, stat, errmsg)) return
    array = bytes /= 0
  end subroutine take_tensor_l_6
  subroutine take_tensor_l_7(self, name, array, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    logical, intent(inout), target :: array(:,:,:,:,:,:,:)
    integer :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int8), allocatable, target :: bytes(:,:,:,:,:,:,:)
    allocate (bytes(size(array, 1, int64), size(array, 2, int64), size(array, 3, int64), size(array, 4, int64),&
        & size(array, 5, int64), size(array, 6, int64), size(array, 7, int64)))
    if (.not. read_array(self%id, [name], .true., locate(bytes, TW_BOOL), chosen, select, cast, attributes, &
      wait, newer_than, version, stat, errmsg)) return
    array = bytes /= 0
  end subroutine take_tensor_l_7
  subroutine take_tensor_lc_0(self, name, array, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    logical(c_bool), intent(inout), target :: array
    integer :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int8), allocatable, target :: bytes
    allocate (bytes)
    if (.not. read_array(self%id, [name], .true., locate(bytes, TW_BOOL), chosen, select, cast, attributes, &
      wait, newer_than, version, stat, errmsg)) return
    array = bytes /= 0
  end subroutine take_tensor_lc_0
  subroutine take_tensor_lc_1(self, name, array, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    logical(c_bool), intent(inout), target :: array(:)
    integer :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int8), allocatable, target :: bytes(:)
    allocate (bytes(size(array, 1, int64)))
    if (.not. read_array(self%id, [name], .true., locate(bytes, TW_BOOL), chosen, select, cast, attributes, &
      wait, newer_than, version, stat, errmsg)) return
    array = bytes /= 0
  end subroutine take_tensor_lc_1
  subroutine take_tensor_lc_2(self, name, array, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    logical(c_bool), intent(inout), target :: array(:,:)
    integer :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int8), allocatable, target :: bytes(:,:)
    allocate (bytes(size(array, 1, int64), size(array, 2, int64)))
    if (.not. read_array(self%id, [name], .true., locate(bytes, TW_BOOL), chosen, select, cast, attributes, &
      wait, newer_than, version, stat, errmsg)) return
    array = bytes /= 0
  end subroutine take_tensor_lc_2
  subroutine take_tensor_lc_3(self, name, array, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    logical(c_bool), intent(inout), target :: array(:,:,:)
    integer :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int8), allocatable, target :: bytes(:,:,:)
    allocate (bytes(size(array, 1, int64), size(array, 2, int64), size(array, 3, int64)))
    if (.not. read_array(self%id, [name], .true., locate(bytes, TW_BOOL), chosen, select, cast, attributes, &
      wait, newer_than, version, stat, errmsg)) return
    array = bytes /= 0
  end subroutine take_tensor_lc_3
  subroutine take_tensor_lc_4(self, name, array, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    logical(c_bool), intent(inout), target :: array(:,:,:,:)
    integer :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int8), allocatable, target :: bytes(:,:,:,:)
    allocate (bytes(size(array, 1, int64), size(array, 2, int64), size(array, 3, int64), size(array, 4, int64)))
    if (.not. read_array(self%id, [name], .true., locate(bytes, TW_BOOL), chosen, select, cast, attributes, &
      wait, newer_than, version, stat, errmsg)) return
    array = bytes /= 0
  end subroutine take_tensor_lc_4
  subroutine take_tensor_lc_5(self, name, array, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    logical(c_bool), intent(inout), target :: array(:,:,:,:,:)
    integer :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int8), allocatable, target :: bytes(:,:,:,:,:)
    allocate (bytes(size(array, 1, int64), size(array, 2, int64), size(array, 3, int64), size(array, 4, int64),&
        & size(array, 5, int64)))
    if (.not. read_array(self%id, [name], .true., locate(bytes, TW_BOOL), chosen, select, cast, attributes, &
      wait, newer_than, version, stat, errmsg)) return
    array = bytes /= 0
  end subroutine take_tensor_lc_5
  subroutine take_tensor_lc_6(self, name, array, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    logical(c_bool), intent(inout), target :: array(:,:,:,:,:,:)
    integer :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int8), allocatable, target :: bytes(:,:,:,:,:,:)
    allocate (bytes(size(array, 1, int64), size(array, 2, int64), size(array, 3, int64), size(array, 4, int64),&
        & size(array, 5, int64), size(array, 6, int64)))
    if (.not. read_array(self%id, [name], .true., locate(bytes, TW_BOOL), chosen, select, cast, attributes, &
      wait, newer_than, version, stat, errmsg)) return
    array = bytes /= 0
  end subroutine take_tensor_lc_6
  subroutine take_tensor_lc_7(self, name, array, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    logical(c_bool), intent(inout), target :: array(:,:,:,:,:,:,:)
    integer :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int8), allocatable, target :: bytes(:,:,:,:,:,:,:)
    allocate (bytes(size(array, 1, int64), size(array, 2, int64), size(array, 3, int64), size(array, 4, int64),&
        & size(array, 5, int64), size(array, 6, int64), size(array, 7, int64)))
    if (.not. read_array(self%id, [name], .true., locate(bytes, TW_BOOL), chosen, select, cast, attributes, &
      wait, newer_than, version, stat, errmsg)) return
    array = bytes /= 0
  end subroutine take_tensor_lc_7
  subroutine take_tensor_alloc_i8_0(self, name, array, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    integer(int8), allocatable, intent(inout), target :: array
    integer :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(0), incoming
    if (.not. fetch(self%id, [name], .true., TW_INT8, extents, incoming, chosen, select, cast, wait, &
      newer_than, stat, errmsg)) return
    if (.not. allocated(array)) allocate (array)
    if (.not. read_fetched(incoming, locate(array, TW_INT8), attributes, version, stat, errmsg)) return
  end subroutine take_tensor_alloc_i8_0
  subroutine take_tensor_alloc_i8_1(self, name, array, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    integer(int8), allocatable, intent(inout), target :: array(:)
    integer :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(1), incoming
    if (.not. fetch(self%id, [name], .true., TW_INT8, extents, incoming, chosen, select, cast, wait, &
      newer_than, stat, errmsg)) return
    if (allocated(array)) then
      if (any(shape(array, int64) /= extents)) deallocate (array)
    end if
    if (.not. allocated(array)) allocate (array(extents(1)))
    if (.not. read_fetched(incoming, locate(array, TW_INT8), attributes, version, stat, errmsg)) return
  end subroutine take_tensor_alloc_i8_1
  subroutine take_tensor_alloc_i8_2(self, name, array, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    integer(int8), allocatable, intent(inout), target :: array(:,:)
    integer :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(2), incoming
    if (.not. fetch(self%id, [name], .true., TW_INT8, extents, incoming, chosen, select, cast, wait, &
      newer_than, stat, errmsg)) return
    if (allocated(array)) then
      if (any(shape(array, int64) /= extents)) deallocate (array)
    end if
    if (.not. allocated(array)) allocate (array(extents(1), extents(2)))
    if (.not. read_fetched(incoming, locate(array, TW_INT8), attributes, version, stat, errmsg)) return
  end subroutine take_tensor_alloc_i8_2
  subroutine take_tensor_alloc_i8_3(self, name, array, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    integer(int8), allocatable, intent(inout), target :: array(:,:,:)
    integer :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(3), incoming
    if (.not. fetch(self%id, [name], .true., TW_INT8, extents, incoming, chosen, select, cast, wait, &
      newer_than, stat, errmsg)) return
    if (allocated(array)) then
      if (any(shape(array, int64) /= extents)) deallocate (array)
    end if
    if (.not. allocated(array)) allocate (array(extents(1), extents(2), extents(3)))
    if (.not. read_fetched(incoming, locate(array, TW_INT8), attributes, version, stat, errmsg)) return
  end subroutine take_tensor_alloc_i8_3
  subroutine take_tensor_alloc_i8_4(self, name, array, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    integer(int8), allocatable, intent(inout), target :: array(:,:,:,:)
    integer :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(4), incoming
    if (.not. fetch(self%id, [name], .true., TW_INT8, extents, incoming, chosen, select, cast, wait, &
      newer_than, stat, errmsg)) return
    if (allocated(array)) then
      if (any(shape(array, int64) /= extents)) deallocate (array)
    end if
    if (.not. allocated(array)) allocate (array(extents(1), extents(2), extents(3), extents(4)))
    if (.not. read_fetched(incoming, locate(array, TW_INT8), attributes, version, stat, errmsg)) return
  end subroutine take_tensor_alloc_i8_4
  subroutine take_tensor_alloc_i8_5(self, name, array, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    integer(int8), allocatable, intent(inout), target :: array(:,:,:,:,:)
    integer :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(5), incoming
    if (.not. fetch(self%id, [name], .true., TW_INT8, extents, incoming, chosen, select, cast, wait, &
      newer_than, stat, errmsg)) return
    if (allocated(array)) then
      if (any(shape(array, int64) /= extents)) deallocate (array)
    end if
    if (.not. allocated(array)) allocate (array(extents(1), extents(2), extents(3), extents(4), extents(5)))
    if (.not. read_fetched(incoming, locate(array, TW_INT8), attributes, version, stat, errmsg)) return
  end subroutine take_tensor_alloc_i8_5
  subroutine take_tensor_alloc_i8_6(self, name, array, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    integer(int8), allocatable, intent(inout), target :: array(:,:,:,:,:,:)
    integer :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(6), incoming
    if (.not. fetch(self%id, [name], .true., TW_INT8, extents, incoming, chosen, select, cast, wait, &
      newer_than, stat, errmsg)) return
    if (allocated(array)) then
      if (any(shape(array, int64) /= extents)) deallocate (array)
    end if
    if (.not. allocated(array)) allocate (array(extents(1), extents(2), extents(3), extents(4), extents(5), extents(6)))
    if (.not. read_fetched(incoming, locate(array, TW_INT8), attributes, version, stat, errmsg)) return
  end subroutine take_tensor_alloc_i8_6
  subroutine take_tensor_alloc_i8_7(self, name, array, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    integer(int8), allocatable, intent(inout), target :: array(:,:,:,:,:,:,:)
    integer :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(7), incoming
    if (.not. fetch(self%id, [name], .true., TW_INT8, extents, incoming, chosen, select, cast, wait, &
      newer_than, stat, errmsg)) return
    if (allocated(array)) then
      if (any(shape(array, int64) /= extents)) deallocate (array)
    end if
    if (.not. allocated(array)) allocate (array(extents(1), extents(2), extents(3), extents(4), extents(5),&
        & extents(6), extents(7)))
    if (.not. read_fetched(incoming, locate(array, TW_INT8), attributes, version, stat, errmsg)) return
  end subroutine take_tensor_alloc_i8_7
  subroutine take_tensor_alloc_i16_0(self, name, array, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    integer(int16), allocatable, intent(inout), target :: array
    integer :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(0), incoming
    if (.not. fetch(self%id, [name], .true., TW_INT16, extents, incoming, chosen, select, cast, wait, &
      newer_than, stat, errmsg)) return
    if (.not. allocated(array)) allocate (array)
    if (.not. read_fetched(incoming, locate(array, TW_INT16), attributes, version, stat, errmsg)) return
  end subroutine take_tensor_alloc_i16_0
  subroutine take_tensor_alloc_i16_1(self, name, array, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    integer(int16), allocatable, intent(inout), target :: array(:)
    integer :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(1), incoming
    if (.not. fetch(self%id, [name], .true., TW_INT16, extents, incoming, chosen, select, cast, wait, &
      newer_than, stat, errmsg)) return
    if (allocated(array)) then
      if (any(shape(array, int64) /= extents)) deallocate (array)
    end if
    if (.not. allocated(array)) allocate (array(extents(1)))
    if (.not. read_fetched(incoming, locate(array, TW_INT16), attributes, version, stat, errmsg)) return
  end subroutine take_tensor_alloc_i16_1
  subroutine take_tensor_alloc_i16_2(self, name, array, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    integer(int16), allocatable, intent(inout), target :: array(:,:)
    integer :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(2), incoming
    if (.not. fetch(self%id, [name], .true., TW_INT16, extents, incoming, chosen, select, cast, wait, &
      newer_than, stat, errmsg)) return
    if (allocated(array)) then
      if (any(shape(array, int64) /= extents)) deallocate (array)
    end if
    if (.not. allocated(array)) allocate (array(extents(1), extents(2)))
    if (.not. read_fetched(incoming, locate(array, TW_INT16), attributes, version, stat, errmsg)) return
  end subroutine take_tensor_alloc_i16_2
  subroutine take_tensor_alloc_i16_3(self, name, array, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    integer(int16), allocatable, intent(inout), target :: array(:,:,:)
    integer :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(3), incoming
    if (.not. fetch(self%id, [name], .true., TW_INT16, extents, incoming, chosen, select, cast, wait, &
      newer_than, stat, errmsg)) return
    if (allocated(array)) then
      if (any(shape(array, int64) /= extents)) deallocate (array)
    end if
    if (.not. allocated(array)) allocate (array(extents(1), extents(2), extents(3)))
    if (.not. read_fetched(incoming, locate(array, TW_INT16), attributes, version, stat, errmsg)) return
  end subroutine take_tensor_alloc_i16_3
  subroutine take_tensor_alloc_i16_4(self, name, array, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    integer(int16), allocatable, intent(inout), target :: array(:,:,:,:)
    integer :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(4), incoming
    if (.not. fetch(self%id, [name], .true., TW_INT16, extents, incoming, chosen, select, cast, wait, &
      newer_than, stat, errmsg)) return
    if (allocated(array)) then
      if (any(shape(array, int64) /= extents)) deallocate (array)
    end if
    if (.not. allocated(array)) allocate (array(extents(1), extents(2), extents(3), extents(4)))
    if (.not. read_fetched(incoming, locate(array, TW_INT16), attributes, version, stat, errmsg)) return
  end subroutine take_tensor_alloc_i16_4
  subroutine take_tensor_alloc_i16_5(self, name, array, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    integer(int16), allocatable, intent(inout), target :: array(:,:,:,:,:)
    integer :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(5), incoming
    if (.not. fetch(self%id, [name], .true., TW_INT16, extents, incoming, chosen, select, cast, wait, &
      newer_than, stat, errmsg)) return
    if (allocated(array)) then
      if (any(shape(array, int64) /= extents)) deallocate (array)
    end if
    if (.not. allocated(array)) allocate (array(extents(1), extents(2), extents(3), extents(4), extents(5)))
    if (.not. read_fetched(incoming, locate(array, TW_INT16), attributes, version, stat, errmsg)) return
  end subroutine take_tensor_alloc_i16_5
  subroutine take_tensor_alloc_i16_6(self, name, array, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    integer(int16), allocatable, intent(inout), target :: array(:,:,:,:,:,:)
    integer :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(6), incoming
    if (.not. fetch(self%id, [name], .true., TW_INT16, extents, incoming, chosen, select, cast, wait, &
      newer_than, stat, errmsg)) return
    if (allocated(array)) then
      if (any(shape(array, int64) /= extents)) deallocate (array)
    end if
    if (.not. allocated(array)) allocate (array(extents(1), extents(2), extents(3), extents(4), extents(5), extents(6)))
    if (.not. read_fetched(incoming, locate(array, TW_INT16), attributes, version, stat, errmsg)) return
  end subroutine take_tensor_alloc_i16_6
  subroutine take_tensor_alloc_i16_7(self, name, array, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    integer(int16), allocatable, intent(inout), target :: array(:,:,:,:,:,:,:)
    integer :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(7), incoming
    if (.not. fetch(self%id, [name], .true., TW_INT16, extents, incoming, chosen, select, cast, wait, &
      newer_than, stat, errmsg)) return
    if (allocated(array)) then
      if (any(shape(array, int64) /= extents)) deallocate (array)
    end if
    if (.not. allocated(array)) allocate (array(extents(1), extents(2), extents(3), extents(4), extents(5),&
        & extents(6), extents(7)))
    if (.not. read_fetched(incoming, locate(array, TW_INT16), attributes, version, stat, errmsg)) return
  end subroutine take_tensor_alloc_i16_7
  subroutine take_tensor_alloc_i32_0(self, name, array, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    integer(int32), allocatable, intent(inout), target :: array
    integer :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(0), incoming
    if (.not. fetch(self%id, [name], .true., TW_INT32, extents, incoming, chosen, select, cast, wait, &
      newer_than, stat, errmsg)) return
    if (.not. allocated(array)) allocate (array)
    if (.not. read_fetched(incoming, locate(array, TW_INT32), attributes, version, stat, errmsg)) return
  end subroutine take_tensor_alloc_i32_0
  subroutine take_tensor_alloc_i32_1(self, name, array, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    integer(int32), allocatable, intent(inout), target :: array(:)
    integer :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(1), incoming
    if (.not. fetch(self%id, [name], .true., TW_INT32, extents, incoming, chosen, select, cast, wait, &
      newer_than, stat, errmsg)) return
    if (allocated(array)) then
      if (any(shape(array, int64) /= extents)) deallocate (array)
    end if
    if (.not. allocated(array)) allocate (array(extents(1)))
    if (.not. read_fetched(incoming, locate(array, TW_INT32), attributes, version, stat, errmsg)) return
  end subroutine take_tensor_alloc_i32_1
  subroutine take_tensor_alloc_i32_2(self, name, array, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    integer(int32), allocatable, intent(inout), target :: array(:,:)
    integer :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(2), incoming
    if (.not. fetch(self%id, [name], .true., TW_INT32, extents, incoming, chosen, select, cast, wait, &
      newer_than, stat, errmsg)) return
    if (allocated(array)) then
      if (any(shape(array, int64) /= extents)) deallocate (array)
    end if
    if (.not. allocated(array)) allocate (array(extents(1), extents(2)))
    if (.not. read_fetched(incoming, locate(array, TW_INT32), attributes, version, stat, errmsg)) return
  end subroutine take_tensor_alloc_i32_2
  subroutine take_tensor_alloc_i32_3(self, name, array, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    integer(int32), allocatable, intent(inout), target :: array(:,:,:)
    integer :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(3), incoming
    if (.not. fetch(self%id, [name], .true., TW_INT32, extents, incoming, chosen, select, cast, wait, &
      newer_than, stat, errmsg)) return
    if (allocated(array)) then
      if (any(shape(array, int64) /= extents)) deallocate (array)
    end if
    if (.not. allocated(array)) allocate (array(extents(1), extents(2), extents(3)))
    if (.not. read_fetched(incoming, locate(array, TW_INT32), attributes, version, stat, errmsg)) return
  end subroutine take_tensor_alloc_i32_3
  subroutine take_tensor_alloc_i32_4(self, name, array, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    integer(int32), allocatable, intent(inout), target :: array(:,:,:,:)
    integer :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(4), incoming
    if (.not. fetch(self%id, [name], .true., TW_INT32, extents, incoming, chosen, select, cast, wait, &
      newer_than, stat, errmsg)) return
    if (allocated(array)) then
      if (any(shape(array, int64) /= extents)) deallocate (array)
    end if
    if (.not. allocated(array)) allocate (array(extents(1), extents(2), extents(3), extents(4)))
    if (.not. read_fetched(incoming, locate(array, TW_INT32), attributes, version, stat, errmsg)) return
  end subroutine take_tensor_alloc_i32_4
  subroutine take_tensor_alloc_i32_5(self, name, array, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    integer(int32), allocatable, intent(inout), target :: array(:,:,:,:,:)
    integer :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(5), incoming
    if (.not. fetch(self%id, [name], .true., TW_INT32, extents, incoming, chosen, select, cast, wait, &
      newer_than, stat, errmsg)) return
    if (allocated(array)) then
      if (any(shape(array, int64) /= extents)) deallocate (array)
    end if
    if (.not. allocated(array)) allocate (array(extents(1), extents(2), extents(3), extents(4), extents(5)))
    if (.not. read_fetched(incoming, locate(array, TW_INT32), attributes, version, stat, errmsg)) return
  end subroutine take_tensor_alloc_i32_5
  subroutine take_tensor_alloc_i32_6(self, name, array, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    integer(int32), allocatable, intent(inout), target :: array(:,:,:,:,:,:)
    integer :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(6), incoming
    if (.not. fetch(self%id, [name], .true., TW_INT32, extents, incoming, chosen, select, cast, wait, &
      newer_than, stat, errmsg)) return
    if (allocated(array)) then
      if (any(shape(array, int64) /= extents)) deallocate (array)
    end if
    if (.not. allocated(array)) allocate (array(extents(1), extents(2), extents(3), extents(4), extents(5), extents(6)))
    if (.not. read_fetched(incoming, locate(array, TW_INT32), attributes, version, stat, errmsg)) return
  end subroutine take_tensor_alloc_i32_6
  subroutine take_tensor_alloc_i32_7(self, name, array, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    integer(int32), allocatable, intent(inout), target :: array(:,:,:,:,:,:,:)
    integer :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(7), incoming
    if (.not. fetch(self%id, [name], .true., TW_INT32, extents, incoming, chosen, select, cast, wait, &
      newer_than, stat, errmsg)) return
    if (allocated(array)) then
      if (any(shape(array, int64) /= extents)) deallocate (array)
    end if
    if (.not. allocated(array)) allocate (array(extents(1), extents(2), extents(3), extents(4), extents(5),&
        & extents(6), extents(7)))
    if (.not. read_fetched(incoming, locate(array, TW_INT32), attributes, version, stat, errmsg)) return
  end subroutine take_tensor_alloc_i32_7
  subroutine take_tensor_alloc_i64_0(self, name, array, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    integer(int64), allocatable, intent(inout), target :: array
    integer :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(0), incoming
    if (.not. fetch(self%id, [name], .true., TW_INT64, extents, incoming, chosen, select, cast, wait, &
      newer_than, stat, errmsg)) return
    if (.not. allocated(array)) allocate (array)
    if (.not. read_fetched(incoming, locate(array, TW_INT64), attributes, version, stat, errmsg)) return
  end subroutine take_tensor_alloc_i64_0
  subroutine take_tensor_alloc_i64_1(self, name, array, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    integer(int64), allocatable, intent(inout), target :: array(:)
    integer :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(1), incoming
    if (.not. fetch(self%id, [name], .true., TW_INT64, extents, incoming, chosen, select, cast, wait, &
      newer_than, stat, errmsg)) return
    if (allocated(array)) then
      if (any(shape(array, int64) /= extents)) deallocate (array)
    end if
    if (.not. allocated(array)) allocate (array(extents(1)))
    if (.not. read_fetched(incoming, locate(array, TW_INT64), attributes, version, stat, errmsg)) return
  end subroutine take_tensor_alloc_i64_1
  subroutine take_tensor_alloc_i64_2(self, name, array, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    integer(int64), allocatable, intent(inout), target :: array(:,:)
    integer :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(2), incoming
    if (.not. fetch(self%id, [name], .true., TW_INT64, extents, incoming, chosen, select, cast, wait, &
      newer_than, stat, errmsg)) return
    if (allocated(array)) then
      if (any(shape(array, int64) /= extents)) deallocate (array)
    end if
    if (.not. allocated(array)) allocate (array(extents(1), extents(2)))
    if (.not. read_fetched(incoming, locate(array, TW_INT64), attributes, version, stat, errmsg)) return
  end subroutine take_tensor_alloc_i64_2
  subroutine take_tensor_alloc_i64_3(self, name, array, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    integer(int64), allocatable, intent(inout), target :: array(:,:,:)
    integer :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(3), incoming
    if (.not. fetch(self%id, [name], .true., TW_INT64, extents, incoming, chosen, select, cast, wait, &
      newer_than, stat, errmsg)) return
    if (allocated(array)) then
      if (any(shape(array, int64) /= extents)) deallocate (array)
    end if
    if (.not. allocated(array)) allocate (array(extents(1), extents(2), extents(3)))
    if (.not. read_fetched(incoming, locate(array, TW_INT64), attributes, version, stat, errmsg)) return
  end subroutine take_tensor_alloc_i64_3
  subroutine take_tensor_alloc_i64_4(self, name, array, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    integer(int64), allocatable, intent(inout), target :: array(:,:,:,:)
    integer :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(4), incoming
    if (.not. fetch(self%id, [name], .true., TW_INT64, extents, incoming, chosen, select, cast, wait, &
      newer_than, stat, errmsg)) return
    if (allocated(array)) then
      if (any(shape(array, int64) /= extents)) deallocate (array)
    end if
    if (.not. allocated(array)) allocate (array(extents(1), extents(2), extents(3), extents(4)))
    if (.not. read_fetched(incoming, locate(array, TW_INT64), attributes, version, stat, errmsg)) return
  end subroutine take_tensor_alloc_i64_4
  subroutine take_tensor_alloc_i64_5(self, name, array, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    integer(int64), allocatable, intent(inout), target :: array(:,:,:,:,:)
    integer :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(5), incoming
    if (.not. fetch(self%id, [name], .true., TW_INT64, extents, incoming, chosen, select, cast, wait, &
      newer_than, stat, errmsg)) return
    if (allocated(array)) then
      if (any(shape(array, int64) /= extents)) deallocate (array)
    end if
    if (.not. allocated(array)) allocate (array(extents(1), extents(2), extents(3), extents(4), extents(5)))
    if (.not. read_fetched(incoming, locate(array, TW_INT64), attributes, version, stat, errmsg)) return
  end subroutine take_tensor_alloc_i64_5
  subroutine take_tensor_alloc_i64_6(self, name, array, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    integer(int64), allocatable, intent(inout), target :: array(:,:,:,:,:,:)
    integer :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(6), incoming
    if (.not. fetch(self%id, [name], .true., TW_INT64, extents, incoming, chosen, select, cast, wait, &
      newer_than, stat, errmsg)) return
    if (allocated(array)) then
      if (any(shape(array, int64) /= extents)) deallocate (array)
    end if
    if (.not. allocated(array)) allocate (array(extents(1), extents(2), extents(3), extents(4), extents(5), extents(6)))
    if (.not. read_fetched(incoming, locate(array, TW_INT64), attributes, version, stat, errmsg)) return
  end subroutine take_tensor_alloc_i64_6
  subroutine take_tensor_alloc_i64_7(self, name, array, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    integer(int64), allocatable, intent(inout), target :: array(:,:,:,:,:,:,:)
    integer :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(7), incoming
    if (.not. fetch(self%id, [name], .true., TW_INT64, extents, incoming, chosen, select, cast, wait, &
      newer_than, stat, errmsg)) return
    if (allocated(array)) then
      if (any(shape(array, int64) /= extents)) deallocate (array)
    end if
    if (.not. allocated(array)) allocate (array(extents(1), extents(2), extents(3), extents(4), extents(5),&
        & extents(6), extents(7)))
    if (.not. read_fetched(incoming, locate(array, TW_INT64), attributes, version, stat, errmsg)) return
  end subroutine take_tensor_alloc_i64_7
  subroutine take_tensor_alloc_r32_0(self, name, array, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    real(real32), allocatable, intent(inout), target :: array
    integer :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(0), incoming
    if (.not. fetch(self%id, [name], .true., TW_FLOAT32, extents, incoming, chosen, select, cast, wait, &
      newer_than, stat, errmsg)) return
    if (.not. allocated(array)) allocate (array)
    if (.not. read_fetched(incoming, locate(array, TW_FLOAT32), attributes, version, stat, errmsg)) return
  end subroutine take_tensor_alloc_r32_0
  subroutine take_tensor_alloc_r32_1(self, name, array, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    real(real32), allocatable, intent(inout), target :: array(:)
    integer :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(1), incoming
    if (.not. fetch(self%id, [name], .true., TW_FLOAT32, extents, incoming, chosen, select, cast, wait, &
      newer_than, stat, errmsg)) return
    if (allocated(array)) then
      if (any(shape(array, int64) /= extents)) deallocate (array)
    end if
    if (.not. allocated(array)) allocate (array(extents(1)))
    if (.not. read_fetched(incoming, locate(array, TW_FLOAT32), attributes, version, stat, errmsg)) return
  end subroutine take_tensor_alloc_r32_1
  subroutine take_tensor_alloc_r32_2(self, name, array, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    real(real32), allocatable, intent(inout), target :: array(:,:)
    integer :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(2), incoming
    if (.not. fetch(self%id, [name], .true., TW_FLOAT32, extents, incoming, chosen, select, cast, wait, &
      newer_than, stat, errmsg)) return
    if (allocated(array)) then
      if (any(shape(array, int64) /= extents)) deallocate (array)
    end if
    if (.not. allocated(array)) allocate (array(extents(1), extents(2)))
    if (.not. read_fetched(incoming, locate(array, TW_FLOAT32), attributes, version, stat, errmsg)) return
  end subroutine take_tensor_alloc_r32_2
  subroutine take_tensor_alloc_r32_3(self, name, array, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    real(real32), allocatable, intent(inout), target :: array(:,:,:)
    integer :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(3), incoming
    if (.not. fetch(self%id, [name], .true., TW_FLOAT32, extents, incoming, chosen, select, cast, wait, &
      newer_than, stat, errmsg)) return
    if (allocated(array)) then
      if (any(shape(array, int64) /= extents)) deallocate (array)
    end if
    if (.not. allocated(array)) allocate (array(extents(1), extents(2), extents(3)))
    if (.not. read_fetched(incoming, locate(array, TW_FLOAT32), attributes, version, stat, errmsg)) return
  end subroutine take_tensor_alloc_r32_3
  subroutine take_tensor_alloc_r32_4(self, name, array, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    real(real32), allocatable, intent(inout), target :: array(:,:,:,:)
    integer :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(4), incoming
    if (.not. fetch(self%id, [name], .true., TW_FLOAT32, extents, incoming, chosen, select, cast, wait, &
      newer_than, stat, errmsg)) return
    if (allocated(array)) then
      if (any(shape(array, int64) /= extents)) deallocate (array)
    end if
    if (.not. allocated(array)) allocate (array(extents(1), extents(2), extents(3), extents(4)))
    if (.not. read_fetched(incoming, locate(array, TW_FLOAT32), attributes, version, stat, errmsg)) return
  end subroutine take_tensor_alloc_r32_4
  subroutine take_tensor_alloc_r32_5(self, name, array, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    real(real32), allocatable, intent(inout), target :: array(:,:,:,:,:)
    integer :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(5), incoming
    if (.not. fetch(self%id, [name], .true., TW_FLOAT32, extents, incoming, chosen, select, cast, wait, &
      newer_than, stat, errmsg)) return
    if (allocated(array)) then
      if (any(shape(array, int64) /= extents)) deallocate (array)
    end if
    if (.not. allocated(array)) allocate (array(extents(1), extents(2), extents(3), extents(4), extents(5)))
    if (.not. read_fetched(incoming, locate(array, TW_FLOAT32), attributes, version, stat, errmsg)) return
  end subroutine take_tensor_alloc_r32_5
  subroutine take_tensor_alloc_r32_6(self, name, array, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    real(real32), allocatable, intent(inout), target :: array(:,:,:,:,:,:)
    integer :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(6), incoming
    if (.not. fetch(self%id, [name], .true., TW_FLOAT32, extents, incoming, chosen, select, cast, wait, &
      newer_than, stat, errmsg)) return
    if (allocated(array)) then
      if (any(shape(array, int64) /= extents)) deallocate (array)
    end if
    if (.not. allocated(array)) allocate (array(extents(1), extents(2), extents(3), extents(4), extents(5), extents(6)))
    if (.not. read_fetched(incoming, locate(array, TW_FLOAT32), attributes, version, stat, errmsg)) return
  end subroutine take_tensor_alloc_r32_6
  subroutine take_tensor_alloc_r32_7(self, name, array, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    real(real32), allocatable, intent(inout), target :: array(:,:,:,:,:,:,:)
    integer :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(7), incoming
    if (.not. fetch(self%id, [name], .true., TW_FLOAT32, extents, incoming, chosen, select, cast, wait, &
      newer_than, stat, errmsg)) return
    if (allocated(array)) then
      if (any(shape(array, int64) /= extents)) deallocate (array)
    end if
    if (.not. allocated(array)) allocate (array(extents(1), extents(2), extents(3), extents(4), extents(5),&
        & extents(6), extents(7)))
    if (.not. read_fetched(incoming, locate(array, TW_FLOAT32), attributes, version, stat, errmsg)) return
  end subroutine take_tensor_alloc_r32_7
  subroutine take_tensor_alloc_r64_0(self, name, array, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    real(real64), allocatable, intent(inout), target :: array
    integer :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(0), incoming
    if (.not. fetch(self%id, [name], .true., TW_FLOAT64, extents, incoming, chosen, select, cast, wait, &
      newer_than, stat, errmsg)) return
    if (.not. allocated(array)) allocate (array)
    if (.not. read_fetched(incoming, locate(array, TW_FLOAT64), attributes, version, stat, errmsg)) return
  end subroutine take_tensor_alloc_r64_0
  subroutine take_tensor_alloc_r64_1(self, name, array, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    real(real64), allocatable, intent(inout), target :: array(:)
    integer :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(1), incoming
    if (.not. fetch(self%id, [name], .true., TW_FLOAT64, extents, incoming, chosen, select, cast, wait, &
      newer_than, stat, errmsg)) return
    if (allocated(array)) then
      if (any(shape(array, int64) /= extents)) deallocate (array)
    end if
    if (.not. allocated(array)) allocate (array(extents(1)))
    if (.not. read_fetched(incoming, locate(array, TW_FLOAT64), attributes, version, stat, errmsg)) return
  end subroutine take_tensor_alloc_r64_1
  subroutine take_tensor_alloc_r64_2(self, name, array, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    real(real64), allocatable, intent(inout), target :: array(:,:)
    integer :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(2), incoming
    if (.not. fetch(self%id, [name], .true., TW_FLOAT64, extents, incoming, chosen, select, cast, wait, &
      newer_than, stat, errmsg)) return
    if (allocated(array)) then
      if (any(shape(array, int64) /= extents)) deallocate (array)
    end if
    if (.not. allocated(array)) allocate (array(extents(1), extents(2)))
    if (.not. read_fetched(incoming, locate(array, TW_FLOAT64), attributes, version, stat, errmsg)) return
  end subroutine take_tensor_alloc_r64_2
  subroutine take_tensor_alloc_r64_3(self, name, array, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    real(real64), allocatable, intent(inout), target :: array(:,:,:)
    integer :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(3), incoming
    if (.not. fetch(self%id, [name], .true., TW_FLOAT64, extents, incoming, chosen, select, cast, wait, &
      newer_than, stat, errmsg)) return
    if (allocated(array)) then
      if (any(shape(array, int64) /= extents)) deallocate (array)
    end if
    if (.not. allocated(array)) allocate (array(extents(1), extents(2), extents(3)))
    if (.not. read_fetched(incoming, locate(array, TW_FLOAT64), attributes, version, stat, errmsg)) return
  end subroutine take_tensor_alloc_r64_3
  subroutine take_tensor_alloc_r64_4(self, name, array, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    real(real64), allocatable, intent(inout), target :: array(:,:,:,:)
    integer :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(4), incoming
    if (.not. fetch(self%id, [name], .true., TW_FLOAT64, extents, incoming, chosen, select, cast, wait, &
      newer_than, stat, errmsg)) return
    if (allocated(array)) then
      if (any(shape(array, int64) /= extents)) deallocate (array)
    end if
    if (.not. allocated(array)) allocate (array(extents(1), extents(2), extents(3), extents(4)))
    if (.not. read_fetched(incoming, locate(array, TW_FLOAT64), attributes, version, stat, errmsg)) return
  end subroutine take_tensor_alloc_r64_4
  subroutine take_tensor_alloc_r64_5(self, name, array, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    real(real64), allocatable, intent(inout), target :: array(:,:,:,:,:)
    integer :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(5), incoming
    if (.not. fetch(self%id, [name], .true., TW_FLOAT64, extents, incoming, chosen, select, cast, wait, &
      newer_than, stat, errmsg)) return
    if (allocated(array)) then
      if (any(shape(array, int64) /= extents)) deallocate (array)
    end if
    if (.not. allocated(array)) allocate (array(extents(1), extents(2), extents(3), extents(4), extents(5)))
    if (.not. read_fetched(incoming, locate(array, TW_FLOAT64), attributes, version, stat, errmsg)) return
  end subroutine take_tensor_alloc_r64_5
  subroutine take_tensor_alloc_r64_6(self, name, array, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    real(real64), allocatable, intent(inout), target :: array(:,:,:,:,:,:)
    integer :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(6), incoming
    if (.not. fetch(self%id, [name], .true., TW_FLOAT64, extents, incoming, chosen, select, cast, wait, &
      newer_than, stat, errmsg)) return
    if (allocated(array)) then
      if (any(shape(array, int64) /= extents)) deallocate (array)
    end if
    if (.not. allocated(array)) allocate (array(extents(1), extents(2), extents(3), extents(4), extents(5), extents(6)))
    if (.not. read_fetched(incoming, locate(array, TW_FLOAT64), attributes, version, stat, errmsg)) return
  end subroutine take_tensor_alloc_r64_6
  subroutine take_tensor_alloc_r64_7(self, name, array, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    real(real64), allocatable, intent(inout), target :: array(:,:,:,:,:,:,:)
    integer :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(7), incoming
    if (.not. fetch(self%id, [name], .true., TW_FLOAT64, extents, incoming, chosen, select, cast, wait, &
      newer_than, stat, errmsg)) return
    if (allocated(array)) then
      if (any(shape(array, int64) /= extents)) deallocate (array)
    end if
    if (.not. allocated(array)) allocate (array(extents(1), extents(2), extents(3), extents(4), extents(5),&
        & extents(6), extents(7)))
    if (.not. read_fetched(incoming, locate(array, TW_FLOAT64), attributes, version, stat, errmsg)) return
  end subroutine take_tensor_alloc_r64_7
  subroutine take_tensor_alloc_c32_0(self, name, array, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    complex(real32), allocatable, intent(inout), target :: array
    integer :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(0), incoming
    if (.not. fetch(self%id, [name], .true., TW_COMPLEX64, extents, incoming, chosen, select, cast, wait, &
      newer_than, stat, errmsg)) return
    if (.not. allocated(array)) allocate (array)
    if (.not. read_fetched(incoming, locate(array, TW_COMPLEX64), attributes, version, stat, errmsg)) return
  end subroutine take_tensor_alloc_c32_0
  subroutine take_tensor_alloc_c32_1(self, name, array, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    complex(real32), allocatable, intent(inout), target :: array(:)
    integer :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(1), incoming
    if (.not. fetch(self%id, [name], .true., TW_COMPLEX64, extents, incoming, chosen, select, cast, wait, &
      newer_than, stat, errmsg)) return
    if (allocated(array)) then
      if (any(shape(array, int64) /= extents)) deallocate (array)
    end if
    if (.not. allocated(array)) allocate (array(extents(1)))
    if (.not. read_fetched(incoming, locate(array, TW_COMPLEX64), attributes, version, stat, errmsg)) return
  end subroutine take_tensor_alloc_c32_1
  subroutine take_tensor_alloc_c32_2(self, name, array, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    complex(real32), allocatable, intent(inout), target :: array(:,:)
    integer :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(2), incoming
    if (.not. fetch(self%id, [name], .true., TW_COMPLEX64, extents, incoming, chosen, select, cast, wait, &
      newer_than, stat, errmsg)) return
    if (allocated(array)) then
      if (any(shape(array, int64) /= extents)) deallocate (array)
    end if
    if (.not. allocated(array)) allocate (array(extents(1), extents(2)))
    if (.not. read_fetched(incoming, locate(array, TW_COMPLEX64), attributes, version, stat, errmsg)) return
  end subroutine take_tensor_alloc_c32_2
  subroutine take_tensor_alloc_c32_3(self, name, array, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    complex(real32), allocatable, intent(inout), target :: array(:,:,:)
    integer :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(3), incoming
    if (.not. fetch(self%id, [name], .true., TW_COMPLEX64, extents, incoming, chosen, select, cast, wait, &
      newer_than, stat, errmsg)) return
    if (allocated(array)) then
      if (any(shape(array, int64) /= extents)) deallocate (array)
    end if
    if (.not. allocated(array)) allocate (array(extents(1), extents(2), extents(3)))
    if (.not. read_fetched(incoming, locate(array, TW_COMPLEX64), attributes, version, stat, errmsg)) return
  end subroutine take_tensor_alloc_c32_3
  subroutine take_tensor_alloc_c32_4(self, name, array, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    complex(real32), allocatable, intent(inout), target :: array(:,:,:,:)
    integer :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(4), incoming
    if (.not. fetch(self%id, [name], .true., TW_COMPLEX64, extents, incoming, chosen, select, cast, wait, &
      newer_than, stat, errmsg)) return
    if (allocated(array)) then
      if (any(shape(array, int64) /= extents)) deallocate (array)
    end if
    if (.not. allocated(array)) allocate (array(extents(1), extents(2), extents(3), extents(4)))
    if (.not. read_fetched(incoming, locate(array, TW_COMPLEX64), attributes, version, stat, errmsg)) return
  end subroutine take_tensor_alloc_c32_4
  subroutine take_tensor_alloc_c32_5(self, name, array, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    complex(real32), allocatable, intent(inout), target :: array(:,:,:,:,:)
    integer :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(5), incoming
    if (.not. fetch(self%id, [name], .true., TW_COMPLEX64, extents, incoming, chosen, select, cast, wait, &
      newer_than, stat, errmsg)) return
    if (allocated(array)) then
      if (any(shape(array, int64) /= extents)) deallocate (array)
    end if
    if (.not. allocated(array)) allocate (array(extents(1), extents(2), extents(3), extents(4), extents(5)))
    if (.not. read_fetched(incoming, locate(array, TW_COMPLEX64), attributes, version, stat, errmsg)) return
  end subroutine take_tensor_alloc_c32_5
  subroutine take_tensor_alloc_c32_6(self, name, array, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    complex(real32), allocatable, intent(inout), target :: array(:,:,:,:,:,:)
    integer :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(6), incoming
    if (.not. fetch(self%id, [name], .true., TW_COMPLEX64, extents, incoming, chosen, select, cast, wait, &
      newer_than, stat, errmsg)) return
    if (allocated(array)) then
      if (any(shape(array, int64) /= extents)) deallocate (array)
    end if
    if (.not. allocated(array)) allocate (array(extents(1), extents(2), extents(3), extents(4), extents(5), extents(6)))
    if (.not. read_fetched(incoming, locate(array, TW_COMPLEX64), attributes, version, stat, errmsg)) return
  end subroutine take_tensor_alloc_c32_6
  subroutine take_tensor_alloc_c32_7(self, name, array, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    complex(real32), allocatable, intent(inout), target :: array(:,:,:,:,:,:,:)
    integer :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(7), incoming
    if (.not. fetch(self%id, [name], .true., TW_COMPLEX64, extents, incoming, chosen, select, cast, wait, &
      newer_than, stat, errmsg)) return
    if (allocated(array)) then
      if (any(shape(array, int64) /= extents)) deallocate (array)
    end if
    if (.not. allocated(array)) allocate (array(extents(1), extents(2), extents(3), extents(4), extents(5),&
        & extents(6), extents(7)))
    if (.not. read_fetched(incoming, locate(array, TW_COMPLEX64), attributes, version, stat, errmsg)) return
  end subroutine take_tensor_alloc_c32_7
  subroutine take_tensor_alloc_c64_0(self, name, array, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    complex(real64), allocatable, intent(inout), target :: array
    integer :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(0), incoming
    if (.not. fetch(self%id, [name], .true., TW_COMPLEX128, extents, incoming, chosen, select, cast, wait, &
      newer_than, stat, errmsg)) return
    if (.not. allocated(array)) allocate (array)
    if (.not. read_fetched(incoming, locate(array, TW_COMPLEX128), attributes, version, stat, errmsg)) return
  end subroutine take_tensor_alloc_c64_0
  subroutine take_tensor_alloc_c64_1(self, name, array, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    complex(real64), allocatable, intent(inout), target :: array(:)
    integer :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(1), incoming
    if (.not. fetch(self%id, [name], .true., TW_COMPLEX128, extents, incoming, chosen, select, cast, wait, &
      newer_than, stat, errmsg)) return
    if (allocated(array)) then
      if (any(shape(array, int64) /= extents)) deallocate (array)
    end if
    if (.not. allocated(array)) allocate (array(extents(1)))
    if (.not. read_fetched(incoming, locate(array, TW_COMPLEX128), attributes, version, stat, errmsg)) return
  end subroutine take_tensor_alloc_c64_1
  subroutine take_tensor_alloc_c64_2(self, name, array, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    complex(real64), allocatable, intent(inout), target :: array(:,:)
    integer :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(2), incoming
    if (.not. fetch(self%id, [name], .true., TW_COMPLEX128, extents, incoming, chosen, select, cast, wait, &
      newer_than, stat, errmsg)) return
    if (allocated(array)) then
      if (any(shape(array, int64) /= extents)) deallocate (array)
    end if
    if (.not. allocated(array)) allocate (array(extents(1), extents(2)))
    if (.not. read_fetched(incoming, locate(array, TW_COMPLEX128), attributes, version, stat, errmsg)) return
  end subroutine take_tensor_alloc_c64_2
  subroutine take_tensor_alloc_c64_3(self, name, array, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    complex(real64), allocatable, intent(inout), target :: array(:,:,:)
    integer :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(3), incoming
    if (.not. fetch(self%id, [name], .true., TW_COMPLEX128, extents, incoming, chosen, select, cast, wait, &
      newer_than, stat, errmsg)) return
    if (allocated(array)) then
      if (any(shape(array, int64) /= extents)) deallocate (array)
    end if
    if (.not. allocated(array)) allocate (array(extents(1), extents(2), extents(3)))
    if (.not. read_fetched(incoming, locate(array, TW_COMPLEX128), attributes, version, stat, errmsg)) return
  end subroutine take_tensor_alloc_c64_3
  subroutine take_tensor_alloc_c64_4(self, name, array, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    complex(real64), allocatable, intent(inout), target :: array(:,:,:,:)
    integer :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(4), incoming
    if (.not. fetch(self%id, [name], .true., TW_COMPLEX128, extents, incoming, chosen, select, cast, wait, &
      newer_than, stat, errmsg)) return
    if (allocated(array)) then
      if (any(shape(array, int64) /= extents)) deallocate (array)
    end if
    if (.not. allocated(array)) allocate (array(extents(1), extents(2), extents(3), extents(4)))
    if (.not. read_fetched(incoming, locate(array, TW_COMPLEX128), attributes, version, stat, errmsg)) return
  end subroutine take_tensor_alloc_c64_4
  subroutine take_tensor_alloc_c64_5(self, name, array, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    complex(real64), allocatable, intent(inout), target :: array(:,:,:,:,:)
    integer :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(5), incoming
    if (.not. fetch(self%id, [name], .true., TW_COMPLEX128, extents, incoming, chosen, select, cast, wait, &
      newer_than, stat, errmsg)) return
    if (allocated(array)) then
      if (any(shape(array, int64) /= extents)) deallocate (array)
    end if
    if (.not. allocated(array)) allocate (array(extents(1), extents(2), extents(3), extents(4), extents(5)))
    if (.not. read_fetched(incoming, locate(array, TW_COMPLEX128), attributes, version, stat, errmsg)) return
  end subroutine take_tensor_alloc_c64_5
  subroutine take_tensor_alloc_c64_6(self, name, array, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    complex(real64), allocatable, intent(inout), target :: array(:,:,:,:,:,:)
    integer :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(6), incoming
    if (.not. fetch(self%id, [name], .true., TW_COMPLEX128, extents, incoming, chosen, select, cast, wait, &
      newer_than, stat, errmsg)) return
    if (allocated(array)) then
      if (any(shape(array, int64) /= extents)) deallocate (array)
    end if
    if (.not. allocated(array)) allocate (array(extents(1), extents(2), extents(3), extents(4), extents(5), extents(6)))
    if (.not. read_fetched(incoming, locate(array, TW_COMPLEX128), attributes, version, stat, errmsg)) return
  end subroutine take_tensor_alloc_c64_6
  subroutine take_tensor_alloc_c64_7(self, name, array, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    complex(real64), allocatable, intent(inout), target :: array(:,:,:,:,:,:,:)
    integer :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(7), incoming
    if (.not. fetch(self%id, [name], .true., TW_COMPLEX128, extents, incoming, chosen, select, cast, wait, &
      newer_than, stat, errmsg)) return
    if (allocated(array)) then
      if (any(shape(array, int64) /= extents)) deallocate (array)
    end if
    if (.not. allocated(array)) allocate (array(extents(1), extents(2), extents(3), extents(4), extents(5),&
        & extents(6), extents(7)))
    if (.not. read_fetched(incoming, locate(array, TW_COMPLEX128), attributes, version, stat, errmsg)) return
  end subroutine take_tensor_alloc_c64_7
#ifdef __flang__
  subroutine take_tensor_alloc_r16_0(self, name, array, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    real(HALF), allocatable, intent(inout), target :: array
    integer :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(0), incoming
    if (.not. fetch(self%id, [name], .true., TW_FLOAT16, extents, incoming, chosen, select, cast, wait, &
      newer_than, stat, errmsg)) return
    if (.not. allocated(array)) allocate (array)
    if (.not. read_fetched(incoming, locate(array, TW_FLOAT16), attributes, version, stat, errmsg)) return
  end subroutine take_tensor_alloc_r16_0
  subroutine take_tensor_alloc_r16_1(self, name, array, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    real(HALF), allocatable, intent(inout), target :: array(:)
    integer :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(1), incoming
    if (.not. fetch(self%id, [name], .true., TW_FLOAT16, extents, incoming, chosen, select, cast, wait, &
      newer_than, stat, errmsg)) return
    if (allocated(array)) then
      if (any(shape(array, int64) /= extents)) deallocate (array)
    end if
    if (.not. allocated(array)) allocate (array(extents(1)))
    if (.not. read_fetched(incoming, locate(array, TW_FLOAT16), attributes, version, stat, errmsg)) return
  end subroutine take_tensor_alloc_r16_1
  subroutine take_tensor_alloc_r16_2(self, name, array, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    real(HALF), allocatable, intent(inout), target :: array(:,:)
    integer :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(2), incoming
    if (.not. fetch(self%id, [name], .true., TW_FLOAT16, extents, incoming, chosen, select, cast, wait, &
      newer_than, stat, errmsg)) return
    if (allocated(array)) then
      if (any(shape(array, int64) /= extents)) deallocate (array)
    end if
    if (.not. allocated(array)) allocate (array(extents(1), extents(2)))
    if (.not. read_fetched(incoming, locate(array, TW_FLOAT16), attributes, version, stat, errmsg)) return
  end subroutine take_tensor_alloc_r16_2
  subroutine take_tensor_alloc_r16_3(self, name, array, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    real(HALF), allocatable, intent(inout), target :: array(:,:,:)
    integer :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(3), incoming
    if (.not. fetch(self%id, [name], .true., TW_FLOAT16, extents, incoming, chosen, select, cast, wait, &
      newer_than, stat, errmsg)) return
    if (allocated(array)) then
      if (any(shape(array, int64) /= extents)) deallocate (array)
    end if
    if (.not. allocated(array)) allocate (array(extents(1), extents(2), extents(3)))
    if (.not. read_fetched(incoming, locate(array, TW_FLOAT16), attributes, version, stat, errmsg)) return
  end subroutine take_tensor_alloc_r16_3
  subroutine take_tensor_alloc_r16_4(self, name, array, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    real(HALF), allocatable, intent(inout), target :: array(:,:,:,:)
    integer :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(4), incoming
    if (.not. fetch(self%id, [name], .true., TW_FLOAT16, extents, incoming, chosen, select, cast, wait, &
      newer_than, stat, errmsg)) return
    if (allocated(array)) then
      if (any(shape(array, int64) /= extents)) deallocate (array)
    end if
    if (.not. allocated(array)) allocate (array(extents(1), extents(2), extents(3), extents(4)))
    if (.not. read_fetched(incoming, locate(array, TW_FLOAT16), attributes, version, stat, errmsg)) return
  end subroutine take_tensor_alloc_r16_4
  subroutine take_tensor_alloc_r16_5(self, name, array, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    real(HALF), allocatable, intent(inout), target :: array(:,:,:,:,:)
    integer :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(5), incoming
    if (.not. fetch(self%id, [name], .true., TW_FLOAT16, extents, incoming, chosen, select, cast, wait, &
      newer_than, stat, errmsg)) return
    if (allocated(array)) then
      if (any(shape(array, int64) /= extents)) deallocate (array)
    end if
    if (.not. allocated(array)) allocate (array(extents(1), extents(2), extents(3), extents(4), extents(5)))
    if (.not. read_fetched(incoming, locate(array, TW_FLOAT16), attributes, version, stat, errmsg)) return
  end subroutine take_tensor_alloc_r16_5
  subroutine take_tensor_alloc_r16_6(self, name, array, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    real(HALF), allocatable, intent(inout), target :: array(:,:,:,:,:,:)
    integer :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(6), incoming
    if (.not. fetch(self%id, [name], .true., TW_FLOAT16, extents, incoming, chosen, select, cast, wait, &
      newer_than, stat, errmsg)) return
    if (allocated(array)) then
      if (any(shape(array, int64) /= extents)) deallocate (array)
    end if
    if (.not. allocated(array)) allocate (array(extents(1), extents(2), extents(3), extents(4), extents(5), extents(6)))
    if (.not. read_fetched(incoming, locate(array, TW_FLOAT16), attributes, version, stat, errmsg)) return
  end subroutine take_tensor_alloc_r16_6
  subroutine take_tensor_alloc_r16_7(self, name, array, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    real(HALF), allocatable, intent(inout), target :: array(:,:,:,:,:,:,:)
    integer :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(7), incoming
    if (.not. fetch(self%id, [name], .true., TW_FLOAT16, extents, incoming, chosen, select, cast, wait, &
      newer_than, stat, errmsg)) return
    if (allocated(array)) then
      if (any(shape(array, int64) /= extents)) deallocate (array)
    end if
    if (.not. allocated(array)) allocate (array(extents(1), extents(2), extents(3), extents(4), extents(5),&
        & extents(6), extents(7)))
    if (.not. read_fetched(incoming, locate(array, TW_FLOAT16), attributes, version, stat, errmsg)) return
  end subroutine take_tensor_alloc_r16_7
#endif
#ifdef __flang__
  subroutine take_tensor_alloc_b16_0(self, name, array, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    real(BRAIN), allocatable, intent(inout), target :: array
    integer :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(0), incoming
    if (.not. fetch(self%id, [name], .true., TW_BFLOAT16, extents, incoming, chosen, select, cast, wait, &
      newer_than, stat, errmsg)) return
    if (.not. allocated(array)) allocate (array)
    if (.not. read_fetched(incoming, locate(array, TW_BFLOAT16), attributes, version, stat, errmsg)) return
  end subroutine take_tensor_alloc_b16_0
  subroutine take_tensor_alloc_b16_1(self, name, array, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    real(BRAIN), allocatable, intent(inout), target :: array(:)
    integer :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(1), incoming
    if (.not. fetch(self%id, [name], .true., TW_BFLOAT16, extents, incoming, chosen, select, cast, wait, &
      newer_than, stat, errmsg)) return
    if (allocated(array)) then
      if (any(shape(array, int64) /= extents)) deallocate (array)
    end if
    if (.not. allocated(array)) allocate (array(extents(1)))
    if (.not. read_fetched(incoming, locate(array, TW_BFLOAT16), attributes, version, stat, errmsg)) return
  end subroutine take_tensor_alloc_b16_1
  subroutine take_tensor_alloc_b16_2(self, name, array, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    real(BRAIN), allocatable, intent(inout), target :: array(:,:)
    integer :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(2), incoming
    if (.not. fetch(self%id, [name], .true., TW_BFLOAT16, extents, incoming, chosen, select, cast, wait, &
      newer_than, stat, errmsg)) return
    if (allocated(array)) then
      if (any(shape(array, int64) /= extents)) deallocate (array)
    end if
    if (.not. allocated(array)) allocate (array(extents(1), extents(2)))
    if (.not. read_fetched(incoming, locate(array, TW_BFLOAT16), attributes, version, stat, errmsg)) return
  end subroutine take_tensor_alloc_b16_2
  subroutine take_tensor_alloc_b16_3(self, name, array, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    real(BRAIN), allocatable, intent(inout), target :: array(:,:,:)
    integer :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(3), incoming
    if (.not. fetch(self%id, [name], .true., TW_BFLOAT16, extents, incoming, chosen, select, cast, wait, &
      newer_than, stat, errmsg)) return
    if (allocated(array)) then
      if (any(shape(array, int64) /= extents)) deallocate (array)
    end if
    if (.not. allocated(array)) allocate (array(extents(1), extents(2), extents(3)))
    if (.not. read_fetched(incoming, locate(array, TW_BFLOAT16), attributes, version, stat, errmsg)) return
  end subroutine take_tensor_alloc_b16_3
  subroutine take_tensor_alloc_b16_4(self, name, array, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    real(BRAIN), allocatable, intent(inout), target :: array(:,:,:,:)
    integer :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(4), incoming
    if (.not. fetch(self%id, [name], .true., TW_BFLOAT16, extents, incoming, chosen, select, cast, wait, &
      newer_than, stat, errmsg)) return
    if (allocated(array)) then
      if (any(shape(array, int64) /= extents)) deallocate (array)
    end if
    if (.not. allocated(array)) allocate (array(extents(1), extents(2), extents(3), extents(4)))
    if (.not. read_fetched(incoming, locate(array, TW_BFLOAT16), attributes, version, stat, errmsg)) return
  end subroutine take_tensor_alloc_b16_4
  subroutine take_tensor_alloc_b16_5(self, name, array, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    real(BRAIN), allocatable, intent(inout), target :: array(:,:,:,:,:)
    integer :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(5), incoming
    if (.not. fetch(self%id, [name], .true., TW_BFLOAT16, extents, incoming, chosen, select, cast, wait, &
      newer_than, stat, errmsg)) return
    if (allocated(array)) then
      if (any(shape(array, int64) /= extents)) deallocate (array)
    end if
    if (.not. allocated(array)) allocate (array(extents(1), extents(2), extents(3), extents(4), extents(5)))
    if (.not. read_fetched(incoming, locate(array, TW_BFLOAT16), attributes, version, stat, errmsg)) return
  end subroutine take_tensor_alloc_b16_5
  subroutine take_tensor_alloc_b16_6(self, name, array, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    real(BRAIN), allocatable, intent(inout), target :: array(:,:,:,:,:,:)
    integer :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(6), incoming
    if (.not. fetch(self%id, [name], .true., TW_BFLOAT16, extents, incoming, chosen, select, cast, wait, &
      newer_than, stat, errmsg)) return
    if (allocated(array)) then
      if (any(shape(array, int64) /= extents)) deallocate (array)
    end if
    if (.not. allocated(array)) allocate (array(extents(1), extents(2), extents(3), extents(4), extents(5), extents(6)))
    if (.not. read_fetched(incoming, locate(array, TW_BFLOAT16), attributes, version, stat, errmsg)) return
  end subroutine take_tensor_alloc_b16_6
  subroutine take_tensor_alloc_b16_7(self, name, array, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    real(BRAIN), allocatable, intent(inout), target :: array(:,:,:,:,:,:,:)
    integer :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(7), incoming
    if (.not. fetch(self%id, [name], .true., TW_BFLOAT16, extents, incoming, chosen, select, cast, wait, &
      newer_than, stat, errmsg)) return
    if (allocated(array)) then
      if (any(shape(array, int64) /= extents)) deallocate (array)
    end if
    if (.not. allocated(array)) allocate (array(extents(1), extents(2), extents(3), extents(4), extents(5),&
        & extents(6), extents(7)))
    if (.not. read_fetched(incoming, locate(array, TW_BFLOAT16), attributes, version, stat, errmsg)) return
  end subroutine take_tensor_alloc_b16_7
#endif
  subroutine take_tensor_alloc_l_0(self, name, array, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    logical, allocatable, intent(inout), target :: array
    integer :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int8), allocatable, target :: bytes
    integer(int64) :: extents(0), incoming
    if (.not. fetch(self%id, [name], .true., TW_BOOL, extents, incoming, chosen, select, cast, wait, &
      newer_than, stat, errmsg)) return
    if (.not. allocated(array)) allocate (array)
    allocate (bytes)
    if (.not. read_fetched(incoming, locate(bytes, TW_BOOL), attributes, version, stat, errmsg)) return
    array = bytes /= 0
  end subroutine take_tensor_alloc_l_0
  subroutine take_tensor_alloc_l_1(self, name, array, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    logical, allocatable, intent(inout), target :: array(:)
    integer :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int8), allocatable, target :: bytes(:)
    integer(int64) :: extents(1), incoming
    if (.not. fetch(self%id, [name], .true., TW_BOOL, extents, incoming, chosen, select, cast, wait, &
      newer_than, stat, errmsg)) return
    if (allocated(array)) then
      if (any(shape(array, int64) /= extents)) deallocate (array)
    end if
    if (.not. allocated(array)) allocate (array(extents(1)))
    allocate (bytes(size(array, 1, int64)))
    if (.not. read_fetched(incoming, locate(bytes, TW_BOOL), attributes, version, stat, errmsg)) return
    array = bytes /= 0
  end subroutine take_tensor_alloc_l_1
  subroutine take_tensor_alloc_l_2(self, name, array, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    logical, allocatable, intent(inout), target :: array(:,:)
    integer :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int8), allocatable, target :: bytes(:,:)
    integer(int64) :: extents(2), incoming
    if (.not. fetch(self%id, [name], .true., TW_BOOL, extents, incoming, chosen, select, cast, wait, &
      newer_than, stat, errmsg)) return
    if (allocated(array)) then
      if (any(shape(array, int64) /= extents)) deallocate (array)
    end if
    if (.not. allocated(array)) allocate (array(extents(1), extents(2)))
    allocate (bytes(size(array, 1, int64), size(array, 2, int64)))
    if (.not. read_fetched(incoming, locate(bytes, TW_BOOL), attributes, version, stat, errmsg)) return
    array = bytes /= 0
  end subroutine take_tensor_alloc_l_2
  subroutine take_tensor_alloc_l_3(self, name, array, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    logical, allocatable, intent(inout), target :: array(:,:,:)
    integer :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int8), allocatable, target :: bytes(:,:,:)
    integer(int64) :: extents(3), incoming
    if (.not. fetch(self%id, [name], .true., TW_BOOL, extents, incoming, chosen, select, cast, wait, &
      newer_than, stat, errmsg)) return
    if (allocated(array)) then
      if (any(shape(array, int64) /= extents)) deallocate (array)
    end if
    if (.not. allocated(array)) allocate (array(extents(1), extents(2), extents(3)))
    allocate (bytes(size(array, 1, int64), size(array, 2, int64), size(array, 3, int64)))
    if (.not. read_fetched(incoming, locate(bytes, TW_BOOL), attributes, version, stat, errmsg)) return
    array = bytes /= 0
  end subroutine take_tensor_alloc_l_3
  subroutine take_tensor_alloc_l_4(self, name, array, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    logical, allocatable, intent(inout), target :: array(:,:,:,:)
    integer :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int8), allocatable, target :: bytes(:,:,:,:)
    integer(int64) :: extents(4), incoming
    if (.not. fetch(self%id, [name], .true., TW_BOOL, extents, incoming, chosen, select, cast, wait, &
      newer_than, stat, errmsg)) return
    if (allocated(array)) then
      if (any(shape(array, int64) /= extents)) deallocate (array)
    end if
    if (.not. allocated(array)) allocate (array(extents(1), extents(2), extents(3), extents(4)))
    allocate (bytes(size(array, 1, int64), size(array, 2, int64), size(array, 3, int64), size(array, 4, int64)))
    if (.not. read_fetched(incoming, locate(bytes, TW_BOOL), attributes, version, stat, errmsg)) return
    array = bytes /= 0
  end subroutine take_tensor_alloc_l_4
  subroutine take_tensor_alloc_l_5(self, name, array, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    logical, allocatable, intent(inout), target :: array(:,:,:,:,:)
    integer :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int8), allocatable, target :: bytes(:,:,:,:,:)
    integer(int64) :: extents(5), incoming
    if (.not. fetch(self%id, [name], .true., TW_BOOL, extents, incoming, chosen, select, cast, wait, &
      newer_than, stat, errmsg)) return
    if (allocated(array)) then
      if (any(shape(array, int64) /= extents)) deallocate (array)
    end if
    if (.not. allocated(array)) allocate (array(extents(1), extents(2), extents(3), extents(4), extents(5)))
    allocate (bytes(size(array, 1, int64), size(array, 2, int64), size(array, 3, int64), size(array, 4, int64),&
        & size(array, 5, int64)))
    if (.not. read_fetched(incoming, locate(bytes, TW_BOOL), attributes, version, stat, errmsg)) return
    array = bytes /= 0
  end subroutine take_tensor_alloc_l_5
  subroutine take_tensor_alloc_l_6(self, name, array, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    logical, allocatable, intent(inout), target :: array(:,:,:,:,:,:)
    integer :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int8), allocatable, target :: bytes(:,:,:,:,:,:)
    integer(int64) :: extents(6), incoming
    if (.not. fetch(self%id, [name], .true., TW_BOOL, extents, incoming, chosen, select, cast, wait, &
      newer_than, stat, errmsg)) return
    if (allocated(array)) then
      if (any(shape(array, int64) /= extents)) deallocate (array)
    end if
    if (.not. allocated(array)) allocate (array(extents(1), extents(2), extents(3), extents(4), extents(5), extents(6)))
    allocate (bytes(size(array, 1, int64), size(array, 2, int64), size(array, 3, int64), size(array, 4, int64),&
        & size(array, 5, int64), size(array, 6, int64)))
    if (.not. read_fetched(incoming, locate(bytes, TW_BOOL), attributes, version, stat, errmsg)) return
    array = bytes /= 0
  end subroutine take_tensor_alloc_l_6
  subroutine take_tensor_alloc_l_7(self, name, array, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    logical, allocatable, intent(inout), target :: array(:,:,:,:,:,:,:)
    integer :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int8), allocatable, target :: bytes(:,:,:,:,:,:,:)
    integer(int64) :: extents(7), incoming
    if (.not. fetch(self%id, [name], .true., TW_BOOL, extents, incoming, chosen, select, cast, wait, &
      newer_than, stat, errmsg)) return
    if (allocated(array)) then
      if (any(shape(array, int64) /= extents)) deallocate (array)
    end if
    if (.not. allocated(array)) allocate (array(extents(1), extents(2), extents(3), extents(4), extents(5),&
        & extents(6), extents(7)))
    allocate (bytes(size(array, 1, int64), size(array, 2, int64), size(array, 3, int64), size(array, 4, int64),&
        & size(array, 5, int64), size(array, 6, int64), size(array, 7, int64)))
    if (.not. read_fetched(incoming, locate(bytes, TW_BOOL), attributes, version, stat, errmsg)) return
    array = bytes /= 0
  end subroutine take_tensor_alloc_l_7
  subroutine take_tensor_alloc_lc_0(self, name, array, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    logical(c_bool), allocatable, intent(inout), target :: array
    integer :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int8), allocatable, target :: bytes
    integer(int64) :: extents(0), incoming
    if (.not. fetch(self%id, [name], .true., TW_BOOL, extents, incoming, chosen, select, cast, wait, &
      newer_than, stat, errmsg)) return
    if (.not. allocated(array)) allocate (array)
    allocate (bytes)
    if (.not. read_fetched(incoming, locate(bytes, TW_BOOL), attributes, version, stat, errmsg)) return
    array = bytes /= 0
  end subroutine take_tensor_alloc_lc_0
  subroutine take_tensor_alloc_lc_1(self, name, array, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    logical(c_bool), allocatable, intent(inout), target :: array(:)
    integer :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int8), allocatable, target :: bytes(:)
    integer(int64) :: extents(1), incoming
    if (.not. fetch(self%id, [name], .true., TW_BOOL, extents, incoming, chosen, select, cast, wait, &
      newer_than, stat, errmsg)) return
    if (allocated(array)) then
      if (any(shape(array, int64) /= extents)) deallocate (array)
    end if
    if (.not. allocated(array)) allocate (array(extents(1)))
    allocate (bytes(size(array, 1, int64)))
    if (.not. read_fetched(incoming, locate(bytes, TW_BOOL), attributes, version, stat, errmsg)) return
    array = bytes /= 0
  end subroutine take_tensor_alloc_lc_1
  subroutine take_tensor_alloc_lc_2(self, name, array, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    logical(c_bool), allocatable, intent(inout), target :: array(:,:)
    integer :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int8), allocatable, target :: bytes(:,:)
    integer(int64) :: extents(2), incoming
    if (.not. fetch(self%id, [name], .true., TW_BOOL, extents, incoming, chosen, select, cast, wait, &
      newer_than, stat, errmsg)) return
    if (allocated(array)) then
      if (any(shape(array, int64) /= extents)) deallocate (array)
    end if
    if (.not. allocated(array)) allocate (array(extents(1), extents(2)))
    allocate (bytes(size(array, 1, int64), size(array, 2, int64)))
    if (.not. read_fetched(incoming, locate(bytes, TW_BOOL), attributes, version, stat, errmsg)) return
    array = bytes /= 0
  end subroutine take_tensor_alloc_lc_2
  subroutine take_tensor_alloc_lc_3(self, name, array, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    logical(c_bool), allocatable, intent(inout), target :: array(:,:,:)
    integer :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int8), allocatable, target :: bytes(:,:,:)
    integer(int64) :: extents(3), incoming
    if (.not. fetch(self%id, [name], .true., TW_BOOL, extents, incoming, chosen, select, cast, wait, &
      newer_than, stat, errmsg)) return
    if (allocated(array)) then
      if (any(shape(array, int64) /= extents)) deallocate (array)
    end if
    if (.not. allocated(array)) allocate (array(extents(1), extents(2), extents(3)))
    allocate (bytes(size(array, 1, int64), size(array, 2, int64), size(array, 3, int64)))
    if (.not. read_fetched(incoming, locate(bytes, TW_BOOL), attributes, version, stat, errmsg)) return
    array = bytes /= 0
  end subroutine take_tensor_alloc_lc_3
  subroutine take_tensor_alloc_lc_4(self, name, array, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    logical(c_bool), allocatable, intent(inout), target :: array(:,:,:,:)
    integer :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int8), allocatable, target :: bytes(:,:,:,:)
    integer(int64) :: extents(4), incoming
    if (.not. fetch(self%id, [name], .true., TW_BOOL, extents, incoming, chosen, select, cast, wait, &
      newer_than, stat, errmsg)) return
    if (allocated(array)) then
      if (any(shape(array, int64) /= extents)) deallocate (array)
    end if
    if (.not. allocated(array)) allocate (array(extents(1), extents(2), extents(3), extents(4)))
    allocate (bytes(size(array, 1, int64), size(array, 2, int64), size(array, 3, int64), size(array, 4, int64)))
    if (.not. read_fetched(incoming, locate(bytes, TW_BOOL), attributes, version, stat, errmsg)) return
    array = bytes /= 0
  end subroutine take_tensor_alloc_lc_4
  subroutine take_tensor_alloc_lc_5(self, name, array, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    logical(c_bool), allocatable, intent(inout), target :: array(:,:,:,:,:)
    integer :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int8), allocatable, target :: bytes(:,:,:,:,:)
    integer(int64) :: extents(5), incoming
    if (.not. fetch(self%id, [name], .true., TW_BOOL, extents, incoming, chosen, select, cast, wait, &
      newer_than, stat, errmsg)) return
    if (allocated(array)) then
      if (any(shape(array, int64) /= extents)) deallocate (array)
    end if
    if (.not. allocated(array)) allocate (array(extents(1), extents(2), extents(3), extents(4), extents(5)))
    allocate (bytes(size(array, 1, int64), size(array, 2, int64), size(array, 3, int64), size(array, 4, int64),&
        & size(array, 5, int64)))
    if (.not. read_fetched(incoming, locate(bytes, TW_BOOL), attributes, version, stat, errmsg)) return
    array = bytes /= 0
  end subroutine take_tensor_alloc_lc_5
  subroutine take_tensor_alloc_lc_6(self, name, array, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    logical(c_bool), allocatable, intent(inout), target :: array(:,:,:,:,:,:)
    integer :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int8), allocatable, target :: bytes(:,:,:,:,:,:)
    integer(int64) :: extents(6), incoming
    if (.not. fetch(self%id, [name], .true., TW_BOOL, extents, incoming, chosen, select, cast, wait, &
      newer_than, stat, errmsg)) return
    if (allocated(array)) then
      if (any(shape(array, int64) /= extents)) deallocate (array)
    end if
    if (.not. allocated(array)) allocate (array(extents(1), extents(2), extents(3), extents(4), extents(5), extents(6)))
    allocate (bytes(size(array, 1, int64), size(array, 2, int64), size(array, 3, int64), size(array, 4, int64),&
        & size(array, 5, int64), size(array, 6, int64)))
    if (.not. read_fetched(incoming, locate(bytes, TW_BOOL), attributes, version, stat, errmsg)) return
    array = bytes /= 0
  end subroutine take_tensor_alloc_lc_6
  subroutine take_tensor_alloc_lc_7(self, name, array, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    logical(c_bool), allocatable, intent(inout), target :: array(:,:,:,:,:,:,:)
    integer :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int8), allocatable, target :: bytes(:,:,:,:,:,:,:)
    integer(int64) :: extents(7), incoming
    if (.not. fetch(self%id, [name], .true., TW_BOOL, extents, incoming, chosen, select, cast, wait, &
      newer_than, stat, errmsg)) return
    if (allocated(array)) then
      if (any(shape(array, int64) /= extents)) deallocate (array)
    end if
    if (.not. allocated(array)) allocate (array(extents(1), extents(2), extents(3), extents(4), extents(5),&
        & extents(6), extents(7)))
    allocate (bytes(size(array, 1, int64), size(array, 2, int64), size(array, 3, int64), size(array, 4, int64),&
        & size(array, 5, int64), size(array, 6, int64), size(array, 7, int64)))
    if (.not. read_fetched(incoming, locate(bytes, TW_BOOL), attributes, version, stat, errmsg)) return
    array = bytes /= 0
  end subroutine take_tensor_alloc_lc_7
  subroutine take_any_i8_0(self, names, array, chosen, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: names(:)
    integer(int8), intent(inout), target :: array
    integer, intent(inout) :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    if (.not. read_array(self%id, names, .true., locate(array, TW_INT8), chosen, select, cast, attributes, &
      wait, newer_than, version, stat, errmsg)) return
  end subroutine take_any_i8_0
  subroutine take_any_i8_1(self, names, array, chosen, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: names(:)
    integer(int8), intent(inout), target :: array(:)
    integer, intent(inout) :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    if (.not. read_array(self%id, names, .true., locate(array, TW_INT8), chosen, select, cast, attributes, &
      wait, newer_than, version, stat, errmsg)) return
  end subroutine take_any_i8_1
  subroutine take_any_i8_2(self, names, array, chosen, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: names(:)
    integer(int8), intent(inout), target :: array(:,:)
    integer, intent(inout) :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    if (.not. read_array(self%id, names, .true., locate(array, TW_INT8), chosen, select, cast, attributes, &
      wait, newer_than, version, stat, errmsg)) return
  end subroutine take_any_i8_2
  subroutine take_any_i8_3(self, names, array, chosen, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: names(:)
    integer(int8), intent(inout), target :: array(:,:,:)
    integer, intent(inout) :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    if (.not. read_array(self%id, names, .true., locate(array, TW_INT8), chosen, select, cast, attributes, &
      wait, newer_than, version, stat, errmsg)) return
  end subroutine take_any_i8_3
  subroutine take_any_i8_4(self, names, array, chosen, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: names(:)
    integer(int8), intent(inout), target :: array(:,:,:,:)
    integer, intent(inout) :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    if (.not. read_array(self%id, names, .true., locate(array, TW_INT8), chosen, select, cast, attributes, &
      wait, newer_than, version, stat, errmsg)) return
  end subroutine take_any_i8_4
  subroutine take_any_i8_5(self, names, array, chosen, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: names(:)
    integer(int8), intent(inout), target :: array(:,:,:,:,:)
    integer, intent(inout) :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    if (.not. read_array(self%id, names, .true., locate(array, TW_INT8), chosen, select, cast, attributes, &
      wait, newer_than, version, stat, errmsg)) return
  end subroutine take_any_i8_5
  subroutine take_any_i8_6(self, names, array, chosen, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: names(:)
    integer(int8), intent(inout), target :: array(:,:,:,:,:,:)
    integer, intent(inout) :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    if (.not. read_array(self%id, names, .true., locate(array, TW_INT8), chosen, select, cast, attributes, &
      wait, newer_than, version, stat, errmsg)) return
  end subroutine take_any_i8_6
  subroutine take_any_i8_7(self, names, array, chosen, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: names(:)
    integer(int8), intent(inout), target :: array(:,:,:,:,:,:,:)
    integer, intent(inout) :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    if (.not. read_array(self%id, names, .true., locate(array, TW_INT8), chosen, select, cast, attributes, &
      wait, newer_than, version, stat, errmsg)) return
  end subroutine take_any_i8_7
  subroutine take_any_i16_0(self, names, array, chosen, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: names(:)
    integer(int16), intent(inout), target :: array
    integer, intent(inout) :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    if (.not. read_array(self%id, names, .true., locate(array, TW_INT16), chosen, select, cast, attributes, &
      wait, newer_than, version, stat, errmsg)) return
  end subroutine take_any_i16_0
  subroutine take_any_i16_1(self, names, array, chosen, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: names(:)
    integer(int16), intent(inout), target :: array(:)
    integer, intent(inout) :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    if (.not. read_array(self%id, names, .true., locate(array, TW_INT16), chosen, select, cast, attributes, &
      wait, newer_than, version, stat, errmsg)) return
  end subroutine take_any_i16_1
  subroutine take_any_i16_2(self, names, array, chosen, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: names(:)
    integer(int16), intent(inout), target :: array(:,:)
    integer, intent(inout) :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    if (.not. read_array(self%id, names, .true., locate(array, TW_INT16), chosen, select, cast, attributes, &
      wait, newer_than, version, stat, errmsg)) return
  end subroutine take_any_i16_2
  subroutine take_any_i16_3(self, names, array, chosen, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: names(:)
    integer(int16), intent(inout), target :: array(:,:,:)
    integer, intent(inout) :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    if (.not. read_array(self%id, names, .true., locate(array, TW_INT16), chosen, select, cast, attributes, &
      wait, newer_than, version, stat, errmsg)) return
  end subroutine take_any_i16_3
  subroutine take_any_i16_4(self, names, array, chosen, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: names(:)
    integer(int16), intent(inout), target :: array(:,:,:,:)
    integer, intent(inout) :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    if (.not. read_array(self%id, names, .true., locate(array, TW_INT16), chosen, select, cast, attributes, &
      wait, newer_than, version, stat, errmsg)) return
  end subroutine take_any_i16_4
  subroutine take_any_i16_5(self, names, array, chosen, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: names(:)
    integer(int16), intent(inout), target :: array(:,:,:,:,:)
    integer, intent(inout) :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    if (.not. read_array(self%id, names, .true., locate(array, TW_INT16), chosen, select, cast, attributes, &
      wait, newer_than, version, stat, errmsg)) return
  end subroutine take_any_i16_5
  subroutine take_any_i16_6(self, names, array, chosen, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: names(:)
    integer(int16), intent(inout), target :: array(:,:,:,:,:,:)
    integer, intent(inout) :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    if (.not. read_array(self%id, names, .true., locate(array, TW_INT16), chosen, select, cast, attributes, &
      wait, newer_than, version, stat, errmsg)) return
  end subroutine take_any_i16_6
  subroutine take_any_i16_7(self, names, array, chosen, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: names(:)
    integer(int16), intent(inout), target :: array(:,:,:,:,:,:,:)
    integer, intent(inout) :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    if (.not. read_array(self%id, names, .true., locate(array, TW_INT16), chosen, select, cast, attributes, &
      wait, newer_than, version, stat, errmsg)) return
  end subroutine take_any_i16_7
  subroutine take_any_i32_0(self, names, array, chosen, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: names(:)
    integer(int32), intent(inout), target :: array
    integer, intent(inout) :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    if (.not. read_array(self%id, names, .true., locate(array, TW_INT32), chosen, select, cast, attributes, &
      wait, newer_than, version, stat, errmsg)) return
  end subroutine take_any_i32_0
  subroutine take_any_i32_1(self, names, array, chosen, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: names(:)
    integer(int32), intent(inout), target :: array(:)
    integer, intent(inout) :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    if (.not. read_array(self%id, names, .true., locate(array, TW_INT32), chosen, select, cast, attributes, &
      wait, newer_than, version, stat, errmsg)) return
  end subroutine take_any_i32_1
  subroutine take_any_i32_2(self, names, array, chosen, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: names(:)
    integer(int32), intent(inout), target :: array(:,:)
    integer, intent(inout) :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    if (.not. read_array(self%id, names, .true., locate(array, TW_INT32), chosen, select, cast, attributes, &
      wait, newer_than, version, stat, errmsg)) return
  end subroutine take_any_i32_2
  subroutine take_any_i32_3(self, names, array, chosen, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: names(:)
    integer(int32), intent(inout), target :: array(:,:,:)
    integer, intent(inout) :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    if (.not. read_array(self%id, names, .true., locate(array, TW_INT32), chosen, select, cast, attributes, &
      wait, newer_than, version, stat, errmsg)) return
  end subroutine take_any_i32_3
  subroutine take_any_i32_4(self, names, array, chosen, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: names(:)
    integer(int32), intent(inout), target :: array(:,:,:,:)
    integer, intent(inout) :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    if (.not. read_array(self%id, names, .true., locate(array, TW_INT32), chosen, select, cast, attributes, &
      wait, newer_than, version, stat, errmsg)) return
  end subroutine take_any_i32_4
  subroutine take_any_i32_5(self, names, array, chosen, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: names(:)
    integer(int32), intent(inout), target :: array(:,:,:,:,:)
    integer, intent(inout) :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    if (.not. read_array(self%id, names, .true., locate(array, TW_INT32), chosen, select, cast, attributes, &
      wait, newer_than, version, stat, errmsg)) return
  end subroutine take_any_i32_5
  subroutine take_any_i32_6(self, names, array, chosen, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: names(:)
    integer(int32), intent(inout), target :: array(:,:,:,:,:,:)
    integer, intent(inout) :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    if (.not. read_array(self%id, names, .true., locate(array, TW_INT32), chosen, select, cast, attributes, &
      wait, newer_than, version, stat, errmsg)) return
  end subroutine take_any_i32_6
  subroutine take_any_i32_7(self, names, array, chosen, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: names(:)
    integer(int32), intent(inout), target :: array(:,:,:,:,:,:,:)
    integer, intent(inout) :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    if (.not. read_array(self%id, names, .true., locate(array, TW_INT32), chosen, select, cast, attributes, &
      wait, newer_than, version, stat, errmsg)) return
  end subroutine take_any_i32_7
  subroutine take_any_i64_0(self, names, array, chosen, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: names(:)
    integer(int64), intent(inout), target :: array
    integer, intent(inout) :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    if (.not. read_array(self%id, names, .true., locate(array, TW_INT64), chosen, select, cast, attributes, &
      wait, newer_than, version, stat, errmsg)) return
  end subroutine take_any_i64_0
  subroutine take_any_i64_1(self, names, array, chosen, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: names(:)
    integer(int64), intent(inout), target :: array(:)
    integer, intent(inout) :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    if (.not. read_array(self%id, names, .true., locate(array, TW_INT64), chosen, select, cast, attributes, &
      wait, newer_than, version, stat, errmsg)) return
  end subroutine take_any_i64_1
  subroutine take_any_i64_2(self, names, array, chosen, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: names(:)
    integer(int64), intent(inout), target :: array(:,:)
    integer, intent(inout) :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    if (.not. read_array(self%id, names, .true., locate(array, TW_INT64), chosen, select, cast, attributes, &
      wait, newer_than, version, stat, errmsg)) return
  end subroutine take_any_i64_2
  subroutine take_any_i64_3(self, names, array, chosen, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: names(:)
    integer(int64), intent(inout), target :: array(:,:,:)
    integer, intent(inout) :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    if (.not. read_array(self%id, names, .true., locate(array, TW_INT64), chosen, select, cast, attributes, &
      wait, newer_than, version, stat, errmsg)) return
  end subroutine take_any_i64_3
  subroutine take_any_i64_4(self, names, array, chosen, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: names(:)
    integer(int64), intent(inout), target :: array(:,:,:,:)
    integer, intent(inout) :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    if (.not. read_array(self%id, names, .true., locate(array, TW_INT64), chosen, select, cast, attributes, &
      wait, newer_than, version, stat, errmsg)) return
  end subroutine take_any_i64_4
  subroutine take_any_i64_5(self, names, array, chosen, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: names(:)
    integer(int64), intent(inout), target :: array(:,:,:,:,:)
    integer, intent(inout) :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    if (.not. read_array(self%id, names, .true., locate(array, TW_INT64), chosen, select, cast, attributes, &
      wait, newer_than, version, stat, errmsg)) return
  end subroutine take_any_i64_5
  subroutine take_any_i64_6(self, names, array, chosen, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: names(:)
    integer(int64), intent(inout), target :: array(:,:,:,:,:,:)
    integer, intent(inout) :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    if (.not. read_array(self%id, names, .true., locate(array, TW_INT64), chosen, select, cast, attributes, &
      wait, newer_than, version, stat, errmsg)) return
  end subroutine take_any_i64_6
  subroutine take_any_i64_7(self, names, array, chosen, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: names(:)
    integer(int64), intent(inout), target :: array(:,:,:,:,:,:,:)
    integer, intent(inout) :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    if (.not. read_array(self%id, names, .true., locate(array, TW_INT64), chosen, select, cast, attributes, &
      wait, newer_than, version, stat, errmsg)) return
  end subroutine take_any_i64_7
  subroutine take_any_r32_0(self, names, array, chosen, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: names(:)
    real(real32), intent(inout), target :: array
    integer, intent(inout) :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    if (.not. read_array(self%id, names, .true., locate(array, TW_FLOAT32), chosen, select, cast, attributes, &
      wait, newer_than, version, stat, errmsg)) return
  end subroutine take_any_r32_0
  subroutine take_any_r32_1(self, names, array, chosen, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: names(:)
    real(real32), intent(inout), target :: array(:)
    integer, intent(inout) :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    if (.not. read_array(self%id, names, .true., locate(array, TW_FLOAT32), chosen, select, cast, attributes, &
      wait, newer_than, version, stat, errmsg)) return
  end subroutine take_any_r32_1
  subroutine take_any_r32_2(self, names, array, chosen, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: names(:)
    real(real32), intent(inout), target :: array(:,:)
    integer, intent(inout) :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    if (.not. read_array(self%id, names, .true., locate(array, TW_FLOAT32), chosen, select, cast, attributes, &
      wait, newer_than, version, stat, errmsg)) return
  end subroutine take_any_r32_2
  subroutine take_any_r32_3(self, names, array, chosen, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: names(:)
    real(real32), intent(inout), target :: array(:,:,:)
    integer, intent(inout) :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    if (.not. read_array(self%id, names, .true., locate(array, TW_FLOAT32), chosen, select, cast, attributes, &
      wait, newer_than, version, stat, errmsg)) return
  end subroutine take_any_r32_3
  subroutine take_any_r32_4(self, names, array, chosen, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: names(:)
    real(real32), intent(inout), target :: array(:,:,:,:)
    integer, intent(inout) :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    if (.not. read_array(self%id, names, .true., locate(array, TW_FLOAT32), chosen, select, cast, attributes, &
      wait, newer_than, version, stat, errmsg)) return
  end subroutine take_any_r32_4
  subroutine take_any_r32_5(self, names, array, chosen, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: names(:)
    real(real32), intent(inout), target :: array(:,:,:,:,:)
    integer, intent(inout) :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    if (.not. read_array(self%id, names, .true., locate(array, TW_FLOAT32), chosen, select, cast, attributes, &
      wait, newer_than, version, stat, errmsg)) return
  end subroutine take_any_r32_5
  subroutine take_any_r32_6(self, names, array, chosen, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: names(:)
    real(real32), intent(inout), target :: array(:,:,:,:,:,:)
    integer, intent(inout) :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    if (.not. read_array(self%id, names, .true., locate(array, TW_FLOAT32), chosen, select, cast, attributes, &
      wait, newer_than, version, stat, errmsg)) return
  end subroutine take_any_r32_6
  subroutine take_any_r32_7(self, names, array, chosen, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: names(:)
    real(real32), intent(inout), target :: array(:,:,:,:,:,:,:)
    integer, intent(inout) :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    if (.not. read_array(self%id, names, .true., locate(array, TW_FLOAT32), chosen, select, cast, attributes, &
      wait, newer_than, version, stat, errmsg)) return
  end subroutine take_any_r32_7
  subroutine take_any_r64_0(self, names, array, chosen, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: names(:)
    real(real64), intent(inout), target :: array
    integer, intent(inout) :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    if (.not. read_array(self%id, names, .true., locate(array, TW_FLOAT64), chosen, select, cast, attributes, &
      wait, newer_than, version, stat, errmsg)) return
  end subroutine take_any_r64_0
  subroutine take_any_r64_1(self, names, array, chosen, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: names(:)
    real(real64), intent(inout), target :: array(:)
    integer, intent(inout) :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    if (.not. read_array(self%id, names, .true., locate(array, TW_FLOAT64), chosen, select, cast, attributes, &
      wait, newer_than, version, stat, errmsg)) return
  end subroutine take_any_r64_1
  subroutine take_any_r64_2(self, names, array, chosen, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: names(:)
    real(real64), intent(inout), target :: array(:,:)
    integer, intent(inout) :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    if (.not. read_array(self%id, names, .true., locate(array, TW_FLOAT64), chosen, select, cast, attributes, &
      wait, newer_than, version, stat, errmsg)) return
  end subroutine take_any_r64_2
  subroutine take_any_r64_3(self, names, array, chosen, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: names(:)
    real(real64), intent(inout), target :: array(:,:,:)
    integer, intent(inout) :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    if (.not. read_array(self%id, names, .true., locate(array, TW_FLOAT64), chosen, select, cast, attributes, &
      wait, newer_than, version, stat, errmsg)) return
  end subroutine take_any_r64_3
  subroutine take_any_r64_4(self, names, array, chosen, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: names(:)
    real(real64), intent(inout), target :: array(:,:,:,:)
    integer, intent(inout) :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    if (.not. read_array(self%id, names, .true., locate(array, TW_FLOAT64), chosen, select, cast, attributes, &
      wait, newer_than, version, stat, errmsg)) return
  end subroutine take_any_r64_4
  subroutine take_any_r64_5(self, names, array, chosen, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: names(:)
    real(real64), intent(inout), target :: array(:,:,:,:,:)
    integer, intent(inout) :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    if (.not. read_array(self%id, names, .true., locate(array, TW_FLOAT64), chosen, select, cast, attributes, &
      wait, newer_than, version, stat, errmsg)) return
  end subroutine take_any_r64_5
  subroutine take_any_r64_6(self, names, array, chosen, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: names(:)
    real(real64), intent(inout), target :: array(:,:,:,:,:,:)
    integer, intent(inout) :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    if (.not. read_array(self%id, names, .true., locate(array, TW_FLOAT64), chosen, select, cast, attributes, &
      wait, newer_than, version, stat, errmsg)) return
  end subroutine take_any_r64_6
  subroutine take_any_r64_7(self, names, array, chosen, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: names(:)
    real(real64), intent(inout), target :: array(:,:,:,:,:,:,:)
    integer, intent(inout) :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    if (.not. read_array(self%id, names, .true., locate(array, TW_FLOAT64), chosen, select, cast, attributes, &
      wait, newer_than, version, stat, errmsg)) return
  end subroutine take_any_r64_7
  subroutine take_any_c32_0(self, names, array, chosen, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: names(:)
    complex(real32), intent(inout), target :: array
    integer, intent(inout) :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    if (.not. read_array(self%id, names, .true., locate(array, TW_COMPLEX64), chosen, select, cast, attributes, &
      wait, newer_than, version, stat, errmsg)) return
  end subroutine take_any_c32_0
  subroutine take_any_c32_1(self, names, array, chosen, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: names(:)
    complex(real32), intent(inout), target :: array(:)
    integer, intent(inout) :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    if (.not. read_array(self%id, names, .true., locate(array, TW_COMPLEX64), chosen, select, cast, attributes, &
      wait, newer_than, version, stat, errmsg)) return
  end subroutine take_any_c32_1
  subroutine take_any_c32_2(self, names, array, chosen, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: names(:)
    complex(real32), intent(inout), target :: array(:,:)
    integer, intent(inout) :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    if (.not. read_array(self%id, names, .true., locate(array, TW_COMPLEX64), chosen, select, cast, attributes, &
      wait, newer_than, version, stat, errmsg)) return
  end subroutine take_any_c32_2
  subroutine take_any_c32_3(self, names, array, chosen, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: names(:)
    complex(real32), intent(inout), target :: array(:,:,:)
    integer, intent(inout) :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    if (.not. read_array(self%id, names, .true., locate(array, TW_COMPLEX64), chosen, select, cast, attributes, &
      wait, newer_than, version, stat, errmsg)) return
  end subroutine take_any_c32_3
  subroutine take_any_c32_4(self, names, array, chosen, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: names(:)
    complex(real32), intent(inout), target :: array(:,:,:,:)
    integer, intent(inout) :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    if (.not. read_array(self%id, names, .true., locate(array, TW_COMPLEX64), chosen, select, cast, attributes, &
      wait, newer_than, version, stat, errmsg)) return
  end subroutine take_any_c32_4
  subroutine take_any_c32_5(self, names, array, chosen, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: names(:)
    complex(real32), intent(inout), target :: array(:,:,:,:,:)
    integer, intent(inout) :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    if (.not. read_array(self%id, names, .true., locate(array, TW_COMPLEX64), chosen, select, cast, attributes, &
      wait, newer_than, version, stat, errmsg)) return
  end subroutine take_any_c32_5
  subroutine take_any_c32_6(self, names, array, chosen, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: names(:)
    complex(real32), intent(inout), target :: array(:,:,:,:,:,:)
    integer, intent(inout) :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    if (.not. read_array(self%id, names, .true., locate(array, TW_COMPLEX64), chosen, select, cast, attributes, &
      wait, newer_than, version, stat, errmsg)) return
  end subroutine take_any_c32_6
  subroutine take_any_c32_7(self, names, array, chosen, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: names(:)
    complex(real32), intent(inout), target :: array(:,:,:,:,:,:,:)
    integer, intent(inout) :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    if (.not. read_array(self%id, names, .true., locate(array, TW_COMPLEX64), chosen, select, cast, attributes, &
      wait, newer_than, version, stat, errmsg)) return
  end subroutine take_any_c32_7
  subroutine take_any_c64_0(self, names, array, chosen, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: names(:)
    complex(real64), intent(inout), target :: array
    integer, intent(inout) :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    if (.not. read_array(self%id, names, .true., locate(array, TW_COMPLEX128), chosen, select, cast, attributes, &
      wait, newer_than, version, stat, errmsg)) return
  end subroutine take_any_c64_0
  subroutine take_any_c64_1(self, names, array, chosen, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: names(:)
    complex(real64), intent(inout), target :: array(:)
    integer, intent(inout) :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    if (.not. read_array(self%id, names, .true., locate(array, TW_COMPLEX128), chosen, select, cast, attributes, &
      wait, newer_than, version, stat, errmsg)) return
  end subroutine take_any_c64_1
  subroutine take_any_c64_2(self, names, array, chosen, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: names(:)
    complex(real64), intent(inout), target :: array(:,:)
    integer, intent(inout) :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    if (.not. read_array(self%id, names, .true., locate(array, TW_COMPLEX128), chosen, select, cast, attributes, &
      wait, newer_than, version, stat, errmsg)) return
  end subroutine take_any_c64_2
  subroutine take_any_c64_3(self, names, array, chosen, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: names(:)
    complex(real64), intent(inout), target :: array(:,:,:)
    integer, intent(inout) :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    if (.not. read_array(self%id, names, .true., locate(array, TW_COMPLEX128), chosen, select, cast, attributes, &
      wait, newer_than, version, stat, errmsg)) return
  end subroutine take_any_c64_3
  subroutine take_any_c64_4(self, names, array, chosen, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: names(:)
    complex(real64), intent(inout), target :: array(:,:,:,:)
    integer, intent(inout) :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    if (.not. read_array(self%id, names, .true., locate(array, TW_COMPLEX128), chosen, select, cast, attributes, &
      wait, newer_than, version, stat, errmsg)) return
  end subroutine take_any_c64_4
  subroutine take_any_c64_5(self, names, array, chosen, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: names(:)
    complex(real64), intent(inout), target :: array(:,:,:,:,:)
    integer, intent(inout) :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    if (.not. read_array(self%id, names, .true., locate(array, TW_COMPLEX128), chosen, select, cast, attributes, &
      wait, newer_than, version, stat, errmsg)) return
  end subroutine take_any_c64_5
  subroutine take_any_c64_6(self, names, array, chosen, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: names(:)
    complex(real64), intent(inout), target :: array(:,:,:,:,:,:)
    integer, intent(inout) :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    if (.not. read_array(self%id, names, .true., locate(array, TW_COMPLEX128), chosen, select, cast, attributes, &
      wait, newer_than, version, stat, errmsg)) return
  end subroutine take_any_c64_6
  subroutine take_any_c64_7(self, names, array, chosen, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: names(:)
    complex(real64), intent(inout), target :: array(:,:,:,:,:,:,:)
    integer, intent(inout) :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    if (.not. read_array(self%id, names, .true., locate(array, TW_COMPLEX128), chosen, select, cast, attributes, &
      wait, newer_than, version, stat, errmsg)) return
  end subroutine take_any_c64_7
#ifdef __flang__
  subroutine take_any_r16_0(self, names, array, chosen, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: names(:)
    real(HALF), intent(inout), target :: array
    integer, intent(inout) :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    if (.not. read_array(self%id, names, .true., locate(array, TW_FLOAT16), chosen, select, cast, attributes, &
      wait, newer_than, version, stat, errmsg)) return
  end subroutine take_any_r16_0
  subroutine take_any_r16_1(self, names, array, chosen, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: names(:)
    real(HALF), intent(inout), target :: array(:)
    integer, intent(inout) :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    if (.not. read_array(self%id, names, .true., locate(array, TW_FLOAT16), chosen, select, cast, attributes, &
      wait, newer_than, version, stat, errmsg)) return
  end subroutine take_any_r16_1
  subroutine take_any_r16_2(self, names, array, chosen, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: names(:)
    real(HALF), intent(inout), target :: array(:,:)
    integer, intent(inout) :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    if (.not. read_array(self%id, names, .true., locate(array, TW_FLOAT16), chosen, select, cast, attributes, &
      wait, newer_than, version, stat, errmsg)) return
  end subroutine take_any_r16_2
  subroutine take_any_r16_3(self, names, array, chosen, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: names(:)
    real(HALF), intent(inout), target :: array(:,:,:)
    integer, intent(inout) :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    if (.not. read_array(self%id, names, .true., locate(array, TW_FLOAT16), chosen, select, cast, attributes, &
      wait, newer_than, version, stat, errmsg)) return
  end subroutine take_any_r16_3
  subroutine take_any_r16_4(self, names, array, chosen, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: names(:)
    real(HALF), intent(inout), target :: array(:,:,:,:)
    integer, intent(inout) :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    if (.not. read_array(self%id, names, .true., locate(array, TW_FLOAT16), chosen, select, cast, attributes, &
      wait, newer_than, version, stat, errmsg)) return
  end subroutine take_any_r16_4
  subroutine take_any_r16_5(self, names, array, chosen, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: names(:)
    real(HALF), intent(inout), target :: array(:,:,:,:,:)
    integer, intent(inout) :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    if (.not. read_array(self%id, names, .true., locate(array, TW_FLOAT16), chosen, select, cast, attributes, &
      wait, newer_than, version, stat, errmsg)) return
  end subroutine take_any_r16_5
  subroutine take_any_r16_6(self, names, array, chosen, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: names(:)
    real(HALF), intent(inout), target :: array(:,:,:,:,:,:)
    integer, intent(inout) :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    if (.not. read_array(self%id, names, .true., locate(array, TW_FLOAT16), chosen, select, cast, attributes, &
      wait, newer_than, version, stat, errmsg)) return
  end subroutine take_any_r16_6
  subroutine take_any_r16_7(self, names, array, chosen, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: names(:)
    real(HALF), intent(inout), target :: array(:,:,:,:,:,:,:)
    integer, intent(inout) :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    if (.not. read_array(self%id, names, .true., locate(array, TW_FLOAT16), chosen, select, cast, attributes, &
      wait, newer_than, version, stat, errmsg)) return
  end subroutine take_any_r16_7
#endif
#ifdef __flang__
  subroutine take_any_b16_0(self, names, array, chosen, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: names(:)
    real(BRAIN), intent(inout), target :: array
    integer, intent(inout) :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    if (.not. read_array(self%id, names, .true., locate(array, TW_BFLOAT16), chosen, select, cast, attributes, &
      wait, newer_than, version, stat, errmsg)) return
  end subroutine take_any_b16_0
  subroutine take_any_b16_1(self, names, array, chosen, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: names(:)
    real(BRAIN), intent(inout), target :: array(:)
    integer, intent(inout) :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    if (.not. read_array(self%id, names, .true., locate(array, TW_BFLOAT16), chosen, select, cast, attributes, &
      wait, newer_than, version, stat, errmsg)) return
  end subroutine take_any_b16_1
  subroutine take_any_b16_2(self, names, array, chosen, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: names(:)
    real(BRAIN), intent(inout), target :: array(:,:)
    integer, intent(inout) :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    if (.not. read_array(self%id, names, .true., locate(array, TW_BFLOAT16), chosen, select, cast, attributes, &
      wait, newer_than, version, stat, errmsg)) return
  end subroutine take_any_b16_2
  subroutine take_any_b16_3(self, names, array, chosen, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: names(:)
    real(BRAIN), intent(inout), target :: array(:,:,:)
    integer, intent(inout) :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    if (.not. read_array(self%id, names, .true., locate(array, TW_BFLOAT16), chosen, select, cast, attributes, &
      wait, newer_than, version, stat, errmsg)) return
  end subroutine take_any_b16_3
  subroutine take_any_b16_4(self, names, array, chosen, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: names(:)
    real(BRAIN), intent(inout), target :: array(:,:,:,:)
    integer, intent(inout) :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    if (.not. read_array(self%id, names, .true., locate(array, TW_BFLOAT16), chosen, select, cast, attributes, &
      wait, newer_than, version, stat, errmsg)) return
  end subroutine take_any_b16_4
  subroutine take_any_b16_5(self, names, array, chosen, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: names(:)
    real(BRAIN), intent(inout), target :: array(:,:,:,:,:)
    integer, intent(inout) :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    if (.not. read_array(self%id, names, .true., locate(array, TW_BFLOAT16), chosen, select, cast, attributes, &
      wait, newer_than, version, stat, errmsg)) return
  end subroutine take_any_b16_5
  subroutine take_any_b16_6(self, names, array, chosen, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: names(:)
    real(BRAIN), intent(inout), target :: array(:,:,:,:,:,:)
    integer, intent(inout) :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    if (.not. read_array(self%id, names, .true., locate(array, TW_BFLOAT16), chosen, select, cast, attributes, &
      wait, newer_than, version, stat, errmsg)) return
  end subroutine take_any_b16_6
  subroutine take_any_b16_7(self, names, array, chosen, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: names(:)
    real(BRAIN), intent(inout), target :: array(:,:,:,:,:,:,:)
    integer, intent(inout) :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    if (.not. read_array(self%id, names, .true., locate(array, TW_BFLOAT16), chosen, select, cast, attributes, &
      wait, newer_than, version, stat, errmsg)) return
  end subroutine take_any_b16_7
#endif
  subroutine take_any_l_0(self, names, array, chosen, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: names(:)
    logical, intent(inout), target :: array
    integer, intent(inout) :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int8), allocatable, target :: bytes
    allocate (bytes)
    if (.not. read_array(self%id, names, .true., locate(bytes, TW_BOOL), chosen, select, cast, attributes, &
      wait, newer_than, version, stat, errmsg)) return
    array = bytes /= 0
  end subroutine take_any_l_0
  subroutine take_any_l_1(self, names, array, chosen, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: names(:)
    logical, intent(inout), target :: array(:)
    integer, intent(inout) :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int8), allocatable, target :: bytes(:)
    allocate (bytes(size(array, 1, int64)))
    if (.not. read_array(self%id, names, .true., locate(bytes, TW_BOOL), chosen, select, cast, attributes, &
      wait, newer_than, version, stat, errmsg)) return
    array = bytes /= 0
  end subroutine take_any_l_1
  subroutine take_any_l_2(self, names, array, chosen, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: names(:)
    logical, intent(inout), target :: array(:,:)
    integer, intent(inout) :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int8), allocatable, target :: bytes(:,:)
    allocate (bytes(size(array, 1, int64), size(array, 2, int64)))
    if (.not. read_array(self%id, names, .true., locate(bytes, TW_BOOL), chosen, select, cast, attributes, &
      wait, newer_than, version, stat, errmsg)) return
    array = bytes /= 0
  end subroutine take_any_l_2
  subroutine take_any_l_3(self, names, array, chosen, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: names(:)
    logical, intent(inout), target :: array(:,:,:)
    integer, intent(inout) :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int8), allocatable, target :: bytes(:,:,:)
    allocate (bytes(size(array, 1, int64), size(array, 2, int64), size(array, 3, int64)))
    if (.not. read_array(self%id, names, .true., locate(bytes, TW_BOOL), chosen, select, cast, attributes, &
      wait, newer_than, version, stat, errmsg)) return
    array = bytes /= 0
  end subroutine take_any_l_3
  subroutine take_any_l_4(self, names, array, chosen, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: names(:)
    logical, intent(inout), target :: array(:,:,:,:)
    integer, intent(inout) :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int8), allocatable, target :: bytes(:,:,:,:)
    allocate (bytes(size(array, 1, int64), size(array, 2, int64), size(array, 3, int64), size(array, 4, int64)))
    if (.not. read_array(self%id, names, .true., locate(bytes, TW_BOOL), chosen, select, cast, attributes, &
      wait, newer_than, version, stat, errmsg)) return
    array = bytes /= 0
  end subroutine take_any_l_4
  subroutine take_any_l_5(self, names, array, chosen, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: names(:)
    logical, intent(inout), target :: array(:,:,:,:,:)
    integer, intent(inout) :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int8), allocatable, target :: bytes(:,:,:,:,:)
    allocate (bytes(size(array, 1, int64), size(array, 2, int64), size(array, 3, int64), size(array, 4, int64),&
        & size(array, 5, int64)))
    if (.not. read_array(self%id, names, .true., locate(bytes, TW_BOOL), chosen, select, cast, attributes, &
      wait, newer_than, version, stat, errmsg)) return
    array = bytes /= 0
  end subroutine take_any_l_5
  subroutine take_any_l_6(self, names, array, chosen, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: names(:)
    logical, intent(inout), target :: array(:,:,:,:,:,:)
    integer, intent(inout) :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int8), allocatable, target :: bytes(:,:,:,:,:,:)
    allocate (bytes(size(array, 1, int64), size(array, 2, int64), size(array, 3, int64), size(array, 4, int64),&
        & size(array, 5, int64), size(array, 6, int64)))
    if (.not. read_array(self%id, names, .true., locate(bytes, TW_BOOL), chosen, select, cast, attributes, &
      wait, newer_than, version, stat, errmsg)) return
    array = bytes /= 0
  end subroutine take_any_l_6
  subroutine take_any_l_7(self, names, array, chosen, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: names(:)
    logical, intent(inout), target :: array(:,:,:,:,:,:,:)
    integer, intent(inout) :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int8), allocatable, target :: bytes(:,:,:,:,:,:,:)
    allocate (bytes(size(array, 1, int64), size(array, 2, int64), size(array, 3, int64), size(array, 4, int64),&
        & size(array, 5, int64), size(array, 6, int64), size(array, 7, int64)))
    if (.not. read_array(self%id, names, .true., locate(bytes, TW_BOOL), chosen, select, cast, attributes, &
      wait, newer_than, version, stat, errmsg)) return
    array = bytes /= 0
  end subroutine take_any_l_7
  subroutine take_any_lc_0(self, names, array, chosen, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: names(:)
    logical(c_bool), intent(inout), target :: array
    integer, intent(inout) :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int8), allocatable, target :: bytes
    allocate (bytes)
    if (.not. read_array(self%id, names, .true., locate(bytes, TW_BOOL), chosen, select, cast, attributes, &
      wait, newer_than, version, stat, errmsg)) return
    array = bytes /= 0
  end subroutine take_any_lc_0
  subroutine take_any_lc_1(self, names, array, chosen, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: names(:)
    logical(c_bool), intent(inout), target :: array(:)
    integer, intent(inout) :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int8), allocatable, target :: bytes(:)
    allocate (bytes(size(array, 1, int64)))
    if (.not. read_array(self%id, names, .true., locate(bytes, TW_BOOL), chosen, select, cast, attributes, &
      wait, newer_than, version, stat, errmsg)) return
    array = bytes /= 0
  end subroutine take_any_lc_1
  subroutine take_any_lc_2(self, names, array, chosen, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: names(:)
    logical(c_bool), intent(inout), target :: array(:,:)
    integer, intent(inout) :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int8), allocatable, target :: bytes(:,:)
    allocate (bytes(size(array, 1, int64), size(array, 2, int64)))
    if (.not. read_array(self%id, names, .true., locate(bytes, TW_BOOL), chosen, select, cast, attributes, &
      wait, newer_than, version, stat, errmsg)) return
    array = bytes /= 0
  end subroutine take_any_lc_2
  subroutine take_any_lc_3(self, names, array, chosen, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: names(:)
    logical(c_bool), intent(inout), target :: array(:,:,:)
    integer, intent(inout) :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int8), allocatable, target :: bytes(:,:,:)
    allocate (bytes(size(array, 1, int64), size(array, 2, int64), size(array, 3, int64)))
    if (.not. read_array(self%id, names, .true., locate(bytes, TW_BOOL), chosen, select, cast, attributes, &
      wait, newer_than, version, stat, errmsg)) return
    array = bytes /= 0
  end subroutine take_any_lc_3
  subroutine take_any_lc_4(self, names, array, chosen, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: names(:)
    logical(c_bool), intent(inout), target :: array(:,:,:,:)
    integer, intent(inout) :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int8), allocatable, target :: bytes(:,:,:,:)
    allocate (bytes(size(array, 1, int64), size(array, 2, int64), size(array, 3, int64), size(array, 4, int64)))
    if (.not. read_array(self%id, names, .true., locate(bytes, TW_BOOL), chosen, select, cast, attributes, &
      wait, newer_than, version, stat, errmsg)) return
    array = bytes /= 0
  end subroutine take_any_lc_4
  subroutine take_any_lc_5(self, names, array, chosen, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: names(:)
    logical(c_bool), intent(inout), target :: array(:,:,:,:,:)
    integer, intent(inout) :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int8), allocatable, target :: bytes(:,:,:,:,:)
    allocate (bytes(size(array, 1, int64), size(array, 2, int64), size(array, 3, int64), size(array, 4, int64),&
        & size(array, 5, int64)))
    if (.not. read_array(self%id, names, .true., locate(bytes, TW_BOOL), chosen, select, cast, attributes, &
      wait, newer_than, version, stat, errmsg)) return
    array = bytes /= 0
  end subroutine take_any_lc_5
  subroutine take_any_lc_6(self, names, array, chosen, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: names(:)
    logical(c_bool), intent(inout), target :: array(:,:,:,:,:,:)
    integer, intent(inout) :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int8), allocatable, target :: bytes(:,:,:,:,:,:)
    allocate (bytes(size(array, 1, int64), size(array, 2, int64), size(array, 3, int64), size(array, 4, int64),&
        & size(array, 5, int64), size(array, 6, int64)))
    if (.not. read_array(self%id, names, .true., locate(bytes, TW_BOOL), chosen, select, cast, attributes, &
      wait, newer_than, version, stat, errmsg)) return
    array = bytes /= 0
  end subroutine take_any_lc_6
  subroutine take_any_lc_7(self, names, array, chosen, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: names(:)
    logical(c_bool), intent(inout), target :: array(:,:,:,:,:,:,:)
    integer, intent(inout) :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int8), allocatable, target :: bytes(:,:,:,:,:,:,:)
    allocate (bytes(size(array, 1, int64), size(array, 2, int64), size(array, 3, int64), size(array, 4, int64),&
        & size(array, 5, int64), size(array, 6, int64), size(array, 7, int64)))
    if (.not. read_array(self%id, names, .true., locate(bytes, TW_BOOL), chosen, select, cast, attributes, &
      wait, newer_than, version, stat, errmsg)) return
    array = bytes /= 0
  end subroutine take_any_lc_7
  subroutine take_any_alloc_i8_0(self, names, array, chosen, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: names(:)
    integer(int8), allocatable, intent(inout), target :: array
    integer, intent(inout) :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(0), incoming
    if (.not. fetch(self%id, names, .true., TW_INT8, extents, incoming, chosen, select, cast, wait, &
      newer_than, stat, errmsg)) return
    if (.not. allocated(array)) allocate (array)
    if (.not. read_fetched(incoming, locate(array, TW_INT8), attributes, version, stat, errmsg)) return
  end subroutine take_any_alloc_i8_0
  subroutine take_any_alloc_i8_1(self, names, array, chosen, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: names(:)
    integer(int8), allocatable, intent(inout), target :: array(:)
    integer, intent(inout) :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(1), incoming
    if (.not. fetch(self%id, names, .true., TW_INT8, extents, incoming, chosen, select, cast, wait, &
      newer_than, stat, errmsg)) return
    if (allocated(array)) then
      if (any(shape(array, int64) /= extents)) deallocate (array)
    end if
    if (.not. allocated(array)) allocate (array(extents(1)))
    if (.not. read_fetched(incoming, locate(array, TW_INT8), attributes, version, stat, errmsg)) return
  end subroutine take_any_alloc_i8_1
  subroutine take_any_alloc_i8_2(self, names, array, chosen, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: names(:)
    integer(int8), allocatable, intent(inout), target :: array(:,:)
    integer, intent(inout) :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(2), incoming
    if (.not. fetch(self%id, names, .true., TW_INT8, extents, incoming, chosen, select, cast, wait, &
      newer_than, stat, errmsg)) return
    if (allocated(array)) then
      if (any(shape(array, int64) /= extents)) deallocate (array)
    end if
    if (.not. allocated(array)) allocate (array(extents(1), extents(2)))
    if (.not. read_fetched(incoming, locate(array, TW_INT8), attributes, version, stat, errmsg)) return
  end subroutine take_any_alloc_i8_2
  subroutine take_any_alloc_i8_3(self, names, array, chosen, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: names(:)
    integer(int8), allocatable, intent(inout), target :: array(:,:,:)
    integer, intent(inout) :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(3), incoming
    if (.not. fetch(self%id, names, .true., TW_INT8, extents, incoming, chosen, select, cast, wait, &
      newer_than, stat, errmsg)) return
    if (allocated(array)) then
      if (any(shape(array, int64) /= extents)) deallocate (array)
    end if
    if (.not. allocated(array)) allocate (array(extents(1), extents(2), extents(3)))
    if (.not. read_fetched(incoming, locate(array, TW_INT8), attributes, version, stat, errmsg)) return
  end subroutine take_any_alloc_i8_3
  subroutine take_any_alloc_i8_4(self, names, array, chosen, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: names(:)
    integer(int8), allocatable, intent(inout), target :: array(:,:,:,:)
    integer, intent(inout) :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(4), incoming
    if (.not. fetch(self%id, names, .true., TW_INT8, extents, incoming, chosen, select, cast, wait, &
      newer_than, stat, errmsg)) return
    if (allocated(array)) then
      if (any(shape(array, int64) /= extents)) deallocate (array)
    end if
    if (.not. allocated(array)) allocate (array(extents(1), extents(2), extents(3), extents(4)))
    if (.not. read_fetched(incoming, locate(array, TW_INT8), attributes, version, stat, errmsg)) return
  end subroutine take_any_alloc_i8_4
  subroutine take_any_alloc_i8_5(self, names, array, chosen, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: names(:)
    integer(int8), allocatable, intent(inout), target :: array(:,:,:,:,:)
    integer, intent(inout) :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(5), incoming
    if (.not. fetch(self%id, names, .true., TW_INT8, extents, incoming, chosen, select, cast, wait, &
      newer_than, stat, errmsg)) return
    if (allocated(array)) then
      if (any(shape(array, int64) /= extents)) deallocate (array)
    end if
    if (.not. allocated(array)) allocate (array(extents(1), extents(2), extents(3), extents(4), extents(5)))
    if (.not. read_fetched(incoming, locate(array, TW_INT8), attributes, version, stat, errmsg)) return
  end subroutine take_any_alloc_i8_5
  subroutine take_any_alloc_i8_6(self, names, array, chosen, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: names(:)
    integer(int8), allocatable, intent(inout), target :: array(:,:,:,:,:,:)
    integer, intent(inout) :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(6), incoming
    if (.not. fetch(self%id, names, .true., TW_INT8, extents, incoming, chosen, select, cast, wait, &
      newer_than, stat, errmsg)) return
    if (allocated(array)) then
      if (any(shape(array, int64) /= extents)) deallocate (array)
    end if
    if (.not. allocated(array)) allocate (array(extents(1), extents(2), extents(3), extents(4), extents(5), extents(6)))
    if (.not. read_fetched(incoming, locate(array, TW_INT8), attributes, version, stat, errmsg)) return
  end subroutine take_any_alloc_i8_6
  subroutine take_any_alloc_i8_7(self, names, array, chosen, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: names(:)
    integer(int8), allocatable, intent(inout), target :: array(:,:,:,:,:,:,:)
    integer, intent(inout) :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(7), incoming
    if (.not. fetch(self%id, names, .true., TW_INT8, extents, incoming, chosen, select, cast, wait, &
      newer_than, stat, errmsg)) return
    if (allocated(array)) then
      if (any(shape(array, int64) /= extents)) deallocate (array)
    end if
    if (.not. allocated(array)) allocate (array(extents(1), extents(2), extents(3), extents(4), extents(5),&
        & extents(6), extents(7)))
    if (.not. read_fetched(incoming, locate(array, TW_INT8), attributes, version, stat, errmsg)) return
  end subroutine take_any_alloc_i8_7
  subroutine take_any_alloc_i16_0(self, names, array, chosen, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: names(:)
    integer(int16), allocatable, intent(inout), target :: array
    integer, intent(inout) :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(0), incoming
    if (.not. fetch(self%id, names, .true., TW_INT16, extents, incoming, chosen, select, cast, wait, &
      newer_than, stat, errmsg)) return
    if (.not. allocated(array)) allocate (array)
    if (.not. read_fetched(incoming, locate(array, TW_INT16), attributes, version, stat, errmsg)) return
  end subroutine take_any_alloc_i16_0
  subroutine take_any_alloc_i16_1(self, names, array, chosen, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: names(:)
    integer(int16), allocatable, intent(inout), target :: array(:)
    integer, intent(inout) :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(1), incoming
    if (.not. fetch(self%id, names, .true., TW_INT16, extents, incoming, chosen, select, cast, wait, &
      newer_than, stat, errmsg)) return
    if (allocated(array)) then
      if (any(shape(array, int64) /= extents)) deallocate (array)
    end if
    if (.not. allocated(array)) allocate (array(extents(1)))
    if (.not. read_fetched(incoming, locate(array, TW_INT16), attributes, version, stat, errmsg)) return
  end subroutine take_any_alloc_i16_1
  subroutine take_any_alloc_i16_2(self, names, array, chosen, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: names(:)
    integer(int16), allocatable, intent(inout), target :: array(:,:)
    integer, intent(inout) :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(2), incoming
    if (.not. fetch(self%id, names, .true., TW_INT16, extents, incoming, chosen, select, cast, wait, &
      newer_than, stat, errmsg)) return
    if (allocated(array)) then
      if (any(shape(array, int64) /= extents)) deallocate (array)
    end if
    if (.not. allocated(array)) allocate (array(extents(1), extents(2)))
    if (.not. read_fetched(incoming, locate(array, TW_INT16), attributes, version, stat, errmsg)) return
  end subroutine take_any_alloc_i16_2
  subroutine take_any_alloc_i16_3(self, names, array, chosen, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: names(:)
    integer(int16), allocatable, intent(inout), target :: array(:,:,:)
    integer, intent(inout) :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(3), incoming
    if (.not. fetch(self%id, names, .true., TW_INT16, extents, incoming, chosen, select, cast, wait, &
      newer_than, stat, errmsg)) return
    if (allocated(array)) then
      if (any(shape(array, int64) /= extents)) deallocate (array)
    end if
    if (.not. allocated(array)) allocate (array(extents(1), extents(2), extents(3)))
    if (.not. read_fetched(incoming, locate(array, TW_INT16), attributes, version, stat, errmsg)) return
  end subroutine take_any_alloc_i16_3
  subroutine take_any_alloc_i16_4(self, names, array, chosen, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: names(:)
    integer(int16), allocatable, intent(inout), target :: array(:,:,:,:)
    integer, intent(inout) :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(4), incoming
    if (.not. fetch(self%id, names, .true., TW_INT16, extents, incoming, chosen, select, cast, wait, &
      newer_than, stat, errmsg)) return
    if (allocated(array)) then
      if (any(shape(array, int64) /= extents)) deallocate (array)
    end if
    if (.not. allocated(array)) allocate (array(extents(1), extents(2), extents(3), extents(4)))
    if (.not. read_fetched(incoming, locate(array, TW_INT16), attributes, version, stat, errmsg)) return
  end subroutine take_any_alloc_i16_4
  subroutine take_any_alloc_i16_5(self, names, array, chosen, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: names(:)
    integer(int16), allocatable, intent(inout), target :: array(:,:,:,:,:)
    integer, intent(inout) :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(5), incoming
    if (.not. fetch(self%id, names, .true., TW_INT16, extents, incoming, chosen, select, cast, wait, &
      newer_than, stat, errmsg)) return
    if (allocated(array)) then
      if (any(shape(array, int64) /= extents)) deallocate (array)
    end if
    if (.not. allocated(array)) allocate (array(extents(1), extents(2), extents(3), extents(4), extents(5)))
    if (.not. read_fetched(incoming, locate(array, TW_INT16), attributes, version, stat, errmsg)) return
  end subroutine take_any_alloc_i16_5
  subroutine take_any_alloc_i16_6(self, names, array, chosen, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: names(:)
    integer(int16), allocatable, intent(inout), target :: array(:,:,:,:,:,:)
    integer, intent(inout) :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(6), incoming
    if (.not. fetch(self%id, names, .true., TW_INT16, extents, incoming, chosen, select, cast, wait, &
      newer_than, stat, errmsg)) return
    if (allocated(array)) then
      if (any(shape(array, int64) /= extents)) deallocate (array)
    end if
    if (.not. allocated(array)) allocate (array(extents(1), extents(2), extents(3), extents(4), extents(5), extents(6)))
    if (.not. read_fetched(incoming, locate(array, TW_INT16), attributes, version, stat, errmsg)) return
  end subroutine take_any_alloc_i16_6
  subroutine take_any_alloc_i16_7(self, names, array, chosen, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: names(:)
    integer(int16), allocatable, intent(inout), target :: array(:,:,:,:,:,:,:)
    integer, intent(inout) :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(7), incoming
    if (.not. fetch(self%id, names, .true., TW_INT16, extents, incoming, chosen, select, cast, wait, &
      newer_than, stat, errmsg)) return
    if (allocated(array)) then
      if (any(shape(array, int64) /= extents)) deallocate (array)
    end if
    if (.not. allocated(array)) allocate (array(extents(1), extents(2), extents(3), extents(4), extents(5),&
        & extents(6), extents(7)))
    if (.not. read_fetched(incoming, locate(array, TW_INT16), attributes, version, stat, errmsg)) return
  end subroutine take_any_alloc_i16_7
  subroutine take_any_alloc_i32_0(self, names, array, chosen, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: names(:)
    integer(int32), allocatable, intent(inout), target :: array
    integer, intent(inout) :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(0), incoming
    if (.not. fetch(self%id, names, .true., TW_INT32, extents, incoming, chosen, select, cast, wait, &
      newer_than, stat, errmsg)) return
    if (.not. allocated(array)) allocate (array)
    if (.not. read_fetched(incoming, locate(array, TW_INT32), attributes, version, stat, errmsg)) return
  end subroutine take_any_alloc_i32_0
  subroutine take_any_alloc_i32_1(self, names, array, chosen, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: names(:)
    integer(int32), allocatable, intent(inout), target :: array(:)
    integer, intent(inout) :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(1), incoming
    if (.not. fetch(self%id, names, .true., TW_INT32, extents, incoming, chosen, select, cast, wait, &
      newer_than, stat, errmsg)) return
    if (allocated(array)) then
      if (any(shape(array, int64) /= extents)) deallocate (array)
    end if
    if (.not. allocated(array)) allocate (array(extents(1)))
    if (.not. read_fetched(incoming, locate(array, TW_INT32), attributes, version, stat, errmsg)) return
  end subroutine take_any_alloc_i32_1
  subroutine take_any_alloc_i32_2(self, names, array, chosen, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: names(:)
    integer(int32), allocatable, intent(inout), target :: array(:,:)
    integer, intent(inout) :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(2), incoming
    if (.not. fetch(self%id, names, .true., TW_INT32, extents, incoming, chosen, select, cast, wait, &
      newer_than, stat, errmsg)) return
    if (allocated(array)) then
      if (any(shape(array, int64) /= extents)) deallocate (array)
    end if
    if (.not. allocated(array)) allocate (array(extents(1), extents(2)))
    if (.not. read_fetched(incoming, locate(array, TW_INT32), attributes, version, stat, errmsg)) return
  end subroutine take_any_alloc_i32_2
  subroutine take_any_alloc_i32_3(self, names, array, chosen, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: names(:)
    integer(int32), allocatable, intent(inout), target :: array(:,:,:)
    integer, intent(inout) :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(3), incoming
    if (.not. fetch(self%id, names, .true., TW_INT32, extents, incoming, chosen, select, cast, wait, &
      newer_than, stat, errmsg)) return
    if (allocated(array)) then
      if (any(shape(array, int64) /= extents)) deallocate (array)
    end if
    if (.not. allocated(array)) allocate (array(extents(1), extents(2), extents(3)))
    if (.not. read_fetched(incoming, locate(array, TW_INT32), attributes, version, stat, errmsg)) return
  end subroutine take_any_alloc_i32_3
  subroutine take_any_alloc_i32_4(self, names, array, chosen, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: names(:)
    integer(int32), allocatable, intent(inout), target :: array(:,:,:,:)
    integer, intent(inout) :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(4), incoming
    if (.not. fetch(self%id, names, .true., TW_INT32, extents, incoming, chosen, select, cast, wait, &
      newer_than, stat, errmsg)) return
    if (allocated(array)) then
      if (any(shape(array, int64) /= extents)) deallocate (array)
    end if
    if (.not. allocated(array)) allocate (array(extents(1), extents(2), extents(3), extents(4)))
    if (.not. read_fetched(incoming, locate(array, TW_INT32), attributes, version, stat, errmsg)) return
  end subroutine take_any_alloc_i32_4
  subroutine take_any_alloc_i32_5(self, names, array, chosen, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: names(:)
    integer(int32), allocatable, intent(inout), target :: array(:,:,:,:,:)
    integer, intent(inout) :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(5), incoming
    if (.not. fetch(self%id, names, .true., TW_INT32, extents, incoming, chosen, select, cast, wait, &
      newer_than, stat, errmsg)) return
    if (allocated(array)) then
      if (any(shape(array, int64) /= extents)) deallocate (array)
    end if
    if (.not. allocated(array)) allocate (array(extents(1), extents(2), extents(3), extents(4), extents(5)))
    if (.not. read_fetched(incoming, locate(array, TW_INT32), attributes, version, stat, errmsg)) return
  end subroutine take_any_alloc_i32_5
  subroutine take_any_alloc_i32_6(self, names, array, chosen, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: names(:)
    integer(int32), allocatable, intent(inout), target :: array(:,:,:,:,:,:)
    integer, intent(inout) :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(6), incoming
    if (.not. fetch(self%id, names, .true., TW_INT32, extents, incoming, chosen, select, cast, wait, &
      newer_than, stat, errmsg)) return
    if (allocated(array)) then
      if (any(shape(array, int64) /= extents)) deallocate (array)
    end if
    if (.not. allocated(array)) allocate (array(extents(1), extents(2), extents(3), extents(4), extents(5), extents(6)))
    if (.not. read_fetched(incoming, locate(array, TW_INT32), attributes, version, stat, errmsg)) return
  end subroutine take_any_alloc_i32_6
  subroutine take_any_alloc_i32_7(self, names, array, chosen, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: names(:)
    integer(int32), allocatable, intent(inout), target :: array(:,:,:,:,:,:,:)
    integer, intent(inout) :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(7), incoming
    if (.not. fetch(self%id, names, .true., TW_INT32, extents, incoming, chosen, select, cast, wait, &
      newer_than, stat, errmsg)) return
    if (allocated(array)) then
      if (any(shape(array, int64) /= extents)) deallocate (array)
    end if
    if (.not. allocated(array)) allocate (array(extents(1), extents(2), extents(3), extents(4), extents(5),&
        & extents(6), extents(7)))
    if (.not. read_fetched(incoming, locate(array, TW_INT32), attributes, version, stat, errmsg)) return
  end subroutine take_any_alloc_i32_7
  subroutine take_any_alloc_i64_0(self, names, array, chosen, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: names(:)
    integer(int64), allocatable, intent(inout), target :: array
    integer, intent(inout) :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(0), incoming
    if (.not. fetch(self%id, names, .true., TW_INT64, extents, incoming, chosen, select, cast, wait, &
      newer_than, stat, errmsg)) return
    if (.not. allocated(array)) allocate (array)
    if (.not. read_fetched(incoming, locate(array, TW_INT64), attributes, version, stat, errmsg)) return
  end subroutine take_any_alloc_i64_0
  subroutine take_any_alloc_i64_1(self, names, array, chosen, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: names(:)
    integer(int64), allocatable, intent(inout), target :: array(:)
    integer, intent(inout) :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(1), incoming
    if (.not. fetch(self%id, names, .true., TW_INT64, extents, incoming, chosen, select, cast, wait, &
      newer_than, stat, errmsg)) return
    if (allocated(array)) then
      if (any(shape(array, int64) /= extents)) deallocate (array)
    end if
    if (.not. allocated(array)) allocate (array(extents(1)))
    if (.not. read_fetched(incoming, locate(array, TW_INT64), attributes, version, stat, errmsg)) return
  end subroutine take_any_alloc_i64_1
  subroutine take_any_alloc_i64_2(self, names, array, chosen, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: names(:)
    integer(int64), allocatable, intent(inout), target :: array(:,:)
    integer, intent(inout) :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(2), incoming
    if (.not. fetch(self%id, names, .true., TW_INT64, extents, incoming, chosen, select, cast, wait, &
      newer_than, stat, errmsg)) return
    if (allocated(array)) then
      if (any(shape(array, int64) /= extents)) deallocate (array)
    end if
    if (.not. allocated(array)) allocate (array(extents(1), extents(2)))
    if (.not. read_fetched(incoming, locate(array, TW_INT64), attributes, version, stat, errmsg)) return
  end subroutine take_any_alloc_i64_2
  subroutine take_any_alloc_i64_3(self, names, array, chosen, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: names(:)
    integer(int64), allocatable, intent(inout), target :: array(:,:,:)
    integer, intent(inout) :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(3), incoming
    if (.not. fetch(self%id, names, .true., TW_INT64, extents, incoming, chosen, select, cast, wait, &
      newer_than, stat, errmsg)) return
    if (allocated(array)) then
      if (any(shape(array, int64) /= extents)) deallocate (array)
    end if
    if (.not. allocated(array)) allocate (array(extents(1), extents(2), extents(3)))
    if (.not. read_fetched(incoming, locate(array, TW_INT64), attributes, version, stat, errmsg)) return
  end subroutine take_any_alloc_i64_3
  subroutine take_any_alloc_i64_4(self, names, array, chosen, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: names(:)
    integer(int64), allocatable, intent(inout), target :: array(:,:,:,:)
    integer, intent(inout) :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(4), incoming
    if (.not. fetch(self%id, names, .true., TW_INT64, extents, incoming, chosen, select, cast, wait, &
      newer_than, stat, errmsg)) return
    if (allocated(array)) then
      if (any(shape(array, int64) /= extents)) deallocate (array)
    end if
    if (.not. allocated(array)) allocate (array(extents(1), extents(2), extents(3), extents(4)))
    if (.not. read_fetched(incoming, locate(array, TW_INT64), attributes, version, stat, errmsg)) return
  end subroutine take_any_alloc_i64_4
  subroutine take_any_alloc_i64_5(self, names, array, chosen, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: names(:)
    integer(int64), allocatable, intent(inout), target :: array(:,:,:,:,:)
    integer, intent(inout) :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(5), incoming
    if (.not. fetch(self%id, names, .true., TW_INT64, extents, incoming, chosen, select, cast, wait, &
      newer_than, stat, errmsg)) return
    if (allocated(array)) then
      if (any(shape(array, int64) /= extents)) deallocate (array)
    end if
    if (.not. allocated(array)) allocate (array(extents(1), extents(2), extents(3), extents(4), extents(5)))
    if (.not. read_fetched(incoming, locate(array, TW_INT64), attributes, version, stat, errmsg)) return
  end subroutine take_any_alloc_i64_5
  subroutine take_any_alloc_i64_6(self, names, array, chosen, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: names(:)
    integer(int64), allocatable, intent(inout), target :: array(:,:,:,:,:,:)
    integer, intent(inout) :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(6), incoming
    if (.not. fetch(self%id, names, .true., TW_INT64, extents, incoming, chosen, select, cast, wait, &
      newer_than, stat, errmsg)) return
    if (allocated(array)) then
      if (any(shape(array, int64) /= extents)) deallocate (array)
    end if
    if (.not. allocated(array)) allocate (array(extents(1), extents(2), extents(3), extents(4), extents(5), extents(6)))
    if (.not. read_fetched(incoming, locate(array, TW_INT64), attributes, version, stat, errmsg)) return
  end subroutine take_any_alloc_i64_6
  subroutine take_any_alloc_i64_7(self, names, array, chosen, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: names(:)
    integer(int64), allocatable, intent(inout), target :: array(:,:,:,:,:,:,:)
    integer, intent(inout) :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(7), incoming
    if (.not. fetch(self%id, names, .true., TW_INT64, extents, incoming, chosen, select, cast, wait, &
      newer_than, stat, errmsg)) return
    if (allocated(array)) then
      if (any(shape(array, int64) /= extents)) deallocate (array)
    end if
    if (.not. allocated(array)) allocate (array(extents(1), extents(2), extents(3), extents(4), extents(5),&
        & extents(6), extents(7)))
    if (.not. read_fetched(incoming, locate(array, TW_INT64), attributes, version, stat, errmsg)) return
  end subroutine take_any_alloc_i64_7
  subroutine take_any_alloc_r32_0(self, names, array, chosen, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: names(:)
    real(real32), allocatable, intent(inout), target :: array
    integer, intent(inout) :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(0), incoming
    if (.not. fetch(self%id, names, .true., TW_FLOAT32, extents, incoming, chosen, select, cast, wait, &
      newer_than, stat, errmsg)) return
    if (.not. allocated(array)) allocate (array)
    if (.not. read_fetched(incoming, locate(array, TW_FLOAT32), attributes, version, stat, errmsg)) return
  end subroutine take_any_alloc_r32_0
  subroutine take_any_alloc_r32_1(self, names, array, chosen, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: names(:)
    real(real32), allocatable, intent(inout), target :: array(:)
    integer, intent(inout) :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(1), incoming
    if (.not. fetch(self%id, names, .true., TW_FLOAT32, extents, incoming, chosen, select, cast, wait, &
      newer_than, stat, errmsg)) return
    if (allocated(array)) then
      if (any(shape(array, int64) /= extents)) deallocate (array)
    end if
    if (.not. allocated(array)) allocate (array(extents(1)))
    if (.not. read_fetched(incoming, locate(array, TW_FLOAT32), attributes, version, stat, errmsg)) return
  end subroutine take_any_alloc_r32_1
  subroutine take_any_alloc_r32_2(self, names, array, chosen, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: names(:)
    real(real32), allocatable, intent(inout), target :: array(:,:)
    integer, intent(inout) :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(2), incoming
    if (.not. fetch(self%id, names, .true., TW_FLOAT32, extents, incoming, chosen, select, cast, wait, &
      newer_than, stat, errmsg)) return
    if (allocated(array)) then
      if (any(shape(array, int64) /= extents)) deallocate (array)
    end if
    if (.not. allocated(array)) allocate (array(extents(1), extents(2)))
    if (.not. read_fetched(incoming, locate(array, TW_FLOAT32), attributes, version, stat, errmsg)) return
  end subroutine take_any_alloc_r32_2
  subroutine take_any_alloc_r32_3(self, names, array, chosen, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: names(:)
    real(real32), allocatable, intent(inout), target :: array(:,:,:)
    integer, intent(inout) :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(3), incoming
    if (.not. fetch(self%id, names, .true., TW_FLOAT32, extents, incoming, chosen, select, cast, wait, &
      newer_than, stat, errmsg)) return
    if (allocated(array)) then
      if (any(shape(array, int64) /= extents)) deallocate (array)
    end if
    if (.not. allocated(array)) allocate (array(extents(1), extents(2), extents(3)))
    if (.not. read_fetched(incoming, locate(array, TW_FLOAT32), attributes, version, stat, errmsg)) return
  end subroutine take_any_alloc_r32_3
  subroutine take_any_alloc_r32_4(self, names, array, chosen, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: names(:)
    real(real32), allocatable, intent(inout), target :: array(:,:,:,:)
    integer, intent(inout) :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(4), incoming
    if (.not. fetch(self%id, names, .true., TW_FLOAT32, extents, incoming, chosen, select, cast, wait, &
      newer_than, stat, errmsg)) return
    if (allocated(array)) then
      if (any(shape(array, int64) /= extents)) deallocate (array)
    end if
    if (.not. allocated(array)) allocate (array(extents(1), extents(2), extents(3), extents(4)))
    if (.not. read_fetched(incoming, locate(array, TW_FLOAT32), attributes, version, stat, errmsg)) return
  end subroutine take_any_alloc_r32_4
  subroutine take_any_alloc_r32_5(self, names, array, chosen, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: names(:)
    real(real32), allocatable, intent(inout), target :: array(:,:,:,:,:)
    integer, intent(inout) :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(5), incoming
    if (.not. fetch(self%id, names, .true., TW_FLOAT32, extents, incoming, chosen, select, cast, wait, &
      newer_than, stat, errmsg)) return
    if (allocated(array)) then
      if (any(shape(array, int64) /= extents)) deallocate (array)
    end if
    if (.not. allocated(array)) allocate (array(extents(1), extents(2), extents(3), extents(4), extents(5)))
    if (.not. read_fetched(incoming, locate(array, TW_FLOAT32), attributes, version, stat, errmsg)) return
  end subroutine take_any_alloc_r32_5
  subroutine take_any_alloc_r32_6(self, names, array, chosen, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: names(:)
    real(real32), allocatable, intent(inout), target :: array(:,:,:,:,:,:)
    integer, intent(inout) :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(6), incoming
    if (.not. fetch(self%id, names, .true., TW_FLOAT32, extents, incoming, chosen, select, cast, wait, &
      newer_than, stat, errmsg)) return
    if (allocated(array)) then
      if (any(shape(array, int64) /= extents)) deallocate (array)
    end if
    if (.not. allocated(array)) allocate (array(extents(1), extents(2), extents(3), extents(4), extents(5), extents(6)))
    if (.not. read_fetched(incoming, locate(array, TW_FLOAT32), attributes, version, stat, errmsg)) return
  end subroutine take_any_alloc_r32_6
  subroutine take_any_alloc_r32_7(self, names, array, chosen, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: names(:)
    real(real32), allocatable, intent(inout), target :: array(:,:,:,:,:,:,:)
    integer, intent(inout) :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(7), incoming
    if (.not. fetch(self%id, names, .true., TW_FLOAT32, extents, incoming, chosen, select, cast, wait, &
      newer_than, stat, errmsg)) return
    if (allocated(array)) then
      if (any(shape(array, int64) /= extents)) deallocate (array)
    end if
    if (.not. allocated(array)) allocate (array(extents(1), extents(2), extents(3), extents(4), extents(5),&
        & extents(6), extents(7)))
    if (.not. read_fetched(incoming, locate(array, TW_FLOAT32), attributes, version, stat, errmsg)) return
  end subroutine take_any_alloc_r32_7
  subroutine take_any_alloc_r64_0(self, names, array, chosen, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: names(:)
    real(real64), allocatable, intent(inout), target :: array
    integer, intent(inout) :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(0), incoming
    if (.not. fetch(self%id, names, .true., TW_FLOAT64, extents, incoming, chosen, select, cast, wait, &
      newer_than, stat, errmsg)) return
    if (.not. allocated(array)) allocate (array)
    if (.not. read_fetched(incoming, locate(array, TW_FLOAT64), attributes, version, stat, errmsg)) return
  end subroutine take_any_alloc_r64_0
  subroutine take_any_alloc_r64_1(self, names, array, chosen, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: names(:)
    real(real64), allocatable, intent(inout), target :: array(:)
    integer, intent(inout) :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(1), incoming
    if (.not. fetch(self%id, names, .true., TW_FLOAT64, extents, incoming, chosen, select, cast, wait, &
      newer_than, stat, errmsg)) return
    if (allocated(array)) then
      if (any(shape(array, int64) /= extents)) deallocate (array)
    end if
    if (.not. allocated(array)) allocate (array(extents(1)))
    if (.not. read_fetched(incoming, locate(array, TW_FLOAT64), attributes, version, stat, errmsg)) return
  end subroutine take_any_alloc_r64_1
  subroutine take_any_alloc_r64_2(self, names, array, chosen, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: names(:)
    real(real64), allocatable, intent(inout), target :: array(:,:)
    integer, intent(inout) :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(2), incoming
    if (.not. fetch(self%id, names, .true., TW_FLOAT64, extents, incoming, chosen, select, cast, wait, &
      newer_than, stat, errmsg)) return
    if (allocated(array)) then
      if (any(shape(array, int64) /= extents)) deallocate (array)
    end if
    if (.not. allocated(array)) allocate (array(extents(1), extents(2)))
    if (.not. read_fetched(incoming, locate(array, TW_FLOAT64), attributes, version, stat, errmsg)) return
  end subroutine take_any_alloc_r64_2
  subroutine take_any_alloc_r64_3(self, names, array, chosen, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: names(:)
    real(real64), allocatable, intent(inout), target :: array(:,:,:)
    integer, intent(inout) :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(3), incoming
    if (.not. fetch(self%id, names, .true., TW_FLOAT64, extents, incoming, chosen, select, cast, wait, &
      newer_than, stat, errmsg)) return
    if (allocated(array)) then
      if (any(shape(array, int64) /= extents)) deallocate (array)
    end if
    if (.not. allocated(array)) allocate (array(extents(1), extents(2), extents(3)))
    if (.not. read_fetched(incoming, locate(array, TW_FLOAT64), attributes, version, stat, errmsg)) return
  end subroutine take_any_alloc_r64_3
  subroutine take_any_alloc_r64_4(self, names, array, chosen, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: names(:)
    real(real64), allocatable, intent(inout), target :: array(:,:,:,:)
    integer, intent(inout) :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(4), incoming
    if (.not. fetch(self%id, names, .true., TW_FLOAT64, extents, incoming, chosen, select, cast, wait, &
      newer_than, stat, errmsg)) return
    if (allocated(array)) then
      if (any(shape(array, int64) /= extents)) deallocate (array)
    end if
    if (.not. allocated(array)) allocate (array(extents(1), extents(2), extents(3), extents(4)))
    if (.not. read_fetched(incoming, locate(array, TW_FLOAT64), attributes, version, stat, errmsg)) return
  end subroutine take_any_alloc_r64_4
  subroutine take_any_alloc_r64_5(self, names, array, chosen, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: names(:)
    real(real64), allocatable, intent(inout), target :: array(:,:,:,:,:)
    integer, intent(inout) :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(5), incoming
    if (.not. fetch(self%id, names, .true., TW_FLOAT64, extents, incoming, chosen, select, cast, wait, &
      newer_than, stat, errmsg)) return
    if (allocated(array)) then
      if (any(shape(array, int64) /= extents)) deallocate (array)
    end if
    if (.not. allocated(array)) allocate (array(extents(1), extents(2), extents(3), extents(4), extents(5)))
    if (.not. read_fetched(incoming, locate(array, TW_FLOAT64), attributes, version, stat, errmsg)) return
  end subroutine take_any_alloc_r64_5
  subroutine take_any_alloc_r64_6(self, names, array, chosen, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: names(:)
    real(real64), allocatable, intent(inout), target :: array(:,:,:,:,:,:)
    integer, intent(inout) :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(6), incoming
    if (.not. fetch(self%id, names, .true., TW_FLOAT64, extents, incoming, chosen, select, cast, wait, &
      newer_than, stat, errmsg)) return
    if (allocated(array)) then
      if (any(shape(array, int64) /= extents)) deallocate (array)
    end if
    if (.not. allocated(array)) allocate (array(extents(1), extents(2), extents(3), extents(4), extents(5), extents(6)))
    if (.not. read_fetched(incoming, locate(array, TW_FLOAT64), attributes, version, stat, errmsg)) return
  end subroutine take_any_alloc_r64_6
  subroutine take_any_alloc_r64_7(self, names, array, chosen, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: names(:)
    real(real64), allocatable, intent(inout), target :: array(:,:,:,:,:,:,:)
    integer, intent(inout) :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(7), incoming
    if (.not. fetch(self%id, names, .true., TW_FLOAT64, extents, incoming, chosen, select, cast, wait, &
      newer_than, stat, errmsg)) return
    if (allocated(array)) then
      if (any(shape(array, int64) /= extents)) deallocate (array)
    end if
    if (.not. allocated(array)) allocate (array(extents(1), extents(2), extents(3), extents(4), extents(5),&
        & extents(6), extents(7)))
    if (.not. read_fetched(incoming, locate(array, TW_FLOAT64), attributes, version, stat, errmsg)) return
  end subroutine take_any_alloc_r64_7
  subroutine take_any_alloc_c32_0(self, names, array, chosen, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: names(:)
    complex(real32), allocatable, intent(inout), target :: array
    integer, intent(inout) :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(0), incoming
    if (.not. fetch(self%id, names, .true., TW_COMPLEX64, extents, incoming, chosen, select, cast, wait, &
      newer_than, stat, errmsg)) return
    if (.not. allocated(array)) allocate (array)
    if (.not. read_fetched(incoming, locate(array, TW_COMPLEX64), attributes, version, stat, errmsg)) return
  end subroutine take_any_alloc_c32_0
  subroutine take_any_alloc_c32_1(self, names, array, chosen, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: names(:)
    complex(real32), allocatable, intent(inout), target :: array(:)
    integer, intent(inout) :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(1), incoming
    if (.not. fetch(self%id, names, .true., TW_COMPLEX64, extents, incoming, chosen, select, cast, wait, &
      newer_than, stat, errmsg)) return
    if (allocated(array)) then
      if (any(shape(array, int64) /= extents)) deallocate (array)
    end if
    if (.not. allocated(array)) allocate (array(extents(1)))
    if (.not. read_fetched(incoming, locate(array, TW_COMPLEX64), attributes, version, stat, errmsg)) return
  end subroutine take_any_alloc_c32_1
  subroutine take_any_alloc_c32_2(self, names, array, chosen, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: names(:)
    complex(real32), allocatable, intent(inout), target :: array(:,:)
    integer, intent(inout) :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(2), incoming
    if (.not. fetch(self%id, names, .true., TW_COMPLEX64, extents, incoming, chosen, select, cast, wait, &
      newer_than, stat, errmsg)) return
    if (allocated(array)) then
      if (any(shape(array, int64) /= extents)) deallocate (array)
    end if
    if (.not. allocated(array)) allocate (array(extents(1), extents(2)))
    if (.not. read_fetched(incoming, locate(array, TW_COMPLEX64), attributes, version, stat, errmsg)) return
  end subroutine take_any_alloc_c32_2
  subroutine take_any_alloc_c32_3(self, names, array, chosen, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: names(:)
    complex(real32), allocatable, intent(inout), target :: array(:,:,:)
    integer, intent(inout) :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(3), incoming
    if (.not. fetch(self%id, names, .true., TW_COMPLEX64, extents, incoming, chosen, select, cast, wait, &
      newer_than, stat, errmsg)) return
    if (allocated(array)) then
      if (any(shape(array, int64) /= extents)) deallocate (array)
    end if
    if (.not. allocated(array)) allocate (array(extents(1), extents(2), extents(3)))
    if (.not. read_fetched(incoming, locate(array, TW_COMPLEX64), attributes, version, stat, errmsg)) return
  end subroutine take_any_alloc_c32_3
  subroutine take_any_alloc_c32_4(self, names, array, chosen, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: names(:)
    complex(real32), allocatable, intent(inout), target :: array(:,:,:,:)
    integer, intent(inout) :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(4), incoming
    if (.not. fetch(self%id, names, .true., TW_COMPLEX64, extents, incoming, chosen, select, cast, wait, &
      newer_than, stat, errmsg)) return
    if (allocated(array)) then
      if (any(shape(array, int64) /= extents)) deallocate (array)
    end if
    if (.not. allocated(array)) allocate (array(extents(1), extents(2), extents(3), extents(4)))
    if (.not. read_fetched(incoming, locate(array, TW_COMPLEX64), attributes, version, stat, errmsg)) return
  end subroutine take_any_alloc_c32_4
  subroutine take_any_alloc_c32_5(self, names, array, chosen, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: names(:)
    complex(real32), allocatable, intent(inout), target :: array(:,:,:,:,:)
    integer, intent(inout) :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(5), incoming
    if (.not. fetch(self%id, names, .true., TW_COMPLEX64, extents, incoming, chosen, select, cast, wait, &
      newer_than, stat, errmsg)) return
    if (allocated(array)) then
      if (any(shape(array, int64) /= extents)) deallocate (array)
    end if
    if (.not. allocated(array)) allocate (array(extents(1), extents(2), extents(3), extents(4), extents(5)))
    if (.not. read_fetched(incoming, locate(array, TW_COMPLEX64), attributes, version, stat, errmsg)) return
  end subroutine take_any_alloc_c32_5
  subroutine take_any_alloc_c32_6(self, names, array, chosen, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: names(:)
    complex(real32), allocatable, intent(inout), target :: array(:,:,:,:,:,:)
    integer, intent(inout) :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(6), incoming
    if (.not. fetch(self%id, names, .true., TW_COMPLEX64, extents, incoming, chosen, select, cast, wait, &
      newer_than, stat, errmsg)) return
    if (allocated(array)) then
      if (any(shape(array, int64) /= extents)) deallocate (array)
    end if
    if (.not. allocated(array)) allocate (array(extents(1), extents(2), extents(3), extents(4), extents(5), extents(6)))
    if (.not. read_fetched(incoming, locate(array, TW_COMPLEX64), attributes, version, stat, errmsg)) return
  end subroutine take_any_alloc_c32_6
  subroutine take_any_alloc_c32_7(self, names, array, chosen, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: names(:)
    complex(real32), allocatable, intent(inout), target :: array(:,:,:,:,:,:,:)
    integer, intent(inout) :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(7), incoming
    if (.not. fetch(self%id, names, .true., TW_COMPLEX64, extents, incoming, chosen, select, cast, wait, &
      newer_than, stat, errmsg)) return
    if (allocated(array)) then
      if (any(shape(array, int64) /= extents)) deallocate (array)
    end if
    if (.not. allocated(array)) allocate (array(extents(1), extents(2), extents(3), extents(4), extents(5),&
        & extents(6), extents(7)))
    if (.not. read_fetched(incoming, locate(array, TW_COMPLEX64), attributes, version, stat, errmsg)) return
  end subroutine take_any_alloc_c32_7
  subroutine take_any_alloc_c64_0(self, names, array, chosen, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: names(:)
    complex(real64), allocatable, intent(inout), target :: array
    integer, intent(inout) :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(0), incoming
    if (.not. fetch(self%id, names, .true., TW_COMPLEX128, extents, incoming, chosen, select, cast, wait, &
      newer_than, stat, errmsg)) return
    if (.not. allocated(array)) allocate (array)
    if (.not. read_fetched(incoming, locate(array, TW_COMPLEX128), attributes, version, stat, errmsg)) return
  end subroutine take_any_alloc_c64_0
  subroutine take_any_alloc_c64_1(self, names, array, chosen, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: names(:)
    complex(real64), allocatable, intent(inout), target :: array(:)
    integer, intent(inout) :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(1), incoming
    if (.not. fetch(self%id, names, .true., TW_COMPLEX128, extents, incoming, chosen, select, cast, wait, &
      newer_than, stat, errmsg)) return
    if (allocated(array)) then
      if (any(shape(array, int64) /= extents)) deallocate (array)
    end if
    if (.not. allocated(array)) allocate (array(extents(1)))
    if (.not. read_fetched(incoming, locate(array, TW_COMPLEX128), attributes, version, stat, errmsg)) return
  end subroutine take_any_alloc_c64_1
  subroutine take_any_alloc_c64_2(self, names, array, chosen, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: names(:)
    complex(real64), allocatable, intent(inout), target :: array(:,:)
    integer, intent(inout) :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(2), incoming
    if (.not. fetch(self%id, names, .true., TW_COMPLEX128, extents, incoming, chosen, select, cast, wait, &
      newer_than, stat, errmsg)) return
    if (allocated(array)) then
      if (any(shape(array, int64) /= extents)) deallocate (array)
    end if
    if (.not. allocated(array)) allocate (array(extents(1), extents(2)))
    if (.not. read_fetched(incoming, locate(array, TW_COMPLEX128), attributes, version, stat, errmsg)) return
  end subroutine take_any_alloc_c64_2
  subroutine take_any_alloc_c64_3(self, names, array, chosen, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: names(:)
    complex(real64), allocatable, intent(inout), target :: array(:,:,:)
    integer, intent(inout) :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(3), incoming
    if (.not. fetch(self%id, names, .true., TW_COMPLEX128, extents, incoming, chosen, select, cast, wait, &
      newer_than, stat, errmsg)) return
    if (allocated(array)) then
      if (any(shape(array, int64) /= extents)) deallocate (array)
    end if
    if (.not. allocated(array)) allocate (array(extents(1), extents(2), extents(3)))
    if (.not. read_fetched(incoming, locate(array, TW_COMPLEX128), attributes, version, stat, errmsg)) return
  end subroutine take_any_alloc_c64_3
  subroutine take_any_alloc_c64_4(self, names, array, chosen, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: names(:)
    complex(real64), allocatable, intent(inout), target :: array(:,:,:,:)
    integer, intent(inout) :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(4), incoming
    if (.not. fetch(self%id, names, .true., TW_COMPLEX128, extents, incoming, chosen, select, cast, wait, &
      newer_than, stat, errmsg)) return
    if (allocated(array)) then
      if (any(shape(array, int64) /= extents)) deallocate (array)
    end if
    if (.not. allocated(array)) allocate (array(extents(1), extents(2), extents(3), extents(4)))
    if (.not. read_fetched(incoming, locate(array, TW_COMPLEX128), attributes, version, stat, errmsg)) return
  end subroutine take_any_alloc_c64_4
  subroutine take_any_alloc_c64_5(self, names, array, chosen, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: names(:)
    complex(real64), allocatable, intent(inout), target :: array(:,:,:,:,:)
    integer, intent(inout) :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(5), incoming
    if (.not. fetch(self%id, names, .true., TW_COMPLEX128, extents, incoming, chosen, select, cast, wait, &
      newer_than, stat, errmsg)) return
    if (allocated(array)) then
      if (any(shape(array, int64) /= extents)) deallocate (array)
    end if
    if (.not. allocated(array)) allocate (array(extents(1), extents(2), extents(3), extents(4), extents(5)))
    if (.not. read_fetched(incoming, locate(array, TW_COMPLEX128), attributes, version, stat, errmsg)) return
  end subroutine take_any_alloc_c64_5
  subroutine take_any_alloc_c64_6(self, names, array, chosen, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: names(:)
    complex(real64), allocatable, intent(inout), target :: array(:,:,:,:,:,:)
    integer, intent(inout) :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(6), incoming
    if (.not. fetch(self%id, names, .true., TW_COMPLEX128, extents, incoming, chosen, select, cast, wait, &
      newer_than, stat, errmsg)) return
    if (allocated(array)) then
      if (any(shape(array, int64) /= extents)) deallocate (array)
    end if
    if (.not. allocated(array)) allocate (array(extents(1), extents(2), extents(3), extents(4), extents(5), extents(6)))
    if (.not. read_fetched(incoming, locate(array, TW_COMPLEX128), attributes, version, stat, errmsg)) return
  end subroutine take_any_alloc_c64_6
  subroutine take_any_alloc_c64_7(self, names, array, chosen, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: names(:)
    complex(real64), allocatable, intent(inout), target :: array(:,:,:,:,:,:,:)
    integer, intent(inout) :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(7), incoming
    if (.not. fetch(self%id, names, .true., TW_COMPLEX128, extents, incoming, chosen, select, cast, wait, &
      newer_than, stat, errmsg)) return
    if (allocated(array)) then
      if (any(shape(array, int64) /= extents)) deallocate (array)
    end if
    if (.not. allocated(array)) allocate (array(extents(1), extents(2), extents(3), extents(4), extents(5),&
        & extents(6), extents(7)))
    if (.not. read_fetched(incoming, locate(array, TW_COMPLEX128), attributes, version, stat, errmsg)) return
  end subroutine take_any_alloc_c64_7
#ifdef __flang__
  subroutine take_any_alloc_r16_0(self, names, array, chosen, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: names(:)
    real(HALF), allocatable, intent(inout), target :: array
    integer, intent(inout) :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(0), incoming
    if (.not. fetch(self%id, names, .true., TW_FLOAT16, extents, incoming, chosen, select, cast, wait, &
      newer_than, stat, errmsg)) return
    if (.not. allocated(array)) allocate (array)
    if (.not. read_fetched(incoming, locate(array, TW_FLOAT16), attributes, version, stat, errmsg)) return
  end subroutine take_any_alloc_r16_0
  subroutine take_any_alloc_r16_1(self, names, array, chosen, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: names(:)
    real(HALF), allocatable, intent(inout), target :: array(:)
    integer, intent(inout) :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(1), incoming
    if (.not. fetch(self%id, names, .true., TW_FLOAT16, extents, incoming, chosen, select, cast, wait, &
      newer_than, stat, errmsg)) return
    if (allocated(array)) then
      if (any(shape(array, int64) /= extents)) deallocate (array)
    end if
    if (.not. allocated(array)) allocate (array(extents(1)))
    if (.not. read_fetched(incoming, locate(array, TW_FLOAT16), attributes, version, stat, errmsg)) return
  end subroutine take_any_alloc_r16_1
  subroutine take_any_alloc_r16_2(self, names, array, chosen, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: names(:)
    real(HALF), allocatable, intent(inout), target :: array(:,:)
    integer, intent(inout) :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(2), incoming
    if (.not. fetch(self%id, names, .true., TW_FLOAT16, extents, incoming, chosen, select, cast, wait, &
      newer_than, stat, errmsg)) return
    if (allocated(array)) then
      if (any(shape(array, int64) /= extents)) deallocate (array)
    end if
    if (.not. allocated(array)) allocate (array(extents(1), extents(2)))
    if (.not. read_fetched(incoming, locate(array, TW_FLOAT16), attributes, version, stat, errmsg)) return
  end subroutine take_any_alloc_r16_2
  subroutine take_any_alloc_r16_3(self, names, array, chosen, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: names(:)
    real(HALF), allocatable, intent(inout), target :: array(:,:,:)
    integer, intent(inout) :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(3), incoming
    if (.not. fetch(self%id, names, .true., TW_FLOAT16, extents, incoming, chosen, select, cast, wait, &
      newer_than, stat, errmsg)) return
    if (allocated(array)) then
      if (any(shape(array, int64) /= extents)) deallocate (array)
    end if
    if (.not. allocated(array)) allocate (array(extents(1), extents(2), extents(3)))
    if (.not. read_fetched(incoming, locate(array, TW_FLOAT16), attributes, version, stat, errmsg)) return
  end subroutine take_any_alloc_r16_3
  subroutine take_any_alloc_r16_4(self, names, array, chosen, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: names(:)
    real(HALF), allocatable, intent(inout), target :: array(:,:,:,:)
    integer, intent(inout) :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(4), incoming
    if (.not. fetch(self%id, names, .true., TW_FLOAT16, extents, incoming, chosen, select, cast, wait, &
      newer_than, stat, errmsg)) return
    if (allocated(array)) then
      if (any(shape(array, int64) /= extents)) deallocate (array)
    end if
    if (.not. allocated(array)) allocate (array(extents(1), extents(2), extents(3), extents(4)))
    if (.not. read_fetched(incoming, locate(array, TW_FLOAT16), attributes, version, stat, errmsg)) return
  end subroutine take_any_alloc_r16_4
  subroutine take_any_alloc_r16_5(self, names, array, chosen, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: names(:)
    real(HALF), allocatable, intent(inout), target :: array(:,:,:,:,:)
    integer, intent(inout) :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(5), incoming
    if (.not. fetch(self%id, names, .true., TW_FLOAT16, extents, incoming, chosen, select, cast, wait, &
      newer_than, stat, errmsg)) return
    if (allocated(array)) then
      if (any(shape(array, int64) /= extents)) deallocate (array)
    end if
    if (.not. allocated(array)) allocate (array(extents(1), extents(2), extents(3), extents(4), extents(5)))
    if (.not. read_fetched(incoming, locate(array, TW_FLOAT16), attributes, version, stat, errmsg)) return
  end subroutine take_any_alloc_r16_5
  subroutine take_any_alloc_r16_6(self, names, array, chosen, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: names(:)
    real(HALF), allocatable, intent(inout), target :: array(:,:,:,:,:,:)
    integer, intent(inout) :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(6), incoming
    if (.not. fetch(self%id, names, .true., TW_FLOAT16, extents, incoming, chosen, select, cast, wait, &
      newer_than, stat, errmsg)) return
    if (allocated(array)) then
      if (any(shape(array, int64) /= extents)) deallocate (array)
    end if
    if (.not. allocated(array)) allocate (array(extents(1), extents(2), extents(3), extents(4), extents(5), extents(6)))
    if (.not. read_fetched(incoming, locate(array, TW_FLOAT16), attributes, version, stat, errmsg)) return
  end subroutine take_any_alloc_r16_6
  subroutine take_any_alloc_r16_7(self, names, array, chosen, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: names(:)
    real(HALF), allocatable, intent(inout), target :: array(:,:,:,:,:,:,:)
    integer, intent(inout) :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(7), incoming
    if (.not. fetch(self%id, names, .true., TW_FLOAT16, extents, incoming, chosen, select, cast, wait, &
      newer_than, stat, errmsg)) return
    if (allocated(array)) then
      if (any(shape(array, int64) /= extents)) deallocate (array)
    end if
    if (.not. allocated(array)) allocate (array(extents(1), extents(2), extents(3), extents(4), extents(5),&
        & extents(6), extents(7)))
    if (.not. read_fetched(incoming, locate(array, TW_FLOAT16), attributes, version, stat, errmsg)) return
  end subroutine take_any_alloc_r16_7
#endif
#ifdef __flang__
  subroutine take_any_alloc_b16_0(self, names, array, chosen, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: names(:)
    real(BRAIN), allocatable, intent(inout), target :: array
    integer, intent(inout) :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(0), incoming
    if (.not. fetch(self%id, names, .true., TW_BFLOAT16, extents, incoming, chosen, select, cast, wait, &
      newer_than, stat, errmsg)) return
    if (.not. allocated(array)) allocate (array)
    if (.not. read_fetched(incoming, locate(array, TW_BFLOAT16), attributes, version, stat, errmsg)) return
  end subroutine take_any_alloc_b16_0
  subroutine take_any_alloc_b16_1(self, names, array, chosen, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: names(:)
    real(BRAIN), allocatable, intent(inout), target :: array(:)
    integer, intent(inout) :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(1), incoming
    if (.not. fetch(self%id, names, .true., TW_BFLOAT16, extents, incoming, chosen, select, cast, wait, &
      newer_than, stat, errmsg)) return
    if (allocated(array)) then
      if (any(shape(array, int64) /= extents)) deallocate (array)
    end if
    if (.not. allocated(array)) allocate (array(extents(1)))
    if (.not. read_fetched(incoming, locate(array, TW_BFLOAT16), attributes, version, stat, errmsg)) return
  end subroutine take_any_alloc_b16_1
  subroutine take_any_alloc_b16_2(self, names, array, chosen, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: names(:)
    real(BRAIN), allocatable, intent(inout), target :: array(:,:)
    integer, intent(inout) :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(2), incoming
    if (.not. fetch(self%id, names, .true., TW_BFLOAT16, extents, incoming, chosen, select, cast, wait, &
      newer_than, stat, errmsg)) return
    if (allocated(array)) then
      if (any(shape(array, int64) /= extents)) deallocate (array)
    end if
    if (.not. allocated(array)) allocate (array(extents(1), extents(2)))
    if (.not. read_fetched(incoming, locate(array, TW_BFLOAT16), attributes, version, stat, errmsg)) return
  end subroutine take_any_alloc_b16_2
  subroutine take_any_alloc_b16_3(self, names, array, chosen, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: names(:)
    real(BRAIN), allocatable, intent(inout), target :: array(:,:,:)
    integer, intent(inout) :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(3), incoming
    if (.not. fetch(self%id, names, .true., TW_BFLOAT16, extents, incoming, chosen, select, cast, wait, &
      newer_than, stat, errmsg)) return
    if (allocated(array)) then
      if (any(shape(array, int64) /= extents)) deallocate (array)
    end if
    if (.not. allocated(array)) allocate (array(extents(1), extents(2), extents(3)))
    if (.not. read_fetched(incoming, locate(array, TW_BFLOAT16), attributes, version, stat, errmsg)) return
  end subroutine take_any_alloc_b16_3
  subroutine take_any_alloc_b16_4(self, names, array, chosen, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: names(:)
    real(BRAIN), allocatable, intent(inout), target :: array(:,:,:,:)
    integer, intent(inout) :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(4), incoming
    if (.not. fetch(self%id, names, .true., TW_BFLOAT16, extents, incoming, chosen, select, cast, wait, &
      newer_than, stat, errmsg)) return
    if (allocated(array)) then
      if (any(shape(array, int64) /= extents)) deallocate (array)
    end if
    if (.not. allocated(array)) allocate (array(extents(1), extents(2), extents(3), extents(4)))
    if (.not. read_fetched(incoming, locate(array, TW_BFLOAT16), attributes, version, stat, errmsg)) return
  end subroutine take_any_alloc_b16_4
  subroutine take_any_alloc_b16_5(self, names, array, chosen, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: names(:)
    real(BRAIN), allocatable, intent(inout), target :: array(:,:,:,:,:)
    integer, intent(inout) :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(5), incoming
    if (.not. fetch(self%id, names, .true., TW_BFLOAT16, extents, incoming, chosen, select, cast, wait, &
      newer_than, stat, errmsg)) return
    if (allocated(array)) then
      if (any(shape(array, int64) /= extents)) deallocate (array)
    end if
    if (.not. allocated(array)) allocate (array(extents(1), extents(2), extents(3), extents(4), extents(5)))
    if (.not. read_fetched(incoming, locate(array, TW_BFLOAT16), attributes, version, stat, errmsg)) return
  end subroutine take_any_alloc_b16_5
  subroutine take_any_alloc_b16_6(self, names, array, chosen, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: names(:)
    real(BRAIN), allocatable, intent(inout), target :: array(:,:,:,:,:,:)
    integer, intent(inout) :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(6), incoming
    if (.not. fetch(self%id, names, .true., TW_BFLOAT16, extents, incoming, chosen, select, cast, wait, &
      newer_than, stat, errmsg)) return
    if (allocated(array)) then
      if (any(shape(array, int64) /= extents)) deallocate (array)
    end if
    if (.not. allocated(array)) allocate (array(extents(1), extents(2), extents(3), extents(4), extents(5), extents(6)))
    if (.not. read_fetched(incoming, locate(array, TW_BFLOAT16), attributes, version, stat, errmsg)) return
  end subroutine take_any_alloc_b16_6
  subroutine take_any_alloc_b16_7(self, names, array, chosen, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: names(:)
    real(BRAIN), allocatable, intent(inout), target :: array(:,:,:,:,:,:,:)
    integer, intent(inout) :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(7), incoming
    if (.not. fetch(self%id, names, .true., TW_BFLOAT16, extents, incoming, chosen, select, cast, wait, &
      newer_than, stat, errmsg)) return
    if (allocated(array)) then
      if (any(shape(array, int64) /= extents)) deallocate (array)
    end if
    if (.not. allocated(array)) allocate (array(extents(1), extents(2), extents(3), extents(4), extents(5),&
        & extents(6), extents(7)))
    if (.not. read_fetched(incoming, locate(array, TW_BFLOAT16), attributes, version, stat, errmsg)) return
  end subroutine take_any_alloc_b16_7
#endif
  subroutine take_any_alloc_l_0(self, names, array, chosen, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: names(:)
    logical, allocatable, intent(inout), target :: array
    integer, intent(inout) :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int8), allocatable, target :: bytes
    integer(int64) :: extents(0), incoming
    if (.not. fetch(self%id, names, .true., TW_BOOL, extents, incoming, chosen, select, cast, wait, &
      newer_than, stat, errmsg)) return
    if (.not. allocated(array)) allocate (array)
    allocate (bytes)
    if (.not. read_fetched(incoming, locate(bytes, TW_BOOL), attributes, version, stat, errmsg)) return
    array = bytes /= 0
  end subroutine take_any_alloc_l_0
  subroutine take_any_alloc_l_1(self, names, array, chosen, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: names(:)
    logical, allocatable, intent(inout), target :: array(:)
    integer, intent(inout) :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int8), allocatable, target :: bytes(:)
    integer(int64) :: extents(1), incoming
    if (.not. fetch(self%id, names, .true., TW_BOOL, extents, incoming, chosen, select, cast, wait, &
      newer_than, stat, errmsg)) return
    if (allocated(array)) then
      if (any(shape(array, int64) /= extents)) deallocate (array)
    end if
    if (.not. allocated(array)) allocate (array(extents(1)))
    allocate (bytes(size(array, 1, int64)))
    if (.not. read_fetched(incoming, locate(bytes, TW_BOOL), attributes, version, stat, errmsg)) return
    array = bytes /= 0
  end subroutine take_any_alloc_l_1
  subroutine take_any_alloc_l_2(self, names, array, chosen, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: names(:)
    logical, allocatable, intent(inout), target :: array(:,:)
    integer, intent(inout) :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int8), allocatable, target :: bytes(:,:)
    integer(int64) :: extents(2), incoming
    if (.not. fetch(self%id, names, .true., TW_BOOL, extents, incoming, chosen, select, cast, wait, &
      newer_than, stat, errmsg)) return
    if (allocated(array)) then
      if (any(shape(array, int64) /= extents)) deallocate (array)
    end if
    if (.not. allocated(array)) allocate (array(extents(1), extents(2)))
    allocate (bytes(size(array, 1, int64), size(array, 2, int64)))
    if (.not. read_fetched(incoming, locate(bytes, TW_BOOL), attributes, version, stat, errmsg)) return
    array = bytes /= 0
  end subroutine take_any_alloc_l_2
  subroutine take_any_alloc_l_3(self, names, array, chosen, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: names(:)
    logical, allocatable, intent(inout), target :: array(:,:,:)
    integer, intent(inout) :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int8), allocatable, target :: bytes(:,:,:)
    integer(int64) :: extents(3), incoming
    if (.not. fetch(self%id, names, .true., TW_BOOL, extents, incoming, chosen, select, cast, wait, &
      newer_than, stat, errmsg)) return
    if (allocated(array)) then
      if (any(shape(array, int64) /= extents)) deallocate (array)
    end if
    if (.not. allocated(array)) allocate (array(extents(1), extents(2), extents(3)))
    allocate (bytes(size(array, 1, int64), size(array, 2, int64), size(array, 3, int64)))
    if (.not. read_fetched(incoming, locate(bytes, TW_BOOL), attributes, version, stat, errmsg)) return
    array = bytes /= 0
  end subroutine take_any_alloc_l_3
  subroutine take_any_alloc_l_4(self, names, array, chosen, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: names(:)
    logical, allocatable, intent(inout), target :: array(:,:,:,:)
    integer, intent(inout) :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int8), allocatable, target :: bytes(:,:,:,:)
    integer(int64) :: extents(4), incoming
    if (.not. fetch(self%id, names, .true., TW_BOOL, extents, incoming, chosen, select, cast, wait, &
      newer_than, stat, errmsg)) return
    if (allocated(array)) then
      if (any(shape(array, int64) /= extents)) deallocate (array)
    end if
    if (.not. allocated(array)) allocate (array(extents(1), extents(2), extents(3), extents(4)))
    allocate (bytes(size(array, 1, int64), size(array, 2, int64), size(array, 3, int64), size(array, 4, int64)))
    if (.not. read_fetched(incoming, locate(bytes, TW_BOOL), attributes, version, stat, errmsg)) return
    array = bytes /= 0
  end subroutine take_any_alloc_l_4
  subroutine take_any_alloc_l_5(self, names, array, chosen, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: names(:)
    logical, allocatable, intent(inout), target :: array(:,:,:,:,:)
    integer, intent(inout) :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int8), allocatable, target :: bytes(:,:,:,:,:)
    integer(int64) :: extents(5), incoming
    if (.not. fetch(self%id, names, .true., TW_BOOL, extents, incoming, chosen, select, cast, wait, &
      newer_than, stat, errmsg)) return
    if (allocated(array)) then
      if (any(shape(array, int64) /= extents)) deallocate (array)
    end if
    if (.not. allocated(array)) allocate (array(extents(1), extents(2), extents(3), extents(4), extents(5)))
    allocate (bytes(size(array, 1, int64), size(array, 2, int64), size(array, 3, int64), size(array, 4, int64),&
        & size(array, 5, int64)))
    if (.not. read_fetched(incoming, locate(bytes, TW_BOOL), attributes, version, stat, errmsg)) return
    array = bytes /= 0
  end subroutine take_any_alloc_l_5
  subroutine take_any_alloc_l_6(self, names, array, chosen, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: names(:)
    logical, allocatable, intent(inout), target :: array(:,:,:,:,:,:)
    integer, intent(inout) :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int8), allocatable, target :: bytes(:,:,:,:,:,:)
    integer(int64) :: extents(6), incoming
    if (.not. fetch(self%id, names, .true., TW_BOOL, extents, incoming, chosen, select, cast, wait, &
      newer_than, stat, errmsg)) return
    if (allocated(array)) then
      if (any(shape(array, int64) /= extents)) deallocate (array)
    end if
    if (.not. allocated(array)) allocate (array(extents(1), extents(2), extents(3), extents(4), extents(5), extents(6)))
    allocate (bytes(size(array, 1, int64), size(array, 2, int64), size(array, 3, int64), size(array, 4, int64),&
        & size(array, 5, int64), size(array, 6, int64)))
    if (.not. read_fetched(incoming, locate(bytes, TW_BOOL), attributes, version, stat, errmsg)) return
    array = bytes /= 0
  end subroutine take_any_alloc_l_6
  subroutine take_any_alloc_l_7(self, names, array, chosen, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: names(:)
    logical, allocatable, intent(inout), target :: array(:,:,:,:,:,:,:)
    integer, intent(inout) :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int8), allocatable, target :: bytes(:,:,:,:,:,:,:)
    integer(int64) :: extents(7), incoming
    if (.not. fetch(self%id, names, .true., TW_BOOL, extents, incoming, chosen, select, cast, wait, &
      newer_than, stat, errmsg)) return
    if (allocated(array)) then
      if (any(shape(array, int64) /= extents)) deallocate (array)
    end if
    if (.not. allocated(array)) allocate (array(extents(1), extents(2), extents(3), extents(4), extents(5),&
        & extents(6), extents(7)))
    allocate (bytes(size(array, 1, int64), size(array, 2, int64), size(array, 3, int64), size(array, 4, int64),&
        & size(array, 5, int64), size(array, 6, int64), size(array, 7, int64)))
    if (.not. read_fetched(incoming, locate(bytes, TW_BOOL), attributes, version, stat, errmsg)) return
    array = bytes /= 0
  end subroutine take_any_alloc_l_7
  subroutine take_any_alloc_lc_0(self, names, array, chosen, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: names(:)
    logical(c_bool), allocatable, intent(inout), target :: array
    integer, intent(inout) :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int8), allocatable, target :: bytes
    integer(int64) :: extents(0), incoming
    if (.not. fetch(self%id, names, .true., TW_BOOL, extents, incoming, chosen, select, cast, wait, &
      newer_than, stat, errmsg)) return
    if (.not. allocated(array)) allocate (array)
    allocate (bytes)
    if (.not. read_fetched(incoming, locate(bytes, TW_BOOL), attributes, version, stat, errmsg)) return
    array = bytes /= 0
  end subroutine take_any_alloc_lc_0
  subroutine take_any_alloc_lc_1(self, names, array, chosen, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: names(:)
    logical(c_bool), allocatable, intent(inout), target :: array(:)
    integer, intent(inout) :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int8), allocatable, target :: bytes(:)
    integer(int64) :: extents(1), incoming
    if (.not. fetch(self%id, names, .true., TW_BOOL, extents, incoming, chosen, select, cast, wait, &
      newer_than, stat, errmsg)) return
    if (allocated(array)) then
      if (any(shape(array, int64) /= extents)) deallocate (array)
    end if
    if (.not. allocated(array)) allocate (array(extents(1)))
    allocate (bytes(size(array, 1, int64)))
    if (.not. read_fetched(incoming, locate(bytes, TW_BOOL), attributes, version, stat, errmsg)) return
    array = bytes /= 0
  end subroutine take_any_alloc_lc_1
  subroutine take_any_alloc_lc_2(self, names, array, chosen, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: names(:)
    logical(c_bool), allocatable, intent(inout), target :: array(:,:)
    integer, intent(inout) :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int8), allocatable, target :: bytes(:,:)
    integer(int64) :: extents(2), incoming
    if (.not. fetch(self%id, names, .true., TW_BOOL, extents, incoming, chosen, select, cast, wait, &
      newer_than, stat, errmsg)) return
    if (allocated(array)) then
      if (any(shape(array, int64) /= extents)) deallocate (array)
    end if
    if (.not. allocated(array)) allocate (array(extents(1), extents(2)))
    allocate (bytes(size(array, 1, int64), size(array, 2, int64)))
    if (.not. read_fetched(incoming, locate(bytes, TW_BOOL), attributes, version, stat, errmsg)) return
    array = bytes /= 0
  end subroutine take_any_alloc_lc_2
  subroutine take_any_alloc_lc_3(self, names, array, chosen, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: names(:)
    logical(c_bool), allocatable, intent(inout), target :: array(:,:,:)
    integer, intent(inout) :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int8), allocatable, target :: bytes(:,:,:)
    integer(int64) :: extents(3), incoming
    if (.not. fetch(self%id, names, .true., TW_BOOL, extents, incoming, chosen, select, cast, wait, &
      newer_than, stat, errmsg)) return
    if (allocated(array)) then
      if (any(shape(array, int64) /= extents)) deallocate (array)
    end if
    if (.not. allocated(array)) allocate (array(extents(1), extents(2), extents(3)))
    allocate (bytes(size(array, 1, int64), size(array, 2, int64), size(array, 3, int64)))
    if (.not. read_fetched(incoming, locate(bytes, TW_BOOL), attributes, version, stat, errmsg)) return
    array = bytes /= 0
  end subroutine take_any_alloc_lc_3
  subroutine take_any_alloc_lc_4(self, names, array, chosen, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: names(:)
    logical(c_bool), allocatable, intent(inout), target :: array(:,:,:,:)
    integer, intent(inout) :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int8), allocatable, target :: bytes(:,:,:,:)
    integer(int64) :: extents(4), incoming
    if (.not. fetch(self%id, names, .true., TW_BOOL, extents, incoming, chosen, select, cast, wait, &
      newer_than, stat, errmsg)) return
    if (allocated(array)) then
      if (any(shape(array, int64) /= extents)) deallocate (array)
    end if
    if (.not. allocated(array)) allocate (array(extents(1), extents(2), extents(3), extents(4)))
    allocate (bytes(size(array, 1, int64), size(array, 2, int64), size(array, 3, int64), size(array, 4, int64)))
    if (.not. read_fetched(incoming, locate(bytes, TW_BOOL), attributes, version, stat, errmsg)) return
    array = bytes /= 0
  end subroutine take_any_alloc_lc_4
  subroutine take_any_alloc_lc_5(self, names, array, chosen, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: names(:)
    logical(c_bool), allocatable, intent(inout), target :: array(:,:,:,:,:)
    integer, intent(inout) :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int8), allocatable, target :: bytes(:,:,:,:,:)
    integer(int64) :: extents(5), incoming
    if (.not. fetch(self%id, names, .true., TW_BOOL, extents, incoming, chosen, select, cast, wait, &
      newer_than, stat, errmsg)) return
    if (allocated(array)) then
      if (any(shape(array, int64) /= extents)) deallocate (array)
    end if
    if (.not. allocated(array)) allocate (array(extents(1), extents(2), extents(3), extents(4), extents(5)))
    allocate (bytes(size(array, 1, int64), size(array, 2, int64), size(array, 3, int64), size(array, 4, int64),&
        & size(array, 5, int64)))
    if (.not. read_fetched(incoming, locate(bytes, TW_BOOL), attributes, version, stat, errmsg)) return
    array = bytes /= 0
  end subroutine take_any_alloc_lc_5
  subroutine take_any_alloc_lc_6(self, names, array, chosen, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: names(:)
    logical(c_bool), allocatable, intent(inout), target :: array(:,:,:,:,:,:)
    integer, intent(inout) :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int8), allocatable, target :: bytes(:,:,:,:,:,:)
    integer(int64) :: extents(6), incoming
    if (.not. fetch(self%id, names, .true., TW_BOOL, extents, incoming, chosen, select, cast, wait, &
      newer_than, stat, errmsg)) return
    if (allocated(array)) then
      if (any(shape(array, int64) /= extents)) deallocate (array)
    end if
    if (.not. allocated(array)) allocate (array(extents(1), extents(2), extents(3), extents(4), extents(5), extents(6)))
    allocate (bytes(size(array, 1, int64), size(array, 2, int64), size(array, 3, int64), size(array, 4, int64),&
        & size(array, 5, int64), size(array, 6, int64)))
    if (.not. read_fetched(incoming, locate(bytes, TW_BOOL), attributes, version, stat, errmsg)) return
    array = bytes /= 0
  end subroutine take_any_alloc_lc_6
  subroutine take_any_alloc_lc_7(self, names, array, chosen, select, cast, &
      attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: names(:)
    logical(c_bool), allocatable, intent(inout), target :: array(:,:,:,:,:,:,:)
    integer, intent(inout) :: chosen
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int8), allocatable, target :: bytes(:,:,:,:,:,:,:)
    integer(int64) :: extents(7), incoming
    if (.not. fetch(self%id, names, .true., TW_BOOL, extents, incoming, chosen, select, cast, wait, &
      newer_than, stat, errmsg)) return
    if (allocated(array)) then
      if (any(shape(array, int64) /= extents)) deallocate (array)
    end if
    if (.not. allocated(array)) allocate (array(extents(1), extents(2), extents(3), extents(4), extents(5),&
        & extents(6), extents(7)))
    allocate (bytes(size(array, 1, int64), size(array, 2, int64), size(array, 3, int64), size(array, 4, int64),&
        & size(array, 5, int64), size(array, 6, int64), size(array, 7, int64)))
    if (.not. read_fetched(incoming, locate(bytes, TW_BOOL), attributes, version, stat, errmsg)) return
    array = bytes /= 0
  end subroutine take_any_alloc_lc_7
  subroutine get_stacked_i8_1(self, names, array, select, cast, wait, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: names(:)
    integer(int8), intent(inout), target :: array(:)
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    class(*), intent(in), optional :: wait
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    if (.not. read_stack(self%id, names, locate(array, TW_INT8), select, cast, wait, stat, errmsg)) return
  end subroutine get_stacked_i8_1
  subroutine get_stacked_i8_2(self, names, array, select, cast, wait, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: names(:)
    integer(int8), intent(inout), target :: array(:,:)
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    class(*), intent(in), optional :: wait
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    if (.not. read_stack(self%id, names, locate(array, TW_INT8), select, cast, wait, stat, errmsg)) return
  end subroutine get_stacked_i8_2
  subroutine get_stacked_i8_3(self, names, array, select, cast, wait, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: names(:)
    integer(int8), intent(inout), target :: array(:,:,:)
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    class(*), intent(in), optional :: wait
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    if (.not. read_stack(self%id, names, locate(array, TW_INT8), select, cast, wait, stat, errmsg)) return
  end subroutine get_stacked_i8_3
  subroutine get_stacked_i8_4(self, names, array, select, cast, wait, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: names(:)
    integer(int8), intent(inout), target :: array(:,:,:,:)
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    class(*), intent(in), optional :: wait
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    if (.not. read_stack(self%id, names, locate(array, TW_INT8), select, cast, wait, stat, errmsg)) return
  end subroutine get_stacked_i8_4
  subroutine get_stacked_i8_5(self, names, array, select, cast, wait, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: names(:)
    integer(int8), intent(inout), target :: array(:,:,:,:,:)
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    class(*), intent(in), optional :: wait
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    if (.not. read_stack(self%id, names, locate(array, TW_INT8), select, cast, wait, stat, errmsg)) return
  end subroutine get_stacked_i8_5
  subroutine get_stacked_i8_6(self, names, array, select, cast, wait, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: names(:)
    integer(int8), intent(inout), target :: array(:,:,:,:,:,:)
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    class(*), intent(in), optional :: wait
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    if (.not. read_stack(self%id, names, locate(array, TW_INT8), select, cast, wait, stat, errmsg)) return
  end subroutine get_stacked_i8_6
  subroutine get_stacked_i8_7(self, names, array, select, cast, wait, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: names(:)
    integer(int8), intent(inout), target :: array(:,:,:,:,:,:,:)
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    class(*), intent(in), optional :: wait
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    if (.not. read_stack(self%id, names, locate(array, TW_INT8), select, cast, wait, stat, errmsg)) return
  end subroutine get_stacked_i8_7
  subroutine get_stacked_i16_1(self, names, array, select, cast, wait, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: names(:)
    integer(int16), intent(inout), target :: array(:)
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    class(*), intent(in), optional :: wait
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    if (.not. read_stack(self%id, names, locate(array, TW_INT16), select, cast, wait, stat, errmsg)) return
  end subroutine get_stacked_i16_1
  subroutine get_stacked_i16_2(self, names, array, select, cast, wait, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: names(:)
    integer(int16), intent(inout), target :: array(:,:)
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    class(*), intent(in), optional :: wait
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    if (.not. read_stack(self%id, names, locate(array, TW_INT16), select, cast, wait, stat, errmsg)) return
  end subroutine get_stacked_i16_2
  subroutine get_stacked_i16_3(self, names, array, select, cast, wait, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: names(:)
    integer(int16), intent(inout), target :: array(:,:,:)
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    class(*), intent(in), optional :: wait
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    if (.not. read_stack(self%id, names, locate(array, TW_INT16), select, cast, wait, stat, errmsg)) return
  end subroutine get_stacked_i16_3
  subroutine get_stacked_i16_4(self, names, array, select, cast, wait, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: names(:)
    integer(int16), intent(inout), target :: array(:,:,:,:)
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    class(*), intent(in), optional :: wait
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    if (.not. read_stack(self%id, names, locate(array, TW_INT16), select, cast, wait, stat, errmsg)) return
  end subroutine get_stacked_i16_4
  subroutine get_stacked_i16_5(self, names, array, select, cast, wait, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: names(:)
    integer(int16), intent(inout), target :: array(:,:,:,:,:)
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    class(*), intent(in), optional :: wait
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    if (.not. read_stack(self%id, names, locate(array, TW_INT16), select, cast, wait, stat, errmsg)) return
  end subroutine get_stacked_i16_5
  subroutine get_stacked_i16_6(self, names, array, select, cast, wait, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: names(:)
    integer(int16), intent(inout), target :: array(:,:,:,:,:,:)
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    class(*), intent(in), optional :: wait
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    if (.not. read_stack(self%id, names, locate(array, TW_INT16), select, cast, wait, stat, errmsg)) return
  end subroutine get_stacked_i16_6
  subroutine get_stacked_i16_7(self, names, array, select, cast, wait, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: names(:)
    integer(int16), intent(inout), target :: array(:,:,:,:,:,:,:)
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    class(*), intent(in), optional :: wait
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    if (.not. read_stack(self%id, names, locate(array, TW_INT16), select, cast, wait, stat, errmsg)) return
  end subroutine get_stacked_i16_7
  subroutine get_stacked_i32_1(self, names, array, select, cast, wait, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: names(:)
    integer(int32), intent(inout), target :: array(:)
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    class(*), intent(in), optional :: wait
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    if (.not. read_stack(self%id, names, locate(array, TW_INT32), select, cast, wait, stat, errmsg)) return
  end subroutine get_stacked_i32_1
  subroutine get_stacked_i32_2(self, names, array, select, cast, wait, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: names(:)
    integer(int32), intent(inout), target :: array(:,:)
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    class(*), intent(in), optional :: wait
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    if (.not. read_stack(self%id, names, locate(array, TW_INT32), select, cast, wait, stat, errmsg)) return
  end subroutine get_stacked_i32_2
  subroutine get_stacked_i32_3(self, names, array, select, cast, wait, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: names(:)
    integer(int32), intent(inout), target :: array(:,:,:)
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    class(*), intent(in), optional :: wait
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    if (.not. read_stack(self%id, names, locate(array, TW_INT32), select, cast, wait, stat, errmsg)) return
  end subroutine get_stacked_i32_3
  subroutine get_stacked_i32_4(self, names, array, select, cast, wait, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: names(:)
    integer(int32), intent(inout), target :: array(:,:,:,:)
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    class(*), intent(in), optional :: wait
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    if (.not. read_stack(self%id, names, locate(array, TW_INT32), select, cast, wait, stat, errmsg)) return
  end subroutine get_stacked_i32_4
  subroutine get_stacked_i32_5(self, names, array, select, cast, wait, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: names(:)
    integer(int32), intent(inout), target :: array(:,:,:,:,:)
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    class(*), intent(in), optional :: wait
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    if (.not. read_stack(self%id, names, locate(array, TW_INT32), select, cast, wait, stat, errmsg)) return
  end subroutine get_stacked_i32_5
  subroutine get_stacked_i32_6(self, names, array, select, cast, wait, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: names(:)
    integer(int32), intent(inout), target :: array(:,:,:,:,:,:)
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    class(*), intent(in), optional :: wait
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    if (.not. read_stack(self%id, names, locate(array, TW_INT32), select, cast, wait, stat, errmsg)) return
  end subroutine get_stacked_i32_6
  subroutine get_stacked_i32_7(self, names, array, select, cast, wait, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: names(:)
    integer(int32), intent(inout), target :: array(:,:,:,:,:,:,:)
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    class(*), intent(in), optional :: wait
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    if (.not. read_stack(self%id, names, locate(array, TW_INT32), select, cast, wait, stat, errmsg)) return
  end subroutine get_stacked_i32_7
  subroutine get_stacked_i64_1(self, names, array, select, cast, wait, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: names(:)
    integer(int64), intent(inout), target :: array(:)
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    class(*), intent(in), optional :: wait
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    if (.not. read_stack(self%id, names, locate(array, TW_INT64), select, cast, wait, stat, errmsg)) return
  end subroutine get_stacked_i64_1
  subroutine get_stacked_i64_2(self, names, array, select, cast, wait, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: names(:)
    integer(int64), intent(inout), target :: array(:,:)
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    class(*), intent(in), optional :: wait
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    if (.not. read_stack(self%id, names, locate(array, TW_INT64), select, cast, wait, stat, errmsg)) return
  end subroutine get_stacked_i64_2
  subroutine get_stacked_i64_3(self, names, array, select, cast, wait, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: names(:)
    integer(int64), intent(inout), target :: array(:,:,:)
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    class(*), intent(in), optional :: wait
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    if (.not. read_stack(self%id, names, locate(array, TW_INT64), select, cast, wait, stat, errmsg)) return
  end subroutine get_stacked_i64_3
  subroutine get_stacked_i64_4(self, names, array, select, cast, wait, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: names(:)
    integer(int64), intent(inout), target :: array(:,:,:,:)
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    class(*), intent(in), optional :: wait
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    if (.not. read_stack(self%id, names, locate(array, TW_INT64), select, cast, wait, stat, errmsg)) return
  end subroutine get_stacked_i64_4
  subroutine get_stacked_i64_5(self, names, array, select, cast, wait, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: names(:)
    integer(int64), intent(inout), target :: array(:,:,:,:,:)
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    class(*), intent(in), optional :: wait
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    if (.not. read_stack(self%id, names, locate(array, TW_INT64), select, cast, wait, stat, errmsg)) return
  end subroutine get_stacked_i64_5
  subroutine get_stacked_i64_6(self, names, array, select, cast, wait, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: names(:)
    integer(int64), intent(inout), target :: array(:,:,:,:,:,:)
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    class(*), intent(in), optional :: wait
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    if (.not. read_stack(self%id, names, locate(array, TW_INT64), select, cast, wait, stat, errmsg)) return
  end subroutine get_stacked_i64_6
  subroutine get_stacked_i64_7(self, names, array, select, cast, wait, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: names(:)
    integer(int64), intent(inout), target :: array(:,:,:,:,:,:,:)
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    class(*), intent(in), optional :: wait
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    if (.not. read_stack(self%id, names, locate(array, TW_INT64), select, cast, wait, stat, errmsg)) return
  end subroutine get_stacked_i64_7
  subroutine get_stacked_r32_1(self, names, array, select, cast, wait, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: names(:)
    real(real32), intent(inout), target :: array(:)
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    class(*), intent(in), optional :: wait
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    if (.not. read_stack(self%id, names, locate(array, TW_FLOAT32), select, cast, wait, stat, errmsg)) return
  end subroutine get_stacked_r32_1
  subroutine get_stacked_r32_2(self, names, array, select, cast, wait, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: names(:)
    real(real32), intent(inout), target :: array(:,:)
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    class(*), intent(in), optional :: wait
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    if (.not. read_stack(self%id, names, locate(array, TW_FLOAT32), select, cast, wait, stat, errmsg)) return
  end subroutine get_stacked_r32_2
  subroutine get_stacked_r32_3(self, names, array, select, cast, wait, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: names(:)
    real(real32), intent(inout), target :: array(:,:,:)
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    class(*), intent(in), optional :: wait
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    if (.not. read_stack(self%id, names, locate(array, TW_FLOAT32), select, cast, wait, stat, errmsg)) return
  end subroutine get_stacked_r32_3
  subroutine get_stacked_r32_4(self, names, array, select, cast, wait, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: names(:)
    real(real32), intent(inout), target :: array(:,:,:,:)
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    class(*), intent(in), optional :: wait
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    if (.not. read_stack(self%id, names, locate(array, TW_FLOAT32), select, cast, wait, stat, errmsg)) return
  end subroutine get_stacked_r32_4
  subroutine get_stacked_r32_5(self, names, array, select, cast, wait, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: names(:)
    real(real32), intent(inout), target :: array(:,:,:,:,:)
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    class(*), intent(in), optional :: wait
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    if (.not. read_stack(self%id, names, locate(array, TW_FLOAT32), select, cast, wait, stat, errmsg)) return
  end subroutine get_stacked_r32_5
  subroutine get_stacked_r32_6(self, names, array, select, cast, wait, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: names(:)
    real(real32), intent(inout), target :: array(:,:,:,:,:,:)
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    class(*), intent(in), optional :: wait
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    if (.not. read_stack(self%id, names, locate(array, TW_FLOAT32), select, cast, wait, stat, errmsg)) return
  end subroutine get_stacked_r32_6
  subroutine get_stacked_r32_7(self, names, array, select, cast, wait, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: names(:)
    real(real32), intent(inout), target :: array(:,:,:,:,:,:,:)
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    class(*), intent(in), optional :: wait
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    if (.not. read_stack(self%id, names, locate(array, TW_FLOAT32), select, cast, wait, stat, errmsg)) return
  end subroutine get_stacked_r32_7
  subroutine get_stacked_r64_1(self, names, array, select, cast, wait, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: names(:)
    real(real64), intent(inout), target :: array(:)
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    class(*), intent(in), optional :: wait
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    if (.not. read_stack(self%id, names, locate(array, TW_FLOAT64), select, cast, wait, stat, errmsg)) return
  end subroutine get_stacked_r64_1
  subroutine get_stacked_r64_2(self, names, array, select, cast, wait, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: names(:)
    real(real64), intent(inout), target :: array(:,:)
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    class(*), intent(in), optional :: wait
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    if (.not. read_stack(self%id, names, locate(array, TW_FLOAT64), select, cast, wait, stat, errmsg)) return
  end subroutine get_stacked_r64_2
  subroutine get_stacked_r64_3(self, names, array, select, cast, wait, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: names(:)
    real(real64), intent(inout), target :: array(:,:,:)
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    class(*), intent(in), optional :: wait
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    if (.not. read_stack(self%id, names, locate(array, TW_FLOAT64), select, cast, wait, stat, errmsg)) return
  end subroutine get_stacked_r64_3
  subroutine get_stacked_r64_4(self, names, array, select, cast, wait, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: names(:)
    real(real64), intent(inout), target :: array(:,:,:,:)
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    class(*), intent(in), optional :: wait
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    if (.not. read_stack(self%id, names, locate(array, TW_FLOAT64), select, cast, wait, stat, errmsg)) return
  end subroutine get_stacked_r64_4
  subroutine get_stacked_r64_5(self, names, array, select, cast, wait, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: names(:)
    real(real64), intent(inout), target :: array(:,:,:,:,:)
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    class(*), intent(in), optional :: wait
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    if (.not. read_stack(self%id, names, locate(array, TW_FLOAT64), select, cast, wait, stat, errmsg)) return
  end subroutine get_stacked_r64_5
  subroutine get_stacked_r64_6(self, names, array, select, cast, wait, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: names(:)
    real(real64), intent(inout), target :: array(:,:,:,:,:,:)
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    class(*), intent(in), optional :: wait
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    if (.not. read_stack(self%id, names, locate(array, TW_FLOAT64), select, cast, wait, stat, errmsg)) return
  end subroutine get_stacked_r64_6
  subroutine get_stacked_r64_7(self, names, array, select, cast, wait, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: names(:)
    real(real64), intent(inout), target :: array(:,:,:,:,:,:,:)
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    class(*), intent(in), optional :: wait
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    if (.not. read_stack(self%id, names, locate(array, TW_FLOAT64), select, cast, wait, stat, errmsg)) return
  end subroutine get_stacked_r64_7
  subroutine get_stacked_c32_1(self, names, array, select, cast, wait, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: names(:)
    complex(real32), intent(inout), target :: array(:)
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    class(*), intent(in), optional :: wait
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    if (.not. read_stack(self%id, names, locate(array, TW_COMPLEX64), select, cast, wait, stat, errmsg)) return
  end subroutine get_stacked_c32_1
  subroutine get_stacked_c32_2(self, names, array, select, cast, wait, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: names(:)
    complex(real32), intent(inout), target :: array(:,:)
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    class(*), intent(in), optional :: wait
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    if (.not. read_stack(self%id, names, locate(array, TW_COMPLEX64), select, cast, wait, stat, errmsg)) return
  end subroutine get_stacked_c32_2
  subroutine get_stacked_c32_3(self, names, array, select, cast, wait, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: names(:)
    complex(real32), intent(inout), target :: array(:,:,:)
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    class(*), intent(in), optional :: wait
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    if (.not. read_stack(self%id, names, locate(array, TW_COMPLEX64), select, cast, wait, stat, errmsg)) return
  end subroutine get_stacked_c32_3
  subroutine get_stacked_c32_4(self, names, array, select, cast, wait, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: names(:)
    complex(real32), intent(inout), target :: array(:,:,:,:)
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    class(*), intent(in), optional :: wait
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    if (.not. read_stack(self%id, names, locate(array, TW_COMPLEX64), select, cast, wait, stat, errmsg)) return
  end subroutine get_stacked_c32_4
  subroutine get_stacked_c32_5(self, names, array, select, cast, wait, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: names(:)
    complex(real32), intent(inout), target :: array(:,:,:,:,:)
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    class(*), intent(in), optional :: wait
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    if (.not. read_stack(self%id, names, locate(array, TW_COMPLEX64), select, cast, wait, stat, errmsg)) return
  end subroutine get_stacked_c32_5
  subroutine get_stacked_c32_6(self, names, array, select, cast, wait, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: names(:)
    complex(real32), intent(inout), target :: array(:,:,:,:,:,:)
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    class(*), intent(in), optional :: wait
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    if (.not. read_stack(self%id, names, locate(array, TW_COMPLEX64), select, cast, wait, stat, errmsg)) return
  end subroutine get_stacked_c32_6
  subroutine get_stacked_c32_7(self, names, array, select, cast, wait, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: names(:)
    complex(real32), intent(inout), target :: array(:,:,:,:,:,:,:)
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    class(*), intent(in), optional :: wait
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    if (.not. read_stack(self%id, names, locate(array, TW_COMPLEX64), select, cast, wait, stat, errmsg)) return
  end subroutine get_stacked_c32_7
  subroutine get_stacked_c64_1(self, names, array, select, cast, wait, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: names(:)
    complex(real64), intent(inout), target :: array(:)
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    class(*), intent(in), optional :: wait
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    if (.not. read_stack(self%id, names, locate(array, TW_COMPLEX128), select, cast, wait, stat, errmsg)) return
  end subroutine get_stacked_c64_1
  subroutine get_stacked_c64_2(self, names, array, select, cast, wait, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: names(:)
    complex(real64), intent(inout), target :: array(:,:)
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    class(*), intent(in), optional :: wait
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    if (.not. read_stack(self%id, names, locate(array, TW_COMPLEX128), select, cast, wait, stat, errmsg)) return
  end subroutine get_stacked_c64_2
  subroutine get_stacked_c64_3(self, names, array, select, cast, wait, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: names(:)
    complex(real64), intent(inout), target :: array(:,:,:)
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    class(*), intent(in), optional :: wait
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    if (.not. read_stack(self%id, names, locate(array, TW_COMPLEX128), select, cast, wait, stat, errmsg)) return
  end subroutine get_stacked_c64_3
  subroutine get_stacked_c64_4(self, names, array, select, cast, wait, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: names(:)
    complex(real64), intent(inout), target :: array(:,:,:,:)
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    class(*), intent(in), optional :: wait
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    if (.not. read_stack(self%id, names, locate(array, TW_COMPLEX128), select, cast, wait, stat, errmsg)) return
  end subroutine get_stacked_c64_4
  subroutine get_stacked_c64_5(self, names, array, select, cast, wait, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: names(:)
    complex(real64), intent(inout), target :: array(:,:,:,:,:)
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    class(*), intent(in), optional :: wait
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    if (.not. read_stack(self%id, names, locate(array, TW_COMPLEX128), select, cast, wait, stat, errmsg)) return
  end subroutine get_stacked_c64_5
  subroutine get_stacked_c64_6(self, names, array, select, cast, wait, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: names(:)
    complex(real64), intent(inout), target :: array(:,:,:,:,:,:)
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    class(*), intent(in), optional :: wait
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    if (.not. read_stack(self%id, names, locate(array, TW_COMPLEX128), select, cast, wait, stat, errmsg)) return
  end subroutine get_stacked_c64_6
  subroutine get_stacked_c64_7(self, names, array, select, cast, wait, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: names(:)
    complex(real64), intent(inout), target :: array(:,:,:,:,:,:,:)
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    class(*), intent(in), optional :: wait
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    if (.not. read_stack(self%id, names, locate(array, TW_COMPLEX128), select, cast, wait, stat, errmsg)) return
  end subroutine get_stacked_c64_7
#ifdef __flang__
  subroutine get_stacked_r16_1(self, names, array, select, cast, wait, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: names(:)
    real(HALF), intent(inout), target :: array(:)
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    class(*), intent(in), optional :: wait
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    if (.not. read_stack(self%id, names, locate(array, TW_FLOAT16), select, cast, wait, stat, errmsg)) return
  end subroutine get_stacked_r16_1
  subroutine get_stacked_r16_2(self, names, array, select, cast, wait, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: names(:)
    real(HALF), intent(inout), target :: array(:,:)
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    class(*), intent(in), optional :: wait
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    if (.not. read_stack(self%id, names, locate(array, TW_FLOAT16), select, cast, wait, stat, errmsg)) return
  end subroutine get_stacked_r16_2
  subroutine get_stacked_r16_3(self, names, array, select, cast, wait, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: names(:)
    real(HALF), intent(inout), target :: array(:,:,:)
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    class(*), intent(in), optional :: wait
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    if (.not. read_stack(self%id, names, locate(array, TW_FLOAT16), select, cast, wait, stat, errmsg)) return
  end subroutine get_stacked_r16_3
  subroutine get_stacked_r16_4(self, names, array, select, cast, wait, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: names(:)
    real(HALF), intent(inout), target :: array(:,:,:,:)
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    class(*), intent(in), optional :: wait
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    if (.not. read_stack(self%id, names, locate(array, TW_FLOAT16), select, cast, wait, stat, errmsg)) return
  end subroutine get_stacked_r16_4
  subroutine get_stacked_r16_5(self, names, array, select, cast, wait, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: names(:)
    real(HALF), intent(inout), target :: array(:,:,:,:,:)
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    class(*), intent(in), optional :: wait
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    if (.not. read_stack(self%id, names, locate(array, TW_FLOAT16), select, cast, wait, stat, errmsg)) return
  end subroutine get_stacked_r16_5
  subroutine get_stacked_r16_6(self, names, array, select, cast, wait, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: names(:)
    real(HALF), intent(inout), target :: array(:,:,:,:,:,:)
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    class(*), intent(in), optional :: wait
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    if (.not. read_stack(self%id, names, locate(array, TW_FLOAT16), select, cast, wait, stat, errmsg)) return
  end subroutine get_stacked_r16_6
  subroutine get_stacked_r16_7(self, names, array, select, cast, wait, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: names(:)
    real(HALF), intent(inout), target :: array(:,:,:,:,:,:,:)
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    class(*), intent(in), optional :: wait
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    if (.not. read_stack(self%id, names, locate(array, TW_FLOAT16), select, cast, wait, stat, errmsg)) return
  end subroutine get_stacked_r16_7
#endif
#ifdef __flang__
  subroutine get_stacked_b16_1(self, names, array, select, cast, wait, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: names(:)
    real(BRAIN), intent(inout), target :: array(:)
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    class(*), intent(in), optional :: wait
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    if (.not. read_stack(self%id, names, locate(array, TW_BFLOAT16), select, cast, wait, stat, errmsg)) return
  end subroutine get_stacked_b16_1
  subroutine get_stacked_b16_2(self, names, array, select, cast, wait, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: names(:)
    real(BRAIN), intent(inout), target :: array(:,:)
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    class(*), intent(in), optional :: wait
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    if (.not. read_stack(self%id, names, locate(array, TW_BFLOAT16), select, cast, wait, stat, errmsg)) return
  end subroutine get_stacked_b16_2
  subroutine get_stacked_b16_3(self, names, array, select, cast, wait, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: names(:)
    real(BRAIN), intent(inout), target :: array(:,:,:)
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    class(*), intent(in), optional :: wait
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    if (.not. read_stack(self%id, names, locate(array, TW_BFLOAT16), select, cast, wait, stat, errmsg)) return
  end subroutine get_stacked_b16_3
  subroutine get_stacked_b16_4(self, names, array, select, cast, wait, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: names(:)
    real(BRAIN), intent(inout), target :: array(:,:,:,:)
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    class(*), intent(in), optional :: wait
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    if (.not. read_stack(self%id, names, locate(array, TW_BFLOAT16), select, cast, wait, stat, errmsg)) return
  end subroutine get_stacked_b16_4
  subroutine get_stacked_b16_5(self, names, array, select, cast, wait, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: names(:)
    real(BRAIN), intent(inout), target :: array(:,:,:,:,:)
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    class(*), intent(in), optional :: wait
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    if (.not. read_stack(self%id, names, locate(array, TW_BFLOAT16), select, cast, wait, stat, errmsg)) return
  end subroutine get_stacked_b16_5
  subroutine get_stacked_b16_6(self, names, array, select, cast, wait, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: names(:)
    real(BRAIN), intent(inout), target :: array(:,:,:,:,:,:)
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    class(*), intent(in), optional :: wait
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    if (.not. read_stack(self%id, names, locate(array, TW_BFLOAT16), select, cast, wait, stat, errmsg)) return
  end subroutine get_stacked_b16_6
  subroutine get_stacked_b16_7(self, names, array, select, cast, wait, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: names(:)
    real(BRAIN), intent(inout), target :: array(:,:,:,:,:,:,:)
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    class(*), intent(in), optional :: wait
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    if (.not. read_stack(self%id, names, locate(array, TW_BFLOAT16), select, cast, wait, stat, errmsg)) return
  end subroutine get_stacked_b16_7
#endif
  subroutine get_stacked_l_1(self, names, array, select, cast, wait, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: names(:)
    logical, intent(inout), target :: array(:)
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    class(*), intent(in), optional :: wait
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int8), allocatable, target :: bytes(:)
    allocate (bytes(size(array, 1, int64)))
    if (.not. read_stack(self%id, names, locate(bytes, TW_BOOL), select, cast, wait, stat, errmsg)) return
    array = bytes /= 0
  end subroutine get_stacked_l_1
  subroutine get_stacked_l_2(self, names, array, select, cast, wait, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: names(:)
    logical, intent(inout), target :: array(:,:)
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    class(*), intent(in), optional :: wait
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int8), allocatable, target :: bytes(:,:)
    allocate (bytes(size(array, 1, int64), size(array, 2, int64)))
    if (.not. read_stack(self%id, names, locate(bytes, TW_BOOL), select, cast, wait, stat, errmsg)) return
    array = bytes /= 0
  end subroutine get_stacked_l_2
  subroutine get_stacked_l_3(self, names, array, select, cast, wait, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: names(:)
    logical, intent(inout), target :: array(:,:,:)
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    class(*), intent(in), optional :: wait
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int8), allocatable, target :: bytes(:,:,:)
    allocate (bytes(size(array, 1, int64), size(array, 2, int64), size(array, 3, int64)))
    if (.not. read_stack(self%id, names, locate(bytes, TW_BOOL), select, cast, wait, stat, errmsg)) return
    array = bytes /= 0
  end subroutine get_stacked_l_3
  subroutine get_stacked_l_4(self, names, array, select, cast, wait, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: names(:)
    logical, intent(inout), target :: array(:,:,:,:)
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    class(*), intent(in), optional :: wait
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int8), allocatable, target :: bytes(:,:,:,:)
    allocate (bytes(size(array, 1, int64), size(array, 2, int64), size(array, 3, int64), size(array, 4, int64)))
    if (.not. read_stack(self%id, names, locate(bytes, TW_BOOL), select, cast, wait, stat, errmsg)) return
    array = bytes /= 0
  end subroutine get_stacked_l_4
  subroutine get_stacked_l_5(self, names, array, select, cast, wait, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: names(:)
    logical, intent(inout), target :: array(:,:,:,:,:)
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    class(*), intent(in), optional :: wait
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int8), allocatable, target :: bytes(:,:,:,:,:)
    allocate (bytes(size(array, 1, int64), size(array, 2, int64), size(array, 3, int64), size(array, 4, int64),&
        & size(array, 5, int64)))
    if (.not. read_stack(self%id, names, locate(bytes, TW_BOOL), select, cast, wait, stat, errmsg)) return
    array = bytes /= 0
  end subroutine get_stacked_l_5
  subroutine get_stacked_l_6(self, names, array, select, cast, wait, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: names(:)
    logical, intent(inout), target :: array(:,:,:,:,:,:)
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    class(*), intent(in), optional :: wait
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int8), allocatable, target :: bytes(:,:,:,:,:,:)
    allocate (bytes(size(array, 1, int64), size(array, 2, int64), size(array, 3, int64), size(array, 4, int64),&
        & size(array, 5, int64), size(array, 6, int64)))
    if (.not. read_stack(self%id, names, locate(bytes, TW_BOOL), select, cast, wait, stat, errmsg)) return
    array = bytes /= 0
  end subroutine get_stacked_l_6
  subroutine get_stacked_l_7(self, names, array, select, cast, wait, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: names(:)
    logical, intent(inout), target :: array(:,:,:,:,:,:,:)
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    class(*), intent(in), optional :: wait
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int8), allocatable, target :: bytes(:,:,:,:,:,:,:)
    allocate (bytes(size(array, 1, int64), size(array, 2, int64), size(array, 3, int64), size(array, 4, int64),&
        & size(array, 5, int64), size(array, 6, int64), size(array, 7, int64)))
    if (.not. read_stack(self%id, names, locate(bytes, TW_BOOL), select, cast, wait, stat, errmsg)) return
    array = bytes /= 0
  end subroutine get_stacked_l_7
  subroutine get_stacked_lc_1(self, names, array, select, cast, wait, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: names(:)
    logical(c_bool), intent(inout), target :: array(:)
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    class(*), intent(in), optional :: wait
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int8), allocatable, target :: bytes(:)
    allocate (bytes(size(array, 1, int64)))
    if (.not. read_stack(self%id, names, locate(bytes, TW_BOOL), select, cast, wait, stat, errmsg)) return
    array = bytes /= 0
  end subroutine get_stacked_lc_1
  subroutine get_stacked_lc_2(self, names, array, select, cast, wait, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: names(:)
    logical(c_bool), intent(inout), target :: array(:,:)
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    class(*), intent(in), optional :: wait
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int8), allocatable, target :: bytes(:,:)
    allocate (bytes(size(array, 1, int64), size(array, 2, int64)))
    if (.not. read_stack(self%id, names, locate(bytes, TW_BOOL), select, cast, wait, stat, errmsg)) return
    array = bytes /= 0
  end subroutine get_stacked_lc_2
  subroutine get_stacked_lc_3(self, names, array, select, cast, wait, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: names(:)
    logical(c_bool), intent(inout), target :: array(:,:,:)
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    class(*), intent(in), optional :: wait
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int8), allocatable, target :: bytes(:,:,:)
    allocate (bytes(size(array, 1, int64), size(array, 2, int64), size(array, 3, int64)))
    if (.not. read_stack(self%id, names, locate(bytes, TW_BOOL), select, cast, wait, stat, errmsg)) return
    array = bytes /= 0
  end subroutine get_stacked_lc_3
  subroutine get_stacked_lc_4(self, names, array, select, cast, wait, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: names(:)
    logical(c_bool), intent(inout), target :: array(:,:,:,:)
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    class(*), intent(in), optional :: wait
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int8), allocatable, target :: bytes(:,:,:,:)
    allocate (bytes(size(array, 1, int64), size(array, 2, int64), size(array, 3, int64), size(array, 4, int64)))
    if (.not. read_stack(self%id, names, locate(bytes, TW_BOOL), select, cast, wait, stat, errmsg)) return
    array = bytes /= 0
  end subroutine get_stacked_lc_4
  subroutine get_stacked_lc_5(self, names, array, select, cast, wait, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: names(:)
    logical(c_bool), intent(inout), target :: array(:,:,:,:,:)
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    class(*), intent(in), optional :: wait
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int8), allocatable, target :: bytes(:,:,:,:,:)
    allocate (bytes(size(array, 1, int64), size(array, 2, int64), size(array, 3, int64), size(array, 4, int64),&
        & size(array, 5, int64)))
    if (.not. read_stack(self%id, names, locate(bytes, TW_BOOL), select, cast, wait, stat, errmsg)) return
    array = bytes /= 0
  end subroutine get_stacked_lc_5
  subroutine get_stacked_lc_6(self, names, array, select, cast, wait, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: names(:)
    logical(c_bool), intent(inout), target :: array(:,:,:,:,:,:)
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    class(*), intent(in), optional :: wait
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int8), allocatable, target :: bytes(:,:,:,:,:,:)
    allocate (bytes(size(array, 1, int64), size(array, 2, int64), size(array, 3, int64), size(array, 4, int64),&
        & size(array, 5, int64), size(array, 6, int64)))
    if (.not. read_stack(self%id, names, locate(bytes, TW_BOOL), select, cast, wait, stat, errmsg)) return
    array = bytes /= 0
  end subroutine get_stacked_lc_6
  subroutine get_stacked_lc_7(self, names, array, select, cast, wait, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: names(:)
    logical(c_bool), intent(inout), target :: array(:,:,:,:,:,:,:)
    type(tw_slice), intent(in), optional :: select(:)
    logical, intent(in), optional :: cast
    class(*), intent(in), optional :: wait
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int8), allocatable, target :: bytes(:,:,:,:,:,:,:)
    allocate (bytes(size(array, 1, int64), size(array, 2, int64), size(array, 3, int64), size(array, 4, int64),&
        & size(array, 5, int64), size(array, 6, int64), size(array, 7, int64)))
    if (.not. read_stack(self%id, names, locate(bytes, TW_BOOL), select, cast, wait, stat, errmsg)) return
    array = bytes /= 0
  end subroutine get_stacked_lc_7
  subroutine view_tensor_i8_0(self, name, array, view, attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    integer(int8), pointer, intent(inout) :: array
    type(tw_view), intent(inout) :: view
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(0)
    type(c_ptr) :: data
    if (.not. view_array(self%id, name, TW_INT8, extents, data, view, attributes, wait, newer_than, version, &
      stat, errmsg)) return
    call c_f_pointer(data, array)
  end subroutine view_tensor_i8_0
  subroutine view_tensor_i8_1(self, name, array, view, attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    integer(int8), pointer, intent(inout) :: array(:)
    type(tw_view), intent(inout) :: view
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(1)
    type(c_ptr) :: data
    if (.not. view_array(self%id, name, TW_INT8, extents, data, view, attributes, wait, newer_than, version, &
      stat, errmsg)) return
    call c_f_pointer(data, array, extents)
  end subroutine view_tensor_i8_1
  subroutine view_tensor_i8_2(self, name, array, view, attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    integer(int8), pointer, intent(inout) :: array(:,:)
    type(tw_view), intent(inout) :: view
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(2)
    type(c_ptr) :: data
    if (.not. view_array(self%id, name, TW_INT8, extents, data, view, attributes, wait, newer_than, version, &
      stat, errmsg)) return
    call c_f_pointer(data, array, extents)
  end subroutine view_tensor_i8_2
  subroutine view_tensor_i8_3(self, name, array, view, attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    integer(int8), pointer, intent(inout) :: array(:,:,:)
    type(tw_view), intent(inout) :: view
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(3)
    type(c_ptr) :: data
    if (.not. view_array(self%id, name, TW_INT8, extents, data, view, attributes, wait, newer_than, version, &
      stat, errmsg)) return
    call c_f_pointer(data, array, extents)
  end subroutine view_tensor_i8_3
  subroutine view_tensor_i8_4(self, name, array, view, attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    integer(int8), pointer, intent(inout) :: array(:,:,:,:)
    type(tw_view), intent(inout) :: view
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(4)
    type(c_ptr) :: data
    if (.not. view_array(self%id, name, TW_INT8, extents, data, view, attributes, wait, newer_than, version, &
      stat, errmsg)) return
    call c_f_pointer(data, array, extents)
  end subroutine view_tensor_i8_4
  subroutine view_tensor_i8_5(self, name, array, view, attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    integer(int8), pointer, intent(inout) :: array(:,:,:,:,:)
    type(tw_view), intent(inout) :: view
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(5)
    type(c_ptr) :: data
    if (.not. view_array(self%id, name, TW_INT8, extents, data, view, attributes, wait, newer_than, version, &
      stat, errmsg)) return
    call c_f_pointer(data, array, extents)
  end subroutine view_tensor_i8_5
  subroutine view_tensor_i8_6(self, name, array, view, attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    integer(int8), pointer, intent(inout) :: array(:,:,:,:,:,:)
    type(tw_view), intent(inout) :: view
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(6)
    type(c_ptr) :: data
    if (.not. view_array(self%id, name, TW_INT8, extents, data, view, attributes, wait, newer_than, version, &
      stat, errmsg)) return
    call c_f_pointer(data, array, extents)
  end subroutine view_tensor_i8_6
  subroutine view_tensor_i8_7(self, name, array, view, attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    integer(int8), pointer, intent(inout) :: array(:,:,:,:,:,:,:)
    type(tw_view), intent(inout) :: view
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(7)
    type(c_ptr) :: data
    if (.not. view_array(self%id, name, TW_INT8, extents, data, view, attributes, wait, newer_than, version, &
      stat, errmsg)) return
    call c_f_pointer(data, array, extents)
  end subroutine view_tensor_i8_7
  subroutine view_tensor_i16_0(self, name, array, view, attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    integer(int16), pointer, intent(inout) :: array
    type(tw_view), intent(inout) :: view
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(0)
    type(c_ptr) :: data
    if (.not. view_array(self%id, name, TW_INT16, extents, data, view, attributes, wait, newer_than, version, &
      stat, errmsg)) return
    call c_f_pointer(data, array)
  end subroutine view_tensor_i16_0
  subroutine view_tensor_i16_1(self, name, array, view, attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    integer(int16), pointer, intent(inout) :: array(:)
    type(tw_view), intent(inout) :: view
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(1)
    type(c_ptr) :: data
    if (.not. view_array(self%id, name, TW_INT16, extents, data, view, attributes, wait, newer_than, version, &
      stat, errmsg)) return
    call c_f_pointer(data, array, extents)
  end subroutine view_tensor_i16_1
  subroutine view_tensor_i16_2(self, name, array, view, attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    integer(int16), pointer, intent(inout) :: array(:,:)
    type(tw_view), intent(inout) :: view
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(2)
    type(c_ptr) :: data
    if (.not. view_array(self%id, name, TW_INT16, extents, data, view, attributes, wait, newer_than, version, &
      stat, errmsg)) return
    call c_f_pointer(data, array, extents)
  end subroutine view_tensor_i16_2
  subroutine view_tensor_i16_3(self, name, array, view, attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    integer(int16), pointer, intent(inout) :: array(:,:,:)
    type(tw_view), intent(inout) :: view
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(3)
    type(c_ptr) :: data
    if (.not. view_array(self%id, name, TW_INT16, extents, data, view, attributes, wait, newer_than, version, &
      stat, errmsg)) return
    call c_f_pointer(data, array, extents)
  end subroutine view_tensor_i16_3
  subroutine view_tensor_i16_4(self, name, array, view, attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    integer(int16), pointer, intent(inout) :: array(:,:,:,:)
    type(tw_view), intent(inout) :: view
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(4)
    type(c_ptr) :: data
    if (.not. view_array(self%id, name, TW_INT16, extents, data, view, attributes, wait, newer_than, version, &
      stat, errmsg)) return
    call c_f_pointer(data, array, extents)
  end subroutine view_tensor_i16_4
  subroutine view_tensor_i16_5(self, name, array, view, attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    integer(int16), pointer, intent(inout) :: array(:,:,:,:,:)
    type(tw_view), intent(inout) :: view
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(5)
    type(c_ptr) :: data
    if (.not. view_array(self%id, name, TW_INT16, extents, data, view, attributes, wait, newer_than, version, &
      stat, errmsg)) return
    call c_f_pointer(data, array, extents)
  end subroutine view_tensor_i16_5
  subroutine view_tensor_i16_6(self, name, array, view, attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    integer(int16), pointer, intent(inout) :: array(:,:,:,:,:,:)
    type(tw_view), intent(inout) :: view
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(6)
    type(c_ptr) :: data
    if (.not. view_array(self%id, name, TW_INT16, extents, data, view, attributes, wait, newer_than, version, &
      stat, errmsg)) return
    call c_f_pointer(data, array, extents)
  end subroutine view_tensor_i16_6
  subroutine view_tensor_i16_7(self, name, array, view, attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    integer(int16), pointer, intent(inout) :: array(:,:,:,:,:,:,:)
    type(tw_view), intent(inout) :: view
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(7)
    type(c_ptr) :: data
    if (.not. view_array(self%id, name, TW_INT16, extents, data, view, attributes, wait, newer_than, version, &
      stat, errmsg)) return
    call c_f_pointer(data, array, extents)
  end subroutine view_tensor_i16_7
  subroutine view_tensor_i32_0(self, name, array, view, attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    integer(int32), pointer, intent(inout) :: array
    type(tw_view), intent(inout) :: view
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(0)
    type(c_ptr) :: data
    if (.not. view_array(self%id, name, TW_INT32, extents, data, view, attributes, wait, newer_than, version, &
      stat, errmsg)) return
    call c_f_pointer(data, array)
  end subroutine view_tensor_i32_0
  subroutine view_tensor_i32_1(self, name, array, view, attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    integer(int32), pointer, intent(inout) :: array(:)
    type(tw_view), intent(inout) :: view
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(1)
    type(c_ptr) :: data
    if (.not. view_array(self%id, name, TW_INT32, extents, data, view, attributes, wait, newer_than, version, &
      stat, errmsg)) return
    call c_f_pointer(data, array, extents)
  end subroutine view_tensor_i32_1
  subroutine view_tensor_i32_2(self, name, array, view, attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    integer(int32), pointer, intent(inout) :: array(:,:)
    type(tw_view), intent(inout) :: view
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(2)
    type(c_ptr) :: data
    if (.not. view_array(self%id, name, TW_INT32, extents, data, view, attributes, wait, newer_than, version, &
      stat, errmsg)) return
    call c_f_pointer(data, array, extents)
  end subroutine view_tensor_i32_2
  subroutine view_tensor_i32_3(self, name, array, view, attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    integer(int32), pointer, intent(inout) :: array(:,:,:)
    type(tw_view), intent(inout) :: view
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(3)
    type(c_ptr) :: data
    if (.not. view_array(self%id, name, TW_INT32, extents, data, view, attributes, wait, newer_than, version, &
      stat, errmsg)) return
    call c_f_pointer(data, array, extents)
  end subroutine view_tensor_i32_3
  subroutine view_tensor_i32_4(self, name, array, view, attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    integer(int32), pointer, intent(inout) :: array(:,:,:,:)
    type(tw_view), intent(inout) :: view
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(4)
    type(c_ptr) :: data
    if (.not. view_array(self%id, name, TW_INT32, extents, data, view, attributes, wait, newer_than, version, &
      stat, errmsg)) return
    call c_f_pointer(data, array, extents)
  end subroutine view_tensor_i32_4
  subroutine view_tensor_i32_5(self, name, array, view, attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    integer(int32), pointer, intent(inout) :: array(:,:,:,:,:)
    type(tw_view), intent(inout) :: view
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(5)
    type(c_ptr) :: data
    if (.not. view_array(self%id, name, TW_INT32, extents, data, view, attributes, wait, newer_than, version, &
      stat, errmsg)) return
    call c_f_pointer(data, array, extents)
  end subroutine view_tensor_i32_5
  subroutine view_tensor_i32_6(self, name, array, view, attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    integer(int32), pointer, intent(inout) :: array(:,:,:,:,:,:)
    type(tw_view), intent(inout) :: view
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(6)
    type(c_ptr) :: data
    if (.not. view_array(self%id, name, TW_INT32, extents, data, view, attributes, wait, newer_than, version, &
      stat, errmsg)) return
    call c_f_pointer(data, array, extents)
  end subroutine view_tensor_i32_6
  subroutine view_tensor_i32_7(self, name, array, view, attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    integer(int32), pointer, intent(inout) :: array(:,:,:,:,:,:,:)
    type(tw_view), intent(inout) :: view
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(7)
    type(c_ptr) :: data
    if (.not. view_array(self%id, name, TW_INT32, extents, data, view, attributes, wait, newer_than, version, &
      stat, errmsg)) return
    call c_f_pointer(data, array, extents)
  end subroutine view_tensor_i32_7
  subroutine view_tensor_i64_0(self, name, array, view, attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    integer(int64), pointer, intent(inout) :: array
    type(tw_view), intent(inout) :: view
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(0)
    type(c_ptr) :: data
    if (.not. view_array(self%id, name, TW_INT64, extents, data, view, attributes, wait, newer_than, version, &
      stat, errmsg)) return
    call c_f_pointer(data, array)
  end subroutine view_tensor_i64_0
  subroutine view_tensor_i64_1(self, name, array, view, attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    integer(int64), pointer, intent(inout) :: array(:)
    type(tw_view), intent(inout) :: view
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(1)
    type(c_ptr) :: data
    if (.not. view_array(self%id, name, TW_INT64, extents, data, view, attributes, wait, newer_than, version, &
      stat, errmsg)) return
    call c_f_pointer(data, array, extents)
  end subroutine view_tensor_i64_1
  subroutine view_tensor_i64_2(self, name, array, view, attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    integer(int64), pointer, intent(inout) :: array(:,:)
    type(tw_view), intent(inout) :: view
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(2)
    type(c_ptr) :: data
    if (.not. view_array(self%id, name, TW_INT64, extents, data, view, attributes, wait, newer_than, version, &
      stat, errmsg)) return
    call c_f_pointer(data, array, extents)
  end subroutine view_tensor_i64_2
  subroutine view_tensor_i64_3(self, name, array, view, attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    integer(int64), pointer, intent(inout) :: array(:,:,:)
    type(tw_view), intent(inout) :: view
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(3)
    type(c_ptr) :: data
    if (.not. view_array(self%id, name, TW_INT64, extents, data, view, attributes, wait, newer_than, version, &
      stat, errmsg)) return
    call c_f_pointer(data, array, extents)
  end subroutine view_tensor_i64_3
  subroutine view_tensor_i64_4(self, name, array, view, attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    integer(int64), pointer, intent(inout) :: array(:,:,:,:)
    type(tw_view), intent(inout) :: view
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(4)
    type(c_ptr) :: data
    if (.not. view_array(self%id, name, TW_INT64, extents, data, view, attributes, wait, newer_than, version, &
      stat, errmsg)) return
    call c_f_pointer(data, array, extents)
  end subroutine view_tensor_i64_4
  subroutine view_tensor_i64_5(self, name, array, view, attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    integer(int64), pointer, intent(inout) :: array(:,:,:,:,:)
    type(tw_view), intent(inout) :: view
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(5)
    type(c_ptr) :: data
    if (.not. view_array(self%id, name, TW_INT64, extents, data, view, attributes, wait, newer_than, version, &
      stat, errmsg)) return
    call c_f_pointer(data, array, extents)
  end subroutine view_tensor_i64_5
  subroutine view_tensor_i64_6(self, name, array, view, attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    integer(int64), pointer, intent(inout) :: array(:,:,:,:,:,:)
    type(tw_view), intent(inout) :: view
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(6)
    type(c_ptr) :: data
    if (.not. view_array(self%id, name, TW_INT64, extents, data, view, attributes, wait, newer_than, version, &
      stat, errmsg)) return
    call c_f_pointer(data, array, extents)
  end subroutine view_tensor_i64_6
  subroutine view_tensor_i64_7(self, name, array, view, attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    integer(int64), pointer, intent(inout) :: array(:,:,:,:,:,:,:)
    type(tw_view), intent(inout) :: view
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(7)
    type(c_ptr) :: data
    if (.not. view_array(self%id, name, TW_INT64, extents, data, view, attributes, wait, newer_than, version, &
      stat, errmsg)) return
    call c_f_pointer(data, array, extents)
  end subroutine view_tensor_i64_7
  subroutine view_tensor_r32_0(self, name, array, view, attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    real(real32), pointer, intent(inout) :: array
    type(tw_view), intent(inout) :: view
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(0)
    type(c_ptr) :: data
    if (.not. view_array(self%id, name, TW_FLOAT32, extents, data, view, attributes, wait, newer_than, version, &
      stat, errmsg)) return
    call c_f_pointer(data, array)
  end subroutine view_tensor_r32_0
  subroutine view_tensor_r32_1(self, name, array, view, attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    real(real32), pointer, intent(inout) :: array(:)
    type(tw_view), intent(inout) :: view
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(1)
    type(c_ptr) :: data
    if (.not. view_array(self%id, name, TW_FLOAT32, extents, data, view, attributes, wait, newer_than, version, &
      stat, errmsg)) return
    call c_f_pointer(data, array, extents)
  end subroutine view_tensor_r32_1
  subroutine view_tensor_r32_2(self, name, array, view, attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    real(real32), pointer, intent(inout) :: array(:,:)
    type(tw_view), intent(inout) :: view
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(2)
    type(c_ptr) :: data
    if (.not. view_array(self%id, name, TW_FLOAT32, extents, data, view, attributes, wait, newer_than, version, &
      stat, errmsg)) return
    call c_f_pointer(data, array, extents)
  end subroutine view_tensor_r32_2
  subroutine view_tensor_r32_3(self, name, array, view, attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    real(real32), pointer, intent(inout) :: array(:,:,:)
    type(tw_view), intent(inout) :: view
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(3)
    type(c_ptr) :: data
    if (.not. view_array(self%id, name, TW_FLOAT32, extents, data, view, attributes, wait, newer_than, version, &
      stat, errmsg)) return
    call c_f_pointer(data, array, extents)
  end subroutine view_tensor_r32_3
  subroutine view_tensor_r32_4(self, name, array, view, attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    real(real32), pointer, intent(inout) :: array(:,:,:,:)
    type(tw_view), intent(inout) :: view
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(4)
    type(c_ptr) :: data
    if (.not. view_array(self%id, name, TW_FLOAT32, extents, data, view, attributes, wait, newer_than, version, &
      stat, errmsg)) return
    call c_f_pointer(data, array, extents)
  end subroutine view_tensor_r32_4
  subroutine view_tensor_r32_5(self, name, array, view, attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    real(real32), pointer, intent(inout) :: array(:,:,:,:,:)
    type(tw_view), intent(inout) :: view
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(5)
    type(c_ptr) :: data
    if (.not. view_array(self%id, name, TW_FLOAT32, extents, data, view, attributes, wait, newer_than, version, &
      stat, errmsg)) return
    call c_f_pointer(data, array, extents)
  end subroutine view_tensor_r32_5
  subroutine view_tensor_r32_6(self, name, array, view, attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    real(real32), pointer, intent(inout) :: array(:,:,:,:,:,:)
    type(tw_view), intent(inout) :: view
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(6)
    type(c_ptr) :: data
    if (.not. view_array(self%id, name, TW_FLOAT32, extents, data, view, attributes, wait, newer_than, version, &
      stat, errmsg)) return
    call c_f_pointer(data, array, extents)
  end subroutine view_tensor_r32_6
  subroutine view_tensor_r32_7(self, name, array, view, attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    real(real32), pointer, intent(inout) :: array(:,:,:,:,:,:,:)
    type(tw_view), intent(inout) :: view
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(7)
    type(c_ptr) :: data
    if (.not. view_array(self%id, name, TW_FLOAT32, extents, data, view, attributes, wait, newer_than, version, &
      stat, errmsg)) return
    call c_f_pointer(data, array, extents)
  end subroutine view_tensor_r32_7
  subroutine view_tensor_r64_0(self, name, array, view, attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    real(real64), pointer, intent(inout) :: array
    type(tw_view), intent(inout) :: view
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(0)
    type(c_ptr) :: data
    if (.not. view_array(self%id, name, TW_FLOAT64, extents, data, view, attributes, wait, newer_than, version, &
      stat, errmsg)) return
    call c_f_pointer(data, array)
  end subroutine view_tensor_r64_0
  subroutine view_tensor_r64_1(self, name, array, view, attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    real(real64), pointer, intent(inout) :: array(:)
    type(tw_view), intent(inout) :: view
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(1)
    type(c_ptr) :: data
    if (.not. view_array(self%id, name, TW_FLOAT64, extents, data, view, attributes, wait, newer_than, version, &
      stat, errmsg)) return
    call c_f_pointer(data, array, extents)
  end subroutine view_tensor_r64_1
  subroutine view_tensor_r64_2(self, name, array, view, attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    real(real64), pointer, intent(inout) :: array(:,:)
    type(tw_view), intent(inout) :: view
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(2)
    type(c_ptr) :: data
    if (.not. view_array(self%id, name, TW_FLOAT64, extents, data, view, attributes, wait, newer_than, version, &
      stat, errmsg)) return
    call c_f_pointer(data, array, extents)
  end subroutine view_tensor_r64_2
  subroutine view_tensor_r64_3(self, name, array, view, attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    real(real64), pointer, intent(inout) :: array(:,:,:)
    type(tw_view), intent(inout) :: view
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(3)
    type(c_ptr) :: data
    if (.not. view_array(self%id, name, TW_FLOAT64, extents, data, view, attributes, wait, newer_than, version, &
      stat, errmsg)) return
    call c_f_pointer(data, array, extents)
  end subroutine view_tensor_r64_3
  subroutine view_tensor_r64_4(self, name, array, view, attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    real(real64), pointer, intent(inout) :: array(:,:,:,:)
    type(tw_view), intent(inout) :: view
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(4)
    type(c_ptr) :: data
    if (.not. view_array(self%id, name, TW_FLOAT64, extents, data, view, attributes, wait, newer_than, version, &
      stat, errmsg)) return
    call c_f_pointer(data, array, extents)
  end subroutine view_tensor_r64_4
  subroutine view_tensor_r64_5(self, name, array, view, attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    real(real64), pointer, intent(inout) :: array(:,:,:,:,:)
    type(tw_view), intent(inout) :: view
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(5)
    type(c_ptr) :: data
    if (.not. view_array(self%id, name, TW_FLOAT64, extents, data, view, attributes, wait, newer_than, version, &
      stat, errmsg)) return
    call c_f_pointer(data, array, extents)
  end subroutine view_tensor_r64_5
  subroutine view_tensor_r64_6(self, name, array, view, attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    real(real64), pointer, intent(inout) :: array(:,:,:,:,:,:)
    type(tw_view), intent(inout) :: view
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(6)
    type(c_ptr) :: data
    if (.not. view_array(self%id, name, TW_FLOAT64, extents, data, view, attributes, wait, newer_than, version, &
      stat, errmsg)) return
    call c_f_pointer(data, array, extents)
  end subroutine view_tensor_r64_6
  subroutine view_tensor_r64_7(self, name, array, view, attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    real(real64), pointer, intent(inout) :: array(:,:,:,:,:,:,:)
    type(tw_view), intent(inout) :: view
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(7)
    type(c_ptr) :: data
    if (.not. view_array(self%id, name, TW_FLOAT64, extents, data, view, attributes, wait, newer_than, version, &
      stat, errmsg)) return
    call c_f_pointer(data, array, extents)
  end subroutine view_tensor_r64_7
  subroutine view_tensor_c32_0(self, name, array, view, attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    complex(real32), pointer, intent(inout) :: array
    type(tw_view), intent(inout) :: view
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(0)
    type(c_ptr) :: data
    if (.not. view_array(self%id, name, TW_COMPLEX64, extents, data, view, attributes, wait, newer_than, version, &
      stat, errmsg)) return
    call c_f_pointer(data, array)
  end subroutine view_tensor_c32_0
  subroutine view_tensor_c32_1(self, name, array, view, attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    complex(real32), pointer, intent(inout) :: array(:)
    type(tw_view), intent(inout) :: view
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(1)
    type(c_ptr) :: data
    if (.not. view_array(self%id, name, TW_COMPLEX64, extents, data, view, attributes, wait, newer_than, version, &
      stat, errmsg)) return
    call c_f_pointer(data, array, extents)
  end subroutine view_tensor_c32_1
  subroutine view_tensor_c32_2(self, name, array, view, attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    complex(real32), pointer, intent(inout) :: array(:,:)
    type(tw_view), intent(inout) :: view
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(2)
    type(c_ptr) :: data
    if (.not. view_array(self%id, name, TW_COMPLEX64, extents, data, view, attributes, wait, newer_than, version, &
      stat, errmsg)) return
    call c_f_pointer(data, array, extents)
  end subroutine view_tensor_c32_2
  subroutine view_tensor_c32_3(self, name, array, view, attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    complex(real32), pointer, intent(inout) :: array(:,:,:)
    type(tw_view), intent(inout) :: view
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(3)
    type(c_ptr) :: data
    if (.not. view_array(self%id, name, TW_COMPLEX64, extents, data, view, attributes, wait, newer_than, version, &
      stat, errmsg)) return
    call c_f_pointer(data, array, extents)
  end subroutine view_tensor_c32_3
  subroutine view_tensor_c32_4(self, name, array, view, attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    complex(real32), pointer, intent(inout) :: array(:,:,:,:)
    type(tw_view), intent(inout) :: view
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(4)
    type(c_ptr) :: data
    if (.not. view_array(self%id, name, TW_COMPLEX64, extents, data, view, attributes, wait, newer_than, version, &
      stat, errmsg)) return
    call c_f_pointer(data, array, extents)
  end subroutine view_tensor_c32_4
  subroutine view_tensor_c32_5(self, name, array, view, attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    complex(real32), pointer, intent(inout) :: array(:,:,:,:,:)
    type(tw_view), intent(inout) :: view
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(5)
    type(c_ptr) :: data
    if (.not. view_array(self%id, name, TW_COMPLEX64, extents, data, view, attributes, wait, newer_than, version, &
      stat, errmsg)) return
    call c_f_pointer(data, array, extents)
  end subroutine view_tensor_c32_5
  subroutine view_tensor_c32_6(self, name, array, view, attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    complex(real32), pointer, intent(inout) :: array(:,:,:,:,:,:)
    type(tw_view), intent(inout) :: view
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(6)
    type(c_ptr) :: data
    if (.not. view_array(self%id, name, TW_COMPLEX64, extents, data, view, attributes, wait, newer_than, version, &
      stat, errmsg)) return
    call c_f_pointer(data, array, extents)
  end subroutine view_tensor_c32_6
  subroutine view_tensor_c32_7(self, name, array, view, attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    complex(real32), pointer, intent(inout) :: array(:,:,:,:,:,:,:)
    type(tw_view), intent(inout) :: view
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(7)
    type(c_ptr) :: data
    if (.not. view_array(self%id, name, TW_COMPLEX64, extents, data, view, attributes, wait, newer_than, version, &
      stat, errmsg)) return
    call c_f_pointer(data, array, extents)
  end subroutine view_tensor_c32_7
  subroutine view_tensor_c64_0(self, name, array, view, attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    complex(real64), pointer, intent(inout) :: array
    type(tw_view), intent(inout) :: view
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(0)
    type(c_ptr) :: data
    if (.not. view_array(self%id, name, TW_COMPLEX128, extents, data, view, attributes, wait, newer_than, version, &
      stat, errmsg)) return
    call c_f_pointer(data, array)
  end subroutine view_tensor_c64_0
  subroutine view_tensor_c64_1(self, name, array, view, attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    complex(real64), pointer, intent(inout) :: array(:)
    type(tw_view), intent(inout) :: view
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(1)
    type(c_ptr) :: data
    if (.not. view_array(self%id, name, TW_COMPLEX128, extents, data, view, attributes, wait, newer_than, version, &
      stat, errmsg)) return
    call c_f_pointer(data, array, extents)
  end subroutine view_tensor_c64_1
  subroutine view_tensor_c64_2(self, name, array, view, attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    complex(real64), pointer, intent(inout) :: array(:,:)
    type(tw_view), intent(inout) :: view
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(2)
    type(c_ptr) :: data
    if (.not. view_array(self%id, name, TW_COMPLEX128, extents, data, view, attributes, wait, newer_than, version, &
      stat, errmsg)) return
    call c_f_pointer(data, array, extents)
  end subroutine view_tensor_c64_2
  subroutine view_tensor_c64_3(self, name, array, view, attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    complex(real64), pointer, intent(inout) :: array(:,:,:)
    type(tw_view), intent(inout) :: view
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(3)
    type(c_ptr) :: data
    if (.not. view_array(self%id, name, TW_COMPLEX128, extents, data, view, attributes, wait, newer_than, version, &
      stat, errmsg)) return
    call c_f_pointer(data, array, extents)
  end subroutine view_tensor_c64_3
  subroutine view_tensor_c64_4(self, name, array, view, attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    complex(real64), pointer, intent(inout) :: array(:,:,:,:)
    type(tw_view), intent(inout) :: view
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(4)
    type(c_ptr) :: data
    if (.not. view_array(self%id, name, TW_COMPLEX128, extents, data, view, attributes, wait, newer_than, version, &
      stat, errmsg)) return
    call c_f_pointer(data, array, extents)
  end subroutine view_tensor_c64_4
  subroutine view_tensor_c64_5(self, name, array, view, attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    complex(real64), pointer, intent(inout) :: array(:,:,:,:,:)
    type(tw_view), intent(inout) :: view
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(5)
    type(c_ptr) :: data
    if (.not. view_array(self%id, name, TW_COMPLEX128, extents, data, view, attributes, wait, newer_than, version, &
      stat, errmsg)) return
    call c_f_pointer(data, array, extents)
  end subroutine view_tensor_c64_5
  subroutine view_tensor_c64_6(self, name, array, view, attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    complex(real64), pointer, intent(inout) :: array(:,:,:,:,:,:)
    type(tw_view), intent(inout) :: view
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(6)
    type(c_ptr) :: data
    if (.not. view_array(self%id, name, TW_COMPLEX128, extents, data, view, attributes, wait, newer_than, version, &
      stat, errmsg)) return
    call c_f_pointer(data, array, extents)
  end subroutine view_tensor_c64_6
  subroutine view_tensor_c64_7(self, name, array, view, attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    complex(real64), pointer, intent(inout) :: array(:,:,:,:,:,:,:)
    type(tw_view), intent(inout) :: view
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(7)
    type(c_ptr) :: data
    if (.not. view_array(self%id, name, TW_COMPLEX128, extents, data, view, attributes, wait, newer_than, version, &
      stat, errmsg)) return
    call c_f_pointer(data, array, extents)
  end subroutine view_tensor_c64_7
#ifdef __flang__
  subroutine view_tensor_r16_0(self, name, array, view, attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    real(HALF), pointer, intent(inout) :: array
    type(tw_view), intent(inout) :: view
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(0)
    type(c_ptr) :: data
    if (.not. view_array(self%id, name, TW_FLOAT16, extents, data, view, attributes, wait, newer_than, version, &
      stat, errmsg)) return
    call c_f_pointer(data, array)
  end subroutine view_tensor_r16_0
  subroutine view_tensor_r16_1(self, name, array, view, attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    real(HALF), pointer, intent(inout) :: array(:)
    type(tw_view), intent(inout) :: view
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(1)
    type(c_ptr) :: data
    if (.not. view_array(self%id, name, TW_FLOAT16, extents, data, view, attributes, wait, newer_than, version, &
      stat, errmsg)) return
    call c_f_pointer(data, array, extents)
  end subroutine view_tensor_r16_1
  subroutine view_tensor_r16_2(self, name, array, view, attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    real(HALF), pointer, intent(inout) :: array(:,:)
    type(tw_view), intent(inout) :: view
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(2)
    type(c_ptr) :: data
    if (.not. view_array(self%id, name, TW_FLOAT16, extents, data, view, attributes, wait, newer_than, version, &
      stat, errmsg)) return
    call c_f_pointer(data, array, extents)
  end subroutine view_tensor_r16_2
  subroutine view_tensor_r16_3(self, name, array, view, attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    real(HALF), pointer, intent(inout) :: array(:,:,:)
    type(tw_view), intent(inout) :: view
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(3)
    type(c_ptr) :: data
    if (.not. view_array(self%id, name, TW_FLOAT16, extents, data, view, attributes, wait, newer_than, version, &
      stat, errmsg)) return
    call c_f_pointer(data, array, extents)
  end subroutine view_tensor_r16_3
  subroutine view_tensor_r16_4(self, name, array, view, attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    real(HALF), pointer, intent(inout) :: array(:,:,:,:)
    type(tw_view), intent(inout) :: view
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(4)
    type(c_ptr) :: data
    if (.not. view_array(self%id, name, TW_FLOAT16, extents, data, view, attributes, wait, newer_than, version, &
      stat, errmsg)) return
    call c_f_pointer(data, array, extents)
  end subroutine view_tensor_r16_4
  subroutine view_tensor_r16_5(self, name, array, view, attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    real(HALF), pointer, intent(inout) :: array(:,:,:,:,:)
    type(tw_view), intent(inout) :: view
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(5)
    type(c_ptr) :: data
    if (.not. view_array(self%id, name, TW_FLOAT16, extents, data, view, attributes, wait, newer_than, version, &
      stat, errmsg)) return
    call c_f_pointer(data, array, extents)
  end subroutine view_tensor_r16_5
  subroutine view_tensor_r16_6(self, name, array, view, attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    real(HALF), pointer, intent(inout) :: array(:,:,:,:,:,:)
    type(tw_view), intent(inout) :: view
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(6)
    type(c_ptr) :: data
    if (.not. view_array(self%id, name, TW_FLOAT16, extents, data, view, attributes, wait, newer_than, version, &
      stat, errmsg)) return
    call c_f_pointer(data, array, extents)
  end subroutine view_tensor_r16_6
  subroutine view_tensor_r16_7(self, name, array, view, attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    real(HALF), pointer, intent(inout) :: array(:,:,:,:,:,:,:)
    type(tw_view), intent(inout) :: view
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(7)
    type(c_ptr) :: data
    if (.not. view_array(self%id, name, TW_FLOAT16, extents, data, view, attributes, wait, newer_than, version, &
      stat, errmsg)) return
    call c_f_pointer(data, array, extents)
  end subroutine view_tensor_r16_7
#endif
#ifdef __flang__
  subroutine view_tensor_b16_0(self, name, array, view, attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    real(BRAIN), pointer, intent(inout) :: array
    type(tw_view), intent(inout) :: view
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(0)
    type(c_ptr) :: data
    if (.not. view_array(self%id, name, TW_BFLOAT16, extents, data, view, attributes, wait, newer_than, version, &
      stat, errmsg)) return
    call c_f_pointer(data, array)
  end subroutine view_tensor_b16_0
  subroutine view_tensor_b16_1(self, name, array, view, attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    real(BRAIN), pointer, intent(inout) :: array(:)
    type(tw_view), intent(inout) :: view
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(1)
    type(c_ptr) :: data
    if (.not. view_array(self%id, name, TW_BFLOAT16, extents, data, view, attributes, wait, newer_than, version, &
      stat, errmsg)) return
    call c_f_pointer(data, array, extents)
  end subroutine view_tensor_b16_1
  subroutine view_tensor_b16_2(self, name, array, view, attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    real(BRAIN), pointer, intent(inout) :: array(:,:)
    type(tw_view), intent(inout) :: view
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(2)
    type(c_ptr) :: data
    if (.not. view_array(self%id, name, TW_BFLOAT16, extents, data, view, attributes, wait, newer_than, version, &
      stat, errmsg)) return
    call c_f_pointer(data, array, extents)
  end subroutine view_tensor_b16_2
  subroutine view_tensor_b16_3(self, name, array, view, attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    real(BRAIN), pointer, intent(inout) :: array(:,:,:)
    type(tw_view), intent(inout) :: view
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(3)
    type(c_ptr) :: data
    if (.not. view_array(self%id, name, TW_BFLOAT16, extents, data, view, attributes, wait, newer_than, version, &
      stat, errmsg)) return
    call c_f_pointer(data, array, extents)
  end subroutine view_tensor_b16_3
  subroutine view_tensor_b16_4(self, name, array, view, attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    real(BRAIN), pointer, intent(inout) :: array(:,:,:,:)
    type(tw_view), intent(inout) :: view
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(4)
    type(c_ptr) :: data
    if (.not. view_array(self%id, name, TW_BFLOAT16, extents, data, view, attributes, wait, newer_than, version, &
      stat, errmsg)) return
    call c_f_pointer(data, array, extents)
  end subroutine view_tensor_b16_4
  subroutine view_tensor_b16_5(self, name, array, view, attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    real(BRAIN), pointer, intent(inout) :: array(:,:,:,:,:)
    type(tw_view), intent(inout) :: view
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(5)
    type(c_ptr) :: data
    if (.not. view_array(self%id, name, TW_BFLOAT16, extents, data, view, attributes, wait, newer_than, version, &
      stat, errmsg)) return
    call c_f_pointer(data, array, extents)
  end subroutine view_tensor_b16_5
  subroutine view_tensor_b16_6(self, name, array, view, attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    real(BRAIN), pointer, intent(inout) :: array(:,:,:,:,:,:)
    type(tw_view), intent(inout) :: view
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(6)
    type(c_ptr) :: data
    if (.not. view_array(self%id, name, TW_BFLOAT16, extents, data, view, attributes, wait, newer_than, version, &
      stat, errmsg)) return
    call c_f_pointer(data, array, extents)
  end subroutine view_tensor_b16_6
  subroutine view_tensor_b16_7(self, name, array, view, attributes, wait, newer_than, version, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    real(BRAIN), pointer, intent(inout) :: array(:,:,:,:,:,:,:)
    type(tw_view), intent(inout) :: view
    type(tw_attributes), intent(inout), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(7)
    type(c_ptr) :: data
    if (.not. view_array(self%id, name, TW_BFLOAT16, extents, data, view, attributes, wait, newer_than, version, &
      stat, errmsg)) return
    call c_f_pointer(data, array, extents)
  end subroutine view_tensor_b16_7
#endif
  subroutine reserve_tensor_i8_0(self, name, array, reservation, shape, attributes, wait, ttl, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    integer(int8), pointer, intent(inout) :: array
    type(tw_reservation), intent(inout) :: reservation
    class(*), intent(in), optional :: shape(:)
    type(tw_attributes), intent(in), optional :: attributes
    class(*), intent(in), optional :: wait, ttl
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(0)
    type(c_ptr) :: data
    if (.not. reserve_array(self%id, name, TW_INT8, extents, data, reservation, shape, attributes, wait, ttl, &
      stat, errmsg)) return
    call c_f_pointer(data, array)
  end subroutine reserve_tensor_i8_0
  subroutine reserve_tensor_i8_1(self, name, array, reservation, shape, attributes, wait, ttl, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    integer(int8), pointer, intent(inout) :: array(:)
    type(tw_reservation), intent(inout) :: reservation
    class(*), intent(in), optional :: shape(:)
    type(tw_attributes), intent(in), optional :: attributes
    class(*), intent(in), optional :: wait, ttl
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(1)
    type(c_ptr) :: data
    if (.not. reserve_array(self%id, name, TW_INT8, extents, data, reservation, shape, attributes, wait, ttl, &
      stat, errmsg)) return
    call c_f_pointer(data, array, extents)
  end subroutine reserve_tensor_i8_1
  subroutine reserve_tensor_i8_2(self, name, array, reservation, shape, attributes, wait, ttl, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    integer(int8), pointer, intent(inout) :: array(:,:)
    type(tw_reservation), intent(inout) :: reservation
    class(*), intent(in), optional :: shape(:)
    type(tw_attributes), intent(in), optional :: attributes
    class(*), intent(in), optional :: wait, ttl
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(2)
    type(c_ptr) :: data
    if (.not. reserve_array(self%id, name, TW_INT8, extents, data, reservation, shape, attributes, wait, ttl, &
      stat, errmsg)) return
    call c_f_pointer(data, array, extents)
  end subroutine reserve_tensor_i8_2
  subroutine reserve_tensor_i8_3(self, name, array, reservation, shape, attributes, wait, ttl, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    integer(int8), pointer, intent(inout) :: array(:,:,:)
    type(tw_reservation), intent(inout) :: reservation
    class(*), intent(in), optional :: shape(:)
    type(tw_attributes), intent(in), optional :: attributes
    class(*), intent(in), optional :: wait, ttl
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(3)
    type(c_ptr) :: data
    if (.not. reserve_array(self%id, name, TW_INT8, extents, data, reservation, shape, attributes, wait, ttl, &
      stat, errmsg)) return
    call c_f_pointer(data, array, extents)
  end subroutine reserve_tensor_i8_3
  subroutine reserve_tensor_i8_4(self, name, array, reservation, shape, attributes, wait, ttl, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    integer(int8), pointer, intent(inout) :: array(:,:,:,:)
    type(tw_reservation), intent(inout) :: reservation
    class(*), intent(in), optional :: shape(:)
    type(tw_attributes), intent(in), optional :: attributes
    class(*), intent(in), optional :: wait, ttl
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(4)
    type(c_ptr) :: data
    if (.not. reserve_array(self%id, name, TW_INT8, extents, data, reservation, shape, attributes, wait, ttl, &
      stat, errmsg)) return
    call c_f_pointer(data, array, extents)
  end subroutine reserve_tensor_i8_4
  subroutine reserve_tensor_i8_5(self, name, array, reservation, shape, attributes, wait, ttl, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    integer(int8), pointer, intent(inout) :: array(:,:,:,:,:)
    type(tw_reservation), intent(inout) :: reservation
    class(*), intent(in), optional :: shape(:)
    type(tw_attributes), intent(in), optional :: attributes
    class(*), intent(in), optional :: wait, ttl
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(5)
    type(c_ptr) :: data
    if (.not. reserve_array(self%id, name, TW_INT8, extents, data, reservation, shape, attributes, wait, ttl, &
      stat, errmsg)) return
    call c_f_pointer(data, array, extents)
  end subroutine reserve_tensor_i8_5
  subroutine reserve_tensor_i8_6(self, name, array, reservation, shape, attributes, wait, ttl, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    integer(int8), pointer, intent(inout) :: array(:,:,:,:,:,:)
    type(tw_reservation), intent(inout) :: reservation
    class(*), intent(in), optional :: shape(:)
    type(tw_attributes), intent(in), optional :: attributes
    class(*), intent(in), optional :: wait, ttl
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(6)
    type(c_ptr) :: data
    if (.not. reserve_array(self%id, name, TW_INT8, extents, data, reservation, shape, attributes, wait, ttl, &
      stat, errmsg)) return
    call c_f_pointer(data, array, extents)
  end subroutine reserve_tensor_i8_6
  subroutine reserve_tensor_i8_7(self, name, array, reservation, shape, attributes, wait, ttl, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    integer(int8), pointer, intent(inout) :: array(:,:,:,:,:,:,:)
    type(tw_reservation), intent(inout) :: reservation
    class(*), intent(in), optional :: shape(:)
    type(tw_attributes), intent(in), optional :: attributes
    class(*), intent(in), optional :: wait, ttl
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(7)
    type(c_ptr) :: data
    if (.not. reserve_array(self%id, name, TW_INT8, extents, data, reservation, shape, attributes, wait, ttl, &
      stat, errmsg)) return
    call c_f_pointer(data, array, extents)
  end subroutine reserve_tensor_i8_7
  subroutine reserve_tensor_i16_0(self, name, array, reservation, shape, attributes, wait, ttl, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    integer(int16), pointer, intent(inout) :: array
    type(tw_reservation), intent(inout) :: reservation
    class(*), intent(in), optional :: shape(:)
    type(tw_attributes), intent(in), optional :: attributes
    class(*), intent(in), optional :: wait, ttl
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(0)
    type(c_ptr) :: data
    if (.not. reserve_array(self%id, name, TW_INT16, extents, data, reservation, shape, attributes, wait, ttl, &
      stat, errmsg)) return
    call c_f_pointer(data, array)
  end subroutine reserve_tensor_i16_0
  subroutine reserve_tensor_i16_1(self, name, array, reservation, shape, attributes, wait, ttl, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    integer(int16), pointer, intent(inout) :: array(:)
    type(tw_reservation), intent(inout) :: reservation
    class(*), intent(in), optional :: shape(:)
    type(tw_attributes), intent(in), optional :: attributes
    class(*), intent(in), optional :: wait, ttl
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(1)
    type(c_ptr) :: data
    if (.not. reserve_array(self%id, name, TW_INT16, extents, data, reservation, shape, attributes, wait, ttl, &
      stat, errmsg)) return
    call c_f_pointer(data, array, extents)
  end subroutine reserve_tensor_i16_1
  subroutine reserve_tensor_i16_2(self, name, array, reservation, shape, attributes, wait, ttl, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    integer(int16), pointer, intent(inout) :: array(:,:)
    type(tw_reservation), intent(inout) :: reservation
    class(*), intent(in), optional :: shape(:)
    type(tw_attributes), intent(in), optional :: attributes
    class(*), intent(in), optional :: wait, ttl
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(2)
    type(c_ptr) :: data
    if (.not. reserve_array(self%id, name, TW_INT16, extents, data, reservation, shape, attributes, wait, ttl, &
      stat, errmsg)) return
    call c_f_pointer(data, array, extents)
  end subroutine reserve_tensor_i16_2
  subroutine reserve_tensor_i16_3(self, name, array, reservation, shape, attributes, wait, ttl, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    integer(int16), pointer, intent(inout) :: array(:,:,:)
    type(tw_reservation), intent(inout) :: reservation
    class(*), intent(in), optional :: shape(:)
    type(tw_attributes), intent(in), optional :: attributes
    class(*), intent(in), optional :: wait, ttl
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(3)
    type(c_ptr) :: data
    if (.not. reserve_array(self%id, name, TW_INT16, extents, data, reservation, shape, attributes, wait, ttl, &
      stat, errmsg)) return
    call c_f_pointer(data, array, extents)
  end subroutine reserve_tensor_i16_3
  subroutine reserve_tensor_i16_4(self, name, array, reservation, shape, attributes, wait, ttl, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    integer(int16), pointer, intent(inout) :: array(:,:,:,:)
    type(tw_reservation), intent(inout) :: reservation
    class(*), intent(in), optional :: shape(:)
    type(tw_attributes), intent(in), optional :: attributes
    class(*), intent(in), optional :: wait, ttl
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(4)
    type(c_ptr) :: data
    if (.not. reserve_array(self%id, name, TW_INT16, extents, data, reservation, shape, attributes, wait, ttl, &
      stat, errmsg)) return
    call c_f_pointer(data, array, extents)
  end subroutine reserve_tensor_i16_4
  subroutine reserve_tensor_i16_5(self, name, array, reservation, shape, attributes, wait, ttl, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    integer(int16), pointer, intent(inout) :: array(:,:,:,:,:)
    type(tw_reservation), intent(inout) :: reservation
    class(*), intent(in), optional :: shape(:)
    type(tw_attributes), intent(in), optional :: attributes
    class(*), intent(in), optional :: wait, ttl
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(5)
    type(c_ptr) :: data
    if (.not. reserve_array(self%id, name, TW_INT16, extents, data, reservation, shape, attributes, wait, ttl, &
      stat, errmsg)) return
    call c_f_pointer(data, array, extents)
  end subroutine reserve_tensor_i16_5
  subroutine reserve_tensor_i16_6(self, name, array, reservation, shape, attributes, wait, ttl, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    integer(int16), pointer, intent(inout) :: array(:,:,:,:,:,:)
    type(tw_reservation), intent(inout) :: reservation
    class(*), intent(in), optional :: shape(:)
    type(tw_attributes), intent(in), optional :: attributes
    class(*), intent(in), optional :: wait, ttl
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(6)
    type(c_ptr) :: data
    if (.not. reserve_array(self%id, name, TW_INT16, extents, data, reservation, shape, attributes, wait, ttl, &
      stat, errmsg)) return
    call c_f_pointer(data, array, extents)
  end subroutine reserve_tensor_i16_6
  subroutine reserve_tensor_i16_7(self, name, array, reservation, shape, attributes, wait, ttl, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    integer(int16), pointer, intent(inout) :: array(:,:,:,:,:,:,:)
    type(tw_reservation), intent(inout) :: reservation
    class(*), intent(in), optional :: shape(:)
    type(tw_attributes), intent(in), optional :: attributes
    class(*), intent(in), optional :: wait, ttl
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(7)
    type(c_ptr) :: data
    if (.not. reserve_array(self%id, name, TW_INT16, extents, data, reservation, shape, attributes, wait, ttl, &
      stat, errmsg)) return
    call c_f_pointer(data, array, extents)
  end subroutine reserve_tensor_i16_7
  subroutine reserve_tensor_i32_0(self, name, array, reservation, shape, attributes, wait, ttl, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    integer(int32), pointer, intent(inout) :: array
    type(tw_reservation), intent(inout) :: reservation
    class(*), intent(in), optional :: shape(:)
    type(tw_attributes), intent(in), optional :: attributes
    class(*), intent(in), optional :: wait, ttl
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(0)
    type(c_ptr) :: data
    if (.not. reserve_array(self%id, name, TW_INT32, extents, data, reservation, shape, attributes, wait, ttl, &
      stat, errmsg)) return
    call c_f_pointer(data, array)
  end subroutine reserve_tensor_i32_0
  subroutine reserve_tensor_i32_1(self, name, array, reservation, shape, attributes, wait, ttl, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    integer(int32), pointer, intent(inout) :: array(:)
    type(tw_reservation), intent(inout) :: reservation
    class(*), intent(in), optional :: shape(:)
    type(tw_attributes), intent(in), optional :: attributes
    class(*), intent(in), optional :: wait, ttl
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(1)
    type(c_ptr) :: data
    if (.not. reserve_array(self%id, name, TW_INT32, extents, data, reservation, shape, attributes, wait, ttl, &
      stat, errmsg)) return
    call c_f_pointer(data, array, extents)
  end subroutine reserve_tensor_i32_1
  subroutine reserve_tensor_i32_2(self, name, array, reservation, shape, attributes, wait, ttl, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    integer(int32), pointer, intent(inout) :: array(:,:)
    type(tw_reservation), intent(inout) :: reservation
    class(*), intent(in), optional :: shape(:)
    type(tw_attributes), intent(in), optional :: attributes
    class(*), intent(in), optional :: wait, ttl
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(2)
    type(c_ptr) :: data
    if (.not. reserve_array(self%id, name, TW_INT32, extents, data, reservation, shape, attributes, wait, ttl, &
      stat, errmsg)) return
    call c_f_pointer(data, array, extents)
  end subroutine reserve_tensor_i32_2
  subroutine reserve_tensor_i32_3(self, name, array, reservation, shape, attributes, wait, ttl, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    integer(int32), pointer, intent(inout) :: array(:,:,:)
    type(tw_reservation), intent(inout) :: reservation
    class(*), intent(in), optional :: shape(:)
    type(tw_attributes), intent(in), optional :: attributes
    class(*), intent(in), optional :: wait, ttl
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(3)
    type(c_ptr) :: data
    if (.not. reserve_array(self%id, name, TW_INT32, extents, data, reservation, shape, attributes, wait, ttl, &
      stat, errmsg)) return
    call c_f_pointer(data, array, extents)
  end subroutine reserve_tensor_i32_3
  subroutine reserve_tensor_i32_4(self, name, array, reservation, shape, attributes, wait, ttl, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    integer(int32), pointer, intent(inout) :: array(:,:,:,:)
    type(tw_reservation), intent(inout) :: reservation
    class(*), intent(in), optional :: shape(:)
    type(tw_attributes), intent(in), optional :: attributes
    class(*), intent(in), optional :: wait, ttl
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(4)
    type(c_ptr) :: data
    if (.not. reserve_array(self%id, name, TW_INT32, extents, data, reservation, shape, attributes, wait, ttl, &
      stat, errmsg)) return
    call c_f_pointer(data, array, extents)
  end subroutine reserve_tensor_i32_4
  subroutine reserve_tensor_i32_5(self, name, array, reservation, shape, attributes, wait, ttl, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    integer(int32), pointer, intent(inout) :: array(:,:,:,:,:)
    type(tw_reservation), intent(inout) :: reservation
    class(*), intent(in), optional :: shape(:)
    type(tw_attributes), intent(in), optional :: attributes
    class(*), intent(in), optional :: wait, ttl
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(5)
    type(c_ptr) :: data
    if (.not. reserve_array(self%id, name, TW_INT32, extents, data, reservation, shape, attributes, wait, ttl, &
      stat, errmsg)) return
    call c_f_pointer(data, array, extents)
  end subroutine reserve_tensor_i32_5
  subroutine reserve_tensor_i32_6(self, name, array, reservation, shape, attributes, wait, ttl, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    integer(int32), pointer, intent(inout) :: array(:,:,:,:,:,:)
    type(tw_reservation), intent(inout) :: reservation
    class(*), intent(in), optional :: shape(:)
    type(tw_attributes), intent(in), optional :: attributes
    class(*), intent(in), optional :: wait, ttl
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(6)
    type(c_ptr) :: data
    if (.not. reserve_array(self%id, name, TW_INT32, extents, data, reservation, shape, attributes, wait, ttl, &
      stat, errmsg)) return
    call c_f_pointer(data, array, extents)
  end subroutine reserve_tensor_i32_6
  subroutine reserve_tensor_i32_7(self, name, array, reservation, shape, attributes, wait, ttl, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    integer(int32), pointer, intent(inout) :: array(:,:,:,:,:,:,:)
    type(tw_reservation), intent(inout) :: reservation
    class(*), intent(in), optional :: shape(:)
    type(tw_attributes), intent(in), optional :: attributes
    class(*), intent(in), optional :: wait, ttl
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(7)
    type(c_ptr) :: data
    if (.not. reserve_array(self%id, name, TW_INT32, extents, data, reservation, shape, attributes, wait, ttl, &
      stat, errmsg)) return
    call c_f_pointer(data, array, extents)
  end subroutine reserve_tensor_i32_7
  subroutine reserve_tensor_i64_0(self, name, array, reservation, shape, attributes, wait, ttl, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    integer(int64), pointer, intent(inout) :: array
    type(tw_reservation), intent(inout) :: reservation
    class(*), intent(in), optional :: shape(:)
    type(tw_attributes), intent(in), optional :: attributes
    class(*), intent(in), optional :: wait, ttl
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(0)
    type(c_ptr) :: data
    if (.not. reserve_array(self%id, name, TW_INT64, extents, data, reservation, shape, attributes, wait, ttl, &
      stat, errmsg)) return
    call c_f_pointer(data, array)
  end subroutine reserve_tensor_i64_0
  subroutine reserve_tensor_i64_1(self, name, array, reservation, shape, attributes, wait, ttl, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    integer(int64), pointer, intent(inout) :: array(:)
    type(tw_reservation), intent(inout) :: reservation
    class(*), intent(in), optional :: shape(:)
    type(tw_attributes), intent(in), optional :: attributes
    class(*), intent(in), optional :: wait, ttl
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(1)
    type(c_ptr) :: data
    if (.not. reserve_array(self%id, name, TW_INT64, extents, data, reservation, shape, attributes, wait, ttl, &
      stat, errmsg)) return
    call c_f_pointer(data, array, extents)
  end subroutine reserve_tensor_i64_1
  subroutine reserve_tensor_i64_2(self, name, array, reservation, shape, attributes, wait, ttl, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    integer(int64), pointer, intent(inout) :: array(:,:)
    type(tw_reservation), intent(inout) :: reservation
    class(*), intent(in), optional :: shape(:)
    type(tw_attributes), intent(in), optional :: attributes
    class(*), intent(in), optional :: wait, ttl
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(2)
    type(c_ptr) :: data
    if (.not. reserve_array(self%id, name, TW_INT64, extents, data, reservation, shape, attributes, wait, ttl, &
      stat, errmsg)) return
    call c_f_pointer(data, array, extents)
  end subroutine reserve_tensor_i64_2
  subroutine reserve_tensor_i64_3(self, name, array, reservation, shape, attributes, wait, ttl, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    integer(int64), pointer, intent(inout) :: array(:,:,:)
    type(tw_reservation), intent(inout) :: reservation
    class(*), intent(in), optional :: shape(:)
    type(tw_attributes), intent(in), optional :: attributes
    class(*), intent(in), optional :: wait, ttl
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(3)
    type(c_ptr) :: data
    if (.not. reserve_array(self%id, name, TW_INT64, extents, data, reservation, shape, attributes, wait, ttl, &
      stat, errmsg)) return
    call c_f_pointer(data, array, extents)
  end subroutine reserve_tensor_i64_3
  subroutine reserve_tensor_i64_4(self, name, array, reservation, shape, attributes, wait, ttl, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    integer(int64), pointer, intent(inout) :: array(:,:,:,:)
    type(tw_reservation), intent(inout) :: reservation
    class(*), intent(in), optional :: shape(:)
    type(tw_attributes), intent(in), optional :: attributes
    class(*), intent(in), optional :: wait, ttl
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(4)
    type(c_ptr) :: data
    if (.not. reserve_array(self%id, name, TW_INT64, extents, data, reservation, shape, attributes, wait, ttl, &
      stat, errmsg)) return
    call c_f_pointer(data, array, extents)
  end subroutine reserve_tensor_i64_4
  subroutine reserve_tensor_i64_5(self, name, array, reservation, shape, attributes, wait, ttl, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    integer(int64), pointer, intent(inout) :: array(:,:,:,:,:)
    type(tw_reservation), intent(inout) :: reservation
    class(*), intent(in), optional :: shape(:)
    type(tw_attributes), intent(in), optional :: attributes
    class(*), intent(in), optional :: wait, ttl
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(5)
    type(c_ptr) :: data
    if (.not. reserve_array(self%id, name, TW_INT64, extents, data, reservation, shape, attributes, wait, ttl, &
      stat, errmsg)) return
    call c_f_pointer(data, array, extents)
  end subroutine reserve_tensor_i64_5
  subroutine reserve_tensor_i64_6(self, name, array, reservation, shape, attributes, wait, ttl, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    integer(int64), pointer, intent(inout) :: array(:,:,:,:,:,:)
    type(tw_reservation), intent(inout) :: reservation
    class(*), intent(in), optional :: shape(:)
    type(tw_attributes), intent(in), optional :: attributes
    class(*), intent(in), optional :: wait, ttl
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(6)
    type(c_ptr) :: data
    if (.not. reserve_array(self%id, name, TW_INT64, extents, data, reservation, shape, attributes, wait, ttl, &
      stat, errmsg)) return
    call c_f_pointer(data, array, extents)
  end subroutine reserve_tensor_i64_6
  subroutine reserve_tensor_i64_7(self, name, array, reservation, shape, attributes, wait, ttl, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    integer(int64), pointer, intent(inout) :: array(:,:,:,:,:,:,:)
    type(tw_reservation), intent(inout) :: reservation
    class(*), intent(in), optional :: shape(:)
    type(tw_attributes), intent(in), optional :: attributes
    class(*), intent(in), optional :: wait, ttl
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(7)
    type(c_ptr) :: data
    if (.not. reserve_array(self%id, name, TW_INT64, extents, data, reservation, shape, attributes, wait, ttl, &
      stat, errmsg)) return
    call c_f_pointer(data, array, extents)
  end subroutine reserve_tensor_i64_7
  subroutine reserve_tensor_r32_0(self, name, array, reservation, shape, attributes, wait, ttl, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    real(real32), pointer, intent(inout) :: array
    type(tw_reservation), intent(inout) :: reservation
    class(*), intent(in), optional :: shape(:)
    type(tw_attributes), intent(in), optional :: attributes
    class(*), intent(in), optional :: wait, ttl
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(0)
    type(c_ptr) :: data
    if (.not. reserve_array(self%id, name, TW_FLOAT32, extents, data, reservation, shape, attributes, wait, ttl, &
      stat, errmsg)) return
    call c_f_pointer(data, array)
  end subroutine reserve_tensor_r32_0
  subroutine reserve_tensor_r32_1(self, name, array, reservation, shape, attributes, wait, ttl, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    real(real32), pointer, intent(inout) :: array(:)
    type(tw_reservation), intent(inout) :: reservation
    class(*), intent(in), optional :: shape(:)
    type(tw_attributes), intent(in), optional :: attributes
    class(*), intent(in), optional :: wait, ttl
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(1)
    type(c_ptr) :: data
    if (.not. reserve_array(self%id, name, TW_FLOAT32, extents, data, reservation, shape, attributes, wait, ttl, &
      stat, errmsg)) return
    call c_f_pointer(data, array, extents)
  end subroutine reserve_tensor_r32_1
  subroutine reserve_tensor_r32_2(self, name, array, reservation, shape, attributes, wait, ttl, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    real(real32), pointer, intent(inout) :: array(:,:)
    type(tw_reservation), intent(inout) :: reservation
    class(*), intent(in), optional :: shape(:)
    type(tw_attributes), intent(in), optional :: attributes
    class(*), intent(in), optional :: wait, ttl
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(2)
    type(c_ptr) :: data
    if (.not. reserve_array(self%id, name, TW_FLOAT32, extents, data, reservation, shape, attributes, wait, ttl, &
      stat, errmsg)) return
    call c_f_pointer(data, array, extents)
  end subroutine reserve_tensor_r32_2
  subroutine reserve_tensor_r32_3(self, name, array, reservation, shape, attributes, wait, ttl, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    real(real32), pointer, intent(inout) :: array(:,:,:)
    type(tw_reservation), intent(inout) :: reservation
    class(*), intent(in), optional :: shape(:)
    type(tw_attributes), intent(in), optional :: attributes
    class(*), intent(in), optional :: wait, ttl
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(3)
    type(c_ptr) :: data
    if (.not. reserve_array(self%id, name, TW_FLOAT32, extents, data, reservation, shape, attributes, wait, ttl, &
      stat, errmsg)) return
    call c_f_pointer(data, array, extents)
  end subroutine reserve_tensor_r32_3
  subroutine reserve_tensor_r32_4(self, name, array, reservation, shape, attributes, wait, ttl, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    real(real32), pointer, intent(inout) :: array(:,:,:,:)
    type(tw_reservation), intent(inout) :: reservation
    class(*), intent(in), optional :: shape(:)
    type(tw_attributes), intent(in), optional :: attributes
    class(*), intent(in), optional :: wait, ttl
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(4)
    type(c_ptr) :: data
    if (.not. reserve_array(self%id, name, TW_FLOAT32, extents, data, reservation, shape, attributes, wait, ttl, &
      stat, errmsg)) return
    call c_f_pointer(data, array, extents)
  end subroutine reserve_tensor_r32_4
  subroutine reserve_tensor_r32_5(self, name, array, reservation, shape, attributes, wait, ttl, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    real(real32), pointer, intent(inout) :: array(:,:,:,:,:)
    type(tw_reservation), intent(inout) :: reservation
    class(*), intent(in), optional :: shape(:)
    type(tw_attributes), intent(in), optional :: attributes
    class(*), intent(in), optional :: wait, ttl
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(5)
    type(c_ptr) :: data
    if (.not. reserve_array(self%id, name, TW_FLOAT32, extents, data, reservation, shape, attributes, wait, ttl, &
      stat, errmsg)) return
    call c_f_pointer(data, array, extents)
  end subroutine reserve_tensor_r32_5
  subroutine reserve_tensor_r32_6(self, name, array, reservation, shape, attributes, wait, ttl, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    real(real32), pointer, intent(inout) :: array(:,:,:,:,:,:)
    type(tw_reservation), intent(inout) :: reservation
    class(*), intent(in), optional :: shape(:)
    type(tw_attributes), intent(in), optional :: attributes
    class(*), intent(in), optional :: wait, ttl
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(6)
    type(c_ptr) :: data
    if (.not. reserve_array(self%id, name, TW_FLOAT32, extents, data, reservation, shape, attributes, wait, ttl, &
      stat, errmsg)) return
    call c_f_pointer(data, array, extents)
  end subroutine reserve_tensor_r32_6
  subroutine reserve_tensor_r32_7(self, name, array, reservation, shape, attributes, wait, ttl, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    real(real32), pointer, intent(inout) :: array(:,:,:,:,:,:,:)
    type(tw_reservation), intent(inout) :: reservation
    class(*), intent(in), optional :: shape(:)
    type(tw_attributes), intent(in), optional :: attributes
    class(*), intent(in), optional :: wait, ttl
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(7)
    type(c_ptr) :: data
    if (.not. reserve_array(self%id, name, TW_FLOAT32, extents, data, reservation, shape, attributes, wait, ttl, &
      stat, errmsg)) return
    call c_f_pointer(data, array, extents)
  end subroutine reserve_tensor_r32_7
  subroutine reserve_tensor_r64_0(self, name, array, reservation, shape, attributes, wait, ttl, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    real(real64), pointer, intent(inout) :: array
    type(tw_reservation), intent(inout) :: reservation
    class(*), intent(in), optional :: shape(:)
    type(tw_attributes), intent(in), optional :: attributes
    class(*), intent(in), optional :: wait, ttl
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(0)
    type(c_ptr) :: data
    if (.not. reserve_array(self%id, name, TW_FLOAT64, extents, data, reservation, shape, attributes, wait, ttl, &
      stat, errmsg)) return
    call c_f_pointer(data, array)
  end subroutine reserve_tensor_r64_0
  subroutine reserve_tensor_r64_1(self, name, array, reservation, shape, attributes, wait, ttl, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    real(real64), pointer, intent(inout) :: array(:)
    type(tw_reservation), intent(inout) :: reservation
    class(*), intent(in), optional :: shape(:)
    type(tw_attributes), intent(in), optional :: attributes
    class(*), intent(in), optional :: wait, ttl
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(1)
    type(c_ptr) :: data
    if (.not. reserve_array(self%id, name, TW_FLOAT64, extents, data, reservation, shape, attributes, wait, ttl, &
      stat, errmsg)) return
    call c_f_pointer(data, array, extents)
  end subroutine reserve_tensor_r64_1
  subroutine reserve_tensor_r64_2(self, name, array, reservation, shape, attributes, wait, ttl, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    real(real64), pointer, intent(inout) :: array(:,:)
    type(tw_reservation), intent(inout) :: reservation
    class(*), intent(in), optional :: shape(:)
    type(tw_attributes), intent(in), optional :: attributes
    class(*), intent(in), optional :: wait, ttl
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(2)
    type(c_ptr) :: data
    if (.not. reserve_array(self%id, name, TW_FLOAT64, extents, data, reservation, shape, attributes, wait, ttl, &
      stat, errmsg)) return
    call c_f_pointer(data, array, extents)
  end subroutine reserve_tensor_r64_2
  subroutine reserve_tensor_r64_3(self, name, array, reservation, shape, attributes, wait, ttl, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    real(real64), pointer, intent(inout) :: array(:,:,:)
    type(tw_reservation), intent(inout) :: reservation
    class(*), intent(in), optional :: shape(:)
    type(tw_attributes), intent(in), optional :: attributes
    class(*), intent(in), optional :: wait, ttl
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(3)
    type(c_ptr) :: data
    if (.not. reserve_array(self%id, name, TW_FLOAT64, extents, data, reservation, shape, attributes, wait, ttl, &
      stat, errmsg)) return
    call c_f_pointer(data, array, extents)
  end subroutine reserve_tensor_r64_3
  subroutine reserve_tensor_r64_4(self, name, array, reservation, shape, attributes, wait, ttl, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    real(real64), pointer, intent(inout) :: array(:,:,:,:)
    type(tw_reservation), intent(inout) :: reservation
    class(*), intent(in), optional :: shape(:)
    type(tw_attributes), intent(in), optional :: attributes
    class(*), intent(in), optional :: wait, ttl
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(4)
    type(c_ptr) :: data
    if (.not. reserve_array(self%id, name, TW_FLOAT64, extents, data, reservation, shape, attributes, wait, ttl, &
      stat, errmsg)) return
    call c_f_pointer(data, array, extents)
  end subroutine reserve_tensor_r64_4
  subroutine reserve_tensor_r64_5(self, name, array, reservation, shape, attributes, wait, ttl, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    real(real64), pointer, intent(inout) :: array(:,:,:,:,:)
    type(tw_reservation), intent(inout) :: reservation
    class(*), intent(in), optional :: shape(:)
    type(tw_attributes), intent(in), optional :: attributes
    class(*), intent(in), optional :: wait, ttl
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(5)
    type(c_ptr) :: data
    if (.not. reserve_array(self%id, name, TW_FLOAT64, extents, data, reservation, shape, attributes, wait, ttl, &
      stat, errmsg)) return
    call c_f_pointer(data, array, extents)
  end subroutine reserve_tensor_r64_5
  subroutine reserve_tensor_r64_6(self, name, array, reservation, shape, attributes, wait, ttl, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    real(real64), pointer, intent(inout) :: array(:,:,:,:,:,:)
    type(tw_reservation), intent(inout) :: reservation
    class(*), intent(in), optional :: shape(:)
    type(tw_attributes), intent(in), optional :: attributes
    class(*), intent(in), optional :: wait, ttl
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(6)
    type(c_ptr) :: data
    if (.not. reserve_array(self%id, name, TW_FLOAT64, extents, data, reservation, shape, attributes, wait, ttl, &
      stat, errmsg)) return
    call c_f_pointer(data, array, extents)
  end subroutine reserve_tensor_r64_6
  subroutine reserve_tensor_r64_7(self, name, array, reservation, shape, attributes, wait, ttl, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    real(real64), pointer, intent(inout) :: array(:,:,:,:,:,:,:)
    type(tw_reservation), intent(inout) :: reservation
    class(*), intent(in), optional :: shape(:)
    type(tw_attributes), intent(in), optional :: attributes
    class(*), intent(in), optional :: wait, ttl
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(7)
    type(c_ptr) :: data
    if (.not. reserve_array(self%id, name, TW_FLOAT64, extents, data, reservation, shape, attributes, wait, ttl, &
      stat, errmsg)) return
    call c_f_pointer(data, array, extents)
  end subroutine reserve_tensor_r64_7
  subroutine reserve_tensor_c32_0(self, name, array, reservation, shape, attributes, wait, ttl, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    complex(real32), pointer, intent(inout) :: array
    type(tw_reservation), intent(inout) :: reservation
    class(*), intent(in), optional :: shape(:)
    type(tw_attributes), intent(in), optional :: attributes
    class(*), intent(in), optional :: wait, ttl
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(0)
    type(c_ptr) :: data
    if (.not. reserve_array(self%id, name, TW_COMPLEX64, extents, data, reservation, shape, attributes, wait, ttl, &
      stat, errmsg)) return
    call c_f_pointer(data, array)
  end subroutine reserve_tensor_c32_0
  subroutine reserve_tensor_c32_1(self, name, array, reservation, shape, attributes, wait, ttl, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    complex(real32), pointer, intent(inout) :: array(:)
    type(tw_reservation), intent(inout) :: reservation
    class(*), intent(in), optional :: shape(:)
    type(tw_attributes), intent(in), optional :: attributes
    class(*), intent(in), optional :: wait, ttl
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(1)
    type(c_ptr) :: data
    if (.not. reserve_array(self%id, name, TW_COMPLEX64, extents, data, reservation, shape, attributes, wait, ttl, &
      stat, errmsg)) return
    call c_f_pointer(data, array, extents)
  end subroutine reserve_tensor_c32_1
  subroutine reserve_tensor_c32_2(self, name, array, reservation, shape, attributes, wait, ttl, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    complex(real32), pointer, intent(inout) :: array(:,:)
    type(tw_reservation), intent(inout) :: reservation
    class(*), intent(in), optional :: shape(:)
    type(tw_attributes), intent(in), optional :: attributes
    class(*), intent(in), optional :: wait, ttl
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(2)
    type(c_ptr) :: data
    if (.not. reserve_array(self%id, name, TW_COMPLEX64, extents, data, reservation, shape, attributes, wait, ttl, &
      stat, errmsg)) return
    call c_f_pointer(data, array, extents)
  end subroutine reserve_tensor_c32_2
  subroutine reserve_tensor_c32_3(self, name, array, reservation, shape, attributes, wait, ttl, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    complex(real32), pointer, intent(inout) :: array(:,:,:)
    type(tw_reservation), intent(inout) :: reservation
    class(*), intent(in), optional :: shape(:)
    type(tw_attributes), intent(in), optional :: attributes
    class(*), intent(in), optional :: wait, ttl
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(3)
    type(c_ptr) :: data
    if (.not. reserve_array(self%id, name, TW_COMPLEX64, extents, data, reservation, shape, attributes, wait, ttl, &
      stat, errmsg)) return
    call c_f_pointer(data, array, extents)
  end subroutine reserve_tensor_c32_3
  subroutine reserve_tensor_c32_4(self, name, array, reservation, shape, attributes, wait, ttl, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    complex(real32), pointer, intent(inout) :: array(:,:,:,:)
    type(tw_reservation), intent(inout) :: reservation
    class(*), intent(in), optional :: shape(:)
    type(tw_attributes), intent(in), optional :: attributes
    class(*), intent(in), optional :: wait, ttl
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(4)
    type(c_ptr) :: data
    if (.not. reserve_array(self%id, name, TW_COMPLEX64, extents, data, reservation, shape, attributes, wait, ttl, &
      stat, errmsg)) return
    call c_f_pointer(data, array, extents)
  end subroutine reserve_tensor_c32_4
  subroutine reserve_tensor_c32_5(self, name, array, reservation, shape, attributes, wait, ttl, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    complex(real32), pointer, intent(inout) :: array(:,:,:,:,:)
    type(tw_reservation), intent(inout) :: reservation
    class(*), intent(in), optional :: shape(:)
    type(tw_attributes), intent(in), optional :: attributes
    class(*), intent(in), optional :: wait, ttl
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(5)
    type(c_ptr) :: data
    if (.not. reserve_array(self%id, name, TW_COMPLEX64, extents, data, reservation, shape, attributes, wait, ttl, &
      stat, errmsg)) return
    call c_f_pointer(data, array, extents)
  end subroutine reserve_tensor_c32_5
  subroutine reserve_tensor_c32_6(self, name, array, reservation, shape, attributes, wait, ttl, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    complex(real32), pointer, intent(inout) :: array(:,:,:,:,:,:)
    type(tw_reservation), intent(inout) :: reservation
    class(*), intent(in), optional :: shape(:)
    type(tw_attributes), intent(in), optional :: attributes
    class(*), intent(in), optional :: wait, ttl
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(6)
    type(c_ptr) :: data
    if (.not. reserve_array(self%id, name, TW_COMPLEX64, extents, data, reservation, shape, attributes, wait, ttl, &
      stat, errmsg)) return
    call c_f_pointer(data, array, extents)
  end subroutine reserve_tensor_c32_6
  subroutine reserve_tensor_c32_7(self, name, array, reservation, shape, attributes, wait, ttl, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    complex(real32), pointer, intent(inout) :: array(:,:,:,:,:,:,:)
    type(tw_reservation), intent(inout) :: reservation
    class(*), intent(in), optional :: shape(:)
    type(tw_attributes), intent(in), optional :: attributes
    class(*), intent(in), optional :: wait, ttl
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(7)
    type(c_ptr) :: data
    if (.not. reserve_array(self%id, name, TW_COMPLEX64, extents, data, reservation, shape, attributes, wait, ttl, &
      stat, errmsg)) return
    call c_f_pointer(data, array, extents)
  end subroutine reserve_tensor_c32_7
  subroutine reserve_tensor_c64_0(self, name, array, reservation, shape, attributes, wait, ttl, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    complex(real64), pointer, intent(inout) :: array
    type(tw_reservation), intent(inout) :: reservation
    class(*), intent(in), optional :: shape(:)
    type(tw_attributes), intent(in), optional :: attributes
    class(*), intent(in), optional :: wait, ttl
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(0)
    type(c_ptr) :: data
    if (.not. reserve_array(self%id, name, TW_COMPLEX128, extents, data, reservation, shape, attributes, wait, ttl, &
      stat, errmsg)) return
    call c_f_pointer(data, array)
  end subroutine reserve_tensor_c64_0
  subroutine reserve_tensor_c64_1(self, name, array, reservation, shape, attributes, wait, ttl, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    complex(real64), pointer, intent(inout) :: array(:)
    type(tw_reservation), intent(inout) :: reservation
    class(*), intent(in), optional :: shape(:)
    type(tw_attributes), intent(in), optional :: attributes
    class(*), intent(in), optional :: wait, ttl
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(1)
    type(c_ptr) :: data
    if (.not. reserve_array(self%id, name, TW_COMPLEX128, extents, data, reservation, shape, attributes, wait, ttl, &
      stat, errmsg)) return
    call c_f_pointer(data, array, extents)
  end subroutine reserve_tensor_c64_1
  subroutine reserve_tensor_c64_2(self, name, array, reservation, shape, attributes, wait, ttl, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    complex(real64), pointer, intent(inout) :: array(:,:)
    type(tw_reservation), intent(inout) :: reservation
    class(*), intent(in), optional :: shape(:)
    type(tw_attributes), intent(in), optional :: attributes
    class(*), intent(in), optional :: wait, ttl
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(2)
    type(c_ptr) :: data
    if (.not. reserve_array(self%id, name, TW_COMPLEX128, extents, data, reservation, shape, attributes, wait, ttl, &
      stat, errmsg)) return
    call c_f_pointer(data, array, extents)
  end subroutine reserve_tensor_c64_2
  subroutine reserve_tensor_c64_3(self, name, array, reservation, shape, attributes, wait, ttl, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    complex(real64), pointer, intent(inout) :: array(:,:,:)
    type(tw_reservation), intent(inout) :: reservation
    class(*), intent(in), optional :: shape(:)
    type(tw_attributes), intent(in), optional :: attributes
    class(*), intent(in), optional :: wait, ttl
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(3)
    type(c_ptr) :: data
    if (.not. reserve_array(self%id, name, TW_COMPLEX128, extents, data, reservation, shape, attributes, wait, ttl, &
      stat, errmsg)) return
    call c_f_pointer(data, array, extents)
  end subroutine reserve_tensor_c64_3
  subroutine reserve_tensor_c64_4(self, name, array, reservation, shape, attributes, wait, ttl, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    complex(real64), pointer, intent(inout) :: array(:,:,:,:)
    type(tw_reservation), intent(inout) :: reservation
    class(*), intent(in), optional :: shape(:)
    type(tw_attributes), intent(in), optional :: attributes
    class(*), intent(in), optional :: wait, ttl
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(4)
    type(c_ptr) :: data
    if (.not. reserve_array(self%id, name, TW_COMPLEX128, extents, data, reservation, shape, attributes, wait, ttl, &
      stat, errmsg)) return
    call c_f_pointer(data, array, extents)
  end subroutine reserve_tensor_c64_4
  subroutine reserve_tensor_c64_5(self, name, array, reservation, shape, attributes, wait, ttl, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    complex(real64), pointer, intent(inout) :: array(:,:,:,:,:)
    type(tw_reservation), intent(inout) :: reservation
    class(*), intent(in), optional :: shape(:)
    type(tw_attributes), intent(in), optional :: attributes
    class(*), intent(in), optional :: wait, ttl
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(5)
    type(c_ptr) :: data
    if (.not. reserve_array(self%id, name, TW_COMPLEX128, extents, data, reservation, shape, attributes, wait, ttl, &
      stat, errmsg)) return
    call c_f_pointer(data, array, extents)
  end subroutine reserve_tensor_c64_5
  subroutine reserve_tensor_c64_6(self, name, array, reservation, shape, attributes, wait, ttl, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    complex(real64), pointer, intent(inout) :: array(:,:,:,:,:,:)
    type(tw_reservation), intent(inout) :: reservation
    class(*), intent(in), optional :: shape(:)
    type(tw_attributes), intent(in), optional :: attributes
    class(*), intent(in), optional :: wait, ttl
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(6)
    type(c_ptr) :: data
    if (.not. reserve_array(self%id, name, TW_COMPLEX128, extents, data, reservation, shape, attributes, wait, ttl, &
      stat, errmsg)) return
    call c_f_pointer(data, array, extents)
  end subroutine reserve_tensor_c64_6
  subroutine reserve_tensor_c64_7(self, name, array, reservation, shape, attributes, wait, ttl, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    complex(real64), pointer, intent(inout) :: array(:,:,:,:,:,:,:)
    type(tw_reservation), intent(inout) :: reservation
    class(*), intent(in), optional :: shape(:)
    type(tw_attributes), intent(in), optional :: attributes
    class(*), intent(in), optional :: wait, ttl
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(7)
    type(c_ptr) :: data
    if (.not. reserve_array(self%id, name, TW_COMPLEX128, extents, data, reservation, shape, attributes, wait, ttl, &
      stat, errmsg)) return
    call c_f_pointer(data, array, extents)
  end subroutine reserve_tensor_c64_7
#ifdef __flang__
  subroutine reserve_tensor_r16_0(self, name, array, reservation, shape, attributes, wait, ttl, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    real(HALF), pointer, intent(inout) :: array
    type(tw_reservation), intent(inout) :: reservation
    class(*), intent(in), optional :: shape(:)
    type(tw_attributes), intent(in), optional :: attributes
    class(*), intent(in), optional :: wait, ttl
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(0)
    type(c_ptr) :: data
    if (.not. reserve_array(self%id, name, TW_FLOAT16, extents, data, reservation, shape, attributes, wait, ttl, &
      stat, errmsg)) return
    call c_f_pointer(data, array)
  end subroutine reserve_tensor_r16_0
  subroutine reserve_tensor_r16_1(self, name, array, reservation, shape, attributes, wait, ttl, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    real(HALF), pointer, intent(inout) :: array(:)
    type(tw_reservation), intent(inout) :: reservation
    class(*), intent(in), optional :: shape(:)
    type(tw_attributes), intent(in), optional :: attributes
    class(*), intent(in), optional :: wait, ttl
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(1)
    type(c_ptr) :: data
    if (.not. reserve_array(self%id, name, TW_FLOAT16, extents, data, reservation, shape, attributes, wait, ttl, &
      stat, errmsg)) return
    call c_f_pointer(data, array, extents)
  end subroutine reserve_tensor_r16_1
  subroutine reserve_tensor_r16_2(self, name, array, reservation, shape, attributes, wait, ttl, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    real(HALF), pointer, intent(inout) :: array(:,:)
    type(tw_reservation), intent(inout) :: reservation
    class(*), intent(in), optional :: shape(:)
    type(tw_attributes), intent(in), optional :: attributes
    class(*), intent(in), optional :: wait, ttl
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(2)
    type(c_ptr) :: data
    if (.not. reserve_array(self%id, name, TW_FLOAT16, extents, data, reservation, shape, attributes, wait, ttl, &
      stat, errmsg)) return
    call c_f_pointer(data, array, extents)
  end subroutine reserve_tensor_r16_2
  subroutine reserve_tensor_r16_3(self, name, array, reservation, shape, attributes, wait, ttl, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    real(HALF), pointer, intent(inout) :: array(:,:,:)
    type(tw_reservation), intent(inout) :: reservation
    class(*), intent(in), optional :: shape(:)
    type(tw_attributes), intent(in), optional :: attributes
    class(*), intent(in), optional :: wait, ttl
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(3)
    type(c_ptr) :: data
    if (.not. reserve_array(self%id, name, TW_FLOAT16, extents, data, reservation, shape, attributes, wait, ttl, &
      stat, errmsg)) return
    call c_f_pointer(data, array, extents)
  end subroutine reserve_tensor_r16_3
  subroutine reserve_tensor_r16_4(self, name, array, reservation, shape, attributes, wait, ttl, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    real(HALF), pointer, intent(inout) :: array(:,:,:,:)
    type(tw_reservation), intent(inout) :: reservation
    class(*), intent(in), optional :: shape(:)
    type(tw_attributes), intent(in), optional :: attributes
    class(*), intent(in), optional :: wait, ttl
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(4)
    type(c_ptr) :: data
    if (.not. reserve_array(self%id, name, TW_FLOAT16, extents, data, reservation, shape, attributes, wait, ttl, &
      stat, errmsg)) return
    call c_f_pointer(data, array, extents)
  end subroutine reserve_tensor_r16_4
  subroutine reserve_tensor_r16_5(self, name, array, reservation, shape, attributes, wait, ttl, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    real(HALF), pointer, intent(inout) :: array(:,:,:,:,:)
    type(tw_reservation), intent(inout) :: reservation
    class(*), intent(in), optional :: shape(:)
    type(tw_attributes), intent(in), optional :: attributes
    class(*), intent(in), optional :: wait, ttl
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(5)
    type(c_ptr) :: data
    if (.not. reserve_array(self%id, name, TW_FLOAT16, extents, data, reservation, shape, attributes, wait, ttl, &
      stat, errmsg)) return
    call c_f_pointer(data, array, extents)
  end subroutine reserve_tensor_r16_5
  subroutine reserve_tensor_r16_6(self, name, array, reservation, shape, attributes, wait, ttl, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    real(HALF), pointer, intent(inout) :: array(:,:,:,:,:,:)
    type(tw_reservation), intent(inout) :: reservation
    class(*), intent(in), optional :: shape(:)
    type(tw_attributes), intent(in), optional :: attributes
    class(*), intent(in), optional :: wait, ttl
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(6)
    type(c_ptr) :: data
    if (.not. reserve_array(self%id, name, TW_FLOAT16, extents, data, reservation, shape, attributes, wait, ttl, &
      stat, errmsg)) return
    call c_f_pointer(data, array, extents)
  end subroutine reserve_tensor_r16_6
  subroutine reserve_tensor_r16_7(self, name, array, reservation, shape, attributes, wait, ttl, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    real(HALF), pointer, intent(inout) :: array(:,:,:,:,:,:,:)
    type(tw_reservation), intent(inout) :: reservation
    class(*), intent(in), optional :: shape(:)
    type(tw_attributes), intent(in), optional :: attributes
    class(*), intent(in), optional :: wait, ttl
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(7)
    type(c_ptr) :: data
    if (.not. reserve_array(self%id, name, TW_FLOAT16, extents, data, reservation, shape, attributes, wait, ttl, &
      stat, errmsg)) return
    call c_f_pointer(data, array, extents)
  end subroutine reserve_tensor_r16_7
#endif
#ifdef __flang__
  subroutine reserve_tensor_b16_0(self, name, array, reservation, shape, attributes, wait, ttl, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    real(BRAIN), pointer, intent(inout) :: array
    type(tw_reservation), intent(inout) :: reservation
    class(*), intent(in), optional :: shape(:)
    type(tw_attributes), intent(in), optional :: attributes
    class(*), intent(in), optional :: wait, ttl
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(0)
    type(c_ptr) :: data
    if (.not. reserve_array(self%id, name, TW_BFLOAT16, extents, data, reservation, shape, attributes, wait, ttl, &
      stat, errmsg)) return
    call c_f_pointer(data, array)
  end subroutine reserve_tensor_b16_0
  subroutine reserve_tensor_b16_1(self, name, array, reservation, shape, attributes, wait, ttl, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    real(BRAIN), pointer, intent(inout) :: array(:)
    type(tw_reservation), intent(inout) :: reservation
    class(*), intent(in), optional :: shape(:)
    type(tw_attributes), intent(in), optional :: attributes
    class(*), intent(in), optional :: wait, ttl
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(1)
    type(c_ptr) :: data
    if (.not. reserve_array(self%id, name, TW_BFLOAT16, extents, data, reservation, shape, attributes, wait, ttl, &
      stat, errmsg)) return
    call c_f_pointer(data, array, extents)
  end subroutine reserve_tensor_b16_1
  subroutine reserve_tensor_b16_2(self, name, array, reservation, shape, attributes, wait, ttl, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    real(BRAIN), pointer, intent(inout) :: array(:,:)
    type(tw_reservation), intent(inout) :: reservation
    class(*), intent(in), optional :: shape(:)
    type(tw_attributes), intent(in), optional :: attributes
    class(*), intent(in), optional :: wait, ttl
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(2)
    type(c_ptr) :: data
    if (.not. reserve_array(self%id, name, TW_BFLOAT16, extents, data, reservation, shape, attributes, wait, ttl, &
      stat, errmsg)) return
    call c_f_pointer(data, array, extents)
  end subroutine reserve_tensor_b16_2
  subroutine reserve_tensor_b16_3(self, name, array, reservation, shape, attributes, wait, ttl, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    real(BRAIN), pointer, intent(inout) :: array(:,:,:)
    type(tw_reservation), intent(inout) :: reservation
    class(*), intent(in), optional :: shape(:)
    type(tw_attributes), intent(in), optional :: attributes
    class(*), intent(in), optional :: wait, ttl
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(3)
    type(c_ptr) :: data
    if (.not. reserve_array(self%id, name, TW_BFLOAT16, extents, data, reservation, shape, attributes, wait, ttl, &
      stat, errmsg)) return
    call c_f_pointer(data, array, extents)
  end subroutine reserve_tensor_b16_3
  subroutine reserve_tensor_b16_4(self, name, array, reservation, shape, attributes, wait, ttl, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    real(BRAIN), pointer, intent(inout) :: array(:,:,:,:)
    type(tw_reservation), intent(inout) :: reservation
    class(*), intent(in), optional :: shape(:)
    type(tw_attributes), intent(in), optional :: attributes
    class(*), intent(in), optional :: wait, ttl
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(4)
    type(c_ptr) :: data
    if (.not. reserve_array(self%id, name, TW_BFLOAT16, extents, data, reservation, shape, attributes, wait, ttl, &
      stat, errmsg)) return
    call c_f_pointer(data, array, extents)
  end subroutine reserve_tensor_b16_4
  subroutine reserve_tensor_b16_5(self, name, array, reservation, shape, attributes, wait, ttl, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    real(BRAIN), pointer, intent(inout) :: array(:,:,:,:,:)
    type(tw_reservation), intent(inout) :: reservation
    class(*), intent(in), optional :: shape(:)
    type(tw_attributes), intent(in), optional :: attributes
    class(*), intent(in), optional :: wait, ttl
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(5)
    type(c_ptr) :: data
    if (.not. reserve_array(self%id, name, TW_BFLOAT16, extents, data, reservation, shape, attributes, wait, ttl, &
      stat, errmsg)) return
    call c_f_pointer(data, array, extents)
  end subroutine reserve_tensor_b16_5
  subroutine reserve_tensor_b16_6(self, name, array, reservation, shape, attributes, wait, ttl, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    real(BRAIN), pointer, intent(inout) :: array(:,:,:,:,:,:)
    type(tw_reservation), intent(inout) :: reservation
    class(*), intent(in), optional :: shape(:)
    type(tw_attributes), intent(in), optional :: attributes
    class(*), intent(in), optional :: wait, ttl
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(6)
    type(c_ptr) :: data
    if (.not. reserve_array(self%id, name, TW_BFLOAT16, extents, data, reservation, shape, attributes, wait, ttl, &
      stat, errmsg)) return
    call c_f_pointer(data, array, extents)
  end subroutine reserve_tensor_b16_6
  subroutine reserve_tensor_b16_7(self, name, array, reservation, shape, attributes, wait, ttl, stat, errmsg)
    class(tw_client), intent(in) :: self
    character(*), intent(in) :: name
    real(BRAIN), pointer, intent(inout) :: array(:,:,:,:,:,:,:)
    type(tw_reservation), intent(inout) :: reservation
    class(*), intent(in), optional :: shape(:)
    type(tw_attributes), intent(in), optional :: attributes
    class(*), intent(in), optional :: wait, ttl
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: extents(7)
    type(c_ptr) :: data
    if (.not. reserve_array(self%id, name, TW_BFLOAT16, extents, data, reservation, shape, attributes, wait, ttl, &
      stat, errmsg)) return
    call c_f_pointer(data, array, extents)
  end subroutine reserve_tensor_b16_7
#endif
end module tensorwell_client
