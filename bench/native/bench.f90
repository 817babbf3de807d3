!> The Fortran side of the benchmarks, on a 3-D array; see src/main.rs for the arguments and the output.
program bench
  use, intrinsic :: iso_fortran_env, only: int64, real64
  use smartredis_client, only: client_type
  use tensorwell, only: tw_client, tw_dataset, tw_view, tw_writer
  implicit none
  type(tw_client) :: client
  type(client_type) :: compatible
  type(tw_view) :: view
  real(real64), allocatable :: values(:,:,:), buffer(:,:,:), times(:)
  real(real64), pointer :: viewed(:,:,:)
  character(4), parameter :: OPERATIONS(4) = ["add ", "get ", "view", "call"]
  integer(int64) :: started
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
  else if (index(subject, "-sections") > 0) then
    call time_sections()
    stop
  else if (subject == "tensorwell-fields") then
    call time_fields()
    stop
  end if
  if (subject == "smartredis") call require(compatible%initialize())
  do operation = 1, size(OPERATIONS)
    if ((operation == 4) .neqv. (subject == "tensorwell-call")) cycle
    do turn = 1, size(times)
      call system_clock(started)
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
      call note_time()
    end do
    call print_times(trim(OPERATIONS(operation)))
  end do
  if (any(buffer /= values)) error stop "the values differ"
  call client%delete("x")

contains

  subroutine note_time()
    integer(int64) :: ended, rate

    call system_clock(ended, rate)
    times(turn) = 1e6_real64 * (ended - started) / rate
  end subroutine note_time

  subroutine print_times(what)
    character(*), intent(in) :: what

    print "(a, *(1x, f0.3))", what, times
  end subroutine print_times

  !> Those of src/untuned.rs.
  subroutine time_sections()
    real(real64), allocatable :: source(:,:,:,:,:,:), copy(:,:,:,:,:,:)

    allocate (source(7, 11, 5, 13, 9, argument(2) / 360360))
    call random_number(source)
    copy = -source
    call time_section("thin", source(2:3,:,:,:,:,:), copy(2:3,:,:,:,:,:))
    call time_section("strided", source(2:6, 11:1:-1, ::2, :, 2:8, :), copy(2:6, 11:1:-1, ::2, :, 2:8, :))
    call time_section("whole", source, copy)
    if (any(copy /= source)) error stop "the values differ"
    call client%delete(repeat("n", 1000))
  end subroutine time_sections

  !> Through the store or, for the subject "assignment-sections", through a packed array.
  subroutine time_section(what, source, copy)
    character(*), intent(in) :: what
    real(real64), intent(in) :: source(:,:,:,:,:,:)
    real(real64), intent(inout) :: copy(:,:,:,:,:,:)
    real(real64), allocatable :: packed(:,:,:,:,:,:)
    logical :: is_stored

    is_stored = subject == "tensorwell-sections"
    allocate (packed, mold=source)
    do turn = 1, size(times)
      call system_clock(started)
      if (is_stored) call client%add_tensor(repeat("n", 1000), source)
      if (.not. is_stored) packed(:,:,:,:,:,:) = source
      call note_time()
    end do
    call print_times("add-"//what)
    do turn = 1, size(times)
      call system_clock(started)
      if (is_stored) call client%get_tensor(repeat("n", 1000), copy)
      if (.not. is_stored) copy = packed
      call note_time()
    end do
    call print_times("get-"//what)
    if (any(copy /= source)) error stop "the values differ"
  end subroutine time_section

  !> As many as there are bytes.
  subroutine time_fields()
    type(tw_dataset) :: dataset
    character(8), allocatable :: names(:)
    integer :: field

    allocate (names(argument(2)))
    write (names, "('f', i0)") (field, field = 1, size(names))
    do turn = 1, size(times)
      call system_clock(started)
      call client%new_dataset(dataset)
      do field = 1, size(names)
        call dataset%add_tensor(names(field), values(:5, 1, 1))
      end do
      call client%add_dataset("x", dataset)
      call note_time()
    end do
    call print_times("add")
    do turn = 1, size(times)
      call system_clock(started)
      call client%get_dataset("x", dataset)
      call note_time()
    end do
    call print_times("get")
    if (dataset%tensor_count() /= size(names)) error stop "a field is missing"
    call client%delete("x")
  end subroutine time_fields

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
