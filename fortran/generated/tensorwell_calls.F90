! Generated from fortran/templates by `make generate`; do not edit.
!> The client's procedures for calls.
module tensorwell_calls
  use, intrinsic :: iso_c_binding, only: c_size_t
  use, intrinsic :: iso_fortran_env, only: int64, real32, real64
  use tensorwell_arguments, only: array_of, located, to_seconds_or_default
  use tensorwell_arrays, only: locate
  use tensorwell_attributes, only: tw_attributes
  use tensorwell_base, only: refuse, succeeded, texts_of, trimmed
  use tensorwell_c, only: c_options
  use tensorwell_call_c, only: c_submit, c_submit_dataset, c_submit_stored
  use tensorwell_constants, only: TW_COLUMN_MAJOR, TW_FLOAT32, TW_FLOAT64
  use tensorwell_dataset_verbs, only: use_up
  use tensorwell_datasets, only: tw_dataset
  use tensorwell_models, only: model_client
  use tensorwell_pending, only: tw_pending
  implicit none
  private
  type, abstract, extends(model_client), public :: call_client
  contains
    procedure, private, non_overridable :: submit_r32_0, submit_r32_1, submit_r32_2, submit_r32_3, submit_r32_4,&
        & submit_r32_5, submit_r32_6, submit_r32_7
    generic :: submit => submit_r32_0, submit_r32_1, submit_r32_2, submit_r32_3, submit_r32_4, submit_r32_5,&
        & submit_r32_6, submit_r32_7
    procedure, private, non_overridable :: submit_r64_0, submit_r64_1, submit_r64_2, submit_r64_3, submit_r64_4,&
        & submit_r64_5, submit_r64_6, submit_r64_7
    generic :: submit => submit_r64_0, submit_r64_1, submit_r64_2, submit_r64_3, submit_r64_4, submit_r64_5,&
        & submit_r64_6, submit_r64_7
    procedure, private, non_overridable :: call_r32_0_0, call_r32_0_1, call_r32_0_2, call_r32_0_3, call_r32_0_4,&
        & call_r32_0_5, call_r32_0_6, call_r32_0_7
    generic :: call => call_r32_0_0, call_r32_0_1, call_r32_0_2, call_r32_0_3, call_r32_0_4, call_r32_0_5,&
        & call_r32_0_6, call_r32_0_7
    procedure, private, non_overridable :: call_r32_1_0, call_r32_1_1, call_r32_1_2, call_r32_1_3, call_r32_1_4,&
        & call_r32_1_5, call_r32_1_6, call_r32_1_7
    generic :: call => call_r32_1_0, call_r32_1_1, call_r32_1_2, call_r32_1_3, call_r32_1_4, call_r32_1_5,&
        & call_r32_1_6, call_r32_1_7
    procedure, private, non_overridable :: call_r32_2_0, call_r32_2_1, call_r32_2_2, call_r32_2_3, call_r32_2_4,&
        & call_r32_2_5, call_r32_2_6, call_r32_2_7
    generic :: call => call_r32_2_0, call_r32_2_1, call_r32_2_2, call_r32_2_3, call_r32_2_4, call_r32_2_5,&
        & call_r32_2_6, call_r32_2_7
    procedure, private, non_overridable :: call_r32_3_0, call_r32_3_1, call_r32_3_2, call_r32_3_3, call_r32_3_4,&
        & call_r32_3_5, call_r32_3_6, call_r32_3_7
    generic :: call => call_r32_3_0, call_r32_3_1, call_r32_3_2, call_r32_3_3, call_r32_3_4, call_r32_3_5,&
        & call_r32_3_6, call_r32_3_7
    procedure, private, non_overridable :: call_r32_4_0, call_r32_4_1, call_r32_4_2, call_r32_4_3, call_r32_4_4,&
        & call_r32_4_5, call_r32_4_6, call_r32_4_7
    generic :: call => call_r32_4_0, call_r32_4_1, call_r32_4_2, call_r32_4_3, call_r32_4_4, call_r32_4_5,&
        & call_r32_4_6, call_r32_4_7
    procedure, private, non_overridable :: call_r32_5_0, call_r32_5_1, call_r32_5_2, call_r32_5_3, call_r32_5_4,&
        & call_r32_5_5, call_r32_5_6, call_r32_5_7
    generic :: call => call_r32_5_0, call_r32_5_1, call_r32_5_2, call_r32_5_3, call_r32_5_4, call_r32_5_5,&
        & call_r32_5_6, call_r32_5_7
    procedure, private, non_overridable :: call_r32_6_0, call_r32_6_1, call_r32_6_2, call_r32_6_3, call_r32_6_4,&
        & call_r32_6_5, call_r32_6_6, call_r32_6_7
    generic :: call => call_r32_6_0, call_r32_6_1, call_r32_6_2, call_r32_6_3, call_r32_6_4, call_r32_6_5,&
        & call_r32_6_6, call_r32_6_7
    procedure, private, non_overridable :: call_r32_7_0, call_r32_7_1, call_r32_7_2, call_r32_7_3, call_r32_7_4,&
        & call_r32_7_5, call_r32_7_6, call_r32_7_7
    generic :: call => call_r32_7_0, call_r32_7_1, call_r32_7_2, call_r32_7_3, call_r32_7_4, call_r32_7_5,&
        & call_r32_7_6, call_r32_7_7
    procedure, private, non_overridable :: call_r64_0_0, call_r64_0_1, call_r64_0_2, call_r64_0_3, call_r64_0_4,&
        & call_r64_0_5, call_r64_0_6, call_r64_0_7
    generic :: call => call_r64_0_0, call_r64_0_1, call_r64_0_2, call_r64_0_3, call_r64_0_4, call_r64_0_5,&
        & call_r64_0_6, call_r64_0_7
    procedure, private, non_overridable :: call_r64_1_0, call_r64_1_1, call_r64_1_2, call_r64_1_3, call_r64_1_4,&
        & call_r64_1_5, call_r64_1_6, call_r64_1_7
    generic :: call => call_r64_1_0, call_r64_1_1, call_r64_1_2, call_r64_1_3, call_r64_1_4, call_r64_1_5,&
        & call_r64_1_6, call_r64_1_7
    procedure, private, non_overridable :: call_r64_2_0, call_r64_2_1, call_r64_2_2, call_r64_2_3, call_r64_2_4,&
        & call_r64_2_5, call_r64_2_6, call_r64_2_7
    generic :: call => call_r64_2_0, call_r64_2_1, call_r64_2_2, call_r64_2_3, call_r64_2_4, call_r64_2_5,&
        & call_r64_2_6, call_r64_2_7
    procedure, private, non_overridable :: call_r64_3_0, call_r64_3_1, call_r64_3_2, call_r64_3_3, call_r64_3_4,&
        & call_r64_3_5, call_r64_3_6, call_r64_3_7
    generic :: call => call_r64_3_0, call_r64_3_1, call_r64_3_2, call_r64_3_3, call_r64_3_4, call_r64_3_5,&
        & call_r64_3_6, call_r64_3_7
    procedure, private, non_overridable :: call_r64_4_0, call_r64_4_1, call_r64_4_2, call_r64_4_3, call_r64_4_4,&
        & call_r64_4_5, call_r64_4_6, call_r64_4_7
    generic :: call => call_r64_4_0, call_r64_4_1, call_r64_4_2, call_r64_4_3, call_r64_4_4, call_r64_4_5,&
        & call_r64_4_6, call_r64_4_7
    procedure, private, non_overridable :: call_r64_5_0, call_r64_5_1, call_r64_5_2, call_r64_5_3, call_r64_5_4,&
        & call_r64_5_5, call_r64_5_6, call_r64_5_7
    generic :: call => call_r64_5_0, call_r64_5_1, call_r64_5_2, call_r64_5_3, call_r64_5_4, call_r64_5_5,&
        & call_r64_5_6, call_r64_5_7
    procedure, private, non_overridable :: call_r64_6_0, call_r64_6_1, call_r64_6_2, call_r64_6_3, call_r64_6_4,&
        & call_r64_6_5, call_r64_6_6, call_r64_6_7
    generic :: call => call_r64_6_0, call_r64_6_1, call_r64_6_2, call_r64_6_3, call_r64_6_4, call_r64_6_5,&
        & call_r64_6_6, call_r64_6_7
    procedure, private, non_overridable :: call_r64_7_0, call_r64_7_1, call_r64_7_2, call_r64_7_3, call_r64_7_4,&
        & call_r64_7_5, call_r64_7_6, call_r64_7_7
    generic :: call => call_r64_7_0, call_r64_7_1, call_r64_7_2, call_r64_7_3, call_r64_7_4, call_r64_7_5,&
        & call_r64_7_6, call_r64_7_7
    procedure, private :: submit_dataset, call_dataset
    generic :: submit => submit_dataset
    generic :: call => call_dataset
    procedure :: submit_stored, call_stored
  end type call_client
