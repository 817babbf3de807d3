!> The Fortran side of the benchmarks, on a 3-D array; see src/main.rs for the arguments and the output.
program bench
  use, intrinsic :: iso_fortran_env, only: int64, real64
  use smartredis_client, only: client_type
  use tensorwell, only: tw_client, tw_view, tw_writer
  implicit none
  type(tw_client) :: client
  type(client_type) :: compatible
  type(tw_view) :: view
  real(real64), allocatable :: values(:,:,:), buffer(:,:,:), times(:)
  real(real64), pointer :: viewed(:,:,:)
  character(4), parameter :: OPERATIONS(4) = ["add ", "get ", "view", "call"]
  integer(int64) :: started, ended, rate
  integer :: operation, turn
  character(32) :: subject

  allocate (values(8, 4, argument(2) / 256), times(argument(3)))
  call random_number(values)
  buffer = -values
  call client%connect()
  call get_command_argument(1, subject)
  if (subject == "tensorwell-stream") then
    call write_steps()
    stop
  end if
  if (subject == "smartredis") call require(compatible%initialize())
  do operation = 1, size(OPERATIONS)
    if ((operation == 4) .neqv. (subject == "tensorwell-call")) cycle
    do turn = 1, size(times)
      call system_clock(started, rate)
      if (operation == 1 .and. subject == "smartredis") then
        call require(compatible%put_tensor("x", values, shape(values)))
      else if (operation == 2 .and. subject == "smartredis") then
        call require(compatible%unpack_tensor("x", buffer, shape(buffer)))
      else if (operation == 1) then
        call client%add_tensor("x", values)
      else if (operation == 2) then
        call client%get_tensor("x", buffer)
      else if (operation == 4) then
        call client%call("f", values, buffer)
      else
        call client%view_tensor("x", viewed, view)
        call view%close()
      end if
      call system_clock(ended)
      times(turn) = 1e6_real64 * (ended - started) / rate
    end do
    print "(a, *(1x, f0.3))", trim(OPERATIONS(operation)), times
  end do
  if (any(buffer /= values)) error stop "the values differ"
  call client%delete("x")

contains

  subroutine require(code)
    integer, intent(in) :: code

    if (code /= 0) error stop "a SmartRedis call failed"
  end subroutine require

  subroutine write_steps()
    type(tw_writer) :: out

    values = 1
    call client%open_writer(out, "flow")
    do turn = 1, size(times)
      call out%add_tensor("u", values)
      call out%send()
    end do
    call out%close()
  end subroutine write_steps

  integer(int64) function argument(position)
    integer, intent(in) :: position
    character(32) :: text

    call get_command_argument(position, text)
    read (text, *) argument
  end function argument
end program bench
