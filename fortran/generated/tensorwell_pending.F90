! Generated from fortran/templates by `make generate`; do not edit.
!> A call that has been submitted.
module tensorwell_pending
  use, intrinsic :: iso_c_binding, only: c_size_t
  use, intrinsic :: iso_fortran_env, only: int64, real32, real64
  use tensorwell_arguments, only: array_of, located
  use tensorwell_arrays, only: locate
  use tensorwell_base, only: succeeded, tw_handle
  use tensorwell_c, only: c_array
  use tensorwell_call_c, only: c_wait, c_wait_dataset
  use tensorwell_constants, only: TW_FLOAT32, TW_FLOAT64
  use tensorwell_datasets, only: tw_dataset
  implicit none
  private
  !> Closing it, or leaving its scope, cancels the call.
  type, extends(tw_handle), public :: tw_pending
  contains
    procedure, private, non_overridable :: wait_r32_0, wait_r32_1, wait_r32_2, wait_r32_3, wait_r32_4, wait_r32_5,&
        & wait_r32_6, wait_r32_7
    generic :: wait => wait_r32_0, wait_r32_1, wait_r32_2, wait_r32_3, wait_r32_4, wait_r32_5, wait_r32_6, wait_r32_7
    procedure, private, non_overridable :: wait_r64_0, wait_r64_1, wait_r64_2, wait_r64_3, wait_r64_4, wait_r64_5,&
        & wait_r64_6, wait_r64_7
    generic :: wait => wait_r64_0, wait_r64_1, wait_r64_2, wait_r64_3, wait_r64_4, wait_r64_5, wait_r64_6, wait_r64_7
    procedure, private :: wait_dataset, wait_stored, assign_pending
    generic :: wait => wait_dataset, wait_stored
    generic :: assignment(=) => assign_pending
    final :: close_pending
  end type tw_pending
