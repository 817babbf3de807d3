!> The C interface, as tensorwell.h declares it. Each `c_name` here is `tw_name` there.
module tensorwell_c
  use, intrinsic :: iso_c_binding, only: c_bool, c_char, c_double, c_int32_t, c_int64_t, c_intptr_t, c_null_ptr, &
    c_ptr, c_size_t
  implicit none
  public

  integer(c_int32_t), parameter :: CARRIER_LOCAL = 2
  integer(c_int32_t), parameter :: ACCESS_GET = 0, ACCESS_VIEW = 1, ACCESS_TAKE = 2, ACCESS_DESCRIBE = 3
  integer(c_int32_t), parameter :: CONDITION_ABSENT = 1, CONDITION_VERSION = 2
  integer(c_int32_t), parameter :: SLICE_ALL = 0, SLICE_RANGE = 1, SLICE_FROM = 2, SLICE_INDEX = 3
  integer, parameter :: MAX_RANK = 32

  !> Also serves as tw_row_offsets, which is a pointer and a count too.
  type, bind(c) :: c_text
    type(c_ptr) :: data = c_null_ptr
    integer(c_size_t) :: length = 0
  end type c_text

  type, bind(c) :: c_config
    type(c_ptr) :: address = c_null_ptr, token = c_null_ptr, transport = c_null_ptr, prefix = c_null_ptr
    real(c_double) :: timeout = 0
    integer(c_size_t) :: copy_threads = 0
    type(c_ptr) :: scope = c_null_ptr
  end type c_config

  type, bind(c) :: c_array
    type(c_ptr) :: data, dims
    integer(c_size_t) :: n_dims
    integer(c_int32_t) :: dtype, layout
    type(c_ptr) :: strides
  end type c_array

  type, bind(c) :: c_slice
    integer(c_int32_t) :: kind = SLICE_ALL
    integer(c_int64_t) :: start = 0, stop = 0, step = 1
  end type c_slice

  type, bind(c) :: c_options
    real(c_double) :: wait = 0, ttl = 0
    integer(c_int64_t) :: newer_than = 0, version = 0
    integer(c_int32_t) :: condition = 0, dtype = 0, layout = 0, expect_dtype = 0
    integer(c_size_t) :: expect_rank = 0
    type(c_ptr) :: select = c_null_ptr
    integer(c_size_t) :: n_select = 0
    type(c_ptr) :: tensors = c_null_ptr
    integer(c_size_t) :: n_tensors = 0
    integer(c_int64_t) :: attributes = 0, pin = 0
    type(c_ptr) :: fill = c_null_ptr
    integer(c_int32_t) :: fill_dtype = 0, join_axis = 0
    logical(c_bool) :: join = .false.
  end type c_options

  type, bind(c) :: c_info
    integer(c_int32_t) :: dtype, layout
    integer(c_size_t) :: n_dims, dims(MAX_RANK)
    integer(c_intptr_t) :: strides(MAX_RANK)
    integer(c_size_t) :: byte_size
    integer(c_int64_t) :: version
    integer(c_size_t) :: ragged_levels
  end type c_info

  type, bind(c) :: c_outcome
    integer(c_int32_t) :: result = 0
    integer(c_int64_t) :: version = 0, dataset = 0
  end type c_outcome

  !> How full and how busy a store is.
  type, bind(c) :: tw_store_stats
    integer(c_int64_t) :: entries = 0, used_bytes = 0, resident_bytes = 0, limit_bytes = 0, connections = 0, waiting = 0
    integer(c_int64_t) :: operations = 0, received_bytes = 0, sent_bytes = 0
  end type tw_store_stats

  !> What a snapshot holds, and its size on disk.
  type, bind(c) :: tw_snapshot_info
    integer(c_int64_t) :: entries = 0, streams = 0, bytes = 0
  end type tw_snapshot_info

  interface
    type(c_ptr) function c_last_error() bind(c, name="tw_last_error")
      import
      implicit none
    end function c_last_error

    integer(c_size_t) function c_strlen(text) bind(c, name="strlen")
      import
      implicit none
      type(c_ptr), value :: text
    end function c_strlen

    subroutine c_free(handle) bind(c, name="tw_free")
      import
      implicit none
      integer(c_int64_t), value :: handle
    end subroutine c_free

    subroutine c_assign(handle, source) bind(c, name="tw_assign")
      import
      implicit none
      integer(c_int64_t), intent(inout) :: handle
      integer(c_int64_t), value :: source
    end subroutine c_assign

    integer(c_int32_t) function c_connect(config, client) bind(c, name="tw_connect")
      import
      implicit none
      type(c_config), intent(in) :: config
      integer(c_int64_t), intent(inout) :: client
    end function c_connect

    integer(c_int32_t) function c_with_prefix(client, prefix, prefix_length, inner) bind(c, name="tw_with_prefix")
      import
      implicit none
      integer(c_int64_t), value :: client
      character(kind=c_char), intent(in) :: prefix(*)
      integer(c_size_t), value :: prefix_length
      integer(c_int64_t), intent(inout) :: inner
    end function c_with_prefix

    integer(c_int32_t) function c_get_carrier(client, carrier) bind(c, name="tw_get_carrier")
      import
      implicit none
      integer(c_int64_t), value :: client
      integer(c_int32_t), intent(inout) :: carrier
    end function c_get_carrier

    integer(c_int32_t) function c_exists(client, name, name_length, options, exists) bind(c, name="tw_exists")
      import
      implicit none
      integer(c_int64_t), value :: client
      character(kind=c_char), intent(in) :: name(*)
      integer(c_size_t), value :: name_length
      type(c_options), intent(in) :: options
      logical(c_bool), intent(inout) :: exists
    end function c_exists

    integer(c_int32_t) function c_names(client, prefix, prefix_length, list, count) bind(c, name="tw_names")
      import
      implicit none
      integer(c_int64_t), value :: client
      character(kind=c_char), intent(in) :: prefix(*)
      integer(c_size_t), value :: prefix_length
      integer(c_int64_t), intent(inout) :: list
      integer(c_size_t), intent(inout) :: count
    end function c_names

    integer(c_int32_t) function c_name_at(list, index, name) bind(c, name="tw_name_at")
      import
      implicit none
      integer(c_int64_t), value :: list
      integer(c_size_t), value :: index
      type(c_text), intent(inout) :: name
    end function c_name_at

    integer(c_int32_t) function c_delete_many(client, names, count, existed) bind(c, name="tw_delete_many")
      import
      implicit none
      integer(c_int64_t), value :: client
      type(c_text), intent(in) :: names(*)
      integer(c_size_t), value :: count
      logical(c_bool), intent(inout) :: existed(*)
    end function c_delete_many

    integer(c_int32_t) function c_delete_prefix(client, prefix, prefix_length, count) &
        bind(c, name="tw_delete_prefix")
      import
      implicit none
      integer(c_int64_t), value :: client
      character(kind=c_char), intent(in) :: prefix(*)
      integer(c_size_t), value :: prefix_length
      integer(c_int64_t), intent(inout) :: count
    end function c_delete_prefix

    integer(c_int32_t) function c_rename(client, source, source_length, target, target_length, version) &
        bind(c, name="tw_rename")
      import
      implicit none
      integer(c_int64_t), value :: client
      character(kind=c_char), intent(in) :: source(*), target(*)
      integer(c_size_t), value :: source_length, target_length
      integer(c_int64_t), intent(inout) :: version
    end function c_rename

    integer(c_int32_t) function c_copy(client, source, source_length, target, target_length, version) &
        bind(c, name="tw_copy")
      import
      implicit none
      integer(c_int64_t), value :: client
      character(kind=c_char), intent(in) :: source(*), target(*)
      integer(c_size_t), value :: source_length, target_length
      integer(c_int64_t), intent(inout) :: version
    end function c_copy

    integer(c_int32_t) function c_stats(client, stats) bind(c, name="tw_stats")
      import
      implicit none
      integer(c_int64_t), value :: client
      type(tw_store_stats), intent(inout) :: stats
    end function c_stats

    integer(c_int32_t) function c_snapshot(client, info) bind(c, name="tw_snapshot")
      import
      implicit none
      integer(c_int64_t), value :: client
      type(tw_snapshot_info), intent(inout) :: info
    end function c_snapshot

    integer(c_int32_t) function c_add_tensor(client, name, name_length, array, options, version) &
        bind(c, name="tw_add_tensor")
      import
      implicit none
      integer(c_int64_t), value :: client
      character(kind=c_char), intent(in) :: name(*)
      integer(c_size_t), value :: name_length
      type(c_array), intent(in) :: array
      type(c_options), intent(in) :: options
      integer(c_int64_t), intent(inout) :: version
    end function c_add_tensor

    integer(c_int32_t) function c_reserve_tensor(client, name, name_length, dims, n_dims, dtype, layout, options, &
        reservation, data) bind(c, name="tw_reserve_tensor")
      import
      implicit none
      integer(c_int64_t), value :: client
      character(kind=c_char), intent(in) :: name(*)
      integer(c_size_t), value :: name_length, n_dims
      integer(c_size_t), intent(in) :: dims(*)
      integer(c_int32_t), value :: dtype, layout
      type(c_options), intent(in) :: options
      integer(c_int64_t), intent(inout) :: reservation
      type(c_ptr), intent(inout) :: data
    end function c_reserve_tensor

    integer(c_int32_t) function c_commit(reservation, version) bind(c, name="tw_commit")
      import
      implicit none
      integer(c_int64_t), value :: reservation
      integer(c_int64_t), intent(inout) :: version
    end function c_commit

    integer(c_int32_t) function c_get_tensor(client, name, name_length, array, options, version) &
        bind(c, name="tw_get_tensor")
      import
      implicit none
      integer(c_int64_t), value :: client
      character(kind=c_char), intent(in) :: name(*)
      integer(c_size_t), value :: name_length
      type(c_array), intent(in) :: array
      type(c_options), intent(in) :: options
      integer(c_int64_t), intent(inout) :: version
    end function c_get_tensor

    integer(c_int32_t) function c_take_any(client, names, count, array, options, chosen, version) &
        bind(c, name="tw_take_any")
      import
      implicit none
      integer(c_int64_t), value :: client
      type(c_text), intent(in) :: names(*)
      integer(c_size_t), value :: count
      type(c_array), intent(in) :: array
      type(c_options), intent(in) :: options
      integer(c_size_t), intent(inout) :: chosen
      integer(c_int64_t), intent(inout) :: version
    end function c_take_any

    integer(c_int32_t) function c_get_stacked(client, names, count, axis, array, options) &
        bind(c, name="tw_get_stacked")
      import
      implicit none
      integer(c_int64_t), value :: client
      type(c_text), intent(in) :: names(*)
      integer(c_size_t), value :: count
      integer(c_intptr_t), value :: axis
      type(c_array), intent(in) :: array
      type(c_options), intent(in) :: options
    end function c_get_stacked

    integer(c_int32_t) function c_view_tensor(client, name, name_length, options, tensor) &
        bind(c, name="tw_view_tensor")
      import
      implicit none
      integer(c_int64_t), value :: client
      character(kind=c_char), intent(in) :: name(*)
      integer(c_size_t), value :: name_length
      type(c_options), intent(in) :: options
      integer(c_int64_t), intent(inout) :: tensor
    end function c_view_tensor

    integer(c_int32_t) function c_describe(client, name, name_length, options, info) bind(c, name="tw_describe")
      import
      implicit none
      integer(c_int64_t), value :: client
      character(kind=c_char), intent(in) :: name(*)
      integer(c_size_t), value :: name_length
      type(c_options), intent(in) :: options
      type(c_info), intent(inout) :: info
    end function c_describe

    integer(c_int32_t) function c_fetch(client, names, count, access, options, incoming, info, chosen) &
        bind(c, name="tw_fetch")
      import
      implicit none
      integer(c_int64_t), value :: client
      type(c_text), intent(in) :: names(*)
      integer(c_size_t), value :: count
      integer(c_int32_t), value :: access
      type(c_options), intent(in) :: options
      integer(c_int64_t), intent(inout) :: incoming
      type(c_info), intent(inout) :: info
      integer(c_size_t), intent(inout) :: chosen
    end function c_fetch

    integer(c_int32_t) function c_incoming_read(incoming, array, options, version) bind(c, name="tw_incoming_read")
      import
      implicit none
      integer(c_int64_t), value :: incoming
      type(c_array), intent(in) :: array
      type(c_options), intent(in) :: options
      integer(c_int64_t), intent(inout) :: version
    end function c_incoming_read
  end interface
end module tensorwell_c
