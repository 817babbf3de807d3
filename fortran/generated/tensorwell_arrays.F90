! Generated from fortran/templates by `make generate`; do not edit.
!> Finds where an array or a section lies, without copying it.
module tensorwell_arrays
  use, intrinsic :: iso_c_binding, only: c_loc, c_size_t
  use, intrinsic :: iso_fortran_env, only: int8, int16, int32, int64, real32, real64
  use tensorwell_arguments, only: distance, located
  implicit none
  private
  public :: locate
  !> Flang's kinds for float16 and bfloat16.
  integer, parameter, public :: HALF = 2, BRAIN = 3
  interface locate
    module procedure locate_i8_0
    module procedure locate_i8_1
    module procedure locate_i8_2
    module procedure locate_i8_3
    module procedure locate_i8_4
    module procedure locate_i8_5
    module procedure locate_i8_6
    module procedure locate_i8_7
    module procedure locate_i16_0
    module procedure locate_i16_1
    module procedure locate_i16_2
    module procedure locate_i16_3
    module procedure locate_i16_4
    module procedure locate_i16_5
    module procedure locate_i16_6
    module procedure locate_i16_7
    module procedure locate_i32_0
    module procedure locate_i32_1
    module procedure locate_i32_2
    module procedure locate_i32_3
    module procedure locate_i32_4
    module procedure locate_i32_5
    module procedure locate_i32_6
    module procedure locate_i32_7
    module procedure locate_i64_0
    module procedure locate_i64_1
    module procedure locate_i64_2
    module procedure locate_i64_3
    module procedure locate_i64_4
    module procedure locate_i64_5
    module procedure locate_i64_6
    module procedure locate_i64_7
    module procedure locate_r32_0
    module procedure locate_r32_1
    module procedure locate_r32_2
    module procedure locate_r32_3
    module procedure locate_r32_4
    module procedure locate_r32_5
    module procedure locate_r32_6
    module procedure locate_r32_7
    module procedure locate_r64_0
    module procedure locate_r64_1
    module procedure locate_r64_2
    module procedure locate_r64_3
    module procedure locate_r64_4
    module procedure locate_r64_5
    module procedure locate_r64_6
    module procedure locate_r64_7
    module procedure locate_c32_0
    module procedure locate_c32_1
    module procedure locate_c32_2
    module procedure locate_c32_3
    module procedure locate_c32_4
    module procedure locate_c32_5
    module procedure locate_c32_6
    module procedure locate_c32_7
    module procedure locate_c64_0
    module procedure locate_c64_1
    module procedure locate_c64_2
    module procedure locate_c64_3
    module procedure locate_c64_4
    module procedure locate_c64_5
    module procedure locate_c64_6
    module procedure locate_c64_7
#ifdef __flang__
    module procedure locate_r16_0
    module procedure locate_r16_1
    module procedure locate_r16_2
    module procedure locate_r16_3
    module procedure locate_r16_4
    module procedure locate_r16_5
    module procedure locate_r16_6
    module procedure locate_r16_7
#endif
#ifdef __flang__
    module procedure locate_b16_0
    module procedure locate_b16_1
    module procedure locate_b16_2
    module procedure locate_b16_3
    module procedure locate_b16_4
    module procedure locate_b16_5
    module procedure locate_b16_6
    module procedure locate_b16_7
#endif
  end interface locate
