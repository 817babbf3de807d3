!> Run with SSKEYIN=a,b and SSKEYOUT=a.
program compatible
  use, intrinsic :: iso_c_binding, only: c_char, c_double, c_int, c_int32_t, c_loc, c_ptr, c_size_t
  use smartredis_client, only: client_type
  use smartredis_dataset, only: dataset_type
  use smartredis_errors, only: get_last_error
  use smartredis_logger, only: log_warning
  implicit none
#include "enum_fortran.inc"

  interface
    integer(c_int) function own_add_tensor(dataset, name, name_length, values, dims, n_dims, data_type, mem_layout) &
        bind(c, name="add_tensor")
      import
      implicit none
      type(c_ptr), value :: dataset, values, dims
      character(kind=c_char), intent(in) :: name(7)
      integer(c_size_t), value :: name_length, n_dims
      integer(c_int), value :: data_type, mem_layout
    end function own_add_tensor
  end interface

  type(client_type) :: client
  real(c_double), target :: u(4, 6)
  real(c_double) :: v(4, 6)
  integer :: at
  logical :: is

  u = reshape([(real(at, c_double), at = 1, 24)], shape(u))
  call check(client%initialize("fortran") == SRNoError, "initialize")
  v = 0
  call check(client%put_tensor("t  ", u(1:3:2, :), [2, 6]) == SRNoError, "put a section")
  call check(client%unpack_tensor("t", v(2:3, :), [2, 6]) == SRNoError, "unpack into a section")
  call check(all(v(2:3, :) == u(1:3:2, :)) .and. all(v(1, :) == 0), "sections")
  call check(client%put_tensor("t", u, [5, 6]) == SRRuntimeError, "dims beyond the array")
  call check(client%unpack_tensor("none", v, shape(v)) == SRRuntimeError, "a missing tensor")
  call check(index(get_last_error(), "a.none") > 0, "its message")
  call check(client%poll_tensor("t", 10, 10, is) == SRNoError, "poll")
  call check(is, "polled")
  call datasets()
  call reversed()
  call scripts()
  call check(client%destructor() == SRNoError, "destructor")

contains

  subroutine datasets()
    type(dataset_type) :: dataset, kept
    type(dataset_type), allocatable :: found(:)
    integer(c_size_t), target :: dims(2)
    integer(c_int32_t), pointer :: steps(:)
    real(c_double), pointer :: wrong(:)
    integer :: count, extents(5), rank

    dims = shape(u)
    call check(dataset%initialize("e") == SRNoError, "a dataset")
    call check(own_add_tensor(dataset%dataset_ptr, "u plus?", 1_c_size_t, c_loc(u), c_loc(dims), 2_c_size_t, 1, 4) == 0, "own")
    call check(dataset%add_meta_scalar("step", 3_c_int32_t) == SRNoError, "a scalar")
    kept = dataset
    call check(dataset%initialize("other") == SRNoError, "another dataset")
    dataset = kept
    call check(client%put_dataset(dataset) == SRNoError, "put_dataset")
    call check(client%append_to_list("l", dataset) == SRNoError, "append")
    call check(client%get_datasets_from_list("l", found, count) == SRNoError, "the list")
    call check(found(count)%unpack_dataset_tensor("u", v, shape(v)) == SRNoError, "unpack")
    call check(found(1)%get_meta_scalars("step", wrong) == SRTypeError, "scalars of another type")
    call check(found(1)%get_meta_scalars("step", steps) == SRNoError, "scalars")
    rank = size(extents)
    call check(found(1)%get_tensor_dims("u", extents, rank) == SRNoError, "dims")
    call check(all(v == u) .and. all(steps == [3]) .and. all(extents(:rank) == [4, 6]), "what was put")
    call log_warning(found(1), LLQuiet, "from a dataset")
  end subroutine datasets

  subroutine reversed()
    type(dataset_type) :: history(3)
    integer(c_int32_t), pointer :: steps(:)
    integer(c_int32_t) :: turn

    do turn = 1, 3
      call check(history(turn)%initialize("h") == SRNoError, "a dataset of a history")
      call check(history(turn)%add_meta_scalar("step", turn) == SRNoError, "its step")
    end do
    history = history(3:1:-1)
    call check(history(3)%get_meta_scalars("step", steps) == SRNoError, "a reversed history")
    call check(all(steps == [1]), "its last")
  end subroutine reversed

  subroutine scripts()
    character(30) :: source
    character(3) :: short

    call check(client%set_script("s", "CPU", "def f(x): return x") == SRNoError, "set_script")
    call check(client%get_script("s", source) == SRNoError, "get_script")
    call check(source == "def f(x): return x", "the script")
    call check(client%get_script("s", short) == SRRuntimeError, "too short a variable")
    call check(client%run_script("s", "f", ["t   ", "none"], ["out"]) == SRRuntimeError, "a missing input")
    call check(index(get_last_error(), """a.none""") > 0, "its name")
    call check(client%set_model_from_file("m", "/no/file", "ONNX", "CPU", batch_size=4) == SRRuntimeError, "no file")
  end subroutine scripts

  subroutine check(condition, what)
    logical, intent(in) :: condition
    character(*), intent(in) :: what

    if (condition) return
    print *, "failed: ", what, ": ", get_last_error()
    error stop 2
  end subroutine check
end program compatible
