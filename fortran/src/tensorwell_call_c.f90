!> The C interface of calls and models, as tensorwell.h declares it. Each `c_name` here is `tw_name` there.
module tensorwell_call_c
  use, intrinsic :: iso_c_binding, only: c_bool, c_char, c_double, c_int32_t, c_int64_t, c_size_t
  use tensorwell_c, only: c_array, c_options, c_text
  implicit none
  public

  type, bind(c) :: c_function_settings
    integer(c_int64_t) :: batch = 0
    real(c_double) :: batch_delay = 0
    integer(c_int32_t) :: batch_axis = 0, dtype = 0
  end type c_function_settings

  !> The state of a function. `version` is the one that calls get unless they pin another.
  type, bind(c) :: tw_function_info
    integer(c_int64_t) :: version = 0, workers = 0, queued = 0, answered = 0, batches = 0
  end type tw_function_info

  interface
    integer(c_int32_t) function c_submit(client, name, name_length, inputs, n_inputs, options, pending) &
        bind(c, name="tw_submit")
      import
      implicit none
      integer(c_int64_t), value :: client
      character(kind=c_char), intent(in) :: name(*)
      integer(c_size_t), value :: name_length
      type(c_array), intent(in) :: inputs(*)
      integer(c_size_t), value :: n_inputs
      type(c_options), intent(in) :: options
      integer(c_int64_t), intent(inout) :: pending
    end function c_submit

    integer(c_int32_t) function c_submit_dataset(client, name, name_length, inputs, options, pending) &
        bind(c, name="tw_submit_dataset")
      import
      implicit none
      integer(c_int64_t), value :: client, inputs
      character(kind=c_char), intent(in) :: name(*)
      integer(c_size_t), value :: name_length
      type(c_options), intent(in) :: options
      integer(c_int64_t), intent(inout) :: pending
    end function c_submit_dataset

    integer(c_int32_t) function c_submit_stored(client, name, name_length, inputs, n_inputs, outputs, n_outputs, &
        options, pending) &
        bind(c, name="tw_submit_stored")
      import
      implicit none
      integer(c_int64_t), value :: client
      character(kind=c_char), intent(in) :: name(*)
      integer(c_size_t), value :: name_length
      type(c_text), intent(in) :: inputs(*), outputs(*)
      integer(c_size_t), value :: n_inputs, n_outputs
      type(c_options), intent(in) :: options
      integer(c_int64_t), intent(inout) :: pending
    end function c_submit_stored

    integer(c_int32_t) function c_wait(pending, outputs, n_outputs, version) bind(c, name="tw_wait")
      import
      implicit none
      integer(c_int64_t), value :: pending
      type(c_array), intent(in) :: outputs(*)
      integer(c_size_t), value :: n_outputs
      integer(c_int64_t), intent(inout) :: version
    end function c_wait

    integer(c_int32_t) function c_wait_dataset(pending, outputs) bind(c, name="tw_wait_dataset")
      import
      implicit none
      integer(c_int64_t), value :: pending
      integer(c_int64_t), intent(inout) :: outputs
    end function c_wait_dataset

    integer(c_int32_t) function c_describe_function(client, name, name_length, info) &
        bind(c, name="tw_describe_function")
      import
      implicit none
      integer(c_int64_t), value :: client
      character(kind=c_char), intent(in) :: name(*)
      integer(c_size_t), value :: name_length
      type(tw_function_info), intent(inout) :: info
    end function c_describe_function

    integer(c_int32_t) function c_stop_workers(client, name, name_length) bind(c, name="tw_stop_workers")
      import
      implicit none
      integer(c_int64_t), value :: client
      character(kind=c_char), intent(in) :: name(*)
      integer(c_size_t), value :: name_length
    end function c_stop_workers

    integer(c_int32_t) function c_add_model(client, name, name_length, file, byte_size, settings, options, version) &
        bind(c, name="tw_add_model")
      import
      implicit none
      integer(c_int64_t), value :: client
      character(kind=c_char), intent(in) :: name(*)
      integer(c_size_t), value :: name_length
      character(kind=c_char), intent(in) :: file(*)
      integer(c_size_t), value :: byte_size
      type(c_function_settings), intent(in) :: settings
      type(c_options), intent(in) :: options
      integer(c_int64_t), intent(inout) :: version
    end function c_add_model

    integer(c_int32_t) function c_get_model(client, name, name_length, options, file) bind(c, name="tw_get_model")
      import
      implicit none
      integer(c_int64_t), value :: client
      character(kind=c_char), intent(in) :: name(*)
      integer(c_size_t), value :: name_length
      type(c_options), intent(in) :: options
      integer(c_int64_t), intent(inout) :: file
    end function c_get_model

    integer(c_int32_t) function c_delete_model(client, name, name_length, existed) bind(c, name="tw_delete_model")
      import
      implicit none
      integer(c_int64_t), value :: client
      character(kind=c_char), intent(in) :: name(*)
      integer(c_size_t), value :: name_length
      logical(c_bool), intent(inout) :: existed
    end function c_delete_model
  end interface
end module tensorwell_call_c
