!> Calls "closure", which takes rows of three and gives their sum times `k` and their first.
program calls
  use, intrinsic :: iso_fortran_env, only: int64, real32, real64
  use checks, only: check, check_failure, errmsg, stat
  use tensorwell, only: TW_FLOAT32, TW_INVALID_ARGUMENT, TW_MISMATCH, TW_TIMEOUT, TW_WORKER_FAILED, tw_attributes, &
    tw_client, tw_dataset, tw_function_info, tw_pending
  implicit none
  type(tw_client) :: client
  type(tw_attributes) :: attributes
  type(tw_pending) :: pending
  type(tw_dataset) :: inputs, outputs
  type(tw_function_info) :: info
  real(real64) :: x(4, 7), y(2, 7), wrong(7)
  real(real32) :: single(2, 4)
  character(:), allocatable :: bytes
  integer(int64) :: version, stored
  logical :: existed
  integer :: i

  x = reshape([(real(i, real64), i = 1, 28)], shape(x))
  call client%connect()
  call client%call("closure  ", x(2:, :), y, version=version)
  call check(version == 5 .and. all(y(1, :) == sum(x(2:, :), 1)) .and. all(y(2, :) == x(2, :)), "one line")
  call attributes%set_attribute("k", 2)
  call client%submit("closure", real(x(:3, ::2), real32), pending, attributes=attributes, pin=version, wait=60)
  call pending%wait(single)
  call check(all(single(1, :) == 2*sum(x(:3, ::2), 1)), "the split form")

  call client%call("closure", x(:3, :), wrong, stat=stat, errmsg=errmsg)
  call check_failure(TW_MISMATCH, "float64 (2, 7) but the buffer is float64 (7,)")
  call client%call("closure", x, y, stat=stat, errmsg=errmsg)
  call check_failure(TW_WORKER_FAILED, "three")
  call client%call("nobody", x, y, wait=0, stat=stat, errmsg=errmsg)
  call check_failure(TW_TIMEOUT, "no worker serves it")

  call client%new_dataset(inputs)
  call inputs%add_tensor("x", x(:3, :))
  call inputs%set_attribute("k", 3)
  call client%call("closure", inputs, outputs)
  call outputs%get_tensor("0", y)
  call check(outputs%version() == 5 .and. all(y(1, :) == 3*sum(x(:3, :), 1)), "a builder")
  call client%add_tensor("x", x(:3, :))
  call client%call_stored("closure", ["x"], ["x"])
  call client%take_tensor("x", y)
  call client%describe_function("closure", info)
  call check(all(y(2, :) == x(1, :)) .and. info%answered == 5, "stored tensors")

  call client%add_model("m", file="/no/such/file", stat=stat, errmsg=errmsg)
  call check_failure(TW_INVALID_ARGUMENT, "cannot read /no/such/file")
  call client%add_model("m", bytes="weights ", batch=64, batch_axis=2, dtype=TW_FLOAT32, version=stored)
  call client%get_model("m", bytes, version)
  call client%delete_model("m", existed)
  call check(existed .and. version == stored .and. bytes == "weights" .and. len(bytes) == 8, "a model")
  call client%stop_workers("closure")
  deallocate (bytes)
  call attributes%close()
  call outputs%close()
  call client%close()
end program calls
