!> The client's procedures for functions and stored models.
module tensorwell_models
  use, intrinsic :: iso_c_binding, only: c_bool, c_int32_t, c_size_t
  use, intrinsic :: iso_fortran_env, only: int64
  use tensorwell_arguments, only: to_axis, to_seconds
  use tensorwell_base, only: copy_text, refuse, succeeded, trimmed
  use tensorwell_c, only: c_free, c_info, c_options, c_text
  use tensorwell_dataset_c, only: c_tensor_borrow_data, c_tensor_describe
  use tensorwell_call_c, only: c_add_model, c_delete_model, c_describe_function, c_function_settings, c_get_model, &
    c_stop_workers, tw_function_info
  use tensorwell_stream_verbs, only: stream_client
  implicit none
  private

  type, abstract, extends(stream_client), public :: model_client
  contains
    procedure :: add_model, get_model, delete_model, describe_function, stop_workers
  end type model_client

contains

  !> Stores the model in `file`, or in `bytes`, for `tensorwell model` to serve as the function of that name.
  subroutine add_model(self, name, file, bytes, batch, batch_delay, batch_axis, dtype, version, stat, errmsg)
    class(model_client), intent(in) :: self
    character(*), intent(in) :: name
    character(*), intent(in), optional :: file, bytes
    integer, intent(in), optional :: batch, batch_axis, dtype
    class(*), intent(in), optional :: batch_delay
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    type(c_function_settings) :: settings
    character(:), allocatable :: contents
    integer(int64) :: stored

    if (present(file) .eqv. present(bytes)) then
      call refuse("give a model's file or its bytes", stat, errmsg)
      return
    end if
    if (.not. to_seconds(batch_delay, settings%batch_delay, stat, errmsg)) return
    if (.not. to_axis(batch_axis, settings%batch_axis, stat, errmsg)) return
    if (present(batch)) settings%batch = batch
    if (present(dtype)) settings%dtype = int(dtype, c_int32_t)
    if (present(bytes)) then
      contents = bytes
    else if (.not. read_file(file, contents, stat, errmsg)) then
      return
    end if
    if (.not. succeeded(c_add_model(self%id, name, trimmed(name), contents, len(contents, c_size_t), settings, &
      c_options(), stored), stat, errmsg)) return
    if (present(version)) version = stored
  end subroutine add_model

  logical function read_file(file, contents, stat, errmsg) result(ok)
    character(*), intent(in) :: file
    character(:), allocatable, intent(out) :: contents
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    character(1024) :: message
    integer(int64) :: bytes
    integer :: unit, status

    open (newunit=unit, file=file, access="stream", action="read", status="old", iostat=status, iomsg=message)
    if (status == 0) then
      inquire (unit, size=bytes)
      allocate (character(bytes) :: contents)
      read (unit, iostat=status, iomsg=message) contents
      close (unit)
    end if
    ok = status == 0
    if (.not. ok) call refuse("cannot read "//trim(file)//": "//trim(message), stat, errmsg)
  end function read_file

  subroutine get_model(self, name, bytes, version, wait, stat, errmsg)
    class(model_client), intent(in) :: self
    character(*), intent(in) :: name
    character(:), allocatable, intent(inout) :: bytes
    integer(int64), intent(inout), optional :: version
    class(*), intent(in), optional :: wait
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    type(c_options) :: options
    type(c_info) :: info
    type(c_text) :: borrowed
    integer(int64) :: file
    logical :: ok

    if (.not. to_seconds(wait, options%wait, stat, errmsg)) return
    if (.not. succeeded(c_get_model(self%id, name, trimmed(name), options, file), stat, errmsg)) return
    ok = succeeded(c_tensor_describe(file, info), stat, errmsg)
    if (ok) ok = succeeded(c_tensor_borrow_data(file, borrowed%data), stat, errmsg)
    if (ok) then
      borrowed%length = info%byte_size
      if (allocated(bytes)) deallocate (bytes)
      allocate (character(info%byte_size) :: bytes)
      call copy_text(borrowed, bytes)
      if (present(version)) version = info%version
    end if
    call c_free(file)
  end subroutine get_model

  !> One that is not there is no error.
  subroutine delete_model(self, name, existed, stat, errmsg)
    class(model_client), intent(in) :: self
    character(*), intent(in) :: name
    logical, intent(out), optional :: existed
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    logical(c_bool) :: found

    if (.not. succeeded(c_delete_model(self%id, name, trimmed(name), found), stat, errmsg)) found = .false.
    if (present(existed)) existed = found
  end subroutine delete_model

  subroutine describe_function(self, name, info, stat, errmsg)
    class(model_client), intent(in) :: self
    character(*), intent(in) :: name
    type(tw_function_info), intent(inout) :: info
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    if (succeeded(c_describe_function(self%id, name, trimmed(name), info), stat, errmsg)) return
  end subroutine describe_function

  !> Has a function's workers return after what they are working on.
  subroutine stop_workers(self, name, stat, errmsg)
    class(model_client), intent(in) :: self
    character(*), intent(in) :: name
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    if (succeeded(c_stop_workers(self%id, name, trimmed(name)), stat, errmsg)) return
  end subroutine stop_workers
end module tensorwell_models
