!> The C interface of streams, as tensorwell.h declares it. Each `c_name` here is `tw_name` there.
module tensorwell_stream_c
  use, intrinsic :: iso_c_binding, only: c_bool, c_char, c_double, c_int32_t, c_int64_t, c_null_ptr, c_ptr, c_size_t
  use tensorwell_c, only: MAX_RANK, c_array, c_options, c_text
  implicit none
  public

  type, bind(c) :: c_stream_settings
    type(c_ptr) :: policy = c_null_ptr
    integer(c_int64_t) :: capacity = 0
    type(c_ptr) :: groups = c_null_ptr
    integer(c_size_t) :: n_groups = 0
    integer(c_int64_t) :: members = 0, min_fill = 0, seed = 0
    integer(c_int32_t) :: sample_axis = 0
    logical(c_bool) :: samples_are_rows = .false.
  end type c_stream_settings

  type, bind(c) :: c_writer_options
    integer(c_int32_t) :: rank = 0, ranks = 0
    type(c_ptr) :: member = c_null_ptr
    real(c_double) :: wait = 0
    type(c_stream_settings) :: settings
    logical(c_bool) :: resume = .false.
  end type c_writer_options

  type, bind(c) :: c_reader_options
    type(c_ptr) :: group = c_null_ptr
    integer(c_int32_t) :: rank = 0, ranks = 0
    real(c_double) :: wait = 0
    type(c_ptr) :: batches = c_null_ptr
    logical(c_bool) :: observe = .false., skip_lost = .false.
  end type c_reader_options

  type, bind(c) :: c_step_info
    integer(c_int64_t) :: index = -1, row = -1, dropped = 0
    integer(c_size_t) :: n_tensors = 0
    type(c_text) :: member
  end type c_step_info

  type, bind(c) :: c_origin
    integer(c_int32_t) :: rank
    logical(c_bool) :: is_block
    integer(c_size_t) :: offset(MAX_RANK), shape(MAX_RANK)
  end type c_origin

  !> The state of a stream, and the `readers`, `lag` and `dropped` of one of its groups.
  type, bind(c) :: tw_stream_info
    integer(c_int64_t) :: capacity = 0, steps = 0, depth = 0, unfinished = 0, writers = 0, members = 0, lost = 0
    integer(c_int64_t) :: readers = 0, lag = 0, dropped = 0
    logical(c_bool) :: ended = .false.
  end type tw_stream_info

  interface
    integer(c_int32_t) function c_create_stream(client, name, name_length, settings) bind(c, name="tw_create_stream")
      import
      implicit none
      integer(c_int64_t), value :: client
      character(kind=c_char), intent(in) :: name(*)
      integer(c_size_t), value :: name_length
      type(c_stream_settings), intent(in) :: settings
    end function c_create_stream

    integer(c_int32_t) function c_describe_stream(client, name, name_length, group, group_length, info) &
        bind(c, name="tw_describe_stream")
      import
      implicit none
      integer(c_int64_t), value :: client
      character(kind=c_char), intent(in) :: name(*)
      integer(c_size_t), value :: name_length
      character(kind=c_char), intent(in) :: group(*)
      integer(c_size_t), value :: group_length
      type(tw_stream_info), intent(inout) :: info
    end function c_describe_stream

    integer(c_int32_t) function c_finish_stream(client, name, name_length) bind(c, name="tw_finish_stream")
      import
      implicit none
      integer(c_int64_t), value :: client
      character(kind=c_char), intent(in) :: name(*)
      integer(c_size_t), value :: name_length
    end function c_finish_stream

    integer(c_int32_t) function c_delete_stream(client, name, name_length, existed) bind(c, name="tw_delete_stream")
      import
      implicit none
      integer(c_int64_t), value :: client
      character(kind=c_char), intent(in) :: name(*)
      integer(c_size_t), value :: name_length
      logical(c_bool), intent(inout) :: existed
    end function c_delete_stream

    integer(c_int32_t) function c_stream_names(client, prefix, prefix_length, list, count) &
        bind(c, name="tw_stream_names")
      import
      implicit none
      integer(c_int64_t), value :: client
      character(kind=c_char), intent(in) :: prefix(*)
      integer(c_size_t), value :: prefix_length
      integer(c_int64_t), intent(inout) :: list
      integer(c_size_t), intent(inout) :: count
    end function c_stream_names

    integer(c_int32_t) function c_open_writer(client, name, name_length, options, writer) bind(c, name="tw_open_writer")
      import
      implicit none
      integer(c_int64_t), value :: client
      character(kind=c_char), intent(in) :: name(*)
      integer(c_size_t), value :: name_length
      type(c_writer_options), intent(in) :: options
      integer(c_int64_t), intent(inout) :: writer
    end function c_open_writer

    integer(c_int32_t) function c_writer_index(writer, index) bind(c, name="tw_writer_index")
      import
      implicit none
      integer(c_int64_t), value :: writer
      integer(c_int64_t), intent(inout) :: index
    end function c_writer_index

    integer(c_int32_t) function c_writer_add_block(writer, name, name_length, array, offset, shape, stored_dtype) &
        bind(c, name="tw_writer_add_block")
      import
      implicit none
      integer(c_int64_t), value :: writer
      character(kind=c_char), intent(in) :: name(*)
      integer(c_size_t), value :: name_length
      type(c_array), intent(in) :: array
      integer(c_int64_t), intent(in) :: offset(*), shape(*)
      integer(c_int32_t), value :: stored_dtype
    end function c_writer_add_block

    integer(c_int32_t) function c_writer_reserve(writer, name, name_length, dims, n_dims, dtype, layout, offset, shape, data) &
        bind(c, name="tw_writer_reserve")
      import
      implicit none
      integer(c_int64_t), value :: writer
      character(kind=c_char), intent(in) :: name(*)
      integer(c_size_t), value :: name_length
      integer(c_int64_t), intent(in) :: dims(*)
      integer(c_size_t), value :: n_dims
      integer(c_int32_t), value :: dtype, layout
      type(c_ptr), value :: offset, shape
      type(c_ptr), intent(inout) :: data
    end function c_writer_reserve

    integer(c_int32_t) function c_writer_send(writer, index) bind(c, name="tw_writer_send")
      import
      implicit none
      integer(c_int64_t), value :: writer
      integer(c_int64_t), intent(inout) :: index
    end function c_writer_send

    integer(c_int32_t) function c_writer_close(writer) bind(c, name="tw_writer_close")
      import
      implicit none
      integer(c_int64_t), value :: writer
    end function c_writer_close

    integer(c_int32_t) function c_writer_abandon(writer, reason, reason_length) bind(c, name="tw_writer_abandon")
      import
      implicit none
      integer(c_int64_t), value :: writer
      character(kind=c_char), intent(in) :: reason(*)
      integer(c_size_t), value :: reason_length
    end function c_writer_abandon

    integer(c_int32_t) function c_open_reader(client, name, name_length, options, reader) bind(c, name="tw_open_reader")
      import
      implicit none
      integer(c_int64_t), value :: client
      character(kind=c_char), intent(in) :: name(*)
      integer(c_size_t), value :: name_length
      type(c_reader_options), intent(in) :: options
      integer(c_int64_t), intent(inout) :: reader
    end function c_open_reader

    integer(c_int32_t) function c_reader_next(reader, wait, step) bind(c, name="tw_reader_next")
      import
      implicit none
      integer(c_int64_t), value :: reader
      real(c_double), value :: wait
      integer(c_int64_t), intent(inout) :: step
    end function c_reader_next

    integer(c_int32_t) function c_reader_close(reader) bind(c, name="tw_reader_close")
      import
      implicit none
      integer(c_int64_t), value :: reader
    end function c_reader_close

    integer(c_int32_t) function c_step_describe(step, info) bind(c, name="tw_step_describe")
      import
      implicit none
      integer(c_int64_t), value :: step
      type(c_step_info), intent(inout) :: info
    end function c_step_describe

    integer(c_int32_t) function c_step_blocks(step, name, name_length, options, blocks) bind(c, name="tw_step_blocks")
      import
      implicit none
      integer(c_int64_t), value :: step
      character(kind=c_char), intent(in) :: name(*)
      integer(c_size_t), value :: name_length
      type(c_options), intent(in) :: options
      integer(c_int64_t), intent(inout) :: blocks
    end function c_step_blocks

    integer(c_int32_t) function c_tensor_origin(tensor, origin) bind(c, name="tw_tensor_origin")
      import
      implicit none
      integer(c_int64_t), value :: tensor
      type(c_origin), intent(inout) :: origin
    end function c_tensor_origin
  end interface
end module tensorwell_stream_c
