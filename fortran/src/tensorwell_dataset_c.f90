!> The C interface to datasets, their tensors and attributes. Each `c_name` here is `tw_name` there.
module tensorwell_dataset_c
  use, intrinsic :: iso_c_binding, only: c_bool, c_char, c_int32_t, c_int64_t, c_ptr, c_size_t
  use tensorwell_c, only: c_array, c_info, c_options, c_outcome, c_text
  implicit none
  public

  interface
    integer(c_int32_t) function c_dataset_new(client, options, dataset) bind(c, name="tw_dataset_new")
      import
      implicit none
      integer(c_int64_t), value :: client
      type(c_options), intent(in) :: options
      integer(c_int64_t), intent(inout) :: dataset
    end function c_dataset_new

    integer(c_int32_t) function c_dataset_add_array(dataset, name, name_length, array, stored_dtype, levels, &
        n_levels) bind(c, name="tw_dataset_add_array")
      import
      implicit none
      integer(c_int64_t), value :: dataset
      character(kind=c_char), intent(in) :: name(*)
      integer(c_size_t), value :: name_length, n_levels
      type(c_array), intent(in) :: array
      integer(c_int32_t), value :: stored_dtype
      type(c_text), intent(in) :: levels(*)
    end function c_dataset_add_array

    integer(c_int32_t) function c_add_dataset(client, name, name_length, dataset, options, version) &
        bind(c, name="tw_add_dataset")
      import
      implicit none
      integer(c_int64_t), value :: client, dataset
      character(kind=c_char), intent(in) :: name(*)
      integer(c_size_t), value :: name_length
      type(c_options), intent(in) :: options
      integer(c_int64_t), intent(inout) :: version
    end function c_add_dataset

    integer(c_int32_t) function c_add_each(client, dataset, options, results) bind(c, name="tw_add_each")
      import
      implicit none
      integer(c_int64_t), value :: client, dataset
      type(c_options), intent(in) :: options
      type(c_outcome), intent(inout) :: results(*)
    end function c_add_each

    integer(c_int32_t) function c_read_dataset(client, name, name_length, access, options, dataset) &
        bind(c, name="tw_read_dataset")
      import
      implicit none
      integer(c_int64_t), value :: client
      character(kind=c_char), intent(in) :: name(*)
      integer(c_size_t), value :: name_length
      integer(c_int32_t), value :: access
      type(c_options), intent(in) :: options
      integer(c_int64_t), intent(inout) :: dataset
    end function c_read_dataset

    integer(c_int32_t) function c_read_many(client, names, count, access, options, results) &
        bind(c, name="tw_read_many")
      import
      implicit none
      integer(c_int64_t), value :: client
      type(c_text), intent(in) :: names(*)
      integer(c_size_t), value :: count
      integer(c_int32_t), value :: access
      type(c_options), intent(in) :: options
      type(c_outcome), intent(inout) :: results(*)
    end function c_read_many

    integer(c_int32_t) function c_dataset_tensor_count(dataset, count) bind(c, name="tw_dataset_tensor_count")
      import
      implicit none
      integer(c_int64_t), value :: dataset
      integer(c_size_t), intent(inout) :: count
    end function c_dataset_tensor_count

    integer(c_int32_t) function c_dataset_version(dataset, version) bind(c, name="tw_dataset_version")
      import
      implicit none
      integer(c_int64_t), value :: dataset
      integer(c_int64_t), intent(inout) :: version
    end function c_dataset_version

    integer(c_int32_t) function c_dataset_tensor_at(dataset, index, tensor) bind(c, name="tw_dataset_tensor_at")
      import
      implicit none
      integer(c_int64_t), value :: dataset
      integer(c_size_t), value :: index
      integer(c_int64_t), intent(inout) :: tensor
    end function c_dataset_tensor_at

    integer(c_int32_t) function c_dataset_tensor(dataset, name, name_length, tensor) &
        bind(c, name="tw_dataset_tensor")
      import
      implicit none
      integer(c_int64_t), value :: dataset
      character(kind=c_char), intent(in) :: name(*)
      integer(c_size_t), value :: name_length
      integer(c_int64_t), intent(inout) :: tensor
    end function c_dataset_tensor

    integer(c_int32_t) function c_tensor_name(tensor, name) bind(c, name="tw_tensor_name")
      import
      implicit none
      integer(c_int64_t), value :: tensor
      type(c_text), intent(inout) :: name
    end function c_tensor_name

    integer(c_int32_t) function c_tensor_describe(tensor, info) bind(c, name="tw_tensor_describe")
      import
      implicit none
      integer(c_int64_t), value :: tensor
      type(c_info), intent(inout) :: info
    end function c_tensor_describe

    integer(c_int32_t) function c_tensor_expect(tensor, dtype, n_dims) bind(c, name="tw_tensor_expect")
      import
      implicit none
      integer(c_int64_t), value :: tensor
      integer(c_int32_t), value :: dtype
      integer(c_size_t), value :: n_dims
    end function c_tensor_expect

    integer(c_int32_t) function c_tensor_borrow_data(tensor, data) bind(c, name="tw_tensor_borrow_data")
      import
      implicit none
      integer(c_int64_t), value :: tensor
      type(c_ptr), intent(inout) :: data
    end function c_tensor_borrow_data

    integer(c_int32_t) function c_tensor_borrow_row_offsets(tensor, level, offsets) &
        bind(c, name="tw_tensor_borrow_row_offsets")
      import
      implicit none
      integer(c_int64_t), value :: tensor
      integer(c_size_t), value :: level
      type(c_text), intent(inout) :: offsets
    end function c_tensor_borrow_row_offsets

    integer(c_int32_t) function c_tensor_copy_data(tensor, array, options) bind(c, name="tw_tensor_copy_data")
      import
      implicit none
      integer(c_int64_t), value :: tensor
      type(c_array), intent(in) :: array
      type(c_options), intent(in) :: options
    end function c_tensor_copy_data

    integer(c_int32_t) function c_attributes_new(attributes) bind(c, name="tw_attributes_new")
      import
      implicit none
      integer(c_int64_t), intent(inout) :: attributes
    end function c_attributes_new

    integer(c_int32_t) function c_set_attribute(owner, name, name_length, value_type, values, count, is_list) &
        bind(c, name="tw_set_attribute")
      import
      implicit none
      integer(c_int64_t), value :: owner
      character(kind=c_char), intent(in) :: name(*)
      integer(c_size_t), value :: name_length, count
      integer(c_int32_t), value :: value_type
      type(c_ptr), value :: values
      logical(c_bool), value :: is_list
    end function c_set_attribute

    integer(c_int32_t) function c_get_attribute(owner, name, name_length, value_type, as_list, capacity, values, &
        count) bind(c, name="tw_get_attribute")
      import
      implicit none
      integer(c_int64_t), value :: owner
      character(kind=c_char), intent(in) :: name(*)
      integer(c_size_t), value :: name_length, capacity
      integer(c_int32_t), value :: value_type
      logical(c_bool), value :: as_list
      type(c_ptr), value :: values
      integer(c_size_t), intent(inout) :: count
    end function c_get_attribute

    integer(c_int32_t) function c_describe_attribute(owner, name, name_length, value_type, count, is_list) &
        bind(c, name="tw_describe_attribute")
      import
      implicit none
      integer(c_int64_t), value :: owner
      character(kind=c_char), intent(in) :: name(*)
      integer(c_size_t), value :: name_length
      integer(c_int32_t), intent(inout) :: value_type
      integer(c_size_t), intent(inout) :: count
      logical(c_bool), intent(inout) :: is_list
    end function c_describe_attribute

    integer(c_int32_t) function c_attribute_count(owner, count) bind(c, name="tw_attribute_count")
      import
      implicit none
      integer(c_int64_t), value :: owner
      integer(c_size_t), intent(inout) :: count
    end function c_attribute_count

    integer(c_int32_t) function c_attribute_name_at(owner, index, name) bind(c, name="tw_attribute_name_at")
      import
      implicit none
      integer(c_int64_t), value :: owner
      integer(c_size_t), value :: index
      type(c_text), intent(inout) :: name
    end function c_attribute_name_at
  end interface
end module tensorwell_dataset_c