contains
  !> Also cancels what `pending` was before.
  logical function to_options(options, pending, attributes, wait, pin, stat, errmsg) result(ok)
    type(c_options), intent(inout) :: options
    type(tw_pending), intent(inout) :: pending
    type(tw_attributes), intent(in), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: pin
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call pending%close()
    options%layout = TW_COLUMN_MAJOR
    if (present(attributes)) options%attributes = attributes%id
    if (present(pin)) options%pin = pin
    ok = options%pin >= 0
    if (.not. ok) call refuse("a version cannot be negative", stat, errmsg)
    if (ok) ok = to_seconds_or_default(wait, options%wait, stat, errmsg)
  end function to_options
  subroutine submit_located(self, name, place, pending, attributes, wait, pin, stat, errmsg)
    class(call_client), intent(in) :: self
    character(*), intent(in) :: name
    type(located), intent(in), target :: place
    type(tw_pending), intent(inout) :: pending
    type(tw_attributes), intent(in), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: pin
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    type(c_options) :: options
    if (.not. to_options(options, pending, attributes, wait, pin, stat, errmsg)) return
    if (succeeded(c_submit(self%id, name, trimmed(name), [array_of(place)], 1_c_size_t, options, pending%id), stat, &
      errmsg)) return
  end subroutine submit_located
  !> Starts a call with a dataset's tensors, in order, and its attributes, and closes the dataset.
  subroutine submit_dataset(self, name, input, pending, wait, pin, stat, errmsg)
    class(call_client), intent(in) :: self
    character(*), intent(in) :: name
    type(tw_dataset), intent(inout) :: input
    type(tw_pending), intent(inout) :: pending
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: pin
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    type(c_options) :: options
    if (.not. to_options(options, pending, wait=wait, pin=pin, stat=stat, errmsg=errmsg)) return
    if (succeeded(c_submit_dataset(self%id, name, trimmed(name), input%id, options, pending%id), stat, errmsg)) continue
    call use_up(input)
  end subroutine submit_dataset
  subroutine call_dataset(self, name, input, output, wait, pin, stat, errmsg)
    class(call_client), intent(in) :: self
    character(*), intent(in) :: name
    type(tw_dataset), intent(inout) :: input, output
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: pin
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    type(tw_pending) :: pending
    call submit_dataset(self, name, input, pending, wait, pin, stat, errmsg)
    if (pending%is_open()) call pending%wait(output, stat, errmsg)
  end subroutine call_dataset
  !> Starts a call of stored tensors. Its wait stores the outputs, if there are names for them.
  subroutine submit_stored(self, name, inputs, outputs, pending, attributes, wait, pin, stat, errmsg)
    class(call_client), intent(in) :: self
    character(*), intent(in) :: name
    character(*), intent(in), target :: inputs(:), outputs(:)
    type(tw_pending), intent(inout) :: pending
    type(tw_attributes), intent(in), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: pin
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    type(c_options) :: options
    if (.not. to_options(options, pending, attributes, wait, pin, stat, errmsg)) return
    if (succeeded(c_submit_stored(self%id, name, trimmed(name), texts_of(inputs), size(inputs, kind=c_size_t), &
      texts_of(outputs), size(outputs, kind=c_size_t), options, pending%id), stat, errmsg)) return
  end subroutine submit_stored
  subroutine call_stored(self, name, inputs, outputs, attributes, wait, pin, version, stat, errmsg)
    class(call_client), intent(in) :: self
    character(*), intent(in) :: name, inputs(:), outputs(:)
    integer(int64), intent(inout), optional :: version
    type(tw_attributes), intent(in), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: pin
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    type(tw_pending) :: pending
    call submit_stored(self, name, inputs, outputs, pending, attributes, wait, pin, stat, errmsg)
    if (pending%is_open()) call pending%wait(version, stat, errmsg)
  end subroutine call_stored
  subroutine submit_r32_0(self, name, input, pending, attributes, wait, pin, stat, errmsg)
    class(call_client), intent(in) :: self
    character(*), intent(in) :: name
    real(real32), intent(in), target :: input
    type(tw_pending), intent(inout) :: pending
    type(tw_attributes), intent(in), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: pin
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call submit_located(self, name, locate(input, TW_FLOAT32), pending, attributes, wait, pin, stat, errmsg)
  end subroutine submit_r32_0
  subroutine submit_r32_1(self, name, input, pending, attributes, wait, pin, stat, errmsg)
    class(call_client), intent(in) :: self
    character(*), intent(in) :: name
    real(real32), intent(in), target :: input(:)
    type(tw_pending), intent(inout) :: pending
    type(tw_attributes), intent(in), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: pin
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call submit_located(self, name, locate(input, TW_FLOAT32), pending, attributes, wait, pin, stat, errmsg)
  end subroutine submit_r32_1
  subroutine submit_r32_2(self, name, input, pending, attributes, wait, pin, stat, errmsg)
    class(call_client), intent(in) :: self
    character(*), intent(in) :: name
    real(real32), intent(in), target :: input(:,:)
    type(tw_pending), intent(inout) :: pending
    type(tw_attributes), intent(in), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: pin
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call submit_located(self, name, locate(input, TW_FLOAT32), pending, attributes, wait, pin, stat, errmsg)
  end subroutine submit_r32_2
  subroutine submit_r32_3(self, name, input, pending, attributes, wait, pin, stat, errmsg)
    class(call_client), intent(in) :: self
    character(*), intent(in) :: name
    real(real32), intent(in), target :: input(:,:,:)
    type(tw_pending), intent(inout) :: pending
    type(tw_attributes), intent(in), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: pin
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call submit_located(self, name, locate(input, TW_FLOAT32), pending, attributes, wait, pin, stat, errmsg)
  end subroutine submit_r32_3
  subroutine submit_r32_4(self, name, input, pending, attributes, wait, pin, stat, errmsg)
    class(call_client), intent(in) :: self
    character(*), intent(in) :: name
    real(real32), intent(in), target :: input(:,:,:,:)
    type(tw_pending), intent(inout) :: pending
    type(tw_attributes), intent(in), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: pin
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call submit_located(self, name, locate(input, TW_FLOAT32), pending, attributes, wait, pin, stat, errmsg)
  end subroutine submit_r32_4
  subroutine submit_r32_5(self, name, input, pending, attributes, wait, pin, stat, errmsg)
    class(call_client), intent(in) :: self
    character(*), intent(in) :: name
    real(real32), intent(in), target :: input(:,:,:,:,:)
    type(tw_pending), intent(inout) :: pending
    type(tw_attributes), intent(in), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: pin
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call submit_located(self, name, locate(input, TW_FLOAT32), pending, attributes, wait, pin, stat, errmsg)
  end subroutine submit_r32_5
  subroutine submit_r32_6(self, name, input, pending, attributes, wait, pin, stat, errmsg)
    class(call_client), intent(in) :: self
    character(*), intent(in) :: name
    real(real32), intent(in), target :: input(:,:,:,:,:,:)
    type(tw_pending), intent(inout) :: pending
    type(tw_attributes), intent(in), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: pin
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call submit_located(self, name, locate(input, TW_FLOAT32), pending, attributes, wait, pin, stat, errmsg)
  end subroutine submit_r32_6
  subroutine submit_r32_7(self, name, input, pending, attributes, wait, pin, stat, errmsg)
    class(call_client), intent(in) :: self
    character(*), intent(in) :: name
    real(real32), intent(in), target :: input(:,:,:,:,:,:,:)
    type(tw_pending), intent(inout) :: pending
    type(tw_attributes), intent(in), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: pin
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call submit_located(self, name, locate(input, TW_FLOAT32), pending, attributes, wait, pin, stat, errmsg)
  end subroutine submit_r32_7
  subroutine submit_r64_0(self, name, input, pending, attributes, wait, pin, stat, errmsg)
    class(call_client), intent(in) :: self
    character(*), intent(in) :: name
    real(real64), intent(in), target :: input
    type(tw_pending), intent(inout) :: pending
    type(tw_attributes), intent(in), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: pin
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call submit_located(self, name, locate(input, TW_FLOAT64), pending, attributes, wait, pin, stat, errmsg)
  end subroutine submit_r64_0
  subroutine submit_r64_1(self, name, input, pending, attributes, wait, pin, stat, errmsg)
    class(call_client), intent(in) :: self
    character(*), intent(in) :: name
    real(real64), intent(in), target :: input(:)
    type(tw_pending), intent(inout) :: pending
    type(tw_attributes), intent(in), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: pin
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call submit_located(self, name, locate(input, TW_FLOAT64), pending, attributes, wait, pin, stat, errmsg)
  end subroutine submit_r64_1
  subroutine submit_r64_2(self, name, input, pending, attributes, wait, pin, stat, errmsg)
    class(call_client), intent(in) :: self
    character(*), intent(in) :: name
    real(real64), intent(in), target :: input(:,:)
    type(tw_pending), intent(inout) :: pending
    type(tw_attributes), intent(in), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: pin
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call submit_located(self, name, locate(input, TW_FLOAT64), pending, attributes, wait, pin, stat, errmsg)
  end subroutine submit_r64_2
  subroutine submit_r64_3(self, name, input, pending, attributes, wait, pin, stat, errmsg)
    class(call_client), intent(in) :: self
    character(*), intent(in) :: name
    real(real64), intent(in), target :: input(:,:,:)
    type(tw_pending), intent(inout) :: pending
    type(tw_attributes), intent(in), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: pin
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call submit_located(self, name, locate(input, TW_FLOAT64), pending, attributes, wait, pin, stat, errmsg)
  end subroutine submit_r64_3
  subroutine submit_r64_4(self, name, input, pending, attributes, wait, pin, stat, errmsg)
    class(call_client), intent(in) :: self
    character(*), intent(in) :: name
    real(real64), intent(in), target :: input(:,:,:,:)
    type(tw_pending), intent(inout) :: pending
    type(tw_attributes), intent(in), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: pin
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call submit_located(self, name, locate(input, TW_FLOAT64), pending, attributes, wait, pin, stat, errmsg)
  end subroutine submit_r64_4
  subroutine submit_r64_5(self, name, input, pending, attributes, wait, pin, stat, errmsg)
    class(call_client), intent(in) :: self
    character(*), intent(in) :: name
    real(real64), intent(in), target :: input(:,:,:,:,:)
    type(tw_pending), intent(inout) :: pending
    type(tw_attributes), intent(in), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: pin
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call submit_located(self, name, locate(input, TW_FLOAT64), pending, attributes, wait, pin, stat, errmsg)
  end subroutine submit_r64_5
  subroutine submit_r64_6(self, name, input, pending, attributes, wait, pin, stat, errmsg)
    class(call_client), intent(in) :: self
    character(*), intent(in) :: name
    real(real64), intent(in), target :: input(:,:,:,:,:,:)
    type(tw_pending), intent(inout) :: pending
    type(tw_attributes), intent(in), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: pin
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call submit_located(self, name, locate(input, TW_FLOAT64), pending, attributes, wait, pin, stat, errmsg)
  end subroutine submit_r64_6
  subroutine submit_r64_7(self, name, input, pending, attributes, wait, pin, stat, errmsg)
    class(call_client), intent(in) :: self
    character(*), intent(in) :: name
    real(real64), intent(in), target :: input(:,:,:,:,:,:,:)
    type(tw_pending), intent(inout) :: pending
    type(tw_attributes), intent(in), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: pin
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call submit_located(self, name, locate(input, TW_FLOAT64), pending, attributes, wait, pin, stat, errmsg)
  end subroutine submit_r64_7
  subroutine call_r32_0_0(self, name, input, output, attributes, wait, pin, version, stat, errmsg)
    class(call_client), intent(in) :: self
    character(*), intent(in) :: name
    real(real32), intent(in), target :: input
    real(real32), intent(inout), target :: output
    integer(int64), intent(inout), optional :: version
    type(tw_attributes), intent(in), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: pin
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    type(tw_pending) :: pending
    call self%submit(name, input, pending, attributes, wait, pin, stat, errmsg)
    if (pending%is_open()) call pending%wait(output, version, stat, errmsg)
  end subroutine call_r32_0_0
  subroutine call_r32_0_1(self, name, input, output, attributes, wait, pin, version, stat, errmsg)
    class(call_client), intent(in) :: self
    character(*), intent(in) :: name
    real(real32), intent(in), target :: input
    real(real32), intent(inout), target :: output(:)
    integer(int64), intent(inout), optional :: version
    type(tw_attributes), intent(in), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: pin
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    type(tw_pending) :: pending
    call self%submit(name, input, pending, attributes, wait, pin, stat, errmsg)
    if (pending%is_open()) call pending%wait(output, version, stat, errmsg)
  end subroutine call_r32_0_1
  subroutine call_r32_0_2(self, name, input, output, attributes, wait, pin, version, stat, errmsg)
    class(call_client), intent(in) :: self
    character(*), intent(in) :: name
    real(real32), intent(in), target :: input
    real(real32), intent(inout), target :: output(:,:)
    integer(int64), intent(inout), optional :: version
    type(tw_attributes), intent(in), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: pin
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    type(tw_pending) :: pending
    call self%submit(name, input, pending, attributes, wait, pin, stat, errmsg)
    if (pending%is_open()) call pending%wait(output, version, stat, errmsg)
  end subroutine call_r32_0_2
  subroutine call_r32_0_3(self, name, input, output, attributes, wait, pin, version, stat, errmsg)
    class(call_client), intent(in) :: self
    character(*), intent(in) :: name
    real(real32), intent(in), target :: input
    real(real32), intent(inout), target :: output(:,:,:)
    integer(int64), intent(inout), optional :: version
    type(tw_attributes), intent(in), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: pin
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    type(tw_pending) :: pending
    call self%submit(name, input, pending, attributes, wait, pin, stat, errmsg)
    if (pending%is_open()) call pending%wait(output, version, stat, errmsg)
  end subroutine call_r32_0_3
  subroutine call_r32_0_4(self, name, input, output, attributes, wait, pin, version, stat, errmsg)
    class(call_client), intent(in) :: self
    character(*), intent(in) :: name
    real(real32), intent(in), target :: input
    real(real32), intent(inout), target :: output(:,:,:,:)
    integer(int64), intent(inout), optional :: version
    type(tw_attributes), intent(in), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: pin
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    type(tw_pending) :: pending
    call self%submit(name, input, pending, attributes, wait, pin, stat, errmsg)
    if (pending%is_open()) call pending%wait(output, version, stat, errmsg)
  end subroutine call_r32_0_4
  subroutine call_r32_0_5(self, name, input, output, attributes, wait, pin, version, stat, errmsg)
    class(call_client), intent(in) :: self
    character(*), intent(in) :: name
    real(real32), intent(in), target :: input
    real(real32), intent(inout), target :: output(:,:,:,:,:)
    integer(int64), intent(inout), optional :: version
    type(tw_attributes), intent(in), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: pin
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    type(tw_pending) :: pending
    call self%submit(name, input, pending, attributes, wait, pin, stat, errmsg)
    if (pending%is_open()) call pending%wait(output, version, stat, errmsg)
  end subroutine call_r32_0_5
  subroutine call_r32_0_6(self, name, input, output, attributes, wait, pin, version, stat, errmsg)
    class(call_client), intent(in) :: self
    character(*), intent(in) :: name
    real(real32), intent(in), target :: input
    real(real32), intent(inout), target :: output(:,:,:,:,:,:)
    integer(int64), intent(inout), optional :: version
    type(tw_attributes), intent(in), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: pin
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    type(tw_pending) :: pending
    call self%submit(name, input, pending, attributes, wait, pin, stat, errmsg)
    if (pending%is_open()) call pending%wait(output, version, stat, errmsg)
  end subroutine call_r32_0_6
  subroutine call_r32_0_7(self, name, input, output, attributes, wait, pin, version, stat, errmsg)
    class(call_client), intent(in) :: self
    character(*), intent(in) :: name
    real(real32), intent(in), target :: input
    real(real32), intent(inout), target :: output(:,:,:,:,:,:,:)
    integer(int64), intent(inout), optional :: version
    type(tw_attributes), intent(in), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: pin
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    type(tw_pending) :: pending
    call self%submit(name, input, pending, attributes, wait, pin, stat, errmsg)
    if (pending%is_open()) call pending%wait(output, version, stat, errmsg)
  end subroutine call_r32_0_7
  subroutine call_r32_1_0(self, name, input, output, attributes, wait, pin, version, stat, errmsg)
    class(call_client), intent(in) :: self
    character(*), intent(in) :: name
    real(real32), intent(in), target :: input(:)
    real(real32), intent(inout), target :: output
    integer(int64), intent(inout), optional :: version
    type(tw_attributes), intent(in), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: pin
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    type(tw_pending) :: pending
    call self%submit(name, input, pending, attributes, wait, pin, stat, errmsg)
    if (pending%is_open()) call pending%wait(output, version, stat, errmsg)
  end subroutine call_r32_1_0
  subroutine call_r32_1_1(self, name, input, output, attributes, wait, pin, version, stat, errmsg)
    class(call_client), intent(in) :: self
    character(*), intent(in) :: name
    real(real32), intent(in), target :: input(:)
    real(real32), intent(inout), target :: output(:)
    integer(int64), intent(inout), optional :: version
    type(tw_attributes), intent(in), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: pin
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    type(tw_pending) :: pending
    call self%submit(name, input, pending, attributes, wait, pin, stat, errmsg)
    if (pending%is_open()) call pending%wait(output, version, stat, errmsg)
  end subroutine call_r32_1_1
  subroutine call_r32_1_2(self, name, input, output, attributes, wait, pin, version, stat, errmsg)
    class(call_client), intent(in) :: self
    character(*), intent(in) :: name
    real(real32), intent(in), target :: input(:)
    real(real32), intent(inout), target :: output(:,:)
    integer(int64), intent(inout), optional :: version
    type(tw_attributes), intent(in), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: pin
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    type(tw_pending) :: pending
    call self%submit(name, input, pending, attributes, wait, pin, stat, errmsg)
    if (pending%is_open()) call pending%wait(output, version, stat, errmsg)
  end subroutine call_r32_1_2
  subroutine call_r32_1_3(self, name, input, output, attributes, wait, pin, version, stat, errmsg)
    class(call_client), intent(in) :: self
    character(*), intent(in) :: name
    real(real32), intent(in), target :: input(:)
    real(real32), intent(inout), target :: output(:,:,:)
    integer(int64), intent(inout), optional :: version
    type(tw_attributes), intent(in), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: pin
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    type(tw_pending) :: pending
    call self%submit(name, input, pending, attributes, wait, pin, stat, errmsg)
    if (pending%is_open()) call pending%wait(output, version, stat, errmsg)
  end subroutine call_r32_1_3
  subroutine call_r32_1_4(self, name, input, output, attributes, wait, pin, version, stat, errmsg)
    class(call_client), intent(in) :: self
    character(*), intent(in) :: name
    real(real32), intent(in), target :: input(:)
    real(real32), intent(inout), target :: output(:,:,:,:)
    integer(int64), intent(inout), optional :: version
    type(tw_attributes), intent(in), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: pin
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    type(tw_pending) :: pending
    call self%submit(name, input, pending, attributes, wait, pin, stat, errmsg)
    if (pending%is_open()) call pending%wait(output, version, stat, errmsg)
  end subroutine call_r32_1_4
  subroutine call_r32_1_5(self, name, input, output, attributes, wait, pin, version, stat, errmsg)
    class(call_client), intent(in) :: self
    character(*), intent(in) :: name
    real(real32), intent(in), target :: input(:)
    real(real32), intent(inout), target :: output(:,:,:,:,:)
    integer(int64), intent(inout), optional :: version
    type(tw_attributes), intent(in), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: pin
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    type(tw_pending) :: pending
    call self%submit(name, input, pending, attributes, wait, pin, stat, errmsg)
    if (pending%is_open()) call pending%wait(output, version, stat, errmsg)
  end subroutine call_r32_1_5
  subroutine call_r32_1_6(self, name, input, output, attributes, wait, pin, version, stat, errmsg)
    class(call_client), intent(in) :: self
    character(*), intent(in) :: name
    real(real32), intent(in), target :: input(:)
    real(real32), intent(inout), target :: output(:,:,:,:,:,:)
    integer(int64), intent(inout), optional :: version
    type(tw_attributes), intent(in), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: pin
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    type(tw_pending) :: pending
    call self%submit(name, input, pending, attributes, wait, pin, stat, errmsg)
    if (pending%is_open()) call pending%wait(output, version, stat, errmsg)
  end subroutine call_r32_1_6
  subroutine call_r32_1_7(self, name, input, output, attributes, wait, pin, version, stat, errmsg)
    class(call_client), intent(in) :: self
    character(*), intent(in) :: name
    real(real32), intent(in), target :: input(:)
    real(real32), intent(inout), target :: output(:,:,:,:,:,:,:)
    integer(int64), intent(inout), optional :: version
    type(tw_attributes), intent(in), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: pin
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    type(tw_pending) :: pending
    call self%submit(name, input, pending, attributes, wait, pin, stat, errmsg)
    if (pending%is_open()) call pending%wait(output, version, stat, errmsg)
  end subroutine call_r32_1_7
  subroutine call_r32_2_0(self, name, input, output, attributes, wait, pin, version, stat, errmsg)
    class(call_client), intent(in) :: self
    character(*), intent(in) :: name
    real(real32), intent(in), target :: input(:,:)
    real(real32), intent(inout), target :: output
    integer(int64), intent(inout), optional :: version
    type(tw_attributes), intent(in), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: pin
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    type(tw_pending) :: pending
    call self%submit(name, input, pending, attributes, wait, pin, stat, errmsg)
    if (pending%is_open()) call pending%wait(output, version, stat, errmsg)
  end subroutine call_r32_2_0
  subroutine call_r32_2_1(self, name, input, output, attributes, wait, pin, version, stat, errmsg)
    class(call_client), intent(in) :: self
    character(*), intent(in) :: name
    real(real32), intent(in), target :: input(:,:)
    real(real32), intent(inout), target :: output(:)
    integer(int64), intent(inout), optional :: version
    type(tw_attributes), intent(in), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: pin
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    type(tw_pending) :: pending
    call self%submit(name, input, pending, attributes, wait, pin, stat, errmsg)
    if (pending%is_open()) call pending%wait(output, version, stat, errmsg)
  end subroutine call_r32_2_1
  subroutine call_r32_2_2(self, name, input, output, attributes, wait, pin, version, stat, errmsg)
    class(call_client), intent(in) :: self
    character(*), intent(in) :: name
    real(real32), intent(in), target :: input(:,:)
    real(real32), intent(inout), target :: output(:,:)
    integer(int64), intent(inout), optional :: version
    type(tw_attributes), intent(in), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: pin
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    type(tw_pending) :: pending
    call self%submit(name, input, pending, attributes, wait, pin, stat, errmsg)
    if (pending%is_open()) call pending%wait(output, version, stat, errmsg)
  end subroutine call_r32_2_2
  subroutine call_r32_2_3(self, name, input, output, attributes, wait, pin, version, stat, errmsg)
    class(call_client), intent(in) :: self
    character(*), intent(in) :: name
    real(real32), intent(in), target :: input(:,:)
    real(real32), intent(inout), target :: output(:,:,:)
    integer(int64), intent(inout), optional :: version
    type(tw_attributes), intent(in), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: pin
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    type(tw_pending) :: pending
    call self%submit(name, input, pending, attributes, wait, pin, stat, errmsg)
    if (pending%is_open()) call pending%wait(output, version, stat, errmsg)
  end subroutine call_r32_2_3
  subroutine call_r32_2_4(self, name, input, output, attributes, wait, pin, version, stat, errmsg)
    class(call_client), intent(in) :: self
    character(*), intent(in) :: name
    real(real32), intent(in), target :: input(:,:)
    real(real32), intent(inout), target :: output(:,:,:,:)
    integer(int64), intent(inout), optional :: version
    type(tw_attributes), intent(in), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: pin
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    type(tw_pending) :: pending
    call self%submit(name, input, pending, attributes, wait, pin, stat, errmsg)
    if (pending%is_open()) call pending%wait(output, version, stat, errmsg)
  end subroutine call_r32_2_4
  subroutine call_r32_2_5(self, name, input, output, attributes, wait, pin, version, stat, errmsg)
    class(call_client), intent(in) :: self
    character(*), intent(in) :: name
    real(real32), intent(in), target :: input(:,:)
    real(real32), intent(inout), target :: output(:,:,:,:,:)
    integer(int64), intent(inout), optional :: version
    type(tw_attributes), intent(in), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: pin
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    type(tw_pending) :: pending
    call self%submit(name, input, pending, attributes, wait, pin, stat, errmsg)
    if (pending%is_open()) call pending%wait(output, version, stat, errmsg)
  end subroutine call_r32_2_5
  subroutine call_r32_2_6(self, name, input, output, attributes, wait, pin, version, stat, errmsg)
    class(call_client), intent(in) :: self
    character(*), intent(in) :: name
    real(real32), intent(in), target :: input(:,:)
    real(real32), intent(inout), target :: output(:,:,:,:,:,:)
    integer(int64), intent(inout), optional :: version
    type(tw_attributes), intent(in), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: pin
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    type(tw_pending) :: pending
    call self%submit(name, input, pending, attributes, wait, pin, stat, errmsg)
    if (pending%is_open()) call pending%wait(output, version, stat, errmsg)
  end subroutine call_r32_2_6
  subroutine call_r32_2_7(self, name, input, output, attributes, wait, pin, version, stat, errmsg)
    class(call_client), intent(in) :: self
    character(*), intent(in) :: name
    real(real32), intent(in), target :: input(:,:)
    real(real32), intent(inout), target :: output(:,:,:,:,:,:,:)
    integer(int64), intent(inout), optional :: version
    type(tw_attributes), intent(in), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: pin
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    type(tw_pending) :: pending
    call self%submit(name, input, pending, attributes, wait, pin, stat, errmsg)
    if (pending%is_open()) call pending%wait(output, version, stat, errmsg)
  end subroutine call_r32_2_7
  subroutine call_r32_3_0(self, name, input, output, attributes, wait, pin, version, stat, errmsg)
    class(call_client), intent(in) :: self
    character(*), intent(in) :: name
    real(real32), intent(in), target :: input(:,:,:)
    real(real32), intent(inout), target :: output
    integer(int64), intent(inout), optional :: version
    type(tw_attributes), intent(in), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: pin
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    type(tw_pending) :: pending
    call self%submit(name, input, pending, attributes, wait, pin, stat, errmsg)
    if (pending%is_open()) call pending%wait(output, version, stat, errmsg)
  end subroutine call_r32_3_0
  subroutine call_r32_3_1(self, name, input, output, attributes, wait, pin, version, stat, errmsg)
    class(call_client), intent(in) :: self
    character(*), intent(in) :: name
    real(real32), intent(in), target :: input(:,:,:)
    real(real32), intent(inout), target :: output(:)
    integer(int64), intent(inout), optional :: version
    type(tw_attributes), intent(in), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: pin
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    type(tw_pending) :: pending
    call self%submit(name, input, pending, attributes, wait, pin, stat, errmsg)
    if (pending%is_open()) call pending%wait(output, version, stat, errmsg)
  end subroutine call_r32_3_1
  subroutine call_r32_3_2(self, name, input, output, attributes, wait, pin, version, stat, errmsg)
    class(call_client), intent(in) :: self
    character(*), intent(in) :: name
    real(real32), intent(in), target :: input(:,:,:)
    real(real32), intent(inout), target :: output(:,:)
    integer(int64), intent(inout), optional :: version
    type(tw_attributes), intent(in), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: pin
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    type(tw_pending) :: pending
    call self%submit(name, input, pending, attributes, wait, pin, stat, errmsg)
    if (pending%is_open()) call pending%wait(output, version, stat, errmsg)
  end subroutine call_r32_3_2
  subroutine call_r32_3_3(self, name, input, output, attributes, wait, pin, version, stat, errmsg)
    class(call_client), intent(in) :: self
    character(*), intent(in) :: name
    real(real32), intent(in), target :: input(:,:,:)
    real(real32), intent(inout), target :: output(:,:,:)
    integer(int64), intent(inout), optional :: version
    type(tw_attributes), intent(in), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: pin
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    type(tw_pending) :: pending
    call self%submit(name, input, pending, attributes, wait, pin, stat, errmsg)
    if (pending%is_open()) call pending%wait(output, version, stat, errmsg)
  end subroutine call_r32_3_3
  subroutine call_r32_3_4(self, name, input, output, attributes, wait, pin, version, stat, errmsg)
    class(call_client), intent(in) :: self
    character(*), intent(in) :: name
    real(real32), intent(in), target :: input(:,:,:)
    real(real32), intent(inout), target :: output(:,:,:,:)
    integer(int64), intent(inout), optional :: version
    type(tw_attributes), intent(in), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: pin
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    type(tw_pending) :: pending
    call self%submit(name, input, pending, attributes, wait, pin, stat, errmsg)
    if (pending%is_open()) call pending%wait(output, version, stat, errmsg)
  end subroutine call_r32_3_4
  subroutine call_r32_3_5(self, name, input, output, attributes, wait, pin, version, stat, errmsg)
    class(call_client), intent(in) :: self
    character(*), intent(in) :: name
    real(real32), intent(in), target :: input(:,:,:)
    real(real32), intent(inout), target :: output(:,:,:,:,:)
    integer(int64), intent(inout), optional :: version
    type(tw_attributes), intent(in), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: pin
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    type(tw_pending) :: pending
    call self%submit(name, input, pending, attributes, wait, pin, stat, errmsg)
    if (pending%is_open()) call pending%wait(output, version, stat, errmsg)
  end subroutine call_r32_3_5
  subroutine call_r32_3_6(self, name, input, output, attributes, wait, pin, version, stat, errmsg)
    class(call_client), intent(in) :: self
    character(*), intent(in) :: name
    real(real32), intent(in), target :: input(:,:,:)
    real(real32), intent(inout), target :: output(:,:,:,:,:,:)
    integer(int64), intent(inout), optional :: version
    type(tw_attributes), intent(in), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: pin
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    type(tw_pending) :: pending
    call self%submit(name, input, pending, attributes, wait, pin, stat, errmsg)
    if (pending%is_open()) call pending%wait(output, version, stat, errmsg)
  end subroutine call_r32_3_6
  subroutine call_r32_3_7(self, name, input, output, attributes, wait, pin, version, stat, errmsg)
    class(call_client), intent(in) :: self
    character(*), intent(in) :: name
    real(real32), intent(in), target :: input(:,:,:)
    real(real32), intent(inout), target :: output(:,:,:,:,:,:,:)
    integer(int64), intent(inout), optional :: version
    type(tw_attributes), intent(in), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: pin
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    type(tw_pending) :: pending
    call self%submit(name, input, pending, attributes, wait, pin, stat, errmsg)
    if (pending%is_open()) call pending%wait(output, version, stat, errmsg)
  end subroutine call_r32_3_7
  subroutine call_r32_4_0(self, name, input, output, attributes, wait, pin, version, stat, errmsg)
    class(call_client), intent(in) :: self
    character(*), intent(in) :: name
    real(real32), intent(in), target :: input(:,:,:,:)
    real(real32), intent(inout), target :: output
    integer(int64), intent(inout), optional :: version
    type(tw_attributes), intent(in), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: pin
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    type(tw_pending) :: pending
    call self%submit(name, input, pending, attributes, wait, pin, stat, errmsg)
    if (pending%is_open()) call pending%wait(output, version, stat, errmsg)
  end subroutine call_r32_4_0
  subroutine call_r32_4_1(self, name, input, output, attributes, wait, pin, version, stat, errmsg)
    class(call_client), intent(in) :: self
    character(*), intent(in) :: name
    real(real32), intent(in), target :: input(:,:,:,:)
    real(real32), intent(inout), target :: output(:)
    integer(int64), intent(inout), optional :: version
    type(tw_attributes), intent(in), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: pin
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    type(tw_pending) :: pending
    call self%submit(name, input, pending, attributes, wait, pin, stat, errmsg)
    if (pending%is_open()) call pending%wait(output, version, stat, errmsg)
  end subroutine call_r32_4_1
  subroutine call_r32_4_2(self, name, input, output, attributes, wait, pin, version, stat, errmsg)
    class(call_client), intent(in) :: self
    character(*), intent(in) :: name
    real(real32), intent(in), target :: input(:,:,:,:)
    real(real32), intent(inout), target :: output(:,:)
    integer(int64), intent(inout), optional :: version
    type(tw_attributes), intent(in), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: pin
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    type(tw_pending) :: pending
    call self%submit(name, input, pending, attributes, wait, pin, stat, errmsg)
    if (pending%is_open()) call pending%wait(output, version, stat, errmsg)
  end subroutine call_r32_4_2
  subroutine call_r32_4_3(self, name, input, output, attributes, wait, pin, version, stat, errmsg)
    class(call_client), intent(in) :: self
    character(*), intent(in) :: name
    real(real32), intent(in), target :: input(:,:,:,:)
    real(real32), intent(inout), target :: output(:,:,:)
    integer(int64), intent(inout), optional :: version
    type(tw_attributes), intent(in), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: pin
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    type(tw_pending) :: pending
    call self%submit(name, input, pending, attributes, wait, pin, stat, errmsg)
    if (pending%is_open()) call pending%wait(output, version, stat, errmsg)
  end subroutine call_r32_4_3
  subroutine call_r32_4_4(self, name, input, output, attributes, wait, pin, version, stat, errmsg)
    class(call_client), intent(in) :: self
    character(*), intent(in) :: name
    real(real32), intent(in), target :: input(:,:,:,:)
    real(real32), intent(inout), target :: output(:,:,:,:)
    integer(int64), intent(inout), optional :: version
    type(tw_attributes), intent(in), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: pin
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    type(tw_pending) :: pending
    call self%submit(name, input, pending, attributes, wait, pin, stat, errmsg)
    if (pending%is_open()) call pending%wait(output, version, stat, errmsg)
  end subroutine call_r32_4_4
  subroutine call_r32_4_5(self, name, input, output, attributes, wait, pin, version, stat, errmsg)
    class(call_client), intent(in) :: self
    character(*), intent(in) :: name
    real(real32), intent(in), target :: input(:,:,:,:)
    real(real32), intent(inout), target :: output(:,:,:,:,:)
    integer(int64), intent(inout), optional :: version
    type(tw_attributes), intent(in), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: pin
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    type(tw_pending) :: pending
    call self%submit(name, input, pending, attributes, wait, pin, stat, errmsg)
    if (pending%is_open()) call pending%wait(output, version, stat, errmsg)
  end subroutine call_r32_4_5
  subroutine call_r32_4_6(self, name, input, output, attributes, wait, pin, version, stat, errmsg)
    class(call_client), intent(in) :: self
    character(*), intent(in) :: name
    real(real32), intent(in), target :: input(:,:,:,:)
    real(real32), intent(inout), target :: output(:,:,:,:,:,:)
    integer(int64), intent(inout), optional :: version
    type(tw_attributes), intent(in), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: pin
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    type(tw_pending) :: pending
    call self%submit(name, input, pending, attributes, wait, pin, stat, errmsg)
    if (pending%is_open()) call pending%wait(output, version, stat, errmsg)
  end subroutine call_r32_4_6
  subroutine call_r32_4_7(self, name, input, output, attributes, wait, pin, version, stat, errmsg)
    class(call_client), intent(in) :: self
    character(*), intent(in) :: name
    real(real32), intent(in), target :: input(:,:,:,:)
    real(real32), intent(inout), target :: output(:,:,:,:,:,:,:)
    integer(int64), intent(inout), optional :: version
    type(tw_attributes), intent(in), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: pin
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    type(tw_pending) :: pending
    call self%submit(name, input, pending, attributes, wait, pin, stat, errmsg)
    if (pending%is_open()) call pending%wait(output, version, stat, errmsg)
  end subroutine call_r32_4_7
  subroutine call_r32_5_0(self, name, input, output, attributes, wait, pin, version, stat, errmsg)
    class(call_client), intent(in) :: self
    character(*), intent(in) :: name
    real(real32), intent(in), target :: input(:,:,:,:,:)
    real(real32), intent(inout), target :: output
    integer(int64), intent(inout), optional :: version
    type(tw_attributes), intent(in), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: pin
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    type(tw_pending) :: pending
    call self%submit(name, input, pending, attributes, wait, pin, stat, errmsg)
    if (pending%is_open()) call pending%wait(output, version, stat, errmsg)
  end subroutine call_r32_5_0
  subroutine call_r32_5_1(self, name, input, output, attributes, wait, pin, version, stat, errmsg)
    class(call_client), intent(in) :: self
    character(*), intent(in) :: name
    real(real32), intent(in), target :: input(:,:,:,:,:)
    real(real32), intent(inout), target :: output(:)
    integer(int64), intent(inout), optional :: version
    type(tw_attributes), intent(in), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: pin
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    type(tw_pending) :: pending
    call self%submit(name, input, pending, attributes, wait, pin, stat, errmsg)
    if (pending%is_open()) call pending%wait(output, version, stat, errmsg)
  end subroutine call_r32_5_1
  subroutine call_r32_5_2(self, name, input, output, attributes, wait, pin, version, stat, errmsg)
    class(call_client), intent(in) :: self
    character(*), intent(in) :: name
    real(real32), intent(in), target :: input(:,:,:,:,:)
    real(real32), intent(inout), target :: output(:,:)
    integer(int64), intent(inout), optional :: version
    type(tw_attributes), intent(in), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: pin
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    type(tw_pending) :: pending
    call self%submit(name, input, pending, attributes, wait, pin, stat, errmsg)
    if (pending%is_open()) call pending%wait(output, version, stat, errmsg)
  end subroutine call_r32_5_2
  subroutine call_r32_5_3(self, name, input, output, attributes, wait, pin, version, stat, errmsg)
    class(call_client), intent(in) :: self
    character(*), intent(in) :: name
    real(real32), intent(in), target :: input(:,:,:,:,:)
    real(real32), intent(inout), target :: output(:,:,:)
    integer(int64), intent(inout), optional :: version
    type(tw_attributes), intent(in), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: pin
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    type(tw_pending) :: pending
    call self%submit(name, input, pending, attributes, wait, pin, stat, errmsg)
    if (pending%is_open()) call pending%wait(output, version, stat, errmsg)
  end subroutine call_r32_5_3
  subroutine call_r32_5_4(self, name, input, output, attributes, wait, pin, version, stat, errmsg)
    class(call_client), intent(in) :: self
    character(*), intent(in) :: name
    real(real32), intent(in), target :: input(:,:,:,:,:)
    real(real32), intent(inout), target :: output(:,:,:,:)
    integer(int64), intent(inout), optional :: version
    type(tw_attributes), intent(in), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: pin
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    type(tw_pending) :: pending
    call self%submit(name, input, pending, attributes, wait, pin, stat, errmsg)
    if (pending%is_open()) call pending%wait(output, version, stat, errmsg)
  end subroutine call_r32_5_4
  subroutine call_r32_5_5(self, name, input, output, attributes, wait, pin, version, stat, errmsg)
    class(call_client), intent(in) :: self
    character(*), intent(in) :: name
    real(real32), intent(in), target :: input(:,:,:,:,:)
    real(real32), intent(inout), target :: output(:,:,:,:,:)
    integer(int64), intent(inout), optional :: version
    type(tw_attributes), intent(in), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: pin
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    type(tw_pending) :: pending
    call self%submit(name, input, pending, attributes, wait, pin, stat, errmsg)
    if (pending%is_open()) call pending%wait(output, version, stat, errmsg)
  end subroutine call_r32_5_5
  subroutine call_r32_5_6(self, name, input, output, attributes, wait, pin, version, stat, errmsg)
    class(call_client), intent(in) :: self
    character(*), intent(in) :: name
    real(real32), intent(in), target :: input(:,:,:,:,:)
    real(real32), intent(inout), target :: output(:,:,:,:,:,:)
    integer(int64), intent(inout), optional :: version
    type(tw_attributes), intent(in), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: pin
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    type(tw_pending) :: pending
    call self%submit(name, input, pending, attributes, wait, pin, stat, errmsg)
    if (pending%is_open()) call pending%wait(output, version, stat, errmsg)
  end subroutine call_r32_5_6
  subroutine call_r32_5_7(self, name, input, output, attributes, wait, pin, version, stat, errmsg)
    class(call_client), intent(in) :: self
    character(*), intent(in) :: name
    real(real32), intent(in), target :: input(:,:,:,:,:)
    real(real32), intent(inout), target :: output(:,:,:,:,:,:,:)
    integer(int64), intent(inout), optional :: version
    type(tw_attributes), intent(in), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: pin
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    type(tw_pending) :: pending
    call self%submit(name, input, pending, attributes, wait, pin, stat, errmsg)
    if (pending%is_open()) call pending%wait(output, version, stat, errmsg)
  end subroutine call_r32_5_7
  subroutine call_r32_6_0(self, name, input, output, attributes, wait, pin, version, stat, errmsg)
    class(call_client), intent(in) :: self
    character(*), intent(in) :: name
    real(real32), intent(in), target :: input(:,:,:,:,:,:)
    real(real32), intent(inout), target :: output
    integer(int64), intent(inout), optional :: version
    type(tw_attributes), intent(in), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: pin
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    type(tw_pending) :: pending
    call self%submit(name, input, pending, attributes, wait, pin, stat, errmsg)
    if (pending%is_open()) call pending%wait(output, version, stat, errmsg)
  end subroutine call_r32_6_0
  subroutine call_r32_6_1(self, name, input, output, attributes, wait, pin, version, stat, errmsg)
    class(call_client), intent(in) :: self
    character(*), intent(in) :: name
    real(real32), intent(in), target :: input(:,:,:,:,:,:)
    real(real32), intent(inout), target :: output(:)
    integer(int64), intent(inout), optional :: version
    type(tw_attributes), intent(in), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: pin
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    type(tw_pending) :: pending
    call self%submit(name, input, pending, attributes, wait, pin, stat, errmsg)
    if (pending%is_open()) call pending%wait(output, version, stat, errmsg)
  end subroutine call_r32_6_1
  subroutine call_r32_6_2(self, name, input, output, attributes, wait, pin, version, stat, errmsg)
    class(call_client), intent(in) :: self
    character(*), intent(in) :: name
    real(real32), intent(in), target :: input(:,:,:,:,:,:)
    real(real32), intent(inout), target :: output(:,:)
    integer(int64), intent(inout), optional :: version
    type(tw_attributes), intent(in), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: pin
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    type(tw_pending) :: pending
    call self%submit(name, input, pending, attributes, wait, pin, stat, errmsg)
    if (pending%is_open()) call pending%wait(output, version, stat, errmsg)
  end subroutine call_r32_6_2
  subroutine call_r32_6_3(self, name, input, output, attributes, wait, pin, version, stat, errmsg)
    class(call_client), intent(in) :: self
    character(*), intent(in) :: name
    real(real32), intent(in), target :: input(:,:,:,:,:,:)
    real(real32), intent(inout), target :: output(:,:,:)
    integer(int64), intent(inout), optional :: version
    type(tw_attributes), intent(in), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: pin
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    type(tw_pending) :: pending
    call self%submit(name, input, pending, attributes, wait, pin, stat, errmsg)
    if (pending%is_open()) call pending%wait(output, version, stat, errmsg)
  end subroutine call_r32_6_3
  subroutine call_r32_6_4(self, name, input, output, attributes, wait, pin, version, stat, errmsg)
    class(call_client), intent(in) :: self
    character(*), intent(in) :: name
    real(real32), intent(in), target :: input(:,:,:,:,:,:)
    real(real32), intent(inout), target :: output(:,:,:,:)
    integer(int64), intent(inout), optional :: version
    type(tw_attributes), intent(in), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: pin
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    type(tw_pending) :: pending
    call self%submit(name, input, pending, attributes, wait, pin, stat, errmsg)
    if (pending%is_open()) call pending%wait(output, version, stat, errmsg)
  end subroutine call_r32_6_4
  subroutine call_r32_6_5(self, name, input, output, attributes, wait, pin, version, stat, errmsg)
    class(call_client), intent(in) :: self
    character(*), intent(in) :: name
    real(real32), intent(in), target :: input(:,:,:,:,:,:)
    real(real32), intent(inout), target :: output(:,:,:,:,:)
    integer(int64), intent(inout), optional :: version
    type(tw_attributes), intent(in), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: pin
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    type(tw_pending) :: pending
    call self%submit(name, input, pending, attributes, wait, pin, stat, errmsg)
    if (pending%is_open()) call pending%wait(output, version, stat, errmsg)
  end subroutine call_r32_6_5
  subroutine call_r32_6_6(self, name, input, output, attributes, wait, pin, version, stat, errmsg)
    class(call_client), intent(in) :: self
    character(*), intent(in) :: name
    real(real32), intent(in), target :: input(:,:,:,:,:,:)
    real(real32), intent(inout), target :: output(:,:,:,:,:,:)
    integer(int64), intent(inout), optional :: version
    type(tw_attributes), intent(in), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: pin
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    type(tw_pending) :: pending
    call self%submit(name, input, pending, attributes, wait, pin, stat, errmsg)
    if (pending%is_open()) call pending%wait(output, version, stat, errmsg)
  end subroutine call_r32_6_6
  subroutine call_r32_6_7(self, name, input, output, attributes, wait, pin, version, stat, errmsg)
    class(call_client), intent(in) :: self
    character(*), intent(in) :: name
    real(real32), intent(in), target :: input(:,:,:,:,:,:)
    real(real32), intent(inout), target :: output(:,:,:,:,:,:,:)
    integer(int64), intent(inout), optional :: version
    type(tw_attributes), intent(in), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: pin
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    type(tw_pending) :: pending
    call self%submit(name, input, pending, attributes, wait, pin, stat, errmsg)
    if (pending%is_open()) call pending%wait(output, version, stat, errmsg)
  end subroutine call_r32_6_7
  subroutine call_r32_7_0(self, name, input, output, attributes, wait, pin, version, stat, errmsg)
    class(call_client), intent(in) :: self
    character(*), intent(in) :: name
    real(real32), intent(in), target :: input(:,:,:,:,:,:,:)
    real(real32), intent(inout), target :: output
    integer(int64), intent(inout), optional :: version
    type(tw_attributes), intent(in), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: pin
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    type(tw_pending) :: pending
    call self%submit(name, input, pending, attributes, wait, pin, stat, errmsg)
    if (pending%is_open()) call pending%wait(output, version, stat, errmsg)
  end subroutine call_r32_7_0
  subroutine call_r32_7_1(self, name, input, output, attributes, wait, pin, version, stat, errmsg)
    class(call_client), intent(in) :: self
    character(*), intent(in) :: name
    real(real32), intent(in), target :: input(:,:,:,:,:,:,:)
    real(real32), intent(inout), target :: output(:)
    integer(int64), intent(inout), optional :: version
    type(tw_attributes), intent(in), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: pin
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    type(tw_pending) :: pending
    call self%submit(name, input, pending, attributes, wait, pin, stat, errmsg)
    if (pending%is_open()) call pending%wait(output, version, stat, errmsg)
  end subroutine call_r32_7_1
  subroutine call_r32_7_2(self, name, input, output, attributes, wait, pin, version, stat, errmsg)
    class(call_client), intent(in) :: self
    character(*), intent(in) :: name
    real(real32), intent(in), target :: input(:,:,:,:,:,:,:)
    real(real32), intent(inout), target :: output(:,:)
    integer(int64), intent(inout), optional :: version
    type(tw_attributes), intent(in), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: pin
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    type(tw_pending) :: pending
    call self%submit(name, input, pending, attributes, wait, pin, stat, errmsg)
    if (pending%is_open()) call pending%wait(output, version, stat, errmsg)
  end subroutine call_r32_7_2
  subroutine call_r32_7_3(self, name, input, output, attributes, wait, pin, version, stat, errmsg)
    class(call_client), intent(in) :: self
    character(*), intent(in) :: name
    real(real32), intent(in), target :: input(:,:,:,:,:,:,:)
    real(real32), intent(inout), target :: output(:,:,:)
    integer(int64), intent(inout), optional :: version
    type(tw_attributes), intent(in), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: pin
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    type(tw_pending) :: pending
    call self%submit(name, input, pending, attributes, wait, pin, stat, errmsg)
    if (pending%is_open()) call pending%wait(output, version, stat, errmsg)
  end subroutine call_r32_7_3
  subroutine call_r32_7_4(self, name, input, output, attributes, wait, pin, version, stat, errmsg)
    class(call_client), intent(in) :: self
    character(*), intent(in) :: name
    real(real32), intent(in), target :: input(:,:,:,:,:,:,:)
    real(real32), intent(inout), target :: output(:,:,:,:)
    integer(int64), intent(inout), optional :: version
    type(tw_attributes), intent(in), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: pin
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    type(tw_pending) :: pending
    call self%submit(name, input, pending, attributes, wait, pin, stat, errmsg)
    if (pending%is_open()) call pending%wait(output, version, stat, errmsg)
  end subroutine call_r32_7_4
  subroutine call_r32_7_5(self, name, input, output, attributes, wait, pin, version, stat, errmsg)
    class(call_client), intent(in) :: self
    character(*), intent(in) :: name
    real(real32), intent(in), target :: input(:,:,:,:,:,:,:)
    real(real32), intent(inout), target :: output(:,:,:,:,:)
    integer(int64), intent(inout), optional :: version
    type(tw_attributes), intent(in), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: pin
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    type(tw_pending) :: pending
    call self%submit(name, input, pending, attributes, wait, pin, stat, errmsg)
    if (pending%is_open()) call pending%wait(output, version, stat, errmsg)
  end subroutine call_r32_7_5
  subroutine call_r32_7_6(self, name, input, output, attributes, wait, pin, version, stat, errmsg)
    class(call_client), intent(in) :: self
    character(*), intent(in) :: name
    real(real32), intent(in), target :: input(:,:,:,:,:,:,:)
    real(real32), intent(inout), target :: output(:,:,:,:,:,:)
    integer(int64), intent(inout), optional :: version
    type(tw_attributes), intent(in), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: pin
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    type(tw_pending) :: pending
    call self%submit(name, input, pending, attributes, wait, pin, stat, errmsg)
    if (pending%is_open()) call pending%wait(output, version, stat, errmsg)
  end subroutine call_r32_7_6
  subroutine call_r32_7_7(self, name, input, output, attributes, wait, pin, version, stat, errmsg)
    class(call_client), intent(in) :: self
    character(*), intent(in) :: name
    real(real32), intent(in), target :: input(:,:,:,:,:,:,:)
    real(real32), intent(inout), target :: output(:,:,:,:,:,:,:)
    integer(int64), intent(inout), optional :: version
    type(tw_attributes), intent(in), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: pin
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    type(tw_pending) :: pending
    call self%submit(name, input, pending, attributes, wait, pin, stat, errmsg)
    if (pending%is_open()) call pending%wait(output, version, stat, errmsg)
  end subroutine call_r32_7_7
  subroutine call_r64_0_0(self, name, input, output, attributes, wait, pin, version, stat, errmsg)
    class(call_client), intent(in) :: self
    character(*), intent(in) :: name
    real(real64), intent(in), target :: input
    real(real64), intent(inout), target :: output
    integer(int64), intent(inout), optional :: version
    type(tw_attributes), intent(in), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: pin
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    type(tw_pending) :: pending
    call self%submit(name, input, pending, attributes, wait, pin, stat, errmsg)
    if (pending%is_open()) call pending%wait(output, version, stat, errmsg)
  end subroutine call_r64_0_0
  subroutine call_r64_0_1(self, name, input, output, attributes, wait, pin, version, stat, errmsg)
    class(call_client), intent(in) :: self
    character(*), intent(in) :: name
    real(real64), intent(in), target :: input
    real(real64), intent(inout), target :: output(:)
    integer(int64), intent(inout), optional :: version
    type(tw_attributes), intent(in), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: pin
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    type(tw_pending) :: pending
    call self%submit(name, input, pending, attributes, wait, pin, stat, errmsg)
    if (pending%is_open()) call pending%wait(output, version, stat, errmsg)
  end subroutine call_r64_0_1
  subroutine call_r64_0_2(self, name, input, output, attributes, wait, pin, version, stat, errmsg)
    class(call_client), intent(in) :: self
    character(*), intent(in) :: name
    real(real64), intent(in), target :: input
    real(real64), intent(inout), target :: output(:,:)
    integer(int64), intent(inout), optional :: version
    type(tw_attributes), intent(in), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: pin
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    type(tw_pending) :: pending
    call self%submit(name, input, pending, attributes, wait, pin, stat, errmsg)
    if (pending%is_open()) call pending%wait(output, version, stat, errmsg)
  end subroutine call_r64_0_2
  subroutine call_r64_0_3(self, name, input, output, attributes, wait, pin, version, stat, errmsg)
    class(call_client), intent(in) :: self
    character(*), intent(in) :: name
    real(real64), intent(in), target :: input
    real(real64), intent(inout), target :: output(:,:,:)
    integer(int64), intent(inout), optional :: version
    type(tw_attributes), intent(in), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: pin
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    type(tw_pending) :: pending
    call self%submit(name, input, pending, attributes, wait, pin, stat, errmsg)
    if (pending%is_open()) call pending%wait(output, version, stat, errmsg)
  end subroutine call_r64_0_3
  subroutine call_r64_0_4(self, name, input, output, attributes, wait, pin, version, stat, errmsg)
    class(call_client), intent(in) :: self
    character(*), intent(in) :: name
    real(real64), intent(in), target :: input
    real(real64), intent(inout), target :: output(:,:,:,:)
    integer(int64), intent(inout), optional :: version
    type(tw_attributes), intent(in), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: pin
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    type(tw_pending) :: pending
    call self%submit(name, input, pending, attributes, wait, pin, stat, errmsg)
    if (pending%is_open()) call pending%wait(output, version, stat, errmsg)
  end subroutine call_r64_0_4
  subroutine call_r64_0_5(self, name, input, output, attributes, wait, pin, version, stat, errmsg)
    class(call_client), intent(in) :: self
    character(*), intent(in) :: name
    real(real64), intent(in), target :: input
    real(real64), intent(inout), target :: output(:,:,:,:,:)
    integer(int64), intent(inout), optional :: version
    type(tw_attributes), intent(in), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: pin
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    type(tw_pending) :: pending
    call self%submit(name, input, pending, attributes, wait, pin, stat, errmsg)
    if (pending%is_open()) call pending%wait(output, version, stat, errmsg)
  end subroutine call_r64_0_5
  subroutine call_r64_0_6(self, name, input, output, attributes, wait, pin, version, stat, errmsg)
    class(call_client), intent(in) :: self
    character(*), intent(in) :: name
    real(real64), intent(in), target :: input
    real(real64), intent(inout), target :: output(:,:,:,:,:,:)
    integer(int64), intent(inout), optional :: version
    type(tw_attributes), intent(in), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: pin
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    type(tw_pending) :: pending
    call self%submit(name, input, pending, attributes, wait, pin, stat, errmsg)
    if (pending%is_open()) call pending%wait(output, version, stat, errmsg)
  end subroutine call_r64_0_6
  subroutine call_r64_0_7(self, name, input, output, attributes, wait, pin, version, stat, errmsg)
    class(call_client), intent(in) :: self
    character(*), intent(in) :: name
    real(real64), intent(in), target :: input
    real(real64), intent(inout), target :: output(:,:,:,:,:,:,:)
    integer(int64), intent(inout), optional :: version
    type(tw_attributes), intent(in), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: pin
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    type(tw_pending) :: pending
    call self%submit(name, input, pending, attributes, wait, pin, stat, errmsg)
    if (pending%is_open()) call pending%wait(output, version, stat, errmsg)
  end subroutine call_r64_0_7
  subroutine call_r64_1_0(self, name, input, output, attributes, wait, pin, version, stat, errmsg)
    class(call_client), intent(in) :: self
    character(*), intent(in) :: name
    real(real64), intent(in), target :: input(:)
    real(real64), intent(inout), target :: output
    integer(int64), intent(inout), optional :: version
    type(tw_attributes), intent(in), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: pin
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    type(tw_pending) :: pending
    call self%submit(name, input, pending, attributes, wait, pin, stat, errmsg)
    if (pending%is_open()) call pending%wait(output, version, stat, errmsg)
  end subroutine call_r64_1_0
  subroutine call_r64_1_1(self, name, input, output, attributes, wait, pin, version, stat, errmsg)
    class(call_client), intent(in) :: self
    character(*), intent(in) :: name
    real(real64), intent(in), target :: input(:)
    real(real64), intent(inout), target :: output(:)
    integer(int64), intent(inout), optional :: version
    type(tw_attributes), intent(in), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: pin
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    type(tw_pending) :: pending
    call self%submit(name, input, pending, attributes, wait, pin, stat, errmsg)
    if (pending%is_open()) call pending%wait(output, version, stat, errmsg)
  end subroutine call_r64_1_1
  subroutine call_r64_1_2(self, name, input, output, attributes, wait, pin, version, stat, errmsg)
    class(call_client), intent(in) :: self
    character(*), intent(in) :: name
    real(real64), intent(in), target :: input(:)
    real(real64), intent(inout), target :: output(:,:)
    integer(int64), intent(inout), optional :: version
    type(tw_attributes), intent(in), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: pin
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    type(tw_pending) :: pending
    call self%submit(name, input, pending, attributes, wait, pin, stat, errmsg)
    if (pending%is_open()) call pending%wait(output, version, stat, errmsg)
  end subroutine call_r64_1_2
  subroutine call_r64_1_3(self, name, input, output, attributes, wait, pin, version, stat, errmsg)
    class(call_client), intent(in) :: self
    character(*), intent(in) :: name
    real(real64), intent(in), target :: input(:)
    real(real64), intent(inout), target :: output(:,:,:)
    integer(int64), intent(inout), optional :: version
    type(tw_attributes), intent(in), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: pin
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    type(tw_pending) :: pending
    call self%submit(name, input, pending, attributes, wait, pin, stat, errmsg)
    if (pending%is_open()) call pending%wait(output, version, stat, errmsg)
  end subroutine call_r64_1_3
  subroutine call_r64_1_4(self, name, input, output, attributes, wait, pin, version, stat, errmsg)
    class(call_client), intent(in) :: self
    character(*), intent(in) :: name
    real(real64), intent(in), target :: input(:)
    real(real64), intent(inout), target :: output(:,:,:,:)
    integer(int64), intent(inout), optional :: version
    type(tw_attributes), intent(in), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: pin
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    type(tw_pending) :: pending
    call self%submit(name, input, pending, attributes, wait, pin, stat, errmsg)
    if (pending%is_open()) call pending%wait(output, version, stat, errmsg)
  end subroutine call_r64_1_4
  subroutine call_r64_1_5(self, name, input, output, attributes, wait, pin, version, stat, errmsg)
    class(call_client), intent(in) :: self
    character(*), intent(in) :: name
    real(real64), intent(in), target :: input(:)
    real(real64), intent(inout), target :: output(:,:,:,:,:)
    integer(int64), intent(inout), optional :: version
    type(tw_attributes), intent(in), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: pin
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    type(tw_pending) :: pending
    call self%submit(name, input, pending, attributes, wait, pin, stat, errmsg)
    if (pending%is_open()) call pending%wait(output, version, stat, errmsg)
  end subroutine call_r64_1_5
  subroutine call_r64_1_6(self, name, input, output, attributes, wait, pin, version, stat, errmsg)
    class(call_client), intent(in) :: self
    character(*), intent(in) :: name
    real(real64), intent(in), target :: input(:)
    real(real64), intent(inout), target :: output(:,:,:,:,:,:)
    integer(int64), intent(inout), optional :: version
    type(tw_attributes), intent(in), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: pin
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    type(tw_pending) :: pending
    call self%submit(name, input, pending, attributes, wait, pin, stat, errmsg)
    if (pending%is_open()) call pending%wait(output, version, stat, errmsg)
  end subroutine call_r64_1_6
  subroutine call_r64_1_7(self, name, input, output, attributes, wait, pin, version, stat, errmsg)
    class(call_client), intent(in) :: self
    character(*), intent(in) :: name
    real(real64), intent(in), target :: input(:)
    real(real64), intent(inout), target :: output(:,:,:,:,:,:,:)
    integer(int64), intent(inout), optional :: version
    type(tw_attributes), intent(in), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: pin
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    type(tw_pending) :: pending
    call self%submit(name, input, pending, attributes, wait, pin, stat, errmsg)
    if (pending%is_open()) call pending%wait(output, version, stat, errmsg)
  end subroutine call_r64_1_7
  subroutine call_r64_2_0(self, name, input, output, attributes, wait, pin, version, stat, errmsg)
    class(call_client), intent(in) :: self
    character(*), intent(in) :: name
    real(real64), intent(in), target :: input(:,:)
    real(real64), intent(inout), target :: output
    integer(int64), intent(inout), optional :: version
    type(tw_attributes), intent(in), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: pin
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    type(tw_pending) :: pending
    call self%submit(name, input, pending, attributes, wait, pin, stat, errmsg)
    if (pending%is_open()) call pending%wait(output, version, stat, errmsg)
  end subroutine call_r64_2_0
  subroutine call_r64_2_1(self, name, input, output, attributes, wait, pin, version, stat, errmsg)
    class(call_client), intent(in) :: self
    character(*), intent(in) :: name
    real(real64), intent(in), target :: input(:,:)
    real(real64), intent(inout), target :: output(:)
    integer(int64), intent(inout), optional :: version
    type(tw_attributes), intent(in), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: pin
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    type(tw_pending) :: pending
    call self%submit(name, input, pending, attributes, wait, pin, stat, errmsg)
    if (pending%is_open()) call pending%wait(output, version, stat, errmsg)
  end subroutine call_r64_2_1
  subroutine call_r64_2_2(self, name, input, output, attributes, wait, pin, version, stat, errmsg)
    class(call_client), intent(in) :: self
    character(*), intent(in) :: name
    real(real64), intent(in), target :: input(:,:)
    real(real64), intent(inout), target :: output(:,:)
    integer(int64), intent(inout), optional :: version
    type(tw_attributes), intent(in), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: pin
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    type(tw_pending) :: pending
    call self%submit(name, input, pending, attributes, wait, pin, stat, errmsg)
    if (pending%is_open()) call pending%wait(output, version, stat, errmsg)
  end subroutine call_r64_2_2
  subroutine call_r64_2_3(self, name, input, output, attributes, wait, pin, version, stat, errmsg)
    class(call_client), intent(in) :: self
    character(*), intent(in) :: name
    real(real64), intent(in), target :: input(:,:)
    real(real64), intent(inout), target :: output(:,:,:)
    integer(int64), intent(inout), optional :: version
    type(tw_attributes), intent(in), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: pin
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    type(tw_pending) :: pending
    call self%submit(name, input, pending, attributes, wait, pin, stat, errmsg)
    if (pending%is_open()) call pending%wait(output, version, stat, errmsg)
  end subroutine call_r64_2_3
  subroutine call_r64_2_4(self, name, input, output, attributes, wait, pin, version, stat, errmsg)
    class(call_client), intent(in) :: self
    character(*), intent(in) :: name
    real(real64), intent(in), target :: input(:,:)
    real(real64), intent(inout), target :: output(:,:,:,:)
    integer(int64), intent(inout), optional :: version
    type(tw_attributes), intent(in), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: pin
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    type(tw_pending) :: pending
    call self%submit(name, input, pending, attributes, wait, pin, stat, errmsg)
    if (pending%is_open()) call pending%wait(output, version, stat, errmsg)
  end subroutine call_r64_2_4
  subroutine call_r64_2_5(self, name, input, output, attributes, wait, pin, version, stat, errmsg)
    class(call_client), intent(in) :: self
    character(*), intent(in) :: name
    real(real64), intent(in), target :: input(:,:)
    real(real64), intent(inout), target :: output(:,:,:,:,:)
    integer(int64), intent(inout), optional :: version
    type(tw_attributes), intent(in), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: pin
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    type(tw_pending) :: pending
    call self%submit(name, input, pending, attributes, wait, pin, stat, errmsg)
    if (pending%is_open()) call pending%wait(output, version, stat, errmsg)
  end subroutine call_r64_2_5
  subroutine call_r64_2_6(self, name, input, output, attributes, wait, pin, version, stat, errmsg)
    class(call_client), intent(in) :: self
    character(*), intent(in) :: name
    real(real64), intent(in), target :: input(:,:)
    real(real64), intent(inout), target :: output(:,:,:,:,:,:)
    integer(int64), intent(inout), optional :: version
    type(tw_attributes), intent(in), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: pin
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    type(tw_pending) :: pending
    call self%submit(name, input, pending, attributes, wait, pin, stat, errmsg)
    if (pending%is_open()) call pending%wait(output, version, stat, errmsg)
  end subroutine call_r64_2_6
  subroutine call_r64_2_7(self, name, input, output, attributes, wait, pin, version, stat, errmsg)
    class(call_client), intent(in) :: self
    character(*), intent(in) :: name
    real(real64), intent(in), target :: input(:,:)
    real(real64), intent(inout), target :: output(:,:,:,:,:,:,:)
    integer(int64), intent(inout), optional :: version
    type(tw_attributes), intent(in), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: pin
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    type(tw_pending) :: pending
    call self%submit(name, input, pending, attributes, wait, pin, stat, errmsg)
    if (pending%is_open()) call pending%wait(output, version, stat, errmsg)
  end subroutine call_r64_2_7
  subroutine call_r64_3_0(self, name, input, output, attributes, wait, pin, version, stat, errmsg)
    class(call_client), intent(in) :: self
    character(*), intent(in) :: name
    real(real64), intent(in), target :: input(:,:,:)
    real(real64), intent(inout), target :: output
    integer(int64), intent(inout), optional :: version
    type(tw_attributes), intent(in), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: pin
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    type(tw_pending) :: pending
    call self%submit(name, input, pending, attributes, wait, pin, stat, errmsg)
    if (pending%is_open()) call pending%wait(output, version, stat, errmsg)
  end subroutine call_r64_3_0
  subroutine call_r64_3_1(self, name, input, output, attributes, wait, pin, version, stat, errmsg)
    class(call_client), intent(in) :: self
    character(*), intent(in) :: name
    real(real64), intent(in), target :: input(:,:,:)
    real(real64), intent(inout), target :: output(:)
    integer(int64), intent(inout), optional :: version
    type(tw_attributes), intent(in), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: pin
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    type(tw_pending) :: pending
    call self%submit(name, input, pending, attributes, wait, pin, stat, errmsg)
    if (pending%is_open()) call pending%wait(output, version, stat, errmsg)
  end subroutine call_r64_3_1
  subroutine call_r64_3_2(self, name, input, output, attributes, wait, pin, version, stat, errmsg)
    class(call_client), intent(in) :: self
    character(*), intent(in) :: name
    real(real64), intent(in), target :: input(:,:,:)
    real(real64), intent(inout), target :: output(:,:)
    integer(int64), intent(inout), optional :: version
    type(tw_attributes), intent(in), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: pin
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    type(tw_pending) :: pending
    call self%submit(name, input, pending, attributes, wait, pin, stat, errmsg)
    if (pending%is_open()) call pending%wait(output, version, stat, errmsg)
  end subroutine call_r64_3_2
  subroutine call_r64_3_3(self, name, input, output, attributes, wait, pin, version, stat, errmsg)
    class(call_client), intent(in) :: self
    character(*), intent(in) :: name
    real(real64), intent(in), target :: input(:,:,:)
    real(real64), intent(inout), target :: output(:,:,:)
    integer(int64), intent(inout), optional :: version
    type(tw_attributes), intent(in), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: pin
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    type(tw_pending) :: pending
    call self%submit(name, input, pending, attributes, wait, pin, stat, errmsg)
    if (pending%is_open()) call pending%wait(output, version, stat, errmsg)
  end subroutine call_r64_3_3
  subroutine call_r64_3_4(self, name, input, output, attributes, wait, pin, version, stat, errmsg)
    class(call_client), intent(in) :: self
    character(*), intent(in) :: name
    real(real64), intent(in), target :: input(:,:,:)
    real(real64), intent(inout), target :: output(:,:,:,:)
    integer(int64), intent(inout), optional :: version
    type(tw_attributes), intent(in), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: pin
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    type(tw_pending) :: pending
    call self%submit(name, input, pending, attributes, wait, pin, stat, errmsg)
    if (pending%is_open()) call pending%wait(output, version, stat, errmsg)
  end subroutine call_r64_3_4
  subroutine call_r64_3_5(self, name, input, output, attributes, wait, pin, version, stat, errmsg)
    class(call_client), intent(in) :: self
    character(*), intent(in) :: name
    real(real64), intent(in), target :: input(:,:,:)
    real(real64), intent(inout), target :: output(:,:,:,:,:)
    integer(int64), intent(inout), optional :: version
    type(tw_attributes), intent(in), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: pin
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    type(tw_pending) :: pending
    call self%submit(name, input, pending, attributes, wait, pin, stat, errmsg)
    if (pending%is_open()) call pending%wait(output, version, stat, errmsg)
  end subroutine call_r64_3_5
  subroutine call_r64_3_6(self, name, input, output, attributes, wait, pin, version, stat, errmsg)
    class(call_client), intent(in) :: self
    character(*), intent(in) :: name
    real(real64), intent(in), target :: input(:,:,:)
    real(real64), intent(inout), target :: output(:,:,:,:,:,:)
    integer(int64), intent(inout), optional :: version
    type(tw_attributes), intent(in), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: pin
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    type(tw_pending) :: pending
    call self%submit(name, input, pending, attributes, wait, pin, stat, errmsg)
    if (pending%is_open()) call pending%wait(output, version, stat, errmsg)
  end subroutine call_r64_3_6
  subroutine call_r64_3_7(self, name, input, output, attributes, wait, pin, version, stat, errmsg)
    class(call_client), intent(in) :: self
    character(*), intent(in) :: name
    real(real64), intent(in), target :: input(:,:,:)
    real(real64), intent(inout), target :: output(:,:,:,:,:,:,:)
    integer(int64), intent(inout), optional :: version
    type(tw_attributes), intent(in), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: pin
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    type(tw_pending) :: pending
    call self%submit(name, input, pending, attributes, wait, pin, stat, errmsg)
    if (pending%is_open()) call pending%wait(output, version, stat, errmsg)
  end subroutine call_r64_3_7
  subroutine call_r64_4_0(self, name, input, output, attributes, wait, pin, version, stat, errmsg)
    class(call_client), intent(in) :: self
    character(*), intent(in) :: name
    real(real64), intent(in), target :: input(:,:,:,:)
    real(real64), intent(inout), target :: output
    integer(int64), intent(inout), optional :: version
    type(tw_attributes), intent(in), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: pin
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    type(tw_pending) :: pending
    call self%submit(name, input, pending, attributes, wait, pin, stat, errmsg)
    if (pending%is_open()) call pending%wait(output, version, stat, errmsg)
  end subroutine call_r64_4_0
  subroutine call_r64_4_1(self, name, input, output, attributes, wait, pin, version, stat, errmsg)
    class(call_client), intent(in) :: self
    character(*), intent(in) :: name
    real(real64), intent(in), target :: input(:,:,:,:)
    real(real64), intent(inout), target :: output(:)
    integer(int64), intent(inout), optional :: version
    type(tw_attributes), intent(in), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: pin
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    type(tw_pending) :: pending
    call self%submit(name, input, pending, attributes, wait, pin, stat, errmsg)
    if (pending%is_open()) call pending%wait(output, version, stat, errmsg)
  end subroutine call_r64_4_1
  subroutine call_r64_4_2(self, name, input, output, attributes, wait, pin, version, stat, errmsg)
    class(call_client), intent(in) :: self
    character(*), intent(in) :: name
    real(real64), intent(in), target :: input(:,:,:,:)
    real(real64), intent(inout), target :: output(:,:)
    integer(int64), intent(inout), optional :: version
    type(tw_attributes), intent(in), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: pin
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    type(tw_pending) :: pending
    call self%submit(name, input, pending, attributes, wait, pin, stat, errmsg)
    if (pending%is_open()) call pending%wait(output, version, stat, errmsg)
  end subroutine call_r64_4_2
  subroutine call_r64_4_3(self, name, input, output, attributes, wait, pin, version, stat, errmsg)
    class(call_client), intent(in) :: self
    character(*), intent(in) :: name
    real(real64), intent(in), target :: input(:,:,:,:)
    real(real64), intent(inout), target :: output(:,:,:)
    integer(int64), intent(inout), optional :: version
    type(tw_attributes), intent(in), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: pin
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    type(tw_pending) :: pending
    call self%submit(name, input, pending, attributes, wait, pin, stat, errmsg)
    if (pending%is_open()) call pending%wait(output, version, stat, errmsg)
  end subroutine call_r64_4_3
  subroutine call_r64_4_4(self, name, input, output, attributes, wait, pin, version, stat, errmsg)
    class(call_client), intent(in) :: self
    character(*), intent(in) :: name
    real(real64), intent(in), target :: input(:,:,:,:)
    real(real64), intent(inout), target :: output(:,:,:,:)
    integer(int64), intent(inout), optional :: version
    type(tw_attributes), intent(in), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: pin
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    type(tw_pending) :: pending
    call self%submit(name, input, pending, attributes, wait, pin, stat, errmsg)
    if (pending%is_open()) call pending%wait(output, version, stat, errmsg)
  end subroutine call_r64_4_4
  subroutine call_r64_4_5(self, name, input, output, attributes, wait, pin, version, stat, errmsg)
    class(call_client), intent(in) :: self
    character(*), intent(in) :: name
    real(real64), intent(in), target :: input(:,:,:,:)
    real(real64), intent(inout), target :: output(:,:,:,:,:)
    integer(int64), intent(inout), optional :: version
    type(tw_attributes), intent(in), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: pin
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    type(tw_pending) :: pending
    call self%submit(name, input, pending, attributes, wait, pin, stat, errmsg)
    if (pending%is_open()) call pending%wait(output, version, stat, errmsg)
  end subroutine call_r64_4_5
  subroutine call_r64_4_6(self, name, input, output, attributes, wait, pin, version, stat, errmsg)
    class(call_client), intent(in) :: self
    character(*), intent(in) :: name
    real(real64), intent(in), target :: input(:,:,:,:)
    real(real64), intent(inout), target :: output(:,:,:,:,:,:)
    integer(int64), intent(inout), optional :: version
    type(tw_attributes), intent(in), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: pin
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    type(tw_pending) :: pending
    call self%submit(name, input, pending, attributes, wait, pin, stat, errmsg)
    if (pending%is_open()) call pending%wait(output, version, stat, errmsg)
  end subroutine call_r64_4_6
  subroutine call_r64_4_7(self, name, input, output, attributes, wait, pin, version, stat, errmsg)
    class(call_client), intent(in) :: self
    character(*), intent(in) :: name
    real(real64), intent(in), target :: input(:,:,:,:)
    real(real64), intent(inout), target :: output(:,:,:,:,:,:,:)
    integer(int64), intent(inout), optional :: version
    type(tw_attributes), intent(in), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: pin
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    type(tw_pending) :: pending
    call self%submit(name, input, pending, attributes, wait, pin, stat, errmsg)
    if (pending%is_open()) call pending%wait(output, version, stat, errmsg)
  end subroutine call_r64_4_7
  subroutine call_r64_5_0(self, name, input, output, attributes, wait, pin, version, stat, errmsg)
    class(call_client), intent(in) :: self
    character(*), intent(in) :: name
    real(real64), intent(in), target :: input(:,:,:,:,:)
    real(real64), intent(inout), target :: output
    integer(int64), intent(inout), optional :: version
    type(tw_attributes), intent(in), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: pin
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    type(tw_pending) :: pending
    call self%submit(name, input, pending, attributes, wait, pin, stat, errmsg)
    if (pending%is_open()) call pending%wait(output, version, stat, errmsg)
  end subroutine call_r64_5_0
  subroutine call_r64_5_1(self, name, input, output, attributes, wait, pin, version, stat, errmsg)
    class(call_client), intent(in) :: self
    character(*), intent(in) :: name
    real(real64), intent(in), target :: input(:,:,:,:,:)
    real(real64), intent(inout), target :: output(:)
    integer(int64), intent(inout), optional :: version
    type(tw_attributes), intent(in), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: pin
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    type(tw_pending) :: pending
    call self%submit(name, input, pending, attributes, wait, pin, stat, errmsg)
    if (pending%is_open()) call pending%wait(output, version, stat, errmsg)
  end subroutine call_r64_5_1
  subroutine call_r64_5_2(self, name, input, output, attributes, wait, pin, version, stat, errmsg)
    class(call_client), intent(in) :: self
    character(*), intent(in) :: name
    real(real64), intent(in), target :: input(:,:,:,:,:)
    real(real64), intent(inout), target :: output(:,:)
    integer(int64), intent(inout), optional :: version
    type(tw_attributes), intent(in), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: pin
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    type(tw_pending) :: pending
    call self%submit(name, input, pending, attributes, wait, pin, stat, errmsg)
    if (pending%is_open()) call pending%wait(output, version, stat, errmsg)
  end subroutine call_r64_5_2
  subroutine call_r64_5_3(self, name, input, output, attributes, wait, pin, version, stat, errmsg)
    class(call_client), intent(in) :: self
    character(*), intent(in) :: name
    real(real64), intent(in), target :: input(:,:,:,:,:)
    real(real64), intent(inout), target :: output(:,:,:)
    integer(int64), intent(inout), optional :: version
    type(tw_attributes), intent(in), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: pin
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    type(tw_pending) :: pending
    call self%submit(name, input, pending, attributes, wait, pin, stat, errmsg)
    if (pending%is_open()) call pending%wait(output, version, stat, errmsg)
  end subroutine call_r64_5_3
  subroutine call_r64_5_4(self, name, input, output, attributes, wait, pin, version, stat, errmsg)
    class(call_client), intent(in) :: self
    character(*), intent(in) :: name
    real(real64), intent(in), target :: input(:,:,:,:,:)
    real(real64), intent(inout), target :: output(:,:,:,:)
    integer(int64), intent(inout), optional :: version
    type(tw_attributes), intent(in), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: pin
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    type(tw_pending) :: pending
    call self%submit(name, input, pending, attributes, wait, pin, stat, errmsg)
    if (pending%is_open()) call pending%wait(output, version, stat, errmsg)
  end subroutine call_r64_5_4
  subroutine call_r64_5_5(self, name, input, output, attributes, wait, pin, version, stat, errmsg)
    class(call_client), intent(in) :: self
    character(*), intent(in) :: name
    real(real64), intent(in), target :: input(:,:,:,:,:)
    real(real64), intent(inout), target :: output(:,:,:,:,:)
    integer(int64), intent(inout), optional :: version
    type(tw_attributes), intent(in), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: pin
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    type(tw_pending) :: pending
    call self%submit(name, input, pending, attributes, wait, pin, stat, errmsg)
    if (pending%is_open()) call pending%wait(output, version, stat, errmsg)
  end subroutine call_r64_5_5
  subroutine call_r64_5_6(self, name, input, output, attributes, wait, pin, version, stat, errmsg)
    class(call_client), intent(in) :: self
    character(*), intent(in) :: name
    real(real64), intent(in), target :: input(:,:,:,:,:)
    real(real64), intent(inout), target :: output(:,:,:,:,:,:)
    integer(int64), intent(inout), optional :: version
    type(tw_attributes), intent(in), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: pin
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    type(tw_pending) :: pending
    call self%submit(name, input, pending, attributes, wait, pin, stat, errmsg)
    if (pending%is_open()) call pending%wait(output, version, stat, errmsg)
  end subroutine call_r64_5_6
  subroutine call_r64_5_7(self, name, input, output, attributes, wait, pin, version, stat, errmsg)
    class(call_client), intent(in) :: self
    character(*), intent(in) :: name
    real(real64), intent(in), target :: input(:,:,:,:,:)
    real(real64), intent(inout), target :: output(:,:,:,:,:,:,:)
    integer(int64), intent(inout), optional :: version
    type(tw_attributes), intent(in), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: pin
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    type(tw_pending) :: pending
    call self%submit(name, input, pending, attributes, wait, pin, stat, errmsg)
    if (pending%is_open()) call pending%wait(output, version, stat, errmsg)
  end subroutine call_r64_5_7
  subroutine call_r64_6_0(self, name, input, output, attributes, wait, pin, version, stat, errmsg)
    class(call_client), intent(in) :: self
    character(*), intent(in) :: name
    real(real64), intent(in), target :: input(:,:,:,:,:,:)
    real(real64), intent(inout), target :: output
    integer(int64), intent(inout), optional :: version
    type(tw_attributes), intent(in), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: pin
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    type(tw_pending) :: pending
    call self%submit(name, input, pending, attributes, wait, pin, stat, errmsg)
    if (pending%is_open()) call pending%wait(output, version, stat, errmsg)
  end subroutine call_r64_6_0
  subroutine call_r64_6_1(self, name, input, output, attributes, wait, pin, version, stat, errmsg)
    class(call_client), intent(in) :: self
    character(*), intent(in) :: name
    real(real64), intent(in), target :: input(:,:,:,:,:,:)
    real(real64), intent(inout), target :: output(:)
    integer(int64), intent(inout), optional :: version
    type(tw_attributes), intent(in), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: pin
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    type(tw_pending) :: pending
    call self%submit(name, input, pending, attributes, wait, pin, stat, errmsg)
    if (pending%is_open()) call pending%wait(output, version, stat, errmsg)
  end subroutine call_r64_6_1
  subroutine call_r64_6_2(self, name, input, output, attributes, wait, pin, version, stat, errmsg)
    class(call_client), intent(in) :: self
    character(*), intent(in) :: name
    real(real64), intent(in), target :: input(:,:,:,:,:,:)
    real(real64), intent(inout), target :: output(:,:)
    integer(int64), intent(inout), optional :: version
    type(tw_attributes), intent(in), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: pin
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    type(tw_pending) :: pending
    call self%submit(name, input, pending, attributes, wait, pin, stat, errmsg)
    if (pending%is_open()) call pending%wait(output, version, stat, errmsg)
  end subroutine call_r64_6_2
  subroutine call_r64_6_3(self, name, input, output, attributes, wait, pin, version, stat, errmsg)
    class(call_client), intent(in) :: self
    character(*), intent(in) :: name
    real(real64), intent(in), target :: input(:,:,:,:,:,:)
    real(real64), intent(inout), target :: output(:,:,:)
    integer(int64), intent(inout), optional :: version
    type(tw_attributes), intent(in), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: pin
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    type(tw_pending) :: pending
    call self%submit(name, input, pending, attributes, wait, pin, stat, errmsg)
    if (pending%is_open()) call pending%wait(output, version, stat, errmsg)
  end subroutine call_r64_6_3
  subroutine call_r64_6_4(self, name, input, output, attributes, wait, pin, version, stat, errmsg)
    class(call_client), intent(in) :: self
    character(*), intent(in) :: name
    real(real64), intent(in), target :: input(:,:,:,:,:,:)
    real(real64), intent(inout), target :: output(:,:,:,:)
    integer(int64), intent(inout), optional :: version
    type(tw_attributes), intent(in), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: pin
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    type(tw_pending) :: pending
    call self%submit(name, input, pending, attributes, wait, pin, stat, errmsg)
    if (pending%is_open()) call pending%wait(output, version, stat, errmsg)
  end subroutine call_r64_6_4
  subroutine call_r64_6_5(self, name, input, output, attributes, wait, pin, version, stat, errmsg)
    class(call_client), intent(in) :: self
    character(*), intent(in) :: name
    real(real64), intent(in), target :: input(:,:,:,:,:,:)
    real(real64), intent(inout), target :: output(:,:,:,:,:)
    integer(int64), intent(inout), optional :: version
    type(tw_attributes), intent(in), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: pin
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    type(tw_pending) :: pending
    call self%submit(name, input, pending, attributes, wait, pin, stat, errmsg)
    if (pending%is_open()) call pending%wait(output, version, stat, errmsg)
  end subroutine call_r64_6_5
  subroutine call_r64_6_6(self, name, input, output, attributes, wait, pin, version, stat, errmsg)
    class(call_client), intent(in) :: self
    character(*), intent(in) :: name
    real(real64), intent(in), target :: input(:,:,:,:,:,:)
    real(real64), intent(inout), target :: output(:,:,:,:,:,:)
    integer(int64), intent(inout), optional :: version
    type(tw_attributes), intent(in), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: pin
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    type(tw_pending) :: pending
    call self%submit(name, input, pending, attributes, wait, pin, stat, errmsg)
    if (pending%is_open()) call pending%wait(output, version, stat, errmsg)
  end subroutine call_r64_6_6
  subroutine call_r64_6_7(self, name, input, output, attributes, wait, pin, version, stat, errmsg)
    class(call_client), intent(in) :: self
    character(*), intent(in) :: name
    real(real64), intent(in), target :: input(:,:,:,:,:,:)
    real(real64), intent(inout), target :: output(:,:,:,:,:,:,:)
    integer(int64), intent(inout), optional :: version
    type(tw_attributes), intent(in), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: pin
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    type(tw_pending) :: pending
    call self%submit(name, input, pending, attributes, wait, pin, stat, errmsg)
    if (pending%is_open()) call pending%wait(output, version, stat, errmsg)
  end subroutine call_r64_6_7
  subroutine call_r64_7_0(self, name, input, output, attributes, wait, pin, version, stat, errmsg)
    class(call_client), intent(in) :: self
    character(*), intent(in) :: name
    real(real64), intent(in), target :: input(:,:,:,:,:,:,:)
    real(real64), intent(inout), target :: output
    integer(int64), intent(inout), optional :: version
    type(tw_attributes), intent(in), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: pin
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    type(tw_pending) :: pending
    call self%submit(name, input, pending, attributes, wait, pin, stat, errmsg)
    if (pending%is_open()) call pending%wait(output, version, stat, errmsg)
  end subroutine call_r64_7_0
  subroutine call_r64_7_1(self, name, input, output, attributes, wait, pin, version, stat, errmsg)
    class(call_client), intent(in) :: self
    character(*), intent(in) :: name
    real(real64), intent(in), target :: input(:,:,:,:,:,:,:)
    real(real64), intent(inout), target :: output(:)
    integer(int64), intent(inout), optional :: version
    type(tw_attributes), intent(in), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: pin
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    type(tw_pending) :: pending
    call self%submit(name, input, pending, attributes, wait, pin, stat, errmsg)
    if (pending%is_open()) call pending%wait(output, version, stat, errmsg)
  end subroutine call_r64_7_1
  subroutine call_r64_7_2(self, name, input, output, attributes, wait, pin, version, stat, errmsg)
    class(call_client), intent(in) :: self
    character(*), intent(in) :: name
    real(real64), intent(in), target :: input(:,:,:,:,:,:,:)
    real(real64), intent(inout), target :: output(:,:)
    integer(int64), intent(inout), optional :: version
    type(tw_attributes), intent(in), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: pin
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    type(tw_pending) :: pending
    call self%submit(name, input, pending, attributes, wait, pin, stat, errmsg)
    if (pending%is_open()) call pending%wait(output, version, stat, errmsg)
  end subroutine call_r64_7_2
  subroutine call_r64_7_3(self, name, input, output, attributes, wait, pin, version, stat, errmsg)
    class(call_client), intent(in) :: self
    character(*), intent(in) :: name
    real(real64), intent(in), target :: input(:,:,:,:,:,:,:)
    real(real64), intent(inout), target :: output(:,:,:)
    integer(int64), intent(inout), optional :: version
    type(tw_attributes), intent(in), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: pin
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    type(tw_pending) :: pending
    call self%submit(name, input, pending, attributes, wait, pin, stat, errmsg)
    if (pending%is_open()) call pending%wait(output, version, stat, errmsg)
  end subroutine call_r64_7_3
  subroutine call_r64_7_4(self, name, input, output, attributes, wait, pin, version, stat, errmsg)
    class(call_client), intent(in) :: self
    character(*), intent(in) :: name
    real(real64), intent(in), target :: input(:,:,:,:,:,:,:)
    real(real64), intent(inout), target :: output(:,:,:,:)
    integer(int64), intent(inout), optional :: version
    type(tw_attributes), intent(in), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: pin
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    type(tw_pending) :: pending
    call self%submit(name, input, pending, attributes, wait, pin, stat, errmsg)
    if (pending%is_open()) call pending%wait(output, version, stat, errmsg)
  end subroutine call_r64_7_4
  subroutine call_r64_7_5(self, name, input, output, attributes, wait, pin, version, stat, errmsg)
    class(call_client), intent(in) :: self
    character(*), intent(in) :: name
    real(real64), intent(in), target :: input(:,:,:,:,:,:,:)
    real(real64), intent(inout), target :: output(:,:,:,:,:)
    integer(int64), intent(inout), optional :: version
    type(tw_attributes), intent(in), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: pin
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    type(tw_pending) :: pending
    call self%submit(name, input, pending, attributes, wait, pin, stat, errmsg)
    if (pending%is_open()) call pending%wait(output, version, stat, errmsg)
  end subroutine call_r64_7_5
  subroutine call_r64_7_6(self, name, input, output, attributes, wait, pin, version, stat, errmsg)
    class(call_client), intent(in) :: self
    character(*), intent(in) :: name
    real(real64), intent(in), target :: input(:,:,:,:,:,:,:)
    real(real64), intent(inout), target :: output(:,:,:,:,:,:)
    integer(int64), intent(inout), optional :: version
    type(tw_attributes), intent(in), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: pin
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    type(tw_pending) :: pending
    call self%submit(name, input, pending, attributes, wait, pin, stat, errmsg)
    if (pending%is_open()) call pending%wait(output, version, stat, errmsg)
  end subroutine call_r64_7_6
  subroutine call_r64_7_7(self, name, input, output, attributes, wait, pin, version, stat, errmsg)
    class(call_client), intent(in) :: self
    character(*), intent(in) :: name
    real(real64), intent(in), target :: input(:,:,:,:,:,:,:)
    real(real64), intent(inout), target :: output(:,:,:,:,:,:,:)
    integer(int64), intent(inout), optional :: version
    type(tw_attributes), intent(in), optional :: attributes
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: pin
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    type(tw_pending) :: pending
    call self%submit(name, input, pending, attributes, wait, pin, stat, errmsg)
    if (pending%is_open()) call pending%wait(output, version, stat, errmsg)
  end subroutine call_r64_7_7
end module tensorwell_calls