contains
  type(located) function locate_i8_0(array, dtype) result(place)
    integer(int8), intent(in), target :: array
    integer, intent(in) :: dtype
    place%dtype = dtype
    place%rank = 0
    place%data = c_loc(array)
  end function locate_i8_0
  type(located) function locate_i8_1(array, dtype) result(place)
    integer(int8), intent(in), target :: array(:)
    integer, intent(in) :: dtype
    place%dtype = dtype
    place%rank = 1
    place%dims(:1) = shape(array, c_size_t)
    if (any(place%dims(:1) == 0)) return
    place%data = c_loc(array(1))
    if (place%dims(1) > 1) place%strides(1) = distance(place%data, c_loc(array(2)))
  end function locate_i8_1
  type(located) function locate_i8_2(array, dtype) result(place)
    integer(int8), intent(in), target :: array(:,:)
    integer, intent(in) :: dtype
    place%dtype = dtype
    place%rank = 2
    place%dims(:2) = shape(array, c_size_t)
    if (any(place%dims(:2) == 0)) return
    place%data = c_loc(array(1, 1))
    if (place%dims(1) > 1) place%strides(1) = distance(place%data, c_loc(array(2, 1)))
    if (place%dims(2) > 1) place%strides(2) = distance(place%data, c_loc(array(1, 2)))
  end function locate_i8_2
  type(located) function locate_i8_3(array, dtype) result(place)
    integer(int8), intent(in), target :: array(:,:,:)
    integer, intent(in) :: dtype
    place%dtype = dtype
    place%rank = 3
    place%dims(:3) = shape(array, c_size_t)
    if (any(place%dims(:3) == 0)) return
    place%data = c_loc(array(1, 1, 1))
    if (place%dims(1) > 1) place%strides(1) = distance(place%data, c_loc(array(2, 1, 1)))
    if (place%dims(2) > 1) place%strides(2) = distance(place%data, c_loc(array(1, 2, 1)))
    if (place%dims(3) > 1) place%strides(3) = distance(place%data, c_loc(array(1, 1, 2)))
  end function locate_i8_3
  type(located) function locate_i8_4(array, dtype) result(place)
    integer(int8), intent(in), target :: array(:,:,:,:)
    integer, intent(in) :: dtype
    place%dtype = dtype
    place%rank = 4
    place%dims(:4) = shape(array, c_size_t)
    if (any(place%dims(:4) == 0)) return
    place%data = c_loc(array(1, 1, 1, 1))
    if (place%dims(1) > 1) place%strides(1) = distance(place%data, c_loc(array(2, 1, 1, 1)))
    if (place%dims(2) > 1) place%strides(2) = distance(place%data, c_loc(array(1, 2, 1, 1)))
    if (place%dims(3) > 1) place%strides(3) = distance(place%data, c_loc(array(1, 1, 2, 1)))
    if (place%dims(4) > 1) place%strides(4) = distance(place%data, c_loc(array(1, 1, 1, 2)))
  end function locate_i8_4
  type(located) function locate_i8_5(array, dtype) result(place)
    integer(int8), intent(in), target :: array(:,:,:,:,:)
    integer, intent(in) :: dtype
    place%dtype = dtype
    place%rank = 5
    place%dims(:5) = shape(array, c_size_t)
    if (any(place%dims(:5) == 0)) return
    place%data = c_loc(array(1, 1, 1, 1, 1))
    if (place%dims(1) > 1) place%strides(1) = distance(place%data, c_loc(array(2, 1, 1, 1, 1)))
    if (place%dims(2) > 1) place%strides(2) = distance(place%data, c_loc(array(1, 2, 1, 1, 1)))
    if (place%dims(3) > 1) place%strides(3) = distance(place%data, c_loc(array(1, 1, 2, 1, 1)))
    if (place%dims(4) > 1) place%strides(4) = distance(place%data, c_loc(array(1, 1, 1, 2, 1)))
    if (place%dims(5) > 1) place%strides(5) = distance(place%data, c_loc(array(1, 1, 1, 1, 2)))
  end function locate_i8_5
  type(located) function locate_i8_6(array, dtype) result(place)
    integer(int8), intent(in), target :: array(:,:,:,:,:,:)
    integer, intent(in) :: dtype
    place%dtype = dtype
    place%rank = 6
    place%dims(:6) = shape(array, c_size_t)
    if (any(place%dims(:6) == 0)) return
    place%data = c_loc(array(1, 1, 1, 1, 1, 1))
    if (place%dims(1) > 1) place%strides(1) = distance(place%data, c_loc(array(2, 1, 1, 1, 1, 1)))
    if (place%dims(2) > 1) place%strides(2) = distance(place%data, c_loc(array(1, 2, 1, 1, 1, 1)))
    if (place%dims(3) > 1) place%strides(3) = distance(place%data, c_loc(array(1, 1, 2, 1, 1, 1)))
    if (place%dims(4) > 1) place%strides(4) = distance(place%data, c_loc(array(1, 1, 1, 2, 1, 1)))
    if (place%dims(5) > 1) place%strides(5) = distance(place%data, c_loc(array(1, 1, 1, 1, 2, 1)))
    if (place%dims(6) > 1) place%strides(6) = distance(place%data, c_loc(array(1, 1, 1, 1, 1, 2)))
  end function locate_i8_6
  type(located) function locate_i8_7(array, dtype) result(place)
    integer(int8), intent(in), target :: array(:,:,:,:,:,:,:)
    integer, intent(in) :: dtype
    place%dtype = dtype
    place%rank = 7
    place%dims(:7) = shape(array, c_size_t)
    if (any(place%dims(:7) == 0)) return
    place%data = c_loc(array(1, 1, 1, 1, 1, 1, 1))
    if (place%dims(1) > 1) place%strides(1) = distance(place%data, c_loc(array(2, 1, 1, 1, 1, 1, 1)))
    if (place%dims(2) > 1) place%strides(2) = distance(place%data, c_loc(array(1, 2, 1, 1, 1, 1, 1)))
    if (place%dims(3) > 1) place%strides(3) = distance(place%data, c_loc(array(1, 1, 2, 1, 1, 1, 1)))
    if (place%dims(4) > 1) place%strides(4) = distance(place%data, c_loc(array(1, 1, 1, 2, 1, 1, 1)))
    if (place%dims(5) > 1) place%strides(5) = distance(place%data, c_loc(array(1, 1, 1, 1, 2, 1, 1)))
    if (place%dims(6) > 1) place%strides(6) = distance(place%data, c_loc(array(1, 1, 1, 1, 1, 2, 1)))
    if (place%dims(7) > 1) place%strides(7) = distance(place%data, c_loc(array(1, 1, 1, 1, 1, 1, 2)))
  end function locate_i8_7
  type(located) function locate_i16_0(array, dtype) result(place)
    integer(int16), intent(in), target :: array
    integer, intent(in) :: dtype
    place%dtype = dtype
    place%rank = 0
    place%data = c_loc(array)
  end function locate_i16_0
  type(located) function locate_i16_1(array, dtype) result(place)
    integer(int16), intent(in), target :: array(:)
    integer, intent(in) :: dtype
    place%dtype = dtype
    place%rank = 1
    place%dims(:1) = shape(array, c_size_t)
    if (any(place%dims(:1) == 0)) return
    place%data = c_loc(array(1))
    if (place%dims(1) > 1) place%strides(1) = distance(place%data, c_loc(array(2)))
  end function locate_i16_1
  type(located) function locate_i16_2(array, dtype) result(place)
    integer(int16), intent(in), target :: array(:,:)
    integer, intent(in) :: dtype
    place%dtype = dtype
    place%rank = 2
    place%dims(:2) = shape(array, c_size_t)
    if (any(place%dims(:2) == 0)) return
    place%data = c_loc(array(1, 1))
    if (place%dims(1) > 1) place%strides(1) = distance(place%data, c_loc(array(2, 1)))
    if (place%dims(2) > 1) place%strides(2) = distance(place%data, c_loc(array(1, 2)))
  end function locate_i16_2
  type(located) function locate_i16_3(array, dtype) result(place)
    integer(int16), intent(in), target :: array(:,:,:)
    integer, intent(in) :: dtype
    place%dtype = dtype
    place%rank = 3
    place%dims(:3) = shape(array, c_size_t)
    if (any(place%dims(:3) == 0)) return
    place%data = c_loc(array(1, 1, 1))
    if (place%dims(1) > 1) place%strides(1) = distance(place%data, c_loc(array(2, 1, 1)))
    if (place%dims(2) > 1) place%strides(2) = distance(place%data, c_loc(array(1, 2, 1)))
    if (place%dims(3) > 1) place%strides(3) = distance(place%data, c_loc(array(1, 1, 2)))
  end function locate_i16_3
  type(located) function locate_i16_4(array, dtype) result(place)
    integer(int16), intent(in), target :: array(:,:,:,:)
    integer, intent(in) :: dtype
    place%dtype = dtype
    place%rank = 4
    place%dims(:4) = shape(array, c_size_t)
    if (any(place%dims(:4) == 0)) return
    place%data = c_loc(array(1, 1, 1, 1))
    if (place%dims(1) > 1) place%strides(1) = distance(place%data, c_loc(array(2, 1, 1, 1)))
    if (place%dims(2) > 1) place%strides(2) = distance(place%data, c_loc(array(1, 2, 1, 1)))
    if (place%dims(3) > 1) place%strides(3) = distance(place%data, c_loc(array(1, 1, 2, 1)))
    if (place%dims(4) > 1) place%strides(4) = distance(place%data, c_loc(array(1, 1, 1, 2)))
  end function locate_i16_4
  type(located) function locate_i16_5(array, dtype) result(place)
    integer(int16), intent(in), target :: array(:,:,:,:,:)
    integer, intent(in) :: dtype
    place%dtype = dtype
    place%rank = 5
    place%dims(:5) = shape(array, c_size_t)
    if (any(place%dims(:5) == 0)) return
    place%data = c_loc(array(1, 1, 1, 1, 1))
    if (place%dims(1) > 1) place%strides(1) = distance(place%data, c_loc(array(2, 1, 1, 1, 1)))
    if (place%dims(2) > 1) place%strides(2) = distance(place%data, c_loc(array(1, 2, 1, 1, 1)))
    if (place%dims(3) > 1) place%strides(3) = distance(place%data, c_loc(array(1, 1, 2, 1, 1)))
    if (place%dims(4) > 1) place%strides(4) = distance(place%data, c_loc(array(1, 1, 1, 2, 1)))
    if (place%dims(5) > 1) place%strides(5) = distance(place%data, c_loc(array(1, 1, 1, 1, 2)))
  end function locate_i16_5
  type(located) function locate_i16_6(array, dtype) result(place)
    integer(int16), intent(in), target :: array(:,:,:,:,:,:)
    integer, intent(in) :: dtype
    place%dtype = dtype
    place%rank = 6
    place%dims(:6) = shape(array, c_size_t)
    if (any(place%dims(:6) == 0)) return
    place%data = c_loc(array(1, 1, 1, 1, 1, 1))
    if (place%dims(1) > 1) place%strides(1) = distance(place%data, c_loc(array(2, 1, 1, 1, 1, 1)))
    if (place%dims(2) > 1) place%strides(2) = distance(place%data, c_loc(array(1, 2, 1, 1, 1, 1)))
    if (place%dims(3) > 1) place%strides(3) = distance(place%data, c_loc(array(1, 1, 2, 1, 1, 1)))
    if (place%dims(4) > 1) place%strides(4) = distance(place%data, c_loc(array(1, 1, 1, 2, 1, 1)))
    if (place%dims(5) > 1) place%strides(5) = distance(place%data, c_loc(array(1, 1, 1, 1, 2, 1)))
    if (place%dims(6) > 1) place%strides(6) = distance(place%data, c_loc(array(1, 1, 1, 1, 1, 2)))
  end function locate_i16_6
  type(located) function locate_i16_7(array, dtype) result(place)
    integer(int16), intent(in), target :: array(:,:,:,:,:,:,:)
    integer, intent(in) :: dtype
    place%dtype = dtype
    place%rank = 7
    place%dims(:7) = shape(array, c_size_t)
    if (any(place%dims(:7) == 0)) return
    place%data = c_loc(array(1, 1, 1, 1, 1, 1, 1))
    if (place%dims(1) > 1) place%strides(1) = distance(place%data, c_loc(array(2, 1, 1, 1, 1, 1, 1)))
    if (place%dims(2) > 1) place%strides(2) = distance(place%data, c_loc(array(1, 2, 1, 1, 1, 1, 1)))
    if (place%dims(3) > 1) place%strides(3) = distance(place%data, c_loc(array(1, 1, 2, 1, 1, 1, 1)))
    if (place%dims(4) > 1) place%strides(4) = distance(place%data, c_loc(array(1, 1, 1, 2, 1, 1, 1)))
    if (place%dims(5) > 1) place%strides(5) = distance(place%data, c_loc(array(1, 1, 1, 1, 2, 1, 1)))
    if (place%dims(6) > 1) place%strides(6) = distance(place%data, c_loc(array(1, 1, 1, 1, 1, 2, 1)))
    if (place%dims(7) > 1) place%strides(7) = distance(place%data, c_loc(array(1, 1, 1, 1, 1, 1, 2)))
  end function locate_i16_7
  type(located) function locate_i32_0(array, dtype) result(place)
    integer(int32), intent(in), target :: array
    integer, intent(in) :: dtype
    place%dtype = dtype
    place%rank = 0
    place%data = c_loc(array)
  end function locate_i32_0
  type(located) function locate_i32_1(array, dtype) result(place)
    integer(int32), intent(in), target :: array(:)
    integer, intent(in) :: dtype
    place%dtype = dtype
    place%rank = 1
    place%dims(:1) = shape(array, c_size_t)
    if (any(place%dims(:1) == 0)) return
    place%data = c_loc(array(1))
    if (place%dims(1) > 1) place%strides(1) = distance(place%data, c_loc(array(2)))
  end function locate_i32_1
  type(located) function locate_i32_2(array, dtype) result(place)
    integer(int32), intent(in), target :: array(:,:)
    integer, intent(in) :: dtype
    place%dtype = dtype
    place%rank = 2
    place%dims(:2) = shape(array, c_size_t)
    if (any(place%dims(:2) == 0)) return
    place%data = c_loc(array(1, 1))
    if (place%dims(1) > 1) place%strides(1) = distance(place%data, c_loc(array(2, 1)))
    if (place%dims(2) > 1) place%strides(2) = distance(place%data, c_loc(array(1, 2)))
  end function locate_i32_2
  type(located) function locate_i32_3(array, dtype) result(place)
    integer(int32), intent(in), target :: array(:,:,:)
    integer, intent(in) :: dtype
    place%dtype = dtype
    place%rank = 3
    place%dims(:3) = shape(array, c_size_t)
    if (any(place%dims(:3) == 0)) return
    place%data = c_loc(array(1, 1, 1))
    if (place%dims(1) > 1) place%strides(1) = distance(place%data, c_loc(array(2, 1, 1)))
    if (place%dims(2) > 1) place%strides(2) = distance(place%data, c_loc(array(1, 2, 1)))
    if (place%dims(3) > 1) place%strides(3) = distance(place%data, c_loc(array(1, 1, 2)))
  end function locate_i32_3
  type(located) function locate_i32_4(array, dtype) result(place)
    integer(int32), intent(in), target :: array(:,:,:,:)
    integer, intent(in) :: dtype
    place%dtype = dtype
    place%rank = 4
    place%dims(:4) = shape(array, c_size_t)
    if (any(place%dims(:4) == 0)) return
    place%data = c_loc(array(1, 1, 1, 1))
    if (place%dims(1) > 1) place%strides(1) = distance(place%data, c_loc(array(2, 1, 1, 1)))
    if (place%dims(2) > 1) place%strides(2) = distance(place%data, c_loc(array(1, 2, 1, 1)))
    if (place%dims(3) > 1) place%strides(3) = distance(place%data, c_loc(array(1, 1, 2, 1)))
    if (place%dims(4) > 1) place%strides(4) = distance(place%data, c_loc(array(1, 1, 1, 2)))
  end function locate_i32_4
  type(located) function locate_i32_5(array, dtype) result(place)
    integer(int32), intent(in), target :: array(:,:,:,:,:)
    integer, intent(in) :: dtype
    place%dtype = dtype
    place%rank = 5
    place%dims(:5) = shape(array, c_size_t)
    if (any(place%dims(:5) == 0)) return
    place%data = c_loc(array(1, 1, 1, 1, 1))
    if (place%dims(1) > 1) place%strides(1) = distance(place%data, c_loc(array(2, 1, 1, 1, 1)))
    if (place%dims(2) > 1) place%strides(2) = distance(place%data, c_loc(array(1, 2, 1, 1, 1)))
    if (place%dims(3) > 1) place%strides(3) = distance(place%data, c_loc(array(1, 1, 2, 1, 1)))
    if (place%dims(4) > 1) place%strides(4) = distance(place%data, c_loc(array(1, 1, 1, 2, 1)))
    if (place%dims(5) > 1) place%strides(5) = distance(place%data, c_loc(array(1, 1, 1, 1, 2)))
  end function locate_i32_5
  type(located) function locate_i32_6(array, dtype) result(place)
    integer(int32), intent(in), target :: array(:,:,:,:,:,:)
    integer, intent(in) :: dtype
    place%dtype = dtype
    place%rank = 6
    place%dims(:6) = shape(array, c_size_t)
    if (any(place%dims(:6) == 0)) return
    place%data = c_loc(array(1, 1, 1, 1, 1, 1))
    if (place%dims(1) > 1) place%strides(1) = distance(place%data, c_loc(array(2, 1, 1, 1, 1, 1)))
    if (place%dims(2) > 1) place%strides(2) = distance(place%data, c_loc(array(1, 2, 1, 1, 1, 1)))
    if (place%dims(3) > 1) place%strides(3) = distance(place%data, c_loc(array(1, 1, 2, 1, 1, 1)))
    if (place%dims(4) > 1) place%strides(4) = distance(place%data, c_loc(array(1, 1, 1, 2, 1, 1)))
    if (place%dims(5) > 1) place%strides(5) = distance(place%data, c_loc(array(1, 1, 1, 1, 2, 1)))
    if (place%dims(6) > 1) place%strides(6) = distance(place%data, c_loc(array(1, 1, 1, 1, 1, 2)))
  end function locate_i32_6
  type(located) function locate_i32_7(array, dtype) result(place)
    integer(int32), intent(in), target :: array(:,:,:,:,:,:,:)
    integer, intent(in) :: dtype
    place%dtype = dtype
    place%rank = 7
    place%dims(:7) = shape(array, c_size_t)
    if (any(place%dims(:7) == 0)) return
    place%data = c_loc(array(1, 1, 1, 1, 1, 1, 1))
    if (place%dims(1) > 1) place%strides(1) = distance(place%data, c_loc(array(2, 1, 1, 1, 1, 1, 1)))
    if (place%dims(2) > 1) place%strides(2) = distance(place%data, c_loc(array(1, 2, 1, 1, 1, 1, 1)))
    if (place%dims(3) > 1) place%strides(3) = distance(place%data, c_loc(array(1, 1, 2, 1, 1, 1, 1)))
    if (place%dims(4) > 1) place%strides(4) = distance(place%data, c_loc(array(1, 1, 1, 2, 1, 1, 1)))
    if (place%dims(5) > 1) place%strides(5) = distance(place%data, c_loc(array(1, 1, 1, 1, 2, 1, 1)))
    if (place%dims(6) > 1) place%strides(6) = distance(place%data, c_loc(array(1, 1, 1, 1, 1, 2, 1)))
    if (place%dims(7) > 1) place%strides(7) = distance(place%data, c_loc(array(1, 1, 1, 1, 1, 1, 2)))
  end function locate_i32_7
  type(located) function locate_i64_0(array, dtype) result(place)
    integer(int64), intent(in), target :: array
    integer, intent(in) :: dtype
    place%dtype = dtype
    place%rank = 0
    place%data = c_loc(array)
  end function locate_i64_0
  type(located) function locate_i64_1(array, dtype) result(place)
    integer(int64), intent(in), target :: array(:)
    integer, intent(in) :: dtype
    place%dtype = dtype
    place%rank = 1
    place%dims(:1) = shape(array, c_size_t)
    if (any(place%dims(:1) == 0)) return
    place%data = c_loc(array(1))
    if (place%dims(1) > 1) place%strides(1) = distance(place%data, c_loc(array(2)))
  end function locate_i64_1
  type(located) function locate_i64_2(array, dtype) result(place)
    integer(int64), intent(in), target :: array(:,:)
    integer, intent(in) :: dtype
    place%dtype = dtype
    place%rank = 2
    place%dims(:2) = shape(array, c_size_t)
    if (any(place%dims(:2) == 0)) return
    place%data = c_loc(array(1, 1))
    if (place%dims(1) > 1) place%strides(1) = distance(place%data, c_loc(array(2, 1)))
    if (place%dims(2) > 1) place%strides(2) = distance(place%data, c_loc(array(1, 2)))
  end function locate_i64_2
  type(located) function locate_i64_3(array, dtype) result(place)
    integer(int64), intent(in), target :: array(:,:,:)
    integer, intent(in) :: dtype
    place%dtype = dtype
    place%rank = 3
    place%dims(:3) = shape(array, c_size_t)
    if (any(place%dims(:3) == 0)) return
    place%data = c_loc(array(1, 1, 1))
    if (place%dims(1) > 1) place%strides(1) = distance(place%data, c_loc(array(2, 1, 1)))
    if (place%dims(2) > 1) place%strides(2) = distance(place%data, c_loc(array(1, 2, 1)))
    if (place%dims(3) > 1) place%strides(3) = distance(place%data, c_loc(array(1, 1, 2)))
  end function locate_i64_3
  type(located) function locate_i64_4(array, dtype) result(place)
    integer(int64), intent(in), target :: array(:,:,:,:)
    integer, intent(in) :: dtype
    place%dtype = dtype
    place%rank = 4
    place%dims(:4) = shape(array, c_size_t)
    if (any(place%dims(:4) == 0)) return
    place%data = c_loc(array(1, 1, 1, 1))
    if (place%dims(1) > 1) place%strides(1) = distance(place%data, c_loc(array(2, 1, 1, 1)))
    if (place%dims(2) > 1) place%strides(2) = distance(place%data, c_loc(array(1, 2, 1, 1)))
    if (place%dims(3) > 1) place%strides(3) = distance(place%data, c_loc(array(1, 1, 2, 1)))
    if (place%dims(4) > 1) place%strides(4) = distance(place%data, c_loc(array(1, 1, 1, 2)))
  end function locate_i64_4
  type(located) function locate_i64_5(array, dtype) result(place)
    integer(int64), intent(in), target :: array(:,:,:,:,:)
    integer, intent(in) :: dtype
    place%dtype = dtype
    place%rank = 5
    place%dims(:5) = shape(array, c_size_t)
    if (any(place%dims(:5) == 0)) return
    place%data = c_loc(array(1, 1, 1, 1, 1))
    if (place%dims(1) > 1) place%strides(1) = distance(place%data, c_loc(array(2, 1, 1, 1, 1)))
    if (place%dims(2) > 1) place%strides(2) = distance(place%data, c_loc(array(1, 2, 1, 1, 1)))
    if (place%dims(3) > 1) place%strides(3) = distance(place%data, c_loc(array(1, 1, 2, 1, 1)))
    if (place%dims(4) > 1) place%strides(4) = distance(place%data, c_loc(array(1, 1, 1, 2, 1)))
    if (place%dims(5) > 1) place%strides(5) = distance(place%data, c_loc(array(1, 1, 1, 1, 2)))
  end function locate_i64_5
  type(located) function locate_i64_6(array, dtype) result(place)
    integer(int64), intent(in), target :: array(:,:,:,:,:,:)
    integer, intent(in) :: dtype
    place%dtype = dtype
    place%rank = 6
    place%dims(:6) = shape(array, c_size_t)
    if (any(place%dims(:6) == 0)) return
    place%data = c_loc(array(1, 1, 1, 1, 1, 1))
    if (place%dims(1) > 1) place%strides(1) = distance(place%data, c_loc(array(2, 1, 1, 1, 1, 1)))
    if (place%dims(2) > 1) place%strides(2) = distance(place%data, c_loc(array(1, 2, 1, 1, 1, 1)))
    if (place%dims(3) > 1) place%strides(3) = distance(place%data, c_loc(array(1, 1, 2, 1, 1, 1)))
    if (place%dims(4) > 1) place%strides(4) = distance(place%data, c_loc(array(1, 1, 1, 2, 1, 1)))
    if (place%dims(5) > 1) place%strides(5) = distance(place%data, c_loc(array(1, 1, 1, 1, 2, 1)))
    if (place%dims(6) > 1) place%strides(6) = distance(place%data, c_loc(array(1, 1, 1, 1, 1, 2)))
  end function locate_i64_6
  type(located) function locate_i64_7(array, dtype) result(place)
    integer(int64), intent(in), target :: array(:,:,:,:,:,:,:)
    integer, intent(in) :: dtype
    place%dtype = dtype
    place%rank = 7
    place%dims(:7) = shape(array, c_size_t)
    if (any(place%dims(:7) == 0)) return
    place%data = c_loc(array(1, 1, 1, 1, 1, 1, 1))
    if (place%dims(1) > 1) place%strides(1) = distance(place%data, c_loc(array(2, 1, 1, 1, 1, 1, 1)))
    if (place%dims(2) > 1) place%strides(2) = distance(place%data, c_loc(array(1, 2, 1, 1, 1, 1, 1)))
    if (place%dims(3) > 1) place%strides(3) = distance(place%data, c_loc(array(1, 1, 2, 1, 1, 1, 1)))
    if (place%dims(4) > 1) place%strides(4) = distance(place%data, c_loc(array(1, 1, 1, 2, 1, 1, 1)))
    if (place%dims(5) > 1) place%strides(5) = distance(place%data, c_loc(array(1, 1, 1, 1, 2, 1, 1)))
    if (place%dims(6) > 1) place%strides(6) = distance(place%data, c_loc(array(1, 1, 1, 1, 1, 2, 1)))
    if (place%dims(7) > 1) place%strides(7) = distance(place%data, c_loc(array(1, 1, 1, 1, 1, 1, 2)))
  end function locate_i64_7
  type(located) function locate_r32_0(array, dtype) result(place)
    real(real32), intent(in), target :: array
    integer, intent(in) :: dtype
    place%dtype = dtype
    place%rank = 0
    place%data = c_loc(array)
  end function locate_r32_0
  type(located) function locate_r32_1(array, dtype) result(place)
    real(real32), intent(in), target :: array(:)
    integer, intent(in) :: dtype
    place%dtype = dtype
    place%rank = 1
    place%dims(:1) = shape(array, c_size_t)
    if (any(place%dims(:1) == 0)) return
    place%data = c_loc(array(1))
    if (place%dims(1) > 1) place%strides(1) = distance(place%data, c_loc(array(2)))
  end function locate_r32_1
  type(located) function locate_r32_2(array, dtype) result(place)
    real(real32), intent(in), target :: array(:,:)
    integer, intent(in) :: dtype
    place%dtype = dtype
    place%rank = 2
    place%dims(:2) = shape(array, c_size_t)
    if (any(place%dims(:2) == 0)) return
    place%data = c_loc(array(1, 1))
    if (place%dims(1) > 1) place%strides(1) = distance(place%data, c_loc(array(2, 1)))
    if (place%dims(2) > 1) place%strides(2) = distance(place%data, c_loc(array(1, 2)))
  end function locate_r32_2
  type(located) function locate_r32_3(array, dtype) result(place)
    real(real32), intent(in), target :: array(:,:,:)
    integer, intent(in) :: dtype
    place%dtype = dtype
    place%rank = 3
    place%dims(:3) = shape(array, c_size_t)
    if (any(place%dims(:3) == 0)) return
    place%data = c_loc(array(1, 1, 1))
    if (place%dims(1) > 1) place%strides(1) = distance(place%data, c_loc(array(2, 1, 1)))
    if (place%dims(2) > 1) place%strides(2) = distance(place%data, c_loc(array(1, 2, 1)))
    if (place%dims(3) > 1) place%strides(3) = distance(place%data, c_loc(array(1, 1, 2)))
  end function locate_r32_3
  type(located) function locate_r32_4(array, dtype) result(place)
    real(real32), intent(in), target :: array(:,:,:,:)
    integer, intent(in) :: dtype
    place%dtype = dtype
    place%rank = 4
    place%dims(:4) = shape(array, c_size_t)
    if (any(place%dims(:4) == 0)) return
    place%data = c_loc(array(1, 1, 1, 1))
    if (place%dims(1) > 1) place%strides(1) = distance(place%data, c_loc(array(2, 1, 1, 1)))
    if (place%dims(2) > 1) place%strides(2) = distance(place%data, c_loc(array(1, 2, 1, 1)))
    if (place%dims(3) > 1) place%strides(3) = distance(place%data, c_loc(array(1, 1, 2, 1)))
    if (place%dims(4) > 1) place%strides(4) = distance(place%data, c_loc(array(1, 1, 1, 2)))
  end function locate_r32_4
  type(located) function locate_r32_5(array, dtype) result(place)
    real(real32), intent(in), target :: array(:,:,:,:,:)
    integer, intent(in) :: dtype
    place%dtype = dtype
    place%rank = 5
    place%dims(:5) = shape(array, c_size_t)
    if (any(place%dims(:5) == 0)) return
    place%data = c_loc(array(1, 1, 1, 1, 1))
    if (place%dims(1) > 1) place%strides(1) = distance(place%data, c_loc(array(2, 1, 1, 1, 1)))
    if (place%dims(2) > 1) place%strides(2) = distance(place%data, c_loc(array(1, 2, 1, 1, 1)))
    if (place%dims(3) > 1) place%strides(3) = distance(place%data, c_loc(array(1, 1, 2, 1, 1)))
    if (place%dims(4) > 1) place%strides(4) = distance(place%data, c_loc(array(1, 1, 1, 2, 1)))
    if (place%dims(5) > 1) place%strides(5) = distance(place%data, c_loc(array(1, 1, 1, 1, 2)))
  end function locate_r32_5
  type(located) function locate_r32_6(array, dtype) result(place)
    real(real32), intent(in), target :: array(:,:,:,:,:,:)
    integer, intent(in) :: dtype
    place%dtype = dtype
    place%rank = 6
    place%dims(:6) = shape(array, c_size_t)
    if (any(place%dims(:6) == 0)) return
    place%data = c_loc(array(1, 1, 1, 1, 1, 1))
    if (place%dims(1) > 1) place%strides(1) = distance(place%data, c_loc(array(2, 1, 1, 1, 1, 1)))
    if (place%dims(2) > 1) place%strides(2) = distance(place%data, c_loc(array(1, 2, 1, 1, 1, 1)))
    if (place%dims(3) > 1) place%strides(3) = distance(place%data, c_loc(array(1, 1, 2, 1, 1, 1)))
    if (place%dims(4) > 1) place%strides(4) = distance(place%data, c_loc(array(1, 1, 1, 2, 1, 1)))
    if (place%dims(5) > 1) place%strides(5) = distance(place%data, c_loc(array(1, 1, 1, 1, 2, 1)))
    if (place%dims(6) > 1) place%strides(6) = distance(place%data, c_loc(array(1, 1, 1, 1, 1, 2)))
  end function locate_r32_6
  type(located) function locate_r32_7(array, dtype) result(place)
    real(real32), intent(in), target :: array(:,:,:,:,:,:,:)
    integer, intent(in) :: dtype
    place%dtype = dtype
    place%rank = 7
    place%dims(:7) = shape(array, c_size_t)
    if (any(place%dims(:7) == 0)) return
    place%data = c_loc(array(1, 1, 1, 1, 1, 1, 1))
    if (place%dims(1) > 1) place%strides(1) = distance(place%data, c_loc(array(2, 1, 1, 1, 1, 1, 1)))
    if (place%dims(2) > 1) place%strides(2) = distance(place%data, c_loc(array(1, 2, 1, 1, 1, 1, 1)))
    if (place%dims(3) > 1) place%strides(3) = distance(place%data, c_loc(array(1, 1, 2, 1, 1, 1, 1)))
    if (place%dims(4) > 1) place%strides(4) = distance(place%data, c_loc(array(1, 1, 1, 2, 1, 1, 1)))
    if (place%dims(5) > 1) place%strides(5) = distance(place%data, c_loc(array(1, 1, 1, 1, 2, 1, 1)))
    if (place%dims(6) > 1) place%strides(6) = distance(place%data, c_loc(array(1, 1, 1, 1, 1, 2, 1)))
    if (place%dims(7) > 1) place%strides(7) = distance(place%data, c_loc(array(1, 1, 1, 1, 1, 1, 2)))
  end function locate_r32_7
  type(located) function locate_r64_0(array, dtype) result(place)
    real(real64), intent(in), target :: array
    integer, intent(in) :: dtype
    place%dtype = dtype
    place%rank = 0
    place%data = c_loc(array)
  end function locate_r64_0
  type(located) function locate_r64_1(array, dtype) result(place)
    real(real64), intent(in), target :: array(:)
    integer, intent(in) :: dtype
    place%dtype = dtype
    place%rank = 1
    place%dims(:1) = shape(array, c_size_t)
    if (any(place%dims(:1) == 0)) return
    place%data = c_loc(array(1))
    if (place%dims(1) > 1) place%strides(1) = distance(place%data, c_loc(array(2)))
  end function locate_r64_1
  type(located) function locate_r64_2(array, dtype) result(place)
    real(real64), intent(in), target :: array(:,:)
    integer, intent(in) :: dtype
    place%dtype = dtype
    place%rank = 2
    place%dims(:2) = shape(array, c_size_t)
    if (any(place%dims(:2) == 0)) return
    place%data = c_loc(array(1, 1))
    if (place%dims(1) > 1) place%strides(1) = distance(place%data, c_loc(array(2, 1)))
    if (place%dims(2) > 1) place%strides(2) = distance(place%data, c_loc(array(1, 2)))
  end function locate_r64_2
  type(located) function locate_r64_3(array, dtype) result(place)
    real(real64), intent(in), target :: array(:,:,:)
    integer, intent(in) :: dtype
    place%dtype = dtype
    place%rank = 3
    place%dims(:3) = shape(array, c_size_t)
    if (any(place%dims(:3) == 0)) return
    place%data = c_loc(array(1, 1, 1))
    if (place%dims(1) > 1) place%strides(1) = distance(place%data, c_loc(array(2, 1, 1)))
    if (place%dims(2) > 1) place%strides(2) = distance(place%data, c_loc(array(1, 2, 1)))
    if (place%dims(3) > 1) place%strides(3) = distance(place%data, c_loc(array(1, 1, 2)))
  end function locate_r64_3
  type(located) function locate_r64_4(array, dtype) result(place)
    real(real64), intent(in), target :: array(:,:,:,:)
    integer, intent(in) :: dtype
    place%dtype = dtype
    place%rank = 4
    place%dims(:4) = shape(array, c_size_t)
    if (any(place%dims(:4) == 0)) return
    place%data = c_loc(array(1, 1, 1, 1))
    if (place%dims(1) > 1) place%strides(1) = distance(place%data, c_loc(array(2, 1, 1, 1)))
    if (place%dims(2) > 1) place%strides(2) = distance(place%data, c_loc(array(1, 2, 1, 1)))
    if (place%dims(3) > 1) place%strides(3) = distance(place%data, c_loc(array(1, 1, 2, 1)))
    if (place%dims(4) > 1) place%strides(4) = distance(place%data, c_loc(array(1, 1, 1, 2)))
  end function locate_r64_4
  type(located) function locate_r64_5(array, dtype) result(place)
    real(real64), intent(in), target :: array(:,:,:,:,:)
    integer, intent(in) :: dtype
    place%dtype = dtype
    place%rank = 5
    place%dims(:5) = shape(array, c_size_t)
    if (any(place%dims(:5) == 0)) return
    place%data = c_loc(array(1, 1, 1, 1, 1))
    if (place%dims(1) > 1) place%strides(1) = distance(place%data, c_loc(array(2, 1, 1, 1, 1)))
    if (place%dims(2) > 1) place%strides(2) = distance(place%data, c_loc(array(1, 2, 1, 1, 1)))
    if (place%dims(3) > 1) place%strides(3) = distance(place%data, c_loc(array(1, 1, 2, 1, 1)))
    if (place%dims(4) > 1) place%strides(4) = distance(place%data, c_loc(array(1, 1, 1, 2, 1)))
    if (place%dims(5) > 1) place%strides(5) = distance(place%data, c_loc(array(1, 1, 1, 1, 2)))
  end function locate_r64_5
  type(located) function locate_r64_6(array, dtype) result(place)
    real(real64), intent(in), target :: array(:,:,:,:,:,:)
    integer, intent(in) :: dtype
    place%dtype = dtype
    place%rank = 6
    place%dims(:6) = shape(array, c_size_t)
    if (any(place%dims(:6) == 0)) return
    place%data = c_loc(array(1, 1, 1, 1, 1, 1))
    if (place%dims(1) > 1) place%strides(1) = distance(place%data, c_loc(array(2, 1, 1, 1, 1, 1)))
    if (place%dims(2) > 1) place%strides(2) = distance(place%data, c_loc(array(1, 2, 1, 1, 1, 1)))
    if (place%dims(3) > 1) place%strides(3) = distance(place%data, c_loc(array(1, 1, 2, 1, 1, 1)))
    if (place%dims(4) > 1) place%strides(4) = distance(place%data, c_loc(array(1, 1, 1, 2, 1, 1)))
    if (place%dims(5) > 1) place%strides(5) = distance(place%data, c_loc(array(1, 1, 1, 1, 2, 1)))
    if (place%dims(6) > 1) place%strides(6) = distance(place%data, c_loc(array(1, 1, 1, 1, 1, 2)))
  end function locate_r64_6
  type(located) function locate_r64_7(array, dtype) result(place)
    real(real64), intent(in), target :: array(:,:,:,:,:,:,:)
    integer, intent(in) :: dtype
    place%dtype = dtype
    place%rank = 7
    place%dims(:7) = shape(array, c_size_t)
    if (any(place%dims(:7) == 0)) return
    place%data = c_loc(array(1, 1, 1, 1, 1, 1, 1))
    if (place%dims(1) > 1) place%strides(1) = distance(place%data, c_loc(array(2, 1, 1, 1, 1, 1, 1)))
    if (place%dims(2) > 1) place%strides(2) = distance(place%data, c_loc(array(1, 2, 1, 1, 1, 1, 1)))
    if (place%dims(3) > 1) place%strides(3) = distance(place%data, c_loc(array(1, 1, 2, 1, 1, 1, 1)))
    if (place%dims(4) > 1) place%strides(4) = distance(place%data, c_loc(array(1, 1, 1, 2, 1, 1, 1)))
    if (place%dims(5) > 1) place%strides(5) = distance(place%data, c_loc(array(1, 1, 1, 1, 2, 1, 1)))
    if (place%dims(6) > 1) place%strides(6) = distance(place%data, c_loc(array(1, 1, 1, 1, 1, 2, 1)))
    if (place%dims(7) > 1) place%strides(7) = distance(place%data, c_loc(array(1, 1, 1, 1, 1, 1, 2)))
  end function locate_r64_7
  type(located) function locate_c32_0(array, dtype) result(place)
    complex(real32), intent(in), target :: array
    integer, intent(in) :: dtype
    place%dtype = dtype
    place%rank = 0
    place%data = c_loc(array)
  end function locate_c32_0
  type(located) function locate_c32_1(array, dtype) result(place)
    complex(real32), intent(in), target :: array(:)
    integer, intent(in) :: dtype
    place%dtype = dtype
    place%rank = 1
    place%dims(:1) = shape(array, c_size_t)
    if (any(place%dims(:1) == 0)) return
    place%data = c_loc(array(1))
    if (place%dims(1) > 1) place%strides(1) = distance(place%data, c_loc(array(2)))
  end function locate_c32_1
  type(located) function locate_c32_2(array, dtype) result(place)
    complex(real32), intent(in), target :: array(:,:)
    integer, intent(in) :: dtype
    place%dtype = dtype
    place%rank = 2
    place%dims(:2) = shape(array, c_size_t)
    if (any(place%dims(:2) == 0)) return
    place%data = c_loc(array(1, 1))
    if (place%dims(1) > 1) place%strides(1) = distance(place%data, c_loc(array(2, 1)))
    if (place%dims(2) > 1) place%strides(2) = distance(place%data, c_loc(array(1, 2)))
  end function locate_c32_2
  type(located) function locate_c32_3(array, dtype) result(place)
    complex(real32), intent(in), target :: array(:,:,:)
    integer, intent(in) :: dtype
    place%dtype = dtype
    place%rank = 3
    place%dims(:3) = shape(array, c_size_t)
    if (any(place%dims(:3) == 0)) return
    place%data = c_loc(array(1, 1, 1))
    if (place%dims(1) > 1) place%strides(1) = distance(place%data, c_loc(array(2, 1, 1)))
    if (place%dims(2) > 1) place%strides(2) = distance(place%data, c_loc(array(1, 2, 1)))
    if (place%dims(3) > 1) place%strides(3) = distance(place%data, c_loc(array(1, 1, 2)))
  end function locate_c32_3
  type(located) function locate_c32_4(array, dtype) result(place)
    complex(real32), intent(in), target :: array(:,:,:,:)
    integer, intent(in) :: dtype
    place%dtype = dtype
    place%rank = 4
    place%dims(:4) = shape(array, c_size_t)
    if (any(place%dims(:4) == 0)) return
    place%data = c_loc(array(1, 1, 1, 1))
    if (place%dims(1) > 1) place%strides(1) = distance(place%data, c_loc(array(2, 1, 1, 1)))
    if (place%dims(2) > 1) place%strides(2) = distance(place%data, c_loc(array(1, 2, 1, 1)))
    if (place%dims(3) > 1) place%strides(3) = distance(place%data, c_loc(array(1, 1, 2, 1)))
    if (place%dims(4) > 1) place%strides(4) = distance(place%data, c_loc(array(1, 1, 1, 2)))
  end function locate_c32_4
  type(located) function locate_c32_5(array, dtype) result(place)
    complex(real32), intent(in), target :: array(:,:,:,:,:)
    integer, intent(in) :: dtype
    place%dtype = dtype
    place%rank = 5
    place%dims(:5) = shape(array, c_size_t)
    if (any(place%dims(:5) == 0)) return
    place%data = c_loc(array(1, 1, 1, 1, 1))
    if (place%dims(1) > 1) place%strides(1) = distance(place%data, c_loc(array(2, 1, 1, 1, 1)))
    if (place%dims(2) > 1) place%strides(2) = distance(place%data, c_loc(array(1, 2, 1, 1, 1)))
    if (place%dims(3) > 1) place%strides(3) = distance(place%data, c_loc(array(1, 1, 2, 1, 1)))
    if (place%dims(4) > 1) place%strides(4) = distance(place%data, c_loc(array(1, 1, 1, 2, 1)))
    if (place%dims(5) > 1) place%strides(5) = distance(place%data, c_loc(array(1, 1, 1, 1, 2)))
  end function locate_c32_5
  type(located) function locate_c32_6(array, dtype) result(place)
    complex(real32), intent(in), target :: array(:,:,:,:,:,:)
    integer, intent(in) :: dtype
    place%dtype = dtype
    place%rank = 6
    place%dims(:6) = shape(array, c_size_t)
    if (any(place%dims(:6) == 0)) return
    place%data = c_loc(array(1, 1, 1, 1, 1, 1))
    if (place%dims(1) > 1) place%strides(1) = distance(place%data, c_loc(array(2, 1, 1, 1, 1, 1)))
    if (place%dims(2) > 1) place%strides(2) = distance(place%data, c_loc(array(1, 2, 1, 1, 1, 1)))
    if (place%dims(3) > 1) place%strides(3) = distance(place%data, c_loc(array(1, 1, 2, 1, 1, 1)))
    if (place%dims(4) > 1) place%strides(4) = distance(place%data, c_loc(array(1, 1, 1, 2, 1, 1)))
    if (place%dims(5) > 1) place%strides(5) = distance(place%data, c_loc(array(1, 1, 1, 1, 2, 1)))
    if (place%dims(6) > 1) place%strides(6) = distance(place%data, c_loc(array(1, 1, 1, 1, 1, 2)))
  end function locate_c32_6
  type(located) function locate_c32_7(array, dtype) result(place)
    complex(real32), intent(in), target :: array(:,:,:,:,:,:,:)
    integer, intent(in) :: dtype
    place%dtype = dtype
    place%rank = 7
    place%dims(:7) = shape(array, c_size_t)
    if (any(place%dims(:7) == 0)) return
    place%data = c_loc(array(1, 1, 1, 1, 1, 1, 1))
    if (place%dims(1) > 1) place%strides(1) = distance(place%data, c_loc(array(2, 1, 1, 1, 1, 1, 1)))
    if (place%dims(2) > 1) place%strides(2) = distance(place%data, c_loc(array(1, 2, 1, 1, 1, 1, 1)))
    if (place%dims(3) > 1) place%strides(3) = distance(place%data, c_loc(array(1, 1, 2, 1, 1, 1, 1)))
    if (place%dims(4) > 1) place%strides(4) = distance(place%data, c_loc(array(1, 1, 1, 2, 1, 1, 1)))
    if (place%dims(5) > 1) place%strides(5) = distance(place%data, c_loc(array(1, 1, 1, 1, 2, 1, 1)))
    if (place%dims(6) > 1) place%strides(6) = distance(place%data, c_loc(array(1, 1, 1, 1, 1, 2, 1)))
    if (place%dims(7) > 1) place%strides(7) = distance(place%data, c_loc(array(1, 1, 1, 1, 1, 1, 2)))
  end function locate_c32_7
  type(located) function locate_c64_0(array, dtype) result(place)
    complex(real64), intent(in), target :: array
    integer, intent(in) :: dtype
    place%dtype = dtype
    place%rank = 0
    place%data = c_loc(array)
  end function locate_c64_0
  type(located) function locate_c64_1(array, dtype) result(place)
    complex(real64), intent(in), target :: array(:)
    integer, intent(in) :: dtype
    place%dtype = dtype
    place%rank = 1
    place%dims(:1) = shape(array, c_size_t)
    if (any(place%dims(:1) == 0)) return
    place%data = c_loc(array(1))
    if (place%dims(1) > 1) place%strides(1) = distance(place%data, c_loc(array(2)))
  end function locate_c64_1
  type(located) function locate_c64_2(array, dtype) result(place)
    complex(real64), intent(in), target :: array(:,:)
    integer, intent(in) :: dtype
    place%dtype = dtype
    place%rank = 2
    place%dims(:2) = shape(array, c_size_t)
    if (any(place%dims(:2) == 0)) return
    place%data = c_loc(array(1, 1))
    if (place%dims(1) > 1) place%strides(1) = distance(place%data, c_loc(array(2, 1)))
    if (place%dims(2) > 1) place%strides(2) = distance(place%data, c_loc(array(1, 2)))
  end function locate_c64_2
  type(located) function locate_c64_3(array, dtype) result(place)
    complex(real64), intent(in), target :: array(:,:,:)
    integer, intent(in) :: dtype
    place%dtype = dtype
    place%rank = 3
    place%dims(:3) = shape(array, c_size_t)
    if (any(place%dims(:3) == 0)) return
    place%data = c_loc(array(1, 1, 1))
    if (place%dims(1) > 1) place%strides(1) = distance(place%data, c_loc(array(2, 1, 1)))
    if (place%dims(2) > 1) place%strides(2) = distance(place%data, c_loc(array(1, 2, 1)))
    if (place%dims(3) > 1) place%strides(3) = distance(place%data, c_loc(array(1, 1, 2)))
  end function locate_c64_3
  type(located) function locate_c64_4(array, dtype) result(place)
    complex(real64), intent(in), target :: array(:,:,:,:)
    integer, intent(in) :: dtype
    place%dtype = dtype
    place%rank = 4
    place%dims(:4) = shape(array, c_size_t)
    if (any(place%dims(:4) == 0)) return
    place%data = c_loc(array(1, 1, 1, 1))
    if (place%dims(1) > 1) place%strides(1) = distance(place%data, c_loc(array(2, 1, 1, 1)))
    if (place%dims(2) > 1) place%strides(2) = distance(place%data, c_loc(array(1, 2, 1, 1)))
    if (place%dims(3) > 1) place%strides(3) = distance(place%data, c_loc(array(1, 1, 2, 1)))
    if (place%dims(4) > 1) place%strides(4) = distance(place%data, c_loc(array(1, 1, 1, 2)))
  end function locate_c64_4
  type(located) function locate_c64_5(array, dtype) result(place)
    complex(real64), intent(in), target :: array(:,:,:,:,:)
    integer, intent(in) :: dtype
    place%dtype = dtype
    place%rank = 5
    place%dims(:5) = shape(array, c_size_t)
    if (any(place%dims(:5) == 0)) return
    place%data = c_loc(array(1, 1, 1, 1, 1))
    if (place%dims(1) > 1) place%strides(1) = distance(place%data, c_loc(array(2, 1, 1, 1, 1)))
    if (place%dims(2) > 1) place%strides(2) = distance(place%data, c_loc(array(1, 2, 1, 1, 1)))
    if (place%dims(3) > 1) place%strides(3) = distance(place%data, c_loc(array(1, 1, 2, 1, 1)))
    if (place%dims(4) > 1) place%strides(4) = distance(place%data, c_loc(array(1, 1, 1, 2, 1)))
    if (place%dims(5) > 1) place%strides(5) = distance(place%data, c_loc(array(1, 1, 1, 1, 2)))
  end function locate_c64_5
  type(located) function locate_c64_6(array, dtype) result(place)
    complex(real64), intent(in), target :: array(:,:,:,:,:,:)
    integer, intent(in) :: dtype
    place%dtype = dtype
    place%rank = 6
    place%dims(:6) = shape(array, c_size_t)
    if (any(place%dims(:6) == 0)) return
    place%data = c_loc(array(1, 1, 1, 1, 1, 1))
    if (place%dims(1) > 1) place%strides(1) = distance(place%data, c_loc(array(2, 1, 1, 1, 1, 1)))
    if (place%dims(2) > 1) place%strides(2) = distance(place%data, c_loc(array(1, 2, 1, 1, 1, 1)))
    if (place%dims(3) > 1) place%strides(3) = distance(place%data, c_loc(array(1, 1, 2, 1, 1, 1)))
    if (place%dims(4) > 1) place%strides(4) = distance(place%data, c_loc(array(1, 1, 1, 2, 1, 1)))
    if (place%dims(5) > 1) place%strides(5) = distance(place%data, c_loc(array(1, 1, 1, 1, 2, 1)))
    if (place%dims(6) > 1) place%strides(6) = distance(place%data, c_loc(array(1, 1, 1, 1, 1, 2)))
  end function locate_c64_6
  type(located) function locate_c64_7(array, dtype) result(place)
    complex(real64), intent(in), target :: array(:,:,:,:,:,:,:)
    integer, intent(in) :: dtype
    place%dtype = dtype
    place%rank = 7
    place%dims(:7) = shape(array, c_size_t)
    if (any(place%dims(:7) == 0)) return
    place%data = c_loc(array(1, 1, 1, 1, 1, 1, 1))
    if (place%dims(1) > 1) place%strides(1) = distance(place%data, c_loc(array(2, 1, 1, 1, 1, 1, 1)))
    if (place%dims(2) > 1) place%strides(2) = distance(place%data, c_loc(array(1, 2, 1, 1, 1, 1, 1)))
    if (place%dims(3) > 1) place%strides(3) = distance(place%data, c_loc(array(1, 1, 2, 1, 1, 1, 1)))
    if (place%dims(4) > 1) place%strides(4) = distance(place%data, c_loc(array(1, 1, 1, 2, 1, 1, 1)))
    if (place%dims(5) > 1) place%strides(5) = distance(place%data, c_loc(array(1, 1, 1, 1, 2, 1, 1)))
    if (place%dims(6) > 1) place%strides(6) = distance(place%data, c_loc(array(1, 1, 1, 1, 1, 2, 1)))
    if (place%dims(7) > 1) place%strides(7) = distance(place%data, c_loc(array(1, 1, 1, 1, 1, 1, 2)))
  end function locate_c64_7