contains
  impure elemental subroutine assign_pending(self, other)
    class(tw_pending), intent(inout) :: self
    type(tw_pending), intent(in) :: other
    call self%share(other%id)
  end subroutine assign_pending
  impure elemental subroutine close_pending(self)
    type(tw_pending), intent(inout) :: self
    call self%close()
  end subroutine close_pending
  !> The outputs are named "0", "1" and so on, and the dataset's version is the model's.
  subroutine wait_dataset(self, output, stat, errmsg)
    class(tw_pending), intent(inout) :: self
    type(tw_dataset), intent(inout) :: output
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: id
    if (succeeded(c_wait_dataset(self%id, id), stat, errmsg)) call output%adopt(id)
    call self%close()
  end subroutine wait_dataset
  !> For a call whose outputs are stored.
  subroutine wait_stored(self, version, stat, errmsg)
    class(tw_pending), intent(inout) :: self
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call wait_for(self, [located ::], version, stat, errmsg)
  end subroutine wait_stored
  subroutine wait_for(self, places, version, stat, errmsg)
    class(tw_pending), intent(inout) :: self
    type(located), intent(in), target :: places(:)
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    type(c_array) :: outputs(1)
    integer(int64) :: answered
    if (size(places) > 0) outputs(1) = array_of(places(1))
    if (succeeded(c_wait(self%id, outputs, size(places, kind=c_size_t), answered), stat, errmsg)) then
      if (present(version)) version = answered
    end if
    call self%close()
  end subroutine wait_for
  subroutine wait_r32_0(self, output, version, stat, errmsg)
    class(tw_pending), intent(inout) :: self
    real(real32), intent(inout), target :: output
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call wait_for(self, [locate(output, TW_FLOAT32)], version, stat, errmsg)
  end subroutine wait_r32_0
  subroutine wait_r32_1(self, output, version, stat, errmsg)
    class(tw_pending), intent(inout) :: self
    real(real32), intent(inout), target :: output(:)
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call wait_for(self, [locate(output, TW_FLOAT32)], version, stat, errmsg)
  end subroutine wait_r32_1
  subroutine wait_r32_2(self, output, version, stat, errmsg)
    class(tw_pending), intent(inout) :: self
    real(real32), intent(inout), target :: output(:,:)
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call wait_for(self, [locate(output, TW_FLOAT32)], version, stat, errmsg)
  end subroutine wait_r32_2
  subroutine wait_r32_3(self, output, version, stat, errmsg)
    class(tw_pending), intent(inout) :: self
    real(real32), intent(inout), target :: output(:,:,:)
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call wait_for(self, [locate(output, TW_FLOAT32)], version, stat, errmsg)
  end subroutine wait_r32_3
  subroutine wait_r32_4(self, output, version, stat, errmsg)
    class(tw_pending), intent(inout) :: self
    real(real32), intent(inout), target :: output(:,:,:,:)
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call wait_for(self, [locate(output, TW_FLOAT32)], version, stat, errmsg)
  end subroutine wait_r32_4
  subroutine wait_r32_5(self, output, version, stat, errmsg)
    class(tw_pending), intent(inout) :: self
    real(real32), intent(inout), target :: output(:,:,:,:,:)
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call wait_for(self, [locate(output, TW_FLOAT32)], version, stat, errmsg)
  end subroutine wait_r32_5
  subroutine wait_r32_6(self, output, version, stat, errmsg)
    class(tw_pending), intent(inout) :: self
    real(real32), intent(inout), target :: output(:,:,:,:,:,:)
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call wait_for(self, [locate(output, TW_FLOAT32)], version, stat, errmsg)
  end subroutine wait_r32_6
  subroutine wait_r32_7(self, output, version, stat, errmsg)
    class(tw_pending), intent(inout) :: self
    real(real32), intent(inout), target :: output(:,:,:,:,:,:,:)
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call wait_for(self, [locate(output, TW_FLOAT32)], version, stat, errmsg)
  end subroutine wait_r32_7
  subroutine wait_r64_0(self, output, version, stat, errmsg)
    class(tw_pending), intent(inout) :: self
    real(real64), intent(inout), target :: output
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call wait_for(self, [locate(output, TW_FLOAT64)], version, stat, errmsg)
  end subroutine wait_r64_0
  subroutine wait_r64_1(self, output, version, stat, errmsg)
    class(tw_pending), intent(inout) :: self
    real(real64), intent(inout), target :: output(:)
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call wait_for(self, [locate(output, TW_FLOAT64)], version, stat, errmsg)
  end subroutine wait_r64_1
  subroutine wait_r64_2(self, output, version, stat, errmsg)
    class(tw_pending), intent(inout) :: self
    real(real64), intent(inout), target :: output(:,:)
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call wait_for(self, [locate(output, TW_FLOAT64)], version, stat, errmsg)
  end subroutine wait_r64_2
  subroutine wait_r64_3(self, output, version, stat, errmsg)
    class(tw_pending), intent(inout) :: self
    real(real64), intent(inout), target :: output(:,:,:)
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call wait_for(self, [locate(output, TW_FLOAT64)], version, stat, errmsg)
  end subroutine wait_r64_3
  subroutine wait_r64_4(self, output, version, stat, errmsg)
    class(tw_pending), intent(inout) :: self
    real(real64), intent(inout), target :: output(:,:,:,:)
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call wait_for(self, [locate(output, TW_FLOAT64)], version, stat, errmsg)
  end subroutine wait_r64_4
  subroutine wait_r64_5(self, output, version, stat, errmsg)
    class(tw_pending), intent(inout) :: self
    real(real64), intent(inout), target :: output(:,:,:,:,:)
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call wait_for(self, [locate(output, TW_FLOAT64)], version, stat, errmsg)
  end subroutine wait_r64_5
  subroutine wait_r64_6(self, output, version, stat, errmsg)
    class(tw_pending), intent(inout) :: self
    real(real64), intent(inout), target :: output(:,:,:,:,:,:)
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call wait_for(self, [locate(output, TW_FLOAT64)], version, stat, errmsg)
  end subroutine wait_r64_6
  subroutine wait_r64_7(self, output, version, stat, errmsg)
    class(tw_pending), intent(inout) :: self
    real(real64), intent(inout), target :: output(:,:,:,:,:,:,:)
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call wait_for(self, [locate(output, TW_FLOAT64)], version, stat, errmsg)
  end subroutine wait_r64_7
end module tensorwell_pending
