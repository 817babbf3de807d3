!> Reads a dataset that Python wrote, and writes one with the same attributes for Python to read.
program exchange
  use, intrinsic :: iso_fortran_env, only: int64, real64
  use checks, only: check
  ! allow(use-all)
  use tensorwell
  implicit none
  type(tw_client) :: client
  type(tw_dataset) :: found, made
  type(tw_string), allocatable :: names(:)
  character(:), allocatable :: blob
  real(real64), pointer :: u(:,:,:)
  real(real64) :: time
  integer(int64), allocatable :: ids(:), offsets(:)
  integer, allocatable :: cells(:)
  logical, allocatable :: flags(:)
  integer :: step, kind

  call client%connect()
  call client%view_dataset("python", found)
  call found%view_tensor("u", u)
  call check(u(2, 1, 4) == 18, "u(i, j, k) is u[i - 1, j - 1, k - 1]")
  call found%get_tensor_alloc("cells", cells)
  call found%get_row_offsets("cells", offsets)
  call found%get_attribute("time", time)
  call found%get_attribute("step", step)
  call found%get_attribute("ids", ids, as=TW_ATTRIBUTE_UINT64)
  call found%get_attribute("names", names)
  call found%get_attribute("blob", blob, as=TW_ATTRIBUTE_BYTES)
  call found%get_attribute("kind", kind, as=TW_ATTRIBUTE_DTYPE)
  call found%get_attribute("flags", flags)
  call check(kind == TW_FLOAT16, "a dtype")

  call client%new_dataset(made)
  call made%add_tensor("u", u, dtype=TW_FLOAT32)
  call made%add_tensor("positive", u > 0)
  call made%add_tensor("cells", cells, row_offsets=offsets)
  call made%set_attribute("time", time)
  call made%set_attribute("step", step)
  call made%set_attribute("ids", ids, as=TW_ATTRIBUTE_UINT64)
  call made%set_attribute("names", names)
  call made%set_attribute("blob", blob, as=TW_ATTRIBUTE_BYTES)
  call made%set_attribute("kind", kind, as=TW_ATTRIBUTE_DTYPE)
  call made%set_attribute("flags", flags)
  call client%add_dataset("fortran", made)
end program exchange