#ifdef __flang__
  type(located) function locate_r16_0(array, dtype) result(place)
    real(HALF), intent(in), target :: array
    integer, intent(in) :: dtype
    place%dtype = dtype
    place%rank = 0
    place%data = c_loc(array)
  end function locate_r16_0
  type(located) function locate_r16_1(array, dtype) result(place)
    real(HALF), intent(in), target :: array(:)
    integer, intent(in) :: dtype
    place%dtype = dtype
    place%rank = 1
    place%dims(:1) = shape(array, c_size_t)
    if (any(place%dims(:1) == 0)) return
    place%data = c_loc(array(1))
    if (place%dims(1) > 1) place%strides(1) = distance(place%data, c_loc(array(2)))
  end function locate_r16_1
  type(located) function locate_r16_2(array, dtype) result(place)
    real(HALF), intent(in), target :: array(:,:)
    integer, intent(in) :: dtype
    place%dtype = dtype
    place%rank = 2
    place%dims(:2) = shape(array, c_size_t)
    if (any(place%dims(:2) == 0)) return
    place%data = c_loc(array(1, 1))
    if (place%dims(1) > 1) place%strides(1) = distance(place%data, c_loc(array(2, 1)))
    if (place%dims(2) > 1) place%strides(2) = distance(place%data, c_loc(array(1, 2)))
  end function locate_r16_2
  type(located) function locate_r16_3(array, dtype) result(place)
    real(HALF), intent(in), target :: array(:,:,:)
    integer, intent(in) :: dtype
    place%dtype = dtype
    place%rank = 3
    place%dims(:3) = shape(array, c_size_t)
    if (any(place%dims(:3) == 0)) return
    place%data = c_loc(array(1, 1, 1))
    if (place%dims(1) > 1) place%strides(1) = distance(place%data, c_loc(array(2, 1, 1)))
    if (place%dims(2) > 1) place%strides(2) = distance(place%data, c_loc(array(1, 2, 1)))
    if (place%dims(3) > 1) place%strides(3) = distance(place%data, c_loc(array(1, 1, 2)))
  end function locate_r16_3
  type(located) function locate_r16_4(array, dtype) result(place)
    real(HALF), intent(in), target :: array(:,:,:,:)
    integer, intent(in) :: dtype
    place%dtype = dtype
    place%rank = 4
    place%dims(:4) = shape(array, c_size_t)
    if (any(place%dims(:4) == 0)) return
    place%data = c_loc(array(1, 1, 1, 1))
    if (place%dims(1) > 1) place%strides(1) = distance(place%data, c_loc(array(2, 1, 1, 1)))
    if (place%dims(2) > 1) place%strides(2) = distance(place%data, c_loc(array(1, 2, 1, 1)))
    if (place%dims(3) > 1) place%strides(3) = distance(place%data, c_loc(array(1, 1, 2, 1)))
    if (place%dims(4) > 1) place%strides(4) = distance(place%data, c_loc(array(1, 1, 1, 2)))
  end function locate_r16_4
  type(located) function locate_r16_5(array, dtype) result(place)
    real(HALF), intent(in), target :: array(:,:,:,:,:)
    integer, intent(in) :: dtype
    place%dtype = dtype
    place%rank = 5
    place%dims(:5) = shape(array, c_size_t)
    if (any(place%dims(:5) == 0)) return
    place%data = c_loc(array(1, 1, 1, 1, 1))
    if (place%dims(1) > 1) place%strides(1) = distance(place%data, c_loc(array(2, 1, 1, 1, 1)))
    if (place%dims(2) > 1) place%strides(2) = distance(place%data, c_loc(array(1, 2, 1, 1, 1)))
    if (place%dims(3) > 1) place%strides(3) = distance(place%data, c_loc(array(1, 1, 2, 1, 1)))
    if (place%dims(4) > 1) place%strides(4) = distance(place%data, c_loc(array(1, 1, 1, 2, 1)))
    if (place%dims(5) > 1) place%strides(5) = distance(place%data, c_loc(array(1, 1, 1, 1, 2)))
  end function locate_r16_5
  type(located) function locate_r16_6(array, dtype) result(place)
    real(HALF), intent(in), target :: array(:,:,:,:,:,:)
    integer, intent(in) :: dtype
    place%dtype = dtype
    place%rank = 6
    place%dims(:6) = shape(array, c_size_t)
    if (any(place%dims(:6) == 0)) return
    place%data = c_loc(array(1, 1, 1, 1, 1, 1))
    if (place%dims(1) > 1) place%strides(1) = distance(place%data, c_loc(array(2, 1, 1, 1, 1, 1)))
    if (place%dims(2) > 1) place%strides(2) = distance(place%data, c_loc(array(1, 2, 1, 1, 1, 1)))
    if (place%dims(3) > 1) place%strides(3) = distance(place%data, c_loc(array(1, 1, 2, 1, 1, 1)))
    if (place%dims(4) > 1) place%strides(4) = distance(place%data, c_loc(array(1, 1, 1, 2, 1, 1)))
    if (place%dims(5) > 1) place%strides(5) = distance(place%data, c_loc(array(1, 1, 1, 1, 2, 1)))
    if (place%dims(6) > 1) place%strides(6) = distance(place%data, c_loc(array(1, 1, 1, 1, 1, 2)))
  end function locate_r16_6
  type(located) function locate_r16_7(array, dtype) result(place)
    real(HALF), intent(in), target :: array(:,:,:,:,:,:,:)
    integer, intent(in) :: dtype
    place%dtype = dtype
    place%rank = 7
    place%dims(:7) = shape(array, c_size_t)
    if (any(place%dims(:7) == 0)) return
    place%data = c_loc(array(1, 1, 1, 1, 1, 1, 1))
    if (place%dims(1) > 1) place%strides(1) = distance(place%data, c_loc(array(2, 1, 1, 1, 1, 1, 1)))
    if (place%dims(2) > 1) place%strides(2) = distance(place%data, c_loc(array(1, 2, 1, 1, 1, 1, 1)))
    if (place%dims(3) > 1) place%strides(3) = distance(place%data, c_loc(array(1, 1, 2, 1, 1, 1, 1)))
    if (place%dims(4) > 1) place%strides(4) = distance(place%data, c_loc(array(1, 1, 1, 2, 1, 1, 1)))
    if (place%dims(5) > 1) place%strides(5) = distance(place%data, c_loc(array(1, 1, 1, 1, 2, 1, 1)))
    if (place%dims(6) > 1) place%strides(6) = distance(place%data, c_loc(array(1, 1, 1, 1, 1, 2, 1)))
    if (place%dims(7) > 1) place%strides(7) = distance(place%data, c_loc(array(1, 1, 1, 1, 1, 1, 2)))
  end function locate_r16_7
