!> A step's procedures that are the same for every kind and rank.
module tensorwell_step_io
  use, intrinsic :: iso_c_binding, only: c_size_t
  use, intrinsic :: iso_fortran_env, only: int64
  use tensorwell_arguments, only: call_options, info_of, tw_info
  use tensorwell_attributes, only: attribute_owner
  use tensorwell_base, only: succeeded, text_of, trimmed
  use tensorwell_c, only: c_describe, c_info, c_name_at, c_options, c_text
  use tensorwell_constants, only: TW_COLUMN_MAJOR
  use tensorwell_datasets, only: tw_dataset
  use tensorwell_stream_c, only: c_step_blocks, c_step_describe, c_step_info
  implicit none
  private

  type, abstract, extends(attribute_owner), public :: step_base
  contains
    procedure :: index => step_index, row, dropped, member, tensor_count, tensor_name, describe, get_blocks
  end type step_base

contains

  type(c_step_info) function described(self, stat, errmsg) result(info)
    class(step_base), intent(in) :: self
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    if (.not. succeeded(c_step_describe(self%id, info), stat, errmsg)) info = c_step_info(member=c_text())
  end function described

  !> Counted from 0 within its member.
  integer(int64) function step_index(self, stat, errmsg)
    class(step_base), intent(in) :: self
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    type(c_step_info) :: info

    info = described(self, stat, errmsg)
    step_index = info%index
  end function step_index

  !> Which row it is, counted from 1, or 0 if it is a whole step.
  integer(int64) function row(self, stat, errmsg)
    class(step_base), intent(in) :: self
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    type(c_step_info) :: info

    info = described(self, stat, errmsg)
    row = info%row + 1
  end function row

  !> How many steps the reader's group has missed so far.
  integer(int64) function dropped(self, stat, errmsg)
    class(step_base), intent(in) :: self
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    type(c_step_info) :: info

    info = described(self, stat, errmsg)
    dropped = info%dropped
  end function dropped

  !> Blocks of one name count as one.
  integer function tensor_count(self, stat, errmsg)
    class(step_base), intent(in) :: self
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    type(c_step_info) :: info

    info = described(self, stat, errmsg)
    tensor_count = int(info%n_tensors)
  end function tensor_count

  function member(self, stat, errmsg) result(name)
    class(step_base), intent(in) :: self
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    character(:), allocatable :: name
    type(c_step_info) :: info

    info = described(self, stat, errmsg)
    name = text_of(info%member)
  end function member

  !> The name of the tensor at a position, counted from 1.
  function tensor_name(self, position, stat, errmsg) result(name)
    class(step_base), intent(in) :: self
    integer, intent(in) :: position
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    character(:), allocatable :: name
    type(c_text) :: text

    name = ""
    if (succeeded(c_name_at(self%id, int(position - 1, c_size_t), text), stat, errmsg)) name = text_of(text)
  end function tensor_name

  subroutine describe(self, name, info, join, stat, errmsg)
    class(step_base), intent(in) :: self
    character(*), intent(in) :: name
    type(tw_info), intent(inout) :: info
    integer, intent(in), optional :: join
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    type(call_options), target :: options
    type(c_info) :: found

    if (.not. options%for_step(join, stat=stat, errmsg=errmsg)) return
    if (succeeded(c_describe(self%id, name, trimmed(name), options%c, found), stat, errmsg)) call info_of(found, info)
  end subroutine describe

  !> Each block or own tensor of a name by itself, named "RANK/NUMBER". The dataset's `origin` places them.
  subroutine get_blocks(self, name, blocks, stat, errmsg)
    class(step_base), intent(in) :: self
    character(*), intent(in) :: name
    type(tw_dataset), intent(inout) :: blocks
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: id

    if (succeeded(c_step_blocks(self%id, name, trimmed(name), c_options(layout=TW_COLUMN_MAJOR), id), stat, errmsg)) then
      call blocks%adopt(id)
    end if
  end subroutine get_blocks
end module tensorwell_step_io
