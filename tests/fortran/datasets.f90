!> Datasets, attributes, batches and namespaces.
program datasets
  use, intrinsic :: iso_fortran_env, only: int64, real32, real64
  use checks, only: check, check_failure, errmsg, stat
  ! allow(use-all)
  use tensorwell
  implicit none
  type(tw_client) :: client

  call client%connect()
  call building_and_reading()
  call attributes_of_a_tensor()
  call batches()
  call lists()
  call client%close()

contains

  subroutine building_and_reading()
    real(real64) :: field(60, 50), sent(60, 50)
    real(real64), pointer :: viewed(:,:)
    real(real32) :: column(60)
    integer, allocatable :: cells(:)
    integer(int64), allocatable :: offsets(:)
    integer(int64) :: version
    type(tw_dataset) :: dataset
    type(tw_info) :: info

    call random_number(field)
    sent = field
    call client%new_dataset(dataset)
    call dataset%add_tensor("u", field)
    call dataset%add_tensor("u", field, stat=stat, errmsg=errmsg)
    call check_failure(TW_INVALID_ARGUMENT, "already has")
    call dataset%add_tensor("cells", [5, 6, 7], row_offsets=[0, 2], stat=stat, errmsg=errmsg)
    call check_failure(TW_INVALID_ARGUMENT, "end at 2")
    call dataset%add_tensor("cells", [5, 6, 7], row_offsets=[0, 2, 0, 1, 3], level_sizes=[2, 3])
    call dataset%add_tensor("narrow", field(::2, :), dtype=TW_FLOAT16)
    field = 0
    call client%add_dataset("d", dataset, version=version)

    call client%describe_dataset("d", dataset)
    call dataset%describe("narrow", info)
    call check(dataset%tensor_count() == 3 .and. dataset%version() == version, "a description")
    call check(dataset%tensor_name(2) == "cells", "a name by position")
    call check(info%dtype == TW_FLOAT16 .and. all(info%shape == [30, 50]), "a narrowed section")

    call client%view_dataset("d", dataset, tensors=["cells", "u    "])
    call dataset%view_tensor("u", viewed)
    call dataset%get_tensor("u", column, select=[tw_all(), tw_index(50)], cast=.true.)
    call check(all(viewed == sent) .and. all(column == real(sent(:, 50), real32)), "what was there at the add")
    call dataset%get_tensor("u", column, stat=stat, errmsg=errmsg)
    call check_failure(TW_MISMATCH, "float64 (60, 50) but the buffer is float32 (60,)")
    call dataset%get_tensor_alloc("narrow", cells, stat=stat, errmsg=errmsg)
    call check_failure(TW_NOT_FOUND, '"narrow"')

    call client%get_dataset("d", dataset, tensors=["u"], select=[tw_all(), tw_index(1)], dtype=TW_FLOAT32)
    call dataset%get_tensor("u", column)
    call check(all(column == real(sent(:, 1), real32)), "a converted dataset")

    call client%take_dataset("d", dataset)
    ! It is the only copy, and outlasts a call that refuses it.
    call client%add_dataset("e", dataset, stat=stat, errmsg=errmsg)
    call check_failure(TW_INVALID_ARGUMENT, "being built")
    call dataset%get_tensor_alloc("cells", cells)
    call dataset%get_row_offsets("cells", offsets, level=2)
    call check(all(cells == [5, 6, 7]) .and. all(offsets == [0, 1, 3]), "a ragged tensor")
    call check(.not. client%exists("d"), "a take deletes")
  end subroutine building_and_reading

  subroutine attributes_of_a_tensor()
    type(tw_attributes) :: sent, found
    real(real32), allocatable :: weights(:)
    real(real64) :: wide
    character(:), allocatable :: unit
    integer :: value, value_type, count
    logical :: is_list

    call sent%set_attribute("unit", "m/s   ")
    call sent%set_attribute("weights", [0.25_real32, 0.75_real32])
    call sent%set_attribute("none", [integer ::])
    call sent%set_attribute("bad", 1, as=TW_ATTRIBUTE_FLOAT32, stat=stat, errmsg=errmsg)
    call check_failure(TW_INVALID_ARGUMENT, "cannot stand for")
    call client%add_tensor("a", 1, attributes=sent)
    call client%take_tensor("a", value, attributes=found)
    call found%get_attribute("unit", unit)
    call found%get_attribute("weights", weights)
    call found%describe_attribute("none", value_type, count, is_list)
    call check(unit == "m/s" .and. len(unit) == 3 .and. all(weights == [0.25_real32, 0.75_real32]), "values")
    call check(value_type == TW_ATTRIBUTE_INT32 .and. count == 0 .and. is_list, "an empty list")
    call check(found%attribute_count() == 3, "their number")
    call check(found%attribute_name(2) == "weights", "their order")
    call found%get_attribute("unit", wide, stat=stat, errmsg=errmsg)
    call check_failure(TW_MISMATCH, "is string, not float64")
  end subroutine attributes_of_a_tensor

  subroutine batches()
    type(tw_client) :: member
    type(tw_dataset) :: batch
    type(tw_dataset), allocatable :: found(:)
    integer, allocatable :: results(:)
    logical, allocatable :: existed(:)
    integer :: stack(3, 2), vector(3)
    integer(int64) :: count

    call client%with_prefix("env1", member)
    call client%add_tensor("env10/a", 0)
    call member%add_tensor("taken", 0)
    call member%new_dataset(batch)
    call batch%add_tensor("a", [1, 2, 3])
    call batch%add_tensor("taken", 0.5_real64)
    call batch%add_tensor("bb", [4, 5, 6])
    call member%add_many(batch, results, if_absent=.true.)
    call check(all(results == [TW_OK, TW_CONFLICT, TW_OK]), "a result for each add")
    call member%get_many(["a   ", "none", "bb  "], found, results)
    call found(3)%get_tensor("bb", vector)
    call check(all(results == [TW_OK, TW_NOT_FOUND, TW_OK]) .and. all(vector == [4, 5, 6]), "and for each get")
    call member%describe_many(["a   ", "none"], found, stat=stat, errmsg=errmsg)
    call check_failure(TW_NOT_FOUND, "env1/none")
    call member%get_stacked(["bb", "a "], stack)
    call check(all(stack(:, 1) == [4, 5, 6]) .and. all(stack(:, 2) == [1, 2, 3]), "a stack along the last axis")
    call member%delete_prefix("", count)
    call client%delete_many(["env1/a ", "env10/a"], existed)
    call check(count == 3 .and. all(existed .eqv. [.false., .true.]), "clearing env1 leaves env10")
  end subroutine batches

  subroutine lists()
    type(tw_string), allocatable :: items(:)
    integer :: length

    call client%append("l", ["a ", "bc"], length)
    call client%get_list("l", items, at_least=3, wait=0.01, stat=stat, errmsg=errmsg)
    call check_failure(TW_TIMEOUT, "has 2 items")
    call client%get_list("l", items)
    call check(length == 2 .and. len(items(1)%text) == 1 .and. items(2)%text == "bc", "a list")
    call client%delete("l")
  end subroutine lists
end program datasets