#endif
#ifdef __flang__
  type(located) function locate_b16_0(array, dtype) result(place)
    real(BRAIN), intent(in), target :: array
    integer, intent(in) :: dtype
    place%dtype = dtype
    place%rank = 0
    place%data = c_loc(array)
  end function locate_b16_0
  type(located) function locate_b16_1(array, dtype) result(place)
    real(BRAIN), intent(in), target :: array(:)
    integer, intent(in) :: dtype
    place%dtype = dtype
    place%rank = 1
    place%dims(:1) = shape(array, c_size_t)
    if (any(place%dims(:1) == 0)) return
    place%data = c_loc(array(1))
    if (place%dims(1) > 1) place%strides(1) = distance(place%data, c_loc(array(2)))
  end function locate_b16_1
  type(located) function locate_b16_2(array, dtype) result(place)
    real(BRAIN), intent(in), target :: array(:,:)
    integer, intent(in) :: dtype
    place%dtype = dtype
    place%rank = 2
    place%dims(:2) = shape(array, c_size_t)
    if (any(place%dims(:2) == 0)) return
    place%data = c_loc(array(1, 1))
    if (place%dims(1) > 1) place%strides(1) = distance(place%data, c_loc(array(2, 1)))
    if (place%dims(2) > 1) place%strides(2) = distance(place%data, c_loc(array(1, 2)))
  end function locate_b16_2
  type(located) function locate_b16_3(array, dtype) result(place)
    real(BRAIN), intent(in), target :: array(:,:,:)
    integer, intent(in) :: dtype
    place%dtype = dtype
    place%rank = 3
    place%dims(:3) = shape(array, c_size_t)
    if (any(place%dims(:3) == 0)) return
    place%data = c_loc(array(1, 1, 1))
    if (place%dims(1) > 1) place%strides(1) = distance(place%data, c_loc(array(2, 1, 1)))
    if (place%dims(2) > 1) place%strides(2) = distance(place%data, c_loc(array(1, 2, 1)))
    if (place%dims(3) > 1) place%strides(3) = distance(place%data, c_loc(array(1, 1, 2)))
  end function locate_b16_3
  type(located) function locate_b16_4(array, dtype) result(place)
    real(BRAIN), intent(in), target :: array(:,:,:,:)
    integer, intent(in) :: dtype
    place%dtype = dtype
    place%rank = 4
    place%dims(:4) = shape(array, c_size_t)
    if (any(place%dims(:4) == 0)) return
    place%data = c_loc(array(1, 1, 1, 1))
    if (place%dims(1) > 1) place%strides(1) = distance(place%data, c_loc(array(2, 1, 1, 1)))
    if (place%dims(2) > 1) place%strides(2) = distance(place%data, c_loc(array(1, 2, 1, 1)))
    if (place%dims(3) > 1) place%strides(3) = distance(place%data, c_loc(array(1, 1, 2, 1)))
    if (place%dims(4) > 1) place%strides(4) = distance(place%data, c_loc(array(1, 1, 1, 2)))
  end function locate_b16_4
  type(located) function locate_b16_5(array, dtype) result(place)
    real(BRAIN), intent(in), target :: array(:,:,:,:,:)
    integer, intent(in) :: dtype
    place%dtype = dtype
    place%rank = 5
    place%dims(:5) = shape(array, c_size_t)
    if (any(place%dims(:5) == 0)) return
    place%data = c_loc(array(1, 1, 1, 1, 1))
    if (place%dims(1) > 1) place%strides(1) = distance(place%data, c_loc(array(2, 1, 1, 1, 1)))
    if (place%dims(2) > 1) place%strides(2) = distance(place%data, c_loc(array(1, 2, 1, 1, 1)))
    if (place%dims(3) > 1) place%strides(3) = distance(place%data, c_loc(array(1, 1, 2, 1, 1)))
    if (place%dims(4) > 1) place%strides(4) = distance(place%data, c_loc(array(1, 1, 1, 2, 1)))
    if (place%dims(5) > 1) place%strides(5) = distance(place%data, c_loc(array(1, 1, 1, 1, 2)))
  end function locate_b16_5
  type(located) function locate_b16_6(array, dtype) result(place)
    real(BRAIN), intent(in), target :: array(:,:,:,:,:,:)
    integer, intent(in) :: dtype
    place%dtype = dtype
    place%rank = 6
    place%dims(:6) = shape(array, c_size_t)
    if (any(place%dims(:6) == 0)) return
    place%data = c_loc(array(1, 1, 1, 1, 1, 1))
    if (place%dims(1) > 1) place%strides(1) = distance(place%data, c_loc(array(2, 1, 1, 1, 1, 1)))
    if (place%dims(2) > 1) place%strides(2) = distance(place%data, c_loc(array(1, 2, 1, 1, 1, 1)))
    if (place%dims(3) > 1) place%strides(3) = distance(place%data, c_loc(array(1, 1, 2, 1, 1, 1)))
    if (place%dims(4) > 1) place%strides(4) = distance(place%data, c_loc(array(1, 1, 1, 2, 1, 1)))
    if (place%dims(5) > 1) place%strides(5) = distance(place%data, c_loc(array(1, 1, 1, 1, 2, 1)))
    if (place%dims(6) > 1) place%strides(6) = distance(place%data, c_loc(array(1, 1, 1, 1, 1, 2)))
  end function locate_b16_6
  type(located) function locate_b16_7(array, dtype) result(place)
    real(BRAIN), intent(in), target :: array(:,:,:,:,:,:,:)
    integer, intent(in) :: dtype
    place%dtype = dtype
    place%rank = 7
    place%dims(:7) = shape(array, c_size_t)
    if (any(place%dims(:7) == 0)) return
    place%data = c_loc(array(1, 1, 1, 1, 1, 1, 1))
    if (place%dims(1) > 1) place%strides(1) = distance(place%data, c_loc(array(2, 1, 1, 1, 1, 1, 1)))
    if (place%dims(2) > 1) place%strides(2) = distance(place%data, c_loc(array(1, 2, 1, 1, 1, 1, 1)))
    if (place%dims(3) > 1) place%strides(3) = distance(place%data, c_loc(array(1, 1, 2, 1, 1, 1, 1)))
    if (place%dims(4) > 1) place%strides(4) = distance(place%data, c_loc(array(1, 1, 1, 2, 1, 1, 1)))
    if (place%dims(5) > 1) place%strides(5) = distance(place%data, c_loc(array(1, 1, 1, 1, 2, 1, 1)))
    if (place%dims(6) > 1) place%strides(6) = distance(place%data, c_loc(array(1, 1, 1, 1, 1, 2, 1)))
    if (place%dims(7) > 1) place%strides(7) = distance(place%data, c_loc(array(1, 1, 1, 1, 1, 1, 2)))
  end function locate_b16_7
#endif
end module tensorwell_arrays
