!> Fortran's part of the matrix test; see test_matrix.py for the values.
program matrix
  use, intrinsic :: iso_fortran_env, only: int8, int16, int32, int64, real32, real64
  use checks, only: check
  use tensorwell, only: tw_client, tw_view
  implicit none
  type(tw_client) :: client
  type(tw_view) :: view
  character(16) :: writer
  character(:), allocatable :: name
  integer, parameter :: HALF = 2, BRAIN = 3
  logical :: truths(2, 3, 5), found_truths(2, 3, 5)
  integer :: checked, order, i, j, k

  call get_command_argument(2, writer)
  call client%connect()
  checked = 0
  do order = 1, 2
    truths = reshape([(((mod((3*i + j)*5 + k, 3) == 0, i=0, 1), j=0, 2), k=0, 4)], shape(truths))
    if (is_written("bool")) call client%add_tensor(name, truths)
    if (is_read("bool")) then
      call client%get_tensor(name, found_truths)
      call check(all(found_truths .eqv. truths), name)
    end if
    block
      integer(int8), allocatable :: copy(:,:,:)
      integer(int8), pointer :: viewed(:,:,:)
      character(*), parameter :: DTYPE = "int8"
#include "matrix.inc"
    end block
    block
      integer(int16), allocatable :: copy(:,:,:)
      integer(int16), pointer :: viewed(:,:,:)
      character(*), parameter :: DTYPE = "int16"
#include "matrix.inc"
    end block
    block
      integer(int32), allocatable :: copy(:,:,:)
      integer(int32), pointer :: viewed(:,:,:)
      character(*), parameter :: DTYPE = "int32"
#include "matrix.inc"
    end block
    block
      integer(int64), allocatable :: copy(:,:,:)
      integer(int64), pointer :: viewed(:,:,:)
      character(*), parameter :: DTYPE = "int64"
#include "matrix.inc"
    end block
    block
      real(real32), allocatable :: copy(:,:,:)
      real(real32), pointer :: viewed(:,:,:)
      character(*), parameter :: DTYPE = "float32"
#include "matrix.inc"
    end block
    block
      real(real64), allocatable :: copy(:,:,:)
      real(real64), pointer :: viewed(:,:,:)
      character(*), parameter :: DTYPE = "float64"
#include "matrix.inc"
    end block
    block
      complex(real32), allocatable :: copy(:,:,:)
      complex(real32), pointer :: viewed(:,:,:)
      character(*), parameter :: DTYPE = "complex64"
#include "matrix.inc"
    end block
    block
      complex(real64), allocatable :: copy(:,:,:)
      complex(real64), pointer :: viewed(:,:,:)
      character(*), parameter :: DTYPE = "complex128"
#include "matrix.inc"
    end block
#ifdef __flang__
    block
      real(HALF), allocatable :: copy(:,:,:)
      real(HALF), pointer :: viewed(:,:,:)
      character(*), parameter :: DTYPE = "float16"
#include "matrix.inc"
    end block
    block
      real(BRAIN), allocatable :: copy(:,:,:)
      real(BRAIN), pointer :: viewed(:,:,:)
      character(*), parameter :: DTYPE = "bfloat16"
#include "matrix.inc"
    end block
#endif
  end do
  print "(i0)", checked

contains

  logical function is_written(dtype)
    character(*), intent(in) :: dtype

    name = "fortran/"//dtype//"/F"
    is_written = writer == "" .and. order == 1
  end function is_written

  logical function is_read(dtype)
    character(*), intent(in) :: dtype

    name = trim(writer)//"/"//dtype//"/"//merge("C", "F", order == 1)
    is_read = writer /= ""
    if (is_read) is_read = client%exists(name)
    if (is_read) checked = checked + 1
  end function is_read

  !> The bytes of the tensor, column-major.
  function bytes(bits)
    integer, intent(in) :: bits
    integer(int8) :: bytes(30*(bits/8))
    integer :: place, n, b, value

    do place = 0, 29
      n = (3*mod(place, 2) + mod(place/2, 3))*5 + place/6
      do b = 0, bits/8 - 1
        value = mod(37*n + 101*b, 256)
        if (n == 0) value = 255
        if (n == 1) value = merge(128, 0, b == bits/8 - 1)
        bytes(place*(bits/8) + b + 1) = int(value - 256*(value/128), int8)
      end do
    end do
  end function bytes
end program matrix
